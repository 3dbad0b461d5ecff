package payment

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Stripe keeps a page open for 30 minutes to 24 hours; the margin is for clocks that differ.
const (
	shortestPage = 35 * time.Minute
	longestPage  = 23 * time.Hour
)

func needsLink(b *booking.Booking) bool { return b.AwaitsCheckout() && b.Payment.URL == "" }

func (c *Cashier) openCheckout(ctx context.Context, args jobArgs) error {
	shown, earlier, err := c.look(ctx, args.Booking)
	switch {
	case err != nil:
		return err
	case shown.Booking.Status == booking.Expired && len(earlier) == 0:
		return c.linkFailed(ctx, args.Booking, "No payment page could be made before the hold ended")
	case !needsLink(shown.Booking):
		return nil
	}
	now := shown.Now.Real
	expires := now.Add(min(max(shown.Booking.HoldUntil.Sub(now), shortestPage), longestPage))
	page, err := c.Stripe.open(ctx, chargeFor(shown.Hotel, shown.Booking), expires, c.PublicURL)
	if jobs.GaveUp(err) || errors.Is(err, errBadKey) {
		// A key is still tried again, but nobody can count on its being mended in time.
		return cmp.Or(c.linkFailed(ctx, args.Booking, err.Error()), err)
	}
	if err != nil {
		return err
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		b, err := tx.Booking(shown.Booking.ID)
		if err != nil || !needsLink(b) {
			return err // nobody learns the page's address, so nobody can pay on it
		}
		b.Payment.URL, b.Payment.NoLink = page.URL, false
		if err := tx.SaveBooking(b); err != nil {
			return err
		}
		if err := tx.SaveCheckout(Checkout{ID: page.ID, BookingID: b.ID, State: Open, Amount: b.Payment.Due}); err != nil {
			return err
		}
		// In case no event reaches us, ask Stripe while the room is still held, and once the page has closed.
		for _, at := range []time.Time{b.HoldUntil.Add(-30 * time.Second), expires.Add(time.Minute)} {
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

// linkFailed tells the guest and the hotel, once, that no link is to be expected. The hold stands, so that they can settle it between them.
func (c *Cashier) linkFailed(ctx context.Context, number, cause string) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		b, err := tx.BookingByNumber(number)
		if err != nil || b.Payment.NoLink || !needsLink(b) && b.Status != booking.Expired {
			return err
		}
		b.Payment.NoLink = true
		if err := tx.SaveBooking(b); err != nil {
			return err
		}
		receipt, err := l.RecordFor(b, LinkFailed, "%s", cause)
		if err != nil {
			return err
		}
		outcome := "could not pay, and the booking has expired"
		if b.AwaitsCheckout() {
			outcome = "cannot pay, so the booking will expire unless you confirm it yourself"
			if err := notify.NoPaymentLink(tx, booking.Event{Receipt: receipt, Booking: b}); err != nil {
				return err
			}
		}
		return tx.Enqueue(notify.HotelNotice("No payment link for booking "+number, fmt.Sprintf("The guest of booking %s %s.\n\n%s\n", number, outcome, cause)))
	})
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

// HandleEvent acts on the body of a webhook, if Stripe signed it in the last five minutes.
// Events repeat and come in any order. One that is not about a payment of ours is no error.
func (c *Cashier) HandleEvent(ctx context.Context, payload []byte, signature string) error {
	if c.Stripe == nil {
		return refusal.NotFound.New("noPayments")
	}
	if stripe.ValidatePayload(payload, signature, c.Stripe.webhookSecret) != nil {
		return refusal.Invalid("signature", "badSignature")
	}
	// The library's parser refuses events of any API version but its own, and a hotel's account may have any.
	var event struct {
		Type stripe.EventType
		Data struct{ Object json.RawMessage }
	}
	unreadable := refusal.Invalid("payload", "notAnEvent")
	if json.Unmarshal(payload, &event) != nil {
		return unreadable
	}
	switch {
	case strings.HasPrefix(string(event.Type), "checkout.session."):
		var s session
		if json.Unmarshal(event.Data.Object, &s) != nil {
			return unreadable
		}
		return c.learn(ctx, s, event.Type == stripe.EventTypeCheckoutSessionAsyncPaymentFailed || event.Type == stripe.EventTypeCheckoutSessionExpired)
	case event.Type == stripe.EventTypeRefundFailed, event.Type == stripe.EventTypeRefundUpdated, event.Type == stripe.EventTypeChargeRefundUpdated:
		var refund struct{ Metadata map[string]string }
		if json.Unmarshal(event.Data.Object, &refund) != nil {
			return unreadable
		}
		if event.Type != stripe.EventTypeRefundFailed {
			return c.refundUpdated(ctx, refund.Metadata[refundLabel])
		}
		return c.refundFailed(ctx, refund.Metadata[refundLabel], "Stripe reports that the refund failed.")
	}
	return nil
}

// learn moves a checkout on. Being paid is final, and outranks a failure whichever is heard of first.
func (c *Cashier) learn(ctx context.Context, s session, failed bool) error {
	paid := s.PaymentStatus == stripe.CheckoutSessionPaymentStatusPaid
	if !paid && !failed && s.Status != stripe.CheckoutSessionStatusExpired {
		return nil // still open, or an older page that was completed with a method that takes days
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		checkout, ours, err := tx.Checkout(s.ID)
		if !ours || checkout.State == Paid || checkout.State == Failed && !paid {
			return err
		}
		b, err := l.Tx.Booking(checkout.BookingID)
		if err != nil {
			return err
		}
		checkout.State, checkout.PaymentIntent = Failed, s.PaymentIntent
		asked, _ := stripeAmount(checkout.Amount, b.Currency) // it converted when the page was made
		switch {
		case !paid:
			err = renewLink(l, b)
		case s.Amount != asked || !strings.EqualFold(string(s.Currency), b.Currency.Code):
			err = l.Tx.Enqueue(notify.HotelNotice("Unexpected payment for booking "+b.Number, fmt.Sprintf(
				"Stripe reports a payment (%s) for booking %s that is not the %s asked for. It has not been counted. Please look at it in Stripe's dashboard.\n",
				s.PaymentIntent, b.Number, b.Currency.Text(checkout.Amount))))
		default:
			checkout.State = Paid
			if err := tx.SaveCheckout(checkout); err != nil {
				return err
			}
			return takePayment(l, tx, b, checkout)
		}
		if err != nil {
			return err
		}
		return tx.SaveCheckout(checkout)
	})
}

