package search_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// busyHotel has the demo's features and packages, five rooms a kind, seasons of
// its own for every other kind, and two years about 70% full.
func busyHotel(b *testing.B, dice hoteltest.Dice, kinds, pinnedPercent int) *memory {
	h, err := hoteltest.Demo()
	require.NoError(b, err)
	h.Kinds = nil
	h.Rates = []hotel.Rate{{Change: 150_000, Scope: hotel.Scope{Days: []time.Weekday{time.Friday, time.Saturday}}},
		{Change: -100_000, Scope: hotel.Scope{MinNights: 7}}}
	m := newMemory(b, h)
	for i := range kinds {
		kind := hotel.Kind{ID: fmt.Sprint("kind", i), Name: fmt.Sprint("Kind ", i), Capacity: 2 + dice.IntN(3)}
		for _, feature := range h.Features {
			if feature.Base || dice.OneIn(4) {
				kind.Features = append(kind.Features, feature.Code)
			}
		}
		for room := range 5 {
			kind.Numbers = append(kind.Numbers, fmt.Sprint(i, "-", room))
			for day := today; day < today+730; day += hotel.Day(dice.IntN(4)) {
				stay := hotel.Stay{Arrival: day, Departure: day + hotel.Day(1+dice.IntN(6))}
				m.write(search.Claim{Claim: allot.Claim{Room: kind.Numbers[room], Stay: stay, Pinned: dice.IntN(100) < pinnedPercent}})
				day = stay.Departure
			}
		}
		h.Kinds = append(h.Kinds, kind)
		for from := today; from < today+730 && i%2 == 0; from += 60 {
			scope := hotel.Scope{From: from, To: from + 59}
			if i > 0 {
				scope.Rooms = []string{kind.ID}
			}
			h.Rates = append(h.Rates, hotel.Rate{Scope: scope, Price: hotel.Flat(hotel.Money(15000 + 100*dice.IntN(300)))})
		}
	}
	require.NoError(b, h.Prepare())
	return m
}

func BenchmarkFind(b *testing.B) {
	themes := []string{"romantic", "business", "ocean view", "balcony", "quiet", "breakfast", "KING_BED"}
	for _, size := range []struct{ kinds, pinnedPercent int }{{100, 0}, {100, 5}, {1000, 0}} {
		dice := hoteltest.NewDice(11, today)
		m := busyHotel(b, dice, size.kinds, size.pinnedPercent)
		for _, work := range []struct {
			name  string
			shape func(*search.Input)
		}{
			{"wishes", func(in *search.Input) {
				in.FeaturePriorities = append(hoteltest.Some(dice, themes, 2), themes[dice.IntN(len(themes))])
			}},
			{"none", func(*search.Input) {}},
			{"overBudget", func(in *search.Input) { in.MaxTotalPrice = new(10.0) }},
			{"group", func(in *search.Input) { in.NumberOfAdults, in.NumberOfRooms = 8, new(3) }},
			{"groupOnBudget", func(in *search.Input) { in.NumberOfAdults, in.MaxTotalPrice = 6, new(700.0) }},
		} {
			inputs := make([]search.Input, 500)
			for i := range inputs {
				from := today + hotel.Day(dice.IntN(700))
				inputs[i] = search.Input{Arrival: from.String(), Departure: (from + hotel.Day(1+dice.IntN(7))).String(), NumberOfAdults: 1 + dice.IntN(3)}
				work.shape(&inputs[i])
			}
			b.Run(fmt.Sprintf("kinds=%d/pinned=%d/%s", size.kinds, size.pinnedPercent, work.name), func(b *testing.B) {
				m.find(inputs[0])
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					result := m.find(inputs[i%len(inputs)])
					result.Text()
					result.Structured()
					result.Details()
				}
			})
			b.Run(fmt.Sprintf("kinds=%d/pinned=%d/%s/90 days", size.kinds, size.pinnedPercent, work.name), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					in := inputs[i%len(inputs)]
					stay, _ := hotel.ParseStay(in.Arrival, in.Departure)
					in.Departure = (stay.Arrival + 90).String()
					m.findDates(search.DatesInput{Input: in, Nights: stay.Nights()})
				}
			})
		}
	}
}
