package booking

import (
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Cancel cancels one room of a booking, or all of them if position is nil.
// Only a confirmed booking can cost a fee.
func (l *Ledger) Cancel(b *Booking, position *int, waiveFee bool) (Event, error) {
	before := b.clone()
	if err := l.checkOpen(b, nil); err != nil {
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
	if !whole && (b.Status == Scheduled || (b.Status == Pending && b.Guarantee == hotel.GuaranteePayment)) {
		return Event{}, refusal.InvalidState.New("cancelWhole", "number", b.Number, "status", b.Status)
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
	owed := b.Fees()
	if whole {
		b.Status, b.HoldUntil, b.DueAt, b.Payment.URL = Cancelled, time.Time{}, time.Time{}, ""
	} else {
		owed += b.Total()
	}
	refund := max(0, b.Payment.Paid-b.Payment.Refunded-owed)
	b.Payment.Refunded += refund
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.publish(ActionCancel, Event{Booking: b, Before: before, Refund: refund, FeeWaived: waiveFee, Rooms: rooms})
}
