package sqlstore

import (
	"cmp"
	"context"
	"time"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// BookingsOfEmail lists every booking that has this address now.
func (t *Tx) BookingsOfEmail(emailKey string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE email_key = $1 ORDER BY id`, emailKey)
}

// BookingsWithOnlyPhone lists the bookings without an email whose phone may end in these digits.
func (t *Tx) BookingsWithOnlyPhone(ending string) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE email_key = '' AND search_text || ' ' LIKE $1 ORDER BY id`, "%"+ending+" %")
}

// EraseAddress removes an address that a change replaced, and the conversations that go with it, which it counts.
func (t *Tx) EraseAddress(emailKey string) (int, error) {
	if err := t.exec(`UPDATE booking_news SET former_email = '' WHERE LOWER(former_email) = $1`, emailKey); err != nil {
		return 0, err
	}
	return t.EraseConversations(emailKey)
}

// EraseTraces removes what other tables hold of a booking's guest, who is still
// in it. A table that gains a personal column gains a statement here.
func (t *Tx) EraseTraces(b *booking.Booking) error {
	for _, statement := range []string{
		// A digest of the details would let anyone who has them prove the stay.
		`DELETE FROM idempotency_records WHERE booking_id = $1`,
		`DELETE FROM allowance_uses WHERE booking_id = $1`,
		`UPDATE manager_links SET details = '' WHERE booking_number = (SELECT confirmation_number FROM bookings WHERE id = $1)`,
		`UPDATE booking_news SET former_email = '' WHERE booking_id = $1`,
		`DELETE FROM conversation_history WHERE id IN (SELECT conversation_id FROM conversation_bookings WHERE booking_id = $1)`,
	} {
		if err := t.exec(statement, b.ID); err != nil {
			return err
		}
	}
	if name := hotel.Fold(cmp.Or(b.Guest.LastName, b.Guest.FirstName)); name != "" {
		if err := t.exec(`DELETE FROM missed_searches WHERE topic = $1 AND ' ' || value || ' ' LIKE $2`, missedsearch.ByWish, "% "+name+" %"); err != nil {
			return err
		}
	}
	return nil
}

// NotedBlocks lists the standing blocks that staff gave a reason.
func (t *Tx) NotedBlocks() ([]booking.Block, error) {
	return t.blocksWhere(`reason <> '' AND source = $1`, booking.StaffBlock)
}

func (t *Tx) EraseReason(blockID int64) error {
	return t.exec(`UPDATE blocks SET reason = '' WHERE id = $1`, blockID)
}

// Scrub empties SQLite's write-ahead log, which still holds erased rows. If a
// reader is in the way, later writes overwrite the log instead.
func (s *Store) Scrub(ctx context.Context) {
	// A checkpoint waits for readers and writers, but gives up at once if another is running.
	const tries, pause = 3, 100 * time.Millisecond
	for try := 0; try < tries && !s.postgres; try++ {
		var busy, logged, moved int
		if err := s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &moved); err != nil || busy == 0 || logged >= 0 {
			return
		}
		time.Sleep(pause)
	}
}
