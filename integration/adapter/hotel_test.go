package adapter

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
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

// bookByChat answers with the reply to the guest's yes.
func (a *running) bookByChat(month time.Month) reply {
	a.t.Helper()
	summary := a.post("/api/chatbot/chat", object{
		"message": fmt.Sprintf("The suite for 2 adults, %s 1 for 2 nights. My name is Ana Ruiz, ana@example.com, +51 987654321", month),
	})
	require.Equal(a.t, "confirmation", summary.get("reservationInProgress", "step"), summary.text)
	return a.post("/api/chatbot/chat", object{"message": "yes", "conversationId": summary.get("conversationId")})
}

func suiteHotel(t *testing.T, keys string) *harness.Hotel {
	return harness.NewHotel(t, "").Import(`
hotel: {name: Inn, timezone: UTC, currency: EUR, ` + keys + `}
rooms: [{id: suite, name: Suite, numbers: [1, 2], capacity: 2, rate: 90}]`)
}

func suite(month time.Month, consent string) object {
	return harness.Stay("standard_suite", fmt.Sprintf("2027-%02d-01", month), fmt.Sprintf("2027-%02d-03", month), "emma@example.com").
		With(harness.Args{"confirm": true, consent: 180})
}

func (a *running) awaitReady() *running {
	a.t.Helper()
	require.Eventually(a.t, func() bool { return a.get("/readyz").status == http.StatusOK }, patience, 20*time.Millisecond)
	return a
}

func TestBookingsByChatAndOnATimerShareTheLimit(t *testing.T) {
	t.Parallel()
	a := start(t, "GAUVENDI_DB="+suiteHotel(t, "").DB).awaitReady()
	for month := time.April; month <= time.May; month++ {
		assert.NotNil(t, a.bookByChat(month).get("reservationCreated"))
		assert.Equal(t, "scheduled", a.rest("schedule_booking", suite(month, "maxTotalPrice")).get("structuredContent", "status"))
	}
	assert.Equal(t, http.StatusOK, a.rest("create_booking", suite(time.June, "expectedTotal")).status)

	refused := a.rest("create_booking", suite(time.July, "expectedTotal"))
	assert.Equal(t, http.StatusTooManyRequests, refused.status)
	assert.Regexp(t, `^3\d\d\d$`, refused.header.Get("Retry-After"))
	assert.Equal(t, http.StatusTooManyRequests, a.rest("schedule_booking", suite(time.July, "maxTotalPrice")).status)
	assert.Nil(t, a.bookByChat(time.July).get("reservationCreated"))
}

func TestWithAnIssuerThePlainRoutesBookOnlyUnderAGuarantee(t *testing.T) {
	t.Parallel()
	_, flags := startProvider(t)
	a := start(t, append(flags, "GAUVENDI_DB="+suiteHotel(t, "").DB)...).awaitReady()
	assert.Equal(t, http.StatusUnauthorized, a.rest("schedule_booking", suite(time.April, "maxTotalPrice")).status)
	assert.Nil(t, a.bookByChat(time.April).get("reservationCreated"))

	guaranteed := suiteHotel(t, "email: desk@inn.example, guarantee: email")
	a = start(t, slices.Concat(flags, []string{"GAUVENDI_DB=" + guaranteed.DB}, fakes.StartSMTP(t).Settings())...).awaitReady()
	assert.Equal(t, "pending", a.rest("create_booking", suite(time.April, "expectedTotal")).get("structuredContent", "status"))
	assert.NotNil(t, a.bookByChat(time.May).get("reservationCreated"))
	assert.Equal(t, http.StatusUnauthorized, a.mcp("create_booking", suite(time.June, "expectedTotal"), nil).status)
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

func TestPicturesAndCalendarsAreServedAtTheAddressesGivenOut(t *testing.T) {
	t.Parallel()
	const site = "https://inn.example"
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 2560, 200)), nil))
	hotel := harness.NewHotel(t, "")
	hotel.File("photo.jpg", photo.String())
	hotel.Import(`{hotel: {name: Inn, timezone: UTC, currency: EUR}, rooms: [{id: attic, number: 1, capacity: 2, rate: 90, images: [photo.jpg]}]}`)
	a := start(t, "GAUVENDI_DB="+hotel.DB, "--public-url="+site)
	fetch := func(address any) reply {
		return a.get(strings.TrimPrefix(fmt.Sprint(address), site), "Host: inn.example")
	}

	picture := fetch(a.rest("find_stay_options", searchFor(0)).get("_meta", "recommendationsById", "standard_attic", "images", 0))
	assert.Equal(t, "image/jpeg", picture.header.Get("Content-Type"))
	scaled, err := jpeg.Decode(strings.NewReader(picture.text))
	require.NoError(t, err)
	assert.Equal(t, 1280, scaled.Bounds().Dx())
	assert.Equal(t, http.StatusNotFound, a.get("/media/0123456789abcdef01234567.jpg").status)

	booking := harness.Stay("standard_attic", "2027-04-01", "2027-04-03", "emma@example.com").With(harness.Args{"confirm": true, "expectedTotal": 180})
	require.Equal(t, http.StatusOK, a.rest("create_booking", booking).status)
	link := regexp.MustCompile(site + `/ical/(\w+)\.ics`).FindStringSubmatch(hotel.Must("calendars", "--public-url", site))
	calendar := fetch(link[0])
	assert.Equal(t, "text/calendar; charset=utf-8", calendar.header.Get("Content-Type"))
	assert.Contains(t, calendar.text, "DTSTART;VALUE=DATE:20270401\r\nDTEND;VALUE=DATE:20270403\r\n")
	hotel.Must("calendars", "--public-url", site, "--renew", "1")
	assert.Equal(t, http.StatusNotFound, fetch(link[0]).status)
	assert.NotContains(t, a.log(), link[1])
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
