package nearby

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// The most characters in an argument, and the most entries in a list of filters.
const (
	MaxQueryLength = 500
	MaxPartLength  = 200
	MaxListLength  = 10
)

// readInput turns the arguments into a request, and says them back as one cleaned text.
func (g *guide) readInput(in wire.PlacesInput) (request, string, error) {
	for _, argument := range []struct {
		field, kind, text string
		most              int
	}{
		{"query", "queryTooLong", in.Query, MaxQueryLength},
		{"businessType", "businessTypeTooLong", in.BusinessType, MaxPartLength},
		{"location", "locationTooLong", in.Location, MaxPartLength},
		{"conversationId", "conversationIdTooLong", in.ConversationID, MaxPartLength},
	} {
		if utf8.RuneCountInString(argument.text) > argument.most {
			return request{}, "", refusal.Invalid(argument.field, argument.kind, "max", argument.most)
		}
	}
	query, kind, place := clean(in.Query), clean(in.BusinessType), clean(in.Location)
	if query+kind+place == "" {
		return request{}, "", refusal.Invalid("query", "queryEmpty")
	}
	r := g.parse(query)
	if kind != "" {
		typed := parse(kind, g.words)
		r.types, r.hinted, r.business, r.unknown, r.asks = typed.types, typed.hinted, typed.business, typed.unknown, r.asks || typed.understood()
		r.filters, r.bearers, r.mealOnly = overlay(r.filters, typed.filters), nil, false
		if r.location.reference == nowhere {
			r.location = typed.location
		}
	}
	if place != "" {
		if keyOf(place) == "" {
			return request{}, "", refusal.Invalid("location", "locationUnclear")
		}
		located := g.parseLocation(place)
		r.route = located.route
		r.location, r.filters.Distance, r.asks = located.location, cmp.Or(located.filters.Distance, r.filters.Distance), true
	}
	if in.Filters != nil {
		given, err := g.checkFilters(*in.Filters)
		if err != nil {
			return request{}, "", err
		}
		r.filters = overlay(r.filters, given)
	}
	if len(r.types) == 0 && r.filters.Cuisine != "" {
		r.types, r.hinted = []string{"restaurant"}, true
	}
	return r, cmp.Or(query, strings.Trim(kind+", "+place, ", ")), nil
}

// parseLocation reads a text that is known to be a location, with or without "near" before it.
func (g *guide) parseLocation(text string) request {
	s := read(text, g.words)
	first := s.at(0)
	switch {
	case len(s.terms) == 1 && first.is(roleThere):
		return request{location: location{there, text}}
	case len(s.terms) == 1 && first.is(roleSelf), len(s.terms) == 2 && first.is(rolePossessive|roleDefinite) && s.at(1).is(roleSelf):
		return request{location: location{atHotel, text}}
	}
	r := parse(text, g.words)
	relative := r.location.reference != nowhere && r.location.reference != named && r.location.reference != guessed
	if relative && len(r.unknown) == 0 || r.location.reference == named && (first.is(rolePreposition) || r.filters.Distance != nil) {
		return r
	}
	return request{location: location{named, text}}
}

