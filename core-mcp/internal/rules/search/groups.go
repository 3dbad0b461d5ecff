package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Bounds on the walks through the sets of rooms, which in a small hotel see them all.
// A step is one room added to a set.
const (
	maxStepsPerWalk = 2000
	// maxStepsForDates is for all the nearby dates together.
	maxStepsForDates = 12000
	// maxStepsForWindow is for all the arrivals of a window, which ends early once they are spent.
	maxStepsForWindow = 150_000
	// pricesPerStep is about how many rooms are priced in the time of a step.
	pricesPerStep = 8
)

// Combination is several rooms that together hold the party. The first has the
// essential features that were asked for, and the extras that are needed only once.
type Combination struct {
	Rooms []Room
	Total hotel.Money
	// Connecting is true when every room has a connecting door.
	Connecting bool
}

// roomSet is a combination while it is being ranked.
type roomSet struct {
	standing
	rooms []seatedRoom
	// kinds is sorted, so that a set is known again in any order.
	kinds    []int
	reserved int
}

// standing is what ranks a set, summed over its rooms.
type standing struct {
	total             hotel.Money
	score, connecting int
}

// plus adds so many rooms like o.
func (s standing) plus(rooms int, o standing) standing {
	return standing{s.total + hotel.Money(rooms)*o.total, s.score + rooms*o.score, s.connecting + rooms*o.connecting}
}

// orBetter takes the better of the two in each respect.
func (s standing) orBetter(o standing) standing {
	return standing{min(s.total, o.total), max(s.score, o.score), max(s.connecting, o.connecting)}
}

type seatedRoom struct {
	candidate
	party  hotel.Party
	quoter *pricing.Quoter
}

type groupSearch struct {
	*query
	// anyCount goes on to more rooms after the fewest that will do.
	anyCount bool
	guests   []guest
	needs    hotel.Occupancy
	quoters  map[quoterKey]*pricing.Quoter
	best     []roomSet

	stock   []*stock
	sharers []hotel.Party
	shares  []*pricing.Quoter
	// steps counts those of all walks, and the one under way ends at lastStep.
	steps, lastStep int
}

func newGroupSearch(q *query) *groupSearch {
	return &groupSearch{query: q, guests: guestsOf(q.hotel, q.party), needs: q.hotel.Occupancy(q.party), quoters: map[quoterKey]*pricing.Quoter{}}
}

// requiredOfEveryRoom leaves out the essential features: one guest's wheelchair or dog needs one room.
func (q *query) requiredOfEveryRoom() bitset { return q.wishes.required.without(q.essential) }

func (q *query) requiredOfRoom(position int) bitset {
	if position == 0 {
		return q.wishes.required
	}
	return q.requiredOfEveryRoom()
}

// cheapestSet is the one set with the lowest total, whatever the budget, or none.
func (q query) cheapestSet() []roomSet {
	q.budget, q.thrifty, q.byPrice, q.limit = noBudget, true, true, 1
	search := newGroupSearch(&q)
	search.anyCount = true
	return search.run()
}

func (q *query) combinations(sets []roomSet) []Combination {
	var combinations []Combination
	for _, set := range sets {
		combination := Combination{Total: set.total, Connecting: set.connecting == len(set.rooms)}
		for i, room := range set.rooms {
			combination.Rooms = append(combination.Rooms, q.room(room.candidate, room.quoter, room.party, hotel.ExtrasOfRoom(q.extras, i == 0)))
		}
		combinations = append(combinations, combination)
	}
	return combinations
}

// run finds the best sets of the fewest rooms that will do.
func (g *groupSearch) run() []roomSet {
	if g.spent != nil {
		// Taking stock counts too: it prices each kind for each party that could have a room.
		defer func() { *g.spent += g.steps + len(g.kinds)*(1+len(g.shares)+len(g.parties))/pricesPerStep }()
	}
	if g.parties != nil {
		g.seatParties()
		return g.best
	}
	fewest, most := g.roomCounts()
	if fewest > most {
		return nil
	}
	g.stock = g.takeStock()
	for count := fewest; count <= most && (len(g.best) == 0 || g.anyCount); count++ {
		// A walk is cut short in a large hotel, so there is one from each end that
		// matters: the best rooms, the cheapest beds, and the most beds.
		for _, order := range []func(a, b *stock) int{g.bestFirst, cheapestBedFirst, largestFirst} {
			list := g.shortlist(order, count)
			g.lastStep = g.steps + maxStepsPerWalk
			g.walk(list, make([]*stock, 0, count), prospect{}, 0)
			if g.steps < g.lastStep && len(list) == len(g.stock) {
				break
			}
		}
	}
	return g.best
}

// walk fills chosen up to its capacity with rooms from list, in every way that
// could rank. used is how many rooms of list's first kind are in chosen already.
func (g *groupSearch) walk(list, chosen []*stock, sofar prospect, used int) {
	missing := cap(chosen) - len(chosen)
	if missing == 0 {
		if g.promising(sofar) {
			g.consider(chosen)
		}
		return
	}
	for at, kind := range list {
		if g.steps >= g.lastStep || kind.leftOnward-used < missing || !g.promising(sofar.plus(missing, kind.bestOnward)) {
			return
		}
		if used < kind.left {
			g.steps++
			g.walk(list[at:], append(chosen, kind), sofar.plus(1, kind.prospect), used+1)
		}
		used = 0
	}
}

