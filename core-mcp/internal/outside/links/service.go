package links

import (
	"context"
	"errors"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Open shows the booking that a link leads to. It changes nothing, since mail scanners open links too.
func Open(ctx context.Context, bookings *booking.Service, token string) (outcome booking.Outcome, err error) {
	err = bookings.Store.ReadBookings(ctx, func(r booking.Reader) error {
		b, err := find(r, token, bookings.Clock)
		if err == nil {
			outcome = bookings.Show(r, b)
		}
		return err
	})
	return outcome, err
}

// Confirm gives the email guarantee. Pressing the button twice is harmless.
func Confirm(ctx context.Context, bookings *booking.Service, token string) (outcome booking.Outcome, err error) {
	// A token that opens nothing does not get to queue for the write lock.
	if outcome, err = Open(ctx, bookings, token); err != nil || outcome.Booking.Status == booking.Confirmed {
		return outcome, err
	}
	err = bookings.Run(ctx, booking.Actor{Role: booking.AsGuest}, true, func(l *booking.Ledger) error {
		b, err := find(l.Tx, token, bookings.Clock)
		switch {
		case err != nil:
			return err
		case b.Status == booking.Confirmed:
			outcome = bookings.Show(l.Tx, b)
			return nil
		case b.Status == booking.Expired:
			// Unlike a late payment, a late click costs nothing, and would keep an old price open for months.
			return refusal.InvalidState.New("linkExpired", "number", b.Number)
		case b.Status == booking.Pending && b.Guarantee != hotel.GuaranteeEmail:
			return refusal.InvalidState.New("payToConfirm", "number", b.Number)
		}
		event, err := l.Confirm(b, 0)
		if err == nil {
			outcome, err = l.Outcome(event)
		}
		return err
	})
	return outcome, err
}

func find(r booking.Reader, token string, clock hotel.Clock) (*booking.Booking, error) {
	number, _ := Read(token)
	b, err := booking.Find(r, number)
	switch {
	case errors.Is(err, booking.ErrNoSuchBooking):
		return nil, ErrInvalid
	case err != nil:
		return nil, err
	case b.Erased || !(Signer{Key: r.Secret()}).Valid(token, b.Number, b.Guest.Email, clock.Now()):
		return nil, ErrInvalid
	}
	return b, nil
}
