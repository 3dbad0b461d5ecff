package sqlstore

import (
	"cmp"
	"context"
	"strings"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) WriteBookings(ctx context.Context, do func(booking.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) ReadBookings(ctx context.Context, do func(booking.Reader) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (t *Tx) Publish(event booking.Event) error {
	for _, listen := range t.store.options.Listeners {
		if err := listen(t, event); err != nil {
			return err
		}
	}
	return nil
}

// Reclaim offers freed nights to other channels' stays.
func (t *Tx) Reclaim(l *booking.Ledger, kindID string) error {
	if reclaim := t.store.options.Reclaim; reclaim != nil {
		return reclaim(l, t, kindID)
	}
	return nil
}

const bookingColumns = `confirmation_number, status, source, channel, reference, guest_details, erased, owner, locale, currency, currency_digits, ` +
	`guarantee, hold_until, wait, due_at, amount_due, payment_url, created_at, staff_note, ` +
	`transfer_awaited, card_saved, pay_by, overpaid, asked_on, presence, terms_version, terms_url, kept_elsewhere, forgotten, yielded, ` +
	`manager_answer, pending_change`

func bookingFields(b *booking.Booking) []any {
	return []any{
		&b.Number, &b.Status, &b.Source, &b.Channel, &b.Reference, asJSON{&b.Guest}, &b.Erased, &b.Owner, &b.Locale, &b.Currency.Code, &b.Currency.Digits,
		&b.Guarantee, asInstant{&b.HoldUntil}, asJSON{&b.Schedule}, asInstant{&b.DueAt},
		&b.Payment.Due, asPaymentLink{&b.Payment}, asInstant{&b.CreatedAt}, &b.Note,
		&b.Payment.TransferAwaited, &b.Payment.CardSaved, asDate{&b.Payment.By}, &b.Payment.Overpaid, asDate{&b.Payment.AskedOn}, &b.Presence,
		&b.Accepted.Version, &b.Accepted.URL, &b.Elsewhere, &b.Forgotten, &b.Yielded, &b.Answer, asJSON{&b.PendingChange},
	}
}

const roomColumns = `position, kind_id, package_id, room_id, holds_nights, pinned, arrival_date, departure_date, party, sold, cancelled, no_show, fee`

func roomFields(r *booking.Room) []any {
	return []any{
		&r.Position, &r.KindID, &r.PackageID, asRoomID{&r.Number}, &r.HoldsNights, &r.Pinned,
		asDate{&r.Stay.Arrival}, asDate{&r.Stay.Departure}, asJSON{&r.Party}, asJSON{&r.Sold}, &r.Cancelled, &r.NoShow, &r.Fee,
	}
}

// SaveBooking stores the booking without its rooms, and gives a new one its ID.
func (t *Tx) SaveBooking(b *booking.Booking) error {
	words := strings.Join([]string{b.Number, b.Guest.Name(), b.Guest.Email, staff.PhoneKey(b.Guest.Phone), b.Reference}, " ")
	// O'Connor and van der Berg are also found as one word.
	if parts := strings.Fields(hotel.Fold(b.Guest.LastName)); len(parts) > 1 {
		words += " " + strings.Join(parts, "")
	}
	return t.save("bookings", bookingColumns+", email_key, search_text", &b.ID, append(bookingFields(b), booking.EmailKey(b.Guest.Email), hotel.Fold(words))...)
}

// SaveRoom stores a room, and takes or frees its nights to match.
func (t *Tx) SaveRoom(bookingID int64, room *booking.Room) (err error) {
	if room.ID != 0 {
		err = cmp.Or(t.freeNights(room.ID), t.exec(`DELETE FROM earlier_rooms WHERE booking_room_id = $1`, room.ID))
	}
	if err == nil {
		err = t.save("booking_rooms", roomColumns+", booking_id, nights, total_price, promo_code, moved_on, version", &room.ID,
			append(roomFields(room), bookingID, room.Stay.Nights(), room.Sold.Quote.Total, room.Sold.Quote.UsedCode(), asDate{new(room.MovedOn())}, t.version)...)
	}
	if err != nil || !room.HoldsNights {
		return err
	}
	for _, earlier := range room.Earlier {
		if err := t.insert("earlier_rooms", lodgingColumns+", booking_room_id", "", append(lodgingFields(&earlier), room.ID)...); err != nil {
			return err
		}
	}
	for _, lodging := range room.Lodgings(room.Stay) {
		if err := t.takeNights("booking_room_id", room.ID, lodging.Number, lodging.Stay); err != nil {
			return err
		}
	}
	return nil
}

const lodgingColumns = `room_id, arrival_date, departure_date`

func lodgingFields(l *booking.Lodging) []any {
	return []any{asRoomID{&l.Number}, asDate{&l.Stay.Arrival}, asDate{&l.Stay.Departure}}
}

func (t *Tx) earlierRooms(bookingRoomID int64) ([]booking.Lodging, error) {
	return collect(t, lodgingFields, `SELECT `+lodgingColumns+` FROM earlier_rooms WHERE booking_room_id = $1 ORDER BY arrival_date`, bookingRoomID)
}

// bookingsWhere loads whole bookings. tail follows "FROM bookings": a WHERE
// clause, and any ORDER BY and LIMIT.
func (t *Tx) bookingsWhere(tail string, args ...any) (bookings []*booking.Booking, err error) {
	byID := map[int64]*booking.Booking{}
	err = t.each(func(row scanner) error {
		b := &booking.Booking{}
		err := row.Scan(append(bookingFields(b), &b.ID)...)
		bookings, byID[b.ID] = append(bookings, b), b
		return err
	}, `SELECT `+bookingColumns+`, id FROM bookings `+tail, args...)
	if err != nil || bookings == nil {
		return nil, err
	}
	var moved []*booking.Room
	err = t.each(func(row scanner) error {
		var bookingID int64
		var hasMoved bool
		room := &booking.Room{}
		err := row.Scan(append(roomFields(room), &room.ID, &bookingID, &hasMoved)...)
		if b := byID[bookingID]; b != nil {
			b.Rooms = append(b.Rooms, room)
		}
		if hasMoved {
			moved = append(moved, room)
		}
		return err
	}, `SELECT `+roomColumns+`, id, booking_id, moved_on IS NOT NULL FROM booking_rooms
		WHERE booking_id IN (SELECT id FROM bookings `+tail+`) ORDER BY booking_id, position`, args...)
	for _, room := range moved {
		if err == nil {
			room.Earlier, err = t.earlierRooms(room.ID)
		}
	}
	if err == nil {
		err = t.loadEntries(byID, tail, args...)
	}
	return bookings, err
}

func (t *Tx) oneBooking(tail string, args ...any) (*booking.Booking, error) {
	bookings, err := t.bookingsWhere(tail, args...)
	if err != nil || bookings == nil {
		return nil, cmp.Or(err, booking.ErrNoSuchBooking)
	}
	return bookings[0], nil
}

func (t *Tx) Booking(id int64) (*booking.Booking, error) { return t.oneBooking(`WHERE id = $1`, id) }

func (t *Tx) BookingByNumber(number string) (*booking.Booking, error) {
	return t.oneBooking(`WHERE confirmation_number = $1`, number)
}

func (t *Tx) BookingOfRoom(roomID int64) (*booking.Booking, error) {
	return t.oneBooking(`WHERE id = (SELECT booking_id FROM booking_rooms WHERE id = $1)`, roomID)
}

// BookingsOf lists a signed-in user's latest bookings, newest first.
func (t *Tx) BookingsOf(owner string, limit int) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE owner = $1 AND owner <> '' ORDER BY id DESC LIMIT $2`, owner, limit)
}

func (t *Tx) CodeUses(key string, exceptBookingID int64) (uses int, err error) {
	err = t.row(`SELECT COUNT(DISTINCT booking_id) FROM booking_rooms WHERE promo_code <> '' AND promo_code = $1 AND holds_nights AND booking_id <> $2`,
		key, exceptBookingID).Scan(&uses)
	return uses, err
}

func (t *Tx) WasChanged(bookingID int64) (changed bool, err error) {
	err = t.row(`SELECT EXISTS (SELECT 1 FROM receipts WHERE booking_id = $1 AND action IN ($2, $3, $4))`,
		bookingID, booking.ActionModify, booking.ActionCancel, booking.ActionImport).Scan(&changed)
	return changed, err
}
