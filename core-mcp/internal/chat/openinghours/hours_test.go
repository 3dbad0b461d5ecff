package openinghours

import (
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// at reads "Sa 01:00" as a time in the week that starts on Sunday 7 June 2026.
func at(t *testing.T, text string, zone *time.Location) time.Time {
	t.Helper()
	clock, err := time.Parse("15:04", text[3:])
	require.NoError(t, err)
	day := slices.Index(strings.Fields("Su Mo Tu We Th Fr Sa"), text[:2])
	return time.Date(2026, 6, 7+day, clock.Hour(), clock.Minute(), 0, 0, zone)
}

var weeks = []struct{ hours, open, closed string }{
	{"24/7; Su off", "Mo 00:00", "Su 10:00"},
	{"Sa-Mo 09:00-12:00,15:00-24:00", "Su 23:59", "Su 13:00"},
	{"Fr 22:00-02:00", "Sa 01:00", "Fr 01:00,Sa 02:00"},
	{"Mo-Fr 09:00-18:00; We 14:00-16:00", "We 15:00", "We 10:00"},
	{"Mo-Fr 09:00-18:00; We 12:00-13:00 off", "We 10:00", "We 12:30"},
	{"Fr 22:00-02:00; Sa 10:00-14:00", "Sa 11:00", "Sa 01:00"},
	{"Fr 22:00-02:00, Sa 10:00-14:00", "Sa 01:00,Sa 11:00", ""},
	{"Mo-Sa 18:00-02:00; Su off", "Sa 01:00", "Su 01:00"},

	{"09:00-17:00", "Su 09:00,We 16:59", "Su 08:59,We 17:00"},
	{"Mo,We-Th", "Mo 00:00,Th 23:59", "Tu 00:00,Fr 00:00"},
	{"Sa 22:00-26:00", "Su 01:59", "Su 02:00"},
	{"mo–fr 9:00 – 18:00;", "Mo 09:00", "Sa 09:00"},
	{"18:00-02:00; Su closed", "Tu 01:00", "Su 20:00,Mo 01:00"},
	{"20:00-04:00; Fr 23:00-01:00 off", "Fr 22:59,Sa 01:00", "Fr 23:00,Sa 00:59"},
	{"Mo-Sa 10:00-20:00, Sa off", "Fr 10:00", "Sa 10:00"},
	{"off", "", "Mo 12:00"},
}

func TestWeeks(t *testing.T) {
	for _, zoneName := range []string{"UTC", "Pacific/Auckland", "America/Los_Angeles"} {
		zone, err := time.LoadLocation(zoneName)
		require.NoError(t, err)
		for _, tc := range weeks {
			hours, err := Parse(tc.hours)
			require.NoError(t, err, tc.hours)
			for want, times := range map[bool]string{true: tc.open, false: tc.closed} {
				for _, when := range strings.FieldsFunc(times, func(r rune) bool { return r == ',' }) {
					assert.Equal(t, want, hours.OpenAt(at(t, when, zone)), "%s at %s in %s", tc.hours, when, zoneName)
				}
			}
		}
	}
}

func TestNextChange(t *testing.T) {
	for _, tc := range []struct{ hours, now, want string }{
		{"Mo-Fr 09:00-18:00", "Mo 09:00", "Mon 8 18:00"},
		{"Mo-Fr 09:00-18:00", "Fr 18:00", "Mon 15 09:00"},
		{"Sa 20:00-03:00", "Sa 23:00", "Sun 14 03:00"},
		{"24/7", "Sa 23:00", ""},
		{"off", "Sa 23:00", ""},
	} {
		hours, err := Parse(tc.hours)
		require.NoError(t, err)
		got := ""
		if next, changes := hours.NextChange(at(t, tc.now, time.UTC)); changes {
			got = next.Format("Mon 2 15:04")
		}
		assert.Equal(t, tc.want, got, "%s at %s", tc.hours, tc.now)
	}
}

func TestOpeningTimeSurvivesSummerTime(t *testing.T) {
	madrid, err := time.LoadLocation("Europe/Madrid")
	require.NoError(t, err)
	hours, err := Parse("09:00-18:00")
	require.NoError(t, err)
	next, _ := hours.NextChange(time.Date(2026, 3, 28, 20, 0, 0, 0, madrid))
	assert.Equal(t, "2026-03-29T09:00:00+02:00", next.Format(time.RFC3339))
}

var refusals = map[string]string{
	" ":                             "empty",
	"Mo-Fr 09:00-18:00; PH off":     `holidays ("PH")`,
	"Su,PH 10:00-12:00":             `holidays ("PH")`,
	"Jun-Sep 09:00-18:00":           `"Jun" looks like a date or a season`,
	"08:00-sunset":                  `"sunset" is not supported`,
	"Monday 09:00-18:00":            "the days are Mo Tu We",
	"Mo 9am-5pm":                    `"9am" is not a time`,
	"Mo 09:60-12:00":                `"09:60" is not a time`,
	"Mo 25:00-26:00":                `"25:00" is too late`,
	"Mo 09:00":                      "end too soon",
	"Mo 18:00+":                     `"+" where "-" and a closing time should be`,
	"Mo[1] 09:00-12:00":             `"["`,
	"Mo 09:00-12:00 Tu 09:00-12:00": `"Tu" where ";"`,
	"Mo;;Tu":                        `";" where days or times`,
	strings.Repeat("Mo;", 100):      "at most 255 characters",
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range refusals {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzParse(f *testing.F) {
	for i, tc := range weeks {
		f.Add(tc.hours, uint16(i*997))
	}
	for text := range refusals {
		f.Add(text, uint16(0))
	}
	f.Fuzz(func(t *testing.T, text string, minute uint16) {
		hours, err := Parse(text)
		if err != nil {
			return
		}
		for _, s := range slices.Concat(hours[:]...) {
			require.True(t, 0 <= s.from && s.from < s.to && s.to <= 2*minutesPerDay, "spans %v", hours)
		}
		now := time.Date(2026, 6, 7, 0, int(minute), 0, 0, time.UTC)
		if next, changes := hours.NextChange(now); changes {
			require.True(t, next.After(now))
			require.Equal(t, hours.OpenAt(now), hours.OpenAt(next.Add(-time.Minute)))
			require.NotEqual(t, hours.OpenAt(now), hours.OpenAt(next))
		}
	})
}
