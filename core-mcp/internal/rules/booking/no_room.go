package booking

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// maxOccupants is how many of those in the way a refusal names.
const maxOccupants = 8

// Occupant is a booking or a block that has a room.
type Occupant struct {
	Booking string     `json:"booking,omitempty"`
	Block   int64      `json:"block,omitempty"`
	Room    string     `json:"roomNumber"`
	Stay    hotel.Stay `json:"stay"`
}

// NoRoom reports whether err refuses a stay that could not be placed.
func NoRoom(err error) bool {
	refused, ok := refusal.As(err)
	return ok && refused.Code == refusal.RoomBooked
}

// noRoom tells a guest only that the room is gone, and anyone else what is in the way.
func (l *Ledger) noRoom(kind *hotel.Kind, request allot.Request, board *allot.Board) error {
	if l.byGuest() {
		return refusal.RoomBooked.New("roomGone")
	}
	if len(kind.Numbers) == 1 {
		request.Room, request.Only = kind.Numbers[0], true
	}
	if !request.Only {
		return l.kindFull(kind, request.Stay, board)
	}
	takenBy, bookings, err := l.occupants(board.InTheWay(request.Room, request.Stay))
	if err != nil {
		return err
	}
	return refusal.RoomBooked.New("roomTaken", "roomNumber", request.Room, "takenBy", takenBy, "bookings", bookings)
}

// kindFull names for staff who has the rooms on the first full night or, if no night is full, the first in the way in each room.
func (l *Ledger) kindFull(kind *hotel.Kind, stay hotel.Stay, board *allot.Board) error {
	var claims []allot.Claim
	nights, fullNight := stay, any("")
	if l.Actor.Role == AsStaff {
		for night := range stay.EachNight() {
			if one := (hotel.Stay{Arrival: night, Departure: night + 1}); board.Spare(one) == 0 {
				nights, fullNight = one, night
				break
			}
		}
		for _, number := range kind.Numbers {
			if inTheWay := board.InTheWay(number, nights); len(inTheWay) > 0 {
				claims = append(claims, inTheWay[0])
			}
		}
	}
	takenBy, bookings, err := l.occupants(claims[:min(len(claims), maxOccupants)])
	if err != nil {
		return err
	}
	return refusal.RoomBooked.New("kindFull", "room", kind.Name, "stay", stay, "night", fullNight, "takenBy", takenBy, "bookings", bookings,
		"more", len(claims)-len(takenBy))
}

func (l *Ledger) occupants(claims []allot.Claim) (takenBy []Occupant, bookings []string, err error) {
	for _, claim := range claims {
		occupant := Occupant{Block: claim.ID.Serial, Room: claim.Room, Stay: claim.Stay}
		if !claim.ID.Block {
			other, err := l.Tx.BookingOfRoom(claim.ID.Serial)
			if err != nil {
				return nil, nil, err
			}
			if occupant.Block, occupant.Booking = 0, other.Number; !slices.Contains(bookings, other.Number) {
				bookings = append(bookings, other.Number)
			}
		}
		takenBy = append(takenBy, occupant)
	}
	return takenBy, bookings, nil
}
