package concierge

import (
	"cmp"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// seller takes the draft through its steps, and asks for the first that is open.
type seller struct{ *scene }

// advance finds the first step that is not settled, and asks for it.
func (s seller) advance() error {
	d := s.draft()
	shown := d.Summary
	d.Summary, d.Required = nil, requiredFields(s.h)
	if d.Step = stepDates; !s.settleStay() {
		return nil
	}
	if d.Step = stepGuests; !s.settleParty() {
		return nil
	}
	d.Step = stepRoom
	s.drewOn("tools")
	chosen, err := s.settleRoom()
	if chosen == nil || err != nil {
		return err
	}
	if !s.settlePrice(chosen) {
		return nil
	}
	if d.Step = stepDetails; !s.settlePerson() {
		return nil
	}
	d.Step = stepConfirmation
	return s.summarise(chosen, shown)
}

func (s seller) settleStay() bool {
	d := s.draft()
	switch length := d.stay().Nights(); {
	case d.Arrival != 0 && d.Arrival < s.now.Today:
		s.say("past", "day", d.Arrival)
		d.Arrival, d.Departure = 0, 0
	case d.hasStay() && length < 1:
		s.say("reversed")
		d.Departure, d.Nights = 0, 0
	case d.hasStay() && length > s.h.LongestStay() || d.Nights > s.h.LongestStay():
		s.say("tooLong", "max", s.h.LongestStay())
		d.Departure, d.Nights = 0, 0
	}
	if s.echoParty && !d.hasStay() && d.Party.Adults > 0 {
		s.say("notedParty", "party", d.Party)
	}
	switch {
	case d.hasStay():
		return true
	case d.Arrival != 0:
		s.ask(phrases.AskedDeparture, "askNights", "day", d.Arrival)
		s.buttons = mapped([]int{1, 2, 3, 7}, nights)
		return false
	case d.Departure != 0:
		s.ask(phrases.AskedArrival, "arriveBy", "day", d.Departure)
	case d.Nights > 0:
		s.ask(phrases.AskedArrival, "arriveFor", "nights", nights(d.Nights))
	default:
		example := max(s.now.Today+14, d.Around+2)
		s.ask(phrases.AskedArrival, "askDates", "day", date("dayMonth", example))
	}
	if d.Around > s.now.Today || d.Departure != 0 {
		return false
	}
	s.suggest("tonight", "tomorrow", "weekend")
	return false
}

func (s seller) settleParty() bool {
	d := s.draft()
	if d.Party.Guests() > mostGuests || d.Rooms > hotel.MaxRoomsPerStay {
		s.say("group")
		d.Party, d.Rooms = hotel.Party{}, 0
	}
	needsAges := d.Party.LacksAges() && s.h.ChildAgesMatter() && (!d.AgesAsked || s.asked == phrases.AskedAges && !s.moved && len(s.m.inquiries) > 0)
	if d.Party.Adults >= max(d.Rooms, 1) && !d.UncountedChildren && !needsAges {
		return true
	}
	if s.echoStay {
		s.say("notedStay", "stay", d.stay())
	}
	usual := mapped([]hotel.Party{{Adults: 1}, {Adults: 2}, {Adults: 2, Children: 1}, {Adults: 2, Children: 2}},
		func(party hotel.Party) saying { return fact{party} })
	switch {
	case d.Party.Adults == 0 && d.Party.Children > 0:
		s.ask(phrases.AskedAdults, "askAdults")
		s.buttons = usual[:2]
	case d.Party.Adults == 0:
		s.ask(phrases.AskedAdults, "askParty")
		s.buttons = usual
	case d.Party.Adults < d.Rooms:
		s.ask(phrases.AskedAdults, "adultEach", "n", d.Rooms)
		d.Rooms = 0
	case d.Family:
		s.ask(phrases.AskedChildren, "askFamily", "n", d.Party.Adults)
		s.buttons = []saying{verbatim("0"), verbatim("1"), verbatim("2")}
	case d.UncountedChildren:
		s.ask(phrases.AskedChildren, "askChildren")
		s.buttons = []saying{verbatim("1"), verbatim("2"), verbatim("3")}
	case len(d.Party.ChildAges) > 0:
		d.AgesAsked = true
		s.ask(phrases.AskedAges, "moreAges", "party", d.Party)
	default:
		d.AgesAsked = true
		s.ask(phrases.AskedAges, "askAges", "count", d.Party.Children)
	}
	return false
}

func (s seller) settlePerson() bool {
	missing := missingDetails(s.h, s.draft())
	if len(missing) == 0 {
		return true
	}
	wanted := mapped(missing, func(name string) saying { return text("needed." + name) })
	if len(missing) == len(requiredFields(s.h)) {
		s.ask(askedDetails, "askDetails", "list", wanted)
	} else {
		s.ask(askedDetails, "askRest", "list", wanted)
	}
	return false
}

// settlePrice shows the chosen room's total, unless the summary is about to.
func (s seller) settlePrice(chosen *offer) bool {
	d, first := s.draft(), chosen.Rooms[0]
	before := *cmp.Or(d.Quoted, &Quoted{})
	d.Quoted = &Quoted{
		Offer: chosen.ID(), Kind: first.Kind.ID, Package: first.Package.ID, Serial: first.Kind.Serial,
		Stay: d.stay(), Total: chosen.Total, Currency: s.h.Currency, Agreed: before.Agreed,
	}
	unchanged := *d.Quoted == before
	d.Quoted.Agreed = unchanged && before.Agreed || s.agreedTo == chosen.Total

	if lacks := lacking(first); len(lacks) > 0 && len(chosen.Rooms) == 1 && (before.Offer != chosen.ID() || s.wished) {
		s.say("without", "list", lacks)
	}
	if before.Offer == chosen.ID() && before.Total != chosen.Total && !s.moved {
		s.say("newPrice")
	}
	if !unchanged || hotel.CodeKey(s.m.code) == d.Code {
		s.explainIdleCode(chosen.Rooms)
	}
	if len(missingDetails(s.h, d)) == 0 {
		return true
	}
	repeats := unchanged && !s.wantsList && !s.echoParty && !s.echoExtras && (before.Agreed || s.asked == askedPrice && !s.moved)
	if !repeats {
		s.add(quote{*chosen, d.Party, d.stay(), s.m.step.perNight})
	}
	switch {
	case d.Quoted.Agreed:
		return true
	case repeats:
		s.ask(askedPrice, "askTotal", "total", chosen.Total)
	default:
		s.ask(askedPrice, "askPrice")
	}
	s.suggest("agree", "room", "dates")
	return false
}
