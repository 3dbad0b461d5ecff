package hotelfile

import (
	"slices"
	"strings"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var dateLayouts = []string{
	"2006-1-2", "2006/1/2", "2006.1.2", "2/1/2006", "2.1.2006", "2-1-2006", "1/2/2006", "1-2-2006",
	"2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006",
	// Converters from YAML to JSON write a date as its midnight.
	time.RFC3339, "2006-01-02T15:04:05", time.DateTime,
}

func parseTime(text string, zone *time.Location, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

func (v value) day() hotel.Day {
	text, ok := v.scalar()
	if !ok {
		return 0
	}
	dayFirst, isDayFirst := parseTime(text, time.UTC, "2/1/2006", "2.1.2006", "2-1-2006")
	if monthFirst, ok := parseTime(text, time.UTC, "1/2/2006", "1.2.2006", "1-2-2006"); ok && isDayFirst && !monthFirst.Equal(dayFirst) {
		v.fault("%s could be %s or %s. Write year-month-day", text, hotel.DayOf(dayFirst), hotel.DayOf(monthFirst))
		return 0
	}
	t, ok := parseTime(text, time.UTC, dateLayouts...)
	if hour, minute, second := t.Clock(); !ok || hour+minute+second > 0 || !hotel.Years.Has(t.Year()) {
		v.fault("%.50q is not a date from %d to %d. Write year-month-day, like 2027-07-31", text, hotel.Years.Least, hotel.Years.Most)
		return 0
	}
	return hotel.DayOf(t)
}

// instant reads a time that is the hotel's own unless it has an offset.
func (v value) instant() time.Time {
	text, ok := v.scalar()
	if !ok {
		return time.Time{}
	}
	zone, err := time.LoadLocation(v.r.hotel.Timezone)
	if err != nil {
		zone = time.UTC
	}
	t, ok := parseTime(strings.Replace(text, " ", "T", 1), zone,
		time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly)
	if !ok || !hotel.Years.Has(t.In(zone).Year()) {
		v.fault("%.50q is not a time from %d to %d. Write it like 2027-03-01 09:00, in the hotel's time", text, hotel.Years.Least, hotel.Years.Most)
		return time.Time{}
	}
	return t.Truncate(time.Second).UTC()
}

func (v value) timeOfDay(fallback hotel.TimeOfDay) hotel.TimeOfDay {
	text, ok := v.scalar()
	if !ok {
		return fallback
	}
	t, ok := parseTime(strings.ToUpper(strings.Join(strings.Fields(text), "")), time.UTC, "15:04", "15:04:05", "15.04", "3:04PM", "3PM")
	if !ok {
		v.fault(`%.50q is not a time of day. Write it like "15:00"`, text)
		return fallback
	}
	return hotel.TimeOfDay(t.Hour()*60 + t.Minute())
}

// dayNames are each language's names of the days, from Sunday.
var dayNames = sync.OnceValue(func() (names []string) {
	for _, language := range locale.Languages {
		for day := range time.Saturday + 1 {
			names = append(names, hotel.Fold(language.Weekday(day)))
		}
	}
	return names
})

func (v value) weekday() time.Weekday {
	text := v.text(hotel.MaxName)
	start := hotel.Fold(text)
	at := slices.IndexFunc(dayNames(), func(name string) bool { return len(start) >= 3 && strings.HasPrefix(name, start) })
	if at < 0 && text != "" {
		v.fault("%q is not a day of the week. List each of them: [mon, tue, wed, thu, fri, sat, sun]", text)
	}
	return time.Weekday(max(at, 0) % 7)
}
