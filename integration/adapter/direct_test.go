package adapter

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The adapter answers ordinary tool calls itself, and leaves to go-sdk those with an unusual Content-Type.
func TestAToolCallIsAnsweredAsTheSDKWouldAnswerIt(t *testing.T) {
	t.Parallel()
	a := start(t, "--rate-limits=off")
	const (
		search = `"name":"find_stay_options","arguments":{"arrival":"2027-04-01","departure":"2027-04-03","numberOfAdults":2}`
		modern = `"io.modelcontextprotocol/protocolVersion":"2026-07-28"`
		able   = modern + `,"io.modelcontextprotocol/clientCapabilities":{}`
	)
	sessionless := []string{"Mcp-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", "Mcp-Name: find_stay_options"}
	found := 0
	for _, headers := range [][]string{
		nil, {"Mcp-Protocol-Version: 2025-06-18"}, {"Mcp-Protocol-Version: 1999-01-01"}, {"Mcp-Protocol-Version: 2099-01-01"},
		sessionless, sessionless[:1], {sessionless[0], sessionless[1], "Mcp-Name: other"},
	} {
		for _, id := range []string{`1`, `"a\"b"`, `-7`, `1.5`, `null`} {
			for _, params := range []string{
				search, search + `,"_meta":{"openai/locale":"de-DE"}`, search + `,"_meta":null`, search + `,"_meta":[]`, search + `,"other":1`,
				search + `,"_meta":{` + modern + `}`, search + `,"_meta":{` + able + `}`,
				search + `,"_meta":{` + able + `,"io.modelcontextprotocol/clientInfo":{"name":"c","version":"1"}}`,
				`"name":"find_stay_options"`, `"name":"find_stay_options","arguments":null`, `"name":"find_stay_options","arguments":[]`,
				`"name":"unknown"`, `"name":""`, `"name":7`,
			} {
				call := fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"method":"tools/call","params":{%s}}`, id, params)
				direct := a.post("/mcp", call, headers...)
				bySDK := a.post("/mcp", call, append([]string{"Content-Type: application/json;charset=UTF-8"}, headers...)...)
				require.Equal(t, bySDK.status, direct.status, "%s %s", headers, call)
				require.Equal(t, bySDK.get(), direct.get(), "%s %s", headers, call)
				for _, name := range []string{"Content-Type", "Cache-Control"} {
					require.Equal(t, bySDK.header.Get(name), direct.header.Get(name), "%s %s", headers, call)
				}
				if direct.status == http.StatusOK && strings.Contains(direct.text, `"totalPrice"`) {
					found++
				}
			}
		}
	}
	assert.Greater(t, found, 20)
}
