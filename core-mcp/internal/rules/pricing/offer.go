// Package pricing says whether a room may be sold for a stay, and at what price
// and terms. Search and booking both ask it, so a card's price is the one charged.
package pricing

import (
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Offer is one room in one package, for one party and stay.
type Offer struct {
	Kind    *hotel.Kind
	Package *hotel.Package
	Stay    hotel.Stay
	Party   hotel.Party
	Extras  []hotel.Extra
}

// Reason is the kind of a Refusal.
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

// Refusal says, in words for a guest, why an offer is not for sale.
type Refusal struct {
	Reason  Reason
	Message string
	// OpensAt is set for a timed release.
	OpensAt time.Time
	// Nights is the length that a minimum or maximum stay asks for.
	Nights int
}

func refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Sell checks an offer against everything but free rooms, and prices it. The
// caller has made sure that the package admits the kind.
func Sell(h *hotel.Hotel, offer Offer, now hotel.Moment) (hotel.Quote, *Refusal) {
	if refusal := CheckSize(h, offer); refusal != nil {
		return hotel.Quote{}, refusal
	}
	if refusal := CheckRules(h, offer, hotel.Stay{}, now); refusal != nil {
		return hotel.Quote{}, refusal
	}
	return Price(h, offer, nil)
}

// CheckSize refuses a party that does not fit in the room.
func CheckSize(h *hotel.Hotel, offer Offer) *Refusal {
	if beds := h.Occupancy(offer.Party).Beds(); beds > offer.Kind.Capacity {
		return refuse(TooSmall, "%s sleeps at most %d, and the party needs %d beds.", offer.Kind.Name, offer.Kind.Capacity, beds)
	}
	return nil
}
