package tabular

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"gauvendi/core-mcp/internal/locale"
)

const (
	// MaxUnpackedBytes bounds the contents of a workbook, which is a zip file.
	MaxUnpackedBytes = 100 << 20
	// A workbook may hold this many times its own size, beyond the first freeBytes. Real ones hold 5 to 30 times.
	maxPacking = 100
	freeBytes  = 2 << 20
	// maxPieceBytes is far more than the 32,767 characters of Excel's longest cell.
	maxPieceBytes = 1 << 20
)

var (
	errDamaged   error = locale.NewPhrase("table.damaged")
	errLongPiece error = locale.NewPhrase("table.longText", "mebibytes", maxPieceBytes>>20)
)

// allowance is how many more bytes a workbook may make us read, or keep.
type allowance int

func (a *allowance) spend(bytes int) error {
	if *a -= allowance(bytes); *a < 0 {
		return locale.NewPhrase("table.unpacksTooLarge", "mebibytes", MaxUnpackedBytes>>20, "times", maxPacking)
	}
	return nil
}

// archive reads the XML parts of a workbook as streams. Spreadsheet libraries build the whole grid,
// empty cells and all, so that a few cells in far corners take gigabytes.
type archive struct {
	parts      map[string]*zip.File
	read, kept allowance
}

func openArchive(data []byte) (*archive, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	whole := allowance(MaxUnpackedBytes)
	share := allowance(min(freeBytes+maxPacking*int64(len(data)), MaxUnpackedBytes))
	a := &archive{parts: map[string]*zip.File{}, read: share, kept: share}
	for _, file := range files.File {
		if err := whole.spend(int(min(file.UncompressedSize64, MaxUnpackedBytes+1))); err != nil {
			return nil, err
		}
		a.parts[partKey(file.Name)] = file
	}
	return a, nil
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// element is an XML element that has just begun or ended.
type element struct {
	name       string
	attributes []xml.Attr
	// text is set at the end of a cell or a shared string: its value, or its runs joined.
	text string
}

func (e element) attribute(name string) string {
	if at := slices.IndexFunc(e.attributes, func(a xml.Attr) bool { return a.Name.Local == name }); at >= 0 {
		return e.attributes[at].Value
	}
	return ""
}

// walk visits each element of a part as it begins, and again as it ends, then with a slash before its name. A missing part is empty.
func (a *archive) walk(part string, visit func(element) error) error {
	file := a.parts[partKey(part)]
	if file == nil {
		return nil
	}
	// archive/zip holds a part to the size that it states.
	if err := a.read.spend(int(file.UncompressedSize64)); err != nil {
		return err
	}
	content, err := file.Open()
	if err != nil {
		return errDamaged
	}
	defer content.Close()
	piece := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(piece)
	decoder.CharsetReader = charset.NewReaderLabel
	var text []byte
	for depth, inText, inPhonetics := 0, false, false; ; {
		piece.N = maxPieceBytes
		token, err := decoder.RawToken()
		switch {
		case piece.N == 0 || len(text) > maxPieceBytes:
			return errLongPiece
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case err != nil:
			return errDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			name := token.Name.Local
			depth, inText, inPhonetics = depth+1, name == "v" || name == "t", inPhonetics || name == "rPh"
			if name == "c" || name == "is" || name == "si" {
				text = text[:0]
			}
			err = visit(element{name: name, attributes: token.Attr})
		case xml.CharData:
			if inText && !inPhonetics {
				text = append(text, token...)
			}
		case xml.EndElement:
			ended := element{name: "/" + token.Name.Local}
			depth, inText, inPhonetics = depth-1, false, inPhonetics && ended.name != "/rPh"
			if ended.name == "/c" || ended.name == "/si" {
				ended.text, text = string(text), text[:0]
			}
			err = visit(ended)
		}
		if err != nil {
			return err
		}
	}
}
