package phrases

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLanguageHasTheSameLists(t *testing.T) {
	files := lexiconsByFile()
	keys := func(f lexiconFile) [][]string {
		return [][]string{slices.Sorted(maps.Keys(f.Cues)), slices.Sorted(maps.Keys(f.Things)), slices.Sorted(maps.Keys(f.Errands))}
	}
	for name, file := range files {
		assert.Equal(t, keys(files["en.yaml"]), keys(file), name)
	}
	for cue, patterns := range lists().cues {
		for _, p := range patterns {
			require.NotEmpty(t, p, cue)
			for _, option := range slices.Concat(p...) {
				require.Regexp(t, `^([a-z\d]+\*?|\*[a-z]+|@\w+|[N^$]|\.\.)$`, option, cue)
				assert.True(t, option[0] != '@' || lists().cues[Cue(option[1:])] != nil, option)
			}
		}
	}
}

// A misspelt cue would silently never show.
func TestEveryCueInTheCodeHasAList(t *testing.T) {
	paths, err := filepath.Glob("../concierge/*.go")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	uses, name := regexp.MustCompile(`\.(Shows|ShowsAt|Span|Without)\([^)]*\)|phrases\.Cue\{[^}]*\}`), regexp.MustCompile(`"([^"]+)"`)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, use := range uses.FindAllString(string(source), -1) {
			for _, cue := range name.FindAllStringSubmatch(use, -1) {
				assert.NotEmpty(t, lists().cues[Cue(cue[1])], "%s in %s", cue[1], path)
			}
		}
	}
}
