package payment

import (
	"cmp"
	"context"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// OrderCharge has a fee charged to the saved card: so much of it or, if amount is 0, all that is due.
// For a repeat of the last order it writes nothing, and returns that charge without a receipt.
func OrderCharge(l *booking.Ledger, tx Tx, b *booking.Booking, amount hotel.Money) (Checkout, booking.Receipt, error) {
	checkouts, err := tx.CheckoutsOf(b.ID)
	if err != nil {
		return Checkout{}, booking.Receipt{}, err
	}
	due := b.Currency.Chargeable(b.FeeDue())
	last, _ := first(checkouts, func(c Checkout) bool { return c.Kind == Charge })
	justPaid := last.State == Paid && last.Refunded == 0 && l.Now.Real.Sub(last.At) < 24*time.Hour
	if last.State == Open && (amount == last.Amount || amount == 0 && due == last.Amount) || justPaid && (amount == last.Amount || amount == 0 && due == 0) {
		return last, booking.Receipt{}, nil
	}
	charge := Checkout{BookingID: b.ID, Kind: Charge, State: Open, Amount: cmp.Or(amount, due), At: l.Now.Real}
	if err := checkCharge(l, b, charge.Amount, last); err != nil {
		return Checkout{}, booking.Receipt{}, err
	}
	receipt, err := l.RecordFor(b, ChargeOrdered, string(locale.NewPhrase("receipt.chargeOrdered", "amount", b.Currency.Amount(charge.Amount)).Keep()))
	if err != nil {
		return Checkout{}, booking.Receipt{}, err
	}
	charge.ID = receipt.ID
	if err = stop(tx, b, Checkout.openPage); err == nil {
		err = tx.SaveCheckout(charge)
	}
	if err == nil {
		err = tx.Enqueue(jobs.Job{Kind: chargeJob, Args: jobArgs{Booking: b.Number, Charge: charge.ID}})
	}
	return charge, receipt, err
}

func checkCharge(l *booking.Ledger, b *booking.Booking, amount hotel.Money, last Checkout) error {
	workers, err := l.Tx.Workers(l.Now.Real)
	switch due := b.Currency.Chargeable(b.FeeDue()); {
	case err != nil:
		return err
	case last.UnderWay():
		return refusal.InvalidState.New("chargeUnderWay", "number", b.Number, "amount", b.Currency.Amount(last.Amount))
	case due == 0:
		return refusal.InvalidState.New("noFeeDue", "number", b.Number)
	case !b.Payment.CardSaved:
		return refusal.InvalidState.New("noCardSaved", "number", b.Number)
	case amount > due:
		return refusal.Invalid("amount", "moreThanFee", "number", b.Number, "due", b.Currency.Amount(due))
	case !workers.Payment:
		return refusal.InvalidState.New("cannotCharge")
	}
	return nil
}

// charge makes a PaymentIntent that takes nothing yet, stores its id, and only then confirms it. Stripe pays an intent once,
// so no retry can charge twice, however late it comes; an idempotency key would be forgotten after a day.
func (c *Cashier) charge(ctx context.Context, args jobArgs) error {
	// The guest may have paid the fee on a page a moment ago, and then the charge is stopping.
	if _, err := c.reviewPages(ctx, args.Booking); err != nil && !jobs.GaveUp(err) {
		return err
	}
	for {
		shown, checkouts, err := c.look(ctx, args.Booking)
		charge, _ := first(checkouts, func(c Checkout) bool { return c.ID == args.Charge })
		if !charge.UnderWay() {
			return err
		}
		switch card, _ := first(checkouts, Checkout.savedCard); {
		case charge.Intent != "":
			return c.confirmCharge(ctx, charge)
		case charge.State == Stopping:
			return c.endCharge(ctx, charge.ID, Failed, noLongerDue.Keep())
		default:
			if err := c.prepareCharge(ctx, shown, charge, card); err != nil {
				return err
			}
		}
	}
}

var noLongerDue = locale.NewPhrase("cause.noLongerDue")

func (c *Cashier) prepareCharge(ctx context.Context, shown booking.Outcome, charge, card Checkout) error {
	b := shown.Booking
	intent, err := c.Stripe.prepare(ctx, card, b.Currency.Amount(charge.Amount), shown.Hotel.Name+", "+b.Number+locale.For(b.Locale).Colon()+feeName(b))
	if jobs.GaveUp(err) {
		return c.endCharge(ctx, charge.ID, Declined, locale.Keep(err))
	}
	if err != nil {
		return err
	}
	return c.Store.WritePayments(ctx, func(tx Tx) error {
		charge, _, err := tx.Checkout(charge.ID)
		if err != nil || charge.Intent != "" {
			return err // another worker's was stored first, and this one is never confirmed
		}
		charge.Intent = intent
		return tx.SaveCheckout(charge)
	})
}

// confirmCharge goes by the intent's status alone, whatever Stripe answered to confirming or cancelling it.
func (c *Cashier) confirmCharge(ctx context.Context, charge Checkout) error {
	intent, err := c.Stripe.intent(ctx, charge.Intent)
	if err != nil {
		return err
	}
	var refused error
	if intent.Status == stripe.PaymentIntentStatusRequiresConfirmation {
		// As late as can be, since Stripe may have been slow.
		if charge, err = c.current(ctx, charge); err != nil {
			return err
		}
		if charge.State == Open {
			refused = c.Stripe.confirm(ctx, charge.Intent, charge.ID, c.Bookings.Clock.Now())
		} else {
			refused = c.Stripe.cancel(ctx, charge.Intent)
		}
		if intent, err = c.Stripe.intent(ctx, charge.Intent); err != nil {
			return err
		}
	}
	if state, cause := outcomeOf(intent); state != Open {
		return c.endCharge(ctx, charge.ID, state, cause)
	}
	if jobs.GaveUp(refused) && intent.Status == stripe.PaymentIntentStatusRequiresConfirmation {
		// Once it is cancelled, no other worker can have it paid behind our back.
		if err := c.Stripe.cancel(ctx, charge.Intent); err != nil {
			return locale.Concat(err) // It wraps nothing, so the job is tried again.
		}
		return c.endCharge(ctx, charge.ID, Declined, locale.Keep(refused))
	}
	return locale.NewPhrase("cause.undecided", "why", cmp.Or[error](refused, locale.NewPhrase("cause.bankSilent")))
}

func (c *Cashier) current(ctx context.Context, checkout Checkout) (now Checkout, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		now, _, err = r.Checkout(checkout.ID)
		return err
	})
	return now, err
}

