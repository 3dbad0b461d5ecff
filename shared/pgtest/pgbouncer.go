package pgtest

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BehindPgBouncer is the URL of a database by way of a PgBouncer in session mode, with its default settings otherwise.
func BehindPgBouncer(t testing.TB, database string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	needed(t, err)
	address, badURL := url.Parse(database)
	port, noPort := freePort()
	dir, noDir := os.MkdirTemp("", "pgbouncer")
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := errors.Join(badURL, noPort, noDir, HandOver(dir)); err != nil {
		t.Fatal(err)
	}
	settings := fmt.Sprintf("[databases]\n* = host=127.0.0.1 port=%s user=hotel\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = session\n", address.Port(), port)
	command := exec.Command(program, filepath.Join(dir, "pgbouncer.ini"))
	unprivileged(command)
	if err := errors.Join(os.WriteFile(command.Args[1], []byte(settings), 0o644), command.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	address.Host = fmt.Sprintf("127.0.0.1:%d", port)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", address.Host)
		if err == nil {
			_ = conn.Close()
			return address.String()
		}
		if time.Now().After(deadline) {
			t.Fatalf("PgBouncer did not start: %v", err)
		}
	}
}
