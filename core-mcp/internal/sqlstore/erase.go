package sqlstore

import (
	"context"
	"strings"

	"gauvendi/core-mcp/internal/booking"
	"gauvendi/core-mcp/internal/hotel"
)

// BookingsOfEmail lists every booking that has this address now.
func (t *Tx) BookingsOfEmail(emailKey string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE email_key = $1 ORDER BY id`, emailKey)
}

// EraseTraces removes what other tables hold of a booking's guest, who is still
// in it. A table that gains a personal column gains a statement here.
func (t *Tx) EraseTraces(b *booking.Booking) error {
	for _, statement := range []string{
		// A digest of the details would let anyone who has them prove the stay.
		`DELETE FROM idempotency_records WHERE booking_id = $1`,
		`UPDATE booking_news SET former_email = '' WHERE booking_id = $1`,
		`DELETE FROM conversation_history WHERE id IN (SELECT conversation_id FROM conversation_bookings WHERE booking_id = $1)`,
	} {
		if err := t.exec(statement, b.ID); err != nil {
			return err
		}
	}
	if err := t.exec(`DELETE FROM missed_searches WHERE value IN ($1, $2)`, hotel.Fold(b.Guest.Name()), hotel.Fold(b.Guest.LastName)); err != nil {
		return err
	}
	return t.eraseFromBlocks(b.Guest)
}

// eraseFromBlocks clears the notes in which staff named the guest.
func (t *Tx) eraseFromBlocks(guest booking.Guest) error {
	blocks, err := t.blocksWhere(`reason <> '' AND source = $1`, booking.StaffBlock)
	for _, block := range blocks {
		note := " " + hotel.Fold(block.Reason) + " "
		for _, detail := range []string{guest.LastName, guest.Email, guest.Phone} {
			if folded := hotel.Fold(detail); err == nil && folded != "" && strings.Contains(note, " "+folded+" ") {
				err = t.exec(`UPDATE blocks SET reason = '' WHERE id = $1`, block.ID)
			}
		}
	}
	return err
}

// Scrub empties SQLite's write-ahead log, which still holds erased rows. If a
// reader is in the way, later writes overwrite the log instead.
func (s *Store) Scrub(ctx context.Context) {
	if !s.postgres {
		_, _ = s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
}
