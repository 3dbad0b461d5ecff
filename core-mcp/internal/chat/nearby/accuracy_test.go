package nearby

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAccuracyCountsMisses(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Accuracy(strings.NewReader(`
{"text": "a top-rated pub in Truro, Maine", "slots": {"restaurant_type": "pub", "city": "Truro", "state": "ME", "sort": "top-rated"}}
{"text": "a pub in Truro", "slots": {"restaurant_type": "bakery", "city": "Truro", "facility": "wifi"}}
{"text": "a pub in Truro Hill Farm Road End", "slots": {"restaurant_type": "pub", "city": "Truro"}}
{"text": "a pub in Portland", "slots": {"restaurant_type": "pub", "city": "Portland"}}
`), &out))
	assert.Equal(t, "type      2/4 (50.0%)\nlocation  2/4 (50.0%)\nboth      1/4 (25.0%)\nsort      1/1 (100.0%)\nfacility  0/1 (0.0%)\n", out.String())

	assert.ErrorContains(t, Accuracy(strings.NewReader("\n{\"text\": 1}"), &out), "line 2")
	assert.ErrorContains(t, Accuracy(strings.NewReader(""), &out), "no labelled sentences")
}

func TestAccuracyOnOtherPeoplesSentences(t *testing.T) {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	if folder == "" {
		t.Skip("GAUVENDI_TEST_DATA does not name a folder with local-search.jsonl")
	}
	file, err := os.Open(filepath.Join(folder, "local-search.jsonl"))
	require.NoError(t, err)
	defer file.Close()
	var out strings.Builder
	require.NoError(t, Accuracy(file, &out))

	lines := strings.Split(out.String(), "\n")
	for i, least := range []float64{0.95, 0.85} {
		var right, total float64
		_, err := fmt.Sscanf(lines[i], measures[i]+" %g/%g", &right, &total)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, right/total, least, lines[i])
	}
}
