package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
)

var (
	sumWords   = listOf("cells", "sum")
	unitWords  = listOf("cells", "unit")
	floorWords = listOf("cells", "floor")

	otherSeparators = regexp.MustCompile(`[;,|]\S|\t`)
	monthInFigures  = regexp.MustCompile(`^(?:\d\d?[./-]20\d\d|20\d\d[./-]\d\d)$`)
)

// keepData passes over the rows that people put around their data.
func (t *table) keepData(rows []tabular.Row, claims []claim) {
	var remarks, sums, headers []int
	end := footnotesStart(rows)
	for i, row := range rows {
		switch r := (record{t, row}); {
		case strings.HasPrefix(firstText(row), "```"), i == 0 && isUnits(row):
		case r.repeatsHeader():
			headers = append(headers, row.Number)
		case r.isSum(claims):
			sums = append(sums, row.Number)
		case i == 0 && !hasDigit(strings.Join(row.Cells, "")) && unitIn(strings.Join(row.Cells, " ")) != unit{}:
			t.units = row
			fallthrough
		case i >= end, isTitle(row):
			remarks, t.around = append(remarks, row.Number), append(t.around, row)
		case t.sheet.Separator != 0 && strings.Join(row.Cells[min(len(row.Cells), len(t.header.Cells)):], "") != "":
			r.failAt(-1, locale.NewPhrase("table.tooManyCells", "separator", fmt.Sprintf("%q", t.sheet.Separator)))
		default:
			t.rows = append(t.rows, r)
		}
	}
	t.notePassed(locale.NewPhrase("table.withRemark"), remarks)
	t.notePassed(locale.NewPhrase("table.withSums"), sums)
	t.notePassed(locale.NewPhrase("table.withHeadings"), headers)
}

func (t *table) notePassed(what locale.Phrase, rows []int) {
	t.noteIf(len(rows) > 0, locale.NewPhrase("table.passedOver", "number", len(rows), "what", what, "rows", rowList(rows)))
}

func (r record) repeatsHeader() bool {
	for at := range max(len(r.Cells), len(r.header.Cells)) {
		if !strings.EqualFold(r.Cell(at), r.header.Cell(at)) {
			return false
		}
	}
	return true
}

// loneWords are the words of a row that has just one cell.
func loneWords(row tabular.Row) []string {
	if first := firstText(row); len(strings.Join(row.Cells, "")) == len(first) {
		return wordsOf(first)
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

// isTitle is true of a row that says only "July 2027", "07/2027" or "Planta 2".
func isTitle(row tabular.Row) bool {
	words := loneWords(row)
	if len(words) == 3 && dateWords.has(words[1]) {
		words = slices.Delete(words, 1, 2)
	}
	if len(words) == 0 || len(words) > 2 {
		return false
	}
	return namesFloor(words) || monthInFigures.MatchString(firstText(row)) || monthNames()[words[0]] != 0 && (len(words) == 1 || hasDigit(words[1]))
}

func namesFloor(words []string) bool { return len(words) == 2 && len(floorWords.without(words)) == 1 }

func firstText(row tabular.Row) string { return cmp.Or(row.Cells...) }

// isSum tells a sum from a guest or a company called Total, whose row has its dates. One without a label has only numbers that add up.
func (r record) isSum(claims []claim) bool {
	const longestLabel = 40
	label := firstText(r.Row)
	var dated, adds, others bool
	for _, c := range claims {
		cell := r.Cell(c.at)
		if c.holds == dateColumn && !c.weak {
			if dated = true; hasDigit(cell) && (cell != label || r.isDate(cell)) {
				return false
			}
		}
		if cell != "" && !c.weak {
			adds, others = adds || c.summed && c.holds == amountColumn, others || !c.summed
		}
	}
	if words := wordsOf(label); len(label) <= longestLabel && len(words) > 0 {
		labelled := sumWords.starts(words) || sumWords.has(words[len(words)-1])
		if sumWords.has(label) || labelled && (dated || namesFloor(words[1:])) {
			return true
		}
	}
	return adds && !others && !slices.ContainsFunc(r.Cells, func(cell string) bool { return cell != "" && !isAmount(cell) })
}

func isUnits(row tabular.Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell string) bool { return !isUnit(cell) })
}

func isUnit(cell string) bool {
	bare := unbracketed(cell)
	return !hasDigit(cell) && !unitIn(cell).person && !unitIn(cell).week && (key(bare) == "" || unitWords.has(bare))
}
