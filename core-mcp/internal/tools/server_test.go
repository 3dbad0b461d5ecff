package tools_test

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/fault"
)

type echoed struct {
	Count int      `json:"count"`
	Words []string `json:"words,omitempty"`
}

func TestNoFailureGetsPastTheBoundary(t *testing.T) {
	var logged strings.Builder
	server := tools.Server{Log: slog.New(slog.NewTextHandler(&logged, nil)), Tools: []tools.Tool{{
		Name: "echo", Effect: tools.Reads, Output: echoed{}, Failure: "Unable to echo.",
		Input: tools.Object(nil, tools.Properties{"count": tools.Integer(0, 9, ""), "words": tools.List(tools.Text(9, ""), 9, "")}),
		Handle: tools.Typed(func(_ context.Context, _ tools.Call, in echoed) (tools.Reply, error) {
			switch in.Count {
			case 8:
				panic("in /srv/secret.go")
			case 9:
				return tools.Reply{}, errors.New("SELECT secret FROM bookings")
			}
			return tools.Reply{Text: "ok", Data: in}, nil
		}),
	}}}
	serverEnd, clientEnd := mcp.NewInMemoryTransports()
	_, err := tools.Latest(func() *tools.Server { return &server }).MCP().Connect(t.Context(), serverEnd, nil)
	require.NoError(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), clientEnd, nil)
	require.NoError(t, err)
	defer session.Close()

	for _, tc := range []struct {
		tool, arguments string
		want            fault.Error
	}{
		{"echo", `{"count": 8}`, fault.Error{Code: fault.ServerError, Message: "Unable to echo."}},
		{"echo", `{"count": 9}`, fault.Error{Code: fault.ServerError, Message: "Unable to echo."}},
		{"ecko", `{}`, fault.Error{Code: fault.NotFound, Message: `There is no tool named "ecko" here.`}},
		{"echo", `[1]`, fault.Error{Code: fault.InvalidInput, Message: "The arguments must be an object"}},
		{"echo", `{"count": "two"}`, fault.Error{Code: fault.InvalidInput, Field: "count", Message: "count must be a whole number"}},
		{"echo", `{"count": 2.5}`, fault.Error{Code: fault.InvalidInput, Field: "count", Message: "count must be a whole number"}},
		{"echo", `{"count": 1e30}`, fault.Error{Code: fault.InvalidInput, Field: "count", Message: "count is too large"}},
		{"echo", `{"words": ["a", null]}`, fault.Error{Code: fault.InvalidInput, Field: "words.1", Message: "words.1 must be a string"}},
		{"echo", `{"words": ["\u0000"]}`, fault.Error{Code: fault.InvalidInput, Field: "words.0", Message: "words.0 must not hold a NUL character"}},
		{"echo", `{"Count": 1}`, fault.Error{Code: fault.InvalidInput, Field: "Count", Message: `Unknown argument "Count". The arguments here are: count, words`}},
		{"echo", `{"words": ["` + strings.Repeat("a", 400<<10) + `"]}`, fault.Error{Code: fault.InvalidInput, Message: "The arguments are too large (max 384 KiB)"}},
		{"echo", `{"count": 2.0, "words": null}`, fault.Error{}},
		{"echo", `{"count": "2", "words": ""}`, fault.Error{}},
		{"echo", `null`, fault.Error{}},
	} {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tc.tool, Arguments: json.RawMessage(tc.arguments)})
		require.NoError(t, err)
		encoded, err := json.Marshal(result.StructuredContent)
		require.NoError(t, err)
		var got fault.Error
		require.NoError(t, json.Unmarshal(encoded, &got))
		require.Equal(t, got.Code != "" && got.Code != fault.ServerError, got.Kind != "", "a refusal has a kind")
		got.Kind, got.Values = "", nil
		require.Equal(t, tc.want, got, "%.40s", tc.arguments)
		require.Equal(t, tc.want.Code != "", result.IsError)
	}
	require.Contains(t, logged.String(), "/srv/secret.go")
	require.Contains(t, logged.String(), "SELECT secret")
}
