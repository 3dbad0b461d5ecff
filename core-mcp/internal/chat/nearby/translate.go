package nearby

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// translated gives places that were found by the hotel's own words the names and descriptions of a view of it.
func translated(view *hotel.Hotel, places []wire.Place) []wire.Place {
	places = slices.Clone(places)
	for i, found := range places {
		same := func(p hotel.Place) bool { return p.Name == found.Name && p.Description == found.Description }
		if at := slices.IndexFunc(view.Own().Guide, same); at >= 0 {
			places[i].Name, places[i].Description = view.Guide[at].Name, view.Guide[at].Description
		}
	}
	return places
}
