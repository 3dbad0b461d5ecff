package search_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// shown is the cards as "id total label".
func shown(result present.Search) (cards []string) {
	for i, card := range result.Cards {
		cards = append(cards, fmt.Sprint(card.ID(), " ", result.Hotel.Currency.Decimal(card.Quote.Total), " ",
			result.Structured().Recommendations[i].Label))
	}
	return cards
}

func wishing(priorities ...string) search.Input {
	in := couple()
	in.FeaturePriorities = priorities
	return in
}

func TestDemoRomantic(t *testing.T) {
	result := demo(t).find(wishing("romantic"))
	assert.Equal(t, []string{
		"pkg_romantic_room201 1003.20 Best Match For You",
		"pkg_romantic_room401 1108.80 Available Now",
		"pkg_value_room101 638.00 Close Alternative",
		"pkg_value_room102 638.00 Close Alternative",
	}, shown(result))

	cards := result.Structured().Recommendations
	assert.Equal(t, "Romantic Getaway - Serenity Suite", cards[0].Name)
	assert.Equal(t, []float64{912, 456, 1003.2}, []float64{cards[0].Price, cards[0].PricePerNight, cards[0].TotalPrice})
	assert.Equal(t, wire.OtherPackage{ID: "pkg_value", Name: "Great Value Stay", TotalPrice: 836}, cards[0].OtherPackages[0])
	assert.Equal(t, 33, *cards[2].MatchPercent)
	assert.Equal(t, []string{"FIREPLACE", "LARGE_BATHTUB"}, cards[2].MissingFeatures)

	details := result.Details().RecommendationsByID["pkg_romantic_room201"]
	assert.Equal(t, "201", details.RoomDetails.RoomNumber)
	price := details.PriceBreakdown
	assert.Equal(t, []float64{200, 180, 912, 91.2, 1003.2}, []float64{price.BasePrice, price.FeatureSurcharges, price.Subtotal, price.Taxes, price.Total})
}

func TestDemoLuxury(t *testing.T) {
	assert.Equal(t, []string{"pkg_luxury_room401 1386.00 Best Match For You", "pkg_value_room403 737.00 Great Value"},
		shown(demo(t).find(wishing("luxury")))[:2])
}

func TestInnPrices(t *testing.T) {
	for want, in := range map[string]search.Input{
		"bb_double 225.00":    {NumberOfAdults: 1, MustHave: []string{"pet friendly"}},
		"half_double 494.00":  {NumberOfAdults: 2, ChildAges: []int{1}, MustHave: []string{"half board"}, Extras: []string{"DOG"}},
		"half_family 821.00":  {NumberOfAdults: 2, ChildAges: []int{5, 14}, FeaturePriorities: []string{"Media Pension"}},
		"saver_double 298.00": {NumberOfAdults: 2, FeaturePriorities: []string{"non-refundable"}},
	} {
		in.Arrival, in.Departure = arrival, departure
		assert.Equal(t, want+" Best Match For You", shown(inn(t).find(in))[0])
	}
}

func TestPackageChoice(t *testing.T) {
	assert.Equal(t, "pkg_value", demo(t).find(wishing("ocean view")).Cards[0].Package.ID, "one ordinary wish is no upsell")
	assert.Equal(t, "bb", inn(t).find(couple()).Cards[0].Package.ID, "refundable goes before cheaper")

	tight := couple()
	tight.MaxTotalPrice = new(298.0)
	result := inn(t).find(tight)
	assert.Equal(t, []string{"saver_double 298.00 Best Match For You"}, shown(result))
	assert.Empty(t, result.Cards[0].OtherPackages)

	tight.Avoid = []string{"non-refundable"}
	assert.Contains(t, inn(t).find(tight).Message(), "The lowest total for these dates is 330.00 EUR")
}

func TestAPackageLeadsOnlyIfAllThatItRequiresIsWanted(t *testing.T) {
	assert.Equal(t, "pkg_value_room201 836.00 Best Match For You", shown(demo(t).find(wishing("quiet", "sea view")))[0])

	result := demo(t).find(wishing("quiet", "sea view", "bathtub"))
	assert.Equal(t, "pkg_wellness_room201 1086.80 Best Match For You", shown(result)[0])
	assert.Equal(t, new(836.0), result.Structured().Recommendations[0].LowestTotalPrice)
	assert.Contains(t, result.Text(), "Lowest total: 836.00 as Great Value Stay (pkg_value_room201)")
	assert.Nil(t, result.Structured().Recommendations[1].LowestTotalPrice)
}

