package adapter

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

var search = object{"arrival": "2027-04-01", "departure": "2027-04-03", "numberOfAdults": 2, "featurePriorities": []string{"romantic"}}

// stay is the demo's romantic suite for two nights of a month.
func stay(month int, confirm bool) object {
	arguments := harness.Stay("pkg_romantic_room201", fmt.Sprintf("2027-%02d-01", month), fmt.Sprintf("2027-%02d-03", month), "emma@example.com")
	if confirm {
		return arguments.With(harness.Args{"confirm": true, "expectedTotal": 1003.20})
	}
	return arguments
}

func TestTheHotelsLimits(t *testing.T) {
	t.Parallel()
	a := start(t)
	data := func(tool string, arguments object, user string) object {
		got, _ := a.mcp(tool, arguments, subject(user)).get("result", "structuredContent").(object)
		return got
	}
	for range 10 {
		assert.Equal(t, "ERR_INVALID_INPUT", data("find_stay_options", object{"arrival": "soon"}, "ana")["code"])
		assert.NotEmpty(t, data("find_stay_options", search, "ana")["recommendations"])
	}
	assert.Equal(t, "ERR_RATE_LIMITED", data("find_stay_options", search, "ana")["code"])

	for month := 4; month < 9; month++ {
		assert.Equal(t, "rehearsal", data("create_booking", stay(month, false), "ana")["status"])
		assert.Equal(t, "confirmed", data("create_booking", stay(month, true), "ana")["status"])
		assert.Equal(t, true, data("create_booking", stay(month, true), "ana")["replayed"])
	}
	assert.Equal(t, "ERR_RATE_LIMITED", data("create_booking", stay(9, true), "ana")["code"])
	assert.Equal(t, "confirmed", data("create_booking", stay(9, true), "ben")["status"])

	guess := harness.Key("BK00000000", "emma@example.com")
	for range 10 {
		assert.Equal(t, http.StatusNotFound, a.rest("get_booking", guess).status)
	}
	assert.Equal(t, http.StatusTooManyRequests, a.rest("cancel_booking", guess).status)
	assert.NotRegexp(t, "(?i)emma|thompson|555-0123", a.log())
}

func TestASignedInUsersBookingIsListedToNoOneElse(t *testing.T) {
	t.Parallel()
	provider, flags := startProvider(t)
	a := start(t, flags...)
	assert.NotEmpty(t, a.mcp("find_stay_options", search, nil).get("result", "structuredContent", "recommendations"))
	assert.Equal(t, http.StatusUnauthorized, a.rest("create_booking", stay(4, true)).status, "the demo asks for no guarantee")

	ana := bearer(signIn(t, provider, a.mcp("create_booking", stay(4, true), nil), "ana"))
	booked := a.mcp("create_booking", stay(4, true), nil, ana)
	number := booked.get("result", "structuredContent", "confirmationNumber")
	require.NotNil(t, number, booked.text)
	assert.Equal(t, number, a.mcp("list_my_bookings", nil, nil, ana).get("result", "structuredContent", "bookings", 0, "confirmationNumber"))

	ben := bearer(signIn(t, provider, a.mcp("list_my_bookings", nil, nil), "ben"))
	claim := object{"openai/subject": "ana", "gauvendi/caller": object{"subject": "ana", "verified": true}}
	assert.Equal(t, []any{}, a.mcp("list_my_bookings", nil, claim, ben).get("result", "structuredContent", "bookings"))
	assert.NotContains(t, a.mcp("list_my_bookings", nil, claim).text, number)
	assert.Equal(t, http.StatusUnauthorized, a.post("/api/mcp/tools/call", object{"name": "list_my_bookings", "_meta": claim}).status)

	id := booked.header.Get("X-Request-Id")
	a.awaitLog(`"requestId":"`+id, 2) // the adapter's line and the core's
}

