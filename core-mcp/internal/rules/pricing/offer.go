// Package pricing says whether a room may be sold for a stay, and at what price
// and terms. Search and booking both ask it, so a card's price is the one charged.
package pricing

import (
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Offer is one room in one package, for one party and stay.
type Offer struct {
	Kind    *hotel.Kind
	Package *hotel.Package
	Stay    hotel.Stay
	Party   hotel.Party
	Extras  []hotel.Extra
	// Code is the guest's promotion code, as hotel.CodeKey gives it.
	Code string
	// BookedOn is the day that early and last-minute prices go by. Whatever takes a moment reads 0 as its day.
	BookedOn hotel.Day
	// chargedOn, if set, is that day for the extras and taxes of a changed stay.
	chargedOn hotel.Day
}

type Reason int

// Why an offer is not for sale.
const (
	TooSmall Reason = iota + 1
	// NoPrice is a night, or a number of adults, that the rates do not cover.
	NoPrice
	// Rule is a restriction.
	Rule
	// NotYetOpen passes by itself: a timed release, or the booking horizon.
	NotYetOpen
)

// Refusal says why an offer is not for sale.
type Refusal struct {
	Reason Reason
	Cause  *refusal.Error
	// OpensAt is set for a timed release.
	OpensAt time.Time
	// Nights is the length that a rule asks for.
	Nights int
}

func refuse(reason Reason, kind string, pairs ...any) *Refusal {
	if reason == TooSmall {
		return &Refusal{Reason: reason, Cause: refusal.Invalid("guestDetails.numberOfAdults", kind, pairs...)}
	}
	return &Refusal{Reason: reason, Cause: refusal.NoAvailability.New(kind, pairs...)}
}

// Sell checks an offer against everything but free rooms, and prices it. The
// caller has made sure that the package admits the kind.
func Sell(h *hotel.Hotel, offer Offer, now hotel.Moment) (hotel.Quote, *Refusal) {
	if offer.BookedOn == 0 {
		offer.BookedOn = now.Today
	}
	if unsold := CheckSize(h, offer); unsold != nil {
		return hotel.Quote{}, unsold
	}
	if unsold := CheckRules(h, offer, nil, now); unsold != nil {
		return hotel.Quote{}, unsold
	}
	if unsold := CheckExtras(h, offer); unsold != nil {
		return hotel.Quote{}, unsold
	}
	return Price(h, offer)
}

// Price works out an offer's quote, whatever the rules say.
func Price(h *hotel.Hotel, offer Offer) (hotel.Quote, *Refusal) { return quoterOf(h, offer).quote(nil) }

// quoterOf is turned to one offer.
func quoterOf(h *hotel.Hotel, offer Offer) *Quoter {
	q := newTariff(h, []hotel.Kind{*offer.Kind}, []hotel.Package{*offer.Package}, offer.Stay).Quoter(offer, hotel.Moment{})
	q.turnTo(0, 0)
	return q
}

// CheckExtras refuses an extra that needs a feature which the room lacks.
func CheckExtras(h *hotel.Hotel, offer Offer) *Refusal {
	extra := lackingFeature(offer.Extras, offer.Kind)
	if extra == nil {
		return nil
	}
	name := extra.Lacking(offer.Kind)
	if feature := h.Feature(name); feature != nil {
		name = feature.Name
	}
	return &Refusal{Reason: Rule, Cause: refusal.Invalid("extras", "extraNeedsFeature", "extra", extra.Name, "feature", name, "room", offer.Kind.Name)}
}

func lackingFeature(extras []hotel.Extra, kind *hotel.Kind) *hotel.Extra {
	for i := range extras {
		if extras[i].Lacking(kind) != "" {
			return &extras[i]
		}
	}
	return nil
}

// Agreed is the quote for a total that staff set or that was imported, spread evenly over the nights.
func Agreed(total hotel.Money, nights int) hotel.Quote {
	quote := hotel.Quote{Nights: make([]hotel.Money, nights), Subtotal: total, Total: total, Agreed: true}
	for i := range quote.Nights {
		quote.Nights[i] = total / hotel.Money(nights)
		if hotel.Money(i) < total%hotel.Money(nights) {
			quote.Nights[i]++
		}
	}
	quote.Base = quote.Nights[0]
	return quote
}

// AgreedNights is Agreed with the total spread in proportion to some prices of the nights.
func AgreedNights(total hotel.Money, prices []hotel.Money) hotel.Quote {
	quote := Agreed(total, len(prices))
	var sum, passed, given hotel.Money
	for _, price := range prices {
		sum += price
	}
	for i := 0; i < len(prices) && sum > 0; i++ {
		passed += prices[i]
		quote.Nights[i] = total.Share(int64(passed), int64(sum)) - given
		given += quote.Nights[i]
	}
	quote.Base = quote.Nights[0]
	return quote
}
