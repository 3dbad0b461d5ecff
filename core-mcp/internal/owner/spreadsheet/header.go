package spreadsheet

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type content int

const (
	textColumn content = iota
	dateColumn
	amountColumn
)

// column is something that a table can say, under any of several names.
type column struct {
	// names are parted by commas. The first is ours; of two in one file, the earlier wins.
	names string
	// fillers are words that may stand beside a name, as "date" does in "Date of check-in".
	fillers  string
	holds    content
	required bool
	// or is a column that will do in place of a required one.
	or *column

	keyed  sync.Once
	keys   []string
	filler map[string]bool
}

// nameKeys are the names as headers are compared.
func (c *column) nameKeys() []string {
	c.keyed.Do(func() {
		c.filler = wordSet(c.fillers)
		c.keys = mapped(strings.Split(c.names, ","), headerKey)
	})
	return c.keys
}

func (c *column) name() string {
	name, _, _ := strings.Cut(c.names, ",")
	return name
}

// layout is the columns of one kind of table. Where two share a name, the earlier takes it.
type layout struct {
	// titles are what a sheet with this table tends to be called.
	titles  string
	columns []*column
	years   hotel.Range
}

func (l *layout) columnsOf(holds content) []*column {
	return slices.DeleteFunc(slices.Clone(l.columns), func(c *column) bool { return c.holds != holds })
}

// key makes "Check-in", "CHECK IN" and "checkIn" the same.
func key(text string) string { return strings.ReplaceAll(hotel.Fold(plain(text)), " ", "") }

// plain turns full-width digits and no-break spaces into ordinary ones.
func plain(text string) string { return norm.NFKC.String(text) }

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.SplitSeq(words, ",") {
		set[key(word)] = true
	}
	return set
}

var (
	brackets = regexp.MustCompile(`[(\[（][^)\]）]*[)\]）]`)
	// smallWords are left out of headers, so that "Nº de la habitación" is "No. habitación".
	smallWords = wordSet("de, del, la, el, of, the, per, por")
)

const (
	numberFillers   = "n, o, no, nr, nro, num, número, number"
	guestFillers    = "guest, guests, s, customer, client, contact, huésped, cliente, contacto, titular"
	dateFillerWords = "date, day, fecha, día, season, temporada, period, periodo"
	priceFillers    = "night, nightly, daily, noche, room, habitación, base, standard"
)

func headerWords(name string) []string {
	words := strings.Fields(hotel.Fold(plain(brackets.ReplaceAllString(name, " "))))
	if len(words) > 1 && isCurrencyCode(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return slices.DeleteFunc(words, func(word string) bool { return smallWords[word] })
}

func headerKey(name string) string { return strings.Join(headerWords(name), "") }

// match finds the layout's columns in a row: first by their very names, then by looser ones.
func (l *layout) match(cells []string) map[*column]int {
	const longestName = 200
	free := map[string]int{}
	for at, cell := range cells {
		if cell == "" || len(cell) > longestName {
			continue
		}
		// "Price" is meant rather than "Price (weekend)", whichever comes first.
		name := headerKey(cell)
		if first, twice := free[name]; !twice || (brackets.MatchString(cells[first]) && !brackets.MatchString(cell)) {
			free[name] = at
		}
	}
	found := map[*column]int{}
	for _, column := range l.columns {
		for _, name := range column.nameKeys() {
			if at, ok := free[name]; ok {
				found[column] = at
				delete(free, name)
				break
			}
		}
	}
	for _, at := range slices.Sorted(maps.Values(free)) {
		whole := [][]string{headerWords(cells[at])}
		translations := mapped(strings.FieldsFunc(cells[at], func(r rune) bool { return r == '/' || r == '|' || r == '\n' }), headerWords)
		for _, column := range l.columns {
			if _, has := found[column]; !has && (column.answersTo(whole) || column.answersTo(translations)) {
				found[column] = at
				break
			}
		}
	}
	return found
}

// answersTo reports whether each of the names, as in "Llegada / Arrival", is the column's but for fillers.
func (c *column) answersTo(names [][]string) bool {
	keys := c.nameKeys()
	for _, words := range names {
		bare := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return c.filler[word] })
		if !slices.Contains(keys, strings.Join(words, "")) && !slices.Contains(keys, strings.Join(bare, "")) {
			return false
		}
	}
	return len(names) > 0
}

func (l *layout) missing(found map[*column]int) (names []string) {
	for _, column := range l.columns {
		_, has := found[column]
		_, hasOther := found[column.or]
		if column.required && !has && !hasOther {
			names = append(names, quote(column.name()))
		}
	}
	return names
}

// findHeader is the index of the first row with every required column, or else of the likeliest row.
func (l *layout) findHeader(s *tabular.Sheet) (at, score int, complete bool) {
	for i, row := range s.Rows[:min(len(s.Rows), tabular.HeaderRows)] {
		found := l.match(row.Cells)
		if len(l.missing(found)) == 0 {
			return i, len(found), true
		}
		if len(found) > score {
			at, score = i, len(found)
		}
	}
	return at, score, false
}

// chooseSheet finds the one sheet that holds this table, and the index of its header.
func (l *layout) chooseSheet(sheets []*tabular.Sheet, wanted string) (*tabular.Sheet, int, error) {
	if wanted != "" && sheets[0].Name != "" {
		at := slices.IndexFunc(sheets, func(s *tabular.Sheet) bool { return strings.EqualFold(s.Name, wanted) })
		if at < 0 {
			return nil, 0, fmt.Errorf("the workbook has no sheet %q; it has %s", wanted, sheetNames(sheets))
		}
		sheets = sheets[at : at+1]
	}
	var fitting, titled []*tabular.Sheet
	var likeliest tabular.Row
	best, headerAt := -1, map[*tabular.Sheet]int{}
	for _, s := range sheets {
		at, score, complete := l.findHeader(s)
		if complete {
			fitting, headerAt[s] = append(fitting, s), at
			if wordSet(l.titles)[key(s.Name)] {
				titled = append(titled, s)
			}
		}
		if len(s.Rows) > 0 && score > best {
			likeliest, best = s.Rows[at], score
		}
	}
	if len(titled) == 1 {
		fitting = titled
	}
	switch {
	case len(fitting) == 1:
		return fitting[0], headerAt[fitting[0]], nil
	case len(fitting) > 1:
		return nil, 0, fmt.Errorf("several sheets could be meant: %s; choose one with --sheet", sheetNames(fitting))
	case best < 0:
		return nil, 0, errors.New("the file is empty")
	}
	return nil, 0, fmt.Errorf("no column is named %s; row %d, taken for the header, has %.300q. Rename the columns, or check --as",
		strings.Join(l.missing(l.match(likeliest.Cells)), " or "), likeliest.Number, strings.Join(likeliest.Cells, ", "))
}

func sheetNames(sheets []*tabular.Sheet) string {
	return commaList(sheets, func(s *tabular.Sheet) string { return quote(s.Name) })
}
