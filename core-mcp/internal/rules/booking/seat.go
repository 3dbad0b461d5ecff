package booking

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/fault"
)

// NoRoomError is a stay that could not be placed. It wraps the fault that the actor may read.
type NoRoomError struct {
	// InTheWay holds the claims on the room that was asked for, if one was.
	InTheWay []allot.Claim
	public   *fault.Error
}

func (e *NoRoomError) Error() string { return e.public.Error() }
func (e *NoRoomError) Unwrap() error { return e.public }

// seat gives a booked room its nights, and stores it.
func (l *Ledger) seat(b *Booking, room *Room, request allot.Request) error {
	kind := l.Hotel.Kind(room.KindID)
	if kind == nil {
		return fault.New(fault.NotFound, "%s is no longer sold.", room.Sold.KindName)
	}
	request.Stay = room.Stay
	number, err := l.makeRoom(kind, request, b, !l.service.FixedRooms)
	if err != nil {
		return err
	}
	room.Number, room.HoldsNights = number, true
	return l.Tx.SaveRoom(b.ID, room)
}

// unseat frees a booked room's nights, and stores it.
func (l *Ledger) unseat(b *Booking, room *Room) error {
	if room.HoldsNights {
		l.freed[room.KindID] = true
	}
	room.HoldsNights = false
	return l.Tx.SaveRoom(b.ID, room)
}

// makeRoom finds a free room for the request, moving other bookings if it must
// and may. own is the booking being written, if any, whose other rooms may move too.
func (l *Ledger) makeRoom(kind *hotel.Kind, request allot.Request, own *Booking, mayMove bool) (string, error) {
	claims, err := l.Tx.Claims(kind.ID, request.Stay)
	if err != nil {
		return "", err
	}
	board := allot.NewBoard(l.Hotel, kind, claims)
	if number, free := board.FreeRoom(request); free {
		return number, nil
	}
	if mayMove && board.Spare(request.Stay) > 0 {
		// Only now is it worth reading the kind's whole future, which a chain of moves can reach.
		future := hotel.Stay{Arrival: min(l.Now.Today, request.Stay.Arrival), Departure: math.MaxInt32}
		if claims, err = l.Tx.Claims(kind.ID, future); err != nil {
			return "", err
		}
		if placement, found := allot.NewBoard(l.Hotel, kind, claims).Place(request, l.Now.Today); found {
			return placement.Room, l.makeMoves(placement.Moves, own)
		}
	}
	return "", l.noRoom(kind, request, board)
}

func (l *Ledger) makeMoves(moves []allot.Move, own *Booking) error {
	if err := l.Tx.MoveRooms(moves); err != nil {
		return err
	}
	for _, move := range moves {
		moved, err := l.Tx.BookingOfRoom(move.Claim.ID.Serial)
		if err != nil {
			return err
		}
		if own != nil && own.ID == moved.ID {
			for _, room := range own.Rooms {
				if room.ID == move.Claim.ID.Serial {
					room.Number = move.To
				}
			}
		}
		*l.moves = append(*l.moves, Move{moved.Number, move.Claim.Room, move.To})
		summary := fmt.Sprintf("from room %s to room %s, to make room for another stay", move.Claim.Room, move.To)
		if _, err := l.as(AsSystem).publish(Moved, Event{Booking: moved}, summary); err != nil {
			return err
		}
	}
	return nil
}

// noRoom tells a guest only that the room is gone, and anyone else what is in the way.
func (l *Ledger) noRoom(kind *hotel.Kind, request allot.Request, board *allot.Board) error {
	if l.byGuest() {
		return &NoRoomError{public: fault.New(fault.RoomBooked, "This room is no longer available for the selected dates. Please choose another.")}
	}
	if len(kind.Numbers) == 1 {
		request.Room, request.Only = kind.Numbers[0], true
	}
	if !request.Only {
		return &NoRoomError{public: fault.New(fault.RoomBooked, "No room of the kind %s is free from %s, even after moving bookings.", kind.Name, request.Stay)}
	}
	inTheWay := board.InTheWay(request.Room, request.Stay)
	names := make([]string, len(inTheWay))
	for i, claim := range inTheWay {
		if claim.ID.Block {
			names[i] = fmt.Sprintf("block %d (%s)", claim.ID.Serial, claim.Stay)
			continue
		}
		other, err := l.Tx.BookingOfRoom(claim.ID.Serial)
		if err != nil {
			return err
		}
		names[i] = fmt.Sprintf("booking %s (%s)", other.Number, claim.Stay)
	}
	message := fmt.Sprintf("Room %s is taken by %s.", request.Room, strings.Join(names, " and "))
	if len(inTheWay) > 0 && !slices.ContainsFunc(inTheWay, func(claim allot.Claim) bool { return claim.Stay.Departure > l.Now.Today }) {
		message += " Those nights are past, but a stay has one room throughout. To change rooms during a stay, end it today, waiving the fee, and book the rest in the new room."
	}
	return &NoRoomError{InTheWay: inTheWay, public: fault.New(fault.RoomBooked, "%s", message)}
}
