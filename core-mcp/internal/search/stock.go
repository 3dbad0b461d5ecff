package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/hotel"
)

// kindsPerShape is how many kinds of one shape a shortlist takes, once they have rooms enough.
const kindsPerShape = 8

// stock is a kind that a group could have rooms of.
type stock struct {
	// candidate prices the room full of adults, as a guide to the order.
	candidate
	shape
	// left is how many of its rooms the group could book, or -1 until that is needed.
	left int
}

// shape is what makes one kind as good as another for holding a group.
type shape struct {
	beds int
	// adults is the most that the price list covers.
	adults int
	// leads is true when the kind has everything that the first room must.
	leads bool
	// connecting is 1 with a connecting door, and otherwise 0.
	connecting int
}

func (g *groupSearch) takeStock() []*stock {
	var all []*stock
	required := g.requiredOfEveryRoom()
	for at := range g.kinds {
		kind := &g.kinds[at]
		if !g.suits(kind, required) || g.hasFullNight(at, g.stay) {
			continue
		}
		s := stock{candidate: g.scored(at), left: -1}
		s.beds, s.leads = min(kind.Capacity, hotel.MaxGuestsPerRoom), g.wishes.required.within(kind.features)
		if g.connecting.meets(kind.features) {
			s.connecting = 1
		}
		for s.adults = min(s.beds, g.needs.Adults); s.adults > 0; s.adults-- {
			if g.choosePackage(&s.candidate, g.sheetFor(hotel.Party{Adults: s.adults}, false), noBudget) {
				all = append(all, new(s))
				break
			}
		}
	}
	return all
}

// shortlist keeps the first few free kinds of every shape, and at least count
// rooms of it, so that no way to hold the party is lost.
func (g *groupSearch) shortlist(order func(a, b *stock) int, count int) []*stock {
	slices.SortFunc(g.stock, order)
	type tally struct{ kinds, rooms int }
	taken := map[shape]tally{}
	var list []*stock
	for _, kind := range g.stock {
		sofar := taken[kind.shape]
		if sofar.kinds >= kindsPerShape && sofar.rooms >= count {
			continue
		}
		if kind.left < 0 {
			_, most := g.roomCounts()
			kind.left = g.calendars[kind.kind].board.Count(g.stay, g.now.Today, most)
		}
		if kind.left > 0 {
			taken[kind.shape] = tally{sofar.kinds + 1, sofar.rooms + kind.left}
			list = append(list, kind)
		}
	}
	return list
}

func (g *groupSearch) bestFirst(a, b *stock) int {
	if g.party.Children > 0 && !g.byPrice && a.connecting != b.connecting {
		return cmp.Compare(b.connecting, a.connecting)
	}
	return g.compare(a.candidate, b.candidate)
}

func cheapestBedFirst(a, b *stock) int {
	return cmp.Or(cmp.Compare(a.total*hotel.Money(b.beds), b.total*hotel.Money(a.beds)), cmp.Compare(a.kind, b.kind))
}

func largestFirst(a, b *stock) int {
	return cmp.Or(cmp.Compare(b.beds, a.beds), cmp.Compare(b.adults, a.adults), cmp.Compare(a.total, b.total), cmp.Compare(a.kind, b.kind))
}
