package sqlstore

import (
	"context"
	"slices"
)

// checks are queries that each list, as a sentence a row, something that must never be.
var checks = []string{
	`SELECT 'Room ' || p.room_number || ' is taken ' || COUNT(*) || ' times on the night of ' || a.date || '.'
	 FROM availability a JOIN physical_rooms p ON p.id = a.room_id GROUP BY p.room_number, a.date HAVING COUNT(*) > 1`,

	`SELECT 'Booking ' || b.confirmation_number || ' is ' || b.status || ', which does not fit whether its room ' || r.position || ' holds nights.'
	 FROM bookings b JOIN booking_rooms r ON r.booking_id = b.id
	 WHERE r.holds_nights <> (b.status IN ('confirmed', 'pending') AND NOT r.cancelled) AND (r.holds_nights OR NOT b.kept_elsewhere)`,

	wrongNights("Booking", "b.confirmation_number", "bookings b JOIN booking_rooms r ON r.booking_id = b.id", "booking_room_id",
		`CASE WHEN a.date < r.moved_on THEN (SELECT room_id FROM earlier_rooms e
		 WHERE e.booking_room_id = r.id AND e.arrival_date <= a.date AND e.departure_date > a.date) ELSE r.room_id END`),
	wrongNights("Block", "r.id", "blocks r", "block_id", "r.room_id"),

	`SELECT 'Booking ' || confirmation_number || ' has no room.' FROM bookings b
	 WHERE NOT EXISTS (SELECT 1 FROM booking_rooms WHERE booking_id = b.id AND (NOT cancelled OR b.status = 'cancelled'))`,

	`SELECT 'Booking ' || confirmation_number || ' has no receipt.' FROM bookings b
	 WHERE NOT EXISTS (SELECT 1 FROM receipts WHERE booking_id = b.id)`,

	`SELECT 'Booking ' || confirmation_number || ' is ' || status || ', which does not fit whether it has a time to end.' FROM bookings
	 WHERE (due_at IS NOT NULL) <> (status IN ('pending', 'scheduled'))`,
}

// wrongNights finds each holder r whose rows a are too many, too few, or not its own room and dates.
func wrongNights(noun, name, holders, column, roomOfNight string) string {
	return `SELECT '` + noun + ` ' || ` + name + ` || ' does not hold exactly its nights from ' || r.arrival_date || ' to ' || r.departure_date || '.'
	 FROM ` + holders + ` LEFT JOIN availability a ON a.` + column + ` = r.id
	 GROUP BY ` + name + `, r.id, r.arrival_date, r.departure_date, r.holds_nights, r.nights
	 HAVING COUNT(a.date) <> CASE WHEN r.holds_nights THEN r.nights ELSE 0 END
	 OR COUNT(a.date) <> COUNT(CASE WHEN a.room_id = ` + roomOfNight + ` AND a.date >= r.arrival_date AND a.date < r.departure_date THEN 1 END)`
}

var sqliteChecks = []string{
	`SELECT 'The database file is damaged: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
	`SELECT 'A row of ' || "table" || ' points at a missing row of ' || parent || '.' FROM pragma_foreign_key_check`,
}

// Report is what Check found.
type Report struct {
	Bookings int
	Nights   int
	Faults   []string
}

// Check verifies the stored bookings against the stored nights and money.
func (s *Store) Check(ctx context.Context) (report Report, err error) {
	queries := slices.Concat(checks, kindStayChecks, moneyChecks, paymentChecks)
	if !s.postgres {
		queries = slices.Concat(sqliteChecks, queries)
	}
	err = s.Read(ctx, func(t *Tx) error {
		for _, query := range queries {
			faults, err := collect(t, only[string], query)
			if err != nil {
				return err
			}
			report.Faults = append(report.Faults, faults...)
		}
		return t.row(`SELECT (SELECT COUNT(*) FROM bookings), (SELECT COUNT(*) FROM availability)`).Scan(&report.Bookings, &report.Nights)
	})
	return report, err
}
