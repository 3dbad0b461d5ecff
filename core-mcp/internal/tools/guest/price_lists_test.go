package guest_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools/present"
)

// told is all that a model learns of a hotel without searching: the texts, and the structured result.
func told(t *testing.T, file []byte, today hotel.Day) (text, data string) {
	t.Helper()
	h, err := hoteltest.Parse(file)
	require.NoError(t, err)
	info := present.HotelInfo(h, today, present.Reach{}, "")
	encoded, err := json.Marshal(info)
	require.NoError(t, err)
	return present.HotelInfoText(h, today, info) + "\n\n" + present.DescribeWishes(h) + "\n", string(encoded)
}

func TestHotelInfoOfTheExamplePriceLists(t *testing.T) {
	const recorded = "testdata/price-lists.txt"
	files, err := filepath.Glob("../../../../examples/price-lists/*.yaml")
	require.NoError(t, err)
	var all strings.Builder
	for _, name := range files {
		file, err := os.ReadFile(name)
		require.NoError(t, err)
		text, data := told(t, file, hotel.Date(2026, time.December, 1))
		all.WriteString("==== " + text + "\n")
		for _, secret := range []string{"VIP", "Loyalty", "RETURN", "Returning", "ONEBEDROOM", "One bedroom"} {
			assert.NotContains(t, text+data, secret, name)
		}
	}
	if os.Getenv("UPDATE_SNAPSHOTS") != "" {
		require.NoError(t, os.WriteFile(recorded, []byte(all.String()), 0o600))
	}
	want, err := os.ReadFile(recorded)
	require.NoError(t, err)
	assert.Equal(t, string(want), all.String())
}

func TestHotelInfoOfWhatTheExamplesLack(t *testing.T) {
	text, data := told(t, []byte(`
hotel: { name: Inn, timezone: Europe/Paris, currency: EUR, maxStayNights: 90, freeCancellationHours: 2208 }
features: [{ code: PETS, name: Pets welcome }]
rooms: [{ id: double, name: Double, number: 1, capacity: 2, rate: 100, features: [PETS] }]
packages: [{ id: flex, name: Flexible }, { id: saver, name: Saver }]
seasons: [{ id: fair, dates: 2027-05-01 to 2027-05-09 }]
offers:
  - { name: Early bird, bookedBy: 2027-01-01, percentOff: 5 }
  - { name: Exhibitors, promoCode: EXPO, season: fair, percentOff: 10 }
extras: [{ code: dog, name: Dog, price: 5, per: night, maxCount: 2, requires: [PETS] }]
terms: [{ package: saver, cancellation: [{ percent: 100 }] }]
`), hotel.Date(2027, time.March, 1))
	for _, said := range []string{
		"A stay is at most 90 nights.", "until 92 days before check-in", "Saver (saver): Non-refundable",
		"Dog (dog): 5.00 EUR each per night, up to 2 by extraCounts, only in a room with PETS",
	} {
		assert.Contains(t, text, said)
	}
	assert.Contains(t, data, `"hasPromoCodes":true`)
	for _, unsaid := range []string{"Early bird", "EXPO", "Exhibitors", "2027-05-01"} {
		assert.NotContains(t, text+data, unsaid)
	}
}
