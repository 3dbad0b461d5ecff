package hotel

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Price is a price by the number of guests who pay it, in rising order.
// A flat price is one entry with Adults 0. Nil is no price.
type Price []PriceStep

// PriceStep is the price for up to so many guests.
type PriceStep struct {
	Adults int   `json:"adults,omitempty"`
	Amount Money `json:"amount"`
}

func Flat(amount Money) Price { return Price{{Amount: amount}} }

// For is the entry for so many guests, or the next higher one.
func (p Price) For(guests int) (Money, bool) {
	for _, step := range p {
		if step.Adults == 0 || step.Adults >= guests {
			return step.Amount, true
		}
	}
	return 0, false
}

// Per is the unit of a price: a room or a person, for a night, a block of nights or the stay.
// A block other than a week is spelled "3 nights" or "person 3 nights".
type Per string

const (
	PerStay        Per = "stay"
	PerNight       Per = "night"
	PerWeek        Per = "week"
	PerPerson      Per = "person"
	PerPersonNight Per = "personNight"
	PerPersonWeek  Per = "personWeek"
)

// WholeStay is the Nights of a unit that is paid once.
const WholeStay = 0

const NightsPerWeek = 7

// Unit is the Per of so many nights, or of the WholeStay.
func Unit(person bool, nights int) Per {
	room, each := Per(fmt.Sprint(nights, " nights")), Per(fmt.Sprint("person ", nights, " nights"))
	switch nights {
	case WholeStay:
		room, each = PerStay, PerPerson
	case 1:
		room, each = PerNight, PerPersonNight
	case NightsPerWeek:
		room, each = PerWeek, PerPersonWeek
	}
	if person {
		return each
	}
	return room
}

func (p Per) ByPerson() bool { return strings.HasPrefix(string(p), "person") }

// Nights is the length of the unit, which is a night if none is given.
func (p Per) Nights() int {
	switch p {
	case "", PerNight, PerPersonNight:
		return 1
	case PerStay, PerPerson:
		return WholeStay
	case PerWeek, PerPersonWeek:
		return NightsPerWeek
	}
	nights, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(string(p), "person "), " nights"))
	return nights
}

// The parts of a price, which percentages and fees name. An extra's or a tax's code is one too.
const (
	// PartRoom is the price of the room, or of each person in it.
	PartRoom = "room"
	// PartGuests is what guests pay who have a price of their own.
	PartGuests = "guests"
	PartBoard  = "board"
	// PartNights is those three together.
	PartNights = "nights"
	PartExtras = "extras"
	PartTaxes  = "taxes"
	// PartTotal leaves out what is paid on site.
	PartTotal   = "total"
	PartDeposit = "deposit"
)

// Rate sets a Price or, if that is nil, adds an Amount or changes the price by a share.
type Rate struct {
	Scope
	Price Price `json:"price,omitempty"`
	// Change is the line's percent: 150000 adds 15%, -100000 takes off 10%.
	Change Factor `json:"change,omitempty"`
	// Amount is added, or taken off, before any percent.
	Amount Money `json:"amount,omitempty"`
	Per    Per   `json:"per,omitempty"`
	// ProRata lets a block's price serve any number of nights, each at its share.
	ProRata bool `json:"proRata,omitempty"`
	// Of names the parts that a percent changes, or the one that an amount goes to. By default it is the room.
	Of []string `json:"of,omitempty"`
	// Replaces puts a Price in the place of some earlier amounts and percentages too: see TakesPlaceOf. Only staff's lines have it.
	Replaces bool `json:"replaces,omitempty"`
	// StaffID is the id of a line set by staff, 0 for a line of the hotel file, or FromManager.
	StaffID int64 `json:"-"`
}

// TakesPlaceOf reports whether this price lifts an earlier amount or percentage from the room. It lifts those that go by dates
// and rooms alone, such as a season's. A package's, a party's or a long stay's is meant for any price, unless this one is for that package.
func (r *Rate) TakesPlaceOf(earlier *Rate) bool {
	if !r.Replaces || earlier.MinNights > 0 || len(earlier.Packages) > 0 && len(r.Packages) == 0 {
		return false
	}
	condition := earlier.Condition
	condition.Seasons, condition.GoesBy = nil, ""
	return reflect.ValueOf(condition).IsZero()
}

