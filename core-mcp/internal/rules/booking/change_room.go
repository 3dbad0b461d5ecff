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
