package lifecycle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

// reviewedAfter waits for the hourly look at Stripe that a server takes as it starts, and for what follows from it.
func (in *inn) reviewedAfter(start func()) {
	in.t.Helper()
	_, err := in.db.Exec(`DELETE FROM river_job WHERE kind = 'review_payments'`)
	require.NoError(in.t, err)
	start()
	eventually(in.t, "the hourly review", func() bool {
		return in.count(`river_job WHERE kind = 'review_payments' AND finalized_at IS NOT NULL`) > 0
	})
}

func (in *inn) restartOn(day string) {
	in.t.Helper()
	require.NoError(in.t, in.Close())
	in.adapter.Stop()
	in.Env = append(in.Env, "GAUVENDI_TODAY="+day)
	in.reviewedAfter(func() { in.serve() })
	in.quiet()
}

func TestARefundSpansSeveralPayments(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", quarterDown).serve()
		ana := in.withDeposit(14, "ana@example.com")
		in.pay(ana)
		in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(15)}))
		assert.Equal(t, []int64{11000, 11000}, in.kept(ana))
		assert.Equal(t, 220.0, *in.Confirm("cancel_booking", ana.key()).Refund)
		assert.Equal(t, []int64{0, 0}, in.kept(ana))
		assert.Zero(t, in.get(ana).Balance)
		in.Must("check")

		for table, fault := range map[string]string{"refunds": "online refunds", "checkouts": "online payments"} {
			_, err := in.db.Exec(`UPDATE ` + table + ` SET amount = amount + 1`)
			require.NoError(t, err)
			checked := in.Run("check")
			assert.NotZero(t, checked.ExitCode)
			assert.Contains(t, checked.Stdout+checked.Stderr, ana.ConfirmationNumber+" has "+fault)
		}
	})
}

func TestARefundInTheDashboardIsReadBack(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: payment").serve()
		ana := in.hold(14, "ana@example.com")
		in.pay(ana)
		balance := func() float64 { in.quiet(); return in.get(ana).Balance }

		made := in.stripe.RefundByHand("pi_cs_1", 4000)
		for _, kind := range []string{"refund.updated", "refund.created", "refund.created", "refund.failed"} {
			in.deliver(kind, made)
		}
		assert.Equal(t, 40.0, balance())
		assert.Len(t, in.mail.To(ana.email, "refund"), 1)
		assert.Contains(t, in.mail.Await(desk, "is noted").Text, "owes 40.00 EUR")

		in.deliver("refund.failed", in.stripe.FailRefund(made.ID))
		in.deliver("refund.created", made)
		assert.Zero(t, balance())
		assert.Len(t, in.mail.To(desk, "has failed"), 1)

		in.stripe.RefundByHand("pi_cs_1", 2500)
		in.restartOn(harness.Today)
		assert.Equal(t, 25.0, balance(), "found without an event")

		in.stripe.RefundByHand("pi_cs_1", 10000)
		in.Confirm("cancel_booking", ana.key())
		assert.Equal(t, []int64{0}, in.kept(ana), "the rest goes back, although we had not heard of the last one")
		assert.Zero(t, balance())
		assert.Empty(t, in.mail.To(desk, "Please refund"))
		in.Must("check")
	})
}

func TestARefundThatTheFirstReleaseHandedOverIsNotCountedTwice(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	ana := in.cancelledAfterPaying("ana@example.com")
	in.stripe.FailRefund("re_1")
	// This is how such a refund is migrated.
	_, err := in.db.Exec(`UPDATE refunds SET state = 'failed', stripe_id = ''; UPDATE money_entries SET method = 'other' WHERE kind = 'refunded'`)
	require.NoError(t, err)
	in.deliver("refund.created", in.stripe.RefundByHand("pi_cs_1", 44000))
	assert.Equal(t, []int64{0}, in.kept(ana))
	assert.Zero(t, in.get(ana).Balance)
	assert.Equal(t, 1, in.count(`money_entries WHERE method = 'other' AND amount = -44000`))
	in.Must("check")
}
