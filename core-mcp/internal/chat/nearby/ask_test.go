package nearby

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/wire"
)

func TestAFollowUpKeepsWhatWasAskedFor(t *testing.T) {
	h := seaside(t)
	for chat, want := range map[string]string{
		"coffee near downtown|open now":                      "Near Cup",
		"coffee|open now|what about on Sunday?":              "Far Beans",
		"coffee near me|open on Sunday|open now":             "Near Cup",
		"coffee near me|anything cheaper?":                   "Far Beans",
		"coffee near me|with wifi|without wifi":              "Near Cup",
		"coffee near me|cheap|open now|never mind the price": "Near Cup",
		"coffee near me|in the old town":                     "Far Beans",
		"coffee in the old town|open for breakfast":          "Far Beans",
		"cheap coffee near me|a pharmacy":                    "Boston Drugs",
		"una cafetería cerca de mí|¿abierta ahora?":          "Near Cup",
		"is Far Beans open?|what is its address?":            "Far Beans",
	} {
		var s Service
		var result wire.PlacesResult
		var answer Answer
		for message := range strings.SplitSeq(chat, "|") {
			result, answer = ask(t, &s, message), Ask(h, friday(h), message, answer.Topic)
		}
		assert.Equal(t, want, names(result.Results), chat)
		assert.Equal(t, want, names(answer.Places), chat)
	}
	var s Service
	ask(t, &s, "coffee near me")
	assert.Equal(t, "Boston Drugs", names(ask(t, &s, "anything open 24 hours near me").Results), "a search of its own")

	topic := []string{"coffee"}
	for _, message := range []string{"Ana Ruiz", "yes", "thanks", "2 adults", "a double room tomorrow"} {
		assert.False(t, Ask(h, friday(h), message, topic).Asked, message)
	}
	for range 20 {
		topic = Ask(h, friday(h), "open now", topic).Topic
	}
	assert.Equal(t, []any{maxTopic, "coffee"}, []any{len(topic), topic[0]})
}

func TestAFilterIsNoPartOfThePlace(t *testing.T) {
	for query, want := range map[string]string{
		"restaurants near me $$": "near me", "pharmacy near me 24 hours": "near me", "coffee near me asap": "near me",
		"pharmacy near the hotel 24 h": "near the hotel", "bars in truro $$$": "truro", "bars in Truro 24/7": "Truro",
		"farmacia cerca de mí 24 horas": "cerca de mí",
	} {
		result := ask(t, new(Service), query)
		assert.Equal(t, want, result.Location, query)
		assert.Equal(t, !strings.HasSuffix(query, "asap"), result.Filters.Price > 0 || result.Filters.Open24Hours, query)
	}
}

func TestAMealOrAPartOfTheDayIsATime(t *testing.T) {
	for query, want := range map[string]wire.PlaceFilters{
		"cafes open for breakfast":              {OpenAt: "08:30"},
		"restaurants open for dinner on Sunday": {OpenAt: "20:00", OpenOn: "sunday"},
		"a pharmacy open tomorrow afternoon":    {OpenAt: "16:00", OpenOn: "tomorrow"},
		"restaurantes abiertos para cenar":      {OpenAt: "21:00"},
		"farmacia abierta por la mañana":        {OpenAt: "10:00"},
		"restaurants open now for lunch":        {OpenNow: true},
		"a lunch place that is open":            {OpenNow: true},
		"a table for dinner":                    {},
	} {
		assert.Equal(t, want, ask(t, new(Service), query).Filters, query)
	}
	h := seaside(t)
	h.Guide[0].Hours = "Fr 07:00-15:00"
	assert.Equal(t, "Near Cup", names(Near(h, friday(h), "what is open for breakfast?")), "on Friday night that is Saturday's")
}

