package phrases

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// shift says which week or month a date lies in, counted from today's.
type shift int

const (
	unsaid shift = iota
	current
	following
	afterNext
)

// mention is a date as it was written, with the parts that were left out at zero.
type mention struct {
	from, to         int
	day, year        int
	month            time.Month
	weekday          time.Weekday
	hasWeekday       bool
	week, monthShift shift
	// exact is set by words such as "tomorrow".
	exact   hotel.Day
	weekend bool
	// doubtful is a plain number, which is a day only if its neighbours make it one.
	doubtful bool
	role     role
}

const (
	weekend   = "weekend|week end|finde|fin de semana"
	thisWeek  = "this week|esta semana"
	nextWeek  = "next week|proxima semana|semana que viene|semana proxima|semana siguiente|siguiente semana"
	thisMonth = "this month|current month|este mes|mes actual|presente mes|the month"
	nextMonth = "next month|proximo mes|mes que viene|mes proximo|mes siguiente|siguiente mes"
)

var feasts = []struct {
	names string
	month time.Month
	day   int
}{
	{"christmas eve|nochebuena|noche buena", 12, 24},
	{"christmas day|christmas|navidad", 12, 25},
	{"new years eve|nochevieja|noche vieja|fin de ano", 12, 31},
	{"new years day|ano nuevo", 1, 1},
	{"valentines day|san valentin", 2, 14},
}

// mentions finds the dates among the tokens that no other rule has used.
func (s sentence) mentions(c Context) []mention {
	var all []mention
	for i := 0; i < len(s); i++ {
		if s[i].used {
			continue
		}
		if m, found := s.mentionAt(i, c); found {
			m.from = i
			all = append(all, m)
			i = m.to - 1
		}
	}
	var kept []mention
	month, year := s.strayMonth(all, c.Today)
	for i, m := range all {
		starts := i+1 < len(all) && s.linked(m, all[i+1]) &&
			(!all[i+1].doubtful || month > 0 || s.is(m.from-1, "del el the") || c.Asked == AskedArrival && !s.is(m.to, "and y"))
		ends := len(kept) > 0 && s.linked(kept[len(kept)-1], m)
		// "The 11 Howard" is a name.
		inName := s.is(m.from-1, "the") && !s.endsClause(m.to) && !known(s.word(m.to)) && s.cueAt(m.to) == eitherEnd && !s.is(m.to, "through - check checking")
		alone := s.is(m.from-1, "el del al the dia until hasta") && s[m.from].digits && !inName ||
			s.isAll(m.from, m.to) && (c.Asked == AskedArrival || c.Asked == AskedDeparture)
		if !m.doubtful || starts || ends || alone {
			if len(kept) == 0 && m.open() && m.day > 0 && month > 0 {
				m.month, m.year = month, year
			}
			s.use(m.from, m.to)
			kept = append(kept, m)
		}
	}
	return kept
}

// strayMonth finds a month, and its year, named apart from the days: "in June, from the 3rd to the 7th".
func (s sentence) strayMonth(dates []mention, today hotel.Day) (month time.Month, year int) {
	for i := range s {
		inDate := slices.ContainsFunc(dates, func(m mention) bool { return m.from <= i && i < m.to })
		if inDate && s.monthAt(i) > 0 {
			return 0, 0
		}
		// These are also a verb, a noun and a name.
		if s.monthAt(i) > 0 && (!s.is(i, "may mar ago julio") || s.is(i-1, "in en of de for para") && !s.is(i, "mar")) {
			month = s.monthAt(i)
		}
		if found, _ := s.yearAt(i, today); found > 0 {
			year = found
		}
	}
	return month, year
}

// isAll reports whether [from, to) is the whole message but for courtesies.
func (s sentence) isAll(from, to int) bool {
	const filling = ". , ! just only solo please porfa por favor gracias thanks"
	return s.skip(0, filling) == from && s.skip(to, filling) >= len(s)
}

// linked reports whether only a word such as "to" stands between two dates.
func (s sentence) linked(a, b mention) bool {
	at := s.skip(a.to, ", up")
	return s.is(at, "to until through - ~ and al a hasta y") && s.skip(at+1, "the el dia on") >= b.from
}

func (s sentence) mentionAt(i int, c Context) (mention, bool) {
	if m, found := s.namedDay(i, c.Today); found {
		// "Tomorrow, March 2nd" is one date, and the second half says it better.
		if fuller, more := s.calendarDate(s.skip(m.to, ", the el"), c); more && fuller.month > 0 && !m.weekend {
			return fuller, true
		}
		return m, true
	}
	m, found := s.weekdayAt(i)
	if !found {
		return s.calendarDate(i, c)
	}
	if dated, more := s.calendarDate(s.skip(m.to, ", the dia"), c); more && (!dated.doubtful || !s.is(m.to, ",")) {
		dated.weekday, dated.hasWeekday, dated.doubtful = m.weekday, true, false
		return dated, true
	}
	return m, true
}

