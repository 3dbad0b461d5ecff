package moving

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

func withFeeds(h *harness.Hotel, feeds ...string) *harness.Hotel {
	return h.Import("feeds: [" + strings.Join(feeds, ", ") + "]")
}

func TestRealCalendarsBlockExactlyTheirNights(t *testing.T) {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	if folder == "" {
		t.Skip("GAUVENDI_TEST_DATA does not name the folder with real calendar exports")
	}
	// Each pair is a first and a last night.
	for file, runs := range map[string]string{
		"airbnb-2020.ics":        "2020-07-03 2020-07-03 2020-08-02 2020-08-11",
		"airbnb-2021-blocks.ics": "2021-01-28 2021-04-29 2021-07-29 2022-01-30",
		"vrbo-abritel-2020.ics": "2019-12-24 2019-12-28 2020-01-01 2020-01-23 2020-02-29 2020-03-04 2020-03-09 2020-03-15 " +
			"2020-05-15 2020-05-18 2020-10-13 2020-10-23 2020-11-15 2020-12-05",
		"google-2024-alarms.ics": "",
	} {
		data, err := os.ReadFile(filepath.Join(folder, "ics", file))
		require.NoError(t, err)
		today := "2019-12-01"
		if runs == "" {
			today = "2024-09-01"
		}
		h := withFeeds(newInn(t, "", "GAUVENDI_TODAY="+today), newChannel(t, string(data)).feed("21"))
		h.Must("sync")
		var want []string
		for ends := strings.Fields(runs); len(ends) > 0; ends = ends[2:] {
			night, err := time.Parse(time.DateOnly, ends[0])
			require.NoError(t, err)
			for ; night.Format(time.DateOnly) <= ends[1]; night = night.AddDate(0, 0, 1) {
				want = append(want, night.Format(time.DateOnly))
			}
		}
		assert.Equal(t, want, stored(t, h, `SELECT date FROM availability WHERE room_id = 'room_21' ORDER BY date`), file)
	}
}

func TestAFeedIsReplacedAsAWhole(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		const kept = "2027-05-01 2027-05-02"
		feed := newChannel(t, fakes.Calendar("2027-04-01 2027-04-03", kept, "2027-06-01 2027-06-02"))
		h := withFeeds(newInn(t, db), feed.feed("21"))
		assert.Contains(t, h.Must("sync"), "Channel for room 21: 3 coming stays, 4 nights blocked, 0 freed.")
		core := h.Core()
		core.Refused(fault.RoomBooked, "create_booking", harness.Stay(suite, "2027-04-01", "2027-04-02", emma))
		const keptBlock = `SELECT id || ' ' || version FROM blocks WHERE arrival_date = '2027-05-01'`
		before := stored(t, h, keptBlock)
		assert.Contains(t, h.Must("sync"), "no change")

		feed.serve(fakes.Calendar("2027-04-02 2027-04-04", kept))
		assert.Contains(t, h.Must("sync"), "1 night blocked, 2 freed")
		held := []string{"21 04-02", "21 04-03", "21 05-01"}
		assert.Equal(t, held, blocked(t, h))
		assert.Equal(t, before, stored(t, h, keptBlock))
		core.Confirm("create_booking", harness.Stay(suite, "2027-04-01", "2027-04-02", emma))

		for body, reason := range map[string]string{
			serverError: "HTTP 500", "<html>" + feedSecret: "not a calendar", fakes.Calendar(kept)[:60]: "cut short",
			"": "suddenly empty", fakes.Calendar(): "--confirm-empty 21",
		} {
			feed.serve(body)
			output := h.Run("sync")
			assert.Equal(t, 1, output.ExitCode)
			assert.Contains(t, output.Stdout, reason)
			assert.NotContains(t, output.Stdout+output.Stderr, feedSecret)
			assert.Equal(t, held, blocked(t, h))
		}
		require.Len(t, notices(t, h), 1)
		assert.NotContains(t, notices(t, h)[0], feedSecret)

		feed.serve("")
		h.Must("sync", "--confirm-empty", "21")
		assert.Empty(t, blocked(t, h))
		h.Must("sync")
		h.Must("check")
	})
}

