package nearby

import (
	"regexp"
	"slices"
	"strings"
)

// reference is how a request points at a place. A later one wins over an earlier.
type reference int

const (
	nowhere reference = iota
	// nearby is the conversation's last place, or else the hotel.
	nearby
	// guessed is a name with no "in" or "near" before it.
	guessed
	atHotel
	// there is the conversation's last place, and thatBusiness its last result.
	there
	thatBusiness
	named
)

// location is a place in the guest's words.
type location struct {
	reference reference
	text      string
}

var postcodePattern = regexp.MustCompile(`^\d{5}$`)

// readLocation finds where the guest wants to look, and marks those terms as used,
// so that the park of "coffee near Central Park" is not taken for a business type.
func (s *sentence) readLocation() location {
	var best location
	var names []string
	for i := 0; i < len(s.terms); i++ {
		found, end := s.locationAt(i)
		switch {
		case found.reference == nowhere:
			continue
		case found.reference == named && s.at(i-1).is(roleNegation) && s.at(i).is(roleIn):
		case found.reference == named:
			names = append(names, found.text)
		case found.reference > best.reference:
			best = found
		}
		i = end - 1
	}
	if len(names) > 0 {
		return location{named, strings.Join(names, ", ")}
	}
	if best.reference <= nearby {
		if name := s.bareName(); name != "" {
			return location{guessed, name}
		}
	}
	return best
}

// locationAt reads a location that starts at term i, and says where it ends.
func (s *sentence) locationAt(i int) (location, int) {
	t := s.at(i)
	afterDistance := t.is(roleOf) && (s.at(i-1).distance.Value > 0 || s.at(i-2).distance.Value > 0 && s.at(i-1).is(roleFiller))
	if t.is(rolePreposition) || afterDistance {
		if afterDistance {
			t.roles = roleNear
		}
		if found, end := s.afterPreposition(i, t); found.reference != nowhere {
			if afterDistance && found.reference != named {
				found.text = s.use(i+1, end)
			}
			return found, end
		}
	}
	switch {
	case t.distance.Value > 0 || t.is(roleNearby) && !t.used:
		return location{nearby, t.text}, i + 1
	case t.used:
	case t.is(roleHere):
		return location{atHotel, t.text}, i + 1
	case t.is(roleThere) && (strings.Contains(t.key, " ") || i == len(s.terms)-1 && !t.is(roleFiller)):
		// "In the same area" with no earlier place is no riddle: it is where the guest is.
		return location{nearby, t.text}, i + 1
	case t.is(roleKnownPlace) && t.cuisine == "", postcodePattern.MatchString(t.key) && len(s.terms) > 1:
		start := i
		// A town goes with the state that follows it: "a pub Manack Montana".
		for t.is(roleRegion) && start > 1 && s.at(start-1).proper && s.at(start-1).unknown() && !s.at(start-1).used {
			start--
		}
		end := s.nameEnd(i, false)
		return location{named, s.use(start, end)}, end
	}
	return location{}, i
}

func (s *sentence) afterPreposition(i int, preposition term) (location, int) {
	start := i + 1
	if s.at(start).is(roleDefinite|roleArticle) && !s.at(start).is(roleRegion) && !s.at(start).proper {
		start++
	}
	first, next := s.at(start), s.at(start+1)
	indefinite := start > i+1 && s.at(i+1).is(roleArticle)
	switch {
	case first.used || s.at(i+1).afterPause():
		return location{}, i
	case first.is(roleThere) && !first.proper && (preposition.is(roleNear|roleOn) || preposition.is(roleIn) && first.key != "same area"):
		return location{there, s.use(i, start+1)}, start + 1
	case first.is(roleThat) && next.kind != "":
		return location{thatBusiness, s.use(i, start+2)}, start + 2
	case first.is(rolePossessive) && next.is(roleSelf) && s.nameEnd(start+1, false) == start+2:
		return location{atHotel, s.use(i, start+2)}, start + 2
	case first.is(roleSpeaker) && !first.proper && !first.is(roleRegion),
		first.is(roleSelf) && !first.is(roleRegion) && !indefinite && s.nameEnd(start, first.is(rolePossessive)) == start+1:
		return location{atHotel, s.use(i, start+1)}, start + 1
	}
	end := s.nameEnd(start, first.is(rolePossessive) || first.owner())
	if !s.namesPlace(preposition, start, end, indefinite) {
		return location{}, i
	}
	return location{named, s.use(start, end)}, end
}

