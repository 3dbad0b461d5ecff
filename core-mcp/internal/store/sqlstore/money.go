package sqlstore

import (
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const entryColumns = `kind, amount, method, at, key_digest, of_cancellation`

func entryFields(e *booking.Entry) []any {
	return []any{&e.Kind, &e.Amount, &e.Method, asInstant{&e.At}, &e.Key, &e.OfCancellation}
}

func (t *Tx) AddEntry(bookingID int64, entry *booking.Entry) error {
	entry.Stored = true
	return t.add("money_entries", entryColumns+", booking_id", append(entryFields(entry), bookingID))
}

func (t *Tx) loadEntries(byID map[int64]*booking.Booking, tail string, args ...any) error {
	return t.each(func(row scanner) error {
		var bookingID int64
		entry := booking.Entry{Stored: true}
		err := row.Scan(append(entryFields(&entry), &bookingID)...)
		if b := byID[bookingID]; b != nil {
			b.Entries = append(b.Entries, entry)
		}
		return err
	}, `SELECT `+entryColumns+`, booking_id FROM money_entries WHERE booking_id IN (SELECT id FROM bookings `+tail+`) ORDER BY booking_id, id`, args...)
}

// balanceSQL is that of the row of "bookings" that a query is at.
const balanceSQL = `(SELECT COALESCE(SUM(CASE WHEN kind = 'paid' THEN -amount ELSE amount END), 0) FROM money_entries WHERE booking_id = bookings.id)`

func (t *Tx) Owing(by, today hotel.Day) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE pay_by IS NOT NULL AND pay_by <= $1
		AND EXISTS (SELECT 1 FROM booking_rooms r WHERE r.booking_id = bookings.id AND r.holds_nights AND r.departure_date >= $2)
		ORDER BY pay_by, id`, asDate{&by}, asDate{&today})
}

// Overpaid lists, the newest first, the bookings whose guests the hotel owes money.
func (t *Tx) Overpaid(limit int) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE overpaid ORDER BY id DESC LIMIT $1`, limit)
}

// AwaitedTransfers lists the holds that wait for a transfer, and end before an instant.
func (t *Tx) AwaitedTransfers(before time.Time) ([]*booking.Booking, error) {
	return t.bookingsWhere(`WHERE due_at > 0 AND due_at < $1 AND status = 'pending' AND transfer_awaited ORDER BY due_at, id`, before.UnixMilli())
}

var moneyChecks = []string{
	`SELECT 'Booking ' || confirmation_number || ' has charges that do not add up to its rooms and fees.' FROM bookings b
	 WHERE (SELECT COALESCE(SUM(amount), 0) FROM money_entries WHERE booking_id = b.id AND kind = 'charged') <>
	       (SELECT COALESCE(SUM(CASE WHEN holds_nights OR b.kept_elsewhere AND NOT cancelled THEN total_price ELSE 0 END + fee), 0)
	        FROM booking_rooms WHERE booking_id = b.id)`,

	`SELECT 'Booking ' || confirmation_number || ' has a balance that does not fit whether it is listed as overpaid.' FROM bookings
	 WHERE overpaid <> (` + balanceSQL + ` < 0)`,
}
