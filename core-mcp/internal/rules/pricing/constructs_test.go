package pricing_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/tools/present"
)

// The published lists are tested through the built core. These are the constructs that none of them has.
func TestConstructs(t *testing.T) {
	const third = "from: 2027-03-17, to: 2027-03-17"
	for _, tc := range []struct {
		sections string
		nights   int
		ages     []int
		want     string
	}{
		{"rates: [{rooms: a, price: 613, per: week}]\noffers: [{name: X, percentOff: 10}]", 7, nil, "551.70"},
		{"rates: [{rooms: a, price: 613, per: week}, {percent: -10}]", 9, nil, "731.70"},
		{"rates: [{rooms: a, price: 500, per: week, proRata: true}]", 10, nil, "714.29"},
		{"rates: [{rooms: a, price: 150, per: 2 nights, days: [fri, sat]}]", 7, nil, "650.00"},
		{"rates: [{rooms: a, price: 250, per: 3 nights}, {rooms: a, price: 500, per: week}]", 11, nil, "850.00"},
		{"rates: [{rooms: a, price: 350, per: personWeek}]\nguests: [{ages: 0-11, percent: -50}]", 7, []int{4}, "875.00"},
		{"rates: [{rooms: a, price: 200, from: 2027-03-15, to: 2027-03-15, goesBy: arrival}]", 3, nil, "600.00"},
		{"rates: [{rooms: a, price: 900, per: 2 weeks}]", 15, nil, "1000.00"},
		{"rates: [{rooms: a, price: 360, per: 4 nights}, {rooms: a, price: 220, per: 4 nights, days: [tue, wed, thu, fri]}]", 4, nil, "360.00"},
		{"rates: [{rooms: a, price: 360, per: 4 nights}, {rooms: a, price: 220, per: 4 nights, days: [mon, tue, wed, thu]}]", 4, nil, "220.00"},
		{"rates: [{guests: 2, amount: 20}]\nguests: [{ages: 0-2, bed: false}]", 1, []int{1}, "120.00"},
		{"rates: [{rooms: a, price: 50, per: personNight}, {guests: 2, amount: 20}]\nguests: [{ages: 0-2, bed: false, counts: true}]", 1, []int{1}, "100.00"},
		{"extras: [{code: m, compulsory: true, topUpTo: 270}]\ntaxes: [{name: T, percent: 10}]", 2, nil, "297.00"},
		{"extras: [{code: m, compulsory: true, topUpTo: 270}]", 3, nil, "300.00"},
		{"extras: [{code: m, compulsory: true, topUpTo: 270, of: [nights, c]}, {code: c, compulsory: true, price: 30}]", 2, nil, "270.00"},
		{"guests: [{place: 3+, percent: -20}]", 1, []int{9}, "140.00"},
		{"guests: [{place: 3+, price: 100, per: week}]", 3, []int{9}, "342.86"},
		{"guests: [{ages: 0-11, price: 20}, {ages: 0-11, price: 30, " + third + "}, {child: 1, ages: 0-11, price: 0}]", 3, []int{9, 4}, "370.00"},
		{"rates: [{rooms: a, price: {2: 100, 3: 130}}]\nguests: [{ages: 0-2, bed: false}]", 1, []int{1, 9}, "130.00"},
		{"offers: [{name: X, stay: 4, pay: 3}]\nrates: [{percent: -50, " + third + "}]", 9, nil, "700.00"},
		{"offers: [{name: X, stay: 4, pay: 3, freeNight: last}]\nrates: [{percent: -50, " + third + "}]", 9, nil, "650.00"},
		{"offers: [{name: X, stay: 4, pay: 3}]", 3, nil, "300.00"},
		{"offers: [{name: X, daysAhead: 0-14, percentOff: 10}, {name: Y, daysAhead: 15+, percentOff: 50}, {name: Z, amountOff: 15}]", 2, nil, "180.00"},
		{"offers: [{name: X, percentOff: 10}, {name: Y, percentOff: 10, group: more}]\ntaxes: [{name: T, percent: 10}]", 1, nil, "89.10"},
		{"offers: [{name: X, price: 80}]\nrates: [{percent: -50, " + third + "}]", 3, nil, "210.00"},
		{"offers: [{name: X, amountOff: 500}]", 2, nil, "0.00"},
		{"offers: [{name: X, percentOff: 10, to: 2027-03-15}]", 2, nil, "190.00"},
		{"offers: [{name: X, percentOff: 10, to: 2027-03-15, goesBy: everyNight}]", 2, nil, "200.00"},
		{"taxes: [{name: T, price: 2.50, per: personNight, prices: [{ages: 13-17, percent: -50}, {ages: 0-12, price: 0}]}]", 2, []int{14, 3}, "212.50"},
		{"taxes: [{name: T, percent: 5, maxNights: 2}, {name: U, perNight: 3, maxTotal: 7}]", 3, nil, "317.00"},
		{"extras: [{code: s, compulsory: true, percent: 10}]\ntaxes: [{name: T, percent: 7}]", 1, nil, "117.70"},
		{"extras: [{code: d, compulsory: true, price: 50, per: person, " + third + "}]", 3, nil, "400.00"},
		{"extras: [{code: d, compulsory: true, price: 50, per: person, " + third + "}]", 2, nil, "200.00"},

		{"restrictions: [{minStay: 4, goesBy: anyNight, " + third + "}]", 3, nil, "minimum stay is 4"},
		{"restrictions: [{minStay: 4, goesBy: anyNight, " + third + "}]", 2, nil, "200.00"},
		{"restrictions: [{minStay: 7, wholeWeeks: true, maxStay: 14}, {daysAhead: 0-14, minStay: 2, replaces: true}]", 2, nil, "200.00"},
		{"restrictions: [{minStay: 7}, {minStay: 3, replaces: true}]", 2, nil, "minimum stay is 3"},
		{"restrictions: [{minStay: 1, replaces: true}, {minStay: 3}]", 2, nil, "minimum stay is 3"},
		{"restrictions: [{minStay: 7, stopSell: true}, {minStay: 1, replaces: true}]", 2, nil, "closed for sale"},
		{"restrictions: [{wholeWeeks: true}]", 10, nil, "whole weeks"},
		{"restrictions: [{noticeDays: 14}]", 1, nil, "100.00"},
		{"restrictions: [{noticeDays: 15}]", 1, nil, "at least 15 days ahead"},
		{"restrictions: [{noticeDays: 14, lastHour: '13:00'}]", 1, nil, "by 13:00"},
		{"restrictions: [{noticeDays: 14, lastHour: '13:01'}]", 1, nil, "100.00"},
		{"restrictions: [{maxChildren: 0}]", 1, []int{5}, "takes no child"},
		{"restrictions: [{maxCots: 1}]\nguests: [{ages: 0-2, bed: false}]", 1, []int{1, 1}, "at most 1 cot"},
		{"restrictions: [{minAdults: 3}]", 1, []int{5}, "at least 3 adults"},
	} {
		h, offer := oneRoom(t, madrid, tc.sections, "2027-03-15", (hotel.Date(2027, 3, 15) + hotel.Day(tc.nights)).String())
		offer.Party = hotel.NewParty(2, nil, tc.ages)
		now := at("2027-03-01T12:00:00Z", h)
		quote, unsold := pricing.Sell(h, offer, now)
		total, reason := pricing.NewTariff(h).Quoter(offer, now).Total(0, 0)
		if assert.Equal(t, unsold == nil, reason == 0, tc.sections); unsold != nil {
			assert.Contains(t, locale.English.Refusal(unsold.Cause), tc.want, tc.sections)
		} else {
			assert.Equal(t, []string{tc.want, tc.want}, []string{h.Currency.Decimal(quote.Total), h.Currency.Decimal(total)}, tc.sections)
		}
	}
}

