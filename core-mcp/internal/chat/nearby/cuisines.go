package nearby

import (
	"slices"

	"gauvendi/shared/wire"
)

func isDiet(cuisine string) bool { return slices.Contains(list(words().en.Diets), cuisine) }

func isCuisine(name string) bool { return known(name).cuisine != "" }

// allCuisines has those that must hold too, which are among the attributes.
func allCuisines(f wire.PlaceFilters) []string {
	return append(cuisinesOf(f), keep(f.Attributes, isCuisine)...)
}

func allDiets(cuisines []string) bool {
	return !slices.ContainsFunc(cuisines, func(cuisine string) bool { return !isDiet(cuisine) })
}

// continuesChoice reports whether term i is one more of "sushi, tacos or pizza".
func (s *sentence) continuesChoice(i int) bool {
	isOr := func(t term) bool { return t.is(roleOr) && !t.is(roleLink) }
	return isOr(s.at(i-1)) || isOr(s.at(i-2)) && s.at(i-1).is(roleArticle) || s.at(i).afterPause() && slices.ContainsFunc(s.terms[i:], isOr)
}

// setCuisines takes lists of alternatives. Cuisines are a choice even without an "or", but a diet holds whatever is eaten:
// "gluten-free breakfast" means both. Since only attributes must all hold, the second becomes one.
func setCuisines(f *wire.PlaceFilters, choices [][]string) {
	if len(choices) == 0 {
		return
	}
	main := slices.IndexFunc(choices, func(choice []string) bool { return len(choice) > 1 })
	if main < 0 {
		main = max(0, slices.IndexFunc(choices, func(choice []string) bool { return !allDiets(choice) }))
	}
	var either []string
	for _, choice := range choices {
		if len(choice) == 1 && !slices.Contains(choices[main], choice[0]) && (allDiets(choice) || allDiets(choices[main])) {
			f.Attributes = appendNew(f.Attributes, choice[0])
		} else {
			either = appendNew(either, choice...)
		}
	}
	f.Cuisine, f.OtherCuisines = either[0], either[1:]
}
