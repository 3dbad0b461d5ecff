package stdio

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/rawjson"
	"gauvendi/shared/toolcall"
)

// waiter is a shortcut whose tool "linger" waits to be cancelled, and whose tool "fail" cannot be answered.
type waiter struct{}

func (waiter) Takes(params *mcp.CallToolParamsRaw) bool { return params.Name != "wait" }

func (waiter) Answer(ctx context.Context, call toolcall.Request, buffer []byte) ([]byte, error) {
	switch call.Params.Name {
	case "linger":
		<-ctx.Done()
	case "fail":
		return buffer, errors.New("no")
	}
	return rawjson.Append(buffer, call.Answer(call.Params.Name)), nil
}

// serve gives the lines to a server whose one tool waits to be cancelled, and returns the lines that it answers.
func serve(t *testing.T, lines ...string) []string {
	server := mcp.NewServer(&mcp.Implementation{Name: "test"}, nil)
	wait := &mcp.Tool{Name: "wait", InputSchema: map[string]any{"type": "object"}}
	server.AddTool(wait, func(ctx context.Context, _ *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		<-ctx.Done()
		return &mcp.CallToolResult{}, nil
	})
	var out strings.Builder
	require.NoError(t, server.Run(t.Context(), Transport(strings.NewReader(strings.Join(lines, "\n")), &out, waiter{})))
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func TestEveryLineIsAnsweredUpToTheLast(t *testing.T) {
	require.Equal(t, []string{
		`{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"each line must be one JSON-RPC 2.0 message"}}`,
		`{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"a message may be at most 4 MiB"}}`,
		`{"jsonrpc":"2.0","id":"}\n\"","result":{}}`,
	}, serve(t, "hello", "", strings.Repeat("x", 2*maxLine), `{"jsonrpc":"2.0","id":"}\n\"","method":"ping"}`))
}

func TestOnlyOlderClientsHearOfACancelledCall(t *testing.T) {
	const cancel = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}`
	older := serve(t,
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"c","version":"1"}}}`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"wait"}}`, cancel)
	require.Len(t, older, 2)
	require.Empty(t, serve(t, `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"wait","_meta":{`+
		`"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}`, cancel))
}

func TestTheEndOfASubscriptionLeavesACallUnanswered(t *testing.T) {
	s := &stdio{out: new(strings.Builder)}
	listen := s.admit([]byte(`{"jsonrpc":"2.0","id":1,"method":"subscriptions/listen"}`), true).(*jsonrpc.Request)
	s.admit([]byte(`{"jsonrpc":"2.0","id":2,"method":"ping"}`), true)
	require.NoError(t, s.Write(t.Context(), &jsonrpc.Response{ID: listen.ID, Result: []byte("{}")}))
	require.EqualValues(t, 1, s.unanswered.Load())
}

func TestAShortcutAnswersItsCallsAndHearsOfTheirCancellation(t *testing.T) {
	require.ElementsMatch(t, []string{
		`{"jsonrpc":"2.0","id":1,"result":"linger"}`,
		`{"jsonrpc":"2.0","id":"1","result":"linger"}`,
		`{"jsonrpc":"2.0","id":2,"result":"echo"}`,
		`{"error":{"code":-32603,"message":"no"},"id":3,"jsonrpc":"2.0"}`,
	}, serve(t,
		`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"linger"}}`,
		`{"jsonrpc":"2.0","id":"1","method":"tools/call","params":{"name":"linger"}}`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"echo"}}`,
		`{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"fail"}}`,
		`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`,
		`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"1"}}`))
}
