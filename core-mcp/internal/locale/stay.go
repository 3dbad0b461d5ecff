package locale

import (
	"cmp"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// ShortList is a List that breaks off after a dozen items.
func (l *Language) ShortList(items []string) string {
	const most = 12
	if len(items) > most {
		return strings.Join(items[:most], ", ") + "…"
	}
	return l.List(items)
}

// Price writes money as the reader's region does or, if that is not known, as the hotel's country does in this language.
func (l *Language) Price(h *hotel.Hotel, money hotel.Money) string {
	amount := h.Currency.Amount(money)
	if h.Currency.Code == "PEN" {
		// Only Peru's own locale knows the sol's sign, and it adds a space that Peruvians leave out.
		return strings.Replace(Money(amount, "es-PE"), "\u00a0", "", 1)
	}
	if l.Tag != l.Code {
		return l.Amount(amount)
	}
	// A currency's code starts with its country's.
	return Money(amount, l.Say("priceTag", "country", cmp.Or(h.Country, h.Currency.Code[:2])))
}

// Stay spells its dates out, so that a guest notices one that was misread.
func (l *Language) Stay(stay hotel.Stay) string {
	style := "full"
	if stay.Arrival.Time().Year() == stay.Departure.Time().Year() {
		style = "noYear"
	}
	return l.Say("stay", "from", l.Date(style, stay.Arrival), "to", l.Date("full", stay.Departure), "nights", stay.Nights())
}

// Party counts adults and children, with the ages that are known.
func (l *Language) Party(party hotel.Party) string {
	var ages []string
	for _, age := range party.ChildAges {
		ages = append(ages, fmt.Sprint(age))
	}
	return l.Say("party", "adults", party.Adults, "children", party.Children, "ages", l.ShortList(ages))
}
