package concierge

import (
	"slices"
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
	ofUs, away := phrases.WordsOf(m.text).Shows("thisHotel", "inTheHouse"), false
	for _, c := range clauses {
		words := c.words.Without("harmless", "courtesy")
		// What happened somewhere else is no matter for the desk, until the story turns.
		if away = !ofUs && (words.Shows("elsewhere") || away && !words.Shows("turns")); away {
			continue
		}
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
	switch {
	case (actual.Shows("danger") || showsBoth(told, dangers)) && !actual.Shows("longAgo", "joking"):
		return danger
	case actual.Shows("complaint"):
		return complaint
	case actual.Without("ownTalk").Shows("person") || showsBoth(actual.Without("ownTalk"), [][2]phrases.Cue{{"contacting", "anyone"}}):
		return wantsPerson
	case m.foreign == 0 && !told.Shows("failing") || len(told) == 0 || told.Shows("joking") && !told.Shows("inTheHouse", "thisHotel"):
		return ""
	case (m.step.HasDates() || m.step.HasParty()) && (r.state.Draft.underWay() || actual.Shows("wish", "need") || m.step.Departure != 0):
		return ""
	}
	return r.faultIn(told, m)
}

// dangers are told in two parts, which may stand far apart: "my son was by the shore a moment ago, and we cannot find him".
var dangers = [][2]phrases.Cue{{"symptom", "grave"}, {"vital", "givingOut"}, {"helpless", "vanished"}, {"violence", "outcry"}}

func showsBoth(words phrases.Words, pairs [][2]phrases.Cue) bool {
	return slices.ContainsFunc(pairs, func(pair [2]phrases.Cue) bool { return words.Shows(pair[0]) && words.Shows(pair[1]) })
}

// sign is evidence for or against trouble. Of each list of signs only the first that shows counts.
type sign struct {
	points int
	cues   []phrases.Cue
}

var (
	ofTheHotel = []sign{
		{3, []phrases.Cue{"thisHotel", "inTheHouse", "dealings", "staff"}}, {2, []phrases.Cue{"fixture", "ourChat"}}, {1, []phrases.Cue{"grounds"}},
	}
	amiss = []sign{
		{4, []phrases.Cue{"aggrieved", "shortChanged"}}, {2, []phrases.Cue{"fault", "failing", "symptom"}}, {1, []phrases.Cue{"negation", "contrast"}},
	}
	pressing = []sign{{2, []phrases.Cue{"remedy"}}, {1, []phrases.Cue{"lasting", "reaching", "exasperated"}}}
	atEase   = []sign{{3, []phrases.Cue{"pleasant", "joking"}}, {1, []phrases.Cue{"future"}}}
)

func pointsOf(words phrases.Words, signs []sign) int {
	for _, s := range signs {
		if words.Shows(s.cues...) {
			return s.points
		}
	}
	return 0
}

// closestSigns weighs only words that stand together, since any long story has a room in one place and a "never" in another.
func closestSigns(told phrases.Words) (ours, wrong int) {
	const together, stride = 14, 3
	for from := 0; from == 0 || from+together-stride < len(told); from += stride {
		part := told[from:min(from+together, len(told))]
		// "My neighbour" is nobody next door.
		o, w := pointsOf(part.Without("thirdParty"), ofTheHotel), pointsOf(part, amiss)
		if o == 0 && part.Shows(phrases.Things()...) {
			o = 1
		}
		if o+w > ours+wrong || o+w == ours+wrong && w > wrong {
			ours, wrong = o, w
		}
	}
	return ours, wrong
}

// faultIn finds trouble that no single phrase gives away, by adding up whether something is the hotel's, is amiss, and presses.
// Where the guest is counts too: one in the middle of booking mostly chats, while one who has a booking, or opens with a statement, mostly has a cause.
func (r reader) faultIn(told phrases.Words, m reading) trouble {
	const concerning, complaining = 4, 6
	ours, wrong := closestSigns(told)
	urgent := pointsOf(told, pressing)
	points := ours + wrong + urgent
	switch d := r.state.Draft; {
	case wrong < 2 && (m.step.proceeds || m.hasCode || len(m.requests) > 0 || m.talk != remark && m.talk != unclear),
		wrong == 0 && (len(m.inquiries) > 0 || m.course != goOn || m.person.Found() || told.Shows("wish") || len(told) < 5 || told.Shows("story")),
		told.Shows("datesPart", "booking", "roomWith") && !told.Shows("hasBooked", "fixture", "ourChat") && ours < 3 && urgent == 0 && wrong < 4:
		return ""
	case ours == 0 && wrong < 4 && urgent < 2:
		// Nothing ties it to the hotel, so a person is offered and not called.
		return ""
	case d.underWay():
	case len(m.inquiries) > 0 || wrong < 2 && told.Shows("need", "lodging") && !told.Shows("hasBooked") && !d.booked():
		points++
	case d.booked():
		points += 3
	default:
		points += 2
	}
	if phrases.WordsOf(m.text).Shows("elsewhere") && ours < 2 {
		points -= 2
	}
	if wrong+urgent == 0 && !told.Shows("fixture", "inTheHouse", "dealings", "staff") {
		points -= 2
	}
	if wrong < 4 && (wrong < 2 || !told.Shows("contrast", "exasperated", "but")) {
		points -= pointsOf(told, atEase)
	}
	if told.Shows("thirdParty") || told.Shows("kin") && !told.Shows("symptom") && (ours < 2 || r.state.Draft.underWay()) {
		points--
	}
	switch {
	case points >= complaining || points >= concerning && ours >= 2 && wrong >= 2:
		return complaint
	case points >= concerning:
		return concern
	}
	return ""
}
