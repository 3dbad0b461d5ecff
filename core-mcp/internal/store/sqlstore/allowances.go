package sqlstore

import (
	"database/sql"
	"fmt"
	"strings"
	"time"
)

func (t *Tx) UsedUpUntil(digest string, most int) (until time.Time, err error) {
	_, err = found(t.row(`SELECT ends_at FROM allowance_uses WHERE digest = $1 ORDER BY ends_at DESC LIMIT 1 OFFSET $2`, digest, most-1).Scan(asInstant{&until}))
	return until, err
}

func (t *Tx) AddUses(ends map[string]time.Time, bookingID int64) error {
	var rows []string
	args := []any{sql.NullInt64{Int64: bookingID, Valid: bookingID != 0}}
	for digest, end := range ends {
		rows, args = append(rows, fmt.Sprintf("($1, $%d, $%d)", len(args)+1, len(args)+2)), append(args, digest, asInstant{&end})
	}
	return t.exec(`INSERT INTO allowance_uses (booking_id, digest, ends_at) VALUES `+strings.Join(rows, ", "), args...)
}

// ForgetUses removes the uses of allowances that no longer count.
func (t *Tx) ForgetUses(now time.Time) error {
	return t.exec(`DELETE FROM allowance_uses WHERE ends_at <= $1`, asInstant{&now})
}
