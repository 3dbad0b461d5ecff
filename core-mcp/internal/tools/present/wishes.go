package present

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// maxListed keeps one of a large hotel's lists from crowding out the rest of a description.
const maxListed = 150

var chargedBriefly = map[hotel.Per]string{hotel.PerStay: "per stay", hotel.PerNight: "per night", hotel.PerPersonNight: "per person and night"}

// DescribeWishes tells a model what the wish lists and extras can hold in this hotel, a line for each sort.
func DescribeWishes(h *hotel.Hotel) string {
	var features, themes, extras []string
	for _, feature := range h.Features {
		if sharesWord(feature.Code, feature.Name) {
			features = append(features, feature.Code)
		} else {
			features = append(features, feature.Code+" ("+feature.Name+")")
		}
	}
	for _, keyword := range h.Keywords {
		if len(keyword.Features) > 1 && len(keyword.Words) > 0 {
			themes = append(themes, keyword.Words[0])
		}
	}
	for _, extra := range h.Extras {
		extras = append(extras, extra.Code+" ("+extra.Name+", "+h.Currency.Text(extra.Price)+" "+chargedBriefly[extra.Per]+")")
	}
	if len(extras) == 0 {
		extras = []string{"none"}
	}

	var lines []string
	list := func(title string, items []string) {
		if len(items) > maxListed {
			items = append(items[:maxListed:maxListed], "and more (see get_hotel_info)")
		}
		if len(items) > 0 {
			lines = append(lines, title+": "+strings.Join(items, ", ")+".")
		}
	}
	list("Feature codes", features)
	list("Themes (featurePriorities only)", themes)
	list("Package words", h.PackageWords())
	list("Every stay has", h.Amenities)
	list("Extras", extras)
	return strings.Join(lines, "\n")
}

// sharesWord is true when a code speaks for itself, so its name would only add length.
func sharesWord(code, name string) bool {
	name = hotel.Fold(name)
	for word := range strings.FieldsSeq(hotel.Fold(code)) {
		if len(word) > 2 && strings.Contains(name, word) {
			return true
		}
	}
	return false
}
