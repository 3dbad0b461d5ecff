package booking

import (
	"slices"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Post stores money that has changed hands, whatever state the booking is in. A payment that completes what is due on booking confirms a hold.
func (l *Ledger) Post(action Action, b *Booking, entries ...Entry) (Event, error) {
	before := b.clone()
	for _, entry := range entries {
		b.add(entry, l.Now)
	}
	if b.Status == Pending && b.Kept() > before.Kept() && b.Kept() >= b.securedBy(l.Now) {
		*b = *before
		return l.Confirm(b, entries...)
	}
	return l.publish(action, Event{Booking: b, Before: before})
}

// securedBy is what a held booking must have paid to be confirmed.
func (b *Booking) securedBy(now hotel.Moment) hotel.Money {
	if first := b.PaymentSchedule(b.Total(), now)[0]; b.Payment.Due == 0 && first.On <= now.Today && first.On < b.Stay().Arrival {
		return first.Amount
	}
	return b.Payment.Due
}

// Takings is money that staff have taken or, if the amount is negative, given back.
type Takings struct {
	Amount hotel.Money
	Method Method
	Key    string
}

func (t Takings) entry() Entry {
	entry := Entry{Kind: Paid, Amount: t.Amount, Method: t.Method}
	if t.Amount < 0 {
		entry.Kind, entry.Amount = Refunded, -t.Amount
	}
	if t.Key != "" {
		entry.Key = digest(t.Key)
	}
	return entry
}

// RecordPayment stores takings, once. twin is the entry that they repeat: then nothing is written, unless a new key says that they are another.
func (l *Ledger) RecordPayment(b *Booking, takings Takings) (event Event, twin *Entry, err error) {
	switch {
	case !slices.Contains(MethodsOfStaff, takings.Method):
		return Event{}, nil, refusal.Invalid("method", "oneOf", "choices", []string{string(Cash), string(Card), string(Transfer), string(Other)})
	case utf8.RuneCountInString(takings.Key) > maxKey:
		return Event{}, nil, refusal.Invalid("idempotencyKey", "tooLong", "max", maxKey)
	}
	entry := takings.entry()
	same := func(e Entry) bool { return e.Received() == takings.Amount && e.Method == takings.Method }
	if at := slices.IndexFunc(b.Entries, func(e Entry) bool { return e.Key != "" && e.Key == entry.Key }); at >= 0 {
		if !same(b.Entries[at]) {
			return Event{}, nil, refusal.IdempotencyMismatch.New("paymentKeyReused", "amount", b.Currency.Amount(b.Entries[at].Received())).In("idempotencyKey")
		}
		return Event{Booking: b, Before: b}, &b.Entries[at], nil
	}
	if last := b.lastMovement(); last != nil && same(*last) && l.Now.Real.Sub(last.At) < day {
		if twin = last; takings.Key == "" {
			return Event{Booking: b, Before: b}, twin, nil
		}
	}
	if err := l.checkTakings(b, takings.Amount); err != nil {
		return Event{}, nil, err
	}
	event, err = l.Post(ActionRecordPayment, b, entry)
	return event, twin, err
}

func (b *Booking) lastMovement() *Entry {
	for _, entry := range slices.Backward(b.Entries) {
		if entry.Kind != Charged {
			return &entry
		}
	}
	return nil
}

// maxEntries bounds what every reading of a booking loads.
const maxEntries = 500

func (l *Ledger) checkTakings(b *Booking, amount hotel.Money) error {
	over := !b.Status.Live() || b.Stay().Departure < l.Now.Today
	switch {
	case len(b.Entries) >= maxEntries:
		return refusal.InvalidState.New("tooManyPayments", "number", b.Number, "max", maxEntries)
	case -amount > b.Kept():
		return refusal.Invalid("amount", "refundTooLarge", "number", b.Number, "paid", b.Currency.Amount(b.Kept()))
	case amount < 0:
	case b.AwaitsRoom():
		return b.checkHasRoom()
	case b.Status == Scheduled:
		return refusal.InvalidState.New("paymentTooEarly", "number", b.Number)
	case b.Status == Expired:
		return refusal.InvalidState.New("paymentTooLate", "number", b.Number, "held", !b.HoldUntil.IsZero())
	case over && amount > b.Balance():
		return refusal.InvalidState.New("moreThanOwed", "number", b.Number, "cancelled", b.Status == Cancelled,
			"owes", b.Balance() > 0, "balance", b.Currency.Amount(b.Balance()))
	}
	return nil
}
