package httpserver

import (
	"net/http"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/toolcall"
)

// sessionless is the protocol version in which each request introduces its client. Later ones are left to the SDK.
const sessionless = "2026-07-28"

var (
	knownVersions = mcp.SupportedProtocolVersions()
	replyBuffers  = sync.Pool{New: func() any { return new([]byte) }}
)

// answerDirectly answers an ordinary tool call as go-sdk would, and reports false for any other request.
// The SDK would build a session for it, and scan the result twice.
func answerDirectly(w http.ResponseWriter, r *Request, app *apps.App) bool {
	call, ordinary := toolcall.Read(r.Payload)
	if !ordinary || call.Params.GetProgressToken() != nil || !r.sendsAndTakesJSON() {
		return false
	}
	visitor, version := r.mcpVisitor(), r.Header.Get("Mcp-Protocol-Version")
	if version == sessionless {
		ordinary = r.isSessionless(&call.Params)
	} else {
		ordinary = call.Params.Meta[mcp.MetaKeyProtocolVersion] == nil && (version == "" || version < sessionless && slices.Contains(knownVersions, version))
	}
	if !ordinary || visitor.Subject == "" && app.NeedsSignIn(r.Context(), call.Params.Name) {
		return false
	}
	client, _ := call.Params.Meta[mcp.MetaKeyClientInfo].(map[string]any)
	visitor.ClientName, _ = client["name"].(string)

	result := app.Call(r.Context(), visitor, apps.Call{Name: call.Params.Name, Arguments: call.Params.Arguments, Meta: call.Params.Meta})
	if version == sessionless {
		if result.ResultType = "complete"; result.Meta == nil {
			result.Meta = mcp.Meta{}
		}
		result.Meta[mcp.MetaKeyServerInfo] = app.Program()
	}
	buffer := replyBuffers.Get().(*[]byte)
	defer replyBuffers.Put(buffer)
	*buffer = rawjson.Append((*buffer)[:0], call.Answer(result))
	w.Header().Set("Cache-Control", "no-cache, no-transform")
	Write(w, http.StatusOK, "application/json", *buffer)
	return true
}

func (r *Request) sendsAndTakesJSON() bool {
	sent := r.Header.Get("Content-Type")
	return (sent == "application/json" || sent == "application/json; charset=utf-8") && r.accepts("application", "json")
}

// isSessionless reports whether the headers repeat the message, and _meta has what that version requires.
func (r *Request) isSessionless(params *mcp.CallToolParamsRaw) bool {
	_, hasCapabilities := params.Meta[mcp.MetaKeyClientCapabilities].(map[string]any)
	return hasCapabilities && params.Meta[mcp.MetaKeyProtocolVersion] == sessionless &&
		slices.Equal(r.Header.Values("Mcp-Method"), []string{toolcall.Method}) && slices.Equal(r.Header.Values("Mcp-Name"), []string{params.Name})
}
