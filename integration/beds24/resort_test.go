package beds24

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// trial is how much of the log is replayed, into how many rooms, and how often things go wrong.
type trial struct {
	first, last string
	rooms       map[string]int
	// One call in so many is lost or fails. After so many events a replica is killed, and after so many all is compared.
	glitchEvery, killEvery, syncEvery int
}

// trials are five days of the log or, in the long form, all of it. That goes by the month of arrival, so that one month can be run alone.
func trials() map[string]trial {
	if !harness.Long() {
		return map[string]trial{"short": {"2016-08-01", "2016-08-05", map[string]int{"a": 20, "d": 10, "e": 6, "g": 2}, 12, 100, 50}}
	}
	// These are too few rooms, so that the last of each kind is fought over.
	rooms, months := map[string]int{"a": 40, "b": 1, "c": 2, "d": 16, "e": 10, "f": 2, "g": 3, "h": 1, "l": 1, "p": 1}, map[string]trial{}
	for i := range 26 {
		month := time.Date(2015, time.July+time.Month(i), 1, 0, 0, 0, 0, time.UTC).Format("2006-01")
		months[month] = trial{month + "-01", month + "-31", rooms, 40, 500, 250}
	}
	return months
}

const callers = 4

// replay sells the log's odd requests at the fake, and the even ones through two replicas.
type replay struct {
	*sides
	replicas [2]atomic.Pointer[replica]

	mu     sync.Mutex
	counts map[string]int
}

type replica struct {
	*harness.Adapter
	client *harness.Client
}

func (r *replay) count(what string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts[what]++
}

func (r *replay) start(i int) {
	adapter := r.Adapter()
	r.replicas[i].Store(&replica{adapter, adapter.Client()})
}

// crash leaves the cores no time to finish a call.
func (r *replay) crash(i int) {
	dying := r.replicas[i].Load()
	for _, core := range harness.ChildrenOf(dying.Command.Process.Pid) {
		_ = core.Kill()
	}
	dying.Kill()
	r.count("replicas killed")
	r.start(i)
}

// call is repeated, at one replica and then the other, until it has an answer that is meant to last.
func (r *replay) call(serial int, tool string, arguments args) (result harness.Result, booking wire.BookingResult) {
	var err error
	for try, began := serial/2, time.Now(); time.Since(began) < 3*harness.Patience; try++ {
		result, err = r.replicas[try%2].Load().client.Try(tool, arguments)
		if err == nil && !slices.Contains([]fault.Code{fault.ServerError, fault.Busy, fault.Timeout, fault.RateLimited}, result.Code()) {
			if result.Fault == nil {
				booking = harness.Decode[wire.BookingResult](r.t, result.Data)
			}
			return result, booking
		}
		r.count("calls repeated")
		time.Sleep(200 * time.Millisecond)
	}
	r.t.Errorf("%s %v got no answer: %v %s", tool, arguments, err, result.Text)
	return harness.Result{Fault: &fault.Error{}}, booking
}

func soldOut(result harness.Result) bool {
	return result.Code() == fault.RoomBooked || result.Code() == fault.NoAvailability
}

func (r *replay) sell(q *request) {
	defer close(q.answered)
	if q.serial%2 == 1 {
		var sold bool
		q.theirID, sold = r.fake.Sell(fakes.Beds24Booking{
			RoomID: q.room.ID, Arrival: q.day(0), Departure: q.day(q.nights), NumAdult: 2, LastName: "Portal", Email: q.email(), Channel: "booking",
		})
		r.count(map[bool]string{true: "sold there", false: "full there"}[sold])
		return
	}
	result, made := r.call(q.serial, "create_booking", order(q.room.Name, q.day(0), q.day(q.nights), q.email(), 100*q.nights))
	if q.number, q.confirmed = made.ConfirmationNumber, made.BookingConfirmed; result.Fault != nil {
		assert.True(r.t, soldOut(result), result.Text)
		r.count("refused here")
		return
	}
	r.count(made.Status + " here")
	if !q.confirmed {
		return
	}
	assert.True(r.t, r.fake.Has(func(b *fakes.Beds24Booking) bool { return b.Email == q.email() && b.Status == "confirmed" }),
		"%s was confirmed before it was booked there", q.number)
	// The log shows no changes, so some of its guests are made to ask for another night.
	if q.serial%20 == 0 && q.nights < 30 {
		longer := harness.Key(q.number, q.email()).With(args{"departure": q.day(q.nights + 1), "confirm": true, "expectedTotal": 100 * (q.nights + 1)})
		if result, changed := r.call(q.serial, "modify_booking", longer); changed.PendingChange != nil {
			r.count("extensions pending")
			q.nights = r.outcomeOfChange(q).Details.Nights
		} else if result.Fault == nil {
			q.nights++
			r.count("extended")
		} else if !soldOut(result) && assert.Equal(r.t, fault.InvalidInput, result.Code(), result.Text) {
			// The answer to the first try was lost, and there is nothing left to change.
			q.nights++
		}
	}
}

func (r *replay) outcomeOfChange(q *request) (booking wire.BookingResult) {
	assert.Eventually(r.t, func() bool {
		_, booking = r.call(q.serial, "get_booking", harness.Key(q.number, q.email()))
		return booking.PendingChange == nil
	}, 10*harness.Patience, 200*time.Millisecond, "the change to %s stays pending", q.number)
	return booking
}

