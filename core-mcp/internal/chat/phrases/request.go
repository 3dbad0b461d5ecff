package phrases

import "gauvendi/core-mcp/internal/rules/hotel"

// Asked is the question that a message answers, which gives a bare number its meaning.
type Asked string

// The questions that matter to reading.
const (
	AskedArrival   Asked = "arrival"
	AskedDeparture Asked = "departure"
	AskedAdults    Asked = "adults"
	AskedChildren  Asked = "children"
	AskedAges      Asked = "ages"
)

// Context is what is known before a message is read.
type Context struct {
	Today    hotel.Day
	Language Language
	// Locale is the guest's tag, or else one with the hotel's country. Its region decides whether 06/02 is in June.
	Locale string
	Asked  Asked
	// Arrival is the one agreed so far, from which "until the 27th" takes its month.
	Arrival hotel.Day
	// Around is an earlier message's, from which "the 3rd to the 7th" takes its month.
	Around hotel.Day
	// HasParty is true once there is a party, to which "one more adult" can add.
	HasParty bool
}

// Doubt is why part of a message was not taken.
type Doubt string

// The doubts.
const (
	NoSuchDate     Doubt = "noSuchDate"
	WrongWeekday   Doubt = "wrongWeekday"
	SeveralDates   Doubt = "severalDates"
	NightsDisagree Doubt = "nightsDisagree"
	UnclearParty   Doubt = "unclearParty"
)

// Request is what one message states about a stay; what it leaves out is zero or nil.
// Nothing here is judged: an arrival may lie in the past.
type Request struct {
	Arrival, Departure hotel.Day
	Nights             int
	// Around starts a month or a week that was named without a day: "in June".
	Around hotel.Day
	// MoreNights moves the departure agreed so far by so many days, and ArrivalMoves the arrival.
	MoreNights, ArrivalMoves int
	// MoreAdults and MoreChildren join the party agreed so far, or leave it.
	MoreAdults, MoreChildren int
	Adults, Children         *int
	ChildAges                []int
	// SomeChildren is true when children come but were not counted.
	SomeChildren bool
	// HeadCount is true when Adults counts everybody, as in "we are four".
	HeadCount bool
	// AmongThem is true when Children are some of those counted before: "two of them are children".
	AmongThem bool
	// Family is true when a head count is a family's, some of whom are likely to be children.
	Family bool
	Rooms  int
	// Budget is in whole units of a currency, and for the whole stay unless BudgetPerNight.
	Budget         int
	BudgetPerNight bool
	Doubt          Doubt
}

// HasDates reports whether the message says anything about when.
func (r Request) HasDates() bool {
	return r.Arrival != 0 || r.Departure != 0 || r.Nights != 0 || r.MoreNights != 0 || r.ArrivalMoves != 0 || r.Around != 0
}

// HasParty reports whether the message says anything about who.
func (r Request) HasParty() bool {
	return r.Adults != nil || r.Children != nil || len(r.ChildAges) > 0 || r.SomeChildren || r.MoreAdults != 0 || r.MoreChildren != 0
}

// Read finds the dates and the party in a message. Each rule marks the tokens
// that it explains, so the surest rules go first and bare numbers last.
func Read(text string, c Context) Request {
	var r Request
	s := prepare(text, c.Language)
	s.markClockTimes()
	s.readBudget(&r)
	s.markOtherNumbers(&r)
	namesChildren := s.readAges(c, &r)
	if c.Arrival != 0 {
		s.readMove(&r)
	}
	headStart := s.readHeadStart()
	s.readLength(c, &r)
	party := s.countPeople(c, &r)
	// After "how many nights, or until when?" a small bare number is nights.
	if at := s.skip(0, "just only solo for por"); c.Asked == AskedDeparture {
		if n, _, ok := s.quantityAt(at); ok && n <= 14 && s.isAll(s.skip(0, "just only solo por"), at+1) {
			r.Nights = n
			s.use(at, at+1)
		}
	}
	s.readDates(c, s.mentions(c), &r)
	if headStart != 0 && r.Arrival != 0 {
		r.Arrival, r.Departure = r.Arrival+headStart, 0
	}
	s.readParty(c, party, namesChildren, &r)
	if r.Rooms == 0 && r.Adults != nil && *r.Adults == 2 && s.has("separate rooms|a room each|habitaciones separadas|cuartos separados") {
		r.Rooms = 2
	}
	return r
}

// markClockTimes takes times of day out of the way: "at 10 to 8 pm", "a las 3", "14:30".
func (s sentence) markClockTimes() {
	for i := range s {
		if _, ok := s.count(i); !ok {
			continue
		}
		end, suffixed := s.phrase(i+1, "am|pm|a . m|p . m|oclock|h|hs|hrs|in the morning|in the evening|in the afternoon|de la tarde|de la noche|de la manana")
		if s.is(i+1, ":") && s.at(i+2).digits && s.at(i+2).glued || s.is(i+1, ".") && s.at(i+2).digits && s.is(i+3, "am pm") {
			end, suffixed = i+3, true
		}
		led := s.is(i-1, "at past las") && !isNoun(s.word(i+1)) && s.monthAt(s.skip(i+1, "of de")) == 0 && !s.is(i+1, "/ -")
		if !suffixed && !led {
			continue
		}
		if _, minutes := s.count(i + 2); led && minutes && s.is(i+1, "to past") {
			end = i + 3
		}
		s.use(i, end)
		if n, minutes := s.count(i - 2); minutes && n%5 == 0 && s.is(i-1, "to past") && s.monthAt(i-3) == 0 {
			s.use(i-2, i)
		}
	}
}

// markOtherNumbers takes out rooms, prices, ratings and the like.
func (s sentence) markOtherNumbers(r *Request) {
	for i := range s {
		if s[i].ordinal && s.is(i+1, "avenue ave street st") || s.is(i-1, "for para") && s.is(i-2, "table mesa") {
			s.use(i, i+1)
		}
		n, ok := s.count(i)
		if !ok {
			continue
		}
		noun := s.skip(i+1, "- more separate")
		switch {
		case s.is(i+1, ".") && s.at(i+1).glued && s.at(i+2).glued && len(s.word(i+2)) == 1 && s.at(i+2).digits && !s.is(i+3, ".") && !s.is(i-1, "."):
			s.use(i, i+3)
		case s.is(i, "24") && s.is(i+1, "/") && s.is(i+2, "7") && !s.is(i-1, "del al el from to until on") && !s.is(i+3, "/ al to -"):
			s.use(i, i+3)
		case s.is(i-1, "$ € £ # option opcion numero number") || s.is(i-1, "room habitacion") && n > 31:
			s.use(i, i+1)
		case otherNouns[s.word(noun)] && !s.is(noun, "year years ano anos month months mes meses") && s.monthAt(i-1) == 0 && !s.is(i-1, "/ al"):
			if s.is(s.skip(noun, "double single twin king queen hotel"), "rooms habitaciones cuartos suites doubles singles dobles") {
				r.Rooms = n
			}
			s.use(i, i+1)
		}
	}
}
