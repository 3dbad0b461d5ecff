package payment

import (
	"cmp"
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
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

type Stripe struct {
	api           *stripe.Client
	webhookSecret string
	methods       []string
}

// instantMethods tell at once whether the guest has paid. A debit or a transfer takes days, and a hold lasts minutes.
var instantMethods = strings.Fields("card link paypal ideal bancontact eps p24 blik twint mobilepay mb_way satispay revolut_pay amazon_pay alipay klarna")

type Settings struct{ SecretKey, WebhookSecret, BaseURL, Methods string }

// HasKeys is false for the other settings alone, which may go with keys that are given on the desk.
func (s Settings) HasKeys() bool { return s.SecretKey != "" || s.WebhookSecret != "" }

// NewStripe returns nil without keys.
func NewStripe(s Settings) (*Stripe, error) {
	key, secret := s.SecretKey, s.WebhookSecret
	required := httpclient.Settings{{"STRIPE_SECRET_KEY", key}, {"STRIPE_WEBHOOK_SECRET", secret}}
	if err := required.Require(nil); err != nil || !s.HasKeys() {
		return nil, err
	}
	if !strings.HasPrefix(key, "sk_") && !strings.HasPrefix(key, "rk_") {
		return nil, httpclient.Blame("STRIPE_SECRET_KEY",
			errors.New("STRIPE_SECRET_KEY must be a secret key (sk_…) or a restricted one (rk_…), not the publishable key"), nil)
	}
	if !strings.HasPrefix(secret, "whsec_") {
		return nil, httpclient.Blame("STRIPE_WEBHOOK_SECRET", errors.New("STRIPE_WEBHOOK_SECRET must be the webhook's signing secret, which starts with whsec_"), nil)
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

var (
	errBadKey   = httpclient.Blame("STRIPE_SECRET_KEY", locale.NewPhrase("cause.badStripeKey"), nil)
	errTooSmall = locale.NewPhrase("cause.tooSmall")
)

var secretWords = regexp.MustCompile(`\S*@\S*|\b(sk|rk|cs)_\S+`)

// explain makes an error fit for the log, and marks a request that Stripe will never take.
// A wrong key is tried again: the hotel can fix it, and refunds must not be lost meanwhile.
func explain(err error) error {
	refusal, answered := errors.AsType[*stripe.Error](err)
	switch {
	case err == nil:
		return nil
	case !answered:
		return locale.NewPhrase("cause.noStripe", "reply", fmt.Sprintf("%.200s", secretWords.ReplaceAllString(httpclient.WithoutURL(err).Error(), "…")))
	case refusal.HTTPStatusCode == http.StatusUnauthorized:
		return errBadKey
	case refusal.Code == stripe.ErrorCodeAmountTooSmall:
		return jobs.GiveUp(errTooSmall)
	}
	err = locale.NewPhrase("cause.stripeAnswered", "status", refusal.HTTPStatusCode,
		"reply", fmt.Sprintf("%.300s", secretWords.ReplaceAllString(refusal.Msg, "…")))
	switch refusal.HTTPStatusCode {
	case http.StatusForbidden:
		return locale.NewPhrase("cause.keyNotAllowed", "cause", errBadKey, "reply", err)
	case http.StatusBadRequest, http.StatusPaymentRequired, http.StatusNotFound:
		return jobs.GiveUp(err)
	}
	return err
}

// Stripe counts these in whole units. ISK and UGX have no decimals either, but it counts them in hundredths.
var zeroDecimal = strings.Fields("BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF")

func stripeDigits(currency hotel.Currency) int {
	if slices.Contains(zeroDecimal, currency.Code) {
		return 0
	}
	return max(currency.Digits, 2)
}

// ourAmount converts from Stripe's units, which are whole ones of ours.
func ourAmount(units int64, currency hotel.Currency) hotel.Money {
	for range stripeDigits(currency) - currency.Digits {
		units /= 10
	}
	for range currency.Digits - stripeDigits(currency) {
		units *= 10
	}
	return hotel.Money(units)
}

// stripeAmount converts to Stripe's units. It never rounds: the price shown is the one charged.
func stripeAmount(amount hotel.Money, currency hotel.Currency) (int64, error) {
	digits, units := stripeDigits(currency), int64(amount)
	for range digits - currency.Digits {
		units *= 10
	}
	for range currency.Digits - digits {
		if units%10 != 0 {
			return 0, jobs.GiveUp(locale.NewPhrase("cause.wholeAmounts", "currency", currency.Code, "amount", currency.Decimal(amount)))
		}
		units /= 10
	}
	return units, nil
}
