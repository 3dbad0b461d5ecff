package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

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
