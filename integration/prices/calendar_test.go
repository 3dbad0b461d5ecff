package prices_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const byParty = `hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }
rooms:
  - { id: double, name: Double, numbers: [1, 2], capacity: 2, rate: 100 }
  - { id: family, name: Family, number: 3, capacity: 4, rate: { 2: 200, 4: 300 } }
packages:
  - { id: flex, name: Flexible }
  - { id: saver, name: Saver, refundable: false }
seasons:
  - { id: high, dates: 1 Jul to 15 Jul }
rates:
  - { rooms: double, season: high, percent: 25 }
  - { package: saver, percent: -10 }
`

func (d desk) prices(room string, more harness.Args) wire.Prices {
	return harness.Must[wire.Prices](d.staff.Client, "get_prices", harness.Args{"from": "2027-07-01", "to": "2027-07-31", "roomId": room}.With(more))
}

// forTwo is each period's first night and its price for two adults.
func (d desk) forTwo(room, pkg string) map[string]float64 {
	prices := map[string]float64{}
	for _, period := range d.prices(room, harness.Args{"package": pkg}).Kinds[0].Periods {
		prices[period.From] = period.Prices[1].Price
	}
	return prices
}

func TestAPriceUnderAPercentageSaysSoOrTakesItsPlace(t *testing.T) {
	atTheDesk(t, byParty, func(t *testing.T, _ *harness.Hotel, d desk) {
		under := d.set("set_rate", "double", harness.Args{"price": 110})
		require.Len(t, under.OnTop, 2)
		assert.Equal(t, []any{11, 25.0, []string{"high"}}, []any{under.OnTop[0].FileLine, *under.OnTop[0].Rate.Percent, under.OnTop[0].Seasons})
		assert.Equal(t, map[string]float64{"2027-07-01": 137.5, "2027-07-16": 110}, d.forTwo("double", "flex"))
		shown := d.prices("double", nil)
		behind := shown.Kinds[0].Periods[0].Prices[1].Lines
		require.Len(t, behind, 2)
		assert.Equal(t, under.ID, shown.Lines[behind[0]].StaffID)
		assert.Contains(t, shown.Lines[behind[1]].Text, "percent: 25")

		exact := d.set("set_rate", "double", harness.Args{"price": 110, "replaces": true})
		require.Len(t, exact.OnTop, 1, "the saver's discount is for any price")
		assert.Equal(t, map[string]float64{"2027-07-01": 110}, d.forTwo("double", "flex"))
		assert.Equal(t, map[string]float64{"2027-07-01": 99}, d.forTwo("double", "saver"))
		assert.InDelta(t, 110, workedCase{Room: "double", Rate: "flex", Arrival: "2027-07-01", Departure: "2027-07-02", Adults: 2}.cardTotal(d.guest), 0)

		// Each undoes the other, so neither is a repeat.
		for range 2 {
			assert.Equal(t, "done", d.set("set_rate", "double", harness.Args{"percent": 10}).Status)
			assert.Equal(t, map[string]float64{"2027-07-01": 121}, d.forTwo("double", "flex"))
			assert.Equal(t, "done", d.set("set_rate", "double", harness.Args{"price": 110, "replaces": true}).Status)
			assert.Equal(t, map[string]float64{"2027-07-01": 110}, d.forTwo("double", "flex"))
		}
	})
}

