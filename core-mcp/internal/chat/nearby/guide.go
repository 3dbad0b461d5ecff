package nearby

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/chat/openinghours"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// guide is a hotel's places, put into the vocabulary's terms.
type guide struct {
	hotel   *hotel.Hotel
	entries []entry
	// words holds the names, areas, types, cuisines and attributes that only this guide has.
	words lexicon
}

type entry struct {
	hotel.Place
	nameKey, areaKey string
	// kinds is never empty: "Bakery & café" has two.
	kinds      []string
	cuisines   []string
	attributes []string
	// tags is every type, cuisine and attribute, for the filters to look in.
	tags []string
	// text is the key of all its words.
	text  string
	hours *openinghours.Hours
}

// lastGuide saves reading a long guide for every question. A loaded hotel never changes, so its address identifies it.
var lastGuide atomic.Pointer[guide]

func guideOf(h *hotel.Hotel) *guide {
	h = h.Own()
	g := lastGuide.Load()
	if g == nil || g.hotel != h {
		g = newGuide(h)
		lastGuide.Store(g)
	}
	return g
}

func newGuide(h *hotel.Hotel) *guide {
	g := &guide{hotel: h, words: lexicon{}}
	for _, place := range h.Guide {
		g.entries = append(g.entries, g.newEntry(place))
	}
	for _, e := range g.entries {
		g.learn(e.Area, meaning{roles: roleTown})
		g.learn(e.Name, meaning{roles: roleBusinessName})
	}
	town, _, _ := strings.Cut(h.City, ",")
	g.learn(town, meaning{roles: roleTown})
	g.learn(h.Name, meaning{roles: roleSelf})
	return g
}

// learn adds a phrase, unless the vocabulary has it: a shop called "Pharmacy" must not hide the others.
func (g *guide) learn(phrase string, m meaning) {
	key := keyOf(phrase)
	if key != "" && known(phrase).unknown() && g.words[key].unknown() {
		g.words[key] = m
		if bare, ok := strings.CutPrefix(key, "the "); ok {
			g.learn(bare, m)
		}
		if m.roles == 0 {
			g.words.addPlurals(key)
		}
	}
}

func (g *guide) newEntry(place hotel.Place) entry {
	e := entry{Place: place, nameKey: keyOf(place.Name), areaKey: keyOf(place.Area), attributes: []string{}}
	e.text = keyOf(strings.Join([]string{place.Name, place.Type, place.Cuisine, place.Description}, " "))
	if hours, err := openinghours.Parse(place.Hours); err == nil {
		e.hours = &hours
	}
	typed := parse(strings.ToLower(place.Type), nil)
	if e.kinds = typed.types; len(e.kinds) == 0 || typed.hinted && len(typed.unknown) > 0 {
		e.kinds = []string{strings.ToLower(clean(strings.ReplaceAll(place.Type, "_", " ")))}
		g.learn(place.Type, meaning{kind: e.kinds[0]})
	}
	e.cuisines = allCuisines(parse(strings.ToLower(place.Cuisine), nil).filters)
	if len(e.cuisines) == 0 && place.Cuisine != "" {
		e.cuisines = []string{strings.ToLower(place.Cuisine)}
		g.learn(place.Cuisine, meaning{cuisine: e.cuisines[0]})
	}
	e.cuisines = appendNew(e.cuisines, allCuisines(typed.filters)...)
	e.tags = slices.Concat(e.kinds, e.cuisines)
	for _, text := range place.Attributes {
		tags := tagsOf(text)
		shown := strings.ReplaceAll(text, "_", " ")
		if m := known(text); m.attribute != "" {
			shown = m.attribute
		}
		if len(tags) == 0 {
			tags = []string{strings.ToLower(shown)}
			g.learn(text, meaning{attribute: tags[0]})
		}
		e.attributes, e.tags = appendNew(e.attributes, shown), appendNew(e.tags, tags...)
	}
	return e
}

// known is the meaning of a whole phrase in either language.
func known(phrase string) meaning {
	return cmp.Or(words().english[keyOf(phrase)], words().spanish[keyOf(phrase)])
}

// tagsOf finds the attributes and cuisines in a text such as "free Wi-Fi" or "vegan options".
func tagsOf(text string) (tags []string) {
	if slices.Contains(Attributes(), keyOf(text)) {
		return []string{keyOf(text)}
	}
	s := read(text, nil)
	for i, t := range s.terms {
		if s.polarity(i) == wanted {
			tags = appendNew(tags, t.attribute, t.cuisine)
		}
	}
	return tags
}

func cuisinesOf(f wire.PlaceFilters) []string {
	return appendNew(appendNew(nil, f.Cuisine), f.OtherCuisines...)
}

// show is the entry as a result. now is in the hotel's zone.
func (g *guide) show(e entry, now time.Time) wire.Place {
	at := e.Position
	place := wire.Place{
		Name: e.Name, Type: e.kinds[0], Description: e.Description, Address: e.Address, Area: e.Area, Phone: e.Phone,
		Rating: e.Rating, Price: e.Price, Attributes: e.attributes, Latitude: at.Latitude, Longitude: at.Longitude, Hours: e.Hours,
		MapURL: fmt.Sprintf("https://www.openstreetmap.org/?mlat=%.5f&mlon=%.5f#map=17/%.5[1]f/%.5f", at.Latitude, at.Longitude),
	}
	if len(e.cuisines) > 0 {
		place.Cuisine = e.cuisines[0]
	}
	if from := g.hotel.Position; from != nil {
		place.DistanceMeters = new(int(math.Round(metersBetween(*from, at))))
	}
	if e.hours != nil {
		place.OpenNow = new(e.hours.OpenAt(now))
		if next, changes := e.hours.NextChange(now); changes {
			place.NextChange = next.Format(time.RFC3339)
		}
	}
	return place
}

// metersBetween is the great-circle distance, by the haversine formula.
func metersBetween(a, b hotel.Position) float64 {
	const earthRadius, radian = 6_371_000, math.Pi / 180
	north, east := math.Sin((b.Latitude-a.Latitude)*radian/2), math.Sin((b.Longitude-a.Longitude)*radian/2)
	return 2 * earthRadius * math.Asin(min(1, math.Sqrt(north*north+math.Cos(a.Latitude*radian)*math.Cos(b.Latitude*radian)*east*east)))
}
