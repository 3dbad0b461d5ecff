package beds24

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

// transcript is all that a fake answers to one series of calls.
func transcript(t *testing.T, way string) (text string) {
	fake := fakes.StartBeds24(t, innTypes...)
	now := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	fake.Set(func(w *fakes.Beds24Ways) {
		if w.Now, w.PageSize = func() time.Time { return now }, 3; way != "" {
			*w.Switches()[way] = true
		}
	})
	fake.Put(fakes.Beds24Booking{RoomID: suite, Arrival: april(1), Departure: april(2), Status: "request"})
	token := "none"
	call := func(method, path, body string) []byte {
		request, err := http.NewRequest(method, fake.BaseURL()+path, strings.NewReader(body))
		require.NoError(t, err)
		request.Header = http.Header{"Token": {token}, "Refreshtoken": {fake.RefreshToken()}, "Content-Type": {"application/json"}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		text += fmt.Sprintln(response.Header.Get("X-Request-Cost"), strings.ReplaceAll(string(answer), fake.URL, ""))
		return answer
	}
	call("GET", "/bookings", "")
	token = harness.Decode[struct{ Token string }](t, call("GET", "/authentication/token", "")).Token
	room := func(id int) string {
		return fmt.Sprintf(`{"roomId": %d, "arrival": "2027-04-02", "departure": "2027-04-03", "actions": {"checkAvailability": true, "makeGroup": true}}`, id)
	}
	call("POST", "/bookings", "["+room(double)+","+room(suite)+"]")
	call("POST", "/bookings", "["+room(double)+","+room(suite)+"]")
	call("POST", "/bookings", fmt.Sprintf(`[{"id": %d, "status": "cancelled"}]`, fake.Bookings()[2].ID))
	call("GET", "/bookings?departureFrom=2027-04-02&status=confirmed&status=request&status=cancelled", "")
	call("GET", "/inventory/rooms/calendar?startDate=2027-04-01&endDate=2027-04-04&includeNumAvail=true&includePrices=true", "")
	fake.Next("", fakes.TooMany)
	call("GET", "/properties", "")
	return regexp.MustCompile(`SECRET[^"]*`).ReplaceAllString(text, "")
}

func TestEachWayChangesWhatTheFakeAnswers(t *testing.T) {
	usual := transcript(t, "")
	require.Equal(t, usual, transcript(t, ""))
	for way := range new(fakes.Beds24Ways).Switches() {
		assert.NotEqual(t, usual, transcript(t, way), way)
	}
}

// The fake makes this check of every call in every test. It is this one that says so if it cannot.
func TestTheOpenAPIFileIsHeldAgainstRequestsAndReplies(t *testing.T) {
	const list, made = `{"success": true, "data": [%s]}`, `[{"success": true}]`
	const stay = `"roomId": 1, "arrival": "2027-04-01", "departure": "2027-04-02"`
	for _, tc := range []struct{ path, body, answer, fault string }{
		{"/bookings?status=new&status=black", "", fmt.Sprintf(list, "{"+stay+"}"), ""},
		{"/bookings", "[{" + stay + `}, {"id": 7, "status": "cancelled"}]`, made, ""},
		{"/bookings?status=closed", "", fmt.Sprintf(list, ""), "status"},
		{"/bookings?modifiedSince=2027-04-01", "", fmt.Sprintf(list, ""), "modifiedSince"},
		{"/inventory/rooms/calendar?startDate=2027-04-01", "", fmt.Sprintf(list, ""), "endDate"},
		{"/bookings", "", fmt.Sprintf(list, "{"+stay+`, "price": "9"}`), "price"},
		{"/bookings", `[{"roomId": 1}]`, made, "arrival"},
		{"/bookings", "[{" + stay + `, "apiReference": "x"}]`, made, "apiReference"},
		{"/bookings", "[{" + stay + `, "actions": {"check": true}}]`, made, "check"},
		{"/bookings", "[{" + stay + `, "lastName": "` + strings.Repeat("n", 101) + `"}]`, made, "lastName"},
		{"/bookings", "[{" + stay + "}]", `[{"success": "yes"}]`, "success"},
	} {
		method, status := http.MethodGet, http.StatusOK
		if tc.body != "" {
			method, status = http.MethodPost, http.StatusCreated
		}
		request := httptest.NewRequest(method, "/api/v2"+tc.path, nil)
		request.Header = http.Header{"Token": {"any"}, "Content-Type": {"application/json"}}
		switch err := fakes.CheckBeds24(request, []byte(tc.body), status, []byte(tc.answer)); {
		case errors.Is(err, fakes.ErrNoOpenAPI):
			t.Skip("the fake's requests and replies go unchecked: ", err)
		case tc.fault == "":
			assert.NoError(t, err)
		default:
			assert.ErrorContains(t, err, tc.fault)
		}
	}
}

type failures struct{ count int }

func (f *failures) Errorf(string, ...any) {}
func (f *failures) FailNow()              { f.count++ }

func TestNoProgramUnderTestCanReachTheRealBeds24(t *testing.T) {
	assert.Contains(t, harness.NewHotel(t, "").Command("gauvendi-core").Env, "BEDS24_BASE_URL=off")
	var failed failures
	harness.WithoutRealBeds24(&failed, []string{"BEDS24_BASE_URL=off", "BEDS24_BASE_URL="})
	assert.Equal(t, 1, failed.count, "an empty address is the real one")
}
