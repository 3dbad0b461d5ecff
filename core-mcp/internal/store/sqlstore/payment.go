package sqlstore

import (
	"context"
	"database/sql/driver"

	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
)

func (s *Store) ReadPayments(ctx context.Context, do func(payment.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WritePayments(ctx context.Context, do func(payment.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const (
	checkoutColumns = "id, booking_id, state, amount, payment_intent"
	refundColumns   = "id, checkout_id, state, amount"
	selectCheckouts = `SELECT ` + checkoutColumns + `,
		(SELECT COALESCE(SUM(refunds.amount), 0) FROM refunds WHERE checkout_id = checkouts.id) FROM checkouts`
)

func checkoutFields(c *payment.Checkout) []any {
	return []any{&c.ID, &c.BookingID, &c.State, &c.Amount, &c.PaymentIntent, &c.Refunded}
}

// Checkout finds a payment page by Stripe's id.
func (t *Tx) Checkout(id string) (c payment.Checkout, ok bool, err error) {
	ok, err = found(t.row(selectCheckouts+` WHERE id = $1`, id).Scan(checkoutFields(&c)...))
	return c, ok, err
}

func (t *Tx) CheckoutsOf(bookingID int64) ([]payment.Checkout, error) {
	return collect(t, checkoutFields, selectCheckouts+` WHERE booking_id = $1`, bookingID)
}

func (t *Tx) SaveCheckout(c payment.Checkout) error {
	return t.exec(upsertSQL("checkouts", checkoutColumns), c.ID, c.BookingID, c.State, c.Amount, c.PaymentIntent)
}

func (t *Tx) Refund(id string) (r payment.Refund, ok bool, err error) {
	ok, err = found(t.row(`SELECT `+refundColumns+` FROM refunds WHERE id = $1`, id).Scan(&r.ID, &r.CheckoutID, &r.State, &r.Amount))
	return r, ok, err
}

func (t *Tx) SaveRefund(r payment.Refund) error {
	return t.exec(upsertSQL("refunds", refundColumns), r.ID, r.CheckoutID, r.State, r.Amount)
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
			UNION SELECT id FROM bookings WHERE id > (SELECT COALESCE(MAX(booking_id), 0) FROM checkouts) AND status = 'expired')
		ORDER BY id DESC LIMIT $3`, noLink, payment.LinkFailed, limit)
}

// WaitingRefunds lists the refunds that Stripe has taken and not made.
func (t *Tx) WaitingRefunds(limit int) ([]payment.Snag, error) {
	return collect(t, snagFields, `
		SELECT confirmation_number, (SELECT summary FROM receipts WHERE booking_id = b.id AND action = $2 ORDER BY serial DESC LIMIT 1)
		FROM refunds r JOIN checkouts c ON c.id = r.checkout_id JOIN bookings b ON b.id = c.booking_id
		WHERE r.state = $1 ORDER BY b.id DESC LIMIT $3`, payment.Waiting, payment.RefundHeldUp, limit)
}
