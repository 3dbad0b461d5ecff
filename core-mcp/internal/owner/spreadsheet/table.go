// Package spreadsheet reads a hotel's rooms, rates and bookings from spreadsheets as
// people really keep them, and writes them out again. It never guesses silently:
// what could mean two things is a fault that names the way to settle it.
package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Options settle what a file leaves open. Each is the flag of the same name.
type Options struct {
	// DateOrder is "dmy", "mdy" or empty, and Decimal "comma", "point" or empty.
	DateOrder, Decimal, Encoding, Sheet string
}

// table is a sheet whose header has been found, with the faults met while reading its cells.
type table struct {
	hotel   *hotel.Hotel
	options Options
	sheet   *tabular.Sheet
	header  record
	// at is where each column that the file has is.
	at   map[*column]int
	rows []record

	faults  Faults
	asked   map[error]bool
	notes   []string
	dates   dateStyle
	amounts amountStyle
}

// record is a row of a table, which reads its cells by column and reports their faults.
type record struct {
	*table
	tabular.Row
}

func open(from io.Reader, layout *layout, h *hotel.Hotel, options Options) (*table, error) {
	sheets, err := tabular.Read(from, tabular.Options{
		Encoding:    options.Encoding,
		HeaderScore: func(cells []string) int { return len(layout.match(cells)) },
	})
	if err != nil {
		return nil, err
	}
	chosen, headerAt, err := layout.chooseSheet(sheets, options.Sheet)
	if err != nil {
		return nil, err
	}
	if err := chosen.FillMerged(); err != nil {
		return nil, err
	}
	// Names that are merged down over a header of two rows are now in both.
	if below := headerAt + 1; below < len(chosen.Rows) && len(layout.missing(layout.match(chosen.Rows[below].Cells))) == 0 {
		joinHeaders(chosen.Rows[headerAt], &chosen.Rows[below])
		headerAt = below
	}
	t := &table{hotel: h, options: options, sheet: chosen, asked: map[error]bool{}, amounts: newAmountStyle(h.Currency, options.Decimal)}
	t.header = record{t, chosen.Rows[headerAt]}
	t.at = layout.match(t.header.Cells)
	t.checkHeader()
	t.keepData(layout, chosen.Rows[headerAt+1:])
	t.dates = t.findDateStyle(layout.columnsOf(dateColumn), layout.years)
	t.amounts.usual = t.findUsualDecimal(layout.columnsOf(amountColumn))
	return t, nil
}

// joinHeaders makes the lower row of a header whole. It has names of its own only under a heading such as "Features".
func joinHeaders(upper tabular.Row, lower *tabular.Row) {
	cells := make([]string, max(len(upper.Cells), len(lower.Cells)))
	for at := range cells {
		if cells[at] = lower.Cell(at); isUnit(cells[at]) {
			cells[at] = upper.Cell(at)
		}
	}
	lower.Cells = cells
}

