package booking

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Cancel cancels one room of a booking, or all of them if position is nil.
// Only a confirmed booking can cost a fee.
func (l *Ledger) Cancel(b *Booking, position *int, waiveFee bool) (Event, error) {
	before := b.clone()
	if err := cmp.Or(b.checkOurs(), l.checkOpen(b, nil)); err != nil {
		return Event{}, err
	}
	rooms, err := b.chosenRooms(position)
	if err != nil {
		return Event{}, err
	}
	if err := l.checkOpen(b, rooms); err != nil {
		return Event{}, err
	}
	whole := len(rooms) == len(b.Standing())
	if !whole && (b.Status == Scheduled || b.AwaitsPayment() || b.AwaitsRoom()) {
		return Event{}, refusal.InvalidState.New("cancelWhole", "number", b.Number, "status", b.Status)
	}

	if !whole && rooms[0] == b.Standing()[0] {
		if err := l.passOnExtras(b, rooms[0], b.Status == Confirmed && !waiveFee); err != nil {
			return Event{}, err
		}
	}
	for _, room := range rooms {
		room.Cancelled = true
		if b.Status == Confirmed && !waiveFee {
			room.Fee = room.Sold.Terms.FeeAt(l.Now)
		}
		if err := l.unseat(b, room); err != nil {
			return Event{}, err
		}
	}
	// It was agreed to for the rooms as they were.
	b.PendingChange = nil
	if whole {
		b.Status, b.HoldUntil, b.DueAt, b.Payment.URL = Cancelled, time.Time{}, time.Time{}, ""
	}
	refund := l.sendBack(b, hotel.MaxAmount, true)
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.publish(ActionCancel, Event{Booking: b, Before: before, Refund: refund, FeeWaived: waiveFee, Rooms: rooms})
}

// WaiveFee takes back the fee of one cancelled room, or of all if position is nil, and sends back what was paid online for it.
func (l *Ledger) WaiveFee(b *Booking, position *int) (Event, error) {
	if position != nil && (*position < 1 || *position > len(b.Rooms)) {
		return Event{}, refusal.Invalid("room", "noSuchPosition", "room", *position, "rooms", len(b.Rooms))
	}
	event := Event{Booking: b, Before: b.clone(), FeeWaived: true}
	event.Rooms = slices.DeleteFunc(slices.Clone(b.Rooms), func(r *Room) bool { return r.Fee == 0 || position != nil && r.Position != *position })
	if len(event.Rooms) == 0 {
		return event, nil
	}
	for _, room := range event.Rooms {
		room.Fee = 0
		if err := l.Tx.SaveRoom(b.ID, room); err != nil {
			return Event{}, err
		}
	}
	event.Refund = l.sendBack(b, event.Waived(), true)
	return l.publish(ActionWaive, event)
}

// passOnExtras moves what the party needs once, such as its transfer or its dog, from a first room that is being cancelled
// to the first of the others that can have it. It keeps its price, and is no part of the cancelled room's fee; but
// the fee that is due on it goes along, or cancelling room by room would cost less than all at once.
func (l *Ledger) passOnExtras(b *Booking, from *Room, feesDue bool) error {
	withExtras := func(room *Room, extras []hotel.Extra, waiveFee bool) (*Room, error) {
		changed := *room
		_, err := l.changeRoom(b, &changed, Change{}, Party{}, Overrides{IgnoreRules: true, WaiveFee: waiveFee, extras: &extras})
		return &changed, err
	}
	for _, extra := range from.Sold.Extras {
		if extra.Per.ByPerson() {
			continue
		}
		without, err := withExtras(from, slices.DeleteFunc(slices.Clone(from.Sold.Extras), func(e hotel.Extra) bool { return e.Code == extra.Code }), true)
		if err != nil {
			return ifRefused(err, nil)
		}
		for _, room := range b.Standing()[1:] {
			if slices.Contains(hotel.ExtraCodes(room.Sold.Extras), extra.Code) {
				continue
			}
			with, err := withExtras(room, append(slices.Clone(room.Sold.Extras), extra), false)
			if err := ifRefused(err, nil); err != nil {
				return err
			} else if hotel.SameExtras(with.Sold.Extras, room.Sold.Extras) {
				continue
			}
			if feesDue {
				// The first room may owe more than its terms say, after a change under a fee.
				fee := func(r *Room) hotel.Money { return r.Sold.Terms.FeeAt(l.Now) }
				without.Sold.owe(fee(from)-from.Sold.Quote.Payable()+without.Sold.Quote.Payable(), l.Now)
				with.Sold.owe(fee(room)+fee(from)-fee(without), l.Now)
			}
			*from, *room = *without, *with
			if err := l.Tx.SaveRoom(b.ID, room); err != nil {
				return err
			}
			break
		}
	}
	return nil
}
