package staff

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

// caller calls a tool by some route, and gives its structuredContent.
type caller func(tool string, arguments args) []byte

func postAs(t *testing.T, address, userAgent string, body args) []byte {
	encoded, err := json.Marshal(body)
	require.NoError(t, err)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address, bytes.NewReader(encoded))
	require.NoError(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "User-Agent": {userAgent}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	var answer json.RawMessage
	require.NoError(t, json.NewDecoder(response.Body).Decode(&answer))
	require.Equal(t, http.StatusOK, response.StatusCode, string(answer))
	assert.Empty(t, response.Cookies())
	return answer
}

type structured struct{ StructuredContent json.RawMessage }

func (in *inn) sales(span args) wire.Sales {
	in.t.Helper()
	return harness.Must[wire.Sales](in.staff, "get_sales_by_channel", span)
}

func TestEveryWayInCountsForItsChannel(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		server := in.Adapter("--trusted-proxies=127.0.0.1", "--public-url=https://inn.example")
		session := func(c *harness.Client) caller {
			return func(tool string, arguments args) []byte { return c.Call(tool, arguments).Data }
		}
		stateless := func(userAgent string) caller {
			return func(tool string, arguments args) []byte {
				body := args{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": args{"name": tool, "arguments": arguments}}
				return harness.Decode[struct{ Result structured }](t, postAs(t, server.URL+"/mcp", userAgent, body)).Result.StructuredContent
			}
		}
		page := func(via any) caller {
			return func(tool string, arguments args) []byte {
				body := args{"name": tool, "arguments": arguments, "_meta": args{"gauvendi/via": via}}
				return harness.Decode[structured](t, postAs(t, server.URL+"/api/mcp/tools/call", "Mozilla/5.0", body)).StructuredContent
			}
		}
		local := in.Command("gauvendi-core")
		local.Env = append(local.Env, "GAUVENDI_PUBLIC_URL=https://inn.example")
		desktop, err := mcp.NewClient(&mcp.Implementation{Name: "claude-ai", Version: "1"}, nil).
			Connect(t.Context(), &mcp.CommandTransport{Command: local}, nil)
		require.NoError(t, err)
		defer desktop.Close()
		forger := server.Client()
		forger.Meta = mcp.Meta{"gauvendi/channel": "desk", "gauvendi/via": "claude"}

		for i, way := range []struct {
			channel string
			call    caller
		}{
			{"chatgpt", session(server.Visitor("ana", "192.0.2.1"))},
			{"chatgpt", stateless("openai-mcp/1.0.0")},
			{"chatgpt", page("chatgpt")},
			{"claude", session(server.Visitor("", "160.79.105.9"))},
			{"claude", stateless("Claude-User")},
			{"claude", func(tool string, arguments args) []byte {
				result, err := desktop.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
				require.NoError(t, err)
				data, _ := json.Marshal(result.StructuredContent)
				return data
			}},
			{"assistant", session(forger)},
			{"page", page(nil)},
			{"page", page("desk")},
			{"page", page([]int{1})},
		} {
			arrival, departure := day(30+2*i), day(32+2*i)
			found := harness.Decode[wire.SearchResult](t, way.call("find_stay_options", args{"arrival": arrival, "departure": departure, "numberOfAdults": 2}))
			link, err := url.Parse(found.Recommendations[0].BookingURL)
			require.NoError(t, err)
			assert.Equal(t, []string{"inn.example", strings.TrimPrefix(way.channel, "page")}, []string{link.Host, link.Query().Get("via")}, i)
			made := way.call("create_booking", harness.Stay(double, arrival, departure, emma).With(args{"confirm": true, "expectedTotal": 220}))
			stored := in.booking(harness.Decode[wire.BookingResult](t, made).ConfirmationNumber)
			assert.Equal(t, []string{way.channel, "guest"}, []string{stored.Channel, stored.Source}, i)
			assert.NotContains(t, string(made), `"channel"`, "it is for staff")
		}

		flexible := args{"earliestArrival": day(60), "latestDeparture": day(70), "nights": 2, "numberOfAdults": 2}
		page(nil)("find_dates", flexible)
		page(nil)("find_dates", flexible.With(args{"calendar": true}))
		in.staff.Search(day(60), day(62), nil)
		var chat wire.ChatResponse
		for _, message := range []string{"Hello", "A room from 2027-06-10 to 2027-06-12 for 2 adults", "The suite",
			"I am Emma Thompson, emma@example.com, +34 600 000 001", "yes"} {
			body := args{"message": message, "conversationId": chat.ConversationID}
			chat = harness.Decode[wire.ChatResponse](t, postAs(t, server.URL+"/api/chatbot/chat", "Mozilla/5.0", body))
		}
		require.NotZero(t, chat.ReservationCreated, chat.Message)

		server.Stop()
		require.NoError(t, desktop.Close())
		assert.Equal(t, []wire.ChannelSales{
			{Channel: "page", Searches: 4, Bookings: 3, Nights: 6, Revenue: 660},
			{Channel: "chatgpt", Searches: 3, Bookings: 3, Nights: 6, Revenue: 660},
			{Channel: "claude", Searches: 3, Bookings: 3, Nights: 6, Revenue: 660},
			{Channel: "concierge", Searches: 1, Bookings: 1, Nights: 2, Revenue: 440},
			{Channel: "assistant", Searches: 1, Bookings: 1, Nights: 2, Revenue: 220},
		}, in.sales(nil).Channels)
	})
}

