package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/outside/payment"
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