func TestTermsAreDatesAndAmounts(t *testing.T) {
	// Four nights from 31 May cost 400, with 40 of tax and 8 on site.
	const taxes = "taxes: [{name: T, percent: 10}, {name: City, perNight: 2, onSite: true}]\nterms: "
	for _, tc := range [][2]string{
		{"[{cancellation: [{after: 3 months, percent: 50}]}]", "2027-03-01T00:00 220.00"},
		{"[{cancellation: [{from: arrival, nights: 1}], noShow: 100%}]", "2027-05-31T00:00 110.00; no-show 440.00"},
		{"[{cancellation: [{after: 1 day, at: '18:00', percent: 80, of: room, amount: 5}]}]", "2027-05-30T18:00 325.00"},
		{"[{cancellation: [{after: 2 days after booking, percent: 10, atMost: {amount: 30}}]}]", "2027-01-13T00:00 30.00"},
		{"[{cancellation: [{after: 9 days, nights: 2}, {after: 3 days, percent: 10}, {from: 1 day, amount: 999}]}]",
			"2027-05-23T00:00 220.00; 2027-05-30T00:00 440.00"},
		{"[{cancellation: free, deposit: {amount: 100}, instalments: [{due: 2 months, percent: 25}], balanceDue: 1 week}]",
			"2027-01-10: 100.00; 2027-03-31: 110.00; 2027-05-24: 230.00"},
		{"[{cancellation: free, deposit: {amount: 75, per: person}}]", "2027-01-10: 150.00"},
		{"[{cancellation: free, deposit: 20%, balanceDue: 6 months}]", "2027-01-10: 440.00"},
		{"[{cancellation: free}, {daysAhead: 0-30, deposit: 100%}, {nights: 4+, deposit: 10%}]", "2027-01-10: 44.00"},
		{"[{cancellation: free, instalments: [{due: 7 days after booking, percent: 30}]}]", "2027-01-17: 132.00"},
		{"[{deposit: 30%, cancellation: [{amount: 25}, {after: 7 days, percent: 50, of: deposit}]}]", "booking 25.00; 2027-05-25T00:00 66.00; 2027-01-10: 132.00"},
	} {
		terms, want := tc[0], tc[1]
		h, offer := oneRoom(t, madrid, taxes+terms, "2027-05-31", "2027-06-04")
		now := at("2027-01-10T12:00:00Z", h)
		offer.BookedOn = now.Today
		quote, unsold := pricing.Price(h, offer)
		require.Nil(t, unsold)
		sold := pricing.Terms(h, offer, quote, pricing.Policy(h, offer))
		var got []string
		for _, step := range *present.Terms(sold, h.Currency, now.Today, now).Steps {
			got = append(got, fmt.Sprintf("%s %.2f", cmp.Or(map[string]string{"2027-01-10T00:00": "booking"}[step.From[:16]], step.From[:16]), step.Fee))
		}
		if sold.NoShow > 0 {
			got = append(got, "no-show "+h.Currency.Decimal(sold.NoShowFee()))
		}
		for _, due := range sold.Payments {
			got = append(got, fmt.Sprint(due.On, ": ", h.Currency.Decimal(due.Amount)))
		}
		assert.Equal(t, want, strings.Join(got, "; "), terms)
	}
}
