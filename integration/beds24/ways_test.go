package beds24

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const double, suite = 5001, 5002

var innTypes = []fakes.Beds24Room{{ID: double, Name: "double", Qty: 3, MaxPeople: 4}, {ID: suite, Name: "suite", Qty: 1, MaxPeople: 4}}

func april(day int) string { return fmt.Sprintf("2027-04-%02d", day) }

func portal(room, arrival, departure int, email string) fakes.Beds24Booking {
	return fakes.Beds24Booking{RoomID: room, Arrival: april(arrival), Departure: april(departure), NumAdult: 2, LastName: "Ek", Email: email, Channel: "booking"}
}

func (s *sides) settle() {
	s.t.Helper()
	for began := time.Now(); !s.settled(); time.Sleep(50 * time.Millisecond) {
		require.Less(s.t, time.Since(began), 2*harness.Patience, "something still waits to be sent")
	}
}

func TestTheSameStaysWhicheverWayTheServiceBehaves(t *testing.T) {
	ways := slices.Sorted(maps.Keys(new(fakes.Beds24Ways).Switches()))
	for _, way := range append(ways, "none", "all") {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			s := connect(t, "", innTypes, ", prices: theirs")
			s.fake.Set(func(w *fakes.Beds24Ways) {
				for name, on := range w.Switches() {
					*on = way == name || way == "all"
				}
				if way != "none" {
					w.PageSize = 3
				}
			})
			journey(t, s)
		})
	}
}

func journey(t *testing.T, s *sides) {
	s.fake.SetDays(double, april(1), april(29), fakes.Beds24Day{Price: 80})
	s.fake.SetDays(double, april(11), april(11), fakes.Beds24Day{Price: 90})
	s.fake.SetDays(suite, april(1), april(29), fakes.Beds24Day{Price: 200})
	moved, cancelled := s.fake.Put(portal(double, 1, 3, "moved@portal.example")), s.fake.Put(portal(double, 1, 3, "cancelled@portal.example"))
	deleted := s.fake.Put(portal(double, 1, 3, "deleted@portal.example"))
	master := s.fake.Put(portal(double, 4, 6, "family@portal.example"))
	for _, id := range []int{master, s.fake.Put(portal(suite, 4, 6, "family@portal.example"))} {
		s.fake.Edit(id, func(b *fakes.Beds24Booking) { b.MasterID = master })
	}
	for day, status := range map[int]string{7: "request", 8: "black", 9: "inquiry"} {
		s.fake.Put(fakes.Beds24Booking{RoomID: suite, Arrival: april(day), Departure: april(day + 1), Status: status})
	}
	s.Must("sync")
	require.Equal(t, s.there(), s.here())
	assert.Len(t, s.ask(`SELECT id FROM bookings`), 4, "a group is one booking")

	guest := s.Core("--jobs")
	refused := func(arguments args) {
		t.Helper()
		result := guest.Call("create_booking", arguments)
		s.settle()
		// On a slow machine the first answer is "pending".
		if result.Fault == nil {
			require.False(t, harness.Decode[wire.BookingResult](t, result.Data).BookingConfirmed, result.Text)
			return
		}
		require.Contains(t, []fault.Code{fault.RoomBooked, fault.NoAvailability}, result.Code(), result.Text)
	}
	book := func(kind string, arrival, departure int, email string, total int) args {
		t.Helper()
		made := harness.Must[wire.BookingResult](guest.Client, "create_booking", order(kind, april(arrival), april(departure), email, total))
		s.settle()
		return harness.Key(made.ConfirmationNumber, email)
	}
	refused(order("double", april(2), april(3), "full@example.com", 80))
	refused(order("suite", april(7), april(8), "requested@example.com", 200))
	refused(order("suite", april(8), april(9), "closed@example.com", 200))
	refused(order("suite", april(30), "2027-05-01", "unpriced@example.com", 200))
	last := book("suite", 9, 10, "inquired@example.com", 200)
	guest.Confirm("modify_booking", last.With(args{"departure": april(11)}))

	// A refusal has what is new there read, so each sale is a surprise only once.
	s.fake.Put(portal(suite, 20, 22, "quicker@portal.example"))
	refused(order("suite", april(21), april(22), "slower@example.com", 200))
	group := func(arrival int, email string) args {
		second := args{"recommendationId": "standard_suite", "numberOfAdults": 1}
		return order("double", april(arrival), april(arrival+1), email, 280).With(args{"additionalRooms": []args{second}})
	}
	s.fake.Put(portal(suite, 24, 25, "quicker@portal.example"))
	refused(group(24, "half@example.com"))
	harness.Must[wire.BookingResult](guest.Client, "create_booking", group(26, "whole@example.com"))
	s.settle()

	s.fake.ExpireTokens()
	s.fake.Next("POST", fakes.LostReply)
	longer := book("double", 10, 12, "longer@example.com", 170)
	s.fake.Next("POST", fakes.PartialWrite)
	leaving := book("double", 10, 11, "leaving@example.com", 80)
	s.fake.ExpireTokens()
	guest.Confirm("modify_booking", longer.With(args{"departure": april(13)}))
	guest.Confirm("cancel_booking", leaving)
	s.settle()

	s.fake.Edit(moved, func(b *fakes.Beds24Booking) { b.RoomID, b.Departure = suite, april(4) })
	s.fake.Edit(cancelled, func(b *fakes.Beds24Booking) { b.Status = "cancelled" })
	s.fake.Delete(deleted)
	s.Must("sync")
	wanted := []string{
		"family@portal.example double 2027-04-04 2027-04-06", "family@portal.example suite 2027-04-04 2027-04-06",
		"inquired@example.com suite 2027-04-09 2027-04-11", "longer@example.com double 2027-04-10 2027-04-13",
		"moved@portal.example suite 2027-04-01 2027-04-04",
		"quicker@portal.example suite 2027-04-20 2027-04-22", "quicker@portal.example suite 2027-04-24 2027-04-25",
		"whole@example.com double 2027-04-26 2027-04-27", "whole@example.com suite 2027-04-26 2027-04-27",
	}
	assert.Equal(t, wanted, s.there())
	assert.Equal(t, wanted, s.here())

	s.fake.Always("", fakes.TooMany)
	assert.Contains(t, s.Run("sync").Stdout, "allowance of calls is spent")
	waiting := harness.Must[wire.BookingResult](guest.Client, "create_booking", order("double", april(15), april(16), "waiting@example.com", 80))
	assert.Equal(t, "pending", waiting.Status)
	assert.Equal(t, wanted, s.here())
	assert.Empty(t, s.fake.Oversold())
	s.Must("check")
}

