// Package texts holds every sentence that the product writes, and what it stores and hashes, against recordings.
//
// Each file in testdata/scripts is played on a new hotel, and what comes out must equal its namesake in testdata/recorded.
// UPDATE_SNAPSHOTS=1 writes the recordings instead; with GAUVENDI_TEST_BIN they are of another build, such as a release's.
// The steps of a script are listed at stage.take.
package texts

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// bilingual is «English|Spanish». A script that has any is played once in each language.
var bilingual = regexp.MustCompile(`«([^|»]*)\|([^»]*)»`)

func TestTextsAreAsRecorded(t *testing.T) {
	paths, err := filepath.Glob("testdata/scripts/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		topic, script := strings.TrimSuffix(filepath.Base(path), ".txt"), read(t, path)
		plays := map[string]string{topic: script}
		if bilingual.MatchString(script) {
			plays = map[string]string{topic + "-en": bilingual.ReplaceAllString(script, "$1"), topic + "-es": bilingual.ReplaceAllString(script, "$2")}
		}
		for name, script := range plays {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				recording, got := filepath.Join("testdata", "recorded", name+".txt"), newStage(t).play(script)
				if os.Getenv("UPDATE_SNAPSHOTS") == "1" {
					require.NoError(t, os.WriteFile(recording, []byte(got), 0o600))
				} else if report := differences(read(t, recording), got); report != "" {
					t.Errorf("%s differs; if that is meant, run the test with UPDATE_SNAPSHOTS=1\n%s", recording, report)
				}
			})
		}
	}
}

// differences shows where each of the first few steps that differ begins to.
func differences(recorded, got string) string {
	const mostShown, context = 5, 60
	steps, gotSteps := strings.Split(recorded, stepMark), strings.Split(got, stepMark)
	if len(steps) != len(gotSteps) {
		return fmt.Sprintf("%d steps were recorded, and %d taken", len(steps)-1, len(gotSteps)-1)
	}
	var reports []string
	for i, step := range steps {
		if step == gotSteps[i] {
			continue
		}
		was, is, same := []rune(step), []rune(gotSteps[i]), 0
		for same < min(len(was), len(is)) && was[same] == is[same] {
			same++
		}
		around := func(text []rune) string { return string(text[max(0, same-context):min(len(text), same+2*context)]) }
		title, _, _ := strings.Cut(step, "\n")
		reports = append(reports, fmt.Sprintf("> %s\n  recorded %q\n  got      %q", title, around(was), around(is)))
	}
	if more := len(reports) - mostShown; more > 0 {
		reports = append(reports[:mostShown], fmt.Sprintf("and %d more steps", more))
	}
	return strings.Join(reports, "\n")
}

func TestADifferenceNamesItsStep(t *testing.T) {
	const recorded = stepMark + "one\nsame" + stepMark + "two\n2 nights"
	assert.Empty(t, differences(recorded, recorded))
	assert.Equal(t, "> two\n  recorded \"two\\n2 nights\"\n  got      \"two\\n2 night\"", differences(recorded, strings.TrimSuffix(recorded, "s")))
	assert.Equal(t, "2 steps were recorded, and 3 taken", differences(recorded, recorded+stepMark+"three"))
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}
