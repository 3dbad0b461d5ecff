package websearch

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/wire"
)

// answering fails with each of the statuses in turn, and then finds two pages.
func answering(t *testing.T, statuses ...int) *Client {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var sent struct{ Query string }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&sent))
		assert.LessOrEqual(t, len([]rune(sent.Query)), maxQuery)
		assert.Equal(t, "/search Bearer tvly-test", r.URL.Path+" "+r.Header.Get("Authorization"))
		if n := int(requests.Add(1)); n <= len(statuses) {
			http.Error(w, `{"detail":{"error":"no"}}`, statuses[n-1])
			return
		}
		_, _ = io.WriteString(w, `{"response_time":"1.2","results":[{"title":"Script","url":"javascript:alert(1)"},
			{"title":"Lima","url":"https://weather.example/lima","content":"Sunny\n all week","score":0.9}]}`)
	}))
	t.Cleanup(server.Close)
	client, err := New("tvly-test", server.URL)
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
