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

func TestAFullDiskIsSeenEverywhere(t *testing.T) {
	t.Parallel()
	const size = 32 << 20
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, fmt.Sprint("size=", size)); err != nil {
		t.Skip("a small disk cannot be mounted here:", err)
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	in := startInn(t, filepath.Join(disk, "hotel.db"), "none")
	require.True(t, in.book())
	assert.Empty(t, in.attention("disk"))

	filler := filepath.Join(disk, "filler")
	require.ErrorIs(t, os.WriteFile(filler, make([]byte, size), 0o600), syscall.ENOSPC)
	in.bookUntilRefused()
	assert.Regexp(t, "^503 .*disk is full", in.readyz())
	assert.Contains(t, in.attention("storage"), "disk is full")
	in.doctorFinds("Database: .*disk is full")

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
