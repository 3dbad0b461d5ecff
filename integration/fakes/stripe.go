package fakes

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/stripe/stripe-mock/embedded"
	stripemock "github.com/stripe/stripe-mock/server"
)

// The account's two keys, and the secret that signs its events.
const (
	StripeTestKey       = "sk_test_SECRET"
	StripeLiveKey       = "sk_live_SECRET"
	StripeWebhookSecret = "whsec_SECRET"
)

var stripeMock = sync.OnceValues(func() (*stripemock.StubServer, error) {
	spec, err := stripemock.LoadSpec(embedded.OpenAPISpec, "")
	if err != nil {
		return nil, err
	}
	fixtures, err := stripemock.LoadFixtures(embedded.OpenAPIFixtures, "")
	if err != nil {
		return nil, err
	}
	return stripemock.NewStubServer(fixtures, spec, false, false)
})

// Stripe keeps the state that stripe-mock does not. A request whose shape stripe-mock refuses fails the test.
type Stripe struct {
	Service
	// LoseReply makes the next refund, and answers with an error.
	LoseReply atomic.Bool
	// ManagedPayments is an account that has it on by default, and so refuses a product without a tax code.
	ManagedPayments atomic.Bool

	t        T
	mock     *stripemock.StubServer
	sessions []*Session
	refunds  []Refund
	intents  []*Intent
	// customers has those that are not deleted.
	customers map[string]bool
	// bank is the code with which charges are declined, or empty.
	bank     string
	glitch   func(route string) Glitch
	answered map[string]keyedAnswer
	// refundStatus and pendingReason are those of the next refund.
	refundStatus, pendingReason string
}

// Session is a Checkout page. The first is cs_1, at https://pay.example/cs_1, and is paid by pi_cs_1.
type Session struct {
	ID            string `json:"id"`
	Object        string `json:"object"`
	URL           string `json:"url"`
	Status        string `json:"status"`
	PaymentStatus string `json:"payment_status"`
	PaymentIntent string `json:"payment_intent,omitempty"`
	Amount        int64  `json:"amount_total"`
	Currency      string `json:"currency"`
	SuccessURL    string `json:"success_url"`
	CancelURL     string `json:"cancel_url"`
	Mode          string `json:"mode"`
	Reference     string `json:"client_reference_id"`
	ExpiresAt     int64  `json:"expires_at"`
	// A page in setup mode has a SetupIntent, and gets a Customer once it is finished.
	SetupIntent string `json:"setup_intent,omitempty"`
	Customer    string `json:"customer,omitempty"`
	// Text is what the page tells the guest.
	Text string `json:"-"`
	// Methods are those asked for, or else the account's own, one of which takes days.
	Methods []string `json:"payment_method_types"`
}

// Refund is money sent back.
type Refund struct {
	ID            string            `json:"id"`
	Status        string            `json:"status"`
	PaymentIntent string            `json:"payment_intent"`
	PendingReason string            `json:"pending_reason,omitempty"`
	Amount        int64             `json:"amount"`
	Metadata      map[string]string `json:"metadata"`
	Created       int64             `json:"created"`
}

// keyedAnswer is what Stripe replays for an idempotency key, even if it was a failure.
type keyedAnswer struct {
	request string
	answer  http.HandlerFunc
}

// StartStripe starts an account with no sessions.
func StartStripe(t T) *Stripe {
	mock, err := stripeMock()
	require.NoError(t, err)
	s := &Stripe{t: t, mock: mock, answered: map[string]keyedAnswer{}, customers: map[string]bool{}, refundStatus: "succeeded"}
	s.start(t, s.serve)
	return s
}

// Glitch is what goes wrong with one request.
type Glitch int

const (
	NoGlitch Glitch = iota
	RequestLost
	// AnswerLost is a request that takes effect. So is one that meets KeyForgotten, whose idempotency key then lapses as it does after a day.
	AnswerLost
	KeyForgotten
)

