package guest_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/tooltest"
	"gauvendi/shared/wire"
)

func TestHotelInfoAndPictureDescriptors(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	tooltest.Snapshot(t, demo, guest.GetHotelInfo(nil, hotel.Clock{}, ""), guest.GetPicture(nil))
}

func TestHotelInfoByTopic(t *testing.T) {
	h, err := hoteltest.Parse([]byte(`
hotel: { name: Inn, timezone: Europe/Paris, currency: EUR, phone: "+33 1 00" }
rooms: [{ id: double, name: Double, number: 1, capacity: 2, rate: 100 }]
seasons: [{ id: fair, dates: 2087-05-01 to 2087-05-09 }]
offers: [{ name: Exhibitors, promoCode: EXPO, percentOff: 10 }]
extras:
  - { code: bike, name: Bicycle, price: 5, per: night, season: fair }
  - { code: clean, name: Final cleaning, price: 40, compulsory: true }
faq: [{ question: "Is there a gym?", answer: We have none. }]
`))
	require.NoError(t, err)
	ask := func(topic string) tools.Reply {
		arguments, _ := json.Marshal(wire.HotelInfoInput{Topic: topic})
		reply, err := guest.GetHotelInfo(func(context.Context) *hotel.Hotel { return h }, hotel.Clock{}, "").Handle(t.Context(), tools.Call{Arguments: arguments})
		require.NoError(t, err)
		return reply
	}
	assert.Equal(t, wire.HotelAnswers{FAQ: []wire.Answer{{Question: "Is there a gym?", Answer: "We have none."}}}, ask("gym").Data.(wire.HotelTopic).HotelAnswers)

	unknown := ask("sauna")
	assert.Empty(t, unknown.Data.(wire.HotelTopic).FAQ)
	assert.Regexp(t, `(?s)has not said.*ask_hotel.*\+33 1 00.*Is there a gym\?`, unknown.Text)

	near := ask("gym classes")
	assert.Empty(t, near.Data.(wire.HotelTopic).FAQ)
	assert.Len(t, near.Data.(wire.HotelTopic).Related, 1)
	assert.Regexp(t, `(?s)has not said.*ask_hotel.*only share a word.*We have none`, near.Text)
	assert.Regexp(t, `(?s)We have none.*"sauna".*ask_hotel`, ask("gym or sauna").Text)

	assert.Regexp(t, `(?s)Bicycle \(bike\): 5.00 EUR.*2087-05-01`, ask("bicycles").Text)
	assert.NotContains(t, ask("bicycles").Text, "cleaning")
	assert.Regexp(t, `Compulsory.*Final cleaning.*40.00 EUR`, ask("cleaning").Text)
	assert.NotContains(t, ask("cleaning").Text, "2087")
	assert.NotRegexp(t, "EXPO|Exhibitors", ask("discounts for exhibitors, promo code EXPO").Text)

	for n := range 10 {
		h.FAQ = append(h.FAQ, hotel.Answer{Question: fmt.Sprint("Long ", n), Answer: strings.Repeat("a", hotel.MaxDescription)})
	}
	whole := ask("").Data.(wire.HotelInfo)
	assert.Len(t, whole.Rooms, 1)
	assert.Len(t, whole.FAQ, 4)
	assert.Len(t, whole.OtherQuestions, 7)
}
