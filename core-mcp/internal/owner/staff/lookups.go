package staff

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Filter says which bookings to find. A zero field does not narrow it.
type Filter struct {
	// Words must all be in the booking's number, name, email, phone or reference. They are folded.
	Words []string
	// RoomNumber, if set, finds the bookings in that room instead.
	RoomNumber string
	Status     booking.Status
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
func (d *Desk) Find(ctx context.Context, query string, status booking.Status, first, last hotel.Day, asked Page) (found Found, err error) {
	filter := Filter{Words: strings.Fields(hotel.Fold(query)), Status: status}
	if filter.Window, err = nights(cmp.Or(first, firstDay), cmp.Or(last, lastDay), 1<<30); err != nil {
		return found, err
	}
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		found.Now = now
		query = strings.TrimSpace(query)
		switch {
		case tx.Hotel().KindOfRoom(query) != nil:
			filter.Words, filter.RoomNumber = nil, query
		case query != "" && len(filter.Words) == 0:
			return nil
		case query != "" && status == "" && first == 0 && last == 0 && asked == Page{}:
			// The desk opens a booking this way, and the index spares it a pass over all the others.
			if b, err := booking.Find(tx, query); !errors.Is(err, booking.ErrNoSuchBooking) {
				found.Bookings = []*booking.Booking{b}
				return err
			}
		}
		found.Bookings, found.Next, err = page(asked, func(b *booking.Booking) int64 { return b.ID },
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

// Day lists a date's arrivals and departures; today's by default.
func (d *Desk) Day(ctx context.Context, date hotel.Day) (day Day, err error) {
	err = d.read(ctx, func(tx Tx, now hotel.Moment) error {
		day.Date, day.Now = cmp.Or(date, now.Today), now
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

// Receipts lists what was written, the latest first: to the booking with this number, if one is given.
func (d *Desk) Receipts(ctx context.Context, number string, asked Page) (receipts []ListedReceipt, next string, err error) {
	err = d.read(ctx, func(tx Tx, _ hotel.Moment) (err error) {
		var bookingID int64
		if number != "" {
			b, err := findBooking(tx, number)
			if err != nil {
				return err
			}
			bookingID = b.ID
		}
		receipts, next, err = page(asked, func(r ListedReceipt) int64 { return r.Serial },
			func(before int64, limit int) ([]ListedReceipt, error) { return tx.Receipts(bookingID, before, limit) })
		return err
	})
	return receipts, next, err
}
