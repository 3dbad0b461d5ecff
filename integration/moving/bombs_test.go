package moving

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// read stands in for the refusal of a file that is taken.
const read = ""

// importWithin200MB returns what an import printed. The cap only spares the machine: it is the peak that is checked.
func importWithin200MB(t *testing.T, h *harness.Hotel, args ...string) string {
	t.Helper()
	prlimit, err := exec.LookPath("prlimit")
	if err != nil {
		t.Skip("measuring memory needs Linux's prlimit")
	}
	command := h.Command("gauvendi-core", append([]string{"import"}, args...)...)
	command.Path, command.Args = prlimit, append([]string{prlimit, "--data=1000000000"}, command.Args...)
	var printed harness.Log
	command.Stdout, command.Stderr = &printed, &printed
	require.NoError(t, command.Start())
	// The system's own figure for an ended child would include the memory of the test that started it.
	peak, highWater := 0, regexp.MustCompile(`VmHWM:\s*(\d+)`)
	for ; ; time.Sleep(2 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		match := highWater.FindSubmatch(status)
		if match == nil {
			break
		}
		peak, _ = strconv.Atoi(string(match[1]))
	}
	_ = command.Wait() // the text tells a refusal
	t.Logf("%d MB, %s of processor time", peak*1024/1e6, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
	assert.Less(t, peak*1024, 200_000_000)
	return printed.String()[:min(len(printed.String()), 2000)]
}

// workbookOf has one room in its first two rows, and then what it is given.
func workbookOf(t *testing.T, rows, afterRows, texts string) string {
	const main, links = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relations := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="rId1" Type="` + links + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels":                relations("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": relations("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":            `<workbook ` + main + ` xmlns:r="` + links + `"><sheets><sheet name="Rooms" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/sharedStrings.xml":       `<sst ` + main + `><si><t>number</t></si><si><t>capacity</t></si><si><t>rate</t></si>` + texts + `</sst>`,
		"xl/worksheets/sheet1.xml": `<worksheet ` + main + `><sheetData><row r="1"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>` +
			`<row r="2"><c><v>77</v></c><c><v>2</v></c><c><v>90</v></c></row>` + rows + `</sheetData>` + afterRows + `</worksheet>`,
	} {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(part, content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.String()
}

// each repeats a format for the numbers from 3 on.
func each(count int, format string) string {
	var text strings.Builder
	for n := range count {
		fmt.Fprintf(&text, format, n+3)
	}
	return text.String()
}

func TestASmallWorkbookCannotTakeGreatMemory(t *testing.T) {
	const packed = "times its size"
	for name, tc := range map[string]struct{ rows, afterRows, texts, want string }{
		"empty cells in column XFD": {rows: each(400, `<row r="%d"><c r="XFD%[1]d"/></row>`), want: read},
		"the last row":              {rows: `<row r="1048576"><c r="XFD1048576"/></row>`, want: read},
		"a row beyond the last":     {rows: `<row r="2000000000"/>`, want: "is damaged"},
		"a value in column XFD":     {rows: `<row r="3"><c r="XFD3"><v>1</v></c></row>`, want: "row 3 has more than 500 columns"},
		"values in column 500":      {rows: each(17_000, `<row r="%d"><c r="SF%[1]d"><v>1</v></c></row>`), want: packed},
		"millions of empty cells":   {rows: `<row>` + strings.Repeat(`<c/>`, 5_000_000) + `</row>`, want: packed},
		"a huge shared text":        {texts: `<si><t>` + strings.Repeat("a", 90<<20) + `</t></si>`, want: packed},
		"a long shared text":        {texts: `<si><t>` + each(300_000, "%d") + `</t></si>`, want: "more than 1 MiB in one place"},
		"millions of shared texts":  {texts: strings.Repeat(`<si/>`, 5_000_000), want: packed},
		"one text in many cells": {
			texts: `<si><t>` + strings.Repeat("e\u0301", 10_000) + `</t></si>`, rows: each(20_000, `<row r="%d"><c t="s"><v>3</v></c></row>`), want: packed,
		},
		"a merge over everything": {afterRows: `<mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>`, want: read},
		"merges over each other": {
			rows:      each(20_000, `<row r="%d"><c><v>%[1]d</v></c></row>`),
			afterRows: `<mergeCells>` + each(20_000, `<mergeCell ref="A%d:A30000"/>`) + `</mergeCells>`, want: packed,
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newInn(t, "")
			printed := importWithin200MB(t, h, "--as", "rooms", h.File("rooms.xlsx", workbookOf(t, tc.rows, tc.afterRows, tc.texts)))
			assert.Contains(t, printed, tc.want)
			assert.Equal(t, tc.want == read, strings.Contains(h.Must("export", "rooms"), "77,"), printed)
		})
	}
}

// blackPNG writes its rows without ever holding the picture.
func blackPNG(width, height int, depth, colourType byte, bytesPerPixel int) []byte {
	chunk := func(kind string, data []byte) []byte {
		body := append([]byte(kind), data...)
		return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
	}
	var rows bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&rows, zlib.BestSpeed)
	zeros := make([]byte, 1<<20)
	for left := (1 + width*bytesPerPixel) * height; left > 0; left -= len(zeros) {
		_, _ = packer.Write(zeros[:min(left, len(zeros))])
	}
	_ = packer.Close()
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(size, depth, colourType, 0, 0, 0)), chunk("IDAT", rows.Bytes()), chunk("IEND", nil))
}

// progressiveJPEG is the headers of a colour picture, and so many empty scans.
func progressiveJPEG(side uint16, scans int) []byte {
	size := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, side), side)
	return slices.Concat([]byte("\xff\xd8\xff\xc2\x00\x11\x08"), size, []byte("\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00"),
		bytes.Repeat([]byte("\xff\xda\x00\x0c\x03\x01\x00\x02\x00\x03\x00\x00\x00\x00"), scans), []byte("\xff\xd9"))
}

func TestASmallPictureCannotTakeGreatMemory(t *testing.T) {
	const strip, heavy = "too long a strip", "far more than a photo"
	var photo, drawing bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewYCbCr(image.Rect(0, 0, 8000, 6000), image.YCbCrSubsampleRatio420), nil))
	require.NoError(t, gif.Encode(&drawing, image.NewPaletted(image.Rect(0, 0, 800, 65_000), color.Palette{color.Black, color.White}), nil))
	for name, tc := range map[string]struct {
		data []byte
		want string
	}{
		"PNG of 1 × 40 million":     {blackPNG(1, 40_000_000, 8, 0, 1), strip},
		"PNG of 40 million × 1":     {blackPNG(40_000_000, 1, 8, 0, 1), strip},
		"grey PNG of 64 million":    {blackPNG(8000, 8000, 8, 0, 1), read},
		"colour PNG of 26 million":  {blackPNG(5100, 5100, 8, 6, 4), read},
		"colour PNG of 12 million":  {blackPNG(3500, 3500, 8, 6, 4), read},
		"16-bit PNG of 64 million":  {blackPNG(8000, 8000, 16, 6, 8), heavy},
		"JPEG of 48 million":        {photo.Bytes(), read},
		"progressive JPEG":          {progressiveJPEG(8000, 1), heavy},
		"JPEG of a thousand passes": {progressiveJPEG(2000, 1000), "1000 passes"},
		"tall GIF":                  {drawing.Bytes(), read},
		"lossless WebP":             {[]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x3f\xdf\xcf\x07\x88\x88\x08\x00\x00\x00\x00\x00\x00"), heavy},
	} {
		t.Run(name, func(t *testing.T) {
			h := newInn(t, "")
			h.File("picture", string(tc.data))
			printed := importWithin200MB(t, h, h.File("rooms.yaml", "rooms: [{ id: a, number: 1, capacity: 2, rate: 90, images: [picture] }]"))
			assert.Contains(t, printed, tc.want)
			assert.Equal(t, tc.want == read, strings.Contains(h.Must("export", "hotel"), "/media/"), printed)
		})
	}
}
