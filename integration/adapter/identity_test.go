package adapter

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

const publicURL = "https://stay.example"

// harbour is a hotel of one room, with more keys in its hotel section.
func harbour(keys string) string {
	return fmt.Sprintf(`
hotel: { timezone: Europe/Madrid, currency: EUR, city: Sitges, email: desk@hotel.example, %s }
rooms: [{ id: double, name: Double, numbers: ["11"], capacity: 3, rate: 100 }]
`, keys)
}

func withLogo(t *testing.T, keys string) *harness.Hotel {
	h := harness.NewHotel(t, "")
	var logo bytes.Buffer
	require.NoError(t, png.Encode(&logo, image.NewGray(image.Rect(0, 0, 64, 64))))
	h.File("logo.png", logo.String())
	return h.Import(harbour("logo: logo.png, " + keys))
}

func fetchPage(t *testing.T, address string, headers ...string) reply {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	require.NoError(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return send(request)
}

func TestSearchAloneBooksNothingAndNamesNoOtherTool(t *testing.T) {
	t.Parallel()
	a := harness.NewHotel(t, "").Import(harbour("name: Harbour")).Adapter("--public-url", publicURL)
	whole, alone := a.Client(), a.ClientAt("/mcp/search")
	assert.ElementsMatch(t, []string{"find_stay_options", "find_dates", "get_hotel_info", "search_businesses", "get_picture"}, alone.ToolNames())
	said := alone.InitializeResult().Instructions
	for tool, err := range alone.Tools(t.Context(), nil) {
		require.NoError(t, err)
		assert.True(t, tool.Annotations.ReadOnlyHint, tool.Name)
		described, err := json.Marshal(tool)
		require.NoError(t, err)
		said += string(described)
	}

	offer := alone.Search("2027-04-01", "2027-04-03", nil).Recommendations[0]
	assert.Contains(t, offer.BookingURL, publicURL+"/?arrival=2027-04-01")
	stay := harness.Stay(offer.ID, "2027-04-01", "2027-04-03", "emma@example.com")
	alone.Refused("ERR_NOT_FOUND", "create_booking", stay.With(harness.Args{"confirm": true, "expectedTotal": offer.TotalPrice}))
	assert.Equal(t, "confirmed", whole.Confirm("create_booking", stay).Status, "the one room was still free")

	for _, call := range []struct {
		tool      string
		arguments harness.Args
	}{
		{"find_stay_options", harness.Args{"arrival": "2027-05-01", "departure": "2027-05-03", "numberOfAdults": 2}},
		{"find_stay_options", harness.Args{"arrival": "2027-04-01", "departure": "2027-04-03", "numberOfAdults": 2}},
		{"find_dates", harness.Args{"earliestArrival": "2027-05-01", "latestDeparture": "2027-05-09", "nights": 2, "numberOfAdults": 2}},
		{"find_dates", harness.Args{"earliestArrival": "2027-04-01", "latestDeparture": "2027-04-03", "nights": 2, "numberOfAdults": 2}},
		{"get_hotel_info", harness.Args{}},
		{"get_hotel_info", harness.Args{"topic": "helipad"}},
	} {
		assert.Regexp(t, "_booking|ask_hotel", whole.Call(call.tool, call.arguments).Text)
		result := alone.Call(call.tool, call.arguments)
		said += result.Text + string(result.Data)
	}
	assert.Empty(t, regexp.MustCompile(`.{0,40}(_booking|ask_hotel|resend_confirmation)`).FindAllString(said, -1))

	for client, marked := range map[*harness.Client]bool{whole: false, alone: true} {
		page, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "ui://widget/gauvendi-recommendations.html"})
		require.NoError(t, err)
		assert.Equal(t, marked, strings.Contains(page.Contents[0].Text, `<head><meta name="gauvendi-tools" content="find_stay_options `))
	}
}

