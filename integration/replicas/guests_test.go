package replicas

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
)

// booked is what a guest has been told of their booking.
type booked struct {
	number, email, kind string
	stay                stay
	cancelled           bool
	// writes counts those that took effect. Each owes the guest a mail.
	writes int
}

func (b *booked) key() harness.Args { return harness.Key(b.number, b.email) }

// crowd is guests who search, book, change and cancel through the proxy until they are told to stop.
type crowd struct {
	t       *testing.T
	cluster *cluster
	stopped atomic.Bool
	running sync.WaitGroup

	serial, retried, soldOut atomic.Int64
	// done counts what has succeeded.
	done struct{ searches, bookings, changes, cancellations, freshLooks atomic.Int64 }

	mu       sync.Mutex
	bookings []*booked
}

func startCrowd(t *testing.T, cluster *cluster) *crowd {
	c := &crowd{t: t, cluster: cluster}
	for seed := range uint64(5) {
		c.running.Go(func() { c.actAsGuest(rand.New(rand.NewPCG(seed, 0))) })
	}
	c.running.Go(c.watchTheLoft)
	t.Cleanup(c.stop)
	return c
}

func (c *crowd) stop() {
	c.stopped.Store(true)
	c.running.Wait()
}

// goOn returns once each kind of call has succeeded so many more times.
func (c *crowd) goOn(times int64) {
	counters := []*atomic.Int64{&c.done.searches, &c.done.bookings, &c.done.changes, &c.done.cancellations, &c.done.freshLooks}
	var goals []int64
	for _, counter := range counters {
		goals = append(goals, counter.Load()+times)
	}
	for i, counter := range counters {
		if !assert.Eventually(c.t, func() bool { return counter.Load() >= goals[i] || c.t.Failed() }, harness.Patience, 5*time.Millisecond) || c.t.Failed() {
			c.t.FailNow()
		}
	}
}

// insist sends a call until its answer says for certain what became of it, as a host would.
func (c *crowd) insist(tool string, arguments harness.Args) (a answer, repeated bool) {
	for began := time.Now(); time.Since(began) < harness.Patience; repeated = true {
		a, err := call(c.cluster.url, tool, arguments)
		if err == nil && a.status == http.StatusOK && !slices.Contains([]fault.Code{fault.ServerError, fault.Busy, fault.Timeout}, a.code) {
			return a, repeated
		}
		c.retried.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
	c.t.Errorf("%s was never answered", tool)
	return answer{code: fault.Timeout}, true
}

func (c *crowd) actAsGuest(random *rand.Rand) {
	var mine []*booked
	for !c.stopped.Load() && !c.t.Failed() {
		// The nights creep forward, so that the hotel stays nearly full.
		from := int(c.serial.Load()/4)%1600 + random.IntN(4)
		wanted := stay{from, from + 1 + random.IntN(4)}
		switch action := random.IntN(6); {
		case action == 0:
			found, _ := c.insist("find_stay_options", wanted.search(2))
			assert.Empty(c.t, found.code)
			c.done.searches.Add(1)
		case action == 1 && len(mine) > 0:
			c.change(mine[len(mine)-1], wanted)
		case action == 2 && len(mine) > 0:
			c.cancel(mine[len(mine)-1])
			mine = mine[:len(mine)-1]
		default:
			if b := c.book("double", wanted); b != nil {
				mine = append(mine, b)
			}
		}
	}
}

func (c *crowd) book(kind string, wanted stay) *booked {
	email := fmt.Sprintf("guest%d@example.com", c.serial.Add(1))
	made, _ := c.insist("create_booking", wanted.order(kind, email))
	if made.code == fault.RoomBooked {
		c.soldOut.Add(1)
		return nil
	}
	assert.True(c.t, made.booking.BookingConfirmed, "%+v", made)
	b := &booked{number: made.booking.ConfirmationNumber, email: email, kind: kind, stay: wanted, writes: 1}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bookings = append(c.bookings, b)
	c.done.bookings.Add(1)
	return b
}

func (c *crowd) change(b *booked, wanted stay) {
	if wanted == b.stay {
		return
	}
	changed, repeated := c.insist("modify_booking", b.key().With(wanted.agreed()))
	if changed.code == fault.RoomBooked {
		return
	}
	// A repeat of a change that was made finds nothing left to change. The last look at the booking shows whether it was.
	assert.True(c.t, changed.code == "" || repeated, "%+v", changed)
	b.stay = wanted
	b.writes++
	c.done.changes.Add(1)
}

func (c *crowd) cancel(b *booked) {
	cancelled, repeated := c.insist("cancel_booking", b.key().With(harness.Args{"confirm": true}))
	assert.True(c.t, cancelled.code == "" || repeated && cancelled.code == fault.InvalidState, "%+v", cancelled)
	b.cancelled = true
	b.writes++
	c.done.cancellations.Add(1)
}

// watchTheLoft sells and frees the one loft through whichever replica, and at once asks all three about it.
func (c *crowd) watchTheLoft() {
	nights := stay{0, 2}
	look := func(offers int) {
		for i := range c.cluster.replicas {
			// A replica that is dead, or warns that the database is, promises nothing.
			found, err := call(c.cluster.replicas[i].Load().URL, "find_stay_options", nights.search(4))
			if err == nil && found.code == "" && !found.search.Stale {
				assert.Len(c.t, found.search.Recommendations, offers, "replica %d is behind", i)
				c.done.freshLooks.Add(1)
			}
		}
	}
	for !c.stopped.Load() && !c.t.Failed() {
		b := c.book("loft", nights)
		if !assert.NotNil(c.t, b, "the loft was not free again") {
			return
		}
		look(0)
		c.cancel(b)
		look(1)
	}
}
