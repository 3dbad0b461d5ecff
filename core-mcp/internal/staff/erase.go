package staff

import (
	"context"

	"gauvendi/core-mcp/internal/booking"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const erased booking.Action = "erase_guest"

// Erase removes a guest's personal data from every booking and conversation with
// their email address. Rooms, dates and amounts stay, and so do the figures.
func (d *Desk) Erase(ctx context.Context, in wire.EraseInput) (Written, error) {
	written, err := d.write(ctx, in.Confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		email, bookings, err := whose(tx, in)
		if err != nil {
			return err
		}
		w.Erased = &wire.Erased{Bookings: len(bookings)}
		if email != "" {
			if w.Erased.Conversations, err = tx.EraseConversations(email); err != nil {
				return err
			}
		}
		for _, b := range bookings {
			if err := eraseBooking(l, tx, b); err != nil {
				return err
			}
			if b.Status.Live() && b.Stay().Departure > l.Now.Today {
				w.Erased.ComingBookings++
			}
		}
		if *w.Erased != (wire.Erased{}) {
			w.Receipt, err = l.Record(erased, "%d booking(s) and %d conversation(s)", w.Erased.Bookings, w.Erased.Conversations)
		}
		return err
	})
	if err == nil && in.Confirm {
		d.Store.Scrub(ctx)
	}
	return written, err
}

// whose finds the guest's address, if they have one, and their bookings that still hold personal data.
func whose(tx Tx, in wire.EraseInput) (email string, bookings []*booking.Booking, err error) {
	email = booking.EmailKey(in.Email)
	if (email == "") == (in.ConfirmationNumber == "") {
		return "", nil, fault.Invalid("email", "Give either the guest's email or one of their confirmation numbers")
	}
	if in.ConfirmationNumber != "" {
		b, err := findBooking(tx, in.ConfirmationNumber)
		if err != nil || b.Erased {
			return "", nil, err
		}
		if email = booking.EmailKey(b.Guest.Email); email == "" {
			return "", []*booking.Booking{b}, nil
		}
	}
	bookings, err = tx.BookingsOfEmail(email)
	return email, bookings, err
}

func eraseBooking(l *booking.Ledger, tx Tx, b *booking.Booking) error {
	if err := tx.EraseTraces(b); err != nil {
		return err
	}
	b.Guest, b.Owner, b.Payment.URL, b.Erased = booking.Guest{}, "", "", true
	if err := tx.SaveBooking(b); err != nil {
		return err
	}
	// Nobody could be told if it were made, or confirm it.
	if b.Status == booking.Scheduled || b.Status == booking.Pending {
		if _, err := l.Cancel(b, nil, true); err != nil {
			return err
		}
	}
	_, err := l.RecordFor(b, erased, "the guest's personal data")
	return err
}
