// Package booking holds the rules of a booking's life: making, holding, changing,
// cancelling and scheduling one. A Ledger applies them inside one transaction;
// a Service adds what guests need around that: rehearsals, repeats and consent.
package booking

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type Status string

const (
	Confirmed Status = "confirmed"
	// Pending holds its nights until the channel manager has them and the guest gives the guarantee, or HoldUntil.
	Pending Status = "pending"
	// Scheduled holds nothing yet: the server makes it when that becomes possible.
	Scheduled Status = "scheduled"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
)

// Live reports whether the booking is neither cancelled nor expired.
func (s Status) Live() bool { return s == Confirmed || s == Pending || s == Scheduled }

func (s Status) holdsNights() bool { return s == Confirmed || s == Pending }

type Source string

const (
	FromGuest  Source = "guest"
	FromChat   Source = "chat"
	FromStaff  Source = "staff"
	FromImport Source = "import"
)

// Booking is one or more rooms under one confirmation number.
type Booking struct {
	ID     int64
	Number string
	Status Status
	Source Source
	// Channel is where it was sold: chatgpt, claude, assistant, page, concierge, desk, import, or what an imported table says, such as Booking.com.
	Channel string
	// Reference is what an imported booking was called before.
	Reference string
	Guest     Guest
	// Accepted is zero unless the guest made the booking, since nobody else was shown the terms.
	Accepted hotel.AcceptedTerms
	// Note is for staff's eyes only.
	Note string
	// Erased is true once the guest's personal data has been removed.
	Erased bool
	// Forgotten is true from then on, even if staff write a new note.
	Forgotten bool
	// Elsewhere is true if another channel keeps the booking, and this is a copy. Only the channel changes it, and no listener hears of it.
	Elsewhere bool
	// Yielded is true of a hold that ended early, because another channel had sold its room.
	Yielded bool
	// Owner is the signed-in user who made it, if any.
	Owner     string
	Locale    string
	Currency  hotel.Currency
	Guarantee hotel.Guarantee
	HoldUntil time.Time
	// Answer is the channel manager's, on a hold that waits for it and on a booking that ended without its rooms there.
	Answer Answer
	// PendingChange is nil unless a change waits for the channel manager.
	PendingChange *PendingChange
	// Schedule is set on a booking that is, or once was, scheduled.
	Schedule *Schedule
	// DueAt is when the ledger must look at it again: the end of a hold, or a scheduled booking's next try.
	DueAt   time.Time
	Payment Payment
	// Entries is the booking's money, the oldest first.
	Entries   []Entry
	Presence  Presence
	CreatedAt time.Time
	Rooms     []*Room
}

// Schedule is what a guest authorised when scheduling a booking.
type Schedule struct {
	MaxTotal  hotel.Money `json:"maxTotal"`
	NotBefore time.Time   `json:"notBefore,omitzero"`
	ExpiresAt time.Time   `json:"expiresAt"`
}

// Payment is how far the hotel has come in asking for a booking's money.
type Payment struct {
	// Due is what a guarantee by payment or transfer asks for.
	Due hotel.Money
	// URL is the payment service's page for a hold's guarantee.
	URL string
	// NoLink is true once the payment service has failed to give a URL, so that none may be promised.
	NoLink bool
	// TransferAwaited is true once the guest has pressed the link that holds the rooms for days.
	TransferAwaited bool
	// CardSaved is true while the payment service has a card that fees can be charged to.
	CardSaved bool
	// By and Overpaid follow from the entries, and are stored so that they can be searched for. By is the date of the first part to collect.
	By       hotel.Day
	Overpaid bool
	// AskedOn is the day of the last mail that asked for a part.
	AskedOn hotel.Day
}

type Room struct {
	ID int64
	// Position counts from 1 and never changes.
	Position  int
	KindID    string
	PackageID string
	// Number is the physical room; empty until the booking has had one.
	Number string
	// Earlier are the rooms of the nights before a move during the stay. Those nights are past.
	Earlier []Lodging
	// HoldsNights is true while the room's nights are taken for this booking. Only one that is kept elsewhere can be confirmed without.
	HoldsNights bool
	Pinned      bool
	Stay        hotel.Stay
	Party       hotel.Party
	Sold        Sold
	Cancelled   bool
	// NoShow is true if it was cancelled because the guest did not come.
	NoShow bool
	// Fee is what the room's cancellation cost.
	Fee hotel.Money
}

// Standing lists the rooms that are not cancelled or, if all are, all of them.
func (b *Booking) Standing() []*Room {
	rooms := slices.DeleteFunc(slices.Clone(b.Rooms), func(r *Room) bool { return r.Cancelled })
	if len(rooms) == 0 {
		return b.Rooms
	}
	return rooms
}

// Total is the price of the standing rooms, with all taxes.
func (b *Booking) Total() (total hotel.Money) {
	for _, room := range b.Standing() {
		total += room.Sold.Quote.Total
	}
	return total
}

// Fees is what the cancelled rooms cost.
func (b *Booking) Fees() (fees hotel.Money) {
	for _, room := range b.Rooms {
		fees += room.Fee
	}
	return fees
}

// AwaitsPayment is true of a hold that money confirms, and AwaitsCheckout of one that the payment service's page does.
func (b *Booking) AwaitsPayment() bool  { return b.awaitsGuarantee() && b.Guarantee.TakesMoney() }
func (b *Booking) AwaitsCheckout() bool { return b.awaitsGuarantee() && b.Guarantee.Online() }

func (b *Booking) awaitsGuarantee() bool { return b.Status == Pending && !b.AwaitsRoom() }

// Stay runs from the first arrival to the last departure of the standing rooms.
func (b *Booking) Stay() hotel.Stay {
	rooms := b.Standing()
	stay := rooms[0].Stay
	for _, room := range rooms[1:] {
		stay = hotel.Stay{Arrival: min(stay.Arrival, room.Stay.Arrival), Departure: max(stay.Departure, room.Stay.Departure)}
	}
	return stay
}

func (b *Booking) clone() *Booking {
	copied := *b
	copied.Entries = slices.Clone(b.Entries)
	copied.Rooms = make([]*Room, len(b.Rooms))
	for i, room := range b.Rooms {
		r := *room
		copied.Rooms[i] = &r
	}
	return &copied
}
