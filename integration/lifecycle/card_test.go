package lifecycle

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func (in *inn) withCard(room string, inDays int, email string) guest {
	in.t.Helper()
	g := in.book(room, inDays, email)
	eventually(in.t, "a link", func() bool { g.PaymentURL = in.get(g).PaymentURL; return g.PaymentURL != "" })
	in.pay(g)
	return guest{email, in.get(g)}
}

// owingAFee has saved a card, has not come, and owes 110.00 for that.
func (in *inn) owingAFee(staff clerk, email string) guest {
	in.t.Helper()
	g := in.withCard(double, 0, email)
	require.Equal(in.t, 110.0, *staff.does("mark_stay", g, harness.Args{"as": "noShow"}).Fee)
	return g
}

func TestAFeeIsChargedOnceAndNeverMore(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: card").serve()
		staff := in.clerk()
		ben := in.withCard(suite, 14, "ben@example.com")
		assert.Regexp(t, "Nothing is charged now.*Harbour & Pine.*cancel or do not come.*"+ben.ConfirmationNumber, in.stripe.Session("cs_1").Text)
		assert.Equal(t, "noFeeDue", staff.Refused(fault.InvalidState, "charge_fee", ben.with(nil)).Kind)

		ana := in.owingAFee(staff, "ana@example.com")
		for kind, wrong := range map[string]harness.Args{
			"moreThanFee": {"amount": 110.01}, "badCharge": {"amount": 10.001}, "chargeUnseen": {"confirm": true},
		} {
			assert.Equal(t, kind, staff.Refused(fault.InvalidInput, "charge_fee", ana.with(wrong)).Kind)
		}
		assert.Equal(t, 110.0, *staff.Refused(fault.PriceChanged, "charge_fee", ana.with(harness.Args{"confirm": true, "expectedFee": 100})).Fee)
		assert.Equal(t, 110.0, *harness.Must[wire.StaffWrite](staff.Client, "charge_fee", ana.with(nil)).Fee)
		require.Empty(t, in.kept(ana))

		page := in.adapter.Follow(in.get(ana).PaymentURL)
		in.stripe.Meddle(func(route string) fakes.Glitch {
			return map[bool]fakes.Glitch{true: fakes.KeyForgotten}[strings.HasSuffix(route, "/confirm")]
		})
		for _, c := range []struct {
			args         harness.Args
			fee, balance float64
		}{{harness.Args{"amount": 40}, 40, 70}, {nil, 70, 0}} {
			charged := staff.does("charge_fee", ana, c.args)
			assert.Equal(t, []any{"done", "paid", c.fee, c.balance}, []any{charged.Status, charged.Charge.State, *charged.Fee, charged.Booking.Balance})
			again := harness.Must[wire.StaffWrite](staff.Client, "charge_fee", ana.with(c.args).With(harness.Args{"confirm": true, "expectedFee": c.fee}))
			assert.Equal(t, []string{"unchanged", "paid"}, []string{again.Status, again.Charge.State})
		}
		assert.Equal(t, []int64{4000, 7000}, in.kept(ana))
		assert.Equal(t, "expired", in.stripe.Session(page).Status)
		assert.Len(t, in.mail.To(ana.email, "A fee was charged to your card"), 2)

		in.deliver("refund.created", in.stripe.RefundByHand("pi_2", 1000))
		in.quiet()
		assert.Equal(t, 10.0, in.get(ana).Balance)

		waived := staff.does("waive_fee", ana, nil)
		assert.Equal(t, []float64{100, 0}, []float64{*waived.Refund, waived.Booking.Balance})
		assert.Regexp(t, `(?s)no longer ask for the fee of €110.00.*€100.00 goes back to the card`, in.mail.Await(ana.email, "waived your fee").Text)
		in.quiet()
		assert.Equal(t, []int64{0, 0}, in.kept(ana))
		in.Must("check")
	})
}

func TestABankThatDoesNotPay(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: card").serve()
		staff, attention := in.clerk(), in.attentionTo("charge")
		ana := in.owingAFee(staff, "ana@example.com")
		in.stripe.BankSays("insufficient_funds")
		declined := staff.does("charge_fee", ana, nil)
		assert.Equal(t, "declined", declined.Charge.State)
		assert.Equal(t, "110.00 EUR was not charged: the card was declined (insufficient funds).", declined.Message)
		assert.Contains(t, in.mail.Await(desk, "was not charged").Text, "insufficient funds")
		assert.Regexp(t, ana.ConfirmationNumber+".*insufficient funds", attention())

		in.stripe.BankSays("authentication_required")
		assert.Equal(t, "needsGuest", staff.does("charge_fee", ana, nil).Charge.State)
		require.Len(t, attention(), 1)
		assert.Contains(t, attention()[0], "mailed a payment link")
		request := in.mail.Await(ana.email, "Please pay the fee").Text
		assert.NotContains(t, request, "may charge")
		page := in.adapter.Follow(payLink.FindString(request))
		assert.Equal(t, "Fee for not coming", in.stripe.Session(page).Text)
		assert.Zero(t, in.comeBack(page).Balance)
		assert.Equal(t, []int64{11000}, in.kept(ana))
		assert.Empty(t, attention())
	})
}

