package lifecycle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// These addresses are only ever the text of a header.
const host, otherHost = "192.0.2.1", "192.0.2.2"

// largeInn has forty doubles, and the adapter's default limits.
func largeInn(t *testing.T, location, profile string, env ...string) *inn {
	in := newInn(t, location, "EUR", profile, env...)
	numbers := make([]string, 40)
	for i := range numbers {
		numbers[i] = fmt.Sprintf(`"%d"`, 11+i)
	}
	in.Import(`rooms:
  - { id: suite, name: Garden Suite, number: "1", capacity: 2, rate: 200 }
  - { id: double, name: Double, numbers: [` + strings.Join(numbers, ", ") + `], capacity: 2, rate: 100 }`)
	in.adapter = in.Adapter(harness.BehindProxy...)
	in.Client = in.adapter.Client()
	return in
}

// doubles is so many for two nights.
func doubles(rooms, inDays int, email string) harness.Args {
	more := slices.Repeat([]harness.Args{{"recommendationId": double, "numberOfAdults": 2}}, rooms-1)
	return stay(double, inDays, email).With(harness.Args{"additionalRooms": more})
}

func numbered(n int) string { return fmt.Sprintf("guest%d@example.com", n) }

// waiting is for a wait that stays one, since its ceiling is under the price.
func waiting(rooms, inDays int, email string) harness.Args {
	return doubles(rooms, inDays, email).With(harness.Args{"maxTotalPrice": 200 * rooms, "confirm": true})
}

func TestHoldsAreCountedByNightAndSharedOut(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := largeInn(t, location, "guarantee: email")
		greedy, neighbour, stranger := in.adapter.Visitor("greedy", host), in.adapter.Visitor("neighbour", host), in.adapter.Visitor("", otherHost)
		first := greedy.Confirm("create_booking", doubles(10, 700, numbered(1)))
		for caller, email := range map[*harness.Client]string{greedy: numbered(2), stranger: numbered(1)} {
			assert.Contains(t, caller.Refused(fault.RateLimited, "create_booking", doubles(1, 700, email)).Message, "more than one guest may hold")
		}

		neighbour.Confirm("create_booking", doubles(5, 700, numbered(3)))
		_ = in.adapter.Visitor("invented", host).Refused(fault.RateLimited, "create_booking", doubles(1, 700, numbered(4)))
		stranger.Confirm("create_booking", doubles(5, 700, numbered(5)))
		_ = stranger.Refused(fault.RateLimited, "create_booking", doubles(1, 701, numbered(6)))
		assert.Equal(t, "pending", neighbour.Confirm("create_booking", doubles(10, 14, numbered(6))).Status, "other nights are on sale")

		// A larger group confirms one booking and makes the next.
		in.link("confirm", in.mail.Await(numbered(1), first.ConfirmationNumber).Token(t))
		greedy.Confirm("create_booking", doubles(9, 700, numbered(1)))
		assert.Equal(t, 4, in.count(`booking_origins`), "one for each booking that is still pending")
		assert.Zero(t, in.count(`booking_origins WHERE address LIKE '%192.0%' OR caller LIKE '%greedy%'`))
	})
}

func TestOneAddressCannotHoldTheWholeCalendar(t *testing.T) {
	t.Parallel()
	in := largeInn(t, "", "guarantee: email")
	month := func(n int) harness.Args {
		return doubles(10, 30*n, numbered(n)).With(harness.Args{"departure": date(30*n + 30)})
	}
	nameless := in.adapter.Visitor("", host)
	for n := 1; n <= 5; n++ {
		nameless.Confirm("create_booking", month(n))
	}
	_ = nameless.Refused(fault.RateLimited, "create_booking", month(6))
	in.adapter.Visitor("", otherHost).Confirm("create_booking", month(6))
}

