package httpserver

import (
	"bytes"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/rawjson"
)

// splicer carries the result of a single tool call past go-sdk, which would scan all of it twice
// more. The SDK answers the call with a placeholder, and the result takes its place on the way out.
type splicer struct {
	http.ResponseWriter
	result atomic.Pointer[apps.Result]
}

// placeholder shares its result's _meta, so that what the SDK adds there is sent.
type placeholder struct{ *apps.Result }

func (placeholder) MarshalJSON() ([]byte, error) { return []byte("0"), nil }

func (s *splicer) divert(result *apps.Result) mcp.Result {
	s.result.Store(result)
	return placeholder{result}
}

var replyBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Write is given the whole JSON-RPC message, whose last member is the result.
func (s *splicer) Write(message []byte) (int, error) {
	result := s.result.Load()
	if result == nil || !bytes.HasSuffix(message, []byte(`"result":0}`)) {
		return s.ResponseWriter.Write(message)
	}
	buffer := replyBuffers.Get().(*[]byte)
	defer replyBuffers.Put(buffer)
	*buffer = append((*buffer)[:0], bytes.TrimSuffix(message, []byte("0}"))...)
	*buffer = append(rawjson.Append(*buffer, result), '}')
	s.Header().Set("Content-Length", strconv.Itoa(len(*buffer)))
	_, err := s.ResponseWriter.Write(*buffer)
	return len(message), err
}

// Unwrap lets http.ResponseController reach the connection.
func (s *splicer) Unwrap() http.ResponseWriter { return s.ResponseWriter }