// renewLink gives a guest whose hold still runs another page to pay on.
func renewLink(l *booking.Ledger, b *booking.Booking) error {
	if !b.AwaitsCheckout() {
		return nil
	}
	b.Payment.URL = ""
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	if _, err := l.RecordFor(b, linkEnded, "the payment failed or its link ran out"); err != nil {
		return err
	}
	return l.Tx.Enqueue(jobs.Job{Kind: openJob, Args: jobArgs{Booking: b.Number}})
}

// takePayment confirms the booking, also one whose hold has run out if its rooms are free. Money that buys nothing goes back.
func takePayment(l *booking.Ledger, tx Tx, b *booking.Booking, checkout Checkout) error {
	paid := booking.Entry{Kind: booking.Paid, Amount: checkout.Amount, Method: booking.Online}
	if b.Status == booking.Pending || b.Status == booking.Expired {
		err := l.Tx.Try(func() error { _, err := l.Confirm(b, paid); return err })
		if _, refused := refusal.As(err); !refused {
			return err
		}
	}
	back := booking.Entry{Kind: booking.Refunded, Method: booking.Online, OfCancellation: true}
	back.Amount = b.Currency.Chargeable(checkout.Amount - min(checkout.Amount, max(0, b.Balance())))
	event, err := l.Post(booking.ActionReceivePayment, b, paid, back)
	if err != nil || back.Amount == 0 {
		return err
	}
	return oweFrom(tx, b, Refund{ID: event.Receipt.ID, CheckoutID: checkout.ID, Amount: back.Amount})
}