// Block is how many nights a price is sold for together.
func (r *Rate) Block() int {
	if r.ProRata {
		return 1
	}
	return r.Per.Nights()
}

// GuestLine says what some guests pay: a Share of a person's price or, if that is nil, a Price of their own.
type GuestLine struct {
	Scope
	Price Money   `json:"price,omitempty"`
	Per   Per     `json:"per,omitempty"`
	Share *Factor `json:"share,omitempty"`
	// Of names the parts that Share is of: the room, by default, or the board, or both.
	Of []string `json:"of,omitempty"`
	// NoBed takes no place in a room's capacity.
	NoBed bool `json:"noBed,omitempty"`
	// Counts, if set, says whether they are among the guests that a table of prices goes by.
	// If false, no condition or limit counts them either.
	Counts *bool `json:"counts,omitempty"`
}

// Discount is an offer of the hotel file. It takes off a Share or an Amount, lowers nights to a Price, or gives Free nights.
type Discount struct {
	Name string `json:"name"`
	Scope
	// Code is what the guest must give, if anything, and Uses how many bookings may have it.
	Code string `json:"code,omitempty"`
	Uses int    `json:"uses,omitempty"`
	// Only the best offer of each Group applies.
	Group  string `json:"group,omitempty"`
	Share  Factor `json:"share,omitempty"`
	Amount Money  `json:"amount,omitempty"`
	Price  Price  `json:"price,omitempty"`
	Per    Per    `json:"per,omitempty"`
	// Of every Stay nights Pay are paid. The free ones are the cheapest, or else the last.
	Stay     int  `json:"stay,omitempty"`
	Pay      int  `json:"pay,omitempty"`
	LastFree bool `json:"lastFree,omitempty"`
	// Of names the parts that it lowers; by default the nights.
	Of []string `json:"of,omitempty"`
}

// CodeKey is a promotion code in the form that is compared and stored.
func CodeKey(code string) string { return strings.ToUpper(strings.TrimSpace(code)) }

// CodeUses is the most bookings that a code allows, or 0 if there is no limit. known is false if no offer has the code.
func (h *Hotel) CodeUses(key string) (uses int, known bool) {
	for _, offer := range h.Offers {
		if key != "" && CodeKey(offer.Code) == key {
			uses, known = max(uses, offer.Uses), true
		}
	}
	return uses, known
}

// Restriction limits which stays are sold. Every matching line must pass.
type Restriction struct {
	Scope
	MinStay           int  `json:"minStay,omitempty"`
	MaxStay           int  `json:"maxStay,omitempty"`
	ClosedToArrival   bool `json:"closedToArrival,omitempty"`
	ClosedToDeparture bool `json:"closedToDeparture,omitempty"`
	StopSell          bool `json:"stopSell,omitempty"`
	// OpensAt is when the covered nights go on sale.
	OpensAt time.Time `json:"opensAt,omitzero"`
	StayRules
	// StaffID is the id of a line set by staff, 0 for a line of the hotel file, or FromManager.
	StaffID int64 `json:"-"`
}

// StayRules are the rules of a Restriction that are stored as JSON.
type StayRules struct {
	WholeWeeks bool `json:"wholeWeeks,omitempty"`
	// Replaces lifts the MinStay and WholeWeeks of earlier lines.
	Replaces bool `json:"replaces,omitempty"`
	// A stay must be booked NoticeDays before its arrival, by LastHour of that day if that is set.
	NoticeDays int        `json:"noticeDays,omitempty"`
	LastHour   *TimeOfDay `json:"lastHour,omitempty"`
	PartyLimits
}

// Scopes lists the conditions of all lines.
func (h *Hotel) Scopes() (all []*Scope) {
	for i := range h.Rates {
		all = append(all, &h.Rates[i].Scope)
	}
	for i := range h.Guests {
		all = append(all, &h.Guests[i].Scope)
	}
	for i := range h.Offers {
		all = append(all, &h.Offers[i].Scope)
	}
	for i := range h.Restrictions {
		all = append(all, &h.Restrictions[i].Scope)
	}
	for i := range h.Terms {
		all = append(all, &h.Terms[i].Scope)
	}
	for _, charge := range slices.Concat(ChargesOf(h.Extras), ChargesOf(h.Taxes)) {
		all = append(all, &charge.Scope)
		for i := range charge.Prices {
			all = append(all, &charge.Prices[i].Scope)
		}
	}
	return all
}
