package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// keepTerms stores the text of the hotel's terms for good, since bookings point at it.
func (w *hotelWriter) keepTerms(terms hotel.Document) {
	if terms.Text != "" {
		w.exec(insertSQL("terms_texts", "version, body")+` ON CONFLICT (version) DO NOTHING`, terms.Version(), terms.Text)
	}
}

// TermsText is the hotel's own terms as they once were, or empty for an unknown version.
func (s *Store) TermsText(ctx context.Context, version string) (text string, err error) {
	err = s.Read(ctx, func(t *Tx) error {
		_, err := found(t.row(`SELECT body FROM terms_texts WHERE version = $1`, version).Scan(&text))
		return err
	})
	return text, err
}

// pastGuests are in the bookings whose rooms all ended by the day $1. One to whom money must go back, or whose card may yet be charged, must wait.
const pastGuests = `WHERE NOT erased AND NOT overpaid AND NOT card_saved AND due_at IS NULL
	AND NOT EXISTS (SELECT 1 FROM booking_rooms r WHERE r.booking_id = bookings.id AND r.departure_date > $1)`

// PastGuests lists the oldest bookings that the retention period lets go.
func (t *Tx) PastGuests(leftBy hotel.Day, limit int) ([]*booking.Booking, error) {
	return t.bookingsWhere(pastGuests+` ORDER BY id LIMIT $2`, asDate{&leftBy}, limit)
}

func (t *Tx) CountPastGuests(leftBy hotel.Day) (count int, err error) {
	err = t.row(`SELECT COUNT(*) FROM bookings `+pastGuests, asDate{&leftBy}).Scan(&count)
	return count, err
}
