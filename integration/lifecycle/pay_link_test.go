package lifecycle

import (
	"net/http"
	"path"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

var payLink = regexp.MustCompile(`https://\S+/pay/[\w.-]+`)

// clerk is a member of staff on a core of their own.
type clerk struct {
	*harness.Client
	t *testing.T
}

func (in *inn) clerk() clerk { return clerk{in.Core("--toolsets", "staff").Client, in.t} }

func (g guest) with(more harness.Args) harness.Args {
	return harness.Args{"confirmationNumber": g.ConfirmationNumber}.With(more)
}

// does rehearses a write, and confirms it.
func (c clerk) does(tool string, g guest, more harness.Args) wire.StaffWrite {
	c.t.Helper()
	rehearsal := harness.Must[wire.StaffWrite](c.Client, tool, g.with(more))
	require.Equal(c.t, "rehearsal", rehearsal.Status, rehearsal.Message)
	consent := harness.Args{"confirm": true}
	if rehearsal.Fee != nil {
		consent["expectedFee"] = *rehearsal.Fee
	}
	return harness.Must[wire.StaffWrite](c.Client, tool, g.with(more).With(consent))
}

func (c clerk) takesCash(g guest, amount float64) {
	c.t.Helper()
	c.does("record_payment", g, harness.Args{"amount": amount, "method": "cash"})
}

// kept is what Stripe holds of each of the guest's payments, once all jobs are done.
func (in *inn) kept(g guest) (amounts []int64) {
	in.quiet()
	for _, payment := range in.stripe.Payments(g.ConfirmationNumber) {
		amounts = append(amounts, payment.Left)
	}
	return amounts
}

// withDeposit is a confirmed booking of 440.00, of which a quarter is paid. The guest's PaymentURL is the link for the rest.
func (in *inn) withDeposit(inDays int, email string) guest {
	in.t.Helper()
	g := in.hold(inDays, email)
	in.pay(g)
	return guest{email, in.get(g)}
}

const quarterDown = "guarantee: payment, deposit: { percent: 25 }"

// comeBack finishes a page and returns from it, with no event.
func (in *inn) comeBack(page string) wire.BookingResult {
	in.t.Helper()
	session, open := in.stripe.Finish(page)
	require.True(in.t, open, "the page is closed")
	home := in.adapter.Follow(session.SuccessURL)
	token := path.Base(path.Dir(session.SuccessURL))
	require.Equal(in.t, []string{publicURL + "/?booking=" + token, home}, []string{home, session.CancelURL})
	status, shown := in.link("open", token)
	require.Equal(in.t, http.StatusOK, status)
	return shown
}

func TestEachOnlineGuaranteeRunsFromSearchToArrival(t *testing.T) {
	t.Parallel()
	for guarantee, c := range map[string]struct {
		subject       string
		deposit, rest float64
	}{"payment": {"Please pay", 110, 330}, "card": {"Please save a card", 0, 440}} {
		t.Run(guarantee, func(t *testing.T) {
			t.Parallel()
			pgtest.EachDatabase(t, func(t *testing.T, location string) {
				profile := map[string]string{"payment": quarterDown, "card": "guarantee: card"}[guarantee]
				in := newInn(t, location, "EUR", profile).serve()
				offers := in.Search(date(5), date(7), nil).Recommendations
				require.True(t, slices.ContainsFunc(offers, func(r wire.Recommendation) bool { return r.ID == suite }))
				ana := in.book(suite, 5, "ana@example.com")
				require.Equal(t, []string{"pending", guarantee}, []string{ana.Status, ana.Guarantee})

				page := in.adapter.Follow(payLink.FindString(in.mail.Await(ana.email, c.subject).Text))
				assert.EqualValues(t, c.deposit*100, in.stripe.Session(page).Amount)
				shown := in.comeBack(page)
				require.Equal(t, "confirmed", shown.Status)
				assert.Equal(t, []any{c.deposit, c.rest, guarantee == "card"}, []any{shown.AmountPaid, shown.Balance, shown.CardSaved})
				in.mail.Await(ana.email, "is confirmed")

				page = in.adapter.Follow(shown.PaymentURL)
				assert.EqualValues(t, c.rest*100, in.stripe.Session(page).Amount)
				paid := in.comeBack(page)
				assert.Equal(t, []any{440.0, 0.0, ""}, []any{paid.AmountPaid, paid.Balance, paid.PaymentURL})
				in.mail.Await(ana.email, "received your payment")
				assert.Contains(t, in.adapter.Follow(shown.PaymentURL), "/?booking=", "nothing is left to pay")

				in.Env = append(in.Env, "GAUVENDI_TODAY="+date(5))
				arrived := in.clerk().does("mark_stay", ana, harness.Args{"as": "arrived"}).Booking
				assert.Equal(t, []any{"arrived", 0.0}, []any{arrived.Presence, arrived.Balance})
				in.Must("check")
				t.Logf("%d requests passed stripe-mock", len(in.stripe.Requests()))
			})
		})
	}
}

func TestAMailedLinkAsksForItsPartAndTheBookingsForAll(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment")
	in.Import(`terms: [{ deposit: 25%, instalments: [{ due: 10 days, percent: 50 }] }]`)
	ana := in.serve().withDeposit(30, "ana@example.com")
	whole := in.adapter.Follow(ana.PaymentURL)
	in.restartOn(date(15))
	link := payLink.FindString(in.mail.Await(ana.email, "A payment is due").Text)
	part := in.adapter.Follow(link)
	assert.Equal(t, []int64{33000, 22000}, []int64{in.stripe.Session(whole).Amount, in.stripe.Session(part).Amount})
	assert.Equal(t, "expired", in.stripe.Session(whole).Status)
	assert.Equal(t, 110.0, in.comeBack(part).Balance)
	assert.Contains(t, in.adapter.Follow(link), "/?booking=")
}

func TestABookingHasOneOpenPageOfTheRightAmount(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", quarterDown).serve()
		ana := in.withDeposit(14, "ana@example.com")
		pages := make([]string, 4)
		var scanners sync.WaitGroup
		for i := range pages {
			scanners.Go(func() { pages[i] = in.adapter.Visit(ana.PaymentURL).Location })
		}
		scanners.Wait()
		first := in.adapter.Follow(ana.PaymentURL)
		assert.Equal(t, slices.Repeat([]string{first}, 4), pages)

		in.clerk().takesCash(ana, 30)
		in.quiet()
		assert.Equal(t, "expired", in.stripe.Session(first).Status)
		second := in.adapter.Follow(ana.PaymentURL)
		assert.EqualValues(t, 30000, in.stripe.Session(second).Amount)

		moved := guest{"ana@new.example", in.Confirm("modify_booking", ana.key().With(harness.Args{"guestDetails": harness.Args{"email": "ana@new.example"}}))}
		assert.Equal(t, http.StatusNotFound, in.adapter.Visit(ana.PaymentURL).Status)
		third := in.adapter.Follow(moved.PaymentURL)
		assert.Equal(t, "expired", in.stripe.Session(second).Status, "it would return to a link that no longer works")

		in.stripe.Finish(third)
		assert.Contains(t, in.adapter.Follow(moved.PaymentURL), "/?booking=", "the event is late, and the link must not ask again")
		assert.Equal(t, []int64{11000, 30000}, in.kept(ana))
		assert.Zero(t, in.get(moved).Balance)
		in.Must("check")
	})
}

