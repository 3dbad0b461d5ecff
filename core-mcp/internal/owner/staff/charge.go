package staff

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// ChargeFee has a fee that is due charged to the guest's saved card: so much of it, or all if major is nil.
func (d *Desk) ChargeFee(ctx context.Context, number string, major *float64, consent booking.Consent) (Written, error) {
	written, err := d.write(ctx, consent.Confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		b, err := findBooking(tx, number)
		if err != nil {
			return err
		}
		var amount hotel.Money
		if major != nil {
			var exact bool
			if amount, exact = b.Currency.Minor(*major); !exact || amount <= 0 || amount != b.Currency.Chargeable(amount) {
				return refusal.Invalid("amount", "badCharge", "currency", b.Currency.Code, "decimals", min(b.Currency.Digits, 2))
			}
		}
		charge, receipt, err := payment.OrderCharge(l, tx, b, amount)
		w.Event, w.Charge = booking.Event{Receipt: receipt, Booking: b, Before: b}, &charge
		if err != nil || !consent.Confirm || receipt.ID == "" {
			return err
		}
		return expectCharge(b.Currency.Amount(charge.Amount), consent.Expected)
	})
	if err == nil && consent.Confirm {
		d.awaitCharge(ctx, &written)
	}
	return written, err
}

func expectCharge(fee hotel.Amount, expected *float64) error {
	if expected == nil {
		return refusal.Invalid("expectedFee", "chargeUnseen", "fee", fee)
	}
	if amount, exact := fee.Currency.Minor(*expected); !exact || amount != fee.Minor {
		return refusal.PriceChanged.New("chargeChanged", "fee", fee, "expected", *expected).In("expectedFee")
	}
	return nil
}

// awaitCharge gives the job a few seconds, so that the answer can say what the bank did.
func (d *Desk) awaitCharge(ctx context.Context, w *Written) {
	const patience, pause = 8 * time.Second, 50 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for w.Charge.UnderWay() && ctx.Err() == nil {
		time.Sleep(pause)
		// The order is committed, so a failed read must not turn the answer into an error.
		_ = d.Store.ReadStaff(ctx, func(tx Tx) error {
			charge, found, err := tx.Checkout(w.Charge.ID)
			if !found || charge.UnderWay() {
				return err
			}
			b, err := tx.Booking(charge.BookingID)
			if err == nil {
				w.Charge, w.Booking = &charge, b
			}
			return err
		})
	}
}
