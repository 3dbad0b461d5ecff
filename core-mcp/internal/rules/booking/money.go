package booking

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type EntryKind string

const (
	Charged  EntryKind = "charged"
	Paid     EntryKind = "paid"
	Refunded EntryKind = "refunded"
)

// Method is how money changed hands.
type Method string

const (
	Cash Method = "cash"
	// Card is the hotel's own terminal.
	Card     Method = "card"
	Transfer Method = "transfer"
	Other    Method = "other"
	// Online is the payment service, the one way by which we can send money back ourselves.
	Online Method = "online"
)

// MethodsOfStaff are those that can be recorded by hand.
var MethodsOfStaff = []Method{Cash, Card, Transfer, Other}

// Entry is one line of a booking's money. None is ever altered: a negative amount takes back an earlier one of its kind.
type Entry struct {
	// Stored is false until the write that adds it posts it.
	Stored bool
	Kind   EntryKind
	Amount hotel.Money
	// Method is empty for a charge.
	Method Method
	At     time.Time
	// Key is the digest of the idempotency key with which staff recorded it.
	Key string
	// OfCancellation marks an online refund that a cancellation, or a payment too late for its room, has caused.
	OfCancellation bool
}

// Received is what the entry adds to the money that the hotel holds.
func (e Entry) Received() hotel.Money {
	switch e.Kind {
	case Paid:
		return e.Amount
	case Refunded:
		return -e.Amount
	}
	return 0
}

func (b *Booking) sum(counts func(Entry) bool) (sum hotel.Money) {
	for _, entry := range b.Entries {
		if counts(entry) {
			sum += entry.Amount
		}
	}
	return sum
}

// Sum adds up the entries of a kind. A refund counts from the moment that it is ordered.
func (b *Booking) Sum(kind EntryKind) hotel.Money {
	return b.sum(func(e Entry) bool { return e.Kind == kind })
}

// Kept is what was paid and has not gone back.
func (b *Booking) Kept() hotel.Money { return b.Sum(Paid) - b.Sum(Refunded) }

// KeptOnline is the part of Kept that the payment service holds.
func (b *Booking) KeptOnline() (kept hotel.Money) {
	for _, entry := range b.Entries {
		if entry.Method == Online {
			kept += entry.Received()
		}
	}
	return kept
}

// Balance is what the guest still owes, fees included. Below zero, the hotel owes it.
func (b *Booking) Balance() hotel.Money { return b.Sum(Charged) - b.Kept() }

// CancellationRefunds is what results count as paid although it went back, as they have since 1.0.0.
func (b *Booking) CancellationRefunds() hotel.Money {
	return b.sum(func(e Entry) bool { return e.OfCancellation })
}

// Cost is what the charges must add up to: the rooms that are booked or held, and the fees of the others.
func (b *Booking) Cost() hotel.Money {
	if b.Status.holdsNights() {
		return b.Total() + b.Fees()
	}
	return b.Fees()
}

// MayBePaidElsewhere is true of a booking that is kept elsewhere, or imported with no payment on record. Its guest may have paid
// a portal or the hotel's former system, so they are not told that they owe its price, and cannot pay it online.
func (b *Booking) MayBePaidElsewhere() bool {
	return b.Elsewhere || b.Source == FromImport && b.Sum(Paid) == 0
}

// FeeDue is the part of the fees that no payment covers. Payments count towards fees first.
func (b *Booking) FeeDue() hotel.Money { return max(0, b.Fees()-b.Kept()) }

func (b *Booking) add(entry Entry, now hotel.Moment) {
	if entry.Amount != 0 {
		entry.At = now.Real
		b.Entries = append(slices.Clip(b.Entries), entry)
	}
}

func (b *Booking) charge(now hotel.Moment) {
	b.add(Entry{Kind: Charged, Amount: b.Cost() - b.Sum(Charged)}, now)
}

// sendBack orders the refund of what was paid online beyond the cost, up to most. What was paid in another way the hotel pays back itself.
func (l *Ledger) sendBack(b *Booking, most hotel.Money, ofCancellation bool) hotel.Money {
	refund := b.Currency.Chargeable(max(0, min(b.Kept()-b.Currency.Chargeable(b.Cost()), b.KeptOnline(), most)))
	b.charge(l.Now)
	b.add(Entry{Kind: Refunded, Amount: refund, Method: Online, OfCancellation: ofCancellation}, l.Now)
	return refund
}

// post charges what a write has done to the cost, and stores the booking's new entries.
func (l *Ledger) post(b *Booking) error {
	b.charge(l.Now)
	for i := range b.Entries {
		if !b.Entries[i].Stored {
			if err := l.Tx.AddEntry(b.ID, &b.Entries[i]); err != nil {
				return err
			}
		}
	}
	if by, overpaid := l.payBy(b), b.Balance() < 0; by != b.Payment.By || overpaid != b.Payment.Overpaid {
		b.Payment.By, b.Payment.Overpaid = by, overpaid
		return l.Tx.SaveBooking(b)
	}
	return nil
}

// Received is what an event adds to the money that the hotel holds.
func (e Event) Received() hotel.Money {
	if e.Before == nil {
		return e.Booking.Kept()
	}
	return e.Booking.Kept() - e.Before.Kept()
}
