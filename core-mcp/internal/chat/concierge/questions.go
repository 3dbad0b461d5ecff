package concierge

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// requestWords make a question a request: "can I have the suite?".
	requestWords = bookingWords + "|i have|i get|i take|we have|we get|we take|add|change|switch|make it|" +
		"instead|room with|rooms with|room for|anything|something|" +
		"what about|how about|available|bring|stay|agregar|anadir|cambiar|habitacion con|habitacion para|algo|disponible|disponibles|llevar|traer|mejor|puede ser"
	otherBookings = "a table|una mesa|reservar mesa|a taxi|un taxi|a tour|un tour|a massage|un masaje|tickets|a car|un coche"
	includeWords  = "include|includes|included|come with|comes with|incluye|incluido|incluida|viene con"
	timeWords     = "time|when|early|late|hours|hora|horario|horarios|cuando|temprano|tarde"
)

var clause = regexp.MustCompile(`(?s)¿?[^¿]*?(?:[?!;\n]+|[.,]\s|$)|[^¿]+`)

// clausesOf cuts a text into a bounded number of clauses, since each is held against all of the hotel's names.
func clausesOf(text string) []string {
	const most = 12
	parts := clause.FindAllString(text, -1)
	if len(parts) > most {
		parts = append(parts[:most-1], strings.Join(parts[most-1:], ""))
	}
	return parts
}

// splitAsides parts what bears on the booking from questions beside it, so that
// "what is the weather tomorrow?" moves nobody's arrival.
func (t *turn) splitAsides() (statement string, asides []string) {
	for _, part := range clausesOf(t.message) {
		words := phrases.WordsOf(part)
		asks, read, policy := phrases.IsQuestion(part), t.read(part), len(t.policies(words)) > 0
		noStay := !read.HasParty() && read.Nights == 0 && read.Departure == 0
		outside := words.Has(webWords, nearWords) && (asks || noStay && (read.Arrival == 0 || len(words) <= 4))
		// "Check-in time" and "wifi" are questions too, where nobody is choosing a room.
		terse := len(words) <= 3 && !read.HasDates() && !read.HasParty() && (policy || len(t.amenities(words)) > 0 && !t.namesWishOrExtra(words))
		informs := outside || terse || asks && (policy || len(t.offerings(words)) > 0)
		switch {
		case words.Has(otherBookings) && !words.Has("room|rooms|habitacion|cuarto"),
			informs && (!words.Has(requestWords) || outside && !words.Has(bookingWords) || policy && !read.HasDates()):
			asides = append(asides, part)
		case informs:
			asides = append(asides, part)
			statement += part
		case asks && !words.Has(requestWords, priceWords, roomListWords, cheapWords, allWords) && noStay &&
			read.MoreNights == 0 && read.ArrivalMoves == 0 && read.Budget == 0 && len(words) > 4 &&
			!words.Has("check|arrive|come|llegar|entrar|room|habitacion"):
			// Some other question, whose "today" or "Sunday" is no arrival.
			asides = append(asides, part)
		default:
			statement += part
		}
	}
	return statement, asides
}

// answerAsides reports whether the hotel's own data gave an answer.
func (t *turn) answerAsides(asides []string) (answered bool, err error) {
	before := len(t.said)
	unanswered := false
	for _, aside := range asides {
		words := phrases.WordsOf(aside)
		facts := t.policies(words)
		if len(facts) == 0 && !words.Has(nearWords) || words.Has("where is the|donde esta la|donde esta el") {
			facts = append(facts, t.offerings(words)...)
		}
		if len(facts) > 0 {
			t.add(facts...)
		} else if !t.answerFromGuide(aside) {
			unanswered = true
		}
	}
	if len(asides) == 0 && !t.moved && len(t.said) == 0 {
		t.answerFromGuide(t.message)
	}
	if t.wantsList && !t.canList() || t.state.Draft.booked() && t.words.Has(roomListWords) && len(t.said) == before {
		var named []string
		if d := t.state.Draft; !d.booked() {
			named = d.Kinds
		}
		text, err := t.priceList(named)
		if err != nil {
			return false, err
		}
		t.add(text)
	}
	answered = len(t.said) > before
	t.answerFromWeb(answered && !unanswered, unanswered)
	if t.found == nil && !answered && unanswered && t.moved {
		t.say("noAnswer")
	}
	return answered, nil
}

// policies answers from the hotel's profile.
func (t *turn) policies(words phrases.Words) (answers []string) {
	h := t.h
	answer := func(asked bool, text string) {
		if asked && text != "" {
			answers = append(answers, text)
		}
	}
	checking := words.Has("check in|checkin|check out|checkout|entrada|salida|entrar|ingreso|arrive|leave|llegar|salir")
	answer(checking && words.Has(timeWords) && !words.Has(webWords), t.checkTimes())
	answers = append(answers, t.pricePolicies(words)...)
	answers = append(answers, t.comparesListed(words)...)
	if place := cmp.Or(h.Address, h.City); place != "" {
		answer(words.Has("address|located|location|where are you|where is the hotel|"+
			"direccion|ubicacion|ubicados|ubicado|donde estan|donde queda el hotel|donde esta el hotel") && !words.Has("email|correo"),
			t.text("address", "name", h.Name, "place", place))
	}
	answer(words.Has("your phone|your number|your email|hotels phone|hotel phone|contact you|call you|contact the hotel|"+
		"su telefono|telefono del hotel|su correo|contactarlos|llamarlos"), t.contact())
	answer(words.Has("bot|robot|chatbot|who are you|quien eres|are you real|eres real"),
		t.text("bot"))
	answer(words.Has("about the hotel|sobre el hotel|como es el hotel"), h.Description)
	if len(h.Amenities) > 0 {
		answer(words.Has("amenities|facilities|services|servicios|instalaciones|comodidades"), t.text("amenities", "list", h.Amenities))
	}
	return answers
}

