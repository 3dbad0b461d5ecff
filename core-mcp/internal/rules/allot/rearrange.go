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
	// touched lists the rooms in which something is seated. Only those have had a booking lifted out.
	touched []int
	// untouched keeps each stay's options on the board as it stands, in order, for all the searches of one request.
	untouched map[hotel.Stay][]option
}

// option is a room for a stay, packed so that the better one is the smaller number: first those where nothing that began earlier
// is in the way, then by the bookings that would have to leave, then by their nights, since a short one is the easiest to seat elsewhere.
type option uint64

const optionField = 20 // bits

func newOption(room int, stay hotel.Stay, inTheWay []Claim) option {
	backward, nights := 0, 0
	for _, claim := range inTheWay {
		if nights += claim.Stay.Nights(); claim.Stay.Arrival < stay.Arrival {
			backward = 1
		}
	}
	var packed option
	for _, field := range [...]int{backward, len(inTheWay), nights, room} {
		packed = packed<<optionField | option(min(field, 1<<optionField-1))
	}
	return packed
}

func (o option) room() int  { return int(o % (1 << optionField)) }
func (o option) moves() int { return int(o >> (2 * optionField) % (1 << optionField)) }

func (b *Board) rearranging(request Request, today hotel.Day, effort *Effort) *rearrangement {
	return &rearrangement{board: b, request: request, today: today, effort: effort, untouched: map[hotel.Stay][]option{}}
}

// search looks for a way with at most so many moves.
func (r *rearrangement) search(maxMoves int) (Placement, bool) {
	b := r.board
	r.maxMoves, r.deadEnds, r.lifted, r.seated, r.touched = maxMoves, 0, map[ID]bool{}, make([][]Claim, len(b.rooms)), nil
	// The request is the one claim that has no room.
	if !r.seat([]Claim{{Stay: r.request.Stay}}) {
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
		room, touched := choice.room(), len(r.touched)
		inTheWay := r.inTheWay(room, claim.Stay)
		if len(r.seated[room]) == 0 {
			r.touched = append(r.touched, room)
		}
		r.seated[room] = append(r.seated[room], claim)
		for _, other := range inTheWay {
			r.lifted[other.ID] = true
		}
		next := slices.Concat(waiting[1:], inTheWay)
		slices.SortStableFunc(next, func(a, b Claim) int { return cmp.Compare(a.Stay.Arrival, b.Stay.Arrival) })
		if r.seat(next) {
			return true
		}
		for _, other := range inTheWay {
			delete(r.lifted, other.ID)
		}
		r.seated[room], r.touched = r.seated[room][:len(r.seated[room])-1], r.touched[:touched]
		if r.deadEnds++; r.deadEnds > maxDeadEnds {
			break
		}
	}
	return false
}

// options lists the rooms for a stay, the best first. It looks anew only at those that the search has touched.
func (r *rearrangement) options(claim Claim) (options []option) {
	allowed := func(choice option) bool {
		return choice.moves() <= r.maxMoves-len(r.lifted) && (claim.Room != "" || !r.request.Only || r.board.rooms[choice.room()] == r.request.Room)
	}
	for _, choice := range r.untouchedOptions(claim.Stay) {
		if allowed(choice) && len(r.seated[choice.room()]) == 0 {
			options = append(options, choice)
		}
	}
	r.effort.add(claim.Stay, 1+len(r.touched))
	for _, room := range r.touched {
		if slices.ContainsFunc(r.seated[room], func(c Claim) bool { return c.Stay.Overlaps(claim.Stay) }) {
			continue
		}
		inTheWay := r.inTheWay(room, claim.Stay)
		if choice := newOption(room, claim.Stay, inTheWay); r.canMove(inTheWay) && allowed(choice) {
			at, _ := slices.BinarySearch(options, choice)
			options = slices.Insert(options, at, choice)
		}
	}
	return options
}

func (r *rearrangement) untouchedOptions(stay hotel.Stay) []option {
	options, known := r.untouched[stay]
	if known {
		return options
	}
	r.effort.add(stay, len(r.board.rooms))
	options = make([]option, 0, len(r.board.rooms))
	for room := range r.board.rooms {
		if inTheWay := r.board.during(room, stay); r.canMove(inTheWay) {
			options = append(options, newOption(room, stay, inTheWay))
		}
	}
	slices.Sort(options)
	r.untouched[stay] = options
	return options
}

// inTheWay lists the claims that are still on a room during a stay.
func (r *rearrangement) inTheWay(room int, stay hotel.Stay) []Claim {
	claims := r.board.during(room, stay)
	if len(r.seated[room]) == 0 {
		return claims
	}
	return slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool { return r.lifted[c.ID] })
}

func (r *rearrangement) canMove(claims []Claim) bool {
	return !slices.ContainsFunc(claims, func(c Claim) bool { return c.Pinned || c.Stay.Arrival <= r.today })
}
