package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// ask is an offer as the conditions of lines see it, whatever its room and package.
type ask struct {
	Offer
	nights    int
	every     set
	occupancy hotel.Occupancy
	// guests has the oldest first.
	guests []guest
}

type guest struct {
	age int
	// child is the place among the children, or 0.
	child        int
	bed, counted bool
}

func newAsk(h *hotel.Hotel, offer Offer) ask {
	a := ask{Offer: offer, nights: offer.Stay.Nights(), every: firstOf(offer.Stay.Nights()), guests: make([]guest, 0, offer.Party.Guests())}
	for range offer.Party.Adults {
		a.guests = append(a.guests, guest{age: hotel.GrownUp})
	}
	for _, age := range offer.Party.Ages() {
		a.guests = append(a.guests, guest{age: age})
	}
	slices.SortFunc(a.guests[offer.Party.Adults:], func(a, b guest) int { return b.age - a.age })
	for i := range a.guests {
		g, takes := &a.guests[i], h.OccupancyOf(a.guests[i].age)
		a.occupancy = a.occupancy.Plus(takes)
		if g.bed, g.counted = takes.Beds() > 0, takes.Counted > 0; takes.Adults == 0 {
			g.child = a.occupancy.Children()
		}
	}
	return a
}

// holds checks all of a condition but its dates, rooms and packages, and the guests that it picks.
func (a *ask) holds(s *hotel.Scope) bool {
	return s.CoversLength(a.nights) && s.CoversBookingDay(a.BookedOn, a.Stay.Arrival) && a.fitsParty(s)
}

func (a *ask) fitsParty(s *hotel.Scope) bool {
	return s.Guests.Admits(a.occupancy.Sharing) && s.Adults.Admits(a.occupancy.Adults) && (s.With == "" || a.chosen(s.With) > 0)
}

func (a *ask) chosen(code string) int {
	for i := range a.Extras {
		if a.Extras[i].Code == code {
			return a.Extras[i].Chosen()
		}
	}
	return 0
}

// nightsOf is the nights that a line covers: none if its condition does not hold.
func (a *ask) nightsOf(s *hotel.Scope) (covered set) {
	whole := s.GoesBy != "" && s.GoesBy != hotel.ByFirstNight
	if !a.holds(s) || whole && !s.CoversStay(a.Stay) {
		return covered
	}
	for i := range a.nights {
		if s.NightOfStay.Admits(i+1) && (whole || s.CoversDay(a.Stay.Arrival+hotel.Day(i))) {
			covered.add(i)
		}
	}
	return covered
}

// guestsOf is the guests that a line picks, up to most.
func (a *ask) guestsOf(s *hotel.Scope, needBed bool, most int) (picked set) {
	for i, g := range a.guests {
		if most > 0 && (g.bed || !needBed) && s.Ages.Admits(g.age) && s.Place.Admits(i+1) && (s.Child == nil || g.child > 0 && s.Child.Has(g.child)) {
			picked.add(i)
			most--
		}
	}
	return picked
}
