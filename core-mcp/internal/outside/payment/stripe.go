package payment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// refundLabel is the metadata key by which a refund at Stripe is known as one of ours.
const refundLabel = "gauvendi_refund"

type Stripe struct {
	api           *stripe.Client
	webhookSecret string
	methods       []string
}

// instantMethods tell at once whether the guest has paid. A debit or a transfer takes days, and a hold lasts minutes.
var instantMethods = strings.Fields("card link paypal ideal bancontact eps p24 blik twint mobilepay mb_way satispay revolut_pay amazon_pay alipay klarna")

type Settings struct{ SecretKey, WebhookSecret, BaseURL, Methods string }

// NewStripe returns nil if nothing is set.
func NewStripe(s Settings) (*Stripe, error) {
	key, secret := s.SecretKey, s.WebhookSecret
	required := httpclient.Settings{{"STRIPE_SECRET_KEY", key}, {"STRIPE_WEBHOOK_SECRET", secret}}
	if err := required.Require(httpclient.Settings{{"STRIPE_BASE_URL", s.BaseURL}, {"STRIPE_PAYMENT_METHODS", s.Methods}}); err != nil || s == (Settings{}) {
		return nil, err
	}
	if !strings.HasPrefix(key, "sk_") && !strings.HasPrefix(key, "rk_") {
		return nil, errors.New("STRIPE_SECRET_KEY must be a secret key (sk_…) or a restricted one (rk_…), not the publishable key")
	}
	if !strings.HasPrefix(secret, "whsec_") {
		return nil, errors.New("STRIPE_WEBHOOK_SECRET must be the webhook's signing secret, which starts with whsec_")
	}
	methods := strings.Split(strings.ToLower(strings.ReplaceAll(cmp.Or(s.Methods, "card"), " ", "")), ",")
	for _, method := range methods {
		if !slices.Contains(instantMethods, method) {
			return nil, fmt.Errorf("STRIPE_PAYMENT_METHODS must list methods that pay at once (%s), not %.40q", strings.Join(instantMethods, ", "), method)
		}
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
	return &Stripe{api: stripe.NewClient(key, stripe.WithBackends(backends)), webhookSecret: secret, methods: methods}, nil
}

// Probe makes a page as for a booking that owes this much, and closes it before anyone learns its address.
func (s *Stripe) Probe(ctx context.Context, due hotel.Amount, publicURL string) error {
	page, err := s.open(ctx, charge{"doctor", "Test by gauvendi-core doctor", "Not a booking", due}, time.Now().Add(shortestPage), publicURL)
	if err != nil {
		return fmt.Errorf("a guest would get no link to pay %s: %w", due, err)
	}
	if _, err := s.close(context.WithoutCancel(ctx), page.ID); err != nil {
		return fmt.Errorf("a payment page can be made, but not closed: %w", err)
	}
	return nil
}

// charge is all that Stripe is told of a booking, with nothing about the guest.
type charge struct {
	reference, name, description string
	due                          hotel.Amount
}

// chargeFor leaves out dates and rooms: a guest may change them while the page is open. The total stays.
func chargeFor(h *hotel.Hotel, b *booking.Booking) charge {
	language := locale.For(b.Locale)
	description := language.Say("mail.label.total")
	if b.Payment.Due < b.Total() {
		description = language.Say("mail.deposit", "total", b.Currency.Text(b.Total()))
	}
	return charge{b.Number, h.Name + ", " + b.Number, description, b.Currency.Amount(b.Payment.Due)}
}

// open makes a Checkout page. Each try has its own idempotency key, as Stripe would replay
// a failure for a day; a page whose reply was lost does no harm, since nobody learns its address.
func (s *Stripe) open(ctx context.Context, c charge, expires time.Time, publicURL string) (session, error) {
	amount, err := stripeAmount(c.due.Minor, c.due.Currency)
	if err != nil {
		return session{}, err
	}
	params := &stripe.CheckoutSessionCreateParams{
		Mode:               new("payment"),
		ClientReferenceID:  &c.reference,
		ExpiresAt:          new(expires.Unix()),
		PaymentMethodTypes: stripe.StringSlice(s.methods),
		// Some accounts have it on, which makes Stripe the seller and refuses a product without a tax code.
		ManagedPayments: &stripe.CheckoutSessionCreateManagedPaymentsParams{Enabled: new(false)},
		// Otherwise Stripe may charge a converted price, with a fee, in the guest's own currency.
		AdaptivePricing:   &stripe.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		PaymentIntentData: &stripe.CheckoutSessionCreatePaymentIntentDataParams{Description: &c.name},
		LineItems: []*stripe.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &stripe.CheckoutSessionCreateLineItemPriceDataParams{
				Currency:    new(strings.ToLower(c.due.Currency.Code)),
				UnitAmount:  &amount,
				ProductData: &stripe.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: &c.name, Description: &c.description},
			},
		}},
	}
	if publicURL != "" {
		params.SuccessURL = new(publicURL + "/?payment=done")
	}
	created, err := sessionOf(s.api.V1CheckoutSessions.Create(ctx, params))
	if err == nil && (created.ID == "" || created.URL == "") {
		err = errors.New("Stripe's reply has no payment page")
	}
	return created, err
}

