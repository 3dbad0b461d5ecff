package coreproc

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"gauvendi/shared/stdio"
)

const (
	stopGrace    = 5 * time.Second
	drainGrace   = time.Second
	maxLogLine   = 64 << 10
	logTailLines = 20
)

// process is one run of a child's program.
type process struct {
	*conn
	cmd    *exec.Cmd
	stdin  io.Closer
	served atomic.Bool
	// exited is closed once the process is gone and logTail is complete.
	exited  chan struct{}
	logTail string
}

func spawn(config Config, onToolsChanged func()) (*process, error) {
	cmd := exec.Command(config.Command[0], config.Command[1:]...)
	cmd.Env, cmd.SysProcAttr = config.Env, ownGroup()
	// Pipes of our own, because Wait closes those of os/exec with replies still unread.
	stdout, childOut, outErr := os.Pipe()
	defer childOut.Close()
	stderr, childErr, errErr := os.Pipe()
	defer childErr.Close()
	cmd.Stdout, cmd.Stderr = childOut, childErr
	stdin, inErr := cmd.StdinPipe()
	err := errors.Join(outErr, errErr, inErr)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stdout.Close()
		stderr.Close()
		return nil, err
	}

	p := &process{conn: newConn(config.Log, config.MaxCalls, onToolsChanged), cmd: cmd, stdin: stdin, exited: make(chan struct{})}
	go p.write(stdin)
	go p.read(stdout)
	logTail := make(chan string, 1)
	go func() { logTail <- relayLog(stderr, config) }()
	go func() {
		_ = cmd.Wait() // ProcessState says how it ended
		p.kill()
		// A descendant that left the group could hold the pipes open for ever.
		closePipes := func() { stdout.Close(); stderr.Close() }
		timer := time.AfterFunc(drainGrace, closePipes)
		<-p.closed
		p.logTail = <-logTail
		timer.Stop()
		closePipes()
		close(p.exited)
	}()
	return p, nil
}

func (p *process) kill() { killGroup(p.cmd.Process) }

// stop closes stdin, which asks an MCP server to exit, and kills it after grace.
func (p *process) stop(grace time.Duration) {
	p.stdin.Close()
	select {
	case <-p.exited:
	case <-time.After(grace):
		p.kill()
		<-p.exited
	}
}

// relayLog copies a child's log into ours, wrapping the lines that are not JSON.
// It returns the last plain lines, or else the last line: where a program says why it stopped.
func relayLog(stderr io.Reader, config Config) string {
	var plain []string
	var last []byte
	reader := bufio.NewReader(stderr)
	for {
		line, _, err := stdio.ReadLine(reader, maxLogLine)
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case line[0] == '{' && json.Valid(line):
			last = line
			_, _ = config.Stderr.Write(append(line, '\n'))
		default:
			plain = append(plain[max(0, len(plain)-logTailLines+1):], string(line))
			config.Log.Info("child wrote", "text", string(line))
		}
		if err != nil {
			return cmp.Or(strings.Join(plain, "\n"), string(last))
		}
	}
}
