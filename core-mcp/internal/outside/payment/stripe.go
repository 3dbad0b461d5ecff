package payment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// refundLabel is the metadata key by which a refund at Stripe is known as one of ours.
const refundLabel = "gauvendi_refund"

// Stripe is the hotel's Stripe account.
type Stripe struct {
	api           *stripe.Client
	webhookSecret string
}

// Settings are the STRIPE_ settings.
type Settings struct{ SecretKey, WebhookSecret, BaseURL string }

// NewStripe returns nil if nothing is set.
func NewStripe(s Settings) (*Stripe, error) {
	key, secret := s.SecretKey, s.WebhookSecret
	required := httpclient.Settings{{"STRIPE_SECRET_KEY", key}, {"STRIPE_WEBHOOK_SECRET", secret}}
	if err := required.Require(httpclient.Settings{{"STRIPE_BASE_URL", s.BaseURL}}); err != nil || s == (Settings{}) {
		return nil, err
	}
	if !strings.HasPrefix(key, "sk_") && !strings.HasPrefix(key, "rk_") {
		return nil, errors.New("STRIPE_SECRET_KEY must be a secret key (sk_…) or a restricted one (rk_…), not the publishable key")
	}
	if !strings.HasPrefix(secret, "whsec_") {
		return nil, errors.New("STRIPE_WEBHOOK_SECRET must be the webhook's signing secret, which starts with whsec_")
	}
	base, err := httpclient.BaseURL("STRIPE_BASE_URL", cmp.Or(s.BaseURL, stripe.APIURL))
	if err != nil {
		return nil, err
	}
	backends := stripe.NewBackendsWithConfig(&stripe.BackendConfig{
		URL:             &base,
		HTTPClient:      &http.Client{Timeout: 20 * time.Second},
		EnableTelemetry: new(false),
		// The library's log quotes requests, and jobs do the retrying.
		LeveledLogger:     &stripe.LeveledLogger{Level: stripe.LevelNull},
		MaxNetworkRetries: new(int64(0)),
	})
	return &Stripe{api: stripe.NewClient(key, stripe.WithBackends(backends)), webhookSecret: secret}, nil
}

// Probe reads from the account, and changes nothing.
func (s *Stripe) Probe(ctx context.Context) error {
	return explain(s.api.V1CheckoutSessions.List(ctx, &stripe.CheckoutSessionListParams{ListParams: stripe.ListParams{Limit: new(int64(1))}}).Err())
}

// order is what a Checkout page asks a guest to pay.
type order struct {
	reference         string
	name, description string
	amount            int64
	currency          string
	expires           time.Time
	// returnTo is the booking page, or empty.
	returnTo string
}

// open makes a Checkout page. Each try has its own idempotency key, as Stripe would replay a failure
// for a day; a page whose reply was lost does no harm, since nobody learns its address.
func (s *Stripe) open(ctx context.Context, o order) (session, error) {
	params := &stripe.CheckoutSessionCreateParams{
		Mode:              new("payment"),
		ClientReferenceID: &o.reference,
		ExpiresAt:         new(o.expires.Unix()),
		// Otherwise Stripe may charge a converted price, with a fee, in the guest's own currency.
		AdaptivePricing:   &stripe.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		PaymentIntentData: &stripe.CheckoutSessionCreatePaymentIntentDataParams{Description: &o.name},
		LineItems: []*stripe.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &stripe.CheckoutSessionCreateLineItemPriceDataParams{
				Currency:    new(strings.ToLower(o.currency)),
				UnitAmount:  &o.amount,
				ProductData: &stripe.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: &o.name, Description: &o.description},
			},
		}},
	}
	if o.returnTo != "" {
		params.SuccessURL = new(o.returnTo + "/?payment=done")
	}
	created, err := s.api.V1CheckoutSessions.Create(ctx, params)
	if err != nil {
		return session{}, explain(err)
	}
	if created.ID == "" || created.URL == "" {
		return session{}, errors.New("Stripe's reply has no payment page")
	}
	return sessionOf(created), nil
}

