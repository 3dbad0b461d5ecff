package ical

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var year2027 = hotel.Stay{Arrival: hotel.Date(2027, 1, 1), Departure: hotel.Date(2028, 1, 1)}

// calendar takes events whose lines are parted by spaces.
func calendar(events ...string) []byte {
	text := "BEGIN:VCALENDAR\nVERSION:2.0\n"
	for _, event := range events {
		text += "BEGIN:VEVENT\nUID:u\n" + strings.ReplaceAll(event, " ", "\n") + "\nEND:VEVENT\n"
	}
	return []byte(text + "END:VCALENDAR\n")
}

var readable = map[string]string{
	"DTSTART;VALUE=DATE:20270301 DTEND;VALUE=DATE:20270304": "03-01/3",
	"DTSTART:20270301":                                                            "03-01/1",
	"DTSTART:20270301 DTEND:20270301":                                             "03-01/1",
	"DTSTART:20270301 DURATION:P1W2D":                                             "03-01/9",
	"DTSTART:20270301 DESCRIPTION:a stray line":                                   "03-01/1",
	"DTSTART:20270228T230000Z DTEND:20270302T230000Z":                             "03-01/2",
	"DTSTART:20270301T233000 DTEND:20270302T100000":                               "03-01/1",
	"DTSTART;TZID=America/Lima:20270301T200000 DURATION:PT40H":                    "03-02/1",
	"DTSTART:20270301T100000Z DTEND:20270301T110000Z RRULE:FREQ=HOURLY":           "",
	"DTSTART:20270301 STATUS:CANCELLED":                                           "",
	"DTSTART:20270301 STATUS:TENTATIVE TRANSP:TRANSPARENT":                        "03-01/1",
	"DTSTART:20260301 DTEND:20260304":                                             "",
	"DTSTART:20270301 RRULE:FREQ=DAILY;INTERVAL=3;COUNT=3 EXDATE:20270304":        "03-01/1 03-07/1",
	"DTSTART:20270305 RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=FR,SU;UNTIL=20270320":    "03-05/1 03-07/1 03-19/1",
	"DTSTART:20270129 RRULE:FREQ=MONTHLY;BYDAY=-1FR;COUNT=3":                      "01-29/1 02-26/1 03-26/1",
	"DTSTART:20201224 DTEND:20201227 RRULE:FREQ=YEARLY RDATE;VALUE=DATE:20270601": "06-01/3 12-24/3",
}

func nightsOf(t *testing.T, data []byte) string {
	madrid, err := time.LoadLocation("Europe/Madrid")
	require.NoError(t, err)
	read, err := Read(data, madrid, year2027)
	require.NoError(t, err, "%s", data)
	var stays []string
	for _, event := range read.Events {
		stays = append(stays, event.Arrival.String()[5:]+"/"+string(rune('0'+event.Nights())))
	}
	return strings.Join(stays, " ")
}

func TestNightsOfAnEvent(t *testing.T) {
	for event, want := range readable {
		assert.Equal(t, want, nightsOf(t, calendar(event)), event)
	}
	moved := calendar("DTSTART:20270301 RRULE:FREQ=WEEKLY;COUNT=2", "RECURRENCE-ID:20270308 DTSTART:20270310")
	assert.Equal(t, "03-01/1 03-10/1", nightsOf(t, moved))
}

func TestWhatCannotBeReadWholeIsRefused(t *testing.T) {
	whole := string(calendar("DTSTART:20270301 SUMMARY:Ann", "DTSTART:20270401"))
	for data, want := range map[string]string{
		"<html>Sign in</html>":                                             "not a calendar",
		whole[:len(whole)-15]:                                              "cut short",
		strings.Replace(whole, "END:VEVENT\n", "", 1):                      "damaged",
		string(calendar("SUMMARY:Ann")):                                    "event 1 of its calendar has no start date",
		string(calendar("DTSTART:20270230")):                               "cannot be read",
		string(calendar("DTSTART:20270305 DTEND:20270301")):                "ends before it starts",
		string(calendar("DTSTART:20270305 RRULE:FREQ=MONTHLY;BYSETPOS=1")): "cannot be followed",
		string(calendar(strings.Split(strings.Repeat("|DTSTART:20270301", MaxEvents+1)[1:], "|")...)): "limit of 5000",
	} {
		_, err := Read([]byte(data), time.UTC, year2027)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "Ann")
	}
	for _, empty := range [][]byte{nil, calendar()} {
		read, err := Read(empty, time.UTC, year2027)
		require.NoError(t, err)
		assert.True(t, read.Empty)
	}
}

// FuzzRead checks that whatever is read has nights in the window, and is the same after being written.
func FuzzRead(f *testing.F) {
	for event := range readable {
		f.Add(calendar(event))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := Read(data, time.UTC, year2027)
		if err != nil {
			return
		}
		var events []Event
		for _, event := range read.Events {
			require.True(t, event.Nights() > 0 && event.Overlaps(year2027))
			event.Departure = min(event.Departure, year2027.Departure)
			events = append(events, Event{Stay: event.Stay, UID: "u", Closed: true})
		}
		again, err := Read([]byte(Write("Hotel;\nBEGIN:VEVENT", events, time.Now())), time.UTC, year2027)
		require.NoError(t, err)
		require.Equal(t, events, again.Events)
	})
}
