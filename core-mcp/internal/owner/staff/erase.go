package staff

import (
	"context"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const erased booking.Action = "erase_guest"

// Erased counts what an erasure reaches. Coming bookings stay valid; pending and scheduled ones are cancelled.
type Erased struct{ Bookings, ComingBookings, CancelledBookings, Conversations int }

// Erase removes a guest's personal data from every booking and conversation with
// their email address, which one of their confirmation numbers may stand for. Rooms, dates and amounts stay, and so do the figures.
func (d *Desk) Erase(ctx context.Context, email, number string, confirm bool) (Written, error) {
	written, err := d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		email, bookings, err := findGuest(tx, booking.EmailKey(email), number)
		if err != nil {
			return err
		}
		if bookings, err = withPhoneBookings(tx, bookings); err != nil {
			return err
		}
		w.Erased = &Erased{Bookings: len(bookings)}
		if email != "" {
			if w.Erased.Conversations, err = tx.EraseAddress(email); err != nil {
				return err
			}
		}
		for _, b := range bookings {
			switch {
			case unconfirmed(b):
				w.Erased.CancelledBookings++
			case b.Status.Live() && b.Stay().Departure > l.Now.Today:
				w.Erased.ComingBookings++
			}
			if err := d.eraseBooking(l, tx, b); err != nil {
				return err
			}
		}
		if *w.Erased == (Erased{}) {
			return nil
		}
		return d.record(l, erased, w)
	})
	if err == nil && confirm {
		d.Store.Scrub(ctx)
	}
	return written, err
}

// findGuest finds the guest's address, if they have one, and their bookings that still hold personal data.
func findGuest(tx Tx, email, number string) (string, []*booking.Booking, error) {
	if (email == "") == (number == "") {
		return "", nil, refusal.Invalid("email", "whomToErase")
	}
	if number != "" {
		b, err := findBooking(tx, number)
		if err != nil || b.Erased {
			return "", nil, err
		}
		if email = booking.EmailKey(b.Guest.Email); email == "" {
			return "", []*booking.Booking{b}, nil
		}
	}
	bookings, err := tx.BookingsOfEmail(email)
	return email, bookings, err
}

// withPhoneBookings adds those that staff took without an email, under the name and phone of one of the bookings.
func withPhoneBookings(tx Tx, bookings []*booking.Booking) ([]*booking.Booking, error) {
	all := slices.Clone(bookings)
	for _, known := range bookings {
		name, phone := hotel.Fold(known.Guest.Name()), PhoneKey(known.Guest.Phone)
		if name == "" || phone == "" {
			continue
		}
		others, err := tx.BookingsWithOnlyPhone(phone)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			listed := slices.ContainsFunc(all, func(b *booking.Booking) bool { return b.ID == other.ID })
			if !listed && hotel.Fold(other.Guest.Name()) == name {
				all = append(all, other)
			}
		}
	}
	return all, nil
}

// PhoneKey is a phone number without its separators, so that it is found however it is typed.
func PhoneKey(phone string) string { return strings.ReplaceAll(hotel.Fold(phone), " ", "") }

func unconfirmed(b *booking.Booking) bool {
	return b.Status == booking.Scheduled || b.Status == booking.Pending
}

func (d *Desk) eraseBooking(l *booking.Ledger, tx Tx, b *booking.Booking) error {
	if err := tx.EraseTraces(b); err != nil {
		return err
	}
	b.Guest, b.Owner, b.Payment.URL, b.Erased = booking.Guest{}, "", "", true
	if err := tx.SaveBooking(b); err != nil {
		return err
	}
	// Nobody could be told if it were made, or confirm it.
	if unconfirmed(b) {
		if _, err := l.Cancel(b, nil, true); err != nil {
			return err
		}
	}
	_, err := l.RecordFor(b, erased, "%s", d.Summarize(Written{}))
	return err
}
