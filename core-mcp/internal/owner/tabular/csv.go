package tabular

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const separators = ",;\t|"

func readText(text string, headerScore func([]string) int) (*Sheet, error) {
	best, bestScore := separators[0], 0
	for _, separator := range []byte(separators) {
		// A failure here is reported by the real pass, if this separator wins.
		head, _ := split(text, separator, HeaderRows)
		for _, row := range head.Rows {
			if score := headerScore(row.Cells); score > bestScore {
				best, bestScore = separator, score
			}
		}
	}
	return split(text, best, MaxRows+1)
}

// split reads up to most rows. encoding/csv will not do: it either refuses the
// quote in 55" TV or lets an unclosed one swallow the rest of the file, and it
// knows neither a lone CR nor the row numbers that a spreadsheet shows.
func split(text string, separator byte, most int) (*Sheet, error) {
	sheet := &Sheet{Separator: separator}
	stops := string(separator) + "\r\n"
	var cells []string
	for number := 1; len(sheet.Rows) < most; {
		cell, rest, closed := cutCell(text, stops)
		if !closed {
			return sheet, locale.NewPhrase("table.openQuote", "row", number, "column", ColumnName(len(cells)))
		}
		// Excel pads rows with separators as far as any cell was ever formatted.
		if len(cells) < MaxColumns {
			cells = append(cells, cell)
		} else if cell != "" {
			return sheet, tooWide(number)
		}
		if rest != "" && rest[0] == separator {
			text = rest[1:]
			continue
		}
		kept := len(sheet.Rows)
		if err := sheet.add(number, cells); err != nil || rest == "" {
			return sheet, err
		}
		if cells = cells[:0]; len(sheet.Rows) > kept {
			cells = make([]string, 0, len(sheet.Rows[kept].Cells))
		}
		if text = rest[1:]; strings.HasPrefix(rest, "\r\n") {
			text = rest[2:]
		}
		number++
	}
	return sheet, nil
}

// cutCell takes one cell off text. rest is empty or starts with one of stops.
func cutCell(text, stops string) (cell, rest string, closed bool) {
	if quoted, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
		end := closingQuote(quoted)
		if end < 0 {
			return "", "", false
		}
		cell, rest = quoted[:end], strings.TrimLeft(quoted[end+1:], " ")
		if rest == "" || strings.IndexByte(stops, rest[0]) >= 0 {
			return strings.ReplaceAll(cell, `""`, `"`), rest, true
		}
		// Text goes on after the quote, as in "Sol" suite. That is plain text, unless cells were swallowed.
		if strings.ContainsAny(cell, stops) {
			return "", "", false
		}
	}
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end], text[end:], true
	}
	return text, "", true
}

func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return i
		}
		i++
	}
	return -1
}

// A formula can start a cell, and also follow a semicolon, tab or line break,
// where a spreadsheet set to another separator would cut the cell. Apostrophes
// that are already there get one more, so that taking one off restores any text.
const (
	cellStart    = `((?:^|[;\t\r\n])[\s\p{Z}"]*)`
	formulaStart = `('*[=+\-@＝＋－＠])`
)

var (
	formula = regexp.MustCompile(cellStart + formulaStart)
	guarded = regexp.MustCompile(cellStart + `'` + formulaStart)
)

func guard(cell string) string {
	if !strings.ContainsAny(cell, "=+-@＝＋－＠") {
		return cell
	}
	return formula.ReplaceAllString(cell, "$1'$2")
}

func unguard(cell string) string {
	// Some programs write ="007" to keep Excel from dropping the zeros.
	if inner, ok := strings.CutPrefix(cell, `="`); ok && inner != "" && strings.IndexByte(inner, '"') == len(inner)-1 {
		return inner[:len(inner)-1]
	}
	if !strings.Contains(cell, "'") {
		return cell
	}
	return guarded.ReplaceAllString(cell, "$1$2")
}

// Writer writes CSV whose cells are legible and cannot run as formulas, and which Read gives back unchanged.
type Writer struct{ csv *csv.Writer }

func NewWriter(to io.Writer, header ...string) *Writer {
	w := &Writer{csv.NewWriter(to)}
	w.Row(header...)
	return w
}

// Row writes one row. Close reports any failure.
func (w *Writer) Row(cells ...string) {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = guard(strings.TrimFunc(hotel.Legible(cell), isPadding))
	}
	_ = w.csv.Write(safe)
}

func (w *Writer) Close() error {
	w.csv.Flush()
	return w.csv.Error()
}
