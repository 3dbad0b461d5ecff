// Package search finds and ranks what a hotel can offer for a stay. It reads a
// snapshot of the hotel in memory, which each search first brings up to date.
package search

import (
	"context"
	"log/slog"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Engine answers searches. It is safe for concurrent use.
type Engine struct {
	observers []func(*Result)
	calendar  calendar
}

// New makes an engine, which reads nothing until it is first asked.
// Observers are shown each result. They must be quick and change nothing.
func New(source Source, clock hotel.Clock, log *slog.Logger, observers ...func(*Result)) *Engine {
	return &Engine{observers: observers, calendar: calendar{source: source, clock: clock, log: log}}
}

// Result is the answer to a search. It has Cards, or Combinations, or neither.
type Result struct {
	Hotel  *hotel.Hotel
	Now    hotel.Moment
	Input  Input
	Stay   hotel.Stay
	Party  hotel.Party
	Extras []hotel.Extra

	Cards        []Card
	Combinations []Combination
	// Obstacle says why there is no offer, or why there are only combinations that nobody asked for.
	Obstacle     *Obstacle
	Alternatives []Alternative

	// Wanted has the codes of the wanted features, then the wanted package words.
	Wanted []string
	// Unknown has the priorities that mean nothing in this hotel.
	Unknown []string
	// Amenities were wished for, and Unavoidable were to be avoided; both come with every stay.
	Amenities, Unavoidable []string
	// CodeRefused says why the promotion code that was given has made no offer cheaper.
	CodeRefused *refusal.Error
	// AgesAssumed is true when a child's age was not given and could change the price.
	AgesAssumed bool
	// Stale is true when the database did not answer, and the last snapshot did.
	Stale bool
}

// Hotel is the hotel as it now stands, or as it last did if the database is down.
func (e *Engine) Hotel(ctx context.Context) (*hotel.Hotel, error) {
	s, _, err := e.calendar.current(ctx)
	if err != nil {
		return nil, err
	}
	return s.hotel, nil
}

// Find searches. Bad arguments give a refusal; finding nothing is no error.
func (e *Engine) Find(ctx context.Context, in Input, gate CodeGate) (*Result, error) {
	q, stale, err := e.query(ctx, &in)
	if err != nil {
		return nil, err
	}
	var codeRefused *refusal.Error
	q.code, codeRefused = gate.admit(ctx, in.PromoCode)
	result := &Result{
		Hotel: q.hotel, Now: q.now, Input: in, Stay: q.stay, Party: q.party, Stale: stale, Extras: q.extras,
		Wanted:  slices.Concat(q.codesOf(q.wishes.features), textsOf(q.wishes.words)),
		Unknown: q.wishes.unknown, Amenities: q.wishes.amenities, Unavoidable: q.wishes.unavoidable,
		AgesAssumed: q.party.LacksAges() && q.hotel.ChildAgesMatter(),
	}
	if len(result.Unknown) > 0 {
		// The words stay out of the log: a wish can be about a guest's health.
		e.calendar.log.Warn("a search left out wishes that mean nothing in this hotel", "count", len(result.Unknown))
	}
	if q.rooms == 1 {
		q.findRoom(result)
	} else {
		q.findRooms(result)
	}
	if result.Obstacle != nil {
		result.Obstacle.With, result.Obstacle.Without = q.filters()
	}
	if result.CodeRefused = codeRefused; q.code != "" {
		result.CodeRefused = q.judgeCode(result)
	}
	for _, observe := range e.observers {
		observe(result)
	}
	return result, nil
}

func (e *Engine) query(ctx context.Context, in *Input) (q query, stale bool, err error) {
	s, stale, err := e.calendar.current(ctx)
	if err == nil {
		q, err = newQuery(s, e.calendar.clock.At(s.hotel.Zone()), in)
	}
	return q, stale, err
}

func (q *query) findRoom(result *Result) {
	quoter := q.quoter(q.party, q.extras)
	if ranked := q.rank(quoter); len(ranked) > 0 {
		result.Cards = q.cards(ranked, quoter)
		return
	}
	result.Obstacle = q.roomObstacle(quoter)
	switch result.Obstacle.Reason {
	case Features:
	case TooSmall:
		// Only several rooms can hold this party, so what stops those is the real obstacle.
		if q.party.Adults > 1 {
			q.findRooms(result)
		}
	case Budget:
		result.Alternatives = q.alternatives(result.Obstacle, query.lowestCard)
	default:
		result.Combinations = q.combinations(newGroupSearch(q).run())
		result.Alternatives = q.alternatives(result.Obstacle, query.lowestCard)
	}
}

func (q *query) findRooms(result *Result) {
	sets := newGroupSearch(q).run()
	if len(sets) == 0 && q.budget != noBudget {
		sets = q.cheapestSet()
	}
	switch {
	case len(sets) == 0:
		result.Obstacle = q.groupObstacle()
	case sets[0].total > q.budget:
		result.Obstacle = q.budgetObstacle(sets[0].total)
	default:
		result.Combinations = q.combinations(sets)
		return
	}
	if reason := result.Obstacle.Reason; reason != Features && reason != TooSmall {
		result.Alternatives = q.alternatives(result.Obstacle, lowestCombination())
	}
}

func textsOf(words []*packageWord) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.text
	}
	return texts
}

// FindAmong gives the cards that Find would show for these kinds if it had no limit.
// It serves a guest who names a room, which need not be among the best few.
func (e *Engine) FindAmong(ctx context.Context, in Input, kindIDs []string, gate CodeGate) ([]Card, error) {
	q, _, err := e.query(ctx, &in)
	if err != nil {
		return nil, err
	}
	q.limit = len(q.kinds)
	q.code, _ = gate.admit(ctx, in.PromoCode)
	quoter := q.quoter(q.party, q.extras)
	ranked := slices.DeleteFunc(q.rank(quoter), func(c candidate) bool { return !slices.Contains(kindIDs, q.kinds[c.kind].ID) })
	return q.cards(ranked, quoter), nil
}