func TestAChangedAddressFreesNothingUntilItIsRead(t *testing.T) {
	old, mistyped := newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")), newChannel(t, serverError)
	h := withFeeds(newInn(t, ""), old.feed("21"))
	h.Must("sync")
	assert.Equal(t, 1, withFeeds(h, mistyped.feed("21")).Run("sync").ExitCode)
	assert.Equal(t, []string{"21 04-01"}, blocked(t, h))

	mistyped.serve(fakes.Calendar("2027-04-01 2027-04-03"))
	h.Must("sync")
	assert.Equal(t, []string{"21 04-01", "21 04-02"}, blocked(t, h))
	withFeeds(h).Must("sync")
	assert.Empty(t, blocked(t, h))
}

func TestAClashIsNeverDropped(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		first, second := newChannel(t, fakes.Calendar("2027-04-01 2027-04-03 Reserved")), newChannel(t, fakes.Calendar())
		h := withFeeds(newInn(t, db), first.feed("11"), second.feed("12"))
		core := h.Core()
		made := core.Confirm("create_booking", harness.Stay(double, "2027-04-02", "2027-04-04", emma))
		assert.NotContains(t, h.Must("sync"), "CLASH")
		assert.Equal(t, []string{"12"}, exported(t, h, "room"), "the guest moves within the kind")

		second.serve(fakes.Calendar("2027-04-01 2027-04-05 Reserved"))
		for range 2 {
			assert.Contains(t, h.Must("sync"), "CLASH: Room 12 is taken in Channel from 2027-04-01 to 2027-04-05, and also by our booking "+made.ConfirmationNumber)
		}
		assert.Equal(t, []string{"11 04-01", "11 04-02", "12 04-01", "12 04-04"}, blocked(t, h))
		require.Len(t, notices(t, h), 1)
		assert.Contains(t, notices(t, h)[0], made.ConfirmationNumber)

		core.Confirm("cancel_booking", harness.Key(made.ConfirmationNumber, emma))
		assert.Equal(t, []string{"11 04-01", "11 04-02", "12 04-01", "12 04-02", "12 04-03", "12 04-04"}, blocked(t, h), "without waiting for a sync")
		assert.NotContains(t, h.Must("sync"), "CLASH")
		h.Must("check")
	})
}

func TestTwoFeedsOnOneRoom(t *testing.T) {
	first, second := newChannel(t, fakes.Calendar("2027-04-01 2027-04-03")), newChannel(t, fakes.Calendar("2027-04-02 2027-04-04"))
	h := withFeeds(newInn(t, ""), first.feed("21"), second.feed("21"))
	h.Must("sync")
	first.serve(fakes.Calendar("2027-09-01 2027-09-02"))
	second.serve(serverError)
	h.Run("sync")
	assert.Equal(t, []string{"21 04-02", "21 04-03", "21 09-01"}, blocked(t, h))
}

func TestIgnoringClosedNightsKeepsGuests(t *testing.T) {
	feed := newChannel(t, fakes.Calendar(
		"2027-04-01 2027-04-02 Airbnb (Not available)", "2027-04-02 2027-04-03 Reserved", "2027-04-03 2027-04-04 CLOSED - Not available"))
	h := withFeeds(newInn(t, ""), `{ room: "21", ignoreUnavailable: true, url: "`+feed.URL+`" }`)
	h.Must("sync")
	assert.Equal(t, []string{"21 04-02", "21 04-03"}, blocked(t, h))
}

