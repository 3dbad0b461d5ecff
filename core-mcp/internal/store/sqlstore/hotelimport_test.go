package sqlstore

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// A new table that points at a booking would otherwise make --replace-demo fail.
func TestClearTrialKnowsEveryTableThatPointsAtABooking(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "hotel.db"), Options{})
	require.NoError(t, err)
	defer store.Close()
	require.NoError(t, store.Read(t.Context(), func(tx *Tx) error {
		tables, err := collect(tx, only[string], `
			SELECT DISTINCT m.name FROM sqlite_master m, pragma_foreign_key_list(m.name) f
			WHERE m.type = 'table' AND f."table" IN ('bookings', 'booking_rooms', 'receipts') AND f.on_delete NOT IN ('CASCADE', 'SET NULL')`)
		require.ElementsMatch(t, []string{"availability", "earlier_rooms", "idempotency_records", "receipts", "booking_rooms"}, tables)
		return err
	}))
}
