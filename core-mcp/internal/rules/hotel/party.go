package hotel

import (
	"cmp"
	"slices"
)

// AssumedChildAge is the age of a child whose age was not given.
const AssumedChildAge = 17

// Party is who sleeps in one room. ChildAges may have fewer entries than Children.
type Party struct {
	Adults    int   `json:"adults"`
	Children  int   `json:"children,omitempty"`
	ChildAges []int `json:"childAges,omitempty"`
}

func (p Party) Guests() int { return p.Adults + p.Children }

// Ages has one entry for each child.
func (p Party) Ages() []int {
	ages := slices.Clone(p.ChildAges)
	for len(ages) < p.Children {
		ages = append(ages, AssumedChildAge)
	}
	return ages
}

// LacksAges reports whether some child's age is assumed.
func (p Party) LacksAges() bool { return len(p.ChildAges) < p.Children }

// Same reports whether both parties cost the same anywhere. One may be unchecked, so the counts are compared before any ages are listed.
func (p Party) Same(o Party) bool {
	return p.Adults == o.Adults && p.Children == o.Children &&
		slices.Equal(slices.Sorted(slices.Values(p.Ages())), slices.Sorted(slices.Values(o.Ages())))
}

type ChildBand struct {
	MaxAge int   `json:"maxAge"`
	Price  Money `json:"price"`
	// Bed is false for a child who takes no place in a room's capacity.
	Bed bool `json:"bed"`
}

// GrownUp is the age that an adult is taken to have, since none is asked.
const GrownUp = AssumedChildAge + 1

// PartyLimits say who may share a room, besides its capacity. Nil is no limit.
type PartyLimits struct {
	MinGuests   *int `json:"minGuests,omitempty"`
	MaxGuests   *int `json:"maxGuests,omitempty"`
	MinAdults   *int `json:"minAdults,omitempty"`
	MaxAdults   *int `json:"maxAdults,omitempty"`
	MinChildren *int `json:"minChildren,omitempty"`
	MaxChildren *int `json:"maxChildren,omitempty"`
	MaxCots     *int `json:"maxCots,omitempty"`
}

// Fewest is the least number of guests that the limits allow.
func (l *PartyLimits) Fewest() int {
	orZero := func(limit *int) int { return *cmp.Or(limit, new(int)) }
	return max(orZero(l.MinGuests), max(1, orZero(l.MinAdults))+orZero(l.MinChildren))
}

// Occupancy is a party as the hotel sees it.
type Occupancy struct {
	// Adults includes children of the hotel's adult age.
	Adults int
	// ChildBeds counts the other children who need a bed, and Cots those who need none.
	ChildBeds, Cots int
	// Counted leaves out the guests whom the hotel does not count.
	Counted int
	// Sharing is the number that prices go by: Counted without the children in cots, unless the hotel counts those outright.
	Sharing int
}

// Beds is the number of places that the party takes in a room's capacity.
func (o Occupancy) Beds() int { return o.Adults + o.ChildBeds }

func (o Occupancy) Children() int { return o.ChildBeds + o.Cots }

func (o Occupancy) Plus(p Occupancy) Occupancy {
	return Occupancy{o.Adults + p.Adults, o.ChildBeds + p.ChildBeds, o.Cots + p.Cots, o.Counted + p.Counted, o.Sharing + p.Sharing}
}

func (h *Hotel) Occupancy(party Party) Occupancy {
	occupancy := Occupancy{Adults: party.Adults, Counted: party.Adults, Sharing: party.Adults}
	for i := range party.Children {
		age := AssumedChildAge
		if i < len(party.ChildAges) {
			age = party.ChildAges[i]
		}
		occupancy = occupancy.Plus(h.OccupancyOf(age))
	}
	return occupancy
}

// OccupancyOf is what one guest of this age takes up, in any room and season.
func (h *Hotel) OccupancyOf(age int) Occupancy { return h.byAge[min(max(age, 0), GrownUp)] }

// AdultFrom is the age from which a guest is an adult here.
func (p *Profile) AdultFrom() int {
	if p.AdultAge == 0 && len(p.Children) > 0 {
		return p.Children[len(p.Children)-1].MaxAge + 1
	}
	return cmp.Or(p.AdultAge, GrownUp)
}

// GuestLines are the child bands as lines, and then the hotel's own.
func (h *Hotel) GuestLines() []GuestLine {
	var lines []GuestLine
	youngest := 0
	for _, band := range h.Children {
		line := GuestLine{Price: band.Price, NoBed: !band.Bed}
		line.Ages, youngest = &Range{youngest, band.MaxAge}, band.MaxAge+1
		lines = append(lines, line)
	}
	return append(lines, h.Guests...)
}

func (h *Hotel) sortAges() {
	lines := h.GuestLines()
	for age := range h.byAge {
		takes, outright := Occupancy{Adults: 1, Counted: 1}, false
		if age < h.AdultFrom() {
			takes.Adults, takes.ChildBeds = 0, 1
		}
		for _, line := range lines {
			if line.NoBed && line.Ages.Admits(age) {
				takes.Adults, takes.ChildBeds, takes.Cots = 0, 0, 1
			}
			if line.Counts != nil && !*line.Counts && line.Ages.Admits(age) {
				takes.Counted = 0
			}
			outright = outright || line.NoBed && line.Counts != nil && line.Ages.Admits(age)
		}
		if takes.Cots == 0 || outright {
			takes.Sharing = takes.Counted
		}
		h.byAge[age] = takes
	}
	h.agesMatter = len(h.Children) > 0 || h.AdultFrom() < GrownUp || slices.ContainsFunc(h.Scopes(), func(s *Scope) bool { return s.Ages != nil })
}

// ChildAgesMatter reports whether a child's age can change a price here.
func (h *Hotel) ChildAgesMatter() bool { return h.agesMatter }
