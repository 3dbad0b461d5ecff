package pricing

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Terms are the cancellation terms of an offer sold at quote under policy.
func Terms(h *hotel.Hotel, offer Offer, quote hotel.Quote, policy hotel.Policy) hotel.Terms {
	if !offer.Package.Refundable {
		return hotel.Terms{Fee: quote.Total, Policy: policy}
	}
	// The notice is in elapsed hours, so across a clock change the deadline's
	// wall-clock time differs from the check-in's by one.
	checkIn := offer.Stay.Arrival.At(policy.CheckIn, h.Zone())
	return hotel.Terms{
		Refundable: true,
		FreeUntil:  checkIn.Add(-time.Duration(policy.FreeHours) * time.Hour),
		Fee:        min(lateFee(h, offer, quote, policy.Fee), quote.Total),
		Policy:     policy,
	}
}

func lateFee(h *hotel.Hotel, offer Offer, quote hotel.Quote, rule hotel.CancellationFee) (fee hotel.Money) {
	if rule.Nights == 0 {
		return rule.Share.Of(quote.Total)
	}
	nights := quote.Nights[:min(rule.Nights, len(quote.Nights))]
	for _, price := range nights {
		fee += price
	}
	if quote.Agreed {
		return fee
	}
	// A tax on the stay as a whole belongs to no night.
	nightly := slices.DeleteFunc(slices.Clone(h.Taxes), func(tax hotel.Tax) bool { return tax.Per == hotel.PerStay })
	return newLevies(nightly, len(nights), offer.Party).total(fee)
}
