package nearby

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gauvendi/shared/wire"
)

// message says in a sentence what came of a search.
func message(r request, result wire.PlacesResult) string {
	what := strings.Join(result.BusinessTypes, " or ")
	if len(r.types) == 0 {
		what = cmp.Or(strings.Join(r.unknown, " "), r.business, "anything")
	}
	if wishes := describeFilters(result.Filters); wishes != "" && result.Outcome != outcomeNotInGuide && r.business == "" {
		what += " (" + wishes + ")"
	}
	where := "near the hotel"
	if r.location.reference == named {
		where = "around " + r.location.text
	}
	switch result.Outcome {
	case outcomeUnclear:
		return fmt.Sprintf("Understood so far: %s.", what)
	case outcomeNoGuide:
		return "The hotel has no guide to places nearby, so there are no results. Its staff may be able to help."
	case outcomeNotCovered:
		return fmt.Sprintf("The hotel's guide does not cover %q, so there are no results for %s. It lists only places near the hotel.", r.location.text, what)
	case outcomeNotInGuide:
		return fmt.Sprintf("The hotel's guide lists no place for %s.", what)
	case outcomeFilteredOut:
		return fmt.Sprintf("No place in the hotel's guide matches %s %s. There are some with fewer filters.", what, where)
	case outcomeOutsideArea:
		return fmt.Sprintf("The hotel's guide has no match for %s in %s itself. These are the nearest.", what, r.location.text)
	}
	count := fmt.Sprintf("%d places", result.TotalResults)
	if result.TotalResults == 1 {
		count = "1 place"
	}
	sentence := fmt.Sprintf("The hotel recommends %s for %s %s.", count, what, where)
	if len(result.Results) < result.TotalResults {
		sentence += fmt.Sprintf(" These are the nearest %d.", len(result.Results))
	}
	return sentence
}

func describeFilters(f wire.PlaceFilters) string {
	parts := appendNew(nil, strings.Join(cuisinesOf(f), " or "))
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(f.Rating > 0, "rated %g or more", f.Rating)
	add(f.Price == 1 || f.Price == 4, "%s", strings.Repeat("$", f.Price))
	add(f.Price == 2, "$$ or less")
	add(f.Price == 3, "$$$ or more")
	add(f.OpenNow, "open now")
	add(f.OpenLate, "open late")
	add(f.Open24Hours, "open 24 hours")
	add(f.OpenOn != "", "open %s", f.OpenOn)
	add(f.OpenAt != "", "open at %s", f.OpenAt)
	if d := f.Distance; d != nil {
		add(true, "within %s", strings.TrimSpace(fmt.Sprintf("%g %s %s", d.Value, d.Unit, d.Mode)))
	}
	parts = append(parts, f.Attributes...)
	add(len(f.Exclude) > 0, "not %s", strings.Join(f.Exclude, " or "))
	return strings.Join(parts, ", ")
}

// Text is a whole result for a reader who sees no widget.
func Text(result wire.PlacesResult) string {
	lines := []string{result.Message}
	for i, place := range result.Results {
		line := fmt.Sprintf("%d. %s", i+1, Describe(place, "en"))
		for _, more := range []string{place.Description, strings.Join(place.Attributes, ", "), place.Address, place.Phone} {
			if more != "" {
				line += " " + strings.TrimSuffix(more, ".") + "."
			}
		}
		if place.Hours != "" {
			line += " Hours: " + place.Hours + "."
		}
		lines = append(lines, line+" Map: "+place.MapURL)
	}
	if result.Ambiguity != nil {
		lines = append(lines, result.Ambiguity.Question)
	}
	return strings.Join(lines, "\n")
}

var spanishDays = [...]string{"domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"}

// Describe is a place in one sentence, in Spanish if language is "es" and else in English.
func Describe(place wire.Place, language string) string {
	spanish := language == "es"
	say := func(en, es string) string {
		if spanish {
			return es
		}
		return en
	}
	about := appendNew(nil, say(place.Type, Spanish(place.Type)), say(place.Cuisine, Spanish(place.Cuisine)), strings.Repeat("$", place.Price))
	if place.Rating > 0 {
		about = append(about, fmt.Sprintf("%g/5", place.Rating))
	}
	var facts []string
	if place.DistanceMeters != nil {
		distance := fmt.Sprintf("%d m", (*place.DistanceMeters+5)/10*10)
		if *place.DistanceMeters >= 995 {
			distance = strings.Replace(fmt.Sprintf("%.1f km", float64(*place.DistanceMeters)/1000), ".", say(".", ","), 1)
		}
		facts = append(facts, fmt.Sprintf(say("%s from the hotel", "a %s del hotel"), distance))
	}
	next, err := time.Parse(time.RFC3339, place.NextChange)
	switch {
	case place.OpenNow == nil:
	case *place.OpenNow && err != nil:
		facts = append(facts, say("open 24 hours", "abierto las 24 horas"))
	case *place.OpenNow:
		facts = append(facts, say("open now, until ", "abierto ahora, hasta las ")+next.Format("15:04"))
	case err != nil:
		facts = append(facts, say("closed", "cerrado"))
	default:
		facts = append(facts, fmt.Sprintf(say("closed now, opens %s at %s", "cerrado ahora, abre el %s a las %s"),
			say(next.Weekday().String(), spanishDays[next.Weekday()]), next.Format("15:04")))
	}
	return strings.TrimSuffix(fmt.Sprintf("%s (%s): %s", place.Name, strings.Join(about, ", "), strings.Join(facts, ", ")), ": ") + "."
}

// Details is what the widget needs beside the result.
func Details(result wire.PlacesResult) wire.PlacesDetails {
	details := wire.PlacesDetails{Spanish: map[string]string{}}
	for _, place := range result.Results {
		for _, name := range append([]string{place.Type, place.Cuisine}, place.Attributes...) {
			if label := Spanish(name); label != name {
				details.Spanish[name] = label
			}
		}
	}
	return details
}
