package links

import (
	"crypto/hmac"
	"errors"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// payGrace is how many days after the departure a balance or a fee can still be paid.
const payGrace = 365

// PayPage makes the payment links, which are on the hotel's own address.
type PayPage struct {
	// PublicURL has no final slash. Without one, only a hold can be paid, at the payment service's address.
	PublicURL string
}

// Ways is how the whole balance can be paid.
func (p PayPage) Ways(r booking.Reader, b *booking.Booking, now hotel.Moment) booking.Ways {
	return p.WaysUpTo(r, b, booking.Whenever, now)
}

// WaysUpTo has a link for what is due up to a day. The amount is worked out when the link is opened.
func (p PayPage) WaysUpTo(r booking.Reader, b *booking.Booking, upTo hotel.Day, now hotel.Moment) booking.Ways {
	ways := booking.Ways{URL: b.Payment.URL, BankDetails: r.Hotel().BankDetails}
	if p.PublicURL == "" || b.Erased {
		return ways
	}
	// A booking can be shown without the offer to pay it.
	workers, _ := r.Workers(now.Real)
	ways.Online = workers.Payment
	if ways.URL != "" || ways.Online && b.Status != booking.Pending && b.Currency.Chargeable(b.Payable(upTo, now)) > 0 && !outlived(b, now) {
		ways.URL = p.PublicURL + "/pay/" + PayToken(r, b, upTo)
	}
	return ways
}

// PayToken is the same every time, until the booking's email changes.
func PayToken(r booking.Reader, b *booking.Booking, upTo hotel.Day) string {
	return Signer{r.Secret()}.sign("payment link", b.Number, b.Guest.Email, int64(upTo))
}

// ToPay finds the booking of a payment link, and the day up to which it asks for what is due.
func ToPay(r booking.Reader, token string, clock hotel.Clock) (*booking.Booking, hotel.Day, error) {
	number, limit := Read(token)
	b, err := booking.FindForGuest(r, number)
	if err != nil && !errors.Is(err, booking.ErrNoSuchBooking) {
		return nil, 0, err
	}
	upTo := hotel.Day(min(limit.Unix(), int64(booking.Whenever)))
	if err != nil || b.Erased || !hmac.Equal([]byte(token), []byte(PayToken(r, b, upTo))) || outlived(b, clock.At(r.Hotel().Zone())) {
		return nil, 0, ErrInvalid
	}
	return b, upTo, nil
}

func outlived(b *booking.Booking, now hotel.Moment) bool {
	return now.Today > b.Stay().Departure+payGrace
}
