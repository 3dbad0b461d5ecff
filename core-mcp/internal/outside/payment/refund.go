package payment

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/stripe/stripe-go/v85"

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

// A waiting refund is asked about ever more rarely, since it can wait for weeks.
const (
	shortestPause = 5 * time.Second
	longestPause  = time.Hour
)

// refund asks Stripe for a refund, unless Stripe has taken it already.
func (c *Cashier) refund(ctx context.Context, args jobArgs) error {
	owed, found, err := c.readDebt(ctx, args.Refund)
	if !found || owed.refund.taken() {
		return err
	}
	var made *stripe.Refund
	amount, err := stripeAmount(owed.refund.Amount, owed.booking.Currency)
	if err == nil {
		made, err = c.Stripe.refund(ctx, args.Refund, owed.checkout.PaymentIntent, amount, c.Bookings.Clock.Now())
	}
	if jobs.GaveUp(err) {
		return errors.Join(err, c.refundFailed(ctx, args.Refund, err.Error()))
	}
	if err != nil {
		return err
	}
	return c.learnOfRefund(ctx, args, owed.refund.State, made)
}

// followRefund asks what has become of a refund that Stripe took. It never makes another.
func (c *Cashier) followRefund(ctx context.Context, args jobArgs) error {
	owed, found, err := c.readDebt(ctx, args.Refund)
	if !found || !owed.refund.taken() {
		return err
	}
	made, err := c.Stripe.findRefund(ctx, args.Refund, owed.checkout.PaymentIntent)
	if err != nil {
		return err // which says nothing of the refund
	}
	if made == nil {
		return c.refundFailed(ctx, args.Refund, "Stripe reports that the refund failed or was cancelled.")
	}
	return c.learnOfRefund(ctx, args, owed.refund.State, made)
}

// refundUpdated has Stripe asked, since its events come in any order.
func (c *Cashier) refundUpdated(ctx context.Context, id string) error {
	owed, found, err := c.readDebt(ctx, id)
	if !found {
		return err
	}
	return c.write(ctx, func(_ *booking.Ledger, tx Tx) error {
		return tx.Enqueue(jobs.Job{Kind: followJob, Args: jobArgs{Booking: owed.booking.Number, Refund: id}})
	})
}

func (c *Cashier) readDebt(ctx context.Context, id string) (owed debt, found bool, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		owed, found, err = findDebt(r, id)
		return err
	})
	return owed, found && err == nil, err
}

func (r Refund) taken() bool { return r.State == Paid || r.State == Waiting }

// learnOfRefund moves a refund on from the state that it was in when Stripe was asked.
func (c *Cashier) learnOfRefund(ctx context.Context, args jobArgs, was State, made *stripe.Refund) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		d, found, err := findDebt(tx, args.Refund)
		if !found || d.refund.State != was {
			return err // another worker, or the news that it failed, came first
		}
		cause := waitsFor(made)
		if d.refund.State = Paid; cause != "" {
			d.refund.State = Waiting
		}
		if d.refund.State == Waiting && (was != Waiting || args.Pause > 0) {
			args.Pause = min(max(2*args.Pause, shortestPause), longestPause)
			if err := tx.Enqueue(jobs.Job{Kind: followJob, Args: args, RunAt: l.Now.Real.Add(args.Pause)}); err != nil {
				return err
			}
		}
		if d.refund.State == was {
			return nil
		}
		if err := tx.SaveRefund(d.refund); err != nil {
			return err
		}
		return tellOfRefund(l, tx, d, cause)
	})
}

// tellOfRefund tells the guest of a refund that is made, and the hotel of one that waits for a cause.
func tellOfRefund(l *booking.Ledger, tx Tx, d debt, cause string) error {
	b, amount := d.booking, d.booking.Currency.Text(d.refund.Amount)
	if d.refund.State == Waiting {
		if _, err := l.RecordFor(b, RefundHeldUp, "%s not sent back yet: %s", amount, cause); err != nil {
			return err
		}
		return tx.Enqueue(notify.HotelNotice("The refund of booking "+b.Number+" is not made yet", fmt.Sprintf(
			"The guest of booking %s is owed %s, but %s.\n\nOpen payment %s in Stripe's dashboard. Do not pay it by hand while it waits there.\n",
			b.Number, amount, cause, d.checkout.PaymentIntent)))
	}
	receipt, err := l.RecordFor(b, refundSent, "%s sent back", amount)
	if err != nil {
		return err
	}
	return notify.Refunded(tx, booking.Event{Receipt: receipt, Booking: b, Refund: d.refund.Amount})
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
