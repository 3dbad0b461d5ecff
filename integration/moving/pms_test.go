package moving

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

const pmsSecret = "a secret that both sides know"

// pms is a hotel's own system, written from docs/channels.md.
type pms struct {
	sync.Mutex
	inventory string
	// failures is how many pushes it has yet to answer with status.
	failures, status int
	accepted         []string
}

func newPMS(t *testing.T, db string) (*pms, *harness.Hotel) {
	p := &pms{inventory: `{"stays": []}`}
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	return p, newInn(t, db, "PMS_SECRET="+pmsSecret).Import(`pms: { url: "` + server.URL + `" }`)
}

func (p *pms) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.Lock()
	defer p.Unlock()
	body, _ := io.ReadAll(r.Body)
	timestamp, signature, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("X-Gauvendi-Signature"), "t="), ",v1=")
	mac := hmac.New(sha256.New, []byte(pmsSecret))
	mac.Write([]byte(timestamp + "." + string(body)))
	var event struct {
		Type    string
		Booking struct {
			PMSConfirmationNumber string
			Guest                 struct{ Email string }
			Rooms                 []struct{ Room, Departure string }
		}
	}
	switch route := r.Method + " " + r.URL.Path; {
	case signature != fmt.Sprintf("%x", mac.Sum(nil)):
		w.WriteHeader(http.StatusUnauthorized)
	case route == "GET /api/v1/inventory":
		_, _ = io.WriteString(w, p.inventory)
	case route != "POST /api/v1/bookings" || json.Unmarshal(body, &event) != nil:
		w.WriteHeader(http.StatusNotFound)
	case p.failures > 0:
		p.failures--
		w.WriteHeader(p.status)
	default:
		p.accepted = append(p.accepted, fmt.Sprint(event.Type, " ", event.Booking))
		_, _ = io.WriteString(w, `{"confirmationNumber": "P-77", "bookingId": 9001}`)
	}
}

func (p *pms) fail(times, status int) {
	p.Lock()
	defer p.Unlock()
	p.failures, p.status = times, status
}

func (p *pms) list(stays string) {
	p.Lock()
	defer p.Unlock()
	p.inventory = `{"stays": [` + stays + `]}`
}

func (p *pms) events() []string {
	p.Lock()
	defer p.Unlock()
	return p.accepted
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

		p.fail(1, http.StatusServiceUnavailable)
		h.Core("--jobs")
		h.Core("--jobs")
		require.Eventually(t, func() bool { return len(p.events()) >= 3 }, harness.Patience, 50*time.Millisecond)
		assert.Equal(t, []string{
			"booking.created { {emma@example.com} [{11 2027-04-03}]}",
			"booking.changed {P-77 {emma@example.com} [{11 2027-04-04}]}",
			"booking.cancelled {P-77 {emma@example.com} [{11 2027-04-04}]}",
		}, p.events())
	})
}

func TestARefusedEventDoesNotHoldUpTheRest(t *testing.T) {
	const tries = 8
	p, h := newPMS(t, "")
	core := h.Core()
	refused := core.Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
	core.Confirm("create_booking", harness.Stay(suite, "2027-04-01", "2027-04-03", emma))
	p.fail(tries, http.StatusUnprocessableEntity)
	for range tries - 1 {
		assert.Contains(t, h.Run("sync").Stdout, "FAILED: it answered HTTP 422")
	}
	assert.Empty(t, p.events())
	h.Must("sync")
	assert.Equal(t, []string{"booking.created { {emma@example.com} [{21 2027-04-03}]}"}, p.events())
	require.Len(t, notices(t, h), 1)
	assert.Contains(t, notices(t, h)[0], refused.ConfirmationNumber)
}

func TestInventoryIsPulled(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		p, h := newPMS(t, db)
		mustImport(t, h, "reference,room,arrival,departure\nOLD-1,21,2027-05-01,2027-05-03")
		h.Core().Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
		p.list(`{"room": 11, "arrival": "2027-04-01", "departure": "2027-04-04", "confirmationNumber": "P-77"},
			{"room": "21", "arrival": "2027-05-01", "departure": "2027-05-03", "confirmationNumber": "OLD-1"},
			{"room": "12", "arrival": "2027-06-01", "departure": "2027-06-02", "confirmationNumber": "P-78"},
			{"room": "Annex", "arrival": "2027-06-01", "departure": "2027-06-02"}`)
		report := h.Must("sync")
		assert.Contains(t, report, "left out: Annex")
		assert.NotContains(t, report, "CLASH")
		held := []string{"11 04-03", "12 06-01"}
		assert.Equal(t, held, blocked(t, h), "of our own bookings, only the night that was added there")

		for stays, reason := range map[string]string{"": "--confirm-empty pms", "{": "not JSON", `{"room": "11", "arrival": "1/4/27"}`: "stay 1"} {
			p.list(stays)
			output := h.Run("sync")
			assert.Equal(t, 1, output.ExitCode)
			assert.Contains(t, output.Stdout, reason)
		}
		h.Env = append(h.Env, "PMS_SECRET=")
		assert.Contains(t, h.Run("sync").Stdout, "PMS_SECRET is not set")
		assert.Equal(t, held, blocked(t, h))
	})
}
