package phrases

import (
	"cmp"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// halfYear is the span beyond which a departure without a year is taken to lie
// before the arrival, so that swapped dates are pointed out and not read as a year's stay.
const halfYear = 183

func mondayOf(day hotel.Day) hotel.Day { return day - hotel.Day((day.Weekday()+6)%7) }

// open reports whether the mention leaves its month or its week to the other end of the stay.
func (m mention) open() bool {
	return m.exact == 0 && m.month == 0 && m.monthShift == unsaid && m.week == unsaid
}

// resolve finds the first date from `from` on that the mention can mean, or the very date that it fixes.
func (c Context) resolve(m mention, from hotel.Day) (hotel.Day, Doubt) {
	switch {
	case m.exact != 0:
		return m.exact, ""
	case m.day == 0:
		if m.week == unsaid {
			return from + hotel.Day((m.weekday-from.Weekday()+7)%7), ""
		}
		date := mondayOf(c.Today) + hotel.Day((m.weekday+6)%7)
		if m.week == following {
			date += 7
		}
		if date < from {
			date += 7
		}
		return date, ""
	case m.monthShift != unsaid:
		year, month, _ := c.Today.Time().Date()
		year, month, _ = hotel.Date(year, month+time.Month(m.monthShift-current), 1).Time().Date()
		return m.in(year, month)
	case m.year != 0:
		return m.in(m.year, m.month)
	case m.month != 0:
		year := from.Time().Year()
		if hotel.Date(year, m.month, m.day) < from {
			year++
		}
		return m.in(year, m.month)
	}
	// "Friday the 29th" may be next month's 29th, but not one far beyond.
	for date := from; date < from+62; date++ {
		if date.Time().Day() == m.day && (!m.hasWeekday || date.Weekday() == m.weekday) {
			return date, ""
		}
	}
	if m.day > 31 {
		return 0, NoSuchDate
	}
	return 0, WrongWeekday
}

// in is the mention's day in that month.
func (m mention) in(year int, month time.Month) (hotel.Day, Doubt) {
	date := hotel.Date(year, month, m.day)
	switch _, gotMonth, gotDay := date.Time().Date(); {
	case gotMonth != month || gotDay != m.day:
		return 0, NoSuchDate
	case date == 0 || m.hasWeekday && date.Weekday() != m.weekday:
		return 0, WrongWeekday
	}
	return date, ""
}

// searchFrom is where to start looking for an arrival. A bare day that corrects
// a known arrival is the one nearest to it, not the one nearest to today.
func (c Context) searchFrom(m mention) hotel.Day {
	switch {
	case m.open() && c.Arrival == 0 && c.Around > c.Today:
		return c.Around
	case m.open() && m.day == 0:
		// Who means today says so, not "Tuesday".
		return max(c.Today+1, c.Arrival-3)
	case c.Arrival == 0 || !m.open():
		return c.Today
	}
	return max(c.Today, c.Arrival-15)
}

func (c Context) departureAfter(arrival hotel.Day, m mention) (hotel.Day, Doubt) {
	if m.month != 0 && m.year == 0 {
		return c.resolve(m, arrival-halfYear)
	}
	return c.resolve(m, arrival+1)
}

// stay resolves both ends, each lending the other the parts that it left out.
func (c Context) stay(in, out mention, linked bool) (arrival, departure hotel.Day, doubt Doubt) {
	switch {
	case in.month != 0 && in.year == 0 && out.year != 0:
		if in.year = out.year; in.month > out.month {
			in.year--
		}
	case in.open() && in.day != 0 && out.day != 0 && !out.open() && (linked || out.month != 0):
		if departure, doubt = c.resolve(out, c.Today); doubt != "" {
			return 0, 0, doubt
		}
		year, month, _ := departure.Time().Date()
		if in.day >= out.day {
			year, month, _ = hotel.Date(year, month-1, 1).Time().Date()
		}
		in.month = month
		if out.year != 0 || out.monthShift != unsaid || hotel.Date(year, month, in.day) >= c.Today-halfYear/6 {
			in.year = year
		}
	case in.open() && in.day == 0 && out.day == 0 && out.week != unsaid && linked:
		departure, _ = c.resolve(out, c.Today)
		arrival, _ = c.resolve(in, max(c.Today, departure-7))
		return arrival, departure, ""
	}
	if arrival, doubt = c.resolve(in, c.searchFrom(in)); doubt != "" {
		return 0, 0, doubt
	}
	departure, doubt = c.departureAfter(arrival, out)
	return arrival, departure, doubt
}

// period is the first day of a month or a week that the message names, or zero.
func (s sentence) period(today hotel.Day) hotel.Day {
	thisYear, now, _ := today.Time().Date()
	month, year := s.strayMonth(nil, today)
	switch {
	case month > 0 && year == 0 && month < now:
		return hotel.Date(thisYear+1, month, 1)
	case month > 0:
		return hotel.Date(cmp.Or(year, thisYear), month, 1)
	case s.has(nextMonth):
		return hotel.Date(thisYear, now+1, 1)
	case s.has(nextWeek):
		return mondayOf(today) + 7
	}
	return 0
}

// weekendOf is Friday to Sunday, or what is left of it.
func (c Context) weekendOf(m mention) (arrival, departure hotel.Day) {
	friday := mondayOf(c.Today) + 4
	switch {
	case m.exact != 0:
		friday = m.exact
	case m.week == afterNext:
		friday += 14
	case m.week == following || c.Today.Weekday() == time.Sunday:
		friday += 7
	}
	if friday+1 < c.Today {
		return friday, friday + 2
	}
	return max(friday, c.Today), friday + 2
}
