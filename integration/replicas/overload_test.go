package replicas

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

// The test holds the database's write lock, so no admitted booking can end. Whatever
// is answered meanwhile has waited for none of them, however slow the machine is.
func TestTenTimesTheLoadIsShed(t *testing.T) {
	const capacity, offered = 16, 160
	location := pgtest.Database(t)
	hotel := harness.NewHotel(t, location+"&lock_timeout=0").Import(hotelFile)
	manifest, err := hotel.Command("gauvendi-adapter", "--print-manifest").Output()
	require.NoError(t, err)
	patient := strings.Replace(string(manifest), "\n  create_booking:\n", "\n  create_booking:\n    timeout: 2m\n", 1)
	require.NotEqual(t, string(manifest), patient)
	// A replica is behind a proxy, whose connections do not rest after a refusal.
	adapter := hotel.Adapter("--max-calls", fmt.Sprint(capacity), "--trusted-proxies", "127.0.0.1", "--manifest", hotel.File("manifest.yaml", patient))
	db := openDatabase(t, location)
	lock, err := db.Begin()
	require.NoError(t, err)
	defer func() { _ = lock.Rollback() }()
	_, err = lock.Exec(`UPDATE hotel_state SET version = version`)
	require.NoError(t, err)

	answers := make(chan answer, offered)
	for i := range offered {
		go func() {
			a, err := call(adapter.URL, "create_booking", stay{i, i + 1}.order("double", fmt.Sprintf("guest%d@example.com", i)))
			assert.NoError(t, err)
			answers <- a
		}()
	}
	for range offered - capacity {
		require.Equal(t, answer{status: http.StatusServiceUnavailable, retryAfter: "1", code: fault.Busy}, <-answers)
	}
	for _, probe := range []string{"/healthz", "/readyz"} {
		response, err := client.Get(adapter.URL + probe)
		require.NoError(t, err)
		response.Body.Close()
		require.Equal(t, http.StatusOK, response.StatusCode, "a proxy would take the replica out by %s", probe)
	}

	const senders, requestsEach, requestKiB = 4, 150, 200
	bulky := stay{0, 1}.search(2).With(harness.Args{"featurePriorities": []string{strings.Repeat("x", requestKiB<<10)}})
	before := residentKiB(adapter)
	var sending sync.WaitGroup
	for range senders {
		sending.Go(func() {
			for range requestsEach {
				a, err := call(adapter.URL, "find_stay_options", bulky)
				assert.NoError(t, err)
				assert.Equal(t, fault.Busy, a.code)
			}
		})
	}
	sending.Wait()
	require.Less(t, residentKiB(adapter)-before, senders*requestsEach*requestKiB/2, "refused requests are kept")

	require.NoError(t, lock.Rollback())
	for range capacity {
		require.True(t, (<-answers).booking.BookingConfirmed)
	}
	require.Equal(t, capacity, count(t, db, `SELECT COUNT(*) FROM bookings`), "a refused call must have no effect")
	next, err := call(adapter.URL, "find_stay_options", stay{0, 1}.search(2))
	require.NoError(t, err)
	require.Len(t, next.search.Recommendations, 2, "the very next call is served")
	hotel.Must("check")
}

// residentKiB is 0 where there is no /proc.
func residentKiB(adapter *harness.Adapter) (size int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", adapter.Command.Process.Pid))
	if match := regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status); match != nil {
		size, _ = strconv.Atoi(string(match[1]))
	}
	return size
}

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