// checkFilters holds given filters to the values that a query could have produced.
func (g *guide) checkFilters(f wire.PlaceFilters) (wire.PlaceFilters, error) {
	f.OpenOn = strings.ToLower(f.OpenOn)
	_, clockErr := time.Parse("15:04", f.OpenAt)
	switch {
	case f.Rating != 0 && (f.Rating < 1 || f.Rating > 5):
		return f, refusal.Invalid("filters.rating", "badRating")
	case f.Price < 0 || f.Price > 4:
		return f, refusal.Invalid("filters.price", "badPriceLevel")
	case f.OpenOn != "" && !slices.Contains(Days(), f.OpenOn):
		return f, refusal.Invalid("filters.openOn", "badWeekday")
	case f.OpenAt != "" && clockErr != nil:
		return f, refusal.Invalid("filters.openAt", "badTime")
	}
	if f.Distance != nil {
		d := wire.Distance{Value: f.Distance.Value, Unit: known(f.Distance.Unit).unit}
		if d.Unit == "minutes" {
			d.Mode = known(cmp.Or(f.Distance.Mode, "walk")).mode
		}
		if d.Value <= 0 || d.Value > maxDistance || metersPer[cmp.Or(d.Mode, d.Unit)] == 0 {
			return f, refusal.Invalid("filters.distance", "badDistance", "max", maxDistance)
		}
		f.Distance = &d
	}
	cuisines, err := g.canonical("cuisine", cuisinesOf(f), func(m meaning) string { return m.cuisine })
	if err != nil {
		return f, err
	}
	// One text can name two: "gluten-free breakfast".
	var both []string
	if named := parse(clean(f.Cuisine), g.words).filters; named.Cuisine != "" {
		if both = keep(named.Attributes, isCuisine); len(both) > 0 {
			cuisines = appendNew(cuisinesOf(named), cuisines[1:]...)
		}
	}
	if len(cuisines) > 0 {
		f.Cuisine, f.OtherCuisines = cuisines[0], cuisines[1:]
	}
	if f.Attributes, err = g.canonical("attributes", f.Attributes, func(m meaning) string { return cmp.Or(m.attribute, m.cuisine) }); err != nil {
		return f, err
	}
	f.Attributes = appendNew(f.Attributes, both...)
	f.Exclude, err = g.canonical("exclude", f.Exclude, func(m meaning) string { return cmp.Or(m.cuisine, m.attribute, m.kind) })
	return f, err
}

func (g *guide) canonical(field string, given []string, pick func(meaning) string) ([]string, error) {
	if len(given) > MaxListLength {
		return nil, refusal.Invalid("filters."+field, "tooManyEntries", "filter", field, "max", MaxListLength)
	}
	var names []string
	for _, text := range given {
		if utf8.RuneCountInString(text) > MaxPartLength {
			return nil, refusal.Invalid("filters."+field, "filterTooLong", "filter", field, "max", MaxPartLength)
		}
		name := ""
		if field != "cuisine" && slices.Contains(Attributes(), text) {
			name = text
		}
		for _, t := range read(text, g.words).terms {
			name = cmp.Or(name, pick(t.meaning))
		}
		switch {
		case name != "":
			names = appendNew(names, name)
		case field == "cuisine":
			return nil, refusal.Invalid("filters.cuisine", "unknownCuisine", "given", clean(text))
		default:
			return nil, refusal.Invalid("filters."+field, "unknownAttribute", "given", clean(text), "choices", Attributes())
		}
	}
	return names, nil
}

// overlay is base with every filter that top sets.
func overlay(base, top wire.PlaceFilters) wire.PlaceFilters {
	base.Attributes = slices.Clone(base.Attributes)
	if was, is := cuisinesOf(base), cuisinesOf(top); len(was) > 0 && len(is) > 0 && allDiets(was) != allDiets(is) {
		setCuisines(&base, [][]string{was, is})
	} else if len(is) > 0 {
		base.Cuisine, base.OtherCuisines = top.Cuisine, top.OtherCuisines
	}
	base.Rating, base.Price, base.Distance = cmp.Or(top.Rating, base.Rating), cmp.Or(top.Price, base.Price), cmp.Or(top.Distance, base.Distance)
	base.OpenNow, base.OpenLate, base.Open24Hours = base.OpenNow || top.OpenNow, base.OpenLate || top.OpenLate, base.Open24Hours || top.Open24Hours
	base.OpenOn, base.OpenAt = cmp.Or(top.OpenOn, base.OpenOn), cmp.Or(top.OpenAt, base.OpenAt)
	base.Attributes = appendNew(base.Attributes, top.Attributes...)
	base.Exclude = appendNew(slices.Clone(base.Exclude), top.Exclude...)
	return base
}
