package booking

import (
	"cmp"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// roomChange is one room on its way from what it was to what is asked.
type roomChange struct {
	*Ledger
	booking   *Booking
	room      *Room
	overrides Overrides
	// prices is the hotel that prices it: today's, with what the room was sold with and the hotel has changed since.
	prices     *hotel.Hotel
	was, offer pricing.Offer
	lists      []pricing.List
	// kept is the nights that can keep their price.
	kept hotel.Stay
	// agreement is what is left of an agreed price after the change.
	agreement *Agreement
}

// changeRoom applies a change to a room in memory. It gives the offer that the room now is, or nil if nothing differs.
func (l *Ledger) changeRoom(b *Booking, room *Room, change Change, party Party, overrides Overrides) (_ *pricing.Offer, err error) {
	c := &roomChange{Ledger: l, booking: b, room: room, kept: room.Stay, overrides: overrides, was: pricing.Offer{
		Kind: l.Hotel.Kind(room.KindID), Package: l.Hotel.Package(room.PackageID), Stay: room.Stay, Party: room.Party,
		Extras: room.Sold.Extras, Code: room.Sold.Code, BookedOn: b.BookedOn(room, l.Now),
	}}
	offer := &c.offer
	offer.Party, offer.BookedOn, offer.Code = changedParty(room.Party, party), l.Now.Today, cmp.Or(hotel.CodeKey(change.PromoCode), room.Sold.Code)
	if offer.Stay, err = l.changedStay(room.Stay, change); err != nil {
		return nil, err
	}
	if offer.Extras, err = l.changedExtras(room.Sold.Extras, change); err != nil {
		return nil, err
	}
	if overrides.extras != nil {
		offer.Extras = *overrides.extras
	}
	choice := change.Choice
	if choice.RecommendationID == "" {
		choice.RoomID, choice.PackageID = cmp.Or(choice.RoomID, room.KindID), cmp.Or(choice.PackageID, room.PackageID)
	}
	sameProduct := recommendationID(choice) == hotel.RecommendationID(room.PackageID, room.KindID)
	sameParty, sameExtras, sameCode := offer.Party.Same(room.Party), hotel.SameExtras(offer.Extras, room.Sold.Extras), offer.Code == room.Sold.Code
	samePrice := overrides.AgreedTotal == nil || *overrides.AgreedTotal == room.Sold.Quote.Total
	samePrice = samePrice && (!overrides.ListPrice || !room.Sold.Quote.Agreed)
	if sameProduct && sameParty && samePrice && sameExtras && sameCode && offer.Stay == room.Stay {
		return nil, nil
	}
	if sameCode {
		if offer.Code, err = l.stillGood(b, offer.Code); err != nil {
			return nil, err
		}
	}

	// A booking keeps its package even if its room does not qualify, as after a move by staff, and if the hotel has withdrawn it.
	c.recallPrices()
	offer.Kind, offer.Package = c.was.Kind, c.was.Package
	if !sameProduct || offer.Kind == nil {
		if offer.Kind, offer.Package, err = choose(l.Hotel, choice, ""); err != nil {
			return nil, err
		}
	}
	if err := c.check(sameProduct, sameParty, sameExtras); err != nil {
		return nil, err
	}
	sold, err := c.resell(sameProduct && sameCode, sameParty)
	if err != nil {
		return nil, err
	}
	// Or one night's deposit would guarantee a month. A dog alone asks for no new payment.
	sold.RaisedOn = room.Sold.RaisedOn
	otherNights := !sameProduct || offer.Stay != room.Stay || sold.RaisedOn != 0
	if l.byGuest() && overrides.extras == nil && b.Status == Confirmed && b.Payment.Due > 0 && otherNights && sold.deposit() > room.Sold.deposit() {
		// The mail about the change asks for it.
		sold.RaisedOn, b.Payment.AskedOn = l.Now.Today, l.Now.Today
	}
	words := room.Sold.Words
	room.Sold, room.KindID, room.PackageID, room.Stay, room.Party = sold, offer.Kind.ID, offer.Package.ID, offer.Stay, offer.Party
	l.noteWords(b, room, words)
	return offer, nil
}

func (c *roomChange) feeApplies() bool {
	return c.room.Sold.Terms.FeeAt(c.Now) > 0 && !c.overrides.WaiveFee
}

func (c *roomChange) check(sameProduct, sameParty, sameExtras bool) error {
	offer, room := c.offer, c.room
	sameKind := offer.Kind.ID == room.KindID
	if !sameParty || !sameKind {
		if err := offer.Party.Check(1, "guestDetails."); err != nil {
			return err
		}
		if unsold := pricing.CheckSize(c.Hotel, offer); unsold != nil {
			return unsold.Cause
		}
	}
	if unsold := pricing.CheckExtras(c.Hotel, offer); unsold != nil && (!sameKind || !sameExtras) {
		return unsold.Cause
	}
	if c.feeApplies() && !offer.Stay.Covers(room.Stay) {
		fee := c.Hotel.Currency.Amount(room.Sold.Terms.FeeAt(c.Now))
		if c.Actor.Role == AsStaff {
			return refusal.InvalidState.New("mustWaiveFee", "fee", fee, "stay", room.Stay).In("waiveFee")
		}
		return refusal.InvalidState.New("mustKeepNights", "fee", fee, "stay", room.Stay, "contact", c.Hotel.Contact())
	}
	var held *pricing.Offer
	if sameProduct {
		held = &c.was
	}
	if unsold := pricing.CheckRules(c.Hotel, offer, held, c.Now); unsold != nil && !c.overrides.IgnoreRules {
		return unsold.Cause
	}
	return nil
}

func (l *Ledger) changedStay(old hotel.Stay, change Change) (hotel.Stay, error) {
	stay, err := hotel.ParseStay(cmp.Or(change.Arrival, old.Arrival.String()), cmp.Or(change.Departure, old.Departure.String()))
	if err != nil || stay == old {
		return stay, err
	}
	earliest := l.earliestArrival()
	if stay.Arrival == old.Arrival {
		// Staff extend or cut short a stay that has begun.
		earliest = min(earliest, old.Arrival)
	}
	return stay, stay.Check(earliest, l.longestStay(), l.Hotel.Contact())
}

// changedExtras keeps an extra that stays chosen at the price it was sold at. Counts alone leave the other extras as they are.
func (l *Ledger) changedExtras(sold []hotel.Extra, change Change) ([]hotel.Extra, error) {
	if change.Extras == nil && len(change.ExtraCounts) == 0 {
		return sold, nil
	}
	menu := hotel.Hotel{Extras: slices.Clone(sold), Translations: l.Hotel.Translations}
	for _, extra := range l.Hotel.Extras {
		if at := slices.IndexFunc(sold, func(e hotel.Extra) bool { return e.Code == extra.Code }); at < 0 {
			extra.AddedOn = l.Now.Today
			menu.Extras = append(menu.Extras, extra)
		} else {
			// How many there can be is no part of the price.
			menu.Extras[at].MaxCount = max(extra.MaxCount, sold[at].Count)
		}
	}
	if change.Extras != nil {
		return menu.ChooseExtras(*change.Extras, change.ExtraCounts)
	}
	counts := maps.Clone(change.ExtraCounts)
	for _, extra := range sold {
		named := func(name string) bool {
			return hotel.Fold(name) == hotel.Fold(extra.Code) || menu.IsNamed(hotel.ExtraName, extra.Code, extra.Name, name)
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(change.ExtraCounts)), named) {
			counts[extra.Code] = extra.Chosen()
		}
	}
	return menu.ChooseExtras(nil, counts)
}

// recommendationID is the id that a choice stands for, whichever way it was given.
func recommendationID(choice Choice) string {
	return cmp.Or(choice.RecommendationID, hotel.RecommendationID(choice.PackageID, choice.RoomID))
}