func (t *table) checkHeader() {
	for column, at := range t.at {
		for other, name := range t.header.Cells {
			switch own := t.header.Cells[at]; {
			case other == at:
			case key(name) == key(own):
				t.header.failAt(other, "column %s has this name too; rename or remove one of them", tabular.ColumnName(at))
			case column.holds == amountColumn && headerKey(name) == headerKey(own) && brackets.MatchString(own):
				t.header.failAt(other, "this or column %s could be the %s; name the one to read %[2]q", tabular.ColumnName(at), column.name())
			}
		}
		if column.holds == amountColumn {
			t.checkHeaderCurrency(at)
			t.checkHeaderUnit(column, at)
		}
	}
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// index is -1 for a column that the file lacks.
func (t *table) index(c *column) int {
	if at, found := t.at[c]; found {
		return at
	}
	return -1
}

func (t *table) has(c *column) bool { return t.index(c) >= 0 }

func (r record) cell(c *column) string { return r.Cell(r.index(c)) }

func (r record) isNumber(c *column) bool { return r.IsNumber(r.at[c]) }

// filled is the cell, or "" if it holds only a dash or the like. It is a fault for a required cell to be empty.
func (r record) filled(c *column) string {
	cell := r.cell(c)
	if cell == "-" || cell == "–" || cell == "—" {
		cell = ""
	}
	if cell == "" && c.required && c.or == nil {
		r.fail(c, "it is empty")
	}
	return cell
}

// text is a cell of at most so many characters, on one line.
func (r record) text(c *column, most int) string {
	cell := r.paragraph(c, most)
	if strings.ContainsAny(cell, "\t\r\n") {
		return strings.Join(strings.Fields(cell), " ")
	}
	return cell
}

// paragraph is a cell of at most so many characters, which may have line breaks.
func (r record) paragraph(c *column, most int) string {
	cell := r.cell(c)
	switch {
	case utf8.RuneCountInString(cell) > most:
		r.fail(c, "it is longer than %d characters", most)
	case strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		r.fail(c, "%s holds invisible control characters; type it again", quote(cell))
	case spreadsheetError.MatchString(cell):
		r.fail(c, "%s is a spreadsheet's error, not a value", cell)
	default:
		return cell
	}
	return ""
}

func (r record) fail(c *column, format string, args ...any) { r.failAt(r.index(c), format, args...) }

// unreadable reports why a cell cannot be parsed. A file is asked for each flag only once.
func (r record) unreadable(c *column, text string, err error) {
	if !r.asked[err] {
		r.fail(c, "%s %v", quote(text), err)
	}
	r.asked[err] = errors.Is(err, errAmbiguousDate) || errors.Is(err, errAmbiguousAmount)
}

func (r record) failAt(at int, format string, args ...any) {
	r.faults = append(r.faults, Fault{r.Number, at, r.header.Cell(at), fmt.Sprintf(format, args...)})
}

func (t *table) note(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}

func (t *table) noteRows(format string, rows []int) {
	if len(rows) > 0 {
		t.note(format, rowList(rows))
	}
}

// spareColumns are those with a name that no column of the layout claimed.
func (t *table) spareColumns() (spare []int) {
	claimed := slices.Collect(maps.Values(t.at))
	for at, name := range t.header.Cells {
		if name != "" && !slices.Contains(claimed, at) {
			spare = append(spare, at)
		}
	}
	return spare
}

// noteIgnored names the columns that were not read, since a misspelt name would otherwise lose its data unseen.
func (t *table) noteIgnored(columns []int) {
	if len(columns) > 0 {
		t.note("Columns that were not read: %s.", commaList(columns, func(at int) string { return quote(t.header.Cells[at]) }))
	}
}

func quote(text string) string { return fmt.Sprintf("%.60q", text) }

// keepData leaves out the rows that people put around their data.
func (t *table) keepData(layout *layout, rows []tabular.Row) {
	var remarks []int
	end := footnotesStart(rows)
	for i, row := range rows {
		switch r := (record{t, row}); {
		case strings.HasPrefix(firstText(row), "```"), slices.Equal(row.Cells, t.header.Cells), i == 0 && isUnits(row):
		case i >= end, isHeading(row):
			remarks = append(remarks, row.Number)
		case r.isTotals(layout):
			t.note("Row %d looks like a sum, and was left out.", row.Number)
		case t.sheet.Separator != 0 && strings.Join(row.Cells[min(len(row.Cells), len(t.header.Cells)):], "") != "":
			r.failAt(-1, "it has more cells than the header; put quotation marks around any value that holds a %q", t.sheet.Separator)
		default:
			t.rows = append(t.rows, r)
		}
	}
	t.noteRows("Left out as headings or remarks: %s.", remarks)
}

// loneWords are the words of a row that has just one cell.
func loneWords(row tabular.Row) []string {
	if first := firstText(row); len(strings.Join(row.Cells, "")) == len(first) {
		return strings.Fields(hotel.Fold(first))
	}
	return nil
}

// footnotesStart finds the sentences under a table. Only an empty row above them tells them from a row that is half filled in.
func footnotesStart(rows []tabular.Row) int {
	start := len(rows)
	for i := len(rows) - 1; i > 0 && isSentence(rows[i]); i-- {
		if rows[i].Number > rows[i-1].Number+1 {
			start = i
		}
	}
	return start
}

// isSentence is false of a lone date, and of cells that are parted by the wrong separator.
func isSentence(row tabular.Row) bool {
	return len(slices.DeleteFunc(loneWords(row), hasDigit)) > 1 && !otherSeparators.MatchString(firstText(row))
}

var otherSeparators = regexp.MustCompile(`[;,|]\S|\t`)

// isHeading is true of a row that says only "July 2027" or "Planta 2".
func isHeading(row tabular.Row) bool {
	words := loneWords(row)
	return len(words) > 0 && len(words) <= 2 &&
		(floorWord.MatchString(strings.Join(words, " ")) || monthNames[words[0]] != 0 && (len(words) == 1 || hasDigit(words[1])))
}

func firstText(row tabular.Row) string { return cmp.Or(row.Cells...) }

var (
	totalWords = wordSet("total, totals, grand total, subtotal, totales, total general, suma total")
	unitWords  = wordSet(", eur, usd, gbp, date, fecha, text, number, pax, persons, people, guests, personas, nights, noches, per night, por noche, " +
		"yyyy mm dd, dd mm yyyy, mm dd yyyy, dd mm aaaa, aaaa mm dd")
)

// isTotals tells a sum from a guest or a company called Total, whose row has its dates.
func (r record) isTotals(layout *layout) bool {
	if first := firstText(r.Row); len(first) > 20 || !totalWords[key(first)] {
		return false
	}
	return !slices.ContainsFunc(layout.columnsOf(dateColumn), func(c *column) bool { return hasDigit(r.cell(c)) })
}

func isUnits(row tabular.Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell string) bool { return !isUnit(cell) })
}

func isUnit(cell string) bool {
	return !hasDigit(cell) && unitWords[key(brackets.ReplaceAllString(cell, ""))]
}
