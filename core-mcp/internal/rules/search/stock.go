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
	kind *hotel.Kind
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

func (p prospect) plus(rooms int, o prospect) prospect {
	return prospect{p.standing.plus(rooms, o.standing), p.beds + rooms*o.beds, p.adults + rooms*o.adults, p.leads || o.leads}
}

func (p prospect) orBetter(o prospect) prospect {
	return prospect{p.standing.orBetter(o.standing), max(p.beds, o.beds), max(p.adults, o.adults), p.leads || o.leads}
}

// shape is what makes one kind as good as another for holding a group.
func (p prospect) shape() prospect {
	p.total, p.score = 0, 0
	return p
}

func (g *groupSearch) takeStock() []*stock {
	var all []*stock
	required := g.requiredOfEveryRoom()
	for at := range g.kinds {
		kind := &g.kinds[at]
		if !g.suits(kind, required) || g.hasFullNight(at) {
			continue
		}
		sharers := g.sharersOf(kind)
		lowest := g.leastFor(at, sharers)
		if lowest == noBudget || lowest > g.budget {
			continue
		}
		s := g.newStock(at, lowest)
		s.leads = g.wishes.required.within(kind.features) && pricing.CheckExtras(g.hotel, pricing.Offer{Kind: kind.Kind, Extras: g.extras}) == nil
		for _, party := range slices.Backward(sharers) {
			if g.choosePackage(&s.full, g.quoterFor(party, false), noBudget, g.thrifty) {
				s.adults = party.Adults
				break
			}
		}
		all = append(all, s)
	}
	return all
}

// leastFor is a total that no room of a kind can be under, whoever comes to share it, or noBudget if it is not for sale.
func (g *groupSearch) leastFor(kind int, sharers []hotel.Party) hotel.Money {
	lowest := noBudget
	if !g.partyMatters {
		// No party pays less than the smallest that the room is sold to.
		for i := 0; i < len(sharers) && lowest == noBudget && (i == 0 || g.kinds[kind].PartyLimits != hotel.PartyLimits{}); i++ {
			lowest = g.lowestTotal(kind, g.quoterFor(sharers[i], false))
		}
		return lowest
	}
	if g.shares == nil {
		g.shares = g.everyShare()
	}
	if len(g.shares) > maxShares {
		return 0
	}
	for _, quoter := range g.shares {
		lowest = min(lowest, g.lowestTotal(kind, quoter))
	}
	return lowest
}

// maxShares bounds the parties that each kind is priced for. Beyond it, a walk does without knowing how cheap a room can be.
const maxShares = 96

// everyShare has a quoter for each part of the party that could have a room, as the first or as another. It stops soon after maxShares.
func (g *groupSearch) everyShare() (quoters []*pricing.Quoter) {
	ages := slices.Sorted(slices.Values(g.party.ChildAges))
	var grow func(party hotel.Party, from int)
	grow = func(party hotel.Party, from int) {
		if quoters = append(quoters, g.quoterFor(party, false)); len(g.extras) > 0 {
			quoters = append(quoters, g.quoterFor(party, true))
		}
		// The children without an age come last, and of those alike only the first is tried in each place.
		for at := from; at < g.party.Children && party.Guests() < hotel.MaxGuestsPerRoom && len(quoters) <= maxShares; at++ {
			if at > from && (at > len(ages) || at < len(ages) && ages[at] == ages[at-1]) {
				continue
			}
			more := hotel.Party{Adults: party.Adults, Children: party.Children + 1, ChildAges: party.ChildAges}
			if at < len(ages) {
				more.ChildAges = append(slices.Clip(party.ChildAges), ages[at])
			}
			grow(more, at+1)
		}
	}
	// Another room needs an adult too.
	for adults := 1; adults <= min(g.party.Adults-1, hotel.MaxGuestsPerRoom); adults++ {
		grow(hotel.Party{Adults: adults}, 0)
	}
	return quoters
}

func (g *groupSearch) newStock(at int, lowest hotel.Money) *stock {
	kind := &g.kinds[at]
	s := &stock{kind: kind.Kind, full: g.scored(at), left: -1}
	s.total, s.score, s.beds = lowest, s.full.score+g.wishes.mostWordPoints(), min(kind.capacity, hotel.MaxGuestsPerRoom)
	if g.connecting.meets(kind.features) {
		s.connecting = 1
	}
	return s
}

func (g *groupSearch) left(kind *stock) int {
	if kind.left < 0 {
		_, most := g.roomCounts()
		kind.left = g.freeRooms(kind.full.kind, most)
	}
	return kind.left
}

// sharersOf stands in for those who may come to share a room of a kind: each number of adults, with any children that it must have besides.
func (g *groupSearch) sharersOf(kind *kindFacts) []hotel.Party {
	g.sharers = g.sharers[:0]
	for adults := 1; adults <= min(g.needs.Adults, kind.capacity, hotel.MaxGuestsPerRoom); adults++ {
		party := hotel.Party{Adults: adults}
		if party.Children = max(0, kind.Fewest()-adults); kind.MinChildren != nil {
			party.Children = max(party.Children, *kind.MinChildren)
		}
		if party.Children <= g.party.Children {
			party.ChildAges = g.party.ChildAges[:min(party.Children, len(g.party.ChildAges))]
			g.sharers = append(g.sharers, party)
		}
	}
	return g.sharers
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
		if g.left(kind) > 0 {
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
	guests := slices.Repeat([]guest{{takes: h.OccupancyOf(hotel.GrownUp)}}, party.Adults)
	for i, age := range party.Ages() {
		child := guest{child: true, age: age, takes: h.OccupancyOf(age)}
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
	var taken [hotel.MaxRoomsPerStay]hotel.Occupancy
	// A room that is sold only to several gets them first, once each room has its adult.
	need := func(at int) int {
		if guests := parties[at].Guests(); guests == 0 || guests >= rooms[at].kind.Fewest() {
			return 2 * guests
		}
		return 1
	}
	for _, g := range guests {
		emptiest := -1
		for at, room := range rooms {
			with := taken[at].Plus(g.takes)
			fits := parties[at].Guests() < hotel.MaxGuestsPerRoom && with.Beds() <= room.beds && with.Adults <= room.adults && !pricing.Exceeds(room.kind, with)
			if fits && (emptiest < 0 || need(at) < need(emptiest)) {
				emptiest = at
			}
		}
		if emptiest < 0 {
			return nil
		}
		taken[emptiest] = taken[emptiest].Plus(g.takes)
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
