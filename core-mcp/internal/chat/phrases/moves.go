package phrases

import (
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// readMove reads a change to the dates agreed so far: "a day earlier", "push it back a week", "extend it by two nights".
func (s sentence) readMove(r *Request) {
	for i := range s {
		n, at, counted := s.quantityAt(i)
		days := n * nightsIn[s.word(at)]
		if !counted || days == 0 || n > 999 {
			continue
		}
		before := func(phrases string) bool { return s.within(i-5, i, phrases) }
		by := s.is(i-1, "by")
		switch {
		case s.is(at+1, "longer"), s.is(i-1, "add anadir anade agregar agrega"), by && before("extend|lengthen"):
			r.MoreNights = days
		case s.is(at+1, "shorter"), s.is(i-1, "drop remove quitar quita"), by && before("shorten|reduce|cut"):
			r.MoreNights = -days
		case s.is(at+1, "later despues") && !s.is(at+2, "de del"), before("push|postpone|delay|retrasar|retrasa|atrasar|atrasa|posponer|postergar"):
			s.move(i, days, r)
		case s.is(at+1, "earlier sooner antes") && !s.is(at+2, "de del"), before("adelantar|adelanta"):
			s.move(i, -days, r)
		default:
			continue
		}
		s.use(i, at+1)
		return
	}
}

// move shifts the end of the stay that the words before i name, or else both.
func (s sentence) move(i, days int, r *Request) {
	end := eitherEnd
	for at := max(0, i-6); at < i; at++ {
		if cue := s.cueAt(at); cue != eitherEnd {
			end = cue
		}
	}
	if end != leaves {
		r.ArrivalMoves = days
	}
	if end != arrives {
		r.MoreNights = days
	}
}

// readHeadStart takes the "two weeks" of "two weeks on Friday", which is how far off the arrival is and no length.
// "Two weeks from Friday" is that only beside another length.
func (s sentence) readHeadStart() (days hotel.Day) {
	for i := range s {
		n, end, found := s.lengthAt(i)
		if _, weekday := s.weekdayAt(end + 1); !found || !weekday || !s.is(end-1, "week weeks fortnight") || s.is(i-1, "for stay staying") {
			continue
		}
		if s.is(end, "on") || s.is(end, "from") && s.has("night|nights") {
			s.use(i, end)
			return hotel.Day(n)
		}
	}
	return 0
}

var weekendPlaces = numbered(1, "first primer, second segundo, third tercer, fourth cuarto, last ultimo")

// weekendOfMonth reads "the first weekend in May". A weekend belongs to the month of its Saturday.
func (s sentence) weekendOfMonth(i int, today hotel.Day) (mention, bool) {
	place := weekendPlaces()[s.word(i)]
	if s.at(i).ordinal && s[i].number <= 4 {
		place = s[i].number
	}
	end, found := s.phrase(i+1, weekend)
	at := s.skip(end, "of in de en")
	month := s.monthAt(at)
	if place == 0 || !found || month == 0 {
		return mention{}, false
	}
	saturday := func(year int) hotel.Day {
		from := hotel.Date(year, month, 7*place-6)
		if place == weekendPlaces()["last"] {
			from = hotel.Date(year, month+1, 1) - 7
		}
		return from + hotel.Day(time.Saturday-from.Weekday())
	}
	year, end := s.yearAt(at+1, today)
	if year == 0 {
		if year = today.Time().Year(); saturday(year) < today {
			year++
		}
	}
	return mention{weekend: true, exact: saturday(year) - 1, to: end}, true
}

// readNamedNights ends a stay that is given by its nights or its weekend: "the nights of the 15th and 16th".
func (s sentence) readNamedNights(first mention, r *Request) {
	link := s.before(first.from, "the el")
	if r.Arrival == 0 || r.Nights != 0 || !s.is(link, "of de del") {
		return
	}
	switch {
	case r.Departure == r.Arrival+1 && s.is(link-1, "nights noches"):
		r.Departure++
	case r.Departure != 0 || first.role == arrives:
	case s.is(link-1, "night noche"):
		r.Nights = 1
	case r.Arrival.Weekday() == time.Friday && s.within(link-3, link, weekend) && !s.has("long|largo"):
		r.Departure = r.Arrival + 2
	}
}
