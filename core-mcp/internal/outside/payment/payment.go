// Package payment takes a booking's guarantee through Stripe Checkout, and pays refunds.
// Card data goes from the guest's browser to Stripe and never reaches us.
package payment

import (
	"context"
	"errors"
	"time"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	linkMade   booking.Action = "open_checkout"
	linkEnded  booking.Action = "end_checkout"
	refundSent booking.Action = "refund_payment"
	refundLost booking.Action = "refund_failed"

	// The summary of these two is the cause.
	LinkFailed   booking.Action = "fail_checkout"
	RefundHeldUp booking.Action = "hold_up_refund"
)

type State string

// A checkout is open, then paid or failed; a refund is open until it is paid or has failed.
const (
	Open   State = "open"
	Paid   State = "paid"
	Failed State = "failed"
	// Waiting is a refund that Stripe has taken, and makes only once someone has acted.
	Waiting State = "waiting"
)

// Checkout is one payment page of a booking.
type Checkout struct {
	// ID is Stripe's id of the session. It is part of the page's address, so it goes into no job or log.
	ID        string
	BookingID int64
	State     State
	Amount    hotel.Money
	// Refunded is the sum of its refunds, whatever their state.
	Refunded      hotel.Money
	PaymentIntent string
}

// Refund is money that goes back to where a checkout's came from.
type Refund struct {
	ID         string
	CheckoutID string
	State      State
	Amount     hotel.Money
}

type Store interface {
	ReadPayments(context.Context, func(Tx) error) error
	WritePayments(context.Context, func(Tx) error) error
}

type Tx interface {
	notify.Tx
	Checkout(id string) (Checkout, bool, error)
	CheckoutsOf(bookingID int64) ([]Checkout, error)
	Refund(id string) (Refund, bool, error)
	SaveCheckout(checkout Checkout) error
	SaveRefund(refund Refund) error
}

const (
	openJob   = "open_checkout"
	closeJob  = "close_checkout"
	checkJob  = "check_checkout"
	refundJob = "refund_payment"
	followJob = "check_refund"
)

type jobArgs struct {
	Booking string `json:"booking"`
	Refund  string `json:"refund,omitempty"`
	// Pause is how long a job that follows a waiting refund was put off. Without one, it looks just once.
	Pause time.Duration `json:"pause,omitempty"`
}

// Listen enqueues the calls to Stripe that an event asks for.
func Listen(tx Tx, event booking.Event) error {
	b, args := event.Booking, jobArgs{Booking: event.Booking.Number}
	switch action := event.Receipt.Action; {
	case (action == booking.ActionCreate || action == booking.ActionFulfil) && b.AwaitsCheckout():
		return tx.Enqueue(jobs.Job{Kind: openJob, Args: args})
	case event.Refund > 0:
		return owe(tx, b, event.Refund, event.Receipt)
	case event.Before != nil && event.Before.AwaitsCheckout() && b.KeptOnline() == 0 && (action == booking.ActionCancel || action == booking.ActionConfirm):
		// The page of a hold that merely ran out stays open: the guest may be typing, and the room still free.
		return tx.Enqueue(jobs.Job{Kind: closeJob, Args: args})
	}
	return nil
}

// Cashier does the payment jobs and takes Stripe's events.
type Cashier struct {
	Store    Store
	Bookings *booking.Service
	// Stripe is nil where it is not set up.
	Stripe *Stripe
	// PublicURL is the booking page that guests return to, or empty.
	PublicURL string
}

// Handlers lists the cashier's jobs. Without Stripe they fail, so that a refund that is owed comes to light.
func (c *Cashier) Handlers() []jobs.Handler {
	handler := func(kind string, do func(context.Context, jobArgs) error) jobs.Handler {
		return jobs.Handle(kind, func(ctx context.Context, args jobArgs) error {
			if c.Stripe == nil {
				return errors.New("this server is not set up for payments: STRIPE_SECRET_KEY is missing")
			}
			// The demo's bookings go when a hotel replaces it.
			if err := do(ctx, args); !errors.Is(err, booking.ErrNoSuchBooking) {
				return err
			}
			return nil
		})
	}
	return []jobs.Handler{
		handler(openJob, c.openCheckout),
		handler(closeJob, func(ctx context.Context, args jobArgs) error { return c.review(ctx, args, c.Stripe.close) }),
		handler(checkJob, func(ctx context.Context, args jobArgs) error { return c.review(ctx, args, c.Stripe.session) }),
		handler(refundJob, c.refund),
		handler(followJob, c.followRefund),
	}
}

func (c *Cashier) write(ctx context.Context, do func(*booking.Ledger, Tx) error) error {
	return booking.RunIn(ctx, c.Bookings, c.Store.WritePayments, booking.Actor{Role: booking.AsSystem}, true, do)
}

func (c *Cashier) look(ctx context.Context, number string) (shown booking.Outcome, checkouts []Checkout, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) error {
		b, err := r.BookingByNumber(number)
		if err != nil {
			return err
		}
		shown = c.Bookings.Show(r, b)
		checkouts, err = r.CheckoutsOf(b.ID)
		return err
	})
	return shown, checkouts, err
}
