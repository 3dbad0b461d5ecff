package concierge

import (
	"cmp"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// step is what a message says about the booking.
type step struct {
	phrases.Request
	// ages replace all of the children's.
	ages []int
	pick *Listed

	// named are kinds that the guest wants, and refused those turned down. count is how many rooms of a named kind.
	named, refused []string
	count          int
	pkg            *hotel.Package
	refusesPkg     bool
	extras         []namedExtra
	wishes         []wish
	// most is "biggest" or "priciest".
	most phrases.Cue
	// cheap asks for cheaper rooms, and cheapest chooses the first of them.
	cheap, cheapest bool
	// These ask to be shown something, and all for more rooms than were listed.
	list, all, price, perNight bool

	// reopens is a part of the draft that is to change, where the guest does not say to what.
	reopens phrases.Cue
	// proceeds starts a booking, or gets on with it.
	proceeds bool
}

func (s step) hasStay() bool {
	return s.HasDates() || s.HasParty() || s.ages != nil || s.Rooms > 0 || s.Doubt != ""
}
func (s step) hasThing() bool { return len(s.extras)+len(s.wishes) > 0 }

func (s step) hasRoom() bool {
	return len(s.named)+len(s.refused)+len(s.wishes) > 0 || s.pick != nil || s.pkg != nil || s.most != "" || s.cheap || s.all || s.Budget > 0
}

func (s step) isEmpty() bool {
	return !s.hasStay() && !s.hasRoom() && !s.hasThing() && !s.list && !s.price && s.reopens == "" && !s.proceeds
}

var (
	// stepCues are the words of talk about a booking.
	stepCues = []phrases.Cue{"plain", "wish", "mayWe", "whatIf", "lodging", "other", "cheap", "roomList", "allRooms", "anyRoom", "price", "biggest", "priciest",
		"resume", "restart", "skip", "code", "emailPart", "phonePart", "namePart", "detailsPart", "hello"}
	parts = []phrases.Cue{"datesPart", "partyPart", "roomPart", "emailPart", "phonePart", "namePart", "detailsPart"}
)

// unsettled is the step without what would change a settled fact. An extra costs money, so it is never taken in passing once there is a price.
func (r reader) unsettled(s step) step {
	d := r.state.Draft
	if d == nil {
		return s
	}
	if s.Doubt == phrases.UnclearParty && d.partySettled() || s.Doubt != phrases.UnclearParty && d.staySettled() {
		s.Doubt = ""
	}
	if d.staySettled() {
		s.Arrival, s.Departure, s.Nights, s.Around, s.MoreNights, s.ArrivalMoves = 0, 0, 0, 0, 0, 0
	}
	if d.partySettled() {
		s.Adults, s.Children, s.ChildAges, s.ages, s.SomeChildren, s.MoreAdults, s.MoreChildren, s.Rooms = nil, nil, nil, nil, false, 0, 0, 0
	}
	if d.Quoted != nil {
		s.Budget = 0
		return step{Request: s.Request}
	}
	s.reopens = ""
	return s
}

func (r reader) unsettles(s step) bool {
	s.list, s.price, s.perNight, s.proceeds = false, false, false, false
	return !reflect.DeepEqual(r.unsettled(s), s)
}

// asksForStep reports whether a question is a polite step, as "can we leave a day later?" is and "is there parking on Sunday?" is not.
func (r reader) asksForStep(c clause) bool {
	s, words := c.step, c.words
	wishes := words.Shows("mayWe", "whatIf", "lodging", "price", "adds")
	switch {
	case s.isEmpty(), words.Shows("otherBooking", "web", "cancelling", "clock", "compare", "near"):
		return false
	case s.hasThing() && !words.Shows("roomWith", "adds") && s.Nights == 0 && s.Departure == 0 && (!s.HasParty() || !words.Shows("booking")):
		return false
	case r.state.Draft == nil && !r.opensBooking(s, words, c.foreign, true):
		aboutRoom := (len(s.named) > 0 || s.pkg != nil) && !wishes && len(words) > 3
		return c.foreign == 0 && (s.list || !s.hasStay() && !s.proceeds && !aboutRoom)
	case s.hasStay() && !r.unsettles(s):
		return c.foreign == 0 || c.foreign <= 3 && (words.Shows("booking") || s.Nights > 0 || s.Departure != 0 || s.HasParty() && words.Shows("lodging"))
	case r.unsettles(s) && !s.hasStay() && words.Shows("price"):
		return false
	case s.hasStay() || len(s.named) > 0 || s.pkg != nil:
		return c.foreign == 0 && (wishes || len(words) <= 3) || c.foreign <= 1 && words.Shows("mayWe") && words.Shows("wish")
	}
	return c.foreign == 0 || c.foreign == 1 && words.Shows("booking") && r.state.Draft == nil
}

// opensBooking reports whether words start a booking where there is none. That takes a wish for a room, a whole stay, or a message about nothing else.
// A date or a child that is only mentioned starts none, least of all in a question or beside one.
func (r reader) opensBooking(s step, words phrases.Words, foreign int, asking bool) bool {
	dated, things := s.Arrival != 0 && (s.Departure != 0 || s.Nights != 0), len(subjectOf(words).things) > 0
	switch {
	case words.Shows("hasBooked"):
		return false
	case words.Shows("booking"):
		wishes := foreign <= 2 || s.HasDates() || words.Shows("need", "wish", "mayWe", "asks") && !words.Shows("story")
		return wishes && (!things || s.hasStay() || s.hasRoom() || !asking)
	case asking:
		return dated && (s.Adults != nil || foreign == 0 && !things) ||
			foreign <= 1 && (!things || s.hasRoom()) && (words.Shows("lodging", "price", "need") || words.Shows("mayWe") && s.HasDates())
	}
	return foreign == 0 || words.Shows("need", "lodging") && !words.Shows("story") && foreign <= 3 || dated && (foreign <= 3 || s.HasParty()) ||
		s.HasDates() && s.Adults != nil && foreign <= 3
}

// weigh decides how far statements are meant for the booking. What is still open is taken from any sentence that is no story.
// What is settled takes a plain wish: a message that is about nothing else, or a clause that says to change it.
func (r reader) weigh(m *reading, stated []clause) {
	foreign, wished, tentative := 0, false, false
	var plain, wishing []clause
	for _, c := range stated {
		foreign += c.foreign
		wishes := c.words.Shows("wish", "mayWe", "joins") && !c.step.isEmpty() && !c.words.Shows("story")
		firm := wishes && (c.words.Shows("changes") && c.foreign <= 1 || c.words.Shows("mayWe") && c.foreign == 0)
		if wished = wished || firm; firm || c.foreign == 0 {
			plain = append(plain, c)
		}
		if wishes && c.foreign <= 1 {
			wishing = append(wishing, c)
		}
		tentative = tentative || c.asks && !c.words.Shows("mayWe", "adds") && r.unsettles(c.step)
	}
	text := textOf(stated)
	whole, _ := r.stepOf(text)
	words := phrases.WordsOf(text)
	// A story may come with a request for what is still open: "we stayed last year, and want June 3 to 6".
	requests := words.Shows("booking") || !r.unsettles(whole) && whole.hasStay() && (words.Shows("need", "lodging") || whole.HasDates() && whole.HasParty())
	story := words.Shows("story") && !requests || m.talk == putsOff
	// "My sister has three children" and "my parents go in May" are made of a booking's words, but are about somebody else.
	ofOthers := words.Shows("thirdParty") && (whole.HasDates() || words.Shows("having")) || words.Shows("companion") && whole.Around != 0
	story = story || ofOthers && r.unsettles(whole) && !words.Shows("changes")
	switch {
	case whole.isEmpty():
	case r.state.Draft == nil && !m.person.Found() && !slices.ContainsFunc(stated, func(c clause) bool { return c.asks }) &&
		!r.opensBooking(whole, words, foreign, len(m.inquiries) > 0):
	case !r.unsettles(whole) && foreign == 0 && m.talk != putsOff:
		m.step = whole
	case tentative, foreign == 0 && !story && r.isAmbiguous(whole, words):
		m.doubtful = r.propose(text, true)
	case foreign == 0 && !story && words.Shows("having") && len(whole.wishes) > 0 && !whole.hasStay() && !words.Shows("wish", "mayWe"):
	case foreign == 0 && !story && (len(m.inquiries) == 0 || wished || !r.unsettles(whole)):
		m.step = whole
	case wished && m.talk != putsOff && r.state.Draft != nil && r.unsettles(whole):
		m.step, _ = r.stepOf(textOf(plain))
	case story && r.state.Asked != phrases.AskedAges:
		m.step, _ = r.stepOf(textOf(slices.DeleteFunc(plain, func(c clause) bool { return !c.step.hasStay() || r.unsettles(c.step) })))
	default:
		m.step = r.unsettled(whole)
		if !words.Shows("wish", "need", "lodging", "bringing") && !m.step.hasStay() && r.state.Asked != askedRoom {
			m.step = step{}
		}
		if words.Shows("averse") {
			m.step.extras, m.step.wishes = nil, nil
		}
		if len(wishing) > 0 && r.unsettles(whole) {
			m.doubtful = r.propose(textOf(wishing), false)
		} else if foreign == 1 && len(words) <= 5 && len(m.inquiries) == 0 && r.unsettles(whole) {
			m.doubtful = r.propose(text, false)
		}
	}
}

// isAmbiguous is true of "tomorrow", which may be when the guest will decide, and of "we have a dog", which may stay at home.
func (r reader) isAmbiguous(s step, words phrases.Words) bool {
	return r.mayReplace(s, words) || !words.Shows("wish") && (words.Shows("soon") && s.Nights == 0 || words.Shows("having") && len(s.extras) > 0)
}

// mayReplace reports whether children are named who could as well join those that are known as take their place.
func (r reader) mayReplace(s step, words phrases.Words) bool {
	d := r.state.Draft
	return d != nil && d.partySettled() && s.Adults == nil && s.Children != nil && 0 < *s.Children && *s.Children < d.Party.Children &&
		!s.AmongThem && !words.Shows("only", "wish")
}

func (r reader) propose(text string, adding bool) *Proposal {
	s, _ := r.stepOf(text)
	if adding && r.mayReplace(s, phrases.WordsOf(text)) {
		s.MoreChildren, s.Children = *s.Children, nil
	}
	return &Proposal{Text: text, Stay: s.Request}
}

// accepted is the step that a yes to the proposal takes.
func (r reader) accepted(p Proposal) step {
	s, _ := r.stepOf(p.Text)
	if s.Request = p.Stay; p.Kind != "" {
		s.named = []string{p.Kind}
	}
	return s
}

// stepOf reads a text as if all of it were meant for the booking. rest is its words without the hotel's names.
func (r reader) stepOf(text string) (s step, rest phrases.Words) {
	d, asked := cmp.Or(r.state.Draft, &Draft{}), r.state.Asked
	words := phrases.WordsOf(placeRefusals(text))
	if s.pick = r.pickIn(words); s.pick != nil {
		return s, nil
	}
	s.Request = phrases.Read(text, phrases.Context{
		Today: r.now.Today, Language: r.state.Language, Locale: cmp.Or(r.locale, "und-"+r.h.Country), Asked: asked,
		Arrival: d.Arrival, Around: d.Around, HasParty: d.Party.Adults > 0,
	})
	if d.partySettled() {
		s.relateChildren(d.Party, phrases.WordsOf(text))
	}
	if !s.HasDates() && !s.HasParty() && s.Budget == 0 {
		if s.named = r.kindsAtPrice(text); len(s.named) > 0 {
			return s, nil
		}
	}
	rest = r.readRoomWords(&s, words)
	if s.isEmpty() && r.state.Draft != nil && (asked == askedChange || words.Shows("other")) {
		if at := slices.IndexFunc(parts, func(part phrases.Cue) bool { return words.Shows(part) }); at >= 0 {
			s.reopens = parts[at]
		}
	}
	s.proceeds = words.Shows("booking") && (r.state.Draft == nil || asked != askedToBook && !phrases.IsQuestion(text)) ||
		r.state.Draft != nil && words.Shows("resume") || asked == phrases.AskedAges && words.Shows("skip")
	return s, rest
}

// relateChildren reads what is said of children against those that are known: one more, or another age for one of them.
func (s *step) relateChildren(party hotel.Party, words phrases.Words) {
	if s.Adults == nil && s.Children != nil && *s.Children > 0 && party.Children > 0 && words.Shows("joins") {
		s.MoreChildren, s.Children = *s.Children, nil
		return
	}
	ages := slices.Clone(party.ChildAges)
	if len(ages) == 0 || s.Adults != nil || s.MoreChildren != 0 {
		return
	}
	at, right := -1, words.Without("notAge", "youngest").Numbers()
	from, to := words.Span("notAge")
	switch {
	case from >= 0 && (words.Shows("aging") || s.HasParty()) && !words.Shows("nights") && len(words[from:to].Numbers()) > 0:
		at = slices.Index(ages, words[from:to].Numbers()[0])
	case words.Shows("oldest"):
		at = slices.Index(ages, slices.Max(ages))
	case words.Shows("youngest"):
		at = slices.Index(ages, slices.Min(ages))
	}
	known := func(age int) bool { return slices.Contains(ages, age) }
	switch {
	case at >= 0 && len(right) == 1 && right[0] < hotel.GrownUp:
		ages[at] = right[0]
		s.Request, s.ages = phrases.Request{}, ages
	case len(s.ChildAges) > 0 && !slices.ContainsFunc(s.ChildAges, func(age int) bool { return !known(age) }) && !words.Shows("only"):
		// "My son is 6" says nothing new.
		s.Children, s.ChildAges, s.SomeChildren = nil, nil, false
	}
}
