package lifecycle

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// Short stays need a card, and longer ones a deposit and a later part.
const historyTerms = `
terms:
  - { deposit: 30%, instalments: [{ due: 3 days, percent: 40 }], cancellation: [{ from: 5 days, percent: 20 }], noShow: 60% }
  - { nights: 1-2, guarantee: card }
`

// history is guests, staff and a hotelier in Stripe's dashboard acting at random, while the core is killed and Stripe's answers and events get lost.
// The seed decides what they try. What that finds also depends on how far the jobs have come.
type history struct {
	*inn
	random *rand.Rand
	core   atomic.Pointer[harness.Core]
	dead   atomic.Bool
	day    int
	guests []*traveller
	// events are on their way.
	events      [][]byte
	counts      map[string]int
	kills, lost atomic.Int64
}

type traveller struct {
	guest
	// pages are those at Stripe that they were led to.
	pages []string
	// cash is what staff were told is recorded, and ordered what they asked to be charged, whether or not they got an answer.
	cash, ordered int64
}

func cents(amount float64) int64 { return int64(math.Round(amount * 100)) }

func TestOurEntriesEqualStripesOnRandomHistories(t *testing.T) {
	t.Parallel()
	seeds, steps := uint64(1), 300
	if harness.Long() {
		seeds, steps = 3, 600
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			pgtest.EachDatabase(t, func(t *testing.T, location string) {
				h := &history{inn: newInn(t, location, "EUR", "guarantee: payment"), random: rand.New(rand.NewPCG(seed, 1)), counts: map[string]int{}}
				numbers := make([]string, 60)
				for i := range numbers {
					numbers[i] = fmt.Sprintf(`"%d"`, 11+i)
				}
				h.Import(`rooms: [{ id: double, name: Double, capacity: 2, rate: 100, numbers: [` + strings.Join(numbers, ", ") + `] }]` + historyTerms)
				h.start()
				h.stripe.Meddle(h.meddler(rand.New(rand.NewPCG(seed, 2))))
				defer h.hurryRetries()()
				for range steps {
					h.step()
				}
				h.settle()
				h.compare()
			})
		})
	}
}

// meddler is worst where money moves, and then loses the next request too, which would have told what happened.
func (h *history) meddler(random *rand.Rand) func(string) fakes.Glitch {
	glitches := []fakes.Glitch{fakes.RequestLost, fakes.AnswerLost, fakes.KeyForgotten, fakes.KeyForgotten}
	down := false
	return func(route string) fakes.Glitch {
		movesMoney := route == "POST /v1/refunds" || strings.HasSuffix(route, "/confirm")
		roll := random.IntN(map[bool]int{true: 5, false: 50}[movesMoney])
		if down && !movesMoney {
			roll = 0
		}
		if down = roll < len(glitches) && movesMoney; roll >= len(glitches) {
			return fakes.NoGlitch
		}
		h.lost.Add(1)
		if random.IntN(6) == 0 {
			h.kill()
		}
		return glitches[roll]
	}
}

// hurryRetries spares the test the pauses between a job's tries, until stop is called.
func (h *history) hurryRetries() (stop func()) {
	ctx, stop := context.WithCancel(h.t.Context())
	go func() {
		for ; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
			_, _ = h.db.Exec(hurrySQL+` AND attempt > 0`, "%") // one that fails only makes the test slower
		}
	}()
	return stop
}

func (h *history) kill() {
	if core := h.core.Load(); core != nil && h.core.CompareAndSwap(core, nil) {
		core.Kill()
		h.kills.Add(1)
		h.dead.Store(true)
	}
}

func (h *history) start() {
	// The queue would do this itself, after more than a minute.
	_, err := h.db.Exec(`UPDATE river_job SET state = 'available' WHERE state = 'running'`)
	require.NoError(h.t, err)
	h.Env = append(h.Env, "GAUVENDI_TODAY="+date(h.day))
	h.core.Store(h.Core("--toolsets", "guest,staff,service", "--jobs"))
}

