package fakes

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"
)

const tokenLasts, keyLasts = 24 * time.Hour, 30 * 24 * time.Hour

type scopes []string

var allScopes = scopes{"all:bookings", "all:bookings-personal", "all:bookings-financial", "read:inventory", "read:properties"}

func (s scopes) allow(scope string) bool {
	_, subject, _ := strings.Cut(scope, ":")
	return slices.Contains(s, scope) || slices.Contains(s, "all:"+subject)
}

// grant is what a code, key or token allows, and until when. The first key has no end until it is used, since a test may yet set the clock.
type grant struct {
	scopes scopes
	ends   time.Time
}

func (b *Beds24) issue(among map[string]grant, allowed scopes, lasts time.Duration) string {
	secret, given := "SECRET+"+rand.Text()+"/=", grant{scopes: allowed}
	if lasts > 0 {
		given.ends = b.now().Add(lasts)
	}
	among[secret] = given
	return secret
}

func (b *Beds24) granted(among map[string]grant, secret string) (scopes, bool) {
	given, known := among[secret]
	return given.scopes, known && (given.ends.IsZero() || b.now().Before(given.ends))
}

// Invite makes an invite code with these scopes, or with all that a hotel needs.
func (b *Beds24) Invite(allowed ...string) string {
	defer b.lock()()
	if allowed == nil {
		allowed = allScopes
	}
	return b.issue(b.codes, allowed, tokenLasts)
}

// ExpireTokens ends the tokens before their time. The refresh tokens still work.
func (b *Beds24) ExpireTokens() {
	defer b.lock()()
	clear(b.tokens)
}

// RevokeKeys ends the tokens and the refresh tokens.
func (b *Beds24) RevokeKeys() {
	defer b.lock()()
	clear(b.tokens)
	clear(b.keys)
}

func (b *Beds24) setup(code string) reply {
	allowed, ok := b.granted(b.codes, code)
	if !ok {
		return b.failure(http.StatusBadRequest, "Invalid code "+code)
	}
	delete(b.codes, code)
	return reply{http.StatusOK, object{
		"token": b.issue(b.tokens, allowed, tokenLasts), "expiresIn": tokenLasts.Seconds(), "refreshToken": b.issue(b.keys, allowed, keyLasts),
	}}
}

func (b *Beds24) refresh(key string) reply {
	allowed, ok := b.granted(b.keys, key)
	if !ok {
		return b.failure(http.StatusUnauthorized, "Token not valid")
	}
	body := object{"token": b.issue(b.tokens, allowed, tokenLasts), "expiresIn": tokenLasts.Seconds()}
	if b.keys[key] = (grant{allowed, b.now().Add(keyLasts)}); b.ways.RotatesKeys {
		delete(b.keys, key)
		body["refreshToken"] = b.issue(b.keys, allowed, keyLasts)
	}
	return reply{http.StatusOK, body}
}
