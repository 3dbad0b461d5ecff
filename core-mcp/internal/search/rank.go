package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/pricing"
)

// candidate is a kind in the package chosen for it.
type candidate struct {
	kind, pkg int
	total     hotel.Money
	// has is the number of wanted features that the kind has.
	has           int
	points, score int
}

// rank finds the first limit kinds, in order. The cheap tests come first, and a
// kind is priced only if its score could still earn it a place.
func (q *query) rank(sheet *pricing.Sheet) []candidate {
	best := make([]candidate, 0, q.limit+1)
	beds := q.hotel.Occupancy(q.party).Beds()
	mostWordPoints := len(q.wishes.words) * pointsPerWish
	for at := range q.kinds {
		kind := &q.kinds[at]
		if !q.suits(kind, q.wishes.required) || kind.Capacity < beds {
			continue
		}
		c := q.scored(at)
		listIsFull := len(best) == q.limit
		if listIsFull && !q.byPrice && c.score+mostWordPoints < best[q.limit-1].score {
			continue
		}
		if q.hasFullNight(at, q.stay) || !q.choosePackage(&c, sheet, q.budget) {
			continue
		}
		if listIsFull && q.compare(c, best[q.limit-1]) > 0 || !q.isFree(at, q.stay, q.now.Today) {
			continue
		}
		place, _ := slices.BinarySearchFunc(best, c, q.compare)
		best = slices.Insert(best, place, c)
		best = best[:min(len(best), q.limit)]
	}
	return best
}

// scored is a kind with the points for its features, and no package yet.
func (q *query) scored(kind int) candidate {
	has, points := q.wishes.match(&q.kinds[kind])
	return candidate{kind: kind, has: has, points: points, score: points + q.kinds[kind].basePoints + pointsForFree}
}

// choosePackage completes a scored candidate, or reports that no package will do.
func (q *query) choosePackage(c *candidate, sheet *pricing.Sheet, budget hotel.Money) bool {
	kind := &q.kinds[c.kind]
	chosen := preference(-1)
	for _, pkg := range kind.packages {
		if !q.wishes.packages[pkg].allowed {
			continue
		}
		liked := q.preferenceFor(kind, pkg)
		if liked < chosen {
			continue
		}
		total, refused := sheet.Total(c.kind, pkg)
		if refused != 0 || total > budget {
			continue
		}
		if liked > chosen || total < c.total || total == c.total && q.packages[pkg].ID < q.packages[c.pkg].ID {
			chosen, c.pkg, c.total = liked, pkg, total
		}
	}
	if chosen < 0 {
		return false
	}
	wordPoints := q.wishes.packages[c.pkg].words * pointsPerWish
	c.points += wordPoints
	c.score += wordPoints
	return true
}

// preference orders a room's packages before their prices do: by wanted words,
// then refundable, then fit. Higher is better.
type preference int64

func (q *query) preferenceFor(kind *kindFacts, pkg int) preference {
	appeal := &q.wishes.packages[pkg]
	liked := preference(appeal.words) << 33
	if q.packages[pkg].Refundable {
		liked |= 1 << 32
	}
	fit := 0
	for _, wanted := range appeal.wantedIn {
		if wanted.meets(kind.features) {
			fit++
		}
	}
	// Half is not enough, or one ordinary wish would cause an upsell.
	if 2*fit > len(q.packages[pkg].requires) {
		liked |= preference(fit)
	}
	return liked
}

// compare is the order of the cards.
func (q *query) compare(a, b candidate) int {
	if q.byPrice && a.total != b.total {
		return cmp.Compare(a.total, b.total)
	}
	if order := cmp.Or(cmp.Compare(b.score, a.score), compareRatios(a, b)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(q.reserved(a.kind), q.reserved(b.kind)), cmp.Compare(q.kinds[a.kind].ID, q.kinds[b.kind].ID))
}

// compareRatios compares the price for each wanted feature, without dividing.
func compareRatios(a, b candidate) int {
	return cmp.Compare(a.total*hotel.Money(max(1, b.has)), b.total*hotel.Money(max(1, a.has)))
}

// reserved is 1 for a kind with an essential feature that this guest does not need, and otherwise 0.
func (q *query) reserved(kind int) int {
	if q.wishes.unwantedEssential.meets(q.kinds[kind].features) {
		return 1
	}
	return 0
}
