package booking

import (
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// resell works out what a changed room is sold with. What the change leaves
// alone keeps its names, prices and terms.
func (l *Ledger) resell(room *Room, offer pricing.Offer, keepPrices, feeApplies bool, agreed *hotel.Money) (Sold, error) {
	old := room.Sold
	var quote hotel.Quote
	var unsold *pricing.Refusal
	switch {
	case agreed != nil:
		quote = pricing.Agreed(*agreed, offer.Stay.Nights())
	case !keepPrices:
		quote, unsold = pricing.Price(l.Hotel, offer, nil)
	case old.Quote.Agreed:
		quote, unsold = l.extendAgreed(room, offer)
	default:
		quote, unsold = pricing.Price(l.Hotel, offer, nightPrices(room))
	}
	if unsold != nil {
		return Sold{}, unsold.Cause
	}

	sold := sell(l.Hotel, offer, quote)
	if offer.Kind.ID == room.KindID {
		sold.KindName = old.KindName
	}
	asSold := *offer.Package
	if offer.Package.ID == room.PackageID {
		sold.PackageName, sold.Includes, asSold.Refundable = old.PackageName, old.Includes, old.Terms.Refundable
	}
	offer.Package = &asSold
	sold.Terms = pricing.Terms(l.Hotel, offer, quote, old.Terms.Policy)
	switch {
	case !feeApplies:
	case old.Terms.Refundable && sold.Terms.Refundable:
		sold.Terms = old.Terms
	default:
		// All of a non-refundable stay is owed, and never less than was owed before.
		sold.Terms = hotel.Terms{Fee: max(old.Terms.Fee, quote.Total), Policy: old.Terms.Policy}
	}
	if agreed != nil {
		// Staff have lowered the price on purpose, and cancelling must not cost more than staying.
		sold.Terms.Fee = min(sold.Terms.Fee, quote.Total)
	}
	return sold, nil
}

func nightPrices(room *Room) map[hotel.Day]hotel.Money {
	prices := make(map[hotel.Day]hotel.Money, len(room.Sold.Quote.Nights))
	for i, price := range room.Sold.Quote.Nights {
		prices[room.Stay.Arrival+hotel.Day(i)] = price
	}
	return prices
}

// extendAgreed prices a change to a room whose agreed nights include their taxes
// and extras. The kept nights stay as they are, and what is new costs what it
// adds to the hotel's own total.
func (l *Ledger) extendAgreed(room *Room, offer pricing.Offer) (hotel.Quote, *pricing.Refusal) {
	kept := nightPrices(room)
	listed, unsold := pricing.Price(l.Hotel, offer, kept)
	if unsold != nil {
		return hotel.Quote{}, unsold
	}
	shared := offer
	shared.Extras = room.Sold.Extras
	shared.Stay = hotel.Stay{Arrival: max(offer.Stay.Arrival, room.Stay.Arrival), Departure: min(offer.Stay.Departure, room.Stay.Departure)}
	total := listed.Total
	if shared.Stay.Nights() > 0 {
		// Every night of it is kept, so it cannot be refused.
		counted, _ := pricing.Price(l.Hotel, shared, kept)
		total -= counted.Total
		for night := range shared.Stay.EachNight() {
			total += kept[night]
		}
	}
	return pricing.Agreed(max(total, 0), offer.Stay.Nights()), nil
}
