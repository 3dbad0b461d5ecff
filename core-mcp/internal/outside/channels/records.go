package channels

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Store runs transactions.
type Store interface {
	ReadChannels(context.Context, func(Tx) error) error
	WriteChannels(context.Context, func(Tx) error) error
}

// Tx is what this package needs of a transaction.
type Tx interface {
	booking.Tx
	SourceStates() (map[string]SourceState, error)
	// SourceState is zero for a source that was never tried.
	SourceState(source string) (SourceState, error)
	SaveSourceState(state SourceState) error
	RemoveSourceState(source string) error

	// OutsideStays lists a source's stays, and OpenStays those of any source that lack a night, oldest first.
	OutsideStays(source string) ([]OutsideStay, error)
	OpenStays() ([]OutsideStay, error)
	SaveOutsideStay(stay OutsideStay) error
	RemoveOutsideStay(stay OutsideStay) error
	// ReflectedBlocks lists a kind's coming blocks that are for an echo, or for a stay by kind that is Reflected.
	ReflectedBlocks(kindID string, today hotel.Day) ([]int64, error)
	// BlocksFrom lists a source's blocks of particular rooms that end after a day.
	BlocksFrom(source string, after hotel.Day) ([]booking.Block, error)

	RoomCalendars() (map[string]RoomCalendar, error)
	KindCalendars() (map[string]RoomCalendar, error)
	RoomCalendarByToken(token string) (RoomCalendar, bool, error)
	SaveRoomCalendar(calendar RoomCalendar) error

	AddPush(push Push) error
	// OldestPush is the next to be sent; waiting counts it and those behind it.
	OldestPush() (push Push, waiting int, err error)
	SavePushAttempt(push Push) error
	RemovePush(id int64) error
	PMSNumber(bookingID int64) (PMSNumber, error)
	SavePMSNumber(bookingID int64, number PMSNumber) error
	// BookingsKnownAs finds bookings by our number, by the one that the hotel's own system gave, or by an imported reference.
	BookingsKnownAs(number string) ([]*booking.Booking, error)
}

// ledger is a booking ledger whose transaction also keeps the channels' records.
type ledger struct {
	*booking.Ledger
	Tx Tx
}

// SourceState is how reading a source has gone.
type SourceState struct {
	Source      string
	CheckedAt   time.Time
	SucceededAt time.Time
	// Failure is why the last read failed, and Failures how many have in a row.
	Failure  locale.Kept
	Failures int
	// Overlaps are those of the last read that succeeded.
	Overlaps []Overlap
	// Renumbered has the rooms that the source may list, by their old numbers.
	Renumbered map[string]string
}

// OutsideStay is nights that a source has taken in one room.
type OutsideStay struct {
	Source string
	// Channel is what staff call the source.
	Channel string
	Room    string
	Stay    hotel.Stay
	// Echo marks what is probably our own calendar, sent back. Nobody is moved for it.
	Echo bool
	// Guest is true if the source words it as a guest, and not as a closure.
	Guest bool
	// Open is true while its source's blocks lack one of its nights.
	Open bool
	// Notified is true once the hotel has been told that it clashes.
	Notified bool
	SeenAt   time.Time
}

// RoomCalendar is the calendar that we publish for a room or, in place of that, for a kind.
type RoomCalendar struct {
	Room  string
	Kind  string
	Token string
	// Published is what it said when it was last fetched.
	Published []hotel.Stay
}

// Push is an event that the hotel's own system has yet to accept.
type Push struct {
	ID        int64
	BookingID int64
	// Event is the payload as it was then, without the guest.
	Event    BookingEvent
	Attempts int
	// NextTry is in the future after a failure, and while some process is sending it.
	NextTry time.Time
	Failure locale.Kept
}

// PMSNumber is what the hotel's own system calls a booking.
type PMSNumber struct {
	Number string
	ID     string
}
