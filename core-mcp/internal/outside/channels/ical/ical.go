// Package ical reads the nights that another channel's calendar takes, and writes ours.
package ical

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// MaxEvents bounds the coming events of one calendar, repeats counted.
const MaxEvents = 5000

// Event is nights that a calendar takes. Its summary is not kept, since it often names a guest.
type Event struct {
	hotel.Stay
	UID string
	// Closed is true if the summary says only that the nights are not for sale.
	Closed bool
	// MayBeGuest is true for the "CLOSED - Not available" of Booking.com, which it also writes for its guests.
	MayBeGuest bool
}

type Calendar struct {
	// Events are those with a night in the window, uncut.
	Events []Event
	// Empty is true if it has no event at all, not even a past or cancelled one.
	Empty bool
}

var (
	unavailable = regexp.MustCompile(`not available|unavailable|\bblocked\b|no disponible|bloquead|indisponi|non disponib|nicht verfugbar`)
	needed      = regexp.MustCompile(`^(DT|DURATION|RRULE|RDATE|BEGIN:|END:)`)
	duration    = regexp.MustCompile(`^\+?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,8})M)?(?:(\d{1,9})S)?)?$`)
)

// Read finds the events that take a night within window, at a hotel in zone. It
// refuses what it cannot read in full, since a missed event is a night sold twice.
func Read(data []byte, zone *time.Location, window hotel.Stay) (Calendar, error) {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	switch {
	case len(data) == 0:
		// Booking.com answers so for a calendar without events.
		return Calendar{Empty: true}, nil
	case !bytes.HasPrefix(data, []byte("BEGIN:VCALENDAR")):
		return Calendar{}, locale.NewPhrase("cause.noCalendar")
	case !bytes.HasSuffix(data, []byte("END:VCALENDAR")):
		return Calendar{}, locale.NewPhrase("cause.calendarCut")
	}
	parsed, err := ics.ParseCalendarWithOptions(bytes.NewReader(data),
		ics.WithUnknownPropertyHandler(ics.AcceptUnknownPropertyHandler), ics.WithPropertyParser(skipStrayLines))
	// The library's message can quote a line, and with it a guest.
	if err != nil || len(parsed.Events()) != bytes.Count(data, []byte("\nBEGIN:VEVENT")) {
		return Calendar{}, locale.NewPhrase("cause.calendarDamaged")
	}
	events := parsed.Events()
	r := reader{zone: zone, window: window, replaced: map[occurrence]bool{}}
	for _, event := range events {
		if start, err := r.moment(event.GetProperty(ics.ComponentPropertyRecurrenceId)); err == nil {
			r.replaced[occurrence{event.Id(), hotel.DayOf(start.Time)}] = true
		}
	}
	for i, event := range events {
		if err := r.add(event); err != nil {
			return Calendar{}, locale.NewPhrase("cause.event", "number", i+1, "cause", err)
		}
	}
	return Calendar{Events: r.events, Empty: len(events) == 0}, nil
}

// skipStrayLines passes over the unfolded line breaks that some channels leave in descriptions.
func skipStrayLines(line ics.ContentLine) (*ics.BaseProperty, error) {
	property, err := ics.ParseProperty(line)
	if err == nil && property != nil {
		property.IANAToken = strings.ToUpper(property.IANAToken)
		return property, nil
	}
	if needed.MatchString(string(line)) {
		return nil, errors.New("unreadable line")
	}
	return nil, ics.ErrPropertySkipped
}

type occurrence struct {
	uid string
	day hotel.Day
}

type reader struct {
	zone   *time.Location
	window hotel.Stay
	// replaced holds the repeats that another event stands in for.
	replaced map[occurrence]bool
	events   []Event
	// steps counts the days walked for repeating events.
	steps int
}

// moment is a date, or an instant in the hotel's zone.
type moment struct {
	time.Time
	allDay bool
}

func (r *reader) add(event *ics.VEvent) error {
	if strings.EqualFold(value(event, ics.ComponentPropertyStatus), "CANCELLED") {
		return nil
	}
	stay, err := r.stay(event)
	if err != nil || stay.Nights() == 0 {
		return err
	}
	starts, err := r.starts(event, stay)
	if err != nil {
		return err
	}
	summary := hotel.Fold(value(event, ics.ComponentPropertySummary))
	found := Event{UID: event.Id(), Closed: unavailable.MatchString(summary), MayBeGuest: strings.HasPrefix(summary, "closed")}
	for _, start := range starts {
		if found.Stay = stay.Shift(int(start - stay.Arrival)); found.Overlaps(r.window) {
			r.events = append(r.events, found)
		}
	}
	if len(r.events) > MaxEvents {
		return locale.NewPhrase("cause.eventTooMany", "max", MaxEvents)
	}
	return nil
}