func (h *history) alive() *harness.Core {
	for {
		if core := h.core.Load(); core != nil {
			return core
		}
		if h.dead.Swap(false) {
			h.day++
			h.start()
		}
		time.Sleep(time.Millisecond)
	}
}

// ask repeats a call whose answer was lost, as a host would. ok is false if it is refused.
func ask[T any](h *history, tool string, arguments harness.Args) (answer T, ok bool) {
	for {
		core := h.alive()
		result, err := core.Try(tool, arguments)
		if err != nil {
			require.NotSame(h.t, core, h.core.Load(), "%s failed although the core was not killed: %v", tool, err)
			continue
		}
		if result.Fault != nil {
			require.Less(h.t, result.Code().HTTPStatus(), 500, "%s: %s", tool, result.Text)
			return answer, false
		}
		return harness.Decode[T](h.t, result.Data), true
	}
}

func (h *history) asGuest(tool string, arguments harness.Args) (wire.BookingResult, bool) {
	rehearsal, ok := ask[wire.BookingResult](h, tool, arguments)
	if !ok || rehearsal.Status != "rehearsal" {
		return rehearsal, false
	}
	consent := harness.Args{"confirm": true, "expectedTotal": rehearsal.Details.TotalPrice}
	if tool == "cancel_booking" {
		consent = harness.Args{"confirm": true, "expectedFee": *rehearsal.Fee}
	}
	done, ok := ask[wire.BookingResult](h, tool, arguments.With(consent))
	h.note(tool, ok)
	return done, ok
}

func (h *history) asStaff(tool string, g *traveller, more harness.Args) bool {
	rehearsal, ok := ask[wire.StaffWrite](h, tool, g.with(more))
	if !ok || rehearsal.Status != "rehearsal" {
		return false
	}
	consent := harness.Args{"confirm": true}
	if rehearsal.Fee != nil {
		consent["expectedFee"] = *rehearsal.Fee
	}
	if tool == "charge_fee" {
		g.ordered += cents(*rehearsal.Fee)
	}
	_, ok = ask[wire.StaffWrite](h, tool, g.with(more).With(consent))
	h.note(tool, ok)
	return ok
}

func (h *history) note(what string, happened bool) {
	if happened {
		h.counts[what]++
	}
}

func pick[T any](h *history, choices ...T) T { return choices[h.random.IntN(len(choices))] }

func (h *history) step() {
	if h.random.IntN(60) == 0 {
		time.AfterFunc(time.Duration(h.random.IntN(30))*time.Millisecond, h.kill)
	}
	for len(h.events) > 0 && h.random.IntN(2) == 0 {
		at := h.random.IntN(len(h.events))
		body := h.events[at]
		_, ok := ask[any](h, "handle_payment_event", harness.Args{
			"payload": base64.StdEncoding.EncodeToString(body), "signature": fakes.Signature(body, fakes.StripeWebhookSecret, time.Now()),
		})
		require.True(h.t, ok)
		h.events = slices.Delete(h.events, at, at+1)
	}
	if len(h.guests) == 0 || h.random.IntN(11) == 0 {
		email, arrival := fmt.Sprintf("guest%d@example.com", len(h.guests)), h.day+pick(h, 0, 0, 0, 0, 4, 5, 8, 11)
		nights := pick(h, 2, 4, 5, 6)
		if arrival == h.day {
			nights = pick(h, 1, 2, 2, 4)
		}
		if made, ok := h.asGuest("create_booking", harness.Stay(double, date(arrival), date(arrival+nights), email)); ok {
			h.guests = append(h.guests, &traveller{guest: guest{email, made}})
		}
		return
	}
	g := pick(h, h.guests[max(0, len(h.guests)-5):]...)
	g.BookingResult, _ = ask[wire.BookingResult](h, "get_booking", g.key())
	acts := []func(*traveller){h.payOnline, h.payOnline, h.payOnline, h.finishPage}
	switch {
	case g.Status == "confirmed" && g.Details.Arrival > date(h.day):
		acts = append(acts[1:], h.payMailed, h.payMailed, h.change, h.change, h.change, h.cancel, h.takeCash, h.refundByHand)
	case g.Status == "confirmed":
		acts = append(acts[2:], h.change, h.cancel, h.mark, h.mark, h.mark, h.mark, h.mark, h.takeCash, h.refundByHand)
	case g.Status != "pending" && g.CardSaved && g.Balance > 0:
		acts = append(acts[2:], h.charge, h.charge, h.charge, h.charge, h.mark, h.takeCash)
	case g.Status != "pending":
		acts = append(acts[2:], h.mark, h.takeCash, h.refundByHand, h.refundByHand, h.bounce)
	case h.random.IntN(8) == 0:
		acts = append(acts[3:], h.cancel, h.takeCash, func(g *traveller) { h.runOut(g.guest) })
	}
	pick(h, acts...)(g)
}

