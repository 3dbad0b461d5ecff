package prices_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func TestTheManualsExamplesComeToWhatTheySay(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(harness.Path(t, "docs", "prices.md"))
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	require.Greater(t, len(examples), 10)
	for _, example := range examples {
		h := harness.NewHotel(t, "").Import(examples[0][1])
		assert.NotContains(t, h.Must("import", h.File("example.yaml", example[1])), "Warning")
		quotes := regexp.MustCompile(`(?m)^# (.*) = (.*)$`).FindAllStringSubmatch(example[1], -1)
		require.NotEmpty(t, quotes, example[1])
		for _, quote := range quotes {
			shown := h.Must(append([]string{"quote"}, strings.Fields(quote[1])...)...)
			assert.Regexp(t, `(?m)^Total\b.* `+regexp.QuoteMeta(quote[2])+`\b`, shown, quote[0])
		}
	}
}
