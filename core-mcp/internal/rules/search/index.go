package search

import (
	"regexp"
	"slices"
	"sync"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// index is a hotel laid out for searching. Features, kinds and packages go by
// their positions in the hotel's lists. It is never changed.
type index struct {
	hotel        *hotel.Hotel
	tariff       *pricing.Tariff
	words        *vocabulary
	featureCodes []string
	kinds        []kindFacts
	packages     []packageFacts
	// groups has, for each feature in a group, all the features of that group.
	groups     []bitset
	essential  bitset
	connecting bitset
	// fewestAdults is the smallest party that some room is sold to.
	fewestAdults int
	// partyMatters is true if one adult without extras need not be the cheapest party.
	partyMatters bool
	// views has the index of each view of the hotel that has been searched.
	views sync.Map
}

// in is the index of the hotel in a language.
func (ix *index) in(tag string) *index {
	view := ix.hotel.In(tag)
	if view == ix.hotel {
		return ix
	}
	made, known := ix.views.Load(view)
	if !known {
		made, _ = ix.views.LoadOrStore(view, sync.OnceValue(func() *index { return newIndex(view) }))
	}
	return made.(func() *index)()
}

type kindFacts struct {
	*hotel.Kind
	features bitset
	// capacity is copied here so that a pass over many kinds stays in the cache.
	capacity int
	// packages are those that the kind qualifies for.
	packages   []int
	basePoints int
}

type packageFacts struct {
	*hotel.Package
	requires []bitset
}

var connectingWords = regexp.MustCompile(`connect|adjoining|comunica|conecta|communicant|verbindungstur`)
var deviceWords = regexp.MustCompile(`connectivity|connection|internet|wi ?fi|\btv\b|usb|hdmi|bluetooth`)

func newIndex(h *hotel.Hotel) *index {
	size := len(h.Features)
	ix := &index{
		hotel: h, tariff: pricing.NewTariff(h),
		groups: make([]bitset, size), essential: newBitset(size), connecting: newBitset(size),
	}
	ix.fewestAdults = hotel.MaxGuestsPerRoom
	ix.partyMatters = partyMatters(h)
	position := make(map[string]int, size)
	groups := map[string]bitset{}
	for at, feature := range h.Features {
		position[feature.Code] = at
		ix.featureCodes = append(ix.featureCodes, feature.Code)
		if feature.Essential {
			ix.essential.add(at)
		}
		if name := hotel.Fold(feature.Code + " " + h.Own().Features[at].Name); connectingWords.MatchString(name) && !deviceWords.MatchString(name) {
			ix.connecting.add(at)
		}
		if feature.Group != "" {
			if groups[feature.Group] == nil {
				groups[feature.Group] = newBitset(size)
			}
			groups[feature.Group].add(at)
			ix.groups[at] = groups[feature.Group]
		}
	}
	ix.words = newVocabulary(h, position)

	setOf := func(codes []string) bitset {
		set := newBitset(size)
		for _, code := range codes {
			set.add(position[code])
		}
		return set
	}
	offered := h.Offered()
	for at := range offered {
		pkg := packageFacts{Package: &offered[at]}
		for _, oneOf := range pkg.Requires {
			pkg.requires = append(pkg.requires, setOf(oneOf))
		}
		ix.packages = append(ix.packages, pkg)
	}
	for at := range h.Kinds {
		kind := kindFacts{Kind: &h.Kinds[at], features: setOf(h.Kinds[at].Features), capacity: h.Kinds[at].Capacity}
		for _, code := range kind.Features {
			if h.Feature(code).Base {
				kind.basePoints++
			}
		}
		for pkg := range offered {
			if offered[pkg].Admits(kind.Kind) {
				kind.packages = append(kind.packages, pkg)
			}
		}
		ix.kinds, ix.fewestAdults = append(ix.kinds, kind), min(ix.fewestAdults, kind.Fewest())
	}
	return ix
}

// partyMatters errs towards true, which costs only time.
func partyMatters(h *hotel.Hotel) bool {
	byParty := func(c *hotel.Charge) bool { return len(c.Prices) > 0 || c.IsShare() && c.Per.ByPerson() }
	return len(h.Guests)+len(h.Offers) > 0 || len(h.BaseRate) > 1 ||
		slices.ContainsFunc(h.Kinds, func(k hotel.Kind) bool { return len(k.Rate) > 1 }) ||
		slices.ContainsFunc(h.Rates, func(r hotel.Rate) bool { return len(r.Price) > 1 || r.Amount < 0 }) ||
		slices.ContainsFunc(h.Extras, func(e hotel.Extra) bool { return byParty(&e.Charge) }) ||
		slices.ContainsFunc(h.Taxes, func(t hotel.Tax) bool { return byParty(&t.Charge) }) ||
		slices.ContainsFunc(h.Scopes(), func(s *hotel.Scope) bool { return s.Guests != nil || s.Adults != nil || s.With != "" }) ||
		slices.ContainsFunc(h.Restrictions, func(r hotel.Restriction) bool { return r.PartyLimits != hotel.PartyLimits{} })
}
