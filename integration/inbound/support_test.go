// Package inbound tests connecting a channel manager, and how its stays come in.
package inbound

import (
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	hotelFile = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, email: desk@inn.example }
rooms:
  - { id: double, name: Doble, numbers: ["11", "12", "13"], capacity: 2, rate: 100 }
  - { id: suite, name: Suite, number: "21", capacity: 4, rate: 200 }
`
	section = `channelManager: { provider: beds24, propertyId: 1234, rooms: { double: 5001, suite: 5002 } }`

	double, suite, dorm = 5001, 5002, 5003
)

var roomTypes = []fakes.Beds24Room{{ID: double, Name: "Double Room", Qty: 3, MaxPeople: 2}, {ID: suite, Name: "Junior Suite", Qty: 1, MaxPeople: 3}}

type (
	args  = harness.Args
	there = fakes.Beds24Booking
)

// inn has a key to its account at Beds24. Its staff's core works no jobs, so only a command reads or sends.
type inn struct {
	*harness.Hotel
	t      *testing.T
	beds24 *fakes.Beds24
	staff  *harness.Core
}

func newInn(t *testing.T, db, sections string) *inn {
	beds24 := fakes.StartBeds24(t, roomTypes...)
	h := harness.NewHotel(t, db, beds24.Settings()...).Import(hotelFile + sections)
	t.Cleanup(func() { h.Must("check") })
	return &inn{h, t, beds24, h.Core("--toolsets", "staff")}
}

func onEachDatabase(t *testing.T, sections string, test func(*testing.T, *inn)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) { test(t, newInn(t, db, sections)) })
}

// sold is a stay from Booking.com, between two days of April.
func sold(roomType int, arrival, departure, lastName string) there {
	return there{
		RoomID: roomType, Arrival: april(arrival), Departure: april(departure), NumAdult: 2,
		FirstName: "Jo", LastName: lastName, Channel: "booking", APIReference: "R-" + lastName, Price: 200,
	}
}

func april(day string) string { return "2027-04-" + day }

// taken lists, sorted, what takes rooms in April: "Jo Ek 01-03" or "Closed in Beds24 01-03".
func (in *inn) taken() (all []string) {
	in.t.Helper()
	calendar := harness.Must[wire.Calendar](in.staff.Client, "get_calendar", args{"from": april("01"), "nights": 30, "byRoom": true})
	for _, stay := range calendar.Stays {
		all = append(all, strings.Trim(stay.GuestsOwnWords, `"`)+" "+stay.Arrival[8:]+"-"+stay.Departure[8:])
	}
	for _, block := range calendar.Blocks {
		lastNight, err := time.Parse(time.DateOnly, block.To)
		require.NoError(in.t, err)
		all = append(all, block.Reason+" "+block.From[8:]+lastNight.AddDate(0, 0, 1).Format("-02"))
	}
	slices.Sort(all)
	return all
}

// exported gives some columns of each booked room, parted by spaces.
func (in *inn) exported(columns ...string) (rows []string) {
	in.t.Helper()
	records, err := csv.NewReader(strings.NewReader(in.Must("export", "bookings"))).ReadAll()
	require.NoError(in.t, err)
	for _, record := range records[1:] {
		var cells []string
		for _, column := range columns {
			require.Contains(in.t, records[0], column)
			cells = append(cells, record[slices.Index(records[0], column)])
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return rows
}

// attention has the messages about the channel manager, by kind.
func (in *inn) attention() map[string]string {
	found := map[string]string{}
	for _, item := range harness.Must[wire.Attention](in.staff.Client, "get_attention", nil).Items {
		if kind, ours := strings.CutPrefix(item.Kind, "manager_"); ours {
			found[kind] += item.Message
		}
	}
	return found
}

// book makes a booking at the desk, and returns its number.
func (in *inn) book(kind, arrival, departure, lastName string) string {
	in.t.Helper()
	stay := harness.Stay("standard_"+kind, april(arrival), april(departure), strings.ToLower(lastName)+"@example.com")
	stay["guestDetails"] = harness.Guest(strings.ToLower(lastName) + "@example.com").With(args{"firstName": "Jo", "lastName": lastName})
	stay["expectedTotal"] = in.write("book_for_guest", stay.With(args{"confirm": false})).Booking.TotalPrice
	return in.write("book_for_guest", stay).Booking.ConfirmationNumber
}

// write confirms, unless the arguments say otherwise.
func (in *inn) write(tool string, arguments args) wire.StaffWrite {
	in.t.Helper()
	return harness.Must[wire.StaffWrite](in.staff.Client, tool, args{"confirm": true}.With(arguments))
}

// live lists what takes a room there.
func (in *inn) live() []there {
	return slices.DeleteFunc(in.beds24.Bookings(), func(b there) bool { return b.Status == "cancelled" })
}
