package adapter

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

func TestOneTypeOrNoneInAcceptAndASlashAfterMCP(t *testing.T) {
	t.Parallel()
	a := start(t, "--staff-token="+staffToken)
	call := rpc("tools/list", object{"_meta": object{"progressToken": 1}})
	for accept, want := range map[string]string{
		"": "application/json", "application/json": "application/json", "Application/JSON; q=0.9": "application/json",
		"text/event-stream": "text/event-stream", "*/*": "text/event-stream",
	} {
		for _, path := range []string{"/mcp", "/mcp/", "/staff/mcp/"} {
			request := a.request(http.MethodPost, path, call, "Accept: "+accept, bearer(staffToken))
			if accept == "" {
				request.Header.Del("Accept")
			}
			got := send(request)
			assert.Equal(t, want, got.header.Get("Content-Type"), "%s, %q", path, accept)
			assert.True(t, strings.Contains(got.text, `"inputSchema"`), "%s, %q: %.100s", path, accept, got.text)
		}
	}
	assert.Contains(t, a.post("/mcp", rpc("ping", nil), "Accept: text/event-stream").text, "data: {")
	assert.Equal(t, http.StatusUnauthorized, a.post("/staff/mcp/", call).status)
}

func TestABookingIsMadeAndChangedWithArgumentsAsClientsSendThem(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"stdio", "adapter"} {
		t.Run(way, func(t *testing.T) {
			hotel := harness.NewHotel(t, "").Import(`
hotel: {name: Inn, timezone: UTC, currency: EUR}
extras: [{code: COT, name: Cot, price: 10, per: stay}]
rooms: [{id: twin, numbers: [1, 2], capacity: 4, rate: 90}]`)
			guest, desk := hotel.Core().Client, hotel.Core("--toolsets", "staff").Client
			if way == "adapter" {
				guest = hotel.Adapter().Client()
			}
			found := guest.Search("2027-04-01", "2027-04-02", object{"numberOfAdults": "2", "childAges": `["3"]`, "maxTotalPrice": "", "featurePriorities": ""})
			require.Len(t, found.Recommendations, 1)

			order := harness.Args{
				"recommendationId": "standard_twin", "arrival": "2027-04-01", "departure": "2027-04-02", "extras": `["COT"]`, "additionalRooms": "", "locale": "",
				"guestDetails": `{"firstName": "Anna & Tom", "lastName": "Smith, Jr.", "email": "anna@example.com", "phone": "+1-555-0123",
					"numberOfAdults": "2", "numberOfChildren": "", "specialRequests": "[1]"}`,
			}
			assert.Equal(t, "rehearsal", harness.Must[wire.BookingResult](guest, "create_booking", order.With(object{"confirm": "false"})).Status)
			guest.Refused(fault.InvalidInput, "create_booking", order.With(object{"confirm": "yes", "expectedTotal": "100"}))
			guest.Refused(fault.PriceChanged, "create_booking", order.With(object{"confirm": "true", "expectedTotal": "99.5"}))
			booked := harness.Must[wire.BookingResult](guest, "create_booking", order.With(object{"confirm": "true", "expectedTotal": "100"}))
			require.Equal(t, "confirmed", booked.Status)
			assert.Contains(t, hotel.Must("export", "bookings"), "[1]", "a text stays a text")

			changed := guest.Confirm("modify_booking", harness.Key(booked.ConfirmationNumber, "anna@example.com").With(object{
				"room": "", "arrival": "", "extras": "",
				"guestDetails": object{"firstName": "", "lastName": "", "email": "", "phone": "", "numberOfAdults": "", "specialRequests": ""},
			}))
			assert.Equal(t, "Anna & Tom Smith, Jr.", changed.Details.GuestName)
			assert.EqualValues(t, 100, changed.Details.TotalPrice, "the extras stay")
			exported := hotel.Must("export", "bookings")
			assert.NotContains(t, exported, "[1]", `"" still clears the requests`)
			assert.Contains(t, exported, "555-0123")

			harness.Must[object](desk, "change_for_guest", object{
				"confirmationNumber": booked.ConfirmationNumber, "guestDetails": object{"phone": ""}, "confirm": "true", "expectedTotal": "100",
			})
			assert.NotContains(t, hotel.Must("export", "bookings"), "555-0123", `for staff, "" still clears the phone`)
		})
	}
}

func TestSomeoneElsesServerIsUnderstood(t *testing.T) {
	t.Parallel()
	flag := testManifest(t, "", "")
	path := strings.TrimPrefix(flag, "--manifest=")
	manifest, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(manifest), "write: {signIn: true}", "write: {result: {}}", 1)), 0o600))
	a := start(t, flag)

	echoed := a.rest("find", object{"head": "2", "tail": "", "note": "", "edits": `[{"dryRun": "true"}]`})
	assert.Equal(t, object{"head": 2.0, "note": "", "edits": []any{object{"dryRun": true}}}, echoed.get("structuredContent", "arguments"))

	for _, tool := range []string{"find", "write"} {
		for _, text := range []string{"Say \"hello\"\n", "{\n  \"a\": \"b\"\n}", `["a"]`} {
			assert.Equal(t, text, a.rest(tool, object{"do": "read a file", "note": text}).get("content", 0, "text"))
		}
		missing := a.rest(tool, object{"do": "read a file"})
		assert.Equal(t, http.StatusUnprocessableEntity, missing.status)
		assert.Equal(t, "ENOENT: no such file or directory", missing.get("error"))
	}
	assert.Equal(t, http.StatusUnprocessableEntity, a.rest("find", object{"do": "fail", "code": "E42"}).status)
	assert.Equal(t, http.StatusInternalServerError, a.rest("find", object{"do": "fail", "code": "ERR_SERVER_ERROR"}).status)
}
