package staff_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

func TestTheRetentionPeriodErasesEachBookingWhenItsOwnTimeIsUp(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		var early []*booking.Booking
		for night := range 55 {
			request := inn.Request(1+night/2, 2+night/2)
			early = append(early, f.wrote(f.desk.Book(f.Context(), request, []string{"1", "2"}[night%2], nil, false, agree(100))).Booking)
		}
		owed, onTheDay, dayAfter := f.Book("suite", 1, 2), f.Book("suite", 28, 29), f.Book("suite", 29, 30)
		f.wrote(f.desk.RecordPayment(f.Context(), owed.Number, 200, "cash", "", true))
		f.Write(booking.AsStaff, func(l *booking.Ledger) (booking.Event, error) {
			b, err := l.Tx.Booking(owed.ID)
			require.NoError(f, err)
			return l.Cancel(b, nil, true)
		})
		for _, night := range []int{10, 90} {
			f.wrote(f.desk.Block(f.Context(), staff.BlockRequest{Room: "9", First: july(night), Last: july(night), Reason: new("For Ana Ruiz")}, false, true))
		}

		f.Now = time.Date(2083, time.September, 29, 10, 0, 0, 0, time.UTC)
		require.NoError(f, f.desk.ErasePastGuests(f.Context()))
		assert.False(f, f.Stored(early[0]).Erased, "the hotel has set no period")

		require.NoError(f, f.Store.Write(f.Context(), func(tx *sqlstore.Tx) error {
			h := *tx.Hotel()
			h.Legal.EraseAfterMonths = 2
			return tx.SaveHotel(&h)
		}))
		require.NoError(f, f.desk.ErasePastGuests(f.Context()))
		for _, b := range append(early, onTheDay) {
			stored := f.Stored(b)
			assert.True(f, stored.Erased)
			assert.Zero(f, stored.Guest)
			assert.Equal(f, b.Total(), stored.Total())
		}
		assert.Equal(f, "Ruiz", f.Stored(dayAfter).Guest.LastName)
		assert.Equal(f, "Ruiz", f.Stored(owed).Guest.LastName, "the hotel must know whom to pay back")
		require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) error {
			noted, err := tx.NotedBlocks()
			require.Len(f, noted, 1)
			assert.Equal(f, july(90), noted[0].Stay.Arrival)
			return err
		}))
	})
}