// Meddle has decide called before each request, one at a time. It must not call the fake. Nil ends that.
func (s *Stripe) Meddle(decide func(route string) Glitch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.glitch = decide
}

func (s *Stripe) serve(w http.ResponseWriter, r *http.Request, body []byte) {
	glitch := NoGlitch
	if s.glitch != nil {
		glitch = s.glitch(r.Method + " " + r.URL.Path)
	}
	switch glitch {
	case NoGlitch:
		s.admit(r, body)(w, r)
		return
	case AnswerLost:
		s.admit(r, body)
	case KeyForgotten:
		s.admit(r, body)
		delete(s.answered, r.Header.Get("Idempotency-Key"))
	}
	w.WriteHeader(http.StatusBadGateway)
}

// Settings connect a hotel to the account, in test mode.
func (s *Stripe) Settings() []string {
	return []string{"STRIPE_SECRET_KEY=" + StripeTestKey, "STRIPE_WEBHOOK_SECRET=" + StripeWebhookSecret, "STRIPE_BASE_URL=" + s.URL}
}

// StripeError is a failure in Stripe's form.
func StripeError(status int, kind, message string) http.HandlerFunc {
	return Replies(status, encode(object{"error": object{"type": kind, "message": message}}))
}

func stripeRefusal(status int, message string) http.HandlerFunc {
	return StripeError(status, "invalid_request_error", message)
}

func codedRefusal(status int, code, message string) http.HandlerFunc {
	return Replies(status, encode(object{"error": object{"type": "invalid_request_error", "code": code, "message": message}}))
}

func stripeReply(value any) http.HandlerFunc { return Replies(http.StatusOK, encode(value)) }

func (s *Stripe) admit(r *http.Request, body []byte) http.HandlerFunc {
	if key := bearer(r); key != StripeTestKey && key != StripeLiveKey {
		return stripeRefusal(http.StatusUnauthorized, "Invalid API Key provided: "+key)
	}
	forMock, verdict := r.Clone(r.Context()), httptest.NewRecorder()
	forMock.Body = io.NopCloser(bytes.NewReader(body))
	forMock.Header.Set("Authorization", "Bearer "+StripeTestKey) // stripe-mock takes no live key
	s.mock.HandleRequest(verdict, forMock)
	assert.Equal(s.t, http.StatusOK, verdict.Code, "stripe-mock refuses %s %s: %s", r.Method, r.URL.Path, verdict.Body)

	key, request := r.Header.Get("Idempotency-Key"), r.URL.Path+" "+string(body)
	if key == "" {
		return s.answer(r)
	}
	if _, known := s.answered[key]; !known {
		s.answered[key] = keyedAnswer{request, s.answer(r)}
	}
	if s.answered[key].request != request {
		return StripeError(http.StatusBadRequest, "idempotency_error", "The key was first used with other parameters.")
	}
	return s.answered[key].answer
}

func (s *Stripe) answer(r *http.Request) http.HandlerFunc {
	switch route := r.Method + " " + r.URL.Path; route {
	case "POST /v1/checkout/sessions":
		return s.createSession(r)
	case "GET /v1/checkout/sessions":
		return stripeReply(object{"object": "list", "data": s.sessions})
	case "POST /v1/refunds":
		return s.createRefund(r)
	case "GET /v1/refunds":
		return stripeReply(object{"object": "list", "data": s.refundsOf(r.FormValue("payment_intent"))})
	default:
		if !strings.Contains(route, "/checkout/sessions/") {
			return s.answerOfCards(r)
		}
		route, expire := strings.CutSuffix(route, "/expire")
		session := s.find(route)
		switch {
		case session == nil:
			return stripeRefusal(http.StatusNotFound, "No such checkout.session.")
		case expire && session.Status != "open":
			return stripeRefusal(http.StatusBadRequest, "Only an open session can be expired.")
		case expire:
			session.Status = "expired"
		}
		return stripeReply(session)
	}
}

