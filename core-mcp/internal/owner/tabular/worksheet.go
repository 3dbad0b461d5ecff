package tabular

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The last row and column that a spreadsheet has.
const lastRow, lastColumn = 1 << 20, 1 << 14

// merge is the first column of a range that is merged over several rows.
type merge struct{ column, top, bottom int }

// readRows keeps raw values, which are the same in every locale: dates are numbers, and decimals have a point.
func (s *Sheet) readRows(part string) error {
	var (
		cells          []string
		forms          []form
		cell           element
		number, column int
	)
	err := s.book.walk(part, func(e element) error {
		switch e.name {
		case "row":
			stated, _ := strconv.Atoi(e.attribute("r"))
			if number, column = max(stated, number+1), -1; number > lastRow {
				return errDamaged
			}
		case "c":
			if cell, column = e, column+1; e.attribute("r") != "" {
				column, _ = position(e.attribute("r"))
			}
		case "/c":
			text, form, err := s.book.value(cell, e.text)
			switch {
			case err != nil || column < 0:
				return cmp.Or(err, errDamaged)
			case strings.TrimFunc(text, isPadding) == "":
			case column >= MaxColumns:
				return tooWide(number)
			default:
				cells, forms = put(cells, column, text), put(forms, column, form)
			}
		case "/row":
			kept := len(s.Rows)
			err := cmp.Or(s.book.kept.spend(cellBytes*len(cells)), s.add(number, slices.Clone(cells)))
			if len(s.Rows) > kept {
				s.Rows[kept].forms = slices.Clone(forms)
			}
			cells, forms = cells[:0], forms[:0]
			return err
		case "mergeCell":
			from, to, _ := strings.Cut(e.attribute("ref"), ":")
			column, top := position(from)
			if _, bottom := position(to); bottom > top {
				s.merges = append(s.merges, merge{column, top, bottom})
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("sheet %.50q: %w", s.Name, err)
	}
	return nil
}

func (b *workbook) value(cell element, stored string) (text string, f form, err error) {
	switch kind := cell.attribute("t"); {
	case stored == "":
	case kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(stored))
		if err != nil || index < 0 || index >= len(b.texts) {
			return "", f, errDamaged
		}
		text = b.texts[index]
	case kind == "" || kind == "n":
		text, f = stored, form{number: true}
		if style, _ := strconv.Atoi(cell.attribute("s")); 0 <= style && style < len(b.forms) {
			f = b.forms[style]
		}
	default:
		text = unescape(stored)
	}
	return text, f, b.kept.spend(len(text))
}

// position reads a name such as B7. The column counts from 0, and is below that if the name has none.
func position(name string) (column, row int) {
	name = strings.ToUpper(strings.ReplaceAll(name, "$", ""))
	for ; name != "" && 'A' <= name[0] && name[0] <= 'Z' && column <= lastColumn; name = name[1:] {
		column = column*26 + int(name[0]-'A') + 1
	}
	row, _ = strconv.Atoi(name)
	return column - 1, row
}

func put[T any](list []T, at int, value T) []T {
	list = append(list, make([]T, max(0, at+1-len(list)))...)
	list[at] = value
	return list
}

// FillMerged repeats the value of a cell that is merged down over several rows in each of them.
func (s *Sheet) FillMerged() error {
	for _, merge := range s.merges {
		first, filled := slices.BinarySearchFunc(s.Rows, merge.top, func(row Row, number int) int { return row.Number - number })
		if !filled || s.Rows[first].Cell(merge.column) == "" {
			continue
		}
		text, form := s.Rows[first].Cells[merge.column], s.Rows[first].forms[merge.column]
		for i := first + 1; i < len(s.Rows) && s.Rows[i].Number <= merge.bottom; i++ {
			row := &s.Rows[i]
			if err := s.book.kept.spend(len(text) + entryBytes*max(1, merge.column+1-len(row.Cells))); err != nil {
				return err
			}
			row.Cells, row.forms = put(row.Cells, merge.column, text), put(row.forms, merge.column, form)
			row.Merged = append(row.Merged, merge.column)
		}
	}
	return nil
}

func (r Row) form(column int) form {
	if column < 0 || column >= len(r.forms) {
		return form{}
	}
	return r.forms[column]
}

// IsNumber reports whether a workbook stores the cell as a number, so that a point in it is a decimal point.
func (r Row) IsNumber(column int) bool { return r.form(column).number }

// IsPercent reports whether a workbook shows the cell as a percent: 15% for 0.15.
func (r Row) IsPercent(column int) bool { return r.form(column).percent }

// Padded is the cell with the zeros that a workbook shows before it: 007 for 7.
func (r Row) Padded(column int) string {
	cell := r.Cell(column)
	return strings.Repeat("0", max(0, int(r.form(column).digits)-len(cell))) + cell
}