func TestPrivateFeedsNeedTheFlag(t *testing.T) {
	h := withFeeds(harness.NewHotel(t, "").Import(inn), newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")).feed("21"))
	output := h.Run("sync")
	assert.Equal(t, 1, output.ExitCode)
	assert.Contains(t, output.Stdout, "--allow-private-feeds")
	assert.Empty(t, blocked(t, h))
}

func TestAWorkerSyncsByItself(t *testing.T) {
	h := withFeeds(newInn(t, ""), newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")).feed("21"), newChannel(t, serverError).feed("11"))
	core := h.Core("--jobs")
	require.Eventually(t, func() bool { return strings.Contains(core.Log.String(), "a channel cannot be read") }, harness.Patience, 50*time.Millisecond)
	assert.Equal(t, []string{"21 04-01"}, blocked(t, h))
	assert.NotContains(t, core.Log.String(), feedSecret)
}

func TestAClosedPartOfOurStayIsNoEcho(t *testing.T) {
	feed := newChannel(t, fakes.Calendar())
	h := withFeeds(newInn(t, "", "GAUVENDI_PUBLIC_URL=https://inn.example"), feed.feed("11"))
	mustImport(t, h, "room,arrival,departure\n11,2027-04-01,2027-04-05\n11,2027-04-05,2027-04-07")
	core := h.Core("--toolsets", "service", "--no-jobs")
	require.Nil(t, core.Call("get_room_calendar", harness.Args{"token": calendarToken.FindStringSubmatch(h.Must("calendars"))[1]}).Fault)

	feed.serve(fakes.Calendar("2027-04-01 2027-04-07 CLOSED - Not available"))
	assert.Contains(t, h.Must("sync"), "probably because of our own")
	feed.serve(fakes.Calendar("2027-04-02 2027-04-04 CLOSED - Not available"))
	h.Must("sync")
	assert.Equal(t, []string{"12", "11"}, exported(t, h, "room"))
	assert.Equal(t, []string{"11 04-02", "11 04-03"}, blocked(t, h))
}

var calendarToken = regexp.MustCompile(`(?m)^11\thttps://inn\.example/ical/(\w{26,})\.ics$`)

func TestOurCalendarAndItsEchoes(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		feed := newChannel(t, fakes.Calendar("2027-06-01 2027-06-03 Reserved"))
		h := withFeeds(newInn(t, db, "GAUVENDI_PUBLIC_URL=https://inn.example"), feed.feed("11"))
		h.Must("sync")
		core := h.Core("--toolsets", "guest,service", "--no-jobs")
		made := core.Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
		token := harness.Args{"token": calendarToken.FindStringSubmatch(h.Must("calendars"))[1]}
		ours := harness.Must[struct{ Calendar string }](core.Client, "get_room_calendar", token).Calendar
		assert.Contains(t, ours, "DTSTART;VALUE=DATE:20270401\r\nDTEND;VALUE=DATE:20270403\r\n")
		for _, private := range []string{"Emma", "Thompson", emma, made.ConfirmationNumber, "20270601"} {
			assert.NotContains(t, ours, private)
		}

		for _, echo := range []string{ours, fakes.Calendar("2027-04-01 2027-04-03 CLOSED - Not available")} {
			feed.serve(echo)
			assert.NotContains(t, h.Must("sync"), "CLASH")
			assert.Equal(t, []string{"11"}, exported(t, h, "room"))
			assert.Empty(t, blocked(t, h))
		}
		assert.Empty(t, notices(t, h))
		feed.serve(fakes.Calendar("2027-04-01 2027-04-03 Reserved"))
		h.Must("sync")
		assert.Equal(t, []string{"12"}, exported(t, h, "room"), "a guest on the same dates is no echo")

		renewed := harness.Args{"token": calendarToken.FindStringSubmatch(h.Must("calendars", "--renew", "11"))[1]}
		core.Refused(fault.NotFound, "get_room_calendar", token)
		assert.Nil(t, h.Core("--toolsets", "service", "--read-only").Call("get_room_calendar", renewed).Fault)
	})
}
