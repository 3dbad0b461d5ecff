//go:build !linux && !darwin

package sqlstore

import "os"

// Here a full disk shows only by a write that fails.
func diskSpace(*os.File) (free, size uint64, known bool) { return 0, 0, false }

// Windows lets nobody move or replace a file that SQLite has open.
func lockedByOthers(*os.File) bool { return false }
