package allot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const today hotel.Day = 100

func nights(from, to int) hotel.Stay {
	return hotel.Stay{Arrival: today + hotel.Day(from), Departure: today + hotel.Day(to)}
}

func numbered(count int) []string {
	rooms := make([]string, count)
	for i := range rooms {
		rooms[i] = strconv.Itoa(i + 1)
	}
	return rooms
}

func boardOf(t *testing.T, rooms []string, claims []allot.Claim, features ...string) *allot.Board {
	h := &hotel.Hotel{
		Features: []hotel.Feature{{Code: "WHEELCHAIR", Essential: true}, {Code: "PETS", Essential: true}},
		Kinds:    []hotel.Kind{{Numbers: rooms, Features: features}},
	}
	require.NoError(t, h.Prepare())
	return allot.NewBoard(h, &h.Kinds[0], claims)
}

func TestWhoIsMoved(t *testing.T) {
	// Room 1 is taken on the request's first night, and room 2, which is pinned, on its second.
	for name, tc := range map[string]struct {
		first    allot.Claim
		features []string
		moved    bool
	}{
		"a coming guest":                {first: allot.Claim{Stay: nights(1, 3)}, moved: true},
		"a guest with a dog":            {first: allot.Claim{Stay: nights(1, 3)}, features: []string{"PETS"}, moved: true},
		"a guest in an accessible room": {first: allot.Claim{Stay: nights(1, 3)}, features: []string{"WHEELCHAIR"}},
		"a guest who arrives today":     {first: allot.Claim{Stay: nights(0, 3)}},
		"a guest who has arrived":       {first: allot.Claim{Stay: nights(-1, 3)}},
		"a pinned booking":              {first: allot.Claim{Stay: nights(1, 3), Pinned: true}},
		"a block":                       {first: allot.Claim{Stay: nights(1, 3), ID: allot.ID{Block: true}, Pinned: true}},
		"a block by kind":               {first: allot.Claim{Stay: nights(1, 3), ID: allot.ID{Block: true}}, moved: true},
	} {
		tc.first.ID.Serial, tc.first.Room = 1, "1"
		second := allot.Claim{ID: allot.ID{Serial: 2}, Room: "2", Stay: nights(3, 5), Pinned: true}
		placement, placed := boardOf(t, numbered(2), []allot.Claim{tc.first, second}, tc.features...).Place(allot.Request{Stay: nights(2, 4)}, today)
		if assert.Equal(t, tc.moved, placed, name) && placed {
			assert.Equal(t, allot.Placement{Room: "1", Moves: []allot.Move{{Claim: tc.first, To: "2"}}}, placement, name)
		}
	}
}

func immovable(c allot.Claim) bool { return c.Pinned || c.Stay.Arrival <= today }

// fewestMoves tries every room for every claim that may move. It is -1 if nothing works.
// A claim with no room is a request.
func fewestMoves(rooms []string, claims []allot.Claim) int {
	var seated, loose []allot.Claim
	for _, claim := range claims {
		if claim.Room != "" && immovable(claim) {
			seated = append(seated, claim)
		} else {
			loose = append(loose, claim)
		}
	}
	slices.SortFunc(loose, func(a, b allot.Claim) int { return int(a.Stay.Arrival - b.Stay.Arrival) })
	fewest := -1
	var try func(seated, loose []allot.Claim, moves int)
	try = func(seated, loose []allot.Claim, moves int) {
		if fewest >= 0 && moves >= fewest {
			return
		}
		if len(loose) == 0 {
			fewest = moves
			return
		}
		for _, room := range rooms {
			claim, moves := loose[0], moves
			if claim.Room != "" && claim.Room != room {
				moves++
			}
			if claim.Room = room; !collides(seated, claim) {
				try(append(seated, claim), loose[1:], moves)
			}
		}
	}
	try(seated, loose, 0)
	return fewest
}

func collides(claims []allot.Claim, claim allot.Claim) bool {
	return slices.ContainsFunc(claims, func(c allot.Claim) bool { return c.Room == claim.Room && c.Stay.Overlaps(claim.Stay) })
}

