package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
)

const faultsShown = 100

// Fault is one thing wrong with a table.
type Fault struct {
	Row int
	// Column counts from 0, and is -1 for a fault of the whole row.
	Column  int
	Header  string
	Message string
}

func (f Fault) String() string {
	if f.Column < 0 {
		return fmt.Sprintf("row %d: %s", f.Row, f.Message)
	}
	return fmt.Sprintf("row %d, column %s (%.40s): %s", f.Row, tabular.ColumnName(f.Column), strings.Join(strings.Fields(f.Header), " "), f.Message)
}

// Faults is the error that lists everything wrong with a table, so that it can be mended in one go.
type Faults []Fault

func (f *Faults) add(row, column int, header, message string) {
	*f = append(*f, Fault{Row: row, Column: column, Header: header, Message: message})
}

// err is nil when there are no faults.
func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b Fault) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return f
}

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.String()
	}
	return indented(locale.English.Count(len(f), "fault")+", so nothing was imported:", lines, faultsShown)
}
