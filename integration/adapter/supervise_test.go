package adapter

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTwentyKillsUnderLoadMixUpNoAnswers(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--rate-limits=off")
	var answered, interrupted, lastPID atomic.Int64
	load, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	for number := range 8 {
		clients.Go(func() {
			tool := []string{"read", "write"}[number%2]
			for i := 0; load.Err() == nil; i++ {
				mark := fmt.Sprint(number, "-", i)
				got := a.mcp(tool, object{"mark": mark}, nil)
				data, _ := got.get("result", "structuredContent").(object)
				if data["code"] == "ERR_BUSY" {
					interrupted.Add(1)
				} else if assert.Equal(t, object{"mark": mark}, data["arguments"], got.text) {
					answered.Add(1)
					lastPID.Store(int64(data["pid"].(float64)))
				} else {
					return
				}
			}
		})
	}
	for n := 1; ; n++ {
		child := a.childProcess(n)
		require.Eventually(t, func() bool { return lastPID.Load() == int64(child.Pid) }, patience, time.Millisecond)
		if n > 20 {
			break
		}
		require.NoError(t, child.Kill())
	}
	assert.EqualValues(t, 20, a.metric(`gauvendi_child_restarts_total{child="one"}`))
	t.Logf("%d calls answered, %d told of a restart", answered.Load(), interrupted.Load())
}

func TestOnlyReadOnlyCallsAreSentAgain(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	dieOnce := func() object { return object{"do": "die once", "marker": filepath.Join(t.TempDir(), "died")} }
	assert.Equal(t, http.StatusOK, a.rest("read", dieOnce()).status)
	write := a.rest("write", dieOnce())
	assert.Equal(t, http.StatusServiceUnavailable, write.status)
	assert.Contains(t, write.get("error"), "may have taken effect")
	assert.Equal(t, http.StatusServiceUnavailable, a.rest("read", object{"do": "die"}).status, "and only once")
}

func TestStrayAndHugeLinesHarmNoOtherCall(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	bystander := a.held("write")
	assert.Equal(t, http.StatusOK, a.rest("find", object{"do": "babble"}).status)
	assert.Contains(t, a.rest("find", object{"do": "flood"}).get("error"), "too large")
	assert.Equal(t, http.StatusOK, bystander().status)
	assert.Zero(t, a.metric(`gauvendi_child_restarts_total{child="one"}`))
}

func TestAChildThatHangsIsRestarted(t *testing.T) {
	t.Parallel()
	a := start(t, testManifest(t, "hangAfter: 2s, timeout: 1m", ""))
	a.childProcess(1)
	assert.Equal(t, "ERR_BUSY", a.rest("write", object{"do": "hang"}).get("code"))
	a.awaitLog("killed after 2s of silence", 1)
	a.childProcess(2)
	assert.Equal(t, http.StatusOK, a.rest("write", nil).status)
}

func TestTimeOutsAndHangUpsCancelTheCallInTheChild(t *testing.T) {
	t.Parallel()
	forever := object{"do": "wait", "until": filepath.Join(t.TempDir(), "never")}
	hasty := start(t, testManifest(t, "timeout: 300ms", ""))
	hasty.childProcess(1)
	assert.Equal(t, http.StatusGatewayTimeout, hasty.rest("write", forever).status)
	hasty.awaitLog("got notifications/cancelled", 1)

	a := start(t, testManifest(t, "timeout: 1h", ""))
	ctx, hangUp := context.WithCancel(t.Context())
	go send(a.request(http.MethodPost, "/mcp", toolCall("write", forever, nil)).WithContext(ctx))
	a.awaitLog("doing wait", 1)
	hangUp()
	a.awaitLog("got notifications/cancelled", 1)
}

func TestAChildThatNeverStartsGivesCallersAnError(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"refuse", "mute"} {
		a := start(t, testManifest(t, "hangAfter: 300ms", ""), "CHILD_MODE="+mode)
		assert.Contains(t, a.mcp("read", nil, nil).get("result", "content", 0, "text"), "not running", mode)
		assert.EqualValues(t, 1, a.metric(`gauvendi_tool_errors_total{child="one",code="ERR_BUSY",tool="read"}`))
		assert.Equal(t, http.StatusServiceUnavailable, a.get("/readyz").status)
		assert.Equal(t, http.StatusOK, a.get("/healthz").status)
		assert.Equal(t, 1, launch(t, "--check-health", "--listen="+strings.TrimPrefix(a.url, "http://")).exitCode())
		if mode == "refuse" {
			a.awaitLog(`"restartIn":"400ms"`, 1)
		}
	}
}

func TestARequiredChildStopsTheStartWithItsOwnMessage(t *testing.T) {
	t.Parallel()
	a := launch(t, testManifest(t, "required: true, hangAfter: 1m", ""), "CHILD_MODE=refuse")
	assert.Equal(t, 1, a.exitCode())
	assert.Contains(t, a.log(), "could not start: the setting COLOUR is not a colour")
	assert.NotContains(t, a.log(), "listening")
}

func TestSIGTERMFinishesCallsAndLeavesNoChild(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	child := a.childProcess(1)
	assert.Zero(t, launch(t, "--check-health", "--listen="+strings.TrimPrefix(a.url, "http://")).exitCode())
	stream := a.openStream()
	gate := filepath.Join(t.TempDir(), "gate")
	a.post(stream.endpoint, toolCall("write", object{"do": "wait", "until": gate}, nil))
	a.awaitLog("doing wait", 1)
	release := a.held("write")

	require.NoError(t, a.cmd.Process.Signal(syscall.SIGTERM))
	a.awaitLog(`"msg":"stopping"`, 1)
	assert.Equal(t, http.StatusOK, release().status)
	touch(t, gate)
	assert.Equal(t, "done", stream.next().get("result", "content", 0, "text"))
	assert.Zero(t, a.exitCode())
	assert.Error(t, child.Signal(syscall.Signal(0)))
}
