package adapter

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const anotherGuest = "X-Forwarded-For: 198.51.100.7"

func batchOf(count int, method string, params object) []object {
	batch := make([]object, count)
	for i := range batch {
		batch[i] = rpc(method, params)
		batch[i]["id"] = i + 1
	}
	return batch
}

// dial opens a connection that takes in next to nothing unless it is read, and sends the text.
func (a *running) dial(text string) net.Conn {
	a.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(a.url, "http://"))
	require.NoError(a.t, err)
	a.t.Cleanup(func() { conn.Close() })
	require.NoError(a.t, conn.(*net.TCPConn).SetReadBuffer(4<<10))
	require.NoError(a.t, conn.SetDeadline(time.Now().Add(patience)))
	_, _ = io.WriteString(conn, text) // the adapter may have refused it already
	return conn
}

func rawPost(body any) string {
	encoded, _ := json.Marshal(body)
	return fmt.Sprintf("POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"+
		"Accept: application/json, text/event-stream\r\nContent-Length: %d\r\n\r\n%s", len(encoded), encoded)
}

func rawGet(path string) string { return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n" }

// awaitDrop returns once the adapter has closed the connection, which it finds out without reading.
func awaitDrop(t *testing.T, conn net.Conn, meanwhile func()) {
	t.Helper()
	for ; ; time.Sleep(100 * time.Millisecond) {
		if _, err := io.WriteString(conn, "\r\n"); err != nil {
			require.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the connection is still open")
			return
		}
		meanwhile()
	}
}

func (a *running) peakMegabytes() int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", a.cmd.Process.Pid))
	require.NoError(a.t, err)
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	require.NotNil(a.t, peak, "the adapter has ended")
	kibibytes, _ := strconv.Atoi(string(peak[1]))
	return kibibytes >> 10
}

var widgetRead = object{"uri": "ui://widget/gauvendi-recommendations.html"}

func TestThreeHundredConnectionsThatNeverReadLeaveAnotherGuestServed(t *testing.T) {
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("capping memory needs Linux's prlimit")
	}
	withProgress := object{"uri": widgetRead["uri"], "_meta": object{"progressToken": 1}}
	for name, request := range map[string]string{
		"batches":           rawPost(batchOf(10, "resources/read", widgetRead)),
		"batches as events": rawPost(batchOf(10, "resources/read", withProgress)),
		"single reads":      rawPost(rpc("resources/read", widgetRead)),
		"pages":             strings.Repeat(rawGet("/"), 3),
	} {
		for _, limits := range []string{"on", "off"} {
			t.Run(name+", limits "+limits, func(t *testing.T) {
				a := start(t, "--trusted-proxies=127.0.0.1", "--rate-limits="+limits)
				search := func(n int64) reply { return a.mcp("find_stay_options", searchFor(n), nil, anotherGuest) }
				require.Equal(t, http.StatusOK, search(0).status)
				require.NoError(t, exec.Command("prlimit", "--data=512000000", "--pid", strconv.Itoa(a.cmd.Process.Pid)).Run())
				for range 300 {
					a.dial(request)
				}
				if limits == "off" { // no calls are kept for other addresses then, so the guest may have to wait for the work to end
					require.Eventually(t, func() bool { return search(0).status == http.StatusOK || a.hasExited() }, patience, 50*time.Millisecond)
					a.awaitQuiet()
				}
				for n := range int64(10) {
					got := search(n)
					require.NotNil(t, got.get("result", "structuredContent", "recommendations"), got.text)
				}
				a.awaitQuiet()
				assert.Equal(t, http.StatusOK, a.get("/", anotherGuest).status)
				t.Logf("the adapter's peak was %d MB", a.peakMegabytes())
				assert.Less(t, a.peakMegabytes(), 400)
			})
		}
	}
}

// awaitQuiet returns when the adapter uses next to no processor time: all that it can write is written.
func (a *running) awaitQuiet() {
	for before := -1.0; ; time.Sleep(300 * time.Millisecond) {
		used := a.metric("process_cpu_seconds_total")
		if used-before < 0.03 {
			return
		}
		before = used
	}
}

