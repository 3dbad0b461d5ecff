// Package harness drives the built binaries from outside, as their users do.
// `make test` builds them first; after a change, run `make build` before `go test` here.
// GAUVENDI_TEST_BIN, an absolute path, names a folder of other binaries, such as a release's.
package harness

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Today is the date that every hotel under test is pinned to, unless a test sets GAUVENDI_TODAY itself.
const Today = "2027-03-01"

// Patience is how long a test waits for something that should happen at once.
const Patience = 60 * time.Second

// Hotel is one database and the settings that its processes are started with.
type Hotel struct {
	DB string
	// Env holds NAME=value entries. Later ones win.
	Env []string
	// Dir is the processes' working and home folder.
	Dir string
	t   testing.TB
}

// NewHotel prepares to run the binaries on a database, or on a new SQLite file if db is empty.
func NewHotel(t testing.TB, db string, env ...string) *Hotel {
	dir := t.TempDir()
	if db == "" {
		db = filepath.Join(dir, "hotel.db")
	}
	h := &Hotel{DB: db, Env: env, Dir: dir, t: t}
	// Cleanups run last first, so this one comes after the hotel's processes have ended.
	t.Cleanup(h.failOnRaces)
	return h
}

// raceLog is where each process built with -race reports, with its id as a suffix. The exit code would not do:
// nobody sees that of the adapter's children, or of a process that is killed.
func (h *Hotel) raceLog() string { return filepath.Join(h.Dir, "race-report") }

func (h *Hotel) failOnRaces() {
	files, err := os.ReadDir(h.Dir)
	require.NoError(h.t, err)
	for _, file := range files {
		if path := filepath.Join(h.Dir, file.Name()); strings.HasPrefix(path, h.raceLog()) {
			report, err := os.ReadFile(path)
			require.NoError(h.t, err)
			h.t.Errorf("a process reported a data race:\n%s", report)
		}
	}
}

// Path is a path below the repository's root.
func Path(t testing.TB, parts ...string) string {
	t.Helper()
	root, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(root, "go.work")); err == nil {
			return filepath.Join(append([]string{root}, parts...)...)
		}
		require.NotEqual(t, root, filepath.Dir(root), "the tests must run inside the repository")
		root = filepath.Dir(root)
	}
}

// Command is a built binary with the hotel's settings, and none of the developer's own.
func (h *Hotel) Command(program string, args ...string) *exec.Cmd {
	h.t.Helper()
	path := filepath.Join(cmp.Or(os.Getenv("GAUVENDI_TEST_BIN"), Path(h.t, "bin")), program)
	require.FileExists(h.t, path, "run `make build` first")
	command := exec.Command(path, args...)
	command.Dir = h.Dir
	command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + h.Dir, "GAUVENDI_DB=" + h.DB, `GORACE=log_path="` + h.raceLog() + `"`}, h.Env...)
	command.Env = WithoutRealBeds24(h.t, command.Env)
	if !strings.Contains(strings.Join(h.Env, "\n"), "GAUVENDI_TODAY=") {
		command.Env = append(command.Env, "GAUVENDI_TODAY="+Today)
	}
	return command
}

// WithoutRealBeds24 turns Beds24 off, unless the settings name a fake on this machine. Any other address, or an empty one, fails the test.
func WithoutRealBeds24(t require.TestingT, env []string) []string {
	const name = "BEDS24_BASE_URL="
	for _, setting := range env {
		if address, set := strings.CutPrefix(setting, name); set {
			require.Regexp(t, `^(off|http://127\.0\.0\.1:\d+(/.*)?)$`, address, "no test may call the real Beds24")
		}
	}
	return append([]string{name + "off"}, env...)
}

// Output is what a command printed, and how it ended.
type Output struct {
	Stdout, Stderr string
	ExitCode       int
}

// Run runs a command of gauvendi-core to its end.
func (h *Hotel) Run(args ...string) Output {
	h.t.Helper()
	var stdout, stderr bytes.Buffer
	command := h.Command("gauvendi-core", args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) {
		require.NoError(h.t, err)
	}
	return Output{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// Must runs a command that has to succeed, and returns its standard output.
func (h *Hotel) Must(args ...string) string {
	h.t.Helper()
	output := h.Run(args...)
	require.Zero(h.t, output.ExitCode, "gauvendi-core %s\n%s%s", strings.Join(args, " "), output.Stdout, output.Stderr)
	return output.Stdout
}

// File writes a file in the hotel's folder, and returns its path.
func (h *Hotel) File(name, content string) string {
	h.t.Helper()
	path := filepath.Join(h.Dir, name)
	require.NoError(h.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Import loads a hotel file with this text.
func (h *Hotel) Import(yaml string, flags ...string) *Hotel {
	h.t.Helper()
	h.Must(append([]string{"import", h.File("hotel.yaml", yaml)}, flags...)...)
	return h
}

// Long reports whether the long form of the stress tests was asked for, as `make test-long` does.
func Long() bool { return os.Getenv("GAUVENDI_LONG_TESTS") == "1" }

// Log collects what a process writes, and is shown if the test fails.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func newLog(t testing.TB, name string) *Log {
	log := &Log{}
	t.Cleanup(func() {
		if text := log.String(); t.Failed() {
			t.Logf("%s logged, at the end:\n%s", name, text[max(0, len(text)-4000):])
		}
	})
	return log
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