func TestAChargeThatIsNoLongerDueIsStopped(t *testing.T) {
	t.Parallel()
	undo := func(staff clerk, g guest) { staff.does("mark_stay", g, harness.Args{"as": "arrived"}) }
	for name, c := range map[string]struct {
		// lost is the end of the route that does not get through, or whose answer does not.
		lost      string
		glitch    fakes.Glitch
		meanwhile func(clerk, guest)
		kept      []int64
		balance   float64
	}{
		"undone before Stripe has it": {"/payment_intents", fakes.RequestLost, undo, nil, 220},
		"paid in cash":                {"/confirm", fakes.RequestLost, func(staff clerk, g guest) { staff.takesCash(g, 110) }, nil, 0},
		"undone too late":             {"/pi_1", fakes.RequestLost, undo, []int64{0}, 220},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := newInn(t, "", "EUR", "guarantee: card").serve()
			staff := in.clerk()
			ana := in.owingAFee(staff, "ana@example.com")
			confirmed := c.kept == nil
			in.stripe.Meddle(func(route string) fakes.Glitch {
				if confirmed = confirmed || strings.HasSuffix(route, "/confirm"); confirmed && strings.HasSuffix(route, c.lost) {
					return c.glitch
				}
				return fakes.NoGlitch
			})
			require.Equal(t, "pending", staff.does("charge_fee", ana, nil).Charge.State)
			assert.Equal(t, "chargeUnderWay", staff.Refused(fault.InvalidState, "charge_fee", ana.with(harness.Args{"amount": 5})).Kind)
			assert.Equal(t, http.StatusConflict, in.adapter.Visit(in.get(ana).PaymentURL).Status)

			c.meanwhile(staff, ana)
			in.stripe.Meddle(nil)
			in.hurry("charge_card")
			assert.Equal(t, c.kept, in.kept(ana))
			assert.Equal(t, c.balance, in.get(ana).Balance)
			in.Must("check")
		})
	}
}

const hurrySQL = `UPDATE river_job SET state = 'available', scheduled_at = created_at WHERE state IN ('available', 'retryable') AND kind LIKE $1`

// hurry has the waiting jobs of a kind, which may be a pattern, run now.
func (in *inn) hurry(kind string) {
	in.t.Helper()
	_, err := in.db.Exec(hurrySQL, kind)
	require.NoError(in.t, err)
}

func TestALateCardTakesTheRoomOrIsNotKept(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: card").serve()
	lucky, unlucky := in.hold(10, "lucky@example.com"), in.hold(20, "unlucky@example.com")
	in.runOut(lucky)
	in.runOut(unlucky)
	in.hold(21, "next@example.com")
	for range 2 {
		in.pay(lucky)
	}
	in.pay(unlucky)
	in.quiet()
	assert.Equal(t, []any{"confirmed", true}, []any{in.get(lucky).Status, in.get(lucky).CardSaved})
	assert.Equal(t, []any{"expired", false}, []any{in.get(unlucky).Status, in.get(unlucky).CardSaved})
	assert.Equal(t, 1, in.stripe.Cards())
	in.Must("check")
}

func TestACardIsDeletedOnceNothingCanBeCharged(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: card").serve()
		staff := in.clerk()
		owing, stayed := in.owingAFee(staff, "owing@example.com"), in.withCard(double, 0, "stayed@example.com")
		cancelled, erased := in.withCard(double, 14, "cancelled@example.com"), in.owingAFee(staff, "erased@example.com")
		in.Confirm("cancel_booking", cancelled.key())
		staff.does("erase_guest", erased, nil)
		in.quiet()
		assert.Equal(t, 3, in.stripe.Cards())
		assert.Equal(t, "noCardSaved", staff.Refused(fault.InvalidState, "charge_fee", erased.with(nil)).Kind)

		for _, c := range []struct {
			day   int
			saved []bool
			cards int
		}{{32, []bool{true, true}, 2}, {33, []bool{true, false}, 1}, {368, []bool{false, false}, 0}} {
			in.restartOn(date(c.day))
			assert.Equal(t, c.saved, []bool{in.get(owing).CardSaved, in.get(stayed).CardSaved}, "on day %d", c.day)
			assert.Equal(t, c.cards, in.stripe.Cards())
		}
		in.Must("check")
	})
}
