package connections

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

func TestAServerThatMissedTheNightMakesABackupThatOpens(t *testing.T) {
	t.Parallel()
	h, _ := newHotel(t, "", "none")
	booked := h.Core().Confirm("create_booking", stay("ana@example.com"))
	require.NoError(t, os.Mkdir(filepath.Join(h.Dir, "backups"), 0o700))
	for day := range 14 {
		h.File(fmt.Sprintf("backups/hotel-nightly-2020-01-%02d.db", day+1), "old")
	}

	d := openDesk(t, h)
	var shown wire.Backups
	require.Eventually(t, func() bool {
		shown = d.connections().Backups
		return shown.Latest > "2021" && shown.Count == 14
	}, harness.Patience, 100*time.Millisecond)
	assert.NoFileExists(t, filepath.Join(shown.Folder, "hotel-nightly-2020-01-01.db"))
	restored := harness.NewHotel(t, filepath.Join(shown.Folder, "hotel-nightly-"+shown.Latest+".db"))
	assert.Contains(t, restored.Must("export", "bookings"), booked.ConfirmationNumber)
}

func TestAFailingBackupNeedsAttentionUntilOneIsMade(t *testing.T) {
	t.Parallel()
	h, _ := newHotel(t, "", "none")
	inTheWay, d := h.File("backups", "a file, not a folder"), openDesk(t, h)
	failing := func() bool {
		return slices.ContainsFunc(call[wire.Attention](d, "get_attention", args{}).Items, func(item wire.AttentionItem) bool { return item.Kind == "backup" })
	}
	assert.False(t, failing())
	assert.Contains(t, d.test("backups").Detail, "cannot make the folder")
	assert.True(t, failing())
	require.NoError(t, os.Remove(inTheWay))
	assert.Nil(t, d.test("backups"))
	assert.False(t, failing())
}
