package booking

import (
	"context"
	"errors"
	"strings"

	"gauvendi/core-mcp/internal/rules/refusal"
)

const maxListed = 50

// Key is what opens a booking to its guest.
type Key struct{ ConfirmationNumber, Email string }

func (s *Service) Get(ctx context.Context, key Key) (outcome Outcome, err error) {
	err = s.Store.ReadBookings(ctx, func(r Reader) error {
		b, err := open(r, key)
		if err == nil {
			outcome = s.Show(r, b)
		}
		return err
	})
	return outcome, err
}

// List shows a signed-in user the bookings that they made.
func (s *Service) List(ctx context.Context, actor Actor) (outcomes []Outcome, err error) {
	if !actor.Caller.Verified || actor.Caller.Subject == "" {
		return nil, refusal.Unauthorized.New("signInToList")
	}
	err = s.Store.ReadBookings(ctx, func(r Reader) error {
		bookings, err := r.BookingsOf(actor.Caller.Subject, maxListed)
		for _, b := range bookings {
			outcomes = append(outcomes, s.Show(r, b))
		}
		return err
	})
	return outcomes, err
}

func (s *Service) Show(r Reader, b *Booking) Outcome {
	now := s.Clock.At(r.Hotel().Zone())
	return Outcome{Event: Event{Booking: b.AsOf(now)}, Hotel: r.Hotel(), Now: now}
}

// open finds a guest's booking. A wrong number and a wrong email get the same answer.
func open(r Reader, key Key) (*Booking, error) {
	if strings.TrimSpace(key.ConfirmationNumber) == "" {
		return nil, refusal.Invalid("confirmationNumber", "required")
	}
	if EmailKey(key.Email) == "" {
		return nil, refusal.Invalid("email", "emailRequired")
	}
	b, err := Find(r, key.ConfirmationNumber)
	if errors.Is(err, ErrNoSuchBooking) || (err == nil && EmailKey(b.Guest.Email) != EmailKey(key.Email)) {
		return nil, refusal.NotFound.New("noMatch")
	}
	return b, err
}

// misread maps what people type for a character of a confirmation number to that character.
var misread = strings.NewReplacer("O", "0", "I", "1", "L", "1", " ", "", "-", "", "#", "")

// Find looks up a confirmation number as a person typed it.
func Find(r Reader, number string) (*Booking, error) {
	number = misread.Replace(strings.ToUpper(strings.TrimSpace(number)))
	if strings.Trim(number, codeAlphabet) != "" {
		return nil, ErrNoSuchBooking
	}
	return r.BookingByNumber(number)
}