func (r *replay) cancel(q *request) {
	switch <-q.answered; {
	case q.theirID != 0 && q.serial%50 == 1:
		r.fake.Delete(q.theirID)
		r.count("deleted there")
	case q.theirID != 0:
		r.fake.Edit(q.theirID, func(b *fakes.Beds24Booking) { b.Status = "cancelled" })
		r.count("cancelled there")
	case q.number != "":
		r.call(q.serial, "cancel_booking", harness.Key(q.number, q.email()).With(args{"confirm": true, "expectedFee": 0}))
		r.count("cancelled here")
	}
	q.theirID, q.number, q.confirmed = 0, "", false
}

func (r *replay) misbehave(every int) {
	random := rand.New(rand.NewPCG(24, uint64(every)))
	glitches := []fakes.Beds24Glitch{
		fakes.LostReply, fakes.LostReply, fakes.LostReply, fakes.GatewayTimeout, fakes.LostRequest, fakes.Down, fakes.HTMLPage, fakes.TooMany,
		fakes.PartialWrite, fakes.MissingPage, fakes.EmptyList, fakes.Late(time.Second), fakes.Slow(time.Second), fakes.SlowReply(time.Second),
	}
	r.fake.Draw("", func() fakes.Beds24Glitch {
		if r.count("calls to Beds24"); random.IntN(every) > 0 {
			return fakes.Slow(time.Duration(random.IntN(4)) * time.Millisecond)
		}
		r.count("glitches")
		return glitches[random.IntN(len(glitches))]
	})
}

func (r *replay) run(events []event, how trial) {
	queue, syncs := make(chan event), make(chan struct{}, 1)
	var calling, syncing sync.WaitGroup
	for range callers {
		calling.Go(func() {
			for e := range queue {
				if e.cancels {
					r.cancel(e.request)
				} else {
					r.sell(e.request)
				}
			}
		})
	}
	// The replay is too quick for the poll of each minute to be the only reader. A pass may fail, and some are killed.
	syncing.Go(func() {
		for pass := 1; ; pass++ {
			if _, more := <-syncs; !more {
				return
			}
			command := r.Command("gauvendi-core", "sync")
			if !assert.NoError(r.t, command.Start()) {
				return
			}
			if pass%3 == 0 {
				time.Sleep(rand.N(time.Second))
				_ = command.Process.Kill()
			}
			_ = command.Wait()
		}
	})
	killing := make(chan int, len(events))
	syncing.Go(func() {
		for i := range killing {
			r.crash(i)
		}
	})
	for i, e := range events {
		if queue <- e; (i+1)%how.killEvery == 0 {
			killing <- i / how.killEvery % 2
		}
		if (i+1)%how.syncEvery == 0 && len(syncs) == 0 {
			syncs <- struct{}{}
		}
	}
	close(queue)
	calling.Wait()
	close(syncs)
	close(killing)
	syncing.Wait()
}

func TestTheResortsLogSoldOnBothSides(t *testing.T) {
	all := trials()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, all[name].onEachDatabase)
	}
}

func (how trial) onEachDatabase(t *testing.T) {
	var types []fakes.Beds24Room
	for i, name := range slices.Sorted(maps.Keys(how.rooms)) {
		types = append(types, fakes.Beds24Room{ID: 5001 + i, Name: name, Qty: how.rooms[name], MaxPeople: 4})
	}
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		t.Parallel()
		events := resortLog(t, types, how.first, how.last)
		r := &replay{sides: connect(t, location, types, ""), counts: map[string]int{}}
		r.fake.Set(func(w *fakes.Beds24Ways) { w.PageSize = min(how.syncEvery, 100) })
		r.Must("sync")
		r.start(0)
		r.start(1)
		r.misbehave(how.glitchEvery)
		r.run(events, how)
		r.fake.Recover()
		r.settle()
		// The last pass before may have met a 429.
		require.Eventually(t, func() bool { return r.Run("sync").ExitCode == 0 }, 5*harness.Patience, time.Second)
		r.settle()
		r.verify(events)
	})
}

func (r *replay) verify(events []event) {
	t, here, there := r.t, r.here(), r.there()
	assert.Empty(t, r.fake.Oversold())
	assert.Empty(t, without(here, there), "here and not there")
	assert.Empty(t, without(there, here), "there and not here")

	var requests int
	var promised, allowed []string
	for _, e := range events {
		if e.cancels {
			continue
		}
		stay := strings.Join([]string{e.email(), e.room.Name, e.day(0), e.day(e.nights)}, " ")
		if requests++; e.confirmed || e.theirID != 0 {
			promised = append(promised, stay)
		}
		if e.number != "" || e.theirID != 0 {
			allowed = append(allowed, stay)
		}
	}
	assert.Empty(t, without(promised, here), "promised and lost")
	assert.Empty(t, without(here, allowed), "doubled, or kept although refused or cancelled")
	assert.Empty(t, r.ask(`SELECT id FROM blocks WHERE holds_nights`), "nights are left blocked")
	assert.Empty(t, harness.Must[wire.Attention](r.Core("--toolsets", "staff").Client, "get_attention", nil).Items)
	r.Must("check")

	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts["refusals by Beds24"] = len(r.ask(`SELECT id FROM receipts WHERE action = 'manager_refused'`))
	for _, needed := range []string{"confirmed here", "sold there", "full there", "refusals by Beds24", "cancelled here", "glitches", "replicas killed"} {
		assert.Positive(t, r.counts[needed], needed)
	}
	t.Log(requests, "requests;", len(here), "stays at the end;", fmt.Sprint(r.counts))
}

// without takes each of others out of stays once.
func without(stays, others []string) (rest []string) {
	left := map[string]int{}
	for _, stay := range others {
		left[stay]++
	}
	for _, stay := range stays {
		if left[stay]--; left[stay] < 0 {
			rest = append(rest, stay)
		}
	}
	return rest
}
