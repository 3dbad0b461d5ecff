package concierge

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// guard judges text from a model or the web. web is true if the model was quoting it, and underWay if the booking's question will follow.
type guard struct {
	names
	web, underWay bool
}

const maxModelText = 1200

const amountInWords = `\b(ten|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|` +
	`diez|veint\w+|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|\w*cient[oa]s?|quinient[oa]s|mil)\b`

var (
	// These run on folded text.
	moneyTalk = anyOf(`usd|eur|pen|gbp|mxn|dollars?|dolar(es)?|euros?|soles|pesos?|pounds?|libras?|bucks|cents?|percent|por ciento|` +
		`discount\w*|descuento\w*|rebaja\w*|complimentary|gratis|gratuit\w+|` +
		`free of charge|for free|is free|are free|no charge|on the house|sin cost[eo]|sin cargo|half price|mitad de precio`)
	priceTalk = anyOf(`price\w*|cost\w*|total\w*|rates?|fees?|charge\w*|pay\w*|(a|per|each) night|nightly|only|just|` +
		`precios?|cuesta\w*|tarifas?|importe|pag\w+|vale|sale|(por|la|cada) noche|solo`)
	amounts = phrases.Lazy(`\d|` + amountInWords)
	claims  = anyOf(`booked|reserved|confirmed|cancell?ed|secured|guaranteed|upgraded|refunded|all set|is yours|locked in|on hold|confirmation|` +
		`see you (on|in|then)|reservad[oa]s?|confirmad[oa]s?|cancelad[oa]s?|apartad[oa]s?|garantizad[oa]s?|reserve su|confirmo|confirmamos|confirmacion|` +
		`es suya|es tuya|todo listo|l[eo]s? esperamos|te esperamos|bk\w*\d\w*`)
	bookingTalk = anyOf(`bookings?|reservations?|reservas?|reservacion|rooms?|habitacion|stay|estancia`)
	doneTalk    = anyOf(`done|made|created|complete\w*|success\w*|ready|placed|processed|registered|went through|finali\w+|number|code|set|held|` +
		`hech[oa]|cread[oa]|realizad[oa]|registrad[oa]|procesad[oa]|list[oa]|exit\w+|numero|codigo|qued[oa]`)
	mailTalk = anyOf(`sent|emailed|notified|enviad[oa]|enviamos|envie|avisad[oa]|notificad[oa]`)

	// A model can claim a booking in more words than any list holds, so these go by grammar: it may report no deed, and give the guest nothing.
	deeds = phrases.Lazy(`\b((i|we) (ve|have|just|already) (just |already )?(\w+(ed|en)|gone|put|made|got|done|set|held|kept)|` +
		`(i|we) (\w\w+[^e ]ed|put|made|got|took)|` +
		`(has|have) been|(is|are|s|re) now|you (re|are) (in|down)|(for|welcoming|hosting|expecting) you (on|in)|welcoming you|waiting for you|(under|in) your name|` +
		`(he|hemos|ha sido|ha quedado) \w+([ai]d[oa]|echo|esto)|ya (le|les|te|la|lo|esta|tiene|tienes)|quedo|a (su|tu) nombre|(le|les|te) espera)\b|` +
		`^(done|listo|hecho)\b`)
	spanishDeed = phrases.Lazy(`(?i)\b(reserv|apart|separ|agend|registr|anot|guard|bloque|confirm|gestion|dej)é`)
	gifts       = anyOf(`free|half|mitad|regal\w+|cortesia|waive\w*|costs? nothing|(cuesta|costara|paga\w*) nada`)
	notGifts    = anyOf(`feel free|free cancell?ation|cancell?ing is free|half board`)
	theirs      = phrases.Lazy(`\b(your|su|tu) (\w+ ?){1,3}`)
	numberIn    = `(\d+|two|three|four|five|six|seven|eight|nine|eleven|twelve|\w+teen|` +
		`dos|tres|cuatro|cinco|seis|siete|ocho|nueve|doce|trece|catorce|quince|dieci\w+)`
	anyNumber = phrases.Lazy(`\d|\b` + numberIn + `\b`)
	// counting is a number that says what it counts, and so is no price.
	counting = phrases.Lazy(`\b` + numberIn + ` (guests?|people|persons?|adults?|child|children|beds?|nights?|hours?|room types|kinds|types|` +
		`huespedes|personas?|adultos?|ninos?|camas?|noches?|horas?|tipos)\b|\b(sleeps( up to)?|maximo de) ` + numberIn +
		`\b|\b(from|by|until|at|after|before|las) \d\d? \d\d\b`)

	machinery = phrases.Lazy(`(?i)[{}<>\[\]✅]|https?:|www\.|\bS/`)
	// largeAmount is any number beyond a room's capacity.
	largeAmount   = phrases.Lazy(`\d\d|` + amountInWords)
	timeOrNotice  = phrases.Lazy(`\d\d?:\d\d|\d+ ho(urs|ras)`)
	digitRun      = phrases.Lazy(`\d+`)
	lastQuestions = phrases.Lazy(`(?:¿?[^.!?¿\n]*\?\s*)+$`)
)

