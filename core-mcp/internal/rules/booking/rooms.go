package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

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
// If that is not possible it fails with NoRoom, having written nothing.
// The caller records the receipt, since a feed sets many blocks in one write.
func (l *Ledger) Block(block *Block) error {
	kind, err := l.KindOfRoom(block.Room)
	if err != nil {
		return err
	}
	if block.Stay.Nights() < 1 {
		return refusal.Invalid("to", "emptyBlock")
	}
	if _, err := l.makeRoom(kind, allot.Request{Stay: block.Stay, Room: block.Room, Only: true}, nil, true); err != nil {
		return err
	}
	return l.Tx.AddBlock(block)
}

// Unblock removes a block. Guests who wait for its nights get them as the write ends.
func (l *Ledger) Unblock(block Block) error {
	if kind := l.Hotel.KindOfRoom(block.Room); kind != nil {
		l.freed[kind.ID] = true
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
	if unsold := pricing.CheckSize(l.Hotel, pricing.Offer{Kind: kind, Party: room.Party}); unsold != nil && kind.ID != room.KindID {
		return Event{}, unsold.Cause.In("roomNumber")
	}
	if err := l.unseat(b, room); err != nil {
		return Event{}, err
	}
	if _, err := l.makeRoom(kind, allot.Request{Stay: room.Stay, Room: number, Only: true}, b, false); err != nil {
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
