package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// unseat frees a booked room's nights, and stores it.
func (l *Ledger) unseat(b *Booking, room *Room) error {
	if room.HoldsNights {
		l.free(room.KindID, room.Stay)
	}
	room.HoldsNights = false
	return l.Tx.SaveRoom(b.ID, room)
}

// makeMoves stores moves. own is the booking being written, if any, whose other rooms may be among them.
func (l *Ledger) makeMoves(moves []allot.Move, own *Booking) error {
	if err := l.Tx.MoveRooms(moves); err != nil {
		return err
	}
	for _, move := range moves {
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

// noRoom tells a guest only that the room is gone, and anyone else what is in the way.
func (l *Ledger) noRoom(kind *hotel.Kind, request allot.Request, board *allot.Board) error {
	if l.byGuest() {
		return refusal.RoomBooked.New("roomGone")
	}
	if len(kind.Numbers) == 1 {
		request.Room, request.Only = kind.Numbers[0], true
	}
	if !request.Only {
		return refusal.RoomBooked.New("kindFull", "room", kind.Name, "stay", request.Stay)
	}
	var bookings []string
	var takenBy []Occupant
	past := true
	for _, claim := range board.InTheWay(request.Room, request.Stay) {
		occupant := Occupant{Block: claim.ID.Serial, Stay: claim.Stay}
		if !claim.ID.Block {
			other, err := l.Tx.BookingOfRoom(claim.ID.Serial)
			if err != nil {
				return err
			}
			occupant = Occupant{Booking: other.Number, Stay: claim.Stay}
			bookings = append(bookings, other.Number)
		}
		takenBy = append(takenBy, occupant)
		past = past && claim.Stay.Departure <= l.Now.Today
	}
	return refusal.RoomBooked.New("roomTaken", "roomNumber", request.Room, "takenBy", takenBy, "bookings", bookings, "past", past && takenBy != nil)
}

// Occupant is a booking or a block that has a room.
type Occupant struct {
	Booking string     `json:"booking,omitempty"`
	Block   int64      `json:"block,omitempty"`
	Stay    hotel.Stay `json:"stay"`
}

// NoRoom reports whether err refuses a stay that could not be placed.
func NoRoom(err error) bool {
	refused, ok := refusal.As(err)
	return ok && refused.Code == refusal.RoomBooked
}

const StaffBlock = "staff"

// Block takes a room off sale for some nights. It always holds all of them.
type Block struct {
	ID   int64
	Room string
	Stay hotel.Stay
	// Source is StaffBlock, or names the channel that the block came from.
	Source string
	Reason string
}

// Block stores a block, first moving the bookings in its way within their kind.
// If that is not possible it fails with refusal.RoomBooked, having written nothing.
// The caller records the receipt, since a feed sets many blocks in one write.
func (l *Ledger) Block(block *Block) error {
	kind, err := l.KindOfRoom(block.Room)
	if err != nil {
		return err
	}
	if block.Stay.Nights() < 1 {
		return refusal.Invalid("to", "emptyBlock")
	}
	if _, err := l.seating(nil).makeRoom(kind, allot.Request{Stay: block.Stay, Room: block.Room, Only: true}, true); err != nil {
		return err
	}
	return l.Tx.AddBlock(block)
}

// Unblock removes a block. Guests who wait for its nights get them as the write ends.
func (l *Ledger) Unblock(block Block) error {
	if kind := l.Hotel.KindOfRoom(block.Room); kind != nil {
		l.free(kind.ID, block.Stay)
	}
	return l.Tx.RemoveBlock(block.ID)
}

// Move puts a booked room in the room with this number, at the price and terms
// that it has. The room may be of another kind, and must be free: nobody else is
// moved for it. With the number that it already has, only the pin changes.
func (l *Ledger) Move(b *Booking, room *Room, number string, pinned bool) (Event, error) {
	before := b.clone()
	if err := l.checkOpen(b, nil); err != nil {
		return Event{}, err
	}
	if !room.HoldsNights {
		return Event{}, refusal.InvalidState.New("noRoomYet", "number", b.Number)
	}
	if number == room.Number && pinned == room.Pinned {
		return Event{Booking: b, Before: before}, nil
	}
	kind, err := l.KindOfRoom(number)
	if err != nil {
		return Event{}, err
	}
	if unsold := pricing.CheckSize(l.Hotel, pricing.Offer{Kind: kind, Party: room.Party}); unsold != nil && unsold.Reason == pricing.TooSmall &&
		kind.ID != room.KindID {
		return Event{}, unsold.Cause.In("roomNumber")
	}
	if unsold := pricing.CheckExtras(l.Hotel, pricing.Offer{Kind: kind, Extras: room.Sold.Extras}); unsold != nil && kind.ID != room.KindID {
		return Event{}, unsold.Cause.In("roomNumber")
	}
	if err := l.unseat(b, room); err != nil {
		return Event{}, err
	}
	if _, err := l.seating(b).makeRoom(kind, allot.Request{Stay: room.Stay, Room: number, Only: true}, false); err != nil {
		return Event{}, err
	}

	action := ActionMove
	if number == room.Number {
		action = ActionPin
	}
	if kind.ID != room.KindID {
		room.Sold.KindName, room.Sold.PromisedNumber = kind.Name, kind.PromisedNumber()
	}
	room.KindID, room.Number, room.Pinned, room.HoldsNights = kind.ID, number, pinned, true
	if err := l.Tx.SaveRoom(b.ID, room); err != nil {
		return Event{}, err
	}
	return l.publish(action, Event{Booking: b, Before: before, Rooms: []*Room{room}})
}

// KindOfRoom finds the kind of the room that an argument roomNumber names.
func (l *Ledger) KindOfRoom(number string) (*hotel.Kind, error) {
	if kind := l.Hotel.KindOfRoom(number); kind != nil {
		return kind, nil
	}
	return nil, refusal.NotFound.New("unknownRoomNumber", "given", number).In("roomNumber")
}
