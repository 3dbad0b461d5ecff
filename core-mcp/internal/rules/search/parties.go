package search

import (
	"cmp"
	"slices"
)

// claimant is one of the parties that have said who shares which room.
type claimant struct {
	// position is its place among the parties as they were given.
	position int
	// options are the kinds that it could have, the best first.
	options []option
	// bestOnward is the most that this party and those seated after it could come to.
	bestOnward standing
	// likeLast is true if it is the same as the party seated before it, so that swapping their rooms gives nothing new.
	likeLast bool
}

// option is a kind for one party, at its best.
type option struct {
	*stock
	atBest standing
}

// seatParties finds the best ways to give each of the parties a room of its own.
func (g *groupSearch) seatParties() {
	kinds := map[int]*stock{}
	claimants := make([]claimant, len(g.parties))
	for i := range claimants {
		if claimants[i] = (claimant{position: i, options: g.optionsFor(i, kinds)}); len(claimants[i].options) == 0 {
			return
		}
	}
	// Those with the least choice go first, or the walk could spend its steps on sets that leave them nothing.
	slices.SortStableFunc(claimants, func(a, b claimant) int { return cmp.Compare(len(a.options), len(b.options)) })
	var onward standing
	for i := range slices.Backward(claimants) {
		c := &claimants[i]
		best := c.options[0].atBest
		for _, o := range c.options {
			best = best.orBetter(o.atBest)
		}
		onward = onward.plus(1, best)
		c.bestOnward = onward
		c.likeLast = i > 0 && g.parties[c.position].Same(g.parties[claimants[i-1].position]) && slices.Equal(c.options, claimants[i-1].options)
	}
	g.lastStep = g.steps + maxStepsPerWalk
	g.seatNext(claimants, make([]*stock, len(claimants)), standing{}, 0)
}

func (g *groupSearch) optionsFor(position int, kinds map[int]*stock) (options []option) {
	quoter, required := g.quoterFor(g.parties[position], position == 0), g.requiredOfRoom(position)
	for at := range g.kinds {
		if !g.suits(&g.kinds[at], required) || g.hasFullNight(at) {
			continue
		}
		lowest := g.lowestTotal(at, quoter)
		if lowest == noBudget || lowest > g.budget {
			continue
		}
		if kinds[at] == nil {
			kinds[at] = g.newStock(at, lowest)
		}
		o := option{kinds[at], kinds[at].standing}
		o.atBest.total = lowest
		options = append(options, o)
	}
	slices.SortStableFunc(options, func(a, b option) int { return g.compareStandings(a.atBest, b.atBest) })
	return options
}

// seatNext gives the first of waiting each room that could rank. last is the option that the party before it has taken.
func (g *groupSearch) seatNext(waiting []claimant, chosen []*stock, sofar standing, last int) {
	if len(waiting) == 0 {
		g.keep(chosen, g.parties)
		return
	}
	c, rest := &waiting[0], waiting[1:]
	for at, o := range c.options {
		if g.steps >= g.lastStep {
			return
		}
		with := sofar.plus(1, o.atBest)
		atBest := with
		if len(rest) > 0 {
			atBest = with.plus(1, rest[0].bestOnward)
		}
		if c.likeLast && at < last || !g.couldRank(atBest) || g.left(o.stock) == 0 {
			continue
		}
		g.steps++
		chosen[c.position] = o.stock
		o.left--
		g.seatNext(rest, chosen, with, at)
		o.left++
	}
}

// partiesObstacle is what stops the first party that could not have even a room alone, or else that there are too few for all.
func (q *query) partiesObstacle() *Obstacle {
	g := newGroupSearch(q)
	for i, party := range q.parties {
		s := q.survey(g.quoterFor(party, i == 0), q.requiredOfRoom(i))
		if s.lowest == noBudget {
			obstacle := q.roomObstacle(s, party)
			obstacle.Party = &party
			return obstacle
		}
	}
	empty := *q
	if empty.asIfEmpty = true; len(empty.cheapestSet()) == 0 {
		return &Obstacle{Reason: TooSmall, Group: true}
	}
	return &Obstacle{Reason: SoldOut, Group: true}
}
