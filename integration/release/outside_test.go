// Package release tests what a release promises: its manual, its doctor, and what earlier releases froze.
package release

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	staffToken    = "the-staff-token-of-the-frozen-hotel"
	webhookSecret = "whsec_frozen"
)

// outside stands in for every service that a hotel can be connected to.
type outside struct {
	url, mailPort string
	// refusing makes every service turn us away.
	refusing  atomic.Bool
	checkouts atomic.Int32

	mu sync.Mutex
	// heard has "METHOD PATH BODY" for each request, and "MAIL TO" for each mail.
	heard []string
}

const feed = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:channel\r\nBEGIN:VEVENT\r\nUID:1@channel\r\n" +
	"DTSTART;VALUE=DATE:20270601\r\nDTEND;VALUE=DATE:20270604\r\nSUMMARY:Reserved\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"

var replies = map[string]string{
	"GET /feed.ics":                     feed,
	"GET /api/v1/inventory":             `{"stays": [{"room": "12", "arrival": "2027-06-10", "departure": "2027-06-12"}]}`,
	"POST /api/v1/bookings":             `{"confirmationNumber": "P-77", "bookingId": "9001"}`,
	"GET /v1/checkout/sessions":         `{"object": "list", "data": []}`,
	"GET /v1/refunds":                   `{"object": "list", "data": []}`,
	"POST /v1/refunds":                  `{"id": "re_1", "status": "succeeded"}`,
	"GET /2010-04-01/Accounts/AC1.json": `{}`,
	"POST /chat/completions":            `{"choices": [{"message": {"role": "assistant", "content": "OK"}, "finish_reason": "stop"}]}`,
	"POST /search":                      `{"results": []}`,
}

func startOutside(t *testing.T) *outside {
	o := &outside{}
	web := httptest.NewServer(o)
	t.Cleanup(web.Close)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	mail := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		if o.refusing.Load() {
			return nil, &smtp.SMTPError{Code: 554, Message: "No service for you"}
		}
		return mailbox{o}, nil
	}))
	go func() { _ = mail.Serve(listener) }()
	t.Cleanup(func() { mail.Close() })
	o.url = web.URL
	_, o.mailPort, _ = net.SplitHostPort(listener.Addr().String())
	return o
}

// settings connects mail, Stripe and the channels.
func (o *outside) settings() []string {
	return []string{
		"SMTP_HOST=127.0.0.1", "SMTP_PORT=" + o.mailPort, "SMTP_FROM_EMAIL=stay@hotel.example",
		"STRIPE_SECRET_KEY=sk_live_SECRET", "STRIPE_WEBHOOK_SECRET=" + webhookSecret, "STRIPE_BASE_URL=" + o.url,
		"PMS_SECRET=SECRET-shared-with-the-hotel", "GAUVENDI_ALLOW_PRIVATE_FEEDS=true",
	}
}

func (o *outside) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	route := r.Method + " " + r.URL.Path
	w.Header().Set("Content-Type", "application/json")
	if o.refusing.Load() {
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprint(w, `{"error": {"type": "invalid_request_error", "message": "Unknown key."}}`)
		return
	}
	o.hear(route + " " + string(body))
	const session = `{"id": "%[1]s", "object": "checkout.session", "url": "https://pay.example/%[1]s", "status": "open", "payment_status": "unpaid"}`
	if id, ok := strings.CutPrefix(route, "GET /v1/checkout/sessions/"); ok {
		fmt.Fprintf(w, session, id)
	} else if route == "POST /v1/checkout/sessions" {
		fmt.Fprintf(w, session, fmt.Sprint("cs_", o.checkouts.Add(1)))
	} else if reply, ok := replies[route]; ok {
		fmt.Fprint(w, reply)
	} else {
		http.NotFound(w, r)
	}
}

func (o *outside) hear(what string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.heard = append(o.heard, what)
}

// hasHeard reports whether one request or mail had all these parts.
func (o *outside) hasHeard(parts ...string) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.ContainsFunc(o.heard, func(heard string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(heard, part) })
	})
}

type mailbox struct{ *outside }

func (m mailbox) Rcpt(to string, _ *smtp.RcptOptions) error { m.hear("MAIL " + to); return nil }
func (mailbox) Data(r io.Reader) error                      { _, err := io.Copy(io.Discard, r); return err }
func (mailbox) Mail(string, *smtp.MailOptions) error        { return nil }
func (mailbox) Reset()                                      {}
func (mailbox) Logout() error                               { return nil }

// await polls on the test's own goroutine, where a condition may fail the test.
func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(harness.Patience); !happened(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// outsideURL stands for the stand-in's address, which is another in every run.
const outsideURL = "{outside}"

const channelsFile = `
feeds: [{ room: "11", name: Channel, url: "{outside}/feed.ics?s=SECRET-of-the-feed" }]
pms: { url: "{outside}" }
`
