package booking

import (
	"context"
	"crypto/rand"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type Action string

const (
	ActionCreate   Action = "create_booking"
	ActionImport   Action = "import_booking"
	ActionModify   Action = "modify_booking"
	ActionCancel   Action = "cancel_booking"
	ActionConfirm  Action = "confirm_booking"
	ActionExpire   Action = "expire_booking"
	ActionSchedule Action = "schedule_booking"
	// ActionFulfil is a scheduled booking being made.
	ActionFulfil  Action = "make_scheduled_booking"
	ActionMove    Action = "move_room"
	ActionPin     Action = "pin_room"
	ActionNote    Action = "set_note"
	ActionBlock   Action = "block_room"
	ActionUnblock Action = "unblock_room"

	// These four are of a booking that is kept elsewhere. ActionSeat gives it the room that it lacked.
	ActionReceive  Action = "receive_booking"
	ActionRevise   Action = "revise_booking"
	ActionWithdraw Action = "withdraw_booking"
	ActionSeat     Action = "seat_booking"

	// ActionSecure is a hold getting its rooms at the channel manager, and ActionWaitAgain a scheduled booking failing to.
	ActionSecure    Action = "secure_rooms"
	ActionWaitAgain Action = "wait_again"
	// ActionAwaitChange leaves a change pending there, and ActionDropChange gives it up.
	ActionAwaitChange Action = "await_change"
	ActionDropChange  Action = "drop_change"

	ActionAwaitTransfer Action = "await_transfer"
	ActionAskForPayment Action = "ask_for_payment"
	ActionRecordPayment Action = "record_payment"
	// ActionReceivePayment is one through the payment service.
	ActionReceivePayment Action = "receive_payment"
	// ActionTakeFee is one from the guest's saved card.
	ActionTakeFee   Action = "take_fee"
	ActionWaive     Action = "waive_fee"
	ActionMark      Action = "mark_stay"
	ActionNoShow    Action = "mark_no_show"
	ActionReinstate Action = "undo_no_show"
)

// Role is the kind of actor, which decides the rules that bind it.
type Role string

const (
	AsGuest Role = "guest"
	AsStaff Role = "staff"
	// AsSystem is a timer, a feed, a payment event or an import.
	AsSystem Role = "system"
)

type Actor struct {
	Role   Role
	Caller Caller
	Origin Origin
	Locale string
	// Channel is the way that a guest's call came, by the caller's own claim. No rule may depend on it.
	Channel string
	// BookingWait is how long until this caller's limit allows another booking; zero if it does now.
	BookingWait time.Duration

	account string
}

type accountKey struct{}

// WithAccount has the receipts of all that is written under ctx name this member of staff.
func WithAccount(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, accountKey{}, name)
}

// AccountOf is for a store.
func AccountOf(ctx context.Context) string {
	name, _ := ctx.Value(accountKey{}).(string)
	return name
}

// Receipt is the stored record of a write. It holds nothing about the guest, so erasing one leaves it whole.
type Receipt struct {
	ID     string
	Action Action
	At     time.Time
	Role   Role
	// Account names the member of staff who acted, if they signed in by name.
	Account string `json:",omitempty"`
	// BookingID is 0 for a write that concerns no booking.
	BookingID int64
	// Summary is stored as it is given. That of a write to a booking is a locale.Kept, which is worded for each reader.
	Summary string
	// Changes is the account of a write to a booking. It is stored without the guest's own words.
	Changes []Difference
}

// Event is a write to a booking, as its listeners hear of it.
type Event struct {
	Receipt Receipt
	Booking *Booking
	// Before is the booking as it was, and nil for a new one.
	Before *Booking
	// Refund is what a cancellation or a change sends back through the payment service.
	Refund    hotel.Money
	FeeWaived bool
	// NewlyAgreed is true if staff have set the price.
	NewlyAgreed bool
	// Rooms are those that a change, a cancellation or a move concerns.
	Rooms []*Room
	// UpTo is the date of the last part that the guest is asked for.
	UpTo hotel.Day
	// Origin is who caused it, if a guest did.
	Origin Origin
	// Move is set when the booking was moved to make room for another.
	Move *Move
	// Answer is why a change is left pending, or dropped. It is empty if the guest has withdrawn it.
	Answer Answer
}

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
