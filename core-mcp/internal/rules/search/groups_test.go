package search_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
)

func group(adults int, ages ...int) search.Input {
	return search.Input{Arrival: arrival, Departure: departure, NumberOfAdults: adults, ChildAges: ages}
}

// seating is the first combination as "kind adults+children".
func seating(t *testing.T, result present.Search) (rooms []string) {
	require.NotEmpty(t, result.Combinations, result.Message())
	for _, room := range result.Combinations[0].Rooms {
		rooms = append(rooms, fmt.Sprintf("%s %d+%d", room.Kind.ID, room.Party.Adults, room.Party.Children))
	}
	return rooms
}

func TestAPartyOfSixIsOfferedTwoRoomsUnasked(t *testing.T) {
	result := demo(t).find(group(6))
	assert.Equal(t, []string{"room_402 4+0", "room_302 2+0"}, seating(t, result))
	out := result.Structured()
	assert.Empty(t, out.Recommendations)
	assert.Empty(t, out.Reason)
	assert.Len(t, out.Combinations, search.DefaultLimit)
	assert.Equal(t, 693.0+528.0, out.Combinations[0].TotalPrice)
	assert.Len(t, result.Details().CombinationsByID[out.Combinations[0].ID], 2)
	for _, part := range []string{"1. 1221.00 USD", "for 4 adults, id pkg_value_room402", "additionalRooms"} {
		assert.Contains(t, result.Text(), part)
	}
}

func TestSevenAdultsAreOfferedTheFewestRoomsThatAreFree(t *testing.T) {
	m := demo(t)
	assert.Len(t, seating(t, m.find(group(7))), 2)

	m.book(arrival, departure, "301", "402")
	in := group(7)
	assert.Len(t, seating(t, m.find(in)), 3)
	in.NumberOfRooms = new(2)
	result := m.find(in)
	assert.Len(t, seating(t, result), 3)
	assert.Equal(t, "Too many are sold out to leave 2 rooms for 7 adults. These combinations of rooms hold the party.", result.Message())

	assert.Contains(t, m.find(group(1, 4, 5, 6, 7, 8, 9)).Structured().NextStep, "ask the hotel at +1-555-HOTEL-1")
}

func TestFamiliesKeepTheirOwnChildren(t *testing.T) {
	m, in := demo(t), search.Input{Arrival: arrival, Departure: departure}
	in.Parties = []search.RoomParty{{NumberOfAdults: 2}, {NumberOfAdults: 1, ChildAges: []int{3, 9, 12}}}
	assert.Equal(t, []string{"room_302 2+0", "room_402 1+3"}, seating(t, m.find(in)))

	m.book(arrival, departure, "301", "402")
	out := m.find(in).Structured()
	assert.Contains(t, out.Message, "Every room for 1 adult and 3 children (aged 3, 9, 12) is sold out.")
	assert.Equal(t, "pkg_value_room302+pkg_value_room402", out.WaitFor.ID)
}

// cheapestFor tries every room and package for each of the parties in turn.
func cheapestFor(h *hotel.Hotel, stay hotel.Stay, parties []hotel.Party, left []int) hotel.Money {
	if len(parties) == 0 {
		return 0
	}
	lowest := hotel.MaxAmount
	for at := range h.Kinds {
		if left[at]--; left[at] >= 0 {
			rest := cheapestFor(h, stay, parties[1:], left)
			for _, pkg := range h.Offered() {
				quote, refused := pricing.Sell(h, pricing.Offer{Kind: &h.Kinds[at], Package: &pkg, Stay: stay, Party: parties[0]}, atNoon)
				if refused == nil && pkg.Admits(&h.Kinds[at]) {
					lowest = min(lowest, quote.Total+rest)
				}
			}
		}
		left[at]++
	}
	return lowest
}

func TestPartiesGetTheCheapestRoomsThatThereAre(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(200) {
		dice := hoteltest.NewDice(seed, today)
		m := newMemory(t, dice.Hotel())
		var claims []allot.Claim
		for range 40 {
			claims = churn(dice, m, claims)
		}
		stay := dice.Stay()
		in := search.Input{Arrival: stay.Arrival.String(), Departure: stay.Departure.String()}
		var parties []hotel.Party
		for range 2 + dice.IntN(2) {
			party := dice.Party(2)
			parties = append(parties, party)
			in.Parties = append(in.Parties, search.RoomParty{NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges})
		}
		left := present.Each(m.hotel.Kinds, func(kind hotel.Kind) int { return allot.NewBoard(m.hotel, &kind, claims).Count(stay, today, 3) })
		want, result := cheapestFor(m.hotel, stay, parties, left), m.find(in)
		require.Equal(t, want < hotel.MaxAmount, len(result.Combinations) > 0, "seed %d", seed)
		for _, c := range result.Combinations {
			require.Equal(t, parties, present.Each(c.Rooms, func(room search.Room) hotel.Party { return room.Party }))
		}
		if outcomes[want < hotel.MaxAmount]++; want < hotel.MaxAmount {
			require.Equal(t, want, m.findDates(search.DatesInput{Input: in, Nights: stay.Nights()}).Combinations[0].Total, "seed %d", seed)
		}
	}
	assert.Greater(t, min(outcomes[true], outcomes[false]), 30)
}

const connectingHotel = `
hotel: {name: Resort, timezone: UTC, currency: EUR}
features: [{code: DOOR, name: Habitaciones comunicadas, type: amenity}]
rooms:
  - {id: plain, numbers: ['1', '2'], capacity: 2, rate: 80}
  - {id: linked, numbers: ['3', '4'], capacity: 2, rate: 100, features: [DOOR]}`

