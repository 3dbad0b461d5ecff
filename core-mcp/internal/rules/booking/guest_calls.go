package booking

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func (s *Service) Create(ctx context.Context, actor Actor, request Request, consent Consent) (Outcome, error) {
	return s.create(ctx, actor, request, consent, nil)
}

type ChatDetails struct{ Document, Gender string }

// CreateByChat is Create for the concierge. There the guest's own yes is the
// human step, so no widget token is asked for.
func (s *Service) CreateByChat(ctx context.Context, actor Actor, request Request, consent Consent, details ChatDetails) (Outcome, error) {
	return s.create(ctx, actor, request, consent, &details)
}

func (s *Service) create(ctx context.Context, actor Actor, request Request, consent Consent, chat *ChatDetails) (Outcome, error) {
	write := func(l *Ledger, order Order, asked string) (event Event, token string, err error) {
		if chat != nil {
			order.Source, order.Guest.Document, order.Guest.Gender = FromChat, chat.Document, chat.Gender
		}
		if event, err = l.Create(order); err == nil && consent.Confirm {
			err = ExpectTotal(event.Booking, consent.Expected)
		}
		if err == nil && chat == nil {
			token, err = l.agree(event, consent, asked)
		}
		return event, token, err
	}
	outcome, err := s.once(ctx, actor, request, consent, ActionCreate, write)
	if err != nil || outcome.Rehearsal {
		return outcome, err
	}
	if err := s.Answered(ctx, actor.Role, &outcome); err != nil {
		return Outcome{}, err
	}
	s.awaitPaymentURL(ctx, &outcome)
	return outcome, nil
}

// ScheduleRequest is a Schedule before it is checked.
type ScheduleRequest struct {
	MaxTotalPrice        *float64
	NotBefore, ExpiresAt string
}

func (s *Service) Schedule(ctx context.Context, actor Actor, request Request, consent Consent, in ScheduleRequest) (Outcome, error) {
	if in.MaxTotalPrice == nil || *in.MaxTotalPrice <= 0 {
		return Outcome{}, refusal.Invalid("maxTotalPrice", "ceilingRequired")
	}
	notBefore, err := parseInstant("notBefore", in.NotBefore)
	if err != nil {
		return Outcome{}, err
	}
	expiresAt, err := parseInstant("expiresAt", in.ExpiresAt)
	if err != nil {
		return Outcome{}, err
	}
	terms := []any{ActionSchedule, *in.MaxTotalPrice, notBefore.Unix(), expiresAt.Unix()}
	return s.once(ctx, actor, request, consent, terms, func(l *Ledger, order Order, asked string) (event Event, token string, err error) {
		ceiling, _ := l.Hotel.Currency.Minor(*in.MaxTotalPrice)
		if event, err = l.Schedule(order, Schedule{MaxTotal: ceiling, NotBefore: notBefore, ExpiresAt: expiresAt}); err == nil {
			token, err = l.agree(event, consent, asked)
		}
		return event, token, err
	})
}

func parseInstant(field, text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return time.Time{}, refusal.Invalid(field, "badInstant")
	}
	return instant, nil
}

// once runs write for a request that has not been seen before, and answers a repeat with the booking it made.
func (s *Service) once(ctx context.Context, actor Actor, request Request, consent Consent, terms any,
	write func(l *Ledger, order Order, requestDigest string) (event Event, token string, err error),
) (outcome Outcome, err error) {
	record, err := NewIdempotency(actor.Caller, request, terms)
	if err != nil {
		return Outcome{}, err
	}
	// A repeat is answered even if its code has been withdrawn since.
	badCode := s.admitCode(ctx, actor, request.PromoCode, false)
	err = s.Run(ctx, actor, consent.Confirm, func(l *Ledger) error {
		if consent.Confirm || record.Key != "" {
			earlier, err := l.Repeated(record)
			if err != nil {
				return err
			}
			if earlier != nil {
				outcome = l.Replay(*earlier)
				return nil
			}
		}
		if badCode != nil {
			return badCode
		}
		order, err := l.Order(request)
		if err != nil {
			return err
		}
		// The token is not bound to the caller: a host may name the user to the model's call and not to the widget's.
		event, token, err := write(l, order, digest(canonical(request), terms))
		if err != nil {
			return err
		}
		if wait := actor.BookingWait; consent.Confirm && wait > 0 {
			return refusal.RateLimited.New("tooManyBookings", "minutes", int(math.Ceil(wait.Minutes()))).After(wait)
		}
		if err := l.Remember(record, event); err != nil {
			return err
		}
		outcome, err = l.Outcome(event)
		outcome.Token = token
		return err
	})
	return outcome, err
}

// awaitPaymentURL gives the job that asks the payment service a few seconds, so
// that the answer can carry the link. If it takes longer, the link follows by mail.
func (s *Service) awaitPaymentURL(ctx context.Context, o *Outcome) {
	const patience, pause = 5 * time.Second, 50 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for b := o.Booking; b.AwaitsCheckout() && b.Payment.URL == "" && !b.Payment.NoLink && ctx.Err() == nil; b = o.Booking {
		time.Sleep(pause)
		s.refresh(ctx, o)
	}
}

