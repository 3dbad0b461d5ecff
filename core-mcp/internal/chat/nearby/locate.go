package nearby

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// scope is the part of the guide that a location means.
type scope struct {
	// centre is what places are nearest to. It is nil for a hotel without a position.
	centre *hotel.Position
	// area is the key of one of the guide's areas, if the location is one.
	area string
	// landmark is the key of the place that the guest wants to be near, if there is one.
	landmark string
}

// cover finds a location in the guide. Every word must be accounted for, so that
// "downtown Seattle" is not the downtown of a hotel somewhere else.
func (g *guide) cover(text string) (scope, bool) {
	whole := scope{centre: g.hotel.Position}
	town, _, _ := strings.Cut(g.hotel.City, ",")
	terms := read(text, g.words).terms
	inTown := slices.ContainsFunc(terms, func(t term) bool { return t.key == keyOf(town) })
	var rest []term
	for _, t := range terms {
		switch {
		case t.key == keyOf(town), t.is(roleDefinite|roleArticle|roleLink) && !t.is(roleRegion), t.key == keyOf(g.hotel.Name):
		case t.is(roleRegion) && g.inRegion(t.region, inTown):
		case inTown && (t.key == "city" || t.key == "town"):
		default:
			rest = append(rest, t)
		}
	}
	if len(rest) == 0 {
		return whole, len(terms) > 0
	}
	// "The beach" is also the Beachfront.
	isArea := func(e entry) bool {
		return holds(e.areaKey, rest) || len(rest) == 1 && rest[0].is(roleLandmark) && strings.HasPrefix(e.areaKey, cmp.Or(rest[0].kind, rest[0].key)+"front")
	}
	if part, ok := g.around(isArea); ok {
		return part, true
	}
	isKind := func(e entry) bool { return len(rest) == 1 && slices.Contains(e.kinds, rest[0].kind) }
	// A town elsewhere may be part of a name here: "Boston" is not the "Boston Bagel Shop".
	elsewhere := len(rest) == 1 && rest[0].is(roleTown|roleRegion)
	for _, matches := range []func(entry) bool{
		isKind,
		func(e entry) bool { return holds(e.nameKey, rest) },
		func(e entry) bool { return holds(keyOf(e.Address), rest) },
	} {
		if at := slices.IndexFunc(g.entries, matches); at >= 0 && !elsewhere {
			e := g.entries[at]
			part := scope{centre: &e.Position}
			if isKind(e) || holds(e.nameKey, rest) {
				part.landmark = e.nameKey
			}
			return part, true
		}
	}
	if len(rest) == 1 && (rest[0].is(roleCentre) || rest[0].key == "town" || rest[0].key == "city") {
		return whole, true
	}
	return whole, holds(keyOf(g.hotel.Address), rest) && !rest[len(rest)-1].is(roleRegion)
}

// around is the middle of the area whose places match.
func (g *guide) around(matches func(entry) bool) (scope, bool) {
	at := slices.IndexFunc(g.entries, matches)
	if at < 0 {
		return scope{}, false
	}
	var sum hotel.Position
	count := 0.0
	for _, e := range g.entries {
		if e.areaKey == g.entries[at].areaKey {
			sum.Latitude, sum.Longitude, count = sum.Latitude+e.Position.Latitude, sum.Longitude+e.Position.Longitude, count+1
		}
	}
	return scope{centre: &hotel.Position{Latitude: sum.Latitude / count, Longitude: sum.Longitude / count}, area: g.entries[at].areaKey}, true
}

// holds reports whether every term is among the words of key.
func holds(key string, terms []term) bool {
	return !slices.ContainsFunc(terms, func(t term) bool { return !strings.Contains(" "+key+" ", " "+t.key+" ") })
}

// inRegion reports whether the hotel is in a state or country. Where the hotel
// file does not say, a region that follows the hotel's own town is believed.
func (g *guide) inRegion(region string, afterTown bool) bool {
	h := g.hotel
	country, _, isState := strings.Cut(region, "-")
	if h.Country != "" && (!isState || !strings.EqualFold(h.Country, country)) {
		return strings.EqualFold(h.Country, country)
	}
	var stated []string
	for _, t := range read("at "+h.Address+", "+h.City, nil).terms {
		if t.is(roleRegion) && strings.Contains(t.region, "-") == isState {
			stated = append(stated, t.region)
		}
	}
	if len(stated) == 0 {
		return afterTown
	}
	// The last, since a street may be named after another state.
	return stated[len(stated)-1] == region
}