func TestOnTheWay(t *testing.T) {
	h := seaside(t)
	h.Guide[1].Position = north(-100)
	for query, want := range map[string]string{
		"coffee on the way to Paddle Shed":      "Near Cup, Far Beans",
		"coffee on my way to the old town":      "Far Beans, Near Cup",
		"coffee on the way to the airport":      "Near Cup, Far Beans",
		"coffee on the way":                     "Near Cup, Far Beans",
		"una cafetería de camino al aeropuerto": "Near Cup, Far Beans",
	} {
		result, err := new(Service).Search(h, friday(h), "", wire.PlacesInput{Query: query})
		require.NoError(t, err)
		assert.Equal(t, []any{want, []string{"coffee shop"}}, []any{names(result.Results), result.BusinessTypes}, query)
		assert.Equal(t, strings.Contains(query, " a"), strings.Contains(result.Message, "does not know the way"), query)
	}
}

func TestAPlaceByItsName(t *testing.T) {
	for query, want := range map[string]string{
		"is Paddle open?":                   "Paddle Shed",
		"is the paddle shed still open":     "Paddle Shed",
		"when does the beans cafe close?":   "Far Beans",
		"phone number of the Beans café":    "Far Beans",
		"¿está abierto Paddle?":             "Paddle Shed",
		"is the pharmacy actually open?":    "Boston Drugs",
		"is there coffee open near Paddle?": "Near Cup",
		"is the shed open?":                 "",
		"is Mario's Pizza open?":            "",
		"is Quillfeather open on Sunday?":   "",
		"¿a qué hora cierra Doña Remedios?": "",
	} {
		result := ask(t, new(Service), query)
		assert.Equal(t, want, names(result.Results), query)
		assert.Equal(t, want == "", strings.Contains(result.Message, "lists no place called"), query)
	}
	assert.Contains(t, ask(t, new(Service), "is Luigi's open on Sunday?").Message, "closed at the time asked")
	assert.Contains(t, ask(t, new(Service), "is Luigi's open on Monday?").Message, "open at the time asked")
	assert.Contains(t, ask(t, new(Service), "is Kaiyo open on Monday?").Message, "does not list its hours")
}

func TestTheFiltersToDropAreTheFewestThatHelp(t *testing.T) {
	for query, want := range map[string]wire.PlaceFilters{
		"cheap sushi near me":                         {Price: 1},
		"coffee with a rooftop near me":               {Attributes: []string{"rooftop"}},
		"cheap coffee with wifi open now near me":     {OpenNow: true},
		"luxury coffee with wifi within 200 m":        {Price: 4, Distance: &wire.Distance{Value: 200, Unit: "meters"}},
		"thai food near me that is not too expensive": {Cuisine: "thai"},
	} {
		result := ask(t, new(Service), query)
		require.NotNil(t, result.DropFilters, query)
		assert.Equal(t, describeFilters(want), describeFilters(*result.DropFilters), query)
	}
	result := ask(t, new(Service), "cheap sushi near me")
	assert.Contains(t, result.Message, "Leave aside the price, and it has 1 place.")
	assert.Contains(t, Details(result).Advice["es"], "el precio")
}

func TestAnAnswerForAGuest(t *testing.T) {
	h := seaside(t)
	h.Guide[2].Phone = "+1 555 0100"
	say := func(message, code string) string { return Ask(h, friday(h), message, nil).Say(code, 1) }
	assert.Equal(t, `Nearby, the hotel recommends:
• Luigi's (restaurant, pizza, $$): 2.9 km from the hotel, open now, until 02:00.
9 Mill Road · Phone: +1 555 0100
Map: https://www.openstreetmap.org/?mlat=45.02608&mlon=-124.00000#map=17/45.02608/-124.00000`, say("where can we eat?", "en"))
	assert.Regexp(t, `(?s)Sin tener en cuenta la distancia.*Far Beans.*Mapa: `, say("una cafetería con wifi a menos de 200 m", "es"))
	assert.Contains(t, say("a dentist?", "en"), "lists nothing of that kind")
	assert.Contains(t, say("is Quillfeather open?", "en"), "no place of that name")
	assert.Empty(t, say("what time is check-in?", "en"))
}
