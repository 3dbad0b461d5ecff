package payment

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Events are those that the hotel's webhook should have. Without one, the same is found out later by asking.
var Events = []string{
	"checkout.session.completed", "checkout.session.expired", "checkout.session.async_payment_succeeded", "checkout.session.async_payment_failed",
	"refund.created", "refund.updated", "refund.failed",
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
	switch kind := string(event.Type); {
	case strings.HasPrefix(kind, "checkout.session."):
		var s session
		if json.Unmarshal(event.Data.Object, &s) != nil {
			return unreadable
		}
		return c.learn(ctx, s, event.Type == stripe.EventTypeCheckoutSessionAsyncPaymentFailed || event.Type == stripe.EventTypeCheckoutSessionExpired)
	case strings.HasPrefix(kind, "refund."), strings.HasPrefix(kind, "charge.refund"):
		var subject struct {
			PaymentIntent string `json:"payment_intent"`
		}
		if json.Unmarshal(event.Data.Object, &subject) != nil {
			return unreadable
		}
		return c.askAboutRefunds(ctx, subject.PaymentIntent)
	}
	return nil
}

// learn moves a page on. Being finished is final, and outranks a failure whichever is heard of first.
func (c *Cashier) learn(ctx context.Context, s session, failed bool) error {
	if !s.finished() && !failed && s.Status != stripe.CheckoutSessionStatusExpired {
		return nil // still open, or an older page that was completed with a method that takes days
	}
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		checkout, ours, err := tx.Checkout(s.ID)
		if !ours || !checkout.UnderWay() && (checkout.State != Failed || !s.finished()) {
			return err
		}
		b, err := tx.Booking(checkout.BookingID)
		if err != nil {
			return err
		}
		checkout.Intent = s.PaymentIntent
		asked, _ := stripeAmount(checkout.Amount, b.Currency) // it converted when the page was made
		switch {
		case s.finished() && checkout.Kind == CardPage:
			checkout.Intent, checkout.Customer = s.SetupIntent, s.Customer
			return takeCard(l, tx, b, checkout)
		case s.finished() && s.Amount == asked && strings.EqualFold(string(s.Currency), b.Currency.Code):
			return takePayment(l, tx, b, checkout)
		}
		checkout.State = Failed
		if err := tx.SaveCheckout(checkout); err != nil {
			return err
		}
		if !s.finished() {
			return renewLink(l, tx, b)
		}
		return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.unexpectedSubject", "number", b.Number),
			locale.NewPhrase("notice.unexpected", "payment", s.PaymentIntent, "number", b.Number, "amount", b.Currency.Amount(checkout.Amount))))
	})
}

// takePayment counts money that Stripe has taken. It confirms a hold, also one that has run out if its rooms are free. Money that buys nothing goes back.
func takePayment(l *booking.Ledger, tx Tx, b *booking.Booking, checkout Checkout) error {
	checkout.State = Paid
	if err := tx.SaveCheckout(checkout); err != nil {
		return err
	}
	paid := booking.Entry{Kind: booking.Paid, Amount: checkout.Amount, Method: booking.Online}
	back := booking.Entry{Kind: booking.Refunded, Method: booking.Online, OfCancellation: true}
	sendBack := func(event booking.Event, err error) error {
		if err != nil || back.Amount == 0 {
			return err
		}
		return oweFrom(tx, b, Refund{ID: event.Receipt.ID, CheckoutID: checkout.ID, Amount: back.Amount, OfCancellation: true})
	}
	if b.Status == booking.Expired && b.Kept()+paid.Amount >= b.Payment.Due {
		back.Amount = surplus(b, paid.Amount, b.Balance()+b.Total())
		err := tx.Try(func() error { return sendBack(l.Confirm(b, paid, back)) })
		if _, refused := refusal.As(err); !refused {
			return err
		}
	}
	back.Amount = surplus(b, paid.Amount, b.Balance())
	if checkout.Kind == Charge {
		// The guest has agreed to fees only, so one that is no longer due does not count towards the room.
		back.Amount = surplus(b, paid.Amount, b.FeeDue())
		return sendBack(l.Post(booking.ActionTakeFee, b, paid, back))
	}
	return sendBack(l.Post(booking.ActionReceivePayment, b, paid, back))
}

func surplus(b *booking.Booking, paid, owed hotel.Money) hotel.Money {
	return b.Currency.Chargeable(paid - min(paid, max(0, owed)))
}
