package search_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

func TestWhyThereIsNothing(t *testing.T) {
	type input = search.Input
	dated := func(from, to string) input { return input{Arrival: from, Departure: to, NumberOfAdults: 2} }
	with := func(change func(*input)) input {
		in := couple()
		change(&in)
		return in
	}
	for _, tc := range []struct {
		reason, message string
		in              input
		nearby          []wire.Alternative
	}{
		{"soldOut", "No rooms available for selected dates. Every room with Vista al mar for 2 adults is sold out.",
			with(func(in *input) { in.MustHave = []string{"SEA_VIEW"} }), []wire.Alternative{
				{Arrival: "2027-03-17", Departure: "2027-03-19", TotalPrice: 430},
				{Arrival: "2027-03-13", Departure: "2027-03-15", TotalPrice: 430},
				{Arrival: "2027-03-18", Departure: "2027-03-20", TotalPrice: 430}}},
		{"rule", "The minimum stay is 3 nights", dated("2027-07-02", "2027-07-04"), []wire.Alternative{
			{Arrival: "2027-07-02", Departure: "2027-07-05", TotalPrice: 630},
			{Arrival: "2027-07-01", Departure: "2027-07-04", TotalPrice: 630},
			{Arrival: "2027-06-30", Departure: "2027-07-02", TotalPrice: 375}}},
		{"notForSale", "up to 730 days ahead", dated("2030-01-01", "2030-01-02"), nil},
		{"budget", "budget of 100.00 EUR. The lowest total for these dates is 298.00 EUR", with(func(in *input) { in.MaxTotalPrice = new(100.0) }), nil},
		{"features", "no room with Vista al mar and without Balcón",
			with(func(in *input) { in.MustHave, in.Avoid = []string{"SEA_VIEW"}, []string{"BALCONY"} }), nil},
		{"tooSmall", "the largest sleeps 4, and a second room would need an adult",
			with(func(in *input) { in.NumberOfAdults, in.ChildAges = 1, []int{5, 6, 7, 8} }), nil},
		{"tooSmall", "has no 2 rooms that hold 9 adults", with(func(in *input) { in.NumberOfAdults, in.NumberOfRooms = 9, new(2) }), nil},
		{"budget", "The lowest total for these dates is 894.00 EUR",
			with(func(in *input) { in.NumberOfAdults, in.MaxTotalPrice = 6, new(100.0) }), nil},
	} {
		m := inn(t)
		m.book(arrival, departure, "21", "22")
		result := m.find(tc.in)
		out := result.Structured()
		assert.Equal(t, []wire.Recommendation{}, out.Recommendations)
		assert.Empty(t, out.Combinations)
		assert.Equal(t, tc.reason, out.Reason, tc.message)
		assert.Contains(t, out.Message, tc.message)
		assert.Contains(t, result.Text(), tc.message)
		assert.Equal(t, tc.in.MustHave != nil, strings.Contains(out.NextStep, "can do without"), tc.message)
		assert.NotEmpty(t, out.NextStep, tc.message)
		assert.Equal(t, tc.reason == "soldOut", strings.Contains(out.NextStep, "waiting list"), tc.message)
		assert.Equal(t, tc.nearby, out.Alternatives, tc.message)
	}
}

func TestNearbyDatesAreNeverInThePast(t *testing.T) {
	m := described(t, "hotel: {name: Hut, timezone: UTC, currency: EUR}\nrooms: [{id: hut, number: '1', capacity: 2, rate: 50}]")
	m.book("2027-03-01", "2027-03-04", "1")
	result := m.find(search.Input{Arrival: "2027-03-01", Departure: "2027-03-02", NumberOfAdults: 1})
	assert.Contains(t, result.Text(), "Nearby dates that would work:\n- from 50.00 EUR total: 2027-03-04 to 2027-03-05\n")
}
