package adapter

import (
	"bufio"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// eventStream is a session of the older transport.
type eventStream struct {
	t        *testing.T
	lines    *bufio.Reader
	endpoint string
	hangUp   func()
}

func initialize() object {
	return rpc("initialize", object{
		"protocolVersion": "2024-11-05", "capabilities": object{}, "clientInfo": object{"name": "test", "version": "1"},
	})
}

func (a *running) dialStream() *eventStream {
	a.t.Helper()
	response, err := client.Do(a.request(http.MethodGet, "/sse", nil))
	require.NoError(a.t, err)
	stream := &eventStream{t: a.t, lines: bufio.NewReader(response.Body), hangUp: func() { response.Body.Close() }}
	a.t.Cleanup(stream.hangUp)
	stream.endpoint = stream.next().text
	return stream
}

func (a *running) openStream() *eventStream {
	a.t.Helper()
	stream := a.dialStream()
	require.Equal(a.t, http.StatusAccepted, a.post(stream.endpoint, initialize()).status)
	require.NotNil(a.t, stream.next().get("result"))
	a.post(stream.endpoint, object{"jsonrpc": "2.0", "method": "notifications/initialized"})
	return stream
}

func (s *eventStream) next() reply {
	s.t.Helper()
	for {
		line, err := s.lines.ReadString('\n')
		require.NoError(s.t, err)
		if data, ok := strings.CutPrefix(line, "data: "); ok && !strings.Contains(data, `"method":"ping"`) {
			return reply{text: strings.TrimSpace(data)}
		}
	}
}

func TestACancellationOverSSEReachesTheChild(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	stream := a.openStream()
	a.post(stream.endpoint, toolCall("write", object{"do": "wait", "until": filepath.Join(t.TempDir(), "never")}, nil))
	a.awaitLog("doing wait", 1)
	a.post(stream.endpoint, object{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": object{"requestId": 1}})
	a.awaitLog("got notifications/cancelled", 1)
	assert.Equal(t, http.StatusNotFound, a.post("/sse?sessionid=other", rpc("ping", nil)).status)
}

func TestCallsOverSSEAreBoundedUntilTheyAreAnswered(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--max-calls=3")
	stream := a.openStream()
	status := func(id int, message object) int {
		message["id"] = id
		return a.post(stream.endpoint, message).status
	}
	// A place is freed just after its answer is written.
	accepted := func(id int, message object) {
		require.Eventually(t, func() bool { return status(id, message) == http.StatusAccepted }, patience, time.Millisecond)
	}
	for range 4 {
		assert.Equal(t, http.StatusBadRequest, status(1, rpc("no/such/method", nil)), "and it holds no place")
	}
	gate := filepath.Join(t.TempDir(), "gate")
	waiting := toolCall("write", object{"do": "wait", "until": gate}, nil)
	for id := 1; id <= 3; id++ {
		accepted(id, waiting)
	}
	assert.Equal(t, http.StatusServiceUnavailable, status(4, rpc("ping", nil)))
	assert.Equal(t, http.StatusBadRequest, status(1, rpc("ping", nil)), "the id is in use")

	touch(t, gate)
	for range 3 {
		assert.Equal(t, "done", stream.next().get("result", "content", 0, "text"))
	}
	waiting = toolCall("write", object{"do": "wait", "until": gate + "-never"}, nil)
	for id := 1; id <= 3; id++ {
		accepted(id, waiting)
	}
	// A call that is accepted but not begun when its client hangs up is never made.
	a.awaitLog("doing wait", 6)
	stream.hangUp()
	a.awaitLog(`"msg":"call"`, 6)
	stream = a.dialStream()
	accepted(1, initialize())
}
