package booking

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// guaranteeOf is the strongest that the rates of a booking's rooms ask for. One that takes money counts only if some is due.
func (l *Ledger) guaranteeOf(b *Booking) (asked, needed hotel.Guarantee) {
	asked, needed = hotel.GuaranteeNone, hotel.GuaranteeNone
	for _, room := range b.Standing() {
		guarantee := cmp.Or(room.Sold.Terms.Policy.Guarantee, l.Hotel.Guarantee)
		if guarantee.StrongerThan(asked) {
			asked = guarantee
		}
		if guarantee.TakesMoney() && l.dueOnBooking(b) == 0 {
			// Of a transfer, the link in its mail is left.
			if guarantee != hotel.GuaranteeTransfer {
				continue
			}
			guarantee = hotel.GuaranteeEmail
		}
		if guarantee.StrongerThan(needed) {
			needed = guarantee
		}
	}
	return asked, needed
}

// askGuarantee makes a priced booking pending if its rates ask for a guarantee.
func (l *Ledger) askGuarantee(b *Booking) error {
	if err := l.checkGuarantee(b); err != nil {
		return err
	}
	_, guarantee := l.guaranteeOf(b)
	if guarantee == hotel.GuaranteeNone {
		return nil
	}
	if guarantee.TakesMoney() {
		b.Payment.Due = l.dueOnBooking(b)
	}
	if err := l.checkHolds(b, nil); err != nil {
		return err
	}
	b.Status, b.Guarantee = Pending, guarantee
	b.HoldUntil = l.Now.Real.Add(l.holdTime())
	b.DueAt = b.HoldUntil
	return nil
}

func (l *Ledger) holdTime() time.Duration { return time.Duration(l.Hotel.HoldMinutes) * time.Minute }

// checkGuarantee refuses a guest's booking that could never be confirmed, or that nothing would vouch for.
func (l *Ledger) checkGuarantee(b *Booking) error {
	asked, needed := l.guaranteeOf(b)
	if asked == hotel.GuaranteeNone {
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
	case needed.ByMail() && (!workers.Mail || !workers.Links):
		kind = "noMail"
	case asked.Online() && !workers.Payment:
		kind = "noCheckout"
	default:
		return nil
	}
	return refusal.InvalidState.New(kind, "guarantee", asked, "contact", l.Hotel.Contact())
}

// checkHolds stops anyone from taking the hotel off sale with holds that cost nothing. before is nil for a new hold.
func (l *Ledger) checkHolds(b, before *Booking) error {
	over, err := l.exceeds(divide(l.Hotel.MaxHeldRooms, l.Hotel.MaxHoldsPerEmail), Pending, b, before)
	// Where holds can last for days, nobody should be promised minutes.
	minutes := l.Hotel.HoldMinutes
	if slices.Contains(l.Hotel.AskedGuarantees(), hotel.GuaranteeTransfer) {
		minutes = 0
	}
	switch over.whose {
	case ofEmailByCount:
		return refusal.RateLimited.New("tooManyHolds", "holds", over.bookings, "minutes", minutes).After(l.holdTime())
	case ofGuest:
		return refusal.RateLimited.New("tooMuchHeld", "minutes", minutes, "contact", l.Hotel.Contact()).After(l.holdTime())
	case ofAddress, ofHotel:
		return refusal.RateLimited.New("holdsFull", "minutes", minutes, "contact", l.Hotel.Contact()).After(l.holdTime())
	}
	return err
}

// AwaitTransfer holds the rooms until the end of the last day for a transfer, now that the guest has shown that they get its mail.
func (l *Ledger) AwaitTransfer(b *Booking) (Event, error) {
	before := b.clone()
	until := l.lastMinute(l.Hotel.LastDayForTransfer(l.Now.Today, b.Stay().Arrival))
	if until.Before(b.HoldUntil) {
		until = b.HoldUntil
	}
	b.Payment.TransferAwaited = true
	if err := l.holdUntil(b, until); err != nil {
		return Event{}, err
	}
	return l.publish(ActionAwaitTransfer, Event{Booking: b, Before: before})
}

// lastMinute reads as the day that is meant, which midnight does not.
func (l *Ledger) lastMinute(day hotel.Day) time.Time { return l.endOf(day).Add(-time.Minute) }

func (l *Ledger) holdUntil(b *Booking, until time.Time) error {
	b.HoldUntil, b.DueAt = until, until
	err := l.Tx.SaveBooking(b)
	for _, room := range b.Standing() {
		if err == nil {
			// Storing the room again is what tells every search when its hold ends.
			err = l.Tx.SaveRoom(b.ID, room)
		}
	}
	return err
}

// Confirm ends a hold because its guarantee was given, with the entries of any
// payment. A hold that has run out takes its rooms again at the price it was
// sold at, or fails with refusal.RoomBooked.
func (l *Ledger) Confirm(b *Booking, paid ...Entry) (Event, error) {
	ranOut := b.Status == Expired && !b.HoldUntil.IsZero()
	if b.Status != Pending && !ranOut {
		return Event{}, refusal.InvalidState.New("nothingToConfirm", "number", b.Number, "status", b.Status)
	}
	if err := b.checkHasRoom(); err != nil {
		return Event{}, err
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
	b.Status, b.Answer, b.HoldUntil, b.DueAt = Confirmed, "", time.Time{}, time.Time{}
	b.Payment.URL, b.Payment.TransferAwaited, b.Yielded = "", false, false
	b.charge(l.Now)
	for _, entry := range paid {
		b.add(entry, l.Now)
	}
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
	var event Event
	if err == nil {
		event, err = l.publish(ActionConfirm, Event{Booking: b, Before: before})
	}
	if err != nil {
		*b = *before
	}
	return event, err
}

// expire ends a pending or scheduled booking that has run out.
func (l *Ledger) expire(b *Booking) error {
	if b.AwaitsRoom() && b.Yielded {
		return l.Decline(b, Declined)
	}
	return l.end(b, b.clone())
}

func (l *Ledger) end(b, before *Booking) error {
	action := ActionExpire
	b.Status, b.DueAt, b.Payment.URL = Expired, time.Time{}, ""
	if before.AwaitsRoom() && b.Schedule != nil {
		action = ActionWaitAgain
		if err := l.waitAgain(b); err != nil {
			return err
		}
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	for _, room := range b.Standing() {
		if err := l.unseat(b, room); err != nil {
			return err
		}
	}
	_, err := l.publish(action, Event{Booking: b, Before: before})
	return err
}

// AsOf shows a pending or scheduled booking as expired from its timestamp on, whether or not a write has noticed yet.
func (b *Booking) AsOf(now hotel.Moment) *Booking {
	if !b.ranOut(now) {
		return b
	}
	expired := b.clone()
	expired.Status, expired.Payment.URL = Expired, ""
	expired.charge(now)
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