func value(event *ics.VEvent, name ics.ComponentProperty) string {
	if property := event.GetProperty(name); property != nil {
		return strings.TrimSpace(property.Value)
	}
	return ""
}

// stay runs from the start's date up to the end's, so an appointment within one day takes no night.
func (r *reader) stay(event *ics.VEvent) (hotel.Stay, error) {
	start, err := r.moment(event.GetProperty(ics.ComponentPropertyDtStart))
	if err != nil {
		return hotel.Stay{}, err
	}
	end := start
	if property := event.GetProperty(ics.ComponentPropertyDtEnd); property != nil {
		if end, err = r.moment(property); err != nil {
			return hotel.Stay{}, err
		}
	} else if text := value(event, ics.ComponentPropertyDuration); text != "" {
		parts := duration.FindStringSubmatch(text)
		if parts == nil {
			return hotel.Stay{}, locale.NewPhrase("cause.eventDuration")
		}
		var n [6]int
		for i, part := range parts {
			n[i], _ = strconv.Atoi(part)
		}
		end.Time = start.AddDate(0, 0, 7*n[1]+n[2]).Add(time.Duration(3600*n[3]+60*n[4]+n[5]) * time.Second)
	}
	stay := hotel.Stay{Arrival: hotel.DayOf(start.Time), Departure: hotel.DayOf(end.Time)}
	switch {
	case stay.Nights() < 0:
		return hotel.Stay{}, locale.NewPhrase("cause.eventBackwards")
	case stay.Nights() == 0 && start.allDay:
		stay.Departure++
	}
	return stay, nil
}

func (r *reader) moment(property *ics.IANAProperty) (moment, error) {
	if property == nil {
		return moment{}, locale.NewPhrase("cause.eventNoStart")
	}
	return r.momentOf(property.Value, property.ICalParameters["TZID"])
}

// momentOf does not use the library's getters, which read a time without a zone in this machine's.
func (r *reader) momentOf(text string, zoneIDs []string) (moment, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(text), "-", ""), ":", "")
	if date, err := time.Parse("20060102", text); err == nil {
		return moment{date, true}, nil
	}
	zone := r.zone
	if bare, utc := strings.CutSuffix(text, "Z"); utc {
		text, zone = bare, time.UTC
	} else if len(zoneIDs) > 0 {
		if named := ics.WindowsTimezoneToIANA(zoneIDs[0]); named != nil {
			zone = named
		} else if named, err := time.LoadLocation(zoneIDs[0]); err == nil && zoneIDs[0] != "Local" {
			zone = named
		}
	}
	instant, err := time.ParseInLocation("20060102T150405", text, zone)
	if err != nil {
		return moment{}, locale.NewPhrase("cause.eventDate")
	}
	return moment{instant.In(r.zone), false}, nil
}

// Write makes a calendar that says which nights are taken, and nothing about who takes them.
func Write(name string, events []Event, now time.Time) string {
	calendar := ics.NewCalendarFor("gauvendi")
	calendar.SetProductId("-//GauVendi//Room calendar//EN")
	calendar.SetMethod(ics.MethodPublish)
	calendar.SetCalscale("GREGORIAN")
	calendar.SetXWRCalName(name)
	for _, event := range events {
		entry := calendar.AddEvent(event.UID)
		entry.SetDtStampTime(now)
		entry.SetAllDayStartAt(event.Arrival.Time())
		entry.SetAllDayEndAt(event.Departure.Time())
		entry.SetSummary("Not available")
	}
	return calendar.Serialize(ics.WithNewLineWindows)
}

// maxSteps bounds the work on one calendar's repeating events: a hundred that have run for fifty years.
const maxSteps = 2_000_000

var (
	errRule  = locale.NewPhrase("cause.eventRule")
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
	slices.Sort(starts)
	return slices.DeleteFunc(slices.Compact(starts), func(day hotel.Day) bool { return excepted[day] || r.replaced[occurrence{event.Id(), day}] }), err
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
		weekStart := slices.Index(weekdays, cmp.Or(rule.Wkst, "MO"))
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