func TestAServerReadsTheirPricesAsSoonAsTheyAreAskedFor(t *testing.T) {
	t.Parallel()
	s := connect(t, "", innTypes, "")
	s.fake.SetDays(double, april(1), april(9), fakes.Beds24Day{Price: 80})
	s.fake.Set(func(w *fakes.Beds24Ways) { w.Currency = "USD" })
	core := s.Core("--toolsets", "guest,staff", "--jobs")
	theirs := strings.Replace(s.Must("export", "hotel"), "prices: ours", "prices: theirs", 1)
	assert.Contains(t, s.Must("import", s.File("theirs.yaml", theirs)), "double is not for sale until its prices have been read")
	const refused = `its prices are in "USD", and the hotel's in "EUR"`
	require.Eventually(t, func() bool { return strings.Contains(core.Call("get_attention", nil).Text, refused) }, harness.Patience, 100*time.Millisecond)
	assert.Contains(t, s.Run("doctor").Stdout, "double, suite cannot be booked")
	assert.Equal(t, 1, s.Run("sync").ExitCode)
	assert.Empty(t, core.Search(april(1), april(3), nil).Recommendations)

	s.fake.Set(func(w *fakes.Beds24Ways) { w.Currency = "EUR" })
	assert.Contains(t, s.Must("sync"), "Beds24's prices: 9 nights for sale")
	assert.Contains(t, core.Call("find_stay_options", args{"arrival": april(1), "departure": april(3), "numberOfAdults": 2}).Text, "160.00 EUR")
	assert.Contains(t, s.Must("quote", "double", april(1), april(3)), "from the channel manager: ")
	assert.Equal(t, theirs, s.Must("export", "hotel"))
	assert.NotContains(t, core.Call("get_attention", nil).Text, "prices")
}

// This is the control of the checks on overselling.
func TestSellingBlindIsSeenToOversell(t *testing.T) {
	t.Parallel()
	s := connect(t, "", innTypes, ", sellWhileDown: true")
	s.Must("sync")
	s.fake.Always("", fakes.Down)
	s.fake.Put(portal(suite, 1, 2, "first@portal.example"))
	made := harness.Must[wire.BookingResult](s.Core("--jobs").Client, "create_booking", order("suite", april(1), april(2), "second@example.com", 100))
	require.True(t, made.BookingConfirmed)
	s.fake.Recover()
	s.settle()
	s.Run("sync")
	assert.Len(t, s.fake.Oversold(), 1)
	assert.Contains(t, s.here(), "first@portal.example suite 2027-04-01 2027-04-02 unseated")
}

func TestNoKeyIsEverShown(t *testing.T) {
	t.Parallel()
	s := connect(t, "", innTypes, ", prices: theirs")
	s.fake.Set(func(w *fakes.Beds24Ways) { w.RotatesKeys = true })
	s.fake.SetDays(double, april(1), april(9), fakes.Beds24Day{Price: 80})
	s.Env = append(s.Env, "GAUVENDI_LOG_LEVEL=debug")
	var shown strings.Builder
	run := func(command ...string) {
		output := s.Run(command...)
		shown.WriteString(output.Stdout + output.Stderr)
	}
	core := s.Core("--toolsets", "guest,staff", "--jobs")
	for round, spoil := range []func(){func() {}, s.fake.ExpireTokens, s.fake.RevokeKeys} {
		spoil()
		run("sync")
		run("doctor")
		for tool, arguments := range map[string]args{
			"create_booking": order("double", april(1), april(2), fmt.Sprint("guest", round, "@example.com"), 80), "get_attention": nil, "get_hotel_info": nil,
		} {
			result := core.Call(tool, arguments)
			shown.WriteString(result.Text + string(result.Data) + string(result.Meta))
		}
	}
	// The fake quotes a code that it refuses.
	run("connect", "--invite-code", "SECRET-of-last-week")
	run("connect", "--invite-code", s.fake.Invite())
	for _, what := range []string{"hotel", "bookings", "rates", "privacy"} {
		run("export", what)
	}
	shown.WriteString(core.Log.String())
	for _, told := range []string{"has expired or was withdrawn", "the invite code was refused", "Beds24, our channel manager"} {
		assert.Contains(t, shown.String(), told)
	}
	assert.NotContains(t, shown.String(), "SECRET+")
	assert.NotContains(t, shown.String(), "SECRET-")
}