// announce sends an event never, once or twice, and in no order.
func (h *history) announce(kind string, subject any) {
	copies := pick(h, 0, 1, 1, 2)
	h.note("events lost", copies == 0)
	for range copies {
		h.events = append(h.events, fakes.StripeEvent(kind, subject))
	}
}

func (h *history) payOnline(g *traveller) { h.follow(g, g.PaymentURL) }

// payMailed has someone follow their newest reminder.
func (h *history) payMailed(*traveller) {
	reminded := slices.DeleteFunc(slices.Clone(h.guests), func(g *traveller) bool { return len(h.mail.To(g.email, "A payment is due")) == 0 })
	if len(reminded) > 0 {
		g := pick(h, reminded...)
		mails, before := h.mail.To(g.email, "A payment is due"), len(h.stripe.Payments(g.ConfirmationNumber))
		h.follow(g, payLink.FindString(mails[len(mails)-1].Text))
		h.note("parts paid from a reminder", len(h.stripe.Payments(g.ConfirmationNumber)) > before)
	}
}

func (h *history) follow(g *traveller, link string) {
	_, token, _ := strings.Cut(link, "/pay/")
	step, ok := ask[wire.PayStep](h, "follow_payment_link", harness.Args{"token": token})
	if !ok || strings.HasPrefix(step.URL, publicURL) {
		return
	}
	for _, earlier := range g.pages {
		require.False(h.t, earlier != step.URL && h.stripe.Session(earlier).Status == "open", "%s has two open pages", g.ConfirmationNumber)
	}
	g.pages = append(g.pages, step.URL)
	if h.random.IntN(4) > 0 && h.finish(step.URL) && h.random.IntN(3) > 0 {
		ask[wire.PayStep](h, "follow_payment_link", harness.Args{"token": token, "returning": true})
	}
}

func (h *history) finishPage(g *traveller) {
	if len(g.pages) > 0 {
		h.finish(g.pages[len(g.pages)-1])
	}
}

func (h *history) finish(page string) bool {
	session, worked := h.stripe.Finish(page)
	if worked {
		h.announce(completed, session)
	}
	return worked
}

func (h *history) change(g *traveller) {
	departure, _ := time.Parse(time.DateOnly, g.Details.Departure)
	h.asGuest("modify_booking", g.key().With(harness.Args{"departure": departure.AddDate(0, 0, pick(h, -1, -1, -1, 2)).Format(time.DateOnly)}))
}

func (h *history) cancel(g *traveller) { h.asGuest("cancel_booking", g.key()) }

func (h *history) mark(g *traveller) {
	h.asStaff("mark_stay", g, harness.Args{"as": map[bool]string{false: "noShow", true: "expected"}[g.NoShow]})
}

func (h *history) takeCash(g *traveller) {
	amount := pick(h, 15, 40, -10, cmp.Or(g.Balance, 5))
	if h.asStaff("record_payment", g, harness.Args{"amount": amount, "method": "cash", "idempotencyKey": fmt.Sprint(h.random.Uint64())}) {
		g.cash += cents(amount)
	}
}

func (h *history) charge(g *traveller) {
	h.stripe.BankSays(pick(h, "", "", "", "", "insufficient_funds", "authentication_required"))
	h.asStaff("charge_fee", g, pick(h, nil, harness.Args{"amount": 5 + h.random.IntN(15)}, harness.Args{"amount": 20}))
}

