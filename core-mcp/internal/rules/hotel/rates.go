package hotel

import (
	"slices"
	"time"
)

// Price is a night's price by the number of adults, in rising order of adults.
// A flat price is one entry with Adults 0. Nil is no price.
type Price []PriceStep

// PriceStep is the price for up to so many adults.
type PriceStep struct {
	Adults int   `json:"adults,omitempty"`
	Amount Money `json:"amount"`
}

func Flat(amount Money) Price { return Price{{Amount: amount}} }

// For is the entry for so many adults, or the next higher one.
func (p Price) For(adults int) (Money, bool) {
	for _, step := range p {
		if step.Adults == 0 || step.Adults >= adults {
			return step.Amount, true
		}
	}
	return 0, false
}

// Scope says what a line of rates or restrictions applies to. A zero field does not narrow it.
type Scope struct {
	From Day `json:"from,omitzero"`
	// To is the last date covered.
	To   Day            `json:"to,omitzero"`
	Days []time.Weekday `json:"days,omitempty"`
	// Rooms are ids of kinds.
	Rooms     []string `json:"rooms,omitempty"`
	Package   string   `json:"package,omitempty"`
	MinNights int      `json:"minNights,omitempty"`
}

func (s *Scope) CoversDay(day Day) bool {
	return (s.From == 0 || s.From <= day) && (s.To == 0 || day <= s.To) &&
		(len(s.Days) == 0 || slices.Contains(s.Days, day.Weekday()))
}

// CoversOffer reports whether the line is about this kind and package, for a stay of so many nights.
func (s *Scope) CoversOffer(kindID, packageID string, nights int) bool {
	return nights >= s.MinNights && (s.Package == "" || s.Package == packageID) &&
		(len(s.Rooms) == 0 || slices.Contains(s.Rooms, kindID))
}

// Rate sets a Price or, if that is nil, changes the price by a share.
type Rate struct {
	Scope
	Price Price `json:"price,omitempty"`
	// Change is the line's percent: 150000 adds 15%, -100000 takes off 10%.
	Change Factor `json:"change,omitempty"`
	// StaffID is the id of a line set by staff, and 0 for a line of the hotel file.
	StaffID int64 `json:"-"`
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
	// StaffID is the id of a line set by staff, and 0 for a line of the hotel file.
	StaffID int64 `json:"-"`
}
