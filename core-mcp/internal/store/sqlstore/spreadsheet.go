package sqlstore

import (
	"context"
	"iter"

	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// BookingsByReference lists the imported bookings that were called so before.
func (t *Tx) BookingsByReference(reference string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE reference = $1 AND reference <> '' ORDER BY id`, reference)
}

// History sums up a booking's receipts.
func (t *Tx) History(bookingID int64) (history spreadsheet.History, err error) {
	err = t.row(`
		SELECT EXISTS (SELECT 1 FROM receipts WHERE booking_id = $1 AND (role <> $2 OR action NOT IN ($3, $4))),
		       EXISTS (SELECT 1 FROM receipts WHERE booking_id = $1 AND action = $4)`,
		bookingID, booking.AsSystem, booking.ActionImport, booking.ActionMove).Scan(&history.Edited, &history.Moved)
	return history, err
}

// ComingImports gives the confirmation numbers, by id, of the imported bookings that hold a night from today on.
func (t *Tx) ComingImports(today hotel.Day) (map[int64]string, error) {
	numbers := map[int64]string{}
	return numbers, t.each(func(row scanner) error {
		var id int64
		var number string
		err := row.Scan(&id, &number)
		numbers[id] = number
		return err
	}, `SELECT b.id, b.confirmation_number FROM booking_rooms r JOIN bookings b ON b.id = r.booking_id
		WHERE r.departure_date > $1 AND r.holds_nights AND b.source = $2 AND NOT b.kept_elsewhere`, asDate{&today}, booking.FromImport)
}

// ReadAllBookings gives AllBookings of one moment.
func (s *Store) ReadAllBookings(ctx context.Context, do func(iter.Seq2[*booking.Booking, error]) error) error {
	return s.Read(ctx, func(tx *Tx) error { return do(tx.AllBookings()) })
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
