package hotel

import (
	"strings"
	"unicode"
)

// steering is the characters that turn the text around them backwards, or hide some in it. The joiners and the
// direction marks (U+200C to U+200F, U+061C) are not among them: names need those, and they reach no further than their place.
var steering = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x202a, Hi: 0x202e, Stride: 1}, {Lo: 0x2066, Hi: 0x206f, Stride: 1}, {Lo: 0xfff9, Hi: 0xfffb, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0xe0000, Hi: 0xe007f, Stride: 1}},
}

// Legible is text without the characters that command a terminal or disguise what is shown. Tabs and line breaks stay.
func Legible(text string) string {
	plain := 0
	for plain < len(text) && (' ' <= text[plain] && text[plain] <= '~' || text[plain] == '\n') {
		plain++
	}
	if plain == len(text) {
		return text
	}
	// A carriage return by itself would write over its line.
	lines := strings.Split(text, "\r\n")
	for i, line := range lines {
		lines[i] = strings.Map(legible, line)
	}
	return strings.Join(lines, "\r\n")
}

func legible(r rune) rune {
	switch {
	case ' ' <= r && r <= '~', r == '\t':
		return r
	case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsControl(r), unicode.Is(steering, r):
		return -1
	}
	return r
}
