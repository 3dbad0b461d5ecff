package adapter

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
)

var markedLanguage = regexp.MustCompile(`<(?:html|noscript|script) lang="([^"]*)"`)

func TestAServedPageCarriesOnlyTheReadersLanguage(t *testing.T) {
	t.Parallel()
	a := harness.NewHotel(t, "").Import(harbour("name: Harbour, language: it")).Adapter("--public-url", publicURL)
	for _, c := range []struct{ path, accepted, want string }{
		{"/", "", "it"},
		{"/", "*", "it"},
		{"/", ";;=", "it"},
		{"/", "de-CH,en;q=0.5", "de"},
		{"/", "nl,en;q=0.2,fr;q=0.8", "fr"},
		{"/", "nl", "en"},
		{"/", "es," + strings.Repeat("nl,", 1000), "es"},
		{"/?lang=ES_mx", "de", "es"},
		{"/?lang=%22%3E", "de", "en"},
		{"/chat", "fr-CA", "fr"},
		{"/desk?lang=de", "fr", "de"},
	} {
		page := fetchPage(t, a.URL+c.path, "Accept-Language", c.accepted)
		var marked []string
		for _, match := range markedLanguage.FindAllStringSubmatch(page.text, -1) {
			marked = append(marked, match[1])
		}
		assert.Equal(t, []string{c.want, c.want, c.want}, marked, c)
		assert.Contains(t, page.header.Values("Vary"), "Accept-Language")
	}

	head, _, _ := strings.Cut(fetchPage(t, a.URL+"/?lang=de").text, "<style>")
	assert.Contains(t, head, `<link rel="canonical" href="`+publicURL+`/?lang=de">`)
	assert.Contains(t, head, `<link rel="alternate" hreflang="fr" href="`+publicURL+`/?lang=fr">`)
	assert.Contains(t, head, `<link rel="alternate" hreflang="x-default" href="`+publicURL+`/">`)

	desk := fetchPage(t, a.URL+"/desk?lang=es")
	assert.True(t, strings.Contains(desk.text, "<title>Recepción</title>"))
	sum := sha256.Sum256([]byte(fetchPage(t, a.URL+"/texts/desk/de").text))
	assert.Contains(t, desk.header.Get("Content-Security-Policy"), base64.StdEncoding.EncodeToString(sum[:]), "the page may run a language that it fetches")
	assert.Equal(t, http.StatusNotFound, fetchPage(t, a.URL+"/texts/desk/nl").status)
}
