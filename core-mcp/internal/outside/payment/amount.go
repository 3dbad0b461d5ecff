package payment

import (
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Stripe counts these in whole units. ISK and UGX have no decimals either, but it counts them in hundredths.
var zeroDecimal = []string{"BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF"}

// stripeAmount converts to Stripe's units. It never rounds: the price shown is the one charged.
func stripeAmount(amount hotel.Money, currency hotel.Currency) (int64, error) {
	digits := max(currency.Digits, 2)
	if slices.Contains(zeroDecimal, currency.Code) {
		digits = 0
	}
	units := int64(amount)
	for range digits - currency.Digits {
		units *= 10
	}
	for range currency.Digits - digits {
		if units%10 != 0 {
			return 0, fmt.Errorf("Stripe takes only whole amounts of %s, not %s", currency.Code, currency.Decimal(amount))
		}
		units /= 10
	}
	return units, nil
}
