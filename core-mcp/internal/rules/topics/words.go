package topics

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// term is a word of a topic, or of the hotel's texts.
type term struct {
	word, root string
	// filler says nothing of the topic alone: "sauna hours" is not answered by the hours of breakfast.
	filler bool
	// unspaced is true in a script that puts no spaces between words.
	unspaced bool
}

var fillers = setOf(`a about all allow allowed also am an and any anything are as ask at available be bring by can cost costs could d details do does
	early everything faq fee fees for free from general get go guest guests has have here hotel hour hours how i if in included info information is it its
	late ll m may me much my near need no not of offer on open opening options or our please policies policy possible price prices question questions
	room rooms s site so t take that the their there they this time times to us use want we what when where which who will with would you your
	accepted availability close closes closing conditions end ends instructions method methods permitted rules served start starts terms
	been but dear did good hello hi just know let like many should some tell than thank thanks them then was were wondering yes
	al como con cual cuando cuanto cuesta de del donde el en es esta gratis gracias habitacion hay hola hora horario horarios informacion la las lo los mi o para
	politica por precio puede puedo que se su tiene tienen un una y
	auch bei bitte darf das dem der die ein eine einen fur geoffnet gibt haben ich im ist kann kostenlos kostet man mein mit oder sie sind uhr und
	viel wann welche wie wir wo zimmer zu zum zur
	au aux avec avez ce chambre combien des du est et faut gratuit heure horaires il ils je le les ma mes mon ou ouvert ouverte peut pour puis quand quel
	quelle sont une vous
	aperta aperto avete c che ci della di dove e gli ha l ora orari posso puo qual quando quanto si sono uno`)

// vague words leave the topic to the word before them: a fitness center is about fitness.
var vague = setOf(`area areas center centre deadline facility facilities lot onsite place service services space spaces station tomorrow tonight
	disponible gratuita gratuito incluida incluido servicio zona`)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var oneWord = strings.NewReplacer(" check in ", " checkin ", " check out ", " checkout ", " wi fi ", " wifi ", " e mail ", " email ")

func termsOf(text string) (terms []term) {
	// Twice, since two in a row share a space.
	for word := range strings.FieldsSeq(oneWord.Replace(oneWord.Replace(" " + hotel.Fold(text) + " "))) {
		terms = append(terms, term{word: word, root: rootOf(word), filler: fillers[word], unspaced: strings.ContainsFunc(word, func(r rune) bool {
			return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
		})})
	}
	return terms
}

// rootOf is the same for "park" and "parking", or "arrive" and "arrivals".
func rootOf(word string) string {
	const shortest = 3
	word = hotel.Stem(word)
	for _, ending := range []string{"ing", "ment", "al", "ed"} {
		if root, found := strings.CutSuffix(word, ending); found && len(root) >= shortest {
			return hotel.Stem(root)
		}
	}
	return word
}

// like also finds a long word at the start of a compound, as in "Frühstückszeiten".
func (t term) like(other term) bool {
	const long = 7
	shorter, longer := t.root, other.root
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	switch {
	case t.filler || other.filler:
		return t.filler == other.filler && shorter == longer
	case t.unspaced && other.unspaced:
		return strings.Contains(longer, shorter)
	}
	return shorter == longer || strings.HasPrefix(longer, shorter) && utf8.RuneCountInString(shorter) >= long
}

// spelled is false for a number.
func (t term) spelled() bool { return strings.ContainsFunc(t.word, unicode.IsLetter) }

func (t term) in(terms []term) bool { return slices.ContainsFunc(terms, t.like) }

// positions is a set of a topic's terms.
type positions uint64

const maxTerms = 64

func (p positions) has(other positions) bool { return p&other == other }

// where is the topic's terms that pass a test.
func where(topic []term, passes func(term) bool) (found positions) {
	for at, t := range topic {
		if passes(t) {
			found |= 1 << at
		}
	}
	return found
}

// phraseIn is where a topic has all of a phrase, word after word.
func phraseIn(topic, phrase []term, same func(term, term) bool) (found positions) {
	for at := 0; at+len(phrase) <= len(topic); at++ {
		if slices.EqualFunc(topic[at:at+len(phrase)], phrase, same) {
			found |= (1<<len(phrase) - 1) << at
		}
	}
	return found
}
