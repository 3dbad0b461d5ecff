// Package manager keeps the hotel in step with a channel manager, which holds the truth about what is left to sell:
// its stays come in, and our bookings and blocks go out.
package manager

import (
	"context"
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Manager is one hotel's account at a channel manager. A list comes whole or not at all.
type Manager interface {
	Property(ctx context.Context) (Property, error)
	// Stays includes the cancelled ones and our own.
	Stays(ctx context.Context, filter Filter) ([]Stay, error)
	// Nights has an entry for each room type and night.
	Nights(ctx context.Context, within hotel.Stay) ([]Night, error)
	// Book makes new stays, of which any may be refused alone. Unless force is set, one that has no room is.
	// After an error that is no NotDone, any of them may have been made: look for their Marks before trying again.
	Book(ctx context.Context, stays []Stay, force bool) ([]Outcome, error)
	// Change writes stays that have an ID, with no check of availability. Doing it twice does no harm.
	// A field that is not set stays as it is there.
	Change(ctx context.Context, stays []Stay) ([]Outcome, error)
}

// Property is the hotel as the channel manager has it.
type Property struct {
	ID, Name, Currency string
	RoomTypes          []RoomType
}

type RoomType struct {
	ID, Name         string
	Rooms, MaxGuests int
	// A Night's price is ByPerson or for the room. If PricedGuests is set, each further guest adds ExtraGuest, in major units.
	ByPerson     bool
	PricedGuests int
	ExtraGuest   float64
	// StayThrough holds a stay to the MinStay and MaxStay of all its nights, and not only of the first.
	StayThrough bool
}

// Filter chooses stays by all of its fields that are set.
type Filter struct {
	IDs                     []string
	LeavingFrom             hotel.Day
	ChangedSince, MadeSince time.Time
}

type Status string

const (
	Booked Status = "booked"
	// Requested is a stay that the hotel has yet to accept. It may or may not take a room there.
	Requested Status = "requested"
	Closed    Status = "closed"
	Cancelled Status = "cancelled"
	// Inquiry takes no room.
	Inquiry Status = "inquiry"
)

// Stay is a booking or a closure of some rooms of one type.
type Stay struct {
	ID string
	// Group is shared by the stays of one booking of several room types, and otherwise empty.
	Group    string
	RoomType string
	Rooms    int
	Stay     hotel.Stay
	Status   Status
	// Mark is a text of ours, at most 100 characters, by which we know a stay that we sent.
	Mark string
	// Channel is where it was sold, as staff call it, and Reference its number there.
	Channel, Reference                string
	FirstName, LastName, Email, Phone string
	Adults, Children                  int
	Remarks                           string
	// Price is for all of its rooms and nights.
	Price             hotel.Money
	MadeAt, ChangedAt time.Time
}

// Outcome is the fate of one stay of a write. With an ID the stay is stored there, whatever else was refused.
type Outcome struct {
	ID      string
	Refusal string
	// NoRoom is true if the Refusal says that no room is free. One that does not say so may still mean it.
	NoRoom bool
}

// Night is what the channel manager has for sale of a room type.
type Night struct {
	RoomType string
	Day      hotel.Day
	// Free is below zero when it is overbooked.
	Free int
	// Price is zero if it has none.
	Price                          hotel.Money
	MinStay, MaxStay               int
	Closed, NoArrival, NoDeparture bool
}

// NotDone is the failure of a call that certainly changed nothing there.
type NotDone struct {
	Cause error
	// RetryAt is set if no call can succeed before then.
	RetryAt time.Time
}

func (e *NotDone) Error() string { return fmt.Sprint(e.Cause) }
func (e *NotDone) Unwrap() error { return e.Cause }

var (
	// ErrNoKey needs the owner: the account was never connected, or its key is dead.
	ErrNoKey = locale.NewPhrase("cause.noKey")
	// ErrNoCredits passes by itself.
	ErrNoCredits = locale.NewPhrase("cause.noCredits")
)
