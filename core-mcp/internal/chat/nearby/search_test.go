package nearby

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// north is a position so many meters north of the hotel.
func north(meters float64) hotel.Position {
	return hotel.Position{Latitude: 45 + meters/111_195, Longitude: -124}
}

func seaside(t testing.TB) *hotel.Hotel {
	h := &hotel.Hotel{
		Profile: hotel.Profile{
			Name: "Gull House", Timezone: "America/Los_Angeles", Position: new(north(0)),
			Address: "1 Maine Street, Seaview, OR 97000", City: "Seaview", Country: "US",
		},
		Guide: []hotel.Place{
			{Name: "Far Beans", Type: "Café", Area: "Old Town", Position: north(3000), Hours: "07:00-15:00", Rating: 4.8, Price: 1, Attributes: []string{"Free Wi-Fi"}},
			{Name: "Near Cup", Type: "coffee_shop", Area: "Beachfront", Position: north(100),
				Hours: "Mo-Sa 07:00-22:00", Rating: 4, Price: 2, Attributes: []string{"no wifi", "board games"}},
			{Name: "Luigi's", Type: "Pizzeria", Area: "Old Town", Address: "9 Mill Road", Position: north(2900),
				Hours: "18:00-02:00; Su off", Price: 2, Attributes: []string{"vegan options"}},
			{Name: "Kaiyo", Type: "restaurant", Cuisine: "Japanese", Area: "Beachfront", Position: north(500), Price: 4},
			{Name: "Boston Drugs", Type: "farmacia", Position: north(1500), Hours: "24/7"},
			{Name: "Paddle Shed", Type: "Kayak hire", Description: "Boats and snorkels.", Position: north(700)},
		},
	}
	require.NoError(t, h.Prepare())
	return h
}

// friday is 20:00 on a Friday at the hotel, when it is already Saturday in UTC.
func friday(h *hotel.Hotel) hotel.Moment {
	return hotel.Clock{Real: func() time.Time { return time.Date(2026, 6, 13, 3, 0, 0, 0, time.UTC) }}.At(h.Zone())
}

func ask(t *testing.T, s *Service, query string) wire.PlacesResult {
	t.Helper()
	h := seaside(t)
	result, err := s.Search(h, friday(h), "", wire.PlacesInput{Query: query, ConversationID: "chat"})
	require.NoError(t, err, query)
	return result
}

func names(places []wire.Place) string {
	var all []string
	for _, place := range places {
		all = append(all, place.Name)
	}
	return strings.Join(all, ", ")
}

func TestResults(t *testing.T) {
	for query, want := range map[string]string{
		"coffee near me":                      "Near Cup, Far Beans",
		"coffee in Seaview":                   "Near Cup, Far Beans",
		"coffee in Seaview, Oregon":           "Near Cup, Far Beans",
		"coffee in downtown Seaview":          "Near Cup, Far Beans",
		"coffee near Gull House":              "Near Cup, Far Beans",
		"coffee in the old town":              "Far Beans",
		"coffee by the beach":                 "Near Cup",
		"coffee near luigi's":                 "Far Beans, Near Cup",
		"coffee near Mill Road":               "Far Beans, Near Cup",
		"coffee within 200 m of Luigi's":      "Far Beans",
		"coffee within a mile":                "Near Cup",
		"coffee within 2 miles":               "Near Cup, Far Beans",
		"cheap coffee near me":                "Far Beans",
		"top rated coffee near me":            "Far Beans",
		"coffee with wifi near me":            "Far Beans",
		"coffee without wifi near me":         "Near Cup",
		"coffee with board games near me":     "Near Cup",
		"coffee open now near me":             "Near Cup",
		"coffee open on Sunday near me":       "Far Beans",
		"anything open late near me":          "Boston Drugs, Luigi's",
		"anything open on Sunday near me":     "Boston Drugs, Far Beans",
		"anything open 24 hours near me":      "Boston Drugs",
		"food near me, not expensive":         "Luigi's",
		"fine dining near me":                 "Kaiyo",
		"sushi near me":                       "Kaiyo",
		"italian near me":                     "Luigi's",
		"vegetarian food near me":             "Luigi's",
		"sushi or coffee near me":             "Near Cup, Kaiyo, Far Beans",
		"breakfast near me":                   "Near Cup, Far Beans",
		"a chemist near me":                   "Boston Drugs",
		"kayak hire near me":                  "Paddle Shed",
		"where can I find a snorkel near me?": "Paddle Shed",
		"is Far Beans open?":                  "Far Beans",
	} {
		assert.Equal(t, want, names(ask(t, new(Service), query).Results), query)
	}
}

