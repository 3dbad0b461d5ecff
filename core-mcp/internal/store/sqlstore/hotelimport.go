package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) WriteImport(ctx context.Context, do func(hotelimport.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

// ComingStays lists the rooms of live bookings that depart after today, by arrival.
func (t *Tx) ComingStays(today hotel.Day) ([]hotelimport.ComingStay, error) {
	return collect(t, func(s *hotelimport.ComingStay) []any {
		return []any{&s.Booking, &s.KindID, asRoomID{&s.Room}, asDate{&s.Stay.Arrival}, asDate{&s.Stay.Departure}, asJSON{&s.Party}}
	}, `
		SELECT b.confirmation_number, r.kind_id, CASE WHEN r.holds_nights THEN r.room_id END, r.arrival_date, r.departure_date, r.party
		FROM booking_rooms r JOIN bookings b ON b.id = r.booking_id
		WHERE r.departure_date > $1 AND NOT r.cancelled AND (r.holds_nights OR b.status = $2)
		ORDER BY r.arrival_date, r.id`, asDate{&today}, booking.Scheduled)
}

func (t *Tx) CountBookings() (count int, err error) {
	err = t.row(`SELECT COUNT(*) FROM bookings`).Scan(&count)
	return count, err
}

// ClearTrial deletes the bookings that were not imported, and what staff have
// set. SaveHotel must follow: only a new hotel makes every search forget deleted rows.
func (t *Tx) ClearTrial() (bookings int, err error) {
	const ofTrial = ` IN (SELECT id FROM bookings WHERE source <> '` + string(booking.FromImport) + `')`
	for _, statement := range []string{
		`DELETE FROM availability WHERE block_id IS NOT NULL`,
		`DELETE FROM availability WHERE booking_room_id IN (SELECT id FROM booking_rooms WHERE booking_id` + ofTrial + `)`,
		`DELETE FROM earlier_rooms WHERE booking_room_id IN (SELECT id FROM booking_rooms WHERE booking_id` + ofTrial + `)`,
		`DELETE FROM idempotency_records WHERE booking_id` + ofTrial,
		`DELETE FROM receipts WHERE booking_id` + ofTrial,
		`DELETE FROM booking_rooms WHERE booking_id` + ofTrial,
		`UPDATE blocks SET holds_nights = FALSE, reason = ''`,
		`DELETE FROM kind_stays WHERE source LIKE 'feed:%' OR source = 'pms'`,
		`UPDATE kind_stays SET short = TRUE`,
		`DELETE FROM guest_questions`,
		`DELETE FROM manager_stays WHERE booking_id IS NULL`,
		`DELETE FROM channel_searches`,
		`DELETE FROM terms_texts`,
		`DELETE FROM rates WHERE by_staff`,
		`DELETE FROM restrictions WHERE by_staff`,
	} {
		if err := t.exec(statement); err != nil {
			return 0, err
		}
	}
	deleted, err := t.execCount(`DELETE FROM bookings WHERE id` + ofTrial)
	return int(deleted), err
}
