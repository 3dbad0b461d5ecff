package search

import (
	"context"
	"slices"
)

// FindAmong gives the cards that Find would show for these kinds if it had no limit.
// It serves a guest who names a room, which need not be among the best few.
func (e *Engine) FindAmong(ctx context.Context, in Input, kindIDs []string) ([]Card, error) {
	p, _, err := e.calendar.current(ctx)
	if err != nil {
		return nil, err
	}
	q, err := newQuery(p, e.calendar.clock.At(p.hotel.Zone()), &in)
	if err != nil {
		return nil, err
	}
	q.limit = len(q.kinds)
	quoter := q.tariff.Quoter(q.stay, q.party, q.extras, q.now)
	ranked := slices.DeleteFunc(q.rank(quoter), func(c candidate) bool { return !slices.Contains(kindIDs, q.kinds[c.kind].ID) })
	return q.cards(ranked, quoter), nil
}
