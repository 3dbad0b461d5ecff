// Package questions takes a guest's question, or a chat that needs a person, to the hotel's desk and mailbox, and to nobody else.
package questions

import (
	"context"
	"errors"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// MaxText and MaxNumber are in characters.
	MaxText   = 1000
	MaxNumber = 40
	// KeptDays is how long a question is stored, answered or not.
	KeptDays = 180
)

// Question has Text, Email and GivenNumber as a stranger typed them. Nothing proves that the address is theirs.
type Question struct {
	ID                       int64
	At                       time.Time
	Text, Email, GivenNumber string
	// Number is the booking that GivenNumber and Email open, or that the chat made, if any.
	Number string
	Closed bool
	HandOver
}

// DangerRank is above any id.
const DangerRank int64 = 1 << 40

// Rank orders questions: open danger first, and then the newest.
func (q Question) Rank() int64 {
	if q.Danger && !q.Closed {
		return q.ID + DangerRank
	}
	return q.ID
}

type Store interface {
	ReadQuestions(context.Context, func(Tx) error) error
	WriteQuestions(context.Context, func(Tx) error) error
}

type Tx interface {
	booking.Tx
	Question(id int64) (Question, bool, error)
	IsOpenQuestion(q Question) (bool, error)
	// SaveQuestion gives a new one its ID. bookingID may be 0.
	SaveQuestion(q *Question, bookingID int64) error
	ForgetQuestions(before time.Time) error
}

type Service struct {
	Store    Store
	Bookings *booking.Service
	Sender   *notify.Sender
}

// Sent is what a guest may know of their question. It says nothing of any booking.
type Sent struct {
	Text, Email string
	// Contact is the quicker way to the hotel.
	Contact string
}

// Ask passes a question on, or rehearses that. One that already waits is not passed on twice.
func (s *Service) Ask(ctx context.Context, actor booking.Actor, text, email, number string, confirm bool) (sent Sent, err error) {
	q := Question{Text: strings.TrimSpace(hotel.Legible(text)), Email: strings.TrimSpace(email), GivenNumber: strings.TrimSpace(hotel.Legible(number))}
	if err := q.check(); err != nil {
		return sent, err
	}
	err = booking.RunIn(ctx, s.Bookings, s.Store.WriteQuestions, actor, confirm, func(l *booking.Ledger, tx Tx) error {
		q.At, sent = l.Now.Real, Sent{q.Text, q.Email, l.Hotel.Contact()}
		if repeated, err := tx.IsOpenQuestion(q); err != nil || repeated {
			return err
		}
		wait, err := booking.Spend(tx, q.At, 0, notify.ToHotel(actor.Origin)...)
		if wait > 0 {
			return refusal.RateLimited.New("tooManyQuestions", "minutes", int(math.Ceil(wait.Minutes())), "contact", sent.Contact).After(wait)
		} else if err != nil {
			return err
		}
		return add(tx, q)
	})
	return sent, err
}

func (q Question) check() error {
	switch {
	case q.Text == "":
		return refusal.Invalid("question", "required")
	case utf8.RuneCountInString(q.Text) > MaxText:
		return refusal.Invalid("question", "tooLong", "max", MaxText)
	case utf8.RuneCountInString(q.GivenNumber) > MaxNumber:
		return refusal.Invalid("confirmationNumber", "tooLong", "max", MaxNumber)
	case !booking.ValidEmail(q.Email):
		return refusal.InvalidEmail.New("badEmail").In("email")
	}
	return nil
}

// provenBooking is the id of the booking that the question's number and email open, or 0.
func provenBooking(tx booking.Tx, q Question) (int64, error) {
	if q.GivenNumber == "" || q.Email == "" {
		return 0, nil
	}
	b, err := booking.FindForGuest(tx, q.GivenNumber)
	if errors.Is(err, booking.ErrNoSuchBooking) || err == nil && booking.EmailKey(b.Guest.Email) != booking.EmailKey(q.Email) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return b.ID, nil
}

func add(tx Tx, q Question) error {
	bookingID, err := provenBooking(tx, q)
	if err != nil {
		return err
	}
	if err := tx.SaveQuestion(&q, bookingID); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: mailJob, Args: mailArgs{Question: q.ID}})
}
