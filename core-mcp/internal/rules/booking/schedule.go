package booking

import (
	"errors"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	maxScheduledPerEmail = 5
	maxScheduledRooms    = 500
	// retryGuarantee is how soon a scheduled booking is tried again when only its guarantee stood in the way.
	retryGuarantee = time.Minute
)

// errNotNow undoes a try at a scheduled booking.
var errNotNow = errors.New("the booking cannot be made yet")

// Schedule stores a booking to be made when it becomes possible. It refuses what waiting cannot mend.
func (l *Ledger) Schedule(order Order, schedule Schedule) (Event, error) {
	b := l.newBooking(order)
	for i, ordered := range order.Rooms {
		closed := pricing.CheckRules(l.Hotel, ordered.Offer, hotel.Stay{}, l.Now)
		if closed != nil && closed.Reason != pricing.NotYetOpen {
			return Event{}, closed.Cause
		}
		// Dates that are not on sale yet may well have no price yet.
		quote, unsold := l.quote(ordered)
		if unsold != nil && (closed == nil || unsold.Reason != pricing.NoPrice) {
			return Event{}, unsold.Cause
		}
		b.Rooms[i].Sold = sell(l.Hotel, ordered.Offer, quote)
	}
	if last := l.lastChance(b.Stay().Arrival); schedule.ExpiresAt.IsZero() || schedule.ExpiresAt.After(last) {
		schedule.ExpiresAt = last
	}
	if !schedule.ExpiresAt.After(l.Now.Real) {
		return Event{}, refusal.Invalid("expiresAt", "expiryPast")
	}
	if !schedule.ExpiresAt.After(schedule.NotBefore) {
		return Event{}, refusal.Invalid("notBefore", "startAfterExpiry")
	}
	if err := l.checkMaySchedule(b); err != nil {
		return Event{}, err
	}
	b.Status, b.Schedule, b.DueAt = Scheduled, &schedule, l.Now.Real
	if err := l.insert(b, order); err != nil {
		return Event{}, err
	}
	return l.publish(ActionSchedule, Event{Booking: b})
}

func (l *Ledger) checkMaySchedule(b *Booking) error {
	workers, err := l.Tx.Workers(l.Now.Real)
	if err != nil {
		return err
	}
	if !workers.Alive {
		return refusal.InvalidState.New("noScheduler", "contact", l.Hotel.Contact())
	}
	if err := l.checkGuarantee(); err != nil {
		return err
	}
	scheduled, err := l.Tx.Unconfirmed(Scheduled, EmailKey(b.Guest.Email))
	switch {
	case err != nil:
		return err
	case scheduled.OfEmail >= maxScheduledPerEmail:
		return refusal.InvalidState.New("tooManyScheduled", "scheduled", scheduled.OfEmail)
	case scheduled.Rooms+len(b.Rooms) > maxScheduledRooms:
		return refusal.InvalidState.New("scheduleFull", "contact", l.Hotel.Contact())
	}
	return nil
}

// lastChance is when the day of arrival ends. With a pinned date it is the later of the two
// calendars' answers, so that the times a guest names for a stay in the real future are kept.
func (l *Ledger) lastChance(arrival hotel.Day) time.Time {
	pinned, actual := l.endOf(arrival), (arrival+1).At(0, l.Hotel.Zone())
	if pinned.After(actual) {
		return pinned
	}
	return actual
}

// endOf is the real instant at which a day ends at the hotel, also when its date is pinned.
func (l *Ledger) endOf(day hotel.Day) time.Time {
	return l.Now.Real.Add((day + 1).At(0, l.Hotel.Zone()).Sub(l.Now.Local))
}

// settle does what has fallen due: it ends holds, and offers what is free to
// scheduled bookings, the oldest first. Every write settles before it looks
// for a room and after it frees one, so nobody can step in front of them.
func (l *Ledger) settle() error {
	system := l.as(AsSystem)
	for {
		for kindID := range l.freed {
			if err := l.Tx.Reclaim(system, kindID); err != nil {
				return err
			}
			if err := l.Tx.WakeScheduled(kindID); err != nil {
				return err
			}
		}
		clear(l.freed)
		due, err := l.Tx.Due(l.Now.Real)
		if err != nil {
			return err
		}
		for _, id := range due {
			b, err := l.Tx.Booking(id)
			if err != nil {
				return err
			}
			if b.ranOut(l.Now) {
				err = system.expire(b)
			} else if len(l.freed) == 0 {
				// Otherwise it stays due, and gets its turn once the ended holds have woken those before it.
				err = system.tryScheduled(b)
			}
			if err != nil {
				return err
			}
		}
		if len(l.freed) == 0 {
			return nil
		}
	}
}

// tryScheduled makes a scheduled booking if it can, and otherwise notes when to try again.
func (l *Ledger) tryScheduled(b *Booking) error {
	next := b.Schedule.NotBefore
	if !l.Now.Real.Before(next) {
		err := l.Tx.Try(func() (err error) {
			next, err = l.fulfil(b.clone())
			return err
		})
		if !errors.Is(err, errNotNow) {
			return err
		}
	}
	// Midnight moves the booking horizon. Freed nights and new prices wake it sooner.
	b.DueAt = l.endOf(l.Now.Today)
	for _, sooner := range []time.Time{next, b.Schedule.ExpiresAt} {
		if sooner.After(l.Now.Real) && sooner.Before(b.DueAt) {
			b.DueAt = sooner
		}
	}
	return l.Tx.SaveBooking(b)
}

// fulfil makes a scheduled booking at today's price. With errNotNow it may say when to try again.
func (l *Ledger) fulfil(b *Booking) (time.Time, error) {
	before := b.clone()
	for _, room := range b.Rooms {
		offer := pricing.Offer{Kind: l.Hotel.Kind(room.KindID), Package: l.Hotel.Package(room.PackageID), Stay: room.Stay, Party: room.Party}
		var err error
		offer.Extras, err = l.Hotel.ChooseExtras(hotel.ExtraCodes(room.Sold.Extras))
		if err != nil || offer.Kind == nil || offer.Package == nil || !offer.Package.Admits(offer.Kind) {
			return time.Time{}, errNotNow
		}
		quote, unsold := pricing.Sell(l.Hotel, offer, l.Now)
		if unsold != nil {
			return unsold.OpensAt, errNotNow
		}
		room.Sold = sell(l.Hotel, offer, quote)
	}
	if b.Total() > b.Schedule.MaxTotal {
		return time.Time{}, errNotNow
	}
	b.Status, b.DueAt = Confirmed, time.Time{}
	for _, room := range b.Rooms {
		if err := l.seat(b, room, allot.Request{}); err != nil {
			return time.Time{}, notNowIfRefused(err)
		}
	}
	if err := l.askGuarantee(b); err != nil {
		return l.Now.Real.Add(retryGuarantee), notNowIfRefused(err)
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return time.Time{}, err
	}
	_, err := l.publish(ActionFulfil, Event{Booking: b, Before: before})
	return time.Time{}, err
}

func notNowIfRefused(err error) error {
	if _, refused := refusal.As(err); refused {
		return errNotNow
	}
	return err
}
