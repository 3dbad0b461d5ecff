package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) ReadChannels(ctx context.Context, do func(channels.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteChannels(ctx context.Context, do func(channels.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const sourceColumns = `source, checked_at, succeeded_at, failure, failures, listed_twice, renumbered`

func sourceFields(s *channels.SourceState) []any {
	return []any{&s.Source, asInstant{&s.CheckedAt}, asInstant{&s.SucceededAt}, &s.Failure, &s.Failures, asJSON{&s.Overlaps}, asJSON{&s.Renumbered}}
}

// SourceStates says how reading each source has gone.
func (t *Tx) SourceStates() (map[string]channels.SourceState, error) {
	all, err := collect(t, sourceFields, `SELECT `+sourceColumns+` FROM channel_sources`)
	states := map[string]channels.SourceState{}
	for _, state := range all {
		states[state.Source] = state
	}
	return states, err
}

func (t *Tx) SourceState(source string) (state channels.SourceState, err error) {
	_, err = found(t.row(`SELECT `+sourceColumns+` FROM channel_sources WHERE source = $1`, source).Scan(sourceFields(&state)...))
	return state, err
}

func (t *Tx) SaveSourceState(state channels.SourceState) error {
	return t.exec(upsertSQL("channel_sources", sourceColumns), sourceFields(&state)...)
}

func (t *Tx) RemoveSourceState(source string) error {
	return t.exec(`DELETE FROM channel_sources WHERE source = $1`, source)
}

// The first four columns are the key.
const outsideColumns = `source, room_id, arrival_date, departure_date, channel, echo, lacks_nights, told, seen_at, is_guest`

func outsideFields(s *channels.OutsideStay) []any {
	return []any{
		&s.Source, asRoomID{&s.Room}, asDate{&s.Stay.Arrival}, asDate{&s.Stay.Departure}, &s.Channel, &s.Echo, &s.Open, &s.Notified, asInstant{&s.SeenAt}, &s.Guest,
	}
}

// OutsideStays lists what a source has taken.
func (t *Tx) OutsideStays(source string) ([]channels.OutsideStay, error) {
	return collect(t, outsideFields, `SELECT `+outsideColumns+` FROM outside_stays WHERE source = $1 ORDER BY room_id, arrival_date, departure_date`, source)
}

// OpenStays lists the outside stays that lack a night, oldest first.
func (t *Tx) OpenStays() ([]channels.OutsideStay, error) {
	return collect(t, outsideFields, `SELECT `+outsideColumns+` FROM outside_stays WHERE lacks_nights ORDER BY seen_at, arrival_date, room_id`)
}

// SaveOutsideStay adds a stay or replaces its state.
func (t *Tx) SaveOutsideStay(stay channels.OutsideStay) error {
	return t.insert("outside_stays", outsideColumns, ` ON CONFLICT (source, room_id, arrival_date, departure_date) DO UPDATE
		SET channel = excluded.channel, echo = excluded.echo, lacks_nights = excluded.lacks_nights, told = excluded.told, is_guest = excluded.is_guest`,
		outsideFields(&stay)...)
}

// RemoveOutsideStay forgets a stay, and leaves its blocks.
func (t *Tx) RemoveOutsideStay(stay channels.OutsideStay) error {
	return t.exec(`DELETE FROM outside_stays WHERE source = $1 AND room_id = $2 AND arrival_date = $3 AND departure_date = $4`, outsideFields(&stay)[:4]...)
}

func (t *Tx) ReflectedBlocks(kindID string, today hotel.Day) ([]int64, error) {
	return collect(t, only[int64], `
		SELECT b.id FROM physical_rooms r JOIN blocks b ON b.room_id = r.id WHERE r.kind_id = $1 AND b.holds_nights AND b.departure_date > $2 AND (
		  EXISTS (SELECT 1 FROM kind_stays s WHERE s.id = b.kind_stay_id AND s.reflected) OR
		  EXISTS (SELECT 1 FROM outside_stays s WHERE s.source = b.source AND s.room_id = b.room_id AND s.echo
		          AND s.arrival_date <= b.arrival_date AND s.departure_date >= b.departure_date))`, kindID, asDate{&today})
}

// BlocksFrom lists a source's blocks of particular rooms that end after a day.
func (t *Tx) BlocksFrom(source string, after hotel.Day) ([]booking.Block, error) {
	return t.blocksWhere(`source = $1 AND departure_date > $2 AND kind_stay_id = 0`, source, asDate{&after})
}

const calendarColumns = `room_id, token, published`

func calendarFields(c *channels.RoomCalendar) []any {
	return []any{asRoomID{&c.Room}, &c.Token, asJSON{&c.Published}}
}

// RoomCalendars holds the calendars by room number.
func (t *Tx) RoomCalendars() (map[string]channels.RoomCalendar, error) {
	all, err := collect(t, calendarFields, `SELECT `+calendarColumns+` FROM room_calendars`)
	calendars := map[string]channels.RoomCalendar{}
	for _, calendar := range all {
		calendars[calendar.Room] = calendar
	}
	return calendars, err
}

const kindCalendarColumns = `kind_id, token, published`

func kindCalendarFields(c *channels.RoomCalendar) []any {
	return []any{&c.Kind, &c.Token, asJSON{&c.Published}}
}

// KindCalendars holds the calendars by kind.
func (t *Tx) KindCalendars() (map[string]channels.RoomCalendar, error) {
	all, err := collect(t, kindCalendarFields, `SELECT `+kindCalendarColumns+` FROM kind_calendars`)
	calendars := map[string]channels.RoomCalendar{}
	for _, calendar := range all {
		calendars[calendar.Kind] = calendar
	}
	return calendars, err
}

func (t *Tx) RoomCalendarByToken(token string) (calendar channels.RoomCalendar, ok bool, err error) {
	ok, err = found(t.row(`SELECT `+calendarColumns+` FROM room_calendars WHERE token = $1`, token).Scan(calendarFields(&calendar)...))
	if !ok && err == nil {
		ok, err = found(t.row(`SELECT `+kindCalendarColumns+` FROM kind_calendars WHERE token = $1`, token).Scan(kindCalendarFields(&calendar)...))
	}
	return calendar, ok, err
}

func (t *Tx) SaveRoomCalendar(calendar channels.RoomCalendar) error {
	if calendar.Kind != "" {
		return t.exec(upsertSQL("kind_calendars", kindCalendarColumns), kindCalendarFields(&calendar)...)
	}
	return t.exec(upsertSQL("room_calendars", calendarColumns), calendarFields(&calendar)...)
}

const pushColumns = `booking_id, event, attempts, next_try, failure`

func pushFields(p *channels.Push) []any {
	return []any{&p.BookingID, asJSON{&p.Event}, &p.Attempts, asInstant{&p.NextTry}, &p.Failure}
}

// AddPush puts an event at the end of the outbox.
func (t *Tx) AddPush(push channels.Push) error {
	return t.insert("pms_outbox", pushColumns, "", pushFields(&push)...)
}

// OldestPush is the head of the outbox, and its length.
func (t *Tx) OldestPush() (push channels.Push, waiting int, err error) {
	row := t.row(`SELECT ` + pushColumns + `, id, (SELECT COUNT(*) FROM pms_outbox) FROM pms_outbox ORDER BY id LIMIT 1`)
	_, err = found(row.Scan(append(pushFields(&push), &push.ID, &waiting)...))
	return push, waiting, err
}

// SavePushAttempt stores how sending an event has gone.
func (t *Tx) SavePushAttempt(push channels.Push) error {
	return t.save("pms_outbox", pushColumns, &push.ID, pushFields(&push)...)
}

func (t *Tx) RemovePush(id int64) error { return t.exec(`DELETE FROM pms_outbox WHERE id = $1`, id) }

// PMSNumber is what the hotel's own system calls a booking, or zero.
func (t *Tx) PMSNumber(bookingID int64) (number channels.PMSNumber, err error) {
	_, err = found(t.row(`SELECT confirmation_number, pms_id FROM pms_bookings WHERE booking_id = $1`, bookingID).Scan(&number.Number, &number.ID))
	return number, err
}

func (t *Tx) SavePMSNumber(bookingID int64, number channels.PMSNumber) error {
	return t.exec(upsertSQL("pms_bookings", "booking_id, confirmation_number, pms_id"), bookingID, number.Number, number.ID)
}

// BookingsKnownAs finds bookings by our number, by the one that the hotel's own system gave, or by an imported reference.
func (t *Tx) BookingsKnownAs(number string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE id IN (
		SELECT id FROM bookings WHERE confirmation_number = $1
		UNION ALL SELECT id FROM bookings WHERE reference = $1 AND reference <> ''
		UNION ALL SELECT booking_id FROM pms_bookings WHERE confirmation_number = $1) ORDER BY id`, number)
}