func (s sentence) namedDay(i int, today hotel.Day) (mention, bool) {
	for ahead, names := range []string{"today|tonight|this evening|this afternoon|hoy|esta noche|esta tarde", "tomorrow|manana",
		"day after tomorrow|pasado manana"} {
		if end, found := s.phrase(i, names); found && !s.starts(i-1, "la manana|esta manana") {
			return mention{exact: today + hotel.Day(ahead), to: end}, true
		}
	}
	if s.is(i, "now ahora") && s.is(i+1, "until to through hasta") {
		return mention{exact: today, to: i + 1}, true
	}
	if s.is(i, "yesterday ayer") && s.is(s.before(i, "in"), "from desde check arrive arriving") {
		return mention{exact: today - 1, to: i + 1}, true
	}
	if m, found := s.weekendOfMonth(i, today); found {
		return m, true
	}
	if end, found := s.phrase(i, "weekend after next"); found {
		return mention{weekend: true, week: afterNext, to: end}, true
	}
	if end, found := s.phrase(i, weekend); found && s.meansNearWeekend(i, end) {
		m := mention{weekend: true, weekday: time.Friday, hasWeekday: true}
		m.week, m.to = s.weekAround(i, end)
		return m, true
	}
	for _, feast := range feasts {
		if end, found := s.phrase(i, feast.names); found && !s.is(i-1, "merry feliz") {
			return mention{month: feast.month, day: feast.day, to: end}, true
		}
	}
	return s.daysAhead(i, today)
}

// meansNearWeekend tells "this weekend" from "Easter weekend" and "el primer finde de mayo".
func (s sentence) meansNearWeekend(from, to int) bool {
	led := from == 0 || s.is(from-1, "this next the coming for este el proximo ,")
	return led && !s.is(to, "of after before del siguiente pasado") && s.monthAt(s.skip(to, "in de en")) == 0 && !s.is(to+1, "pascua semana navidad")
}

// daysAhead reads "in two days", "dentro de una semana" and "a week from today".
func (s sentence) daysAhead(i int, today hotel.Day) (mention, bool) {
	start, leads := s.phrase(i, "in|en|dentro de")
	days, end, found := s.lengthAt(start)
	if !found || s.is(end-1, "night nights noche noches") {
		return mention{}, false
	}
	end, trails := s.phrase(end, "from now|time")
	return mention{exact: today + hotel.Day(days), to: end}, trails || leads && !s.is(i-1, "check checking")
}

func (s sentence) weekdayAt(i int) (mention, bool) {
	weekday, found := weekdays()[s.word(i)]
	if !found {
		// "Sun" and "sat" are words too.
		weekday, found = shortWeekdays()[s.word(i)]
		found = found && (s.is(i-1, "on from to until through next this - el del al hasta") || s.is(i+1, "to - until") || s.at(i+1).number > 0)
	}
	m := mention{weekday: time.Weekday(weekday), hasWeekday: true}
	m.week, m.to = s.weekAround(i, i+1)
	return m, found && !s.is(i-1, "last") && !s.is(i+1, "pasado")
}

// weekAround reads the words on either side of a weekday that say which week it is in.
func (s sentence) weekAround(from, to int) (week shift, end int) {
	after := s.skip(to, ", of de la")
	if end, found := s.phrase(after, nextWeek); found {
		return following, end
	}
	if end, found := s.phrase(after, thisWeek); found {
		return current, end
	}
	if end, found := s.phrase(to, "que viene|proximo"); found {
		return following, end
	}
	switch {
	case s.is(from-1, "next proximo"):
		return following, to
	case s.is(from-1, "this este"):
		return current, to
	}
	return unsaid, to
}