func TestAnUnreadAnswerIsDroppedOnEveryRoute(t *testing.T) {
	t.Parallel()
	a := start(t, "--rate-limits=off")
	stream := a.dial(rawGet("/sse"))
	events, err := http.ReadResponse(bufio.NewReader(stream), nil)
	require.NoError(t, err)
	endpoint := (&eventStream{t: t, lines: bufio.NewReader(events.Body)}).next().text
	require.Equal(t, http.StatusAccepted, a.post(endpoint, initialize()).status)
	for _, read := range batchOf(3, "resources/read", widgetRead)[1:] {
		require.Equal(t, http.StatusAccepted, a.post(endpoint, read).status)
	}
	for _, conn := range []net.Conn{stream, a.dial(rawGet("/")), a.dial(rawPost(rpc("resources/read", widgetRead)))} {
		awaitDrop(t, conn, func() { require.Equal(t, http.StatusOK, a.get("/healthz").status) })
	}
}

func TestAClientThatPausesGetsItsWholeBatch(t *testing.T) {
	t.Parallel()
	a := start(t, "--max-calls=4")
	conn := a.dial(rawPost(batchOf(10, "resources/read", widgetRead)))
	require.NoError(t, conn.(*net.TCPConn).SetReadBuffer(1<<20))
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(t, err)
	time.Sleep(500 * time.Millisecond)
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, reply{text: string(text)}.get(9, "result", "contents", 0, "text"), "</html>")
}

func TestEachMessageOfABatchCounts(t *testing.T) {
	t.Parallel()
	a := start(t, testManifest(t, "timeout: 1m", "flood: {perAddress: 12, every: 1h}"), "--trusted-proxies=127.0.0.1", "--max-calls=16")
	assert.Len(t, a.post("/mcp", batchOf(10, "ping", nil), anotherGuest).get(), 10)
	assert.Equal(t, http.StatusTooManyRequests, a.post("/mcp", batchOf(3, "ping", nil), anotherGuest).status)

	gate := filepath.Join(t.TempDir(), "gate")
	answer := make(chan reply, 1)
	go func() {
		answer <- a.post("/mcp", batchOf(10, "tools/call", object{"name": "write", "arguments": object{"do": "wait", "until": gate}}))
	}()
	a.awaitLog("doing wait", 10)
	const third = "X-Forwarded-For: 198.51.100.8"
	assert.Equal(t, http.StatusServiceUnavailable, a.post("/mcp", batchOf(7, "ping", nil), third).status)
	assert.Len(t, a.post("/mcp", batchOf(6, "ping", nil), third).get(), 6)
	touch(t, gate)
	assert.Len(t, (<-answer).get(), 10)
}

func TestIdleConnectionsMakeWayForNewOnes(t *testing.T) {
	t.Parallel()
	const bound = 1024 + 4*4
	a := startWithTestChild(t, "--max-calls=4")
	release, stream := a.held("write"), a.openStream()
	var idle []net.Conn
	for range bound + 200 {
		conn := a.dial(rawGet("/healthz"))
		_, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		idle = append(idle, conn)
	}
	awaitDrop(t, idle[0], func() {})
	assert.Less(t, a.metric("process_open_fds"), float64(bound+50))
	assert.Equal(t, http.StatusOK, release().status, "a call in progress keeps its connection")
	a.post(stream.endpoint, rpc("ping", nil))
	assert.NotNil(t, stream.next().get("result"), "and so does a stream")
}

func TestLargeBodiesThatNeverEndAreBounded(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--trusted-proxies=127.0.0.1")
	large := rpc("ping", object{"_meta": object{"padding": strings.Repeat("x", 20<<10)}})
	require.Eventually(t, func() bool {
		for range 10 {
			a.dial(strings.TrimSuffix(rawPost(large), "}"))
		}
		return a.post("/mcp", large).status == http.StatusServiceUnavailable
	}, patience, 50*time.Millisecond)
	assert.Equal(t, http.StatusOK, a.post("/mcp", rpc("ping", nil)).status)
	assert.Equal(t, http.StatusOK, a.post("/mcp", large, anotherGuest).status)
}