func TestARehearsalShowsEveryPartyAndPackage(t *testing.T) {
	atTheDesk(t, byParty, func(t *testing.T, _ *harness.Hotel, d desk) {
		totals := func(stay wire.TouchedStay) (all [][2]float64) {
			for _, party := range stay.Parties {
				all = append(all, [2]float64{*party.Before, *party.After})
			}
			return all
		}
		flat := d.set("set_rate", "family", harness.Args{"price": 250, "confirm": false})
		require.Len(t, flat.Touched, 2)
		assert.Equal(t, [][2]float64{{200, 250}, {200, 250}, {300, 250}, {300, 250}}, totals(flat.Touched[0]))
		assert.Equal(t, "Saver", flat.Touched[1].PackageName)
		assert.Equal(t, [2]float64{270, 225}, totals(flat.Touched[1])[3])
		assert.Equal(t, "bothWays", flat.Caveat.Kind)

		seasons := d.set("set_rate", "double", harness.Args{"price": 110, "replaces": true, "package": "flex", "confirm": false})
		require.Len(t, seasons.Touched, 2, "a cut in one season and a rise in the next")
		assert.Equal(t, [][2]float64{{125, 110}, {100, 110}}, [][2]float64{totals(seasons.Touched[0])[1], totals(seasons.Touched[1])[1]})

		short := d.set("set_rate", "family", harness.Args{"prices": harness.Args{"2": 250}, "confirm": false})
		assert.Equal(t, "stopsSelling", short.Caveat.Kind)
		assert.Nil(t, short.Touched[0].Parties[3].After)

		table := harness.Args{"prices": harness.Args{"2": 250, "4": 300}}
		set := d.set("set_rate", "family", table)
		assert.Nil(t, set.Caveat)
		assert.Equal(t, [][2]float64{{200, 250}, {200, 250}, {300, 300}, {300, 300}}, totals(set.Touched[0]))
		assert.Equal(t, "unchanged", d.set("set_rate", "family", table).Status)
		assert.Equal(t, map[string]float64{"2": 250, "4": 300}, harness.Must[wire.Calendar](d.staff.Client, "get_calendar", nil).Rates[0].Prices)

		for _, bad := range []struct {
			field string
			line  harness.Args
		}{
			{"prices", harness.Args{"prices": harness.Args{"two": 90}}},
			{"prices", harness.Args{"prices": harness.Args{"7": 90}}},
			{"prices", harness.Args{"prices": harness.Args{"2": 90.001}}},
			{"price", harness.Args{"prices": harness.Args{"2": 90}, "price": 90}},
			{"replaces", harness.Args{"percent": 5, "replaces": true}},
		} {
			assert.Equal(t, bad.field, d.staff.Refused(fault.InvalidInput, "set_rate", inJuly.With(bad.line)).Field, bad.line)
		}
	})
}

func TestAPriceIsDroppedOnlyIfItIsSureToChangeNothing(t *testing.T) {
	file := byParty + "  - { rooms: double, from: 2027-07-23, to: 2027-07-23, price: 180 }\n  - { rooms: family, daysAhead: 0-3, price: 150 }\n"
	atTheDesk(t, file, func(t *testing.T, _ *harness.Hotel, d desk) {
		idle := d.set("set_rate", "double", harness.Args{"price": 100, "to": "2027-07-22"})
		assert.Equal(t, []any{"unchanged", "noPriceChanges", int64(0)}, []any{idle.Status, idle.Caveat.Kind, idle.ID})
		assert.Empty(t, harness.Must[wire.Calendar](d.staff.Client, "get_calendar", nil).Rates)

		oneNight := d.set("set_rate", "double", harness.Args{"price": 100, "to": "2028-06-30"})
		assert.Equal(t, []string{"done", "2027-07-23"}, []string{oneNight.Status, oneNight.Touched[0].Arrival})

		// It ends the last-minute price, which no stay booked today would get.
		later := d.set("set_rate", "family", harness.Args{"prices": harness.Args{"2": 200, "4": 300}})
		assert.Equal(t, []string{"done", "noPriceChanges"}, []string{later.Status, later.Caveat.Kind})
	})
}

