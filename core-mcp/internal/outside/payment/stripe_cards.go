package payment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// onlyCards can be charged while the guest is away, and answer at once.
var onlyCards = []*string{new("card")}

// prepare makes a PaymentIntent for a saved card. It takes nothing until it is confirmed, so one whose reply was lost does no harm.
func (s *Stripe) prepare(ctx context.Context, card Checkout, amount hotel.Amount, description string) (string, error) {
	setup, err := s.api.V1SetupIntents.Retrieve(ctx, card.Intent, nil)
	if err != nil {
		return "", explain(err)
	}
	if setup.PaymentMethod == nil {
		return "", jobs.GiveUp(locale.NewPhrase("cause.cardGone"))
	}
	return s.newIntent(ctx, card.Customer, &setup.PaymentMethod.ID, amount, description)
}

func (s *Stripe) newIntent(ctx context.Context, customer string, card *string, amount hotel.Amount, description string) (string, error) {
	units, err := stripeAmount(amount.Minor, amount.Currency)
	if err != nil {
		return "", err
	}
	made, err := s.api.V1PaymentIntents.Create(ctx, &stripe.PaymentIntentCreateParams{
		Amount: &units, Currency: new(strings.ToLower(amount.Currency.Code)), Description: &description,
		Customer: &customer, PaymentMethod: card, PaymentMethodTypes: onlyCards,
	})
	if err != nil {
		return "", explain(err)
	}
	if made.ID == "" {
		return "", locale.NewPhrase("cause.noPayment")
	}
	return made.ID, nil
}

func (s *Stripe) intent(ctx context.Context, id string) (*stripe.PaymentIntent, error) {
	found, err := s.api.V1PaymentIntents.Retrieve(ctx, id, nil)
	return found, explain(err)
}

// confirm has an idempotency key that only keeps two workers from asking the bank in the same minute, so that a failure is not replayed for a day.
func (s *Stripe) confirm(ctx context.Context, id, key string, now time.Time) error {
	params := &stripe.PaymentIntentConfirmParams{OffSession: new(true)}
	params.SetIdempotencyKey(key + now.UTC().Format("-200601021504"))
	_, err := s.api.V1PaymentIntents.Confirm(ctx, id, params)
	return explain(err)
}

func (s *Stripe) cancel(ctx context.Context, id string) error {
	_, err := s.api.V1PaymentIntents.Cancel(ctx, id, nil)
	return explain(err)
}

// outcomeOf is Open for an intent that may yet be paid.
func outcomeOf(intent *stripe.PaymentIntent) (state State, cause locale.Kept) {
	wantsGuest := locale.NewPhrase("cause.needsApproval").Keep()
	switch failure := cmp.Or(intent.LastPaymentError, &stripe.Error{}); {
	case intent.Status == stripe.PaymentIntentStatusSucceeded:
		return Paid, ""
	case intent.Status == stripe.PaymentIntentStatusCanceled:
		return Declined, locale.NewPhrase("cause.cancelledAtStripe").Keep()
	case intent.Status == stripe.PaymentIntentStatusRequiresAction:
		return NeedsGuest, wantsGuest
	case intent.Status != stripe.PaymentIntentStatusRequiresPaymentMethod:
		return Open, ""
	case failure.Code == stripe.ErrorCodeAuthenticationRequired || failure.DeclineCode == stripe.DeclineCodeAuthenticationRequired:
		return NeedsGuest, wantsGuest
	default:
		reason := cmp.Or(string(failure.DeclineCode), string(failure.Code), "no reason given")
		return Declined, locale.NewPhrase("cause.declined", "reason", fmt.Sprintf("%.60s", strings.ReplaceAll(reason, "_", " "))).Keep()
	}
}

// deleteCustomer deletes their card with them. One that is gone already is no error.
func (s *Stripe) deleteCustomer(ctx context.Context, id string) error {
	_, err := s.api.V1Customers.Delete(ctx, id, nil)
	if refused, answered := errors.AsType[*stripe.Error](err); answered && refused.Code == stripe.ErrorCodeResourceMissing {
		return nil
	}
	return explain(err)
}

// probeCharge finds what a restricted key is not allowed to do.
func (s *Stripe) probeCharge(ctx context.Context, setupIntent string, due hotel.Amount) error {
	if _, err := s.api.V1SetupIntents.Retrieve(ctx, setupIntent, nil); setupIntent != "" && err != nil {
		return locale.NewPhrase("cause.cardNotFound", "cause", explain(err))
	}
	customer, err := s.api.V1Customers.Create(ctx, &stripe.CustomerCreateParams{Description: new(probeName)})
	if err != nil {
		return locale.NewPhrase("cause.cardNotDeleted", "cause", explain(err))
	}
	intent, err := s.newIntent(ctx, customer.ID, nil, due, probeName)
	ctx = context.WithoutCancel(ctx)
	if err == nil {
		err = s.cancel(ctx, intent)
	}
	if err != nil {
		err = locale.NewPhrase("cause.feeNotCharged", "cause", err)
	}
	return cmp.Or(err, s.deleteCustomer(ctx, customer.ID))
}
