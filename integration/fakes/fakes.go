// Package fakes stands in for the services outside: a mail server, Stripe, Twilio, a language model, web search, Beds24 and a hotel's own system.
// Each listens on a free loopback port until its test ends, and its Settings point the programs at it.
// Every secret contains "SECRET", so that a test can look for leaks. Only tests may import this package.
package fakes

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"
)

// T is the part of a test that a fake needs.
type T interface {
	Helper()
	Cleanup(func())
	Errorf(format string, args ...any)
	FailNow()
}

// Getenv reads NAME=value settings as os.Getenv would. Later ones win.
func Getenv(settings ...string) func(name string) string {
	values := map[string]string{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return func(name string) string { return values[name] }
}

// Request is what a service was sent.
type Request struct {
	// Route is "METHOD /path".
	Route  string
	Header http.Header
	Body   string
}

// Service is what the fakes that speak HTTP have in common: each keeps its requests, and can be told to misbehave.
type Service struct {
	URL string

	mu       sync.Mutex
	script   []http.HandlerFunc
	requests []Request
}

// start serves with usual, which runs for one request at a time and so may use the fake's state.
func (s *Service) start(t T, usual func(w http.ResponseWriter, r *http.Request, body []byte)) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		w.Header().Set("Content-Type", "application/json")
		if scripted := s.record(Request{r.Method + " " + r.URL.Path, r.Header, string(body)}); scripted != nil {
			scripted(w, r)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		usual(w, r, body)
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
}

func (s *Service) record(request Request) (scripted http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.script) > 0 {
		scripted = s.script[min(len(s.requests), len(s.script)-1)]
	}
	s.requests = append(s.requests, request)
	return scripted
}

// Will forgets the requests so far, and sets the answers to the next ones; the last answer repeats.
// A nil answer, or none at all, is the service's usual behaviour.
func (s *Service) Will(answers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script, s.requests = answers, nil
}

// Requests is what has come since the last Will.
func (s *Service) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Heard reports whether a request's route starts like this, and its body has all these parts.
func (s *Service) Heard(route string, parts ...string) bool {
	return slices.ContainsFunc(s.Requests(), func(r Request) bool {
		return strings.HasPrefix(r.Route, route) && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(r.Body, part) })
	})
}

// Replies is an answer for Will. It asks for no pause before a retry.
func Replies(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Hangs is an answer for Will that never comes.
func Hangs(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

type object = map[string]any

func encode(value any) string {
	// The values are this package's own, or a test's plain data.
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// Signature is the value of Stripe-Signature, and of X-Gauvendi-Signature, which has the same form.
func Signature(body []byte, secret string, at time.Time) string {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%d.%s", at.Unix(), body)
	return fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil))
}
