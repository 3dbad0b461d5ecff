package search

import (
	"cmp"
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// candidate is a kind in the package chosen for it.
type candidate struct {
	kind, pkg int
	total     hotel.Money
	// has is the number of wanted features that the kind has.
	has           int
	points, score int
}

// rank finds the first limit kinds, in order. The costly steps are put off: a kind
// is priced only once its score could make it the next card, and rearranged only once it is.
func (q *query) rank(quoter *pricing.Quoter) []candidate {
	// ceilings has the highest score that each kind could get, and 0 for one that is out.
	ceilings := make([]int32, len(q.kinds))
	beds := q.hotel.Occupancy(q.party).Beds()
	var tier int32
	for at := range q.kinds {
		if kind := &q.kinds[at]; kind.capacity >= beds && q.suits(kind, q.wishes.required) {
			if ceilings[at] = math.MaxInt32; !q.byPrice {
				ceilings[at] = int32(q.scored(at).score + q.wishes.mostWordPoints())
			}
			tier = max(tier, ceilings[at])
		}
	}

	best := make([]candidate, 0, q.limit)
	priced := make([]candidate, 0, 16)
	for len(best) < q.limit && (tier > 0 || len(priced) > 0) {
		next := q.highest(priced)
		if next < 0 || int(tier) >= priced[next].score {
			priced, tier = q.priceTier(priced, ceilings, tier, quoter)
			continue
		}
		if q.isFree(priced[next].kind) {
			best = append(best, priced[next])
		}
		priced = slices.Delete(priced, next, next+1)
	}
	return best
}

// priceTier adds the kinds whose ceiling is tier, and returns the next lower tier, or 0.
func (q *query) priceTier(priced []candidate, ceilings []int32, tier int32, quoter *pricing.Quoter) (_ []candidate, lower int32) {
	for at, ceiling := range ceilings {
		if ceiling < tier {
			lower = max(lower, ceiling)
		} else if ceiling == tier && !q.hasFullNight(at) {
			if c := q.scored(at); q.choosePackage(&c, quoter, q.budget, q.thrifty) {
				priced = append(priced, c)
			}
		}
	}
	return priced, lower
}

// highest is the position of the candidate that ranks highest, or -1.
func (q *query) highest(candidates []candidate) int {
	first := -1
	for at := range candidates {
		if first < 0 || q.compare(&candidates[at], &candidates[first]) < 0 {
			first = at
		}
	}
	return first
}

// scored is a kind with the points for its features, and no package yet.
func (q *query) scored(kind int) candidate {
	has, points := q.wishes.match(&q.kinds[kind])
	return candidate{kind: kind, has: has, points: points, score: points + q.kinds[kind].basePoints + pointsForFree}
}

// choosePackage completes a scored candidate, or reports that no package will do. With thrifty, the price goes before any preference.
func (q *query) choosePackage(c *candidate, quoter *pricing.Quoter, budget hotel.Money, thrifty bool) bool {
	kind := &q.kinds[c.kind]
	chosen := preference(-1)
	for _, pkg := range kind.packages {
		if !q.wishes.packages[pkg].allowed || !thrifty && q.preferenceFor(kind, pkg, q.packages[pkg].Refundable) < chosen {
			continue
		}
		total, refused := quoter.Total(c.kind, pkg)
		if refused != 0 || total > budget || thrifty && chosen >= 0 && total > c.total {
			continue
		}
		free := quoter.CancelsFree(c.kind, pkg)
		if !q.wishes.takes(free) {
			continue
		}
		liked := q.preferenceFor(kind, pkg, free)
		if liked > chosen || thrifty && total < c.total ||
			liked == chosen && (total < c.total || total == c.total && q.packages[pkg].ID < q.packages[c.pkg].ID) {
			chosen, c.pkg, c.total = liked, pkg, total
		}
	}
	if chosen < 0 {
		return false
	}
	c.points += chosen.words() * pointsPerWish
	c.score += chosen.words() * pointsPerWish
	return true
}

// total is an offer's, or noBudget if it is not for sale or the filters rule it out.
func (q *query) total(kind, pkg int, quoter *pricing.Quoter) hotel.Money {
	if !q.wishes.packages[pkg].allowed {
		return noBudget
	}
	total, refused := quoter.Total(kind, pkg)
	if refused != 0 || !q.takesTerms(kind, pkg, quoter) {
		return noBudget
	}
	return total
}

func (q *query) takesTerms(kind, pkg int, quoter *pricing.Quoter) bool {
	return !q.wishes.needsFree && !q.wishes.avoidsFree || q.wishes.takes(quoter.CancelsFree(kind, pkg))
}

// preference orders a room's packages before their prices do: by wanted words,
// then free cancellation, then fit. Higher is better.
type preference int64

func (p preference) words() int { return int(p >> 33) }

func (q *query) preferenceFor(kind *kindFacts, pkg int, cancelsFree bool) preference {
	appeal := &q.wishes.packages[pkg]
	liked := preference(appeal.words) << 33
	if cancelsFree {
		if liked |= 1 << 32; q.wishes.wantsFree {
			liked += 1 << 33
		}
	}
	// A package fits only if all that it is built on was asked for. Less would be an upsell.
	if len(appeal.wantedIn) < len(q.packages[pkg].requires) {
		return liked
	}
	for _, wanted := range appeal.wantedIn {
		if !wanted.meets(kind.features) {
			return liked
		}
	}
	return liked | preference(len(appeal.wantedIn))
}

func (q *query) compare(a, b *candidate) int {
	if q.byPrice && a.total != b.total {
		return cmp.Compare(a.total, b.total)
	}
	if a.score != b.score {
		return b.score - a.score
	}
	if order := compareRatios(a, b); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(q.reserved(a.kind), q.reserved(b.kind)), cmp.Compare(q.kinds[a.kind].ID, q.kinds[b.kind].ID))
}

// compareRatios compares the price for each wanted feature, without dividing.
func compareRatios(a, b *candidate) int {
	return cmp.Compare(a.total*hotel.Money(max(1, b.has)), b.total*hotel.Money(max(1, a.has)))
}

// reserved is 1 for a kind with an essential feature that this guest does not need, and otherwise 0.
func (q *query) reserved(kind int) int {
	if q.wishes.unwantedEssential.meets(q.kinds[kind].features) {
		return 1
	}
	return 0
}
