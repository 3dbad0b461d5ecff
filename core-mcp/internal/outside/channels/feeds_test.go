package channels_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/integration/fakes"
)

func TestAFeedsNightsFollowItsEvents(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		nights := func(r channels.Result) []int { return []int{r.Taken, r.Freed} }
		assert.Equal(f, []int{3, 0}, nights(f.readFeed("9", fakes.Calendar(event(1, 4, "Reserved")))))
		assert.Equal(f, []int{0, 0}, nights(f.sync()))
		assert.Equal(f, []int{1, 2}, nights(f.readFeed("9", fakes.Calendar(event(3, 5, "Reserved")))))
		assert.Equal(f, []hotel.Stay{stay(3, 5)}, f.blocked())

		f.Load("")
		assert.Equal(f, []int{0, 2}, nights(f.sync()), "the feed has left the hotel file")
		assert.Empty(f, f.blocked())
	})
}

func TestAFeedThatFailsOrEmptiesFreesNothing(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.readFeed("9", fakes.Calendar(event(1, 4, "Reserved")))
		for i, text := range []string{"<html>Sign in</html>", fakes.Calendar(), ""} {
			assert.NotEmpty(f, f.readFeed("9", text).Failure)
			assert.Equal(f, []hotel.Stay{stay(1, 4)}, f.blocked())
			assert.Equal(f, min(i, 1), f.notices, "the hotel is told once, at the second failure")
		}
		assert.Len(f, f.trouble().Failing, 1)

		assert.Equal(f, 3, f.sync("9").Freed)
		assert.Empty(f, f.trouble().Failing)
	})
}

func TestAnEmptyFeedAtANewAddressFreesNothing(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.readFeed("9", fakes.Calendar(event(1, 4, "Reserved")))
		f.Load(fmt.Sprintf(`feeds: [{room: "9", url: %q}]`, f.manager.Publish("/other.ics", fakes.Calendar())))
		assert.Contains(f, f.sync().Failure, "--confirm-empty 9")
		assert.Equal(f, []hotel.Stay{stay(1, 4)}, f.blocked())
		_, err := f.service.Sync(f.Context(), "9")
		require.NoError(f, err)
		assert.Empty(f, f.blocked())
	})
}

func TestTwoFeedsGuestsInOneRoomAreToldOnce(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		first := f.manager.Publish("/a.ics", fakes.Calendar(event(1, 4, "Reserved"), event(10, 12, "Reserved"), event(20, 25, "Reserved")))
		second := f.manager.Publish("/b.ics", fakes.Calendar(event(3, 6, "Reserved"), event(10, 12, "Reserved"), event(19, 26, "Not available")))
		f.Load(fmt.Sprintf(`feeds: [{room: "9", name: A, url: %q}, {room: "9", name: B, url: %q}]`, first, second))
		for range 2 {
			f.Now = f.Now.Add(time.Second)
			_, err := f.service.Sync(f.Context())
			require.NoError(f, err)
		}
		overlaps := f.trouble().Overlaps
		require.Len(f, overlaps, 1, "the same dates, and a closure, are one channel's copy of the other")
		assert.Equal(f, stay(3, 4), overlaps[0].Stay)
		assert.Equal(f, 1, f.notices)
	})
}

func TestOurGuestMovesToALikeRoom(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		b := f.Book("double", 2, 3)
		assert.Equal(f, 3, f.readFeed("1", fakes.Calendar(event(1, 4, "Reserved"))).Taken)
		assert.Equal(f, "2", f.Stored(b).Rooms[0].Number)
		assert.Empty(f, f.trouble().Clashes)
	})
}

func TestAClashIsToldOnceAndItsNightsGoToTheChannelWhenFreed(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		b := f.Book("suite", 2, 3)
		f.readFeed("9", fakes.Calendar(event(1, 4, "Reserved")))
		f.sync()
		assert.ElementsMatch(f, []hotel.Stay{stay(1, 2), stay(3, 4)}, f.blocked())
		assert.Equal(f, 1, f.notices)
		clashes := f.trouble().Clashes
		require.Len(f, clashes, 1)
		assert.Equal(f, []string{b.Number}, clashes[0].Bookings)

		f.cancel(b)
		assert.Equal(f, []hotel.Stay{stay(1, 4)}, f.blocked())
		assert.Empty(f, f.trouble().Clashes)
	})
}

func (f *fixture) published(room string) string {
	f.Helper()
	calendar, err := f.service.RenewCalendar(f.Context(), room, false)
	require.NoError(f, err)
	text, err := f.service.Calendar(f.Context(), calendar.Token, true)
	require.NoError(f, err)
	return text
}

func TestAnEchoOfOurCalendarMovesNobodyButAGuestOnItsDatesDoes(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		b := f.Book("double", 1, 4)
		assert.Zero(f, f.readFeed("1", f.published("1")).Stays, "our own events")

		f.readFeed("1", fakes.Calendar(event(1, 4, "Not available")))
		assert.Equal(f, "1", f.Stored(b).Rooms[0].Number)
		assert.Zero(f, f.notices)
		clashes := f.trouble().Clashes
		require.Len(f, clashes, 1)
		assert.True(f, clashes[0].Echo)

		f.readFeed("1", fakes.Calendar(event(1, 4, "Reserved")))
		assert.Equal(f, "2", f.Stored(b).Rooms[0].Number)
	})
}

func TestOurCalendarHasOnlyOurOwnNightsAndNoGuest(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		b := f.Book("suite", 10, 12)
		f.readFeed("9", fakes.Calendar(event(1, 4, "Reserved")))
		calendars, err := f.service.Calendars(f.Context())
		require.NoError(f, err)
		require.Len(f, calendars, 3)

		text := f.published("9")
		assert.Equal(f, 1, strings.Count(text, "BEGIN:VEVENT"))
		assert.Contains(f, text, "20830710")
		assert.NotContains(f, text, "Ruiz")
		assert.NotContains(f, text, b.Number)
		assert.Equal(f, "unknownCalendar", f.Refused(f.service.Calendar(f.Context(), calendars[2].Token, true)), "the address before renewal")
	})
}
