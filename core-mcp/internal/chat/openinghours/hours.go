// Package openinghours reads the weekly part of OpenStreetMap's opening_hours
// syntax and says when a place is open.
package openinghours

import (
	"cmp"
	"slices"
	"time"
)

const (
	minutesPerDay  = 24 * 60
	daysPerWeek    = 7
	minutesPerWeek = daysPerWeek * minutesPerDay
)

// span is the minutes [from, to) after some midnight. It may run into the next day.
type span struct{ from, to int }

// Hours is a week that repeats. The zero Hours is never open.
type Hours struct {
	// open counts from Sunday's midnight. It is sorted, no two spans touch, and none passes the end of the week.
	open []span
}

// OpenAt reports whether the place is open at t, read on the clock of t's own
// zone: pass t.In(zone) for a place in zone.
func (h Hours) OpenAt(t time.Time) bool {
	return h.OpenOn(t.Weekday(), t.Hour()*60+t.Minute())
}

// OpenOn reports whether the place is open so many minutes after day's midnight.
func (h Hours) OpenOn(day time.Weekday, minute int) bool {
	return h.OpenDuring(day, minute, minute+1)
}

// OpenDuring reports whether the place is open for any of the minutes [from, to)
// after day's midnight. They may run into the next day.
func (h Hours) OpenDuring(day time.Weekday, from, to int) bool {
	for _, part := range inWeek(day, span{from, to}) {
		if slices.ContainsFunc(h.open, func(s span) bool { return s.from < part.to && part.from < s.to }) {
			return true
		}
	}
	return false
}

// OpenAllDay reports whether the place is open from day's midnight to the next.
func (h Hours) OpenAllDay(day time.Weekday) bool {
	from := int(day) * minutesPerDay
	return slices.ContainsFunc(h.open, func(s span) bool { return s.from <= from && from+minutesPerDay <= s.to })
}

// NextChange is when the place next opens or closes after t, in t's zone. It
// reports false for a place that is always open, or never.
func (h Hours) NextChange(t time.Time) (time.Time, bool) {
	day, minute := t.Weekday(), t.Hour()*60+t.Minute()
	now := int(day)*minutesPerDay + minute
	open := h.OpenOn(day, minute)
	wait := minutesPerWeek
	for _, s := range h.open {
		for _, edge := range []int{s.from, s.to} {
			ahead := (edge - now + minutesPerWeek) % minutesPerWeek
			if ahead < wait && h.OpenOn(day, minute+ahead) != open {
				wait = ahead
			}
		}
	}
	// Counted on the wall clock, so that a change to summer time does not move it.
	return time.Date(t.Year(), t.Month(), t.Day(), 0, minute+wait, 0, 0, t.Location()), wait < minutesPerWeek
}

// inWeek places a day's span in the week, in two parts if it passes Saturday's end.
func inWeek(day time.Weekday, s span) []span {
	from := (int(day)*minutesPerDay + s.from) % minutesPerWeek
	to := from + s.to - s.from
	if to <= minutesPerWeek {
		return []span{{from, to}}
	}
	return []span{{from, minutesPerWeek}, {0, to - minutesPerWeek}}
}

// week keeps each span with the day that it starts on while the rules apply,
// because replacing a day also takes away the night that began on it.
type week [daysPerWeek][]span

func (w *week) apply(r rule) {
	timedOff := r.off && r.times != nil
	if !timedOff && (r.off || !r.adds) {
		for _, day := range r.days {
			w[day] = nil
			w.close(day, span{0, minutesPerDay})
		}
	}
	times := r.times
	if times == nil && !r.off {
		times = []span{{0, minutesPerDay}}
	}
	for _, day := range r.days {
		for _, s := range times {
			if r.off {
				w.close(day, s)
			} else {
				w[day] = append(w[day], s)
			}
		}
	}
}

func (w *week) close(day time.Weekday, closed span) {
	for offset := -1; offset <= 1; offset++ {
		other := (int(day) + offset + daysPerWeek) % daysPerWeek
		from, to := closed.from-offset*minutesPerDay, closed.to-offset*minutesPerDay
		var kept []span
		for _, s := range w[other] {
			if s.from < from {
				kept = append(kept, span{s.from, min(s.to, from)})
			}
			if to < s.to {
				kept = append(kept, span{max(s.from, to), s.to})
			}
		}
		w[other] = kept
	}
}

func (w *week) hours() Hours {
	var all []span
	for day, spans := range w {
		for _, s := range spans {
			all = append(all, inWeek(time.Weekday(day), s)...)
		}
	}
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	var merged []span
	for _, s := range all {
		if last := len(merged) - 1; last >= 0 && s.from <= merged[last].to {
			merged[last].to = max(merged[last].to, s.to)
		} else {
			merged = append(merged, s)
		}
	}
	return Hours{open: merged}
}
