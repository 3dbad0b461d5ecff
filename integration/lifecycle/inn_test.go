// Package lifecycle follows bookings through mail, payment and the waiting list, with the built binaries.
package lifecycle

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	desk      = "desk@hotel.example"
	publicURL = "https://book.hotel.example"
	// There is one suite, at 220.00 a night with tax, and many doubles at 110.00.
	suite, double = "standard_suite", "standard_double"
	hotelFile     = `
hotel: { name: Harbour & Pine, timezone: Europe/Madrid, currency: %s, country: ES, email: desk@hotel.example, address: "Muelle 1, Vigo", %s }
taxes: [{ name: VAT, percent: 10 }]
rooms:
  - { id: suite, name: Garden Suite, number: "1", capacity: 2, rate: 200 }
  - { id: double, name: Double, numbers: ["11", "12", "13", "14", "15", "16"], capacity: 2, rate: 100 }
`
)

// inn is a hotel with its own mail server and Stripe.
type inn struct {
	*harness.Hotel
	*harness.Client
	t       *testing.T
	mail    *fakes.SMTP
	stripe  *fakes.Stripe
	adapter *harness.Adapter
	db      *sql.DB
}

// newInn loads the hotel, with more keys for its hotel section, and starts nothing of ours yet.
func newInn(t *testing.T, location, currency, profile string, env ...string) *inn {
	in := &inn{t: t, mail: fakes.StartSMTP(t)}
	env = append(append(in.mail.Settings(), "GAUVENDI_PUBLIC_URL="+publicURL), env...)
	if strings.Contains(profile, "payment") || strings.Contains(profile, "card") {
		in.stripe = fakes.StartStripe(t)
		env = append(env, in.stripe.Settings()...)
	}
	in.Hotel = harness.NewHotel(t, location, env...).Import(fmt.Sprintf(hotelFile, currency, profile))
	driver, source := "sqlite", "file:"+in.DB+"?_pragma=busy_timeout(30000)"
	if strings.HasPrefix(location, "postgres") {
		driver, source = "postgres", location
	}
	var err error
	in.db, err = sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { in.db.Close() })
	return in
}

func (in *inn) serve() *inn {
	in.adapter = in.Adapter()
	in.Client = in.adapter.Client()
	return in
}

// guest is one person's booking.
type guest struct {
	email string
	wire.BookingResult
}

func (g guest) key() harness.Args { return harness.Key(g.ConfirmationNumber, g.email) }

// stay is two nights, some days after the hotel's today.
func stay(room string, inDays int, email string) harness.Args {
	return harness.Stay(room, date(inDays), date(inDays+2), email)
}

func date(inDays int) string {
	today, _ := time.Parse(time.DateOnly, harness.Today)
	return today.AddDate(0, 0, inDays).Format(time.DateOnly)
}

func (in *inn) book(room string, inDays int, email string) guest {
	in.t.Helper()
	return guest{email, in.Confirm("create_booking", stay(room, inDays, email))}
}

func (in *inn) get(g guest) wire.BookingResult {
	in.t.Helper()
	return harness.Must[wire.BookingResult](in.Client, "get_booking", g.key())
}

func (in *inn) awaitStatus(g guest, status string) {
	in.t.Helper()
	eventually(in.t, g.email+" to be "+status, func() bool { return in.get(g).Status == status })
}

// runOut moves a hold's end into the past, since the shortest hold lasts a minute.
func (in *inn) runOut(g guest) {
	in.t.Helper()
	_, err := in.db.Exec(`UPDATE bookings SET hold_until = $1, due_at = $1 WHERE confirmation_number = $2`, time.Now().UnixMilli()-1, g.ConfirmationNumber)
	require.NoError(in.t, err)
}

func (in *inn) count(query string) (n int) {
	in.t.Helper()
	require.NoError(in.t, in.db.QueryRow(`SELECT COUNT(*) FROM `+query).Scan(&n))
	return n
}

// quiet waits until no job is left but those planned for later, so that a test can count what was not sent.
func (in *inn) quiet() {
	in.t.Helper()
	eventually(in.t, "the jobs to end", func() bool {
		return in.count(`river_job WHERE finalized_at IS NULL AND kind <> 'check_checkout'`) == 0
	})
}

func (in *inn) post(path string, body []byte, header http.Header) (status int, answer []byte) {
	in.t.Helper()
	request, err := http.NewRequest(http.MethodPost, in.adapter.URL+path, bytes.NewReader(body))
	require.NoError(in.t, err)
	request.Header = header
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	require.NoError(in.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	require.NoError(in.t, err)
	return response.StatusCode, answer
}

// link does what the booking page does with a mail's token: "open" or "confirm".
func (in *inn) link(action, token string) (status int, booking wire.BookingResult) {
	in.t.Helper()
	body, _ := json.Marshal(wire.LinkInput{Token: token})
	status, answer := in.post("/api/booking/"+action, body, http.Header{})
	return status, harness.Decode[struct{ StructuredContent wire.BookingResult }](in.t, answer).StructuredContent
}

// eventually polls on the test's own goroutine, where a condition may fail the test.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(harness.Patience); !happened(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}
