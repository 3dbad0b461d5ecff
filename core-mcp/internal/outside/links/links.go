// Package links signs the links in mail. Whoever has one has read that mailbox, which is
// all that the email guarantee proves; so a pending booking's token goes into mail and nowhere else. A payment link proves nothing.
package links

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const MaxLength = 200

// ErrInvalid answers every token that does not open a booking, so that a forged one learns nothing.
var ErrInvalid = refusal.NotFound.New("badLink")

// Signer makes and checks tokens with the hotel's secret.
type Signer struct{ Key []byte }

// Token opens the booking until it expires or the booking's email changes. It does not reveal the email.
func (s Signer) Token(number, email string, expires time.Time) string {
	return s.sign("booking link", number, email, expires.Unix())
}

func (s Signer) sign(purpose, number, email string, limit int64) string {
	claim := number + "." + strconv.FormatInt(limit, 36)
	mac := hmac.New(sha256.New, s.Key)
	fmt.Fprintf(mac, "%s %q %q", purpose, claim, strings.ToLower(email))
	return claim + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
}

func (s Signer) Valid(token, number, email string, now time.Time) bool {
	_, expires := Read(token)
	return now.Before(expires) && hmac.Equal([]byte(token), []byte(s.Token(number, email, expires)))
}

// grace is how many days after the departure a link opens its booking.
const grace = 30

// ToBooking is the link that opens a booking. publicURL has no final slash.
func ToBooking(r booking.Reader, publicURL string, b *booking.Booking, now hotel.Moment) string {
	// Counted in days from now, as the hotel's date may be pinned.
	expires := now.Real.Add(time.Duration(max(b.Stay().Departure-now.Today, 0)+grace) * 24 * time.Hour)
	return WithToken(publicURL, b, Signer{r.Secret()}.Token(b.Number, b.Guest.Email, expires))
}

// WithToken is the address at which a token opens its booking, in the language that the booking was made in.
func WithToken(publicURL string, b *booking.Booking, token string) string {
	return locale.For(b.Locale).Page(publicURL+"/?booking="+url.QueryEscape(token), publicURL)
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

// Open shows the booking that a link leads to. It changes nothing, since mail scanners open links too.
func Open(ctx context.Context, bookings *booking.Service, token string) (outcome booking.Outcome, err error) {
	err = bookings.Store.ReadBookings(ctx, func(r booking.Reader) error {
		b, err := find(r, token, bookings.Clock)
		if errors.Is(err, ErrInvalid) {
			// A guest who comes back from paying sees their booking.
			b, _, err = ToPay(r, token, bookings.Clock)
		}
		if err == nil {
			outcome = bookings.Show(r, b)
		}
		return err
	})
	return outcome, err
}

// Confirm gives the email guarantee, or has the rooms held for a transfer. Pressing the button twice is harmless.
func Confirm(ctx context.Context, bookings *booking.Service, token string) (outcome booking.Outcome, err error) {
	// A token that opens nothing does not get to queue for the write lock.
	if outcome, err = Open(ctx, bookings, token); err != nil || outcome.Booking.Status == booking.Confirmed {
		return outcome, err
	}
	err = bookings.Run(ctx, booking.Actor{Role: booking.AsGuest}, true, func(l *booking.Ledger) error {
		b, err := find(l.Tx, token, bookings.Clock)
		switch {
		case err != nil:
			return err
		case b.Status == booking.Confirmed, b.AwaitsRoom(), b.Status == booking.Pending && b.Payment.TransferAwaited:
			outcome = bookings.Show(l.Tx, b)
			return nil
		case b.Status == booking.Expired:
			// Unlike a late payment, a late click costs nothing, and would keep an old price open for months.
			return refusal.InvalidState.New("linkExpired", "number", b.Number)
		case b.AwaitsCheckout():
			return refusal.InvalidState.New("payToConfirm", "number", b.Number, "card", b.Guarantee == hotel.GuaranteeCard)
		}
		var event booking.Event
		if b.AwaitsPayment() {
			event, err = l.AwaitTransfer(b)
		} else {
			event, err = l.Confirm(b)
		}
		if err == nil {
			outcome, err = l.Outcome(event)
		}
		return err
	})
	return outcome, err
}

func find(r booking.Reader, token string, clock hotel.Clock) (*booking.Booking, error) {
	number, _ := Read(token)
	b, err := booking.FindForGuest(r, number)
	if err != nil && !errors.Is(err, booking.ErrNoSuchBooking) {
		return nil, err
	}
	if err != nil || b.Erased || !(Signer{r.Secret()}).Valid(token, b.Number, b.Guest.Email, clock.Now()) {
		return nil, ErrInvalid
	}
	return b, nil
}
