package nearby

import (
	"slices"
	"strings"
)

// parse reads a cleaned text, in which a place may be asked about by a part of its name, or by one that the guide lacks.
func (g *guide) parse(text string) request {
	s := read(text, g.words)
	name, bearers := g.readName(s)
	r := s.request()
	if name != "" {
		r.business, r.bearers, r.types, r.hinted = name, bearers, nil, false
	}
	return r
}

// readName finds the name in "is … open?" or "the address of …", and the keys of the places that bear it. Only such a question
// makes a name of loose words: "when is low tide?" is not about the Low Tide Bar.
func (g *guide) readName(s *sentence) (name string, bearers []string) {
	has := func(roles role) bool {
		return slices.ContainsFunc(s.terms, func(t term) bool { return t.is(roles) && (!t.proper || t.start == s.at(0).start) })
	}
	asksAboutOne := has(roleDetail) || has(roleVerb) && has(roleOpen|roleLate|roleAllDay)
	if !asksAboutOne || has(roleArticle|roleThere|roleBusinessName) {
		return "", nil
	}
	for start := 0; start < len(s.terms); start++ {
		end := s.nameLike(start)
		run, before := s.terms[start:end], s.at(start-1)
		if before.is(roleDefinite) {
			before = s.at(start - 2)
		}
		if slices.ContainsFunc(run, term.unknown) && (before.is(roleVerb|roleOf|roleDetail|roleOpen) || start == 0 && s.at(end).is(roleDetail|roleVerb)) {
			for _, e := range g.entries {
				if e.bears(run) {
					bearers = append(bearers, e.nameKey)
				}
			}
			// "Is the vintage bookshop open?" asks for a kind.
			capitals := slices.ContainsFunc(run, func(t term) bool { return t.unknown() && (t.proper || t.owner()) })
			if bearers != nil || capitals || !slices.ContainsFunc(s.terms, term.suggestsBusiness) && !before.is(roleOpen) {
				return s.use(start, end), bearers
			}
		}
		start = max(start, end-1)
	}
	return "", nil
}

// nameLike is where the words from term start on stop being such as a business's name has.
func (s *sentence) nameLike(start int) int {
	capitals := s.at(start).proper && start > 0
	end := start
	for ; end < len(s.terms) && (end == start || !s.at(end).afterPause()); end++ {
		t := s.at(end)
		plain := t.unknown() && !capitals && !t.startsWithDigit()
		joins := capitals && t.is(roleLink) && s.at(end+1).proper
		proper := t.proper && end > 0 && t.day == ""
		if !plain && !joins && !proper && !t.suggestsBusiness() {
			break
		}
	}
	return end
}

// bears reports whether each term is in the place's name, or says what kind of place it is.
func (e entry) bears(name []term) bool {
	// "The kitchen" is more likely the hotel's than the Olive Kitchen.
	if len(name) == 1 && !name[0].proper && !strings.HasPrefix(strings.TrimPrefix(e.nameKey, "the "), name[0].key) {
		return false
	}
	return !slices.ContainsFunc(name, func(t term) bool {
		return !hasWords(e.nameKey, t.key) && !hasWords(e.nameKey, strings.TrimSuffix(t.key, "s")) && (t.kind == "" || !e.isA(t.kind))
	})
}
