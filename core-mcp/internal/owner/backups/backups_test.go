package backups

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// counting stands in for the store, whose copies the integration tests open.
type counting struct {
	hotel   *hotel.Hotel
	record  Record
	failure error
	tries   int
}

func (c *counting) CurrentHotel(context.Context) *hotel.Hotel    { return c.hotel }
func (c *counting) BackupRecord(context.Context) (Record, error) { return c.record, nil }

func (c *counting) SaveBackupRecord(_ context.Context, record Record) error {
	c.record = record
	return nil
}

func (c *counting) Backup(_ context.Context, path string, _ bool) error {
	if c.tries++; c.failure != nil {
		return c.failure
	}
	return os.WriteFile(path, nil, 0o600)
}

func TestOneCopyIsMadeEachNightAndOnlyAGoodOnePushesAnOldOneOut(t *testing.T) {
	h, err := hoteltest.Parse([]byte(`
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }
rooms: [{ id: a, name: A, number: 1, capacity: 2, rate: 90 }]`))
	require.NoError(t, err)
	store, now := &counting{hotel: h}, time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	s := &Service{Store: store, Now: func() time.Time { return now }, Database: filepath.Join(t.TempDir(), "hotel.db")}
	pass := func(hours int) Status {
		for range hours {
			require.NoError(t, s.MakeIfDue(t.Context()))
			now = now.Add(time.Hour)
		}
		status, err := s.Status(t.Context())
		require.NoError(t, err)
		return status
	}
	assert.Empty(t, pass(14).Dates, "it is not yet three in Madrid")
	assert.Equal(t, []string{"2027-03-02"}, pass(1).Dates)

	owners := filepath.Join(s.folder(), "hotel-2020-01-01.db")
	require.NoError(t, os.WriteFile(owners, nil, 0o600))
	kept := pass(20 * 24).Dates
	assert.Equal(t, []any{21, Kept, "2027-03-22"}, []any{store.tries, len(kept), kept[Kept-1]})
	assert.FileExists(t, owners)

	store.failure = errors.New("the copy is damaged")
	failing := pass(48)
	assert.Equal(t, []any{kept, "the copy is damaged"}, []any{failing.Dates, failing.Failure.String()})
	store.failure = nil
	assert.Empty(t, pass(1).Failure)

	require.NoError(t, s.MakeNow(t.Context()))
	assert.FileExists(t, s.path("extra"), "the night's own copy is not replaced")

	require.NoError(t, os.Chtimes(s.path("extra"), now, now))
	pass(12 * 24)
	assert.FileExists(t, s.path("extra"))
	pass(3 * 24)
	assert.NoFileExists(t, s.path("extra"), "an erased guest would stay in it for ever")

	// The clock is a year ahead for two weeks, and is then put right.
	right := now.AddDate(0, 0, Kept)
	now = now.AddDate(1, 0, 0)
	pass(Kept * 24)
	now = right
	assert.Subset(t, pass(3*24).Dates, []string{"2027-04-23", "2027-04-24", "2027-04-25"}, "older copies with later dates push out no newer one")

	store.hotel.Demo, store.tries = true, 0
	assert.Equal(t, OfDemo, pass(48).State)
	assert.Zero(t, store.tries)
}
