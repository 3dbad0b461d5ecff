package outage

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/pgtest"
)

func (in *inn) bookUntilRefused() {
	for in.book() {
		require.Less(in.t, in.tries, 300, "bookings never fail")
	}
}

func (in *inn) recovers() {
	in.awaitReadyz("^200")
	assert.Empty(in.t, in.attention("storage"))
	assert.True(in.t, in.book())
	in.adapter.Stop()
	in.keptIn(in.DB)
}

// smallDisk mounts one that PostgreSQL's user can reach too.
func smallDisk(t *testing.T) string {
	disk, err := os.MkdirTemp("", "disk")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.Remove(disk)) })
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, fmt.Sprint("size=", diskSize)); err != nil {
		t.Skip("a small disk cannot be mounted here:", err)
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	return disk
}

const diskSize = 32 << 20

func (in *inn) seesAFull(disk string) (filler string) {
	require.True(in.t, in.book())
	assert.Empty(in.t, in.attention("storage")+in.attention("disk"))
	filler = filepath.Join(disk, "filler")
	require.ErrorIs(in.t, os.WriteFile(filler, make([]byte, diskSize), 0o600), syscall.ENOSPC)
	in.bookUntilRefused()
	assert.Regexp(in.t, "^503 .*disk is full", in.readyz())
	assert.Contains(in.t, in.attention("storage"), "disk is full")
	in.doctorFinds("Database: .*disk is full")
	return filler
}

func TestAFullDiskUnderPostgresIsSeenEverywhere(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	other, space := pgtest.Start(t).Database(t), filepath.Join(disk, "space")
	require.NoError(t, os.Mkdir(space, 0o700))
	require.NoError(t, pgtest.HandOver(space))
	execute(t, other, "CREATE TABLESPACE small LOCATION '"+space+"'")
	execute(t, other, "CREATE DATABASE hotel_small TABLESPACE small")
	in := startInn(t, strings.Replace(other, "hotel_1", "hotel_small", 1), "none")
	require.NoError(t, os.Remove(in.seesAFull(disk)))
	in.recovers()
}

func TestAFullDiskIsSeenEverywhere(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	in := startInn(t, filepath.Join(disk, "hotel.db"), "none")
	filler := in.seesAFull(disk)

	filled, err := os.Stat(filler)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(filler, filled.Size()-2<<20))
	assert.Contains(t, in.attention("disk"), "1 MB left")
	assert.Regexp(t, "Warning +Database: its disk has only", in.Run("doctor").Stdout)
	in.recovers()
}

// A limit on the size of files stands for a quota: the disk says that it has space, and writes fail.
func TestAQuotaThatIsUsedUpIsSeen(t *testing.T) {
	t.Parallel()
	in := startInn(t, "", "none")
	require.True(t, in.book())
	limit := func(bytes any) {
		lists, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", in.adapter.Command.Process.Pid))
		require.NoError(t, err)
		for _, list := range lists {
			cores, _ := os.ReadFile(list) // A thread may have ended.
			for core := range strings.FieldsSeq(string(cores)) {
				require.NoError(t, exec.Command("prlimit", "--pid", core, fmt.Sprintf("--fsize=%v:", bytes)).Run())
			}
		}
	}
	log, err := os.Stat(in.DB + "-wal")
	require.NoError(t, err)
	limit(log.Size() + 20_000)
	in.bookUntilRefused()
	assert.Regexp(t, "^503 .*cannot be written", in.readyz())
	assert.Contains(t, in.attention("storage"), "cannot be written")
	// The doctor has no such limit, and learns of it from the server.
	in.Env = append(in.Env, "GAUVENDI_PUBLIC_URL="+in.adapter.URL)
	in.doctorFinds("Public address: .*cannot be written")

	limit("unlimited")
	in.recovers()
}
