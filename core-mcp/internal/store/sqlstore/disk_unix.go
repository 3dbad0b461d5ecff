//go:build linux || darwin

package sqlstore

import (
	"os"
	"syscall"
)

// diskSpace is in bytes, and counts as free what this user may fill.
func diskSpace(file *os.File) (free, size uint64, known bool) {
	var disk syscall.Statfs_t
	if syscall.Fstatfs(int(file.Fd()), &disk) != nil || disk.Blocks == 0 {
		return 0, 0, false
	}
	if os.Geteuid() == 0 {
		disk.Bavail = disk.Bfree
	}
	return disk.Bavail * uint64(disk.Bsize), disk.Blocks * uint64(disk.Bsize), true
}

// lockedByOthers reports whether another process has a lock on any part of the file, as SQLite does on those that it has open.
func lockedByOthers(file *os.File) bool {
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	return syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