func TestEachServerIntroducesTheHotelAsItNowIs(t *testing.T) {
	t.Parallel()
	h := withLogo(t, "name: Harbour, website: 'https://harbour.example/'")
	token := strings.Repeat("s", 32)
	a := h.Adapter("--public-url", publicURL, "--staff-token", token)
	for title, client := range map[string]*harness.Client{"Harbour": a.Client(), "Harbour (staff)": a.Staff(token)} {
		hello := client.InitializeResult()
		assert.Equal(t, title, hello.ServerInfo.Title)
		assert.Equal(t, "https://harbour.example/", hello.ServerInfo.WebsiteURL)
		assert.Contains(t, hello.Instructions, "Harbour, Sitges")
		require.Len(t, hello.ServerInfo.Icons, 1)
		icon := fetchPage(t, strings.Replace(hello.ServerInfo.Icons[0].Source, publicURL, a.URL, 1))
		assert.Equal(t, hello.ServerInfo.Icons[0].MIMEType, icon.header.Get("Content-Type"))
	}
	alone := h.Core().InitializeResult().ServerInfo
	assert.Equal(t, []string{"gauvendi-hotel", "Harbour"}, []string{alone.Name, alone.Title})
	require.Len(t, alone.Icons, 1)
	assert.Regexp(t, "^data:image/", alone.Icons[0].Source, "no address leads to it")

	h.Import(harbour("name: Sitges Inn"))
	client := a.ClientAt("/mcp/search")
	assert.Equal(t, &mcp.Implementation{
		Name: "gauvendi-hotel", Version: alone.Version, Title: "Sitges Inn", Description: "Sitges Inn", WebsiteURL: publicURL,
	}, client.InitializeResult().ServerInfo)
	listed, err := client.ListTools(t.Context(), nil)
	require.NoError(t, err)
	assert.Contains(t, listed.Tools[0].Description, "It searches only Sitges Inn.")
}

func TestThePagesHeadHasTheHotelsTextsAsText(t *testing.T) {
	t.Parallel()
	const name, description = `Tom & Jo's </title><b>`, `"Cosy" </script><script>alert(1)</script> <!-- $1`
	h := withLogo(t, fmt.Sprintf("name: %q, description: %q, language: es", name, description))
	a := h.Adapter("--public-url", publicURL)
	page := fetchPage(t, a.URL+"/?arrival=2027-04-01")
	head, _, _ := strings.Cut(page.text, "<style>")
	assert.Contains(t, head, `<html lang="es">`)
	assert.Contains(t, head, `<title>Tom &amp; Jo&#39;s &lt;/title&gt;&lt;b&gt;, Sitges</title>`)
	assert.Contains(t, head, `<meta name="description" content="&#34;Cosy&#34; &lt;/script&gt;`)
	assert.Contains(t, head, `<meta property="og:image" content="`+publicURL+`/media/`)
	assert.Equal(t, []int{1, 1}, []int{strings.Count(head, "<script"), strings.Count(head, `rel="icon"`)})
	data := harness.Decode[object](t, []byte(regexp.MustCompile(`ld\+json">(.*?)</script>`).FindStringSubmatch(head)[1]))
	assert.Subset(t, data, object{"@type": "Hotel", "name": name, "description": description, "url": publicURL + "/"})

	assert.Equal(t, http.StatusNotModified, fetchPage(t, a.URL, "If-None-Match", page.header.Get("ETag")).status)
	h.Import(harbour("name: Harbour"))
	changed := fetchPage(t, a.URL, "If-None-Match", page.header.Get("ETag"))
	assert.True(t, strings.Contains(changed.text, "<title>Harbour, Sitges</title>"))
	assert.Equal(t, page.header.Get("Content-Security-Policy"), changed.header.Get("Content-Security-Policy"))
}

func TestTheWidgetMayLinkToTheHotelsOwnSites(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(harbour(`name: Harbour, website: "http://hotel.example/en", termsUrl: "https://law.example:8443/t?a=1"`))
	client := h.Adapter("--public-url", publicURL).ClientAt("/mcp/search")
	for widget, want := range map[string][]any{
		"gauvendi-recommendations": {"http://hotel.example", "https://checkout.stripe.com", "https://law.example:8443", publicURL},
		"gauvendi-places":          {publicURL, "https://www.openstreetmap.org"},
	} {
		read, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "ui://widget/" + widget + ".html"})
		require.NoError(t, err)
		assert.Subset(t, read.Contents[0].Meta["openai/widgetCSP"], map[string]any{"redirect_domains": want, "resource_domains": []any{publicURL}})
	}
}

