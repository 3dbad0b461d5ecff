package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// kindsPerShape is the fewest kinds of one shape that a shortlist stops at.
const kindsPerShape = 4

// stock is a kind that a group could have rooms of.
type stock struct {
	prospect
	// full prices the room full of adults, as a guide to the order.
	full candidate
	// left is how many of its rooms the group could book, or -1 until that is needed.
	left int
	// bestOnward and leftOnward cover this kind and those after it on the shortlist.
	bestOnward prospect
	leftOnward int
}

// prospect is the most that some rooms could do for a group, before it is known who sleeps where.
type prospect struct {
	standing
	beds int
	// adults is the most that the price list covers.
	adults int
	// leads is true with everything that the first room must have.
	leads bool
}

// plus adds so many rooms like o.
func (p prospect) plus(rooms int, o prospect) prospect {
	return prospect{
		standing{p.total + hotel.Money(rooms)*o.total, p.score + rooms*o.score, p.connecting + rooms*o.connecting},
		p.beds + rooms*o.beds, p.adults + rooms*o.adults, p.leads || o.leads,
	}
}

// orBetter takes the better of the two in each respect.
func (p prospect) orBetter(o prospect) prospect {
	return prospect{
		standing{min(p.total, o.total), max(p.score, o.score), max(p.connecting, o.connecting)},
		max(p.beds, o.beds), max(p.adults, o.adults), p.leads || o.leads,
	}
}

// shape is what makes one kind as good as another for holding a group.
func (p prospect) shape() prospect {
	p.total, p.score = 0, 0
	return p
}

func (g *groupSearch) takeStock() []*stock {
	var all []*stock
	var forAdults [hotel.MaxGuestsPerRoom + 1]*pricing.Quoter
	for adults := 1; adults <= min(g.needs.Adults, hotel.MaxGuestsPerRoom); adults++ {
		forAdults[adults] = g.quoterFor(hotel.Party{Adults: adults}, false)
	}
	required := g.requiredOfEveryRoom()
	for at := range g.kinds {
		kind := &g.kinds[at]
		if !g.suits(kind, required) || g.hasFullNight(at, g.stay) {
			continue
		}
		// No party pays less than one adult does.
		lowest := g.lowestTotal(at, forAdults[1])
		if lowest == noBudget || lowest > g.budget {
			continue
		}
		s := &stock{full: g.scored(at), left: -1}
		s.total, s.score = lowest, s.full.score+len(g.wishes.words)*pointsPerWish
		s.beds, s.leads = min(kind.capacity, hotel.MaxGuestsPerRoom), g.wishes.required.within(kind.features)
		if g.connecting.meets(kind.features) {
			s.connecting = 1
		}
		for s.adults = min(s.beds, g.needs.Adults); !g.choosePackage(&s.full, forAdults[s.adults], noBudget); {
			s.adults--
		}
		all = append(all, s)
	}
	return all
}

// shortlist keeps the first few free kinds of every shape, and at least count
// rooms of it, so that no way to hold the party is lost.
func (g *groupSearch) shortlist(order func(a, b *stock) int, count int) []*stock {
	slices.SortFunc(g.stock, order)
	type tally struct{ kinds, rooms int }
	taken := map[prospect]tally{}
	var list []*stock
	for _, kind := range g.stock {
		sofar := taken[kind.shape()]
		if sofar.kinds >= max(kindsPerShape, g.limit) && sofar.rooms >= count {
			continue
		}
		if kind.left < 0 {
			_, most := g.roomCounts()
			kind.left = g.calendars[kind.full.kind].board.Count(g.stay, g.now.Today, most)
		}
		if kind.left > 0 {
			taken[kind.shape()] = tally{sofar.kinds + 1, sofar.rooms + kind.left}
			list = append(list, kind)
		}
	}
	for at, kind := range slices.Backward(list) {
		kind.bestOnward, kind.leftOnward = kind.prospect, kind.left
		if at+1 < len(list) {
			kind.bestOnward = kind.orBetter(list[at+1].bestOnward)
			kind.leftOnward += list[at+1].leftOnward
		}
	}
	return list
}

func (g *groupSearch) bestFirst(a, b *stock) int {
	if g.party.Children > 0 && !g.byPrice && a.connecting != b.connecting {
		return cmp.Compare(b.connecting, a.connecting)
	}
	return g.compare(&a.full, &b.full)
}

func cheapestBedFirst(a, b *stock) int {
	return cmp.Or(cmp.Compare(a.full.total*hotel.Money(b.beds), b.full.total*hotel.Money(a.beds)), cmp.Compare(a.full.kind, b.full.kind))
}

func largestFirst(a, b *stock) int {
	return cmp.Or(cmp.Compare(b.beds, a.beds), cmp.Compare(b.adults, a.adults), cmp.Compare(a.full.total, b.full.total), cmp.Compare(a.full.kind, b.full.kind))
}

type guest struct {
	child bool
	// age is -1 when it was not given.
	age int
	// takes is what the guest takes up in a room.
	takes hotel.Occupancy
}

// guestsOf lists a party in the order of seating: the adults, so that each room
// gets one, then the children who are the hardest to place.
func guestsOf(h *hotel.Hotel, party hotel.Party) []guest {
	guests := slices.Repeat([]guest{{takes: hotel.Occupancy{Adults: 1}}}, party.Adults)
	for i, age := range party.Ages() {
		child := guest{child: true, age: age, takes: h.Occupancy(hotel.Party{Children: 1, ChildAges: []int{age}})}
		if i >= len(party.ChildAges) {
			child.age = -1
		}
		guests = append(guests, child)
	}
	slices.SortStableFunc(guests, func(a, b guest) int {
		return cmp.Or(cmp.Compare(b.takes.Adults, a.takes.Adults), cmp.Compare(b.takes.Beds(), a.takes.Beds()))
	})
	return guests
}

// seat spreads the guests evenly over the rooms, or returns nil if they do not fit.
func seat(guests []guest, rooms []*stock) []hotel.Party {
	var parties [hotel.MaxRoomsPerStay]hotel.Party
	var beds, adults [hotel.MaxRoomsPerStay]int
	for _, g := range guests {
		emptiest := -1
		for at, room := range rooms {
			fits := parties[at].Guests() < hotel.MaxGuestsPerRoom &&
				beds[at]+g.takes.Beds() <= room.beds && adults[at]+g.takes.Adults <= room.adults
			if fits && (emptiest < 0 || parties[at].Guests() < parties[emptiest].Guests()) {
				emptiest = at
			}
		}
		if emptiest < 0 {
			return nil
		}
		beds[emptiest] += g.takes.Beds()
		adults[emptiest] += g.takes.Adults
		party := &parties[emptiest]
		if !g.child {
			party.Adults++
			continue
		}
		party.Children++
		if g.age >= 0 {
			party.ChildAges = append(party.ChildAges, g.age)
		}
	}
	return slices.Clone(parties[:len(rooms)])
}
