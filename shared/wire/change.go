package wire

// Change is one entry of the account of a write to a booking, which its rehearsal, its result and its history all give.
type Change struct {
	// Room is the position of the room that it concerns, or 0 for the booking as a whole.
	Room int `json:"room,omitempty"`
	// What is, for a room: cancelled, dates, room, roomNumber (staff only), package, party, extras, promoCode, offers, price or terms.
	// For the booking: status, name, email, phone, specialRequests, note (staff only), account, payments, fees, refunded or total.
	What   string      `json:"what"`
	Before ChangeFacts `json:"before"`
	After  ChangeFacts `json:"after"`
}

// ChangeFacts is one side of a Change. Only what that is about is set. A cancelled room has its name, dates and price before, and its fee after.
type ChangeFacts struct {
	// MovedOn is the first night in a room that the guest moved to during the stay.
	MovedOn   string `json:"movedOn,omitempty"`
	Arrival   string `json:"arrival,omitempty"`
	Departure string `json:"departure,omitempty"`
	// Name is a room's, a package's, a room number, a code or a status.
	Name string `json:"name,omitempty"`
	// GuestsOwnWords is a name, an address, a request or a note. A history has none.
	GuestsOwnWords string `json:"guestsOwnWords,omitempty"`
	Party
	// Lines are extras, with no amount, or offers.
	Lines    []PriceLine `json:"lines,omitempty"`
	Terms    *Terms      `json:"terms,omitempty"`
	Payments []Due       `json:"payments,omitempty"`
	Amount   *float64    `json:"amount,omitempty"`
	Agreed   bool        `json:"agreed,omitempty"`
	Pinned   bool        `json:"pinned,omitempty"`
}
