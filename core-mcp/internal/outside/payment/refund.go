package payment

import (
	"context"
	"errors"
	"fmt"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// owe records a cancellation's refund. A booking keeps one payment at most; any other went back whole.
func owe(tx Tx, b *booking.Booking, amount hotel.Money, cause booking.Receipt) error {
	checkouts, err := tx.CheckoutsOf(b.ID)
	if err != nil {
		return err
	}
	for _, checkout := range checkouts {
		if checkout.State == Paid && checkout.Amount-checkout.Refunded >= amount {
			return oweFrom(tx, b, Refund{ID: cause.ID, CheckoutID: checkout.ID, Amount: amount})
		}
	}
	return tx.Enqueue(refundByHand(b, amount, "It was not paid through Stripe."))
}

func oweFrom(tx Tx, b *booking.Booking, refund Refund) error {
	refund.State = Open
	if err := tx.SaveRefund(refund); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: refundJob, Args: jobArgs{Booking: b.Number, Refund: refund.ID}})
}

func refundByHand(b *booking.Booking, amount hotel.Money, why string) jobs.Job {
	return notify.HotelNotice("Please refund booking "+b.Number+" yourself",
		fmt.Sprintf("The guest of booking %s is owed %s, which could not be sent back.\n\n%s\n", b.Number, b.Currency.Text(amount), why))
}

type debt struct {
	refund   Refund
	checkout Checkout
	booking  *booking.Booking
}

func findDebt(r Tx, id string) (d debt, found bool, err error) {
	if d.refund, found, err = r.Refund(id); !found {
		return debt{}, false, err
	}
	if d.checkout, _, err = r.Checkout(d.refund.CheckoutID); err == nil {
		d.booking, err = r.Booking(d.checkout.BookingID)
	}
	return d, err == nil, err
}

func (c *Cashier) refund(ctx context.Context, args jobArgs) error {
	var owed debt
	var found bool
	err := c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		owed, found, err = findDebt(r, args.Refund)
		return err
	})
	if err != nil || !found || owed.refund.State == Paid {
		return err
	}
	amount, err := stripeAmount(owed.refund.Amount, owed.booking.Currency)
	if err == nil {
		err = c.Stripe.refund(ctx, args.Refund, owed.checkout.PaymentIntent, amount, c.Bookings.Clock.Now())
	}
	if jobs.GaveUp(err) {
		return errors.Join(err, c.refundFailed(ctx, args.Refund, err.Error()))
	}
	if err != nil {
		return err
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		d, _, err := findDebt(tx, args.Refund)
		if err != nil || d.refund.State != owed.refund.State {
			return err // another worker, or the news that it failed, came first
		}
		d.refund.State = Paid
		if err := tx.SaveRefund(d.refund); err != nil {
			return err
		}
		receipt, err := l.RecordFor(d.booking, refundSent, "%s sent back", d.booking.Currency.Text(d.refund.Amount))
		if err != nil {
			return err
		}
		return notify.Refunded(tx, booking.Event{Receipt: receipt, Booking: d.booking, Refund: d.refund.Amount})
	})
}

// refundFailed hands a refund over to the hotel, once.
func (c *Cashier) refundFailed(ctx context.Context, id, why string) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		d, found, err := findDebt(tx, id)
		if !found || d.refund.State == Failed {
			return err
		}
		d.refund.State = Failed
		if err := tx.SaveRefund(d.refund); err != nil {
			return err
		}
		if _, err := l.RecordFor(d.booking, refundLost, "%s could not be sent back", d.booking.Currency.Text(d.refund.Amount)); err != nil {
			return err
		}
		return tx.Enqueue(refundByHand(d.booking, d.refund.Amount, why))
	})
}