func TestAChangeOrAWaitDoesNotGetRoundTheBoundsOnHolds(t *testing.T) {
	t.Parallel()
	in := largeInn(t, "", "guarantee: email")
	greedy, elsewhere := in.adapter.Visitor("greedy", host), in.adapter.Visitor("", otherHost)
	first := guest{numbered(1), greedy.Confirm("create_booking", doubles(10, 14, numbered(1)))}
	second := guest{numbered(2), greedy.Confirm("create_booking", doubles(8, 30, numbered(2)))}
	_ = elsewhere.Refused(fault.RateLimited, "modify_booking", second.key().With(harness.Args{"arrival": date(14), "departure": date(16)}))
	_ = elsewhere.Refused(fault.RateLimited, "modify_booking", second.key().With(harness.Args{"departure": date(60)}))
	elsewhere.Confirm("modify_booking", second.key().With(harness.Args{"departure": date(33)}))

	wait := guest{numbered(3), greedy.Confirm("schedule_booking", doubles(2, 14, numbered(3)).With(harness.Args{"maxTotalPrice": 999}))}
	elsewhere.Confirm("create_booking", doubles(1, 14, numbered(4)))
	assert.Equal(t, "scheduled", in.get(wait).Status, "although that write gave it its turn")
	greedy.Confirm("cancel_booking", first.key())
	assert.Equal(t, "pending", in.get(wait).Status)
}

func TestARetryFromAnotherAddressIsARepeat(t *testing.T) {
	t.Parallel()
	in := largeInn(t, "", "guarantee: email")
	request := doubles(10, 14, numbered(1)).With(harness.Args{"confirm": true, "expectedTotal": 2200})
	made := harness.Must[wire.BookingResult](in.adapter.Visitor("ana", host), "create_booking", request)
	again := harness.Must[wire.BookingResult](in.adapter.Visitor("ana", otherHost), "create_booking", request)
	assert.Equal(t, made.ConfirmationNumber, again.ConfirmationNumber)
}

func TestHopelessWaitsAreRefused(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	underHalf := waiting(1, 14, numbered(1)).With(harness.Args{"maxTotalPrice": 109.99})
	assert.Equal(t, "maxTotalPrice", in.Refused(fault.InvalidInput, "schedule_booking", underHalf).Field)
	harness.Must[wire.BookingResult](in.Client, "schedule_booking", waiting(1, 14, numbered(1)).With(harness.Args{"maxTotalPrice": 110}))
	assert.Contains(t, in.Refused(fault.InvalidInput, "schedule_booking", waiting(7, 14, numbered(1))).Message, "only 6 room(s)")
	harness.Must[wire.BookingResult](in.Client, "schedule_booking", waiting(6, 14, numbered(1)))
}

func TestWaitsAreCountedByNightAndSharedOut(t *testing.T) {
	t.Parallel()
	in := largeInn(t, "", "guarantee: none")
	taken := 0
	// fill asks until it is refused, and says how many waits it got.
	fill := func(address string) int {
		nameless, before := in.adapter.Visitor("", address), taken
		for ; taken < 60; taken++ {
			if result := nameless.Call("schedule_booking", waiting(10, 700, numbered(taken))); result.Fault != nil {
				require.Equal(t, fault.InvalidState, result.Code(), result.Text)
				break
			}
		}
		return taken - before
	}
	assert.Equal(t, 37, fill(host), "three quarters of a night's 500 rooms")
	assert.Equal(t, 13, fill(otherHost))

	planner := in.adapter.Visitor("planner", host)
	month := func(n int) harness.Args {
		return waiting(10, 30*n, numbered(100+n)).With(harness.Args{"departure": date(30*n + 30), "maxTotalPrice": 30000})
	}
	harness.Must[wire.BookingResult](planner, "schedule_booking", month(1))
	assert.Contains(t, planner.Refused(fault.InvalidState, "schedule_booking", month(2)).Message, "more than one guest may wait for")
	harness.Must[wire.BookingResult](in.adapter.Visitor("family", host), "schedule_booking", waiting(2, 30, numbered(200)))
}
