package apps

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/fault"
)

func TestOnlyTheManifestsToolsAreCalledAndOnlyWithAnObject(t *testing.T) {
	a := startApp(t, nil)
	assert.Equal(t, fault.NotFound, a.call(Visitor{}, "unlisted", `{}`).code())
	assert.Equal(t, fault.InvalidInput, a.call(Visitor{}, "read", `[1]`).code())
	assert.False(t, a.call(Visitor{}, "read", `null`).IsError)
}

func TestTheChildGetsTheAdaptersMetaAndNotTheClients(t *testing.T) {
	a := startApp(t, nil)
	sent := func(visitor Visitor, claims map[string]any) string {
		visitor.RequestID = "r1"
		return string(a.Call(t.Context(), visitor, Call{Name: "write", Meta: claims}).StructuredContent)
	}
	claims := map[string]any{
		"openai/subject": "ana", "openai/session": "c1", "openai/locale": "es-MX", "other": 1,
		"gauvendi/caller": map[string]any{"subject": "ben", "verified": true}, "gauvendi/channel": "desk",
	}
	assert.JSONEq(t, `{"gauvendi/requestId":"r1","gauvendi/caller":{"subject":"ana","verified":false},
		"gauvendi/channel":"chatgpt","gauvendi/conversation":"c1","gauvendi/locale":"es-MX"}`, sent(Visitor{Locale: "en"}, claims))
	assert.Contains(t, sent(Visitor{Subject: "luz"}, claims), `{"subject":"luz","verified":true}`)
	assert.NotContains(t, sent(Visitor{Locale: "<b>"}, nil), "locale")
	assert.Regexp(t, `"subject":"[0-9a-f]{64}"`, sent(Visitor{}, map[string]any{"openai/subject": strings.Repeat("a", 201)}))
}

func TestSignInIsAskedOfMCPClientsAndLeftToTheChildOnPlainRoutes(t *testing.T) {
	a := startApp(t, &SignIn{Challenge: "Bearer realm=test"})
	refused := a.call(Visitor{}, "write", `{}`)
	assert.Equal(t, fault.Unauthorized, refused.code())
	assert.Contains(t, text(refused.Meta["mcp/www_authenticate"]), "Bearer realm=test, error=")
	assert.False(t, a.call(Visitor{Subject: "ana"}, "write", `{}`).IsError)
	assert.Contains(t, text(a.call(Visitor{Plain: true, SkippedSignIn: true}, "write", `{}`)), `"skippedSignIn":true`)
	assert.True(t, a.NeedsSignIn(t.Context(), "write"))
	assert.False(t, a.NeedsSignIn(t.Context(), "read"))
}

func TestAProtocolErrorShowsNoInternals(t *testing.T) {
	a := startApp(t, nil)
	invalid := a.call(Visitor{}, "read", `{"error":{"code":-32602,"message":"no such date\nat dates.js:3"}}`)
	assert.Equal(t, fault.New(fault.InvalidInput, "no such date"), invalid.Fault)

	const crash = `{"error":{"code":-32603,"message":"SELECT email FROM users"}}`
	hidden := a.call(Visitor{}, "read", crash)
	assert.Equal(t, fault.ServerError, hidden.code())
	assert.NotContains(t, text(hidden), "SELECT")
	assert.NotNil(t, hidden.StructuredContent)
	assert.Nil(t, a.call(Visitor{}, "strict", crash).StructuredContent, "it would break the tool's output schema")
}

func TestOnlyAReadIsRepeatedAfterTheChildDies(t *testing.T) {
	a := startApp(t, nil)
	dying := func(tool string) *Result {
		return a.call(Visitor{}, tool, fmt.Sprintf(`{"dieOnce":%q}`, filepath.Join(t.TempDir(), "died")))
	}
	assert.False(t, dying("read").IsError, "the child marks it read-only")
	assert.False(t, dying("reshaped").IsError, "the manifest does")
	write := dying("write")
	require.Equal(t, fault.Busy, write.code())
	assert.Contains(t, write.Fault.Message, "may have taken effect")
}
