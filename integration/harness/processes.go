package harness

import (
	"context"
	"net/http"
	"os/exec"
	"regexp"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"golang.org/x/oauth2"
)

// Core is a running gauvendi-core and a session with it over stdio.
type Core struct {
	*Client
	Log     *Log
	command *exec.Cmd
}

// Core starts gauvendi-core. It is stopped when the test ends.
func (h *Hotel) Core(args ...string) *Core {
	h.t.Helper()
	core, err := h.TryCore(args...)
	require.NoError(h.t, err)
	return core
}

// TryCore is Core for use from any goroutine.
func (h *Hotel) TryCore(args ...string) (core *Core, err error) {
	core = &Core{Log: newLog(h.t, "gauvendi-core"), command: h.Command("gauvendi-core", args...)}
	core.command.Stderr = core.Log
	core.Client, err = connect(h.t, &mcp.CommandTransport{Command: core.command})
	return core, err
}

// Kill ends the core with SIGKILL.
func (c *Core) Kill() {
	_ = c.command.Process.Kill()
	_ = c.Close()
}

// Adapter is a running gauvendi-adapter.
type Adapter struct {
	URL string
	// Log is its stderr, and Printed its stdout.
	Log, Printed *Log
	Command      *exec.Cmd
	t            testing.TB
	ended        *sync.Once
}

var listening = regexp.MustCompile(`"msg":"listening".*?"url":"([^"]+)"`)

// Adapter starts gauvendi-adapter on a free port, and waits until it is ready.
// Its rate limits are off unless args turn them on. It is stopped when the test ends.
func (h *Hotel) Adapter(args ...string) *Adapter {
	h.t.Helper()
	a := &Adapter{Log: newLog(h.t, "gauvendi-adapter"), Command: h.Command("gauvendi-adapter", args...), t: h.t, ended: new(sync.Once)}
	a.Command.Env = append([]string{"GAUVENDI_LISTEN=127.0.0.1:0", "GAUVENDI_RATE_LIMITS=off"}, a.Command.Env...)
	a.Printed = &Log{}
	a.Command.Stdout, a.Command.Stderr = a.Printed, a.Log
	require.NoError(h.t, a.Command.Start())
	h.t.Cleanup(a.Stop)
	require.Eventually(h.t, func() bool {
		match := listening.FindStringSubmatch(a.Log.String())
		if match == nil {
			return false
		}
		a.URL = match[1]
		response, err := http.Get(a.URL + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, Patience, 20*time.Millisecond, "the adapter did not get ready")
	return a
}

// FirstRunLink waits for the link that a new hotel's adapter prints.
func (a *Adapter) FirstRunLink() (link string) {
	a.t.Helper()
	require.Eventually(a.t, func() bool {
		link = regexp.MustCompile(`\S+#first-run=\S+`).FindString(a.Printed.String())
		return link != ""
	}, Patience, 20*time.Millisecond, "the adapter printed no first-run link")
	return link
}

// In is the same adapter for a subtest, whose clients then fail and end with it.
func (a *Adapter) In(t testing.TB) *Adapter {
	in := *a
	in.t = t
	return &in
}

// Client opens a session on /mcp.
func (a *Adapter) Client() *Client {
	a.t.Helper()
	return a.ClientAt("/mcp")
}

// ClientAt opens a session on another path, such as /mcp/search.
func (a *Adapter) ClientAt(path string) *Client {
	a.t.Helper()
	return a.open(streamable(a.URL+path, http.DefaultClient))
}

// Staff opens a session on /staff/mcp.
func (a *Adapter) Staff(token string) *Client {
	a.t.Helper()
	signedIn := oauth2.NewClient(context.Background(), oauth2.StaticTokenSource(&oauth2.Token{AccessToken: token}))
	return a.open(streamable(a.URL+"/staff/mcp", signedIn))
}

func streamable(url string, client *http.Client) mcp.Transport {
	return &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client, DisableStandaloneSSE: true, MaxRetries: -1}
}

func (a *Adapter) open(transport mcp.Transport) *Client {
	a.t.Helper()
	client, err := connect(a.t, transport)
	require.NoError(a.t, err)
	return client
}

// Stop ends the adapter with SIGTERM, and waits for it.
func (a *Adapter) Stop() { a.end(syscall.SIGTERM) }

// Kill ends the adapter with SIGKILL. Its children end as their input closes.
func (a *Adapter) Kill() { a.end(syscall.SIGKILL) }

func (a *Adapter) end(signal syscall.Signal) {
	a.ended.Do(func() {
		_ = a.Command.Process.Signal(signal)
		_ = a.Command.Wait()
	})
}
