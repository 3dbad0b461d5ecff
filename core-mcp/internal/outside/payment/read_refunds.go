package payment

import (
	"context"
	"slices"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	// A waiting refund is asked about ever more rarely, since it can wait for weeks.
	shortestPause = 5 * time.Second
	longestPause  = time.Hour
	// refundsLookedFor outlasts the month in which a bank can send a refund back.
	refundsLookedFor = 45 * 24 * time.Hour
	// staleRefund is one that is no news to the guest any more.
	staleRefund = 2 * 24 * time.Hour
)

// askAboutRefunds has Stripe asked about a payment of ours, since its events come in any order.
func (c *Cashier) askAboutRefunds(ctx context.Context, intent string) error {
	d, found, err := c.readDebt(ctx, jobArgs{Payment: intent})
	if !found {
		return err
	}
	return c.Store.WritePayments(ctx, func(tx Tx) error {
		return tx.Enqueue(jobs.Job{Kind: followJob, Args: jobArgs{Booking: d.booking.Number, Payment: intent}})
	})
}

// findRefunds looks through the account's recent refunds for any of which no event has told us.
func (c *Cashier) findRefunds(ctx context.Context) error {
	var paid bool
	err := c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		paid, err = r.AnyPaidCheckout()
		return err
	})
	if !paid {
		return err
	}
	recent, err := c.Stripe.refundsSince(ctx, c.Bookings.Clock.Now().Add(-refundsLookedFor))
	if err != nil {
		return err
	}
	var changed []string
	err = c.Store.ReadPayments(ctx, func(r Tx) error {
		for _, made := range recent {
			checkout, ours, err := r.PaidBy(paymentOf(made))
			var stored []Refund
			if ours {
				stored, err = r.RefundsOf(checkout.ID)
			}
			if err != nil {
				return err
			}
			if known, _ := match(stored, made); ours && known.State != stateOf(made) && !slices.Contains(changed, checkout.Intent) {
				changed = append(changed, checkout.Intent)
			}
		}
		return nil
	})
	for _, intent := range changed {
		if err == nil {
			err = c.askAboutRefunds(ctx, intent)
		}
	}
	return err
}

// followRefunds asks what has become of a payment's refunds. It never makes one.
func (c *Cashier) followRefunds(ctx context.Context, args jobArgs) error {
	d, found, err := c.readDebt(ctx, args)
	if !found {
		return err
	}
	if _, err := c.readRefunds(ctx, d); err != nil || args.Pause == 0 {
		return err
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		if refund, _, err := tx.Refund(args.Refund); refund.State != Waiting {
			return err
		}
		return followLater(l, tx, args)
	})
}

func followLater(l *booking.Ledger, tx Tx, args jobArgs) error {
	args.Pause = min(max(2*args.Pause, shortestPause), longestPause)
	return tx.Enqueue(jobs.Job{Kind: followJob, Args: args, RunAt: l.Now.Real.Add(args.Pause)})
}

// readRefunds brings a payment's refunds into line with Stripe's, and says how much of it Stripe still has.
func (c *Cashier) readRefunds(ctx context.Context, d debt) (left hotel.Money, err error) {
	var asked []Refund
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		asked, err = r.RefundsOf(d.checkout.ID)
		return err
	})
	if err != nil {
		return 0, err
	}
	listed, err := c.Stripe.refundsOf(ctx, d.checkout.Intent)
	left = d.checkout.Amount
	var standing, failed []*stripe.Refund
	for _, made := range listed {
		if stateOf(made) == Failed {
			failed = append(failed, made)
		} else {
			standing, left = append(standing, made), left-ourAmount(made.Amount, d.booking.Currency)
		}
	}
	if err != nil || len(listed) == 0 {
		return left, err
	}
	// 1.0.0 could try a failed refund again under the same label, and then the one that stands is meant.
	return left, c.learnOfRefunds(ctx, d.checkout, asked, append(standing, failed...)...)
}

// match finds ours by its label only until Stripe's id is known, so that any further refund counts as one more.
func match(stored []Refund, made *stripe.Refund) (Refund, bool) {
	at := slices.IndexFunc(stored, func(r Refund) bool { return r.StripeID == made.ID })
	if at < 0 {
		at = slices.IndexFunc(stored, func(r Refund) bool {
			return r.StripeID == "" && r.State != Failed && r.ID == made.Metadata[refundLabel]
		})
	}
	if at < 0 {
		return Refund{}, false
	}
	return stored[at], true
}

