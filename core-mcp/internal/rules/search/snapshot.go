package search

import (
	"maps"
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

// hasFullNight rules a kind out cheaply. If it does not, isFree still may.
func (p *snapshot) hasFullNight(kind int, stay hotel.Stay) bool {
	full := bitset(p.calendars[kind].full[:])
	for night := max(stay.Arrival-p.from, 0); night < min(stay.Departure-p.from, trackedNights); night++ {
		if full.has(int(night)) {
			return true
		}
	}
	return false
}

func (p *snapshot) isFree(kind int, stay hotel.Stay, today hotel.Day) bool {
	return p.calendars[kind].board.Fits(allot.Request{Stay: stay}, today)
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

// apply applies changes, and lets go of the holds that have run out by now.
func (p *builder) apply(changes Changes, from hotel.Day, now time.Time) *snapshot {
	if changes.Complete {
		p.holds = map[allot.ID]time.Time{}
	}
	for _, claim := range changes.Claims {
		if claim.Released || claim.HoldUntil.IsZero() {
			delete(p.holds, claim.ID)
		} else {
			p.holds[claim.ID] = claim.HoldUntil
		}
	}
	var ended []allot.ID
	maps.DeleteFunc(p.holds, func(id allot.ID, until time.Time) bool {
		if now.Before(until) {
			return false
		}
		ended = append(ended, id)
		return true
	})

	switch {
	case changes.Complete || changes.Hotel != p.last.hotel || from > p.last.from:
		p.rebuild(changes, from)
		p.patch(nil, ended, changes.Version)
	case len(changes.Claims) > 0 || len(ended) > 0 || changes.Version != p.last.version:
		p.patch(changes.Claims, ended, changes.Version)
	}
	return p.last
}

// rebuild lays out every claim again: for a changed hotel, and each day to forget the past.
func (p *builder) rebuild(changes Changes, from hotel.Day) {
	next := &snapshot{from: from}
	if p.last != nil && p.last.hotel == changes.Hotel {
		next.index = p.last.index
	} else {
		next.index = newIndex(changes.Hotel)
	}
	p.rooms, p.roomAt = nil, map[string]int32{}
	for at, kind := range next.kinds {
		for _, number := range kind.Numbers {
			p.roomAt[number] = int32(len(p.rooms))
			p.rooms = append(p.rooms, roomOfKind{number, at})
		}
	}

	p.placeOf = make(map[claimKey]int32, max(len(p.placeOf), len(changes.Claims)))
	byKind := make([][]allot.Claim, len(next.kinds))
	keep := func(claim allot.Claim) {
		if room, known := p.roomAt[claim.Room]; known && claim.Stay.Departure > from {
			p.placeOf[keyOf(claim.ID)] = room
			byKind[p.rooms[room].kind] = append(byKind[p.rooms[room].kind], claim)
		}
	}
	if !changes.Complete {
		p.eachUnchanged(changes.Claims, keep)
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
	p.last = next
}

func (p *builder) eachUnchanged(changed []Claim, visit func(allot.Claim)) {
	replaced := make(map[allot.ID]bool, len(changed))
	for _, claim := range changed {
		replaced[claim.ID] = true
	}
	for _, calendar := range p.last.calendars {
		for claim := range calendar.board.Claims() {
			if !replaced[claim.ID] {
				visit(claim)
			}
		}
	}
}

// patch copies only the boards that change.
func (p *builder) patch(changed []Claim, ended []allot.ID, version int64) {
	boards := map[int]*allot.Board{}
	boardOf := func(room int32) *allot.Board {
		kind := p.rooms[room].kind
		if boards[kind] == nil {
			boards[kind] = p.last.calendars[kind].board.Clone()
		}
		return boards[kind]
	}
	remove := func(id allot.ID) {
		if room, placed := p.placeOf[keyOf(id)]; placed {
			boardOf(room).Remove(allot.Claim{ID: id, Room: p.rooms[room].number})
			delete(p.placeOf, keyOf(id))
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
		room, known := p.roomAt[claim.Room]
		if known && !claim.Released && claim.Stay.Departure > p.last.from && !slices.Contains(ended, claim.ID) {
			boardOf(room).Add(claim.Claim)
			p.placeOf[keyOf(claim.ID)] = room
		}
	}

	next := *p.last
	next.version, next.calendars = version, slices.Clone(next.calendars)
	for kind, board := range boards {
		next.calendars[kind] = newKindCalendar(board, len(next.kinds[kind].Numbers), next.from)
	}
	p.last = &next
}
