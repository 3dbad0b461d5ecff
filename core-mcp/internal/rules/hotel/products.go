package hotel

import (
	"regexp"
	"slices"
	"strings"
)

// Feature is something that a room has and a guest may wish for.
type Feature struct {
	ID          string `json:"id"`
	Code        string `json:"code"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Type        string `json:"type"`
	Surcharge   Money  `json:"surcharge,omitempty"`
	// Features of one Group stand in for each other at half the points.
	Group string `json:"group,omitempty"`
	// Base features earn a point unasked.
	Base bool `json:"base,omitempty"`
	// Essential features, once asked for, are never traded away.
	Essential bool `json:"essential,omitempty"`
	// Accessibility marks a feature whose name does not give that away.
	Accessibility bool    `json:"accessibility,omitempty"`
	Images        []Image `json:"images,omitempty"`
}

var accessWords = regexp.MustCompile(`wheelchair|accessib|accesib|silla de ruedas|step free|roll in|mobility|movilidad|adaptad|barrier free|hearing`)

func (f *Feature) givesAccess() bool {
	return f.Essential && (f.Accessibility || accessWords.MatchString(Fold(f.Code+" "+f.Name)))
}

// Image is a picture: an https URL, or /media/NAME for one that is stored.
type Image struct {
	URL string `json:"url"`
	Alt string `json:"alt,omitempty"`
}

// Keyword maps what guests say to the codes of the features they mean.
type Keyword struct {
	Words    []string `json:"words"`
	Features []string `json:"features"`
}

// Kind is one room, or several that a guest cannot tell apart.
type Kind struct {
	ID string
	// Serial is a number that the store gives the kind once and never reuses.
	Serial      int64
	Name        string
	Description string
	// Numbers identify the physical rooms, in the order they are handed out.
	Numbers []string
	Floor   *int
	// Size is in the hotel's own words, with its unit: "28 m²".
	Size     string
	Capacity int
	PartyLimits
	Rate Price
	// Features are codes.
	Features []string
	Images   []Image
}

func (k *Kind) Has(code string) bool { return slices.Contains(k.Features, code) }

// PromisedNumber is the room number that a guest may be told. A kind of several
// rooms has none, since the room may change until arrival.
func (k *Kind) PromisedNumber() string {
	if len(k.Numbers) == 1 {
		return k.Numbers[0]
	}
	return ""
}

// Package is a way to buy a room.
type Package struct {
	ID          string
	Code        string
	Name        string
	Description string
	Modifier    Factor
	// Requires holds lists of feature codes; a room needs one from each.
	Requires      [][]string
	Includes      []string
	Words         []string
	PerAdultNight Money
	PerChildNight Money
	Refundable    bool
	Luxury        bool
}

// StandardPackageID is how rooms are sold in a hotel without packages.
const StandardPackageID = "standard"

var standardOnly = []Package{{ID: StandardPackageID, Code: "STANDARD", Name: "Standard", Modifier: One, Refundable: true}}

func (p *Package) Admits(kind *Kind) bool {
	for _, oneOf := range p.Requires {
		if !slices.ContainsFunc(oneOf, kind.Has) {
			return false
		}
	}
	return true
}

// RecommendationID names a kind in a package.
func RecommendationID(packageID, kindID string) string {
	return packageID + "_" + strings.ReplaceAll(kindID, "_", "")
}

// Recommendation finds the kind and package that a RecommendationID names, or returns nils.
func (h *Hotel) Recommendation(id string) (*Kind, *Package) {
	cut := strings.LastIndexByte(id, '_')
	if cut < 0 {
		return nil, nil
	}
	pkg := h.Package(id[:cut])
	at := slices.IndexFunc(h.Kinds, func(k Kind) bool { return strings.ReplaceAll(k.ID, "_", "") == id[cut+1:] })
	if pkg == nil || at < 0 {
		return nil, nil
	}
	return &h.Kinds[at], pkg
}
