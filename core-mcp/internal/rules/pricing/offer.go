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
	// Nights is the length that a minimum or maximum stay asks for.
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
	if unsold := CheckSize(h, offer); unsold != nil {
		return hotel.Quote{}, unsold
	}
	if unsold := CheckRules(h, offer, hotel.Stay{}, now); unsold != nil {
		return hotel.Quote{}, unsold
	}
	return Price(h, offer, nil)
}

func CheckSize(h *hotel.Hotel, offer Offer) *Refusal {
	if beds := h.Occupancy(offer.Party).Beds(); beds > offer.Kind.Capacity {
		return refuse(TooSmall, "tooSmall", "room", offer.Kind.Name, "sleeps", offer.Kind.Capacity, "beds", beds)
	}
	return nil
}
