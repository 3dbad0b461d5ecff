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
	// It lists either the scheduled ones whose Obstacle is costly, or all the others.
	Due(now time.Time, costly bool) ([]int64, error)
	// Obstacles lists those on any of these nights of a kind, of the scheduled bookings that are not woken yet.
	Obstacles(kindID string, nights hotel.Stay) ([]Obstacle, error)
	// Taken counts the kind's rooms that are taken on a night.
	Taken(kindID string, night hotel.Day) (int, error)
	// Claims lists what takes the kind's rooms on any night of the window.
	Claims(kindID string, window hotel.Stay) ([]allot.Claim, error)
	BookingOfRoom(roomID int64) (*Booking, error)
	Block(id int64) (Block, bool, error)
	// KindStays lists a source's stays by kind, ComingKindStays all that are not over, and ShortStays those of them that are short. The oldest come first.
	KindStays(source string) ([]KindStay, error)
	ComingKindStays(today hotel.Day) ([]KindStay, error)
	ShortStays(today hotel.Day) ([]KindStay, error)
	// KindSources lists the sources with stays by kind whose names begin so.
	KindSources(prefix string) ([]string, error)
	// BlocksOf lists a stay's blocks by arrival.
	BlocksOf(kindStayID int64) ([]Block, error)
	// Yielding lists what echoes and then what holds claim of a kind on any of these nights, the newest first.
	Yielding(kindID string, nights hotel.Stay) ([]allot.Claim, error)
	// Unconfirmed lists the rooms in a status, pending or scheduled, that share a night, the email or a part of the keyed origin.
	Unconfirmed(status Status, nights hotel.Stay, emailKey string, origin Origin) ([]Unconfirmed, error)
	// Origin is the keyed origin of a pending or scheduled booking, or zero.
	Origin(bookingID int64) (Origin, error)
	// UsedUpUntil is when fewer than most of the uses under a digest are left, or zero if fewer are stored.
	UsedUpUntil(digest string, most int) (time.Time, error)
	// FindIdempotency finds the record with this key or, if key is empty, the latest with this request.
	FindIdempotency(key, request string) (Idempotency, bool, error)
	// CodeUses counts the bookings, other than this one, that hold nights which a promotion code has made cheaper.
	CodeUses(key string, exceptBookingID int64) (int, error)
	// WasChanged reports whether a booking has been changed, restated or cancelled in part since it was made.
	WasChanged(bookingID int64) (bool, error)
	// Owing lists the bookings with a part to collect by a day, whose stays are not over today.
	Owing(by, today hotel.Day) ([]*Booking, error)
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
	// SaveKindStay gives a new stay its ID. RemoveKindStay leaves its blocks.
	SaveKindStay(stay *KindStay) error
	RemoveKindStay(id int64) error
	// LiftEcho removes an echo's block, which leaves it short.
	LiftEcho(blockID int64) error
	// AddEntry marks the entry as Stored.
	AddEntry(bookingID int64, entry *Entry) error
	AddReceipt(receipt Receipt) error
	// ActingAccount is the name that WithAccount gave the context of this transaction.
	ActingAccount() string
	AddIdempotency(record Idempotency) error
	SaveOrigin(bookingID int64, origin Origin) error
	// SaveObstacle replaces a scheduled booking's obstacle. One without a kind leaves it none.
	SaveObstacle(obstacle Obstacle) error
	// ForgetUnconfirmed removes a booking's origin and obstacle.
	ForgetUnconfirmed(bookingID int64) error
	// AddUses stores a use under each digest, with the time at which it stops counting.
	AddUses(ends map[string]time.Time, bookingID int64) error
	// Wake makes a scheduled booking due, and WakeScheduled all of them.
	Wake(bookingID int64) error
	WakeScheduled() error
	Enqueue(job jobs.Job) error
	// Publish tells the store's listeners of an event.
	Publish(event Event) error
	// Reclaim offers a kind's freed nights to the stays that other channels have in one very room, and tells of overbookings. It must free nothing.
	Reclaim(l *Ledger, kindID string) error
	// Try undoes what do wrote if it fails, and leaves the transaction usable.
	Try(do func() error) error
}
