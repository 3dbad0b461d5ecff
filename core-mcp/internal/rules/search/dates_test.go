package search_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// randomWindow makes a hotel with bookings, of either kind of random price list, and a search in it.
func randomWindow(t *testing.T, seed uint64) (*memory, search.DatesInput) {
	dice := hoteltest.NewDice(seed, today)
	var m *memory
	var in search.Input
	if seed%2 == 0 {
		m = newMemory(t, dice.Hotel())
		in = randomSearch(dice, m.hotel, 3+5*dice.IntN(2))
	} else {
		m = newMemory(t, dice.PriceList())
		party := dice.Party(3 + 5*dice.IntN(2))
		in = search.Input{NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges}
		in.Extras, in.PromoCode = hoteltest.Some(dice, []string{"dog", "bike"}, 1), []string{"", "VIP", "ACME"}[dice.IntN(3)]
	}
	if dice.OneIn(5) {
		in.MustHave = append(in.MustHave, search.FreeCancellation)
	}
	if in.NumberOfAdults > 1 && dice.OneIn(4) {
		in.NumberOfRooms = new(2)
	}
	var claims []allot.Claim
	for range 60 {
		claims = churn(dice, m, claims)
	}
	from := today + hotel.Day(1+dice.IntN(6))
	in.Arrival, in.Departure, in.Limit = from.String(), (from + 16).String(), new(search.MaxDatesLimit)
	dates := search.DatesInput{Input: in, Nights: 1 + dice.IntN(7)}
	if dice.OneIn(4) {
		dates.ArrivalDays = []time.Weekday{time.Friday, time.Saturday}
	}
	return m, dates
}

// cheapestBySearching is the lowest total that ordinary searches give for a stay, or 0. A card shows all its packages.
// A combination shows one for each room, so the budget is lowered for as long as the same number of rooms is offered.
func cheapestBySearching(m *memory, in search.Input, stay hotel.Stay) (lowest hotel.Money) {
	in.Arrival, in.Departure, in.Sort, in.Limit = stay.Arrival.String(), stay.Departure.String(), search.SortByPrice, new(search.MaxLimit)
	for rooms := 0; ; in.MaxTotalPrice = new(m.hotel.Currency.Major(lowest - 1)) {
		result, before := m.find(in), lowest
		for _, card := range result.Cards {
			if lowest = min(cmp.Or(lowest, hotel.MaxAmount), card.Quote.Total); card.Cheaper() != nil {
				lowest = min(lowest, card.Cheaper().Total)
			}
		}
		for _, c := range result.Combinations {
			if rooms = cmp.Or(rooms, len(c.Rooms)); len(c.Rooms) == rooms {
				lowest = min(cmp.Or(lowest, hotel.MaxAmount), c.Total)
			}
		}
		if lowest == before {
			return lowest
		}
	}
}

type dated struct {
	Stay  hotel.Stay
	Total hotel.Money
}

func TestDatesAgreeWithASearchForEachArrival(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(200) {
		m, in := randomWindow(t, seed)
		window, _ := hotel.ParseStay(in.Arrival, in.Departure)
		want := []dated{}
		for stay := (hotel.Stay{Arrival: window.Arrival, Departure: window.Arrival + hotel.Day(in.Nights)}); window.Covers(stay); stay = stay.Shift(1) {
			if in.ArrivalDays != nil && !slices.Contains(in.ArrivalDays, stay.Arrival.Weekday()) {
				continue
			}
			if total := cheapestBySearching(m, in.Input, stay); total > 0 {
				want = append(want, dated{stay, total})
			}
		}
		slices.SortStableFunc(want, func(a, b dated) int { return cmp.Compare(a.Total, b.Total) })

		dates := m.findDates(in)
		require.Equal(t, want, present.Each(dates.Combinations, func(c search.Combination) dated { return dated{c.Rooms[0].Stay, c.Total} }), "seed %d", seed)
		require.Equal(t, len(want) == 0, dates.Obstacle != nil)
		require.NotEmpty(t, present.NewDates(dates, wire.DatesInput{}, present.Site{}).Structured().NextStep)
		for _, c := range dates.Combinations {
			var total hotel.Money
			for _, room := range c.Rooms {
				total += requireSoldAsShown(t, m.hotel, dates.Now, room, slices.Contains(in.MustHave, search.FreeCancellation))
			}
			require.Equal(t, c.Total, total, "seed %d", seed)
			seen[present.Either(len(c.Rooms) == 1, "one room", "several")]++
		}
		seen["nothing"] += 1 - min(1, len(want))
	}
	assert.Greater(t, min(seen["one room"], seen["several"], seen["nothing"]), 30, seen)
}

// requireSoldAsShown prices a room as booking does, and holds the parts of its price against that.
func requireSoldAsShown(t *testing.T, h *hotel.Hotel, now hotel.Moment, room search.Room, cancelsFree bool) hotel.Money {
	quote, refused := pricing.Sell(h, room.Offer, now)
	require.Nil(t, refused)
	require.True(t, !cancelsFree || pricing.Terms(h, room.Offer, quote, pricing.Policy(h, room.Offer)).FeeAt(now) == 0)
	if m := room.Makeup; m != nil {
		rest := m.Base + m.Dates + m.Package + m.Guests + m.Board
		for _, code := range room.Kind.Features {
			rest += h.Feature(code).Surcharge * hotel.Money(m.SurchargedNights)
		}
		for _, offer := range quote.Offers {
			rest -= offer.Amount
		}
		for _, night := range quote.Nights {
			rest -= night
		}
		require.Zero(t, rest)
	}
	return quote.Total
}

