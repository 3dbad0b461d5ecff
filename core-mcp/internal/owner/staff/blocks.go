package staff

import (
	"context"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// The bounds of a block that staff set.
const (
	MaxBlockNights = 731
	MaxReason      = 200
)

// Block takes a room off sale. Bookings in the way move within their kind only if that is asked for.
func (d *Desk) Block(ctx context.Context, in wire.BlockInput) (Written, error) {
	first, err := readDay("from", in.From)
	if err != nil {
		return Written{}, err
	}
	last, err := readDay("to", in.To)
	if err != nil {
		return Written{}, err
	}
	block := booking.Block{Room: strings.TrimSpace(in.RoomNumber), Source: booking.StaffBlock, Reason: strings.TrimSpace(in.Reason)}
	if block.Stay, err = nights(first, last, MaxBlockNights); err != nil {
		return Written{}, err
	}
	if utf8.RuneCountInString(block.Reason) > MaxReason {
		return Written{}, refusal.Invalid("reason", "tooLong", "max", MaxReason)
	}
	return d.write(ctx, in.Confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		if last < l.Now.Today {
			return refusal.Invalid("to", "nightsPast")
		}
		standing, err := tx.BlocksDuring(block.Stay)
		if err != nil {
			return err
		}
		for _, other := range standing {
			if other.Room == block.Room && other.Stay == block.Stay && other.Source == block.Source {
				w.ID = other.ID
				return nil
			}
		}
		earlier := len(l.Moves())
		if err := l.Block(&block); err != nil {
			return err
		}
		if moves := l.Moves()[earlier:]; len(moves) > 0 && !in.MoveBookings {
			return wouldMove(block.Room, moves)
		}
		w.ID = block.ID
		// The reason stays out of the receipt: it may name a person.
		w.Receipt, err = l.Record(booking.ActionBlock, "room %s, nights of %s to %s", block.Room, first, last)
		return err
	})
}

// wouldMove refuses a block that only fits once bookings have left the room.
func wouldMove(room string, moves []booking.Move) error {
	var inTheWay []string
	for _, move := range moves {
		if move.From == room {
			inTheWay = append(inTheWay, move.Number)
		}
	}
	return refusal.RoomBooked.New("wouldMove", "roomNumber", room, "bookings", inTheWay)
}

// Unblock puts a room that staff blocked back on sale.
func (d *Desk) Unblock(ctx context.Context, in wire.UnblockInput) (Written, error) {
	return d.write(ctx, in.Confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		block, found, err := tx.Block(in.BlockID)
		switch {
		case err != nil:
			return err
		case !found:
			return refusal.NotFound.New("unknownBlock", "id", in.BlockID).In("blockId")
		case block.Source != booking.StaffBlock:
			return refusal.InvalidState.New("channelBlock", "id", block.ID)
		}
		if err := l.Unblock(block); err != nil {
			return err
		}
		w.ID = block.ID
		w.Receipt, err = l.Record(booking.ActionUnblock, "room %s, nights of %s to %s", block.Room, block.Stay.Arrival, block.Stay.Departure-1)
		return err
	})
}