func (c *Cashier) endCharge(ctx context.Context, id string, state State, cause locale.Kept) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		charge, _, err := tx.Checkout(id)
		if !charge.UnderWay() {
			return err
		}
		b, err := tx.Booking(charge.BookingID)
		switch {
		case err != nil:
			return err
		case state == Paid:
			return takePayment(l, tx, b, charge)
		case charge.State == Stopping:
			state, cause = Failed, noLongerDue.Keep()
		}
		workers, err := tx.Workers(l.Now.Real)
		if err != nil {
			return err
		}
		mailed := state == NeedsGuest && workers.Mail && workers.Links && b.Guest.Email != ""
		if mailed {
			cause = locale.NewPhrase("cause.linkMailed", "why", cause).Keep()
		}
		charge.State, charge.Cause = state, cause
		if err := tx.SaveCheckout(charge); err != nil {
			return err
		}
		amount := b.Currency.Amount(charge.Amount)
		receipt, err := l.RecordFor(b, chargeFailed, string(locale.NewPhrase("receipt.chargeFailed", "amount", amount, "why", cause).Keep()))
		if err == nil && mailed {
			err = notify.CardNeedsGuest(tx, booking.Event{Receipt: receipt, Booking: b, UpTo: l.Now.Today})
		}
		if err != nil || state == Failed {
			return err
		}
		return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.notChargedSubject", "number", b.Number),
			locale.NewPhrase("notice.notCharged", "amount", amount, "number", b.Number, "why", cause)))
	})
}
