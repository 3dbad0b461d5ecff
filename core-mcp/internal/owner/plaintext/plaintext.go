// Package plaintext turns the bytes of a file that a person saved into text.
package plaintext

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Text is a file's content, with the first line that shows each sign of a misreading, or 0.
type Text struct {
	Content string
	// Damaged has bytes that its known encoding lacks. Foreign was read as Windows-1252, and looks like
	// something else. Mixed is not UTF-8, though other lines are.
	Damaged, Foreign, Mixed int
}

var ErrUnknownEncoding = errors.New("unknown encoding")

var (
	latinInUTF16 = regexp.MustCompile(`\x00\w\x00\w\x00`)
	// notWestern matches what other encodings look like when read as Windows-1252:
	// runs of accented letters, rare signs inside words, and UTF-8's pairs.
	notWestern = regexp.MustCompile(`\x{FFFD}|[¡-ÿŠŒŽšœžŸ‚ƒ„†‡ˆ‰‹›˜]{3}|\pL[‚ƒ†‡ˆ‰‹˜¤¢¦¨¬¯±¸]|[ƒ†‡ˆ‰˜¤¢¦¨¬¯¸]\pL|\p{Ll}[ŽŠŒŸ]|\p{Ll}[¡£¿³¹]\p{Ll}|Ã[¡-¿]`)
)

// Decode reads Unicode or Windows-1252. named, if not empty, is the encoding of a file that does not show its own.
func Decode(data []byte, named string) (text Text, err error) {
	const western = "windows-1252"
	from, name, _ := charset.DetermineEncoding(data, "text/plain; charset="+western)
	// The library knows neither UTF-32, UTF-16 without a mark nor the DOS code pages, and would miss UTF-8 after 1,024 bytes.
	switch zero := latinInUTF16.FindIndex(data); {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		from, name = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "utf-32"
	case name != western:
	case zero != nil:
		from, name = unicode.UTF16(zero[0]%2 == 1, unicode.IgnoreBOM), "utf-16"
	case named != "":
		if from, _ = charset.Lookup(named); from == nil {
			from, _ = ianaindex.IANA.Encoding(named)
		}
		if name = "named"; from == nil {
			return text, ErrUnknownEncoding
		}
	case utf8.Valid(data):
		name = "utf-8"
	}
	if name == "utf-8" && utf8.Valid(data) {
		return Text{Content: strings.TrimLeft(string(data), "\ufeff")}, nil
	}
	decoded, err := from.NewDecoder().Bytes(data)
	text.Content = strings.TrimLeft(string(decoded), "\ufeff")
	if name != western {
		text.Damaged = text.lineAt(strings.IndexRune(text.Content, utf8.RuneError))
	} else if odd := notWestern.FindStringIndex(text.Content); odd != nil {
		text.Foreign = text.lineAt(odd[0])
	}
	if name == western || name == "utf-8" {
		text.Mixed = mixedLine(data)
	}
	return text, err
}

func (t Text) lineAt(index int) int {
	if index < 0 {
		return 0
	}
	return 1 + max(strings.Count(t.Content[:index], "\n"), strings.Count(t.Content[:index], "\r"))
}

func mixedLine(data []byte) int {
	number, firstInvalid, hasUTF8 := 0, 0, bytes.HasPrefix(data, []byte("\ufeff"))
	for line := range bytes.Lines(data) {
		number++
		if utf8.Valid(line) {
			hasUTF8 = hasUTF8 || utf8.RuneCount(line) < len(line)
		} else if firstInvalid == 0 {
			firstInvalid = number
		}
	}
	if !hasUTF8 {
		return 0
	}
	return firstInvalid
}
