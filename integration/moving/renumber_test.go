package moving

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func rooms(doubles, suite string) string {
	return fmt.Sprintf("rooms: [{id: double, numbers: [%s], capacity: 2, rate: 100}, {id: suite, number: %s, capacity: 4, rate: 200}]\n", doubles, suite)
}

func blockByStaff(h *harness.Hotel, room, night string) {
	harness.Must[any](h.Core("--toolsets", "staff").Client, "block_room", harness.Args{"roomNumber": room, "from": night, "to": night, "confirm": true})
}

func TestARenumberedRoomKeepsItsStaysBlocksAndCalendar(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		ofDouble, ofSuite := newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")), newChannel(t, fakes.Calendar("2027-05-01 2027-05-02"))
		h := withFeeds(newInn(t, db, "GAUVENDI_PUBLIC_URL=https://inn.example"), ofDouble.feed("11"), ofSuite.feed("21"))
		h.Must("sync")
		blockByStaff(h, "12", "2027-06-01")
		blockByStaff(h, "21", "2027-06-02")
		token := calendarToken.FindStringSubmatch(h.Must("calendars"))[1]
		core, worker := h.Core(), h.Core("--jobs")
		wait := core.Confirm("schedule_booking", harness.Stay(suite, "2027-05-01", "2027-05-02", emma).With(harness.Args{"maxTotalPrice": 1000}))
		// It counts as alive for a while, so the wait could be met, but it syncs no more.
		worker.Kill()

		file := h.File("new.yaml", rooms("102, 101", "201")+"feeds: ["+ofDouble.feed("101")+", "+ofSuite.feed("201")+"]")
		assert.Contains(t, h.Must("import", file), "Room 12 becomes room 102")
		carried := []string{"101 04-01", "102 06-01", "201 05-01", "201 06-02"}
		assert.Equal(t, carried, blocked(t, h))
		core.Refused(fault.RoomBooked, "create_booking", harness.Stay(suite, "2027-05-01", "2027-05-02", "other@example.com"))
		assert.Equal(t, "scheduled", harness.Must[wire.BookingResult](core.Client, "get_booking", harness.Key(wait.ConfirmationNumber, emma)).Status)
		assert.Contains(t, h.Must("calendars"), "101\thttps://inn.example/ical/"+token)

		ofSuite.serve(serverError)
		h.Run("sync")
		assert.Equal(t, carried, blocked(t, h), "though a feed cannot be read")
		ofDouble.serve(fakes.Calendar("2027-04-03 2027-04-04"))
		h.Run("sync")
		assert.Equal(t, append([]string{"101 04-03"}, carried[1:]...), blocked(t, h))
		h.Must("check")
	})
}

func TestStaysFollowFeedsThatSwapRooms(t *testing.T) {
	first, second := newChannel(t, fakes.Calendar("2027-04-01 2027-04-03")), newChannel(t, fakes.Calendar("2027-04-02 2027-04-04"))
	h := withFeeds(newInn(t, ""), first.feed("11"), second.feed("21"))
	h.Must("sync")
	withFeeds(h, first.feed("21"), second.feed("11"))
	assert.Equal(t, []string{"11 04-02", "11 04-03", "21 04-01", "21 04-02"}, blocked(t, h))

	shifted := h.File("new.yaml", rooms("12, 13", "21")+"feeds: ["+first.feed("21")+", "+second.feed("12")+"]")
	report := h.Must("import", shifted)
	assert.NotContains(t, report, "becomes room 13")
	assert.Contains(t, report, "the calendar of room 12")
	assert.Equal(t, []string{"12 04-02", "12 04-03", "21 04-01", "21 04-02"}, blocked(t, h))
}

func TestTheHotelsOwnSystemMayKeepTheOldNumber(t *testing.T) {
	pms := fakes.StartChannelManager(t)
	pms.List(`{"room": "11", "arrival": "2027-04-01", "departure": "2027-04-02"}, {"room": "21", "arrival": "2027-05-01", "departure": "2027-05-02"}`)
	h := newInn(t, "", pms.Settings()...).Import(fmt.Sprintf("pms: {url: %q}", pms.URL))
	h.Must("sync")
	for _, number := range []string{"22", "23"} {
		h.Import(rooms("11, 12", number)).Must("sync")
		assert.Equal(t, []string{"11 04-01", number + " 05-01"}, blocked(t, h))
	}
}

func TestARoomThatIsTakenIsNotRemoved(t *testing.T) {
	h := withFeeds(newInn(t, ""), newChannel(t, fakes.Calendar("2027-04-01 2027-04-02")).feed("11"))
	h.Must("sync")
	blockByStaff(h, "12", "2027-06-01")
	for doubles, harm := range map[string]string{"11": "room 12 is blocked by staff, 2027-06-01", "12": "11 is taken in Channel", "1, 2": "room 11 is taken"} {
		output := h.Run("import", h.File("new.yaml", rooms(doubles, "21")+"feeds: []"))
		require.Equal(t, 1, output.ExitCode)
		assert.Contains(t, output.Stderr, harm)
		assert.Equal(t, []string{"11 04-01", "12 06-01"}, blocked(t, h))
	}
	withFeeds(h).Must("sync")
	h.Import(rooms("12", "21"))
}

func TestARenamedKindKeepsItsFeedsStaysAndItsCalendar(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		portal := newChannel(t, fakes.Calendar("2027-05-01 2027-05-02", "2027-05-01 2027-05-03"))
		feedOf := func(kind string) string {
			return regexp.MustCompile(`room: [^,]+`).ReplaceAllString(portal.feed("21"), "kind: "+kind)
		}
		h := withFeeds(newInn(t, db, "GAUVENDI_PUBLIC_URL=https://inn.example"), feedOf("suite"))
		assert.Contains(t, h.Must("sync"), "OVERBOOKED: ")
		token := regexp.MustCompile(`kind suite\t\S+/ical/(\w+)`).FindStringSubmatch(h.Must("calendars"))[1]

		h.Must("import", h.File("new.yaml", strings.Replace(rooms("11, 12", "21"), "id: suite", "id: loft", 1)+"feeds: ["+feedOf("loft")+"]"))
		assert.Contains(t, h.Must("calendars", "--kinds"), "kind loft\thttps://inn.example/ical/"+token)
		soldOut := harness.Must[struct{ Calendar string }](h.Core("--toolsets", "service", "--no-jobs").Client, "get_room_calendar", harness.Args{"token": token})
		assert.Contains(t, soldOut.Calendar, "DTSTART;VALUE=DATE:20270501\r\nDTEND;VALUE=DATE:20270503\r\n")
		h.Must("check")
	})
}
