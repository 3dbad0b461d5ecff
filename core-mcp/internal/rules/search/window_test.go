package search_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func TestAWindowEndsEarlyForAPartyThatIsHardToSeat(t *testing.T) {
	file := "hotel: { name: Big, timezone: UTC, currency: EUR, children: [{ maxAge: 2, price: 0, bed: false }, { maxAge: 11, price: 30 }] }\nrooms:\n"
	for k := range 12 {
		file += fmt.Sprintf("  - { id: k%d, name: K%[1]d, numbers: [a%[1]d, b%[1]d, c%[1]d, d%[1]d], capacity: %d, rate: %d }\n", k, 2+k%5, 80+k*37%100)
	}
	m := described(t, file)
	year := search.Input{Arrival: today.String(), Departure: (today + 365).String(), NumberOfAdults: 7}
	for _, m := range []*memory{m, demo(t)} {
		assert.Nil(t, m.findDates(search.DatesInput{Input: year, Nights: 2}).Unsearched, "an ordinary large party gets its year")
	}

	year.NumberOfAdults, year.ChildAges, year.NumberOfRooms = 14, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, new(10)
	dates := m.findDates(search.DatesInput{Input: year, Nights: 2})
	require.NotNil(t, dates.Unsearched)
	next := *dates.Unsearched
	assert.Equal(t, int(next-today), dates.Possible, "every arrival before it was compared")
	assert.Equal(t, hotel.Stay{Arrival: today, Departure: next + 1}, dates.Window)
	shown := present.NewDates(dates, wire.DatesInput{Nights: 2}, present.Site{Locale: "en"})
	assert.Equal(t, next.String(), shown.Structured().NextArrival)
	assert.Regexp(t, fmt.Sprintf("(?s)Only arrivals before %s.*earliestArrival %[1]s", next), shown.Text())

	year.Departure = (today + search.MaxPickerNights).String()
	picker, err := m.engine.PickerDays(t.Context(), search.DatesInput{Input: year, Nights: 1}, anyCode)
	require.NoError(t, err)
	require.NotNil(t, picker.Unsearched)
	assert.Len(t, picker.Days, int(*picker.Unsearched-today))
	assert.Equal(t, len(picker.Days), picker.Possible, "a day that was not tried is left out, not shown as closed")
}