func (t *turn) checkTimes() string {
	return t.text("times", "in", t.h.CheckIn, "out", t.h.CheckOut)
}

func (t *turn) amenities(words phrases.Words) (answers []string) {
	for _, amenity := range t.h.Amenities {
		if found, ok := find(words, amenity); ok {
			answer := t.text("amenity", "name", found.noun(amenity))
			if !slices.Contains(answers, answer) {
				answers = append(answers, answer)
			}
		}
	}
	return answers
}

// offerings answers about amenities, rooms, features, packages and extras.
func (t *turn) offerings(words phrases.Words) []string {
	answers := t.amenities(words)
	isAmenity := len(answers) > 0
	for _, extra := range t.extrasIn(words) {
		answers = append(answers, t.describeExtra(extra.Extra))
	}
	if isAmenity {
		return answers
	}
	return append(answers, t.aboutRooms(words)...)
}

// aboutRooms answers for the room that the question names, or else for the one chosen.
func (t *turn) aboutRooms(words phrases.Words) (answers []string) {
	rest, pkg := t.withoutNames(words)
	named, wishes := t.namedKinds(words), t.wishesIn(rest)
	describes := len(wishes) == 0 && !words.Has(priceWords, requestWords) && (len(named) > 0 || pkg != nil || words.Has(includeWords) && len(words) <= 5)
	if d := t.state.Draft; d != nil && d.Quoted != nil && len(named) == 0 && pkg == nil && t.h.Kind(d.Quoted.Kind) != nil {
		named, pkg = []string{d.Quoted.Kind}, t.h.Package(d.Quoted.Package)
	}
	if describes {
		for _, id := range atMost(3, named) {
			answers = append(answers, t.describeKind(t.h.Kind(id)))
		}
		if pkg != nil && len(pkg.Includes) > 0 {
			answers = append(answers, sentences(pkg.Name+".", pkg.Description, t.includes(pkg.Includes, nil)))
		}
		if len(answers) == 0 && t.asked == askedRoom {
			answers = []string{t.text("nameRoom")}
		}
	}
	for _, w := range wishes {
		switch {
		case len(w.features) > 1 || words.Has("room with|rooms with|habitacion con|add|anadir|agregar"):
		case len(w.features) == 0 && pkg != nil && slices.Contains(pkg.Words, w.term):
			answers = append(answers, t.text("rateHas", "name", pkg.Name, "wish", w.said))
		case len(w.features) == 0 && pkg != nil:
			answers = append(answers, t.text("rateLacks", "name", pkg.Name)+" "+t.whoHas(w))
		case len(w.features) == 0 || len(named) != 1:
			answers = append(answers, t.whoHas(w))
		case t.h.Kind(named[0]).Has(w.features[0]):
			answers = append(answers, t.text("roomHas", "name", t.h.Kind(named[0]).Name, "wish", t.h.Feature(w.features[0]).Name))
		default:
			answers = append(answers, t.text("roomLacks", "name", t.h.Kind(named[0]).Name)+" "+t.whoHas(w))
		}
	}
	return answers
}

func (t *turn) describeKind(kind *hotel.Kind) string {
	return t.text("room", "name", kind.Name, "beds", kind.Capacity, "about", kind.Description, "list", t.featuresOf(kind))
}

// whoHas names the rooms with a feature, or the packages with a word.
func (t *turn) whoHas(w wish) string {
	var names []string
	if len(w.features) == 0 {
		for _, pkg := range t.h.Packages {
			if slices.Contains(pkg.Words, w.term) {
				names = append(names, pkg.Name)
			}
		}
		return t.text("ratesWith", "wish", w.said, "list", names)
	}
	for _, kind := range t.h.Kinds {
		if kind.Has(w.features[0]) {
			names = append(names, kind.Name)
		}
	}
	feature := t.h.Feature(w.features[0]).Name
	switch {
	case len(names) == 0:
		return t.text("noneHas", "wish", feature)
	case len(names) == len(t.h.Kinds):
		return t.text("allHave", "wish", feature)
	}
	return t.text("roomsWith", "wish", feature, "list", names)
}

const (
	// webWords are what only the web can know. They match whole words: "bus" is not in "busco".
	webWords = "clima|weather|temperatura|restaurantes cerca|donde comer|atracciones|lugares para visitar|que hacer|eventos|festivales|" +
		"transporte|como llegar|taxi|bus|uber|aeropuerto|vuelo|flight|terminal|noticias|actualidad|" +
		"temperature|forecast|restaurants near|where to eat|attractions|places to visit|things to do|what to do|events|festivals|" +
		"public transport|how to get|how do i get|airport|flights|vuelos|news|como llego"
	nearWords = "near|nearby|nearest|closest|around here|where can|where is|where to|" +
		"recommend|cerca|cercana|cercano|donde puedo|donde hay|donde esta|donde cenar|recomienda|recomiendas|recomiendan"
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
func (t *turn) answerFromWeb(answered, asked bool) {
	wanted := !answered && t.words.Has(webWords)
	missed := asked && wanted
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
		if missed {
			t.say("noWeb")
		}
		return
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