func TestADietHoldsTogetherWithWhatIsEaten(t *testing.T) {
	h := seaside(t)
	h.Guide = []hotel.Place{
		{Name: "Wheat", Type: "bakery", Position: north(1)},
		{Name: "Oats", Type: "café", Attributes: []string{"gluten-free options"}, Position: north(2)},
		{Name: "Corn", Type: "restaurant", Cuisine: "Mexican", Attributes: []string{"gluten free"}, Position: north(3)},
		{Name: "Rice", Type: "restaurant", Cuisine: "vegan sushi", Position: north(4)},
		{Name: "Tuna", Type: "restaurant", Cuisine: "sushi", Position: north(5)},
	}
	find := func(in wire.PlacesInput) string {
		result, err := new(Service).Search(h, friday(h), "", in)
		require.NoError(t, err)
		return names(result.Results)
	}
	for query, want := range map[string]string{
		"gluten-free breakfast near me":        "Oats",
		"breakfast that is gluten free":        "Oats",
		"desayuno sin gluten":                  "Oats",
		"gluten-free or breakfast":             "Wheat, Oats, Corn",
		"gluten-free breakfast or tacos":       "Oats, Corn",
		"vegan or gluten-free sushi":           "Rice",
		"vegetarian sushi":                     "Rice",
		"vegan food":                           "Rice",
		"vegan and gluten-free food":           "",
		"sushi and tacos":                      "Corn, Rice, Tuna",
		"vegan, mexican or breakfast, near me": "Wheat, Oats, Corn, Rice",
	} {
		assert.Equal(t, want, find(wire.PlacesInput{Query: query}), query)
	}
	assert.Equal(t, "Oats", find(wire.PlacesInput{BusinessType: "breakfast", Filters: &wire.PlaceFilters{Cuisine: "gluten-free"}}))
	assert.Equal(t, "Oats", find(wire.PlacesInput{Location: "near me", Filters: &wire.PlaceFilters{Cuisine: "gluten-free breakfast"}}))
	assert.Equal(t, "Oats", find(wire.PlacesInput{BusinessType: "breakfast", Filters: &wire.PlaceFilters{Attributes: []string{"gluten-free"}}}))
}

func TestAResultIsToldInTheHotelsTime(t *testing.T) {
	places := ask(t, new(Service), "coffee near me").Results
	assert.Equal(t, "2026-06-12T22:00:00-07:00", places[0].NextChange)
	assert.Equal(t, "https://www.openstreetmap.org/?mlat=45.00090&mlon=-124.00000#map=17/45.00090/-124.00000", places[0].MapURL)
	assert.Equal(t, "Near Cup (coffee shop, $$, 4/5): 100 m from the hotel, open now, until 22:00.", Describe(places[0], "en"))
	assert.Equal(t, "Far Beans (cafetería, $, 4.8/5): a 3,0 km del hotel, cerrado ahora, abre el sábado a las 07:00.", Describe(places[1], "es"))
}

func TestNoResultsSaysWhy(t *testing.T) {
	for query, want := range map[string]string{
		"coffee in Seattle":          `does not cover "Seattle"`,
		"coffee in downtown Seattle": `does not cover "downtown Seattle"`,
		"coffee in Seaview, Maine":   "does not cover",
		"coffee in Old Town, Spain":  "does not cover",
		"coffee in Boston":           "does not cover",
		"coffee near my office":      "does not cover",
		"a dentist near me":          "lists no place for dentist",
		"cheap sushi near me":        "No place in the hotel's guide matches restaurant (sushi, $)",
	} {
		result := ask(t, new(Service), query)
		assert.Empty(t, result.Results, query)
		assert.Contains(t, Text(result), want, query)
	}
	result, err := new(Service).Search(&hotel.Hotel{}, hotel.Moment{}, "", wire.PlacesInput{Query: "coffee near me"})
	require.NoError(t, err)
	assert.Contains(t, result.Message, "has no guide")
}

