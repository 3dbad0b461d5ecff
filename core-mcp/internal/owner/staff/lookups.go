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
	// Unpaid keeps those with a balance above zero.
	Unpaid bool
	// Window holds a night of the booking.
	Window hotel.Stay
}

// Found is a page of bookings.
type Found struct {
	Bookings []*booking.Booking
	Next     string
	Now      hotel.Moment
}

// Find lists bookings, the most recently made first. The query and the days complete the filter.
func (d *Desk) Find(ctx context.Context, query string, filter Filter, first, last hotel.Day, asked Page) (found Found, err error) {
	filter.Words = strings.Fields(hotel.Fold(query))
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
		case query != "" && filter.Status == "" && !filter.Unpaid && first == 0 && last == 0 && asked == Page{}:
			// The desk opens a booking this way, and the index spares it a pass over all the others.
			if b, err := booking.Find(tx, query); !errors.Is(err, booking.ErrNoSuchBooking) {
				found.Bookings = []*booking.Booking{b}
				return err
			}
		}
		found.Bookings, found.Next, err = findPage(tx, filter, asked, now)
		return err
	})
	return found, err
}

// findPage lists for a room's number first who sleeps there tonight, and then who leaves it today.
func findPage(tx Tx, filter Filter, asked Page, now hotel.Moment) ([]*booking.Booking, string, error) {
	if filter.RoomNumber == "" {
		return page(asked, func(b *booking.Booking) int64 { return b.ID },
			func(before int64, limit int) ([]*booking.Booking, error) {
				return tx.FindBookings(filter, before, limit)
			})
	}
	// The key by which pages go is the id, and far above any id for those.
	const rank = 1 << 48
	key := func(b *booking.Booking) int64 {
		best := int64(0)
		for _, room := range b.AsOf(now).Rooms {
			switch {
			case !room.HoldsNights || room.Number != filter.RoomNumber:
			case room.Stay.Has(now.Today):
				best = 2
			case room.Stay.Departure == now.Today:
				best = max(best, 1)
			}
		}
		return best*rank + b.ID
	}
	return page(asked, key, func(before int64, limit int) (rows []*booking.Booking, err error) {
		today := filter
		today.Window = filter.Window.Within(hotel.Stay{Arrival: now.Today - 1, Departure: now.Today + 1})
		if rows, err = tx.FindBookings(today, rank, MaxPage); err != nil {
			return nil, err
		}
		const inARoomToday = 2
		others, err := tx.FindBookings(filter, before, limit+inARoomToday)
		rows = slices.DeleteFunc(append(rows, others...), func(b *booking.Booking) bool { return key(b) >= before })
		slices.SortFunc(rows, func(a, b *booking.Booking) int { return cmp.Compare(key(b), key(a)) })
		rows = slices.CompactFunc(rows, func(a, b *booking.Booking) bool { return a.ID == b.ID })
		return rows[:min(len(rows), limit)], err
	})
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
	// Currency and Group are those of its booking, as in its account.
	Currency hotel.Currency
	Group    bool
}

// History is a page of receipts.
type History struct {
	Receipts []ListedReceipt
	Next     string
	Now      hotel.Moment
}

// Receipts lists what was written, the latest first: to the booking with this number, if one is given.
func (d *Desk) Receipts(ctx context.Context, number string, asked Page) (history History, err error) {
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		history.Now = now
		var bookingID int64
		if number != "" {
			b, err := findBooking(tx, number)
			if err != nil {
				return err
			}
			bookingID = b.ID
		}
		history.Receipts, history.Next, err = page(asked, func(r ListedReceipt) int64 { return r.Serial },
			func(before int64, limit int) ([]ListedReceipt, error) { return tx.Receipts(bookingID, before, limit) })
		return err
	})
	return history, err
}
