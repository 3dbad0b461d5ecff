package booking

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// changeRoom applies a change to a room in memory, and reports whether it differs now.
func (l *Ledger) changeRoom(room *Room, change Change, party Party, overrides Overrides) (differs bool, err error) {
	offer := pricing.Offer{Party: changedParty(room.Party, party)}
	if offer.Stay, err = l.changedStay(room.Stay, change); err != nil {
		return false, err
	}
	if offer.Extras, err = l.changedExtras(room.Sold.Extras, change.Extras); err != nil {
		return false, err
	}
	choice := change.Choice
	if choice.RecommendationID == "" {
		choice.RoomID, choice.PackageID = cmp.Or(choice.RoomID, room.KindID), cmp.Or(choice.PackageID, room.PackageID)
	}
	sameProduct := recommendationID(choice) == hotel.RecommendationID(room.PackageID, room.KindID)
	sameParty := offer.Party.Same(room.Party)
	samePrice := overrides.AgreedTotal == nil || *overrides.AgreedTotal == room.Sold.Quote.Total
	if sameProduct && sameParty && samePrice && offer.Stay == room.Stay && slices.Equal(offer.Extras, room.Sold.Extras) {
		return false, nil
	}

	// A booking keeps its package even if its room does not qualify, as after a move by staff.
	offer.Kind, offer.Package = l.Hotel.Kind(room.KindID), l.Hotel.Package(room.PackageID)
	if !sameProduct || offer.Kind == nil || offer.Package == nil {
		if offer.Kind, offer.Package, err = choose(l.Hotel, choice, ""); err != nil {
			return false, err
		}
	}
	if !sameParty || offer.Kind.ID != room.KindID {
		if err := offer.Party.Check(1, "guestDetails."); err != nil {
			return false, err
		}
		if unsold := pricing.CheckSize(l.Hotel, offer); unsold != nil {
			return false, unsold.Cause
		}
	}
	feeApplies := room.Sold.Terms.FeeAt(l.Now) > 0 && !overrides.WaiveFee
	if feeApplies && !offer.Stay.Covers(room.Stay) {
		fee := l.Hotel.Currency.Amount(room.Sold.Terms.Fee)
		if l.Actor.Role == AsStaff {
			return false, refusal.InvalidState.New("mustWaiveFee", "fee", fee, "stay", room.Stay).In("waiveFee")
		}
		return false, refusal.InvalidState.New("mustKeepNights", "fee", fee, "stay", room.Stay, "contact", l.Hotel.Contact())
	}
	var held hotel.Stay
	if sameProduct {
		held = room.Stay
	}
	if unsold := pricing.CheckRules(l.Hotel, offer, held, l.Now); unsold != nil && !overrides.IgnoreRules {
		return false, unsold.Cause
	}
	if room.Sold, err = l.resell(room, offer, sameProduct && sameParty, feeApplies, overrides.AgreedTotal); err != nil {
		return false, err
	}
	room.KindID, room.PackageID, room.Stay, room.Party = offer.Kind.ID, offer.Package.ID, offer.Stay, offer.Party
	return true, nil
}

func (l *Ledger) changedStay(old hotel.Stay, change Change) (hotel.Stay, error) {
	stay, err := hotel.ParseStay(cmp.Or(change.Arrival, old.Arrival.String()), cmp.Or(change.Departure, old.Departure.String()))
	if err != nil || stay == old {
		return stay, err
	}
	earliest := l.Now.Today
	if stay.Arrival == old.Arrival {
		// Staff extend or cut short a stay that has begun.
		earliest = min(earliest, old.Arrival)
	}
	return stay, stay.Check(earliest)
}

// changedExtras keeps an extra that stays chosen at the price it was sold at.
func (l *Ledger) changedExtras(sold []hotel.Extra, names *[]string) ([]hotel.Extra, error) {
	if names == nil {
		return sold, nil
	}
	menu := hotel.Hotel{Extras: slices.Clone(sold)}
	for _, extra := range l.Hotel.Extras {
		if !slices.ContainsFunc(sold, func(e hotel.Extra) bool { return e.Code == extra.Code }) {
			menu.Extras = append(menu.Extras, extra)
		}
	}
	return menu.ChooseExtras(*names)
}

// recommendationID is the id that a choice stands for, whichever way it was given.
func recommendationID(choice Choice) string {
	return cmp.Or(choice.RecommendationID, hotel.RecommendationID(choice.PackageID, choice.RoomID))
}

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