func TestThePickerAgreesWithSearches(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(40) {
		m, in := randomWindow(t, seed)
		in.Nights, in.ArrivalDays, in.MaxTotalPrice = 1, nil, nil
		dates, err := m.engine.PickerDays(t.Context(), in, anyCode)
		require.NoError(t, err)
		require.Len(t, dates.Days, 16)
		for _, day := range dates.Days {
			for nights := 1; nights <= cmp.Or(day.Nights, 4); nights++ {
				var want hotel.Money
				if nights == day.Nights {
					want = day.Total
				}
				require.Equal(t, want, cheapestBySearching(m, in.Input, hotel.Stay{Arrival: day.Date, Departure: day.Date + hotel.Day(nights)}), "seed %d", seed)
			}
			require.False(t, day.SoldOut && day.Nights > 0)
			seen[present.When(day.SoldOut, "sold out")+present.When(day.Nights > 1, "minimum")]++
		}
	}
	assert.Greater(t, min(seen["sold out"], seen["minimum"]), 10, seen)
}

func TestTheShortCutToFreeCancellationAgreesWithTheTerms(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(150) {
		dice := hoteltest.NewDice(seed, today)
		h, offer := dice.PriceList(), pricing.Offer{Stay: dice.Stay(), Party: dice.Party(2), BookedOn: today}
		quoter := pricing.NewTariff(h).Quoter(offer, atNoon)
		for kind := range h.Kinds {
			for pkg := range h.Packages {
				offer.Kind, offer.Package = &h.Kinds[kind], &h.Packages[pkg]
				if quote, refused := pricing.Sell(h, offer, atNoon); refused == nil && quote.Payable() > 0 {
					want := pricing.Terms(h, offer, quote, pricing.Policy(h, offer)).CancelsFree(atNoon)
					require.Equal(t, want, quoter.CancelsFree(kind, pkg), "seed %d", seed)
					outcomes[want]++
				}
			}
		}
	}
	assert.Greater(t, min(outcomes[true], outcomes[false]), 100)
}

func inMay(nights int) search.DatesInput {
	return search.DatesInput{Input: search.Input{Arrival: "2027-05-01", Departure: "2027-05-31", NumberOfAdults: 2}, Nights: nights}
}

func TestAWindowThatHasBegunStartsToday(t *testing.T) {
	in := inMay(2)
	in.Arrival = "2027-02-01"
	dates := demo(t).findDates(in)
	assert.Equal(t, today, dates.Combinations[0].Rooms[0].Stay.Arrival)
	assert.Len(t, dates.Combinations, search.DefaultDatesLimit)
	assert.Equal(t, 90, dates.Possible)
}

func TestAWindowWithoutAStayNamesWhatCouldBeChanged(t *testing.T) {
	m, in := inn(t), inMay(2)
	in.Arrival, in.Departure = "2027-07-05", "2027-07-25"
	assert.Contains(t, present.NewDates(m.findDates(in), wire.DatesInput{}, present.Site{}).Text(), "The minimum stay is 3 nights")

	in.Arrival, in.MaxTotalPrice = "2027-06-20", new(50.0)
	assert.Equal(t, search.Budget, m.findDates(in).Obstacle.Reason)
}

func TestObserversSeeOneSearchForDatesAndNoneForAPicker(t *testing.T) {
	m := demo(t)
	var observed []*search.Result
	engine := search.New(m, hotel.Clock{Real: func() time.Time { return noon }}, quiet, func(r *search.Result) { observed = append(observed, r) })
	in := inMay(2)
	in.FeaturePriorities, in.MaxTotalPrice = []string{"sauna"}, new(1.0)
	_, err := engine.PickerDays(t.Context(), in, nil)
	require.NoError(t, err)
	require.Empty(t, observed)

	_, err = engine.FindDates(t.Context(), in, nil)
	require.NoError(t, err)
	require.Len(t, observed, 1)

	in.MustHave, in.Avoid = []string{"helipad", "balcony"}, []string{"carpet"}
	_, err = engine.FindDates(t.Context(), in, nil)
	require.Error(t, err)
	assert.Equal(t, []string{"sauna", "helipad"}, observed[1].Unknown)
	assert.Equal(t, []string{"carpet"}, observed[1].UnknownAvoided)
}

func TestBadWindows(t *testing.T) {
	type input = search.DatesInput
	m := demo(t)
	for _, tc := range []struct {
		field, message string
		spoil          func(*input)
	}{
		{"earliestArrival", "Invalid date", func(in *input) { in.Arrival = "May" }},
		{"earliestArrival", "today or in the future", func(in *input) { in.Arrival, in.Departure = "2026-05-01", "2026-05-31" }},
		{"latestDeparture", "must be after", func(in *input) { in.Departure = "2027-04-01" }},
		{"latestDeparture", "is 367 nights, and one search covers at most 366", func(in *input) { in.Departure = "2028-05-02" }},
		{"nights", "from 1 to 30", func(in *input) { in.Nights = 0 }},
		{"nights", "contact the hotel at", func(in *input) { in.Nights = 31 }},
		{"nights", "2 nights does not fit between 2027-05-01 and 2027-05-02", func(in *input) { in.Departure = "2027-05-02" }},
		{"arrivalDays", "from 2027-05-01 to 2027-05-03", func(in *input) { in.Departure, in.ArrivalDays = "2027-05-05", []time.Weekday{time.Friday} }},
		{"limit", "from 1 to 100", func(in *input) { in.Limit = new(101) }},
	} {
		in := inMay(2)
		tc.spoil(&in)
		_, err := m.engine.FindDates(t.Context(), in, nil)
		public, ok := refusal.As(err)
		require.True(t, ok, tc.message)
		assert.Equal(t, tc.field, public.Field)
		assert.Contains(t, locale.English.Refusal(public), tc.message)
	}
}
