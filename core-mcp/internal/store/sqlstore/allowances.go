package sqlstore

import (
	"database/sql"
	"time"
)

func (t *Tx) UsedUpUntil(digest string, most int) (until time.Time, err error) {
	_, err = found(t.row(`SELECT ends_at FROM allowance_uses WHERE digest = $1 ORDER BY ends_at DESC LIMIT 1 OFFSET $2`, digest, most-1).Scan(asInstant{&until}))
	return until, err
}

func (t *Tx) AddUses(ends map[string]time.Time, bookingID int64) error {
	var rows [][]any
	for digest, end := range ends {
		rows = append(rows, []any{sql.NullInt64{Int64: bookingID, Valid: bookingID != 0}, digest, asInstant{&end}})
	}
	return t.add("allowance_uses", "booking_id, digest, ends_at", rows...)
}

// ForgetUses removes the uses of allowances that no longer count.
func (t *Tx) ForgetUses(now time.Time) error {
	return t.exec(`DELETE FROM allowance_uses WHERE ends_at <= $1`, asInstant{&now})
}
