package payment

import (
	"context"
	"fmt"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// owe orders a refund whose entry is written, from the newest payments first.
func owe(tx Tx, b *booking.Booking, amount hotel.Money, ofCancellation bool, cause booking.Receipt) error {
	checkouts, err := tx.CheckoutsOf(b.ID)
	for i, checkout := range checkouts {
		if part := min(amount, checkout.Amount-checkout.Refunded); err == nil && checkout.State == Paid && part > 0 {
			amount -= part
			err = oweFrom(tx, b, Refund{ID: fmt.Sprint(cause.ID, "-", i+1), CheckoutID: checkout.ID, Amount: part, OfCancellation: ofCancellation})
		}
	}
	if err != nil || amount == 0 {
		return err
	}
	return tx.Enqueue(refundByHand(tx.Hotel(), b, amount, locale.NewPhrase("cause.notThroughStripe").Keep()))
}

func oweFrom(tx Tx, b *booking.Booking, refund Refund) error {
	refund.State = Open
	if err := tx.SaveRefund(refund); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: refundJob, Args: jobArgs{Booking: b.Number, Refund: refund.ID}})
}

func refundByHand(h *hotel.Hotel, b *booking.Booking, amount hotel.Money, why locale.Kept) jobs.Job {
	return notify.HotelNotice(h, locale.NewPhrase("notice.refundByHandSubject", "number", b.Number), locale.NewPhrase("notice.refundByHand",
		"number", b.Number, "amount", b.Currency.Amount(amount), "why", why))
}

// debt is a payment, and perhaps one of its refunds.
type debt struct {
	refund   Refund
	checkout Checkout
	booking  *booking.Booking
}

func findDebt(r Tx, args jobArgs) (d debt, found bool, err error) {
	if args.Refund == "" {
		d.checkout, found, err = r.PaidBy(args.Payment)
	} else if d.refund, found, err = r.Refund(args.Refund); found {
		d.checkout, found, err = r.Checkout(d.refund.CheckoutID)
	}
	if found {
		d.booking, err = r.Booking(d.checkout.BookingID)
	}
	return d, found && err == nil, err
}

func (c *Cashier) readDebt(ctx context.Context, args jobArgs) (owed debt, found bool, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		owed, found, err = findDebt(r, args)
		return err
	})
	return owed, found && err == nil, err
}

// refund pays back once. Stripe forgets idempotency keys after a day and replays a failure until then, so each try looks for the refund first.
func (c *Cashier) refund(ctx context.Context, args jobArgs) error {
	owed, open, err := c.stillOwed(ctx, args)
	if open {
		var made *stripe.Refund
		made, err = c.Stripe.refund(ctx, args.Refund, owed.checkout.Intent, owed.booking.Currency.Amount(owed.refund.Amount), c.Bookings.Clock.Now())
		if err == nil {
			return c.learnOfRefunds(ctx, owed.checkout, nil, made)
		}
		if jobs.GaveUp(err) {
			// Another worker, or someone in the dashboard, may just have been quicker.
			if _, _, err := c.stillOwed(ctx, args); err != nil && !jobs.GaveUp(err) {
				return err
			}
		}
	}
	if !jobs.GaveUp(err) {
		return err
	}
	return c.ifOpen(ctx, args, func(l *booking.Ledger, tx Tx, d debt) error { return failRefund(l, tx, d, locale.Keep(err)) })
}

// stillOwed reads a payment's refunds at Stripe, and reports whether this one is yet to be made.
func (c *Cashier) stillOwed(ctx context.Context, args jobArgs) (debt, bool, error) {
	owed, found, err := c.readDebt(ctx, args)
	if !found || owed.refund.State != Open {
		return debt{}, false, err
	}
	left, err := c.readRefunds(ctx, owed)
	if err != nil {
		return debt{}, false, err
	}
	if left < owed.refund.Amount {
		return debt{}, false, c.ifOpen(ctx, args, orderAnew)
	}
	owed, found, err = c.readDebt(ctx, args)
	return owed, found && owed.refund.State == Open, err
}

func (c *Cashier) ifOpen(ctx context.Context, args jobArgs, do func(*booking.Ledger, Tx, debt) error) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		d, found, err := findDebt(tx, args)
		if !found || d.refund.State != Open {
			return err
		}
		return do(l, tx, d)
	})
}

// orderAnew replaces a refund that one in Stripe's dashboard has overtaken by what the guest is still owed.
func orderAnew(l *booking.Ledger, tx Tx, d debt) error {
	b, amount := d.booking, d.refund.Amount
	rest := b.Currency.Chargeable(max(0, min(amount, amount-b.Balance(), amount+b.KeptOnline())))
	d.refund.State = Failed
	if err := tx.SaveRefund(d.refund); err != nil {
		return err
	}
	event, err := l.Post(refundRead, b, d.refund.entry(-amount), d.refund.entry(rest))
	if err != nil {
		return err
	}
	return owe(tx, b, rest, d.refund.OfCancellation, event.Receipt)
}

func (r Refund) entry(amount hotel.Money) booking.Entry {
	return booking.Entry{Kind: booking.Refunded, Amount: amount, Method: booking.Online, OfCancellation: r.OfCancellation}
}

// failRefund takes a refund's entry back, so that the balance shows what the hotel owes, and hands it over.
func failRefund(l *booking.Ledger, tx Tx, d debt, why locale.Kept) error {
	d.refund.State = Failed
	if err := tx.SaveRefund(d.refund); err != nil {
		return err
	}
	if _, err := l.Post(refundLost, d.booking, d.refund.entry(-d.refund.Amount)); err != nil {
		return err
	}
	if owed := min(d.refund.Amount, -d.booking.Balance()); owed > 0 {
		return tx.Enqueue(refundByHand(tx.Hotel(), d.booking, owed, why))
	}
	return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.refundFailedSubject", "number", d.booking.Number),
		locale.NewPhrase("notice.refundFailed", "amount", d.booking.Currency.Amount(d.refund.Amount), "number", d.booking.Number, "why", why)))
}
