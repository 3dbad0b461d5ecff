// Package tabular turns the files that spreadsheets save into rows of text, and
// writes rows that a spreadsheet can open safely. It knows nothing of hotels.
package tabular

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/plaintext"
)

const (
	MaxBytes = 32 << 20
	MaxRows  = 200_000
	// MaxColumns and maxCells count empty cells too, since they take memory.
	MaxColumns = 500
	maxCells   = 8_000_000
	// HeaderRows is how many rows with text are searched for the header.
	HeaderRows = 50
)

// Sheet is a text file, or one sheet of a workbook.
type Sheet struct {
	// Name is empty for a text file, and Separator 0 for a workbook.
	Name      string
	Separator byte
	// Rows leaves out the empty ones.
	Rows []Row
	// From1904 is true where date numbers count from 1904, as in old Mac workbooks.
	From1904 bool

	book   *workbook
	merges []merge
	cells  int
}

// Row has the Number that a spreadsheet shows beside it.
type Row struct {
	Number int
	Cells  []string
	// Merged lists the columns whose cells FillMerged has copied from a row above.
	Merged []int
	// forms is nil in a text file.
	forms []form
}

// Cell is the text in a column, counted from 0, or "" beyond the row's ends.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

type Options struct {
	// Encoding is a name such as windows-1251. If empty, it is detected.
	Encoding string
	// HeaderScore says how much a row looks like the header, which settles the separator.
	HeaderScore func(cells []string) int
}

// Read takes CSV, TSV or XLSX, told apart by content since people rename files.
func Read(from io.Reader, options Options) ([]*Sheet, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxBytes:
		return nil, locale.NewPhrase("table.fileTooLarge", "mebibytes", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, locale.NewPhrase("table.oldExcel")
	case bytes.HasPrefix(data, []byte("%PDF")):
		return nil, locale.NewPhrase("table.pdf")
	}
	switch text, err := plaintext.Decode(data, options.Encoding); {
	case errors.Is(err, plaintext.ErrUnknownEncoding):
		return nil, fmt.Errorf("--encoding %q is unknown; use a name such as windows-1252, windows-1251, macintosh, cp850 or shift_jis", options.Encoding)
	case err != nil:
		return nil, locale.NewPhrase("table.undecodable", "cause", err)
	case text.Damaged > 0:
		return nil, locale.NewPhrase("table.damagedLetters", "line", text.Damaged)
	case text.Foreign > 0:
		return nil, locale.NewPhrase("table.foreignLetters", "line", text.Foreign)
	default:
		only, err := readText(text.Content, options.HeaderScore)
		return []*Sheet{only}, err
	}
}

// add keeps a row, unless it is empty.
func (s *Sheet) add(number int, cells []string) error {
	for i, cell := range cells {
		if cell != "" {
			cells[i] = Tidy(unguard(strings.TrimFunc(cell, isPadding)))
		}
	}
	if cmp.Or(cells...) == "" {
		return nil
	}
	if s.cells += len(cells); len(s.Rows) >= MaxRows || s.cells > maxCells {
		return locale.NewPhrase("table.tooManyRows", "rows", MaxRows, "cells", maxCells)
	}
	s.Rows = append(s.Rows, Row{Number: number, Cells: cells})
	return nil
}

func tooWide(row int) error { return locale.NewPhrase("table.tooWide", "row", row, "max", MaxColumns) }

// Tidy is text as it is read from a cell: without padding, and with accents in one form.
func Tidy(text string) string { return norm.NFC.String(strings.TrimFunc(text, isPadding)) }

func isPadding(r rune) bool {
	const zeroWidthSpace, byteOrderMark, dosEndOfFile = '\u200b', '\ufeff', 0x1a
	return unicode.IsSpace(r) || r == 0 || r == zeroWidthSpace || r == byteOrderMark || r == dosEndOfFile
}

// ColumnName is the letters above a column, counted from 0.
func ColumnName(column int) string {
	name := string(rune('A' + column%26))
	if column >= 26 {
		return ColumnName(column/26-1) + name
	}
	return name
}