func formNumber(r *http.Request, name string) int64 {
	n, _ := strconv.ParseInt(r.FormValue(name), 10, 64)
	return n
}

func (s *Stripe) createSession(r *http.Request) http.HandlerFunc {
	if life := time.Until(time.Unix(formNumber(r, "expires_at"), 0)); life < 30*time.Minute || life > 24*time.Hour {
		return stripeRefusal(http.StatusBadRequest, "expires_at must be 30 minutes to 24 hours away.")
	}
	amount, currency := formNumber(r, "line_items[0][price_data][unit_amount]"), r.FormValue("line_items[0][price_data][currency]")
	setup := r.FormValue("mode") == "setup"
	switch {
	case s.ManagedPayments.Load() && r.FormValue("managed_payments[enabled]") != "false":
		return stripeRefusal(http.StatusBadRequest, "The product has no tax code, which Managed Payments needs.")
	case setup && (amount != 0 || r.FormValue("customer_creation") != "always"):
		return stripeRefusal(http.StatusBadRequest, "Setup mode takes no line items, and keeps a card only for a customer.")
	case !setup && amount < leastAmount:
		return tooSmall
	case hasThousandths(amount, currency):
		return stripeRefusal(http.StatusBadRequest, "The amount must end in 0.")
	}
	session := s.open(fmt.Sprint("cs_", len(s.sessions)+1), amount)
	session.Currency, session.SuccessURL, session.CancelURL = currency, r.FormValue("success_url"), r.FormValue("cancel_url")
	session.Reference, session.ExpiresAt = r.FormValue("client_reference_id"), formNumber(r, "expires_at")
	session.Text = r.FormValue("line_items[0][price_data][product_data][description]") + r.FormValue("custom_text[submit][message]")
	if setup {
		session.Mode, session.PaymentStatus, session.SetupIntent = "setup", "no_payment_required", "seti_"+session.ID
	}
	for field := "payment_method_types[0]"; r.Form.Has(field); field = fmt.Sprintf("payment_method_types[%d]", len(session.Methods)) {
		session.Methods = append(session.Methods, r.FormValue(field))
	}
	if session.Methods == nil {
		session.Methods = []string{"card", "sepa_debit"}
	}
	return stripeReply(session)
}

const leastAmount = 50

var tooSmall = codedRefusal(http.StatusBadRequest, "amount_too_small", "The amount is too small.")

func hasThousandths(amount int64, currency string) bool {
	return amount%10 != 0 && slices.Contains([]string{"bhd", "jod", "kwd", "omr", "tnd"}, currency)
}

func (s *Stripe) open(id string, amount int64) *Session {
	session := &Session{ID: id, Object: "checkout.session", URL: "https://pay.example/" + id, Status: "open", PaymentStatus: "unpaid", Amount: amount}
	session.Mode = "payment"
	s.sessions = append(s.sessions, session)
	return session
}

func (s *Stripe) createRefund(r *http.Request) http.HandlerFunc {
	intent, amount := r.FormValue("payment_intent"), formNumber(r, "amount")
	switch paid, currency := s.payment(intent); {
	case paid == 0:
		return stripeRefusal(http.StatusNotFound, "No such payment_intent.")
	case hasThousandths(amount, currency):
		return stripeRefusal(http.StatusBadRequest, "The amount must end in 0.")
	case amount > s.left(intent):
		return stripeRefusal(http.StatusBadRequest, "The refund is greater than the unrefunded amount.")
	}
	made := s.addRefund(intent, amount, map[string]string{"gauvendi_refund": r.FormValue("metadata[gauvendi_refund]")})
	if s.LoseReply.Swap(false) {
		return StripeError(http.StatusInternalServerError, "api_error", "Something went wrong.")
	}
	return stripeReply(made)
}

