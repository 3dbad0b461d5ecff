package tabular

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func read(text, encodingName string) ([]Row, error) {
	sheets, err := Read(strings.NewReader(text), Options{Encoding: encodingName, HeaderScore: func(cells []string) int {
		if slices.Contains(cells, "name") {
			return 1
		}
		return 0
	}})
	if err != nil {
		return nil, err
	}
	return sheets[0].Rows, nil
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	bytes, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return bytes
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	const clean = "name;price\nJosé Núñez;12,50 €\n"
	for name, text := range map[string]string{
		"semicolons":          clean,
		"commas and quotes":   `"name", "price"` + "\n" + `José Núñez,"12,50 €"`,
		"tabs":                strings.ReplaceAll(clean, ";", "\t"),
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"a BOM":               "\ufeff" + clean,
		"separate accents":    strings.ReplaceAll(clean, "é", "e\u0301"),
		"padding":             "name ; price\n\u00a0José Núñez\x00;12,50 €\n;;\n \n\x1a",
		"Windows-1252":        encoded(t, charmap.Windows1252, clean),
		"UTF-16":              encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16, no BOM":      encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16 BE, no BOM":   encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Excel's text quotes": "name;price\n=\"José Núñez\";12,50 €",
	} {
		rows, err := read(text, "")
		require.NoError(t, err, name)
		assert.Equal(t, []Row{{Number: 1, Cells: []string{"name", "price"}}, {Number: 2, Cells: []string{"José Núñez", "12,50 €"}}}, rows, name)
	}
}

func TestOtherEncodingsAreNotMisread(t *testing.T) {
	for _, tc := range []struct {
		flag, guest string
		as          encoding.Encoding
	}{
		{"windows-1251", "Иванов", charmap.Windows1251},
		{"shift_jis", "山田太郎", japanese.ShiftJIS},
		{"macintosh", "José", charmap.Macintosh},
		{"cp850", "Muñoz", charmap.CodePage850},
	} {
		text := encoded(t, tc.as, "name\n"+tc.guest)
		_, err := read(text, "")
		assert.ErrorContains(t, err, "line 2", tc.flag)
		assert.ErrorContains(t, err, "--encoding", tc.flag)
		rows, err := read(text, tc.flag)
		require.NoError(t, err)
		assert.Equal(t, tc.guest, rows[1].Cell(0))
	}
}

func TestQuotes(t *testing.T) {
	rows, err := read("name,b\n55\" TV,\"Sol\" suite\n\n\"two\nlines\",\"a \"\"b\"\"\"\nlast", "")
	require.NoError(t, err)
	assert.Equal(t, []Row{
		{Number: 2, Cells: []string{`55" TV`, `"Sol" suite`}},
		{Number: 4, Cells: []string{"two\nlines", `a "b"`}},
		{Number: 5, Cells: []string{"last"}},
	}, rows[1:])

	for _, swallowing := range []string{"name,b\nx,\"open\ny,z\n", "name,b\nx,\"open\ny,\"z\"\n"} {
		_, err = read(swallowing, "")
		assert.ErrorContains(t, err, "row 2, column B: a quotation mark")
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimits(t *testing.T) {
	_, err := Read(endless{}, Options{})
	assert.ErrorContains(t, err, "larger than 32 MiB")
	_, err = read("name\n"+strings.Repeat("x\n", MaxRows), "")
	assert.ErrorContains(t, err, "more than 200000 rows")
	_, err = read("name\n"+strings.Repeat("x,", MaxColumns+1), "")
	assert.ErrorContains(t, err, "row 2 has more than 500 columns")

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err = archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: MaxUnpackedBytes + 1})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, err = Read(&packed, Options{})
	assert.ErrorContains(t, err, "unpacks to more than 100 MiB")

	_, err = read("\xd0\xcf\x11\xe0rest", "")
	assert.ErrorContains(t, err, "save it as .xlsx")
	_, err = read("PK\x03\x04cut short", "")
	assert.ErrorIs(t, err, errDamaged)
}

// FuzzWrittenCells checks that no cell can run as a formula, whichever separator opens the file, and that each reads back.
func FuzzWrittenCells(f *testing.F) {
	for _, cell := range []string{
		"=1+1", "+34 600", "-5", "@SUM(A1)", "'=quoted", "''-x", " \t=pad", "a;=b", "a\n@b", `="007"`, "O'Neil", `x;"=y`, "＝1", "a,=b", "\x1b=1", "\u202e=1",
	} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		if !utf8.ValidString(cell) || strings.Contains(cell, "\x00") {
			t.Skip()
		}
		var file strings.Builder
		out := NewWriter(&file, "name", "note")
		out.Row(cell, "end")
		require.NoError(t, out.Close())

		rows, err := read(file.String(), "")
		require.NoError(t, err)
		require.Equal(t, []string{Tidy(hotel.Legible(cell)), "end"}, rows[1].Cells)
		for piece := range strings.FieldsFuncSeq(file.String(), func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) }) {
			require.NotRegexp(t, `^[\s"]*[=+\-@]`, piece)
		}
	})
}

func TestWriterReportsAFailure(t *testing.T) {
	closed, writer := io.Pipe()
	require.NoError(t, closed.Close())
	assert.ErrorIs(t, NewWriter(writer, "name").Close(), io.ErrClosedPipe)
}
