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
