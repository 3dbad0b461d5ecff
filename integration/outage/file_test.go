package outage

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (in *inn) refusesBookings(because string) {
	in.t.Helper()
	assert.False(in.t, in.book(), "the next start would not find this booking")
	assert.Regexp(in.t, "^503 .*"+because, in.readyz())
	assert.Contains(in.t, in.attention("storage"), because)
}

func (in *inn) rescued() string {
	copies, err := filepath.Glob(in.DB + ".*.rescued")
	require.NoError(in.t, err)
	require.Len(in.t, copies, 1)
	return copies[0]
}

// withOldBackup starts an inn whose one booking is newer than its backup.
func withOldBackup(t *testing.T) (in *inn, backup string) {
	t.Parallel()
	in = startInn(t, "", "none")
	backup = filepath.Join(in.Dir, "backup.db")
	in.Must("backup", backup)
	require.True(t, in.book())
	return in, backup
}

func TestAMovedFileTakesNoBookingUntilItIsBack(t *testing.T) {
	in, _ := withOldBackup(t)
	elsewhere := filepath.Join(in.Dir, "elsewhere.db")
	require.NoError(t, os.Rename(in.DB, elsewhere))
	in.refusesBookings("was moved")
	in.doctorFinds("Database: there is no file")
	assert.Contains(t, in.Run("check").Stderr, "while a server was using it")
	assert.NoFileExists(t, in.DB)

	require.NoError(t, os.Rename(elsewhere, in.DB))
	assert.True(t, in.book())
	assert.Regexp(t, "^200", in.readyz())

	require.NoError(t, os.Rename(in.DB, elsewhere))
	in.adapter.Stop()
	assert.Contains(t, in.Run("check").Stderr, "went missing", "no start makes a new database in its place")
	in.keptIn(elsewhere)
}

func TestAReplacedFileLosesNoBooking(t *testing.T) {
	in, backup := withOldBackup(t)
	require.NoError(t, os.Rename(backup, in.DB))
	in.doctorFinds("Database: .*replaced while a server was using it")
	in.refusesBookings("replaced")
	in.adapter.Stop()
	in.keptIn(in.rescued())
	assert.Contains(t, in.Must("check"), " 0 taken nights", "the old file's log is not applied to the backup")
}

func TestADeletedFileOrLogLosesNoBooking(t *testing.T) {
	for name, suffix := range map[string]string{"file": "", "log": "-wal"} {
		t.Run(name, func(t *testing.T) {
			in, _ := withOldBackup(t)
			require.NoError(t, os.Remove(in.DB+suffix))
			in.refusesBookings("deleted")
			in.doctorFinds("Database: ")
			in.adapter.Kill()
			in.keptIn(in.rescued())
		})
	}
}

func TestABackupCopiedOverTheFileStopsBookings(t *testing.T) {
	in, backup := withOldBackup(t)
	content, err := os.ReadFile(backup)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(in.DB, content, 0o600))
	in.refusesBookings("copied over")
	in.doctorFinds("Database: .*replaced while a server was using it")
}
