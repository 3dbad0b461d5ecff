package search

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	MaxWishes     = 10
	MaxWishLength = 100
)

const (
	pointsPerWish    = 10
	pointsPerStandIn = 5
	pointsForFree    = 10
)

// wishes is a guest's three lists in the hotel's own terms.
type wishes struct {
	// features and words are the wanted ones, in the order of asking.
	features []int
	words    []*packageWord
	wanted   bitset
	// required has the features of mustHave and the wanted essential ones.
	required, avoided           bitset
	requiredWords, avoidedWords []*packageWord
	// These say which of the lists of words have free cancellation, which goes by the dates as well as the package.
	wantsFree, needsFree, avoidsFree bool

	amenities, unavoidable, unknown []string
	// allUnknown is true when priorities were given and none meant anything.
	allUnknown bool

	// standIns has, for each of features, the unwanted ones of its group.
	standIns          []bitset
	unwantedEssential bitset
	packages          []packageAppeal
}

// packageAppeal is how a package meets the wishes, whatever the room.
type packageAppeal struct {
	allowed bool
	words   int
	// wantedIn has the wanted features of each requires list that holds any.
	wantedIn []bitset
}

func readWishes(ix *index, in *Input) (*wishes, error) {
	size := len(ix.hotel.Features)
	w := &wishes{wanted: newBitset(size), required: newBitset(size), avoided: newBitset(size)}

	priorities, err := entriesOf("featurePriorities", in.FeaturePriorities)
	if err != nil {
		return nil, err
	}
	w.allUnknown = len(priorities) > 0
	for _, entry := range priorities {
		if means := ix.words.find(entry); means != nil {
			w.allUnknown = false
			w.want(means)
		} else {
			w.unknown = appendNew(w.unknown, entry)
		}
	}
	musts, err := ix.readFilter("mustHave", in.MustHave)
	if err != nil {
		return nil, err
	}
	for _, means := range musts {
		w.want(means)
		means.addTo(w.required, &w.requiredWords)
	}
	avoids, err := ix.readFilter("avoid", in.Avoid)
	if err != nil {
		return nil, err
	}
	for _, means := range avoids {
		means.addTo(w.avoided, &w.avoidedWords)
		if means.amenity != "" {
			w.unavoidable = appendNew(w.unavoidable, means.amenity)
		}
	}
	w.prepare(ix)
	return w, nil
}

func entriesOf(field string, list []string) ([]string, error) {
	if len(list) > MaxWishes {
		return nil, refusal.Invalid(field, "tooManyFeatures")
	}
	entries := make([]string, 0, len(list))
	for _, entry := range list {
		if utf8.RuneCountInString(entry) > MaxWishLength {
			return nil, refusal.Invalid(field, "entryTooLong", "max", MaxWishLength)
		}
		if strings.TrimSpace(entry) != "" {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

// readFilter reads a list that rules rooms out, where a guess could cost the guest the stay they need.
func (ix *index) readFilter(field string, list []string) ([]*meaning, error) {
	entries, err := entriesOf(field, list)
	if err != nil {
		return nil, err
	}
	meanings := make([]*meaning, len(entries))
	for i, entry := range entries {
		switch meanings[i] = ix.words.find(entry); {
		case meanings[i] == nil:
			choices := slices.Concat(ix.featureCodes, ix.hotel.PackageWords())
			if len(choices) == 0 {
				return nil, refusal.Invalid(field, "noFeatures", "given", entry)
			}
			return nil, refusal.Invalid(field, "unknownFeature", "given", entry, "choices", append(choices, FreeCancellation))
		case len(meanings[i].features) > 1:
			return nil, refusal.Invalid(field, "ambiguousFeature", "given", entry, "choices", ix.codesOf(meanings[i].features))
		}
	}
	return meanings, nil
}

func (ix *index) codesOf(features []int) []string {
	codes := make([]string, len(features))
	for i, at := range features {
		codes[i] = ix.featureCodes[at]
	}
	return codes
}

func (m *meaning) addTo(features bitset, words *[]*packageWord) {
	for _, at := range m.features {
		features.add(at)
	}
	if m.word != nil {
		*words = appendNew(*words, m.word)
	}
}

func (w *wishes) want(means *meaning) {
	means.addTo(w.wanted, &w.words)
	for _, at := range means.features {
		w.features = appendNew(w.features, at)
	}
	if means.amenity != "" {
		w.amenities = appendNew(w.amenities, means.amenity)
	}
}

func (w *wishes) prepare(ix *index) {
	w.wantsFree, w.needsFree = slices.Contains(w.words, freeCancellation), slices.Contains(w.requiredWords, freeCancellation)
	w.avoidsFree = slices.Contains(w.avoidedWords, freeCancellation)
	w.unwantedEssential = ix.essential.without(w.wanted)
	w.standIns = make([]bitset, len(w.features))
	for i, at := range w.features {
		w.standIns[i] = ix.groups[at].without(w.wanted)
		if ix.essential.has(at) {
			w.required.add(at)
		}
	}
	w.packages = make([]packageAppeal, len(ix.packages))
	for at, pkg := range ix.packages {
		lacks := func(word *packageWord) bool { return word != freeCancellation && !slices.Contains(word.packages, at) }
		appeal := packageAppeal{
			allowed: !slices.ContainsFunc(w.requiredWords, lacks) && wordsOf(at, w.avoidedWords) == 0,
			words:   wordsOf(at, w.words),
		}
		for _, oneOf := range pkg.requires {
			if oneOf.meets(w.wanted) {
				appeal.wantedIn = append(appeal.wantedIn, oneOf.and(w.wanted))
			}
		}
		w.packages[at] = appeal
	}
}

func (w *wishes) count() int { return len(w.features) + len(w.words) }

func (w *wishes) mostWordPoints() int { return len(w.words) * pointsPerWish }

// takes reports whether the filters leave an offer that can, or cannot, be cancelled free of charge.
func (w *wishes) takes(cancelsFree bool) bool {
	return cancelsFree && !w.avoidsFree || !cancelsFree && !w.needsFree
}

// match is the number of wanted features that a kind has, and its points for features.
func (w *wishes) match(kind *kindFacts) (has, points int) {
	for i, at := range w.features {
		if kind.features.has(at) {
			has++
		} else if w.standIns[i].meets(kind.features) {
			points += pointsPerStandIn
		}
	}
	return has, points + has*pointsPerWish
}

// allowsAny reports whether the kind is sold in a package that the filters leave.
func (w *wishes) allowsAny(kind *kindFacts) bool {
	return slices.ContainsFunc(kind.packages, func(pkg int) bool { return w.packages[pkg].allowed })
}

// wordsOf counts the words that a package has.
func wordsOf(pkg int, words []*packageWord) (count int) {
	for _, word := range words {
		if slices.Contains(word.packages, pkg) {
			count++
		}
	}
	return count
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
