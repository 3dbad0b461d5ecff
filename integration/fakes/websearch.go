package fakes

import (
	"encoding/json"
	"net/http"
	"unicode/utf8"
)

// WebSearchKey is the one key that the search takes.
const WebSearchKey = "tvly-SECRET"

// WebSearch is Tavily's search, which finds the same pages for every query.
type WebSearch struct{ Service }

// Page is a result of a search.
type Page struct {
	Title   string  `json:"title"`
	URL     string  `json:"url"`
	Content string  `json:"content"`
	Score   float64 `json:"score"`
}

// StartWebSearch starts a search that finds these pages.
func StartWebSearch(t T, pages ...Page) *WebSearch {
	s := &WebSearch{}
	s.start(t, func(w http.ResponseWriter, r *http.Request, body []byte) {
		var sent struct{ Query string }
		switch {
		case bearer(r) != WebSearchKey:
			WebSearchError(http.StatusUnauthorized)(w, r)
		case r.Method+" "+r.URL.Path != "POST /search":
			WebSearchError(http.StatusNotFound)(w, r)
		case json.Unmarshal(body, &sent) != nil || utf8.RuneCountInString(sent.Query) > 400:
			WebSearchError(http.StatusBadRequest)(w, r)
		default:
			// Tavily documents response_time as a number, and shows it as a string.
			Replies(http.StatusOK, encode(object{"query": sent.Query, "results": append([]Page{}, pages...), "response_time": "1.2"}))(w, r)
		}
	})
	return s
}

// Settings connect a hotel to the search.
func (s *WebSearch) Settings() []string {
	return []string{"TAVILY_API_KEY=" + WebSearchKey, "TAVILY_BASE_URL=" + s.URL}
}

// WebSearchError is a failure in Tavily's form.
func WebSearchError(status int) http.HandlerFunc {
	return Replies(status, encode(object{"detail": object{"error": "The search failed."}}))
}
