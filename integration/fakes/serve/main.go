// Command serve runs the fake mail server, Stripe and Beds24 for the tests that are not in Go, until its input closes.
// It prints one line of JSON: their settings, a URL that lists the mail so far, one that finishes a page of Stripe, and Beds24's with an invite code.
package main

import (
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"

	"gauvendi/integration/fakes"
)

// process stands in for a test: a failure ends it, and its end closes the servers.
type process struct{}

func (process) Helper()                           {}
func (process) Cleanup(func())                    {}
func (process) Errorf(format string, args ...any) { log.Fatalf(format, args...) }
func (process) FailNow()                          { os.Exit(1) }

// finishing plays the guest on ?page=, and answers with that session. From then on charges are declined with ?bank=, or paid.
func finishing(stripe *fakes.Stripe) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		stripe.BankSays(r.FormValue("bank"))
		_ = json.NewEncoder(w).Encode(stripe.Submit(r.FormValue("page"), "paid"))
	}
}

func main() {
	// stripe-mock prints to the standard output, and has no setting to stop it.
	discard, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		log.Fatal(err)
	}
	out := os.Stdout
	os.Stdout = discard

	mail, stripe := fakes.StartSMTP(process{}), fakes.StartStripe(process{})
	inbox := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(append([]fakes.Mail{}, mail.All()...))
	}))
	checkout := httptest.NewServer(finishing(stripe))
	beds24 := fakes.StartBeds24(process{}, fakes.Beds24Room{ID: 5001, Name: "Double", Qty: 2, MaxPeople: 2}, fakes.Beds24Room{ID: 5002, Name: "Loft", Qty: 1})
	ready := map[string]any{
		"settings": append(mail.Settings(), stripe.Settings()...), "inbox": inbox.URL, "checkout": checkout.URL,
		"beds24": map[string]string{"url": beds24.BaseURL(), "invite": beds24.Invite()},
	}
	if err := json.NewEncoder(out).Encode(ready); err != nil {
		log.Fatal(err)
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
}
