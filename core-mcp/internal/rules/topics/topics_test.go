package topics_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
)

// names lists all that a topic finds.
func names(t *testing.T, h *hotel.Hotel, topic string) string {
	t.Helper()
	found, err := topics.Find(h, topic)
	require.NoError(t, err)
	var all []string
	for _, answer := range found.Answers {
		all = append(all, answer.Question)
	}
	for _, subject := range found.Subjects {
		all = append(all, string(subject))
	}
	all = append(all, found.Amenities...)
	for _, feature := range found.Features {
		all = append(all, feature.Code)
	}
	for _, extra := range found.Extras {
		all = append(all, extra.Code)
	}
	for _, pkg := range found.Packages {
		all = append(all, pkg.ID)
	}
	for _, kind := range found.Kinds {
		all = append(all, kind.ID)
	}
	if found.General {
		all = append(all, "everything")
	}
	return strings.Join(all, " | ")
}

func TestTopicsOfTheDemo(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	for topic, want := range map[string]string{
		"late arrival":            "Can I arrive late? | checkTimes",
		"We're arriving at 1 am":  "Can I arrive late?",
		"late checkout":           "Can I check in early or check out late? | checkTimes | pkg_romantic | pkg_luxury",
		"CRIBS":                   "Do you have cots for babies?",
		"parking and charging":    "Is there parking? | Can I charge an electric car? | parking",
		"¿Hay estacionamiento?":   "Is there parking?",
		"payment":                 "How do I pay? | payment",
		"dogs in rooms":           "Are pets welcome? | PET_FRIENDLY",
		"room service":            "Is there a restaurant or room service?",
		"rooms":                   "rooms",
		"Serenity Suite":          "room_201",
		"spa":                     "Is there a spa? | pkg_wellness",
		"lifeguard":               "When is the pool open?",
		"cancellation policy":     "cancellation",
		"air conditioning":        "air conditioning",
		"ice machine":             "",
		"tennis hours and prices": "",
		"":                        "everything",
		"about the hotel":         "everything",
	} {
		assert.Equal(t, want, names(t, demo, topic), topic)
	}
	for _, entry := range demo.FAQ {
		found, err := topics.Find(demo, entry.Question)
		require.NoError(t, err)
		require.NotEmpty(t, found.Answers, entry.Question)
		assert.Equal(t, entry, found.Answers[0])
		assert.Empty(t, found.Unmentioned, entry.Question)
	}
}

func TestAWordThatOnlyQualifiesAnUnknownOneIsANearMiss(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	for nearMiss, asked := range map[bool][]string{
		true: {"car rental", "Is there an electric car rental?", "dog sitting", "pool table", "wifi password", "alquiler de aparcamiento"},
		false: {
			"car", "valet parking", "parking lot", "parking for my van", "what time is breakfast served", "payment methods", "cancellation terms",
			"breakfast parking wifi", "car rental and breakfast", "arriving 1 am", "lifeguard", "casino", "fitness center", "desayuno incluido",
		},
	} {
		for _, topic := range asked {
			found, err := topics.Find(demo, topic)
			require.NoError(t, err)
			assert.Equal(t, nearMiss, found.NearMiss, topic)
		}
	}
}

func TestTopicsInOtherLanguagesAndAtTheirLimits(t *testing.T) {
	h := &hotel.Hotel{FAQ: []hotel.Answer{{Question: "Wann gibt es Frühstück?"}, {Question: "駐車場はありますか"}, {Question: "Opening hours"}}}
	assert.Equal(t, "Wann gibt es Frühstück?", names(t, h, "Frühstückszeiten"))
	assert.Equal(t, "駐車場はありますか", names(t, h, "駐車場"))
	assert.Equal(t, "Opening hours", names(t, h, "opening hours"))
	assert.Empty(t, names(t, h, strings.Repeat("x ", topics.MaxTopic/2)))

	for range 20 {
		h.FAQ = append(h.FAQ, hotel.Answer{Question: "Bikes"})
	}
	assert.Equal(t, 8, strings.Count(names(t, h, "bike"), "Bikes"))
	_, err := topics.Find(h, strings.Repeat("é", topics.MaxTopic+1))
	assert.ErrorContains(t, err, "tooLong")
}

func TestWhatIsOftenAsked(t *testing.T) {
	asked := []string{
		"Hi, can we rent bikes?", "Do you have a tennis court on the 12th of May? Tennis!", "Is there a bike shed for 2?", "Hello, is the tennis court lit?",
		"Where can I leave my bike?", "Can I rent a bike for 2 days?", "Is there a safe?",
	}
	want := []topics.Frequent{{Words: "bikes", Count: 4, Example: asked[0]}, {Words: "tennis court", Count: 2, Example: asked[1]}}
	assert.Equal(t, want, topics.Often(asked, 10))
	assert.Equal(t, want[:1], topics.Often(asked, 1))
}
