package booking

import (
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// recallPrices finds what the room was priced by.
func (c *roomChange) recallPrices() {
	sold, was := &c.room.Sold, &c.was
	if c.prices, c.lists = c.Hotel, sold.Prices; was.Kind == nil {
		return
	}
	if c.lists == nil {
		c.lists = pricing.FixedLists(was.Stay, sold.agreement().Nights, was.BookedOn)
		c.lists[0].KindID = c.room.KindID
		// A booking of 1.0.0 was sold by today's lines if they come to the same nights.
		if was.Package != nil && !sold.Quote.Agreed {
			if today, unsold := pricing.Price(c.Hotel, *was); unsold == nil && slices.Equal(today.Nights, sold.Quote.Nights) {
				c.lists = []pricing.List{pricing.ListOf(c.Hotel, *was, was.Stay)}
			}
		}
	}
	if was.Package == nil {
		was.Package = &hotel.Package{ID: c.room.PackageID, Name: sold.PackageName, Includes: sold.Includes, Refundable: sold.Terms.Refundable}
		c.prices, was.Package = pricing.Withdrawn(c.Hotel, *was, c.lists)
	}
	if len(sold.Compulsory) > 0 {
		asSold := *c.prices
		asSold.Extras = append(slices.Clone(sold.Compulsory), slices.DeleteFunc(slices.Clone(asSold.Extras), func(e hotel.Extra) bool {
			return slices.Contains(hotel.ExtraCodes(sold.Compulsory), e.Code)
		})...)
		c.prices = &asSold
	}
}

// reprice finds a changed room's price, and the lists behind it unless it is an agreed one.
func (c *roomChange) reprice(sameProduct, sameParty bool) (hotel.Quote, []pricing.List, *pricing.Refusal) {
	old, offer, keepPrices := &c.room.Sold, c.offer, sameProduct && sameParty
	slept := c.sleptElsewhere()
	if len(slept) > 0 && !keepPrices && (!old.Quote.Agreed || offer.Kind.ID != c.room.KindID) {
		c.kept, c.lists, keepPrices = hotel.Stay{Arrival: c.kept.Arrival, Departure: min(c.kept.Departure, c.Now.Today)}, slept, true
	}
	noLists := func(quote hotel.Quote, unsold *pricing.Refusal) (hotel.Quote, []pricing.List, *pricing.Refusal) {
		return quote, nil, unsold
	}
	switch agreed := c.overrides.AgreedTotal; {
	case agreed != nil:
		return noLists(pricing.Agreed(*agreed, offer.Stay.Nights()), nil)
	case old.Quote.Agreed && (c.overrides.ListPrice || !offer.Stay.Overlaps(c.kept)):
	case old.Quote.Agreed && keepPrices:
		return noLists(c.extendAgreed())
	case old.Quote.Agreed && offer.Stay == c.room.Stay && offer.Kind.ID == c.room.KindID:
		return noLists(c.keepAgreed())
	case keepPrices || sameProduct && !old.Quote.Agreed && c.partyIsFree():
		return pricing.Reprice(c.prices, offer, c.lists)
	}
	return pricing.Reprice(c.prices, offer, nil)
}

// sleptElsewhere is the lists of the past nights that stay in a room of another kind, and so at its prices.
func (c *roomChange) sleptElsewhere() (lists []pricing.List) {
	until, changesKind := c.room.MovedOn(), c.offer.Kind.ID != c.room.KindID
	if changesKind && c.inMidStay(c.room.Stay, c.offer.Stay) {
		until = c.Now.Today
	}
	for _, list := range c.lists {
		if list.Nights.Departure = min(list.Nights.Departure, until); list.Nights.Nights() > 0 && (changesKind || list.KindID != c.room.KindID) {
			lists = append(lists, list)
		}
	}
	return lists
}

// partyIsFree reports whether the new party's nights cost what the old one's do, and today's prices would only make them more expensive.
func (c *roomChange) partyIsFree() bool {
	oldParty := c.offer
	oldParty.Party = c.was.Party
	before, _ := pricing.Price(c.prices, oldParty)
	after, unsold := pricing.Price(c.prices, c.offer)
	kept, _, unkept := pricing.Reprice(c.prices, c.offer, c.lists)
	return unsold == nil && unkept == nil && slices.Equal(before.Nights, after.Nights) && kept.Total < after.Total
}

// resell works out what a changed room is sold with. What the change leaves alone keeps its names, prices and terms.
func (c *roomChange) resell(sameProduct, sameParty bool) (Sold, error) {
	old, offer := c.room.Sold, c.offer
	quote, lists, unsold := c.reprice(sameProduct, sameParty)
	if unsold != nil {
		return Sold{}, unsold.Cause
	}

	// Deadlines count from the day on which the room was first sold, but terms are chosen by the day that its prices go by.
	pricedAs, wasPricedAs := offer, c.was
	wasPricedAs.BookedOn = pricing.PricedOn(old.Prices, c.was.BookedOn)
	pricedAs.BookedOn, offer.BookedOn = pricing.PricedOn(lists, wasPricedAs.BookedOn), c.was.BookedOn
	sold := sell(c.prices, offer, quote)
	if sold.Prices, sold.Agreement = lists, c.agreement; offer.Kind.ID == c.room.KindID {
		sold.KindName = old.KindName
	}
	asSold := *offer.Package
	if offer.Package.ID == c.room.PackageID {
		sold.PackageName, sold.Includes = old.PackageName, old.Includes
		// A room whose terms, not its package, made it non-refundable goes by its terms.
		asSold.Refundable = old.Terms.Refundable || old.Terms.Policy.NeverRefunds()
	}
	offer.Package = &asSold
	// It keeps its terms, unless the change brings it under other lines of them.
	policy := pricing.Policy(c.prices, pricedAs)
	if c.was.Kind == nil || reflect.DeepEqual(policy, pricing.Policy(c.Hotel, wasPricedAs)) {
		policy = old.Terms.Policy
	}
	sold.Terms = pricing.Terms(c.Hotel, offer, quote, policy)
	if !c.feeApplies() {
		return sold, nil
	}
	return sold, c.keepFee(&sold)
}

// keepFee makes each fee the greater of the old and the new, so that no change gets round one that applies already.
func (c *roomChange) keepFee(sold *Sold) error {
	old, terms, payable := c.room.Sold.Terms, &sold.Terms, sold.Quote.Payable()
	// Only a confirmed booking owes a fee, and a total that staff have agreed is low on purpose.
	if fee := old.FeeAt(c.Now); payable < fee && c.booking.Status == Confirmed && c.overrides.AgreedTotal == nil {
		due, total := c.Hotel.Currency.Amount(fee), c.Hotel.Currency.Amount(payable)
		if c.Actor.Role == AsStaff {
			return refusal.InvalidState.New("belowFeeUnlessWaived", "fee", due, "total", total).In("waiveFee")
		}
		return refusal.InvalidState.New("belowFee", "fee", due, "total", total, "contact", c.Hotel.Contact())
	}
	steps := append(old.Steps(), terms.Steps()...)
	if terms.Refundable = terms.Refundable && old.Refundable; !terms.Refundable {
		steps = []hotel.Step{{Fee: payable}}
	}
	terms.SetFees(steps, max(old.NoShow, terms.NoShow), payable)
	return nil
}
