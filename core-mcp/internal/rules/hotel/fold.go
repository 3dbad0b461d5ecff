package hotel

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces text to lower-case words without accents, one space apart, so
// that "Media-Pensión" and "media_pension" compare equal.
func Fold(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	gap := false
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
			if gap && folded.Len() > 0 {
				folded.WriteByte(' ')
			}
			gap = false
			folded.WriteRune(unicode.ToLower(r))
		default:
			gap = true
		}
	}
	return folded.String()
}

// Stem is what a folded word shares with its plural in English, Spanish, French and
// Portuguese: "balconi" for balcony and balconies, "balcon" for balcón and balcones.
func Stem(word string) string {
	const shortest = 2
	for len(word) > shortest && (word[len(word)-1] == 's' || word[len(word)-1] == 'e') {
		word = word[:len(word)-1]
	}
	if root, found := strings.CutSuffix(word, "y"); found {
		return root + "i"
	}
	return word
}
