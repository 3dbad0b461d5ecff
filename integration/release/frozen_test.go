package release

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func frozenFolders(t *testing.T) []string {
	folders, err := filepath.Glob("testdata/[0-9]*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	return folders
}

// eachRelease runs a test on the folder of every frozen version.
func eachRelease(t *testing.T, test func(t *testing.T, folder string)) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, folder) })
	}
}

func TestFrozenNamesAreAllThere(t *testing.T) {
	eachRelease(t, func(t *testing.T, folder string) {
		now := names(t)
		for line := range strings.Lines(read(t, filepath.Join(folder, "names.txt"))) {
			if _, kept := slices.BinarySearch(now, strings.TrimSpace(line)); !kept {
				t.Errorf("this is no longer so: %s", line)
			}
		}
	})
}

func TestFrozenCallsAreAnswered(t *testing.T) {
	eachRelease(t, func(t *testing.T, folder string) {
		pgtest.EachDatabase(t, func(t *testing.T, location string) {
			newStage(t, location).replay(filepath.Join(folder, "calls.json"), "")
		})
	})
}

func TestFrozenDatabasesOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, folder string) {
		pgtest.EachDatabase(t, func(t *testing.T, location string) {
			stored := thaw(t, folder, location)
			frozen := countRows(t, location)
			s := newStage(t, location).restoreOutside(folder)
			s.Must("check")
			opened := countRows(t, location)
			for table, rows := range frozen {
				assert.GreaterOrEqual(t, opened[table], rows, "rows of %s", table)
			}
			var bookings, told int
			require.NoError(t, openDatabase(t, location).QueryRow(`
				SELECT COUNT(*), COUNT(*) FILTER (WHERE source || ' ' || channel IN ('guest assistant', 'chat concierge', 'staff desk', 'import import'))
				FROM bookings`).Scan(&bookings, &told))
			if filepath.Base(folder) == "1.0.0" {
				assert.Equal(t, max(1, bookings), told, "bookings whose channel follows from their source")
			}

			s.replay(filepath.Join(folder, kindOf(location)+".json"), stored)
			s.outside.mail.Await(queuedGuest, "")
			await(t, "the event that was queued", func() bool { return s.outside.channels.Heard("POST /api/v1/bookings", queuedGuest) })
			await(t, "the refund of an old payment", func() bool { return len(s.outside.stripe.Refunds("cs_1")) > 0 })
			if isGrown(folder) {
				s.awaitErrands()
			}
		})
	})
}

func kindOf(location string) string {
	if strings.HasPrefix(location, "postgres") {
		return "postgres"
	}
	return "sqlite"
}

var frozenFiles = map[string]string{"sqlite": "sqlite.db.gz", "postgres": "postgres.sql.gz"}

// thaw puts a release's database at location, and returns its bytes.
func thaw(t *testing.T, folder, location string) string {
	packed, err := gzip.NewReader(strings.NewReader(read(t, filepath.Join(folder, frozenFiles[kindOf(location)]))))
	require.NoError(t, err)
	content, err := io.ReadAll(packed)
	require.NoError(t, err)
	if kindOf(location) == "sqlite" {
		err = os.WriteFile(location, content, 0o600)
	} else {
		_, err = openDatabase(t, location).Exec(string(content))
	}
	require.NoError(t, err)
	return string(content)
}

// countRows counts our own tables and the queued jobs. The queue's other tables are its library's.
func countRows(t *testing.T, location string) map[string]int {
	db, list := openDatabase(t, location), `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if kindOf(location) == "postgres" {
		list = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`
	}
	tables, err := db.Query(list)
	require.NoError(t, err)
	defer tables.Close()
	counts := map[string]int{}
	for tables.Next() {
		var table string
		var rows int
		require.NoError(t, tables.Scan(&table))
		if table == "river_job" || !regexp.MustCompile(`^(river|sqlite)_`).MatchString(table) {
			require.NoError(t, db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows))
			counts[table] = rows
		}
	}
	require.NoError(t, tables.Err())
	return counts
}

// names is what this version offers, as sorted statements that must stay true.
func names(t *testing.T) (all []string) {
	say := func(format string, args ...any) { all = append(all, fmt.Sprintf(format, args...)) }
	helps := helps(t)
	for command, help := range helps {
		for _, flag := range findAll(flagInHelp, help) {
			say("%s takes %s", command, flag)
		}
	}
	for _, variable := range variables(t, helps) {
		say("variable %s", variable)
	}
	for _, route := range documentedRoutes(t) {
		say("route %s", route)
	}
	for _, tool := range listTools(t) {
		// No outside program is meant to call these; their routes are in the transcripts.
		if tool.Toolset == "service" {
			continue
		}
		name := tool.Toolset + " " + tool.Name
		say("%s exists", name)
		eachField("", tool.InputSchema, func(path string, field *jsonschema.Schema, required bool) {
			say("%s takes %s as %s", name, path, field.Type)
			if !required {
				say("%s can do without %s", name, path)
			}
			for _, value := range field.Enum {
				say("%s takes %s = %v", name, path, value)
			}
		})
		eachField("", tool.OutputSchema, func(path string, field *jsonschema.Schema, _ bool) { say("%s gives %s as %s", name, path, field.Type) })
	}
	migrations, err := filepath.Glob(harness.Path(t, "core-mcp/internal/store/sqlstore/migrations/*.sql"))
	require.NoError(t, err)
	require.NotEmpty(t, migrations)
	for _, file := range migrations {
		say("migration %s is unedited: %x", filepath.Base(file), sha256.Sum256([]byte(strings.ReplaceAll(read(t, file), "\r\n", "\n"))))
	}
	slices.Sort(all)
	return all
}

func eachField(prefix string, object *jsonschema.Schema, visit func(path string, field *jsonschema.Schema, required bool)) {
	for name, field := range object.Properties {
		path, element := inner(prefix+name, field)
		visit(path, element, slices.Contains(object.Required, name))
		eachField(path+".", element, visit)
	}
}
