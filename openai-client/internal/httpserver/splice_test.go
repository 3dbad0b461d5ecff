package httpserver

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/rawjson"
)

// spliced posts a message to the SDK's own handler, whose tool calls are answered by answer.
func spliced(t *testing.T, message string, header http.Header, answer func(*splicer) (mcp.Result, error)) string {
	recorder := httptest.NewRecorder()
	s := &splicer{ResponseWriter: recorder}
	server := mcp.NewServer(&mcp.Implementation{Name: "test", Version: "1"}, nil)
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			if method == "tools/call" {
				return answer(s)
			}
			return next(ctx, method, req)
		}
	})
	request := httptest.NewRequest(http.MethodPost, mcpPath, strings.NewReader(message))
	request.Header = header
	header.Set("Content-Type", "application/json")
	header.Set("Accept", "application/json, text/event-stream")
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true}
	mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options).ServeHTTP(s, request)
	if length := recorder.Header().Get("Content-Length"); length != "" {
		assert.Equal(t, strconv.Itoa(recorder.Body.Len()), length)
	}
	return recorder.Body.String()
}

// A decoder would reorder these members, round the first number and drop the second's zero.
const verbatim = `{"z":12345678901234567890,"a":1.50,"text":"<é>"}`

func divertResult(s *splicer) (mcp.Result, error) {
	return s.divert(&apps.Result{Content: rawjson.Value("[]"), StructuredContent: rawjson.Value(verbatim)}), nil
}

// If go-sdk wrote the result anywhere but last, or its message in pieces, clients would get the placeholder.
func TestTheSDKWritesTheResultLastAndTheSplicerReplacesIt(t *testing.T) {
	for _, id := range []string{`7`, `0`, `"a"`, `"\"result\":0}"`} {
		body := spliced(t, `{"jsonrpc":"2.0","id":`+id+`,"method":"tools/call","params":{"name":"any"}}`, http.Header{}, divertResult)
		assert.Equal(t, `{"jsonrpc":"2.0","id":`+id+`,"result":{"content":[],"structuredContent":`+verbatim+`}}`, body)
	}
}

func TestWhatTheSDKAddsToMetaIsSpliced(t *testing.T) {
	const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"any","_meta":{
		"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}`
	header := http.Header{"Mcp-Protocol-Version": {"2026-07-28"}, "Mcp-Method": {"tools/call"}, "Mcp-Name": {"any"}}
	assert.JSONEq(t, `{"jsonrpc":"2.0","id":1,"result":{"content":[],"structuredContent":`+verbatim+`,
		"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"test","version":"1"}}}}`, spliced(t, call, header, divertResult))
}

func TestOtherAnswersAreNotSpliced(t *testing.T) {
	assert.Equal(t, `{"jsonrpc":"2.0","id":1,"result":{}}`, spliced(t, `{"jsonrpc":"2.0","id":1,"method":"ping"}`, http.Header{}, divertResult))

	failsLate := func(s *splicer) (mcp.Result, error) {
		_, _ = divertResult(s)
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "no"}
	}
	body := spliced(t, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"any"}}`, http.Header{}, failsLate)
	assert.JSONEq(t, `{"jsonrpc":"2.0","id":1,"error":{"code":-32603,"message":"no"}}`, body)
}
