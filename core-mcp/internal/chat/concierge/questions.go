package concierge

import (
	"regexp"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
)

// outcome is what came of the questions in a message.
type outcome int

const (
	notAnswered outcome = iota
	// canBeRephrased is an answer from the web, which a model may put better.
	canBeRephrased
	answeredFromData
)

const (
	// requestWords make a question a request: "can I have the suite?".
	requestWords = bookingWords + "|i have|i get|i take|we have|we get|we take|add|change|switch|make it|instead|room with|rooms with|room for|anything|something|" +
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
		asks := phrases.IsQuestion(part)
		read := t.read(part)
		outside := words.Has(webWords+"|"+nearWords) && (asks || !read.HasParty() && read.Nights == 0 && read.Departure == 0 && (read.Arrival == 0 || len(words) <= 4))
		// "Check-in time" and "wifi" are questions too, where nobody is choosing a room.
		terse := len(words) <= 3 && !read.HasDates() && !read.HasParty() && (len(t.policies(words)) > 0 || len(t.amenities(words)) > 0 && !t.namesWishOrExtra(words))
		informs := outside || terse || asks && (len(t.policies(words)) > 0 || len(t.offerings(words)) > 0)
		switch {
		case words.Has(otherBookings) && !words.Has("room|rooms|habitacion|cuarto"), informs && (!words.Has(requestWords) || outside && !words.Has(bookingWords) || len(t.policies(words)) > 0 && !read.HasDates()):
			asides = append(asides, part)
		case informs:
			asides = append(asides, part)
			statement += part
		case asks && !words.Has(requestWords+"|"+priceWords+"|"+roomListWords+"|"+cheapWords+"|"+allWords) && !read.HasParty() && read.Nights == 0 && read.MoreNights == 0 && read.ArrivalMoves == 0 && read.Budget == 0 && len(words) > 4 && read.Departure == 0 && !words.Has("check|arrive|come|llegar|entrar|room|habitacion"):
			// Some other question, whose "today" or "Sunday" is no arrival.
			asides = append(asides, part)
		default:
			statement += part
		}
	}
	return statement, asides
}

func (t *turn) answerAsides(asides []string) (outcome, error) {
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
		text, err := t.catalogue(named)
		if err != nil {
			return notAnswered, err
		}
		t.add(text)
	}
	fromData := len(t.said) > before
	switch {
	case t.answerFromWeb(fromData && !unanswered, unanswered):
		return canBeRephrased, nil
	case fromData:
		return answeredFromData, nil
	case unanswered && t.moved:
		t.say("noAnswer")
	}
	return notAnswered, nil
}
