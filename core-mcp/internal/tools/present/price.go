package present

import (
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

func Quote(q *hotel.Quote, currency hotel.Currency, stay hotel.Stay) wire.PriceBreakdown {
	out := wire.PriceBreakdown{
		BasePrice: currency.Major(q.Base), FeatureSurcharges: currency.Major(q.Surcharges),
		Nights: len(q.Nights), Nightly: make([]wire.NightPrice, len(q.Nights)),
		Offers: savings(q, currency), Extras: priceLines(currency, q.Extras), Subtotal: currency.Major(q.Subtotal),
		TaxLines: priceLines(currency, q.Taxes), Taxes: currency.Major(q.Total - q.Subtotal), Total: currency.Major(q.Total),
	}
	for i, price := range q.Nights {
		out.Nightly[i] = wire.NightPrice{Date: (stay.Arrival + hotel.Day(i)).String(), Price: currency.Major(price)}
	}
	return out
}

func priceLines(currency hotel.Currency, lines []hotel.Line) (out []wire.PriceLine) {
	for _, line := range lines {
		out = append(out, wire.PriceLine{
			Code: line.Code, Name: line.Name, Amount: currency.Major(line.Amount), Count: line.Count,
			Included: line.Included, OnSite: line.OnSite, Compulsory: line.Compulsory,
		})
	}
	return out
}

func savings(q *hotel.Quote, currency hotel.Currency) (out []wire.Saving) {
	for _, line := range q.Offers {
		out = append(out, wire.Saving{Name: line.Name, Amount: currency.Major(line.Amount), ByCode: line.Code != ""})
	}
	return out
}
