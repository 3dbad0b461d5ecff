// Package hotel holds what a hotel sells, as plain values with their rules. It does no I/O.
package hotel

import (
	"fmt"
	"iter"
	"slices"
	"time"
)

const secondsPerDay = 24 * 60 * 60

// Day is a date on the hotel's calendar, counted from 1970-01-01. It is never an instant.
type Day int32

// Date makes a Day, normalising out-of-range values as time.Date does.
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// DayOf is the date that t shows in its own location.
func DayOf(t time.Time) Day { return Date(t.Date()) }

// ParseDay reads YYYY-MM-DD, and refuses a date that does not exist.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a date of the form YYYY-MM-DD", text)
	}
	return DayOf(t), nil
}

// Time is midnight UTC of the day, for formatting only.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// At is the instant when clocks in zone show that time of this day.
func (d Day) At(clock TimeOfDay, zone *time.Location) time.Time {
	year, month, day := d.Time().Date()
	return time.Date(year, month, day, 0, int(clock), 0, 0, zone)
}

func (d Day) Weekday() time.Weekday { return time.Weekday((int(d)%7 + 7 + int(time.Thursday)) % 7) }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Day) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDay(string(text))
	return err
}

// TimeOfDay is minutes after midnight.
type TimeOfDay int

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

// Stay is half-open, [Arrival, Departure), so one guest can arrive on the day another leaves.
type Stay struct {
	Arrival   Day `json:"arrival"`
	Departure Day `json:"departure"`
}

func (s Stay) Nights() int { return int(s.Departure - s.Arrival) }

// Overlaps reports whether the stays share a night.
func (s Stay) Overlaps(o Stay) bool { return s.Arrival < o.Departure && o.Arrival < s.Departure }

func (s Stay) Has(night Day) bool { return s.Arrival <= night && night < s.Departure }

// Covers reports whether every night of o is one of the stay's.
func (s Stay) Covers(o Stay) bool { return s.Arrival <= o.Arrival && o.Departure <= s.Departure }

// Within is the nights that both have. If there are none, Nights is zero or less.
func (s Stay) Within(o Stay) Stay {
	return Stay{max(s.Arrival, o.Arrival), min(s.Departure, o.Departure)}
}

// Shift is the same number of nights, some days later.
func (s Stay) Shift(days int) Stay { return Stay{s.Arrival + Day(days), s.Departure + Day(days)} }

// Span is the shortest stay that covers both.
func (s Stay) Span(o Stay) Stay {
	return Stay{min(s.Arrival, o.Arrival), max(s.Departure, o.Departure)}
}

func (s Stay) EachNight() iter.Seq[Day] {
	return func(yield func(Day) bool) {
		for night := s.Arrival; night < s.Departure && yield(night); night++ {
		}
	}
}

func (s Stay) String() string { return s.Arrival.String() + " to " + s.Departure.String() }

// From is the stay from a night on. It has no nights if it is over by then.
func (s Stay) From(night Day) Stay { return Stay{max(s.Arrival, night), max(s.Departure, night)} }

// Without lists the runs of the stay's nights that none of others has.
func (s Stay) Without(others []Stay) (runs []Stay) {
	others = slices.DeleteFunc(slices.Clone(others), func(other Stay) bool { return !other.Overlaps(s) })
	slices.SortFunc(others, func(a, b Stay) int { return int(a.Arrival - b.Arrival) })
	for _, other := range others {
		if other.Arrival > s.Arrival {
			runs = append(runs, Stay{s.Arrival, other.Arrival})
		}
		s.Arrival = max(s.Arrival, other.Departure)
	}
	if s.Nights() > 0 {
		runs = append(runs, s)
	}
	return runs
}