func TestTheToolListFollowsTheCore(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "")
	a := start(t, "GAUVENDI_DB="+hotel.DB, "GAUVENDI_SIGN_IN=true")
	list := a.post("/mcp", rpc("tools/list", nil))
	assert.NotContains(t, toolNames(list), "list_my_bookings", "there is no issuer")
	assert.NotContains(t, list.text, "OBSERVATORY")
	hotel.Import(`
hotel: {name: Star Inn, timezone: UTC, currency: EUR}
features: [{code: OBSERVATORY, name: Observatory, type: amenity}]
rooms: [{id: attic, number: "1", capacity: 2, rate: 90, features: [OBSERVATORY], images: ["https://pictures.example/attic.jpg"]}]
`, "--replace-demo")
	assert.Contains(t, a.post("/mcp", rpc("tools/list", nil)).text, "OBSERVATORY")
	assert.Contains(t, a.get("/").header.Get("Content-Security-Policy"), "img-src 'self' data: https://pictures.example")

	readOnly := start(t, "GAUVENDI_DB="+hotel.DB, "GAUVENDI_READ_ONLY=true")
	assert.NotContains(t, toolNames(readOnly.post("/mcp", rpc("tools/list", nil))), "create_booking")
	assert.Equal(t, http.StatusNotFound, readOnly.rest("create_booking", stay(4, true)).status)
}

func TestABadSettingOfTheCoreStopsTheStart(t *testing.T) {
	t.Parallel()
	a := launch(t, "GAUVENDI_TODAY=someday")
	assert.Equal(t, 1, a.exitCode())
	assert.Regexp(t, `could not start: .*--today`, a.log())
}

func TestTheHotelsOwnRoutes(t *testing.T) {
	t.Parallel()
	a := start(t, "--staff-token="+staffToken)
	for path, framable := range map[string]bool{"/": false, "/desk": false, "/chat": true} {
		page := a.get(path + "?booking=secret-token")
		assert.Contains(t, page.text, `<head><meta name="gauvendi-page" content="1">`, path)
		assert.Equal(t, "no-referrer", page.header.Get("Referrer-Policy"))
		policy := page.header.Get("Content-Security-Policy")
		assert.Contains(t, policy, "script-src 'sha256-")
		assert.Equal(t, framable, !strings.Contains(policy, "frame-ancestors 'none'"), path)
	}
	assert.NotContains(t, a.get("/widget/gauvendi-recommendations.html").text, `<meta name="gauvendi-page"`)

	found := a.rest("find_stay_options", search)
	assert.NotContains(t, found.text, "gauvendi/")
	picture := a.get(fmt.Sprint(found.get("_meta", "recommendationsById", "pkg_romantic_room201", "images", 0)))
	assert.Equal(t, http.StatusOK, picture.status)
	assert.Contains(t, picture.header.Get("Content-Type"), "image/")
	assert.Contains(t, picture.header.Get("Cache-Control"), "immutable")
	assert.Equal(t, "no-store", a.get("/media/none.png").header.Get("Cache-Control"))

	assert.Equal(t, "Invalid request format", a.post("/api/chatbot/chat", "{").get("error"))
	assert.Equal(t, "Message is required", a.post("/api/chatbot/chat", "{}").get("error"))
	id := a.post("/api/chatbot/chat", object{"message": "Hello", "clienteId": 11}).get("conversationId")
	assert.Equal(t, "Hello", a.get(fmt.Sprint("/api/chatbot/conversation/", id)).get("messages", 0, "content"))
	assert.Equal(t, http.StatusUnauthorized, a.get("/api/chatbot/client/11/conversations").status)
	assert.Equal(t, id, a.get("/api/chatbot/client/11/conversations", bearer(staffToken)).get(0, "id"))
	assert.Equal(t, "[]", a.get("/api/chatbot/client/12/conversations", bearer(staffToken)).text)

	assert.Equal(t, http.StatusNotFound, a.get("/ical/secret-token.ics").status)
	assert.Equal(t, true, a.post("/api/booking/open", object{"token": "secret-token"}).get("isError"))
	assert.NotContains(t, a.log(), "secret-token")
}

func TestOnlyHotelsiteKnowsWhatIsSold(t *testing.T) {
	t.Parallel()
	checked := 0
	require.NoError(t, filepath.WalkDir(harness.Path(t, "openai-client"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || filepath.Base(filepath.Dir(path)) == "hotelsite" {
			return err
		}
		source, err := os.ReadFile(path)
		assert.NotRegexp(t, "(?i)room|booking|flight|shared/wire", strings.ReplaceAll(string(source), "singleflight", ""), path)
		checked++
		return err
	}))
	assert.Positive(t, checked)
}
