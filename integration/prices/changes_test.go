package prices_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// inn has only keys of 1.0.0. Today is 1 March 2027.
const inn = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, cancellationFee: 50% }
rooms:
  - { id: single, numbers: [1, 2, 3], capacity: 2, rate: 80 }
  - { id: suite, numbers: [8, 9], capacity: 4, rate: 500 }
packages:
  - { id: flex }
  - { id: saver, modifier: 0.9, refundable: false }
  - { id: half, modifier: 1.1, perAdultNight: 20 }
rates:
  - { minNights: 7, percent: -30 }
`

func onEachDatabase(t *testing.T, file string, test func(*testing.T, *harness.Hotel, *harness.Core)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(file)
		test(t, h, h.Core())
		h.Must("check")
	})
}

func book(core *harness.Core, offer, arrival, departure string) harness.Args {
	return harness.Key(core.Confirm("create_booking", harness.Stay(offer, arrival, departure, email)).ConfirmationNumber, email)
}

func feeOf(core *harness.Core, key harness.Args) float64 {
	return *harness.Must[wire.BookingResult](core.Client, "cancel_booking", key).Fee
}

func totalAfter(core *harness.Core, key, change harness.Args) float64 {
	return core.Confirm("modify_booking", key.With(change)).Details.TotalPrice
}

func TestNoChangeTakesTheTotalBelowTheFeeUnlessStaffWaiveIt(t *testing.T) {
	onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		key := book(core, "saver_suite", "2027-05-01", "2027-05-06")
		refused := core.Refused(fault.InvalidState, "modify_booking", key.With(harness.Args{"roomId": "single"}))
		assert.Contains(t, refused.Message, "2250.00 EUR")

		staff, change := h.Core("--toolsets", "staff"), harness.Args{"confirmationNumber": key["confirmationNumber"], "roomId": "single"}
		assert.Contains(t, staff.Refused(fault.InvalidState, "change_for_guest", change).Message, "waiveFee")
		require.Empty(t, staff.Call("change_for_guest", change.With(harness.Args{"waiveFee": true, "confirm": true, "expectedTotal": 360})).Code())
		assert.InDelta(t, 360, feeOf(core, key), 0)
	})
}

func TestTheFeeGrowsWithTheStay(t *testing.T) {
	onEachDatabase(t, inn, func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		key := book(core, "flex_single", "2027-03-02", "2027-03-03")
		assert.InDelta(t, 40, feeOf(core, key), 0)
		assert.InDelta(t, 8400, totalAfter(core, key, harness.Args{"roomId": "suite", "departure": "2027-03-26"}), 0)
		assert.InDelta(t, 4200, feeOf(core, key), 0)
	})
}

func TestKeptNightsKeepTheirRateButNotAnOfferThatNoLongerHolds(t *testing.T) {
	onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		cut, cutLater, grown := book(core, "flex_single", "2027-05-01", "2027-05-08"), book(core, "flex_single", "2027-06-01", "2027-06-08"),
			book(core, "flex_single", "2027-07-01", "2027-07-07")
		assert.InDelta(t, 80, totalAfter(core, cut, harness.Args{"departure": "2027-05-02"}), 0)

		h.Import("rates: [{ percent: 50 }]")
		assert.InDelta(t, 80, totalAfter(core, cutLater, harness.Args{"departure": "2027-06-02"}), 0, "neither the new price nor the old discount")
		assert.InDelta(t, 6*80+120, totalAfter(core, grown, harness.Args{"departure": "2027-07-08"}), 0, "six nights as sold, and one at today's price")
		assert.InDelta(t, 80+120, totalAfter(core, grown, harness.Args{"arrival": "2027-07-06"}), 0)
	})
}

func TestABookingOutlivesItsPackage(t *testing.T) {
	onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		key := book(core, "half_single", "2027-05-01", "2027-05-03")
		h.Import("packages: [{ id: flex }]\nrates: [{ percent: 25 }]")
		changed := core.Confirm("modify_booking", key.With(harness.Args{"departure": "2027-05-04"})).Details
		assert.InDelta(t, 2*(88+40)+110+40, changed.TotalPrice, 0)
		assert.Equal(t, "half", changed.PackageID)
		assert.InDelta(t, 3*(110+20), totalAfter(core, key, harness.Args{"guestDetails": harness.Args{"numberOfAdults": 1}}), 0)
		core.Refused(fault.NotFound, "create_booking", harness.Stay("half_single", "2027-06-01", "2027-06-03", email))
	})
}

func TestCancellingRoomByRoomCostsNoLessThanAllAtOnce(t *testing.T) {
	onEachDatabase(t, inn+"extras: [{ code: spa, price: 500 }]", func(t *testing.T, _ *harness.Hotel, core *harness.Core) {
		key := harness.Key(core.Confirm("create_booking", harness.Stay("saver_single", "2027-05-01", "2027-05-02", email).With(harness.Args{
			"extras": []string{"spa"}, "additionalRooms": []harness.Args{{"recommendationId": "flex_single", "numberOfAdults": 2}},
		})).ConfirmationNumber, email)
		require.InDelta(t, 572, feeOf(core, key), 0)
		assert.InDelta(t, 72, *core.Confirm("cancel_booking", key.With(harness.Args{"room": 1})).Fee, 0)
		assert.InDelta(t, 500, feeOf(core, key), 0)
	})
}

func TestConsentCoversTheTerms(t *testing.T) {
	stay := harness.Stay("flex_single", "2027-05-01", "2027-05-03", email)
	yes := stay.With(harness.Args{"confirm": true, "expectedTotal": 160})
	const nonRefundable = "packages: [{ id: flex, refundable: false }]"

	t.Run("with the total alone", func(t *testing.T) {
		onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
			core.Call("create_booking", stay)
			h.Import(nonRefundable)
			core.Refused(fault.PriceChanged, "create_booking", yes)
			reworded := harness.Args{"guestDetails": harness.Guest(email).With(harness.Args{"specialRequests": "A cot"})}
			core.Refused(fault.PriceChanged, "create_booking", yes.With(reworded))
			assert.Contains(t, core.Confirm("create_booking", stay).Details.Cancellation, "Non-refundable")
			assert.Empty(t, core.Call("create_booking", yes.With(harness.Args{"arrival": "2027-04-30", "departure": "2027-05-02"})).Code(), "with no rehearsal")
		})
	})
	t.Run("on another server", func(t *testing.T) {
		onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
			shown := harness.Must[wire.BookingResult](core.Client, "create_booking", stay).TermsVersion
			require.NotEmpty(t, shown)
			h.Import(nonRefundable)
			h.Core().Refused(fault.PriceChanged, "create_booking", yes.With(harness.Args{"expectedTerms": shown}))
			h.Import(inn)
			assert.Empty(t, h.Core().Call("create_booking", yes.With(harness.Args{"expectedTerms": shown})).Code())
		})
	})
	t.Run("in the widget", func(t *testing.T) {
		onEachDatabase(t, strings.Replace(inn, "name: Inn", "name: Inn, confirmation: widget", 1), func(t *testing.T, h *harness.Hotel, core *harness.Core) {
			token := harness.Decode[wire.BookingMeta](t, core.Call("create_booking", stay).Meta).ConfirmationToken
			require.NotEmpty(t, token)
			h.Import(nonRefundable)
			assert.NotEmpty(t, h.Core().Call("create_booking", yes.With(harness.Args{"confirmationToken": token})).Code())
			h.Import("packages: [{ id: flex }]")
			assert.Empty(t, h.Core().Call("create_booking", yes.With(harness.Args{"confirmationToken": token})).Code())
		})
	})
	t.Run("of a change", func(t *testing.T) {
		onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
			change := book(core, "half_single", "2027-05-01", "2027-05-03").With(harness.Args{"packageId": "flex"})
			core.Call("modify_booking", change)
			h.Import(nonRefundable)
			core.Refused(fault.PriceChanged, "modify_booking", change.With(harness.Args{"confirm": true, "expectedTotal": 160}))
		})
	})
}

func TestAChangedBookingIsNoRepeat(t *testing.T) {
	onEachDatabase(t, inn, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		moved := book(core, "flex_single", "2027-05-01", "2027-05-03")
		totalAfter(core, moved, harness.Args{"arrival": "2027-06-01", "departure": "2027-06-03"})
		again := core.Confirm("create_booking", harness.Stay("flex_single", "2027-05-01", "2027-05-03", email))
		assert.NotEqual(t, moved["confirmationNumber"], again.ConfirmationNumber)
		assert.Equal(t, "2027-05-01", again.Details.Arrival)

		keyed := harness.Stay("flex_suite", "2027-05-01", "2027-05-03", email).With(harness.Args{"idempotencyKey": "0123456789abcdef"})
		given := core.Confirm("create_booking", keyed)
		require.Empty(t, h.Core("--toolsets", "staff").Call("change_for_guest", harness.Args{
			"confirmationNumber": given.ConfirmationNumber, "guestDetails": harness.Args{"email": "zenobia@example.com"}, "confirm": true, "expectedTotal": 1000,
		}).Code())
		replay := core.Call("create_booking", keyed)
		assert.Equal(t, fault.IdempotencyMismatch, replay.Code())
		assert.NotContains(t, replay.Text+string(replay.Meta), "zenobia")
	})
}