func (s *Stripe) addRefund(intent string, amount int64, metadata map[string]string) Refund {
	s.refunds = append(s.refunds, Refund{
		ID: fmt.Sprint("re_", len(s.refunds)+1), Status: s.refundStatus, PendingReason: s.pendingReason,
		PaymentIntent: intent, Amount: amount, Metadata: metadata, Created: time.Now().Unix(),
	})
	return s.refunds[len(s.refunds)-1]
}

func (s *Stripe) payment(intent string) (amount int64, currency string) {
	if session := s.find(strings.TrimPrefix(intent, "pi_")); session != nil {
		return session.Amount, session.Currency
	}
	if charge := s.intent(intent); charge != nil && charge.Status == "succeeded" {
		return charge.Amount, charge.Currency
	}
	return 0, ""
}

func (s *Stripe) left(intent string) int64 {
	left, _ := s.payment(intent)
	for _, made := range s.refundsOf(intent) {
		if made.Status != "failed" && made.Status != "canceled" {
			left -= made.Amount
		}
	}
	return left
}

// find takes a session's id, or a URL that ends in it.
func (s *Stripe) find(url string) *Session {
	if at := slices.IndexFunc(s.sessions, func(c *Session) bool { return c.ID == path.Base(url) }); at >= 0 {
		return s.sessions[at]
	}
	return nil
}

// refundsOf lists them all for an empty paymentIntent.
func (s *Stripe) refundsOf(paymentIntent string) []Refund {
	return slices.DeleteFunc(slices.Clone(s.refunds), func(made Refund) bool { return paymentIntent != "" && made.PaymentIntent != paymentIntent })
}

// Restore adds an open session that was made before the test, for a database that remembers it.
func (s *Stripe) Restore(id string, amount int64, currency string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open(id, amount).Currency = currency
}

// Session is the page at this URL as it is now.
func (s *Stripe) Session(url string) Session {
	s.t.Helper()
	return s.change(url, func(*Session) {})
}

// Submit is the guest finishing the payment page. With a delayed method the status is "unpaid", else "paid".
func (s *Stripe) Submit(url, paymentStatus string) Session {
	s.t.Helper()
	return s.change(url, func(c *Session) { s.finish(c, paymentStatus) })
}

// Finish is the guest paying, or saving a card, on a page. That works only while it is open.
func (s *Stripe) Finish(url string) (session Session, worked bool) {
	s.t.Helper()
	session = s.change(url, func(c *Session) {
		if worked = c.Status == "open"; worked {
			s.finish(c, "paid")
		}
	})
	return session, worked
}

func (s *Stripe) finish(c *Session, paymentStatus string) {
	if c.Status = "complete"; c.Mode == "setup" {
		c.Customer = "cus_" + c.ID
		s.customers[c.Customer] = true
	} else {
		c.PaymentStatus, c.PaymentIntent = paymentStatus, "pi_"+c.ID
	}
}

// Sessions lists the pages so far, the oldest first.
func (s *Stripe) Sessions() (all []Session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.sessions {
		all = append(all, *session)
	}
	return all
}

func (s *Stripe) change(url string, change func(*Session)) Session {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.find(url)
	require.NotNil(s.t, session, "no session at %q", url)
	change(session)
	return *session
}

// Refunds is what has been sent back of the payment made at this URL.
func (s *Stripe) Refunds(url string) []Refund {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refundsOf("pi_" + path.Base(url))
}

// RefundsAre gives all refunds, made and to come, this status and this reason for being pending.
func (s *Stripe) RefundsAre(status, pendingReason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refundStatus, s.pendingReason = status, pendingReason
	for i := range s.refunds {
		s.refunds[i].Status, s.refunds[i].PendingReason = status, pendingReason
	}
}

// StripeEvent is the body of a webhook call.
func StripeEvent(kind string, subject any) []byte {
	return []byte(encode(object{"id": "evt_1", "object": "event", "type": kind, "data": object{"object": subject}}))
}
