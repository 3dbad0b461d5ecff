package nearby

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const tool = "search_businesses"

func TestTheDemoAnswersOverBothRoutes(t *testing.T) {
	t.Parallel()
	adapter := harness.NewHotel(t, "").Adapter()
	client := adapter.Client()

	for query, kind := range map[string]string{
		"find coffee shops near downtown": "coffee shop",
		"a chemist near me":               "pharmacy",
		"cheap tacos in Beachtown":        "restaurant",
		"¿dónde comer?":                   "restaurant",
	} {
		result := harness.Must[wire.PlacesResult](client, tool, harness.Args{"query": query})
		require.NotEmpty(t, result.Results, query)
		assert.Equal(t, []string{kind, kind}, []string{result.BusinessType, result.Results[0].Type}, query)
	}

	elsewhere := client.Call(tool, harness.Args{
		"businessType": "mechanic", "location": "Seattle", "filters": harness.Args{"openNow": true}, "conversationId": "one",
	})
	assert.Contains(t, elsewhere.Text, `does not cover "Seattle", so there are no results for auto repair (open now)`)
	for id, want := range map[string]string{"one": "Seattle", "two": ""} {
		result := harness.Must[wire.PlacesResult](client, tool, harness.Args{"query": "find parking near there", "conversationId": id})
		assert.Equal(t, want, result.Location)
		assert.Equal(t, want == "", result.Ambiguity != nil)
	}
	client.Refused(fault.InvalidInput, tool, harness.Args{"query": "bars", "filters": harness.Args{"price": 9}})

	for _, tc := range []struct {
		query, want string
		status      int
	}{
		{"<i>coffee</i> near me", `"originalQuery":"coffee near me"`, http.StatusOK},
		{"", "cannot be empty", http.StatusBadRequest},
		{strings.Repeat("coffee ", 72), "max 500 characters", http.StatusBadRequest},
		{"xkcd qwfp", "understand", http.StatusBadRequest},
	} {
		request := fmt.Sprintf(`{"name": %q, "arguments": {"query": %q}}`, tool, tc.query)
		response, err := http.Post(adapter.URL+"/api/mcp/tools/call", "application/json", strings.NewReader(request))
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, tc.status, response.StatusCode, tc.query)
		assert.Contains(t, string(body), tc.want)
	}
}

func hotelWithBars(hours ...string) string {
	file := "hotel: {name: Line Inn, timezone: Pacific/Kiritimati, currency: AUD, latitude: 1.87, longitude: -157.43}\n" +
		"rooms: [{id: double, number: '1', capacity: 2, rate: 90}]\nguide:\n"
	for i, text := range hours {
		file += fmt.Sprintf("  - {name: Bar %d, type: pub, latitude: 1.87, longitude: -157.43, hours: %q}\n", i, text)
	}
	return file
}

func TestOpenNowIsByTheHotelsClock(t *testing.T) {
	t.Parallel()
	zone, err := time.LoadLocation("Pacific/Kiritimati")
	require.NoError(t, err)
	around := func(now time.Time) string {
		return now.Add(-2*time.Hour).Format("15:04") + "-" + now.Add(2*time.Hour).Format("15:04")
	}
	h := harness.NewHotel(t, "").Import(hotelWithBars(around(time.Now().UTC()), around(time.Now().In(zone))))
	core := h.Core()
	open := harness.Must[wire.PlacesResult](core.Client, tool, harness.Args{"query": "bars near me open now"}).Results
	require.Len(t, open, 1)
	assert.Equal(t, "Bar 1", open[0].Name)

	h.Import(hotelWithBars("24/7"))
	open = harness.Must[wire.PlacesResult](core.Client, tool, harness.Args{"query": "bars near me open now"}).Results
	require.Len(t, open, 1)
	assert.Equal(t, "Bar 0", open[0].Name, "a running core follows a new guide")

	refused := h.Run("import", h.File("holidays.yaml", hotelWithBars("Mo-Fr 09:00-18:00; PH off")))
	assert.Contains(t, refused.Stderr, `holidays ("PH") are not supported`)
}
