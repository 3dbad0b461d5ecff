package answers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const searchSite, searchArrival, searchDeparture = "https://hotel.example", "2027-03-15", "2027-03-17"

func daysFromToday(days int) string {
	today, _ := time.Parse(time.DateOnly, harness.Today)
	return today.AddDate(0, 0, days).Format(time.DateOnly)
}

// randomHotelFile has prices by season, weekday and length, rules, a cheaper package that cannot be cancelled, and a code.
func randomHotelFile(random *rand.Rand) string {
	var file strings.Builder
	file.WriteString("hotel: {name: Random, timezone: Europe/Madrid, currency: EUR}\nfeatures: [{code: VIEW, name: View}]\nrooms:\n")
	for kind := range 3 {
		fmt.Fprintf(&file, "  - {id: k%d, numbers: [a%[1]d, b%[1]d], capacity: %d, rate: %d, features: [%s]}\n",
			kind, 2+random.IntN(3), 60+random.IntN(90), []string{"", "VIEW"}[kind%2])
	}
	day := func() string { return daysFromToday(random.IntN(20)) }
	fmt.Fprintf(&file, `packages: [{id: flex}, {id: saver, modifier: 0.9, refundable: false}, {id: half, perAdultNight: 20, words: [dinner]}]
rates: [{days: [fri, sat], percent: %d}, {from: %s, rooms: [k0], price: %d}, {minNights: 3, percent: -5}]
restrictions: [{from: %s, to: %[4]s, closedToArrival: true}, {from: %s, rooms: [k1], minStay: 3}]
offers: [{name: Friends, promoCode: PAL, from: %s, percentOff: 12}]
taxes: [{name: Sales, percent: 7}]`, 5+random.IntN(30), day(), 50+random.IntN(150), day(), day(), day())
	return file.String()
}

func TestFindDatesAgreesWithOneSearchForEachArrival(t *testing.T) {
	type stay struct {
		arrival string
		total   float64
	}
	offered, passedOver := 0, 0
	hotels := uint64(4)
	if harness.Long() {
		hotels = 40
	}
	for seed := range hotels {
		random := rand.New(rand.NewPCG(seed, 0))
		core := harness.NewHotel(t, "").Import(randomHotelFile(random)).Core()
		for n := range 30 {
			from := random.IntN(20)
			request := harness.Stay(fmt.Sprint("flex_k", random.IntN(3)), daysFromToday(from), daysFromToday(from+1+random.IntN(4)), fmt.Sprint(n, "@example.com"))
			if core.Call("create_booking", request).Fault == nil {
				core.Confirm("create_booking", request)
			}
		}
		for _, needs := range []harness.Args{
			{}, {"mustHave": []string{"VIEW", "free cancellation"}}, {"promoCode": "pal", "featurePriorities": []string{"dinner"}}, {"maxTotalPrice": 220},
		} {
			// One adult is never offered several rooms, so the cards show every total that there is.
			needs["numberOfAdults"] = 1
			nights, want := 1+random.IntN(3), []stay{}
			for from := 0; from+nights <= 20; from++ {
				var totals []float64
				for _, card := range core.Search(daysFromToday(from), daysFromToday(from+nights), needs).Recommendations {
					totals = append(totals, *cmp.Or(card.LowestTotalPrice, &card.TotalPrice))
				}
				if len(totals) == 0 {
					passedOver++
					continue
				}
				want = append(want, stay{daysFromToday(from), slices.Min(totals)})
			}
			slices.SortStableFunc(want, func(a, b stay) int { return cmp.Compare(a.total, b.total) })

			got := []stay{}
			window := harness.Args{"earliestArrival": daysFromToday(0), "latestDeparture": daysFromToday(20), "nights": nights, "limit": 100}
			for _, found := range harness.Must[wire.DatesResult](core.Client, "find_dates", needs.With(window)).Stays {
				got = append(got, stay{found.Arrival, found.TotalPrice})
			}
			require.Equal(t, want, got, "seed %d, %v", seed, needs)
			offered += len(got)
		}
		require.NoError(t, core.Close())
	}
	t.Logf("%d arrivals had an offer, and %d had none", offered, passedOver)
	assert.Greater(t, min(offered, passedOver), 20)
}

// roomsRequest is the arguments that book, or wait for, some rooms just as they were shown.
func roomsRequest(rooms []wire.CombinationRoom, email string) harness.Args {
	party := func(room wire.CombinationRoom) harness.Args {
		return harness.Args{"numberOfAdults": room.NumberOfAdults, "numberOfChildren": room.NumberOfChildren, "childAges": room.ChildAges}
	}
	var more []harness.Args
	for _, room := range rooms[1:] {
		more = append(more, party(room).With(harness.Args{"recommendationId": room.RecommendationID}))
	}
	return harness.Stay(rooms[0].RecommendationID, searchArrival, searchDeparture, email).
		With(harness.Args{"guestDetails": harness.Guest(email).With(party(rooms[0])), "additionalRooms": more})
}

