package hotel

import "slices"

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

// Occupancy is a party as the hotel's child bands see it.
type Occupancy struct {
	// Adults includes children older than every band.
	Adults int
	// ChildBeds counts the other children who need a bed.
	ChildBeds int
	// ChildPrice is what the children pay together for a night.
	ChildPrice Money
}

// Beds is the number of places that the party takes in a room's capacity.
func (o Occupancy) Beds() int { return o.Adults + o.ChildBeds }

// Occupancy sorts a party into the hotel's child bands.
func (h *Hotel) Occupancy(party Party) Occupancy {
	occupancy := Occupancy{Adults: party.Adults}
	if len(h.Children) == 0 {
		occupancy.ChildBeds = party.Children
		return occupancy
	}
	for _, age := range party.Ages() {
		band := slices.IndexFunc(h.Children, func(b ChildBand) bool { return age <= b.MaxAge })
		if band < 0 {
			occupancy.Adults++
			continue
		}
		occupancy.ChildPrice += h.Children[band].Price
		if h.Children[band].Bed {
			occupancy.ChildBeds++
		}
	}
	return occupancy
}

// ChildAgesMatter reports whether a child's age can change a price here.
func (h *Hotel) ChildAgesMatter() bool {
	return len(h.Children) > 0 || slices.ContainsFunc(h.Taxes, func(t Tax) bool { return t.ExemptUnderAge > 0 })
}
