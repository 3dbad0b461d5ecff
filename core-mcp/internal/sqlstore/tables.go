package sqlstore

import (
	"iter"

	"gauvendi/core-mcp/internal/booking"
	"gauvendi/core-mcp/internal/tables"
)

// BookingsByReference lists the imported bookings that were called so before.
func (t *Tx) BookingsByReference(reference string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE reference = $1 AND reference <> '' ORDER BY id`, reference)
}

// History sums up a booking's receipts.
func (t *Tx) History(bookingID int64) (history tables.History, err error) {
	err = t.row(`
		SELECT EXISTS (SELECT 1 FROM receipts WHERE booking_id = $1 AND (role <> $2 OR action NOT IN ($3, $4))),
		       EXISTS (SELECT 1 FROM receipts WHERE booking_id = $1 AND action = $4)`,
		bookingID, booking.AsSystem, booking.Imported, booking.Moved).Scan(&history.Edited, &history.Moved)
	return history, err
}

// AllBookings yields every booking, oldest first, and holds only a page of them at a time.
func (t *Tx) AllBookings() iter.Seq2[*booking.Booking, error] {
	return func(yield func(*booking.Booking, error) bool) {
		for last := int64(0); ; {
			page, err := t.bookingsWhere(`WHERE id > $1 ORDER BY id LIMIT 500`, last)
			if err != nil {
				yield(nil, err)
			}
			if err != nil || len(page) == 0 {
				return
			}
			for _, b := range page {
				if last = b.ID; !yield(b, nil) {
					return
				}
			}
		}
	}
}