func TestSeveralRoomsAreBookedChangedAndWaitedForAsShown(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		client := harness.NewHotel(t, location).Adapter().Client()
		families := harness.Args{"numberOfAdults": nil, "parties": []harness.Args{
			{"numberOfAdults": 1, "childAges": []int{3, 9, 12}}, {"numberOfAdults": 2, "childAges": []int{5, 6}},
		}}
		shown := client.Search(searchArrival, searchDeparture, families).Combinations[0]
		assert.Equal(t, [][]int{{3, 9, 12}, {5, 6}}, [][]int{shown.Rooms[0].ChildAges, shown.Rooms[1].ChildAges})
		first := client.Confirm("create_booking", roomsRequest(shown.Rooms, "first@example.com"))
		assert.Equal(t, shown.TotalPrice, first.Details.TotalPrice)

		// The two large rooms are gone, so seven adults need three.
		shown = client.Search(searchArrival, searchDeparture, harness.Args{"numberOfAdults": 7, "numberOfRooms": 2}).Combinations[0]
		require.Len(t, shown.Rooms, 3)
		seven := client.Confirm("create_booking", roomsRequest(shown.Rooms, "seven@example.com"))
		assert.Equal(t, shown.TotalPrice, seven.Details.TotalPrice)
		longer := client.Confirm("modify_booking", harness.Key(seven.ConfirmationNumber, "seven@example.com").With(harness.Args{"departure": "2027-03-19"}))
		assert.Equal(t, 2*shown.TotalPrice, longer.Details.TotalPrice)

		soldOut := client.Search(searchArrival, searchDeparture, families)
		require.Equal(t, "soldOut", soldOut.Reason)
		assert.Contains(t, soldOut.NextStep, "waiting list")
		wait := harness.Args{"maxTotalPrice": soldOut.WaitFor.TotalPrice}
		waiting := client.Confirm("schedule_booking", roomsRequest(soldOut.WaitFor.Rooms, "second@example.com").With(wait))
		client.Confirm("cancel_booking", harness.Key(first.ConfirmationNumber, "first@example.com"))
		var made wire.BookingResult
		for began := time.Now(); !made.BookingConfirmed && time.Since(began) < harness.Patience; time.Sleep(50 * time.Millisecond) {
			made = harness.Must[wire.BookingResult](client, "get_booking", harness.Key(waiting.ConfirmationNumber, "second@example.com"))
		}
		require.True(t, made.BookingConfirmed)
		assert.Equal(t, soldOut.WaitFor.TotalPrice, made.Details.TotalPrice)
	})
}

func TestACardHasItsLinkPictureFloorAndSize(t *testing.T) {
	adapter := harness.NewHotel(t, "", "GAUVENDI_PUBLIC_URL="+searchSite).Adapter()
	result := adapter.Client().Call("find_stay_options", harness.Args{
		"arrival": searchArrival, "departure": searchDeparture, "numberOfAdults": 2, "childAges": []int{3, 9}, "sort": "price",
	})
	card := harness.Decode[wire.SearchResult](t, result.Data).Recommendations[0]
	assert.Equal(t, searchSite+"/?arrival=2027-03-15&departure=2027-03-17&adults=2&childAges=3,9&room=room_402&package=pkg_value&via=assistant", card.BookingURL)
	for _, part := range []string{card.BookingURL, card.ImageURL, "floor 4, 58 m²"} {
		assert.Contains(t, result.Text, part)
	}
	path, absolute := strings.CutPrefix(card.ImageURL, searchSite)
	require.True(t, absolute)
	picture, err := http.Get(adapter.URL + path)
	require.NoError(t, err)
	defer picture.Body.Close()
	drawing, err := io.ReadAll(picture.Body)
	require.NoError(t, err)
	assert.Contains(t, string(drawing), "<svg")

	private := harness.NewHotel(t, "").Core().Search(searchArrival, searchDeparture, nil).Recommendations[0]
	assert.Empty(t, private.BookingURL+private.ImageURL)
}

func TestTheOwnerSeesRefusedWishesAndOneMissForAWindow(t *testing.T) {
	h := harness.NewHotel(t, "")
	core := h.Core()
	window := harness.Args{"earliestArrival": "2027-05-01", "latestDeparture": "2027-05-31", "nights": 1, "numberOfAdults": 2, "maxTotalPrice": 10}
	assert.Equal(t, "budget", harness.Must[wire.DatesResult](core.Client, "find_dates", window).Reason)
	harness.Must[wire.DatesResult](core.Client, "find_dates", window.With(harness.Args{"calendar": true, "numberOfAdults": 50}))
	_ = core.Refused(fault.InvalidInput, "find_stay_options", harness.Args{
		"arrival": searchArrival, "departure": searchDeparture, "numberOfAdults": 2, "mustHave": []string{"Sauna"}, "avoid": []string{"carpet"},
	})
	require.NoError(t, core.Close())

	missed := harness.Must[wire.MissedSearches](h.Core("--toolsets=staff").Client, "get_missed_searches", nil)
	assert.Equal(t, []wire.Count{{Value: "budget", Searches: 1}}, missed.Reasons)
	assert.ElementsMatch(t, []wire.Count{{Value: "sauna", Searches: 1}, {Value: "no carpet", Searches: 1}}, missed.GuestsOwnWords)
}

func TestTheSearchToolsAreBrieflyDescribed(t *testing.T) {
	length := 0
	for tool, err := range harness.NewHotel(t, "").Core().Tools(t.Context(), nil) {
		require.NoError(t, err)
		if tool.Name == "find_stay_options" || tool.Name == "find_dates" {
			schema, _ := json.Marshal(tool.InputSchema)
			length += len(tool.Description) + len(schema)
		}
	}
	assert.Positive(t, length)
	assert.LessOrEqual(t, length, 6000)
}

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
