package inbound

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Disconnected is the action of the receipt for a booking that its channel keeps no longer.
const Disconnected booking.Action = "disconnect_channel"

// Follow does what an import's change of the section calls for, with no call to anybody, and returns what the owner should know of it.
// l has the new hotel, and before is nil for the first import.
func Follow(l *booking.Ledger, tx Tx, before *hotel.Hotel) (notes []locale.Phrase, err error) {
	if fingerprint(before) == fingerprint(l.Hotel) {
		return nil, nil
	}
	state, err := tx.Reading()
	if err != nil {
		return nil, err
	}
	now := account(l.Hotel)
	if now != account(before) {
		if account(before) != "" {
			if notes, err = letGo(ledger{l, tx}); err != nil {
				return nil, err
			}
		}
		state = Reading{Account: state.Account, WebhookSecret: state.WebhookSecret}
	}
	if now == "" {
		return notes, tx.SaveReading(state)
	}
	if now != state.Account {
		if err := tx.RemoveTheirStays(); err != nil {
			return nil, err
		}
	}
	state.Account, state.Section = now, ""
	if err := tx.SaveReading(state); err != nil {
		return nil, err
	}
	return notes, tx.Enqueue(jobs.Job{Kind: readJob})
}

// letGo frees no guest's room and no closed night. It puts them in the hands of staff, since nothing would change them any more.
func letGo(l ledger) (notes []locale.Phrase, err error) {
	records, err := l.Tx.TheirStays(l.Now.Today)
	if err != nil {
		return nil, err
	}
	var bookings, blocks int
	seen := map[int64]bool{0: true}
	for _, r := range records {
		kept, err := blocksToStaff(l, r)
		if blocks += kept; err == nil && r.BookingID == 0 {
			err = l.Tx.RemoveTheirStay(r.ID)
		}
		if err != nil {
			return nil, err
		}
		if seen[r.BookingID] {
			continue
		}
		seen[r.BookingID] = true
		b, err := l.Tx.Booking(r.BookingID)
		switch {
		case err != nil:
			return nil, err
		case !b.Status.Live() || !b.Elsewhere:
		case slices.ContainsFunc(b.Standing(), func(room *booking.Room) bool { return !room.HoldsNights }):
			notes = append(notes, locale.NewPhrase("file.import.overbooked", "number", b.Number, "manager", Name))
		default:
			b.Elsewhere, bookings = false, bookings+1
			if err := l.Tx.SaveBooking(b); err != nil {
				return nil, err
			}
			if _, err := l.RecordFor(b, Disconnected, string(locale.NewPhrase("receipt.disconnected", "manager", Name, "number", b.Number).Keep())); err != nil {
				return nil, err
			}
		}
	}
	return append(notes, locale.NewPhrase("file.import.disconnected", "manager", Name, "bookings", bookings, "blocks", blocks)), nil
}

func blocksToStaff(l ledger, r Record) (int, error) {
	stays, err := l.Tx.KindStays(source(r.ID))
	if err != nil {
		return 0, err
	}
	var blocks []booking.Block
	for _, stay := range stays {
		held, err := l.Tx.BlocksOf(stay.ID)
		if err != nil {
			return 0, err
		}
		blocks = append(blocks, slices.DeleteFunc(held, func(b booking.Block) bool { return b.Stay.Departure <= l.Now.Today })...)
	}
	if _, _, err := l.SetKindStays(source(r.ID), nil); err != nil {
		return 0, err
	}
	for _, block := range blocks {
		if err := l.Block(&booking.Block{Room: block.Room, Stay: block.Stay, Source: booking.StaffBlock, Reason: block.Reason}); err != nil {
			return 0, err
		}
	}
	return len(blocks), nil
}
