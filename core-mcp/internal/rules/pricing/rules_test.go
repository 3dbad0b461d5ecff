package pricing_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/tools/present"
)

func TestRestrictions(t *testing.T) {
	// The stay is Monday 15 to Thursday 18 March.
	const first, middle, last, departure = "from: 2027-03-15, to: 2027-03-15", "from: 2027-03-16, to: 2027-03-16",
		"from: 2027-03-17, to: 2027-03-17", "from: 2027-03-18, to: 2027-03-18"
	for lines, want := range map[string]string{
		"{stopSell: true, " + first + "}":              "The night of 2027-03-15 is closed",
		"{stopSell: true, " + last + "}":               "The night of 2027-03-17 is closed",
		"{stopSell: true, " + departure + "}":          "",
		"{closedToArrival: true, " + first + "}":       "closed to arrival",
		"{closedToArrival: true, " + middle + "}":      "",
		"{closedToArrival: true, days: [mon]}":         "closed to arrival",
		"{closedToDeparture: true, " + departure + "}": "closed to departure",
		"{closedToDeparture: true, " + last + "}":      "",
		"{minStay: 3}":                                         "",
		"{minStay: 4, " + first + "}":                          "minimum stay is 4",
		"{minStay: 4, " + middle + "}":                         "",
		"{minStay: 4}, {minStay: 6}, {minStay: 2}":             "minimum stay is 6",
		"{maxStay: 3}":                                         "",
		"{maxStay: 2}, {maxStay: 1}":                           "maximum stay is 1",
		"{maxStay: 2, " + middle + "}":                         "",
		"{stopSell: true, minNights: 4}":                       "",
		"{opensAt: '2027-03-01T13:00:01+01:00', " + last + "}": "go on sale on 2027-03-01 at 13:00",
		"{opensAt: '2027-03-01T13:00:00+01:00'}":               "",
		"{opensAt: '2027-03-02T09:00:00Z'}, {minStay: 4}":      "minimum stay is 4",
	} {
		h, offer := oneRoom(t, madrid, "restrictions: ["+lines+"]", "2027-03-15", "2027-03-18")
		now := at("2027-03-01T12:00:00Z", h)
		_, refusal := pricing.Sell(h, offer, now)
		_, reason := pricing.NewTariff(h).Quoter(offer, now).Total(0, 0)
		assert.Equal(t, want != "", reason != 0, lines)
		if assert.Equal(t, want != "", refusal != nil, lines) && refusal != nil {
			assert.Contains(t, locale.English.Refusal(refusal.Cause), want, lines)
		}
		assert.Nil(t, pricing.CheckRules(h, offer, &offer, now), "a booking keeps what it has, despite %s", lines)
	}
}

func TestHorizonGoesByTheHotelsDate(t *testing.T) {
	h, offer := oneRoom(t, "timezone: Pacific/Tongatapu, currency: TOP, bookingHorizonDays: 10", "", "2027-03-12", "2027-03-20")
	refusal := pricing.CheckRules(h, offer, nil, at("2027-03-01T10:59:59Z", h))
	require.NotNil(t, refusal)
	assert.Equal(t, pricing.NotYetOpen, refusal.Reason)
	assert.Nil(t, pricing.CheckRules(h, offer, nil, at("2027-03-01T11:00:00Z", h)))
}

func TestDeadlines(t *testing.T) {
	// Check-in is at 15:00, and the notice 48 hours.
	for name, tc := range map[string]struct{ zone, arrival, departure, deadline, shown string }{
		"no change of clocks": {"Europe/Madrid", "2027-03-15", "2027-03-17", "2027-03-13T14:00:00Z", "2027-03-13 15:00"},
		"clocks go forward":   {"Europe/Madrid", "2027-03-28", "2027-03-30", "2027-03-26T13:00:00Z", "2027-03-26 14:00"},
		"clocks go back":      {"Europe/Madrid", "2027-10-31", "2027-11-02", "2027-10-29T14:00:00Z", "2027-10-29 16:00"},
		"forward in New York": {"America/New_York", "2027-03-15", "2027-03-17", "2027-03-13T19:00:00Z", "2027-03-13 14:00"},
		"UTC+13":              {"Pacific/Tongatapu", "2027-03-15", "2027-03-17", "2027-03-13T02:00:00Z", "2027-03-13 15:00"},
		"back from UTC+13":    {"Pacific/Auckland", "2027-04-04", "2027-04-06", "2027-04-02T03:00:00Z", "2027-04-02 16:00"},
	} {
		h, offer := oneRoom(t, "currency: EUR, timezone: "+tc.zone, "taxes: [{name: Tax, percent: 10}]", tc.arrival, tc.departure)
		quote, _ := pricing.Price(h, offer)
		terms := pricing.Terms(h, offer, quote, h.Policy())
		lastMoment := at(tc.deadline, h)
		assert.Zero(t, terms.FeeAt(lastMoment), name)
		assert.Contains(t, present.TermsText(terms, h.Currency, lastMoment), "until "+tc.shown, name)
		tooLate := at(lastMoment.Real.Add(time.Second).Format(time.RFC3339), h)
		assert.Equal(t, hotel.Money(11000), terms.FeeAt(tooLate), name)
	}
}

func TestANonRefundableStayCostsItsTotalToCancel(t *testing.T) {
	h, offer := oneRoom(t, madrid, "packages: [{id: saver, name: Saver, modifier: 0.9, refundable: false}]", "2027-03-15", "2027-03-17")
	quote, _ := pricing.Price(h, offer)
	assert.Equal(t, hotel.Money(18000), pricing.Terms(h, offer, quote, h.Policy()).FeeAt(at("2026-01-01T00:00:00Z", h)))
}
