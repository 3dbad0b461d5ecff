package release

import (
	"database/sql"
	"fmt"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// queries reads and changes a hotel's database behind the programs' backs.
type queries struct {
	t  *testing.T
	db *sql.DB
}

func (q queries) texts(query string, values ...any) (found []string) {
	q.t.Helper()
	rows, err := q.db.Query(query, values...)
	require.NoError(q.t, err)
	defer rows.Close()
	for rows.Next() {
		var text string
		require.NoError(q.t, rows.Scan(&text))
		found = append(found, text)
	}
	require.NoError(q.t, rows.Err())
	return found
}

func (q queries) text(query string, values ...any) string {
	q.t.Helper()
	found := q.texts(query, values...)
	require.NotEmpty(q.t, found, "%s %v", query, values)
	return found[0]
}

func (q queries) change(statement string, values ...any) {
	q.t.Helper()
	_, err := q.db.Exec(statement, values...)
	require.NoError(q.t, err)
}

// until waits for the count of some rows: a table, with or without a WHERE.
func (q queries) until(rows string, want int) {
	q.t.Helper()
	await(q.t, rows, func() bool { return q.text(`SELECT COUNT(*) FROM `+rows) == strconv.Itoa(want) })
}

// inYear moves a time in stored JSON to the year of far.
func (q queries) inYear(far time.Time, field, stored string) string {
	moved := regexp.MustCompile(`("`+field+`":")\d{4}`).ReplaceAllString(stored, fmt.Sprint("${1}", far.Year()))
	require.NotEqual(q.t, stored, moved)
	return moved
}

// stopTheClock moves what runs out by the real clock, which --today does not pin, a century on. It uses only tables that 1.0.0 has.
func (q queries) stopTheClock() (far time.Time) {
	far = time.Now().AddDate(100, 0, 0)
	q.change(`UPDATE bookings SET hold_until = $1, due_at = $1 WHERE status = 'pending'`, far.UnixMilli())
	for _, was := range q.texts(`SELECT wait FROM bookings WHERE status = 'scheduled'`) {
		wait := q.inYear(far, "expiresAt", was)
		q.change(`UPDATE bookings SET wait = $1, due_at = $2 WHERE status = 'scheduled' AND wait = $3`, wait, far.UnixMilli(), was)
	}
	q.change(`UPDATE conversation_history SET updated_at = $1`, far.UnixMilli())
	q.change(`UPDATE booking_news SET at = $1`, far.UnixMilli())
	q.change(`UPDATE river_job SET scheduled_at = $1 WHERE kind = 'check_checkout'`, far.UTC().Format(time.DateTime))
	return far
}
