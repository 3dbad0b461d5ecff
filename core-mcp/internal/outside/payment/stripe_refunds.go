package payment

import (
	"context"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// refundLabel is the metadata key by which a refund at Stripe is known as one of ours.
const refundLabel = "gauvendi_refund"

// refund has an idempotency key that only stops two workers in the same hour, so that a failure is not replayed for a day.
func (s *Stripe) refund(ctx context.Context, id, paymentIntent string, amount hotel.Amount, now time.Time) (*stripe.Refund, error) {
	units, err := stripeAmount(amount.Minor, amount.Currency)
	if err != nil {
		return nil, err
	}
	params := &stripe.RefundCreateParams{PaymentIntent: &paymentIntent, Amount: &units, Metadata: map[string]string{refundLabel: id}}
	params.SetIdempotencyKey(id + now.UTC().Format("-2006010215"))
	made, err := s.api.V1Refunds.Create(ctx, params)
	return made, explain(err)
}

func (s *Stripe) refundsOf(ctx context.Context, paymentIntent string) ([]*stripe.Refund, error) {
	return s.refunds(ctx, &stripe.RefundListParams{PaymentIntent: &paymentIntent})
}

func (s *Stripe) refundsSince(ctx context.Context, since time.Time) ([]*stripe.Refund, error) {
	return s.refunds(ctx, &stripe.RefundListParams{CreatedRange: &stripe.RangeQueryParams{GreaterThanOrEqual: since.Unix()}})
}

func (s *Stripe) refunds(ctx context.Context, params *stripe.RefundListParams) (all []*stripe.Refund, _ error) {
	params.Limit = new(int64(100))
	for made, err := range s.api.V1Refunds.List(ctx, params).All(ctx) {
		if err != nil {
			return nil, explain(err)
		}
		all = append(all, made)
	}
	return all, nil
}

func paymentOf(refund *stripe.Refund) string {
	if refund.PaymentIntent == nil {
		return ""
	}
	return refund.PaymentIntent.ID
}

func stateOf(refund *stripe.Refund) State {
	switch {
	case refund.Status == stripe.RefundStatusFailed || refund.Status == stripe.RefundStatusCanceled:
		return Failed
	case waitsFor(refund) != "":
		return Waiting
	}
	return Paid
}

// waitsFor says what keeps a refund from being made, and is empty for one that is on its way.
func waitsFor(refund *stripe.Refund) locale.Kept {
	switch {
	case refund.Status == stripe.RefundStatusRequiresAction:
		return locale.NewPhrase("cause.needsDetails").Keep()
	case refund.Status == stripe.RefundStatusPending && refund.PendingReason == stripe.RefundPendingReasonInsufficientFunds:
		return locale.NewPhrase("cause.lowBalance").Keep()
	}
	return ""
}
