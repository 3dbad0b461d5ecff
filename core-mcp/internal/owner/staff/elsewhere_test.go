package staff_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// sellSuite has a portal sell the suite from 1 July, or say so again of b.
func (f fixture) sellSuite(b *booking.Booking, departure int) *booking.Booking {
	f.Helper()
	require.NoError(f, f.Bookings.Run(f.Context(), booking.Actor{Role: booking.AsSystem}, true, func(l *booking.Ledger) (err error) {
		sale := booking.Sale{Channel: "Portal", Guest: booking.Guest{LastName: "Berg", Email: "berg@example.com"}, Rooms: []booking.SaleRoom{
			{Kind: l.Hotel.Kind("suite"), Stay: hotel.Stay{Arrival: july(1), Departure: july(departure)}, Total: 30000},
		}}
		if b == nil {
			b, err = l.Receive(sale)
		} else if b, err = l.Tx.Booking(b.ID); err == nil {
			_, err = l.Revise(b, sale)
		}
		return err
	}))
	return b
}

func TestAnOverbookedGuestCountsAsSoldAndArrivingButNeverAsUnpaid(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		ours := f.Book("suite", 2, 3)
		theirs := f.sellSuite(nil, 4)

		day, err := f.desk.Day(f.Context(), july(1))
		require.NoError(f, err)
		require.Len(f, day.Arrivals, 1)
		assert.Equal(f, theirs.Number, day.Arrivals[0].Number)
		figures, err := f.desk.Occupancy(f.Context(), july(1), july(5))
		require.NoError(f, err)
		assert.Equal(f, staff.Period{First: july(1), Last: july(5), Sold: 4, Revenue: 30000 + ours.Total()}, figures.Total)
		assert.Equal(f, []int{0, 0, 0, 1, 1}, f.calendar().Kinds[1].Free)
		unpaid, err := f.desk.Find(f.Context(), "", staff.Filter{Unpaid: true}, 0, 0, staff.Page{})
		require.NoError(f, err)
		require.Len(f, unpaid.Bookings, 1)
		assert.Equal(f, ours.Number, unpaid.Bookings[0].Number)
	})
}

func TestNoLaterSyncUndoesAnErasure(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		b := f.sellSuite(nil, 3)
		f.wrote(f.desk.Erase(f.Context(), staff.Erasure{Email: "berg@example.com"}, true))
		assert.Zero(f, f.sellSuite(b, 4).Guest)
		f.wrote(f.desk.SetNote(f.Context(), b.Number, "late arrival", true))
		b = f.sellSuite(b, 5)
		assert.Zero(f, b.Guest)
		assert.Equal(f, "late arrival", b.Note)
	})
}
