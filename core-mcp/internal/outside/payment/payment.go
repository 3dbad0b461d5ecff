// Package payment takes payments and saves cards through Stripe Checkout, charges fees to those cards, and pays refunds.
// Card data goes from the guest's browser to Stripe and never reaches us.
package payment

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	linkMade      booking.Action = "open_checkout"
	linkEnded     booking.Action = "end_checkout"
	refundSent    booking.Action = "refund_payment"
	refundLost    booking.Action = "refund_failed"
	refundRead    booking.Action = "read_refund"
	cardSaved     booking.Action = "save_card"
	cardForgotten booking.Action = "forget_card"
	chargeFailed  booking.Action = "fail_charge"
	ChargeOrdered booking.Action = "charge_fee"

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
	// Stopping is a checkout that is no longer wanted, and may yet turn out to be paid.
	Stopping State = "stopping"
	// Waiting is a refund that Stripe has taken, and makes only once someone has acted.
	Waiting State = "waiting"

	// Declined and NeedsGuest are how the bank ends a charge that it does not pay.
	Declined   State = "declined"
	NeedsGuest State = "needsGuest"

	// A card is saved, then unwanted, and forgotten once Stripe has deleted it.
	Saved     State = "saved"
	Unwanted  State = "unwanted"
	Forgotten State = "forgotten"
)

type Kind string

const (
	PayPage  Kind = "payment"
	CardPage Kind = "card"
	// Charge takes a fee from a saved card, with no page.
	Charge Kind = "charge"
)

// Checkout is one attempt to get a booking's money, or a card for it, through Stripe.
type Checkout struct {
	// ID is Stripe's id of a page's session. It is part of the page's address, so it goes into no job or log. A charge has its receipt's.
	ID        string
	BookingID int64
	Kind      Kind
	State     State
	Amount    hotel.Money
	// Refunded is the sum of its refunds that have not failed.
	Refunded hotel.Money
	// Intent is Stripe's PaymentIntent or, for a card, its SetupIntent. Customer is whom Stripe keeps that card under.
	Intent, Customer string
	// Cause is why a charge was not paid.
	Cause locale.Kept
	// At is zero for one of 1.0.0.
	At time.Time
}

// UnderWay reports whether money or a card may still come of it.
func (c Checkout) UnderWay() bool { return c.State == Open || c.State == Stopping }

func (c Checkout) openPage() bool  { return c.Kind != Charge && c.State == Open }
func (c Checkout) charging() bool  { return c.Kind == Charge && c.UnderWay() }
func (c Checkout) savedCard() bool { return c.State == Saved }

func first(checkouts []Checkout, is func(Checkout) bool) (Checkout, bool) {
	if at := slices.IndexFunc(checkouts, is); at >= 0 {
		return checkouts[at], true
	}
	return Checkout{}, false
}

// Refund is money that goes back to where a checkout's came from. Each that has not failed is among its booking's entries.
type Refund struct {
	// ID is Stripe's for one that was made there.
	ID         string
	CheckoutID string
	State      State
	Amount     hotel.Money
	// StripeID is empty until we have seen it at Stripe.
	StripeID       string
	OfCancellation bool
}

type Store interface {
	ReadPayments(context.Context, func(Tx) error) error
	WritePayments(context.Context, func(Tx) error) error
}

type Tx interface {
	notify.Tx
	Checkout(id string) (Checkout, bool, error)
	// CheckoutsOf has the newest first.
	CheckoutsOf(bookingID int64) ([]Checkout, error)
	PaidBy(intent string) (Checkout, bool, error)
	AnyPaidCheckout() (bool, error)
	// WithCard lists the bookings that have a saved card, and no night booked after a day.
	WithCard(until hotel.Day) ([]*booking.Booking, error)
	Refund(id string) (Refund, bool, error)
	RefundsOf(checkoutID string) ([]Refund, error)
	SaveCheckout(checkout Checkout) error
	SaveRefund(refund Refund) error
}

const (
	openJob   = "open_checkout"
	closeJob  = "close_checkout"
	checkJob  = "check_checkout"
	chargeJob = "charge_card"
	forgetJob = "forget_card"
	refundJob = "refund_payment"
	followJob = "check_refund"
)

type jobArgs struct {
	Booking string `json:"booking"`
	Charge  string `json:"charge,omitempty"`
	Refund  string `json:"refund,omitempty"`
	// Payment is the PaymentIntent whose refunds are to be read, where no one Refund is meant.
	Payment string `json:"payment,omitempty"`
	// Pause is how long a job that follows a waiting refund was put off. Without one, it looks just once.
	Pause time.Duration `json:"pause,omitempty"`
}

// Listen enqueues the calls to Stripe that an event asks for.
func Listen(tx Tx, event booking.Event) error {
	b, before, action := event.Booking, event.Before, event.Receipt.Action
	switch {
	case (action == booking.ActionCreate || action == booking.ActionFulfil || action == booking.ActionSecure) && b.AwaitsCheckout():
		return tx.Enqueue(jobs.Job{Kind: openJob, Args: jobArgs{Booking: b.Number}})
	case before == nil, action == booking.ActionExpire:
		// The page of a hold that merely ran out stays open: the guest may be typing, and the room still free.
		return nil
	case event.Refund > 0:
		if err := owe(tx, b, event.Refund, b.CancellationRefunds() > before.CancellationRefunds(), event.Receipt); err != nil {
			return err
		}
	}
	pageOutdated := b.Status != before.Status || b.Balance() != before.Balance()
	if b.AwaitsCheckout() {
		pageOutdated = b.AwaitsPayment() && b.Kept() != before.Kept()
	}
	lessFee := b.FeeDue() < before.FeeDue()
	if !pageOutdated && !lessFee {
		return nil
	}
	return stop(tx, b, func(c Checkout) bool { return c.Kind == Charge && lessFee || c.Kind != Charge && pageOutdated })
}

// stop has those of a booking's open checkouts ended that are unwanted. A charge's own job sees to it.
func stop(tx Tx, b *booking.Booking, unwanted func(Checkout) bool) error {
	checkouts, err := tx.CheckoutsOf(b.ID)
	for _, checkout := range checkouts {
		if err != nil || checkout.State != Open || !unwanted(checkout) {
			continue
		}
		checkout.State = Stopping
		if err = tx.SaveCheckout(checkout); err == nil && checkout.Kind != Charge {
			err = tx.Enqueue(jobs.Job{Kind: closeJob, Args: jobArgs{Booking: b.Number}})
		}
	}
	return err
}

// Cashier does the payment jobs, and takes Stripe's events and the guests who follow a payment link.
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
				return locale.NewPhrase("cause.noPayments")
			}
			// The demo's bookings go when a hotel replaces it.
			if err := do(ctx, args); !errors.Is(err, booking.ErrNoSuchBooking) {
				return err
			}
			return nil
		})
	}
	review := func(ctx context.Context, args jobArgs) error {
		_, err := c.reviewPages(ctx, args.Booking)
		return err
	}
	handlers := []jobs.Handler{
		handler(openJob, c.openForHold), handler(closeJob, review), handler(checkJob, review),
		handler(chargeJob, c.charge), handler(forgetJob, c.forgetCards), handler(refundJob, c.refund), handler(followJob, c.followRefunds),
	}
	return append(handlers, jobs.Handler{Kind: "review_payments", Every: time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error {
		if c.Stripe == nil {
			return nil
		}
		return errors.Join(c.dropOldCards(ctx), c.findRefunds(ctx))
	}})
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
