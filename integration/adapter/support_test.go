// Package adapter tests the built adapter from outside: in front of a server that
// misbehaves on request, and in front of the real core.
package adapter

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

const (
	patience     = harness.Patience
	staffToken   = "a-staff-token-of-more-than-32-characters"
	metricsToken = "a-metrics-token"
)

type object = map[string]any

// running is an adapter process whose log and exit the test can watch.
type running struct {
	t      *testing.T
	url    string
	cmd    *exec.Cmd
	exited chan struct{}
	stderr harness.Log
}

func (a *running) log() string { return a.stderr.String() }

// launch takes settings as flags (--name=value) and variables (NAME=value).
func launch(t *testing.T, settings ...string) *running {
	t.Helper()
	hotel := harness.NewHotel(t, "", "GAUVENDI_LISTEN=127.0.0.1:0", "GAUVENDI_METRICS_TOKEN="+metricsToken)
	a := &running{t: t, cmd: hotel.Command("gauvendi-adapter"), exited: make(chan struct{})}
	a.cmd.Stderr = &a.stderr
	for _, setting := range settings {
		if strings.HasPrefix(setting, "--") {
			a.cmd.Args = append(a.cmd.Args, setting)
		} else {
			a.cmd.Env = append(a.cmd.Env, setting)
		}
	}
	require.NoError(t, a.cmd.Start())
	go func() {
		_ = a.cmd.Wait()
		close(a.exited)
	}()
	t.Cleanup(func() {
		_ = a.cmd.Process.Signal(syscall.SIGTERM)
		a.exitCode()
		if log := a.log(); t.Failed() {
			t.Log(log[max(0, len(log)-4000):])
		}
	})
	return a
}

func start(t *testing.T, settings ...string) *running {
	t.Helper()
	a := launch(t, settings...)
	a.url = a.awaitLog(`"msg":"listening","url":"([^"]+)"`, 1)[1]
	return a
}

// testManifest returns the flag for a manifest of the test child, with more of the child's keys and more top-level ones.
func testManifest(t *testing.T, childKeys, topKeys string) string {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "card.html"), []byte("<style>p{}</style><script>show()</script>"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "test.yaml"), fmt.Appendf(nil, `
name: test
children:
  one: {command: %q, args: [%s], env: [CHILD_MODE, FIXED=1], %s}
widgets:
  card: {file: card.html}
tools:
  read: {widget: card, limits: [reads]}
  write: {signIn: true}
  find: {limits: [misses]}
  spend: {limits: [spending]}
  unlisted: {}
limits:
  reads: {perUser: 3, every: 1h}
  misses: {perUser: 2, every: 1h, counts: notFound}
  spending: {perUser: 2, perAddress: 3, every: 1h, counts: spent}
%s`, self, childFlag, childKeys, topKeys), 0o600))
	return "--manifest=" + filepath.Join(dir, "test.yaml")
}

func startWithTestChild(t *testing.T, settings ...string) *running {
	t.Helper()
	return start(t, append(settings, testManifest(t, "timeout: 1m", ""))...)
}

// awaitLog returns the groups of the pattern's nth match.
func (a *running) awaitLog(pattern string, n int) []string {
	a.t.Helper()
	expression := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		gone := a.hasExited()
		if matches := expression.FindAllStringSubmatch(a.log(), n); len(matches) == n {
			return matches[n-1]
		}
		require.False(a.t, gone || time.Now().After(deadline), "the log has no match %d of %s", n, pattern)
	}
}

// childProcess is the nth child that was started.
func (a *running) childProcess(n int) *os.Process {
	a.t.Helper()
	pid, err := strconv.Atoi(a.awaitLog(`"msg":"child started","child":"\w+","pid":(\d+)`, n)[1])
	require.NoError(a.t, err)
	process, err := os.FindProcess(pid)
	require.NoError(a.t, err)
	return process
}

func (a *running) hasExited() bool {
	select {
	case <-a.exited:
		return true
	default:
		return false
	}
}

func (a *running) exitCode() int {
	a.t.Helper()
	select {
	case <-a.exited:
	case <-time.After(patience):
		_ = a.cmd.Process.Kill()
		a.t.Fatal("the adapter did not exit")
	}
	return a.cmd.ProcessState.ExitCode()
}

type reply struct {
	status int
	header http.Header
	text   string
}

// get follows a path of keys and indexes into a JSON reply. It is nil if there is nothing.
func (r reply) get(path ...any) any {
	var value any
	_ = json.Unmarshal([]byte(r.text), &value)
	for _, step := range path {
		members, _ := value.(object)
		items, _ := value.([]any)
		if index, ok := step.(int); !ok {
			value = members[step.(string)]
		} else if value = nil; index < len(items) {
			value = items[index]
		}
	}
	return value
}

var client = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 32}}

// request takes a body as text or as a value to encode, and headers as "Name: value".
func (a *running) request(method, path string, body any, headers ...string) *http.Request {
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.MarshalIndent(body, "", " ")
		text = string(encoded)
	}
	request, _ := http.NewRequest(method, a.url+path, strings.NewReader(text))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return request
}

// send reports a failure as status 0, so that it can run on any goroutine.
func send(request *http.Request) reply {
	response, err := client.Do(request)
	if err != nil {
		return reply{text: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{text: err.Error()}
	}
	return reply{response.StatusCode, response.Header, string(text)}
}

func (a *running) get(path string, headers ...string) reply {
	return send(a.request(http.MethodGet, path, nil, headers...))
}

func (a *running) post(path string, body any, headers ...string) reply {
	return send(a.request(http.MethodPost, path, body, headers...))
}

func rpc(method string, params object) object {
	return object{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
}

func toolCall(name string, arguments, meta object) object {
	return rpc("tools/call", object{"name": name, "arguments": arguments, "_meta": meta})
}

func (a *running) mcp(name string, arguments, meta object, headers ...string) reply {
	return a.post("/mcp", toolCall(name, arguments, meta), headers...)
}

func (a *running) rest(name string, arguments object, headers ...string) reply {
	return a.post("/api/mcp/tools/call", object{"name": name, "arguments": arguments}, headers...)
}

func subject(name string) object { return object{"openai/subject": name} }

func bearer(token string) string { return "Authorization: Bearer " + token }

func toolNames(list reply) []string {
	var names []string
	for i := 0; list.get("result", "tools", i) != nil; i++ {
		names = append(names, list.get("result", "tools", i, "name").(string))
	}
	return names
}

func (a *running) metric(series string) float64 {
	a.t.Helper()
	match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (\S+)$`).FindStringSubmatch(a.get("/metrics", bearer(metricsToken)).text)
	require.NotNil(a.t, match, series)
	value, err := strconv.ParseFloat(match[1], 64)
	require.NoError(a.t, err)
	return value
}

// held starts a call that the child answers only after release.
func (a *running) held(tool string) (release func() reply) {
	gate := filepath.Join(a.t.TempDir(), "gate")
	earlier := strings.Count(a.log(), "doing wait")
	answer := make(chan reply, 1)
	go func() { answer <- a.rest(tool, object{"do": "wait", "until": gate}) }()
	a.awaitLog("doing wait", earlier+1)
	return func() reply {
		touch(a.t, gate)
		return <-answer
	}
}

func touch(t *testing.T, path string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, nil, 0o600))
}
