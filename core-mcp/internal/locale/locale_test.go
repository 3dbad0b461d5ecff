package locale

import (
	"errors"
	"fmt"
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
