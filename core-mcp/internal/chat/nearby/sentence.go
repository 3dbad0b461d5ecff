package nearby

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// longestPhrase is the most tokens that one phrase can have.
const longestPhrase = 8

var (
	tokenPattern  = regexp.MustCompile(`(?i)\d+(?:st|nd|rd|th)\b|\d+(?:[.,:/]\d+)*|[\pL\pM]+(?:['’][\pL\pM]+)*|[$€]+`)
	markupPattern = regexp.MustCompile(`(?is)<(?:script|style)\b.*?(?:</(?:script|style)\s*>|$)|<!--.*?-->|</?[a-z!?][^>]*>`)
	apostrophes   = strings.NewReplacer("'", "", "’", "")
	thousands     = regexp.MustCompile(`^\d+,\d{3}$`)
)

// clean strips markup and control characters, and leaves words one space apart.
func clean(text string) string {
	text = markupPattern.ReplaceAllString(strings.ToValidUTF8(text, " "), " ")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == '<' || r == '>' || unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

// term is a phrase of the vocabulary, or one other word, where it stands in a sentence.
type term struct {
	meaning
	text, key  string
	start, end int
	// gap is the punctuation before it.
	gap string
	// proper is true if it has a capital that marks it as a name.
	proper bool
	// used is true once it has been read as a measure or as part of a place.
	used bool
}

func (t term) startsWithDigit() bool { return t.key != "" && t.key[0] >= '0' && t.key[0] <= '9' }

func (t term) isPriceSign() bool {
	return strings.HasPrefix(t.key, "$") || strings.HasPrefix(t.key, "€")
}

func (t term) suggestsBusiness() bool { return t.kind+t.hint+t.cuisine != "" }

// afterPause reports whether punctuation parts it from the term before.
func (t term) afterPause() bool { return strings.ContainsAny(t.gap, ",.;:!?¿()") }

// owner reports whether it is a word like "Robbie's".
func (t term) owner() bool {
	return t.unknown() && (strings.HasSuffix(t.text, "'s") || strings.HasSuffix(t.text, "’s"))
}

func tokenize(text string) []term {
	var tokens []term
	end := 0
	for _, at := range tokenPattern.FindAllStringIndex(text, -1) {
		t := term{text: text[at[0]:at[1]], start: at[0], end: at[1], gap: strings.TrimSpace(text[end:at[0]])}
		first, _ := utf8.DecodeRuneInString(t.text)
		t.key, t.proper = strings.ToLower(t.text), unicode.IsUpper(first)
		if unicode.IsLetter(first) {
			t.key = hotel.Fold(apostrophes.Replace(t.text))
		}
		tokens, end = append(tokens, t), at[1]
	}
	return tokens
}

// keyOf is the form in which phrases are compared.
func keyOf(phrase string) string { return joinKeys(tokenize(phrase)) }

// hasWords reports whether a phrase stands in a key as whole words.
func hasWords(key, phrase string) bool { return strings.Contains(" "+key+" ", " "+phrase+" ") }

func joinKeys(terms []term) string {
	keys := make([]string, len(terms))
	for i, t := range terms {
		keys[i] = t.key
	}
	return strings.Join(keys, " ")
}

// sentence is a text cut into terms.
type sentence struct {
	text  string
	terms []term
}

// at is the term at i, or past either end one that matches no rule.
func (s *sentence) at(i int) term {
	if i < 0 || i >= len(s.terms) {
		return term{meaning: meaning{roles: roleFiller}, used: true}
	}
	return s.terms[i]
}

// use marks the terms [from, to) as read, and returns them as they were typed.
func (s *sentence) use(from, to int) string {
	for i := from; i < to; i++ {
		s.terms[i].used = true
	}
	return s.text[s.terms[from].start:s.terms[to-1].end]
}

// read cuts text into terms, in the language that knows more of its words. local
// holds the words of one hotel's guide.
func read(text string, local lexicon) *sentence {
	tokens := tokenize(text)
	// In "Coffee Near The Park" and in shouting, capitals mark nothing.
	if !slices.ContainsFunc(tokens, func(t term) bool { return !t.proper && strings.ToUpper(t.text) != t.text }) {
		for i := range tokens {
			tokens[i].proper = false
		}
	}
	english, spanish := group(text, tokens, words().english, local), group(text, tokens, words().spanish, local)
	lead := spanish.known() - english.known()
	if lead > 0 || lead == 0 && strings.ContainsAny(text, "¿¡ñíóú") {
		return spanish
	}
	return english
}

// known counts the words that the vocabulary knows. Names are left out: "El Paso" is not Spanish grammar.
func (s *sentence) known() (count int) {
	for i, t := range s.terms {
		if !t.unknown() && (!t.proper || i == 0) {
			count += 1 + strings.Count(t.key, " ")
		}
	}
	return count
}

func group(text string, tokens []term, general, local lexicon) *sentence {
	s := &sentence{text: text}
	for len(tokens) > 0 {
		t, size := longestMatch(tokens, general, local)
		t.text = text[t.start:t.end]
		tokens = tokens[size:]
		if t.startsWithDigit() && t.unknown() {
			t.number = numberOf(t.key)
		}
		// A state's code is also a word ("in", "or", "me"), so it needs capitals, or to end an address.
		code := strings.ToUpper(t.text)
		if _, isState := words().States[code]; isState && len(s.terms) > 0 {
			before := s.terms[len(s.terms)-1]
			afterTown := before.is(roleTown) || t.gap == "," && (before.unknown() || before.is(roleLandmark))
			endsAddress := afterTown && (len(tokens) == 0 || t.unknown())
			if t.proper && t.text == code || endsAddress {
				t.meaning = meaning{roles: roleRegion, region: "US-" + code}
			}
		}
		if t.key == "i" || strings.HasPrefix(t.text, "I'") || strings.HasPrefix(t.text, "I’") {
			t.proper = false
		}
		s.terms = append(s.terms, t)
	}
	return s
}

func longestMatch(tokens []term, general, local lexicon) (term, int) {
	t := tokens[0]
	for size := min(longestPhrase, len(tokens)); size > 0; size-- {
		key := joinKeys(tokens[:size])
		m, found := local[key]
		if !found {
			m, found = general[key]
			rest := tokens[1:size]
			// "in town" is a phrase, but not in "in Town Creek".
			intoName := m.roles != 0 && !m.is(roleKnownPlace&^roleCentre) && !t.proper && slices.ContainsFunc(rest, func(t term) bool { return t.proper })
			found = found && !intoName && (m.is(roleMorning|roleEvening) || !slices.ContainsFunc(rest, term.afterPause))
		}
		if found {
			t.meaning, t.key, t.end = m, key, tokens[size-1].end
			return t, size
		}
	}
	return t, 1
}

// numberOf reads "2", "4.5", "4,5", "1,000" and "1/2". It gives 0 for a date, a time or an ordinal.
func numberOf(text string) float64 {
	if thousands.MatchString(text) {
		text = strings.Replace(text, ",", "", 1)
	}
	if above, below, ok := strings.Cut(text, "/"); ok && len(text) == 3 && below != "0" {
		return numberOf(above) / numberOf(below)
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return 0
	}
	return number
}
