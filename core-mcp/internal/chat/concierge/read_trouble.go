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
		tells := !c.asks || words.Shows("protest") || strings.Contains(c.text, "??") || strings.Contains(c.text, "?!") ||
			words.Shows("fault", "failing") && (words.Shows("remedy") || !strings.ContainsAny(c.text, "?¿") && words.Shows("thereIs"))
		// The blank keeps a phrase from running across two clauses.
		if actual = append(append(actual, words...), "_"); tells {
			told = append(append(told, words...), "_")
		}
	}
	here := !actual.Shows("elsewhere") || actual.Shows("thisHotel", "inTheHouse")
	switch {
	case (actual.Shows("danger") || told.Shows("symptom") && told.Shows("grave")) && !actual.Shows("longAgo", "joking") && here:
		return danger
	case actual.Shows("complaint") && here:
		return complaint
	case actual.Without("ownTalk").Shows("person"):
		return wantsPerson
	case !here || m.foreign == 0 && !told.Shows("failing") || len(told) == 0 || told.Shows("joking") && !told.Shows("inTheHouse", "thisHotel"):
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
	case told.Shows("aggrieved") && !told.Shows("kin", "thirdParty", "future"), told.Shows("remedy") && amiss:
		return complaint
	case told.Shows("reaching") && (denied || lasts) && (hotels || !told.Shows("kin", "thirdParty")), hotels && (amiss || denied && !glad), told.Shows("shortChanged"):
		return complaint
	case m.step.proceeds && !amiss && !denied, told.Shows("datesPart") && !fixture:
		return ""
	case (glad || told.Shows("future")) && !lasts, len(m.requests) > 0 && !amiss && !lasts, told.Shows("booking", "roomWith") && !lasts && !fixture && !hotels:
		return ""
	case fixture && (amiss || lasts), told.Shows("grounds") && amiss && lasts:
		return complaint
	case len(told) < 5 && !amiss, m.talk != remark && m.talk != unclear, m.hasCode, m.person.Found() && !amiss && !denied:
		return ""
	case told.Shows("inTheHouse") && !told.Shows("thirdParty") && len(m.inquiries) == 0:
		return concern
	case told.Shows("symptom") && !told.Shows("story") && (told.Shows("kin", "thirdParty") || !r.state.Draft.underWay()):
		return concern
	case r.state.Draft.underWay():
		return ""
	case amiss, denied && (fixture || lasts || told.Shows("grounds")):
		return complaint
	case len(m.inquiries) == 0 && m.course == goOn && !told.Shows("thirdParty", "wish") && (r.state.Draft.booked() || fixture || hotels || denied || lasts):
		return concern
	}
	return ""
}
