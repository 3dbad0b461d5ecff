package booking

import (
	"context"
	"errors"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// ErrNoSuchBooking is what a store answers for an unknown id or number.
var ErrNoSuchBooking = errors.New("no such booking")

type Store interface {
	// WriteBookings commits if do returns nil. Writes of all processes run one at a time.
	WriteBookings(ctx context.Context, do func(Tx) error) error
	// ReadBookings shows do one moment's data.
	ReadBookings(ctx context.Context, do func(Reader) error) error
}

type Reader interface {
	Hotel() *hotel.Hotel
	// Secret is a random key that all processes on this database share.
	Secret() []byte
	Booking(id int64) (*Booking, error)
	BookingByNumber(number string) (*Booking, error)
	// BookingsOf lists a signed-in user's latest bookings, newest first.
	BookingsOf(owner string, limit int) ([]*Booking, error)
	// Due lists the bookings whose DueAt has come: holds first, then the oldest first.
	Due(now time.Time) ([]int64, error)
	// Claims lists what takes the kind's rooms on any night of the window.
	Claims(kindID string, window hotel.Stay) ([]allot.Claim, error)
	BookingOfRoom(roomID int64) (*Booking, error)
	Block(id int64) (Block, bool, error)
	// Unconfirmed counts the bookings in a status, pending or scheduled.
	Unconfirmed(status Status, emailKey string) (Tally, error)
	// FindIdempotency finds the record with this key or, if key is empty, the latest with this request.
	FindIdempotency(key, request string) (Idempotency, bool, error)
	Workers(now time.Time) (jobs.Abilities, error)
}

type Tx interface {
	Reader
	// SaveBooking stores the booking without its rooms, and gives a new one its ID.
	SaveBooking(b *Booking) error
	// SaveRoom stores a room, and takes or frees its nights to match.
	SaveRoom(bookingID int64, room *Room) error
	MoveRooms(moves []allot.Move) error
	AddBlock(block *Block) error
	RemoveBlock(id int64) error
	AddReceipt(receipt Receipt) error
	AddIdempotency(record Idempotency) error
	// WakeScheduled makes the scheduled bookings of a kind due, or all of them if kindID is empty.
	WakeScheduled(kindID string) error
	Enqueue(job jobs.Job) error
	// Publish tells the store's listeners of an event.
	Publish(event Event) error
	// Reclaim offers a kind's freed nights to the stays sold on other channels, before anyone else. It must free nothing.
	Reclaim(l *Ledger, kindID string) error
	// Try undoes what do wrote if it fails, and leaves the transaction usable.
	Try(do func() error) error
}

type Tally struct {
	// OfEmail is the number of bookings of one address.
	OfEmail int
	// Rooms is the number of rooms in the bookings of all addresses.
	Rooms int
}
