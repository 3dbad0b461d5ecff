package present

import (
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// summaryFeatures is how many features a summary names, unless more were wanted or it takes more to tell the rooms apart.
const summaryFeatures = 2

// kindWords describe a room beside the others of its result.
type kindWords struct {
	kind *hotel.Kind
	// distinct are the features that some other room lacks, the rarest first.
	distinct []*hotel.Feature
	imageURL string
}

// compareKinds finds what sets each of some kinds apart.
func (r Search) compareKinds(kinds []*hotel.Kind) []kindWords {
	type shared struct {
		feature *hotel.Feature
		having  int
	}
	all := make([]kindWords, len(kinds))
	for i, kind := range kinds {
		distinct := make([]shared, 0, 32)
		for _, code := range kind.Features {
			having := 0
			for _, other := range kinds {
				if other == kind || other.Has(code) {
					having++
				}
			}
			if having < len(kinds) {
				distinct = append(distinct, shared{r.Hotel.Feature(code), having})
			}
		}
		slices.SortStableFunc(distinct, func(a, b shared) int { return a.having - b.having })
		all[i] = kindWords{kind, Each(distinct, func(s shared) *hotel.Feature { return s.feature }), r.imageURL(kind)}
	}
	return all
}

func (r Search) wordsFor(kind *hotel.Kind) *kindWords {
	return &r.kinds[slices.IndexFunc(r.kinds, func(words kindWords) bool { return words.kind == kind })]
}

// summary says what a room has and lacks, and never what the guest asked for: a theme stands for features that they did not name.
func (r Search) summary(room *search.Room) string {
	kind := room.Kind
	var text strings.Builder
	text.Grow(160)
	text.WriteString("Sleeps " + strconv.Itoa(kind.Capacity) + floorAndSize(kind))
	named := r.featuresToName(room)
	if has := append(namesOf(named), room.MatchingWords...); len(has) > 0 {
		text.WriteString(": " + strings.Join(has, ", "))
	}
	if missing := append(namesOf(room.Missing), room.MissingWords...); len(missing) > 0 {
		text.WriteString(". Lacks " + strings.Join(missing, ", "))
	}
	text.WriteString(".")
	if kind.Description != "" && slices.ContainsFunc(r.kinds, func(other kindWords) bool { return other.kind != kind && alike(kind, other.kind) }) {
		text.WriteString(" " + shortened(kind.Description))
	}
	return text.String()
}

// floorAndSize follows what a room sleeps.
func floorAndSize(kind *hotel.Kind) (text string) {
	if kind.Floor != nil {
		text = ", floor " + strconv.Itoa(*kind.Floor)
	}
	if kind.Size != "" {
		text += ", " + kind.Size
	}
	return text
}

// featuresToName are the wanted ones, then one that each other room lacks, then the rarest.
func (r Search) featuresToName(room *search.Room) []*hotel.Feature {
	named, distinct := append(make([]*hotel.Feature, 0, 8), room.Matching...), r.wordsFor(room.Kind).distinct
	for _, other := range r.kinds {
		lacked := func(feature *hotel.Feature) bool { return !other.kind.Has(feature.Code) }
		if other.kind == room.Kind || slices.ContainsFunc(named, lacked) {
			continue
		}
		if at := slices.IndexFunc(distinct, lacked); at >= 0 {
			named = append(named, distinct[at])
		}
	}
	fill := func(feature *hotel.Feature) {
		if len(named)+len(room.Missing) < summaryFeatures && !slices.Contains(named, feature) {
			named = append(named, feature)
		}
	}
	for _, feature := range distinct {
		fill(feature)
	}
	for _, code := range room.Kind.Features[:min(len(room.Kind.Features), summaryFeatures)] {
		fill(r.Hotel.Feature(code))
	}
	return named
}

// alike is true if only their names and descriptions tell two kinds apart.
func alike(a, b *hotel.Kind) bool {
	sameFloor := a.Floor == b.Floor || a.Floor != nil && b.Floor != nil && *a.Floor == *b.Floor
	return a.Capacity == b.Capacity && a.Size == b.Size && sameFloor && len(a.Features) == len(b.Features) &&
		!slices.ContainsFunc(a.Features, func(code string) bool { return !b.Has(code) })
}

func shortened(description string) string {
	const most = 100
	letters := []rune(strings.Join(strings.Fields(description), " "))
	if len(letters) <= most {
		return string(letters)
	}
	return string(letters[:most]) + "…"
}

func namesOf(features []*hotel.Feature) []string {
	return Each(features, func(f *hotel.Feature) string { return f.Name })
}

// roomName is the package and the room, or the room alone in a hotel without packages.
func roomName(r *search.Room) string {
	if r.Package.ID == hotel.StandardPackageID && r.Package.Name == "Standard" {
		return r.Kind.Name
	}
	return r.Package.Name + " - " + r.Kind.Name
}
