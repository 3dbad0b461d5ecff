package staff

import (
	"cmp"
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

// BlockRequest is a new block or, with an ID, what changes in one.
type BlockRequest struct {
	ID          int64
	Room        string
	First, Last hotel.Day
	Reason      *string
}

// over is the block that the request makes of old, which is zero for a new one.
func (r BlockRequest) over(old booking.Block) (block booking.Block, err error) {
	block = booking.Block{ID: old.ID, Room: cmp.Or(strings.TrimSpace(r.Room), old.Room), Source: booking.StaffBlock, Reason: old.Reason}
	if r.Reason != nil {
		block.Reason = strings.TrimSpace(*r.Reason)
	}
	if utf8.RuneCountInString(block.Reason) > MaxReason {
		return block, refusal.Invalid("reason", "tooLong", "max", MaxReason)
	}
	block.Stay, err = nights(cmp.Or(r.First, old.Stay.Arrival), cmp.Or(r.Last, old.Stay.Departure-1), maxBlockNights)
	return block, err
}

// Block takes a room off sale, or edits a block. Bookings in the way move within their kind only if that is asked for.
func (d *Desk) Block(ctx context.Context, request BlockRequest, moveBookings, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		var old booking.Block
		if request.ID != 0 {
			if old, err = staffBlock(tx, request.ID); err != nil {
				return err
			}
		}
		block, err := request.over(old)
		if err != nil {
			return err
		}
		if request.ID == 0 {
			if block.Stay.Departure <= l.Now.Today {
				return refusal.Invalid("to", "nightsPast")
			}
			if w.ID, err = sameBlock(tx, block); err != nil || w.ID != 0 {
				return err
			}
		} else {
			if w.ID = old.ID; block == old {
				return nil
			}
			if err := l.Unblock(old); err != nil {
				return err
			}
			w.PreviousBlock = &old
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

// sameBlock is the id of a block that staff have set on just these nights already, or zero.
func sameBlock(tx Tx, block booking.Block) (int64, error) {
	standing, err := tx.BlocksDuring(block.Stay)
	for _, other := range standing {
		if other.Room == block.Room && other.Stay == block.Stay && other.Source == block.Source {
			return other.ID, err
		}
	}
	return 0, err
}

func staffBlock(tx Tx, id int64) (booking.Block, error) {
	block, found, err := tx.Block(id)
	switch {
	case err != nil:
	case !found:
		err = refusal.NotFound.New("unknownBlock", "id", id).In("blockId")
	case block.Source != booking.StaffBlock:
		err = refusal.InvalidState.New("channelBlock", "id", id)
	}
	return block, err
}

// Unblock puts a room that staff blocked back on sale.
func (d *Desk) Unblock(ctx context.Context, id int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		block, err := staffBlock(tx, id)
		if err != nil {
			return err
		}
		if err := l.Unblock(block); err != nil {
			return err
		}
		w.ID, w.Block = id, &block
		return d.record(l, booking.ActionUnblock, w)
	})
}
