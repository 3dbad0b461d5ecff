package coreproc

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/stdio"
)

func TestAnOverlongLineStillNamesItsCall(t *testing.T) {
	bulk := `{"id":9,"text":"` + strings.Repeat("x", 20_000) + `"}`
	for line, want := range map[string]int64{
		`{"jsonrpc":"2.0","id":7,"result":` + bulk + `}`:      7,
		`{"jsonrpc": "2.0", "id": 7, "result": ` + bulk + `}`: 7,
		`{"result":` + bulk + `,"jsonrpc":"2.0","id":7}`:      7,
		`{"id":7,"method":"log","params":` + bulk + `}`:       0,
		`{"id":7,"result":` + bulk + `}`:                      0,
		`debug: ` + bulk:                                      0,
	} {
		reader := bufio.NewReader(strings.NewReader(line + "\nnext\n"))
		kept, whole, err := stdio.ReadLine(reader, 1000)
		require.NoError(t, err)
		assert.False(t, whole)
		id, _ := idAtEdge(kept)
		assert.Equal(t, want, id, line[:40])

		next, whole, _ := stdio.ReadLine(reader, 1000)
		assert.True(t, whole)
		assert.Equal(t, "next\n", string(next))
	}
}

func TestEnvironmentHasOnlyWhatIsListed(t *testing.T) {
	environ := []string{"PATH=/bin", "APP_KEY=1", "APP_URL=2", "SECRET=3"}
	assert.Equal(t, []string{}, Environment(nil, environ))
	assert.Equal(t, environ, Environment([]string{"*"}, environ))
	assert.Equal(t, []string{"PATH=/bin", "APP_KEY=1", "APP_URL=2", "MODE=x"},
		Environment([]string{"PATH", "APP_*", "UNSET", "MODE=x"}, environ))
}

// Raw parts go to clients unchecked, so whatever the parser accepts must be valid.
func FuzzParseLine(f *testing.F) {
	f.Add([]byte(`{"jsonrpc":"2.0","id":1,"result":{"content":[{"text":"\u00e9"}],"structuredContent":{"a":-1.5e3},"_meta":{"k":null}}}`))
	f.Add([]byte(`ready {"jsonrpc":"2.0","id":2,"error":{"code":-1,"message":"no"}}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		if message, ok := parseLine(line); ok && message.Result != nil {
			for _, part := range [][]byte{message.Result.Content, message.Result.StructuredContent} {
				assert.True(t, part == nil || json.Valid(part), "%q", part)
			}
		}
	})
}
