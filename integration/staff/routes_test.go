package staff

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

const staffToken = "a-staff-token-of-32-characters-or-more"

func post(t *testing.T, url, token string, body any) (status int, answer []byte) {
	t.Helper()
	encoded, err := json.Marshal(body)
	require.NoError(t, err)
	request, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(encoded))
	require.NoError(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, answer
}

// The adapter's own tests try every tool on every public route. This one follows a write down to the database.
func TestOnlyTheStaffRouteReachesTheStaffTools(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		in.Env = append(in.Env, "GAUVENDI_TOOLSETS=staff")
		adapter := in.Adapter("--staff-token=" + staffToken)
		public := adapter.Client()
		assert.Equal(t, in.guest.ToolNames(), public.ToolNames())
		public.Search(day(130), day(131), nil)

		call := args{"name": "set_rate", "arguments": args{"percent": 10, "confirm": true}}
		rpc := args{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
		status := func(path, token string, body any) int {
			status, _ := post(t, adapter.URL+path, token, body)
			return status
		}
		before := in.receipts()
		_, answer := post(t, adapter.URL+"/mcp", staffToken, rpc)
		assert.Contains(t, string(answer), "no tool named")
		assert.Equal(t, http.StatusNotFound, status("/api/mcp/tools/call", staffToken, call))
		assert.Equal(t, http.StatusUnauthorized, status("/staff/mcp", "", rpc))
		assert.Equal(t, http.StatusUnauthorized, status("/desk/call", "", call))
		require.Equal(t, before, in.receipts())
		assert.Equal(t, http.StatusOK, status("/staff/mcp", staffToken, rpc))
		assert.Len(t, in.receipts(), len(before)+1)

		for range 10 {
			assert.Equal(t, http.StatusUnauthorized, status("/staff/mcp", "mistyped", rpc))
		}
		assert.Equal(t, http.StatusTooManyRequests, status("/desk/session", "", args{"token": staffToken}))

		eventually(t, "the running server to store the missed search", func() bool {
			return len(harness.Must[wire.MissedSearches](in.staff, "get_missed_searches", nil).Reasons) == 1
		})
	})
}
