package moving

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func newPMS(t *testing.T, db string) (*fakes.ChannelManager, *harness.Hotel) {
	p := fakes.StartChannelManager(t)
	return p, newInn(t, db, p.Settings()...).Import(`pms: { url: "` + p.URL + `" }`)
}

func pushed(p *fakes.ChannelManager) (events []string) {
	for _, event := range p.Events() {
		b := event.Booking
		events = append(events, fmt.Sprintf("%s {%s %v [{%s %s}]}", event.Type, b.PMSConfirmationNumber, b.Guest, b.Rooms[0].Room, b.Rooms[0].Departure))
	}
	return events
}

func TestBookingsArePushedInOrder(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		t.Parallel()
		p, h := newPMS(t, db)
		mustImport(t, h, "room,arrival,departure\n21,2027-05-01,2027-05-03")
		core := h.Core()
		key := harness.Key(core.Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma)).ConfirmationNumber, emma)
		core.Confirm("modify_booking", key.With(harness.Args{"departure": "2027-04-04"}))
		core.Confirm("cancel_booking", key)
		outbox := stored(t, h, `SELECT event FROM pms_outbox`)
		assert.Len(t, outbox, 3)
		assert.NotRegexp(t, "Emma|Thompson|example.com|555-0123", outbox)

		p.RefusePushes(1, http.StatusServiceUnavailable)
		h.Core("--jobs")
		h.Core("--jobs")
		require.Eventually(t, func() bool { return len(pushed(p)) >= 3 }, harness.Patience, 50*time.Millisecond)
		assert.Equal(t, []string{
			"booking.created { {emma@example.com} [{11 2027-04-03}]}",
			"booking.changed {P-77 {emma@example.com} [{11 2027-04-04}]}",
			"booking.cancelled {P-77 {emma@example.com} [{11 2027-04-04}]}",
		}, pushed(p))
	})
}

func TestARefusedEventDoesNotHoldUpTheRest(t *testing.T) {
	const tries = 8
	p, h := newPMS(t, "")
	core := h.Core()
	refused := core.Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
	core.Confirm("create_booking", harness.Stay(suite, "2027-04-01", "2027-04-03", emma))
	p.RefusePushes(tries, http.StatusUnprocessableEntity)
	for range tries - 1 {
		assert.Contains(t, h.Run("sync").Stdout, "FAILED: it answered HTTP 422")
	}
	assert.Empty(t, pushed(p))
	h.Must("sync")
	assert.Equal(t, []string{"booking.created { {emma@example.com} [{21 2027-04-03}]}"}, pushed(p))
	require.Len(t, notices(t, h), 1)
	assert.Contains(t, notices(t, h)[0], refused.ConfirmationNumber)
}

func TestInventoryIsPulled(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		p, h := newPMS(t, db)
		mustImport(t, h, "reference,room,arrival,departure\nOLD-1,21,2027-05-01,2027-05-03")
		h.Core().Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
		p.List(`{"room": 11, "arrival": "2027-04-01", "departure": "2027-04-04", "confirmationNumber": "P-77"},
			{"room": "21", "arrival": "2027-05-01", "departure": "2027-05-03", "confirmationNumber": "OLD-1"},
			{"room": "12", "arrival": "2027-06-01", "departure": "2027-06-02", "confirmationNumber": "P-78"},
			{"room": "Annex", "arrival": "2027-06-01", "departure": "2027-06-02"}`)
		report := h.Must("sync")
		assert.Contains(t, report, "left out: Annex")
		assert.NotContains(t, report, "CLASH")
		held := []string{"11 04-03", "12 06-01"}
		assert.Equal(t, held, blocked(t, h), "of our own bookings, only the night that was added there")

		for stays, reason := range map[string]string{"": "--confirm-empty pms", "{": "not JSON", `{"room": "11", "arrival": "1/4/27"}`: "stay 1"} {
			p.List(stays)
			output := h.Run("sync")
			assert.Equal(t, 1, output.ExitCode)
			assert.Contains(t, output.Stdout, reason)
		}
		h.Env = append(h.Env, "PMS_SECRET=")
		assert.Contains(t, h.Run("sync").Stdout, "PMS_SECRET is not set")
		assert.Equal(t, held, blocked(t, h))
	})
}