func randomClaims(random *rand.Rand, rooms []string, fixedShare float64) (claims []allot.Claim) {
	for _, room := range rooms {
		for day := random.IntN(5) - 2; day < 10; day += random.IntN(5) {
			stay := nights(day, day+1+random.IntN(3))
			day += stay.Nights()
			claim := allot.Claim{ID: allot.ID{Serial: int64(len(claims) + 1)}, Room: room, Stay: stay}
			if random.Float64() < fixedShare {
				claim.Pinned, claim.ID.Block = true, random.IntN(2) != 0
			}
			claims = append(claims, claim)
		}
	}
	return claims
}

func TestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 2))
	var rearranged, stoppedByPins int
	for round := range 6000 {
		rooms := numbered(2 + random.IntN(3))
		claims := randomClaims(random, rooms, []float64{0, 0.15, 0.4}[round%3])
		from := random.IntN(8)
		request := allot.Request{Stay: nights(from, from+1+random.IntN(5))}
		wanted := allot.Claim{ID: allot.ID{Serial: 999}, Stay: request.Stay}
		what := fmt.Sprint("round ", round)

		board := boardOf(t, rooms, claims)
		placement, placed := board.Place(request, today)
		fewest := fewestMoves(rooms, append(slices.Clone(claims), wanted))
		require.Equal(t, fewest >= 0, placed, what)
		require.Equal(t, placed, board.Fits(request, today), what)
		require.Equal(t, seatedInTurn(board, request), board.Count(request.Stay, today, len(rooms)), what)
		if !placed {
			stoppedByPins += min(1, board.Spare(request.Stay))
			continue
		}
		if fewest <= 3 {
			require.Len(t, placement.Moves, fewest, what)
		}
		rearranged += min(1, len(placement.Moves))

		after := board.Clone()
		after.Apply(placement, wanted)
		checkArrangement(t, claims, slices.Collect(after.Claims()))
		require.ElementsMatch(t, claims, slices.Collect(board.Claims()), "a clone leaves its original alone")
	}
	assert.Greater(t, rearranged, 300)
	assert.Greater(t, stoppedByPins, 50)
}

func seatedInTurn(board *allot.Board, request allot.Request) (seated int) {
	for board = board.Clone(); ; seated++ {
		placement, placed := board.Place(request, today)
		if !placed {
			return seated
		}
		board.Apply(placement, allot.Claim{ID: allot.ID{Serial: int64(1000 + seated)}, Stay: request.Stay})
	}
}

func checkArrangement(t *testing.T, before, after []allot.Claim) {
	require.Len(t, after, len(before)+1)
	for i, claim := range after {
		require.False(t, collides(after[:i], claim), "a night is sold twice")
	}
	for _, was := range before {
		now := after[slices.IndexFunc(after, func(c allot.Claim) bool { return c.ID == was.ID })]
		if !immovable(was) {
			now.Room = was.Room
		}
		require.Equal(t, was, now)
	}
}

func TestANamedRoomIsClearedIfItsGuestsCanMove(t *testing.T) {
	guest := allot.Claim{ID: allot.ID{Serial: 1}, Room: "2", Stay: nights(1, 3)}
	request := allot.Request{Stay: nights(2, 4), Room: "2", Only: true}
	placement, placed := boardOf(t, numbered(2), []allot.Claim{guest}).Place(request, today)
	assert.True(t, placed)
	assert.Equal(t, allot.Placement{Room: "2", Moves: []allot.Move{{Claim: guest, To: "1"}}}, placement)

	guest.Pinned = true
	assert.False(t, boardOf(t, numbered(2), []allot.Claim{guest}).Fits(request, today))
}

func TestWithoutPinsALargeHotelRefusesOnlyFullNights(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 3))
	board := boardOf(t, numbered(25), nil)
	rearranged := 0
	for serial := range int64(900) {
		from := random.IntN(90)
		request := allot.Request{Stay: nights(from, from+1+random.IntN(10))}
		placement, placed := board.Place(request, today)
		require.Equal(t, board.Spare(request.Stay) > 0, placed)
		if placed {
			board.Apply(placement, allot.Claim{ID: allot.ID{Serial: serial + 1}, Stay: request.Stay})
			rearranged += min(1, len(placement.Moves))
		}
	}
	assert.Greater(t, rearranged, 20)
}