// learnOfRefunds acts on what Stripe has said. asked is how the refunds were stored before it was asked.
func (c *Cashier) learnOfRefunds(ctx context.Context, checkout Checkout, asked []Refund, listed ...*stripe.Refund) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		for _, made := range listed {
			stored, err := tx.RefundsOf(checkout.ID)
			if err != nil {
				return err
			}
			d := debt{checkout: checkout}
			if d.booking, err = tx.Booking(checkout.BookingID); err != nil {
				return err
			}
			var known bool
			if d.refund, known = match(stored, made); known {
				err = moveRefund(l, tx, d, made, slices.Contains(asked, d.refund))
			} else {
				err = addRefund(l, tx, d, made, slices.ContainsFunc(stored, func(r Refund) bool { return r.State == Open }))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// moveRefund may be given an answer that is older than what is stored, unless fresh is true. A failure is final, so none is undone.
func moveRefund(l *booking.Ledger, tx Tx, d debt, made *stripe.Refund, fresh bool) error {
	was, state := d.refund.State, stateOf(made)
	d.refund.StripeID = made.ID
	switch {
	case was == state, was == Failed, was == Paid && state == Waiting && !fresh:
		return tx.SaveRefund(d.refund)
	case state == Failed:
		return failRefund(l, tx, d, locale.NewPhrase("cause.refundFailed").Keep())
	}
	d.refund.State = state
	if err := tx.SaveRefund(d.refund); err != nil {
		return err
	}
	return tellOfRefund(l, tx, d, made)
}

// addRefund counts one that was made in Stripe's dashboard. unsettled is true if one of ours is still to come, and may give way to it.
func addRefund(l *booking.Ledger, tx Tx, d debt, made *stripe.Refund, unsettled bool) error {
	b := d.booking
	d.refund = Refund{ID: made.ID, StripeID: made.ID, CheckoutID: d.checkout.ID, State: stateOf(made), Amount: ourAmount(made.Amount, b.Currency)}
	if err := tx.SaveRefund(d.refund); err != nil || d.refund.State == Failed {
		return err
	}
	if _, err := l.Post(refundRead, b, d.refund.entry(d.refund.Amount), handedOver(b, d.refund.Amount)); err != nil {
		return err
	}
	if b.Balance() > 0 && !unsettled {
		if err := tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.refundNotedSubject", "number", b.Number),
			locale.NewPhrase("notice.refundNoted", "amount", b.Currency.Amount(d.refund.Amount), "number", b.Number,
				"balance", b.Currency.Amount(b.Balance())))); err != nil {
			return err
		}
	}
	if d.refund.State == Paid && l.Now.Real.Sub(time.Unix(made.Created, 0)) > staleRefund {
		return nil
	}
	return tellOfRefund(l, tx, d, made)
}

// handedOver takes back, up to most, the refunds that failed under 1.0.0 and were counted as paid by hand: one in the dashboard is that very payment.
func handedOver(b *booking.Booking, most hotel.Money) booking.Entry {
	back := booking.Entry{Kind: booking.Refunded, Method: booking.Other, OfCancellation: true}
	for _, entry := range b.Entries {
		if entry.Method == back.Method && entry.OfCancellation {
			back.Amount -= entry.Amount
		}
	}
	back.Amount = max(back.Amount, -most)
	return back
}

// tellOfRefund tells the guest of a refund that is made, and the hotel of one that waits.
func tellOfRefund(l *booking.Ledger, tx Tx, d debt, made *stripe.Refund) error {
	b, amount := d.booking, d.booking.Currency.Amount(d.refund.Amount)
	if cause := waitsFor(made); cause != "" {
		if _, err := l.RecordFor(b, RefundHeldUp, string(locale.NewPhrase("receipt.refundWaits", "amount", amount, "why", cause).Keep())); err != nil {
			return err
		}
		if err := followLater(l, tx, jobArgs{Booking: b.Number, Refund: d.refund.ID}); err != nil {
			return err
		}
		return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.refundWaitsSubject", "number", b.Number),
			locale.NewPhrase("notice.refundWaits", "number", b.Number, "amount", amount, "why", cause, "payment", d.checkout.Intent)))
	}
	receipt, err := l.RecordFor(b, refundSent, string(locale.NewPhrase("receipt.refundSent", "amount", amount).Keep()))
	if err != nil {
		return err
	}
	return notify.Refunded(tx, booking.Event{Receipt: receipt, Booking: b, Refund: d.refund.Amount})
}
