package sqlstore

import (
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAddedRowsAreReadUndoneAndRefusedLikeAnyOthers(t *testing.T) {
	eachDemo(t, func(t *testing.T, s *Store) {
		end := time.UnixMilli(1e12)
		use := func(tx *Tx, digest string) error { return tx.AddUses(map[string]time.Time{digest: end}, 0) }
		require.NoError(t, s.Write(t.Context(), func(tx *Tx) error {
			require.NoError(t, use(tx, "read"))
			until, err := tx.UsedUpUntil("read", 1)
			require.NoError(t, err)
			require.True(t, until.Equal(end))

			require.NoError(t, use(tx, "before"))
			require.ErrorIs(t, tx.Try(func() error {
				require.NoError(t, use(tx, "undone"))
				return io.EOF
			}), io.EOF)
			require.Error(t, tx.Try(func() error { return tx.takeNights("block_id", 404, "201", twoNights) }), "there is no such block")
			return use(tx, "last")
		}))
		require.Equal(t, 3, rowsIn(t, s, "allowance_uses"))

		require.Error(t, s.Write(t.Context(), func(tx *Tx) error {
			require.NoError(t, use(tx, "beside a bad row"))
			return tx.takeNights("block_id", 404, "201", twoNights)
		}))
		require.Equal(t, 3, rowsIn(t, s, "allowance_uses"))
	})
}
