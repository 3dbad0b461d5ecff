package pricing

import "gauvendi/core-mcp/internal/rules/hotel"

func taxLines(taxes []hotel.Tax, subtotal hotel.Money, nights int, party hotel.Party) []hotel.Line {
	// Included taxes are all shares of one net amount: at 10%, 110.00 includes 10.00.
	gross := hotel.One
	for _, tax := range taxes {
		if tax.Included {
			gross += tax.Share
		}
	}
	var lines []hotel.Line
	for _, tax := range taxes {
		line := hotel.Line{Name: tax.Name, Included: tax.Included}
		switch {
		case tax.Per != "":
			taxed := nights
			if tax.MaxNights > 0 {
				taxed = min(nights, tax.MaxNights)
			}
			line.Amount = tax.Amount * units(tax.Per, taxed, taxpayers(tax, party))
		case tax.Included:
			line.Amount = subtotal.Share(int64(tax.Share), int64(gross))
		default:
			line.Amount = tax.Share.Of(subtotal)
		}
		lines = append(lines, line)
	}
	return lines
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

// added is the sum of the lines that come on top of a price.
func added(lines []hotel.Line) (sum hotel.Money) {
	for _, line := range lines {
		if !line.Included {
			sum += line.Amount
		}
	}
	return sum
}
