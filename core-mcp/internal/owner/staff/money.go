package staff

import (
	"context"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// RecordPayment notes money that the hotel has taken itself or, if the amount is negative, given back.
func (d *Desk) RecordPayment(ctx context.Context, number string, major float64, method booking.Method, key string, confirm bool) (Written, error) {
	var twin *booking.Entry
	written, err := d.alter(ctx, number, confirm, func(l *booking.Ledger, b *booking.Booking) (event booking.Event, err error) {
		minor, exact := b.Currency.Minor(major)
		if !exact || minor == 0 {
			return event, refusal.Invalid("amount", "badPayment", "currency", b.Currency.Code, "decimals", b.Currency.Digits,
				"max", b.Currency.Amount(hotel.MaxAmount))
		}
		event, twin, err = l.RecordPayment(b, booking.Takings{Amount: minor, Method: method, Key: key})
		return event, err
	})
	written.Twin = twin
	return written, err
}

// MarkStay notes that the guest has arrived, has left, has not come, or is expected after all.
func (d *Desk) MarkStay(ctx context.Context, number string, as booking.Presence, waiveFee bool, consent booking.Consent) (Written, error) {
	return d.alter(ctx, number, consent.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		event, err := l.Mark(b, as, waiveFee)
		if err == nil && consent.Confirm && event.Receipt.Action == booking.ActionNoShow {
			err = booking.ExpectFee(event, consent.Expected)
		}
		return event, err
	})
}

// WaiveFee takes back the fee of a cancellation or a no-show.
func (d *Desk) WaiveFee(ctx context.Context, number string, position *int, confirm bool) (Written, error) {
	return d.alter(ctx, number, confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.WaiveFee(b, position) })
}

// Unsettled is the bookings whose money a person must see to.
type Unsettled struct {
	Overdue, Overpaid []*booking.Booking
	// LastDay has the holds that end within a day unless their transfer is recorded.
	LastDay []*booking.Booking
}

// MostUnsettled is how many of each sort are told of one by one.
const MostUnsettled = 20

func findUnsettled(tx Tx, now hotel.Moment) (found Unsettled, err error) {
	if found.Overdue, err = tx.Owing(now.Today-1, now.Today); err != nil {
		return found, err
	}
	found.Overdue = slices.DeleteFunc(found.Overdue, func(b *booking.Booking) bool { return b.Overdue(now) == 0 })
	if found.Overpaid, err = tx.Overpaid(MostUnsettled); err != nil {
		return found, err
	}
	found.LastDay, err = tx.AwaitedTransfers(now.Real.Add(24 * time.Hour))
	return found, err
}