func (s *Stripe) session(ctx context.Context, id string) (session, error) {
	return sessionOf(s.api.V1CheckoutSessions.Retrieve(ctx, id, nil))
}

// close expires a Checkout page and says how it ended: the guest may have been quicker.
func (s *Stripe) close(ctx context.Context, id string) (session, error) {
	closed, err := sessionOf(s.api.V1CheckoutSessions.Expire(ctx, id, nil))
	if err != nil {
		if found, again := s.session(ctx, id); again == nil && found.Status != stripe.CheckoutSessionStatusOpen {
			return found, nil
		}
	}
	return closed, err
}

// refund pays back once for each key. Stripe forgets idempotency keys after a day and replays a failure until
// then, so we look for the refund first, and the idempotency key only stops two workers in the same hour.
func (s *Stripe) refund(ctx context.Context, key, paymentIntent string, amount int64, now time.Time) (*stripe.Refund, error) {
	if earlier, err := s.findRefund(ctx, key, paymentIntent); err != nil || earlier != nil {
		return earlier, err
	}
	params := &stripe.RefundCreateParams{PaymentIntent: &paymentIntent, Amount: &amount, Metadata: map[string]string{refundLabel: key}}
	params.SetIdempotencyKey(key + now.UTC().Format("-2006010215"))
	made, err := s.api.V1Refunds.Create(ctx, params)
	if err == nil && refundFailed(made) {
		return nil, jobs.GiveUp(fmt.Errorf("Stripe reports the refund as %s", made.Status))
	}
	return made, explain(err)
}

// findRefund is nil unless Stripe has a refund of this key that has not failed.
func (s *Stripe) findRefund(ctx context.Context, key, paymentIntent string) (*stripe.Refund, error) {
	for earlier, err := range s.api.V1Refunds.List(ctx, &stripe.RefundListParams{PaymentIntent: &paymentIntent}).All(ctx) {
		if err != nil {
			return nil, explain(err)
		}
		if earlier.Metadata[refundLabel] == key && !refundFailed(earlier) {
			return earlier, nil
		}
	}
	return nil, nil
}

// waitsFor says what keeps a refund from being made, and is empty for one that is on its way.
func waitsFor(refund *stripe.Refund) string {
	switch {
	case refund.Status == stripe.RefundStatusRequiresAction:
		return "Stripe needs more from the guest, such as their bank details"
	case refund.Status == stripe.RefundStatusPending && refund.PendingReason == stripe.RefundPendingReasonInsufficientFunds:
		return "the hotel's balance at Stripe is too low"
	}
	return ""
}

func refundFailed(refund *stripe.Refund) bool {
	return refund.Status == stripe.RefundStatusFailed || refund.Status == stripe.RefundStatusCanceled
}

// session is the part of a Checkout session that we read, from a reply or from an event of any API version.
type session struct {
	ID            string
	URL           string
	Status        stripe.CheckoutSessionStatus
	PaymentStatus stripe.CheckoutSessionPaymentStatus `json:"payment_status"`
	PaymentIntent string                              `json:"payment_intent"`
	Amount        int64                               `json:"amount_total"`
	Currency      stripe.Currency
}

func sessionOf(s *stripe.CheckoutSession, err error) (session, error) {
	if err != nil {
		return session{}, explain(err)
	}
	read := session{ID: s.ID, URL: s.URL, Status: s.Status, PaymentStatus: s.PaymentStatus, Amount: s.AmountTotal, Currency: s.Currency}
	if s.PaymentIntent != nil {
		read.PaymentIntent = s.PaymentIntent.ID
	}
	return read, nil
}

var errBadKey = errors.New("Stripe does not accept STRIPE_SECRET_KEY")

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
		return errBadKey
	}
	err = fmt.Errorf("Stripe answered HTTP %d: %.300s", refusal.HTTPStatusCode, secretWords.ReplaceAllString(refusal.Msg, "…"))
	switch refusal.HTTPStatusCode {
	case http.StatusForbidden:
		return fmt.Errorf("%w for this: %w", errBadKey, err)
	case http.StatusBadRequest, http.StatusPaymentRequired, http.StatusNotFound:
		return jobs.GiveUp(err)
	}
	return err
}

// Stripe counts these in whole units. ISK and UGX have no decimals either, but it counts them in hundredths.
var zeroDecimal = strings.Fields("BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF")

// stripeAmount converts to Stripe's units. It never rounds: the price shown is the one charged.
func stripeAmount(amount hotel.Money, currency hotel.Currency) (int64, error) {
	digits := max(currency.Digits, 2)
	if slices.Contains(zeroDecimal, currency.Code) {
		digits = 0
	}
	units := int64(amount)
	for range digits - currency.Digits {
		units *= 10
	}
	for range currency.Digits - digits {
		if units%10 != 0 {
			return 0, jobs.GiveUp(fmt.Errorf("Stripe takes only whole amounts of %s, not %s", currency.Code, currency.Decimal(amount)))
		}
		units /= 10
	}
	return units, nil
}
