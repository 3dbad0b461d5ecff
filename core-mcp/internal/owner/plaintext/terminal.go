package plaintext

import (
	"io"
	"sync"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// ForTerminal passes on only legible text, so that nothing from a guest, a table or a feed can command the terminal.
func ForTerminal(to io.Writer) io.Writer { return &terminal{to: to} }

type terminal struct {
	to io.Writer
	mu sync.Mutex
	// unfinished is the start of a character, or of a CRLF, that a buffered writer has cut in two.
	unfinished []byte
}

func (t *terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	text := append(t.unfinished, data...)
	end := len(text)
	for i := max(0, end-utf8.UTFMax); i < end; i++ {
		if !utf8.FullRune(text[i:]) || string(text[i:]) == "\r" {
			end = i
		}
	}
	t.unfinished = text[end:]
	if _, err := io.WriteString(t.to, hotel.Legible(string(text[:end]))); err != nil {
		return 0, err
	}
	return len(data), nil
}
