package sqlstore

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/owner/searchcount"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// AddSearches is no Write: a new version would make every process's next search catch up.
func (s *Store) AddSearches(ctx context.Context, key searchcount.Key, searches int) error {
	return s.durably(func() error {
		_, err := s.db.ExecContext(ctx, `
			INSERT INTO channel_searches (day, channel, searches) VALUES ($1, $2, $3)
			ON CONFLICT (day, channel) DO UPDATE SET searches = channel_searches.searches + excluded.searches`, asDate{&key.Day}, key.Channel, searches)
		return err
	})
}

// SearchesMade lists the counts of the days from first to last.
func (t *Tx) SearchesMade(first, last hotel.Day) ([]staff.DaySales, error) {
	return collect(t, func(s *staff.DaySales) []any { return []any{asDate{&s.Day}, &s.Channel, &s.Searches} },
		`SELECT day, channel, searches FROM channel_searches WHERE day >= $1 AND day <= $2`, asDate{&first}, asDate{&last})
}

// BookingsMade lists the confirmed and the cancelled bookings that were made from one instant until before another.
func (t *Tx) BookingsMade(from, until time.Time) ([]staff.Sale, error) {
	return collect(t, func(s *staff.Sale) []any {
		return []any{asInstant{&s.MadeAt}, &s.Channel, &s.Status, &s.Nights, &s.Revenue}
	}, `
		SELECT b.created_at, b.channel, b.status, CAST(COALESCE(SUM(r.nights), 0) AS BIGINT), CAST(COALESCE(SUM(r.total_price), 0) AS BIGINT)
		FROM bookings b LEFT JOIN booking_rooms r ON r.booking_id = b.id AND NOT r.cancelled
		WHERE b.created_at >= $1 AND b.created_at < $2 AND b.status IN ($3, $4)
		GROUP BY b.id ORDER BY b.id`, from.UnixMilli(), until.UnixMilli(), booking.Confirmed, booking.Cancelled)
}
