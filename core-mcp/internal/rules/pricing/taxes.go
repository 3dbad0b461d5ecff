package pricing

import (
	"cmp"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// levy is a tax as it falls on one stay and party: a fixed amount, or its Share of whole.
type levy struct {
	*hotel.Tax
	fixed hotel.Money
	whole hotel.Factor
}

type levies []levy

func newLevies(taxes []hotel.Tax, nights int, party hotel.Party) levies {
	// Included taxes are all shares of one net amount: at 10%, 110.00 includes 10.00.
	gross := hotel.One
	for _, tax := range taxes {
		if tax.Included {
			gross += tax.Share
		}
	}
	all := make(levies, len(taxes))
	for i, tax := range taxes {
		all[i] = levy{Tax: &taxes[i], whole: hotel.One}
		if tax.Per != "" {
			all[i].fixed = tax.Amount * units(tax.Per, min(nights, cmp.Or(tax.MaxNights, nights)), taxpayers(tax, party))
		} else if tax.Included {
			all[i].whole = gross
		}
	}
	return all
}

func (l levy) on(subtotal hotel.Money) hotel.Money {
	if l.Per != "" {
		return l.fixed
	}
	return subtotal.Share(int64(l.Share), int64(l.whole))
}

// total is subtotal with the taxes that come on top of it.
func (all levies) total(subtotal hotel.Money) hotel.Money {
	total := subtotal
	for _, tax := range all {
		if !tax.Included {
			total += tax.on(subtotal)
		}
	}
	return total
}

// taxpayers goes by real ages, whatever the hotel's child bands make of them.
func taxpayers(tax hotel.Tax, party hotel.Party) int {
	persons := party.Adults
	for _, age := range party.Ages() {
		if age >= tax.ExemptUnderAge {
			persons++
		}
	}
	return persons
}
