package tabular

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// notWestern matches what other encodings look like when read as Windows-1252:
// runs of accented letters, rare signs inside words, and UTF-8's pairs.
var notWestern = regexp.MustCompile(`\x{FFFD}|[¡-ÿŠŒŽšœžŸ‚ƒ„†‡ˆ‰‹›˜]{3}|\pL[‚ƒ†‡ˆ‰‹˜¤¢¦¨¬¯±¸]|[ƒ†‡ˆ‰˜¤¢¦¨¬¯¸]\pL|\p{Ll}[ŽŠŒŸ]|\p{Ll}[¡£¿³¹]\p{Ll}|Ã[¡-¿]`)

func decode(data []byte, name string) (string, error) {
	known := unicodeForm(data)
	if known == nil && name != "" {
		if known = namedEncoding(name); known == nil {
			return "", fmt.Errorf("--encoding %q is unknown; use a name such as windows-1252, windows-1251, macintosh, cp850 or shift_jis", name)
		}
	}
	if known == nil && utf8.Valid(data) {
		return string(data), nil
	}
	guessed := known == nil
	if guessed {
		known = charmap.Windows1252
	}
	decoded, err := known.NewDecoder().Bytes(data)
	if err != nil {
		return "", fmt.Errorf("the file's text cannot be decoded: %w", err)
	}
	text := string(decoded)
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 && !guessed {
		return "", fmt.Errorf("line %d has letters that do not exist in the file's encoding; save it again as \"CSV UTF-8\"", lineOf(text, at))
	}
	if guessed {
		if at := notWestern.FindStringIndex(text); at != nil {
			return "", fmt.Errorf("line %d has letters that seem to be neither UTF-8 nor Windows-1252; save the file as \"CSV UTF-8\", "+
				"or name its encoding, as in --encoding windows-1251", lineOf(text, at[0]))
		}
	}
	return text, nil
}

func lineOf(text string, at int) int {
	return 1 + max(strings.Count(text[:at], "\n"), strings.Count(text[:at], "\r"))
}

func namedEncoding(name string) encoding.Encoding {
	if found, err := htmlindex.Get(name); err == nil {
		return found
	}
	found, _ := ianaindex.IANA.Encoding(name)
	return found
}

// unicodeForm recognises a byte-order mark, and UTF-16 without one by the zeros in its Latin letters.
func unicodeForm(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xef\xbb\xbf"):
		if utf8.Valid(data) {
			return nil
		}
		return unicode.UTF8BOM
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	sample := data[:min(len(data), 1024)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch often := len(sample) / 4; {
	case zeros[1] > often && zeros[0] < often/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > often && zeros[1] < often/4:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
