package moving

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestABackupUnderLoadRestoresWhole(t *testing.T) {
	hotelFile, _ := manyBookings(0)
	h := harness.NewHotel(t, "").Import(hotelFile)
	var (
		mu        sync.Mutex
		confirmed []string
		done      atomic.Bool
		guests    sync.WaitGroup
	)
	soFar := func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(confirmed)
	}
	for kind := range 2 {
		core := h.Core()
		guests.Go(func() {
			for n := 0; !done.Load() && n < 10_000; n++ {
				arrival := time.Date(2027, 4, 1+n%300*2, 0, 0, 0, 0, time.UTC)
				stay := harness.Stay(fmt.Sprint("standard_kind", kind),
					arrival.Format(time.DateOnly), arrival.AddDate(0, 0, 2).Format(time.DateOnly), fmt.Sprintf("g%d@example.com", n))
				result, err := core.Try("create_booking", stay.With(harness.Args{"confirm": true, "expectedTotal": 200}))
				if !assert.NoError(t, err) || !assert.Nil(t, result.Fault) {
					return
				}
				mu.Lock()
				confirmed = append(confirmed, harness.Decode[wire.BookingResult](t, result.Data).ConfirmationNumber)
				mu.Unlock()
			}
		})
	}
	defer guests.Wait()
	defer done.Store(true)

	for round := range 3 {
		least := len(soFar()) + 10
		require.Eventually(t, func() bool { return len(soFar()) >= least }, harness.Patience, 5*time.Millisecond)
		before, file := soFar(), filepath.Join(t.TempDir(), "backup.db")
		h.Must("backup", file)
		info, err := os.Stat(file)
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())

		restored := harness.NewHotel(t, file)
		restored.Must("check")
		assert.Subset(t, exported(t, restored, "confirmation number"), before, "round %d", round)
		assert.Equal(t, stored(t, restored, `SELECT COUNT(*) FROM bookings`), stored(t, restored, `SELECT COUNT(*) FROM receipts WHERE booking_id > 0`))
		restored.Core().Confirm("create_booking", harness.Stay("standard_kind3", "2027-04-01", "2027-04-03", emma))
	}
}

func TestABackupOverwritesNothingUnasked(t *testing.T) {
	h := newInn(t, "")
	taken := h.File("taken.db", "yesterday's")
	assert.Contains(t, h.Run("backup", taken).Stderr, "--overwrite")
	assert.Contains(t, h.Run("backup", "--overwrite", h.DB).Stderr, "the database itself")
	assert.Contains(t, h.Run("backup", filepath.Join(h.Dir, "missing", "copy.db")).Stderr, "cannot write in the folder")
	leftover := h.File("gone.db-wal", "of a deleted database")
	assert.Contains(t, h.Run("backup", strings.TrimSuffix(leftover, "-wal")).Stderr, "was not closed")
	h.Must("backup", "--overwrite", taken)
	assert.Equal(t, h.Must("export", "hotel"), harness.NewHotel(t, taken).Must("export", "hotel"))

	assert.Contains(t, harness.NewHotel(t, "").Run("backup", "copy.db").Stderr, "no hotel")
	t.Run("postgres", func(t *testing.T) {
		assert.Contains(t, newInn(t, pgtest.Database(t)).Run("backup", "copy.db").Stderr, "pg_dump")
	})
}
