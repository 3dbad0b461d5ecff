package prices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const byPersonAndWeek = `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }
rooms:
  - { id: double, name: Double, numbers: [1, 2], capacity: 2 }
  - { id: flat, name: Flat, number: 3, capacity: 4 }
rates:
  - { rooms: double, price: 60, per: personNight }
  - { rooms: flat, price: 700, per: week }
restrictions:
  - { rooms: double, from: 2027-07-10, to: 2027-07-10, minStay: 4 }
  - { rooms: flat, wholeWeeks: true }
`

// desk writes staff's lines for July, and asks what a guest then pays.
type desk struct{ staff, guest *harness.Core }

func atTheDesk(t *testing.T, file string, test func(*testing.T, *harness.Hotel, desk)) {
	onEachDatabase(t, file, func(t *testing.T, h *harness.Hotel, core *harness.Core) {
		test(t, h, desk{h.Core("--toolsets=staff"), core})
	})
}

var inJuly = harness.Args{"from": "2027-07-01", "to": "2027-07-31", "confirm": true}

func (d desk) set(tool, room string, line harness.Args) wire.StaffWrite {
	return harness.Must[wire.StaffWrite](d.staff.Client, tool, inJuly.With(harness.Args{"rooms": []string{room}}).With(line))
}

// total is 0 for a stay that is not sold.
func (d desk) total(room, arrival, departure string) float64 {
	return workedCase{Room: room, Arrival: arrival, Departure: departure, Adults: 2}.cardTotal(d.guest)
}

func TestStaffSetPricesInTheUnitOfTheList(t *testing.T) {
	atTheDesk(t, byPersonAndWeek, func(t *testing.T, h *harness.Hotel, d desk) {
		assert.Equal(t, "per", d.staff.Refused(fault.InvalidInput, "set_rate", inJuly.With(harness.Args{"rooms": []string{"double"}, "price": 80})).Field)
		assert.InDelta(t, 120, d.total("double", "2027-07-01", "2027-07-02"), 0)

		each := d.set("set_rate", "double", harness.Args{"price": 80, "per": "personNight"})
		assert.Contains(t, each.Message, "price 80 a person a night")
		assert.Nil(t, each.Caveat)
		d.set("set_rate", "double", harness.Args{"amount": -5, "per": "personNight"})
		assert.InDelta(t, 150, d.total("double", "2027-07-01", "2027-07-02"), 0)
		d.set("set_rate", "double", harness.Args{"price": 100, "per": "night"})
		assert.InDelta(t, 90, d.total("double", "2027-07-01", "2027-07-02"), 0)

		week := d.set("set_rate", "flat", harness.Args{"price": 840, "per": "week"})
		assert.Equal(t, []wire.PriceSample{
			{RoomName: "Flat", Arrival: "2027-07-01", Departure: "2027-07-08", Adults: 2, Before: new(700.0), After: new(840.0)},
		}, week.Samples)
		assert.InDelta(t, 840, d.total("flat", "2027-07-01", "2027-07-08"), 0)
		assert.Regexp(t, `staff's line \d+: .*price: 840.*per: week`, h.Must("quote", "flat", "2027-07-01", "2027-07-08"))

		rates := harness.Must[wire.Calendar](d.staff.Client, "get_calendar", nil).Rates
		require.Len(t, rates, 4)
		assert.Equal(t, []any{"personNight", -5.0, "week"}, []any{rates[1].Per, *rates[1].Amount, rates[3].Per})

		for _, bad := range []struct {
			field string
			line  harness.Args
		}{
			{"amount", harness.Args{"amount": -200}},
			{"amount", harness.Args{"amount": 0.001}},
			{"price", harness.Args{"price": 4, "per": "night"}},
			{"price", harness.Args{"price": 90, "amount": 5}},
			{"per", harness.Args{"price": 90, "per": "fortnight"}},
			{"per", harness.Args{"amount": 5, "per": "week"}},
			{"per", harness.Args{"percent": 5, "per": "personNight"}},
		} {
			assert.Equal(t, bad.field, d.staff.Refused(fault.InvalidInput, "set_rate", inJuly.With(bad.line)).Field, bad.line)
		}
	})
}

