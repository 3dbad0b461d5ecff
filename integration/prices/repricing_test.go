package prices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

const guesthouse = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }
rooms:
  - { id: double, numbers: [1, 2], capacity: 3, rate: 100 }
  - { id: suite, number: 9, capacity: 3, rate: 750 }
`

func later(h *harness.Hotel, today string) *harness.Core {
	h.Env = []string{"GAUVENDI_TODAY=" + today}
	return h.Core()
}

func TestAChangeOnALaterDayOrAfterNewPrices(t *testing.T) {
	const (
		fourForThree = "offers: [{ name: Free night, stay: 4, pay: 3 }]\n"
		ski          = "extras: [{ code: ski, prices: [{ price: 200 }, { daysAhead: 30+, price: 150 }] }, { code: park, price: 5 }, " +
			"{ code: late, price: 25, compulsory: true, daysAhead: 0-5 }]"
	)
	for name, tc := range map[string]struct {
		prices, edited, today, departure string
		extras                           []string
		change                           harness.Args
		want                             float64
	}{
		"offers do not add up": {
			prices: "offers: [{ name: Early, daysAhead: 90+, percentOff: 30 }, { name: Free night, stay: 4, pay: 3 }]",
			today:  "2027-06-01", departure: "2027-07-04", change: harness.Args{"departure": "2027-07-05"}, want: 300,
		},
		"one night is free, not two": {
			prices:    fourForThree + "rates: [{ rooms: double, from: 2027-07-05, price: 80 }]",
			edited:    "rates: [{ rooms: double, price: 101 }, { rooms: double, from: 2027-07-05, price: 80 }]",
			departure: "2027-07-05", change: harness.Args{"departure": "2027-07-06"}, want: 400,
		},
		"a week reaches into the next season": {
			prices:    "rates: [{ rooms: double, to: 2027-07-04, price: 490, per: week }, { rooms: double, from: 2027-07-05, price: 420, per: week }]",
			edited:    "rates: [{ rooms: double, to: 2027-07-04, price: 497, per: week }, { rooms: double, from: 2027-07-05, price: 420, per: week }]",
			departure: "2027-07-05", change: harness.Args{"departure": "2027-07-08"}, want: 4*70 + 3*60,
		},
		"a rate for long stays is for the new night": {
			prices: "rates: [{ minNights: 7, percent: -20 }]", departure: "2027-07-07", change: harness.Args{"departure": "2027-07-08"}, want: 680,
		},
		"groups of offers keep their order": {
			prices: "offers: [{ name: Early, daysAhead: 90+, percentOff: 20 }, { name: Voucher, amountOff: 100, group: more }]\nextras: [{ code: taxi, price: 45 }]",
			today:  "2027-06-01", departure: "2027-07-06", change: harness.Args{"extras": []string{"taxi"}}, want: 345,
		},
		"an extra keeps its early price": {
			prices: ski, today: "2027-06-27", departure: "2027-07-03", extras: []string{"ski"}, change: harness.Args{"extras": []string{"ski", "park"}}, want: 355,
		},
		"an extra that is added late gets none": {
			prices: ski, today: "2027-06-27", departure: "2027-07-03", change: harness.Args{"extras": []string{"ski"}}, want: 400,
		},
	} {
		t.Run(name, func(t *testing.T) {
			onEachDatabase(t, guesthouse+tc.prices, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
				stay := harness.Stay("standard_double", "2027-07-01", tc.departure, email).With(harness.Args{"extras": append([]string{}, tc.extras...)})
				key := harness.Key(core.Confirm("create_booking", stay).ConfirmationNumber, email)
				if tc.edited != "" {
					h.Import(tc.edited)
				}
				if tc.today != "" {
					core = later(h, tc.today)
				}
				assert.InDelta(t, tc.want, totalAfter(core, key, tc.change), 0)
			})
		})
	}
}

func TestALastMinutePriceComesWithItsTerms(t *testing.T) {
	const lastMinute = "offers: [{ name: Late, daysAhead: 0-14, percentOff: 30 }]\nterms: [{ daysAhead: 0-14, cancellation: [{ percent: 100 }] }]"
	onEachDatabase(t, guesthouse+lastMinute, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		key := book(core, "standard_double", "2027-07-01", "2027-07-03")
		core = later(h, "2027-06-20")
		assert.Zero(t, feeOf(core, key))
		assert.InDelta(t, 140, totalAfter(core, key, harness.Args{"guestDetails": harness.Args{"numberOfAdults": 1}}), 0)
		assert.InDelta(t, 140, feeOf(core, key), 0)
	})
}

func TestAFreeFirstNightDoesNotTakeTheFeeWithIt(t *testing.T) {
	const offer = "offers: [{ name: Free night, stay: 4, pay: 3 }]\nrates: [{ from: 2027-03-02, percent: 10 }]"
	onEachDatabase(t, guesthouse+offer, func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		assert.InDelta(t, 110, feeOf(core, book(core, "standard_double", "2027-03-01", "2027-03-05")), 0)
	})
}

func TestAFirstRoomKeepsTheFeeOfTheRoomThatItWas(t *testing.T) {
	onEachDatabase(t, guesthouse+"extras: [{ code: park, price: 5 }]", func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		key := harness.Key(core.Confirm("create_booking", harness.Stay("standard_suite", "2027-03-02", "2027-03-10", email).With(harness.Args{
			"extras": []string{"park"}, "additionalRooms": []harness.Args{{"recommendationId": "standard_double", "numberOfAdults": 2}},
		})).ConfirmationNumber, email)
		totalAfter(core, key, harness.Args{"room": 1, "roomId": "double"})
		assert.InDelta(t, 850, feeOf(core, key), 0)
		assert.InDelta(t, 745, *core.Confirm("cancel_booking", key.With(harness.Args{"room": 1})).Fee, 0)
		assert.InDelta(t, 105, feeOf(core, key), 0)
	})
}

func TestAGuestCannotWearDownAnAgreedPrice(t *testing.T) {
	const prices = "rates: [{ rooms: double, from: 2027-12-31, to: 2027-12-31, price: 1000 }]\n" +
		"extras: [{ code: dinner, price: 50, per: personNight }, { code: parking, price: 2000 }]"
	onEachDatabase(t, guesthouse+prices, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		staff := h.Core("--toolsets", "staff")
		agree := func(total float64, arrival, departure string, extras ...string) harness.Args {
			stay := harness.Stay("standard_double", arrival, departure, email).
				With(harness.Args{"agreedTotal": total, "expectedTotal": total, "confirm": true, "extras": append([]string{}, extras...)})
			return harness.Key(harness.Must[wire.StaffWrite](staff.Client, "book_for_guest", stay).Booking.ConfirmationNumber, email)
		}
		key := agree(90, "2027-12-29", "2027-12-30")
		assert.InDelta(t, 1190, totalAfter(core, key, harness.Args{"departure": "2028-01-01"}), 0)
		assert.InDelta(t, 1000, totalAfter(core, key, harness.Args{"arrival": "2027-12-31"}), 0)

		key = agree(320, "2027-07-01", "2027-07-04", "dinner")
		assert.InDelta(t, 160, totalAfter(core, key, harness.Args{"extras": []string{}}), 0, "the dinners were half of it")
		assert.InDelta(t, 460, totalAfter(core, key, harness.Args{"extras": []string{"dinner"}}), 0)
		assert.InDelta(t, 160, totalAfter(core, key, harness.Args{"extras": []string{}}), 0, "what was added at its full price comes off whole")

		key = agree(450, "2027-08-01", "2027-08-06")
		totalAfter(core, key, harness.Args{"extras": []string{"parking"}})
		assert.InDelta(t, 360+2000, totalAfter(core, key, harness.Args{"departure": "2027-08-05"}), 0)
		assert.InDelta(t, 360, totalAfter(core, key, harness.Args{"extras": []string{}}), 0, "an extra is no part of a night")
	})
}
