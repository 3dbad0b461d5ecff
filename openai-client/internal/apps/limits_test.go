package apps

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/fault"
)

var ana, ben = Visitor{Subject: "ana", Address: "host"}, Visitor{Subject: "ben", Address: "host"}

func failing(code fault.Code) string {
	return `{"result":{"isError":true,"structuredContent":` + text(fault.New(code, "No.")) + `}}`
}

func TestCallsAreLimitedByUserAndByAddress(t *testing.T) {
	a := startApp(t, nil)
	for i, step := range []struct {
		visitor   Visitor
		arguments string
		want      fault.Code
	}{
		{ana, failing(fault.InvalidInput), fault.InvalidInput}, // is not counted
		{ana, `{}`, ""},
		{ana, `{}`, ""},
		{ana, `{}`, fault.RateLimited}, // and takes nothing from her address
		{ben, `{}`, ""},
		{ben, `{}`, fault.RateLimited},
		{Visitor{Subject: "ben", Address: "elsewhere"}, `{}`, ""},
	} {
		require.Equal(t, step.want, a.call(step.visitor, "read", step.arguments).code(), "step %d", i)
	}
	a.now = a.now.Add(45 * time.Second)
	assert.Equal(t, 15, a.call(ana, "read", `{}`).Fault.RetryAfterSeconds)
	a.now = a.now.Add(15 * time.Second)
	assert.False(t, a.call(ana, "read", `{}`).IsError)
}

func TestOnlyLookupsThatFindNothingCount(t *testing.T) {
	a := startApp(t, nil)
	for range 2 {
		require.False(t, a.call(ana, "lookup", `{}`).IsError)
	}
	claimed := Call{Name: "lookup", Arguments: []byte(failing(fault.NotFound)), Meta: map[string]any{"openai/subject": "ana"}}
	require.Equal(t, fault.NotFound, a.Call(t.Context(), Visitor{}, claimed).code())
	require.Equal(t, fault.NotFound, a.call(ana, "lookup", failing(fault.NotFound)).code(), "a claim to be her uses up nothing of hers")
	assert.Equal(t, fault.RateLimited, a.call(ana, "lookup", `{}`).code())
}

func TestASpentLimitIsLeftToTheChildToRefuse(t *testing.T) {
	a := startApp(t, nil)
	const wait = `"gauvendi/wait":{"orders":3600}`
	for range 2 {
		require.NotContains(t, text(a.call(ana, "write", `{}`)), wait, "a rehearsal spends nothing")
	}
	a.call(ana, "write", `{"result":{"content":[],"_meta":{"gauvendi/spent":["orders"]}}}`)
	assert.Contains(t, text(a.call(ana, "write", `{}`)), wait)

	require.Equal(t, fault.Timeout, a.call(ben, "slow", `{"hang":true}`).code())
	assert.Contains(t, text(a.call(ben, "write", `{}`)), wait, "a call that timed out may have ordered")
}