func TestOnlyTheNamedSitesMayFrameThePageAndNoneTheDesk(t *testing.T) {
	t.Parallel()
	a := start(t, "GAUVENDI_FRAME_ORIGINS=https://WWW.hotel.example/, https://hotel.example:443")
	for _, path := range []string{"/", "/chat"} {
		page := a.get(path).header
		assert.Contains(t, page.Get("Content-Security-Policy"), "frame-ancestors https://www.hotel.example https://hotel.example;", path)
		assert.Empty(t, page.Get("X-Frame-Options"), path)
	}
	desk := a.get("/desk").header
	assert.Contains(t, desk.Get("Content-Security-Policy"), "frame-ancestors 'none';")
	assert.Equal(t, "DENY", desk.Get("X-Frame-Options"))

	for _, origin := range []string{"*", "hotel.example", "https://hotel.example/rooms", "https://hotel.example; script-src *"} {
		refused := launch(t, "GAUVENDI_FRAME_ORIGINS="+origin)
		assert.Equal(t, 1, refused.exitCode())
		assert.Contains(t, refused.log(), "GAUVENDI_FRAME_ORIGINS")
	}
}

func TestTheChallengeIsServedAsItWasGiven(t *testing.T) {
	t.Parallel()
	const path = "/.well-known/openai-apps-challenge"
	served := start(t, "GAUVENDI_OPENAI_CHALLENGE=abc-<123>\n").get(path)
	assert.Equal(t, []string{"abc-<123>", "text/plain; charset=utf-8"}, []string{served.text, served.header.Get("Content-Type")})
	assert.Equal(t, http.StatusNotFound, start(t).get(path).status)
	for _, token := range []string{"Your token: abc", strings.Repeat("a", 1025)} {
		refused := launch(t, "GAUVENDI_OPENAI_CHALLENGE="+token)
		assert.Equal(t, 1, refused.exitCode())
		assert.Contains(t, refused.log(), "GAUVENDI_OPENAI_CHALLENGE")
	}
}

func TestAGuestWithNoWidgetIsToldWhereToConfirm(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(harbour("name: Harbour"))
	client := h.Adapter("--public-url", publicURL).Client()
	party := harness.Args{"numberOfAdults": 2, "childAges": []int{4}}
	offer := client.Search("2027-04-01", "2027-04-03", party).Recommendations[0]
	number := client.Confirm("create_booking", harness.Stay(offer.ID, "2027-06-01", "2027-06-03", "emma@example.com")).ConfirmationNumber
	h.Import(harbour("name: Harbour, confirmation: widget"))

	stay := harness.Stay(offer.ID, "2027-04-01", "2027-04-03", "emma@example.com").
		With(harness.Args{"guestDetails": harness.Guest("emma@example.com").With(party)})
	rehearsal := client.Call("create_booking", stay)
	assert.Contains(t, strings.Fields(rehearsal.Text), offer.BookingURL)
	assert.Contains(t, harness.Decode[wire.BookingResult](t, rehearsal.Data).Message, offer.BookingURL)
	cancelling := client.Call("cancel_booking", harness.Key(number, "emma@example.com"))
	assert.Contains(t, cancelling.Text, `"My booking"`)
	assert.Contains(t, strings.Fields(cancelling.Text), publicURL+"/")
	unlinked := h.Core().Call("create_booking", stay)
	assert.Contains(t, unlinked.Text, "desk@hotel.example")
	refusal := client.Refused("ERR_INVALID_INPUT", "create_booking", stay.With(harness.Args{"confirm": true, "expectedTotal": offer.TotalPrice}))
	assert.NotContains(t, rehearsal.Text+cancelling.Text+unlinked.Text+refusal.Message, "button")
}