// refresh reads an outcome's booking again. It is committed, so a failed read must not turn the answer into an error.
func (s *Service) refresh(ctx context.Context, o *Outcome) {
	_ = s.Store.ReadBookings(ctx, func(r Reader) error {
		current, err := r.Booking(o.Booking.ID)
		if err == nil {
			o.Booking, o.Ways = current, s.ways(r, current, o.Now)
		}
		return err
	})
}

func (s *Service) Modify(ctx context.Context, actor Actor, key Key, change Change, consent Consent) (Outcome, error) {
	badCode := s.admitCode(ctx, actor, change.PromoCode, false)
	keys := []Key{key}
	if details := change.GuestDetails; details != nil && details.Email != nil {
		// A change of email whose answer was lost is sent again with the old address. The new one opens the booking anyway.
		keys = append(keys, Key{key.ConfirmationNumber, *details.Email})
	}
	var agreed *PendingChange
	var bookingID int64
	var repeated bool
	outcome, err := s.alter(ctx, actor, keys, consent, func(l *Ledger, b *Booking) (event Event, token string, err error) {
		if bookingID, repeated = b.ID, consent.Confirm && b.waitsFor(change, l.Now); repeated {
			return Event{Booking: b, Before: b}, "", nil
		}
		if reflect.DeepEqual(change, Change{Room: change.Room}) {
			return Event{}, "", refusal.Invalid("", "emptyChange")
		}
		if badCode != nil && b.Standing()[0].Sold.Code != hotel.CodeKey(change.PromoCode) {
			return Event{}, "", badCode
		}
		if event, err = l.Change(b, change, Overrides{}); err == nil && withdraws(change, event, l.Now) {
			event, err = l.setPendingChange(b, nil, ActionDropChange, "")
		}
		if err == nil && consent.Confirm {
			err = ExpectTotal(b, consent.Expected)
		}
		// What is already as asked needs no yes, and a repeat has the token of the booking as it was.
		if err == nil && (event.Receipt.ID != "" || !consent.Confirm) {
			token, err = l.agree(event, consent, b.Number, change)
		}
		if err == nil && len(l.dealings.lacking) > 0 {
			agreed = l.pendingChange(change, event)
		}
		return event, token, err
	})
	if refused, _ := refusal.As(err); refused != nil && refused.Kind == "managerSilent" && agreed != nil {
		return s.leavePending(ctx, actor, bookingID, agreed)
	}
	outcome.ChangePending = repeated
	return outcome, err
}

func (s *Service) Cancel(ctx context.Context, actor Actor, key Key, room *int, consent Consent) (Outcome, error) {
	return s.alter(ctx, actor, []Key{key}, consent, func(l *Ledger, b *Booking) (event Event, token string, err error) {
		if event, err = l.Cancel(b, room, false); err == nil && consent.Confirm {
			err = ExpectFee(event, consent.Expected)
		}
		if err == nil {
			token, err = l.gate(consent, b.Number, []any{ActionCancel, room}, b.Total(), event.Fee())
		}
		return event, token, err
	})
}

// alter writes to the booking that the first of some keys opens, or else the last.
func (s *Service) alter(ctx context.Context, actor Actor, keys []Key, consent Consent,
	write func(*Ledger, *Booking) (event Event, token string, err error),
) (outcome Outcome, err error) {
	err = s.Run(ctx, actor, consent.Confirm, func(l *Ledger) error {
		b, err := open(l.Tx, keys[0])
		if refused, _ := refusal.As(err); refused != nil && refused.Code == refusal.NotFound && len(keys) > 1 {
			if again, failed := open(l.Tx, keys[1]); failed == nil {
				b, err = again, nil
			}
		}
		if err != nil {
			return err
		}
		event, token, err := write(l, b)
		if err != nil {
			return err
		}
		outcome, err = l.Outcome(event)
		outcome.Token = token
		return err
	})
	return outcome, err
}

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
	b = b.AsOf(now)
	return Outcome{Event: Event{Booking: b}, Hotel: r.Hotel(), Now: now, Ways: s.ways(r, b, now)}
}

// open finds a guest's booking. A wrong number and a wrong email get the same answer.
func open(r Reader, key Key) (*Booking, error) {
	if strings.TrimSpace(key.ConfirmationNumber) == "" {
		return nil, refusal.Invalid("confirmationNumber", "required")
	}
	if EmailKey(key.Email) == "" {
		return nil, refusal.Invalid("email", "emailRequired")
	}
	b, err := FindForGuest(r, key.ConfirmationNumber)
	if errors.Is(err, ErrNoSuchBooking) || (err == nil && EmailKey(b.Guest.Email) != EmailKey(key.Email)) {
		return nil, refusal.NotFound.New("noMatch")
	}
	return b, err
}

// FindForGuest is Find, but knows no booking that is kept elsewhere: its guest deals with that channel.
func FindForGuest(r Reader, number string) (*Booking, error) {
	b, err := Find(r, number)
	if err == nil && b.Elsewhere {
		return nil, ErrNoSuchBooking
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
