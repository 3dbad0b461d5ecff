package concierge

import (
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
)

// trouble is why a message needs a person.
type trouble string

const (
	danger      trouble = "danger"
	complaint   trouble = "complaint"
	wantsPerson trouble = "person"
	// concern may be no complaint. A needless note costs the desk a minute, and a missed one costs a guest.
	concern trouble = "concern"
)

func (r reader) troubleIn(clauses []clause, m reading) trouble {
	var actual, told phrases.Words
	for _, c := range clauses {
		words := c.words.Without("harmless")
		if words.ShowsAt("supposing", 0) || c.asks && words.Shows("supposing") {
			continue
		}
		// "Why is there no water?" tells as much as it asks, and so may a question without its mark.
		if actual = append(actual, words...); !c.asks || words.Shows("protest") || !strings.ContainsAny(c.text, "?¿") && words.Shows("thereIs") && words.Shows("fault") {
			told = append(told, words...)
		}
	}
	here := !actual.Shows("elsewhere") || actual.Shows("thisHotel", "inTheHouse")
	switch {
	case actual.Shows("danger") && !actual.Shows("longAgo", "joking") && here:
		return danger
	case actual.Shows("complaint") && here:
		return complaint
	case actual.Shows("person"):
		return wantsPerson
	case !here || m.foreign == 0 || len(told) == 0 || told.Shows("joking") && !told.Shows("inTheHouse", "thisHotel"):
		return ""
	case (m.step.HasDates() || m.step.HasParty()) && (r.state.Draft.underWay() || actual.Shows("wish", "need") || m.step.Departure != 0):
		return ""
	}
	return r.faultIn(told, m)
}

// faultIn finds trouble that no single phrase gives away: something of the hotel's, and something amiss. How much that takes depends on
// where the guest is. One in the middle of booking mostly chats, while one who has a booking, or opens with a statement, mostly has a cause.
func (r reader) faultIn(told phrases.Words, m reading) trouble {
	amiss, lasts, denied := told.Shows("fault", "failing"), told.Shows("lasting"), told.Shows("negation", "contrast")
	fixture, hotels := told.Shows("fixture"), told.Shows("staff", "thisHotel", "inTheHouse", "dealings")
	glad := told.Shows("pleasant") && !told.Shows("contrast")
	switch {
	case told.Shows("reaching") && (denied || lasts) && (hotels || !told.Shows("kin", "thirdParty")), hotels && (amiss || denied && !glad):
		return complaint
	case (glad || told.Shows("future")) && !lasts, len(m.requests) > 0 && !amiss && !lasts, told.Shows("booking", "roomWith") && !lasts && !fixture && !hotels:
		return ""
	case fixture && (amiss || lasts), told.Shows("grounds") && amiss && lasts:
		return complaint
	case len(told) < 4 && !amiss, m.talk != remark && m.talk != unclear, m.hasCode, m.person.Found() && !amiss && !denied:
		return ""
	case told.Shows("staff", "thisHotel", "inTheHouse") && !told.Shows("thirdParty") && len(m.inquiries) == 0:
		return concern
	case r.state.Draft.underWay():
		return ""
	case amiss, denied && (fixture || lasts || told.Shows("grounds")):
		return complaint
	case len(m.inquiries) == 0 && m.course == goOn && !told.Shows("thirdParty", "wish") && (r.state.Draft.booked() || fixture || denied || lasts):
		return concern
	}
	return ""
}
