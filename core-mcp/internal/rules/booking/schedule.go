package booking

import (
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	maxScheduledPerEmail = 5
	// maxScheduledRooms is for each night.
	maxScheduledRooms = 500
	// retryGuarantee is how soon a scheduled booking is tried again when only its guarantee stood in the way.
	retryGuarantee = time.Minute
)

// Schedule stores a booking to be made when it becomes possible. It refuses what waiting cannot solve.
func (l *Ledger) Schedule(order Order, schedule Schedule) (Event, error) {
	b := l.newBooking(order)
	for i, ordered := range order.Rooms {
		closed := pricing.CheckRules(l.Hotel, ordered.Offer, nil, l.Now)
		if closed != nil && closed.Reason != pricing.NotYetOpen {
			return Event{}, closed.Cause
		}
		// Dates that are not on sale yet may well have no price yet.
		quote, unsold := l.quote(ordered)
		if unsold != nil && (closed == nil || unsold.Reason != pricing.NoPrice) {
			return Event{}, unsold.Cause
		}
		b.Rooms[i].Sold = sell(l.Hotel, ordered.Offer, quote)
		l.noteWords(b, b.Rooms[i], nil)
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
	if err := l.checkHope(b, schedule.MaxTotal); err != nil {
		return Event{}, err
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

// checkHope refuses a wait that could only take up a place on the list.
func (l *Ledger) checkHope(b *Booking, ceiling hotel.Money) error {
	for _, room := range b.Rooms {
		if kind := l.Hotel.Kind(room.KindID); b.wants(kind.ID, room.Stay) > len(kind.Numbers) {
			return refusal.Invalid("additionalRooms", "moreThanTheKindHas", "room", kind.Name, "rooms", len(kind.Numbers))
		}
	}
	if least := (b.Total() + 1) / 2; ceiling < least {
		return refusal.Invalid("maxTotalPrice", "ceilingTooLow", "total", b.Currency.Amount(b.Total()), "least", b.Currency.Amount(least))
	}
	return nil
}

func (l *Ledger) checkMaySchedule(b *Booking) error {
	workers, err := l.Tx.Workers(l.Now.Real)
	if err != nil {
		return err
	}
	if !workers.Alive {
		return refusal.InvalidState.New("noScheduler", "contact", l.Hotel.Contact())
	}
	if err := l.checkGuarantee(b); err != nil {
		return err
	}
	over, err := l.exceeds(divide(maxScheduledRooms, maxScheduledPerEmail), Scheduled, b, nil)
	switch over.whose {
	case ofEmailByCount:
		return refusal.InvalidState.New("tooManyScheduled", "scheduled", over.bookings)
	case ofGuest:
		return refusal.InvalidState.New("tooMuchScheduled", "contact", l.Hotel.Contact())
	case ofAddress, ofHotel:
		return refusal.InvalidState.New("scheduleFull", "contact", l.Hotel.Contact())
	}
	return err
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

// fulfil makes a scheduled booking at today's price and on the terms that were agreed, or fails with a notNow.
func (l *Ledger) fulfil(b *Booking, pass *round) error {
	before := b.clone()
	for _, room := range b.Rooms {
		offer := pricing.Offer{Kind: l.Hotel.Kind(room.KindID), Package: l.Hotel.Package(room.PackageID), Stay: room.Stay, Party: room.Party, BookedOn: l.Now.Today}
		var err error
		offer.Extras, err = l.Hotel.ChooseExtras(hotel.ExtraCodes(room.Sold.Extras), hotel.ExtraCounts(room.Sold.Extras))
		if err != nil || offer.Kind == nil || offer.Package == nil || !offer.Package.Admits(offer.Kind) {
			return notNow{}
		}
		if offer.Code, err = l.stillGood(b, room.Sold.Code); err != nil {
			return err
		}
		quote, unsold := pricing.Sell(l.Hotel, offer, l.Now)
		if unsold != nil {
			return notNow{retryAt: unsold.OpensAt}
		}
		// The guest agreed to the terms of that day, and perhaps to a room that can be cancelled.
		agreed, words := room.Sold.Terms, room.Sold.Words
		room.Sold = sell(l.Hotel, offer, quote)
		l.noteWords(b, room, words)
		if room.Sold.Terms = pricing.Terms(l.Hotel, offer, quote, agreed.Policy); agreed.Refundable && !room.Sold.Terms.Refundable {
			return notNow{}
		}
	}
	if b.Total() > b.Schedule.MaxTotal {
		return notNow{}
	}
	if err := l.checkSpare(b, pass); err != nil {
		return err
	}
	if pass.tired(b) {
		return notNow{untried: true, obstacle: Obstacle{KindID: b.Rooms[0].KindID, Nights: b.Stay(), Costly: true}}
	}
	b.Status, b.DueAt = Confirmed, time.Time{}
	seats := l.seating(b)
	for _, room := range b.Rooms {
		if err := seats.seat(room, allot.Request{}); err != nil {
			return ifRefused(err, notNow{obstacle: seats.obstacle(room.KindID)})
		}
	}
	if err := l.askGuarantee(b); err != nil {
		// Another hold on its nights may be what stands in the way.
		return ifRefused(err, notNow{retryAt: l.Now.Real.Add(retryGuarantee), obstacle: seats.obstacle(b.Rooms[0].KindID)})
	}
	l.awaitRoom(b)
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	_, err := l.publish(ActionFulfil, Event{Booking: b, Before: before})
	return err
}

func ifRefused(err, instead error) error {
	if _, refused := refusal.As(err); refused {
		return instead
	}
	return err
}
