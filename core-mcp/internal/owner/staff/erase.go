package staff

import (
	"context"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
)

const erased booking.Action = "erase_guest"

// MaxExceptions is the most bookings, and the most blocks, that an erasure can be told to leave alone.
const MaxExceptions = 500

// Erasure asks for a guest to be forgotten. One of their confirmation numbers may stand for their email address.
type Erasure struct {
	Email, Number string
	Except        []string
	ExceptBlocks  []int64
}

// Erased is what an erasure reaches. Coming bookings stay valid; pending and scheduled ones are cancelled. What is kept is not counted.
type Erased struct {
	Bookings, ComingBookings, CancelledBookings, Conversations, Questions int
	List                                                                  []Reached
	Notes                                                                 []ReachedNote
	// Mentions have only a surname in their reason, and are left alone.
	Mentions []booking.Block
}

// Erase removes a guest's personal data from their bookings, conversations and questions, and from the blocks' notes that name them.
// Rooms, dates and amounts stay, and so do the figures.
func (d *Desk) Erase(ctx context.Context, asked Erasure, confirm bool) (Written, error) {
	written, err := d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		email, list, err := reach(tx, asked)
		if err != nil {
			return err
		}
		w.Erased = &Erased{List: list}
		if err := w.Erased.reachNotes(tx, asked.ExceptBlocks); err != nil {
			return err
		}
		if email != "" {
			if w.Erased.Conversations, err = tx.EraseAddress(email); err != nil {
				return err
			}
			if w.Erased.Questions, err = tx.EraseQuestions(email, 0); err != nil {
				return err
			}
		}
		if err := d.eraseReached(l, tx, w.Erased); err != nil || w.Erased.Bookings+w.Erased.Conversations+w.Erased.Questions == 0 {
			return err
		}
		return d.record(l, erased, w)
	})
	if err == nil && confirm {
		d.Store.Scrub(ctx)
	}
	return written, err
}

func (d *Desk) eraseReached(l *booking.Ledger, tx Tx, all *Erased) error {
	for _, note := range all.Notes {
		if !note.Kept {
			if err := tx.EraseReason(note.ID); err != nil {
				return err
			}
		}
	}
	for _, reached := range all.List {
		if reached.Kept {
			continue
		}
		// The list keeps the booking as it was, and cancelling one can move another.
		b, err := tx.Booking(reached.ID)
		if err != nil {
			return err
		}
		// It may have had another address when they were asked.
		questions, err := tx.EraseQuestions("", b.ID)
		if err != nil {
			return err
		}
		all.Questions += questions
		all.Bookings++
		switch {
		case unconfirmed(b):
			all.CancelledBookings++
		case b.Status.Live() && b.Stay().Departure > l.Now.Today:
			all.ComingBookings++
		}
		if err := d.eraseBooking(l, tx, b); err != nil {
			return err
		}
	}
	return nil
}

func unconfirmed(b *booking.Booking) bool {
	return b.Status == booking.Scheduled || b.Status == booking.Pending
}

func (d *Desk) eraseBooking(l *booking.Ledger, tx Tx, b *booking.Booking) error {
	if err := tx.EraseTraces(b); err != nil {
		return err
	}
	b.Guest, b.Note, b.Owner, b.Payment.URL, b.Erased, b.Forgotten = booking.Guest{}, "", "", "", true, true
	b.PendingChange = nil
	if err := tx.SaveBooking(b); err != nil {
		return err
	}
	if err := payment.Forget(l, tx, b); err != nil {
		return err
	}
	// Nobody could be told if it were made, or confirm it.
	if unconfirmed(b) {
		if _, err := l.Cancel(b, nil, true); err != nil {
			return err
		}
	}
	_, err := l.RecordFor(b, erased, string(locale.NewPhrase("receipt.erased").Keep()))
	return err
}
