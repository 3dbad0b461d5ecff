// Package staff is what the owner and the front desk do: look at the hotel's
// bookings and figures, and write to them through the same ledger as guests.
package staff

import (
	"context"
	"errors"
	"strconv"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// Desk does staff's work.
type Desk struct {
	Store    Store
	Bookings *booking.Service
	// FailedJobs lists the jobs that gave up.
	FailedJobs func(context.Context) ([]jobs.Failure, error)
}

// Store runs transactions.
type Store interface {
	ReadStaff(ctx context.Context, do func(Tx) error) error
	WriteStaff(ctx context.Context, do func(Tx) error) error
	// Scrub wipes what deleted rows have left behind in the database's files, as far as it can.
	Scrub(ctx context.Context)
}

// Tx is what staff need of a transaction, beyond what a ledger does.
type Tx interface {
	channels.Tx
	// FindBookings lists the newest bookings that match, with ids below before.
	FindBookings(filter Filter, before int64, limit int) ([]*booking.Booking, error)
	// ArrivingOrLeaving lists the bookings with a room that begins or ends on a day.
	ArrivingOrLeaving(day hotel.Day) ([]*booking.Booking, error)
	// Stays lists the booked rooms that hold, or were cancelled with a fee for, a night of the window.
	Stays(window hotel.Stay) ([]Stay, error)
	BlocksDuring(window hotel.Stay) ([]booking.Block, error)
	// Receipts lists the newest receipts with serials below before; of one booking, unless bookingID is 0.
	Receipts(bookingID, before int64, limit int) ([]ListedReceipt, error)

	AddStaffRate(rate hotel.Rate) (int64, error)
	AddStaffRestriction(restriction hotel.Restriction) (int64, error)
	RemoveStaffRate(id int64) error
	RemoveStaffRestriction(id int64) error

	BookingsOfEmail(emailKey string) ([]*booking.Booking, error)
	// BookingsWithOnlyPhone lists the bookings without an email that have this PhoneKey.
	BookingsWithOnlyPhone(phoneKey string) ([]*booking.Booking, error)
	// EraseTraces removes what other tables hold of a booking's guest, who is still in it.
	EraseTraces(b *booking.Booking) error
	// EraseAddress removes an address from wherever it is outside bookings, and counts the conversations that go with it.
	EraseAddress(emailKey string) (conversations int, err error)
}

// Written is what a write of staff did, or would do.
type Written struct {
	// Event has the receipt, which is empty if things already were as asked, and the booking if one is concerned.
	booking.Event
	Hotel     *hotel.Hotel
	Now       hotel.Moment
	Rehearsal bool
	// Replayed is true when an earlier call had made the booking.
	Replayed bool
	// ID is the block's or the line's.
	ID      int64
	Moves   []booking.Move
	Samples []wire.PriceSample
	Erased  *wire.Erased
}

func (d *Desk) write(ctx context.Context, confirm bool, do func(*booking.Ledger, Tx, *Written) error) (written Written, err error) {
	err = booking.RunIn(ctx, d.Bookings, d.Store.WriteStaff, booking.Actor{Role: booking.AsStaff}, confirm, func(l *booking.Ledger, tx Tx) error {
		written = Written{Hotel: l.Hotel, Now: l.Now, Rehearsal: !confirm}
		err := do(l, tx, &written)
		written.Moves = l.Moves()
		return err
	})
	return written, err
}

func (d *Desk) read(ctx context.Context, do func(Tx, hotel.Moment) error) error {
	return d.Store.ReadStaff(ctx, func(tx Tx) error { return do(tx, d.Bookings.Clock.At(tx.Hotel().Zone())) })
}

func findBooking(tx Tx, number string) (*booking.Booking, error) {
	b, err := booking.Find(tx, number)
	if errors.Is(err, booking.ErrNoSuchBooking) {
		return nil, refusal.NotFound.New("unknownBooking", "given", number).In("confirmationNumber")
	}
	return b, err
}

var firstDay, lastDay = hotel.Date(hotel.Years.Least, 1, 1), hotel.Date(hotel.Years.Most, 12, 31)

// dayOr reads a date argument that may be left out.
func dayOr(fallback hotel.Day, field, text string) (hotel.Day, error) {
	if text == "" {
		return fallback, nil
	}
	return readDay(field, text)
}

func readDay(field, text string) (hotel.Day, error) {
	day, err := hotel.ParseDate(field, text)
	if err == nil && !hotel.Years.HasDay(day) {
		err = refusal.Invalid(field, "outOfRange", "min", firstDay, "max", lastDay)
	}
	return day, err
}

// nights reads the first and the last of at most so many nights.
func nights(first, last hotel.Day, most int) (hotel.Stay, error) {
	window := hotel.Stay{Arrival: first, Departure: last + 1}
	switch {
	case window.Nights() < 1:
		return window, refusal.Invalid("to", "lastNightFirst")
	case window.Nights() > most:
		return window, refusal.Invalid("to", "windowTooLong", "max", most)
	}
	return window, nil
}

// DefaultPage and MaxPage are how many rows a page has.
const (
	DefaultPage = 20
	MaxPage     = 100
)

// page loads one row more than is asked for, to learn whether there is another page.
func page[T any](asked wire.Page, key func(T) int64, load func(before int64, limit int) ([]T, error)) (rows []T, next string, err error) {
	limit, before := asked.Limit, int64(1<<62)
	if limit == 0 {
		limit = DefaultPage
	}
	if limit < 1 || limit > MaxPage {
		return nil, "", refusal.Invalid("limit", "fromOneTo", "max", MaxPage)
	}
	if asked.Cursor != "" {
		if before, err = strconv.ParseInt(asked.Cursor, 10, 64); err != nil {
			return nil, "", refusal.Invalid("cursor", "badCursor")
		}
	}
	if rows, err = load(before, limit+1); err != nil || len(rows) <= limit {
		return rows, "", err
	}
	return rows[:limit], strconv.FormatInt(key(rows[limit-1]), 10), nil
}
