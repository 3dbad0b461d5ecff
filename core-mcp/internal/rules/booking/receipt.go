package booking

import (
	"crypto/rand"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/meta"
)

// Action is what a receipt records.
type Action string

// The actions of the ledger.
const (
	Created      Action = "create_booking"
	Imported     Action = "import_booking"
	Changed      Action = "modify_booking"
	CancelledNow Action = "cancel_booking"
	Guaranteed   Action = "confirm_booking"
	Lapsed       Action = "expire_booking"
	Queued       Action = "schedule_booking"
	// Fulfilled is a scheduled booking being made.
	Fulfilled Action = "make_scheduled_booking"
	Moved     Action = "move_room"
	Pinned    Action = "pin_room"
	Blocked   Action = "block_room"
	Unblocked Action = "unblock_room"
)

// Role is the kind of actor, which decides the rules that bind it.
type Role string

// The roles of an actor.
const (
	AsGuest Role = "guest"
	AsStaff Role = "staff"
	// AsSystem is a timer, a feed, a payment event or an import.
	AsSystem Role = "system"
)

// Actor is who asks for a write.
type Actor struct {
	Role   Role
	Caller meta.Caller
	Locale string
	// BookingWait is how long until this caller's limit allows another booking; zero if it does now.
	BookingWait time.Duration
}

// Receipt is the stored record of a write. It holds nothing about the guest, so erasing one leaves it whole.
type Receipt struct {
	ID     string
	Action Action
	At     time.Time
	Role   Role
	// BookingID is 0 for a write that concerns no booking.
	BookingID int64
	Summary   string
}

// Event is a write to a booking, as its followers hear of it.
type Event struct {
	Receipt Receipt
	Booking *Booking
	// Before is the booking as it was, and nil for a new one.
	Before *Booking
	// Refund is what a cancellation sends back.
	Refund hotel.Money
}

// Follower enqueues the jobs that follow an event, in the event's own transaction.
type Follower func(tx Tx, event Event) error

// codeAlphabet is Crockford's base 32, which leaves out the letters that people misread.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// newCode is a prefix and five random bits for each further character.
func newCode(prefix string, length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code) // never fails, by its contract
	for i, random := range code {
		code[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return prefix + string(code)
}
