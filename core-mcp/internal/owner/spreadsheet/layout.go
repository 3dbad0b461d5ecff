package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type content int

const (
	textColumn content = iota
	dateColumn
	amountColumn
)

// column is something that a table can say. The glossaries list its headings under its name.
type column struct {
	name string
	// fillers are words that may stand beside a heading, as "date" does in "Date of check-in".
	fillers  wordList
	holds    content
	twoDates bool
	// units are what its amounts may be said to be for, and advice is for any other.
	units  unit
	advice error
	// fits tells a cell that bears out a heading. Of several headings, one with such a cell goes first.
	fits func(t *table, cell string) bool
	// unless is an earlier column that makes this one needless.
	unless *column
	// required cells may not be empty, and summed ones are added up under a table.
	required, summed bool
	// A table may have many columns of this sort. Each is then read as a copy.
	many bool
}

func namesOf(columns ...*column) []string {
	return mapped(columns, func(c *column) string { return c.name })
}

// layout is the columns of one kind of table. Where two share a heading and no doubt is about them, the earlier takes it.
type layout struct {
	// section is where the glossaries have its headings.
	section string
	columns []*column
	needs   []need
	doubts  []doubt
	// suspicions are the ways in which a column that is not read may matter.
	suspicions []suspicion
	// recognise finds the column of a heading that no glossary can list.
	recognise func(t *table, heading string) *column
	// dateOrders lists the orders of day and month that the other cells bear out.
	dateOrders func(t *table) []string
	years      hotel.Range

	indexed sync.Once
	// meanings are the claims that a heading makes, by its key.
	meanings map[string][]claim
}

// need is something that a table must say, in any of several columns.
type need struct {
	what  locale.Phrase
	anyOf []*column
}

// doubt is about a heading that two columns share. settle gives nil if the table does not show which is meant.
type doubt struct {
	either, or *column
	// question words the two meanings.
	question locale.Phrase
	settle   func(t *table, either claim, all []claim) *column
}

// claim says that a column of the file may be one of ours.
type claim struct {
	*column
	at int
	// Of two claims for one column, that of the lower rank wins.
	rank int
	// A weak claim needs a cell that fits, and a told one comes from Options.Columns.
	weak, told bool
}

var (
	brackets = regexp.MustCompile(`[(\[（][^)\]）]*[)\]）]`)
	// smallWords are left out of headings, so that "Nº de la habitación" is "No. habitación".
	smallWords = listOf("fillers", "small")

	numberFillers = listOf("fillers", "number")
	dateFillers   = listOf("fillers", "date")
	priceFillers  = listOf("fillers", "price")
)

func headingWords(heading string) []string {
	words := wordsOf(spaced(heading))
	if len(words) > 1 && isCurrencyCode(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	// At the end a small word has weight: "Réservé par" is not "Réservé le".
	if last := len(words) - 1; last > 0 {
		return append(smallWords.without(words[:last]), words[last])
	}
	return words
}

func headingKey(heading string) string { return strings.Join(headingWords(heading), "") }

func unbracketed(heading string) string { return brackets.ReplaceAllString(heading, " ") }

// named gives the claims of a heading that is, by its key, one of the glossaries'.
func (l *layout) named(key string) []claim {
	l.indexed.Do(func() {
		l.meanings = map[string][]claim{}
		for _, c := range l.columns {
			l.index(claim{column: c}, c.name)
			for _, g := range glossaries() {
				for i, heading := range g.entries(l.section, c.name) {
					l.index(claim{column: c, rank: i + 1, weak: strings.HasSuffix(heading, "?")}, heading)
				}
			}
		}
	})
	return slices.Clone(l.meanings[key])
}

func (l *layout) index(c claim, heading string) {
	key := headingKey(heading)
	if known := l.meanings[key]; len(known) == 0 || known[len(known)-1].column != c.column {
		l.meanings[key] = append(known, c)
	}
}

// claimsOf finds what a heading may mean: by its very words, then without what is in brackets, then without fillers.
func (t *table) claimsOf(heading string) []claim {
	const longestHeading, loosely = 200, 1000
	if len(heading) > longestHeading || key(heading) == "" {
		return nil
	}
	l := t.layout
	if claims := l.named(headingKey(heading)); claims != nil {
		return claims
	}
	if l.recognise != nil {
		if c := l.recognise(t, heading); c != nil {
			return []claim{{column: c}}
		}
	}
	bare := unbracketed(heading)
	if claims := l.named(headingKey(bare)); claims != nil {
		return claims
	}
	whole := [][]string{headingWords(bare)}
	translations := mapped(strings.FieldsFunc(bare, func(r rune) bool { return r == '/' || r == '|' || r == '\n' }), headingWords)
	var claims []claim
	for _, c := range l.columns {
		for _, names := range [][][]string{whole, translations} {
			if found, ok := l.answersTo(c, names); ok {
				found.rank += loosely
				claims = append(claims, found)
				break
			}
		}
	}
	return claims
}

// answersTo reports whether each of the names, as in "Llegada / Arrival", is the column's but for fillers.
func (l *layout) answersTo(c *column, names [][]string) (found claim, ok bool) {
	for _, words := range names {
		claims := l.named(strings.Join(words, ""))
		if c.fillers != nil {
			claims = append(claims, l.named(strings.Join(c.fillers.without(words), ""))...)
		}
		if found, ok = claimFor(claims, c); !ok {
			break
		}
	}
	return found, ok
}

func claimFor(claims []claim, c *column) (claim, bool) {
	if at := slices.IndexFunc(claims, func(other claim) bool { return other.column == c }); at >= 0 {
		return claims[at], true
	}
	return claim{}, false
}

func claimed(claims []claim, c *column) bool {
	_, found := claimFor(claims, c)
	return found
}

// lacking lists the needs that none of the columns meets.
func (l *layout) lacking(has func(*column) bool) []need {
	return slices.DeleteFunc(slices.Clone(l.needs), func(n need) bool { return slices.ContainsFunc(n.anyOf, has) })
}
