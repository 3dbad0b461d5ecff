package allot

import (
	"cmp"
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	unlimited = math.MaxInt
	// maxDeadEnds bounds one search. It counts steps rather than time, so that
	// every process gives the same answer.
	maxDeadEnds = 1000
)

// rearrangement seats the earliest waiting stay in some room, lifts out the
// bookings in its way, and goes on with those. A seated stay is not lifted again.
//
// It tries first the rooms where nothing that began earlier is in the way. While
// no night is oversold and nothing ahead is pinned, such a room always exists,
// so the search then runs forward without a dead end.
type rearrangement struct {
	board    *Board
	request  Request
	today    hotel.Day
	maxMoves int
	deadEnds int
	effort   *Effort
	lifted   map[ID]bool
	seated   [][]Claim
}

// option is a room for a stay, and the bookings that would have to leave it.
type option struct {
	room     int
	inTheWay []Claim
	backward bool
}

func (b *Board) rearrange(request Request, today hotel.Day, maxMoves int, effort *Effort) (Placement, bool) {
	r := rearrangement{
		board: b, request: request, today: today, maxMoves: maxMoves, effort: effort,
		lifted: map[ID]bool{}, seated: make([][]Claim, len(b.rooms)),
	}
	// The request is the one claim that has no room.
	if !r.seat([]Claim{{Stay: request.Stay}}) {
		return Placement{}, false
	}
	var placement Placement
	for at, claims := range r.seated {
		for _, claim := range claims {
			if claim.Room == "" {
				placement.Room = b.rooms[at]
			} else {
				placement.Moves = append(placement.Moves, Move{Claim: claim, To: b.rooms[at]})
			}
		}
	}
	return placement, true
}

func (r *rearrangement) seat(waiting []Claim) bool {
	if len(waiting) == 0 {
		return true
	}
	claim := waiting[0]
	for _, choice := range r.options(claim) {
		r.seated[choice.room] = append(r.seated[choice.room], claim)
		for _, other := range choice.inTheWay {
			r.lifted[other.ID] = true
		}
		next := slices.Concat(waiting[1:], choice.inTheWay)
		slices.SortStableFunc(next, func(a, b Claim) int { return cmp.Compare(a.Stay.Arrival, b.Stay.Arrival) })
		if r.seat(next) {
			return true
		}
		for _, other := range choice.inTheWay {
			delete(r.lifted, other.ID)
		}
		r.seated[choice.room] = r.seated[choice.room][:len(r.seated[choice.room])-1]
		if r.deadEnds++; r.deadEnds > maxDeadEnds {
			break
		}
	}
	return false
}

func (r *rearrangement) options(claim Claim) []option {
	r.effort.add(claim.Stay, len(r.board.rooms))
	var options []option
	for at, room := range r.board.rooms {
		if claim.Room == "" && r.request.Only && room != r.request.Room {
			continue
		}
		if choice, possible := r.option(at, claim.Stay); possible {
			options = append(options, choice)
		}
	}
	slices.SortStableFunc(options, func(a, b option) int {
		if a.backward != b.backward {
			if a.backward {
				return 1
			}
			return -1
		}
		return cmp.Or(cmp.Compare(len(a.inTheWay), len(b.inTheWay)), cmp.Compare(nightsOf(a.inTheWay), nightsOf(b.inTheWay)))
	})
	return options
}

func (r *rearrangement) option(room int, stay hotel.Stay) (option, bool) {
	if slices.ContainsFunc(r.seated[room], func(c Claim) bool { return c.Stay.Overlaps(stay) }) {
		return option{}, false
	}
	choice := option{room: room}
	for _, other := range r.board.during(room, stay) {
		if r.lifted[other.ID] {
			continue
		}
		if other.fixed() || other.Stay.Arrival <= r.today || len(r.lifted)+len(choice.inTheWay) >= r.maxMoves {
			return option{}, false
		}
		choice.inTheWay = append(choice.inTheWay, other)
		choice.backward = choice.backward || other.Stay.Arrival < stay.Arrival
	}
	return choice, true
}

// nightsOf breaks ties between rooms: a short booking is the easiest to seat elsewhere.
func nightsOf(claims []Claim) (nights int) {
	for _, claim := range claims {
		nights += claim.Stay.Nights()
	}
	return nights
}