func TestFreeCancellationGoesByTheDate(t *testing.T) {
	in := couple()
	in.MustHave = []string{"Free-Cancellation"}
	result := inn(t).find(in)
	assert.Equal(t, "bb_double 330.00 Best Match For You", shown(result)[0])
	assert.NotContains(t, result.Text(), "non-refundable")

	in.Arrival, in.Departure = "2027-03-02", "2027-03-04"
	late := inn(t).find(in).Structured()
	assert.Equal(t, "No room with free cancellation is on offer for these dates.", late.Message)
	assert.Equal(t, "2027-03-04", late.Alternatives[0].Arrival)

	in.MustHave = nil
	assert.Equal(t, "saver", inn(t).find(in).Cards[0].Package.ID, "nobody pays more for a right that has run out")
}

func TestSummariesTellRoomsApartAndClaimNoRequest(t *testing.T) {
	for _, wishes := range [][]string{nil, {"romantic"}, {"sea view"}, {"business", "breakfast"}} {
		in := wishing(wishes...)
		in.Limit = new(10)
		seen := map[string]bool{}
		for _, card := range demo(t).find(in).Structured().Recommendations {
			assert.False(t, seen[card.Summary], card.Summary)
			assert.NotContains(t, card.Summary, "request")
			seen[card.Summary] = true
		}
	}
	twins := described(t, `
hotel: {name: Hut, timezone: UTC, currency: EUR, baseRate: 50}
rooms: [{id: a, number: '1', capacity: 2, description: Faces east.}, {id: b, number: '2', capacity: 2, description: Faces west.}]`)
	assert.Equal(t, "Sleeps 2. Faces west.", twins.find(couple()).Structured().Recommendations[1].Summary)
}

func TestAPriceIsShownByItsFeatures(t *testing.T) {
	assert.Equal(t, []wire.PricePart{
		{Kind: "base", Amount: 400, PerNight: 200}, {Kind: "feature", Name: "Ocean View", Amount: 100, PerNight: 50},
		{Kind: "feature", Name: "Private Balcony", Amount: 80, PerNight: 40}, {Kind: "package", Name: "Oceanfront Retreat", Amount: 87},
	}, demo(t).find(wishing("ocean view", "balcony")).Details().RecommendationsByID["pkg_oceanfront_room101"].PriceBreakdown.Parts)
}

func TestSpellings(t *testing.T) {
	demo, inn := demo(t), inn(t)
	for entry, want := range map[string]string{
		"ocean_view": "OCEAN_VIEW", "Ocean Views": "OCEAN_VIEW", "oceanview": "OCEAN_VIEW", "SEA-VIEW": "OCEAN_VIEW",
		"balconies": "BALCONY", "terraces": "BALCONY", "Wi-Fi": "HIGH_SPEED_WIFI", "fire places": "FIREPLACE",
		"dogs": "PET_FRIENDLY", "twin bed": "TWIN_BEDS", "king-size beds": "KING_BED", "Breakfasts": "breakfast",
	} {
		assert.Equal(t, []string{want}, demo.find(wishing(entry)).Wanted, entry)
	}
	assert.Equal(t, []string{"BALCONY", "SEA_VIEW"}, inn.find(wishing("balcones", "vistas al mar", "BALCON")).Wanted)
}

func TestWishesThatEarnNoPoints(t *testing.T) {
	unknown := demo(t).find(wishing("helipad"))
	assert.Equal(t, []string{"helipad"}, unknown.Structured().UnknownFeatures)
	assert.Contains(t, unknown.Text(), `left out of the search: "helipad"`)
	assert.Equal(t, search.AvailableNow, unknown.Cards[0].Label)

	amenity := demo(t).find(wishing("pools"))
	assert.Empty(t, amenity.Unknown)
	assert.Nil(t, amenity.Cards[0].MatchPercent)
	assert.Equal(t, search.BestMatch, amenity.Cards[0].Label)
}

func TestTheGuestIsToldWhenNothingMatchesWell(t *testing.T) {
	const notice = "No exact matches"
	in := wishing("garden view", "minibar", "kitchenette", "fireplace")
	assert.Contains(t, demo(t).find(in).Structured().Message, notice)
	assert.NotContains(t, demo(t).find(wishing("romantic")).Text(), notice)

	in = wishing("romantic")
	in.Sort, in.Limit = search.SortByPrice, new(1)
	assert.NotContains(t, demo(t).find(in).Text(), notice, "a more expensive room does match")
}

func TestAnEssentialWishIsNeverTradedAway(t *testing.T) {
	result := demo(t).find(wishing("romantic", "wheelchair"))
	require.Len(t, result.Cards, 1)
	assert.Equal(t, "room_102", result.Cards[0].Kind.ID)
}

