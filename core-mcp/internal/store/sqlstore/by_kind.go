package sqlstore

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const kindStayColumns = `source, channel, kind_id, arrival_date, departure_date, is_guest, reflected, echo, booking_room_id, short, told`

func kindStayFields(s *booking.KindStay) []any {
	return []any{
		&s.Source, &s.Channel, &s.KindID, asDate{&s.Stay.Arrival}, asDate{&s.Stay.Departure}, &s.Guest, &s.Reflected, &s.Echo, &s.RoomID, &s.Short, &s.Told,
	}
}

func (t *Tx) kindStaysWhere(condition string, args ...any) ([]booking.KindStay, error) {
	return collect(t, func(s *booking.KindStay) []any { return append(kindStayFields(s), &s.ID) },
		`SELECT `+kindStayColumns+`, id FROM kind_stays WHERE `+condition+` ORDER BY id`, args...)
}

func (t *Tx) KindStays(source string) ([]booking.KindStay, error) {
	return t.kindStaysWhere(`source = $1`, source)
}

func (t *Tx) ComingKindStays(today hotel.Day) ([]booking.KindStay, error) {
	return t.kindStaysWhere(`departure_date > $1`, asDate{&today})
}

func (t *Tx) ShortStays(today hotel.Day) ([]booking.KindStay, error) {
	return t.kindStaysWhere(`short AND departure_date > $1`, asDate{&today})
}

func (t *Tx) KindSources(prefix string) ([]string, error) {
	return collect(t, only[string], `SELECT DISTINCT source FROM kind_stays WHERE SUBSTR(source, 1, LENGTH(CAST($1 AS TEXT))) = $1 ORDER BY source`, prefix)
}

// SaveKindStay gives a new stay its ID, and an old one's blocks its channel's name.
func (t *Tx) SaveKindStay(stay *booking.KindStay) error {
	if stay.ID != 0 {
		if err := t.exec(`UPDATE blocks SET reason = $2 WHERE `+ofKindStay+` AND reason <> $2`, stay.ID, stay.Channel); err != nil {
			return err
		}
	}
	return t.save("kind_stays", kindStayColumns, &stay.ID, kindStayFields(stay)...)
}

func (t *Tx) RemoveKindStay(id int64) error {
	return t.exec(`DELETE FROM kind_stays WHERE id = $1`, id)
}

// ofKindStay repeats the condition of the index blocks_by_kind_stay.
const ofKindStay = `holds_nights AND kind_stay_id <> 0 AND kind_stay_id = $1`

func (t *Tx) BlocksOf(kindStayID int64) ([]booking.Block, error) {
	return t.blocksWhere(ofKindStay, kindStayID)
}

func (t *Tx) Yielding(kindID string, nights hotel.Stay) ([]allot.Claim, error) {
	return collect(t, claimFields, `
		SELECT b.id, TRUE, b.room_id, b.arrival_date, b.departure_date, FALSE FROM kind_stays s JOIN blocks b ON b.kind_stay_id = s.id
		WHERE s.echo AND s.kind_id = $1 AND b.holds_nights AND b.kind_stay_id <> 0 AND b.departure_date > $2 AND b.arrival_date < $3
		UNION ALL
		SELECT `+roomClaim+` FROM booking_rooms WHERE holds_nights AND kind_id = $1 AND departure_date > $2 AND arrival_date < $3
		AND booking_id IN (SELECT id FROM bookings WHERE due_at > 0 AND status = 'pending')
		ORDER BY 2 DESC, 1 DESC`, kindID, asDate{&nights.Arrival}, asDate{&nights.Departure})
}

func (t *Tx) LiftEcho(blockID int64) error {
	if err := t.exec(`UPDATE kind_stays SET short = TRUE WHERE id = (SELECT kind_stay_id FROM blocks WHERE id = $1)`, blockID); err != nil {
		return err
	}
	return t.RemoveBlock(blockID)
}

var kindStayChecks = []string{
	`SELECT 'Block ' || b.id || ' is not within the dates of the stay at ' || s.channel || ' that it is for.'
	 FROM blocks b JOIN kind_stays s ON s.id = b.kind_stay_id WHERE b.holds_nights AND (b.arrival_date < s.arrival_date OR b.departure_date > s.departure_date)`,

	`SELECT 'The stay at ' || channel || ' from ' || arrival_date || ' to ' || departure_date || ' has no room, and is not listed as an overbooking.'
	 FROM kind_stays s WHERE NOT short
	 AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.holds_nights AND b.kind_stay_id <> 0 AND b.kind_stay_id = s.id AND b.departure_date = s.departure_date)`,

	`SELECT 'Booking ' || b.confirmation_number || ' waits for a room that it has, or no longer needs.'
	 FROM kind_stays s JOIN booking_rooms r ON r.id = s.booking_room_id JOIN bookings b ON b.id = r.booking_id WHERE r.holds_nights OR r.cancelled`,
}
