package hotel_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func zone(t *testing.T, name string) *time.Location {
	location, err := time.LoadLocation(name)
	require.NoError(t, err)
	return location
}

func instant(t *testing.T, text string) time.Time {
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func TestDaysAreCountedFrom1970(t *testing.T) {
	for _, tc := range []struct {
		text    string
		day     hotel.Day
		weekday time.Weekday
	}{
		{"1969-12-24", -8, time.Wednesday},
		{"1970-01-01", 0, time.Thursday},
		{"2000-02-29", 11016, time.Tuesday},
		{"2027-03-28", 20905, time.Sunday},
		{"2038-01-20", 24856, time.Wednesday},
	} {
		day, err := hotel.ParseDay(tc.text)
		require.NoError(t, err)
		assert.Equal(t, tc.day, day, tc.text)
		assert.Equal(t, tc.text, tc.day.String())
		assert.Equal(t, tc.weekday, tc.day.Weekday(), tc.text)
	}
	assert.Equal(t, "2027-03-02", hotel.Date(2027, time.February, 30).String())
}

func TestOnlyRealDatesInOneFormAreRead(t *testing.T) {
	for _, text := range []string{"", "2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-1-5", "05/01/2027", " 2027-01-05", "2027-01-05T00:00:00Z"} {
		_, err := hotel.ParseDay(text)
		assert.Error(t, err, text)
	}
}

func TestAStayIsStoredAsItsDates(t *testing.T) {
	const stored = `{"arrival":"1970-01-11","departure":"1970-02-01"}`
	written, err := json.Marshal(hotel.Stay{Arrival: 10, Departure: 31})
	require.NoError(t, err)
	assert.Equal(t, stored, string(written))

	var stay hotel.Stay
	require.NoError(t, json.Unmarshal([]byte(stored), &stay))
	assert.Equal(t, hotel.Stay{Arrival: 10, Departure: 31}, stay)
	assert.Equal(t, "1970-01-11 to 1970-02-01", stay.String())
	assert.Error(t, json.Unmarshal([]byte(`{"arrival":"1970-02-30"}`), &stay))
}

func TestATimeOfDayFollowsTheZonesClockChange(t *testing.T) {
	madrid := zone(t, "Europe/Madrid")
	assert.Equal(t, instant(t, "2027-03-27T14:00:00Z"), hotel.Date(2027, 3, 27).At(15*60, madrid).UTC())
	assert.Equal(t, instant(t, "2027-03-28T13:00:00Z"), hotel.Date(2027, 3, 28).At(15*60, madrid).UTC())
	assert.Equal(t, "09:05", hotel.TimeOfDay(545).String())
}

func TestStaysAgreeWithTheirListsOfNights(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	roll := func() (stay hotel.Stay, nights []hotel.Day) {
		stay.Arrival = hotel.Day(dice.IntN(12))
		for i := range hotel.Day(1 + dice.IntN(6)) {
			nights = append(nights, stay.Arrival+i)
		}
		stay.Departure = nights[len(nights)-1] + 1
		return stay, nights
	}
	for range 500 {
		a, nightsOfA := roll()
		b, nightsOfB := roll()
		shared := 0
		for _, night := range nightsOfB {
			require.Equal(t, slices.Contains(nightsOfA, night), a.Has(night), "%v has %v", a, night)
			if slices.Contains(nightsOfA, night) {
				shared++
			}
		}
		require.Equal(t, nightsOfA, slices.Collect(a.EachNight()))
		require.Equal(t, len(nightsOfA), a.Nights())
		require.Equal(t, shared > 0, a.Overlaps(b), "%v overlaps %v", a, b)
		require.Equal(t, shared == len(nightsOfB), a.Covers(b), "%v covers %v", a, b)
	}
	assert.Equal(t, hotel.Stay{Arrival: 7, Departure: 9}, hotel.Stay{Arrival: 10, Departure: 12}.Shift(-3))
}

func TestTheClockGivesTheHotelsOwnDate(t *testing.T) {
	now := instant(t, "2027-06-01T10:30:00Z")
	clock := hotel.Clock{Real: func() time.Time { return now }}
	for name, local := range map[string]string{
		"Pacific/Pago_Pago":  "2027-05-31T23:30:00-11:00",
		"Asia/Kathmandu":     "2027-06-01T16:15:00+05:45",
		"Pacific/Kiritimati": "2027-06-02T00:30:00+14:00",
	} {
		moment := clock.At(zone(t, name))
		assert.Equal(t, local, moment.Local.Format(time.RFC3339))
		assert.Equal(t, local[:10], moment.Today.String())
		assert.Equal(t, now, moment.Real.UTC())
	}
}

func TestAPinnedDateMovesDeadlinesButNotTimers(t *testing.T) {
	now := instant(t, "2027-06-01T10:30:00Z")
	moment := hotel.Clock{Real: func() time.Time { return now }, Pinned: hotel.Date(2027, 12, 24)}.At(zone(t, "Europe/Madrid"))
	assert.Equal(t, "2027-12-24", moment.Today.String())
	assert.Equal(t, "2027-12-24T12:30:00+01:00", moment.Local.Format(time.RFC3339), "the same time on the wall, in winter")
	assert.Equal(t, now, moment.Real.UTC())
}

func TestCancellingIsFreeUpToTheDeadlineItself(t *testing.T) {
	deadline := instant(t, "2027-06-08T15:00:00+02:00")
	for _, tc := range []struct {
		name       string
		refundable bool
		late       time.Duration
		fee        hotel.Money
	}{
		{"before", true, -time.Hour, 0},
		{"on the dot", true, 0, 0},
		{"a second late", true, time.Second, 120_00},
		{"non-refundable", false, -time.Hour, 120_00},
	} {
		terms := hotel.Terms{Refundable: tc.refundable, FreeUntil: deadline, Fee: 120_00}
		// The real time is a year on, as under a pinned date, and must not count.
		now := hotel.Moment{Local: deadline.Add(tc.late), Real: deadline.AddDate(1, 0, 0)}
		assert.Equal(t, tc.fee, terms.FeeAt(now), tc.name)
		assert.Equal(t, tc.fee == 0, terms.Free(now), tc.name)
	}
}
