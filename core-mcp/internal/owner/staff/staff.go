// Package staff is what the owner and the front desk do: look at the hotel's
// bookings and figures, and write to them through the same ledger as guests.
package staff

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/backups"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Desk does staff's work.
type Desk struct {
	Store    Store
	Bookings *booking.Service
	Storage  Storage
	Jobs     Jobs
	// Backups may be nil.
	Backups *backups.Service
	// Summarize words a block, a line or an erasure for its receipt.
	Summarize func(Written) string

	expectedReview string
}

// Store runs transactions.
type Store interface {
	CurrentHotel(context.Context) *hotel.Hotel
	ReadStaff(ctx context.Context, do func(Tx) error) error
	WriteStaff(ctx context.Context, do func(Tx) error) error
	// Scrub wipes what deleted rows have left behind in the database's files, as far as it can.
	Scrub(ctx context.Context)
}

// Tx is what staff need of a transaction, beyond what a ledger does.
type Tx interface {
	channels.Tx
	inbound.Tx
	QuestionsTx
	SalesTx
	payment.Tx
	payment.TroubleReader
	manager.LinkTx
	// FindBookings lists the newest bookings that match, with ids below before.
	FindBookings(filter Filter, before int64, limit int) ([]*booking.Booking, error)
	// ArrivingOrLeaving lists the bookings with a room that begins or ends on a day.
	ArrivingOrLeaving(day hotel.Day) ([]*booking.Booking, error)
	// Stays lists the booked rooms that hold, or were cancelled with a fee for, a night of the window.
	Stays(window hotel.Stay) ([]Stay, error)
	BlocksDuring(window hotel.Stay) ([]booking.Block, error)
	// Overpaid lists, the newest first, the bookings whose guests the hotel owes money.
	Overpaid(limit int) ([]*booking.Booking, error)
	// AwaitedTransfers lists the holds that wait for a transfer, and end before an instant.
	AwaitedTransfers(before time.Time) ([]*booking.Booking, error)
	// Receipts lists the newest receipts with serials below before; of one booking, unless bookingID is 0.
	Receipts(bookingID, before int64, limit int) ([]ListedReceipt, error)

	AddStaffRate(rate hotel.Rate) (int64, error)
	AddStaffRestriction(restriction hotel.Restriction) (int64, error)
	RemoveStaffRate(id int64) error
	RemoveStaffRestriction(id int64) error

	// BookingsWithOnlyPhone lists the bookings without an email whose phone may end in these digits.
	BookingsWithOnlyPhone(ending string) ([]*booking.Booking, error)
	// PastGuests lists the oldest bookings that the retention period lets go.
	PastGuests(leftBy hotel.Day, limit int) ([]*booking.Booking, error)
	// NotedBlocks lists the standing blocks that staff gave a reason.
	NotedBlocks() ([]booking.Block, error)
	EraseReason(blockID int64) error
	// EraseTraces removes what other tables hold of a booking's guest, who is still in it.
	EraseTraces(b *booking.Booking) error
	// EraseAddress removes an address from wherever it is outside bookings, and counts the conversations that go with it.
	EraseAddress(emailKey string) (conversations int, err error)
}

// Written is what a write of staff did, or would do.
type Written struct {
	// Outcome has the receipt, which is empty if things already were as asked, and the booking if one is concerned.
	booking.Outcome
	// ID is the block's or the line's. A Rate or Restriction has a StaffID only if it was removed.
	ID    int64
	Block *booking.Block
	// PreviousBlock is what an edited Block was.
	PreviousBlock *booking.Block
	Rate          *hotel.Rate
	Restriction   *hotel.Restriction
	Moves         []booking.Move
	RateEffect    *RateEffect
	Caveat        *Caveat
	Erased        *Erased

	ClosedQuestions []int64
	// Twin is the entry that a payment repeats, or may.
	Twin *booking.Entry
	// Charge is the one that was ordered, or that the order repeats.
	Charge *payment.Checkout
}

func (d *Desk) write(ctx context.Context, confirm bool, do func(*booking.Ledger, Tx, *Written) error) (written Written, err error) {
	err = booking.RunIn(ctx, d.Bookings, d.Store.WriteStaff, booking.Actor{Role: booking.AsStaff}, confirm, func(l *booking.Ledger, tx Tx) error {
		written = Written{Outcome: booking.Outcome{Hotel: l.Hotel, Now: l.Now, Rehearsal: !confirm}}
		err := do(l, tx, &written)
		if written.Moves = l.Moves(); err == nil && confirm {
			err = d.checkReview(&written)
		}
		return err
	})
	return written, err
}

func (d *Desk) record(l *booking.Ledger, action booking.Action, w *Written) (err error) {
	w.Receipt, err = l.Record(action, "%s", d.Summarize(*w))
	return err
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

// ParseDay reads a date argument. The desk takes the zero day as one that was left out.
func ParseDay(field, text string) (hotel.Day, error) {
	day, err := hotel.ParseDate(field, text)
	if err == nil && !hotel.Years.HasDay(day) {
		err = refusal.Invalid(field, "outOfRange", "min", firstDay, "max", lastDay)
	}
	return day, err
}

// CountOr checks a count that may be left out.
func CountOr(field string, given, fallback, most int) (int, error) {
	if given < 0 || given > most {
		return 0, refusal.Invalid(field, "fromOneTo", "max", most)
	}
	return cmp.Or(given, fallback), nil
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

// Page asks for part of a list. Cursor comes with the page before.
type Page struct {
	Limit  int
	Cursor string
}

// page loads one row more than is asked for, to learn whether there is another page.
func page[T any](asked Page, key func(T) int64, load func(before int64, limit int) ([]T, error)) (rows []T, next string, err error) {
	limit, err := CountOr("limit", asked.Limit, DefaultPage, MaxPage)
	if err != nil {
		return nil, "", err
	}
	before := int64(1 << 62)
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

// CurrentHotel is nil while the database is empty.
func (d *Desk) CurrentHotel(ctx context.Context) *hotel.Hotel { return d.Store.CurrentHotel(ctx) }
