package hotelfile

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Meet reports whether some stay could match both conditions.
func Meet(a, b *hotel.Scope) bool {
	share := func(x, y []string) bool {
		return len(x) == 0 || len(y) == 0 || slices.ContainsFunc(x, func(id string) bool { return slices.Contains(y, id) })
	}
	theirs := rangesOf(b)
	for i, ours := range rangesOf(a) {
		if !ours.Meets(theirs[i]) {
			return false
		}
	}
	return share(a.Rooms, b.Rooms) && share(a.Packages, b.Packages) && datesMeet(a, b)
}

// includes reports whether whatever matches inner is sure to match outer.
func includes(outer, inner *hotel.Scope) bool {
	theirs := rangesOf(inner)
	for i, ours := range rangesOf(outer) {
		if ours != nil && (theirs[i] == nil || theirs[i].Least < ours.Least || theirs[i].Most > ours.Most) {
			return false
		}
	}
	dated := outer.From != 0 || outer.To != 0 || len(outer.Days)+len(outer.Seasons) > 0
	if !holdsAll(outer.Rooms, inner.Rooms) || !holdsAll(outer.Packages, inner.Packages) || outer.With != "" && outer.With != inner.With ||
		dated && outer.GoesBy != inner.GoesBy {
		return false
	}
	if inner.From < outer.From || outer.To != 0 && cmp.Or(inner.To, hotel.NoLimit) > outer.To || len(outer.Days)+len(outer.Seasons) > 0 {
		// Weekdays and seasons can keep a line within another whose own dates are narrower.
		open := len(inner.Seasons) == 0 && (inner.From < outer.From && inner.From == 0 || outer.To != 0 && inner.To == 0)
		return !open && !anyDay(outer, inner, func(day hotel.Day) bool { return inner.CoversDay(day) && !outer.CoversDay(day) })
	}
	return true
}

func holdsAll(outer, inner []string) bool {
	return len(outer) == 0 || len(inner) > 0 && !slices.ContainsFunc(inner, func(id string) bool { return !slices.Contains(outer, id) })
}

// rangesOf lists the conditions that are numbers. Those that are not set are nil.
func rangesOf(s *hotel.Scope) [9]*hotel.Range {
	return [...]*hotel.Range{
		lengthOf(s), rangeBetween(int(s.BookedFrom), int(s.BookedBy)), s.NightOfStay, s.DaysAhead, s.Guests, s.Adults, s.Ages, s.Place, s.Child,
	}
}

func lengthOf(s *hotel.Scope) *hotel.Range { return rangeBetween(s.MinNights, s.LongestStay) }

func rangeBetween(least, most int) *hotel.Range {
	if least+most == 0 {
		return nil
	}
	return &hotel.Range{Least: least, Most: cmp.Or(most, hotel.NoLimit)}
}

func datesMeet(a, b *hotel.Scope) bool {
	if max(a.From, b.From) > min(cmp.Or(a.To, hotel.NoLimit), cmp.Or(b.To, hotel.NoLimit)) {
		return false
	}
	return anyDay(a, b, func(day hotel.Day) bool { return a.CoversDay(day) && b.CoversDay(day) })
}

// anyDay tries the days on which two conditions can begin to agree or differ: a week from each of their dates and, for what
// comes every year, a year and a week.
func anyDay(a, b *hotel.Scope, test func(hotel.Day) bool) bool {
	starts, days := []hotel.Day{hotel.Date(hotel.AnyYear, 1, 1)}, hotel.Day(hotel.NightsPerWeek)
	add := func(from, to hotel.Day) { starts = append(starts, from, to+1, max(1, to-hotel.NightsPerWeek)) }
	for _, s := range []*hotel.Scope{a, b} {
		add(s.From, s.To)
		for _, season := range s.Seasons {
			for _, p := range season.Periods {
				if p.Yearly {
					days = 366 + hotel.NightsPerWeek
				} else {
					add(p.From, p.To)
				}
			}
		}
	}
	slices.Sort(starts)
	var day hotel.Day
	for _, start := range starts {
		for day = max(day, start); start > 1 && day < start+days; day++ {
			if test(day) {
				return true
			}
		}
	}
	return false
}
