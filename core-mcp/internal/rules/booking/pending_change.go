package booking

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// PendingChange is a change that a guest has agreed to, and whose added nights the channel manager has not answered for.
// The booking stands as it was until the outlet calls ResumeChange or DropChange.
type PendingChange struct {
	Change Change `json:"change"`
	// Stay, Total and Terms are what the guest was shown that it comes to.
	Stay  hotel.Stay  `json:"stay"`
	Total hotel.Money `json:"total"`
	Terms string      `json:"terms"`
	Until time.Time   `json:"until"`
}

// ChangeWaits is true while a booking's pending change can still be made.
func (b *Booking) ChangeWaits(now hotel.Moment) bool {
	return b.PendingChange != nil && b.Status == Confirmed && now.Real.Before(b.PendingChange.Until)
}

// waitsFor is true if this very change is pending, so that asking again is a repeat.
func (b *Booking) waitsFor(change Change, now hotel.Moment) bool {
	return b.ChangeWaits(now) && digest(b.PendingChange.Change) == digest(change)
}

// withdraws is true if a guest whose change is pending asks for the stay as it stands.
func withdraws(change Change, event Event, now hotel.Moment) bool {
	namesStay := change.Arrival != "" || change.Departure != "" || change.Choice != Choice{}
	return namesStay && event.Booking.ChangeWaits(now) && event.Booking.Guest == event.Before.Guest
}

// Withdrawn is true of a pending change that its guest has given up, of which nobody need be told.
func (e Event) Withdrawn() bool { return e.Receipt.Action == ActionDropChange && e.Answer == "" }

func (l *Ledger) pendingChange(change Change, event Event) *PendingChange {
	return &PendingChange{change, event.Booking.Stay(), event.Booking.Total(), event.TermsVersion(l.Now), l.Now.Real.Add(l.holdTime())}
}

// leavePending stores a change whose call has waited long enough. A hold is not changed so: it may end first.
func (s *Service) leavePending(ctx context.Context, actor Actor, bookingID int64, pending *PendingChange) (outcome Outcome, err error) {
	err = s.Run(ctx, actor, true, func(l *Ledger) error {
		b, err := l.Tx.Booking(bookingID)
		switch {
		case err != nil:
			return err
		case b.waitsFor(pending.Change, l.Now):
			outcome, err = l.Outcome(Event{Booking: b, Before: b})
			return err
		case b.Status != Confirmed, b.ChangeWaits(l.Now):
			return l.managerSilent()
		}
		event, err := l.setPendingChange(b, pending, ActionAwaitChange, Unanswered)
		// The call has no time left to wait for the outlet again.
		if l.dealings.subject = (Subject{}); err == nil {
			outcome, err = l.Outcome(event)
		}
		return err
	})
	outcome.ChangePending = true
	return outcome, err
}

// ResumeChange makes a booking's pending change, by the rules for its guest and only at the total and terms that they agreed to, or else drops it.
// If some of its nights are not ours at the channel manager, it lists them and writes nothing.
func (l *Ledger) ResumeChange(b *Booking) (lacking []KindNights, err error) {
	if !b.ChangeWaits(l.Now) {
		return nil, l.DropChange(b, Unanswered)
	}
	guest, pending, changed := l.as(AsGuest), b.PendingChange, b.clone()
	guest.dealings, changed.PendingChange = &dealings{}, nil
	err = l.Tx.Try(func() error {
		event, err := guest.Change(changed, pending.Change, Overrides{})
		switch {
		case err != nil:
			return err
		case event.Receipt.ID == "" || changed.Total() != pending.Total || event.TermsVersion(l.Now) != pending.Terms:
			return refusal.PriceChanged.New("termsChanged")
		case len(guest.dealings.lacking) > 0:
			lacking = guest.dealings.lacking
			return errLacksNights
		}
		return nil
	})
	if lacking != nil {
		return lacking, nil
	}
	refused, is := refusal.As(err)
	switch {
	case !is:
		return nil, err
	case refused.Code == refusal.RoomBooked || refused.Code == refusal.NoAvailability:
		return nil, l.DropChange(b, Declined)
	}
	return nil, l.DropChange(b, Rejected)
}

// DropChange gives up a booking's pending change, and its guest is told why.
func (l *Ledger) DropChange(b *Booking, why Answer) error {
	_, err := l.setPendingChange(b, nil, ActionDropChange, why)
	return err
}

func (l *Ledger) setPendingChange(b *Booking, pending *PendingChange, action Action, answer Answer) (Event, error) {
	before := b.clone()
	b.PendingChange = pending
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.publish(action, Event{Booking: b, Before: before, Answer: answer})
}
