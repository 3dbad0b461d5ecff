package hotelfile

import (
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const firstYear, lastYear = 2000, 2199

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

func inYears(t time.Time) bool { return firstYear <= t.Year() && t.Year() <= lastYear }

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
	if hour, minute, second := t.Clock(); !ok || hour+minute+second > 0 || !inYears(t) {
		v.fault("%.50q is not a date from %d to %d. Write year-month-day, like 2027-07-31", text, firstYear, lastYear)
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
	if !ok || !inYears(t.In(zone)) {
		v.fault("%.50q is not a time from %d to %d. Write it like 2027-03-01 09:00, in the hotel's time", text, firstYear, lastYear)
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

var (
	weekdays        = []time.Weekday{time.Sunday, time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday}
	spanishWeekdays = []string{"domingo", "lunes", "martes", "miercoles", "jueves", "viernes", "sabado"}
)

func (v value) weekday() time.Weekday {
	text := v.text(maxName)
	start := hotel.Fold(text)
	at := slices.IndexFunc(weekdays, func(day time.Weekday) bool {
		return len(start) >= 3 && (strings.HasPrefix(strings.ToLower(day.String()), start) || strings.HasPrefix(spanishWeekdays[day], start))
	})
	if at < 0 && text != "" {
		v.fault("%q is not a day of the week. List each of them: [mon, tue, wed, thu, fri, sat, sun]", text)
	}
	return weekdays[max(at, 0)]
}
