package concierge

import (
	"cmp"
	"net/url"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
)

const snippet = 240

// searchWeb searches if the page asks for it, or else if it is wanted, and reports whether the answer quotes anything.
func (i informer) searchWeb(wanted bool) bool {
	if i.in.UseWeb != nil {
		wanted = *i.in.UseWeb
	}
	if query := i.webQuery(); wanted && i.Web != nil && query != "" && !i.searched {
		var err error
		i.searched = true
		if i.found, err = i.Web.Search(i.ctx, query); err != nil {
			i.Log.WarnContext(i.ctx, "the concierge answered without the web", "cause", err.Error())
		}
	}
	if i.found == nil || len(i.found.Results) == 0 {
		i.found = nil
		return false
	}
	i.drewOn("web")
	i.response.Metadata.WebResults = i.found
	quotes, sources := []saying{text("web")}, []saying{text("sources")}
	for _, result := range i.found.Results {
		// A page must not seem to quote the hotel's prices or to confirm a booking.
		quote := clip(strings.Join(strings.Fields(markup().ReplaceAllString(cmp.Or(result.Content, result.Title), " ")), " "), snippet)
		if (guard{names: i.names}).quotable(quote) {
			quotes = append(quotes, verbatim("• “"+quote+"”"))
		}
		if address, err := url.Parse(result.URL); err == nil {
			sources = append(sources, verbatim(address.String()))
		}
	}
	i.add(webAnswer{i.call, quotes})
	i.add(sources...)
	return true
}

// webQuery is the clauses that ask, without the guest's details, and where the hotel is.
func (i informer) webQuery() string {
	const roomForPlace = 100
	var asking []string
	for _, part := range clausesOf(i.m.text) {
		if phrases.WordsOf(part).Shows("web") || !phrases.WordsOf(i.m.text).Shows("web") {
			asking = append(asking, part)
		}
	}
	query := clip(strings.Join(strings.Fields(strings.ReplaceAll(i.withoutDetails(strings.Join(asking, " ")), ";", " ")), " "), 400-roomForPlace)
	if len(phrases.WordsOf(query)) == 0 {
		return ""
	}
	return sentences(query, cmp.Or(i.Location, i.h.City, i.h.Address))
}
