package search

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// meaning is what an entry of a wish list stands for: features, a package word or an amenity.
type meaning struct {
	features []int
	word     *packageWord
	amenity  string
}

type packageWord struct {
	text     string
	packages []int
}

// FreeCancellation is a package word of every hotel. An offer has it while cancelling would cost nothing.
const FreeCancellation = "free cancellation"

var (
	freeCancellation      = &packageWord{text: FreeCancellation}
	freeCancellationWords = []string{
		FreeCancellation, "free cancelation", "refundable", "fully refundable", "cancelación gratuita", "cancelación gratis", "reembolsable",
		"kostenlose Stornierung", "kostenlos stornierbar", "annulation gratuite", "remboursable", "cancellazione gratuita", "rimborsabile",
	}
)

// vocabulary is everything that a guest can wish for in one hotel.
type vocabulary struct {
	codes map[string]*meaning
	// tiers are features, keywords, package words and amenities, tried in that order. After them come what every hotel understands,
	// and the translations, which so never change what a word means.
	tiers [6]spellings
}

// spellings finds a meaning by each of the keys of its text.
type spellings map[spelling]*meaning

type spelling struct {
	looseness int
	key       string
}

func newVocabulary(h *hotel.Hotel, position map[string]int) *vocabulary {
	v := &vocabulary{codes: map[string]*meaning{}, tiers: [6]spellings{{}, {}, {}, {}, {}, {}}}
	features, keywords, words, amenities := v.tiers[0], v.tiers[1], v.tiers[2], v.tiers[3]
	for at, feature := range h.Features {
		v.codes[feature.Code] = &meaning{features: []int{at}}
		features.add(feature.Code, v.codes[feature.Code])
	}
	own, translations := h.Own(), v.tiers[5]
	for _, feature := range own.Features {
		features.add(feature.Name, v.codes[feature.Code])
	}
	for _, keyword := range h.Keywords {
		means := &meaning{}
		for _, code := range keyword.Features {
			if !slices.Contains(means.features, position[code]) {
				means.features = append(means.features, position[code])
			}
		}
		for _, word := range keyword.Words {
			keywords.add(word, means)
		}
	}
	for at, pkg := range h.Offered() {
		for _, word := range pkg.Words {
			means := words.find(spellingsOf(word))
			if means == nil {
				means = &meaning{word: &packageWord{text: word}}
			}
			words.add(word, means)
			means.word.packages = append(means.word.packages, at)
		}
	}
	// Of two languages that have one word, the reader's comes first.
	for at, feature := range h.Features {
		if feature.Name != own.Features[at].Name {
			translations.add(feature.Name, v.codes[feature.Code])
		}
	}
	for at, amenity := range own.Amenities {
		means := &meaning{amenity: h.Amenities[at]}
		amenities.add(amenity, means)
		for _, name := range own.Names(hotel.AmenityName, "", amenity)[1:] {
			translations.add(name, means)
		}
	}
	for _, feature := range own.Features {
		for _, name := range own.Names(hotel.FeatureName, feature.Code, feature.Name)[1:] {
			translations.add(name, v.codes[feature.Code])
		}
	}
	// "Frühstück" is the package word "breakfast" where a package includes the one as a translation of the other.
	for _, pkg := range own.Packages {
		for _, part := range pkg.Includes {
			if means := words.find(spellingsOf(part)); means != nil {
				for _, name := range own.Names(hotel.PackagePart, pkg.ID, part)[1:] {
					translations.add(name, means)
				}
			}
		}
	}
	for _, word := range freeCancellationWords {
		v.tiers[4].add(word, &meaning{word: freeCancellation})
	}
	return v
}

// unknown lists the entries that mean nothing in this hotel, as far as a list may go.
func (v *vocabulary) unknown(lists ...[]string) (unknown []string) {
	for _, list := range lists {
		entries, _ := entriesOf("", list)
		for _, entry := range entries {
			if v.find(entry) == nil {
				unknown = appendNew(unknown, entry)
			}
		}
	}
	return unknown
}

// find returns nil for an entry that means nothing in this hotel.
func (v *vocabulary) find(entry string) *meaning {
	if means := v.codes[entry]; means != nil {
		return means
	}
	keys := spellingsOf(entry)
	for _, tier := range v.tiers {
		if means := tier.find(keys); means != nil {
			return means
		}
	}
	return nil
}

func (s spellings) add(text string, means *meaning) {
	for _, key := range spellingsOf(text) {
		if key.key != "" && s[key] == nil {
			s[key] = means
		}
	}
}

func (s spellings) find(keys [3]spelling) *meaning {
	for _, key := range keys {
		if means := s[key]; means != nil {
			return means
		}
	}
	return nil
}

// spellingsOf gives a text's keys, the strictest first: as it is; as one word
// in the singular ("fire places"); and with each word in the singular ("vistas al mar").
func spellingsOf(text string) [3]spelling {
	folded := hotel.Fold(text)
	// The Swiss write ss for ß.
	words := strings.Fields(strings.ReplaceAll(folded, "ß", "ss"))
	joined := hotel.Stem(strings.Join(words, ""))
	for i, word := range words {
		words[i] = hotel.Stem(word)
	}
	return [3]spelling{{0, folded}, {1, joined}, {2, strings.Join(words, "")}}
}
