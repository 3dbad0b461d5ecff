// Package signin checks who a request is from: by a provider's token, or by a shared secret.
package signin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/time/rate"

	"gauvendi/shared/fault"
)

const (
	providerTimeout = 5 * time.Second
	// go-oidc fetches keys when it meets an unknown one, and otherwise trusts a withdrawn key for ever.
	keyLifetime = 15 * time.Minute
	retryAfter  = 2 * time.Second
)

// Provider checks the access tokens of one OpenID Connect issuer.
type Provider struct {
	Issuer    string
	audiences []string
	client    *http.Client
	now       func() time.Time

	mu        sync.Mutex
	verifier  *oidc.IDTokenVerifier
	refreshAt time.Time
}

// NewProvider makes no request. A token must be for one of the audiences.
func NewProvider(issuer string, audiences []string, now func() time.Time) *Provider {
	client := &http.Client{Timeout: providerTimeout, Transport: throttled{rate.NewLimiter(2, 10)}}
	return &Provider{Issuer: issuer, audiences: audiences, client: client, now: now}
}

// throttled keeps forged tokens, each of which asks for new keys, from flooding the provider.
type throttled struct{ limiter *rate.Limiter }

func (t throttled) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := t.limiter.Wait(r.Context()); err != nil {
		return nil, err
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	// A provider that is down behind its proxy is as unreachable as one that takes no connection.
	if err == nil && (response.StatusCode >= http.StatusInternalServerError || response.StatusCode == http.StatusTooManyRequests) {
		response.Body.Close()
		return nil, errors.New(response.Status)
	}
	return response, err
}

// Discover reads the provider's configuration.
func (p *Provider) Discover(ctx context.Context) error {
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.Issuer)
	if err != nil {
		return fmt.Errorf("--oidc-issuer: %w", err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.verifier = provider.Verifier(&oidc.Config{SkipClientIDCheck: true, Now: p.now})
	p.refreshAt = p.now().Add(keyLifetime)
	return nil
}

// IsUnreachable reports whether an error of Discover may pass by itself.
func IsUnreachable(err error) bool {
	_, ok := errors.AsType[*url.Error](err)
	return ok
}

// Subject checks a token's signature, issuer, audience and expiry, and returns whose it is.
func (p *Provider) Subject(ctx context.Context, token string) (string, *fault.Error) {
	verifier := p.currentVerifier(ctx)
	if verifier == nil {
		return "", unreachable()
	}
	checked, err := verifier.Verify(ctx, token)
	// A 401 would make the host throw a good token away. go-oidc keeps only the text of this cause.
	if err != nil && strings.HasPrefix(err.Error(), "failed to verify signature: fetching keys") {
		return "", unreachable()
	}
	if _, expired := errors.AsType[*oidc.TokenExpiredError](err); expired {
		return "", fault.New(fault.Unauthorized, "The access token has expired. Please sign in again.")
	}
	if err != nil || checked.Subject == "" || !slices.ContainsFunc(checked.Audience, p.isOurs) {
		return "", fault.New(fault.Unauthorized, "The access token is not valid for this server. Please sign in again.")
	}
	return checked.Subject, nil
}

func (p *Provider) isOurs(audience string) bool { return slices.Contains(p.audiences, audience) }

func unreachable() *fault.Error {
	return fault.New(fault.Busy, "The sign-in provider cannot be reached. Please try again shortly.")
}

// currentVerifier lets one request refresh while the others go on with the old keys.
func (p *Provider) currentVerifier(ctx context.Context) *oidc.IDTokenVerifier {
	p.mu.Lock()
	due := !p.now().Before(p.refreshAt)
	if due {
		p.refreshAt = p.now().Add(retryAfter)
	}
	p.mu.Unlock()
	if due {
		_ = p.Discover(ctx) // while the provider is down, the keys in hand keep working
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.verifier
}
