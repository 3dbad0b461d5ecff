package booking

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Agreement is an agreed price without the extras that came on top, so that those never become part of a night's price.
type Agreement struct {
	Nights []hotel.Money `json:"nights"`
	// Extras are those that it includes.
	Extras []hotel.Extra `json:"extras,omitempty"`
}

func (s *Sold) agreement() Agreement {
	if s.Agreement != nil {
		return *s.Agreement
	}
	return Agreement{s.Quote.Nights, s.Extras}
}

// keepAgreed prices another party or package in a room whose dates stand. For staff the agreed price stands too, with any new extras on top.
// A guest pays what the change adds to the hotel's own price.
func (c *roomChange) keepAgreed() (hotel.Quote, *pricing.Refusal) {
	quote, unsold := c.extendAgreed()
	if unsold != nil || !c.byGuest() {
		return quote, unsold
	}
	was := c.was
	was.Extras, was.BookedOn = c.offer.Extras, c.offer.BookedOn
	listed, unsold := pricing.Price(c.prices, c.offer)
	before, unpriced := pricing.Price(c.prices, was)
	if unsold != nil || unpriced != nil {
		c.agreement = nil
		return listed, unsold
	}
	more := max(0, listed.Total-before.Total)
	for i, share := range pricing.Agreed(more, was.Stay.Nights()).Nights {
		c.agreement.Nights[i] += share
	}
	return pricing.AgreedNights(quote.Total+more, c.agreement.Nights), nil
}

// extendAgreed prices a change to a room whose agreed nights include their taxes and some extras.
func (c *roomChange) extendAgreed() (hotel.Quote, *pricing.Refusal) {
	included, asAgreed := c.offer, c.offer
	included.Extras, asAgreed.Extras = nil, c.room.Sold.agreement().Extras
	for _, extra := range asAgreed.Extras {
		if at := slices.IndexFunc(c.offer.Extras, func(e hotel.Extra) bool { return e.Code == extra.Code }); at >= 0 {
			extra.Count = min(extra.Count, c.offer.Extras[at].Count)
			included.Extras = append(included.Extras, extra)
		}
	}
	quote, unsold := c.agreedFor(included)
	all, _, unlisted := pricing.Reprice(c.prices, c.offer, c.lists)
	if unsold = cmp.Or(unsold, unlisted); unsold != nil {
		return quote, unsold
	}
	// An extra that the agreed price included had its discount too, so a guest does not get its whole price back.
	if c.byGuest() && c.overrides.extras == nil && !hotel.SameExtras(included.Extras, asAgreed.Extras) {
		agreed, _ := c.agreedFor(asAgreed)
		with, _ := pricing.Price(c.prices, asAgreed)
		without, _ := pricing.Price(c.prices, included)
		if without.Total < with.Total {
			quote = pricing.AgreedNights(max(quote.Total, agreed.Total.Share(int64(without.Total), int64(with.Total))), agreed.Nights)
		}
	}
	c.agreement = &Agreement{quote.Nights, included.Extras}
	some, _, _ := pricing.Reprice(c.prices, included, c.lists)
	return pricing.AgreedNights(max(0, quote.Total+all.Total-some.Total), quote.Nights), nil
}

// agreedFor keeps the agreed nights as they are. What is new costs what it adds to the hotel's own total.
func (c *roomChange) agreedFor(offer pricing.Offer) (hotel.Quote, *pricing.Refusal) {
	room := c.room
	listed, _, unsold := pricing.Reprice(c.prices, offer, c.lists)
	if unsold != nil {
		return hotel.Quote{}, unsold
	}
	shared, total := offer, listed.Total
	shared.Extras = room.Sold.agreement().Extras
	shared.Stay = offer.Stay.Within(c.kept)
	if shared.Stay.Nights() > 0 {
		counted, _, unsold := pricing.Reprice(c.prices, shared, c.lists)
		if unsold != nil {
			return hotel.Quote{}, unsold
		}
		total -= counted.Total
		for _, price := range counted.Nights {
			total += price
		}
	}
	// Spread evenly, an expensive night could be added and the cheap ones then given up.
	return pricing.AgreedNights(max(total, 0), listed.Nights), nil
}