func TestAPaymentBeyondTheBalanceGoesBack(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment").serve()
	staff := in.clerk()
	quick := in.hold(10, "quick@example.com")
	in.stripe.Finish(quick.PaymentURL)
	staff.takesCash(quick, 100)
	assert.Equal(t, []int64{34000}, in.kept(quick))
	assert.Equal(t, []any{"confirmed", 0.0}, []any{in.get(quick).Status, in.get(quick).Balance})

	slow := in.hold(20, "slow@example.com")
	staff.takesCash(slow, 100)
	in.quiet()
	assert.Equal(t, "expired", in.stripe.Session(slow.PaymentURL).Status)
	in.comeBack(in.adapter.Follow(in.get(slow).PaymentURL))
	assert.Equal(t, []int64{34000}, in.kept(slow))
	assert.Equal(t, "confirmed", in.get(slow).Status)
	in.Must("check")
}

func TestALinkThatLeadsToNoPageSaysWhy(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", quarterDown).serve()
	ana := in.withDeposit(14, "ana@example.com")
	says := func(link string, status int, text string) {
		t.Helper()
		visited := in.adapter.Visit(link)
		assert.Equal(t, status, visited.Status)
		assert.Regexp(t, "(?s)^<!doctype html>.*"+text, visited.Page)
	}
	says(ana.PaymentURL+"x", http.StatusNotFound, "This link is not valid")
	says(ana.PaymentURL+"x/done", http.StatusNotFound, "This link is not valid")
	in.stripe.Will(fakes.StripeError(http.StatusServiceUnavailable, "api_error", "Stripe is down."))
	says(ana.PaymentURL, http.StatusServiceUnavailable, "Harbour &amp; Pine.*again in a few minutes.*"+desk)

	in.stripe.Will()
	in.clerk().takesCash(ana, 329.8)
	const visitsLeft = 58
	for range visitsLeft {
		says(ana.PaymentURL, http.StatusConflict, "too small")
	}
	says(ana.PaymentURL, http.StatusTooManyRequests, "too often")
	assert.Len(t, in.stripe.Requests(), visitsLeft)
	assert.NotContains(t, in.adapter.Log.String(), path.Base(ana.PaymentURL))
}

func TestWithoutAPublicURLAHoldGetsStripesOwnAddress(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: payment", "GAUVENDI_PUBLIC_URL=").serve()
	assert.Equal(t, "https://pay.example/cs_1", in.get(in.hold(14, "ana@example.com")).PaymentURL)
	assert.Contains(t, in.mail.Await("ana@example.com", "Please pay").Text, "https://pay.example/cs_1")
}
