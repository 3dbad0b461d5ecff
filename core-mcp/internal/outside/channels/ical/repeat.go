package ical

import (
	"errors"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// maxSteps bounds the work on one calendar's repeating events: a hundred that have run for fifty years.
const maxSteps = 2_000_000

var (
	errRule  = errors.New("repeats by a rule that cannot be followed; enter its dates one by one")
	weekdays = []ics.Weekday{"SU", "MO", "TU", "WE", "TH", "FR", "SA"}
)

// starts lists the first night of each time that an event takes place. Channels repeat nothing; an owner's calendar may.
func (r *reader) starts(event *ics.VEvent, first hotel.Stay) ([]hotel.Day, error) {
	starts := []hotel.Day{first.Arrival}
	if event.HasProperty(ics.ComponentPropertyRecurrenceId) {
		return starts, nil
	}
	rules, err := event.GetRRules()
	if err != nil {
		return nil, errRule
	}
	for _, rule := range rules {
		repeats, err := r.follow(rule, first.Arrival)
		if err != nil {
			return nil, err
		}
		starts = append(starts, repeats...)
	}
	added, err := r.dates(event, ics.ComponentPropertyRdate)
	if err != nil {
		return nil, err
	}
	for day := range added {
		starts = append(starts, day)
	}
	excepted, err := r.dates(event, ics.ComponentPropertyExdate)
	return slices.DeleteFunc(starts, func(day hotel.Day) bool { return excepted[day] || r.replaced[occurrence{event.Id(), day}] }), err
}

func (r *reader) dates(event *ics.VEvent, name ics.ComponentProperty) (map[hotel.Day]bool, error) {
	days := map[hotel.Day]bool{}
	for _, property := range event.GetProperties(name) {
		for text := range strings.SplitSeq(property.Value, ",") {
			at, err := r.momentOf(text, property.ICalParameters["TZID"])
			if err != nil {
				return nil, err
			}
			days[hotel.DayOf(at.Time)] = true
		}
	}
	return days, nil
}

// follow lists the repeats after the first, up to the end of the window.
func (r *reader) follow(rule *ics.RecurrenceRule, first hotel.Day) ([]hotel.Day, error) {
	byDays := []ics.Frequency{ics.FrequencyDaily, ics.FrequencyWeekly, ics.FrequencyMonthly, ics.FrequencyYearly}
	counted := slices.ContainsFunc(rule.ByDay, func(day ics.WeekdayNum) bool { return day.OrdWeek != 0 })
	if !slices.Contains(byDays, rule.Freq) || rule.Interval < 1 || len(rule.BySetPos)+len(rule.ByWeekNo)+len(rule.ByYearDay) > 0 ||
		len(rule.ByDay)+len(rule.ByMonth)+len(rule.ByMonthDay) > 100 || (counted && rule.Freq != ics.FrequencyMonthly && len(rule.ByMonth) == 0) {
		return nil, errRule
	}
	last := r.window.Departure
	if rule.UntilDateOnly {
		last = min(last, hotel.DayOf(rule.Until))
	} else if !rule.Until.IsZero() {
		last = min(last, hotel.DayOf(rule.Until.In(r.zone)))
	}
	var repeats []hotel.Day
	for day := first + 1; day <= last && (rule.Count == 0 || len(repeats)+1 < rule.Count); day++ {
		if r.steps++; r.steps > maxSteps {
			return nil, errRule
		}
		if periodsBetween(rule, first, day)%rule.Interval == 0 && falls(rule, first.Time(), day.Time()) {
			repeats = append(repeats, day)
		}
	}
	return repeats, nil
}

func periodsBetween(rule *ics.RecurrenceRule, first, day hotel.Day) int {
	from, to := first.Time(), day.Time()
	switch rule.Freq {
	case ics.FrequencyWeekly:
		weekStart := int(time.Monday)
		if rule.Wkst != "" {
			weekStart = slices.Index(weekdays, rule.Wkst)
		}
		return (int(day-first) + (int(first.Weekday())-weekStart+7)%7) / 7
	case ics.FrequencyMonthly:
		return 12*(to.Year()-from.Year()) + int(to.Month()-from.Month())
	case ics.FrequencyYearly:
		return to.Year() - from.Year()
	default:
		return int(day - first)
	}
}

// falls reports whether the rule picks this day of its period. What a rule leaves unsaid is as on the first day.
func falls(rule *ics.RecurrenceRule, first, day time.Time) bool {
	fromStart := day.Day()
	fromEnd := fromStart - time.Date(day.Year(), day.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day() - 1
	onWeekday := func(by ics.WeekdayNum) bool {
		return by.Day == weekdays[day.Weekday()] && (by.OrdWeek == 0 || by.OrdWeek == (fromStart+6)/7 || by.OrdWeek == (fromEnd-6)/7)
	}
	switch {
	case len(rule.ByMonth) > 0 && !slices.Contains(rule.ByMonth, int(day.Month())),
		len(rule.ByMonthDay) > 0 && !slices.Contains(rule.ByMonthDay, fromStart) && !slices.Contains(rule.ByMonthDay, fromEnd),
		len(rule.ByDay) > 0 && !slices.ContainsFunc(rule.ByDay, onWeekday):
		return false
	case len(rule.ByDay)+len(rule.ByMonthDay) > 0, rule.Freq == ics.FrequencyDaily:
		return true
	case rule.Freq == ics.FrequencyWeekly:
		return day.Weekday() == first.Weekday()
	}
	return day.Day() == first.Day() && (rule.Freq == ics.FrequencyMonthly || len(rule.ByMonth) > 0 || day.Month() == first.Month())
}
