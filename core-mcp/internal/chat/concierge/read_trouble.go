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
		if actual = joined(actual, words); tells {
			told = joined(told, words)
		}
	}
	switch {
	case (actual.Shows("danger") || showsBoth(told, dangers)) && !actual.Shows("longAgo", "joking"):
		return danger
	case actual.Shows("complaint"):
		return complaint
	case actual.Without("ownTalk").Shows("person") || showsBoth(actual.Without("ownTalk"), [][2]phrases.Cue{{"contacting", "anyone"}}):
		return wantsPerson
	case m.foreign == 0 && !told.Shows("failing") || len(told) == 0:
		return ""
	case (m.step.HasDates() || m.step.HasParty()) && (r.state.Draft.underWay() || actual.Shows("wish", "need") || m.step.Departure != 0):
		return ""
	}
	return faultIn(m)
}

// joined leaves a blank between clauses, which keeps a phrase from running across two.
func joined(before, clause phrases.Words) phrases.Words {
	if len(before) > 0 && len(clause) > 0 {
		before = append(before, "_")
	}
	return append(before, clause...)
}

// dangers are told in two parts, which may stand far apart: "my son was by the shore a moment ago, and we cannot find him".
var dangers = [][2]phrases.Cue{{"symptom", "grave"}, {"vital", "givingOut"}, {"helpless", "vanished"}, {"violence", "outcry"}}

func showsBoth(words phrases.Words, pairs [][2]phrases.Cue) bool {
	return slices.ContainsFunc(pairs, func(pair [2]phrases.Cue) bool { return words.Shows(pair[0]) && words.Shows(pair[1]) })
}

// faultIn finds trouble that no single phrase gives away. In doubt a person is offered, and not called.
func faultIn(m reading) trouble {
	const possible, likely, sure, brief = 0.3, 0.7, 0.85, 6
	if m.talk != remark && m.talk != unclear || m.hasCode {
		return ""
	}
	words, chance := phrases.WordsOf(m.text).Without("harmless"), phrases.ChanceOfTrouble(m.text)
	namesFault := words.Shows("fault", "failing")
	switch {
	case chance >= sure:
		return complaint
	case len(m.requests) > 0 || m.step.proceeds || m.course != goOn || m.person.Found():
		return ""
	// A few words give the examples little to go by.
	case namesFault && (chance >= likely || chance >= possible && len(words) <= brief):
		return complaint
	case chance >= likely:
		return concern
	}
	return ""
}
