package nearby

import (
	"bytes"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"gauvendi/shared/wire"
)

//go:embed vocabulary/*.yaml
var vocabularyFiles embed.FS

// role is a part that a phrase can play in a sentence. One phrase may have several.
type role uint64

const (
	roleArticle role = 1 << iota
	roleDefinite
	rolePossessive
	roleLink
	roleOr
	roleNegation
	roleWaiver
	roleIntensifier
	roleRequest
	roleAnything
	roleIn
	roleAt
	roleOn
	roleOf
	roleNear
	roleNearby
	roleSelf
	roleHere
	roleThere
	roleThat
	roleCentre
	roleLandmark
	roleAbbreviation
	roleCompany
	roleLimit
	roleStars
	roleRated
	roleOpen
	roleUntil
	roleClock
	roleLate
	roleAllDay
	roleMorning
	roleEvening
	roleTime
	roleFiller
	// The rest come from places.yaml and from the hotel's guide.
	roleTown
	roleRegion
	roleBusinessName

	rolePreposition = roleIn | roleAt | roleOn | roleNear
	roleKnownPlace  = roleTown | roleRegion | roleCentre
)

var roleNames = map[string]role{
	"article": roleArticle, "definite": roleDefinite, "possessive": rolePossessive, "link": roleLink, "or": roleOr,
	"negation": roleNegation, "waiver": roleWaiver, "intensifier": roleIntensifier, "request": roleRequest,
	"anything": roleAnything, "in": roleIn, "at": roleAt, "on": roleOn, "of": roleOf, "near": roleNear,
	"nearby": roleNearby, "self": roleSelf, "here": roleHere, "there": roleThere, "that": roleThat,
	"centre": roleCentre, "landmark": roleLandmark, "abbreviation": roleAbbreviation, "company": roleCompany,
	"limit": roleLimit, "stars": roleStars, "rated": roleRated, "open": roleOpen, "until": roleUntil,
	"clock": roleClock, "late": roleLate, "allDay": roleAllDay, "morning": roleMorning, "evening": roleEvening,
	"time": roleTime, "filler": roleFiller,
}

// meaning is everything that a phrase can stand for. Its zero value is an unknown word.
type meaning struct {
	roles role
	// kind is a business type; hint is one that counts only if no kind is named.
	kind, hint         string
	cuisine, attribute string
	day, unit, mode    string
	rating, number     float64
	price              int
	distance           wire.Distance
	// region is "US-OR" for a state and "ES" for a country.
	region string
}

func (m meaning) is(roles role) bool { return m.roles&roles != 0 }
func (m meaning) unknown() bool      { return m == meaning{} }

// lexicon finds a meaning by the key of its phrase.
type lexicon map[string]meaning

func (l lexicon) add(phrase string, set func(*meaning)) {
	key := keyOf(phrase)
	m := l[key]
	set(&m)
	l[key] = m
}

// languageFile is en.yaml or es.yaml.
type languageFile struct {
	Types          map[string]string `yaml:"types"`
	Hints          map[string]string `yaml:"hints"`
	Includes       map[string]string `yaml:"includes"`
	Cuisines       map[string]string `yaml:"cuisines"`
	OtherCuisines  string            `yaml:"otherCuisines"`
	CuisineRegions string            `yaml:"cuisineRegions"`
	Serves         map[string]string `yaml:"serves"`
	Attributes     map[string]string `yaml:"attributes"`
	NotPhrases     string            `yaml:"notPhrases"`
	Ratings        map[string]string `yaml:"ratings"`
	Prices         map[string]string `yaml:"prices"`
	Days           map[string]string `yaml:"days"`
	Numbers        map[string]string `yaml:"numbers"`
	Units          map[string]string `yaml:"units"`
	Modes          map[string]string `yaml:"modes"`
	Distances      map[string]string `yaml:"distances"`
	Roles          map[string]string `yaml:"roles"`
}

type placesFile struct {
	Cities    string            `yaml:"cities"`
	Countries map[string]string `yaml:"countries"`
	States    map[string]string `yaml:"states"`
	Ambiguous map[string]string `yaml:"ambiguous"`
}

type vocabulary struct {
	en, es           languageFile
	places           placesFile
	english, spanish lexicon
	// namesakes holds, by the key of a shared name, the places that it could be.
	namesakes map[string][]string
}

