package staff

import (
	"context"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// The bounds of a block that staff set.
const (
	maxBlockNights = 731
	MaxReason      = 200
)

// Block takes a room off sale. Bookings in the way move within their kind only if that is asked for.
func (d *Desk) Block(ctx context.Context, room string, first, last hotel.Day, reason string, moveBookings, confirm bool) (_ Written, err error) {
	block := booking.Block{Room: strings.TrimSpace(room), Source: booking.StaffBlock, Reason: strings.TrimSpace(reason)}
	if block.Stay, err = nights(first, last, maxBlockNights); err != nil {
		return Written{}, err
	}
	if utf8.RuneCountInString(block.Reason) > MaxReason {
		return Written{}, refusal.Invalid("reason", "tooLong", "max", MaxReason)
	}
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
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
		if err := l.Block(&block); err != nil {
			return err
		}
		var inTheWay []string
		for _, move := range l.Moves() {
			if move.From == block.Room {
				inTheWay = append(inTheWay, move.Number)
			}
		}
		if len(l.Moves()) > 0 && !moveBookings {
			return refusal.RoomBooked.New("wouldMove", "roomNumber", block.Room, "bookings", inTheWay)
		}
		w.ID, w.Block = block.ID, &block
		return d.record(l, booking.ActionBlock, w)
	})
}

// Unblock puts a room that staff blocked back on sale.
func (d *Desk) Unblock(ctx context.Context, id int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		block, found, err := tx.Block(id)
		switch {
		case err != nil:
			return err
		case !found:
			return refusal.NotFound.New("unknownBlock", "id", id).In("blockId")
		case block.Source != booking.StaffBlock:
			return refusal.InvalidState.New("channelBlock", "id", id)
		}
		if err := l.Unblock(block); err != nil {
			return err
		}
		w.ID, w.Block = id, &block
		return d.record(l, booking.ActionUnblock, w)
	})
}
