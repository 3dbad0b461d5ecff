package locale

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func TestATagFindsItsLanguageOrEnglish(t *testing.T) {
	for tag, code := range map[string]string{"es": "es", "ES_mx": "es", "es-419": "es", "en-GB": "en", "tlh": "en", "": "en"} {
		assert.Equal(t, code, For(tag).Code, tag)
	}
}

func TestFormats(t *testing.T) {
	spanish, day := For("es"), hotel.Date(2027, 3, 3)
	assert.Equal(t, "Wednesday, March 3, 2027", English.Date("full", day))
	assert.Equal(t, "miércoles 3 de marzo de 2027", spanish.Date("full", day))
	assert.Equal(t, "1 noche, 0 children y 1000000 noches",
		spanish.List([]string{spanish.Count(1, "night"), English.Count(0, "child"), spanish.Count(1e6, "night")}))
	assert.Equal(t, "$1,003.20", Money(hotel.Currency{Code: "USD", Digits: 2}.Amount(100320), "en-US"))
}

func TestRegionsWriteTheirOwnWay(t *testing.T) {
	day, price := hotel.Date(2027, 1, 3), hotel.Currency{Code: "CHF", Digits: 2}.Amount(123450)
	for tag, want := range map[string]string{
		"en-US": "January 3, 2027", "en-GB": "3 January 2027", "en_au": "3 January 2027", "en-Latn-IE": "3 January 2027", "en-x-y": "January 3, 2027",
		"de-DE": "3. Januar 2027", "de-AT": "3. Jänner 2027", "es-MX": "3 de enero de 2027", "fr-CA": "3 janvier 2027",
	} {
		assert.Equal(t, want, strings.ReplaceAll(For(tag).Date("long", day), "\u00a0", " "), tag)
	}
	assert.Equal(t, "1.234,50\u00a0CHF", For("de").Amount(price))
	assert.Regexp(t, `^CHF.1['’]234\.50$`, For("de-CH").Amount(price))
	assert.Contains(t, For("de-DE").Say("search.unavoidable", "list", "x"), "ausschließen")
	assert.Contains(t, For("de-CH").Say("search.unavoidable", "list", "x"), "ausschliessen")
}

func TestAReaderWhoAsksForNoLanguageGetsTheHotels(t *testing.T) {
	h := &hotel.Hotel{Profile: hotel.Profile{Language: "it-CH"}}
	assert.Equal(t, []string{"it-CH", "fr", "en", "en"}, []string{Of(h, "").Tag, Of(h, "fr").Tag, Of(h, "ja").Tag, Of(nil, "").Tag})
}

func TestAMissingEntryIsSaidInEnglish(t *testing.T) {
	begun := newLanguage("nl")
	assert.Equal(t, "2 nights", begun.Count(2, "night"))
	assert.Equal(t, "Those dates have passed: today is 2027-03-01", begun.Refusal(refusal.InvalidInput.New("datesPast", "today", hotel.Date(2027, 3, 1))))
}

func TestARefusalHasTheReadersDatesAndAmounts(t *testing.T) {
	spanish, euros := For("es"), hotel.Currency{Code: "EUR", Digits: 2}
	assert.Equal(t, "La estancia mínima con llegada el 1 de marzo de 2027 es de 3 noches.",
		spanish.Refusal(refusal.NoAvailability.New("minStay", "nights", 3, "arrival", hotel.Date(2027, 3, 1))))
	assert.Contains(t, spanish.Refusal(refusal.PriceChanged.New("totalChanged", "total", euros.Amount(12050), "expected", 99.9)),
		"120,50\u00a0€, no de 99,90\u00a0€")
	assert.Equal(t, "Falta un dato: «Apellidos».", spanish.Refusal(refusal.Invalid("guestDetails.lastName", "required")))
}

func TestAValueStaysText(t *testing.T) {
	assert.Equal(t, "{.last} and %s", English.List([]string{"{.last}", "%s"}))
}

func TestExplainWordsARefusalInsideAnError(t *testing.T) {
	err := fmt.Errorf("row 3: %w", refusal.Invalid("limit", "fromOneTo", "max", 20))
	assert.Equal(t, "row 3: limit must be from 1 to 20", English.Explain(err))
	assert.Equal(t, "disk full", English.Explain(errors.New("disk full")))
}

func TestStaysPartiesAndPrices(t *testing.T) {
	spanish, eve := For("es"), hotel.Date(2027, 12, 30)
	assert.Equal(t, "del jueves 30 de diciembre al viernes 31 de diciembre de 2027 (1 noche)", spanish.Stay(hotel.Stay{Arrival: eve, Departure: eve + 1}))
	assert.Equal(t, "Thursday, December 30, 2027 to Saturday, January 1, 2028 (2 nights)", English.Stay(hotel.Stay{Arrival: eve, Departure: eve + 2}))
	assert.Equal(t, "1 adult", English.Party(hotel.Party{Adults: 1}))
	assert.Equal(t, "2 adultos y 3 niños (edad: 0 y 7)", spanish.Party(hotel.Party{Adults: 2, Children: 3, ChildAges: []int{0, 7}}))
	for code, want := range map[string]string{"PEN": "S/12.50", "MXN": "$12.50", "EUR": "12,50\u00a0€"} {
		var h hotel.Hotel
		h.Currency = hotel.Currency{Code: code, Digits: 2}
		assert.Equal(t, want, spanish.Price(&h, 1250))
	}
}

func TestAPercentageHasTheReadersDecimalMark(t *testing.T) {
	share := hotel.One * 75 / 1000
	for tag, want := range map[string]string{
		"en": "7.5", "en-DE": "7.5", "de": "7,5", "de-AT": "7,5", "de-CH": "7.5", "fr": "7,5", "it": "7,5", "es": "7,5", "es-MX": "7.5",
	} {
		l := For(tag)
		assert.Contains(t, (&PriceList{Writer: Writer{Language: l}}).share(share, ""), want, tag)
		assert.Contains(t, l.Word(NewPhrase("file.tinyOffer", "percent", Percent(share))), want, tag)
		assert.Equal(t, "100", Percent(hotel.One).In(l))
	}
}

func TestOnlyOurOwnPagesAreGivenALanguage(t *testing.T) {
	const site = "https://book.example"
	german := For("de-CH")
	assert.Equal(t, site+"/privacy?lang=de", german.Page(site+"/privacy", site))
	assert.Equal(t, site+"/terms?version=1&lang=de", german.Page(site+"/terms?version=1", site))
	for _, other := range []string{"", site + ".org/terms"} {
		assert.Equal(t, other, german.Page(other, site))
	}
	assert.Equal(t, site+"/privacy", For("en-GB").Page(site+"/privacy", site))
}
