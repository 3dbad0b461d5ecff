package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// seating finds rooms for one booking, and reads each kind's claims only as far as that needs, once for all of its rooms.
// No other write to nights may come between its calls.
type seating struct {
	*Ledger
	// own is nil for a block.
	own   *Booking
	kinds map[string]*kindSeats
	// alone seats a room whether or not the booking's others can follow.
	alone bool
}

type kindSeats struct {
	// board has all the claims on the nights of window.
	board  *allot.Board
	window hotel.Stay
	effort allot.Effort
	read   int
}

func (l *Ledger) seating(own *Booking) *seating {
	return &seating{Ledger: l, own: own, kinds: map[string]*kindSeats{}}
}

// seat gives a booked room its nights, and stores it.
func (s *seating) seat(room *Room, request allot.Request) error {
	kind := s.Hotel.Kind(room.KindID)
	if kind == nil {
		return refusal.NotFound.New("kindWithdrawn", "room", room.Sold.KindName)
	}
	request.Stay = room.Lodging().Stay
	placement, err := s.makeRoom(kind, request, !s.service.FixedRooms)
	if err != nil {
		return err
	}
	room.setNumber(placement.Room)
	room.HoldsNights = true
	if err := s.Tx.SaveRoom(s.own.ID, room); err != nil {
		return err
	}
	s.kinds[kind.ID].board.Apply(placement, allot.Claim{ID: allot.ID{Serial: room.ID}, Stay: room.Lodging().Stay, Pinned: room.Pinned})
	return nil
}

// makeRoom finds a free room for the request, moving other bookings if it must and may.
func (s *seating) makeRoom(kind *hotel.Kind, request allot.Request, mayMove bool) (allot.Placement, error) {
	seats := s.kinds[kind.ID]
	if seats == nil {
		seats = &kindSeats{window: request.Stay, effort: allot.Effort{Nights: request.Stay}}
		s.kinds[kind.ID] = seats
	}
	if err := s.cover(kind, seats, request.Stay); err != nil {
		return allot.Placement{}, err
	}
	if number, free := seats.board.FreeRoom(request); free {
		return allot.Placement{Room: number}, nil
	}
	// No search is worth making for a room whose fellows cannot follow.
	needed := 1
	if s.own != nil && !request.Only && !s.alone {
		needed = max(1, s.own.wants(kind.ID, request.Stay))
	}
	for mayMove && seats.board.Spare(request.Stay) >= needed {
		effort := seats.effort
		placement, found := seats.board.PlaceNoting(&effort, request, s.Now.Today)
		if !seats.window.Covers(effort.Nights) {
			// It took nights that were not read for free ones, so it starts again with those.
			if err := s.cover(kind, seats, effort.Nights); err != nil {
				return allot.Placement{}, err
			}
			continue
		}
		if seats.effort = effort; found {
			return placement, s.makeMoves(placement.Moves, s.own)
		}
		break
	}
	return allot.Placement{}, s.noRoom(kind, request, seats.board)
}

// cover reads the claims anew unless the board has these nights. A window that must grow at least doubles, so it does so seldom.
func (s *seating) cover(kind *hotel.Kind, seats *kindSeats, nights hotel.Stay) error {
	if seats.board != nil && seats.window.Covers(nights) {
		return nil
	}
	margin := hotel.Day(seats.window.Nights())
	if nights.Arrival < seats.window.Arrival {
		seats.window.Arrival = nights.Arrival - margin
	}
	if nights.Departure > seats.window.Departure {
		seats.window.Departure = nights.Departure + margin
	}
	claims, err := s.Tx.Claims(kind.ID, seats.window)
	seats.board, seats.read = allot.NewBoard(s.Hotel, kind, claims), seats.read+len(claims)
	return err
}

// obstacle is all the nights that seating the booking in a kind depended on.
func (s *seating) obstacle(kindID string) Obstacle {
	// A unit of work is a claim read or a look at a room, and a thousand take a few milliseconds.
	const workOfARoom, costlyWork = 100, 1000
	work := workOfARoom * len(s.own.Rooms)
	for _, seats := range s.kinds {
		work += seats.read + seats.effort.Looks
	}
	return Obstacle{KindID: kindID, Nights: s.kinds[kindID].effort.Nights.Span(s.own.Stay()), Costly: work > costlyWork}
}

// wants counts the booking's rooms of a kind that have yet to be given all of these nights.
func (b *Booking) wants(kindID string, nights hotel.Stay) (rooms int) {
	for _, room := range b.Standing() {
		if !room.HoldsNights && room.KindID == kindID && room.Stay.Covers(nights) {
			rooms++
		}
	}
	return rooms
}
