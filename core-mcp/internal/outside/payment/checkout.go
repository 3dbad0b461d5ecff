package payment

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Stripe keeps a page open for 30 minutes to 24 hours; the margin is for clocks that differ.
const (
	shortestPage = 35 * time.Minute
	longestPage  = 23 * time.Hour
)

func needsLink(b *booking.Booking) bool { return awaitsPayment(b) && b.Payment.URL == "" }

func (c *Cashier) openCheckout(ctx context.Context, args jobArgs) error {
	shown, earlier, err := c.look(ctx, args.Booking)
	if err != nil || !needsLink(shown.Booking) {
		return err
	}
	var page session
	order, err := c.order(shown.Hotel, shown.Booking, shown.Now.Real)
	if err == nil {
		page, err = c.Stripe.open(ctx, order)
	}
	if jobs.GaveUp(err) {
		return errors.Join(err, c.write(ctx, func(_ *booking.Ledger, tx Tx) error {
			return tx.Enqueue(notify.HotelNotice("No payment link for booking "+args.Booking,
				fmt.Sprintf("The guest of booking %s cannot pay, so the booking will expire unless you confirm it yourself.\n\n%v\n", args.Booking, err)))
		}))
	}
	if err != nil {
		return err
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		b, err := tx.Booking(shown.Booking.ID)
		if err != nil || !needsLink(b) {
			return err // nobody learns the page's address, so nobody can pay on it
		}
		b.Payment.URL = page.URL
		if err := tx.SaveBooking(b); err != nil {
			return err
		}
		if err := tx.SaveCheckout(Checkout{ID: page.ID, BookingID: b.ID, State: Open, Amount: b.Payment.Due}); err != nil {
			return err
		}
		// In case no event reaches us, ask Stripe while the room is still held, and once the page has closed.
		for _, at := range []time.Time{b.HoldUntil.Add(-30 * time.Second), order.expires.Add(time.Minute)} {
			if err := tx.Enqueue(jobs.Job{Kind: checkJob, Args: args, RunAt: at}); err != nil {
				return err
			}
		}
		receipt, err := l.RecordFor(b, linkMade, "payment link for %s", b.Currency.Text(b.Payment.Due))
		if err != nil {
			return err
		}
		return notify.PaymentLink(tx, booking.Event{Receipt: receipt, Booking: b}, len(earlier) > 0)
	})
}

// order tells Stripe nothing about the guest.
func (c *Cashier) order(h *hotel.Hotel, b *booking.Booking, now time.Time) (order, error) {
	amount, err := stripeAmount(b.Payment.Due, b.Currency)
	if err != nil {
		return order{}, jobs.GiveUp(err)
	}
	// Dates and rooms are left out: a guest may change them while the page is open. The total stays.
	language := locale.For(b.Locale)
	description := language.Say("mail.label.total")
	if b.Payment.Due < b.Total() {
		description = language.Say("mail.deposit", "total", b.Currency.Text(b.Total()))
	}
	return order{
		reference: b.Number, name: h.Name + ", " + b.Number, description: description,
		amount: amount, currency: b.Currency.Code, returnTo: c.PublicURL,
		expires: now.Add(min(max(b.HoldUntil.Sub(now), shortestPage), longestPage)),
	}, nil
}

// review asks Stripe about each open checkout of a booking, and acts on the answer as on an event.
func (c *Cashier) review(ctx context.Context, args jobArgs, ask func(context.Context, string) (session, error)) error {
	_, checkouts, err := c.look(ctx, args.Booking)
	if err != nil {
		return err
	}
	for _, checkout := range checkouts {
		if checkout.State != Open {
			continue
		}
		answer, err := ask(ctx, checkout.ID)
		if err == nil {
			err = c.learn(ctx, answer, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
