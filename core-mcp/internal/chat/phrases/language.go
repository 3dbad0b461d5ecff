package phrases

import (
	"strings"
	"sync"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Language is "en" or "es".
type Language string

// The languages that are understood.
const (
	English Language = "en"
	Spanish Language = "es"
)

// Common words that belong to one language alone: neither list has "no", "a", "me" or "hotel".
var (
	englishWords = sync.OnceValue(func() map[string]bool {
		return set(english.Say("unread.common") + " " + strings.Replace(calendarWords(english), "may", "", 1))
	})
	spanishWords = sync.OnceValue(func() map[string]bool { return set(spanish.Say("unread.common") + " " + calendarWords(spanish)) })
)

func calendarWords(l *locale.Language) string {
	return hotel.Fold(l.Say("months") + " " + l.Say("weekdays"))
}

// Detect names a text's language and by how many words it leads; the lead is 0 when it cannot tell.
func Detect(text string) (lang Language, lead int) {
	for _, word := range WordsOf(emailPattern().ReplaceAllString(text, " ")) {
		if spanishWords()[word] {
			lead++
		} else if englishWords()[word] {
			lead--
		}
	}
	if strings.ContainsAny(text, "¿¡") {
		lead += 2
	}
	if lead > 0 {
		return Spanish, lead
	}
	return English, -lead
}

// Answer is a reply to a question that takes yes or no.
type Answer int

// The answers. Anything that is more than a plain yes or no is Neither.
const (
	Neither Answer = iota
	Yes
	No
)

const (
	// A firm yes cannot mean "I see", as the others can.
	firmYes = "go ahead|go for it|do it|yes|yess|yeah|yea|yep|yup|confirm|agree|accept|proceed|" +
		"si|sii|siii|sip|confirmo|confirmar|confirma|confirme|acepto|adelante|reservala|reservalo|reservela|hagala|hazla|hazlo|procede|"
	yesPhrases = firmYes + "book it|sounds good|sounds great|looks good|all good|thats right|thats fine|thats it|of course|" +
		"make the booking|make the reservation|haga la reserva|haz la reserva|lets do it|ill take it|" +
		"de acuerdo|esta bien|todo bien|por supuesto|me parece bien|asi es|de una|" +
		"sure|ok|okay|okey|confirmed|agreed|correct|perfect|absolutely|definitely|claro|vale|dale|confirmado|correcto|perfecto|listo|👍"
	noPhrases = "dont like|do not like|no me gusta|no me convence|no me interesa|no la reserves|no lo reserves|" +
		"no reserves|no reserve|not yet|not now|better not|mejor no|never mind|do not|todavia no|aun no|no|nope|nah|dont|negative|nop|wrong|incorrect|incorrecto|👎"
	// Courtesies and filling change nothing about a yes or a no.
	answerFilling = ". , ; ! ¡ - please pls thanks thank you very much i we it that thats this is all the and book booking reservation reserve now " +
		"great good fine everything por favor porfa gracias muchas estoy " +
		"estamos que la lo el reserva reservar todo es esta y ya muy bien bueno genial excelente lets"
	fillingPhrases = "for me|for us|para mi|para nosotros|would like to|id like to|want to|me parece|quiero|deseo"
	// These settle a price or a room, which books nothing, but are too mild for the summary.
	assentPhrases = "that works|works for me|fine|great|good|deal|cool|alright|" +
		"all right|why not|y|ya|va|sale|bueno|bien|genial|excelente|me sirve|me va|me gusta|me interesa|la tomo|" + yesPhrases
)

// ReadAnswer tells a plain yes or no. A condition, a question or any word
// besides courtesies makes it Neither, since a yes can book a room.
func ReadAnswer(text string) Answer {
	s := tokenise(text)
	var yes, no bool
	for i := 0; i < len(s); {
		if end, found := s.phrase(i, noPhrases); found {
			no, i = true, end
		} else if end, found := s.phrase(i, yesPhrases); found {
			// Without its accent, "si" that leads into other words may mean "if".
			if s.is(i, "si") && s.is(end, "es esta todo la lo el") && !strings.ContainsAny(text, "íÍ") {
				return Neither
			}
			yes, i = true, end
		} else if end, found := s.phrase(i, fillingPhrases); found {
			i = end
		} else if s.is(i, answerFilling) {
			i++
		} else {
			return Neither
		}
	}
	switch {
	case yes == no:
		return Neither
	case yes:
		return Yes
	}
	return No
}

// Assents reports whether a text is an agreement and no more, however mild: "that works", "me sirve".
func Assents(text string) (assents bool) {
	s := tokenise(text)
	for i := 0; i < len(s); {
		if end, found := s.phrase(i, assentPhrases); found {
			assents, i = true, end
		} else if s.is(i, answerFilling+" its sounds looks for me price precio") {
			i++
		} else {
			return false
		}
	}
	return assents
}

// OnlyAcknowledges reports whether a yes could as well mean "I see": "ok, thanks", "vale".
func OnlyAcknowledges(text string) bool {
	return !WordsOf(text).Has(firmYes, "book|make the|take it|reserva|reservar")
}

// IsQuestion reports whether a text asks something, with or without a question mark.
func IsQuestion(text string) bool {
	if strings.ContainsAny(text, "?¿") {
		return true
	}
	words := WordsOf(text)
	for words.ShowsAt("leadIn", 0) {
		words = words[words.Reach("leadIn", 0):]
	}
	return words.Shows("asks", "mayAsk") && !words.Shows("tells")
}