// namesPlace judges whether the terms [start, end) after a preposition are a
// place, and not a time, a party or the business itself.
func (s *sentence) namesPlace(preposition term, start, end int, indefinite bool) bool {
	run, first, after := s.terms[start:end], s.at(start), s.at(end)
	has := func(test func(term) bool) bool { return slices.ContainsFunc(run, test) }
	isTime := func(t term) bool { return t.is(roleTime|roleMorning|roleEvening) || t.day != "" }
	hasLandmark := has(func(t term) bool { return t.is(roleLandmark) })
	describesBusiness := after.suggestsBusiness() && !after.afterPause()
	switch {
	case has(func(t term) bool { return t.is(roleKnownPlace|roleBusinessName) && t.cuisine == "" }) && (first.proper || !isTime(first)):
		return first.proper || first.startsWithDigit() || first.unknown() || first.is(roleKnownPlace|roleBusinessName|roleLandmark|rolePossessive|roleLink)
	case !has(func(t term) bool { return !isTime(t) && !t.startsWithDigit() && t.number == 0 }):
		return postcodePattern.MatchString(first.key)
	case preposition.is(roleOn) && (isTime(run[len(run)-1]) || isTime(after) && !hasLandmark):
		return false
	case first.proper:
		// "At the Italian place" and "at the Coffee Shop" name the business.
		isBusiness := !has(term.unknown) && (describesBusiness || first.kind != "" && !s.namesTypeOutside(start, end, true))
		return !isBusiness && (!indefinite || preposition.is(roleNear))
	case first.startsWithDigit():
		return hasLandmark || s.at(start+1).proper
	case first.is(rolePossessive) || first.owner():
		return end > start+1 && !preposition.is(roleOn)
	case first.kind != "":
		// "Coffee near the museum", but not "a nearby museum".
		if preposition.is(roleNearby) && !s.at(start-1).is(roleDefinite) {
			return false
		}
		return (hasLandmark || preposition.is(roleNear)) && s.namesTypeOutside(start, end, hasLandmark)
	case first.is(roleLink) && !first.is(roleOr|roleOf) && end > start+1:
		// "In la jolla".
		return !describesBusiness
	case first.is(roleLandmark):
		return !indefinite && !first.is(roleAnything) || preposition.is(roleNear) && !preposition.is(roleNearby)
	}
	return first.unknown() && !indefinite && !describesBusiness && (hasLandmark || !preposition.is(roleOn))
}

func (s *sentence) namesTypeOutside(start, end int, hintWillDo bool) bool {
	for i, t := range s.terms {
		if (i < start || i >= end) && !t.used && (t.kind+t.cuisine != "" || hintWillDo && (t.is(roleAnything) || t.hint != "")) {
			return true
		}
	}
	return false
}

// nameEnd is where a name that starts at term start ends. A name that somebody
// owns may hold a business type: "my mum's hotel".
func (s *sentence) nameEnd(start int, owned bool) int {
	capitals := s.at(start).proper
	end := start + 1
	for ; end < len(s.terms); end++ {
		before, t, next := s.at(end-1), s.at(end), s.at(end+1)
		abbreviated := t.gap == "." && (before.is(roleAbbreviation) && end == start+1 || len(before.key) == 1)
		var goesOn bool
		switch {
		case t.isPriceSign(), t.is(roleAllDay):
		case t.used || t.day != "" && !before.is(roleLink|roleAbbreviation) && !next.proper:
		case t.afterPause() && !abbreviated:
			goesOn = t.gap == "," && (t.is(roleKnownPlace) || t.proper && t.unknown())
		case t.proper || t.is(roleKnownPlace) || t.is(roleLandmark) && t.mode == "":
			goesOn = true
		case t.is(roleLink):
			goesOn = next.proper && next.cuisine == "" && !next.is(roleTime) || !capitals && !t.is(roleOr|roleDefinite) && (next.unknown() || next.is(roleKnownPlace))
		case t.startsWithDigit():
			counts := next.is(roleTime|roleMorning|roleEvening|roleFiller) && next.text != "" || next.unit != ""
			goesOn = t.gap == "-" || postcodePattern.MatchString(t.key) ||
				!counts && (t.number == 0 || capitals || before.unknown()) && !strings.ContainsAny(t.key, ":/")
		case owned:
			goesOn = t.unknown() || t.is(roleSelf) || t.kind != "" && (before.owner() || before.is(rolePossessive))
		default:
			goesOn = t.unknown() && !capitals && (!before.is(roleKnownPlace) || before.is(roleCentre) && before.key != "in town")
		}
		if !goesOn {
			break
		}
		capitals = capitals || t.proper
	}
	return end
}

// bareName finds a name that nothing marks as a place but its capitals: "a Noyack bar".
func (s *sentence) bareName() string {
	if !slices.ContainsFunc(s.terms, term.suggestsBusiness) {
		return ""
	}
	for i := 1; i < len(s.terms); i++ {
		t, before := s.at(i), s.at(i-1)
		if t.proper && t.unknown() && !t.used && !t.owner() && !before.proper && !before.is(roleCompany|roleOn) &&
			(!t.afterPause() || t.gap == "," && !before.unknown()) {
			end := i + 1
			for s.at(end).proper && !s.at(end).afterPause() && (s.at(end).kind == "" || s.at(end).is(roleLandmark)) {
				end++
			}
			return s.use(i, end)
		}
	}
	return ""
}
