package nearby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gauvendi/shared/wire"
)

// A place is open late if it is open at some time from 22:00 to 03:00.
const lateFrom, lateUntil = 22 * 60, 27 * 60

// longGone is the minutes after which a time of day means the next day's.
const longGone = 2 * 60

// metersPer turns a unit, or a minute of a mode, into a straight line. The
// speeds allow for streets that are not straight.
var metersPer = map[string]float64{
	"miles": 1609.344, "km": 1000, "meters": 1, "feet": 0.3048, "blocks": 100, "walk": 70, "drive": 500,
}

// candidates are the places of the kind that the guest asks for, whatever the filters.
func (g *guide) candidates(r request, within extent) []entry {
	return keep(g.entries, func(e entry) bool {
		switch {
		case r.business != "":
			return e.nameKey == r.business || e.nameKey == "the "+r.business || slices.Contains(r.bearers, e.nameKey)
		case e.nameKey == within.landmark && within.landmark != "":
			return false
		case len(r.types) == 0:
			return !slices.ContainsFunc(r.unknown, func(word string) bool { return !e.mentions(word) })
		}
		// Breakfast is "food", but it is the café that serves it.
		return r.hinted && e.serves(r.filters) || slices.ContainsFunc(r.types, e.isA)
	})
}

func (e entry) isA(kind string) bool {
	return sharesAny(e.kinds, append(list(words().en.Includes[kind]), kind))
}

func (e entry) mentions(word string) bool {
	singular := strings.TrimSuffix(word, "s")
	return hasWords(e.text, singular) || hasWords(e.text, singular+"s")
}

func (e entry) serves(f wire.PlaceFilters) bool {
	return slices.ContainsFunc(cuisinesOf(f), e.cooks)
}

func (e entry) cooks(cuisine string) bool {
	return sharesAny(e.tags, append(list(words().en.Serves[cuisine]), cuisine)) || e.mentions(cuisine)
}

func (e entry) has(attribute string) bool {
	return slices.Contains(e.tags, attribute) || isCuisine(attribute) && e.cooks(attribute)
}

// passes applies the filters. What the guide does not say about a place fails a filter that asks for it.
func (e entry) passes(r request, within extent, now time.Time) bool {
	if r.business != "" {
		// Whoever asks whether it is open wants to hear that it is closed, too.
		return true
	}
	f := r.filters
	// In "sushi or coffee" the cuisine is the restaurant's alone.
	otherAlternative := slices.Contains(r.types, "restaurant") && len(r.types) > 1 && !e.isA("restaurant")
	switch {
	case e.Rating < f.Rating,
		f.Price > 0 && (e.Price == 0 || f.Price <= 2 && e.Price > f.Price || f.Price > 2 && e.Price < f.Price),
		f.Cuisine != "" && !otherAlternative && !e.serves(f),
		slices.ContainsFunc(f.Attributes, func(attribute string) bool { return !e.has(attribute) }),
		sharesAny(e.tags, f.Exclude):
		return false
	case f.Distance != nil && within.centre != nil &&
		metersBetween(*within.centre, e.Position) > f.Distance.Value*metersPer[cmp.Or(f.Distance.Mode, f.Distance.Unit)]:
		return false
	}
	return !asksHours(f) || e.hours != nil && e.openAsAsked(f, now)
}

// asAsked is the key of the sentence that says whether a place is open when the filters want it to be.
func (e entry) asAsked(f wire.PlaceFilters, now time.Time) string {
	switch {
	case e.hours == nil:
		return "noHours"
	case e.openAsAsked(f, now):
		return "openThen"
	}
	return "closedThen"
}

func (e entry) openAsAsked(f wire.PlaceFilters, now time.Time) bool {
	day := now.Weekday()
	if f.OpenOn == "tomorrow" {
		day = (day + 1) % 7
	}
	for named := range time.Weekday(7) {
		if strings.EqualFold(named.String(), f.OpenOn) {
			day = named
		}
	}
	// "Open today" is about what is left of it.
	from := 0
	if f.OpenOn == "today" {
		from = now.Hour()*60 + now.Minute()
	}
	if clock, err := time.Parse("15:04", f.OpenAt); err == nil {
		minute := clock.Hour()*60 + clock.Minute()
		// Breakfast, asked about in the evening, is tomorrow's.
		if f.OpenOn == "" && minute+longGone < now.Hour()*60+now.Minute() {
			day = (day + 1) % 7
		}
		if !e.hours.OpenOn(day, minute) {
			return false
		}
	}
	return (!f.OpenNow || e.hours.OpenAt(now)) &&
		(!f.OpenLate || e.hours.OpenDuring(day, lateFrom, lateUntil)) &&
		(!f.Open24Hours || e.hours.OpenAllDay(day)) &&
		// The small hours belong to the night before: a bar that shuts at 02:00 on Sunday is not open on Sunday.
		(f.OpenOn == "" || f.OpenAt != "" || e.hours.OpenDuring(day, max(from, 5*60), 24*60))
}

// Days lists the values of the filter openOn.
func Days() []string {
	days := []string{"today", "tomorrow"}
	for day := range time.Weekday(7) {
		days = append(days, strings.ToLower(((day + time.Monday) % 7).String()))
	}
	return days
}

// nearestFirst puts the shortest detour first for a guest on their way. It keeps the hotel's own order when there is nothing to measure from.
func nearestFirst(entries []entry, within extent) {
	if within.centre != nil {
		way := func(e entry) float64 {
			if within.from != nil {
				return metersBetween(*within.from, e.Position) + metersBetween(e.Position, *within.centre)
			}
			return metersBetween(*within.centre, e.Position)
		}
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(way(a), way(b)) })
	}
}

func keep[T any](all []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !test(item) })
}

func sharesAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}
