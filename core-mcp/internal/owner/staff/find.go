package staff

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// MaxQuery is the longest text to search for, in characters.
const MaxQuery = 254

// Statuses are those that a stored booking can have.
var Statuses = []string{string(booking.Confirmed), string(booking.Pending), string(booking.Scheduled), string(booking.Cancelled), string(booking.Expired)}

// Filter says which bookings to find. A zero field does not narrow it.
type Filter struct {
	// Words must all be in the booking's number, name, email, phone or reference. They are folded.
	Words []string
	// RoomNumber, if set, finds the bookings in that room instead.
	RoomNumber string
	Status     string
	// Window holds a night of the booking.
	Window hotel.Stay
}

// Found is a page of bookings.
type Found struct {
	Bookings []*booking.Booking
	Next     string
	Now      hotel.Moment
}

// Find lists bookings, the most recently made first.
func (d *Desk) Find(ctx context.Context, in wire.FindBookingsInput) (found Found, err error) {
	filter := Filter{Words: strings.Fields(hotel.Fold(in.Query)), Status: in.Status}
	if utf8.RuneCountInString(in.Query) > MaxQuery {
		return found, refusal.Invalid("query", "tooLong", "max", MaxQuery)
	}
	if in.Status != "" && !slices.Contains(Statuses, in.Status) {
		return found, refusal.Invalid("status", "oneOf", "choices", Statuses)
	}
	first, err := dayOr(firstDay, "from", in.From)
	if err != nil {
		return found, err
	}
	last, err := dayOr(lastDay, "to", in.To)
	if err != nil {
		return found, err
	}
	if filter.Window, err = nights(first, last, 1<<30); err != nil {
		return found, err
	}
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		found.Now = now
		query := strings.TrimSpace(in.Query)
		switch {
		case tx.Hotel().KindOfRoom(query) != nil:
			filter.Words, filter.RoomNumber = nil, query
		case query != "" && len(filter.Words) == 0:
			return nil
		case query != "" && in == wire.FindBookingsInput{Query: in.Query}:
			// The desk opens a booking this way, and the index spares it a pass over all the others.
			if b, err := booking.Find(tx, query); !errors.Is(err, booking.ErrNoSuchBooking) {
				found.Bookings = []*booking.Booking{b}
				return err
			}
		}
		found.Bookings, found.Next, err = page(in.Page, func(b *booking.Booking) int64 { return b.ID },
			func(before int64, limit int) ([]*booking.Booking, error) {
				return tx.FindBookings(filter, before, limit)
			})
		return err
	})
	return found, err
}

// Day is who comes and goes on one date.
type Day struct {
	Date                 hotel.Day
	Arrivals, Departures []*booking.Booking
	StayingOn            int
	Now                  hotel.Moment
}

// Day lists a date's arrivals and departures; today's if date is empty.
func (d *Desk) Day(ctx context.Context, date string) (day Day, err error) {
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		day.Now = now
		if day.Date, err = dayOr(now.Today, "date", date); err != nil {
			return err
		}
		bookings, err := tx.ArrivingOrLeaving(day.Date)
		if err != nil {
			return err
		}
		for _, b := range bookings {
			if !b.AsOf(now).Status.Live() {
				continue
			}
			if slices.ContainsFunc(b.Standing(), func(r *booking.Room) bool { return r.Stay.Arrival == day.Date }) {
				day.Arrivals = append(day.Arrivals, b)
			}
			if slices.ContainsFunc(b.Standing(), func(r *booking.Room) bool { return r.Stay.Departure == day.Date }) {
				day.Departures = append(day.Departures, b)
			}
		}
		stays, err := tx.Stays(hotel.Stay{Arrival: day.Date, Departure: day.Date + 1})
		for _, stay := range stays {
			if stay.holds(now) && stay.Arrival < day.Date {
				day.StayingOn++
			}
		}
		return err
	})
	return day, err
}

// ListedReceipt is a receipt with its place in the list and its booking's number.
type ListedReceipt struct {
	booking.Receipt
	Serial int64
	Number string
}

// Receipts lists what was written, the latest first.
func (d *Desk) Receipts(ctx context.Context, in wire.ReceiptsInput) (receipts []ListedReceipt, next string, err error) {
	err = d.read(ctx, func(tx Tx, _ hotel.Moment) (err error) {
		var bookingID int64
		if in.ConfirmationNumber != "" {
			b, err := findBooking(tx, in.ConfirmationNumber)
			if err != nil {
				return err
			}
			bookingID = b.ID
		}
		receipts, next, err = page(in.Page, func(r ListedReceipt) int64 { return r.Serial },
			func(before int64, limit int) ([]ListedReceipt, error) { return tx.Receipts(bookingID, before, limit) })
		return err
	})
	return receipts, next, err
}
