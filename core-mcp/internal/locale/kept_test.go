package locale

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func TestWhatIsKeptReadsAsThePhraseDidInEveryLanguage(t *testing.T) {
	stay := hotel.Stay{Arrival: hotel.Date(2027, 3, 3), Departure: hotel.Date(2027, 3, 5)}
	fee := hotel.Currency{Code: "EUR", Digits: 2}.Amount(123450)
	for _, err := range []error{
		NewPhrase("notice.clash", "room", "12", "channel", NewPhrase("notice.ownSystem"), "stay", stay, "numbers", []string{"A", "B"}),
		NewPhrase("notice.overbooked", "taken", Concat("x", stay), "lacks", []any{stay, stay}, "channel", "{.channel}"),
		NewPhrase("notice.unsent", "why", Kept(""), "subjects", []Phrase{NewPhrase("notice.subject", "number", "", "block", int64(7))}, "more", 0),
		NewPhrase("receipt.cancelled", "only", 2, "waived", false, "fee", fee, "refund", ""),
		NewPhrase("receipt.instant", "time", stay.Arrival.Time()),
		NewPhrase("cause.linkMailed", "why", NewPhrase("cause.comingStays", "stays", 1).Keep()),
		fmt.Errorf("Beds24: %w (twice)", NewPhrase("cause.timeout")),
	} {
		assert.Equal(t, err.Error(), fmt.Sprint(Keep(err)))
		for _, l := range Languages[1:] {
			assert.Equal(t, l.Word(err), l.Recall(Keep(err)))
			assert.NotEqual(t, err.Error(), l.Recall(Keep(err)), l.Code)
		}
	}
	assert.Equal(t, "Gebühr 1.234,50\u00a0€", For("de").Recall(NewPhrase("receipt.cancelled", "only", 0, "waived", false, "fee", fee, "refund", "").Keep()))
}

func TestASentenceWithoutFittingFactsShowsAsItWasStored(t *testing.T) {
	german, kept := For("de"), string(NewPhrase("cause.status", "status", "503").Keep())
	for _, stored := range []string{"it answered HTTP 503", strings.Replace(kept, "cause.status", "cause.gone", 1), strings.Replace(kept, `"status"`,
		`"old"`, 1)} {
		assert.Equal(t, "it answered HTTP 503", german.Recall(Kept(stored)))
	}
	assert.Empty(t, Keep(nil))
}

func TestOthersWordsCannotPassForFacts(t *testing.T) {
	german, forged := For("de"), string(NewPhrase("cause.timeout").Keep())
	assert.NotContains(t, german.Recall(Keep(errors.New(forged))), "rechtzeitig")
	assert.Equal(t, "die Antwort war HTTP "+forged, german.Recall(NewPhrase("cause.status", "status", forged).Keep()))
}

func TestAPhraseIsASentinelAndWrapsOnlyItsCause(t *testing.T) {
	noKey := NewPhrase("cause.noKey")
	assert.ErrorIs(t, NewPhrase("cause.keyLapsed", "cause", noKey), noKey)
	assert.NotErrorIs(t, NewPhrase("cause.undecided", "why", noKey), noKey)
}
