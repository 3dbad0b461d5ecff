package nearby

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/shared/wire"
)

func either(choices []string) string { return strings.Join(choices, " or ") }

func question(field string, values []string, format string, args ...any) *wire.Ambiguity {
	return &wire.Ambiguity{Field: field, Values: values, Question: fmt.Sprintf(format, args...)}
}

// message says in a sentence what came of a search.
func message(r request, result wire.PlacesResult, f found) string {
	what := either(result.BusinessTypes)
	if len(r.types) == 0 {
		what = cmp.Or(strings.Join(r.unknown, " "), r.business, "anything")
	}
	if filters := describeFilters(result.Filters); filters != "" && result.Outcome != outcomeNotInGuide && r.business == "" {
		what += " (" + filters + ")"
	}
	where := "near the hotel"
	if r.route && !f.offRoute {
		where = "on the way to " + r.location.text
	} else if r.location.reference == named && !r.route {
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
		if r.business != "" {
			return fmt.Sprintf("The hotel's guide lists no place called %q.", r.business)
		}
		return fmt.Sprintf("The hotel's guide lists no place for %s.", what)
	case outcomeFilteredOut:
		return fmt.Sprintf("No place in the hotel's guide matches %s %s. Leave aside %s, and it has %s.",
			what, where, wishes(locale.English, *result.DropFilters), locale.English.Count(len(f.places), "place"))
	case outcomeOutsideArea:
		return fmt.Sprintf("The hotel's guide has no match for %s in %s itself. These are the nearest.", what, r.location.text)
	}
	if r.business != "" && len(result.Results) == 1 {
		sentence := result.Results[0].Name + " is in the hotel's guide."
		if f.asAsked != "" {
			sentence += " " + locale.English.Say("nearby."+f.asAsked)
		}
		return sentence
	}
	sentence := fmt.Sprintf("The hotel recommends %s for %s %s.", locale.English.Count(result.TotalResults, "place"), what, where)
	if len(result.Results) < result.TotalResults {
		sentence += fmt.Sprintf(" These are the nearest %d.", len(result.Results))
	}
	if f.offRoute {
		sentence += fmt.Sprintf(" Its guide does not know the way to %q.", r.location.text)
	}
	return sentence
}

func describeFilters(f wire.PlaceFilters) string {
	parts := appendNew(nil, either(cuisinesOf(f)))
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
		add(true, "within %g %s", d.Value, strings.Join(appendNew(nil, d.Unit, d.Mode), " "))
	}
	parts = append(parts, f.Attributes...)
	add(len(f.Exclude) > 0, "not %s", either(f.Exclude))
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

// Describe is a place in one sentence, in the language with this code.
func Describe(place wire.Place, code string) string {
	language := locale.For(code)
	about := appendNew(nil, label(code, place.Type), label(code, place.Cuisine), strings.Repeat("$", place.Price))
	if place.Rating > 0 {
		about = append(about, fmt.Sprintf("%g/5", place.Rating))
	}
	text := fmt.Sprintf("%s (%s)", place.Name, strings.Join(about, ", "))
	if facts := appendNew(nil, describeDistance(language, place.DistanceMeters), describeHours(language, place)); facts != nil {
		text += ": " + strings.Join(facts, ", ")
	}
	return text + "."
}

func describeDistance(language *locale.Language, meters *int) string {
	switch {
	case meters == nil:
		return ""
	case *meters < 995:
		return language.Say("nearby.meters", "meters", (*meters+5)/10*10)
	}
	whole, tenths, _ := strings.Cut(fmt.Sprintf("%.1f", float64(*meters)/1000), ".")
	return language.Say("nearby.kilometers", "whole", whole, "tenths", tenths)
}

func describeHours(language *locale.Language, place wire.Place) string {
	next, err := time.Parse(time.RFC3339, place.NextChange)
	switch {
	case place.OpenNow == nil:
		return ""
	case *place.OpenNow && err != nil:
		return language.Say("nearby.alwaysOpen")
	case *place.OpenNow:
		return language.Say("nearby.openUntil", "time", next.Format("15:04"))
	case err != nil:
		return language.Say("nearby.closed")
	}
	return language.Say("nearby.closedUntil", "weekday", language.Weekday(next.Weekday()), "time", next.Format("15:04"))
}

// Details is what the widget needs beside the result.
func Details(result wire.PlacesResult) wire.PlacesDetails {
	details := wire.PlacesDetails{Spanish: map[string]string{}}
	if result.DropFilters != nil {
		details.Advice = map[string]string{}
		for _, language := range locale.Languages {
			// Without a vocabulary the wishes would be named in English, so the widget's own advice is better.
			if _, named := words().translations[language.Code]; !named && language.Code != "en" {
				continue
			}
			details.Advice[language.Code] = language.Say("nearby.advice", "wishes", wishes(language, *result.DropFilters))
		}
	}
	for _, place := range result.Results {
		for _, name := range append([]string{place.Type, place.Cuisine}, place.Attributes...) {
			if spanish := label("es", name); spanish != name {
				details.Spanish[name] = spanish
			}
		}
	}
	return details
}
