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
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const tokenLifetime = 30 * time.Minute

// ExpectTotal refuses a confirmed write whose total is not the one that the caller was shown.
func ExpectTotal(b *Booking, expected *float64) error {
	if expected == nil {
		return fault.Invalid("expectedTotal", "expectedTotal is required with confirm: true. Call without confirm to get the total, and show it to the guest first.")
	}
	if amount, exact := b.Currency.Minor(*expected); exact && amount == b.Total() {
		return nil
	}
	changed := fault.New(fault.PriceChanged, "The total is %s, not %v. Nothing was booked or changed. Show the guest this total and, if they agree, confirm with expectedTotal %s.",
		b.Currency.Text(b.Total()), *expected, b.Currency.Decimal(b.Total())).In("expectedTotal")
	changed.TotalPrice = new(b.Currency.Major(b.Total()))
	return changed
}

// ExpectFee refuses a confirmed cancellation whose fee is not the one that the caller was shown.
func ExpectFee(event Event, expected *float64) error {
	currency, fee := event.Booking.Currency, event.Fee()
	if expected == nil {
		if fee == 0 {
			return nil
		}
		return fault.Invalid("expectedFee", "Cancelling costs %s, so expectedFee is required with confirm: true. Show the guest the fee first.", currency.Text(fee))
	}
	if amount, exact := currency.Minor(*expected); exact && amount == fee {
		return nil
	}
	changed := fault.New(fault.PriceChanged, "The cancellation fee is %s, not %v. Nothing was cancelled. Show the guest this fee and, if they agree, confirm with expectedFee %s.",
		currency.Text(fee), *expected, currency.Decimal(fee)).In("expectedFee")
	changed.Fee = new(currency.Major(fee))
	return changed
}

// Fee is what the event's cancellation costs.
func (e Event) Fee() hotel.Money {
	if e.Before == nil {
		return 0
	}
	return e.Booking.Fees() - e.Before.Fees()
}

// gate is the human in the loop of a hotel that confirms in the widget: a
// rehearsal gets a token that no model sees, and confirming needs it back.
// subject is what the guest is agreeing to.
func (l *Ledger) gate(consent wire.Consent, subject ...any) (token string, err error) {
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
	stamp, _, _ := strings.Cut(consent.ConfirmationToken, ".")
	expires, _ := strconv.ParseInt(stamp, 10, 64)
	if !hmac.Equal([]byte(consent.ConfirmationToken), []byte(sign(expires))) {
		return "", fault.Invalid("confirmationToken", "This hotel has guests confirm in the booking widget themselves. Nothing was written. Call without confirm, and ask the guest to press the button there.")
	}
	if l.Now.Real.Unix() > expires {
		return "", fault.Invalid("confirmationToken", "That summary is more than %.0f minutes old. Nothing was written. Please review it again.", tokenLifetime.Minutes())
	}
	return "", nil
}
