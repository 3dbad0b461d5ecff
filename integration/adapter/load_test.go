package adapter

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// night is a one-night stay, a different one for each n below 700.
func night(n int64) (arrival, departure string) {
	day := time.Date(2027, 3, 10+int(n%700), 0, 0, 0, 0, time.UTC)
	return day.Format(time.DateOnly), day.AddDate(0, 0, 1).Format(time.DateOnly)
}

func searchFor(n int64) object {
	arrival, departure := night(n)
	return object{"arrival": arrival, "departure": departure, "numberOfAdults": 2}
}

func TestKillingTheCoreUnderLoadLosesAndDoublesNoBooking(t *testing.T) {
	t.Parallel()
	kills := 3
	if harness.Long() {
		kills = 20
	}
	hotel := harness.NewHotel(t, "").Import(`
hotel: {name: Big Inn, timezone: UTC, currency: EUR}
rooms: [{id: twin, numbers: [` + roomNumbers(200) + `], capacity: 2, rate: 90}]`)
	a := start(t, "GAUVENDI_DB="+hotel.DB, "--rate-limits=off")
	var next, searched, booked, interrupted, slowest atomic.Int64
	// ask sends a call again for as long as it is told of a restart, as a client would.
	ask := func(tool string, arguments object) reply {
		for deadline := time.Now().Add(patience); ; interrupted.Add(1) {
			began := time.Now()
			got := a.mcp(tool, arguments, nil)
			slowest.Store(max(slowest.Load(), int64(time.Since(began))))
			if got.get("result", "structuredContent", "code") != "ERR_BUSY" || time.Now().After(deadline) {
				return got
			}
		}
	}
	search := func(n int64) bool {
		got := ask("find_stay_options", searchFor(n))
		searched.Add(1)
		return assert.Equal(t, searchFor(n)["arrival"], got.get("result", "structuredContent", "arrival"), got.text)
	}
	book := func(n int64) bool {
		arrival, departure := night(n)
		email := fmt.Sprintf("guest%d@example.com", n)
		got := ask("create_booking", harness.Stay("standard_twin", arrival, departure, email).With(harness.Args{
			"confirm": true, "expectedTotal": 90, "idempotencyKey": "the key of " + email,
		}))
		booked.Add(1)
		return assert.Equal(t, "confirmed", got.get("result", "structuredContent", "status"), got.text) && assert.Contains(t, got.text, email)
	}

	load, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	for _, act := range []func(int64) bool{search, search, search, search, search, search, book, book} {
		clients.Go(func() {
			for load.Err() == nil && act(next.Add(1)) {
			}
		})
	}
	for n := 1; ; n++ {
		pid, err := strconv.Atoi(a.awaitLog(`"msg":"child started","child":"guest","pid":(\d+)`, n)[1])
		require.NoError(t, err)
		enough := booked.Load() + 10
		require.Eventually(t, func() bool { return booked.Load() >= enough || t.Failed() }, patience, time.Millisecond)
		if n > kills || t.Failed() {
			break
		}
		core, err := os.FindProcess(pid)
		require.NoError(t, err)
		require.NoError(t, core.Kill())
	}
	stop()
	clients.Wait()

	assert.EqualValues(t, kills, a.metric(`gauvendi_child_restarts_total{child="guest"}`))
	assert.EqualValues(t, booked.Load(), strings.Count(hotel.Must("export", "bookings"), "@example.com"))
	hotel.Must("check")
	t.Logf("%d kills: %d searches, %d bookings, %d calls told of a restart; the slowest took %s",
		kills, searched.Load(), booked.Load(), interrupted.Load(), time.Duration(slowest.Load()))
}

func roomNumbers(count int) string {
	numbers := make([]string, count)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return strings.Join(numbers, ", ")
}

func TestInventedSubjectsLeaveMemoryAndGoroutinesFlat(t *testing.T) {
	t.Parallel()
	calls := int64(1_000)
	if harness.Long() {
		calls = 100_000
	}
	a := start(t, "--trusted-proxies=127.0.0.1", "GOGC=50")
	var sent, failed atomic.Int64
	measure := func(upTo int64) (kept, goroutines float64) {
		var workers sync.WaitGroup
		for range 8 {
			workers.Go(func() {
				for i := sent.Add(1); i <= upTo; i = sent.Add(1) {
					address := fmt.Sprintf("X-Forwarded-For: 10.%d.%d.%d", i>>16, i>>8&255, i&255)
					if !strings.Contains(a.mcp("find_stay_options", searchFor(i), subject(fmt.Sprint("user-", i)), address).text, `"recommendationsById"`) {
						failed.Add(1)
					}
				}
				sent.Add(-1)
			})
		}
		workers.Wait()
		// The collector's goal follows what it found alive, which the heap's size at one moment does not.
		kept, goroutines = a.metric("go_memstats_next_gc_bytes"), a.metric("go_goroutines")
		t.Logf("after %d calls: heap goal %.1f MB, taken from the system %.1f MB, %.0f goroutines",
			sent.Load(), kept/1e6, a.metric("go_memstats_sys_bytes")/1e6, goroutines)
		return kept, goroutines
	}
	// In the long run, the limiters are full by then.
	keptBefore, goroutinesBefore := measure(calls * 2 / 5)
	measure(calls * 7 / 10)
	kept, goroutines := measure(calls)
	assert.Zero(t, failed.Load())
	assert.Less(t, kept, keptBefore+3e6)
	assert.Less(t, goroutines, goroutinesBefore+32)
}