func (h *history) refundByHand(g *traveller) {
	if payments := h.stripe.Payments(g.ConfirmationNumber); len(payments) > 0 {
		if made := h.stripe.RefundByHand(pick(h, payments...).Intent, pick[int64](h, 700, 2500, math.MaxInt64)); made.ID != "" {
			h.announce("refund.created", made)
		}
	}
}

func (h *history) bounce(*traveller) {
	if refunds := h.stripe.AllRefunds(); len(refunds) > 0 {
		h.announce("refund.failed", h.stripe.FailRefund(pick(h, refunds...).ID))
	}
}

// settle lets time pass with Stripe well. The events that are still on their way never come.
func (h *history) settle() {
	h.stripe.Meddle(nil)
	time.Sleep(50 * time.Millisecond) // for a kill that is on its way
	drain := func() {
		eventually(h.t, "the jobs to end", func() bool {
			h.alive()
			h.hurry("%")
			return h.count(`river_job WHERE finalized_at IS NULL`) == 0
		})
	}
	drain()
	h.kill()
	h.reviewedAfter(func() { h.alive() })
	drain()
}

func (h *history) compare() {
	for _, g := range h.guests {
		found, _ := ask[wire.FoundBookings](h, "find_bookings", harness.Args{"query": g.ConfirmationNumber})
		require.Len(h.t, found.Bookings, 1)
		b := found.Bookings[0]
		var ours, theirs []int64
		var kept, held, cash, toCard int64
		for _, entry := range b.Entries {
			amount := cents(entry.Amount) * map[string]int64{"paid": 1, "refunded": -1}[entry.Kind]
			if entry.Method != "online" {
				cash += amount
			} else if kept += amount; entry.Kind == "paid" {
				ours = append(ours, amount)
			}
		}
		for _, payment := range h.stripe.Payments(g.ConfirmationNumber) {
			theirs, held = append(theirs, payment.Amount), held+payment.Left
			if payment.ToCard {
				toCard += payment.Amount
			}
			h.counts[map[bool]string{false: "payments on a page", true: "charges paid"}[payment.ToCard]]++
		}
		cost := cents(b.Fees)
		if b.Status == "confirmed" || b.Status == "pending" {
			cost += cents(b.TotalPrice)
		}
		assert.ElementsMatch(h.t, theirs, ours, "the payments of %s", b.ConfirmationNumber)
		assert.Equal(h.t, []int64{held, g.cash, cost - held - g.cash}, []int64{kept, cash, cents(b.Balance)}, "online, cash and balance of %s", b.ConfirmationNumber)
		assert.LessOrEqual(h.t, toCard, g.ordered, "the card of %s was charged more than staff ordered", b.ConfirmationNumber)
	}
	made := map[string]bool{}
	for _, refund := range h.stripe.AllRefunds() {
		label := refund.Metadata["gauvendi_refund"]
		assert.False(h.t, label != "" && made[label], "refund %s was paid twice", label)
		made[label] = true
		h.counts[map[bool]string{false: "refunds of ours", true: "refunds in the dashboard"}[label == ""]]++
		h.note("refunds that failed", refund.Status == "failed")
	}
	assert.Zero(h.t, h.count(`checkouts WHERE state = 'stopping' OR kind = 'charge' AND state = 'open'`)+h.count(`refunds WHERE state = 'open'`))
	assert.Zero(h.t, h.count(`river_job WHERE state IN ('cancelled', 'discarded')`))
	assert.Equal(h.t, h.stripe.Cards(), h.count(`bookings WHERE card_saved`))
	h.Must("check")

	h.counts["kills"], h.counts["answers lost"], h.counts["requests"] = int(h.kills.Load()), int(h.lost.Load()), len(h.stripe.Requests())
	for _, what := range []string{"payments on a page", "charges paid", "refunds of ours", "refunds in the dashboard", "answers lost", "events lost"} {
		assert.Positive(h.t, h.counts[what], "the history has no %s", what)
	}
	h.t.Log(h.counts)
}
