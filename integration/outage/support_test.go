// Package outage tests that whatever stops sales is seen: in /readyz, by the doctor and in get_attention.
package outage

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	staffToken = "SECRET-of-the-front-desk-0123456789"
	hotelFile  = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, email: desk@inn.example, guarantee: %s }
rooms: [{ id: double, name: Double, numbers: ["11", "12"], capacity: 2, rate: 100 }]
`
)

// inn is an adapter with its three cores.
type inn struct {
	*harness.Hotel
	t            *testing.T
	adapter      *harness.Adapter
	guest, staff *harness.Client
	tries        int
	// made are the bookings that were answered as made.
	made []string
}

func startInn(t *testing.T, db, guarantee string, env ...string) *inn {
	in := &inn{t: t, Hotel: harness.NewHotel(t, db, append(env, "GAUVENDI_STAFF_TOKEN="+staffToken)...).Import(fmt.Sprintf(hotelFile, guarantee))}
	in.adapter = in.Adapter()
	in.guest, in.staff = in.adapter.Client(), in.adapter.Staff(staffToken)
	return in
}

// book tries for another night each time.
func (in *inn) book() (made bool) {
	in.tries++
	arrival := time.Date(2027, 4, in.tries, 0, 0, 0, 0, time.UTC)
	stay := harness.Stay("standard_double", arrival.Format(time.DateOnly), arrival.AddDate(0, 0, 1).Format(time.DateOnly), fmt.Sprint(in.tries, "@example.com"))
	result := in.guest.Call("create_booking", stay.With(harness.Args{"confirm": true, "expectedTotal": 100}))
	if result.Fault == nil {
		in.made = append(in.made, harness.Decode[wire.BookingResult](in.t, result.Data).ConfirmationNumber)
	}
	return result.Fault == nil
}

// keptIn requires a sound database with every booking that was answered as made.
func (in *inn) keptIn(db string) {
	in.t.Helper()
	in.Must("check", "--db", db)
	exported := in.Must("export", "bookings", "--db", db)
	require.NotEmpty(in.t, in.made)
	for _, number := range in.made {
		assert.Contains(in.t, exported, number)
	}
}

// readyz is the status and the body.
func (in *inn) readyz() string {
	response, err := http.Get(in.adapter.URL + "/readyz")
	require.NoError(in.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(in.t, err)
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func (in *inn) awaitReadyz(pattern string) {
	in.t.Helper()
	require.EventuallyWithT(in.t, func(t *assert.CollectT) { assert.Regexp(t, pattern, in.readyz()) }, harness.Patience, 100*time.Millisecond)
}

// attention is the message of the first item of a kind, or empty.
func (in *inn) attention(kind string) string {
	items := harness.Must[wire.Attention](in.staff, "get_attention", harness.Args{}).Items
	if at := slices.IndexFunc(items, func(item wire.AttentionItem) bool { return item.Kind == kind }); at >= 0 {
		return items[at].Message
	}
	return ""
}

func (in *inn) doctorFinds(problem string) {
	in.t.Helper()
	output := in.Run("doctor")
	assert.Regexp(in.t, "(?m)^Problem +"+problem, output.Stdout)
	assert.Equal(in.t, 1, output.ExitCode)
}

func execute(t *testing.T, db, statements string) {
	t.Helper()
	driver, source := "sqlite", "file:"+db+"?_pragma=busy_timeout(30000)"
	if strings.HasPrefix(db, "postgres") {
		driver, source = "postgres", db
	}
	opened, err := sql.Open(driver, source)
	require.NoError(t, err)
	defer opened.Close()
	_, err = opened.Exec(statements)
	require.NoError(t, err)
}
