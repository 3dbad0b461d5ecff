package plaintext_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/plaintext"
)

func TestATerminalGetsOnlyLegibleTextHoweverItIsCut(t *testing.T) {
	const kept = "علی\u200cرضا\u200f \u200eक्\u200dष 👩\u200d👧\ta\r\nb\n"
	for size := 1; size < 9; size++ {
		var shown strings.Builder
		out := plaintext.ForTerminal(&shown)
		for piece := range slices.Chunk([]byte(kept+"\x1b[2J\a\b\x7f\u009b\u202e\u202d\u2067\U000e0041|\r|\u2028|\x9b\n"), size) {
			_, err := out.Write(piece)
			require.NoError(t, err)
		}
		assert.Equal(t, kept+"[2J|\n|\n|\ufffd\n", shown.String(), size)
	}
}
