package sqlstore

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A plan that scans a table gives the right answer, only slower with every year of bookings.
func TestTheCalendarIsReadByIndex(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "hotel.db"), Options{Scratch: true})
	require.NoError(t, err)
	defer store.Close()
	for query, index := range map[string]string{
		selectComingClaims:       "COVERING INDEX booking_rooms_held (kind_id=? AND departure_date>?)",
		selectComingClaimsOfKind: "COVERING INDEX booking_rooms_held (kind_id=? AND departure_date>?)",
		selectChangedClaims:      "INDEX booking_rooms_by_version (version>? AND version<?)",
	} {
		var steps []string
		require.NoError(t, store.Read(t.Context(), func(tx *Tx) (err error) {
			steps, err = collect(tx, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, `EXPLAIN QUERY PLAN `+query, 0, "")
			return err
		}))
		plan := strings.Join(steps, "\n")
		require.Contains(t, plan, index)
		require.NotRegexp(t, `SCAN (r|b|bookings|booking_rooms)\b`, plan)
	}
}
