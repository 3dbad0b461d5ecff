package channels_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/channels/ical"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/integration/fakes"
)

// readDoubles makes these events the hotel's only feed, for the kind double, and syncs.
func (f *fixture) readDoubles(events ...string) channels.Result {
	f.Helper()
	f.Load(fmt.Sprintf("feeds: [{kind: double, name: Portal, url: %q}]", f.manager.Publish("/doubles.ics", fakes.Calendar(events...))))
	return f.sync()
}

// soldOut fetches the calendar of the doubles, as a channel would.
func (f *fixture) soldOut() (nights []hotel.Stay) {
	f.Helper()
	calendars, err := f.service.KindCalendars(f.Context())
	require.NoError(f, err)
	text, err := f.service.Calendar(f.Context(), calendars[0].Token, true)
	require.NoError(f, err)
	read, err := ical.Read([]byte(text), time.UTC, stay(1, 32))
	require.NoError(f, err)
	for _, event := range read.Events {
		nights = append(nights, event.Stay)
	}
	return nights
}

func TestEachEventOfAKindsFeedTakesOneRoom(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		first := f.readDoubles(event(1, 4, "Reserved"), event(1, 4, "Reserved too"))
		assert.Equal(f, "Portal for room type double: 2 coming stays, 6 nights blocked, 0 freed.", first.String())
		assert.Zero(f, f.sync().Taken)
		assert.Empty(f, f.trouble().Overlaps)
		assert.Equal(f, 3, f.readDoubles(event(1, 4, "Reserved")).Freed)

		assert.Contains(f, f.readDoubles().Failure, "--confirm-empty double")
		assert.Len(f, f.blocked(), 1)
		assert.Equal(f, 3, f.sync("double").Freed)
	})
}

func TestAnOverbookedKindIsToldOnceAndClearsItself(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		ours := f.Book("double", 2, 3)
		f.readDoubles(event(1, 4, "Reserved"), event(1, 5, "Reserved"))
		f.sync()
		require.Len(f, f.trouble().Overbookings, 1)
		assert.Equal(f, stay(2, 3), f.trouble().Overbookings[0].Nights())
		assert.Equal(f, 1, f.Notices)

		f.cancel(ours)
		assert.Empty(f, f.trouble().Overbookings)
		assert.ElementsMatch(f, []hotel.Stay{stay(1, 4), stay(1, 5)}, f.blocked())
	})
}

func TestAKindsCalendarHasItsSoldOutNightsAndAnEchoCannotKeepThemSo(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		ours := f.Book("double", 2, 6)
		assert.Empty(f, f.soldOut())
		f.readDoubles(event(1, 4, "Reserved"))
		require.Equal(f, []hotel.Stay{stay(2, 4)}, f.soldOut())

		f.readDoubles(event(1, 4, "Reserved"), event(2, 4, "Not available"))
		assert.Zero(f, f.Notices)
		f.cancel(ours)
		assert.Empty(f, f.soldOut(), "though the echo has the room until the channel drops it")

		f.readDoubles(event(1, 4, "Reserved"), event(2, 4, "Not available"), event(3, 5, "Reserved"))
		assert.Equal(f, []hotel.Stay{stay(3, 4)}, f.soldOut())
		for _, short := range f.trouble().Overbookings {
			assert.True(f, short.Echo, "a guest goes before an echo")
		}
	})
}

func TestAKindsFeedAtANewAddressIsNotCountedTwice(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.readFeed("1", fakes.Calendar(event(1, 4, "Reserved")))
		for _, path := range []string{"/old.ics", "/new.ics"} {
			url := f.manager.Publish(path, fakes.Calendar(event(1, 4, "Reserved"), event(2, 4, "Reserved")))
			f.Load(fmt.Sprintf("feeds: [{kind: double, url: %q}]", url))
			_, err := f.service.Sync(f.Context())
			require.NoError(f, err)
			assert.Equal(f, []hotel.Stay{stay(1, 4), stay(2, 4)}, f.blocked())
		}
		assert.Zero(f, f.Notices)
	})
}

func TestTheHotelsOwnSystemMayNameAKindAndLaterARoom(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.connectPMS()
		b := f.Book("double", 1, 3)
		const listed = `{"kind": "double", "arrival": "2083-07-01", "departure": "2083-07-05", "confirmationNumber": %q},
			{%s, "arrival": "2083-07-02", "departure": "2083-07-04"}, {"kind": "loft", "arrival": "2083-07-01", "departure": "2083-07-02"}`
		for _, where := range []string{`"roomId": "double"`, `"room": 1, "kind": {"id": 7}`, `"kind": "double"`} {
			f.manager.List(fmt.Sprintf(listed, b.Number, where))
			assert.Equal(f, []string{"loft"}, f.sync().UnknownRooms)
			assert.Equal(f, []hotel.Stay{stay(2, 4), stay(3, 5)}, f.blocked(), where)
			assert.Empty(f, f.trouble().Overbookings)
		}
		assert.Zero(f, f.Notices)
	})
}
