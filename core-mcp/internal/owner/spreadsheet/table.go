// Package spreadsheet reads a hotel's rooms, rates and bookings from spreadsheets as
// people really keep them, and writes them out again. It never guesses silently:
// what could mean two things is a fault that names the way to settle it.
package spreadsheet

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Options settle what a file leaves open. Each is the flag of the same name.
type Options struct {
	// DateOrder is "dmy", "mdy" or empty.
	DateOrder string
	// Decimal is "comma", "point" or empty.
	Decimal  string
	Encoding string
	Sheet    string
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
	t := &table{hotel: h, options: options, sheet: chosen}
	t.header = record{t, chosen.Rows[headerAt]}
	t.at = layout.match(t.header.Cells)
	t.checkHeader()
	t.keepData(layout, chosen.Rows[headerAt+1:])
	t.dates = t.findDateStyle(layout.columnsOf(dateColumn), layout.years)
	t.amounts = t.findAmountStyle(layout.columnsOf(amountColumn))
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

func (t *table) has(c *column) bool {
	_, found := t.at[c]
	return found
}

func (r record) cell(c *column) string {
	if at, found := r.at[c]; found {
		return r.Cell(at)
	}
	return ""
}

func (r record) isNumber(c *column) bool { return r.sheet.IsNumber(r.Row, r.at[c]) }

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

func (r record) fail(c *column, format string, args ...any) {
	at, found := r.at[c]
	if !found {
		at = -1
	}
	r.failAt(at, format, args...)
}

func (r record) failAt(at int, format string, args ...any) {
	r.faults.add(r.Number, at, r.header.Cell(at), fmt.Sprintf(format, args...))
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
func (t *table) spareColumns() []int {
	claimed := map[int]bool{}
	for _, at := range t.at {
		claimed[at] = true
	}
	var spare []int
	for at, name := range t.header.Cells {
		if name != "" && !claimed[at] {
			spare = append(spare, at)
		}
	}
	return spare
}

// noteIgnored names the columns that were not read, since a misspelt name would otherwise lose its data unseen.
func (t *table) noteIgnored(columns []int) {
	var names []string
	for _, at := range columns {
		names = append(names, quote(t.header.Cells[at]))
	}
	if len(names) > 0 {
		t.note("Columns that were not read: %s.", strings.Join(names, ", "))
	}
}

func quote(text string) string { return fmt.Sprintf("%.60q", text) }
