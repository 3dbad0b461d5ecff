// Package signin checks who a request is from: by a provider's token, or by a shared secret.
package signin

import (
	"context"
	"encoding/base64"
	"encoding/json"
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

// Refusal is a token's rejection.
type Refusal struct {
	// Public is for the client.
	Public *fault.Error
	// Reason is for the log. Of the token it holds at most the issuer, audience and times.
	Reason string
}

// Subject checks a token's signature, issuer, audience and expiry, and returns whose it is.
func (p *Provider) Subject(ctx context.Context, token string) (string, *Refusal) {
	verifier := p.currentVerifier(ctx)
	if verifier == nil {
		return "", unreachable("the provider's configuration cannot be read; check --oidc-issuer")
	}
	checked, err := verifier.Verify(ctx, token)
	switch {
	case err != nil:
		return "", p.explain(err, token)
	case !slices.ContainsFunc(checked.Audience, p.isOurs):
		return "", invalid("its audience is %.200q, not one of %q; set it at the provider, or name it in --oidc-audience",
			checked.Audience[:min(len(checked.Audience), 5)], p.audiences)
	case checked.Subject == "":
		return "", invalid("it names no user: the claim sub is missing")
	}
	return checked.Subject, nil
}

func (p *Provider) isOurs(audience string) bool { return slices.Contains(p.audiences, audience) }

// explain words go-oidc's causes afresh: it keeps only their text, which can quote the token.
func (p *Provider) explain(err error, token string) *Refusal {
	if expired, ok := errors.AsType[*oidc.TokenExpiredError](err); ok {
		return &Refusal{
			fault.New(fault.Unauthorized, "The access token has expired. Please sign in again."),
			"it expired at " + expired.Expiry.UTC().Format(time.RFC3339),
		}
	}
	issuer, isJWT := claimedIssuer(token)
	switch cause := err.Error(); {
	case strings.HasPrefix(cause, "failed to verify signature: fetching keys"):
		// A 401 would make the host throw a good token away.
		return unreachable("the provider's keys cannot be fetched")
	case !isJWT:
		return invalid("it is not a signed JWT; a provider gives opaque or encrypted tokens when it does not know the audience")
	case issuer != p.Issuer:
		return invalid("its issuer is %.200q, not %q as in --oidc-issuer", issuer, p.Issuer)
	case strings.Contains(cause, "before the nbf"):
		return invalid("it is not valid yet; check this machine's clock")
	case strings.HasPrefix(cause, "failed to verify signature"):
		return invalid("its signature fits none of the provider's keys")
	default:
		return invalid("it is malformed, as with an exp that is no time, or is signed by an algorithm that the provider does not list")
	}
}

// claimedIssuer reads a token without checking it.
func claimedIssuer(token string) (issuer string, isJWT bool) {
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "", false
	}
	var claims struct {
		Issuer string `json:"iss"`
	}
	payload, err := base64.RawURLEncoding.DecodeString(parts[1])
	isJWT = err == nil && json.Unmarshal(payload, &claims) == nil
	return claims.Issuer, isJWT
}

func invalid(format string, args ...any) *Refusal {
	return &Refusal{fault.New(fault.Unauthorized, "The access token is not valid for this server. Please sign in again."), fmt.Sprintf(format, args...)}
}

func unreachable(reason string) *Refusal {
	return &Refusal{fault.New(fault.Busy, "The sign-in provider cannot be reached. Please try again shortly."), reason}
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
