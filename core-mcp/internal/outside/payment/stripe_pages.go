package payment

import (
	"context"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const probeName = "Test by gauvendi-core doctor"

// Probe makes a page as for a booking that owes this much, and closes it before anyone learns its address.
// With cards, it also tries all that a saved card needs, short of charging one.
func (s *Stripe) Probe(ctx context.Context, due hotel.Amount, cards bool, publicURL string) error {
	probe := page{kind: PayPage, reference: "doctor", name: probeName, description: "Not a booking", due: due, done: publicURL, back: publicURL}
	if _, err := s.probePage(ctx, probe); err != nil || !cards {
		return err
	}
	probe.kind = CardPage
	made, err := s.probePage(ctx, probe)
	if err != nil {
		return err
	}
	return s.probeCharge(ctx, made.SetupIntent, due)
}

func (s *Stripe) probePage(ctx context.Context, p page) (session, error) {
	made, err := s.open(ctx, p, time.Now().Add(shortestPage))
	if err != nil {
		return made, locale.NewPhrase("cause.noLinkToPay", "card", p.kind == CardPage, "amount", p.due, "cause", err)
	}
	if _, err := s.close(context.WithoutCancel(ctx), made.ID); err != nil {
		return made, locale.NewPhrase("cause.pageNotClosed", "cause", err)
	}
	return made, nil
}

// open makes a Checkout page. Each try has its own idempotency key, as Stripe would replay
// a failure for a day; a page whose reply was lost does no harm, since nobody learns its address.
func (s *Stripe) open(ctx context.Context, p page, expires time.Time) (session, error) {
	amount, err := stripeAmount(p.due.Minor, p.due.Currency)
	if err != nil {
		return session{}, err
	}
	params := &stripe.CheckoutSessionCreateParams{ClientReferenceID: &p.reference, ExpiresAt: new(expires.Unix())}
	if p.locale != "" {
		params.Locale = &p.locale
	}
	if p.done != "" {
		params.SuccessURL, params.CancelURL = &p.done, &p.back
	}
	// Some accounts have it on, which makes Stripe the seller and refuses a product without a tax code.
	params.ManagedPayments = &stripe.CheckoutSessionCreateManagedPaymentsParams{Enabled: new(false)}
	if p.kind == CardPage {
		params.Mode, params.PaymentMethodTypes = new("setup"), onlyCards
		// Stripe makes the customer when the card is saved, so a page that is left behind leaves none.
		params.CustomerCreation = new("always")
		params.SetupIntentData = &stripe.CheckoutSessionCreateSetupIntentDataParams{Description: &p.name}
		params.CustomText = &stripe.CheckoutSessionCreateCustomTextParams{Submit: &stripe.CheckoutSessionCreateCustomTextSubmitParams{Message: &p.description}}
	} else {
		params.Mode, params.PaymentMethodTypes = new("payment"), stripe.StringSlice(s.methods)
		// Otherwise Stripe may charge a converted price, with a fee, in the guest's own currency.
		params.AdaptivePricing = &stripe.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)}
		params.PaymentIntentData = &stripe.CheckoutSessionCreatePaymentIntentDataParams{Description: &p.name}
		params.LineItems = []*stripe.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &stripe.CheckoutSessionCreateLineItemPriceDataParams{
				Currency:    new(strings.ToLower(p.due.Currency.Code)),
				UnitAmount:  &amount,
				ProductData: &stripe.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: &p.name, Description: &p.description},
			},
		}}
	}
	created, err := sessionOf(s.api.V1CheckoutSessions.Create(ctx, params))
	if err == nil && (created.ID == "" || created.URL == "") {
		err = locale.NewPhrase("cause.noPage")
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
		// A refusal to expire it is final only if the page is known to be open.
		if found, again := s.session(ctx, id); again != nil || found.Status != stripe.CheckoutSessionStatusOpen {
			return found, again
		}
	}
	return closed, err
}

// session is the part of a Checkout session that we read, from a reply or from an event of any API version.
type session struct {
	ID            string
	URL           string
	Mode          stripe.CheckoutSessionMode
	Status        stripe.CheckoutSessionStatus
	PaymentStatus stripe.CheckoutSessionPaymentStatus `json:"payment_status"`
	PaymentIntent string                              `json:"payment_intent"`
	SetupIntent   string                              `json:"setup_intent"`
	Customer      string
	Amount        int64 `json:"amount_total"`
	Currency      stripe.Currency
	SuccessURL    string `json:"success_url"`
	ExpiresAt     int64  `json:"expires_at"`
}

// finished reports whether the guest has paid, or has saved a card.
func (s session) finished() bool {
	return s.PaymentStatus == stripe.CheckoutSessionPaymentStatusPaid ||
		s.Mode == stripe.CheckoutSessionModeSetup && s.Status == stripe.CheckoutSessionStatusComplete
}

// serves reports whether an open session is as good as a new one until then. A change of the guest's email changes where it must return to.
func (s session) serves(p page, until time.Time) bool {
	amount, err := stripeAmount(p.due.Minor, p.due.Currency)
	return err == nil && s.URL != "" && s.Amount == amount && s.SuccessURL == p.done && s.ExpiresAt > until.Unix()
}

func sessionOf(s *stripe.CheckoutSession, err error) (session, error) {
	if err != nil {
		return session{}, explain(err)
	}
	read := session{
		ID: s.ID, URL: s.URL, Mode: s.Mode, Status: s.Status, PaymentStatus: s.PaymentStatus, Amount: s.AmountTotal, Currency: s.Currency,
		SuccessURL: s.SuccessURL, ExpiresAt: s.ExpiresAt,
	}
	if s.PaymentIntent != nil {
		read.PaymentIntent = s.PaymentIntent.ID
	}
	if s.SetupIntent != nil {
		read.SetupIntent = s.SetupIntent.ID
	}
	if s.Customer != nil {
		read.Customer = s.Customer.ID
	}
	return read, nil
}
