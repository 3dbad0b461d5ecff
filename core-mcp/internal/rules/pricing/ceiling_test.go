package pricing_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

func TestEveryPartOfAPriceCountsTowardsTheCeiling(t *testing.T) {
	within := func(change func(*hotel.Hotel)) bool {
		h := &hotel.Hotel{Features: []hotel.Feature{{Code: "A"}}, Kinds: []hotel.Kind{{Rate: hotel.Flat(hotel.MaxPrice), Features: []string{"A"}}}}
		change(h)
		require.NoError(t, h.Prepare())
		return pricing.WithinCeiling(h)
	}
	assert.True(t, within(func(*hotel.Hotel) {}))
	assert.True(t, within(func(h *hotel.Hotel) { h.Taxes = []hotel.Tax{{Charge: hotel.Charge{Share: 100_000, Included: true}}} }))
	for part, change := range map[string]func(*hotel.Hotel){
		"base rate": func(h *hotel.Hotel) { h.BaseRate = hotel.Flat(hotel.MaxPrice + 1) },
		"price":     func(h *hotel.Hotel) { h.Rates = []hotel.Rate{{Price: hotel.Flat(hotel.MaxAmount)}} },
		"percent":   func(h *hotel.Hotel) { h.Rates = []hotel.Rate{{Change: 1}} },
		"percents":  func(h *hotel.Hotel) { h.Rates = slices.Repeat([]hotel.Rate{{Change: 10 * hotel.One}}, 1000) },
		"surcharge": func(h *hotel.Hotel) { h.Features[0].Surcharge = 1 },
		"modifier":  func(h *hotel.Hotel) { h.Packages = []hotel.Package{{Modifier: hotel.One + 1}} },
		"board":     func(h *hotel.Hotel) { h.Packages = []hotel.Package{{PerChildNight: 1}} },
		"child":     func(h *hotel.Hotel) { h.Children = []hotel.ChildBand{{Price: 1}} },
		"extra":     func(h *hotel.Hotel) { h.Extras = []hotel.Extra{{Charge: hotel.Charge{Price: 1, Per: hotel.PerNight}}} },
		"tax":       func(h *hotel.Hotel) { h.Taxes = []hotel.Tax{{Charge: hotel.Charge{Share: 1}}} },
	} {
		assert.False(t, within(change), part)
	}
}
