// Package openinghours reads the weekly part of OpenStreetMap's opening_hours
// syntax and says when a place is open.
package openinghours

import (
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

// Hours is a week that repeats. The zero Hours is never open. Each span is kept with
// the day that it starts on, because replacing a day also takes away the night that began on it.
type Hours [daysPerWeek][]span

// OpenAt reports whether the place is open at t, read on the clock of t's own
// zone: pass t.In(zone) for a place in zone.
func (h *Hours) OpenAt(t time.Time) bool {
	return h.OpenOn(t.Weekday(), t.Hour()*60+t.Minute())
}

// OpenOn reports whether the place is open so many minutes after day's midnight.
func (h *Hours) OpenOn(day time.Weekday, minute int) bool {
	covers := func(day time.Weekday, minute int) bool {
		return slices.ContainsFunc(h[day%daysPerWeek], func(s span) bool { return s.from <= minute && minute < s.to })
	}
	day, minute = day+time.Weekday(minute/minutesPerDay), minute%minutesPerDay
	return covers(day, minute) || covers(day+daysPerWeek-1, minute+minutesPerDay)
}

// first is the first of the minutes [from, to) after day's midnight in which the place is open, or closed, and else to.
func (h *Hours) first(open bool, day time.Weekday, from, to int) int {
	for from < to && h.OpenOn(day, from) != open {
		from++
	}
	return from
}

// OpenDuring reports whether the place is open for any of the minutes [from, to)
// after day's midnight. They may run into the next day.
func (h *Hours) OpenDuring(day time.Weekday, from, to int) bool {
	return h.first(true, day, from, to) < to
}

// OpenAllDay reports whether the place is open from day's midnight to the next.
func (h *Hours) OpenAllDay(day time.Weekday) bool {
	return h.first(false, day, 0, minutesPerDay) == minutesPerDay
}

// NextChange is when the place next opens or closes after t, in t's zone. It
// reports false for a place that is always open, or never.
func (h *Hours) NextChange(t time.Time) (time.Time, bool) {
	now := t.Hour()*60 + t.Minute()
	next := h.first(!h.OpenAt(t), t.Weekday(), now, now+minutesPerWeek)
	// Counted on the wall clock, so that a change to summer time does not move it.
	return time.Date(t.Year(), t.Month(), t.Day(), 0, next, 0, 0, t.Location()), next < now+minutesPerWeek
}

func (h *Hours) apply(r rule) {
	timedOff := r.off && r.times != nil
	if !timedOff && (r.off || !r.adds) {
		for _, day := range r.days {
			h[day] = nil
			h.close(day, span{0, minutesPerDay})
		}
	}
	times := r.times
	if times == nil && !r.off {
		times = []span{{0, minutesPerDay}}
	}
	for _, day := range r.days {
		for _, s := range times {
			if r.off {
				h.close(day, s)
			} else {
				h[day] = append(h[day], s)
			}
		}
	}
}

func (h *Hours) close(day time.Weekday, closed span) {
	for offset := -1; offset <= 1; offset++ {
		other := (int(day) + offset + daysPerWeek) % daysPerWeek
		from, to := closed.from-offset*minutesPerDay, closed.to-offset*minutesPerDay
		var kept []span
		for _, s := range h[other] {
			if s.from < from {
				kept = append(kept, span{s.from, min(s.to, from)})
			}
			if to < s.to {
				kept = append(kept, span{max(s.from, to), s.to})
			}
		}
		h[other] = kept
	}
}
