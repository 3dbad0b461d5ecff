package release

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/version"
)

// findAll lists the pattern's first group wherever it matches, in order and without repeats.
func findAll(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

const flagInHelp = `(?m)^ +(?:-\w, )?(--(?:\[no-\])?[a-z][a-z-]*)(?:=|  |$)`

// helps is the --help of the adapter, and of each command of the core.
func helps(t *testing.T) map[string]string {
	h := harness.NewHotel(t, "")
	adapter, err := h.Command("gauvendi-adapter", "--help").Output()
	require.NoError(t, err)
	all := map[string]string{"gauvendi-adapter": string(adapter)}
	_, commands, _ := strings.Cut(h.Must("--help"), "\nCommands:\n")
	for _, command := range findAll(`(?m)^  ([a-z][a-z-]*)`, commands) {
		all["gauvendi-core "+command] = h.Must(command, "--help")
	}
	require.Contains(t, all, "gauvendi-core import")
	return all
}

// source is the Go code below some folders, without its tests.
func source(t *testing.T, folders ...string) string {
	var code strings.Builder
	for _, folder := range folders {
		require.NoError(t, filepath.WalkDir(harness.Path(t, folder), func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") && !strings.HasSuffix(filepath.Dir(path), "test") {
				code.WriteString(read(t, path))
			}
			return err
		}))
	}
	return code.String()
}

// variables is every variable that the programs read: those of flags, and those that the code asks for by name.
func variables(t *testing.T, helps map[string]string) []string {
	names := findAll(`(?:[gG]etenv|LookupEnv)\("(\w+)"\)`, source(t, "core-mcp", "openai-client", "shared"))
	for _, help := range helps {
		names = append(names, findAll(`\$(GAUVENDI_\w+)`, help)...)
	}
	slices.Sort(names)
	// These two are Go's own.
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "GOGC" || name == "GOMEMLIMIT" })
}

func TestTheManualAndTheExampleHaveEverySetting(t *testing.T) {
	t.Parallel()
	const inManual = "`((?:[A-Z][A-Z0-9]*_[A-Z_]+|PG[A-Z]+))`"
	helps, manual := helps(t), read(t, harness.Path(t, "docs", "settings.md"))
	var flags []string
	for _, help := range helps {
		flags = append(flags, findAll(flagInHelp, strings.ReplaceAll(help, "[no-]", ""))...)
	}
	slices.Sort(flags)
	rows := strings.Join(findAll(`(?m)^(\|.*)$`, manual), "\n")
	assert.ElementsMatch(t, slices.Compact(flags), findAll("`(--[a-z-]+)`", strings.ReplaceAll(rows, "--no-", "--")), "the flags, and docs/settings.md")
	assert.ElementsMatch(t, variables(t, helps), findAll(inManual, rows), "the variables, and docs/settings.md")

	lasting, _, _ := strings.Cut(manual, "## Options of one command")
	lasting = strings.Join(findAll(`(?m)^(\|.*)$`, lasting), "\n")
	assert.ElementsMatch(t, findAll(inManual, lasting), findAll(`(?m)^#(\w+)=`, read(t, harness.Path(t, ".env.example"))), "docs/settings.md, and .env.example")
}

func TestBothProgramsTellTheirVersionAndGiveExamples(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "")
	for _, program := range []string{"gauvendi-core", "gauvendi-adapter"} {
		told, err := h.Command(program, "--version").Output()
		require.NoError(t, err)
		assert.Equal(t, program+" "+version.Number+"\n", string(told))
		help, err := h.Command(program, "--help").Output()
		require.NoError(t, err)
		assert.Regexp(t, `Examples:\s+`+program, string(help))
	}
	assert.NoFileExists(t, h.DB)
}
