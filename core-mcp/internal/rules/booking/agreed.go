package booking

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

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
		return listed, unsold
	}
	return pricing.Agreed(quote.Total+max(0, listed.Total-before.Total), was.Stay.Nights()), nil
}

// extendAgreed prices a change to a room whose agreed nights include their taxes and extras.
func (c *roomChange) extendAgreed() (hotel.Quote, *pricing.Refusal) {
	quote, unsold := c.agreedFor(c.offer)
	dropsIncluded := slices.ContainsFunc(c.room.Sold.Extras, func(old hotel.Extra) bool {
		return old.AddedOn == 0 && !slices.ContainsFunc(c.offer.Extras, func(e hotel.Extra) bool { return e.Code == old.Code && e.Chosen() >= old.Chosen() })
	})
	if unsold != nil || !c.byGuest() || !dropsIncluded || c.overrides.extras != nil {
		return quote, unsold
	}
	// An extra that the agreed price included had its discount too, so a guest does not get its whole price back.
	undropped := c.offer
	undropped.Extras = c.room.Sold.Extras
	agreed, _ := c.agreedFor(undropped)
	with, _ := pricing.Price(c.prices, undropped)
	without, _ := pricing.Price(c.prices, c.offer)
	if without.Total < with.Total {
		if least := agreed.Total.Share(int64(without.Total), int64(with.Total)); least > quote.Total {
			return pricing.AgreedNights(least, quote.Nights), nil
		}
	}
	return quote, nil
}

// agreedFor keeps the agreed nights as they are. What is new costs what it adds to the hotel's own total.
func (c *roomChange) agreedFor(offer pricing.Offer) (hotel.Quote, *pricing.Refusal) {
	room := c.room
	listed, _, unsold := pricing.Reprice(c.prices, offer, c.lists)
	if unsold != nil {
		return hotel.Quote{}, unsold
	}
	shared, total := offer, listed.Total
	shared.Extras = room.Sold.Extras
	shared.Stay = hotel.Stay{Arrival: max(offer.Stay.Arrival, c.kept.Arrival), Departure: min(offer.Stay.Departure, c.kept.Departure)}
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
	// Spread evenly, a dear night could be added and the cheap ones then given up.
	return pricing.AgreedNights(max(total, 0), listed.Nights), nil
}
