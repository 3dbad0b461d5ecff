package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// unseat frees a booked room's nights, and stores it.
func (l *Ledger) unseat(b *Booking, room *Room) error {
	if room.HoldsNights {
		l.free(room.KindID, room.Stay)
	}
	room.HoldsNights, room.Earlier = false, nil
	return l.Tx.SaveRoom(b.ID, room)
}

// makeMoves stores moves. own is the booking being written, if any, whose other rooms may be among them.
func (l *Ledger) makeMoves(moves []allot.Move, own *Booking) error {
	if err := l.Tx.MoveRooms(moves); err != nil {
		return err
	}
	for _, move := range moves {
		if move.Claim.ID.Block {
			continue
		}
		if own != nil {
			for _, room := range own.Rooms {
				if room.ID == move.Claim.ID.Serial {
					room.Number = move.To
				}
			}
		}
		if l.rehearsing && l.byGuest() {
			continue // a guest is not told who moves, and the receipts would be rolled back
		}
		moved, err := l.Tx.BookingOfRoom(move.Claim.ID.Serial)
		if err != nil {
			return err
		}
		made := Move{moved.Number, move.Claim.Room, move.To}
		*l.moves = append(*l.moves, made)
		if _, err := l.as(AsSystem).publish(ActionMove, Event{Booking: moved, Move: &made}); err != nil {
			return err
		}
	}
	return nil
}

// KindOfRoom finds the kind of the room that an argument roomNumber names.
func (l *Ledger) KindOfRoom(number string) (*hotel.Kind, error) {
	if kind := l.Hotel.KindOfRoom(number); kind != nil {
		return kind, nil
	}
	return nil, refusal.NotFound.New("unknownRoomNumber", "given", number).In("roomNumber")
}
