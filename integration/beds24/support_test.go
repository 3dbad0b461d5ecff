// Package beds24 runs both directions of the channel manager together, against a fake that behaves in every way that the real one might.
package beds24

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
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

type args = harness.Args

// sides is a hotel and its account. Each kind has the name of its room type.
type sides struct {
	*harness.Hotel
	t     *testing.T
	fake  *fakes.Beds24
	types []fakes.Beds24Room
	db    *sql.DB
}

// connect imports a hotel whose rooms all cost 100. keys are more of the section's, each after a comma.
func connect(t *testing.T, location string, types []fakes.Beds24Room, keys string) *sides {
	s := &sides{t: t, fake: fakes.StartBeds24(t, types...), types: types}
	file, mapping := "hotel: {name: Both Sides, timezone: UTC, currency: EUR, bookingHorizonDays: 1100}\nrooms:\n", []string{}
	for _, room := range types {
		var numbers []string
		for i := range room.Qty {
			numbers = append(numbers, fmt.Sprint(room.Name, i+1))
		}
		file += fmt.Sprintf("  - {id: %s, numbers: [%s], capacity: 4, rate: 100}\n", room.Name, strings.Join(numbers, ", "))
		mapping = append(mapping, fmt.Sprint(room.Name, ": ", room.ID))
	}
	file += fmt.Sprintf("channelManager: {provider: beds24, propertyId: %d, rooms: {%s}%s}", fakes.Beds24Property, strings.Join(mapping, ", "), keys)
	s.Hotel = harness.NewHotel(t, location, s.fake.Settings()...).Import(file)

	driver, source := "postgres", s.DB
	if !strings.HasPrefix(source, "postgres://") {
		driver, source = "sqlite", source+"?_pragma=busy_timeout(20000)"
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	s.db = db
	return s
}

// ask gives the one column of a query to the database itself, and not to the program under test.
func (s *sides) ask(query string) (values []string) {
	s.t.Helper()
	rows, err := s.db.Query(query)
	require.NoError(s.t, err)
	defer rows.Close()
	for rows.Next() {
		values = append(values, "")
		require.NoError(s.t, rows.Scan(&values[len(values)-1]))
	}
	require.NoError(s.t, rows.Err())
	slices.Sort(values)
	return values
}

// here and there list each confirmed room as "email kind arrival departure". One that has no room here is marked.
func (s *sides) here() []string {
	return s.ask(`
		SELECT b.email_key || ' ' || r.kind_id || ' ' || r.arrival_date || ' ' || r.departure_date || CASE WHEN r.holds_nights THEN '' ELSE ' unseated' END
		FROM bookings b JOIN booking_rooms r ON r.booking_id = b.id WHERE b.status = 'confirmed' AND NOT r.cancelled`)
}

func (s *sides) there() (stays []string) {
	for _, b := range s.fake.Bookings() {
		if b.Status == "confirmed" || b.Status == "new" {
			kind := s.types[slices.IndexFunc(s.types, func(r fakes.Beds24Room) bool { return r.ID == b.RoomID })].Name
			stays = append(stays, slices.Repeat([]string{strings.Join([]string{b.Email, kind, b.Arrival, b.Departure}, " ")}, b.RoomQty)...)
		}
	}
	slices.Sort(stays)
	return stays
}

// settled reports whether nothing waits to be sent, or for an answer.
func (s *sides) settled() bool {
	return s.ask(`SELECT id FROM manager_errands UNION SELECT id FROM bookings WHERE status = 'pending'`) == nil
}

func order(kind, arrival, departure, email string, total int) args {
	return harness.Stay("standard_"+kind, arrival, departure, email).With(args{"confirm": true, "expectedTotal": total, "idempotencyKey": "the-key-of-" + email})
}