// promising is false for rooms that at best cannot hold the party, keep to the budget or rank.
func (g *groupSearch) promising(atBest prospect) bool {
	return atBest.leads && atBest.beds >= g.needs.Beds() && atBest.adults >= g.needs.Adults && g.couldRank(atBest.standing)
}

func (g *groupSearch) couldRank(atBest standing) bool {
	return atBest.total <= g.budget && (len(g.best) < g.limit || g.compareStandings(atBest, g.best[g.limit-1].standing) <= 0)
}

func (g *groupSearch) consider(chosen []*stock) {
	// One order for each set, whichever walk finds it: the largest room that can lead, then the rest by size.
	chosen = slices.SortedFunc(slices.Values(chosen), largestFirst)
	first := slices.IndexFunc(chosen, func(kind *stock) bool { return kind.leads })
	if first < 0 {
		return
	}
	chosen = slices.Concat(chosen[first:first+1], chosen[:first], chosen[first+1:])

	if parties := seat(g.guests, chosen); parties != nil {
		g.keep(chosen, parties)
	}
}

// keep prices some rooms for their parties, and ranks them. Of two ways to share out the same rooms, the better stays.
func (g *groupSearch) keep(chosen []*stock, parties []hotel.Party) {
	set, sold := g.price(chosen, parties, g.thrifty)
	if sold && set.total > g.budget && !g.thrifty {
		set, sold = g.price(chosen, parties, true)
	}
	if !sold || set.total > g.budget {
		return
	}
	if same := slices.IndexFunc(g.best, func(o roomSet) bool { return slices.Equal(o.kinds, set.kinds) }); same >= 0 {
		if g.compareSets(g.best[same], set) <= 0 {
			return
		}
		g.best = slices.Delete(g.best, same, same+1)
	}
	place, _ := slices.BinarySearchFunc(g.best, set, g.compareSets)
	g.best = slices.Insert(g.best, place, set)
	g.best = g.best[:min(len(g.best), g.limit)]
}

func (g *groupSearch) price(chosen []*stock, parties []hotel.Party, thrifty bool) (roomSet, bool) {
	set := roomSet{rooms: make([]seatedRoom, len(chosen)), kinds: make([]int, len(chosen))}
	for i, kind := range chosen {
		room := seatedRoom{candidate: g.scored(kind.full.kind), party: parties[i], quoter: g.quoterFor(parties[i], i == 0)}
		if !g.choosePackage(&room.candidate, room.quoter, noBudget, thrifty) {
			return roomSet{}, false
		}
		set.rooms[i], set.kinds[i] = room, kind.full.kind
		set.total += room.total
		set.score += room.score
		set.reserved += g.reserved(kind.full.kind)
		set.connecting += kind.connecting
	}
	slices.Sort(set.kinds)
	return set, true
}

// lowestTotal is the kind's total in its cheapest package, or noBudget.
func (q *query) lowestTotal(kind int, quoter *pricing.Quoter) hotel.Money {
	lowest := noBudget
	for _, pkg := range q.kinds[kind].packages {
		lowest = min(lowest, q.total(kind, pkg, quoter))
	}
	return lowest
}

func (g *groupSearch) compareSets(a, b roomSet) int {
	return cmp.Or(g.compareStandings(a.standing, b.standing), cmp.Compare(a.reserved, b.reserved), slices.Compare(a.kinds, b.kinds))
}

func (g *groupSearch) compareStandings(a, b standing) int {
	if g.byPrice && a.total != b.total {
		return cmp.Compare(a.total, b.total)
	}
	if g.party.Children > 0 && a.connecting != b.connecting {
		return cmp.Compare(b.connecting, a.connecting)
	}
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.total, b.total))
}

// quoterKey tells apart the parties of one room that may cost differently.
type quoterKey struct {
	adults, children int
	ages             [hotel.MaxGuestsPerRoom]int8
	allExtras        bool
}

func (g *groupSearch) quoterFor(party hotel.Party, first bool) *pricing.Quoter {
	key := quoterKey{adults: party.Adults, children: party.Children, allExtras: first && len(g.extras) > 0}
	for i, age := range party.ChildAges {
		key.ages[i] = int8(age + 1)
	}
	if g.quoters[key] == nil {
		g.quoters[key] = g.quoter(party, hotel.ExtrasOfRoom(g.extras, first))
	}
	return g.quoters[key]
}

// ID tells a combination from the others of its search. No tool takes it.
func (c *Combination) ID() string {
	ids := make([]string, len(c.Rooms))
	for i := range c.Rooms {
		ids[i] = c.Rooms[i].ID()
	}
	return strings.Join(ids, "+")
}

// Name lists the rooms: "2 × Double + Suite".
func (c *Combination) Name() string {
	var names []string
	for at := 0; at < len(c.Rooms); {
		kind, count := c.Rooms[at].Kind, 0
		for ; at < len(c.Rooms) && c.Rooms[at].Kind == kind; at++ {
			count++
		}
		name := kind.Name
		if count > 1 {
			name = fmt.Sprint(count, " × ", name)
		}
		names = append(names, name)
	}
	return strings.Join(names, " + ")
}
