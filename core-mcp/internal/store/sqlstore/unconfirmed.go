package sqlstore

import (
	"cmp"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Due lists the bookings whose DueAt has come: holds first, then the oldest first.
func (t *Tx) Due(now time.Time, costly bool) ([]int64, error) {
	// The subquery hides $1 from PostgreSQL, which would otherwise plan this anew in every write.
	return collect(t, only[int64], `SELECT id FROM bookings WHERE due_at > 0 AND due_at <= (SELECT CAST($1 AS BIGINT))
		AND (status = 'scheduled' AND COALESCE((SELECT costly FROM wait_obstacles WHERE booking_id = bookings.id), FALSE)) = $2
		ORDER BY status = 'scheduled', id`, now.UnixMilli(), costly)
}

const wake = `UPDATE bookings SET due_at = 1 WHERE due_at > 1 AND status = 'scheduled'`

func (t *Tx) WakeScheduled() error { return t.exec(wake) }

func (t *Tx) Wake(bookingID int64) error { return t.exec(wake+` AND id = $1`, bookingID) }

const obstacleColumns = `booking_id, kind_id, from_date, to_date, rooms, costly`

func obstacleFields(o *booking.Obstacle) []any {
	return []any{&o.BookingID, &o.KindID, asDate{&o.Nights.Arrival}, asDate{&o.Nights.Departure}, &o.Rooms, &o.Costly}
}

func (t *Tx) Obstacles(kindID string, nights hotel.Stay) ([]booking.Obstacle, error) {
	return collect(t, obstacleFields, `SELECT `+obstacleColumns+` FROM wait_obstacles
		WHERE kind_id = $1 AND to_date > $2 AND from_date < $3 AND (SELECT due_at FROM bookings WHERE id = booking_id) > 1`,
		kindID, asDate{&nights.Arrival}, asDate{&nights.Departure})
}

const deleteObstacle = `DELETE FROM wait_obstacles WHERE booking_id = $1`

func (t *Tx) SaveObstacle(obstacle booking.Obstacle) error {
	if obstacle.KindID == "" {
		return t.exec(deleteObstacle, obstacle.BookingID)
	}
	return t.exec(upsertSQL("wait_obstacles", obstacleColumns), obstacleFields(&obstacle)...)
}

func (t *Tx) Taken(kindID string, night hotel.Day) (taken int, err error) {
	err = t.row(`SELECT COUNT(*) FROM physical_rooms r WHERE kind_id = $1 AND NOT retired
		AND EXISTS (SELECT 1 FROM availability WHERE room_id = r.id AND date = $2)`, kindID, asDate{&night}).Scan(&taken)
	return taken, err
}

func (t *Tx) Unconfirmed(status booking.Status, nights hotel.Stay, emailKey string, origin booking.Origin) ([]booking.Unconfirmed, error) {
	// CROSS JOIN has SQLite start from the few bookings that have a due_at.
	return collect(t, func(u *booking.Unconfirmed) []any {
		return []any{&u.BookingID, asDate{&u.Stay.Arrival}, asDate{&u.Stay.Departure}, &u.EmailKey, &u.Origin.Caller, &u.Origin.Address}
	}, `SELECT b.id, r.arrival_date, r.departure_date, b.email_key, COALESCE(o.caller, ''), COALESCE(o.address, '')
		FROM bookings b CROSS JOIN booking_rooms r LEFT JOIN booking_origins o ON o.booking_id = b.id
		WHERE b.due_at > 0 AND b.status = $1 AND r.booking_id = b.id AND NOT r.cancelled
		  AND (r.departure_date > $2 AND r.arrival_date < $3 OR b.email_key = $4 OR o.caller = NULLIF($5, '') OR o.address = NULLIF($6, ''))`,
		status, asDate{&nights.Arrival}, asDate{&nights.Departure}, emailKey, origin.Caller, origin.Address)
}

func (t *Tx) Origin(bookingID int64) (origin booking.Origin, err error) {
	_, err = found(t.row(`SELECT caller, address FROM booking_origins WHERE booking_id = $1`, bookingID).Scan(&origin.Caller, &origin.Address))
	return origin, err
}

func (t *Tx) SaveOrigin(bookingID int64, origin booking.Origin) error {
	return t.add("booking_origins", "booking_id, caller, address", []any{bookingID, origin.Caller, origin.Address})
}

func (t *Tx) ForgetUnconfirmed(bookingID int64) error {
	return cmp.Or(t.exec(`DELETE FROM booking_origins WHERE booking_id = $1`, bookingID), t.exec(deleteObstacle, bookingID))
}