// calendarDate reads a date that has a day of the month.
func (s sentence) calendarDate(i int, c Context) (mention, bool) {
	if m, found := s.numericDate(i, c.dayFirst()); found {
		return m, true
	}
	var m mention
	if month := s.monthAt(i); month > 0 {
		at := s.skip(i+1, ". - / the")
		// In "vista al mar 20 de junio" the day belongs to the month after it.
		if !s.isDay(at) || s.is(at+1, "de of") && s.monthAt(at+2) > 0 {
			return m, false
		}
		m.month, m.day = month, s[at].number
		m.year, m.to = s.yearAt(at+1, c.Today)
		return m, true
	}
	if !s.isDay(i) {
		return m, false
	}
	m.day, m.to = s[i].number, i+1
	// In "a family of 5 in June" the number is a head count.
	if s.is(i+1, "in en") && !s[i].ordinal && !s.is(i-1, "the el del al dia to until - and y") {
		return mention{}, false
	}
	after := s.skip(i+1, "of de del el in en - / .")
	if m.month = s.monthAt(after); m.month > 0 {
		m.year, m.to = s.yearAt(after+1, c.Today)
	} else if end, found := s.phrase(after, thisMonth); found {
		m.monthShift, m.to = current, end
	} else if end, found := s.phrase(s.skip(after, "the"), nextMonth); found {
		m.monthShift, m.to = following, end
	} else {
		// "The second" is more often a choice from a list than a date.
		m.doubtful = !s[i].ordinal || !s[i].digits && !s.is(s.before(i, "the"), "on from until")
		return m, !isNoun(s.word(i+1)) && !s.is(i+1, "one")
	}
	return m, true
}

func (s sentence) isDay(i int) bool {
	t := s.at(i)
	// "March 32" is read, so that the guest hears that there is no such day.
	return !t.used && 1 <= t.number && t.number <= 39
}

func (s sentence) isYear(i int) bool {
	n, ok := s.count(i)
	return ok && 1900 <= n && n < 2200
}

func (s sentence) monthAt(i int) time.Month {
	if s.is(i, "may") && s.is(i+1, "i we be have need") || s.is(i, "mar") && s.is(i-1, "al el del") {
		return 0
	}
	if s.is(i, "set") && s.is(i-1, "de") {
		return time.September
	}
	return time.Month(months()[s.word(i)])
}

func (s sentence) yearAt(i int, today hotel.Day) (year, end int) {
	at := s.skip(i, ", of de del in - / .")
	if digits := s.skip(at, "ano"); s.isYear(digits) {
		return s[digits].number, digits + 1
	}
	if s.is(at, "' ’") && s.at(at+1).glued && s.at(at+1).digits && len(s.word(at+1)) == 2 {
		return 2000 + s[at+1].number, at + 2
	}
	if end, found := s.phrase(at, "next year|proximo ano|ano que viene|ano proximo"); found {
		return today.Time().Year() + 1, end
	}
	if end, found := s.phrase(at, "this year|este ano"); found {
		return today.Time().Year(), end
	}
	return 0, i
}

// monthFirst are the regions where English puts the month first.
var monthFirst = set("us ca ph pr gu vi as mp")

func (c Context) dayFirst() bool {
	tag := WordsOf(c.Locale)
	return c.Language == Spanish || len(tag) > 1 && !monthFirst[tag[len(tag)-1]]
}

// numericDate reads 2027-03-15, 15.3.27 and 15/3. Dotted dates have the day first. Either order gives way where it makes no date.
func (s sentence) numericDate(i int, dayFirst bool) (mention, bool) {
	mark := s.word(i + 1)
	part := func(at int) bool {
		return s.at(at).digits && s.at(at).glued && s.at(at).number >= 0 && s.at(at-1).glued && s.word(at-1) == mark
	}
	if !s.at(i).digits || s.at(i).used || s.at(i).number < 1 || !s.is(i+1, "/ - .") || !part(i+2) {
		return mention{}, false
	}
	first, second := s[i].number, s[i+2].number
	if len(s[i].word) == 4 && part(i+4) {
		return mention{year: first, month: time.Month(second), day: s[i+4].number, to: i + 5}, first >= 1900 && second > 0 && s[i+4].number > 0
	}
	m := mention{month: time.Month(first), day: second, to: i + 3}
	if (dayFirst || mark == ".") && second <= 12 || first > 12 {
		m.month, m.day = time.Month(second), first
	}
	switch {
	case first > 31 || second > 31 || second == 0:
		return m, false
	case part(i+4) && len(s[i+4].word) == 4:
		m.year, m.to = s[i+4].number, i+5
	case part(i+4) && len(s[i+4].word) == 2:
		m.year, m.to = 2000+s[i+4].number, i+5
	case mark != "/":
		// "20-12" is a date only beside its like: "del 20-12 al 27-12". Alone it is two days.
		const links = "to al a until hasta el"
		next, previous := s.skip(i+3, links), s.before(i, links)
		return m, next > i+3 && s.word(next+1) == mark && s.at(next).digits || previous < i-1 && s.word(previous-1) == mark && s.at(previous).digits
	default:
		if at := s.skip(m.to, ", de"); s.isYear(at) {
			m.year, m.to = s[at].number, at+1
		}
	}
	return m, true
}
