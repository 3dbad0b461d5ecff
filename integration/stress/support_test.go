// Package stress holds the promises that only many processes, bad luck and crashes can test.
package stress

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const nightPrice = 100

// hotelOf is a hotel with one kind of so many like rooms, so that rearranging comes into play.
func hotelOf(rooms int) string {
	numbers := make([]string, rooms)
	for i := range numbers {
		numbers[i] = fmt.Sprintf("%q", fmt.Sprint(i+1))
	}
	return fmt.Sprintf("hotel: {name: Stress Inn, timezone: UTC, currency: EUR, bookingHorizonDays: 1800}\n"+
		"rooms: [{id: double, numbers: [%s], capacity: 2, rate: %d}]",
		strings.Join(numbers, ", "), nightPrice)
}

// stay is nights counted from 1 June 2027, as a half-open range.
type stay struct{ from, to int }

func date(day int) string {
	return time.Date(2027, time.June, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (s stay) dates() harness.Args {
	return harness.Args{"arrival": date(s.from), "departure": date(s.to), "confirm": true, "expectedTotal": (s.to - s.from) * nightPrice}
}

// order is the confirmed arguments of create_booking.
func (s stay) order(email string) harness.Args {
	return s.dates().With(harness.Args{"recommendationId": "standard_double", "guestDetails": harness.Guest(email)})
}

// count asks the database itself, not the program under test.
func count(t *testing.T, location, query string) (n int) {
	t.Helper()
	driver := "sqlite"
	if strings.HasPrefix(location, "postgres://") {
		driver = "postgres"
	} else {
		location += "?_pragma=busy_timeout(20000)"
	}
	db, err := sql.Open(driver, location)
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.QueryRow(query).Scan(&n))
	return n
}

// few is a number of rounds for `make test`, or many for `make test-long`.
func few(short, long int) int {
	if harness.Long() {
		return long
	}
	return short
}
