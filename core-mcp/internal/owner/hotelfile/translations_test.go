package hotelfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
)

// everyText has a text in each place that takes one.
const everyText = `
hotel:
  name: <1>
  timezone: Europe/Zurich
  currency: CHF
  description: <2>
  address: <3>
  city: <4>
  amenities: [<5>]
  bankDetails: <6>
  images: [{url: "https://x.example/a.jpg", alt: <7>}]
  termsText: <8>
  privacyText: <9>
  legalUrl: {en: "https://x.example/en", de: "https://x.example/de"}
taxes: [{name: <10>, percent: 5}]
features: [{code: F, name: <11>, description: <12>, images: [{url: "https://x.example/b.jpg", alt: <13>}]}]
rooms: [{id: r, number: 1, capacity: 2, rate: 90, name: <14>, description: <15>, size: <16>, images: [{url: "https://x.example/c.jpg", alt: <17>}]}]
packages: [{id: p, name: <18>, description: <19>, includes: [<20>]}]
extras: [{code: E, name: <21>, price: 5}]
offers: [{name: <22>, percentOff: 5}]
guide: [{name: <23>, description: <24>, type: bar, latitude: 1, longitude: 1}]
faq: [{question: <25>, answer: <26>}]
`

func parsed(t *testing.T, file string) *hotel.Hotel {
	t.Helper()
	h, err := hoteltest.Parse([]byte(file))
	require.NoError(t, err)
	return h
}

func withRoom(keys string) string {
	return "hotel: {name: Sol, timezone: UTC, currency: EUR}\nrooms:\n  - {id: r, number: 1, capacity: 2, rate: 90, " + keys + "}\n"
}

func TestEveryTextTakesAMapAndComesBackFromAnExport(t *testing.T) {
	file := everyText
	for n := 1; n <= 26; n++ {
		file = strings.Replace(file, fmt.Sprintf("<%d>", n), fmt.Sprintf("{de: de%d, en: en%[1]d, no: no%[1]d}", n), 1)
	}
	h := parsed(t, file)
	require.Len(t, h.Texts(), 27)
	for i, text := range h.In("de_CH").Texts() {
		assert.Equal(t, strings.Replace(h.Texts()[i].Key.Text, "en", "de", 1), text.Key.Text, text.Field)
		assert.NotEqual(t, h.Texts()[i].Key.Text, text.Key.Text, text.Field)
	}
	assert.Equal(t, "no14", h.In("no").Kind("r").Name)
	assert.Same(t, h, h.In("de").In("fr"))
	assert.Same(t, h.In("de"), h.In("no").In("DE-at"))

	exported, err := hotelfile.Export(h)
	require.NoError(t, err)
	assert.Contains(t, string(exported), `"no": no1`)
	assert.Equal(t, h.Translations, parsed(t, string(exported)).Translations)
}

func TestAGuestGetsTheirLanguageElseTheHotelsElseAny(t *testing.T) {
	h := parsed(t, withRoom(`name: {it: Doppia, fr: Double, es: ""}, description: {en: Big, de: Groß, de-CH: Gross}`))
	for tag, want := range map[string]string{"": "Double Big", "es": "Double Big", "it-CH": "Doppia Big", "de-AT": "Double Groß", "de-ch": "Double Gross"} {
		assert.Equal(t, want, h.In(tag).Kinds[0].Name+" "+h.In(tag).Kinds[0].Description, tag)
	}
	assert.Empty(t, parsed(t, withRoom("name: {en: Double}")).Translations)

	lists := parsed(t, withRoom("name: R")+"packages: [{id: p, includes: {en: [Dinner, Wine], de: [Essen, Wein]}, words: {en: [board], de: [Pension]}}]")
	assert.Equal(t, []string{"Essen", "Wein"}, lists.In("de").Packages[0].Includes)
	assert.Equal(t, []string{"board", "Pension"}, lists.Packages[0].Words)
}

func TestTheFaultsOfAMap(t *testing.T) {
	many := strings.Join(strings.Fields("en de fr it es pt nl sv da fi pl cs sk hu ro bg el tr ru uk"), ": x, ") + ": x"
	for file, want := range map[string]string{
		withRoom("name: {}"):                                     "rooms > r > name: this has no language",
		withRoom("name: {german: Doppel}"):                       `unknown language "german"`,
		withRoom("name: {sea: view}"):                            `unknown language "sea"`,
		withRoom("name: {en: Big, bright}"):                      `"bright" stands alone`,
		withRoom("name: {false: Dobbeltrom}"):                    `write "no" in quotes`,
		withRoom("name: {de: A, DE: B}"):                         `"DE" is given twice`,
		withRoom("name: {de: [A]}"):                              "name > de: expected a single value",
		withRoom("name: {de: " + strings.Repeat("a", 201) + "}"): "name > de: the text is longer than 200",
		withRoom("size: {en: 9 m², de: 9}"):                      "size > de: give the size with its unit",
		withRoom("name: {" + many + "}, description: {ja: x}"):   "21 languages are too many",

		withRoom("name: R") + `taxes: [{name: {en: ""}, percent: 5}]`:                                                       "name: this may not be empty",
		withRoom("name: R") + "packages: [{id: p, includes: {en: [A, B], de: [A]}}]":                                        "includes > de: this list has 1 entries",
		withRoom("name: R") + "taxes: [{name: {en: Tax, de: Steuer}, percent: 5}, {name: {en: Tax, de: Taxe}, perStay: 1}]": `"Tax" is already "Steuer" in de`,
	} {
		_, err := hoteltest.Parse([]byte(file))
		assert.ErrorContains(t, err, want)
	}
}

func TestTranslationsAreNotLeftBehindUnseen(t *testing.T) {
	before := parsed(t, withRoom("name: {en: Double, de: Doppel}"))
	for name, want := range map[string]string{
		"Double": "removes its translations (de)", "Twin": "removes its translations (de)", "{en: Twin, de: Doppel}": "its translations (de) do not",
		"{en: Twin, de: Zweibett}": "", "{en: Double, de: Zweibett}": "",
	} {
		warnings := hotelfile.LeftBehind(before, parsed(t, withRoom("name: "+name)))
		assert.Equal(t, want == "", warnings == nil, name)
		assert.Contains(t, warnings.Error(), want, name)
	}
}

func TestTheDemoIsInEachOfItsLanguagesAndTopicsMatchInAny(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	tags := demo.Translations.Languages()
	require.Subset(t, tags, []string{locale.English.Code, "es", "de", "fr", "it"})
	for _, text := range demo.Texts() {
		assert.True(t, text.Proper || len(demo.Translations[text.Key]) == len(tags), text.Field)
	}
	for topic, question := range map[string]string{
		"Wann gibt es Frühstück?": "Wann gibt es Frühstück?", "luggage": "Kann ich mein Gepäck abstellen?", "blanchisserie": "Gibt es eine Wäscherei?",
		"C’è una palestra?": "Gibt es einen Fitnessraum?",
	} {
		found, err := topics.Find(demo.In("de"), topic)
		require.NoError(t, err)
		require.NotEmpty(t, found.Answers, topic)
		assert.Equal(t, question, found.Answers[0].Question)
		assert.Empty(t, found.Unmentioned, topic)
	}
}
