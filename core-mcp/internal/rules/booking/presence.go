package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Presence is where the guest is, as far as staff have said.
type Presence string

const (
	Expected Presence = ""
	Arrived  Presence = "arrived"
	Left     Presence = "left"
	NoShow   Presence = "noShow"
)

func (p Presence) String() string {
	if p == Expected {
		return "expected"
	}
	return string(p)
}

// Mark says where the guest is. A no-show ends the booking for its own fee; any other mark undoes that, if the nights are still free.
func (l *Ledger) Mark(b *Booking, as Presence, waiveFee bool) (Event, error) {
	event := Event{Booking: b, Before: b.clone()}
	switch arrival := b.Stay().Arrival; {
	case as == b.Presence && (as != Expected || b.Status.Live()):
		return event, nil
	case as == NoShow && b.Elsewhere:
		return Event{}, b.checkOurs()
	case b.Presence == NoShow:
		return l.reinstate(b, as)
	case b.Status == Pending || b.Status == Scheduled:
		return Event{}, refusal.InvalidState.New("markUnconfirmed", "number", b.Number, "status", b.Status)
	case b.Status != Confirmed:
		return Event{}, l.checkOpen(b, nil)
	case as != Expected && arrival > l.Now.Today:
		return Event{}, refusal.InvalidState.New("notDueYet", "number", b.Number, "arrival", arrival, "noShow", as == NoShow)
	case as == NoShow && b.Presence != Expected:
		return Event{}, refusal.InvalidState.New("hasArrived", "number", b.Number)
	case as == NoShow:
		return l.noShow(b, waiveFee)
	}
	b.Presence = as
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.account(ActionMark, event)
}

func (l *Ledger) noShow(b *Booking, waiveFee bool) (Event, error) {
	event := Event{Booking: b, Before: b.clone(), FeeWaived: waiveFee, Rooms: b.Standing()}
	for _, room := range event.Rooms {
		room.Cancelled, room.NoShow = true, true
		if !waiveFee {
			// A group's room that is due later has only been cancelled.
			if room.Fee = room.Sold.Terms.FeeAt(l.Now); room.Stay.Arrival <= l.Now.Today {
				room.Fee = max(room.Fee, room.Sold.Terms.NoShowFee())
			}
		}
		if err := l.unseat(b, room); err != nil {
			return Event{}, err
		}
	}
	b.Status, b.Presence = Cancelled, NoShow
	event.Refund = l.sendBack(b, hotel.MaxAmount, true)
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.publish(ActionNoShow, event)
}

func (l *Ledger) reinstate(b *Booking, as Presence) (Event, error) {
	event := Event{Booking: b, Before: b.clone()}
	b.Status, b.Presence = Confirmed, as
	for _, room := range b.Rooms {
		if room.NoShow {
			room.Cancelled, room.NoShow, room.Fee = false, false, 0
			event.Rooms = append(event.Rooms, room)
		}
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	seats := l.seating(b)
	for _, room := range event.Rooms {
		if err := seats.seat(room, allot.Request{Room: room.Number}); err != nil {
			return Event{}, err
		}
	}
	return l.publish(ActionReinstate, event)
}
