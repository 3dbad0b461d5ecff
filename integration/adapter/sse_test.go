package adapter

import (
	"bufio"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// eventStream is an initialised session of the older transport.
type eventStream struct {
	t        *testing.T
	lines    *bufio.Reader
	endpoint string
}

func (a *running) openStream() *eventStream {
	a.t.Helper()
	response, err := client.Do(a.request(http.MethodGet, "/sse", nil))
	require.NoError(a.t, err)
	a.t.Cleanup(func() { response.Body.Close() })
	stream := &eventStream{t: a.t, lines: bufio.NewReader(response.Body)}
	stream.endpoint = stream.next().text
	a.post(stream.endpoint, rpc("initialize", object{
		"protocolVersion": "2024-11-05", "capabilities": object{}, "clientInfo": object{"name": "test", "version": "1"},
	}))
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