func TestSalesFollowTheirBookingsAndTheHotelsDays(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		changed := in.book(suite, 30, 32)
		in.write("change_for_guest", args{"confirmationNumber": changed, "departure": day(33)})
		in.write("cancel_for_guest", args{"confirmationNumber": in.book(suite, 40, 42)})
		group := in.write("book_for_guest", inRoom("11", 30, 32).With(args{"additionalRooms": []args{{"roomId": "double", "numberOfAdults": 2}}}))
		in.write("cancel_for_guest", args{"confirmationNumber": group.Booking.ConfirmationNumber, "room": 2})
		in.importBookings("room,arrival,departure,guest,status,expires utc", "21,2027-03-13,2027-03-15,Li Wei,pending,2099-01-01T00:00:00Z")
		assert.Equal(t, []wire.ChannelSales{
			{Channel: "assistant", Bookings: 1, Nights: 3, Revenue: 660, Cancelled: 1}, {Channel: "desk", Bookings: 1, Nights: 2, Revenue: 220},
		}, in.sales(nil).Channels)

		// Madrid is an hour ahead.
		table := []string{"room,arrival,departure,guest,total,channel,created utc"}
		row := func(channel, made string, total int) {
			table = append(table, fmt.Sprintf("12,%s,%s,Ana Ruiz,%d,%s,%s", day(-len(table)-1), day(-len(table)), total, channel, made))
		}
		row("Airbnb", "2020-01-31T22:59:59Z", 100)
		row("Airbnb", "2020-01-31T23:00:00Z", 200)
		row("AIRBNB", "2020-02-29T22:59:59Z", 300)
		row("ChatGPT", "2020-02-10T12:00:00Z", 50)
		row("", "2020-02-10T12:00:00Z", 40)
		row("=1+1", "2020-02-29T23:00:00Z", 400)
		for i := range 40 {
			row(fmt.Sprint("Agency ", i), "2021-01-01T12:00:00Z", 100+i)
		}
		in.importBookings(table...)
		assert.Equal(t, []wire.ChannelSales{
			{Channel: "Airbnb", Bookings: 2, Nights: 2, Revenue: 500}, {Channel: "chatgpt", Bookings: 1, Nights: 1, Revenue: 50},
			{Channel: "import", Bookings: 1, Nights: 1, Revenue: 40},
		}, in.sales(args{"from": "2020-02-01", "to": "2020-02-29"}).Channels)
		agencies := in.sales(args{"to": "2021-01-01"})
		require.Len(t, agencies.Channels, 31)
		assert.Equal(t, wire.ChannelSales{Channel: "import", Bookings: 10, Nights: 10, Revenue: 1045}, agencies.Channels[0])
		assert.Equal(t, wire.ChannelSales{Bookings: 40, Nights: 40, Revenue: 4780}, agencies.Total)
		assert.Equal(t, []wire.ChannelSales{}, in.sales(args{"from": time.Now().AddDate(1, 0, 0).Format(time.DateOnly)}).Channels)
		assert.Equal(t, "to", in.staff.Refused(fault.InvalidInput, "get_sales_by_channel", args{"from": "2020-02-02", "to": "2020-02-01"}).Field)

		exported := strings.ReplaceAll(in.Must("export", "channels"), "\r", "")
		assert.Contains(t, exported, "day,channel,searches,bookings,nights,revenue,currency,cancelled\n2020-01-31,Airbnb,0,1,1,100.00,EUR,0\n")
		assert.Contains(t, exported, "2020-03-01,'=1+1,0,1,1,400.00,EUR,0\n")
		assert.Contains(t, exported, ",assistant,0,1,3,660.00,EUR,1\n")

		before := in.sales(args{"from": "2020-01-01"})
		in.Must("import", "--as", "bookings", in.File("again.csv", in.Must("export", "bookings")))
		in.write("erase_guest", args{"email": emma})
		assert.Equal(t, before, in.sales(args{"from": "2020-01-01"}), "neither importing the export nor an erasure changes the figures")
	})
}
