package booking

import (
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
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
		if b.Payment.Due = l.dueOnBooking(b); b.Payment.Due == 0 {
			return nil
		}
	}
	if err := l.checkHolds(b, nil); err != nil {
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
			return refusal.Unauthorized.New("signInToBook", "contact", l.Hotel.Contact())
		}
		return nil
	}
	workers, err := l.Tx.Workers(l.Now.Real)
	if err != nil {
		return err
	}
	var kind string
	switch {
	case !workers.Alive:
		kind = "noWorker"
	case l.Hotel.Guarantee == hotel.GuaranteeEmail && (!workers.Mail || !workers.Links):
		kind = "noMail"
	case l.Hotel.Guarantee == hotel.GuaranteePayment && !workers.Payment:
		kind = "noCheckout"
	default:
		return nil
	}
	return refusal.InvalidState.New(kind, "guarantee", l.Hotel.Guarantee, "contact", l.Hotel.Contact())
}

// checkHolds stops anyone from taking the hotel off sale with holds that cost nothing. before is nil for a new hold.
func (l *Ledger) checkHolds(b, before *Booking) error {
	over, err := l.exceeds(divide(l.Hotel.MaxHeldRooms, l.Hotel.MaxHoldsPerEmail), Pending, b, before)
	switch over.whose {
	case ofEmailByCount:
		return refusal.RateLimited.New("tooManyHolds", "holds", over.bookings, "minutes", l.Hotel.HoldMinutes).After(l.holdTime())
	case ofGuest:
		return refusal.RateLimited.New("tooMuchHeld", "minutes", l.Hotel.HoldMinutes, "contact", l.Hotel.Contact()).After(l.holdTime())
	case ofAddress, ofHotel:
		return refusal.RateLimited.New("holdsFull", "minutes", l.Hotel.HoldMinutes, "contact", l.Hotel.Contact()).After(l.holdTime())
	}
	return err
}

// Confirm ends a hold because its guarantee was given; paid is the amount of a
// payment. A hold that has run out takes its rooms again at the price it was
// sold at, or fails with refusal.RoomBooked.
func (l *Ledger) Confirm(b *Booking, paid hotel.Money) (Event, error) {
	ranOut := b.Status == Expired && !b.HoldUntil.IsZero()
	if b.Status != Pending && !ranOut {
		return Event{}, refusal.InvalidState.New("nothingToConfirm", "number", b.Number, "status", b.Status)
	}
	if ranOut && b.Stay().Arrival < l.Now.Today {
		return Event{}, refusal.InvalidState.New("expiredAndPast", "number", b.Number)
	}
	if ranOut {
		if err := l.reclaimCodes(b); err != nil {
			return Event{}, err
		}
	}
	before := b.clone()
	b.Status, b.HoldUntil, b.DueAt = Confirmed, time.Time{}, time.Time{}
	b.Payment.Paid += paid
	b.Payment.URL = ""
	seats, err := l.seating(b), l.Tx.SaveBooking(b)
	for _, room := range b.Standing() {
		switch {
		case err != nil:
		case ranOut:
			err = seats.seat(room, allot.Request{Room: room.Number})
		default:
			// Storing the room again is what tells every search that its hold no longer ends.
			err = l.Tx.SaveRoom(b.ID, room)
		}
	}
	if err != nil {
		*b = *before
		return Event{}, err
	}
	return l.publish(ActionConfirm, Event{Booking: b, Before: before})
}

// expire ends a pending or scheduled booking that has run out.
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
	_, err := l.publish(ActionExpire, Event{Booking: b, Before: before})
	return err
}

// AsOf shows a pending or scheduled booking as expired from its timestamp on, whether or not a write has noticed yet.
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
		return !now.Real.Before(b.Schedule.ExpiresAt) || b.Stay().Arrival < now.Today
	default:
		return false
	}
}