func TestFamiliesGetConnectingRoomsFirst(t *testing.T) {
	m := described(t, connectingHotel)
	family := m.find(group(2, 4, 9))
	assert.Equal(t, []string{"linked 1+1", "linked 1+1"}, seating(t, family))
	assert.True(t, family.Combinations[0].Connecting)
	assert.False(t, family.Combinations[1].Connecting)
	assert.Equal(t, []string{"plain 2+0", "plain 2+0"}, seating(t, m.find(group(4))))
}

func TestTheFirstRoomHasTheEssentialsAndTheExtras(t *testing.T) {
	in := group(4, 5, 7)
	in.FeaturePriorities, in.Extras, in.NumberOfRooms, in.Sort = []string{"pet friendly"}, []string{"DOG"}, new(2), "price"
	result := inn(t).find(in)
	assert.Equal(t, []string{"double 2+0", "family 2+2"}, seating(t, result))
	rooms := result.Combinations[0].Rooms
	assert.Len(t, rooms[0].Quote.Extras, 1)
	assert.Empty(t, rooms[1].Quote.Extras)
}

func TestAnExtraPricedByThePersonIsForTheWholeGroup(t *testing.T) {
	in := group(4)
	in.Extras = []string{"BREAKFAST", "TAXI"}
	m := described(t, connectingHotel+"\nextras: [{code: BREAKFAST, price: 10, per: personNight}, {code: TAXI, price: 45}]")
	assert.Equal(t, 2*2*80.0+4*2*10+45, m.find(in).Structured().Combinations[0].TotalPrice)
}

func TestSmallerRoomsStandInForOnesThatAreSoldOut(t *testing.T) {
	m := inn(t)
	m.book(arrival, departure, "21", "22")
	result := m.find(group(4))
	assert.Equal(t, []string{"double 2+0", "double 2+0"}, seating(t, result))
	assert.NotEmpty(t, result.Alternatives, "the suite on other dates")

	m.book(arrival, departure, "11", "12", "13", "14", "15")
	assert.Equal(t, []string{"double 2+0", "single 1+0", "single 1+0"}, seating(t, m.find(group(4))))

	m.book(arrival, departure, "1")
	assert.Equal(t, "soldOut", m.find(group(4)).Structured().Reason)
}

func TestALargeGroupFindsTheFewLargeRoomsAmongManySmallOnes(t *testing.T) {
	var file strings.Builder
	file.WriteString("hotel: {name: Tower, timezone: UTC, currency: EUR}\nrooms:\n")
	for i := range 300 {
		capacity, rate := 1+i%3, 50+i
		if i >= 291 {
			capacity, rate = 6, 5000
		}
		fmt.Fprintf(&file, "  - {id: k%d, number: '%d', capacity: %d, rate: %d}\n", i, i, capacity, rate)
	}
	in := group(57)
	in.NumberOfRooms = new(10)
	assert.Len(t, seating(t, described(t, file.String()).find(in)), 10)
}

// holds tries every way to put the guests, from the first on, into the rooms.
func holds(h *hotel.Hotel, rooms []pricing.Offer, ages []int, adults int) bool {
	if adults+len(ages) == 0 {
		return !slices.ContainsFunc(rooms, func(room pricing.Offer) bool {
			return room.Party.Check(1, "") != nil || !slices.ContainsFunc(h.Offered(), func(pkg hotel.Package) bool {
				room.Package = &pkg
				_, refusal := pricing.Sell(h, room, hotel.Moment{Real: noon, Today: today})
				return refusal == nil && pkg.Admits(room.Kind)
			})
		})
	}
	for at := range rooms {
		next := slices.Clone(rooms)
		party, rest := &next[at].Party, ages
		if adults > 0 {
			party.Adults++
		} else {
			party.Children, party.ChildAges, rest = party.Children+1, slices.Concat(party.ChildAges, ages[:1]), ages[1:]
		}
		if holds(h, next, rest, max(0, adults-1)) {
			return true
		}
	}
	return false
}

func TestTwoRoomsAreFoundWheneverSomeTwoWouldDo(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(300) {
		dice := hoteltest.NewDice(seed, today)
		m := newMemory(t, dice.Hotel())
		var claims []allot.Claim
		for range 40 {
			claims = churn(dice, m, claims)
		}
		stay, party := dice.Stay(), dice.Party(5)
		party.Adults++

		var free []pricing.Offer
		for at := range m.hotel.Kinds {
			kind := &m.hotel.Kinds[at]
			left := allot.NewBoard(m.hotel, kind, claims).Count(stay, today, 2)
			free = append(free, slices.Repeat([]pricing.Offer{{Kind: kind, Stay: stay}}, min(left, 2))...)
		}
		possible := false
		for i := range free {
			for _, other := range free[:i] {
				possible = possible || holds(m.hotel, []pricing.Offer{free[i], other}, party.Ages(), party.Adults)
			}
		}
		result := m.find(search.Input{
			Arrival: stay.Arrival.String(), Departure: stay.Departure.String(), NumberOfRooms: new(2),
			NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges,
		})
		require.Equal(t, possible, result.Obstacle == nil, "seed %d", seed)
		require.Equal(t, possible, len(result.Combinations) > 0 && len(result.Combinations[0].Rooms) == 2, "seed %d", seed)
		outcomes[possible]++
	}
	assert.Greater(t, min(outcomes[true], outcomes[false]), 50)
}
