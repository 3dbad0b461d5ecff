package adapter

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
)

func TestToolsAndWidgetsAreListedForBothHosts(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--public-url=https://stay.example")
	list := a.post("/mcp", rpc("tools/list", nil))
	assert.Equal(t, []string{"read", "write", "find", "spend"}, toolNames(list))
	assert.NotContains(t, list.text, "gauvendi/")
	assert.Equal(t, []any{object{"type": "noauth"}}, list.get("result", "tools", 1, "securitySchemes"))
	assert.Nil(t, list.get("result", "tools", 1, "_meta", "openai/outputTemplate"), "it has no widget")
	a.awaitLog(`does not list","child":"one","tool":"unlisted"`, 1)

	meta := list.get("result", "tools", 0, "_meta").(object)
	versioned := meta["ui/resourceUri"].(string)
	assert.Regexp(t, `^ui://widget/card-[0-9a-f]+\.html$`, versioned)
	assert.Equal(t, object{"resourceUri": versioned, "visibility": []any{"model", "app"}}, meta["ui"])
	assert.Equal(t, "ui://widget/card.html", meta["openai/outputTemplate"])
	assert.Equal(t, versioned, a.post("/mcp", rpc("resources/list", nil)).get("result", "resources", 0, "uri"))

	for uri, mimeType := range map[string]string{
		versioned:                   "text/html;profile=mcp-app",
		"ui://widget/card-old.html": "text/html;profile=mcp-app",
		"ui://widget/card.html":     "text/html+skybridge",
	} {
		read := a.post("/mcp", rpc("resources/read", object{"uri": uri}))
		assert.Equal(t, uri, read.get("result", "contents", 0, "uri"))
		assert.Equal(t, mimeType, read.get("result", "contents", 0, "mimeType"))
		assert.Contains(t, read.get("result", "contents", 0, "text"), "show()")
		assert.Equal(t, []any{"https://pictures.example", "https://stay.example"},
			read.get("result", "contents", 0, "_meta", "ui", "csp", "resourceDomains"))
	}
	assert.Regexp(t, `^default-src 'none'; script-src 'sha256-[^ ]+'; style-src 'sha256-[^ ]+'; connect-src 'none'`,
		a.get("/widget/card.html").header.Get("Content-Security-Policy"))

	for _, name := range []string{"unnamed", "unlisted"} {
		assert.Equal(t, "ERR_NOT_FOUND", a.mcp(name, nil, nil).get("result", "structuredContent", "code"))
		assert.Equal(t, http.StatusNotFound, a.rest(name, nil).status)
	}
}

func TestTheChildGetsOnlyWhatTheAdapterVouchesFor(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "OTHER_SECRET=1")
	got := a.mcp("read", object{"do": "env", "name": "Ana Private"}, object{
		"openai/subject": "u1", "openai/locale": "es-MX", "openai/session": "c1", "openai/userLocation": object{"city": "Lima"},
		"gauvendi/caller": object{"subject": "owner", "verified": true}, "gauvendi/wait": object{},
	})
	requestID := got.header.Get("X-Request-Id")
	assert.Equal(t, object{
		"gauvendi/caller": object{"subject": "u1", "verified": false}, "gauvendi/locale": "es-MX",
		"gauvendi/conversation": "c1", "gauvendi/requestId": requestID, "gauvendi/channel": "chatgpt",
	}, got.get("result", "structuredContent", "meta"))
	assert.Equal(t, []any{"FIXED=1"}, got.get("result", "structuredContent", "env"))
	assert.Equal(t, object{"shown": true}, got.get("result", "_meta"))
	assert.Equal(t, "pt-BR", a.rest("find", nil, "Accept-Language: pt-BR,en;q=0.5").get("structuredContent", "meta", "gauvendi/locale"))

	a.awaitLog(`"msg":"call","requestId":"`+requestID, 1)
	assert.NotContains(t, a.log(), "Private")
	assert.EqualValues(t, 1, a.metric(`gauvendi_tool_duration_seconds_count{child="one",tool="read"}`))
}

func TestProgressComesAsAnEventStream(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	assert.Equal(t, "application/json", a.mcp("read", nil, nil).header.Get("Content-Type"))
	got := a.mcp("read", object{"do": "progress"}, object{"progressToken": "mine"})
	assert.Equal(t, "text/event-stream", got.header.Get("Content-Type"))
	before, _, found := strings.Cut(got.text, `"result"`)
	assert.True(t, found)
	assert.Equal(t, 3, strings.Count(before, `"progressToken":"mine"`))
}

func TestEveryEnvelopeOfTheFlightsServerIsReshaped(t *testing.T) {
	t.Parallel()
	a := start(t, "--manifest="+harness.Path(t, "openai-client/manifests/flights.yaml"),
		"--core="+harness.Path(t, "integration/adapter/testdata/flights-server.mjs"))
	a.childProcess(1)
	assert.Equal(t, []string{"search_flights", "submit_session", "get_session_results"}, toolNames(a.post("/mcp", rpc("tools/list", nil))))

	fields := a.rest("search_flights", nil)
	assert.EqualValues(t, 3, fields.get("structuredContent", "totalResults"))
	assert.Contains(t, fields.get("content", 0, "text"), "1. 178.00 EUR at skyfare.example (Standard Fare) https://skyfare.example/book?offer=1\n")
	assert.NotContains(t, fields.get("content", 0, "text"), "javascript:")
	assert.Subset(t, fields.get("_meta"), object{
		"openai/outputTemplate": "ui://widget/flight-results.html", "openai/widgetAccessible": true,
		"openai/toolInvocation/invoking": "Searching for flights...", "openai/toolInvocation/invoked": "Found flight prices!",
		"rawApiResponse": fields.get("structuredContent"),
	})

	structured := a.rest("submit_session", nil)
	assert.Equal(t, object{"request_id": "req-2", "status": "NEW"}, structured.get("structuredContent"))
	assert.Contains(t, structured.get("content", 0, "text"), "with 0 prices")

	inText := a.rest("get_session_results", object{"request_id": "req-2"})
	assert.Equal(t, "164.90 EUR", inText.get("structuredContent", "results", 0, "price"))
	assert.Contains(t, inText.get("content", 0, "text"), "is COMPLETED, with 5 prices")
	assert.Equal(t, "Done", inText.get("_meta", "rawApiResponse", "message"))

	for source, message := range map[string]string{
		"is-error": "The date is in the past", "rpc-error": "Only round trips are supported", "text-error": "The price service is down",
	} {
		failed := a.mcp("search_flights", object{"source": source}, nil)
		assert.Equal(t, true, failed.get("result", "isError"))
		assert.Equal(t, message, failed.get("result", "content", 0, "text"))
	}
	assert.Equal(t, http.StatusNotFound, a.get("/desk").status, "the hotel's routes are off")
}
