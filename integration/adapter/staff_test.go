package adapter

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func TestNoStaffOrServiceToolIsPublic(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "")
	guestTools := hotel.Core().ToolNames()
	a := start(t, "GAUVENDI_DB="+hotel.DB, "GAUVENDI_TOOLSETS=staff", "--staff-token="+staffToken)
	list := rpc("tools/list", nil)
	stream := a.openStream()
	a.post(stream.endpoint, list)
	assert.Equal(t, guestTools, toolNames(stream.next()))
	assert.Equal(t, guestTools, toolNames(a.post("/mcp", list, bearer(staffToken))))

	assert.Equal(t, http.StatusUnauthorized, a.post("/staff/mcp", list).status)
	staffTools := toolNames(a.post("/staff/mcp", list, bearer(staffToken)))
	serviceTools := hotel.Core("--toolsets=service").ToolNames()
	require.NotEmpty(t, staffTools)
	require.NotEmpty(t, serviceTools)
	for _, name := range slices.Concat(staffTools, serviceTools) {
		if slices.Contains(guestTools, name) {
			continue
		}
		assert.Contains(t, a.mcp(name, nil, nil, bearer(staffToken)).text, "no tool named", name)
		assert.Contains(t, a.rest(name, nil, bearer(staffToken)).text, "no tool named", name)
		a.post(stream.endpoint, toolCall(name, nil, nil))
		assert.Contains(t, stream.next().text, "no tool named", name)
	}
}

func TestTheDeskIsBehindACookieThatOtherSitesCannotUse(t *testing.T) {
	t.Parallel()
	a := start(t, "--staff-token="+staffToken, "--cors-origins=*", "--public-url=https://stay.example")
	call := object{"name": a.post("/staff/mcp", rpc("tools/list", nil), bearer(staffToken)).get("result", "tools", 0, "name")}
	assert.Equal(t, http.StatusUnauthorized, a.post("/desk/call", call).status)
	assert.Equal(t, http.StatusUnauthorized, a.post("/desk/call", call, "Cookie: gauvendi_desk=9999999999-x.y").status)

	signedIn := a.post("/desk/session", object{"token": staffToken}, "Host: stay.example", "Origin: https://stay.example")
	require.Equal(t, http.StatusNoContent, signedIn.status)
	given, err := http.ParseSetCookie(signedIn.header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, given.HttpOnly && given.Secure && given.SameSite == http.SameSiteStrictMode)
	assert.NotContains(t, given.Value, staffToken)
	cookie := "Cookie: " + given.Name + "=" + given.Value
	assert.Equal(t, http.StatusNoContent, a.get("/desk/session", cookie).status)

	reachesTheCore := func(headers ...string) bool {
		got := a.post("/desk/call", call, append(headers, cookie)...)
		return got.get("content") != nil && got.status != http.StatusUnauthorized
	}
	assert.True(t, reachesTheCore("Origin: "+a.url, "Sec-Fetch-Site: same-origin"))
	assert.False(t, reachesTheCore("Origin: https://other.example"))
	assert.False(t, reachesTheCore("Origin: https://blog.stay.example", "Sec-Fetch-Site: same-site"))
	assert.False(t, reachesTheCore("Origin: null"))
	assert.False(t, reachesTheCore("Sec-Fetch-Site: cross-site"))
	assert.False(t, reachesTheCore("Content-Type: text/plain"))
	assert.Equal(t, http.StatusUnauthorized, a.post("/staff/mcp", rpc("ping", nil), cookie).status)

	for range 10 {
		assert.Equal(t, http.StatusUnauthorized, a.post("/desk/session", object{"token": "a guess"}).status)
	}
	assert.Equal(t, http.StatusTooManyRequests, a.post("/desk/session", object{"token": staffToken}).status)
	assert.True(t, reachesTheCore(), "a desk that is signed in keeps working")
	assert.Contains(t, send(a.request(http.MethodDelete, "/desk/session", nil, cookie)).header.Get("Set-Cookie"), "Max-Age=0")
	assert.False(t, reachesTheCore(), "a copy of the cookie is worth nothing after signing out")
	assert.NotContains(t, a.log(), staffToken)
}
