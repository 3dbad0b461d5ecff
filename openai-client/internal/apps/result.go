package apps

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
)

// Result is a tool result whose parts stay as the child wrote them.
// mcp.CallToolResult would decode each and encode it again.
type Result struct {
	mcp.ResultBase
	Content           rawjson.Value `json:"content"`
	StructuredContent rawjson.Value `json:"structuredContent,omitempty"`
	IsError           bool          `json:"isError,omitempty"`
	// ResultType is set for clients of protocol 2026-07-28 and later.
	ResultType string `json:"resultType,omitempty"`
	// Fault is set whenever IsError is.
	Fault *fault.Error `json:"-"`

	ownFault bool // the adapter wrote the error, not the child
	uncoded  bool // a tool gave the error, with none of our codes
	spent    []string
}

type contentBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

// Failure is the result that reports err.
func Failure(err *fault.Error) *Result {
	return &Result{Content: withText(nil, err.Message), StructuredContent: rawjson.Encode(err), IsError: true, Fault: err, ownFault: true}
}

// HTTPStatus is the status of a failure on the REST routes. A tool that says no, in its own words, is no broken server.
func (r *Result) HTTPStatus() int {
	if r.uncoded {
		return http.StatusUnprocessableEntity
	}
	return r.Fault.Code.HTTPStatus()
}

func (r *Result) code() fault.Code {
	if r.Fault == nil {
		return ""
	}
	return r.Fault.Code
}

func (r *Result) texts() []string {
	var blocks []contentBlock
	_ = rawjson.Decode(r.Content, &blocks) // malformed content has no text
	var texts []string
	for _, block := range blocks {
		if block.Type == "text" {
			texts = append(texts, block.Text)
		}
	}
	return texts
}

// present turns a child's reply into the result that clients get.
func (a *App) present(reply *coreproc.Reply, policy manifest.Tool) *Result {
	result := &Result{IsError: reply.IsError}
	result.Meta = publicMeta(reply.Meta)
	if spent, ok := reply.Meta[meta.SpentKey]; ok {
		_ = rawjson.Decode(spent, &result.spent) // anything but a list names no limit
	}
	if rawjson.IsObject(reply.StructuredContent) {
		result.StructuredContent = reply.StructuredContent
	}
	if len(reply.Content) > 0 && reply.Content[0] == '[' {
		result.Content = reply.Content
	}

	if !result.IsError && (policy.Result != nil || result.Content == nil) {
		result = a.reshape(result, reply, policy)
	}
	if result.IsError && result.Fault == nil {
		result.Fault, result.uncoded = result.childFault()
		if result.Content == nil {
			result.Content = withText(nil, result.Fault.Message)
		}
	}
	return result
}

// publicMeta spreads the widget's details over _meta and drops what was meant for the adapter.
func publicMeta(childMeta rawjson.Object) map[string]any {
	details := rawjson.Object{} // the decoder would make a map for 64 members
	if raw, ok := childMeta[meta.DetailsKey]; ok {
		_ = rawjson.Decode(raw, &details) // anything but an object has nothing to spread
	}
	public := make(map[string]any, len(details))
	for _, source := range []rawjson.Object{childMeta, details} {
		for key, value := range source {
			if !isInternal(key) {
				public[key] = value
			}
		}
	}
	return public
}

func isInternal(metaKey string) bool {
	return strings.HasPrefix(metaKey, "gauvendi/") || strings.HasPrefix(metaKey, "io.modelcontextprotocol/")
}

// childFault reads an error result, which may come from a server that knows nothing of our codes.
func (r *Result) childFault() (_ *fault.Error, uncoded bool) {
	var failure fault.Error
	if rawjson.Decode(r.StructuredContent, &failure) != nil || failure.Message == "" {
		failure = fault.Error{Message: cmp.Or(strings.Join(r.texts(), "\n"), "The tool failed.")}
	}
	if failure.Code != fault.ServerError && failure.Code.HTTPStatus() == http.StatusInternalServerError {
		failure.Code, uncoded = fault.ServerError, true
	}
	return &failure, uncoded
}
