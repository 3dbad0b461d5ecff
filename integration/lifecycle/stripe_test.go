package lifecycle

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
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
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/stripe/stripe-mock/embedded"
	stripemock "github.com/stripe/stripe-mock/server"
)

const webhookSecret = "whsec_of_the_test"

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

// fakeStripe keeps the state that stripe-mock does not. Every request must pass stripe-mock first.
type fakeStripe struct {
	t    *testing.T
	url  string
	mock *stripemock.StubServer
	down atomic.Bool
	// loseReply makes the next refund and answers with an error.
	loseReply atomic.Bool

	mu       sync.Mutex
	sessions []*checkoutSession
	refunds  []stripeRefund
}

type checkoutSession struct {
	ID            string `json:"id"`
	Object        string `json:"object"`
	URL           string `json:"url"`
	Status        string `json:"status"`
	PaymentStatus string `json:"payment_status"`
	PaymentIntent string `json:"payment_intent,omitempty"`
	Amount        int64  `json:"amount_total"`
	Currency      string `json:"currency"`
	SuccessURL    string `json:"success_url"`
}

type stripeRefund struct {
	ID            string            `json:"id"`
	Status        string            `json:"status"`
	PaymentIntent string            `json:"payment_intent"`
	Amount        int64             `json:"amount"`
	Metadata      map[string]string `json:"metadata"`
}

func startStripe(t *testing.T) *fakeStripe {
	mock, err := stripeMock()
	require.NoError(t, err)
	s := &fakeStripe{t: t, mock: mock}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *fakeStripe) settings() []string {
	return []string{"STRIPE_SECRET_KEY=sk_test_123", "STRIPE_WEBHOOK_SECRET=" + webhookSecret, "STRIPE_BASE_URL=" + s.url}
}

func (s *fakeStripe) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	forMock, verdict := r.Clone(r.Context()), httptest.NewRecorder()
	r.Body, forMock.Body = io.NopCloser(bytes.NewReader(body)), io.NopCloser(bytes.NewReader(body))
	s.mock.HandleRequest(verdict, forMock)
	assert.Equal(s.t, http.StatusOK, verdict.Code, "stripe-mock refuses %s %s: %s", r.Method, r.URL.Path, verdict.Body)

	s.mu.Lock()
	defer s.mu.Unlock()
	status, reply := s.answer(r)
	if status != http.StatusOK {
		reply = map[string]any{"error": map[string]any{"type": "api_error", "message": reply}}
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply)
}

func (s *fakeStripe) answer(r *http.Request) (status int, reply any) {
	number := func(name string) int64 { n, _ := strconv.ParseInt(r.FormValue(name), 10, 64); return n }
	switch route := r.Method + " " + r.URL.Path; {
	case s.down.Load():
		return http.StatusServiceUnavailable, "Stripe is down."
	case route == "POST /v1/checkout/sessions":
		if life := time.Until(time.Unix(number("expires_at"), 0)); life < 30*time.Minute || life > 24*time.Hour {
			return http.StatusBadRequest, "expires_at must be 30 minutes to 24 hours away."
		}
		amount := number("line_items[0][price_data][unit_amount]")
		if amount < 50 {
			return http.StatusBadRequest, "The amount is too small."
		}
		id := fmt.Sprint("cs_test_", len(s.sessions))
		s.sessions = append(s.sessions, &checkoutSession{
			ID: id, Object: "checkout.session", URL: s.url + "/pay/" + id, Status: "open", PaymentStatus: "unpaid",
			Amount: amount, Currency: r.FormValue("line_items[0][price_data][currency]"), SuccessURL: r.FormValue("success_url"),
		})
		return http.StatusOK, s.find(id)
	case strings.HasSuffix(route, "/expire"):
		session := s.find(path.Dir(route))
		if session.Status != "open" {
			return http.StatusBadRequest, "Only an open session can be expired."
		}
		session.Status = "expired"
		return http.StatusOK, session
	case strings.HasPrefix(route, "GET /v1/checkout/sessions/"):
		return http.StatusOK, s.find(route)
	case route == "GET /v1/refunds":
		of := slices.DeleteFunc(slices.Clone(s.refunds), func(made stripeRefund) bool { return made.PaymentIntent != r.FormValue("payment_intent") })
		return http.StatusOK, map[string]any{"object": "list", "data": of}
	case route == "POST /v1/refunds":
		// Idempotency keys are ignored, as they are once Stripe has forgotten them.
		made := stripeRefund{
			ID: fmt.Sprint("re_", len(s.refunds)), Status: "succeeded", PaymentIntent: r.FormValue("payment_intent"), Amount: number("amount"),
			Metadata: map[string]string{"gauvendi_refund": r.FormValue("metadata[gauvendi_refund]")},
		}
		s.refunds = append(s.refunds, made)
		if s.loseReply.Swap(false) {
			return http.StatusInternalServerError, "Something went wrong."
		}
		return http.StatusOK, made
	default:
		return http.StatusNotFound, "No such route."
	}
}

// find takes a session's id, or a URL that ends in it.
func (s *fakeStripe) find(url string) *checkoutSession {
	at := slices.IndexFunc(s.sessions, func(c *checkoutSession) bool { return c.ID == path.Base(url) })
	if !assert.GreaterOrEqual(s.t, at, 0, "no session at %q", url) {
		return &checkoutSession{}
	}
	return s.sessions[at]
}

func (s *fakeStripe) session(url string) checkoutSession {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.find(url)
}

// submit is the guest finishing the payment page. With a delayed method the status is "unpaid".
func (s *fakeStripe) submit(url, paymentStatus string) checkoutSession {
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.find(url)
	session.Status, session.PaymentStatus, session.PaymentIntent = "complete", paymentStatus, "pi_"+session.ID
	return *session
}

func (s *fakeStripe) refundsOf(url string) (of []stripeRefund) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, made := range s.refunds {
		if made.PaymentIntent == "pi_"+path.Base(url) {
			of = append(of, made)
		}
	}
	return of
}

func stripeEvent(kind string, object any) []byte {
	body, _ := json.Marshal(map[string]any{"id": "evt_1", "object": "event", "type": kind, "data": map[string]any{"object": object}})
	return body
}

func signature(body []byte, secret string, at time.Time) string {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%d.%s", at.Unix(), body)
	return fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil))
}