func anyOf(words string) func() *regexp.Regexp { return phrases.Lazy(`\b(` + words + `)\b`) }

// claimsBooking reports whether a text from outside speaks of a booking as made, or of mail as sent.
func claimsBooking(text string) bool {
	folded := hotel.Fold(text)
	return claims().MatchString(folded) || bookingTalk().MatchString(folded) && doneTalk().MatchString(folded) || mailTalk().MatchString(folded)
}

func (g guard) speaksOfMoney(text string) bool {
	folded := hotel.Fold(text)
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) }) || strings.Contains(text, "S/") ||
		moneyTalk().MatchString(folded) || phrases.WordsOf(text).Has(strings.ToLower(g.h.Currency.Code)) ||
		priceTalk().MatchString(folded) && amounts().MatchString(folded)
}

func (g guard) speaksOfRooms(text string) bool {
	return bookingTalk().MatchString(hotel.Fold(text)) || phrases.WordsOf(text).Has("hotel|night|noche") || g.namesKind(text)
}

// quotable reports whether a web page's words may be shown. A taxi's fare may; a room's price may not.
func (g guard) quotable(text string) bool {
	offersRoom := g.speaksOfRooms(text) && (g.speaksOfMoney(text) || claimsBooking(text))
	return text != "" && !machinery().MatchString(strings.ReplaceAll(text, "S/", "")) && !offersRoom && !confirmationNumber().MatchString(text)
}

// overreaches reports whether a model's text reports a deed, gives something away, calls a room the guest's, or holds a bare number.
func (g guard) overreaches(text string) bool {
	// Folding would turn the accent of "reservé" and "aparté" into a present tense.
	if spanishDeed().MatchString(text) {
		return true
	}
	for _, part := range clausesOf(text) {
		folded := hotel.Fold(strings.NewReplacer("'", " ", "’", " ").Replace(part))
		ownsRoom := slices.ContainsFunc(theirs().FindAllString(folded, -1), g.namesKind)
		// The web has cause for free museums, closed roads and temperatures.
		aboutHotel := !g.web || g.speaksOfRooms(part)
		if ownsRoom || aboutHotel && (deeds().MatchString(folded) || gifts().MatchString(notGifts().ReplaceAllString(folded, "")) ||
			anyNumber().MatchString(counting().ReplaceAllString(folded, ""))) {
			return true
		}
	}
	return false
}

// vet returns a model's text if it may be shown, and else nothing. Even a true
// price is refused, since it could be pinned on the wrong room: code shows those.
// Any other number must be one of the facts that the model was given.
func (g guard) vet(text, facts string) string {
	text = strings.TrimSpace(strings.NewReplacer("**", "", "`", "", "\x00", "").Replace(text))
	if len(text) > maxModelText || machinery().MatchString(text) || g.speaksOfMoney(text) || claimsBooking(text) || g.overreaches(text) {
		return ""
	}
	known := digitRun().FindAllString(facts, -1)
	for _, number := range digitRun().FindAllString(text, -1) {
		if !slices.Contains(known, number) {
			return ""
		}
	}
	foreignDigit := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsDigit(r) }
	// Only the web has cause for a large number, such as a temperature, and never beside a room.
	large := largeAmount().MatchString(hotel.Fold(timeOrNotice().ReplaceAllString(text, "")))
	if strings.ContainsFunc(text, foreignDigit) || large && (!g.web || g.speaksOfRooms(text)) {
		return ""
	}
	if g.underWay {
		// The code's question comes next, and a yes must have only one question to answer.
		text = strings.TrimSpace(lastQuestions().ReplaceAllString(text, ""))
		if strings.Contains(text, "?") {
			return ""
		}
	}
	return text
}
