package booking

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Overrides are what staff may add to a change.
type Overrides struct {
	IgnoreRules bool
	// WaiveFee allows giving up nights although a cancellation fee applies.
	WaiveFee bool
	// AgreedTotal, if set, is the new price of the one room being changed.
	AgreedTotal *hotel.Money
	// ListPrice ends an agreed price, and prices the room anew.
	ListPrice bool

	// extras, if set, are the room's new ones as they were sold.
	extras *[]hotel.Extra
}

// Change alters a booking as a whole or not at all. If it asks for nothing new,
// nothing is written and the event has no receipt.
func (l *Ledger) Change(b *Booking, change Change, overrides Overrides) (Event, error) {
	before := b.clone()
	details := change.GuestDetails
	if details == nil {
		details = &GuestDetails{}
	}
	rooms, err := l.roomsToChange(b, change, details.Party, overrides)
	if err != nil {
		return Event{}, err
	}
	if b.Guest, err = b.Guest.with(details, false, !l.byGuest(), l.Hotel.PhoneOptional); err != nil {
		return Event{}, err
	}
	if b.Guest, err = b.Guest.withRequest(change.AddRequest); err != nil {
		return Event{}, err
	}
	// A booking that is given a name again must be found by the next erasure.
	b.Erased = b.Erased && b.Guest == Guest{}
	if !l.byGuest() && EmailKey(b.Guest.Email) != EmailKey(before.Guest.Email) {
		// It may be someone else's now, whose details the user who made it must not see.
		b.Owner = ""
	}

	var changed []*Room
	var offers []pricing.Offer
	for _, room := range rooms {
		offer, err := l.changeRoom(b, room, change, details.Party, overrides)
		if err != nil {
			return Event{}, err
		}
		if offer != nil {
			changed, offers = append(changed, room), append(offers, *offer)
		}
	}
	if code := hotel.CodeKey(change.PromoCode); len(offers) > 0 && slices.ContainsFunc(rooms, func(r *Room) bool {
		return code != "" && before.Rooms[r.Position-1].Sold.Code != code
	}) {
		if err := l.checkCode(b.ID, offers...); err != nil {
			return Event{}, err
		}
	}
	if len(changed) == 0 && b.Guest == before.Guest {
		return Event{Booking: b, Before: before}, nil
	}
	if len(changed) > 0 {
		// It was agreed to for the rooms as they were.
		b.PendingChange = nil
	}
	if err := l.checkStillGuaranteed(b, before); err != nil {
		return Event{}, err
	}
	if err := l.reseat(b, before, changed); err != nil {
		return Event{}, err
	}
	if arrival := b.Stay().Arrival; b.Payment.TransferAwaited && arrival < before.Stay().Arrival {
		if until := l.lastMinute(arrival); until.Before(b.HoldUntil) {
			if err := l.holdUntil(b, until); err != nil {
				return Event{}, err
			}
		}
	}
	event := Event{Booking: b, Before: before, Rooms: changed, NewlyAgreed: overrides.AgreedTotal != nil}
	// Staff have the guest before them, and settle a difference as they agree.
	if l.byGuest() {
		event.Refund = l.sendBack(b, before.Total()-b.Total(), false)
	}
	if b.Stay().Arrival > l.Now.Today {
		b.Presence = Expected
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.publish(ActionModify, event)
}

func (l *Ledger) roomsToChange(b *Booking, change Change, party Party, overrides Overrides) ([]*Room, error) {
	if err := cmp.Or(b.checkOurs(), l.checkOpen(b, nil)); err != nil {
		return nil, err
	}
	if b.Status == Scheduled {
		return nil, refusal.InvalidState.New("notMadeYet", "number", b.Number)
	}
	if err := b.checkHasRoom(); err != nil {
		return nil, err
	}
	rooms, err := b.chosenRooms(change.Room)
	ofOneRoom := change.Choice != Choice{} || change.Extras != nil || len(change.ExtraCounts) > 0 || overrides.AgreedTotal != nil || overrides.ListPrice ||
		party.NumberOfAdults != nil || party.NumberOfChildren != nil || len(party.ChildAges) > 0
	if err == nil && ofOneRoom {
		_, err = b.Room(change.Room)
	}
	if err != nil {
		return nil, err
	}
	return rooms, l.checkOpen(b, rooms)
}

// checkStillGuaranteed keeps a change from getting round a guarantee, or from altering the payment that one is waiting for.
func (l *Ledger) checkStillGuaranteed(b, before *Booking) error {
	if b.AwaitsPayment() && b.Total() != before.Total() {
		return refusal.InvalidState.New("awaitingPayment")
	}
	was, had := l.guaranteeOf(before)
	asked, needed := l.guaranteeOf(b)
	// Under one guarantee, terms can ask a deposit for some stays and none for others.
	if l.byGuest() && (asked != was || len(l.Hotel.Terms) > 0) && needed.StrongerThan(had) && needed.StrongerThan(b.Guarantee) {
		return refusal.InvalidState.New("strongerGuarantee", "guarantee", needed, "contact", l.Hotel.Contact())
	}
	return nil
}

// reseat frees all the changed rooms before it seats any, so that a change may overlap the booking's own nights.
func (l *Ledger) reseat(b, before *Booking, changed []*Room) error {
	for _, room := range changed {
		l.free(before.Rooms[room.Position-1].KindID, before.Rooms[room.Position-1].Stay)
		if err := l.unseat(b, room); err != nil {
			return err
		}
	}
	// Rooms that keep their very nights go first, before another can take them.
	var keeping, others []*Room
	for _, room := range changed {
		if old := before.Rooms[room.Position-1]; room.KindID == old.KindID && old.Stay.Covers(room.Stay) {
			keeping = append(keeping, room)
		} else {
			others = append(others, room)
		}
	}
	seats := l.seating(b)
	for _, room := range append(keeping, others...) {
		old := before.Rooms[room.Position-1]
		arrived := old.Stay.Arrival <= l.Now.Today && room.Stay.Arrival <= l.Now.Today
		sameKind := room.KindID == old.KindID
		room.Pinned = room.Pinned && sameKind
		if err := l.keepPastNights(room, old); err != nil {
			return err
		}
		if err := seats.seat(room, allot.Request{Room: room.Number, Only: sameKind && (room.Pinned || arrived)}); err != nil {
			return err
		}
	}
	return nil
}
