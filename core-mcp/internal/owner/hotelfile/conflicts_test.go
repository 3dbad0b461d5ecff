package hotelfile_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/hotelfile"
)

const twoRooms = `hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, baseRate: 100 }
features: [{ code: TUB }]
rooms: [{ id: a, number: 1, capacity: 2 }, { id: b, number: 2, capacity: 4, features: TUB }]
packages: [{ id: flex }, { id: saver, refundable: false }, { id: spa, requires: [[TUB]] }]
`

// told reads a file whose own sections start on line 5.
func told(t *testing.T, sections string) (faults, warnings hotelfile.Faults) {
	file, err := hotelfile.Open([]byte(twoRooms + sections))
	require.NoError(t, err)
	if _, err = file.Hotel(nil, nil); err != nil {
		require.ErrorAs(t, err, &faults)
	}
	return faults, file.Warnings
}

func TestLinesThatCannotBeMeantAreRefusedWithTheirLine(t *testing.T) {
	const may, june = "from: 2027-05-01, to: 2027-06-01", "from: 2027-06-01, to: 2027-06-30"
	for _, tc := range [][2]string{
		{"seasons:\n- {id: low, dates: 2027-01-01 to 2027-06-01}\n- {id: high, dates: 2027-06-01 to 2027-09-01}",
			"line 7: seasons > high > dates: 2027-06-01 is in both"},
		{"seasons:\n- {id: low, dates: 1 Oct to 1 Jun}\n- {id: high, dates: 1 Jun to 30 Sep}", "1 Jun is in both high and low on line 6"},
		{"seasons: [{id: low, dates: 1 Oct to 2027-06-01}]", "both dates"},
		{"rates:\n- {" + may + ", price: 50, per: personNight}\n- {" + june + ", price: 60, per: personNight}",
			"line 6: rates > entry 1: 2027-06-01 is also in the one on line 7"},
		{"guests:\n- {" + may + ", place: 3, price: 5}\n- {" + june + ", place: 3, price: 6}", "2027-06-01 is also in"},
		{"rates:\n- {guests: 1, price: 50}\n- {price: 60}", "line 6: rates > entry 1: this price never applies"},
		{"guests:\n- {ages: 0-3, price: 0}\n- {ages: 0-11, price: 9}", "line 6: guests > entry 1: this line never applies"},
		{"terms:\n- {nights: 1-2, deposit: 50%}\n- {deposit: 20%}", "line 6: terms > entry 1: this line's deposit never applies"},
		{"seasons: [{id: s, dates: 1 Jul to 31 Aug}]\nrates: [{season: s, " + may + ", percent: 5}]", "line 6: rates > entry 1: this line can never match"},
		{"rates: [{rooms: a, guests: 3, percent: 5}]", "its rooms sleep at most 2"},
		{"guests: [{place: 5+, price: 9}]", "its rooms sleep at most 4"},
		{"rates: [{amount: 10%}]", "use percent"},
		{"extras: [{code: least, topUpTo: 270}]", "Add compulsory: true"},
		{"terms: [{deposit: {percent: 10, per: person}}]", "goes with amount"},
		{"rates: [{nights: 1-6, price: 500, per: week}]", "needs a stay of 7 nights"},
		{"offers: [{name: X, nights: 31+, percentOff: 5}]", "maxStayNights is 30"},
		{"offers: [{name: X, rooms: a, package: spa, percentOff: 5}]", "none of its rooms is sold in its package"},
		{"offers: [{name: X, bookedFrom: 2027-02-01, bookedBy: 2027-01-01, percentOff: 5}]", "bookedBy is before"},
		{"rates: [{amount: -101}]", "line 5: rates > entry 1: this could make a price negative"},
		{"rates:\n- {amount: -60}\n- {nights: 7+, amount: -60}", "line 7: rates > entry 2: this could make a price negative"},
		{"rates: [{amount: -30, per: personNight}]", "negative"},
		{"rates: [{rooms: a, price: 210, per: week}, {amount: -40}]", "more than the price on line 5"},
		{"rates: [{amount: -5, part: board}]", "negative"},
		{"restrictions:\n- {wholeWeeks: true, maxStay: 6}", "no whole number of weeks"},
		{"restrictions:\n- {minStay: 5}\n- {guests: 1, maxStay: 3}", "no stay is possible"},
		{"restrictions: [{minGuests: 3, maxGuests: 2}]", "no party could book this"},
		{"terms: [{cancellation: [{after: 7 days, percent: 20}, {after: 1 month, percent: 50}]}]", "from the earliest to the latest"},
		{"terms: [{cancellation: [{after: 1 month, percent: 50}, {after: 7 days, percent: 20}]}]", "may not fall"},
		{"terms: [{cancellation: [{after: 7, percent: 50}]}]", "is not a deadline"},
		{"terms: [{deposit: 60%, instalments: [{due: 30 days, percent: 50}]}]", "110% of the total"},
		{"terms: [{noShow: {percent: 100, of: deposit}}]", "no deposit is asked for"},
		{"terms: [{package: saver, cancellation: free}]", "refundable: false"},
		{"terms: [{deposit: 30}]", "write this as 50%"},
		{"guests: [{ages: 65+, percent: -10}]", "only the ages of children"},
		{"guests: [{ages: 0-2, rooms: a, bed: false}]", "goes by age alone"},
		{"guests: [{place: 3, pays: 15}]", "with its sign"},
		{"offers: [{name: X, maxNights: 3, percentOff: 5}]", "write nights: 1-3"},
		{"offers: [{name: X, percentOff: -5}]", "from 0 to 100"},
		{"offers: [{name: X, stay: 3, pay: 3}]", "from 1 to 2"},
		{"offers: [{name: X, promoCode: A, uses: 1, percentOff: 5}, {name: Y, promoCode: a, uses: 2, price: 5}]", "another number of uses"},
		{"extras: [{code: cot, price: 5, maxCount: 1000}]", "from 1 to 999"},
		{"extras: [{code: fee, price: 5, compulsory: true}]\nrates: [{with: fee, percent: 5}]", "unknown extra"},
		{"taxes: [{name: T, price: 2, per: night, ages: 18+}]", "by the person"},
		{"taxes: [{name: T, percent: 2, of: cleaning}]", "is not possible here"},
	} {
		sections, want := tc[0], tc[1]
		if faults, _ := told(t, sections); assert.Len(t, faults, 1, sections) {
			assert.Contains(t, faults[0].String(), want, sections)
		}
	}
}

