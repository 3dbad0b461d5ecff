package concierge

import (
	"cmp"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

const mostGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay

func (t *turn) read(text string) phrases.Request {
	d := cmp.Or(t.state.Draft, &Draft{})
	return phrases.Read(text, phrases.Context{
		Today: t.now.Today, Language: t.state.Language, Asked: t.asked, Arrival: d.Arrival, Around: d.Around, HasParty: d.Party.Adults > 0,
	})
}

// requestOf checks dates and counts that came as fields, from a page or from a model.
func requestOf(given wire.ChatContext, prefix string) (r phrases.Request, err error) {
	if given.FechaEntrada != "" {
		r.Arrival, err = hotel.ParseDate(prefix+"fechaEntrada", given.FechaEntrada)
	}
	if given.FechaSalida != "" && err == nil {
		r.Departure, err = hotel.ParseDate(prefix+"fechaSalida", given.FechaSalida)
	}
	r.Adults, r.Children = given.CantidadAdultos, given.CantidadNinhos
	switch {
	case err != nil:
	case r.Adults != nil && *r.Adults < 1:
		err = refusal.Invalid(prefix+"cantidadAdultos", "chatNeedsAdult")
	case r.Adults != nil && *r.Adults > mostGuests:
		err = refusal.Invalid(prefix+"cantidadAdultos", "chatTooManyAdults", "max", mostGuests)
	case r.Children != nil && (*r.Children < 0 || *r.Children > mostGuests):
		err = refusal.Invalid(prefix+"cantidadNinhos", "chatTooManyChildren", "max", mostGuests)
	}
	return r, err
}

func (t *turn) hasNewContext() bool {
	return t.in.Context != nil && !reflect.DeepEqual(*t.in.Context, t.state.Context)
}

func (t *turn) takeContext() {
	if t.hasNewContext() {
		t.state.Context = *t.in.Context
		// checkRequest has refused a bad one.
		request, _ := requestOf(t.state.Context, "")
		t.takeRequest(request)
	}
}

// takeStatement applies all that the message says about the stay and the room.
func (t *turn) takeStatement(statement string) {
	words := phrases.WordsOf(placeRefusals(statement))
	if t.takePick(words) {
		return
	}
	if t.asked == phrases.AskedAges && words.Has("dont know|not sure|rather not|skip|no se|no lo se|no recuerdo|prefiero no") {
		t.change()
	}
	request := t.read(statement)
	if !request.HasDates() && !request.HasParty() && request.Budget == 0 && t.takeListedPrice(statement) {
		return
	}
	t.takeRequest(request)
	t.takeRoomWords(words)
	t.explainDoubt(request.Doubt)
	if !t.moved {
		t.reopen(words)
	}
	if words.Has(bookingWords) && (t.state.Draft == nil || t.asked != askedToBook && !phrases.IsQuestion(statement)) ||
		t.state.Draft != nil && words.Has(resumeWords) {
		t.change()
	}
	if t.moved && len(t.c.Messages) == 0 && t.greets() {
		t.said = slices.Insert(t.said, 0, t.text("hello", "name", t.h.Name))
		t.courtesies++
	}
}

func (t *turn) takeRequest(r phrases.Request) {
	if r.HasDates() {
		t.change().takeDates(r, t.h.LongestStay())
		t.echoStay = true
	}
	if r.HasParty() {
		t.change().takeParty(r)
		t.echoParty = true
	}
	if r.Budget > 0 {
		d := t.change()
		d.dropRoom()
		d.Budget, d.BudgetPerNight = r.Budget, r.BudgetPerNight
	}
	if r.Rooms > 0 && r.Rooms != max(t.change().Rooms, 1) {
		t.change().dropRoom()
		t.draft().Rooms = r.Rooms
	}
}

func (d *Draft) takeDates(r phrases.Request, longestStay int) {
	nights := hotel.Day(r.Nights)
	if r.Around != 0 {
		// Another month or week ends the dates that were agreed; the same one does not.
		if d.Around = r.Around; d.Arrival < r.Around || d.Arrival > r.Around+30 {
			d.Arrival, d.Departure = 0, 0
		}
	}
	switch {
	case r.Departure != 0:
		d.Arrival, d.Departure = cmp.Or(r.Arrival, d.Arrival), r.Departure
		if length := cmp.Or(nights, hotel.Day(d.Nights)); r.Arrival == 0 && length > 0 && (nights > 0 || d.Arrival == 0) {
			d.Arrival = d.Departure - length
		}
		d.Nights = 0
	case r.Nights > 0 && r.Arrival == 0 && d.Arrival == 0 && d.Departure != 0:
		d.Arrival = d.Departure - nights
	case r.Nights > 0 || r.Arrival != 0:
		const nudge = 3
		farMove := d.Arrival != 0 && max(r.Arrival-d.Arrival, d.Arrival-r.Arrival) > nudge
		d.Arrival, d.Nights = cmp.Or(r.Arrival, d.Arrival), cmp.Or(r.Nights, d.Nights)
		if d.Arrival != 0 && d.Nights > 0 {
			d.Departure = d.Arrival + hotel.Day(d.Nights)
		} else if n := d.stay().Nights(); farMove || n < 1 || n > longestStay {
			// The old departure does not go with the new arrival.
			d.Departure = 0
		}
	case d.hasStay() && (r.MoreNights != 0 || r.ArrivalMoves != 0):
		d.Arrival, d.Departure, d.Nights = d.Arrival+hotel.Day(r.ArrivalMoves), d.Departure+hotel.Day(r.MoreNights), 0
	case d.Arrival != 0:
		d.Arrival += hotel.Day(r.ArrivalMoves)
	}
}

func (d *Draft) takeParty(r phrases.Request) {
	party := &d.Party
	if r.Adults != nil {
		party.Adults = *r.Adults
	}
	party.Adults = max(0, party.Adults+r.MoreAdults)
	children := max(0, party.Children+r.MoreChildren)
	switch {
	case r.Children != nil:
		children = *r.Children
		if (r.AmongThem || d.Family) && r.Adults == nil {
			party.Adults = max(0, party.Guests()-children)
		}
	case r.HeadCount && !r.SomeChildren && party.Adults > party.Children:
		// "We are five", after children were named, includes them.
		party.Adults -= party.Children
	}
	if children != party.Children {
		party.Children, party.ChildAges, d.AgesAsked = children, nil, false
	}
	if len(r.ChildAges) > 0 {
		if len(party.ChildAges)+len(r.ChildAges) > party.Children {
			party.ChildAges = nil
		}
		party.ChildAges = append(party.ChildAges, r.ChildAges...)
		party.Children = max(party.Children, len(party.ChildAges))
		d.AgesAsked = false
	}
	d.UncountedChildren = party.Children == 0 && r.Children == nil && (d.UncountedChildren && (!d.Family || r.Adults == nil) || r.SomeChildren || r.Family)
	d.Family = d.UncountedChildren && (d.Family || r.Family)
}

// explainDoubt says what was not taken, and reopens that step so that nothing stale is booked.
func (t *turn) explainDoubt(doubt phrases.Doubt) {
	if doubt == "" {
		return
	}
	t.say("doubt." + string(doubt))
	if d := t.change(); doubt == phrases.UnclearParty {
		d.Party = hotel.Party{}
	} else {
		d.Arrival, d.Departure, d.Nights = 0, 0, 0
	}
}

func (t *turn) settleStay() bool {
	d := t.draft()
	switch nights := d.stay().Nights(); {
	case d.Arrival != 0 && d.Arrival < t.now.Today:
		t.say("past", "day", d.Arrival)
		d.Arrival, d.Departure = 0, 0
	case d.hasStay() && nights < 1:
		t.say("reversed")
		d.Departure, d.Nights = 0, 0
	case d.hasStay() && nights > t.h.LongestStay() || d.Nights > t.h.LongestStay():
		t.say("tooLong", "max", t.h.LongestStay())
		d.Departure, d.Nights = 0, 0
	}
	if t.echoParty && !d.hasStay() && d.Party.Adults > 0 {
		t.say("notedParty", "party", d.Party)
	}
	switch {
	case d.hasStay():
		return true
	case d.Arrival != 0:
		t.ask(phrases.AskedDeparture, "askNights", "day", d.Arrival)
		t.state.Suggestions = mapped([]int{1, 2, 3, 7}, t.nights)
		return false
	case d.Departure != 0:
		t.ask(phrases.AskedArrival, "arriveBy", "day", d.Departure)
	case d.Nights > 0:
		t.ask(phrases.AskedArrival, "arriveFor", "nights", t.nights(d.Nights))
	default:
		example := max(t.now.Today+14, d.Around+2)
		t.ask(phrases.AskedArrival, "askDates", "day", t.lang.Date("dayMonth", example))
	}
	if d.Around > t.now.Today || d.Departure != 0 {
		return false
	}
	t.suggest("tonight", "tomorrow", "weekend")
	return false
}

func (t *turn) settleParty() bool {
	d := t.draft()
	if d.Party.Guests() > mostGuests || d.Rooms > hotel.MaxRoomsPerStay {
		t.say("group")
		d.Party, d.Rooms = hotel.Party{}, 0
	}
	needsAges := d.Party.LacksAges() && t.h.ChildAgesMatter() && (!d.AgesAsked || t.asked == phrases.AskedAges && !t.moved && phrases.IsQuestion(t.message))
	if d.Party.Adults >= max(d.Rooms, 1) && !d.UncountedChildren && !needsAges {
		return true
	}
	if t.echoStay {
		t.say("notedStay", "stay", d.stay())
	}
	usual := mapped([]hotel.Party{{Adults: 1}, {Adults: 2}, {Adults: 2, Children: 1}, {Adults: 2, Children: 2}}, t.lang.Party)
	switch {
	case d.Party.Adults == 0 && d.Party.Children > 0:
		t.ask(phrases.AskedAdults, "askAdults")
		t.state.Suggestions = usual[:2]
	case d.Party.Adults == 0:
		t.ask(phrases.AskedAdults, "askParty")
		t.state.Suggestions = usual
	case d.Party.Adults < d.Rooms:
		t.ask(phrases.AskedAdults, "adultEach", "n", d.Rooms)
		d.Rooms = 0
	case d.Family:
		t.ask(phrases.AskedChildren, "askFamily", "n", d.Party.Adults)
		t.state.Suggestions = []string{"0", "1", "2"}
	case d.UncountedChildren:
		t.ask(phrases.AskedChildren, "askChildren")
		t.state.Suggestions = []string{"1", "2", "3"}
	case len(d.Party.ChildAges) > 0:
		d.AgesAsked = true
		t.ask(phrases.AskedAges, "moreAges", "party", d.Party)
	default:
		d.AgesAsked = true
		t.ask(phrases.AskedAges, "askAges", "count", d.Party.Children)
	}
	return false
}
