package allot

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// fewMoves is how many moves Place tries exhaustively before it settles for
// whatever the forward pass found.
const fewMoves = 3

type Request struct {
	Stay hotel.Stay
	// Room, if set, is the room to give it when that is free.
	Room string
	// Only rules out every room but Room.
	Only bool
}

// Placement is the room for a request, once the moves are made.
type Placement struct {
	Room  string
	Moves []Move
}

// Move takes a claim, whole, to another room of its kind.
type Move struct {
	Claim Claim
	To    string
}

// FreeRoom finds a room that needs no move. It reads only the claims that overlap the stay.
func (b *Board) FreeRoom(request Request) (string, bool) {
	if at := slices.Index(b.rooms, request.Room); at >= 0 && len(b.during(at, request.Stay)) == 0 {
		return request.Room, true
	}
	for at, room := range b.rooms {
		if !request.Only && len(b.during(at, request.Stay)) == 0 {
			return room, true
		}
	}
	return "", false
}

// LongestFree finds the room that is free for longest from the stay's first night on, and those nights. They are none if that night is full.
// The preferred room wins if it has that night at all.
func (b *Board) LongestFree(stay hotel.Stay, preferred string) (room string, free hotel.Stay) {
	free = hotel.Stay{Arrival: stay.Arrival, Departure: stay.Arrival}
	for at, number := range b.rooms {
		until := stay.Departure
		if inTheWay := b.during(at, stay); len(inTheWay) > 0 {
			until = inTheWay[0].Stay.Arrival
		}
		if number == preferred && until > stay.Arrival {
			return number, hotel.Stay{Arrival: stay.Arrival, Departure: until}
		}
		if until > free.Departure {
			room, free.Departure = number, until
		}
	}
	return room, free
}

// Place finds a room for the request, with as few moves as it can. Pinned
// claims and guests who arrive on or before today stay where they are.
//
// Without pins and blocks it succeeds whenever every night has a spare room.
// With them the problem is NP-hard, and it gives up after a bounded search.
func (b *Board) Place(request Request, today hotel.Day) (Placement, bool) {
	return b.place(request, today, true, &Effort{})
}

// Effort is what searches for moves have looked at.
type Effort struct {
	// Nights spans all that they read. No claim outside it can alter their answers.
	Nights hotel.Stay
	// Looks counts each look at a room.
	Looks int
}

func (e *Effort) add(nights hotel.Stay, rooms int) {
	e.Nights, e.Looks = nights.Span(cmp.Or(e.Nights, nights)), e.Looks+rooms
}

// PlaceNoting is Place, and adds what it looks at to effort. So a board need hold only the claims on those nights.
func (b *Board) PlaceNoting(effort *Effort, request Request, today hotel.Day) (Placement, bool) {
	return b.place(request, today, true, effort)
}

// Fits reports whether Place would succeed, without the search for fewer moves.
func (b *Board) Fits(request Request, today hotel.Day) bool {
	if !request.Only && b.spareDecides(request.Stay, today) {
		// The first room that is free throughout settles it, without counting the others' nights.
		_, free := b.FreeRoom(request)
		return free || b.Spare(request.Stay) > 0
	}
	_, fits := b.place(request, today, false, &Effort{})
	return fits
}

// Count is how many guests Place would seat for the same stay, one after
// another. Where pins or blocks make that a search, it stops counting at enough.
func (b *Board) Count(stay hotel.Stay, today hotel.Day, enough int) int {
	spare := b.Spare(stay)
	if b.spareDecides(stay, today) {
		return spare
	}
	free := 0
	for room := range b.rooms {
		if len(b.during(room, stay)) == 0 {
			free++
		}
	}
	if b.frozen || free >= min(spare, enough) {
		return free
	}
	trial, request, most := b.Clone(), Request{Stay: stay}, min(spare, enough)
	for seated := range most - 1 {
		placement, placed := trial.Place(request, today)
		if !placed {
			return seated
		}
		trial.Apply(placement, Claim{ID: ID{Serial: -1 - int64(seated)}, Stay: stay})
	}
	// Nobody comes after the last guest, so it does not matter how that one is seated.
	if trial.Fits(request, today) {
		return most
	}
	return most - 1
}

// spareDecides reports whether every claim that begins after the arrival can
// move. A spare room on each night is then all that the stay needs.
func (b *Board) spareDecides(stay hotel.Stay, today hotel.Day) bool {
	return !b.frozen && max(b.lastFixed, today) <= stay.Arrival
}

func (b *Board) place(request Request, today hotel.Day, fewest bool, effort *Effort) (Placement, bool) {
	effort.add(request.Stay, len(b.rooms))
	if room, free := b.FreeRoom(request); free {
		return Placement{Room: room}, true
	}
	if b.frozen || b.Spare(request.Stay) == 0 {
		return Placement{}, false
	}
	moves := b.rearranging(request, today, effort)
	best, found := moves.search(unlimited)
	if found && !fewest {
		return best, true
	}
	for limit := 1; limit <= fewMoves && (!found || limit < len(best.Moves)); limit++ {
		if shorter, ok := moves.search(limit); ok {
			return shorter, true
		}
	}
	return best, found
}
