// Package allot decides which room of a kind a stay gets. Guests are promised
// features, not a number, so it moves coming bookings when that makes room.
//
// The answer depends on nothing but the rooms, the claims and the date, so what
// search works out in memory, booking works out again from the database.
package allot

import (
	"slices"
	"sort"

	"gauvendi/core-mcp/internal/hotel"
)

// ID names a booked room or a block.
type ID struct {
	Serial int64
	Block  bool
}

// Claim is a booked room or a block: whatever takes a room for some nights.
type Claim struct {
	ID     ID
	Room   string
	Stay   hotel.Stay
	Pinned bool
}

// Board is the claims on the rooms of one kind. Methods other than Add and
// Remove only read it.
type Board struct {
	rooms []string
	// rows has each room's claims in order of arrival.
	rows [][]Claim
	// frozen is true when no booking here may be moved.
	frozen bool
}

// NewBoard lays out the claims on a kind's rooms, in any order.
func NewBoard(h *hotel.Hotel, kind *hotel.Kind, claims []Claim) *Board {
	board := &Board{rooms: kind.Numbers, rows: make([][]Claim, len(kind.Numbers)), frozen: h.Accessible(kind)}
	for _, claim := range claims {
		board.Add(claim)
	}
	return board
}

// Frozen is the same board with no moves allowed.
func (b *Board) Frozen() *Board { return &Board{rooms: b.rooms, rows: b.rows, frozen: true} }

// Add puts a claim on nights that are free. One on a room of another kind is ignored.
func (b *Board) Add(claim Claim) {
	if room := slices.Index(b.rooms, claim.Room); room >= 0 {
		b.rows[room] = slices.Insert(b.rows[room], firstEndingAfter(b.rows[room], claim.Stay.Arrival), claim)
	}
}

// Remove takes a claim off the room that it was added to.
func (b *Board) Remove(claim Claim) {
	if room := slices.Index(b.rooms, claim.Room); room >= 0 {
		b.rows[room] = slices.DeleteFunc(b.rows[room], func(c Claim) bool { return c.ID == claim.ID })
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
