package booking

import (
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/fault"
)

// askGuarantee makes a priced booking pending if the hotel asks for a guarantee.
func (l *Ledger) askGuarantee(b *Booking) error {
	if err := l.checkGuarantee(); err != nil {
		return err
	}
	switch l.Hotel.Guarantee {
	case hotel.GuaranteeNone:
		return nil
	case hotel.GuaranteePayment:
		if b.Payment.Due = l.Hotel.Deposit.Of(b.Total()); b.Payment.Due == 0 {
			return nil
		}
	}
	if err := l.checkHoldCaps(b.Guest.Email, len(b.Rooms)); err != nil {
		return err
	}
	b.Status, b.Guarantee = Pending, l.Hotel.Guarantee
	b.HoldUntil = l.Now.Real.Add(l.holdTime())
	b.DueAt = b.HoldUntil
	return nil
}

func (l *Ledger) holdTime() time.Duration { return time.Duration(l.Hotel.HoldMinutes) * time.Minute }

// checkGuarantee refuses a guest's booking that could never be confirmed, or that nothing would vouch for.
func (l *Ledger) checkGuarantee() error {
	if l.Hotel.Guarantee == hotel.GuaranteeNone {
		if l.Actor.Caller.SkippedSignIn {
			return fault.New(fault.Unauthorized, "This hotel takes bookings only from guests who have signed in, which is not possible here. %s", l.askTheHotel())
		}
		return nil
	}
	workers, err := l.Tx.Workers(l.Now.Real)
	if err != nil {
		return err
	}
	var why string
	switch {
	case !workers.Alive:
		why = "the hotel's server, whose worker does that, is not running"
	case l.Hotel.Guarantee == hotel.GuaranteeEmail && (!workers.Mail || !workers.Links):
		why = "the hotel's server is not set up to send mail with links"
	case l.Hotel.Guarantee == hotel.GuaranteePayment && !workers.Payment:
		why = "the hotel's server is not set up to take payments"
	default:
		return nil
	}
	return fault.New(fault.InvalidState, "Nothing was booked: this hotel confirms bookings by %s, and %s. %s", l.Hotel.Guarantee, why, l.askTheHotel())
}

// checkHoldCaps stops anyone from taking the hotel off sale with holds that cost nothing.
func (l *Ledger) checkHoldCaps(email string, moreRooms int) error {
	held, err := l.Tx.Unconfirmed(Pending, EmailKey(email))
	if err != nil {
		return err
	}
	var refusal *fault.Error
	switch {
	case held.OfEmail >= l.Hotel.MaxHoldsPerEmail:
		refusal = fault.New(fault.RateLimited, "This email address already has %d booking(s) on hold. Confirm or cancel one, or try again in %d minutes.", held.OfEmail, l.Hotel.HoldMinutes)
	case moreRooms > 0 && held.Rooms+moreRooms > l.Hotel.MaxHeldRooms:
		refusal = fault.New(fault.RateLimited, "The hotel has too many rooms on hold just now. Try again in %d minutes. %s", l.Hotel.HoldMinutes, l.askTheHotel())
	default:
		return nil
	}
	refusal.RetryAfterSeconds = int(l.holdTime().Seconds())
	return refusal
}

// Confirm ends a hold because its guarantee was given; paid is the amount of a
// payment. A hold that has run out takes its rooms again at the price it was
// sold at, or fails with a NoRoomError.
func (l *Ledger) Confirm(b *Booking, paid hotel.Money) (Event, error) {
	ranOut := b.Status == Expired && !b.HoldUntil.IsZero()
	if b.Status != Pending && !ranOut {
		return Event{}, fault.New(fault.InvalidState, "Booking %s is %s, so there is nothing to confirm.", b.Number, b.Status)
	}
	if ranOut && b.Stay().Arrival < l.Now.Today {
		return Event{}, fault.New(fault.InvalidState, "Booking %s has expired, and its arrival date has passed.", b.Number)
	}
	before := b.clone()
	b.Status, b.HoldUntil, b.DueAt = Confirmed, time.Time{}, time.Time{}
	b.Payment.Paid += paid
	b.Payment.URL = ""
	err := l.Tx.SaveBooking(b)
	for _, room := range b.Standing() {
		switch {
		case err != nil:
		case ranOut:
			err = l.seat(b, room, allot.Request{Room: room.Number})
		default:
			// Storing the room again is what tells every search that its hold no longer ends.
			err = l.Tx.SaveRoom(b.ID, room)
		}
	}
	if err != nil {
		*b = *before
		return Event{}, err
	}
	summary := "confirmed by " + string(b.Guarantee)
	if l.Actor.Role == AsStaff {
		summary = "confirmed without the guest's " + string(b.Guarantee)
	}
	if paid > 0 {
		summary += " of " + b.Currency.Text(paid)
	}
	return l.publish(Guaranteed, Event{Booking: b, Before: before}, summary)
}

// expire ends a hold or a wait that has run out.
func (l *Ledger) expire(b *Booking) error {
	before := b.clone()
	b.Status, b.DueAt, b.Payment.URL = Expired, time.Time{}, ""
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	for _, room := range b.Standing() {
		if err := l.unseat(b, room); err != nil {
			return err
		}
	}
	_, err := l.publish(Lapsed, Event{Booking: b, Before: before}, "ran out while "+string(before.Status))
	return err
}

// AsOf shows a hold or a wait as expired from its timestamp on, whether or not a write has noticed yet.
func (b *Booking) AsOf(now hotel.Moment) *Booking {
	if !b.ranOut(now) {
		return b
	}
	expired := b.clone()
	expired.Status, expired.Payment.URL = Expired, ""
	return expired
}

func (b *Booking) ranOut(now hotel.Moment) bool {
	switch b.Status {
	case Pending:
		return !now.Real.Before(b.HoldUntil)
	case Scheduled:
		return !now.Real.Before(b.Wait.ExpiresAt) || b.Stay().Arrival < now.Today
	default:
		return false
	}
}
