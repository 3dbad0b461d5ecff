package hotel

import "time"

// Quote is the price of one room for one stay, with the lines that add up to it.
// A booking stores the Quote that it was sold at.
type Quote struct {
	// Nights has the price of each night, from the arrival on.
	Nights []Money `json:"nights"`
	Extras []Line  `json:"extras,omitempty"`
	// Subtotal is Nights and Extras together.
	Subtotal Money  `json:"subtotal"`
	Taxes    []Line `json:"taxes,omitempty"`
	// Total is Subtotal and the taxes that are not included in it.
	Total Money `json:"total"`
	// Base and Surcharges are the first night's, before percentages and package.
	Base       Money `json:"base"`
	Surcharges Money `json:"surcharges,omitempty"`
	// Agreed marks a total that staff set or that was imported. Its Nights include everything.
	Agreed bool `json:"agreed,omitempty"`
}

// Line is an extra or a tax of a Quote.
type Line struct {
	Code     string `json:"code,omitempty"`
	Name     string `json:"name"`
	Amount   Money  `json:"amount"`
	Included bool   `json:"included,omitempty"`
}

// Terms say what cancelling a room costs. A booking stores the Terms that it was sold with.
type Terms struct {
	Refundable bool `json:"refundable"`
	// FreeUntil is the last instant at which cancelling a refundable room is free.
	FreeUntil time.Time `json:"freeUntil,omitzero"`
	Fee       Money     `json:"fee"`
	// Policy is what FreeUntil and Fee came from, and come from again when the dates change.
	Policy Policy `json:"policy"`
}

// Policy is the hotel's cancellation policy at one time.
type Policy struct {
	FreeHours int             `json:"freeHours"`
	CheckIn   TimeOfDay       `json:"checkIn"`
	Fee       CancellationFee `json:"fee"`
}

// Policy is the cancellation policy that rooms are sold with now.
func (p *Profile) Policy() Policy {
	return Policy{FreeHours: p.FreeCancellationHours, CheckIn: p.CheckIn, Fee: p.CancellationFee}
}

// Free reports whether the room can be cancelled for nothing at this moment.
func (t Terms) Free(now Moment) bool { return t.Refundable && !now.Local.After(t.FreeUntil) }

func (t Terms) FeeAt(now Moment) Money {
	if t.Free(now) {
		return 0
	}
	return t.Fee
}
