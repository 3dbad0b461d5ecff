package booking

import (
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// bound holds an event against what a guest may hold and send, and keeps a booking's origin for as long as it counts.
// Every event passes here, a rehearsed one too, so no kind of write gets round it.
func (l *Ledger) bound(action Action, event Event) error {
	b, before := event.Booking, event.Before
	if before != nil && before.Status.unconfirmed() && !b.Status.unconfirmed() {
		return l.Tx.ForgetUnconfirmed(b.ID)
	}
	if !l.byGuest() || !slices.Contains([]Action{ActionCreate, ActionSchedule, ActionModify}, action) {
		return nil
	}
	var err error
	switch {
	case before != nil:
		err = l.boundChange(b, before)
	case b.Status.unconfirmed() && l.Actor.Origin != Origin{}:
		err = l.Tx.SaveOrigin(b.ID, l.Actor.Origin.keyed(l.Tx))
	}
	if err != nil {
		return err
	}
	return l.boundMail(b, before)
}

func (s Status) unconfirmed() bool { return s == Pending || s == Scheduled }

var (
	newEmails = Allowance{"new emails of a booking", 3, day}
	newPhones = Allowance{"new phones of a booking", 3, day}
)

func (l *Ledger) boundChange(b, before *Booking) error {
	if b.Status == Pending {
		if err := l.checkHolds(b, before); err != nil {
			return err
		}
	}
	if EmailKey(b.Guest.Email) != EmailKey(before.Guest.Email) {
		if err := l.spend(b, "tooManyNewEmails", newEmails.By(b.Number)); err != nil {
			return err
		}
	}
	if b.Guest.Phone != before.Guest.Phone {
		return l.spend(b, "tooManyNewPhones", newPhones.By(b.Number))
	}
	return nil
}

// boundMail refuses a write whose mail would be one too many, so that no guest's mail ever has to be dropped.
// Cancelling, confirming and expiring are never refused: each happens to a room only once.
func (l *Ledger) boundMail(b, before *Booking) error {
	workers, err := l.Tx.Workers(l.Now.Real)
	if err != nil || !workers.Mail {
		return err
	}
	if before != nil {
		// A group may need a change for each of its rooms.
		changes := Allowance{"changes of a booking", 9 + len(b.Rooms), day}
		if err := l.spend(b, "tooManyChanges", changes.By(b.Number)); err != nil {
			return err
		}
	}
	return l.spend(b, "tooMuchMail", l.Actor.Origin.MailTo(b.Guest.Email)...)
}

// spend refuses with this kind unless the uses are allowed.
func (l *Ledger) spend(b *Booking, kind string, uses ...Use) error {
	wait, err := Spend(l.Tx, l.Now.Real, b.ID, uses...)
	if wait > 0 {
		return refusal.RateLimited.New(kind, "hours", int(math.Ceil(wait.Hours())), "contact", l.Hotel.Contact()).After(wait)
	}
	return err
}
