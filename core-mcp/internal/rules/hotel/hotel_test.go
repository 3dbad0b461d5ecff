package hotel_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func inn(t *testing.T, packages ...hotel.Package) *hotel.Hotel {
	h := &hotel.Hotel{
		Profile: hotel.Profile{Timezone: "Europe/Madrid"},
		Features: []hotel.Feature{
			{Code: "SEA", Name: "Sea view"},
			{Code: "PETS", Name: "Pets welcome", Essential: true},
			{Code: "SHOWER", Name: "Roll-in shower", Essential: true},
			{Code: "RAMP", Name: "Ramp", Essential: true, Accessibility: true},
			{Code: "LIFT", Name: "Accessible by lift"},
		},
		Kinds:    []hotel.Kind{{ID: "sea_twin", Numbers: []string{"1", "2"}}, {ID: "suite", Numbers: []string{"9"}}},
		Packages: packages,
	}
	require.NoError(t, h.Prepare())
	return h
}

func TestAPreparedHotelFindsItsParts(t *testing.T) {
	h := inn(t)
	assert.Same(t, &h.Kinds[1], h.Kind("suite"))
	assert.Same(t, &h.Kinds[0], h.KindOfRoom("2"))
	assert.Nil(t, h.KindOfRoom("3"))
	assert.Equal(t, "9", h.Kind("suite").PromisedNumber())
	assert.Empty(t, h.Kind("sea_twin").PromisedNumber())
	assert.Equal(t, "Europe/Madrid", h.Zone().String())
	assert.ErrorContains(t, (&hotel.Hotel{Profile: hotel.Profile{Timezone: "Mars/Olympus"}}).Prepare(), "Mars/Olympus")
}

func TestOnlyAnEssentialAidMakesARoomAccessible(t *testing.T) {
	h := inn(t)
	for code, want := range map[string]bool{"SEA": false, "PETS": false, "LIFT": false, "SHOWER": true, "RAMP": true} {
		assert.Equal(t, want, h.Accessible(&hotel.Kind{Features: []string{code}}), code)
	}
}

func TestARecommendationIDNamesOneRoomInOnePackage(t *testing.T) {
	h := inn(t, hotel.Package{ID: "half_board"}, hotel.Package{ID: "half"})
	assert.Equal(t, "half_board_seatwin", hotel.RecommendationID("half_board", "sea_twin"))
	kind, pkg := h.Recommendation("half_board_seatwin")
	assert.Same(t, &h.Kinds[0], kind)
	assert.Same(t, &h.Packages[0], pkg)
	for _, id := range []string{"", "suite", "half_", "half_attic", "half_sea_twin", "standard_suite"} {
		kind, pkg = h.Recommendation(id)
		assert.Nil(t, kind, id)
		assert.Nil(t, pkg, id)
	}

	_, pkg = inn(t).Recommendation("standard_suite")
	assert.Equal(t, &hotel.Package{ID: "standard", Code: "STANDARD", Name: "Standard", Modifier: 1_000_000, Refundable: true}, pkg)
}

func TestAPackageNeedsOneFeatureFromEachOfItsLists(t *testing.T) {
	romance := hotel.Package{Requires: [][]string{{"SEA", "GARDEN"}, {"KING"}}}
	assert.True(t, romance.Admits(&hotel.Kind{Features: []string{"KING", "GARDEN"}}))
	assert.False(t, romance.Admits(&hotel.Kind{Features: []string{"SEA", "GARDEN"}}))
	assert.True(t, (&hotel.Package{}).Admits(&hotel.Kind{}))
}

func TestAPriceListTakesTheNextHigherStep(t *testing.T) {
	list := hotel.Price{{Adults: 1, Amount: 80}, {Adults: 3, Amount: 120}}
	for _, tc := range []struct {
		price  hotel.Price
		adults int
		want   hotel.Money
	}{{list, 1, 80}, {list, 2, 120}, {list, 3, 120}, {list, 4, 0}, {hotel.Flat(95), 6, 95}, {nil, 1, 0}} {
		amount, priced := tc.price.For(tc.adults)
		assert.Equal(t, tc.want, amount, tc)
		assert.Equal(t, tc.want != 0, priced, tc)
	}
}

func TestAScopeIsNarrowedByEachFieldThatIsSet(t *testing.T) {
	// 1 June 2027 is a Tuesday.
	june := func(day int) hotel.Day { return hotel.Date(2027, time.June, day) }
	for _, tc := range []struct {
		scope hotel.Scope
		days  []int
	}{
		{hotel.Scope{}, []int{1, 2, 3, 4, 5, 6, 7, 8}},
		{hotel.Scope{From: june(7)}, []int{7, 8}},
		{hotel.Scope{From: june(3), To: june(4)}, []int{3, 4}},
		{hotel.Scope{To: june(7), Days: []time.Weekday{time.Sunday, time.Tuesday}}, []int{1, 6}},
	} {
		var covered []int
		for day := 1; day <= 8; day++ {
			if tc.scope.CoversDay(june(day)) {
				covered = append(covered, day)
			}
		}
		assert.Equal(t, tc.days, covered)
	}

	scope := hotel.Scope{Rooms: []string{"suite"}, Packages: []string{"flex"}, MinNights: 7}
	assert.True(t, scope.CoversOffer("suite", "flex", 7))
	assert.False(t, scope.CoversOffer("twin", "flex", 7))
	assert.False(t, scope.CoversOffer("suite", "saver", 7))
	assert.False(t, scope.CoversOffer("suite", "flex", 6))
	assert.True(t, (&hotel.Scope{}).CoversOffer("twin", "saver", 1))
}

func TestLimitsIncludeBothEnds(t *testing.T) {
	for capacity, want := range map[int]bool{0: false, 1: true, 50: true, 51: false} {
		assert.Equal(t, want, hotel.Capacities.Has(capacity), capacity)
	}
	for text, want := range map[string]bool{"1970-12-31": false, "1971-01-01": true, "2999-12-31": true, "3000-01-01": false} {
		day, err := hotel.ParseDay(text)
		require.NoError(t, err)
		assert.Equal(t, want, hotel.Years.HasDay(day), text)
	}
	for percent, want := range map[float64]hotel.Factor{-100: -1_000_000, 0: 0, 0.00006: 1, 8.2: 82_000, 1000: 10_000_000} {
		share, ok := hotel.RatePercents.Percent(percent)
		assert.True(t, ok, percent)
		assert.Equal(t, want, share)
	}
	for _, percent := range []float64{-100.01, 1000.01, math.NaN(), math.Inf(1)} {
		_, ok := hotel.RatePercents.Percent(percent)
		assert.False(t, ok, percent)
	}
}

func TestLinesThatCanNeverApply(t *testing.T) {
	assert.True(t, (&hotel.Scope{From: 5, To: 4}).EndsBeforeStart())
	assert.False(t, (&hotel.Scope{From: 5, To: 5}).EndsBeforeStart())
	assert.False(t, (&hotel.Scope{From: 5}).EndsBeforeStart())
	assert.True(t, (&hotel.Restriction{MinStay: 3, MaxStay: 2}).AllowsNoLength())
	assert.False(t, (&hotel.Restriction{MinStay: 3, MaxStay: 3}).AllowsNoLength())
	assert.False(t, (&hotel.Restriction{MinStay: 3}).AllowsNoLength())
}
