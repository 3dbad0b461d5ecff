package moving

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func attention(h *harness.Hotel, kind string) []wire.AttentionItem {
	core := h.Core("--toolsets", "staff")
	defer core.Close()
	items := harness.Must[wire.Attention](core.Client, "get_attention", harness.Args{}).Items
	return slices.DeleteFunc(items, func(item wire.AttentionItem) bool { return item.Kind != kind })
}

func awaitBlocked(t *testing.T, h *harness.Hotel, nights ...string) {
	t.Helper()
	require.Eventually(t, func() bool { return slices.Equal(blocked(t, h), nights) }, harness.Patience, 50*time.Millisecond)
}

func TestNoFeedWaitsOnAnother(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		const slowFeeds = 170
		slow, answer := fakes.StartChannelManager(t), make(chan struct{})
		slow.Will(func(w http.ResponseWriter, r *http.Request) {
			select {
			case <-answer:
				fmt.Fprint(w, fakes.Calendar("2027-05-01 2027-05-02"))
			case <-r.Context().Done():
			}
		})
		var feeds []string
		for i := range slowFeeds {
			feeds = append(feeds, fmt.Sprintf(`{room: "11", url: "%s/%d.ics"}`, slow.URL, i))
		}
		h := withFeeds(newInn(t, db), append(feeds, newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")).feed("21"))...)
		core := h.Core("--jobs")
		awaitBlocked(t, h, "21 04-01")
		core.Refused(fault.RoomBooked, "create_booking", harness.Stay(suite, "2027-04-01", "2027-04-02", emma))
		unread := attention(h, "feed")
		require.Len(t, unread, slowFeeds)
		assert.Contains(t, unread[slowFeeds-1].Message, "has not been read yet")

		close(answer)
		awaitBlocked(t, h, "11 05-01", "21 04-01")
		require.Eventually(t, func() bool { return len(attention(h, "feed")) == 0 }, harness.Patience, 200*time.Millisecond)
	})
}

func TestAFeedThatGoesUnreadNeedsAttention(t *testing.T) {
	h := withFeeds(newInn(t, ""), newChannel(t, fakes.Calendar()).feed("21"))
	h.Must("sync")
	assert.Empty(t, attention(h, "feed"))
	stored(t, h, `UPDATE channel_sources SET succeeded_at = succeeded_at - 61 * 60000 RETURNING source`)
	items := attention(h, "feed")
	require.Len(t, items, 1)
	assert.Contains(t, items[0].Message, "Channel for room 21 has not been read for over an hour")
	assert.Contains(t, h.Run("doctor").Stdout, "has not been read for over an hour")
}

func TestOverlappingEventsAreReported(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		sound := []string{"2027-04-01 2027-04-05 Reserved", "2027-04-08 2027-04-09 Reserved", "2027-04-09 2027-04-10 Reserved", "2027-03-01 2027-04-03 Not available"}
		feed := newChannel(t, fakes.Calendar(append(sound, "2027-04-03 2027-04-07 Reserved", "2027-04-09 2027-04-10 CLOSED - Not available")...))
		h := withFeeds(newInn(t, db), feed.feed("11"))
		for range 2 {
			assert.Contains(t, h.Must("sync"), "OVERLAP: Channel lists two stays at once in room 11 from 2027-04-03 to 2027-04-05")
		}
		var nights []string
		for _, item := range attention(h, "overlap") {
			nights = append(nights, item.RoomNumber+" "+item.Arrival+" "+item.Departure)
		}
		assert.Equal(t, []string{"11 2027-04-03 2027-04-05", "11 2027-04-09 2027-04-10"}, nights)
		assert.Len(t, notices(t, h), 1)
		assert.Regexp(t, "Problem +Channels: Channel lists two stays", h.Run("doctor").Stdout)

		feed.serve(fakes.Calendar(sound...))
		assert.NotContains(t, h.Must("sync"), "OVERLAP")
		assert.Empty(t, attention(h, "overlap"))
	})
}

func TestARollingBlockStaysOneBlockAndItsClashIsMailedOnce(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		feed := newChannel(t, "")
		h := withFeeds(newInn(t, db), feed.feed("11"), feed.feed("21"))
		h.Core().Confirm("create_booking", harness.Stay(suite, "2027-10-01", "2027-10-02", emma))
		for day := 1; day <= 4; day++ {
			// Airbnb's notice period, and the end of its booking window.
			notice, horizon := fmt.Sprintf("2027-03-0%d 2027-03-0%d", day, day+2), fmt.Sprintf("2027-09-0%d 2028-03-0%[1]d", day)
			feed.serve(fakes.Calendar(notice+" Airbnb (Not available)", horizon+" Airbnb (Not available)"))
			h.Must("sync", "--today", fmt.Sprint("2027-03-0", day))
			assert.Equal(t, []string{notice, horizon},
				stored(t, h, `SELECT arrival_date || ' ' || departure_date FROM blocks WHERE holds_nights AND room_id = 'room_11' ORDER BY 1`))
		}
		assert.Len(t, notices(t, h), 1)
		h.Must("check")
	})
}

func TestARoomWithNoBookingExportsOneLongPastEvent(t *testing.T) {
	h := newInn(t, "", "GAUVENDI_PUBLIC_URL=https://inn.example")
	core := h.Core("--toolsets", "guest,service", "--no-jobs")
	token := harness.Args{"token": calendarToken.FindStringSubmatch(h.Must("calendars"))[1]}
	calendar := func() string {
		return harness.Must[struct{ Calendar string }](core.Client, "get_room_calendar", token).Calendar
	}
	assert.Equal(t, 1, strings.Count(calendar(), "BEGIN:VEVENT"))
	assert.Contains(t, calendar(), "DTSTART;VALUE=DATE:20000101\r\nDTEND;VALUE=DATE:20000102\r\n")
	core.Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
	assert.NotContains(t, calendar(), "DATE:2000")
}

func TestAChangeOfFeedsIsSyncedAtOnce(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		first, second := newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")), newChannel(t, fakes.Calendar("2027-05-01 2027-05-02"))
		h := withFeeds(newInn(t, db), first.feed("11"))
		h.Core("--jobs")
		awaitBlocked(t, h, "11 04-01")
		awaitBlocked(t, withFeeds(h, first.feed("11"), second.feed("21")), "11 04-01", "21 05-01")
		awaitBlocked(t, withFeeds(h, second.feed("21")), "21 05-01")
	})
}