func TestAQuestionKeepsWhatWasUnderstood(t *testing.T) {
	for _, tc := range []struct{ first, field, reply, location string }{
		{"cheap bars", "location", "Truro", "Truro"},
		{"cheap bars", "location", "94103", "94103"},
		{"cheap bars", "location", "the hotel", "the hotel"},
		{"cheap bars", "location", "near the hotel", "near the hotel"},
		{"cheap bars near there", "location", "in Old Town", "Old Town"},
		{"cheap bars in Portland", "location", "Oregon", "Portland, Oregon"},
		{"cheap bars in Portland", "location", "Portland, ME", "Portland, ME"},
		{"something cheap in Truro", "businessType", "a pub", "Truro"},
	} {
		var s Service
		first := ask(t, &s, tc.first)
		require.NotNil(t, first.Ambiguity, tc.first)
		assert.Equal(t, tc.field, first.Ambiguity.Field)
		assert.Contains(t, Text(first), first.Ambiguity.Question)
		assert.Less(t, min(first.Confidence.Location, first.Confidence.BusinessType), 0.6)
		assert.Equal(t, 1, first.Filters.Price)

		second := ask(t, &s, tc.reply)
		assert.Nil(t, second.Ambiguity, tc.reply)
		assert.Equal(t, []any{"bar", 1, tc.location}, []any{second.BusinessType, second.Filters.Price, second.Location})
	}
	assert.Equal(t, []string{"Portland, Oregon", "Portland, Maine"}, ask(t, new(Service), "bars in Portland").Ambiguity.Values)
}

func TestAConversationRemembersItsPlaces(t *testing.T) {
	var s Service
	for _, turn := range [][2]string{
		{"bars in Portland, Maine", "Portland, Maine"},
		{"find parking near there", "Portland, Maine"},
		{"pizza in Old Town", "Old Town"},
		{"coffee near that restaurant", "Luigi's"},
		{"a pharmacy nearby", "Luigi's"},
		{"a pharmacy near me", "near me"},
		{"gyms in Portland", "Portland, Maine"},
	} {
		assert.Equal(t, turn[1], ask(t, &s, turn[0]).Location, turn[0])
	}
	assert.Equal(t, []string{"Portland, Maine", "near me", "Luigi's", "Old Town"}, ask(t, &s, "banks").Metadata.PreviousLocations)
}

func TestMemoryIsPrivateShortAndBounded(t *testing.T) {
	h := seaside(t)
	var s Service
	search := func(caller, id, query string, minutes time.Duration) wire.PlacesResult {
		now := friday(h)
		now.Real = now.Real.Add(minutes * time.Minute)
		result, err := s.Search(h, now, caller, wire.PlacesInput{Query: query, ConversationID: id})
		require.NoError(t, err)
		return result
	}
	search("ann", "one", "bars in Truro", 0)
	search("", "", "bars in Truro", 0)
	for _, other := range []conversation{{"ann", "two"}, {"bob", "one"}, {"", ""}} {
		assert.NotContains(t, fmt.Sprint(search(other.caller, other.id, "parking near there", 1)), "Truro")
	}
	assert.Equal(t, "Truro", search("ann", "one", "parking near there", 29).Location)
	assert.Empty(t, search("ann", "one", "parking near there", 59).Location)

	for i := range maxConversations + 10 {
		s.memory.remember(history{key: conversation{id: fmt.Sprint(i)}, business: "kept"}, friday(h).Real.Add(time.Hour))
	}
	assert.Len(t, s.memory.recent, maxConversations)
	assert.Empty(t, s.memory.recall(conversation{id: "0"}, friday(h).Real).business)
	assert.Equal(t, "kept", s.memory.recall(conversation{id: "10"}, friday(h).Real).business)
}

func TestPartsInPlaceOfAQuery(t *testing.T) {
	h := seaside(t)
	for _, tc := range []struct {
		in             wire.PlacesInput
		location, want string
	}{
		{wire.PlacesInput{BusinessType: "cafes", Location: "near me"}, "near me", "Near Cup, Far Beans"},
		{wire.PlacesInput{BusinessType: "cafes", Location: "the hotel"}, "the hotel", "Near Cup, Far Beans"},
		{wire.PlacesInput{BusinessType: "cafes", Location: "old town"}, "old town", "Far Beans"},
		{wire.PlacesInput{BusinessType: "cafes", Location: "Bar Harbor"}, "Bar Harbor", ""},
		{wire.PlacesInput{Query: "pizza in Rome", Location: "near Old Town"}, "Old Town", "Luigi's"},
		{wire.PlacesInput{BusinessType: "coffee", Location: "Seaview", Filters: &wire.PlaceFilters{Attributes: []string{"Wi-Fi"}}}, "Seaview", "Far Beans"},
		{wire.PlacesInput{BusinessType: "coffee", Location: "here", Filters: &wire.PlaceFilters{Distance: &wire.Distance{Value: 1, Unit: "mi"}}}, "here", "Near Cup"},
	} {
		result, err := new(Service).Search(h, friday(h), "", tc.in)
		require.NoError(t, err)
		assert.Equal(t, []string{tc.location, tc.want}, []string{result.Location, names(result.Results)})
	}
}

