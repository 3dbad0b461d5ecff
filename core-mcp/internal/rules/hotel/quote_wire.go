package hotel

import (
	"time"

	"gauvendi/shared/wire"
)

// Wire is the quote of a stay as a widget shows it.
func (q *Quote) Wire(currency Currency, stay Stay) wire.PriceBreakdown {
	out := wire.PriceBreakdown{
		BasePrice: currency.Major(q.Base), FeatureSurcharges: currency.Major(q.Surcharges),
		Nights: len(q.Nights), Nightly: make([]wire.NightPrice, len(q.Nights)),
		Extras: wireLines(currency, q.Extras), Subtotal: currency.Major(q.Subtotal),
		TaxLines: wireLines(currency, q.Taxes), Taxes: currency.Major(q.Total - q.Subtotal), Total: currency.Major(q.Total),
	}
	for i, price := range q.Nights {
		out.Nightly[i] = wire.NightPrice{Date: (stay.Arrival + Day(i)).String(), Price: currency.Major(price)}
	}
	return out
}

func wireLines(currency Currency, lines []Line) (out []wire.PriceLine) {
	for _, line := range lines {
		out = append(out, wire.PriceLine{Code: line.Code, Name: line.Name, Amount: currency.Major(line.Amount), Included: line.Included})
	}
	return out
}

// Wire is the terms as a widget shows them at this moment.
func (t Terms) Wire(currency Currency, now Moment) wire.Terms {
	out := wire.Terms{Refundable: t.Refundable, Fee: currency.Major(t.Fee)}
	if t.Free(now) {
		out.FreeUntil = t.FreeUntil.In(now.Local.Location()).Format(time.RFC3339)
	}
	return out
}
