package nearby

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// extent is the part of the guide that a location means.
type extent struct {
	// centre is what places are nearest to. It is nil for a hotel without a position.
	centre *hotel.Position
	// area is the key of one of the guide's areas, if the location is one.
	area string
	// landmark is the key of the place that the guest wants to be near, if there is one.
	landmark string
	// from is where the guest sets out, if they are on their way to the centre.
	from *hotel.Position
}

// locate finds a location in the guide. Every word must be accounted for, so that
// "downtown Seattle" is not the downtown of a hotel somewhere else.
func (g *guide) locate(text string) (extent, bool) {
	whole := extent{centre: g.hotel.Position}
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
	var only term
	if len(rest) == 1 {
		only = rest[0]
	}
	// "The beach" is also the Beachfront.
	isArea := func(e entry) bool {
		return holds(e.areaKey, rest) || only.is(roleLandmark) && strings.HasPrefix(e.areaKey, cmp.Or(only.kind, only.key)+"front")
	}
	if part, ok := g.around(isArea); ok {
		return part, true
	}
	isKind := func(e entry) bool { return len(rest) == 1 && slices.Contains(e.kinds, only.kind) }
	// A town elsewhere may be part of a name here: "Boston" is not the "Boston Bagel Shop".
	elsewhere := only.is(roleTown | roleRegion)
	for _, matches := range []func(entry) bool{
		isKind,
		func(e entry) bool { return holds(e.nameKey, rest) },
		func(e entry) bool { return holds(keyOf(e.Address), rest) },
	} {
		if at := slices.IndexFunc(g.entries, matches); at >= 0 && !elsewhere {
			e := g.entries[at]
			part := extent{centre: &e.Position}
			if isKind(e) || holds(e.nameKey, rest) {
				part.landmark = e.nameKey
			}
			return part, true
		}
	}
	if only.is(roleCentre) || only.key == "town" || only.key == "city" {
		return whole, true
	}
	return whole, holds(keyOf(g.hotel.Address), rest) && !rest[len(rest)-1].is(roleRegion)
}

// around is the middle of the area whose places match.
func (g *guide) around(matches func(entry) bool) (extent, bool) {
	at := slices.IndexFunc(g.entries, matches)
	if at < 0 {
		return extent{}, false
	}
	var sum hotel.Position
	count := 0.0
	for _, e := range g.entries {
		if e.areaKey == g.entries[at].areaKey {
			sum.Latitude, sum.Longitude, count = sum.Latitude+e.Position.Latitude, sum.Longitude+e.Position.Longitude, count+1
		}
	}
	return extent{centre: &hotel.Position{Latitude: sum.Latitude / count, Longitude: sum.Longitude / count}, area: g.entries[at].areaKey}, true
}

// holds reports whether every term is among the words of key.
func holds(key string, terms []term) bool {
	return !slices.ContainsFunc(terms, func(t term) bool { return !hasWords(key, t.key) })
}

// inRegion reports whether the hotel is in a state or country. Where the hotel
// file does not say, a region that follows the hotel's own town is believed.
func (g *guide) inRegion(region string, afterTown bool) bool {
	h := g.hotel
	country, _, isState := strings.Cut(region, "-")
	if h.Country != "" && (!isState || !strings.EqualFold(h.Country, country)) {
		return strings.EqualFold(h.Country, country)
	}
	// The last, since a street may be named after another state.
	for _, t := range slices.Backward(read("at "+h.Address+", "+h.City, nil).terms) {
		if t.is(roleRegion) && strings.Contains(t.region, "-") == isState {
			return t.region == region
		}
	}
	return afterTown
}