// words is loaded on first use, so that a core that is never asked starts no slower.
var words = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{namesakes: map[string][]string{}}
	mustLoad("en", &v.en)
	mustLoad("es", &v.es)
	mustLoad("places", &v.places)
	for _, cuisine := range list(v.en.OtherCuisines) {
		v.en.Cuisines[cuisine] = ""
	}
	v.english, v.spanish = v.en.lexicon(true), v.es.lexicon(false)
	for key, m := range v.english {
		// Spanish borrows "sushi", "pub" and "wi-fi", but none of English's grammar.
		if _, taken := v.spanish[key]; !taken && m.kind+m.cuisine+m.attribute != "" {
			v.spanish[key] = meaning{kind: m.kind, cuisine: m.cuisine, attribute: m.attribute}
		}
	}
	v.places.addTo(v.english)
	v.places.addTo(v.spanish)
	for name, regions := range v.places.Ambiguous {
		for _, region := range list(regions) {
			v.namesakes[keyOf(name)] = append(v.namesakes[keyOf(name)], name+", "+region)
		}
	}
	return v
})

// mustLoad panics because the files are part of the program: any test finds a fault in them.
func mustLoad(name string, into any) {
	text, err := vocabularyFiles.ReadFile("vocabulary/" + name + ".yaml")
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		err = decoder.Decode(into)
	}
	if err != nil {
		panic(fmt.Sprintf("vocabulary %s: %v", name, err))
	}
}

func (f languageFile) lexicon(namesArePhrases bool) lexicon {
	l := lexicon{}
	each := func(section map[string]string, named bool, set func(m *meaning, name string)) {
		for name, text := range section {
			phrases := list(text)
			if named && !slices.Contains(list(f.NotPhrases), name) {
				phrases = append(phrases, name)
			}
			for _, phrase := range phrases {
				l.add(phrase, func(m *meaning) { set(m, name) })
			}
		}
	}
	each(f.Types, namesArePhrases, func(m *meaning, name string) { m.kind = name })
	each(f.Hints, false, func(m *meaning, name string) { m.hint = name })
	each(f.Cuisines, namesArePhrases, func(m *meaning, name string) { m.cuisine = name })
	each(f.Attributes, namesArePhrases, func(m *meaning, name string) { m.attribute = name })
	for _, key := range slices.Sorted(maps.Keys(l)) {
		l.addPlurals(key)
	}
	for _, cuisine := range slices.Sorted(maps.Keys(f.Cuisines)) {
		for _, region := range list(f.CuisineRegions) {
			if key := keyOf(region + " " + cuisine); l[key].unknown() {
				l[key] = meaning{cuisine: cuisine}
			}
		}
	}
	each(f.Ratings, false, func(m *meaning, name string) { m.rating = mustNumber(name) })
	each(f.Prices, false, func(m *meaning, name string) { m.price = int(mustNumber(name)) })
	each(f.Numbers, false, func(m *meaning, name string) { m.number = mustNumber(name) })
	each(f.Days, false, func(m *meaning, name string) { m.day = name })
	each(f.Units, false, func(m *meaning, name string) { m.unit = name })
	each(f.Modes, false, func(m *meaning, name string) { m.mode = name })
	each(f.Distances, false, func(m *meaning, name string) {
		parts := append(strings.Fields(name), "")
		m.distance = wire.Distance{Value: mustNumber(parts[0]), Unit: parts[1], Mode: parts[2]}
	})
	each(f.Roles, false, func(m *meaning, name string) { m.roles |= roleNames[name] })
	return l
}

// addPlurals adds every form that a plural could take in either language. The wrong ones are never typed.
func (l lexicon) addPlurals(key string) {
	forms := []string{key + "s", key + "es"}
	if stem, ok := strings.CutSuffix(key, "y"); ok {
		forms = append(forms, stem+"ies")
	}
	if first, rest, ok := strings.Cut(key, " "); ok {
		forms = append(forms, first+"s "+rest, first+"es "+rest, first+"s "+rest+"s", first+"s "+rest+"es")
	}
	for _, form := range forms {
		if _, taken := l[form]; !taken {
			l[form] = l[key]
		}
	}
}

func (f placesFile) addTo(l lexicon) {
	for _, town := range slices.AppendSeq(list(f.Cities), maps.Keys(f.Ambiguous)) {
		l.add(town, func(m *meaning) { m.roles |= roleTown })
	}
	addRegion := func(name, code string) {
		l.add(name, func(m *meaning) { m.roles, m.region = m.roles|roleRegion, code })
	}
	for code, names := range f.Countries {
		for _, name := range list(names) {
			addRegion(name, code)
		}
	}
	for code, name := range f.States {
		addRegion(name, "US-"+code)
	}
}

// Spanish is the Spanish for a canonical type, cuisine or attribute, or else name itself.
func Spanish(name string) string {
	es := words().es
	for _, section := range []map[string]string{es.Types, es.Cuisines, es.Attributes} {
		if phrases := list(section[name]); len(phrases) > 0 {
			return phrases[0]
		}
	}
	return name
}

// Attributes lists the canonical attributes.
func Attributes() []string { return slices.Sorted(maps.Keys(words().en.Attributes)) }

func list(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func mustNumber(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic("vocabulary: " + err.Error())
	}
	return number
}
