package prices_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const withOffers = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, maxStayNights: 60 }
features: [{ code: PETS, name: Pets welcome }]
rooms:
  - { id: double, name: Double, numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], capacity: 2, rate: 100 }
  - { id: garden, name: Garden room, number: 20, capacity: 2, rate: 150, features: PETS }
offers:
  - { name: A week, nights: 7+, percentOff: 20 }
  - { name: Spring, promoCode: Spring27, to: 2027-05-31, percentOff: 10, uses: 3 }
  - { name: Winter, promoCode: OLDCODE, bookedBy: 2027-01-31, percentOff: 50 }
extras:
  - { code: dog, name: Dog, price: 10, per: night, requires: PETS }
  - { code: bike, name: Bike, price: 5, maxCount: 2 }
`

func TestACodeSaysWhatItSavesOrWhyNot(t *testing.T) {
	onEachDatabase(t, withOffers, func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		found := core.Search("2027-05-01", "2027-05-03", harness.Args{"promoCode": " spring27"})
		assert.True(t, *found.PromoCodeApplied)
		assert.Equal(t, []wire.Saving{{Name: "Spring", Amount: 20, ByCode: true}}, found.Recommendations[0].Offers)

		for _, tc := range []struct {
			code, arrival, departure, reason string
			total                            float64
			books                            bool
		}{
			{"SPRING", "2027-05-01", "2027-05-03", "no such", 200, false},
			{"OLDCODE", "2027-05-01", "2027-05-03", "expired", 200, false},
			{"SPRING27", "2027-07-01", "2027-07-03", "not valid for this stay", 200, false},
			{"SPRING27", "2027-05-01", "2027-05-08", "saves no more", 560, true},
		} {
			found := core.Search(tc.arrival, tc.departure, harness.Args{"promoCode": tc.code})
			assert.False(t, *found.PromoCodeApplied)
			assert.Contains(t, found.PromoCodeReason, tc.reason)
			assert.InDelta(t, tc.total, found.Recommendations[0].TotalPrice, 0)
			booked := core.Call("create_booking", harness.Stay("standard_double", tc.arrival, tc.departure, email).With(harness.Args{"promoCode": tc.code}))
			assert.Equal(t, map[bool]fault.Code{false: fault.InvalidInput}[tc.books], booked.Code(), tc.reason)
		}

		key := book(core, "standard_double", "2027-05-10", "2027-05-12")
		assert.InDelta(t, 180, totalAfter(core, key, harness.Args{"promoCode": "spring27"}), 0)
		assert.InDelta(t, 200, totalAfter(core, key, harness.Args{"arrival": "2027-07-01", "departure": "2027-07-03"}), 0)

		tools, err := core.ListTools(t.Context(), nil)
		require.NoError(t, err)
		info := core.Call("get_hotel_info", nil)
		shown := info.Text + string(info.Data)
		for _, tool := range tools.Tools {
			shown += tool.Description
		}
		assert.NotRegexp(t, "(?i)spring27|oldcode", shown)
	})
}

func TestTheUsesOfACodeHoldUnderARace(t *testing.T) {
	onEachDatabase(t, withOffers, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		cores, answers := []*harness.Core{core, h.Core(), h.Core()}, make([]harness.Result, 12)
		stay := func(guest int) harness.Args {
			return harness.Stay("standard_double", "2027-05-01", "2027-05-03", fmt.Sprintf("guest%d@example.com", guest)).With(harness.Args{"promoCode": "SPRING27"})
		}
		var racers sync.WaitGroup
		for i := range answers {
			racers.Go(func() {
				answers[i] = cores[i%3].Call("create_booking", stay(i).With(harness.Args{"confirm": true, "expectedTotal": 180}))
			})
		}
		racers.Wait()
		var won []harness.Args
		for i, answer := range answers {
			if answer.Code() == "" {
				won = append(won, harness.Key(harness.Decode[wire.BookingResult](t, answer.Data).ConfirmationNumber, fmt.Sprintf("guest%d@example.com", i)))
			} else {
				assert.Contains(t, answer.Text, "used up")
			}
		}
		require.Len(t, won, 3)
		assert.Contains(t, core.Search("2027-05-01", "2027-05-03", harness.Args{"promoCode": "SPRING27"}).PromoCodeReason, "used up")
		assert.InDelta(t, 270, totalAfter(core, won[0], harness.Args{"departure": "2027-05-04"}), 0, "a change is no further use")

		core.Confirm("cancel_booking", won[1])
		assert.InDelta(t, 180, core.Confirm("create_booking", stay(99)).Details.TotalPrice, 0)
	})
}

func TestGuessingCodesIsLimitedForTheGuesserAlone(t *testing.T) {
	t.Parallel()
	server := harness.NewHotel(t, "").Import(withOffers).Adapter(harness.BehindProxy...)
	guesser := server.Visitor("guesser", "203.0.113.7")
	stay := harness.Stay("standard_double", "2027-05-01", "2027-05-03", email)
	reason := func(c *harness.Client, code string) string {
		return c.Search("2027-05-01", "2027-05-03", harness.Args{"promoCode": code}).PromoCodeReason
	}
	for i := range 10 {
		// A booking's guesses count too, and searches have a limit of their own.
		if i%2 == 0 {
			guesser.Refused(fault.InvalidInput, "create_booking", stay.With(harness.Args{"promoCode": fmt.Sprint("GUESS", i)}))
			continue
		}
		assert.Contains(t, reason(guesser, fmt.Sprint("GUESS", i)), "no such")
	}
	assert.Contains(t, reason(guesser, "GUESS10"), "Too many")
	assert.Contains(t, reason(guesser, "SPRING27"), "Too many")
	guesser.Refused(fault.RateLimited, "create_booking", stay.With(harness.Args{"promoCode": "SPRING27"}))
	assert.Empty(t, reason(server.Visitor("guest", "203.0.113.7"), "SPRING27"))
}

func TestExtrasAreCountedWithinTheirLimitAndNeedTheirFeature(t *testing.T) {
	onEachDatabase(t, withOffers, func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		stay := harness.Stay("standard_double", "2027-05-01", "2027-05-03", email)
		assert.Contains(t, core.Refused(fault.InvalidInput, "create_booking", stay.With(harness.Args{"extraCounts": harness.Args{"bike": 3}})).Message, "at most 2")
		assert.Contains(t, core.Refused(fault.InvalidInput, "create_booking", stay.With(harness.Args{"extras": []string{"dog"}})).Message, "Pets welcome")
		cards := core.Search("2027-05-01", "2027-05-03", harness.Args{"extras": []string{"dog", "dog", "bike", "bike"}}).Recommendations
		require.Len(t, cards, 1)
		assert.InDelta(t, 300+20+10, cards[0].TotalPrice, 0)

		booked := core.Confirm("create_booking", stay.With(harness.Args{"recommendationId": cards[0].ID, "extras": []string{"dog", "bike", "bike"}}))
		assert.Equal(t, map[string]int{"bike": 2}, booked.Details.Rooms[0].ExtraCounts)
		key := harness.Key(booked.ConfirmationNumber, email)
		core.Refused(fault.InvalidInput, "modify_booking", key.With(harness.Args{"roomId": "double"}))
		assert.InDelta(t, 300+20+5, totalAfter(core, key, harness.Args{"extraCounts": harness.Args{"bike": 1}}), 0)
		assert.InDelta(t, 200+5, totalAfter(core, key, harness.Args{"roomId": "double", "extraCounts": harness.Args{"dog": 0}}), 0)

		assert.InDelta(t, 60*80+5, totalAfter(core, key, harness.Args{"departure": "2027-06-30"}), 0)
		assert.Contains(t, core.Refused(fault.InvalidInput, "modify_booking", key.With(harness.Args{"departure": "2027-07-01"})).Message, "60")
	})
}
