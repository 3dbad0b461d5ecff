package lifecycle

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

const (
	completed      = "checkout.session.completed"
	delayedSuccess = "checkout.session.async_payment_succeeded"
	delayedFailure = "checkout.session.async_payment_failed"
)

func (in *inn) webhook(body []byte, signature string) int {
	status, _ := in.post("/webhooks/stripe", body, http.Header{"Stripe-Signature": {signature}})
	return status
}

// deliver sends an event as Stripe would.
func (in *inn) deliver(kind string, object any) {
	in.t.Helper()
	body := fakes.StripeEvent(kind, object)
	require.Equal(in.t, http.StatusOK, in.webhook(body, fakes.Signature(body, fakes.StripeWebhookSecret, time.Now())))
}

// hold books the suite and waits for its payment link, which a slow machine may not have in time for the answer.
// The guest's PaymentURL is the page at Stripe that it leads to.
func (in *inn) hold(inDays int, email string) guest {
	in.t.Helper()
	start := time.Now()
	g := in.book(suite, inDays, email)
	require.True(in.t, g.PaymentURL != "" || time.Since(start) > 4*time.Second, "the answer did not wait for the link")
	require.Equal(in.t, "pending", g.Status)
	eventually(in.t, "a payment link", func() bool { g.PaymentURL = in.get(g).PaymentURL; return g.PaymentURL != "" })
	g.PaymentURL = in.page(g.PaymentURL)
	return g
}

// page follows a link on the hotel's address to Stripe.
func (in *inn) page(link string) string {
	in.t.Helper()
	if strings.HasPrefix(link, publicURL) {
		return in.adapter.Follow(link)
	}
	return link
}

func (in *inn) pay(g guest) {
	in.t.Helper()
	in.deliver(completed, in.stripe.Submit(in.page(g.PaymentURL), "paid"))
}

// refunded is the amounts that Stripe has sent back, once all jobs are done.
func (in *inn) refunded(g guest) (amounts []int64) {
	in.quiet()
	for _, made := range in.stripe.Refunds(g.PaymentURL) {
		amounts = append(amounts, made.Amount)
	}
	return amounts
}

func TestAPaymentConfirmsAndAFreeCancellationRefunds(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: payment").serve()
		ana := in.hold(14, "ana@example.com")
		page := in.stripe.Session(ana.PaymentURL)
		assert.Equal(t, []any{int64(44000), "eur", in.get(ana).PaymentURL + "/done"}, []any{page.Amount, page.Currency, page.SuccessURL})
		_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 14, "ben@example.com"))
		request := in.mail.Await(ana.email, "Please pay")
		assert.Contains(t, request.Text, in.get(ana).PaymentURL)
		status, _ := in.link("confirm", request.Token(t))
		assert.Equal(t, http.StatusConflict, status, "a mail's link is no payment")

		paid := in.stripe.Submit(ana.PaymentURL, "paid")
		body := fakes.StripeEvent(completed, paid)
		for _, forged := range []string{
			"", fakes.Signature(body, "whsec_other", time.Now()), fakes.Signature(body, fakes.StripeWebhookSecret, time.Now().Add(-time.Hour)),
			fakes.Signature(fakes.StripeEvent(completed, page), fakes.StripeWebhookSecret, time.Now()),
		} {
			assert.Equal(t, http.StatusBadRequest, in.webhook(body, forged), forged)
		}
		in.deliver(completed, fakes.Session{ID: "cs_of_the_hotels_shop", PaymentStatus: "paid", Amount: 44000, Currency: "eur"})
		in.deliver("customer.created", map[string]any{"id": "cus_1"})
		require.Equal(t, "pending", in.get(ana).Status)

		in.deliver(completed, paid)
		in.deliver(completed, paid)
		in.deliver("checkout.session.expired", page)
		booked := in.get(ana)
		require.Equal(t, "confirmed", booked.Status)
		assert.Equal(t, 440.0, booked.AmountPaid)
		assert.Contains(t, in.mail.Await(ana.email, "is confirmed").Text, "Paid: €440.00")

		in.stripe.LoseReply.Store(true)
		assert.Equal(t, 440.0, *in.Confirm("cancel_booking", ana.key()).Refund)
		in.deliver(completed, paid)
		assert.Equal(t, []int64{44000}, in.refunded(ana), "once, although Stripe's first reply was lost")
		assert.Equal(t, "cancelled", in.get(ana).Status)
		assert.Contains(t, in.mail.Await(ana.email, "refund").Text, "€440.00")
		assert.Len(t, in.mail.To(ana.email, ""), 4)

		for range 2 {
			in.deliver("refund.failed", in.stripe.FailRefund("re_1"))
		}
		in.quiet()
		assert.Len(t, in.mail.To(desk, "Please refund booking "+ana.ConfirmationNumber), 1)
		assert.Equal(t, -440.0, in.get(ana).Balance)
		assert.Len(t, in.attentionTo("overpaid")(), 1)
		assert.NotContains(t, in.adapter.Log.String(), "cs_1")
		in.Must("check")
	})
}

func TestALatePaymentTakesTheRoomOrGoesBack(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: payment, holdMinutes: 5").serve()
		lucky, unlucky := in.hold(10, "lucky@example.com"), in.hold(20, "unlucky@example.com")
		in.runOut(lucky)
		in.runOut(unlucky)
		in.mail.Await(unlucky.email, "hold has expired")
		next := in.hold(21, "next@example.com")

		for range 2 {
			in.pay(lucky)
			in.pay(unlucky)
		}
		assert.Empty(t, in.refunded(lucky))
		assert.Equal(t, []int64{44000}, in.refunded(unlucky))
		assert.Equal(t, []string{"confirmed", "expired", "pending"}, []string{in.get(lucky).Status, in.get(unlucky).Status, in.get(next).Status})
		assert.Contains(t, in.mail.Await(unlucky.email, "refund").Text, "no longer available")
		_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 10, "ben@example.com"))
		in.Must("check")
	})
}

