// Package pgtest runs a PostgreSQL server of the tests' own, from the installed binaries.
package pgtest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// Server is a running server on a loopback port.
type Server struct {
	Port      int
	bin, dir  string
	databases atomic.Int64
}

var shared struct {
	sync.Once
	server *Server
	err    error
}

// Main runs a package's tests, and stops the server that they shared. Call it from TestMain.
func Main(m *testing.M) int {
	defer func() {
		if shared.server != nil {
			shared.server.Remove()
		}
	}()
	return m.Run()
}

// Database is the URL of a new, empty database on the server that the package's tests share.
func Database(t testing.TB) string {
	t.Helper()
	bin := binaries(t)
	shared.Do(func() { shared.server, shared.err = start(bin) })
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.server.Database(t)
}

// EachDatabase runs a test on a new SQLite file and on a new PostgreSQL database.
func EachDatabase(t *testing.T, test func(t *testing.T, location string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "hotel.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, Database(t)) })
}

// Start runs a server for one test, which may stop and restart it.
func Start(t testing.TB) *Server {
	t.Helper()
	server, err := start(binaries(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Remove)
	return server
}

// Launch is Start for a program that is not a test. The caller removes the server.
func Launch() (*Server, error) {
	bin, err := findBinaries()
	if err != nil {
		return nil, err
	}
	return start(bin)
}

// binaries is the server's folder. Without one the test is skipped, or fails under CI=true.
func binaries(t testing.TB) string {
	t.Helper()
	bin, err := findBinaries()
	needed(t, err)
	return bin
}

func needed(t testing.TB, missing error) {
	t.Helper()
	if missing != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%v, and CI=true", missing)
	}
	if missing != nil {
		t.Skip(missing)
	}
}

// ErrNotInstalled means that no server can be started here.
var ErrNotInstalled = errors.New("PostgreSQL's initdb is not installed")

func findBinaries() (string, error) {
	candidates, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	slices.Reverse(candidates)
	for _, candidate := range append([]string{"initdb"}, candidates...) {
		path, err := exec.LookPath(candidate)
		if err == nil {
			// A link on PATH may have none of the other programs beside it.
			path, err = filepath.EvalSymlinks(path)
		}
		if err == nil {
			return filepath.Dir(path), nil
		}
	}
	return "", ErrNotInstalled
}

func start(bin string) (*Server, error) {
	dir, err := os.MkdirTemp("", "pgtest")
	if err != nil {
		return nil, err
	}
	s := &Server{bin: bin, dir: dir}
	if err = HandOver(dir); err == nil {
		err = s.run("initdb", "--pgdata", dir, "--username", "hotel", "--auth", "trust", "--encoding", "UTF8", "--no-locale", "--no-sync")
	}
	// Another test may take the port between our finding it and the server's binding it.
	for try := 0; err == nil; try++ {
		if s.Port, err = freePort(); err != nil {
			break
		}
		if err = s.Resume(); err == nil {
			return s, nil
		}
		if try < 3 {
			err = nil
		}
	}
	s.Remove()
	return nil, err
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// Database is the URL of a new, empty database.
func (s *Server) Database(t testing.TB) string {
	t.Helper()
	url, err := s.CreateDatabase()
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// CreateDatabase is Database for a program that is not a test.
func (s *Server) CreateDatabase() (url string, err error) {
	name := fmt.Sprintf("hotel_%d", s.databases.Add(1))
	err = s.run("createdb", "--host", "127.0.0.1", "--port", fmt.Sprint(s.Port), "--username", "hotel", name)
	return fmt.Sprintf("postgres://hotel@127.0.0.1:%d/%s?sslmode=disable", s.Port, name), err
}

// Program is the path of one of the server's programs, such as pg_dump.
func (s *Server) Program(name string) string { return filepath.Join(s.bin, name) }

// Crash stops the server without a clean shutdown.
func (s *Server) Crash() error {
	return s.run("pg_ctl", "stop", "--pgdata", s.dir, "--mode", "immediate", "--wait")
}

// Resume starts the server, and waits until it answers.
func (s *Server) Resume() error {
	options := fmt.Sprintf("-p %d -h 127.0.0.1 -k '' -c max_connections=200 -c shared_buffers=32MB", s.Port)
	return s.run("pg_ctl", "start", "--pgdata", s.dir, "--log", filepath.Join(s.dir, "log"), "--options", options, "--wait")
}

// Remove stops the server and deletes its files.
func (s *Server) Remove() {
	_ = s.Crash()
	_ = os.RemoveAll(s.dir)
}

func (s *Server) run(program string, args ...string) error {
	command := exec.Command(s.Program(program), args...)
	command.Dir = s.dir
	unprivileged(command)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}
