package nearby

import (
	"slices"

	"gauvendi/shared/wire"
)

// refines reports whether a request says only how or where, and so leaves what is sought to the one before it.
func (r request) refines() bool {
	changes := r.hasFilters() || r.waived != nil || r.location.reference != nowhere || r.details
	// "Anything open near me?" starts afresh, and "anything cheaper?" does not.
	afresh := r.anything && r.location.reference != nowhere
	return changes && !afresh && (len(r.types) == 0 || r.mealOnly) && r.business == "" && len(r.unknown) == 0
}

// after is a request that refines, with all that it leaves as the earlier one had it.
func (r request) after(earlier request) request {
	if r.mealOnly {
		r.filters.Cuisine, r.filters.OtherCuisines = "", nil
	}
	r.types, r.hinted, r.business, r.bearers, r.unknown = earlier.types, earlier.hinted, earlier.business, earlier.bearers, earlier.unknown
	r.filters, r.asks = r.refined(earlier.filters), true
	if r.location.reference == nowhere || r.location.reference == nearby && earlier.location.reference != nowhere {
		r.location, r.route = earlier.location, earlier.route
	}
	return r
}

// refined is the earlier filters with the request's own, less those that it takes back or contradicts.
func (r request) refined(f wire.PlaceFilters) wire.PlaceFilters {
	own := r.filters
	if asksHours(own) {
		f.OpenNow = false
	}
	if own.OpenNow || own.OpenLate || own.Open24Hours || own.OpenAt != "" {
		f.OpenLate, f.Open24Hours, f.OpenAt = false, false, ""
	}
	if own.OpenNow {
		f.OpenOn = ""
	}
	gone := slices.Clone(own.Exclude)
	for _, m := range r.waived {
		gone = append(gone, m.attribute, m.cuisine)
		switch {
		case m.price > 0, m.is(rolePrice):
			f.Price = 0
		case m.rating > 0, m.is(roleRated):
			f.Rating = 0
		case m.is(roleOpen | roleLate | roleAllDay):
			f.OpenNow, f.OpenLate, f.Open24Hours, f.OpenOn, f.OpenAt = false, false, false, "", ""
		case m.is(roleNearby):
			f.Distance = nil
		}
	}
	if slices.Contains(gone, f.Cuisine) {
		f.Cuisine, f.OtherCuisines = "", nil
	}
	f.Attributes = keep(f.Attributes, func(name string) bool { return !slices.Contains(gone, name) })
	f.Exclude = keep(f.Exclude, func(name string) bool { return !slices.Contains(own.Attributes, name) })
	return overlay(f, own)
}
