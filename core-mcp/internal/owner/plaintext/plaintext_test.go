package plaintext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"gauvendi/core-mcp/internal/owner/plaintext"
)

func TestAnAccentIsReadWhereverItStands(t *testing.T) {
	filler := strings.Repeat("plain,row\n", 500)
	for name, as := range map[string]encoding.Encoding{
		"UTF-8":              unicode.UTF8,
		"UTF-8 with a mark":  unicode.UTF8BOM,
		"Windows-1252":       charmap.Windows1252,
		"UTF-16 LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 LE, no mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16 BE, no mark": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32 LE":          utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32 BE":          utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, content := range []string{"€ José\n" + filler, filler + "José", `<meta charset="koi8-r">,José`} {
			data, err := as.NewEncoder().Bytes([]byte(content))
			require.NoError(t, err)
			text, err := plaintext.Decode(data, "")
			require.NoError(t, err, name)
			assert.Equal(t, plaintext.Text{Content: content}, text, name)
		}
	}
}

func TestSignsOfAMisreadingNameTheirLine(t *testing.T) {
	for _, tc := range []struct {
		data, named             string
		damaged, foreign, mixed int
	}{
		{data: "name\n\xc8\xe2\xe0\xed\xee\xe2", foreign: 2},
		{data: "name\n\xc8\xe2\xe0\xed\xee\xe2", named: "windows-1251"},
		{data: "name\nJosé\nJos\xe9", foreign: 2, mixed: 3},
		{data: "\ufeffJos\xe9", damaged: 1, mixed: 1},
		{data: "name\rJos\xe9", named: "utf-8", damaged: 2},
		{data: "a,\x00,\x00,\x00,José"},
	} {
		text, err := plaintext.Decode([]byte(tc.data), tc.named)
		require.NoError(t, err)
		assert.Equal(t, []int{tc.damaged, tc.foreign, tc.mixed}, []int{text.Damaged, text.Foreign, text.Mixed}, "%q", tc.data)
	}
}

func TestAMarkOutranksAName(t *testing.T) {
	text, err := plaintext.Decode([]byte("\ufeffJosé"), "cp850")
	require.NoError(t, err)
	assert.Equal(t, "José", text.Content)
	_, err = plaintext.Decode([]byte("José"), "runes")
	assert.ErrorIs(t, err, plaintext.ErrUnknownEncoding)
}
