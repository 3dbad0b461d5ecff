package concierge

import (
	"gauvendi/core-mcp/internal/chat/phrases"
)

// trouble is why a message needs a person.
type trouble string

const (
	danger      trouble = "danger"
	complaint   trouble = "complaint"
	wantsPerson trouble = "person"
)

func (r reader) troubleIn(clauses []clause, m reading) trouble {
	var actual, told phrases.Words
	for _, c := range clauses {
		if words := c.words.Without("harmless"); !words.ShowsAt("supposing", 0) && (!c.asks || !words.Shows("supposing")) {
			if actual = append(actual, words...); !c.asks {
				told = append(told, words...)
			}
		}
	}
	here := !actual.Shows("elsewhere") || actual.Shows("thisHotel")
	switch {
	case actual.Shows("danger") && !actual.Shows("longAgo", "joking") && here:
		return danger
	case actual.Shows("complaint") && here:
		return complaint
	case actual.Shows("person"):
		return wantsPerson
	case here && m.foreign > 0 && !told.Shows("joking") && !m.step.hasStay() && r.tellsOfFault(told, len(m.requests) > 0):
		return complaint
	}
	return ""
}

// tellsOfFault finds a complaint that no single phrase gives away: something of the hotel's, and something amiss.
// A guest who is in the middle of booking is seldom in the house, so then it takes more.
func (r reader) tellsOfFault(told phrases.Words, requests bool) bool {
	amiss, lasts, denied := told.Shows("fault", "failing"), told.Shows("lasting"), told.Shows("negation")
	fixture, staff := told.Shows("fixture"), told.Shows("staff", "thisHotel")
	switch {
	case told.Shows("reaching") && (denied || lasts) && !told.Shows("kin"), staff && amiss:
		return true
	case told.Shows("pleasant", "future") && !lasts, requests && !amiss && !lasts, told.Shows("booking", "roomWith") && !lasts && !fixture:
		return false
	case fixture && (amiss || lasts), told.Shows("grounds") && amiss && lasts:
		return true
	case r.state.Draft.underWay():
		return false
	}
	thing := fixture || staff || told.Shows("grounds")
	return thing && (amiss || denied || lasts) || r.state.Draft.booked() && (amiss || denied && lasts || fixture && len(told) > 4)
}
