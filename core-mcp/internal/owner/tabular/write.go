package tabular

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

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

// Writer writes CSV whose cells cannot run as formulas, and which Read gives back unchanged.
type Writer struct{ csv *csv.Writer }

// NewWriter starts a table with its header.
func NewWriter(to io.Writer, header ...string) *Writer {
	w := &Writer{csv.NewWriter(to)}
	w.Row(header...)
	return w
}

// Row writes one row. Close reports any failure.
func (w *Writer) Row(cells ...string) {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = guard(strings.TrimFunc(cell, isPadding))
	}
	_ = w.csv.Write(safe)
}

// Close writes what is buffered.
func (w *Writer) Close() error {
	w.csv.Flush()
	return w.csv.Error()
}
