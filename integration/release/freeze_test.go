package release

import (
	"bytes"
	"compress/gzip"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/version"
)

// releasedList has a line for each release: its version, and its commit.
const releasedList = "testdata/released.txt"

func released(t *testing.T) []string { return findAll(`(?m)^(\S+)`, read(t, releasedList)) }

func TestAReleasedVersionIsNotFrozenAgain(t *testing.T) {
	t.Parallel()
	dir, frozen := t.TempDir(), "testdata/"+version.Number+"/names.txt"
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		releasedList: {Data: []byte("0.9.0 0a1b2c3\n" + version.Number + " 4d5e6f7\n")},
		frozen:       {Data: []byte("as released")},
	}))
	self, err := os.Executable()
	require.NoError(t, err)
	freeze := exec.Command(self, "-test.run=^TestFreeze$")
	freeze.Dir, freeze.Env = dir, append(os.Environ(), "GAUVENDI_FREEZE=1")
	output, err := freeze.CombinedOutput()
	assert.Error(t, err)
	assert.Contains(t, string(output), "This version is released")
	assert.Equal(t, "as released", read(t, filepath.Join(dir, frozen)))
}

func TestEveryReleaseIsFrozenAndListed(t *testing.T) {
	for _, number := range released(t) {
		assert.DirExists(t, filepath.Join("testdata", number))
	}
	for _, folder := range frozenFolders(t) {
		assert.Contains(t, append(released(t), version.Number), filepath.Base(folder), "add it to %s", releasedList)
	}
}

// TestFreeze is `make freeze`: it writes this version's folder.
func TestFreeze(t *testing.T) {
	if os.Getenv("GAUVENDI_FREEZE") != "1" {
		t.Skip("`make freeze` runs this")
	}
	require.NotContains(t, released(t), version.Number, "This version is released, so what was frozen of it stays. Raise shared/version first.")
	// A failure must not leave half a release behind.
	draft, postgres := t.TempDir(), pgtest.Start(t)
	write := func(name string, content []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(draft, name), content, 0o644))
	}
	write("names.txt", []byte(strings.Join(names(t), "\n")+"\n"))

	for _, locations := range [][2]string{
		{filepath.Join(t.TempDir(), "hotel.db"), filepath.Join(t.TempDir(), "hotel.db")},
		{postgres.Database(t), postgres.Database(t)},
	} {
		first, kind := &recorder{stage: newStage(t, locations[0])}, kindOf(locations[0])
		first.firstDays()
		if kind == "sqlite" {
			write("calls.json", first.transcript())
		}
		left := first.leaveEveryKindOfRow()
		for table, rows := range countRows(t, first.DB) {
			assert.NotZero(t, rows, "the frozen hotel must have a row in %s: add a step that makes one", table)
		}
		if kind == "sqlite" {
			assert.ElementsMatch(t, unsetColumns, unusedColumns(t, first.DB), "the frozen hotel must use every column: add a step that sets it")
		}
		beds24 := first.outside.beds24
		write(beds24File("", first.DB), []byte(encode(t, beds24Account{beds24.RefreshToken(), beds24.Bookings()})+"\n"))
		write(frozenFiles[kind], first.dump(postgres))

		thaw(t, draft, locations[1])
		later := &recorder{stage: newStage(t, locations[1]).restoreOutside(draft), given: first.given}
		later.carryOn(left)
		write(kind+".json", later.transcript())
	}
	require.False(t, t.Failed())
	folder := filepath.Join("testdata", version.Number)
	require.NoError(t, os.RemoveAll(folder))
	require.NoError(t, os.CopyFS(folder, os.DirFS(draft)))
}

// unsetColumns are those that the story leaves at their default. Each holds a plain value, or one that the next reading replaces.
var unsetColumns = []string{
	// Set only during a fault, or for a moment.
	"bookings.yielded", "channel_sources.listed_twice", "channel_sources.renumbered", "checkouts.cause", "pms_outbox.next_try", "write_probe.padding",
	"manager_errands.not_before", "manager_errands.read_at", "manager_links.keep_until",
	// Set only on a later day, in a hotel whose terms are on its own site, or in a chat that has come as far as a booking's form.
	"bookings.asked_on", "bookings.terms_url", "guest_questions.guest_name",
}

// unusedColumns lists those of a SQLite database that have their default, or NULL, in every row.
func unusedColumns(t *testing.T, location string) (unused []string) {
	db := queries{t, openDatabase(t, location)}
	for table := range countRows(t, location) {
		if table == "river_job" || table == "goose_db_version" {
			continue
		}
		for _, used := range db.texts(`SELECT name || ' IS NOT ' || COALESCE(dflt_value, 'NULL') FROM pragma_table_info($1)`, table) {
			if db.text(`SELECT COUNT(*) FROM `+table+` WHERE `+used) == "0" {
				unused = append(unused, table+"."+strings.Fields(used)[0])
			}
		}
	}
	return unused
}

// recorder takes steps and notes them.
type recorder struct {
	*stage
	lines []string
	// given is all the text that was put in.
	given string
}

// reply is a decoded answer.
type reply struct {
	t     *testing.T
	value any
}

// at follows a path of names with dots.
func (r reply) at(path string) any {
	r.t.Helper()
	value := r.value
	for name := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	require.NotNil(r.t, value, "no %s in %v", path, r.value)
	return value
}

func (r reply) must(path string, want any) reply {
	r.t.Helper()
	require.EqualValues(r.t, want, r.at(path), "%v", r.value)
	return r
}

func (r *recorder) record(st step) reply {
	r.given += encode(r.t, st.Arguments) + strings.Join(slices.Collect(maps.Values(st.Files)), "")
	answer := r.take(st)
	st.Answer = loosened("", answer, r.given)
	r.lines = append(r.lines, encode(r.t, st))
	return reply{r.t, answer}
}

// transcript has a step on each line.
func (r *recorder) transcript() []byte { return []byte("[\n" + strings.Join(r.lines, ",\n") + "\n]\n") }

func (r *recorder) run(files map[string]string, command ...string) reply {
	r.t.Helper()
	return r.record(step{Command: command, Files: files}).must("exitCode", 0)
}

func (r *recorder) call(via, tool string, arguments harness.Args) reply {
	r.t.Helper()
	return reply{r.t, r.record(step{Via: via, Tool: tool, Arguments: arguments}).must("isError", false).at("structuredContent")}
}

func (r *recorder) refused(code, tool string, arguments harness.Args) {
	r.t.Helper()
	r.record(step{Via: "/mcp", Tool: tool, Arguments: arguments}).must("structuredContent.code", code)
}

func (r *recorder) ask(status int, route string, body any) reply {
	r.t.Helper()
	return r.record(step{Route: route, Arguments: body}).must("status", status)
}

// dump is the database, compressed.
func (r *recorder) dump(postgres *pgtest.Server) []byte {
	var content []byte
	if kindOf(r.DB) == "sqlite" {
		r.Must("backup", "frozen.db")
		content = []byte(read(r.t, filepath.Join(r.Dir, "frozen.db")))
	} else {
		script, err := exec.Command(postgres.Program("pg_dump"), "--no-owner", "--no-privileges", "--inserts", r.DB).Output()
		require.NoError(r.t, err)
		// Without psql's own commands and the session's settings, any version of the server can run it.
		content = regexp.MustCompile(`(?m)^(\\|--|SET |SELECT pg_catalog.set_config).*\n`).ReplaceAll(script, nil)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(content)
	require.NoError(r.t, err)
	require.NoError(r.t, packer.Close())
	return packed.Bytes()
}
