// Package phrases reads what guests type in English and Spanish: dates, parties,
// yes and no, and personal details. Its rules work on tokens, and where they
// cannot tell what was meant they report a doubt rather than a guess.
package phrases

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// token is a word, a number or one punctuation mark.
type token struct {
	// word is folded. An ordinal's suffix is not part of it.
	word string
	// glued is true when no space comes before the token.
	glued bool
	// number is -1 unless the token is one, in digits or in words.
	number  int
	digits  bool
	ordinal bool
	// used is set once a rule has given the token its meaning.
	used bool
}

// sentence can be indexed beyond its ends, which keeps the rules free of bounds checks.
type sentence []token

var (
	lexeme          = Lazy(`(?s)\d+|\pL(?:[\pL\pM]|['’]\pL)*|.`)
	ordinalSuffixes = set("st nd rd th ro ero do er to vo no mo o º °")
)

func tokenise(text string) (s sentence) {
	glued := false
	for _, word := range lexeme().FindAllString(text, -1) {
		r := []rune(word)[0]
		next := token{word: word, number: -1, glued: glued, digits: '0' <= r && r <= '9'}
		switch glued = !unicode.IsSpace(r); {
		case r == '\n':
			next.word = ";"
		case !glued:
			continue
		case next.digits && len(word) <= 9:
			next.number, _ = strconv.Atoi(word)
		case unicode.IsLetter(r):
			next.word = strings.ReplaceAll(hotel.Fold(word), " ", "")
		case unicode.Is(unicode.Pd, r):
			next.word = "-"
		}
		if last := len(s) - 1; next.glued && last >= 0 && s[last].digits && !s[last].ordinal && ordinalSuffixes[next.word] {
			s[last].ordinal = true
			continue
		}
		s = append(s, next)
	}
	return s
}

func (s sentence) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{number: -1}
	}
	return s[i]
}

func (s sentence) word(i int) string { return s.at(i).word }

// is reports whether the token at i is one of the words, which are one space apart.
func (s sentence) is(i int, words string) bool {
	word := s.word(i)
	for candidate := range strings.SplitSeq(words, " ") {
		if candidate == word {
			return true
		}
	}
	return false
}

// skip passes over any of the words.
func (s sentence) skip(i int, words string) int {
	for s.is(i, words) {
		i++
	}
	return i
}

// before is the position of the nearest token before i that is none of the words.
func (s sentence) before(i int, words string) int {
	for i--; s.is(i, words); i-- {
	}
	return i
}

// phrase finds the first of the phrases, which are a bar apart, that starts at i, and returns its end.
func (s sentence) phrase(i int, phrases string) (end int, found bool) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		end, found = i, true
		for word := range strings.SplitSeq(phrase, " ") {
			if found = s.word(end) == word; !found {
				break
			}
			end++
		}
		if found {
			return end, true
		}
	}
	return i, false
}

func (s sentence) starts(i int, phrases string) bool {
	_, found := s.phrase(i, phrases)
	return found
}

// within reports whether one of the phrases starts in [from, to).
func (s sentence) within(from, to int, phrases string) bool {
	for i := max(from, 0); i < min(to, len(s)); i++ {
		if s.starts(i, phrases) {
			return true
		}
	}
	return false
}

func (s sentence) has(phrases string) bool { return s.within(0, len(s), phrases) }

func (s sentence) use(from, to int) {
	for i := max(from, 0); i < min(to, len(s)); i++ {
		s[i].used = true
	}
}

// count is the cardinal number at i, if no rule has used it.
func (s sentence) count(i int) (int, bool) {
	t := s.at(i)
	return t.number, t.number >= 0 && !t.ordinal && !t.used
}

// endsClause reports whether the token at i is a stop, or lies beyond the text.
func (s sentence) endsClause(i int) bool { return s.word(i) == "" || s.is(i, ". , ; ! ? ¿ ¡ ( )") }

// denied reports whether what starts at i is named only to be taken back: "not the 5th".
func (s sentence) denied(i int) bool {
	at := s.before(i, "the on for el los las para por")
	return s.is(at, "not") || s.is(at, "of de del") && s.is(at-1, "instead vez lugar") ||
		s.is(at, "than") && s.is(at-1, "rather") || s.is(at, "no") && at > 0 && s.is(at-1, ", y")
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// Words is a text reduced to its folded words, for finding whole words and phrases in it.
type Words []string

// WordsOf drops a text's punctuation, case and accents.
func WordsOf(text string) Words {
	words := strings.Fields(hotel.Fold(strings.NewReplacer("'", "", "’", "").Replace(text)))
	for i, word := range words {
		// Beside a number, "x" counts.
		counts := word == "x" && strings.ContainsAny(strings.Join(words[max(0, i-1):min(i+2, len(words))], ""), "0123456789")
		if full, short := lists().spellings[word]; short && !counts {
			words[i] = full
		}
	}
	return words
}

// Has reports whether the text holds one of the folded phrases, which are a bar apart.
func (w Words) Has(lists ...string) bool {
	text := " " + strings.Join(w, " ") + " "
	for phrase := range strings.SplitSeq(strings.Join(lists, "|"), "|") {
		if phrase = strings.TrimSpace(phrase); phrase != "" && strings.Contains(text, " "+phrase+" ") {
			return true
		}
	}
	return false
}

// Is reports whether there is a word at i, and it is one of these.
func (w Words) Is(i int, words string) bool { return 0 <= i && i < len(w) && w[i:i+1].Has(words) }

// Find is where a name from the hotel's data starts in the text, or -1. Plurals
// and one typo in a long word are forgiven.
func (w Words) Find(name Words) int {
	for i := 0; len(name) > 0 && i+len(name) <= len(w); i++ {
		if slices.EqualFunc(w[i:i+len(name)], name, alike) {
			return i
		}
	}
	return -1
}

// Refuses reports whether the words just before position i turn down what stands there: "sin desayuno".
func (w Words) Refuses(i int) bool {
	for i--; i >= 0 && refusalFillers[w[i]]; i-- {
	}
	return i >= 0 && refusals[w[i]]
}

var (
	refusals       = set("no not without sin dont remove drop cancel cancela cancelar quita quitar quite ni instead vez lugar")
	refusalFillers = set("a an the any el la los las un una de del of want need quiero queremos necesito necesitamos")
)

func alike(typed, name string) bool {
	for _, plural := range []string{"", "s", "es"} {
		if typed == name+plural || len(typed) > 2 && name == typed+plural {
			return true
		}
	}
	return len(name) >= 6 && oneEditApart(typed, name)
}

// oneEditApart reports whether one letter added, dropped, changed or swapped,
// other than the first, turns a into b.
func oneEditApart(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if a == "" || a[0] != b[0] || len(b)-len(a) > 1 {
		return false
	}
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	switch {
	case len(a) < len(b):
		return a[i:] == b[i+1:]
	case i == len(a):
		return true
	}
	return a[i+1:] == b[i+1:] || a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}
