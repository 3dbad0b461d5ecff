package channels_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (f *fixture) connectPMS() { f.Load(fmt.Sprintf("pms: {url: %q}", f.manager.URL)) }

// push lists the types of all the events that have been taken so far.
func (f *fixture) push(now bool) (taken []string) {
	f.Helper()
	require.NoError(f, f.service.Push(f.Context(), now))
	for _, event := range f.manager.Events() {
		taken = append(taken, event.Type)
	}
	return taken
}

func TestEventsOfConfirmedBookingsWaitInOrderWhileThePMSIsDown(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.connectPMS()
		f.cancel(f.Hold("double", 1, 2))
		f.cancel(f.Book("suite", 1, 2))
		f.manager.RefusePushes(1, http.StatusServiceUnavailable)
		assert.Empty(f, f.push(false))
		assert.Empty(f, f.push(false), "it pauses after a failure")
		assert.Equal(f, 2, f.trouble().Backlog)

		f.Now = f.Now.Add(time.Minute)
		require.Equal(f, []string{"booking.created", "booking.cancelled"}, f.push(false))
		assert.Equal(f, "P-77", f.manager.Events()[1].Booking.PMSConfirmationNumber)
		assert.Zero(f, f.trouble().Backlog)
	})
}

func TestAnEventThatThePMSKeepsRefusingMakesWayForTheNext(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		const tries = 8
		f.connectPMS()
		f.cancel(f.Book("suite", 1, 2))
		f.manager.RefusePushes(tries, http.StatusUnprocessableEntity)
		for range tries - 1 {
			require.Empty(f, f.push(true))
		}
		assert.Equal(f, []string{"booking.cancelled"}, f.push(true))
		assert.Equal(f, 1, f.notices)
	})
}

func TestTheInventoryBlocksOnlyNightsThatWeDoNotHoldOurselves(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.connectPMS()
		b := f.Book("suite", 1, 3)
		f.manager.List(fmt.Sprintf(`
			{"room": 9, "arrival": "2083-07-01", "departure": "2083-07-05", "confirmationNumber": %q},
			{"room": "attic", "arrival": "2083-07-01", "departure": "2083-07-02"}`, b.Number))
		assert.Equal(f, []string{"attic"}, f.sync().UnknownRooms)
		assert.Equal(f, []hotel.Stay{stay(3, 5)}, f.blocked())
		assert.Empty(f, f.trouble().Clashes)
	})
}
