package booking

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const tokenLifetime = 30 * time.Minute

// Consent turns a rehearsal into a write.
type Consent struct {
	Confirm bool
	// Token comes from the rehearsal, where the hotel confirms in the widget.
	Token string
	// Expected is the total or the fee that the caller was shown.
	Expected *float64
	// Terms is the version of the terms that the caller was shown, if it says.
	Terms string
}

// ExpectTotal refuses a confirmed write whose total is not the one that the caller was shown.
func ExpectTotal(b *Booking, expected *float64) error {
	if expected == nil {
		return refusal.Invalid("expectedTotal", "totalRequired")
	}
	if amount, exact := b.Currency.Minor(*expected); exact && amount == b.Total() {
		return nil
	}
	return refusal.PriceChanged.New("totalChanged", "total", b.Currency.Amount(b.Total()), "expected", *expected).In("expectedTotal")
}

// ExpectFee refuses a confirmed cancellation whose fee is not the one that the caller was shown.
func ExpectFee(event Event, expected *float64) error {
	currency, fee := event.Booking.Currency, event.Fee()
	if expected == nil {
		if fee == 0 {
			return nil
		}
		return refusal.Invalid("expectedFee", "feeRequired", "fee", currency.Amount(fee))
	}
	if amount, exact := currency.Minor(*expected); exact && amount == fee {
		return nil
	}
	return refusal.PriceChanged.New("feeChanged", "fee", currency.Amount(fee), "expected", *expected).In("expectedFee")
}

// Fee is what an event adds to the booking's fees, and Waived what it takes off them.
func (e Event) Fee() hotel.Money {
	if e.Before == nil {
		return 0
	}
	return max(0, e.Booking.Fees()-e.Before.Fees())
}

func (e Event) Waived() hotel.Money {
	if e.Before == nil {
		return 0
	}
	return max(0, e.Before.Fees()-e.Booking.Fees())
}

// agree binds a guest's yes to the request, and to the total and terms that it comes to.
func (l *Ledger) agree(event Event, consent Consent, request ...any) (token string, err error) {
	b := event.Booking
	if err := l.agreeTerms(event, consent); err != nil {
		return "", err
	}
	// A wait is agreed to up to its ceiling, whatever today's amounts are.
	if b.Status == Scheduled {
		return l.gate(consent, request, b.TermsVersion(l.Now))
	}
	return l.gate(consent, request, b.Total(), event.TermsVersion(l.Now))
}

// gate is the human in the loop of a hotel that confirms in the widget: a
// rehearsal gets a token that no model sees, and confirming needs it back.
// It stops a model, not a script, which can read the token as the widget does: only a guarantee stops those.
// subject is what the guest is agreeing to.
func (l *Ledger) gate(consent Consent, subject ...any) (token string, err error) {
	if !l.Hotel.ConfirmInWidget {
		return "", nil
	}
	sign := func(expires int64) string {
		mac := hmac.New(sha256.New, l.Tx.Secret())
		fmt.Fprintf(mac, "confirmation %d %s", expires, digest(subject...))
		return strconv.FormatInt(expires, 10) + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
	}
	if !consent.Confirm {
		return sign(l.Now.Real.Add(tokenLifetime).Unix()), nil
	}
	stamp, _, _ := strings.Cut(consent.Token, ".")
	expires, _ := strconv.ParseInt(stamp, 10, 64)
	if !hmac.Equal([]byte(consent.Token), []byte(sign(expires))) {
		return "", refusal.Invalid("confirmationToken", "confirmInWidget")
	}
	if l.Now.Real.Unix() > expires {
		return "", refusal.Invalid("confirmationToken", "summaryExpired", "minutes", tokenLifetime.Minutes())
	}
	return "", nil
}
