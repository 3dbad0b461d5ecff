package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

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