func TestAssumedAgesAreMentionedWhereTheyMatter(t *testing.T) {
	in := couple()
	in.NumberOfChildren = new(1)
	assert.Contains(t, inn(t).find(in).Text(), "priced as 17")
	assert.NotContains(t, demo(t).find(in).Text(), "priced as 17")
}

func TestTextIsEnoughToBook(t *testing.T) {
	in := couple()
	in.Extras = []string{"perro"}
	text := inn(t).find(in).Text()
	for _, part := range []string{
		"All as Alojamiento y desayuno", "1. 354.00 EUR: Doble", "id bb_double", "(saver_double, non-refundable)",
		"Free cancellation until 2027-03-12 15:00", "create_booking", "extras DOG", "recommendationId",
	} {
		assert.Contains(t, text, part)
	}
}

func TestDescriptionListsWhatThisHotelHas(t *testing.T) {
	description := present.DescribeWishes(inn(t).hotel)
	for _, part := range []string{"SEA_VIEW (Vista al mar)", "half board", "parking", "DOG (Perro, 12.00 EUR per night)"} {
		assert.Contains(t, description, part)
	}
}

func TestBadInput(t *testing.T) {
	type input = search.Input
	demo := demo(t)
	for _, tc := range []struct {
		field, message string
		spoil          func(*input)
	}{
		{"arrival", "Invalid date format. Use YYYY-MM-DD", func(in *input) { in.Arrival = "2027-02-29" }},
		{"arrival", "Arrival date must be today or in the future", func(in *input) { in.Arrival = "2027-02-28" }},
		{"departure", "Departure must be after arrival", func(in *input) { in.Departure = arrival }},
		{"departure", "is 30 days. For a longer stay, please contact the hotel at +1-555-HOTEL-1.", func(in *input) { in.Departure = "2027-04-15" }},
		{"numberOfAdults", "At least 1 adult required", func(in *input) { in.NumberOfAdults = 0 }},
		{"numberOfAdults", "Maximum 6 guests per room", func(in *input) { in.NumberOfChildren, in.NumberOfRooms = new(5), new(1) }},
		{"numberOfAdults", "larger group, please contact the hotel at +1-555-HOTEL-1", func(in *input) { in.NumberOfAdults = 61 }},
		{"parties", "at most 60 guests in 10 rooms", func(in *input) { in.Parties = make([]search.RoomParty, 11) }},
		{"parties.1.numberOfAdults", "At least 1 adult", func(in *input) { in.Parties = []search.RoomParty{{NumberOfAdults: 2}, {ChildAges: []int{9}}} }},
		{"numberOfAdults", "does not agree with parties", func(in *input) { in.Parties = []search.RoomParty{{NumberOfAdults: 2}, {NumberOfAdults: 1}} }},
		{"childAges", "does not agree", func(in *input) { in.Parties, in.ChildAges = []search.RoomParty{{NumberOfAdults: 2}}, []int{4} }},
		{"numberOfAdults", "Maximum 6 guests per room", func(in *input) { in.NumberOfAdults, in.NumberOfRooms = 13, new(2) }},
		{"numberOfRooms", "Every room needs an adult", func(in *input) { in.NumberOfRooms = new(3) }},
		{"numberOfRooms", "from 1 to 10", func(in *input) { in.NumberOfRooms = new(0) }},
		{"featurePriorities", "Too many feature filters", func(in *input) { in.FeaturePriorities = make([]string, 11) }},
		{"avoid", "too long", func(in *input) { in.Avoid = []string{string(make([]byte, 101))} }},
		{"mustHave", "Choose from: OCEAN_VIEW, CITY_VIEW", func(in *input) { in.MustHave = []string{"helipad"} }},
		{"avoid", "Choose from: FIREPLACE, LARGE_BATHTUB, OCEAN_VIEW", func(in *input) { in.Avoid = []string{"romantic"} }},
		{"extras", "sells no extras", func(in *input) { in.Extras = []string{"DOG"} }},
		{"maxTotalPrice", "negative", func(in *input) { in.MaxTotalPrice = new(-1.0) }},
		{"sort", `"match" or "price"`, func(in *input) { in.Sort = "stars" }},
		{"limit", "from 1 to 10", func(in *input) { in.Limit = new(11) }},
	} {
		in := couple()
		tc.spoil(&in)
		_, err := demo.engine.Find(t.Context(), in, nil)
		public, ok := refusal.As(err)
		require.True(t, ok, tc.message)
		assert.Equal(t, refusal.InvalidInput, public.Code)
		assert.Equal(t, tc.field, public.Field)
		assert.Contains(t, locale.English.Refusal(public), tc.message)
	}
}
