package spreadsheet

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
)

var advised = regexp.MustCompile(`[«„]\x{a0}?([^»“]+?)\x{a0}?[»“]`)

func TestTheWordsThatATranslatedFaultAdvisesAreRead(t *testing.T) {
	for _, l := range locale.Languages {
		for key, isRead := range map[string]func(string) bool{
			"table.noStatus":   func(word string) bool { return saysCancelled(word) || saysConfirmed(word) },
			"table.noUnit":     func(word string) bool { return unitIn("/"+word) != unit{} },
			"table.noWeekdays": func(word string) bool { _, ok := parseWeekdays(word, ""); return ok },
		} {
			words := advised.FindAllStringSubmatch(l.Word(locale.Phrase{Key: key, Values: map[string]any{"cell": "x"}}), -1)
			if l.Code == "de" {
				require.NotEmpty(t, words, "the pattern has stopped finding them")
			}
			for _, word := range words {
				assert.True(t, isRead(word[1]), "%s in %s: %s", key, l.Code, word[1])
			}
		}
	}
}
