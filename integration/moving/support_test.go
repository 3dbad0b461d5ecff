// Package moving tests how a hotel moves in: its tables, its other channels and its backups.
package moving

import (
	"database/sql"
	"encoding/csv"
	"net/http"
	"os"
	"strings"
	"testing"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const inn = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, email: desk@inn.example }
taxes: [{ name: City tax, perPersonNight: 2 }]
rooms:
  - { id: double, name: Doble, numbers: ["11", "12"], capacity: 2, rate: 100 }
  - { id: suite, name: Suite, number: "21", capacity: 4, rate: 200 }
restrictions: [{ from: 2027-07-01, to: 2027-08-31, minStay: 3 }]
extras: [{ code: DOG, name: Dog, price: 12, per: night }]
`

const (
	double = "standard_double"
	suite  = "standard_suite"
	emma   = "emma@example.com"
)

func newInn(t testing.TB, db string, env ...string) *harness.Hotel {
	return harness.NewHotel(t, db, append([]string{"GAUVENDI_ALLOW_PRIVATE_FEEDS=true"}, env...)...).Import(inn)
}

func importBookings(h *harness.Hotel, table string, flags ...string) harness.Output {
	return h.Run(append([]string{"import", "--as", "bookings", h.File("bookings.csv", table)}, flags...)...)
}

func mustImport(t *testing.T, h *harness.Hotel, table string, flags ...string) string {
	t.Helper()
	output := importBookings(h, table, flags...)
	require.Zero(t, output.ExitCode, output.Stderr)
	return output.Stdout
}

// exported gives some columns of each booked room, parted by spaces.
func exported(t *testing.T, h *harness.Hotel, columns ...string) (rows []string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(h.Must("export", "bookings"))).ReadAll()
	require.NoError(t, err)
	at := map[string]int{}
	for i, name := range records[0] {
		at[name] = i
	}
	for _, record := range records[1:] {
		var cells []string
		for _, column := range columns {
			require.Contains(t, at, column)
			cells = append(cells, record[at[column]])
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return rows
}

// channel publishes one calendar, at a secret address.
type channel struct {
	manager *fakes.ChannelManager
	URL     string
}

const feedSecret = "s3cret-token"

// serverError makes a channel answer with HTTP 500.
const serverError = "500"

func newChannel(t *testing.T, body string) *channel {
	c := &channel{manager: fakes.StartChannelManager(t)}
	c.serve(body)
	return c
}

func (c *channel) serve(body string) {
	c.URL = c.manager.Publish("/"+feedSecret+".ics", body)
	var failure http.HandlerFunc
	if body == serverError {
		failure = fakes.Replies(http.StatusInternalServerError, body)
	}
	c.manager.Will(failure)
}

func (c *channel) feed(room string) string {
	return `{ room: "` + room + `", name: Channel, url: "` + c.URL + `" }`
}

// stored answers a query of one text column, for what no command shows.
func stored(t *testing.T, h *harness.Hotel, query string) (values []string) {
	t.Helper()
	driver, location := "sqlite", h.DB+"?_pragma=busy_timeout(20000)"
	if strings.HasPrefix(h.DB, "postgres") {
		driver, location = "postgres", h.DB
	}
	db, err := sql.Open(driver, location)
	require.NoError(t, err)
	defer db.Close()
	rows, err := db.Query(query)
	require.NoError(t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		require.NoError(t, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(t, rows.Err())
	return values
}

// blocked lists the blocked nights as "11 04-01".
func blocked(t *testing.T, h *harness.Hotel) []string {
	t.Helper()
	return stored(t, h, `SELECT substr(room_id, 6) || ' ' || substr(date, 6) FROM availability WHERE block_id IS NOT NULL ORDER BY room_id, date`)
}

func notices(t *testing.T, h *harness.Hotel) []string {
	t.Helper()
	text := "json(args)"
	if strings.HasPrefix(h.DB, "postgres") {
		text = "args::text"
	}
	return stored(t, h, `SELECT `+text+` FROM river_job WHERE kind = 'send_hotel_notice' OR `+text+` LIKE '%send_hotel_notice%' ORDER BY id`)
}
