// Package allot decides which room of a kind a stay gets. Guests are promised
// features, not a number, so it moves coming bookings when that makes room.
//
// The answer depends on nothing but the rooms, the claims and the date, so what
// search works out in memory, booking works out again from the database.
package allot

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// ID names a booked room or a block.
type ID struct {
	Serial int64
	Block  bool
}

// Claim is a booked room or a block: whatever takes a room for some nights.
type Claim struct {
	ID   ID
	Room string
	Stay hotel.Stay
	// Pinned keeps it in its room whatever the date. Every block is, but for one by kind.
	Pinned bool
}

// Board is the claims on the rooms of one kind. Methods other than Add, Remove
// and Apply only read it.
type Board struct {
	rooms []string
	// rows has each room's claims in order of arrival. A row is replaced, never
	// changed, so that boards can share it.
	rows [][]Claim
	// frozen is true when no booking here may be moved.
	frozen bool
	// lastFixed is the latest arrival of a pinned claim.
	lastFixed hotel.Day
}

// NewBoard lays out the claims on a kind's rooms, in any order.
func NewBoard(h *hotel.Hotel, kind *hotel.Kind, claims []Claim) *Board {
	board := &Board{rooms: kind.Numbers, rows: make([][]Claim, len(kind.Numbers)), frozen: h.Accessible(kind)}
	rowOf := make(map[string]int, len(kind.Numbers))
	for at, room := range kind.Numbers {
		rowOf[room] = at
	}
	for _, claim := range claims {
		if at, ours := rowOf[claim.Room]; ours {
			claim.Room = board.rooms[at] // one copy of the text for all of a room's claims
			board.rows[at] = append(board.rows[at], claim)
		}
	}
	for at, row := range board.rows {
		slices.SortFunc(row, func(a, b Claim) int { return cmp.Compare(a.Stay.Arrival, b.Stay.Arrival) })
		board.rows[at] = slices.Clone(row) // without the spare capacity, which search would keep for good
	}
	board.findLastFixed()
	return board
}

// Clone is a board that can be changed while this one is being read.
func (b *Board) Clone() *Board {
	clone := *b
	clone.rows = slices.Clone(b.rows)
	return &clone
}

// Add puts a claim on nights that are free. One on a room of another kind is ignored.
func (b *Board) Add(claim Claim) {
	room := slices.Index(b.rooms, claim.Room)
	if room < 0 {
		return
	}
	row := b.rows[room]
	at := firstEndingAfter(row, claim.Stay.Arrival)
	b.rows[room] = slices.Concat(row[:at], []Claim{claim}, row[at:])
	if claim.Pinned {
		b.lastFixed = max(b.lastFixed, claim.Stay.Arrival)
	}
}

// Remove takes a claim off the room that it was added to.
func (b *Board) Remove(claim Claim) {
	room := slices.Index(b.rooms, claim.Room)
	if room < 0 {
		return
	}
	row := b.rows[room]
	if at := slices.IndexFunc(row, func(c Claim) bool { return c.ID == claim.ID }); at >= 0 {
		b.rows[room] = slices.Concat(row[:at], row[at+1:])
		if row[at].Pinned {
			b.findLastFixed()
		}
	}
}

// Apply makes a placement's moves, and adds claim in the room that they free.
func (b *Board) Apply(placement Placement, claim Claim) {
	for _, move := range placement.Moves {
		b.Remove(move.Claim)
	}
	for _, move := range placement.Moves {
		move.Claim.Room = move.To
		b.Add(move.Claim)
	}
	claim.Room = placement.Room
	b.Add(claim)
}

// Claims yields every claim, room by room.
func (b *Board) Claims() iter.Seq[Claim] {
	return func(yield func(Claim) bool) {
		for _, row := range b.rows {
			for _, claim := range row {
				if !yield(claim) {
					return
				}
			}
		}
	}
}

func (b *Board) findLastFixed() {
	b.lastFixed = 0
	for claim := range b.Claims() {
		if claim.Pinned {
			b.lastFixed = max(b.lastFixed, claim.Stay.Arrival)
		}
	}
}

// InTheWay lists the claims on a room during a stay.
func (b *Board) InTheWay(room string, stay hotel.Stay) []Claim {
	if at := slices.Index(b.rooms, room); at >= 0 {
		return b.during(at, stay)
	}
	return nil
}

// Spare is the number of free rooms on the stay's fullest night. No more stays
// than this can fit, however the bookings are arranged.
func (b *Board) Spare(stay hotel.Stay) int {
	taken := make([]int, stay.Nights())
	for room := range b.rooms {
		for _, claim := range b.during(room, stay) {
			for night := max(claim.Stay.Arrival, stay.Arrival); night < min(claim.Stay.Departure, stay.Departure); night++ {
				taken[night-stay.Arrival]++
			}
		}
	}
	return len(b.rooms) - slices.Max(taken)
}

func (b *Board) during(room int, stay hotel.Stay) []Claim {
	row := b.rows[room]
	first := firstEndingAfter(row, stay.Arrival)
	last := first
	for last < len(row) && row[last].Stay.Arrival < stay.Departure {
		last++
	}
	return row[first:last:last]
}

func firstEndingAfter(row []Claim, day hotel.Day) int {
	return sort.Search(len(row), func(i int) bool { return row[i].Stay.Departure > day })
}
