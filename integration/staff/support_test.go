// Package staff runs a hotel with the staff tools of the built binaries.
package staff

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type args = harness.Args

const (
	// A double costs 110.00 a night with tax, and the suite 220.00.
	double, suite = "standard_double", "standard_suite"
	emma          = "emma@example.com"
	innFile       = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, email: desk@inn.example }
taxes: [{ name: VAT, percent: 10 }]
rooms:
  - { id: double, name: Double, numbers: ["11", "12", "13"], capacity: 2, rate: 100 }
  - { id: suite, name: Suite, number: "21", capacity: 4, rate: 200 }
restrictions: [{ from: 2027-07-01, to: 2027-08-31, minStay: 3 }]
`
)

// inn is a hotel with one core for its guests and another for its staff.
type inn struct {
	*harness.Hotel
	t            *testing.T
	guest, staff *harness.Client
}

func openInn(t *testing.T, db string, env ...string) *inn {
	h := harness.NewHotel(t, db, append(env, "GAUVENDI_ALLOW_PRIVATE_FEEDS=true")...).Import(innFile)
	return &inn{h, t, h.Core().Client, h.Core("--toolsets=staff").Client}
}

// onEachDatabase runs a test on a new inn, and then has the stored data checked.
func onEachDatabase(t *testing.T, test func(*testing.T, *inn)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		in := openInn(t, db)
		test(t, in)
		in.Must("check")
	})
}

// day is a date so many days after the hotel's today.
func day(days int) string {
	today, _ := time.Parse(time.DateOnly, harness.Today)
	return today.AddDate(0, 0, days).Format(time.DateOnly)
}

// book books as a guest, and returns the confirmation number.
func (in *inn) book(offer string, arrival, departure int) string {
	in.t.Helper()
	return in.guest.Confirm("create_booking", harness.Stay(offer, day(arrival), day(departure), emma)).ConfirmationNumber
}

// inRoom is the arguments of book_for_guest for one very room.
func inRoom(number string, arrival, departure int) args {
	guest := args{"firstName": "José", "lastName": "Núñez", "numberOfAdults": 1}
	return args{"roomNumber": number, "arrival": day(arrival), "departure": day(departure), "guestDetails": guest}
}

// rehearse returns the arguments that would confirm a write.
func (in *inn) rehearse(tool string, arguments args) args {
	in.t.Helper()
	rehearsal := harness.Must[wire.StaffWrite](in.staff, tool, arguments)
	require.Equal(in.t, "rehearsal", rehearsal.Status, rehearsal.Message)
	require.Nil(in.t, rehearsal.Receipt)
	consent := args{"confirm": true}
	switch tool {
	case "book_for_guest", "change_for_guest", "confirm_for_guest":
		consent["expectedTotal"] = rehearsal.Booking.TotalPrice
	case "cancel_for_guest":
		consent["expectedFee"] = *rehearsal.Fee
	}
	return arguments.With(consent)
}

// write rehearses and confirms.
func (in *inn) write(tool string, arguments args) wire.StaffWrite {
	in.t.Helper()
	done := harness.Must[wire.StaffWrite](in.staff, tool, in.rehearse(tool, arguments))
	require.Equal(in.t, "done", done.Status, done.Message)
	require.NotNil(in.t, done.Receipt)
	return done
}

func (in *inn) find(arguments args) wire.FoundBookings {
	in.t.Helper()
	return harness.Must[wire.FoundBookings](in.staff, "find_bookings", arguments)
}

func (in *inn) booking(number string) wire.StaffBooking {
	in.t.Helper()
	found := in.find(args{"query": number}).Bookings
	require.Len(in.t, found, 1)
	return found[0]
}

func (in *inn) receipts() []wire.StaffReceipt {
	in.t.Helper()
	return harness.Must[wire.Receipts](in.staff, "list_receipts", args{"limit": 100}).Receipts
}

func numbers(bookings []wire.StaffBooking) (all []string) {
	for _, b := range bookings {
		all = append(all, b.ConfirmationNumber)
	}
	return all
}

// exported is the rows of `export bookings`, by column name.
func (in *inn) exported() (rows []map[string]string) {
	in.t.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(in.Must("export", "bookings"), "\ufeff"))).ReadAll()
	require.NoError(in.t, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// importBookings loads a table with these rows.
func (in *inn) importBookings(rows ...string) {
	in.t.Helper()
	in.Must("import", "--as", "bookings", in.File("bookings.csv", strings.Join(rows, "\n")))
}

// eventually polls on the test's own goroutine, where a condition may fail the test.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(harness.Patience); !happened(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}
