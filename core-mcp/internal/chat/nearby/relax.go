package nearby

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/shared/wire"
)

// split gives each filter that can be dropped by itself. What is eaten comes last, as it is given up least readily.
func split(f wire.PlaceFilters) []wire.PlaceFilters {
	singles := []wire.PlaceFilters{{Rating: f.Rating}, {Price: f.Price}, {Distance: f.Distance}}
	for _, attribute := range f.Attributes {
		singles = append(singles, wire.PlaceFilters{Attributes: []string{attribute}})
	}
	for _, excluded := range f.Exclude {
		singles = append(singles, wire.PlaceFilters{Exclude: []string{excluded}})
	}
	return append(singles, hoursOf(f), wire.PlaceFilters{Cuisine: f.Cuisine, OtherCuisines: f.OtherCuisines})
}

func hoursOf(f wire.PlaceFilters) wire.PlaceFilters {
	return wire.PlaceFilters{OpenNow: f.OpenNow, OpenLate: f.OpenLate, Open24Hours: f.Open24Hours, OpenOn: f.OpenOn, OpenAt: f.OpenAt}
}

// relax finds the fewest filters that keep any candidate out, and the places that there are without them.
func relax(r request, candidates []entry, within extent, now time.Time) (drop wire.PlaceFilters, then []entry) {
	singles := split(r.filters)
	var fewest []int
	for _, e := range candidates {
		var failed []int
		for i, single := range slices.Backward(singles) {
			if r.filters = single; !e.passes(r, within, now) {
				failed = append(failed, i)
			}
		}
		switch order := cmp.Or(cmp.Compare(len(failed), len(fewest)), slices.Compare(failed, fewest)); {
		case then == nil || order < 0:
			fewest, then = failed, []entry{e}
		case order == 0:
			then = append(then, e)
		}
	}
	for _, i := range slices.Backward(fewest) {
		drop = overlay(drop, singles[i])
	}
	return drop, then
}

// wishes names filters for a guest: "the price and wifi".
func wishes(language *locale.Language, f wire.PlaceFilters) string {
	var names []string
	add := func(applies bool, name string) {
		if applies {
			names = append(names, name)
		}
	}
	add(f.Rating > 0, language.Say("nearby.wish.rating"))
	add(f.Price > 0, language.Say("nearby.wish.price"))
	add(f.Distance != nil, language.Say("nearby.wish.distance"))
	add(asksHours(f), language.Say("nearby.wish.hours"))
	for _, name := range slices.Concat(f.Attributes, cuisinesOf(f)) {
		add(true, language.Say("nearby.wish.with", "name", label(language.Code, name)))
	}
	for _, name := range f.Exclude {
		add(true, language.Say("nearby.wish.without", "name", label(language.Code, name)))
	}
	return language.List(names)
}