func TestMistakesThatMayBeMeantOrThatTheFirstReleaseTookAreOnlyWarnedOf(t *testing.T) {
	for _, tc := range [][2]string{
		{"rates:\n- {from: 2027-05-01, to: 2027-06-01, price: 50}\n- {from: 2027-06-01, to: 2027-06-30, price: 60}",
			"line 6: rates > entry 1: 2027-06-01 is also in"},
		{"rates:\n- {days: sat, price: 50}\n- {price: 60}", "never applies"},
		{"rates: [{from: 2027-03-01, to: 2027-03-02, days: sat, percent: 5}]", "can never match"},
		{"restrictions:\n- {minStay: 5}\n- {days: mon, minStay: 2}", "line 7: restrictions > entry 2: this minStay changes nothing"},
		{"restrictions: [{minStay: 45}]", "no stay is possible"},
		{"rates:\n- {nights: 1-4, guests: 1, amount: 15}\n- {nights: 4+, guests: 1, amount: 10}", "a stay of 4 night(s) gets both this line and the one on line 7"},
		{"rates: [{nights: 1-6, percent: 10}, {nights: 1-3, percent: 30}]", "a stay of 1 night(s) gets both"},
		{"rates: [{nights: 1-4, price: 50}, {nights: 4+, price: 45}]", "a stay of 4 nights is also in"},
		{"guests: [{ages: 0-3, price: 0}, {ages: 3-6, price: 9}]", "a child of 3 is also in"},
		{"guests: [{ages: 3-11, percent: -50}]", "add place: 3+"},
		{"guests: [{ages: 3-11, place: 3+, percent: 50}]", "pay 150% of an adult's"},
		{"offers: [{name: X, percentOff: 0.1}]", "only 0.1%"},
	} {
		sections, want := tc[0], tc[1]
		if faults, warnings := told(t, sections); assert.Empty(t, faults, sections) && assert.Len(t, warnings, 1, sections) {
			assert.Contains(t, warnings[0].String(), want)
		}
	}
}

func TestExceptionsAreNoConflict(t *testing.T) {
	for _, sections := range []string{
		"rates: [{price: 60}, {days: sat, price: 50}, {rooms: a, price: 70}, {price: 400, per: week}]",
		"rates: [{from: 2027-12-01, to: 2027-12-31, price: 60}, {from: 2027-12-31, to: 2027-12-31, price: 90}]",
		"rates: [{nights: 1-6, amount: -60}, {nights: 7+, amount: -70}]",
		"rates: [{package: spa, amount: 20, part: board}, {package: spa, days: mon, amount: -5, part: board}]",
		"seasons: [{id: s, dates: 1 Jul to 31 Aug}, {id: t, dates: 2027-08-01 to 2027-08-15}]\nrates: [{season: s, price: 60}, {season: t, price: 90}]",
		"guests: [{ages: 0-3, price: 0}, {place: 3+, price: 9}]",
		"restrictions: [{minStay: 5}, {days: mon, minStay: 2, maxStay: 3, replaces: true}]",
	} {
		faults, warnings := told(t, sections)
		assert.Empty(t, append(faults, warnings...), sections)
	}
}
