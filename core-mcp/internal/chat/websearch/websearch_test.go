package websearch

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/shared/wire"
)

// answering fails with each of the statuses in turn, and then finds two pages.
func answering(t *testing.T, statuses ...int) *Client {
	search := fakes.StartWebSearch(t,
		fakes.Page{Title: "Script", URL: "javascript:alert(1)"},
		fakes.Page{Title: "Lima", URL: "https://weather.example/lima", Content: "Sunny\n all week", Score: 0.9})
	var answers []http.HandlerFunc
	for _, status := range statuses {
		answers = append(answers, fakes.WebSearchError(status))
	}
	search.Will(append(answers, nil)...)
	client, err := New(fakes.WebSearchKey, search.URL)
	require.NoError(t, err)
	return client
}

func TestSearchKeepsOnlyWebPagesAndRetriesOnce(t *testing.T) {
	found, err := answering(t, http.StatusTooManyRequests).Search(t.Context(), strings.Repeat("ñ", 900))
	require.NoError(t, err)
	assert.Equal(t, []wire.WebResult{{Title: "Lima", URL: "https://weather.example/lima", Content: "Sunny all week", Score: 0.9}}, found.Results)
}

func TestProbeNamesTheCause(t *testing.T) {
	assert.ErrorContains(t, answering(t, 401).Probe(t.Context()), "TAVILY_API_KEY")
	assert.ErrorContains(t, answering(t, 432).Probe(t.Context()), "quota")
	assert.ErrorContains(t, answering(t, 500, 502).Probe(t.Context()), "502")
}
