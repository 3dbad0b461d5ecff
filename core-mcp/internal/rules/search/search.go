// Package search finds and ranks what a hotel can offer for a stay. It reads a
// snapshot of the hotel in memory, which each search first brings up to date.
package search

import (
	"cmp"
	"context"
	"log/slog"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Engine answers searches. It is safe for concurrent use.
type Engine struct {
	observers []func(*Result)
	calendar  calendar
	preload   preload
}

// New makes an engine, which reads nothing until it is first asked.
// Observers are shown each result. They must be quick and change nothing.
func New(source Source, clock hotel.Clock, log *slog.Logger, observers ...func(*Result)) *Engine {
	return &Engine{observers: observers, calendar: calendar{source: source, clock: clock, log: log}}
}

// Result is the answer to a search. It has Cards, or Combinations, or neither.
type Result struct {
	Hotel *hotel.Hotel
	Now   hotel.Moment
	Input Input
	Stay  hotel.Stay
	Party hotel.Party
	// Parties is set if the guests have said who shares which of several rooms.
	Parties []hotel.Party
	Extras  []hotel.Extra

	Cards        []Card
	Combinations []Combination
	// Obstacle says why there is no offer, or why there are only combinations that nobody asked for.
	Obstacle     *Obstacle
	Alternatives []Alternative
	// WaitFor is what the guest could wait for, where that is sold out.
	WaitFor *Combination

	// Wanted has the codes of the wanted features, then the wanted package words.
	Wanted []string
	// Unknown has the priorities that mean nothing in this hotel.
	Unknown []string
	// UnknownAvoided is for observers only. They are also shown a search that was refused for an unknown wish, with nothing but Now and these two lists.
	UnknownAvoided []string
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
	if source := e.preload.source.Load(); source != nil && e.calendar.snapshot.Load() == nil && e.preload.searching.TryLock() {
		defer e.preload.searching.Unlock()
		return e.findEarly(ctx, *source, in, gate)
	}
	q, err := e.newQuery(ctx)
	if err != nil {
		return nil, err
	}
	result, err := e.find(ctx, &q, in, gate)
	if err == nil {
		e.finish(&q, result)
	}
	return result, err
}

func (e *Engine) find(ctx context.Context, q *query, in Input, gate CodeGate) (*Result, error) {
	if err := q.read(&in); err != nil {
		e.observeRefused(q, &in, err)
		return nil, err
	}
	result, found := e.begin(ctx, q, in, gate), q.look()
	result.Cards, result.Combinations, result.Obstacle = q.cards(found.cards, found.quoter), q.combinations(found.sets), found.obstacle
	if found.obstacle != nil && found.obstacle.GoesByDates() {
		result.Alternatives = q.alternatives(found.obstacle, found.quoter == nil)
		if len(found.sets) == 0 {
			result.WaitFor = q.waitFor(found.obstacle)
		}
	}
	return result, nil
}

func (e *Engine) newQuery(ctx context.Context) (query, error) {
	s, stale, err := e.calendar.current(ctx)
	if err != nil {
		return query{}, err
	}
	return e.queryOn(ctx, s, stale), nil
}

func (e *Engine) queryOn(ctx context.Context, s *snapshot, stale bool) query {
	return query{snapshot: s, index: s.in(hotel.LocaleIn(ctx)), stale: stale, now: e.calendar.clock.At(s.hotel.Zone()), rooms: 1, budget: noBudget}
}

func (e *Engine) query(ctx context.Context, in *Input) (query, error) {
	q, err := e.newQuery(ctx)
	if err == nil {
		err = q.read(in)
	}
	return q, err
}

// begin gives the query its code, and a result without offers.
func (e *Engine) begin(ctx context.Context, q *query, in Input, gate CodeGate) *Result {
	result := &Result{
		Hotel: q.hotel, Now: q.now, Input: in, Stay: q.stay, Party: q.party, Parties: q.parties, Stale: q.stale, Extras: q.extras,
		Wanted:  slices.Concat(q.codesOf(q.wishes.features), textsOf(q.wishes.words)),
		Unknown: q.wishes.unknown, Amenities: q.wishes.amenities, Unavoidable: q.wishes.unavoidable,
		AgesAssumed: q.party.LacksAges() && q.hotel.ChildAgesMatter(),
	}
	q.code, result.CodeRefused = gate.admit(ctx, in.PromoCode)
	return result
}

// finish completes a result that has its offers, and shows it to the observers.
func (e *Engine) finish(q *query, result *Result) {
	if len(result.Unknown) > 0 {
		// The words stay out of the log: a wish can be about a guest's health.
		e.calendar.log.Warn("a search left out wishes that mean nothing in this hotel", "count", len(result.Unknown))
	}
	if result.Obstacle != nil {
		result.Obstacle.With, result.Obstacle.Without = q.filters()
	}
	if q.code != "" {
		result.CodeRefused = q.judgeCode(result)
	}
	e.observe(result)
}

func (e *Engine) observe(result *Result) {
	for _, observe := range e.observers {
		observe(result)
	}
}

// observeRefused tells of a guest who was turned away for needing something that the hotel does not know.
func (e *Engine) observeRefused(q *query, in *Input, err error) {
	if refused, ok := refusal.As(err); ok && (refused.Kind == "unknownFeature" || refused.Kind == "noFeatures") {
		e.observe(&Result{Now: q.now, Unknown: q.words.unknown(in.FeaturePriorities, in.MustHave), UnknownAvoided: q.words.unknown(in.Avoid)})
	}
}

// finding is the best offers for a query before they are written out: cards, or sets, or neither.
type finding struct {
	cards []candidate
	// quoter is that of a single room. It is nil if only several could hold the party.
	quoter   *pricing.Quoter
	sets     []roomSet
	obstacle *Obstacle
}

func (q *query) look() (f finding) {
	if !q.oneRoom() {
		f.sets, f.obstacle = q.findSets()
		return f
	}
	f.quoter = q.quoter(q.party, q.extras)
	if f.cards = q.rank(f.quoter); len(f.cards) > 0 {
		return f
	}
	switch f.obstacle = q.roomObstacle(q.survey(f.quoter, q.wishes.required), q.party); {
	case f.obstacle.Reason == TooSmall && q.party.Adults > 1:
		// Only several rooms can hold this party, so what stops those is the real obstacle.
		sets, obstacle := q.findSets()
		return finding{sets: sets, obstacle: cmp.Or(obstacle, f.obstacle)}
	case f.obstacle.GoesByDates() && f.obstacle.Reason != Budget:
		f.sets = newGroupSearch(q).run()
	}
	return f
}

// findSets gives both sets and an obstacle if it takes more rooms than were asked for.
func (q *query) findSets() ([]roomSet, *Obstacle) {
	sets := newGroupSearch(q).run()
	if len(sets) == 0 && q.budget != noBudget {
		sets = q.cheapestSet()
	}
	switch {
	case len(sets) > 0 && sets[0].total > q.budget:
		return nil, q.budgetObstacle(sets[0].total)
	case len(sets) > 0:
		return sets, nil
	case q.parties != nil:
		return nil, q.partiesObstacle()
	}
	obstacle := q.groupObstacle()
	if obstacle.Reason == SoldOut && q.rooms > 1 {
		more := *q
		more.moreRooms = true
		sets = newGroupSearch(&more).run()
	}
	return sets, obstacle
}

// lowest is noBudget if there is no offer.
func (f finding) lowest() hotel.Money {
	lowest := noBudget
	for _, c := range f.cards {
		lowest = min(lowest, c.total)
	}
	for _, set := range f.sets {
		lowest = min(lowest, set.total)
	}
	return lowest
}

// first writes out the best offer of a finding that has one, be it one room or several.
func (q *query) first(f finding) Combination {
	if len(f.cards) == 0 {
		return q.combinations(f.sets[:1])[0]
	}
	return Combination{Rooms: []Room{q.room(f.cards[0], f.quoter, q.party, q.extras)}, Total: f.cards[0].total}
}

// waitFor is the offer that would lead if nothing were booked, or nil.
func (q query) waitFor(obstacle *Obstacle) *Combination {
	if obstacle.Reason != SoldOut && obstacle.OnlyFree == nil {
		return nil
	}
	q.asIfEmpty, q.limit = true, 1
	if found := q.look(); found.lowest() != noBudget {
		return new(q.first(found))
	}
	return nil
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
	q, err := e.query(ctx, &in)
	if err != nil {
		return nil, err
	}
	q.limit = len(q.kinds)
	q.code, _ = gate.admit(ctx, in.PromoCode)
	quoter := q.quoter(q.party, q.extras)
	ranked := slices.DeleteFunc(q.rank(quoter), func(c candidate) bool { return !slices.Contains(kindIDs, q.kinds[c.kind].ID) })
	return q.cards(ranked, quoter), nil
}
