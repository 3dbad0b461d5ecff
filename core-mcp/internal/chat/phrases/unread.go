package phrases

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Unread is a language that we write and the rules do not read. Its file has enough words to know it by, and to notice danger in it.
type Unread struct {
	Code                   string
	common, shared, cries  map[string]bool
	danger, naming, unsafe *regexp.Regexp
}

// plainWords are WordsOf without English and Spanish spellings corrected.
func plainWords(text string) []string {
	return strings.Fields(hotel.Fold(strings.NewReplacer("'", "", "’", "", "ß", "ss").Replace(text)))
}

var unreadLanguages = sync.OnceValue(func() (all []*Unread) {
	for _, l := range locale.Languages {
		if l.Code == string(English) || l.Code == string(Spanish) {
			continue
		}
		words := func(text string) map[string]bool { return set(strings.Join(plainWords(text), " ")) }
		all = append(all, &Unread{
			Code: l.Code, common: words(l.Say("unread.common") + " " + calendarWords(l)), shared: words(l.Say("unread.shared")), cries: words(l.Say("unread.cries")),
			danger: anyPhrase(l.Say("unread.danger")), naming: anyPhrase(l.Say("unread.naming")), unsafe: anyPhrase(l.Say("unread.unsafe")),
		})
	}
	return all
})

// anyPhrase matches plain words. The phrases are a comma apart, and * stands for any letters.
func anyPhrase(list string) *regexp.Regexp {
	phrases := strings.Split(list, ",")
	for i, phrase := range phrases {
		parts := strings.Split(phrase, "*")
		for at, part := range parts {
			parts[at] = strings.Join(plainWords(part), " ")
		}
		phrases[i] = strings.Join(parts, `\pL*`)
	}
	return regexp.MustCompile(`(^| )(` + strings.Join(phrases, "|") + `)( |$)`)
}

// UnreadNamed is nil for a language that the rules read, or that we lack.
func UnreadNamed(tag string) *Unread {
	code := locale.For(tag).Code
	if at := slices.IndexFunc(unreadLanguages(), func(u *Unread) bool { return u.Code == code }); at >= 0 {
		return unreadLanguages()[at]
	}
	return nil
}

// DetectUnread finds the language that at least this many words show, and more than show English or Spanish, or else nil.
// likely, which may be nil, wins a tie, and is taken for a text that shows no language at all.
func DetectUnread(text string, least int, likely *Unread) (found *Unread) {
	words, best := plainWords(text), 0
	for _, u := range unreadLanguages() {
		own, read := u.count(words)
		// One word tells only in a short text: "bonjour", but not "prix fixe menu available tonight".
		const short = 3
		if own < least || own == 1 && len(words) > short && u != likely {
			own = 0
		}
		if lead := own - read; lead > best || lead == best && u == likely && (lead > 0 || read == 0) {
			found, best = u, lead
		}
	}
	return found
}

func (u *Unread) count(words []string) (own, read int) {
	for _, word := range words {
		switch {
		case u.shared[word]:
		case englishWords()[word] || spanishWords()[word]:
			read++
		case u.common[word] || u.cries[word]:
			own++
		}
	}
	// A cry for help has few words, and they are rare ones.
	if (own > 0 || read == 0) && u.danger.MatchString(strings.Join(words, " ")) {
		own += 2
	}
	return own, read
}

func (u *Unread) TellsOfDanger(text string) bool {
	words := plainWords(text)
	return u.danger.MatchString(strings.Join(words, " ")) || len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !u.cries[word] })
}

func (u *Unread) MayName(text string) bool {
	return u.naming.MatchString(strings.Join(plainWords(text), " "))
}

// MayClaim reports whether a model's text speaks of a booking, of money or of a deed.
func (u *Unread) MayClaim(text string) bool {
	return u.unsafe.MatchString(strings.Join(plainWords(text), " "))
}
