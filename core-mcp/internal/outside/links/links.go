// Package links signs the links in mail. Whoever has one has read that mailbox, which is
// all that the email guarantee proves; so a token goes into mail and nowhere else.
package links

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// MaxLength bounds a token.
const MaxLength = 200

// ErrInvalid answers every token that does not open a booking, so that a forged one learns nothing.
var ErrInvalid = refusal.NotFound.New("badLink")

// Signer makes and checks tokens with the hotel's secret.
type Signer struct{ Key []byte }

// Token opens the booking until it expires or the booking's email changes. It does not reveal the email.
func (s Signer) Token(number, email string, expires time.Time) string {
	claim := number + "." + strconv.FormatInt(expires.Unix(), 36)
	mac := hmac.New(sha256.New, s.Key)
	fmt.Fprintf(mac, "booking link %q %q", claim, strings.ToLower(email))
	return claim + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
}

// Valid reports whether the token opens that booking now.
func (s Signer) Valid(token, number, email string, now time.Time) bool {
	_, expires := Read(token)
	return now.Before(expires) && hmac.Equal([]byte(token), []byte(s.Token(number, email, expires)))
}

// Read is what a token claims, unchecked. The number is empty if the text is no token.
func Read(token string) (number string, expires time.Time) {
	parts := strings.Split(token, ".")
	if len(token) > MaxLength || len(parts) != 3 {
		return "", time.Time{}
	}
	seconds, err := strconv.ParseInt(parts[1], 36, 40)
	if err != nil {
		return "", time.Time{}
	}
	return parts[0], time.Unix(seconds, 0)
}