func (s *Stripe) session(ctx context.Context, id string) (session, error) {
	found, err := s.api.V1CheckoutSessions.Retrieve(ctx, id, nil)
	if err != nil {
		return session{}, explain(err)
	}
	return sessionOf(found), nil
}

// close expires a Checkout page and says how it ended: the guest may have been quicker.
func (s *Stripe) close(ctx context.Context, id string) (session, error) {
	closed, err := s.api.V1CheckoutSessions.Expire(ctx, id, nil)
	if err == nil {
		return sessionOf(closed), nil
	}
	if found, again := s.session(ctx, id); again == nil && found.Status != stripe.CheckoutSessionStatusOpen {
		return found, nil
	}
	return session{}, explain(err)
}

// refund pays back once for each key. Stripe forgets idempotency keys after a day and replays a failure until
// then, so we look for the refund first, and the idempotency key only stops two workers in the same hour.
func (s *Stripe) refund(ctx context.Context, key, paymentIntent string, amount int64, now time.Time) error {
	for earlier, err := range s.api.V1Refunds.List(ctx, &stripe.RefundListParams{PaymentIntent: &paymentIntent}).All(ctx) {
		if err != nil {
			return explain(err)
		}
		if earlier.Metadata[refundLabel] == key && !refundFailed(earlier) {
			return nil
		}
	}
	params := &stripe.RefundCreateParams{PaymentIntent: &paymentIntent, Amount: &amount, Metadata: map[string]string{refundLabel: key}}
	params.SetIdempotencyKey(key + now.UTC().Format("-2006010215"))
	made, err := s.api.V1Refunds.Create(ctx, params)
	if err == nil && refundFailed(made) {
		return jobs.GiveUp(fmt.Errorf("Stripe reports the refund as %s", made.Status))
	}
	return explain(err)
}

func refundFailed(refund *stripe.Refund) bool {
	return refund.Status == stripe.RefundStatusFailed || refund.Status == stripe.RefundStatusCanceled
}

// session is the part of a Checkout session that we read, from a reply or from an event of any API version.
type session struct {
	ID            string                              `json:"id"`
	URL           string                              `json:"url"`
	Status        stripe.CheckoutSessionStatus        `json:"status"`
	PaymentStatus stripe.CheckoutSessionPaymentStatus `json:"payment_status"`
	PaymentIntent string                              `json:"payment_intent"`
	Amount        int64                               `json:"amount_total"`
	Currency      stripe.Currency                     `json:"currency"`
}

func sessionOf(s *stripe.CheckoutSession) session {
	read := session{ID: s.ID, URL: s.URL, Status: s.Status, PaymentStatus: s.PaymentStatus, Amount: s.AmountTotal, Currency: s.Currency}
	if s.PaymentIntent != nil {
		read.PaymentIntent = s.PaymentIntent.ID
	}
	return read
}

var secretWords = regexp.MustCompile(`\S*@\S*|\b(sk|rk|cs)_\S+`)

// explain makes an error fit for the log, and marks a request that Stripe will never take.
// A wrong key is tried again: the hotel can mend it, and refunds must not be lost meanwhile.
func explain(err error) error {
	refusal, answered := errors.AsType[*stripe.Error](err)
	switch {
	case err == nil:
		return nil
	case !answered:
		return fmt.Errorf("Stripe cannot be reached: %.200s", secretWords.ReplaceAllString(httpclient.WithoutURL(err).Error(), "…"))
	case refusal.HTTPStatusCode == http.StatusUnauthorized:
		return errors.New("Stripe does not accept STRIPE_SECRET_KEY")
	}
	err = fmt.Errorf("Stripe answered HTTP %d: %.300s", refusal.HTTPStatusCode, secretWords.ReplaceAllString(refusal.Msg, "…"))
	switch refusal.HTTPStatusCode {
	case http.StatusBadRequest, http.StatusPaymentRequired, http.StatusNotFound:
		return jobs.GiveUp(err)
	}
	return err
}
