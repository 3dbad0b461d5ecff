package sqlstore

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) ReadLinks(ctx context.Context, do func(manager.LinkTx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteLinks(ctx context.Context, do func(manager.LinkTx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const linkColumns = `booking_number, block_id, position, kind_id, mark, their_id, state, place_sent, place_there, place_next, place_stray, ` +
	`details, sent_at, settled_at, keep_until`

func linkFields(l *manager.Link) []any {
	return []any{
		&l.Subject.Booking, &l.Subject.Block, &l.Position, &l.KindID, &l.Mark, &l.TheirID, &l.State, asJSON{&l.Sent}, asJSON{&l.There}, asJSON{&l.Next},
		asJSON{&l.Stray}, &l.Details, asInstant{&l.SentAt}, asInstant{&l.SettledAt}, asInstant{&l.KeepUntil},
	}
}

// linkedProperty keeps the links of an account that the hotel has left apart from today's, whose ids may be the same.
func (t *Tx) linkedProperty() string {
	if m := t.hotel.ChannelManager; m != nil {
		return m.Provider + " " + m.PropertyID
	}
	return ""
}

func (t *Tx) linksWhere(condition string, args ...any) ([]manager.Link, error) {
	return collect(t, func(l *manager.Link) []any { return append(linkFields(l), &l.ID) },
		`SELECT `+linkColumns+`, id FROM manager_links WHERE property = $1 AND `+condition+` ORDER BY id`, append([]any{t.linkedProperty()}, args...)...)
}

func (t *Tx) LinksOf(subject booking.Subject) ([]manager.Link, error) {
	return t.linksWhere(`booking_number = $2 AND block_id = $3`, subject.Booking, subject.Block)
}

func (t *Tx) LinksTo(theirID string) ([]manager.Link, error) {
	return t.linksWhere(`their_id = $2`, theirID)
}

func (t *Tx) LiveLinks(leavingFrom hotel.Day) ([]manager.Link, error) {
	return t.linksWhere(`state = $2 AND departure_date >= $3`, manager.LinkMade, leavingFrom.String())
}

func (t *Tx) SaveLink(link *manager.Link) error {
	departure := max(link.Sent.Stay.Departure, link.There.Stay.Departure)
	return t.save("manager_links", linkColumns+", property, departure_date", &link.ID, append(linkFields(link), t.linkedProperty(), asDate{&departure})...)
}

func (t *Tx) RemoveLink(id int64) error { return t.exec(`DELETE FROM manager_links WHERE id = $1`, id) }

func (t *Tx) ComingSubjects(today hotel.Day) ([]booking.Subject, error) {
	return collect(t, func(s *booking.Subject) []any { return []any{&s.Booking, &s.Block, new(string)} }, `
		SELECT b.confirmation_number, 0, MIN(r.arrival_date) FROM booking_rooms r JOIN bookings b ON b.id = r.booking_id
		WHERE r.holds_nights AND NOT b.kept_elsewhere AND r.departure_date > $1 GROUP BY b.confirmation_number
		UNION ALL SELECT '', id, arrival_date FROM blocks WHERE holds_nights AND source = $2 AND departure_date > $1
		ORDER BY 3, 1, 2`, today.String(), booking.StaffBlock)
}

const errandColumns = `booking_number, block_id, urgency, is_new, since, not_before, read_at, refusal, refusals`

func errandFields(e *manager.Errand) []any {
	return []any{
		&e.Subject.Booking, &e.Subject.Block, &e.Urgency, &e.IsNew, asInstant{&e.Since}, asInstant{&e.NotBefore}, asInstant{&e.ReadAt}, &e.Refusal, &e.Refusals,
	}
}

func (t *Tx) errands(tail string, args ...any) ([]manager.Errand, error) {
	return collect(t, func(e *manager.Errand) []any { return append(errandFields(e), &e.ID) }, `SELECT `+errandColumns+`, id FROM manager_errands `+tail, args...)
}

func (t *Tx) Errands() ([]manager.Errand, error) { return t.errands(`ORDER BY id`) }

func (t *Tx) ErrandOf(subject booking.Subject) (manager.Errand, error) {
	errands, err := t.errands(`WHERE booking_number = $1 AND block_id = $2`, subject.Booking, subject.Block)
	return append(errands, manager.Errand{Subject: subject})[0], err
}

func (t *Tx) NextErrand(now time.Time) (manager.Errand, error) {
	errands, err := t.errands(`ORDER BY COALESCE(not_before, 0) > $1, urgency, id LIMIT 1`, now.UnixMilli())
	return append(errands, manager.Errand{})[0], err
}

func (t *Tx) SaveErrand(errand *manager.Errand) error {
	return t.save("manager_errands", errandColumns, &errand.ID, errandFields(errand)...)
}

func (t *Tx) RemoveErrand(id int64) error {
	return t.exec(`DELETE FROM manager_errands WHERE id = $1`, id)
}

func (t *Tx) SendState() (state manager.SendState, err error) {
	_, err = found(t.row(`SELECT state FROM manager_sender`).Scan(asJSON{&state}))
	return state, err
}

func (t *Tx) SaveSendState(state manager.SendState) error {
	return t.exec(`INSERT INTO manager_sender (id, state) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET state = excluded.state`, asJSON{&state})
}
