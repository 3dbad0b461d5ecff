package lifecycle

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// attentionTo is a way to ask for the messages of get_attention that are of this kind.
func (in *inn) attentionTo(kind string) func() []string {
	staff := in.Core("--toolsets", "staff")
	return func() (messages []string) {
		for _, item := range harness.Must[wire.Attention](staff.Client, "get_attention", harness.Args{}).Items {
			if item.Kind == kind {
				messages = append(messages, item.Message)
			}
		}
		return messages
	}
}

func TestAnAccountWithManagedPaymentsGivesALink(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	in.stripe.ManagedPayments.Store(true)
	ana := in.book(suite, 14, "ana@example.com")
	in.quiet()
	assert.NotEmpty(t, in.get(ana).PaymentURL)
}

func TestThePageOffersOnlyMethodsThatPayAtOnce(t *testing.T) {
	t.Parallel()
	for set, offered := range map[string][]string{"": {"card"}, "card, iDEAL": {"card", "ideal"}} {
		in := newInn(t, "", "EUR", "guarantee: payment", "STRIPE_PAYMENT_METHODS="+set).serve()
		assert.Equal(t, offered, in.stripe.Session(in.hold(14, "ana@example.com").PaymentURL).Methods)
	}
}

func TestNoLinkIsPromisedOnceStripeHasRefused(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "JPY", "guarantee: payment, deposit: { percent: 1 }").serve()
		attention := in.attentionTo("payment")
		ana := in.book(suite, 14, "ana@example.com")
		in.mail.Await(desk, "No payment link")
		shown := in.get(ana)
		require.True(t, shown.NoPaymentLink, shown.Message)
		assert.Equal(t, []string{"pending", ""}, []string{shown.Status, shown.PaymentURL})
		assert.Contains(t, shown.Message, "no payment link. To keep the room, the guest must contact the hotel at "+desk)
		assert.Regexp(t, "no payment link|If none comes", ana.Message, "the second if the answer could not wait for Stripe")
		assert.Contains(t, in.mail.Await(ana.email, "Please contact us").Text, "no payment link")
		require.Len(t, attention(), 1)
		assert.Regexp(t, ana.ConfirmationNumber+".*too small", attention()[0])

		in.runOut(ana)
		assert.NotContains(t, in.mail.Await(ana.email, "hold has expired").Text, "on its way")
		assert.Len(t, attention(), 1, "nothing shows yet that guests can pay")
		long := in.Confirm("create_booking", harness.Stay(suite, date(20), date(45), "ben@example.com"))
		in.mail.Await("ben@example.com", "Please pay")
		assert.False(t, long.NoPaymentLink)
		assert.Empty(t, attention())
	})
}

func TestARefusedKeyPromisesNoLinkAndIsStillTriedAgain(t *testing.T) {
	t.Parallel()
	for _, status := range []int{http.StatusUnauthorized, http.StatusForbidden} {
		in := newInn(t, "", "EUR", "guarantee: payment").serve()
		in.stripe.Will(fakes.StripeError(status, "invalid_request_error", "Not with this key."))
		ana := in.book(suite, 14, "ana@example.com")
		eventually(t, "a second try", func() bool { return len(in.stripe.Requests()) > 1 })
		require.True(t, in.get(ana).NoPaymentLink)

		in.stripe.Will()
		in.mail.Await(ana.email, "Please pay")
		in.quiet()
		assert.False(t, in.get(ana).NoPaymentLink)
		require.Len(t, in.mail.To(desk, "No payment link"), 1)
		assert.Contains(t, in.mail.To(desk, "No payment link")[0].Text, "STRIPE_SECRET_KEY")
	}
}

func TestTheHotelHearsOfAHoldThatEndedWhileStripeWasDown(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	in.stripe.Will(fakes.StripeError(http.StatusServiceUnavailable, "api_error", "Stripe is down."))
	ana := in.book(suite, 14, "ana@example.com")
	assert.Contains(t, ana.Message, "If none comes")
	in.runOut(ana)
	in.quiet()
	assert.Len(t, in.mail.To(desk, "No payment link for booking "+ana.ConfirmationNumber), 1)
	assert.Len(t, in.attentionTo("payment")(), 1)
}

