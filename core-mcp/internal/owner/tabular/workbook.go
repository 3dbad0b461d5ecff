package tabular

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// MaxUnpackedBytes bounds the contents of a workbook, which is a zip file.
const MaxUnpackedBytes = 100 << 20

var errDamaged = errors.New("the file is not an .xlsx workbook, or is damaged; open it in your spreadsheet program and save it as .xlsx or CSV")

// recoverDamaged is needed because the library indexes by numbers that it finds in the file.
func recoverDamaged(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

// workbook is what a sheet asks of its file later. With the *excelize.File itself in a Sheet, the linker keeps all its methods: 5 MB.
type workbook struct {
	merges    func(sheet string, withoutValues ...bool) ([]excelize.MergeCell, error)
	cellType  func(sheet, cell string) (excelize.CellType, error)
	cellValue func(sheet, cell string, options ...excelize.Options) (string, error)
}

func readWorkbook(data []byte) (sheets []*Sheet, err error) {
	defer recoverDamaged(&err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	var size uint64
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, MaxUnpackedBytes+1); size > MaxUnpackedBytes {
			return nil, fmt.Errorf("the workbook unpacks to more than %d MiB; save the one sheet as CSV, or split it", MaxUnpackedBytes>>20)
		}
	}
	// With both limits equal nothing is unpacked to disk, so there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes})
	if err != nil {
		return nil, errDamaged
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, errDamaged
	}
	cells := 0
	lookups := &workbook{book.GetMergeCells, book.GetCellType, book.GetCellValue}
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		sheet := &Sheet{Name: name, From1904: properties.Date1904 != nil && *properties.Date1904, book: lookups, cells: cells}
		if err := sheet.readRows(book); err != nil {
			return nil, err
		}
		sheets, cells = append(sheets, sheet), sheet.cells
	}
	if len(sheets) == 0 {
		return nil, errDamaged
	}
	return sheets, nil
}

func (s *Sheet) readRows(book *excelize.File) error {
	rows, err := book.Rows(s.Name)
	if err != nil {
		return errDamaged
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		// Raw values are the same in every locale: dates are numbers, and decimals have a point.
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return errDamaged
		}
		if err := s.add(number, cells); err != nil {
			return fmt.Errorf("sheet %q: %w", s.Name, err)
		}
	}
	if rows.Error() != nil {
		return errDamaged
	}
	return nil
}

// FillMerged repeats the value of a cell that is merged down over several rows in each of them.
// It also finds a sheet that is cut short, which reading row by row does not.
func (s *Sheet) FillMerged() (err error) {
	if s.book == nil {
		return nil
	}
	defer recoverDamaged(&err)
	merges, err := s.book.merges(s.Name, true)
	if err != nil {
		return errDamaged
	}
	index := map[int]int{}
	for i, row := range s.Rows {
		index[row.Number] = i
	}
	for _, merge := range merges {
		column, top, topErr := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, bottomErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
		first, filled := index[top]
		if topErr != nil || bottomErr != nil || !filled || s.Rows[first].Cell(column-1) == "" {
			continue
		}
		for i := first + 1; i < len(s.Rows) && s.Rows[i].Number <= bottom; i++ {
			row := &s.Rows[i]
			row.Cells = append(row.Cells, make([]string, max(0, column-len(row.Cells)))...)
			row.Cells[column-1] = s.Rows[first].Cells[column-1]
			row.Merged = append(row.Merged, column-1)
		}
	}
	return nil
}

// IsNumber reports whether a workbook stores the cell as a number, so that a point in it is a decimal point.
func (s *Sheet) IsNumber(row Row, column int) bool {
	if s.book == nil {
		return false
	}
	kind, err := s.book.cellType(s.Name, cellName(row, column))
	return err == nil && (kind == excelize.CellTypeNumber || kind == excelize.CellTypeUnset)
}

// Shown is the cell as a spreadsheet displays it: 15% for 0.15, or 007 for 7.
func (s *Sheet) Shown(row Row, column int) string {
	if s.IsNumber(row, column) {
		if shown, err := s.book.cellValue(s.Name, cellName(row, column)); err == nil {
			return shown
		}
	}
	return row.Cell(column)
}

func cellName(row Row, column int) string { return fmt.Sprint(ColumnName(column), row.Number) }
