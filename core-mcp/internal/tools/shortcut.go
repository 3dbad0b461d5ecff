package tools

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/shared/rawjson"
	"gauvendi/shared/toolcall"
)

// Takes the adapter's calls, which say all that the SDK's session would know of the client. With Answer, it makes a stdio.Shortcut.
func (Latest) Takes(params *mcp.CallToolParamsRaw) bool {
	_, modern := params.Meta[mcp.MetaKeyProtocolVersion]
	return !modern && toldChannel(params.Meta) != ""
}

func (latest Latest) Answer(ctx context.Context, call toolcall.Request, buffer []byte) ([]byte, error) {
	result := latest().call(ctx, &call.Params, toldChannel(call.Params.Meta))
	if result.plain {
		return rawjson.TryAppend(buffer, call.Answer(result))
	}
	line := bytes.NewBuffer(buffer)
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(call.Answer(result))
	return bytes.TrimSpace(line.Bytes()), err
}
