package stress

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const staffToken = "a-staff-token-of-32-characters-or-more"

// `make race` runs this on programs built with the race detector, whose reports fail the test.
func TestAMixedLoadIsServed(t *testing.T) {
	const workersOfAKind, rounds = 2, 4
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		mail, sms, model, pms := fakes.StartSMTP(t), fakes.StartTwilio(t), fakes.StartModel(t), fakes.StartChannelManager(t)
		hotel := harness.NewHotel(t, db, slices.Concat(mail.Settings(), sms.Settings(), model.Settings(), pms.Settings())...)
		file := strings.Replace(hotelOf(3*workersOfAKind+1), "hotel: {", "hotel: {guarantee: none, email: desk@inn.example, ", 1)
		hotel.Import(file + "\npms: {url: '" + pms.URL + "'}")
		// The limits are on, so that their counters are contended too. The load stays within them.
		adapter := hotel.Adapter("--staff-token="+staffToken, "--rate-limits=on", "--trusted-proxies=127.0.0.1")

		var load sync.WaitGroup
		for kind, act := range map[string]func(visit){"search": visit.search, "book": visit.book, "staff": visit.runTheDesk, "chat": visit.chat} {
			for worker := range workersOfAKind {
				load.Go(func() {
					// A subtest has a goroutine that a failure may end.
					t.Run(fmt.Sprint(kind, worker), func(t *testing.T) {
						for round := range rounds {
							act(visit{t, adapter.In(t), fmt.Sprintf("%s%d.%d@example.com", kind, worker, round), stay{4 * round, 4*round + 2}})
						}
					})
				})
			}
		}
		load.Wait()

		// Guests and staff each book, change and cancel, and the chat books.
		const visits = workersOfAKind * rounds
		require.Eventually(t, func() bool { return len(pms.Events()) >= 7*visits }, 5*time.Minute, 50*time.Millisecond, "a push for each write")
		mail.Await("book0.0@example.com", "cancelled")
		assert.NotEmpty(t, model.Requests())
		assert.Equal(t, 2*visits, count(t, db, `SELECT COUNT(*) FROM bookings WHERE status = 'cancelled'`))
		assert.Equal(t, visits, count(t, db, `SELECT COUNT(*) FROM bookings WHERE status = 'confirmed'`))
		hotel.Must("check")
	})
}

// visit is one user's turn.
type visit struct {
	t       *testing.T
	adapter *harness.Adapter
	email   string
	stay
}

func (v visit) guest() *harness.Client {
	client := v.adapter.Client()
	client.Meta = map[string]any{"openai/subject": v.email}
	return client
}

func (v visit) search() {
	guest := v.guest()
	for nights := range 8 {
		require.NotEmpty(v.t, guest.Search(date(v.from), date(v.from+1+nights%3), nil).Recommendations)
	}
	harness.Must[any](guest, "get_hotel_info", nil)
}

func (v visit) book() {
	guest := v.guest()
	key := harness.Key(harness.Must[wire.BookingResult](guest, "create_booking", v.order(v.email)).ConfirmationNumber, v.email)
	guest.Confirm("modify_booking", key.With(harness.Args{"departure": date(v.to + 1)}))
	harness.Must[any](guest, "get_booking", key)
	guest.Confirm("cancel_booking", key)
}

func (v visit) runTheDesk() {
	staff := v.adapter.Staff(staffToken)
	booked := harness.Must[wire.StaffWrite](staff, "book_for_guest", v.order(v.email))
	key := harness.Args{"confirmationNumber": booked.Booking.ConfirmationNumber, "confirm": true}
	harness.Must[any](staff, "change_for_guest", key.With(stay{v.from, v.to + 1}.dates()))
	// A new rate makes every process load the hotel again. Its nights are ones that nobody books.
	harness.Must[any](staff, "set_rate", harness.Args{"from": date(100 + v.from), "to": date(100 + v.to), "percent": 5, "confirm": true})
	harness.Must[any](staff, "find_bookings", harness.Args{"query": v.email})
	harness.Must[any](staff, "get_occupancy", harness.Args{"from": date(0), "to": date(30)})
	harness.Must[any](staff, "get_attention", nil)
	harness.Must[any](staff, "cancel_for_guest", key.With(harness.Args{"expectedFee": 0}))
}

func (v visit) chat() {
	var answer wire.ChatResponse
	for _, message := range []string{
		fmt.Sprintf("The double for 2 adults, %s for 2 nights. My name is Ana Ruiz, %s, +34 612 345 678", date(v.from), v.email),
		"hmm, surprise me with your wisdom",
		"yes",
	} {
		body, err := json.Marshal(wire.ChatRequest{Message: message, ConversationID: answer.ConversationID})
		require.NoError(v.t, err)
		request, err := http.NewRequest(http.MethodPost, v.adapter.URL+"/api/chatbot/chat", bytes.NewReader(body))
		require.NoError(v.t, err)
		// In the chat a user is an address, and each round is another user.
		request.Header = http.Header{"Content-Type": {"application/json"}, "X-Forwarded-For": {fmt.Sprint("192.0.2.", v.from)}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(v.t, err)
		body, err = io.ReadAll(response.Body)
		response.Body.Close()
		require.NoError(v.t, err)
		require.Equal(v.t, http.StatusOK, response.StatusCode, "%s", body)
		answer = harness.Decode[wire.ChatResponse](v.t, body)
	}
	require.Positive(v.t, answer.ReservationCreated, answer.Message)
}