func TestTheCalendarHasMinimumsClosuresAndPricesByTheWeek(t *testing.T) {
	atTheDesk(t, byPersonAndWeek+"taxes:\n  - { name: Town, price: 2, per: personNight }\n", func(t *testing.T, _ *harness.Hotel, d desk) {
		closure := d.set("set_restriction", "double", harness.Args{"from": "2027-07-12", "to": "2027-07-13", "stopSell": true})
		d.set("set_restriction", "double", harness.Args{"from": "2027-07-31", "closedToArrival": true, "closedToDeparture": true})
		shown := d.prices("double", nil)
		var rules [][]any
		for _, p := range shown.Kinds[0].Periods {
			rules = append(rules, []any{p.From[8:], p.MinStay, p.StopSell, p.ClosedToArrival && p.ClosedToDeparture})
			assert.Equal(t, []float64{120, 124}, []float64{p.Prices[1].Price, p.Prices[1].Total})
		}
		assert.Equal(t, [][]any{
			{"01", 0, false, false}, {"10", 4, false, false}, {"11", 0, false, false}, {"12", 0, true, false}, {"14", 0, false, false}, {"31", 0, false, true},
		}, rules)
		assert.Equal(t, closure.ID, shown.Lines[shown.Kinds[0].Periods[3].Rules[0]].StaffID)

		d.set("set_restriction", "double", harness.Args{"minStay": 2, "replaces": true})
		assert.Equal(t, 2, d.prices("double", harness.Args{"from": "2027-07-10"}).Kinds[0].Periods[0].MinStay)

		d.set("set_rate", "double", harness.Args{"percent": -10, "minNights": 5})
		assert.InDelta(t, 120, d.prices("double", nil).Kinds[0].Periods[0].Prices[1].Price, 0)
		assert.InDelta(t, 108, d.prices("double", harness.Args{"stayNights": 5}).Kinds[0].Periods[0].Prices[1].Price, 0)

		weeks := d.prices("flat", harness.Args{"childAges": []int{5}}).Kinds[0].Periods
		require.Len(t, weeks, 1)
		require.Len(t, weeks[0].Prices, 3, "four beds, one of them the child's")
		two := weeks[0].Prices[1]
		assert.Equal(t, []any{7, true, 100.0, 106.0, 7}, []any{weeks[0].MinStay, weeks[0].WholeWeeks, two.Price, two.Total, two.StayNights})

		july := harness.Args{"from": "2027-07-01", "to": "2027-07-31"}
		for field, bad := range map[string]harness.Args{
			"to": {"to": "2028-07-01"}, "from": {"from": ""}, "childAges": {"childAges": []int{30}}, "skip": {"skip": -1}, "stayNights": {"stayNights": 31},
		} {
			assert.Equal(t, field, d.staff.Refused(fault.InvalidInput, "get_prices", july.With(bad)).Field)
		}
		assert.Equal(t, "roomId", d.staff.Refused(fault.NotFound, "get_prices", july.With(harness.Args{"roomId": "tent"})).Field)
	})
}

func TestTheQuoteToolIsTheCommand(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(farmhouse)
	staff := h.Core("--toolsets=staff")
	stay := harness.Args{"roomId": "flat", "arrival": "2027-07-03", "departure": "2027-07-11", "childAges": []int{7}, "promoCode": "amis"}
	quote := harness.Must[wire.StayQuote](staff.Client, "quote_stay", stay.With(harness.Args{"extraCounts": harness.Args{"bike": 2}}))
	assert.Equal(t, h.Must(strings.Fields("quote flat 2027-07-03 2027-07-11 --child-ages 7 --extra bike=2 --code amis")...), quote.Working)
	assert.InDelta(t, 700, *quote.Packages[0].TotalPrice, 0)

	short := harness.Must[wire.StayQuote](staff.Client, "quote_stay", stay.With(harness.Args{"departure": "2027-07-04"})).Packages[0]
	assert.Nil(t, short.TotalPrice)
	assert.Contains(t, short.NotForSale, "minimum stay is 2 nights")
	assert.Equal(t, "arrival", staff.Refused(fault.InvalidInput, "quote_stay", stay.With(harness.Args{"bookedOn": "2027-07-04"})).Field)
}

func TestEveryPublishedCaseHasItsFirstNightOnTheCalendarAndItsQuote(t *testing.T) {
	onEachList(t, func(t *testing.T, list publishedList) {
		h := harness.NewHotel(t, "")
		h.Must("import", list.file)
		staff := h.Core("--toolsets=staff")
		for _, c := range list.Cases {
			stay := harness.Args{"roomId": c.Room, "package": c.packageID(), "childAges": c.ChildAges}
			night := harness.Must[wire.Prices](staff.Client, "get_prices", stay.With(harness.Args{"from": c.Arrival, "to": c.Arrival})).Kinds[0].Periods[0]
			assert.False(t, night.StopSell || night.ClosedToArrival, c.Tests)
			assert.True(t, slices.ContainsFunc(night.Prices, func(p wire.PartyPrice) bool { return p.Adults == c.Adults && p.Price > 0 }), c.Tests)

			quote := harness.Must[wire.StayQuote](staff.Client, "quote_stay", stay.With(harness.Args{
				"arrival": c.Arrival, "departure": c.Departure, "adults": c.Adults, "extraCounts": c.Extras, "promoCode": c.Code, "bookedOn": c.BookedOn,
			}))
			assert.Equal(t, &c.Total, quote.Packages[0].TotalPrice, c.Tests)
		}
	})
}