// cancelledAfterPaying returns once Stripe's answer to the refund has been acted on, and that has been mailed.
func (in *inn) cancelledAfterPaying(email string) guest {
	g := in.hold(14, email)
	in.pay(g)
	in.Confirm("cancel_booking", g.key())
	eventually(in.t, "the refund's jobs", func() bool {
		return in.count(`river_job WHERE finalized_at IS NULL AND kind NOT LIKE 'check_%'`) == 0
	})
	return g
}

func TestARefundThatNeedsActionIsFollowedUntilItIsMade(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: payment").serve()
		attention := in.attentionTo("refund")
		in.stripe.RefundsAre("requires_action", "")
		ana := in.cancelledAfterPaying("ana@example.com")
		require.Empty(t, in.mail.To(ana.email, "refund"))
		require.Len(t, attention(), 1)
		assert.Regexp(t, ana.ConfirmationNumber+".*440.00 EUR.*bank details", attention()[0])
		eventually(t, "a look that finds it waiting", func() bool { return in.count(`river_job WHERE kind = 'check_refund'`) > 1 })

		in.stripe.RefundsAre("succeeded", "")
		assert.Equal(t, []int64{44000}, in.refunded(ana), "found without an event")
		assert.Len(t, in.mail.To(ana.email, "refund"), 1)
		assert.Len(t, in.mail.To(desk, "is not made yet"), 1)
		assert.Empty(t, attention())
	})
}

func TestAWaitingRefundThatIsCancelledGoesToTheHotel(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	in.stripe.RefundsAre("pending", "insufficient_funds")
	ana := in.cancelledAfterPaying("ana@example.com")
	require.Empty(t, in.mail.To(ana.email, "refund"))
	assert.Contains(t, in.mail.Await(desk, "is not made yet").Text, "balance at Stripe is too low")
	// From here on only the event can tell.
	eventually(t, "the next look to be put off", func() bool {
		_, err := in.db.Exec(`DELETE FROM river_job WHERE kind = 'check_refund' AND state = 'available'`)
		require.NoError(t, err)
		return in.count(`river_job WHERE kind = 'check_refund' AND finalized_at IS NULL`) == 0
	})

	in.stripe.RefundsAre("canceled", "")
	for _, refund := range slices.Repeat(in.stripe.Refunds(ana.PaymentURL), 2) {
		in.deliver("refund.updated", refund)
	}
	assert.Len(t, in.refunded(ana), 1, "no second refund is made behind the hotel's back")
	assert.Len(t, in.mail.To(desk, "Please refund booking"), 1)
	assert.Empty(t, in.mail.To(ana.email, "refund"))
}

func TestDinarsAreChargedAndRefundedAsShown(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "KWD", "guarantee: payment")
	in.Import(`rooms: [{ id: suite, name: Garden Suite, number: "1", capacity: 2, rate: 45.13 }]`)
	in.serve()
	rehearsal := harness.Must[wire.BookingResult](in.Client, "create_booking", stay(suite, 1, "ana@example.com"))
	assert.Equal(t, 99.286, rehearsal.Details.TotalPrice)
	require.Equal(t, 99.28, *rehearsal.AmountDue)

	ana := in.hold(1, "ana@example.com")
	assert.EqualValues(t, 99280, in.stripe.Session(ana.PaymentURL).Amount)
	assert.Contains(t, in.mail.Await(ana.email, "Please pay").Text, "99.280")
	in.pay(ana)
	assert.Equal(t, 99.28, in.get(ana).AmountPaid)

	cancelled := in.Confirm("cancel_booking", ana.key())
	assert.Equal(t, []float64{49.643, 49.64}, []float64{*cancelled.Fee, *cancelled.Refund}, "the odd thousandths stay with the guest")
	assert.Equal(t, []int64{49640}, in.refunded(ana))
}
