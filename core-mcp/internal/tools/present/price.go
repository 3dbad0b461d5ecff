package present

import (
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

func Quote(q *hotel.Quote, currency hotel.Currency, stay hotel.Stay) wire.PriceBreakdown {
	out := wire.PriceBreakdown{
		BasePrice: currency.Major(q.Base), FeatureSurcharges: currency.Major(q.Surcharges),
		Nights: len(q.Nights), Nightly: make([]wire.NightPrice, len(q.Nights)),
		Extras: priceLines(currency, q.Extras), Subtotal: currency.Major(q.Subtotal),
		TaxLines: priceLines(currency, q.Taxes), Taxes: currency.Major(q.Total - q.Subtotal), Total: currency.Major(q.Total),
	}
	for i, price := range q.Nights {
		out.Nightly[i] = wire.NightPrice{Date: (stay.Arrival + hotel.Day(i)).String(), Price: currency.Major(price)}
	}
	return out
}

func priceLines(currency hotel.Currency, lines []hotel.Line) (out []wire.PriceLine) {
	for _, line := range lines {
		out = append(out, wire.PriceLine{Code: line.Code, Name: line.Name, Amount: currency.Major(line.Amount), Included: line.Included})
	}
	return out
}

func Terms(t hotel.Terms, currency hotel.Currency, now hotel.Moment) wire.Terms {
	out := wire.Terms{Refundable: t.Refundable, Fee: currency.Major(t.Fee)}
	if t.Free(now) {
		out.FreeUntil = Instant(t.FreeUntil, now)
	}
	return out
}

// TermsText puts the terms in a sentence, as they stand at this moment.
func TermsText(t hotel.Terms, currency hotel.Currency, now hotel.Moment) string {
	fee := currency.Text(t.Fee)
	switch {
	case !t.Refundable:
		return "Non-refundable: cancelling costs the full " + fee + "."
	case t.Fee == 0:
		return "Free cancellation."
	case t.Free(now):
		deadline := t.FreeUntil.In(now.Local.Location()).Format("2006-01-02 15:04")
		return "Free cancellation until " + deadline + " hotel time; after that it costs " + fee + "."
	default:
		return "The time for free cancellation has passed: cancelling costs " + fee + "."
	}
}