func TestADelayedMethodCountsOnlyOnceItHasPaid(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	slow := in.hold(10, "slow@example.com")
	in.deliver(completed, in.stripe.Submit(slow.PaymentURL, "unpaid"))
	assert.Equal(t, "pending", in.get(slow).Status)
	in.deliver(delayedSuccess, in.stripe.Submit(slow.PaymentURL, "paid"))
	assert.Equal(t, "confirmed", in.get(slow).Status)

	swapped := in.hold(20, "swapped@example.com")
	unpaid := in.stripe.Submit(swapped.PaymentURL, "unpaid")
	in.deliver(delayedSuccess, in.stripe.Submit(swapped.PaymentURL, "paid"))
	in.deliver(completed, unpaid)
	in.deliver(delayedFailure, unpaid)
	assert.Equal(t, "confirmed", in.get(swapped).Status)

	bounced := in.hold(30, "bounced@example.com")
	for range 2 {
		in.deliver(delayedFailure, in.stripe.Submit(bounced.PaymentURL, "unpaid"))
	}
	again := in.mail.Await(bounced.email, "new payment link")
	retried := guest{bounced.email, in.get(bounced)}
	assert.Contains(t, again.Text, retried.PaymentURL)
	retried.PaymentURL = in.page(retried.PaymentURL)
	require.NotEqual(t, bounced.PaymentURL, retried.PaymentURL)
	in.pay(retried)
	assert.Equal(t, "confirmed", in.get(bounced).Status)
	in.deliver(delayedSuccess, in.stripe.Submit(bounced.PaymentURL, "paid"))
	assert.Equal(t, []int64{44000}, in.refunded(bounced), "nobody pays twice")
	in.Confirm("cancel_booking", bounced.key())
	assert.Equal(t, []int64{44000}, in.refunded(retried))

	short := in.hold(40, "short@example.com")
	wrong := in.stripe.Submit(short.PaymentURL, "paid")
	wrong.Amount = 100
	in.deliver(completed, wrong)
	in.mail.Await(desk, "Unexpected payment")
	assert.Equal(t, "pending", in.get(short).Status)
}

func TestCancellingAHoldClosesItsPaymentPage(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	ana := in.hold(10, "ana@example.com")
	in.Confirm("cancel_booking", ana.key())
	assert.Empty(t, in.refunded(ana))
	assert.Equal(t, "expired", in.stripe.Session(ana.PaymentURL).Status)

	quick := in.hold(20, "quick@example.com")
	paid := in.stripe.Submit(quick.PaymentURL, "paid")
	// Stripe refuses to close the page, and its answer to why is lost.
	in.stripe.Will(nil, fakes.StripeError(http.StatusBadGateway, "api_error", "Lost."), nil)
	in.Confirm("cancel_booking", quick.key())
	assert.Equal(t, []int64{44000}, in.refunded(quick), "the guest paid just before cancelling")
	in.deliver(completed, paid)
	assert.Equal(t, []int64{44000}, in.refunded(quick))
	assert.Equal(t, "cancelled", in.get(quick).Status)
}

func TestAPaymentWhoseEventIsLostIsFoundBeforeTheHoldEnds(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	ana := in.hold(10, "ana@example.com")
	in.stripe.Submit(ana.PaymentURL, "paid")
	_, err := in.db.Exec(`UPDATE river_job SET scheduled_at = created_at WHERE kind = 'check_checkout'`)
	require.NoError(t, err)
	in.awaitStatus(ana, "confirmed")
}

func TestADepositIsRefundedBeyondTheFee(t *testing.T) {
	t.Parallel()
	// Stripe counts krónur in hundredths, although there are none.
	in := newInn(t, "", "ISK", "guarantee: payment, deposit: { percent: 75 }").serve()
	ana := in.hold(1, "ana@example.com")
	assert.Equal(t, 330.0, *ana.AmountDue)
	assert.EqualValues(t, 33000, in.stripe.Session(ana.PaymentURL).Amount)
	in.pay(ana)
	assert.Regexp(t, `Due: ISK.110 on arrival`, in.mail.Await(ana.email, "is confirmed").Text)

	assert.Equal(t, 220.0, *in.Confirm("cancel_booking", ana.key()).Fee)
	assert.Equal(t, []int64{11000}, in.refunded(ana))
}

func TestTheLinkFollowsByMailWhenStripeWasDown(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	in.stripe.Will(fakes.StripeError(http.StatusServiceUnavailable, "api_error", "Stripe is down."))
	ana := in.book(suite, 14, "ana@example.com")
	require.Equal(t, "pending", ana.Status)
	require.Empty(t, ana.PaymentURL)

	in.stripe.Will()
	request := in.mail.Await(ana.email, "Please pay")
	ana.PaymentURL = in.get(ana).PaymentURL
	assert.Contains(t, request.Text, ana.PaymentURL)
	in.pay(ana)
	assert.Equal(t, "confirmed", in.get(ana).Status)
}

func TestTheHotelHearsOfAnAmountThatStripeRefuses(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "JPY", "guarantee: payment, deposit: { percent: 1 }").serve()
	ana := in.schedule(14, "ana@example.com", nil)
	assert.Contains(t, in.mail.Await(desk, "No payment link for booking "+ana.ConfirmationNumber).Text, "too small")
	in.quiet()
	assert.Contains(t, in.Must("check"), "open_checkout")
}
