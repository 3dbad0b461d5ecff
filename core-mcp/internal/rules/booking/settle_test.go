package booking_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// work counts what the writes to a store do.
type work struct {
	booking.Store
	tries, claims int
}

type countingTx struct {
	booking.Tx
	*work
}

func (w *work) WriteBookings(ctx context.Context, do func(booking.Tx) error) error {
	return w.Store.WriteBookings(ctx, func(tx booking.Tx) error { return do(countingTx{tx, w}) })
}

func (t countingTx) Try(do func() error) error {
	t.tries++
	return t.Tx.Try(do)
}

func (t countingTx) Claims(kindID string, window hotel.Stay) ([]allot.Claim, error) {
	claims, err := t.Tx.Claims(kindID, window)
	t.claims += len(claims)
	return claims, err
}

func (f *fixture) workOf(do func()) work {
	counted := &work{Store: f.Store}
	f.Store = counted
	do()
	f.Store = counted.Store
	return *counted
}

// put has staff book one of the doubles.
func (f *fixture) put(number string, arrival, departure int, pinned bool) (b *booking.Booking) {
	f.Helper()
	require.NoError(f, f.ledger(func(l *booking.Ledger) error {
		order, err := l.Order(request("flex_double", arrival, departure, "staying@example.com"))
		require.NoError(f, err)
		order.Rooms[0].Number, order.Rooms[0].Pinned = number, pinned
		event, err := l.Create(order)
		b = event.Booking
		return err
	}))
	return b
}

func doubles(rooms, arrival, departure int, email string) booking.Request {
	r := request("flex_double", arrival, departure, email)
	r.AdditionalRooms = slices.Repeat([]booking.AdditionalRoom{{Choice: r.Choice, Party: r.GuestDetails.Party}}, rooms-1)
	return r
}

func (f *fixture) triesOfCancelling(b *booking.Booking) int {
	return f.workOf(func() { require.Empty(f, f.code(f.cancel(b, nil, 0))) }).tries
}

func TestACancellationTriesOnlyTheWaitsThatItCanHelp(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		one, other, later := f.put("1", 5, 6, false), f.put("2", 5, 6, false), f.put("1", 20, 22, false)
		pair := f.scheduled(doubles(2, 4, 7, "pair@example.com"), 999, booking.ScheduleRequest{})
		thrifty := f.scheduled(doubles(1, 5, 6, "thrifty@example.com"), 100, booking.ScheduleRequest{})
		require.Equal(f, booking.Scheduled, f.settled(thrifty))

		require.Zero(f, f.triesOfCancelling(later), "other nights")
		require.Zero(f, f.triesOfCancelling(one), "one room is not enough for the pair, and no room lowers the price")
		require.Equal(f, 1, f.triesOfCancelling(other))
		require.Equal(f, booking.Confirmed, f.get(pair).Status)
	})
}

func TestNightsOutsideAWaitsStayWakeItIfTheyLetAGuestBeMoved(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		// Room 2 is pinned on the 5th, and the guest in room 1 on the 6th cannot take it while it is pinned on the 9th.
		f.put("2", 5, 6, true)
		f.put("1", 6, 10, false)
		inTheWay, far := f.put("2", 9, 10, true), f.put("2", 25, 26, true)
		wait := f.scheduled(doubles(1, 5, 7, "wait@example.com"), 999, booking.ScheduleRequest{})
		require.Equal(f, booking.Scheduled, f.settled(wait))

		require.Zero(f, f.triesOfCancelling(far))
		require.Equal(f, 1, f.triesOfCancelling(inTheWay))
		require.Equal(f, booking.Confirmed, f.get(wait).Status)
	})
}

// crowd gives the hotel twenty doubles, each taken on the 5th or the 6th and on every night from the 20th to the 29th.
func (f *fixture) crowd(pinned bool) (onThe5th []*booking.Booking) {
	require.NoError(f, f.store.Write(f.Context(), func(tx *sqlstore.Tx) error {
		h, err := hoteltest.Parse([]byte(strings.Replace(fmt.Sprintf(inn, "", ""), `["1", "2"]`, `["1", "2", `+moreDoubles+`]`, 1)))
		require.NoError(f, err)
		return tx.SaveHotel(h)
	}))
	for i, number := range f.store.CurrentHotel(f.Context()).Kind("double").Numbers {
		if b := f.put(number, 5+i%2, 6+i%2, pinned); i%2 == 0 {
			onThe5th = append(onThe5th, b)
		}
		for night := 20; night < 30; night += 2 {
			f.put(number, night, night+2, false)
		}
	}
	return onThe5th
}

const moreDoubles = `"10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27"`

func TestAGroupsRehearsalReadsTheNightsAroundItsStayOnce(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.crowd(false)
		group := doubles(10, 5, 7, "group@example.com")
		require.Equal(f, 20, f.workOf(func() { require.Empty(f, f.code(f.Create(f.Context(), guest, group, rehearse))) }).claims)
		require.Len(f, f.book(group).Rooms, 10, "each by moving a guest")
	})
}

func TestOnlyTheWorkerRepeatsACostlySearch(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		pinned := f.crowd(true)
		first := f.scheduled(doubles(10, 5, 7, "first@example.com"), 9999, booking.ScheduleRequest{})
		second := f.scheduled(doubles(10, 5, 7, "second@example.com"), 9999, booking.ScheduleRequest{})
		require.Equal(f, booking.Scheduled, f.settled(second))
		for _, b := range pinned {
			require.Zero(f, f.triesOfCancelling(b))
		}
		require.Equal(f, booking.Confirmed, f.settled(first))
		require.Equal(f, booking.Scheduled, f.get(second).Status)
	})
}

func TestACancellationMakesOneCostlySearchInVainAtMost(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		pinned, last := f.crowd(true), f.put("2", 5, 6, false)
		var waits []*booking.Booking
		for i := range 5 {
			waits = append(waits, f.scheduled(doubles(10, 5, 7, fmt.Sprintf("group%d@example.com", i)), 9999, booking.ScheduleRequest{}))
		}
		require.Equal(f, booking.Scheduled, f.settled(waits[4]))
		require.Equal(f, 20, f.workOf(func() { require.Empty(f, f.code(f.cancel(last, nil, 0))) }).claims, "one reading of the two nights")

		for _, b := range append(pinned, waits[0]) {
			require.Empty(f, f.code(f.cancel(b, nil, 0)))
		}
		require.Equal(f, booking.Confirmed, f.settled(waits[1]), "those put off keep their turn")
	})
}
