package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) ReadInbound(ctx context.Context, do func(inbound.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteInbound(ctx context.Context, do func(inbound.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

// Reading is how reading the channel manager has gone.
func (t *Tx) Reading() (state inbound.Reading, err error) {
	_, err = found(t.row(`SELECT state FROM manager_reading`).Scan(asJSON{&state}))
	return state, err
}

func (t *Tx) SaveReading(state inbound.Reading) error {
	return t.exec(`INSERT INTO manager_reading (id, state) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET state = excluded.state`, asJSON{&state})
}

func (t *Tx) theirStaysWhere(condition string, args ...any) ([]inbound.Record, error) {
	return collect(t, func(r *inbound.Record) []any {
		return []any{&r.ID, &r.Group, &r.BookingID, asDate{&r.Stay.Arrival}, asDate{&r.Stay.Departure}, asJSON{&r.Details}}
	}, `SELECT their_id, their_group, COALESCE(booking_id, 0), arrival_date, departure_date, details FROM manager_stays
		WHERE `+condition+` ORDER BY arrival_date, their_id`, args...)
}

// TheirStay finds what was last read of one of the channel manager's stays.
func (t *Tx) TheirStay(id string) (inbound.Record, bool, error) {
	records, err := t.theirStaysWhere(`their_id = $1`, id)
	if len(records) == 0 {
		return inbound.Record{}, false, err
	}
	return records[0], true, err
}

// TheirStays lists those that depart after a day.
func (t *Tx) TheirStays(after hotel.Day) ([]inbound.Record, error) {
	return t.theirStaysWhere(`departure_date > $1`, asDate{&after})
}

func (t *Tx) TheirStaysOf(bookingID int64) ([]inbound.Record, error) {
	return t.theirStaysWhere(`booking_id = $1`, bookingID)
}

// BookingOfGroup is zero if no stay of the group has one.
func (t *Tx) BookingOfGroup(group string) (id int64, err error) {
	err = t.row(`SELECT COALESCE(MIN(booking_id), 0) FROM manager_stays WHERE their_group = $1`, group).Scan(&id)
	return id, err
}

func (t *Tx) SaveTheirStay(r inbound.Record) error {
	var bookingID *int64
	if r.BookingID != 0 {
		bookingID = &r.BookingID
	}
	return t.exec(upsertSQL("manager_stays", "their_id, their_group, booking_id, arrival_date, departure_date, details"),
		r.ID, r.Group, bookingID, asDate{&r.Stay.Arrival}, asDate{&r.Stay.Departure}, asJSON{&r.Details})
}

func (t *Tx) RemoveTheirStay(id string) error {
	return t.exec(`DELETE FROM manager_stays WHERE their_id = $1`, id)
}

func (t *Tx) RemoveTheirStays() error { return t.exec(`DELETE FROM manager_stays`) }
