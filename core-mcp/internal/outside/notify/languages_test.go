package notify

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	word    = regexp.MustCompile(`\pL{2,}`)
	noWords = regexp.MustCompile(`\{[^}]*\}|<[^>]*>|&#?\w+;|https://\S+`)
)

func wordsOf(text string) []string {
	return word.FindAllString(hotel.Fold(noWords.ReplaceAllString(text, " ")), -1)
}

// ownWords are those of a language's entries, without their keys and placeholders.
func ownWords(t *testing.T, code string) map[string]bool {
	own := map[string]bool{}
	var collect func(any)
	collect = func(value any) {
		section, _ := value.(map[string]any)
		for _, entry := range section {
			collect(entry)
		}
		text, _ := value.(string)
		// A condition may stand in the middle of a word.
		for _, word := range wordsOf(text + " " + regexp.MustCompile(`\{(if|with|end)[^}]*\}`).ReplaceAllString(text, "")) {
			own[word] = true
		}
	}
	files, _ := filepath.Glob("../../locale/texts/" + code + "/*.yaml")
	for _, file := range files {
		if name := filepath.Base(file); slices.Contains([]string{"mail.yaml", "stay.yaml", "legal.yaml"}, name) {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			var entries map[string]any
			require.NoError(t, yaml.Unmarshal(data, &entries))
			collect(entries)
		}
	}
	return own
}

// Any word from outside a language's files, in the source or in a template, is one that no translator can reach.
func TestEveryWordOfAMailIsFromItsLanguagesFiles(t *testing.T) {
	given := wordsOf("Posada del Puerto Muelle Vigo ATTENDEE mailto spy example com Suite familiar Media pensión Desayuno Cena Perro IVA Tasa turística " +
		"BK7Q2M4XW9TD Ana Ruiz A cot, please")
	strangers := func(own map[string]bool, l letter) []string {
		text, html, err := l.render()
		require.NoError(t, err)
		return slices.DeleteFunc(wordsOf(text+" "+html), func(word string) bool { return own[word] || slices.Contains(given, word) })
	}
	for _, l := range locale.Languages[1:] {
		own := ownWords(t, l.Code)
		for topic, status := range statuses {
			d := sampleDraft(t, topic, status, l.Code)
			assert.Empty(t, strangers(own, d.toGuest()), "%s in %s", topic, l.Code)
			assert.Empty(t, strangers(own, d.toFormerAddress()), l.Code)
		}
		assert.Empty(t, strangers(own, sampleDraft(t, cancelled, booking.Cancelled, l.Code).toHotel()), l.Code)
		assert.Contains(t, strangers(own, sampleDraft(t, confirmed, booking.Confirmed, "en").toGuest()), "booking")
	}
}

func TestAnSMSFitsOneMessageInEveryLanguage(t *testing.T) {
	for _, l := range locale.Languages {
		for _, topic := range []Topic{confirmed, changed, roomCancelled, cancelled, noShow, reinstated} {
			d := sampleDraft(t, topic, statuses[topic], l.Code)
			d.hotel.Name = "Hôtel de l’Œuvre"
			text := d.sms()
			assert.True(t, isGSM(text) && strings.HasPrefix(text, "Hotel de l'Oeuvre"), text)
			assert.LessOrEqual(t, len([]rune(text))+strings.Count(text, "€"), 160, text)
		}
	}
	d := sampleDraft(t, confirmed, booking.Confirmed, "es")
	d.hotel.Name = "Ryokán 桜"
	assert.Contains(t, d.sms(), "Ryokán 桜: Su reserva está confirmada", "dropping the accents would save nothing")
}

func TestAFrenchMailHasASpaceBeforeEachColonAndSemicolon(t *testing.T) {
	for topic, status := range statuses {
		d := sampleDraft(t, topic, status, "fr")
		d.publicURL, d.hotel.Address = "https://book.example", "Muelle 1"
		text, _, err := d.toGuest().render()
		require.NoError(t, err)
		assert.NotRegexp(t, `[^\x{a0}\x{202f}][:;]\s`, text, topic)
		assert.Contains(t, text, "\u00a0: https://book.example/privacy?lang=fr\n", topic)
	}
}
