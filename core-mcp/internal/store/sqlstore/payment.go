package sqlstore

import (
	"context"
	"database/sql/driver"
	"time"

	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (s *Store) ReadPayments(ctx context.Context, do func(payment.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WritePayments(ctx context.Context, do func(payment.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const (
	checkoutColumns = "id, booking_id, kind, state, amount, payment_intent, customer, cause, at"
	refundColumns   = "id, checkout_id, state, amount, stripe_id, of_cancellation"
	selectCheckouts = `SELECT ` + checkoutColumns + `,
		(SELECT COALESCE(SUM(refunds.amount), 0) FROM refunds WHERE checkout_id = checkouts.id AND refunds.state <> 'failed') FROM checkouts`
)

func storedOfCheckout(c *payment.Checkout) []any {
	return []any{&c.ID, &c.BookingID, &c.Kind, &c.State, &c.Amount, &c.Intent, &c.Customer, &c.Cause, asInstant{&c.At}}
}

func checkoutFields(c *payment.Checkout) []any { return append(storedOfCheckout(c), &c.Refunded) }

func refundFields(r *payment.Refund) []any {
	return []any{&r.ID, &r.CheckoutID, &r.State, &r.Amount, &r.StripeID, &r.OfCancellation}
}

func (t *Tx) Checkout(id string) (c payment.Checkout, ok bool, err error) {
	ok, err = found(t.row(selectCheckouts+` WHERE id = $1`, id).Scan(checkoutFields(&c)...))
	return c, ok, err
}

// PaidBy finds the checkout that a PaymentIntent has paid.
func (t *Tx) PaidBy(intent string) (c payment.Checkout, ok bool, err error) {
	ok, err = found(t.row(selectCheckouts+` WHERE payment_intent = $1 AND state = $2`, intent, payment.Paid).Scan(checkoutFields(&c)...))
	return c, ok, err
}

func (t *Tx) AnyPaidCheckout() (paid bool, err error) {
	err = t.row(`SELECT EXISTS (SELECT 1 FROM checkouts WHERE state = $1)`, payment.Paid).Scan(&paid)
	return paid, err
}

func (t *Tx) CheckoutsOf(bookingID int64) ([]payment.Checkout, error) {
	return collect(t, checkoutFields, selectCheckouts+` WHERE booking_id = $1 ORDER BY COALESCE(at, 0) DESC, id`, bookingID)
}

func (t *Tx) WithCard(until hotel.Day) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE id IN (SELECT booking_id FROM checkouts WHERE kind = 'card' AND state = 'saved')
		AND NOT EXISTS (SELECT 1 FROM booking_rooms r WHERE r.booking_id = bookings.id AND r.holds_nights AND r.departure_date > $1) ORDER BY id`, asDate{&until})
}

func (t *Tx) SaveCheckout(c payment.Checkout) error {
	return t.exec(upsertSQL("checkouts", checkoutColumns), storedOfCheckout(&c)...)
}

func (t *Tx) Refund(id string) (r payment.Refund, ok bool, err error) {
	ok, err = found(t.row(`SELECT `+refundColumns+` FROM refunds WHERE id = $1`, id).Scan(refundFields(&r)...))
	return r, ok, err
}

func (t *Tx) RefundsOf(checkoutID string) ([]payment.Refund, error) {
	return collect(t, refundFields, `SELECT `+refundColumns+` FROM refunds WHERE checkout_id = $1 ORDER BY id`, checkoutID)
}

func (t *Tx) SaveRefund(r payment.Refund) error {
	return t.exec(upsertSQL("refunds", refundColumns), refundFields(&r)...)
}

// asPaymentLink is a payment's URL, or noLink in its place.
type asPaymentLink struct{ payment *booking.Payment }

const noLink = "none"

func (c asPaymentLink) Value() (driver.Value, error) {
	if c.payment.NoLink {
		return noLink, nil
	}
	return c.payment.URL, nil
}

func (c asPaymentLink) Scan(source any) (err error) {
	c.payment.URL, err = textOf(source)
	if c.payment.NoLink = c.payment.URL == noLink; c.payment.NoLink {
		c.payment.URL = ""
	}
	return err
}

func snagFields(s *payment.Snag) []any { return []any{&s.Booking, &s.Cause} }

// MissingLinks lists, the newest first, the holds that got no payment link. One that has run out counts until a later booking gets a link.
func (t *Tx) MissingLinks(limit int) ([]payment.Snag, error) {
	return collect(t, snagFields, `
		SELECT confirmation_number, (SELECT summary FROM receipts WHERE booking_id = bookings.id AND action = $2 ORDER BY serial DESC LIMIT 1)
		FROM bookings WHERE payment_url = $1 AND id IN (
			SELECT id FROM bookings WHERE due_at > 0
			UNION SELECT id FROM bookings WHERE id > (SELECT COALESCE(MAX(booking_id), 0) FROM checkouts WHERE kind <> 'charge') AND status = 'expired')
		ORDER BY id DESC LIMIT $3`, noLink, payment.LinkFailed, limit)
}

// WaitingRefunds lists the refunds that Stripe has taken and not made.
func (t *Tx) WaitingRefunds(limit int) ([]payment.Snag, error) {
	return collect(t, snagFields, `
		SELECT confirmation_number, (SELECT summary FROM receipts WHERE booking_id = b.id AND action = $2 ORDER BY serial DESC LIMIT 1)
		FROM refunds r JOIN checkouts c ON c.id = r.checkout_id JOIN bookings b ON b.id = c.booking_id
		WHERE r.state = $1 ORDER BY b.id DESC LIMIT $3`, payment.Waiting, payment.RefundHeldUp, limit)
}

func (t *Tx) UnpaidCharges(before time.Time, limit int) ([]payment.Snag, error) {
	return collect(t, snagFields, `
		SELECT b.confirmation_number, c.cause FROM checkouts c JOIN bookings b ON b.id = c.booking_id
		WHERE c.kind = 'charge' AND c.state IN ('declined', 'needsGuest', 'open') AND (c.state <> 'open' OR c.at < $1) AND b.card_saved
		AND NOT EXISTS (SELECT 1 FROM checkouts later WHERE later.booking_id = b.id AND later.kind = 'charge' AND later.at > c.at)
		AND (SELECT SUM(fee) FROM booking_rooms WHERE booking_id = b.id) >
		    (SELECT COALESCE(SUM(CASE kind WHEN 'paid' THEN amount WHEN 'refunded' THEN -amount END), 0) FROM money_entries WHERE booking_id = b.id)
		ORDER BY c.at DESC LIMIT $2`, before.UnixMilli(), limit)
}

var paymentChecks = []string{
	`SELECT 'Booking ' || confirmation_number || ' has online payments that are not those stored from Stripe.' FROM bookings b
	 WHERE (SELECT COALESCE(SUM(amount), 0) FROM money_entries WHERE booking_id = b.id AND kind = 'paid' AND method = 'online') <>
	       (SELECT COALESCE(SUM(amount), 0) FROM checkouts WHERE booking_id = b.id AND state = 'paid')`,

	`SELECT 'Booking ' || confirmation_number || ' has online refunds that are not those ordered from Stripe.' FROM bookings b
	 WHERE (SELECT COALESCE(SUM(amount), 0) FROM money_entries WHERE booking_id = b.id AND kind = 'refunded' AND method = 'online') <>
	       (SELECT COALESCE(SUM(r.amount), 0) FROM checkouts c JOIN refunds r ON r.checkout_id = c.id WHERE c.booking_id = b.id AND r.state <> 'failed')`,

	`SELECT 'Booking ' || confirmation_number || ' has not as many saved cards as it shows.' FROM bookings b
	 WHERE CASE WHEN card_saved THEN 1 ELSE 0 END <> (SELECT COUNT(*) FROM checkouts WHERE booking_id = b.id AND state = 'saved')`,
}
