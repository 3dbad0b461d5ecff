package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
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
	// KindStayID is set on a block by kind, which changes rooms as a booking does.
	KindStayID int64
}

// Block stores a block, first moving the bookings and blocks by kind in its way within their kind.
// If that is not possible it fails with refusal.RoomBooked, having written nothing.
// One with an ID, which Unblock has lifted, keeps it. The caller records the receipt, since a feed sets many blocks in one write.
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
	isNew := block.ID == 0
	if err := l.Tx.AddBlock(block); err != nil {
		return err
	}
	return l.noteBlock(*block, isNew)
}

// Unblock removes a block. Guests who wait for its nights get them as the write ends.
func (l *Ledger) Unblock(block Block) error {
	if kind := l.Hotel.KindOfRoom(block.Room); kind != nil {
		l.free(kind.ID, block.Stay)
	}
	if err := l.Tx.RemoveBlock(block.ID); err != nil {
		return err
	}
	return l.noteBlock(block, false)
}
