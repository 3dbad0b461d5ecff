package booking

import (
	"encoding/json"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

// Some hosts show a model only a result's text, and others only its structuredContent.

const arrival, departure = "2027-03-15", "2027-03-17"

// inText finds the groups of every match, and fails if there is none.
func inText(t *testing.T, text, pattern string) [][]string {
	t.Helper()
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, matches, "%s in:\n%s", pattern, text)
	return matches
}

// bookingOf is create_booking's arguments for some rooms, as a search's next step describes them.
func bookingOf(rooms []wire.CombinationRoom) harness.Args {
	request := harness.Stay(rooms[0].RecommendationID, arrival, departure, "emma@example.com")
	request["guestDetails"] = harness.Guest("emma@example.com").With(harness.Args{"numberOfAdults": rooms[0].NumberOfAdults})
	var more []harness.Args
	for _, room := range rooms[1:] {
		more = append(more, harness.Args{"recommendationId": room.RecommendationID, "numberOfAdults": room.NumberOfAdults})
	}
	return request.With(harness.Args{"additionalRooms": more})
}

func searchFor(client *harness.Client, adults int) harness.Result {
	return client.Call("find_stay_options", harness.Args{"arrival": arrival, "departure": departure, "numberOfAdults": adults, "limit": 1})
}

func TestTheTextAloneLeadsFromSearchToConfirmation(t *testing.T) {
	client := harness.NewHotel(t, "").Core().Client
	for _, adults := range []int{2, 6} {
		found := searchFor(client, adults).Text
		require.Contains(t, found, "call create_booking")
		total := inText(t, found, `\n1\. ([0-9.]+) USD: `)[0][1]
		var rooms []wire.CombinationRoom
		for _, room := range inText(t, found, `(?:for (\d) adults?)?, id (\w+)\.`) {
			sleepers, err := strconv.Atoi(room[1])
			if err != nil {
				sleepers = adults
			}
			rooms = append(rooms, wire.CombinationRoom{RecommendationID: room[2], NumberOfAdults: sleepers})
		}

		request := bookingOf(rooms)
		rehearsal := client.Call("create_booking", request).Text
		require.NotContains(t, rehearsal, "confirmed")
		require.Contains(t, rehearsal, "confirm: true, expectedTotal: "+total)

		booked := client.Call("create_booking", request.With(harness.Args{"confirm": true, "expectedTotal": json.Number(total)})).Text
		number := inText(t, booked, `Confirmation number: (\w+)`)[0][1]
		require.Contains(t, client.Call("get_booking", harness.Key(number, "emma@example.com")).Text, "Status: confirmed\nTotal with all taxes: "+total)
	}
}

func TestStructuredContentAloneLeadsFromSearchToConfirmation(t *testing.T) {
	client := harness.NewHotel(t, "").Core().Client
	for _, adults := range []int{2, 6} {
		found := harness.Decode[wire.SearchResult](t, searchFor(client, adults).Data)
		require.Contains(t, found.NextStep, "call create_booking")
		offers := found.Combinations
		for _, card := range found.Recommendations {
			offers = append(offers, wire.Combination{TotalPrice: card.TotalPrice, Rooms: []wire.CombinationRoom{{RecommendationID: card.ID, NumberOfAdults: adults}}})
		}
		require.Len(t, offers, 1)

		request := bookingOf(offers[0].Rooms)
		rehearsal := harness.Must[wire.BookingResult](client, "create_booking", request)
		require.False(t, rehearsal.BookingConfirmed)
		require.Contains(t, rehearsal.Message, "confirm: true, expectedTotal")

		booked := harness.Must[wire.BookingResult](client, "create_booking", request.With(harness.Args{"confirm": true, "expectedTotal": offers[0].TotalPrice}))
		stored := harness.Must[wire.BookingResult](client, "get_booking", harness.Key(booked.ConfirmationNumber, "emma@example.com"))
		require.True(t, stored.BookingConfirmed)
		require.Equal(t, offers[0].TotalPrice, stored.Details.TotalPrice)
	}
}
