// Package toolcall reads and answers an ordinary tools/call, which is nearly all that either program is sent.
// go-sdk parses such a message four times and hands it through several goroutines, which costs more than a search.
// Whatever is not ordinary stays the SDK's, and so do all of the protocol's errors.
package toolcall

import (
	"strconv"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/segmentio/encoding/json"

	"gauvendi/shared/rawjson"
)

// Method is the JSON-RPC method of a tool call.
const Method = "tools/call"

const maxDepth = 64

// Request is an ordinary tools/call.
type Request struct {
	// ID is a string or an int64.
	ID     any
	Params mcp.CallToolParamsRaw
}

// Read takes a message that calls a tool and has nothing but an id, a name, arguments and _meta. The arguments point into it.
func Read(message []byte) (Request, bool) {
	var read struct {
		Version string        `json:"jsonrpc"`
		ID      rawjson.Value `json:"id"`
		Method  string        `json:"method"`
		Params  struct {
			Name      string         `json:"name"`
			Arguments rawjson.Value  `json:"arguments"`
			Meta      map[string]any `json:"_meta"`
		} `json:"params"`
	}
	if rawjson.DeeperThan(message, maxDepth) {
		return Request{}, false
	}
	read.Params.Meta = map[string]any{} // the decoder would make a map for 64 members
	rest, err := json.Parse(message, &read, json.DontCopyRawMessage|json.DontMatchCaseInsensitiveStructFields|json.DisallowUnknownFields)
	if err != nil || len(rest) > 0 || read.Version != "2.0" || read.Method != Method || read.Params.Name == "" {
		return Request{}, false
	}
	id, ok := ReadID(read.ID)
	return Request{id, mcp.CallToolParamsRaw{Name: read.Params.Name, Arguments: read.Params.Arguments, Meta: read.Params.Meta}}, ok
}

// ReadID reads a request's id, if it is a string or a whole number.
func ReadID(raw rawjson.Value) (any, bool) {
	if len(raw) > 0 && raw[0] == '"' {
		var text string
		err := rawjson.Decode(raw, &text)
		return text, err == nil
	}
	number, err := strconv.ParseInt(string(raw), 10, 64)
	return number, err == nil
}

// Answer is the message that answers a Request.
type Answer struct {
	Version string `json:"jsonrpc"`
	ID      any    `json:"id"`
	Result  any    `json:"result"`
}

// Answer wraps the call's result.
func (r Request) Answer(result any) Answer { return Answer{"2.0", r.ID, result} }
