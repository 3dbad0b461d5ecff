// Package spreadsheet reads a hotel's rooms, rates and bookings from spreadsheets as
// people really keep them, and writes them out again. It never guesses silently:
// what could mean two things is a fault that names the way to settle it.
package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Options settle what a file leaves open. Each is the flag of the same name.
type Options struct {
	// DateOrder is "dmy", "mdy" or empty, and Decimal "comma", "point" or empty.
	DateOrder, Decimal, Encoding, Sheet string
	// In rates, Per is "room", "person" or empty, and EndDate "last-night", "departure" or empty.
	Per, EndDate string
	// Columns are like "Heading=field". The heading may be a column's letter, and the field "ignore".
	Columns []string
	// Rooms are like "Name in the table=room", with a kind or a room of the hotel's.
	Rooms []string
	// Statuses are like "Word in the table=confirmed", or cancelled.
	Statuses []string
}

// table is a sheet whose header has been found, with the faults met while reading its cells.
type table struct {
	hotel   *hotel.Hotel
	names   roomNames
	layout  *layout
	options Options
	told    []told
	// statuses are Options.Statuses, by the key of the word.
	statuses map[string]string

	sheet  *tabular.Sheet
	header record
	rows   []record
	// around holds the titles and remarks.
	around []tabular.Row
	// units is a row under the header that says what each column's amounts are for.
	units tabular.Row

	decisions []Decision
	// at is where each column that the file has is, and copies holds those of which it may have many.
	at     map[*column]int
	copies map[*column][]*column

	faults  Faults
	asked   map[*Question]bool
	notes   []locale.Phrase
	dates   dateStyle
	amounts amountStyle
}

// record is a row of a table, which reads its cells by column and reports their faults.
type record struct {
	*table
	tabular.Row
}

func open(from io.Reader, layout *layout, h *hotel.Hotel, options Options) (*table, error) {
	t := &table{
		hotel: h, names: newRoomNames(h), layout: layout, options: options, statuses: map[string]string{},
		at: map[*column]int{}, copies: map[*column][]*column{}, asked: map[*Question]bool{}, amounts: newAmountStyle(h.Currency, options.Decimal),
	}
	if err := t.readOptions(); err != nil {
		return nil, err
	}
	sheets, err := tabular.Read(from, tabular.Options{Encoding: options.Encoding, HeaderScore: func(cells []string) int {
		score, _ := t.asHeader(cells)
		return score
	}})
	if err != nil {
		return nil, err
	}
	var headerAt int
	if t.sheet, headerAt, err = t.chooseSheet(sheets); err != nil {
		return nil, err
	}
	if err := t.sheet.FillMerged(); err != nil {
		return nil, err
	}
	headerAt = t.lowerHeader(headerAt)
	t.header, t.around = record{t, t.sheet.Rows[headerAt]}, slices.Clone(t.sheet.Rows[:headerAt])
	t.dates = dateStyle{order: options.DateOrder, years: layout.years, from1904: t.sheet.From1904, zone: h.Zone()}
	claims := t.claims(t.header.Cells)
	t.keepData(t.sheet.Rows[headerAt+1:], claims)
	t.decide(claims)
	t.amounts.usual = t.findUsualDecimal(t.columnsOf(amountColumn))
	return t, nil
}

// finishHeader is for when a reader has taken all the columns that it wants. Without those that it needs, no row is read.
func (t *table) finishHeader() {
	doubtful := t.hasAsked()
	for _, c := range t.columnsOf(amountColumn) {
		t.checkHeaderCurrency(t.at[c])
		if !t.unitOf(c).within(c.units) {
			t.ask(t.at[c], c.wrongUnit(), ignored.name)
		}
	}
	t.checkUnread()
	if doubtful || len(t.layout.lacking(t.has)) > 0 {
		t.rows = nil
	}
	t.findDateOrder()
}

func (t *table) columnsOf(holds content) []*column {
	columns := slices.SortedFunc(maps.Keys(t.at), func(a, b *column) int { return t.at[a] - t.at[b] })
	return slices.DeleteFunc(columns, func(c *column) bool { return c.holds != holds })
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// index is -1 for a column that the file lacks.
func (t *table) index(c *column) int {
	if at, found := t.at[c]; found {
		return at
	}
	return -1
}

func (t *table) has(c *column) bool { return t.index(c) >= 0 || t.copies[c] != nil }

func (r record) cell(c *column) string { return r.Cell(r.index(c)) }

func (r record) isNumber(c *column) bool { return r.IsNumber(r.index(c)) }

func isBlank(cell string) bool {
	return cell == "" || cell == "-" || cell == "–" || cell == "—" || strings.EqualFold(cell, "n/a")
}

// filled is the cell, or "" if it holds only a dash or the like. It is a fault for a required cell to be empty.
func (r record) filled(c *column) string {
	if cell := r.cell(c); !isBlank(cell) {
		return cell
	}
	if c.required {
		r.fail(c, locale.NewPhrase("table.empty"))
	}
	return ""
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
		r.fail(c, locale.NewPhrase("table.tooLong", "max", most))
	case strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		r.fail(c, locale.NewPhrase("table.invisible", "cell", quote(cell)))
	case spreadsheetError.MatchString(cell):
		r.fail(c, locale.NewPhrase("table.errorCell", "cell", cell))
	default:
		return cell
	}
	return ""
}

func (r record) fail(c *column, why error) { r.failAt(r.index(c), why) }

// unreadable reports why a cell cannot be parsed. A file is asked for each flag only once.
func (r record) unreadable(c *column, text string, err error) {
	q, isQuestion := errors.AsType[*Question](err)
	switch {
	case !isQuestion:
		r.fail(c, locale.Concat(quote(text)+" ", err))
	case !r.asked[q]:
		r.fail(c, locale.Concat(quote(text)+" ", q.Cause))
		r.offer(q.Remedy)
		r.asked[q] = q == errAmbiguousDate || q == errAmbiguousAmount
	}
}

func (r record) failAt(at int, why error) {
	r.faults = append(r.faults, Fault{Row: r.Number, Column: at, Header: r.header.Cell(at), Cause: why})
}

// offer gives the latest fault its remedy.
func (t *table) offer(remedy Remedy) { t.faults[len(t.faults)-1].Remedy = remedy }

// offerFields is offer for a column that may be one of these fields. lead stands between the message and the flags.
func (t *table) offerFields(lead string, at int, fields ...string) {
	flags := mapped(fields, func(field string) string { return t.flag(at, field) })
	t.offer(Remedy{Option: "columns", Choices: fields, flags: lead + strings.Join(flags, " or ")})
}

func (t *table) note(note locale.Phrase) { t.notes = append(t.notes, note) }

func (t *table) noteIf(applies bool, note locale.Phrase) {
	if applies {
		t.note(note)
	}
}

func quote(text string) string { return fmt.Sprintf("%.60q", text) }
