package nearby

import (
	"cmp"
	"embed"
	"maps"
	"slices"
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
	roleSpeaker
	roleRoute
	roleNow
	roleVerb
	roleDetail
	rolePrice
	rolePurpose
	// The rest come from gazetteer.yaml and from the hotel's guide.
	roleTown
	roleRegion
	roleBusinessName

	rolePreposition = roleIn | roleAt | roleOn | roleNear
	roleKnownPlace  = roleTown | roleRegion | roleCentre
)

// roleNames are what the vocabulary's files call the roles, in the order above.
var roleNames = strings.Fields(`article definite possessive link or negation waiver intensifier request anything in at on of near nearby self here there that
	centre landmark abbreviation company limit stars rated open until clock late allDay morning evening time filler
	speaker route now verb detail price purpose`)

// meaning is everything that a phrase can stand for. Its zero value is an unknown word.
type meaning struct {
	roles role
	// kind is a business type; hint is one that counts only if no kind is named.
	kind, hint         string
	cuisine, attribute string
	day, unit, mode    string
	// clock is the time that a meal or a part of the day stands for.
	clock          string
	rating, number float64
	price          int
	distance       wire.Distance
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
	Types, Hints, Includes, Cuisines, Serves, Attributes                  map[string]string
	Ratings, Prices, Days, Times, Numbers, Units, Modes, Distances, Roles map[string]string

	OtherCuisines  string `yaml:"otherCuisines"`
	CuisineRegions string `yaml:"cuisineRegions"`
	Diets          string
	NotPhrases     string `yaml:"notPhrases"`
}

// gazetteer names towns, states and countries.
type gazetteer struct {
	Cities                       string
	Countries, States, Ambiguous map[string]string
}

type vocabulary struct {
	en languageFile
	// translations holds the other languages by their codes.
	translations map[string]languageFile
	gazetteer
	english, spanish lexicon
	// namesakes holds, by the key of a shared name, the places that it could be.
	namesakes map[string][]string
}

// words is loaded on first use, so that a core that is never asked starts no slower.
var words = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{
		en: load[languageFile]("en"), translations: map[string]languageFile{"es": load[languageFile]("es")},
		gazetteer: load[gazetteer]("gazetteer"), namesakes: map[string][]string{},
	}
	for _, cuisine := range list(v.en.OtherCuisines) {
		v.en.Cuisines[cuisine] = ""
	}
	v.english, v.spanish = v.en.lexicon(true), v.translations["es"].lexicon(false)
	for key, m := range v.english {
		// Spanish borrows "sushi", "pub" and "wi-fi", but none of English's grammar.
		if _, taken := v.spanish[key]; !taken && m.kind+m.cuisine+m.attribute != "" {
			v.spanish[key] = meaning{kind: m.kind, cuisine: m.cuisine, attribute: m.attribute}
		}
	}
	v.addTo(v.english)
	v.addTo(v.spanish)
	for name, regions := range v.Ambiguous {
		for _, region := range list(regions) {
			v.namesakes[keyOf(name)] = append(v.namesakes[keyOf(name)], name+", "+region)
		}
	}
	return v
})

// load panics because the files are part of the program: any test finds a fault in them.
func load[T any](name string) (file T) {
	decoder := yaml.NewDecoder(must(vocabularyFiles.Open("vocabulary/" + name + ".yaml")))
	decoder.KnownFields(true)
	err := decoder.Decode(&file)
	return must(file, err)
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
	each(f.Ratings, false, func(m *meaning, name string) { m.rating = numberOf(name) })
	each(f.Prices, false, func(m *meaning, name string) { m.price = int(numberOf(name)) })
	each(f.Numbers, false, func(m *meaning, name string) { m.number = numberOf(name) })
	each(f.Days, false, func(m *meaning, name string) { m.day = name })
	each(f.Times, false, func(m *meaning, name string) { m.clock = name })
	each(f.Units, false, func(m *meaning, name string) { m.unit = name })
	each(f.Modes, false, func(m *meaning, name string) { m.mode = name })
	each(f.Distances, false, func(m *meaning, name string) {
		parts := append(strings.Fields(name), "")
		m.distance = wire.Distance{Value: numberOf(parts[0]), Unit: parts[1], Mode: parts[2]}
	})
	each(f.Roles, false, func(m *meaning, name string) {
		m.roles |= 1 << slices.Index(roleNames, name)
		if m.is(roleRoute) {
			m.roles |= roleNear
		}
	})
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

func (f gazetteer) addTo(l lexicon) {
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

// label is what a language calls a canonical type, cuisine or attribute. One that we cannot read has no vocabulary, and keeps the name.
func label(code, name string) string {
	file := words().translations[code]
	first, _, _ := strings.Cut(cmp.Or(file.Types[name], file.Cuisines[name], file.Attributes[name]), ",")
	return cmp.Or(first, name)
}

// Attributes lists the canonical attributes.
func Attributes() []string { return slices.Sorted(maps.Keys(words().en.Attributes)) }

func list(text string) []string { return appendNew(nil, strings.Split(text, ", ")...) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