func TestARateThatChangesNothingSaysSo(t *testing.T) {
	atTheDesk(t, byPersonAndWeek, func(t *testing.T, _ *harness.Hotel, d desk) {
		// The file's prices name their rooms, and so win over one that names none.
		idle := harness.Must[wire.StaffWrite](d.staff.Client, "set_rate", inJuly.With(harness.Args{"price": 70, "per": "night", "confirm": false}))
		assert.Equal(t, &wire.LineCaveat{Kind: "noPriceChanges"}, idle.Caveat)
		assert.Contains(t, idle.Message, "costs anything else")
		assert.NotNil(t, d.set("set_rate", "double", harness.Args{"price": 60, "per": "personNight"}).Caveat)
		assert.Nil(t, d.set("set_rate", "flat", harness.Args{"percent": 10}).Caveat)
	})
}

func TestALoweredMinimumTakesEffectOrSaysWhyNot(t *testing.T) {
	atTheDesk(t, byPersonAndWeek, func(t *testing.T, _ *harness.Hotel, d desk) {
		for _, status := range []string{"done", "unchanged"} {
			lowered := d.set("set_restriction", "double", harness.Args{"minStay": 2})
			assert.Equal(t, status, lowered.Status)
			assert.Equal(t, &wire.LineCaveat{Kind: "minimumHolds", MinStay: 4, RoomName: "Double", Arrival: "2027-07-10"}, lowered.Caveat)
			assert.Contains(t, lowered.Message, "replaces: true")
		}
		assert.Zero(t, d.total("double", "2027-07-10", "2027-07-12"))

		// Each undoes the other, so neither is a repeat.
		for range 2 {
			replaced := d.set("set_restriction", "double", harness.Args{"minStay": 2, "replaces": true})
			assert.Nil(t, replaced.Caveat)
			assert.NotContains(t, replaced.Message, "But")
			assert.InDelta(t, 240, d.total("double", "2027-07-10", "2027-07-12"), 0)
			assert.Nil(t, d.set("set_restriction", "double", harness.Args{"minStay": 3}).Caveat)
			assert.Zero(t, d.total("double", "2027-07-10", "2027-07-12"))
		}

		assert.True(t, d.set("set_restriction", "flat", harness.Args{"minStay": 3}).Caveat.WholeWeeks)
		assert.Contains(t, d.set("set_restriction", "flat", harness.Args{"minStay": 3, "replaces": true}).Message, "sold only by the week")
	})
}

func TestStaffSetNoticeWholeWeeksAndAMinimumForANight(t *testing.T) {
	atTheDesk(t, byPersonAndWeek, func(t *testing.T, _ *harness.Hotel, d desk) {
		d.set("set_restriction", "double", harness.Args{"from": "2027-07-20", "to": "2027-07-20", "minStay": 3, "goesBy": "anyNight"})
		assert.Zero(t, d.total("double", "2027-07-19", "2027-07-21"))
		assert.NotZero(t, d.total("double", "2027-07-18", "2027-07-20"))

		d.set("set_restriction", "double", harness.Args{"to": "2027-07-01", "wholeWeeks": true})
		assert.Zero(t, d.total("double", "2027-07-01", "2027-07-03"))
		assert.NotZero(t, d.total("double", "2027-07-01", "2027-07-08"))

		notice := d.set("set_restriction", "double", harness.Args{"noticeDays": 200, "lastHour": "18:00"})
		assert.Contains(t, notice.Message, "booked at least 200 days ahead, booked before 18:00 on the last day")
		assert.Zero(t, d.total("double", "2027-07-18", "2027-07-20"))

		lines := harness.Must[wire.Calendar](d.staff.Client, "get_calendar", nil).Restrictions
		require.Len(t, lines, 3)
		assert.Equal(t, []any{"anyNight", true, 200, "18:00"}, []any{lines[0].GoesBy, lines[1].WholeWeeks, lines[2].NoticeDays, lines[2].LastHour})

		for field, line := range map[string]harness.Args{
			"minStay": {"replaces": true}, "maxStay": {"wholeWeeks": true, "maxStay": 5}, "lastHour": {"lastHour": "25:00"},
			"goesBy": {"minStay": 2, "goesBy": "firstNight"}, "noticeDays": {"noticeDays": -1},
		} {
			assert.Equal(t, field, d.staff.Refused(fault.InvalidInput, "set_restriction", inJuly.With(line)).Field)
		}
	})
}
