package pricesheet

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// UsualAdults is two, or as near to that as the kind allows beside so many children.
func UsualAdults(kind *hotel.Kind, children int) int {
	adults := max(2, kind.Fewest()-children)
	if kind.MinAdults != nil {
		adults = max(adults, *kind.MinAdults)
	}
	if kind.MaxAdults != nil {
		adults = min(adults, *kind.MaxAdults)
	}
	return max(1, min(adults, kind.Capacity))
}

// Lengths are the numbers of nights, from least on, at which a stay may begin to be for sale.
func Lengths(h *hotel.Hotel, least int) []int {
	lengths := []int{least}
	add := func(nights, block int) {
		lengths = append(lengths, (max(nights, least)+block-1)/block*block)
	}
	for _, rule := range h.Restrictions {
		add(rule.MinStay, 1)
		if rule.WholeWeeks || rule.ClosedToDeparture {
			add(rule.MinStay, hotel.NightsPerWeek)
		}
	}
	for _, rate := range h.Rates {
		add(rate.MinNights, max(1, rate.Per.Nights()))
	}
	slices.Sort(lengths)
	return slices.DeleteFunc(slices.Compact(lengths), func(nights int) bool { return nights > max(least, h.LongestStay()) })
}

// Parties are those to try in a kind before it is called unsold: the usual one first.
func Parties(kind *hotel.Kind) []hotel.Party {
	const childAge = 8
	children := 0
	if kind.MinChildren != nil {
		children = *kind.MinChildren
	}
	usual := UsualAdults(kind, children)
	if kind.MinGuests != nil {
		children = max(children, *kind.MinGuests-usual)
	}
	ages := slices.Repeat([]int{childAge}, children)
	parties := []hotel.Party{hotel.NewParty(usual, nil, ages)}
	for adults := 1; adults <= min(kind.Capacity, hotel.MaxGuestsPerRoom); adults++ {
		if adults != usual {
			parties = append(parties, hotel.NewParty(adults, nil, ages))
		}
	}
	return parties
}
