package concierge

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// webWords are what only the web can know. They match whole words: "bus" is not in "busco".
	webWords = "clima|weather|temperatura|restaurantes cerca|donde comer|atracciones|lugares para visitar|que hacer|eventos|festivales|" +
		"transporte|como llegar|taxi|bus|uber|aeropuerto|vuelo|flight|terminal|noticias|actualidad|" +
		"temperature|forecast|restaurants near|where to eat|attractions|places to visit|things to do|what to do|events|festivals|" +
		"public transport|how to get|how do i get|airport|flights|vuelos|news|como llego"
	nearWords   = "near|nearby|nearest|closest|around here|where can|where is|where to|recommend|cerca|cercana|cercano|donde puedo|donde hay|donde esta|donde cenar|recomienda|recomiendas|recomiendan"
	placesShown = 3
	snippet     = 240
)

func (t *turn) answerFromGuide(text string) bool {
	places := nearby.Near(t.h, t.now, text)
	if len(places) == 0 {
		return false
	}
	answer := t.text("nearby")
	for _, place := range atMost(placesShown, places) {
		answer = lines(answer, "• "+nearby.Describe(place, t.lang.Code))
	}
	t.add(answer)
	return true
}

// answerFromWeb searches when asked to, or on a keyword that the hotel's own data did not answer.
func (t *turn) answerFromWeb(answered, asked bool) bool {
	wanted := !answered && t.words.Has(webWords)
	if t.in.UseWeb != nil {
		wanted = *t.in.UseWeb
	}
	query := t.webQuery()
	if wanted && t.Web != nil && query != "" && !t.searched {
		var err error
		t.searched = true
		if t.found, err = t.Web.Search(t.ctx, query); err != nil {
			t.Log.WarnContext(t.ctx, "the concierge answered without the web", "cause", err.Error())
		}
	}
	if t.found == nil || len(t.found.Results) == 0 {
		t.found = nil
		if asked && !answered && t.words.Has(webWords) {
			t.say("noWeb")
		}
		return false
	}
	t.drewOn("web")
	t.response.Metadata.WebResults = t.found
	answer, sources := t.text("web"), t.text("sources")
	for _, result := range t.found.Results {
		// A page must not seem to quote the hotel's prices or to confirm a booking.
		if text := clip(strings.Join(strings.Fields(markup.ReplaceAllString(cmp.Or(result.Content, result.Title), " ")), " "), snippet); t.quotable(text) {
			answer = lines(answer, "• “"+text+"”")
		}
		if address, err := url.Parse(result.URL); err == nil {
			sources = lines(sources, address.String())
		}
	}
	t.webAnswer, t.said = len(t.said), append(t.said, answer, sources)
	return true
}

var longNumber = regexp.MustCompile(`\S*\d{5,}\S*|\S*@\S*`)

// withoutDetails takes out of a text whatever could tell who the guest is.
func (t *turn) withoutDetails(text string) string {
	for range 3 {
		text = phrases.ReadPerson(text, phrases.Wanted{Phone: true}).Rest
	}
	text = longNumber.ReplaceAllString(confirmationNumber.ReplaceAllString(text, ""), "")
	if t.state.Draft == nil {
		return text
	}
	p := t.state.Draft.Person
	names := phrases.WordsOf(p.Nombre + " " + p.PrimerApellido + " " + p.SegundoApellido)
	return letters.ReplaceAllStringFunc(text, func(word string) string {
		if len(word) > 2 && names.Has(hotel.Fold(word)) {
			return ""
		}
		return word
	})
}

var letters = regexp.MustCompile(`[\pL\pM]+`)

// webQuery is the clauses that ask, without the guest's details, and where the hotel is.
func (t *turn) webQuery() string {
	const roomForPlace = 100
	var asking []string
	for _, part := range clausesOf(t.message) {
		if phrases.WordsOf(part).Has(webWords) || !t.words.Has(webWords) {
			asking = append(asking, part)
		}
	}
	query := clip(strings.Join(strings.Fields(strings.ReplaceAll(t.withoutDetails(strings.Join(asking, " ")), ";", " ")), " "), 400-roomForPlace)
	if len(phrases.WordsOf(query)) == 0 {
		return ""
	}
	return sentences(query, cmp.Or(t.Location, t.h.City, t.h.Address))
}
