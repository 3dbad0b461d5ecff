package stress

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

// race lets guests ask for one stay at the same moment, through the cores in turn, and counts the answers by code.
func race(t *testing.T, cores []*harness.Core, guests int, wanted stay) map[fault.Code]int {
	codes := make([]fault.Code, guests)
	start := make(chan struct{})
	var racing sync.WaitGroup
	for i := range guests {
		racing.Go(func() {
			<-start
			result, err := cores[i%len(cores)].Try("create_booking", wanted.order(fmt.Sprintf("guest%d.%d@example.com", wanted.from, i)))
			assert.NoError(t, err)
			codes[i] = result.Code()
		})
	}
	close(start)
	racing.Wait()
	counts := map[fault.Code]int{}
	for _, code := range codes {
		counts[code]++
	}
	return counts
}

// The control, which oversells without the guard, is TestTheIndexAloneStopsASecondSale in package sqlstore.
func TestFiftyGuestsRaceForTheLastRoom(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db).Import(hotelOf(3))
		cores := []*harness.Core{hotel.Core(), hotel.Core()}

		require.Equal(t, map[fault.Code]int{"": 2}, race(t, cores, 2, stay{0, 3}), "a kind with rooms to spare takes both")
		require.Equal(t, map[fault.Code]int{"": 1, fault.RoomBooked: 49}, race(t, cores, 50, stay{1, 3}))
		require.Equal(t, 3, count(t, db, `SELECT COUNT(*) FROM bookings`))
		require.Equal(t, 3, count(t, db, `SELECT COUNT(*) FROM availability WHERE date = '2027-06-02'`))
		for _, core := range cores {
			require.Empty(t, core.Search(date(1), date(2), nil).Recommendations, "a room sold anywhere is gone everywhere")
		}
		hotel.Must("check")
	})
}

func TestFiftyGuestsRaceForARoomThatOnlyAMoveCanFree(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db).Import(hotelOf(2))
		cores := []*harness.Core{hotel.Core(), hotel.Core()}
		// Room 1 ends up taken on night 0 and room 2 on night 1.
		for i, s := range []stay{{0, 1}, {2, 3}, {1, 3}} {
			require.Empty(t, cores[0].Call("create_booking", s.order(fmt.Sprintf("early%d@example.com", i))).Code())
		}
		require.Equal(t, map[fault.Code]int{"": 1, fault.RoomBooked: 49}, race(t, cores, 50, stay{0, 2}))
		require.Equal(t, 1, count(t, db, `SELECT COUNT(*) FROM receipts WHERE action = 'move_room'`))
		hotel.Must("check")
	})
}
