package search

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// trackedNights is how far ahead full nights are kept as bits. Beyond it the board is asked.
const trackedNights = 1024

// snapshot is the hotel and its taken nights at one version. It is never changed,
// so searches read it without a lock, and the next one shares what is the same.
type snapshot struct {
	*index
	version int64
	// from is the first night that the snapshot knows about.
	from      hotel.Day
	calendars []*kindCalendar
	// readKind is set only in an early search's snapshot. That one is not shared, and gains its calendars as they are needed.
	readKind func(kind int) *kindCalendar
}

func (s *snapshot) calendarOf(kind int) *kindCalendar {
	if s.calendars[kind] == nil {
		s.calendars[kind] = s.readKind(kind)
	}
	return s.calendars[kind]
}

type kindCalendar struct {
	board *allot.Board
	// full has the nights, counted from the snapshot's first, on which every room is taken.
	full [trackedNights / 64]uint64
}

func newKindCalendar(board *allot.Board, rooms int, from hotel.Day) *kindCalendar {
	calendar := &kindCalendar{board: board}
	var taken [trackedNights]int32
	for claim := range board.Claims() {
		for night := max(claim.Stay.Arrival-from, 0); night < min(claim.Stay.Departure-from, trackedNights); night++ {
			if taken[night]++; int(taken[night]) == rooms {
				bitset(calendar.full[:]).add(int(night))
			}
		}
	}
	return calendar
}

// hasFullNight takes the snapshot's first night.
func (c *kindCalendar) hasFullNight(stay hotel.Stay, from hotel.Day) bool {
	for night := max(stay.Arrival-from, 0); night < min(stay.Departure-from, trackedNights); night++ {
		if bitset(c.full[:]).has(int(night)) {
			return true
		}
	}
	return false
}

// builder makes each snapshot from the one before.
type builder struct {
	last *snapshot
	// rooms lists every room of the hotel; roomAt and placeOf point into it.
	rooms   []roomOfKind
	roomAt  map[string]int32
	placeOf map[claimKey]int32
	holds   map[allot.ID]time.Time
}

type roomOfKind struct {
	number string
	kind   int
}

// claimKey is an allot.ID in half the memory.
type claimKey int64

func keyOf(id allot.ID) claimKey {
	if id.Block {
		return claimKey(-id.Serial)
	}
	return claimKey(id.Serial)
}

// apply makes the next snapshot, and lets go of the holds that have run out by now.
func (b *builder) apply(changes Changes, from hotel.Day, now time.Time) *snapshot {
	if changes.Complete {
		b.holds = map[allot.ID]time.Time{}
	}
	for _, claim := range changes.Claims {
		if claim.Released || claim.HoldUntil.IsZero() {
			delete(b.holds, claim.ID)
		} else {
			b.holds[claim.ID] = claim.HoldUntil
		}
	}
	var ended []allot.ID
	for id, until := range b.holds {
		if !now.Before(until) {
			delete(b.holds, id)
			ended = append(ended, id)
		}
	}

	switch {
	case changes.Complete || changes.Hotel != b.last.hotel || from > b.last.from:
		b.rebuild(changes, from)
		b.patch(nil, ended, changes.Version)
	case len(changes.Claims) > 0 || len(ended) > 0 || changes.Version != b.last.version:
		b.patch(changes.Claims, ended, changes.Version)
	}
	return b.last
}

// rebuild lays out every claim again: for a changed hotel, and each day to forget the past.
func (b *builder) rebuild(changes Changes, from hotel.Day) {
	next := &snapshot{from: from}
	if b.last != nil && b.last.hotel == changes.Hotel {
		next.index = b.last.index
	} else {
		next.index = newIndex(changes.Hotel)
	}
	b.rooms, b.roomAt = nil, map[string]int32{}
	for at, kind := range next.kinds {
		for _, number := range kind.Numbers {
			b.roomAt[number] = int32(len(b.rooms))
			b.rooms = append(b.rooms, roomOfKind{number, at})
		}
	}

	b.placeOf = make(map[claimKey]int32, max(len(b.placeOf), len(changes.Claims)))
	byKind := make([][]allot.Claim, len(next.kinds))
	keep := func(claim allot.Claim) {
		if room, known := b.roomAt[claim.Room]; known && claim.Stay.Departure > from {
			b.placeOf[keyOf(claim.ID)] = room
			byKind[b.rooms[room].kind] = append(byKind[b.rooms[room].kind], claim)
		}
	}
	if !changes.Complete {
		b.eachUnchanged(changes.Claims, keep)
	}
	for _, claim := range changes.Claims {
		if !claim.Released {
			keep(claim.Claim)
		}
	}
	for at, kind := range next.kinds {
		next.calendars = append(next.calendars, newKindCalendar(allot.NewBoard(next.hotel, kind.Kind, byKind[at]), len(kind.Numbers), from))
		byKind[at] = nil
	}
	b.last = next
}

func (b *builder) eachUnchanged(changed []Claim, visit func(allot.Claim)) {
	replaced := make(map[allot.ID]bool, len(changed))
	for _, claim := range changed {
		replaced[claim.ID] = true
	}
	for _, calendar := range b.last.calendars {
		for claim := range calendar.board.Claims() {
			if !replaced[claim.ID] {
				visit(claim)
			}
		}
	}
}

// patch copies only the boards that change.
func (b *builder) patch(changed []Claim, ended []allot.ID, version int64) {
	boards := map[int]*allot.Board{}
	boardOf := func(room int32) *allot.Board {
		kind := b.rooms[room].kind
		if boards[kind] == nil {
			boards[kind] = b.last.calendars[kind].board.Clone()
		}
		return boards[kind]
	}
	remove := func(id allot.ID) {
		if room, placed := b.placeOf[keyOf(id)]; placed {
			boardOf(room).Remove(allot.Claim{ID: id, Room: b.rooms[room].number})
			delete(b.placeOf, keyOf(id))
		}
	}
	// Everything leaves before anything arrives, since bookings may have swapped rooms.
	for _, claim := range changed {
		remove(claim.ID)
	}
	for _, id := range ended {
		remove(id)
	}
	for _, claim := range changed {
		room, known := b.roomAt[claim.Room]
		if known && !claim.Released && claim.Stay.Departure > b.last.from && !slices.Contains(ended, claim.ID) {
			boardOf(room).Add(claim.Claim)
			b.placeOf[keyOf(claim.ID)] = room
		}
	}

	next := *b.last
	next.version, next.calendars = version, slices.Clone(next.calendars)
	for kind, board := range boards {
		next.calendars[kind] = newKindCalendar(board, len(next.kinds[kind].Numbers), next.from)
	}
	b.last = &next
}
