package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// ReadStaff is Read for package staff.
func (s *Store) ReadStaff(ctx context.Context, do func(staff.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

// WriteStaff is Write for package staff.
func (s *Store) WriteStaff(ctx context.Context, do func(staff.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

// FindBookings lists the newest bookings that match, with ids below before.
func (t *Tx) FindBookings(filter staff.Filter, before int64, limit int) ([]*booking.Booking, error) {
	// Folded words hold no wildcard. Those beyond the third must follow it in order, as the parts of an address do.
	patterns := []string{"%", "%", "%"}
	for i, word := range filter.Words {
		patterns[min(i, 2)] += word + "%"
	}
	return t.bookingsWhere(`
		WHERE id < $1 AND ($3 = '' OR status = $3) AND search_text LIKE $4 AND search_text LIKE $5 AND search_text LIKE $6
		  AND (NOT $10 OR NOT kept_elsewhere AND `+balanceSQL+` > 0)
		  AND EXISTS (SELECT 1 FROM booking_rooms r WHERE r.booking_id = bookings.id AND r.departure_date > $7 AND r.arrival_date < $8
		              AND (CAST($9 AS TEXT) IS NULL OR r.room_id = $9 OR r.id IN (SELECT booking_room_id FROM earlier_rooms WHERE room_id = $9)))
		ORDER BY id DESC LIMIT $2`,
		before, limit, filter.Status, patterns[0], patterns[1], patterns[2],
		asDate{&filter.Window.Arrival}, asDate{&filter.Window.Departure}, asRoomID{&filter.RoomNumber}, filter.Unpaid)
}

// ArrivingOrLeaving lists the bookings with a room that begins or ends on a day.
func (t *Tx) ArrivingOrLeaving(day hotel.Day) ([]*booking.Booking, error) {
	return t.bookingsWhere(`
		WHERE id IN (SELECT booking_id FROM booking_rooms WHERE holds_nights AND departure_date >= $1 AND (arrival_date = $1 OR departure_date = $1)
		             UNION ALL SELECT booking_id FROM booking_rooms WHERE id IN (
		               SELECT booking_room_id FROM kind_stays WHERE short AND departure_date >= $1 AND (arrival_date = $1 OR departure_date = $1)))
		ORDER BY id`, asDate{&day})
}

// Stays lists the booked rooms that hold, are overbooked for, or were cancelled with a fee for, a night of the window.
func (t *Tx) Stays(window hotel.Stay) ([]staff.Stay, error) {
	const roomless = `(b.kept_elsewhere AND NOT r.holds_nights AND NOT r.cancelled)`
	stays, err := collect(t, func(s *staff.Stay) []any {
		return []any{
			asDate{&s.Arrival}, asDate{&s.Departure}, &s.Number, asRoomID{&s.Room}, asJSON{&s.Guest},
			&s.Pinned, &s.HoldsNights, asInstant{&s.HoldUntil}, &s.Total, &s.Fee, &s.BookingRooms, &s.ID, asDate{&s.MovedOn}, &s.Roomless,
		}
	}, `
		SELECT r.arrival_date, r.departure_date, b.confirmation_number, r.room_id, b.guest_details, r.pinned, r.holds_nights, b.hold_until, r.total_price, r.fee,
		       (SELECT COUNT(*) FROM booking_rooms g WHERE g.booking_id = b.id AND NOT g.cancelled), r.id, r.moved_on, `+roomless+`
		FROM booking_rooms r JOIN bookings b ON b.id = r.booking_id
		WHERE r.departure_date > $1 AND r.arrival_date < $2 AND (r.holds_nights OR r.fee > 0 OR `+roomless+`)
		ORDER BY r.room_id, r.arrival_date`, asDate{&window.Arrival}, asDate{&window.Departure})
	for i := range stays {
		if err == nil && stays[i].MovedOn != 0 {
			stays[i].Earlier, err = t.earlierRooms(stays[i].ID)
		}
	}
	return stays, err
}

// BlocksDuring lists the blocks that take a night of the window.
func (t *Tx) BlocksDuring(window hotel.Stay) ([]booking.Block, error) {
	return t.blocksWhere(`departure_date > $1 AND arrival_date < $2`, asDate{&window.Arrival}, asDate{&window.Departure})
}

// Receipts lists the newest receipts with serials below before; of one booking, unless bookingID is 0.
func (t *Tx) Receipts(bookingID, before int64, limit int) ([]staff.ListedReceipt, error) {
	condition, args := ``, []any{before, limit}
	if bookingID != 0 {
		condition, args = `AND booking_id = $3`, append(args, bookingID)
	}
	return collect(t, func(r *staff.ListedReceipt) []any {
		return append(receiptFields(&r.Receipt), &r.Serial, &r.Number, &r.Currency.Code, &r.Currency.Digits, &r.Group)
	}, `
		SELECT `+receiptColumns+`, serial, COALESCE(b.confirmation_number, ''), COALESCE(b.currency, ''), COALESCE(b.currency_digits, 0),
		       EXISTS (SELECT 1 FROM booking_rooms r WHERE r.booking_id = b.id AND r.position > 1)
		FROM receipts LEFT JOIN bookings b ON b.id = booking_id
		WHERE serial < $1 `+condition+` ORDER BY serial DESC LIMIT $2`, args...)
}