func TestBadInput(t *testing.T) {
	h := seaside(t)
	filtered := func(f wire.PlaceFilters) wire.PlacesInput { return wire.PlacesInput{Query: "bars", Filters: &f} }
	for _, tc := range []struct {
		in          wire.PlacesInput
		field, want string
	}{
		{wire.PlacesInput{}, "query", "cannot be empty"},
		{wire.PlacesInput{Query: " <p></p> "}, "query", "cannot be empty"},
		{wire.PlacesInput{Query: "bars " + strings.Repeat("é", 496)}, "query", "max 500"},
		{wire.PlacesInput{Query: "asdf qwerty zxcv"}, "query", "couldn't understand"},
		{wire.PlacesInput{Query: "?!#%"}, "query", "couldn't understand"},
		{wire.PlacesInput{Query: "12345"}, "query", "couldn't understand"},
		{wire.PlacesInput{Query: "asdf in qwerty"}, "query", "couldn't understand"},
		{wire.PlacesInput{Query: "!@#$%^&*()"}, "query", "couldn't understand"},
		{wire.PlacesInput{BusinessType: "bar", Location: "???"}, "location", "I couldn't understand the location"},
		{wire.PlacesInput{Query: "bars", ConversationID: strings.Repeat("x", 201)}, "conversationId", "max 200"},
		{filtered(wire.PlaceFilters{Rating: 6}), "filters.rating", "1 to 5"},
		{filtered(wire.PlaceFilters{Price: 5}), "filters.price", "to 4"},
		{filtered(wire.PlaceFilters{OpenOn: "someday"}), "filters.openOn", "day of the week"},
		{filtered(wire.PlaceFilters{OpenAt: "9pm"}), "filters.openAt", "21:30"},
		{filtered(wire.PlaceFilters{Distance: &wire.Distance{Value: 2, Unit: "leagues"}}), "filters.distance", "miles"},
		{filtered(wire.PlaceFilters{Attributes: []string{"helipad"}}), "filters.attributes", "Choose from"},
		{filtered(wire.PlaceFilters{Attributes: make([]string, 11)}), "filters.attributes", "max 10"},
	} {
		_, err := new(Service).Search(h, friday(h), "", tc.in)
		public, ok := refusal.As(err)
		if assert.True(t, ok, "%+v", tc.in) {
			assert.Equal(t, []any{refusal.InvalidInput, tc.field}, []any{public.Code, public.Field})
			assert.Contains(t, locale.English.Refusal(public), tc.want)
		}
	}
	assert.Equal(t, "bar", ask(t, new(Service), "bars "+strings.Repeat("é", 495)).BusinessType)
}

func TestAHigherThresholdAsksAboutWhatWasInferred(t *testing.T) {
	for query, field := range map[string]string{"somewhere to eat near me": "businessType", "coffee nearby": "location"} {
		assert.Nil(t, ask(t, &Service{Threshold: 0.6}, query).Ambiguity, query)
		result := ask(t, &Service{Threshold: 0.8}, query)
		require.NotNil(t, result.Ambiguity, query)
		assert.Equal(t, field, result.Ambiguity.Field)
		assert.NotEmpty(t, result.Results, "the question blocks nobody")
	}
	assert.Nil(t, ask(t, &Service{Threshold: 0.95}, "coffee near me").Ambiguity)
}

func TestNear(t *testing.T) {
	h := seaside(t)
	for message, want := range map[string]string{
		"¿dónde comer?":              "Luigi's, Kaiyo",
		"farmacia cerca":             "Boston Drugs",
		"Where can I get a coffee?":  "Near Cup, Far Beans",
		"¿dónde comer en Madrid?":    "",
		"¿hay algún dentista cerca?": "",
		"what time is check-in?":     "",
		"our boats are late":         "",
		"boats":                      "",
		"boats?":                     "Paddle Shed",
		"kayak hire":                 "Paddle Shed",
		"drop table qwe rty":         "",
		"quiero una habitación":      "",
	} {
		assert.Equal(t, want, names(Near(h, friday(h), message)), message)
	}
}
