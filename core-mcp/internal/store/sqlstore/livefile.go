package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var (
	errMoved = errors.New("the database's file was moved, deleted or replaced while the server ran. Put it back; " +
		"or stop the server, put the right file in its place, and start it again")
	errOverwritten = errors.New("another file was copied over the database's while the server ran. " +
		"Stop the server, delete the files that end in -wal and -shm, copy the backup again, and start it")
	errStillInUse = errors.New("it was moved, deleted or replaced while a server was using it, and that server takes no bookings. Stop it first")
)

// liveFile is the SQLite file that this process has open. SQLite goes on writing to a file that
// has lost its name, where the next start never looks. A nil one stands for PostgreSQL.
type liveFile struct {
	path string
	// anchor is one connection that stays open. Without any, SQLite would delete its side files and make new ones.
	anchor *sql.DB
	// handle stays open as long: closing it drops the locks that SQLite holds on the file.
	handle *os.File
	// identities are those of the file and its side files, by path.
	identities  map[string]fs.FileInfo
	overwritten atomic.Bool

	rescuing sync.Mutex
	rescued  bool
}

func openLiveFile(ctx context.Context, path string, pragmas []string) (_ *liveFile, err error) {
	f := &liveFile{identities: map[string]fs.FileInfo{}, path: path}
	if f.anchor, err = openFile(path, pragmas...); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = f.close()
		}
	}()
	f.anchor.SetMaxOpenConns(1)
	// Reading is what opens the side files.
	if _, err := f.anchor.ExecContext(ctx, fmt.Sprintf(`SELECT COUNT(*) FROM sqlite_schema; PRAGMA busy_timeout = %d`, probeWait.Milliseconds())); err != nil {
		return nil, err
	}
	target := resolved(path)
	for _, name := range []string{path, target + "-wal", target + "-shm"} {
		if f.identities[name], err = os.Stat(name); err != nil {
			return nil, err
		}
	}
	f.handle, err = os.Open(path)
	return f, err
}

// resolved is the path that SQLite names its side files after.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// inPlace is nil while what is written here will be found by the next start.
func (f *liveFile) inPlace() error {
	if f == nil {
		return nil
	}
	for name, opened := range f.identities {
		if now, err := os.Stat(name); err != nil || !os.SameFile(opened, now) {
			return errMoved
		}
	}
	if !keepsLog(f.handle) {
		// For good, since a checkpoint can put the mark back, on a mixture of the two files.
		f.overwritten.Store(true)
	}
	if f.overwritten.Load() {
		return errOverwritten
	}
	return nil
}

// keepsLog reads the header's mark of a database in WAL mode. A file in use has it, and a backup does not.
func keepsLog(file *os.File) bool {
	const offset, wal = 18, 2
	var mark [1]byte
	_, err := file.ReadAt(mark[:], offset)
	return err == nil && mark[0] == wal
}

// refuseIfReplaced keeps a new process from joining the log of a file that others still have open under this name, which would ruin both.
func refuseIfReplaced(path string) error {
	replaced := func() bool {
		index, err := os.Open(resolved(path) + "-shm")
		if err != nil {
			return false
		}
		defer index.Close()
		file, err := os.Open(path)
		if err != nil {
			return lockedByOthers(index)
		}
		defer file.Close()
		_, noLog := os.Stat(resolved(path) + "-wal")
		return (!lockedByOthers(file) || !keepsLog(file) || noLog != nil) && lockedByOthers(index)
	}
	if !replaced() {
		return nil
	}
	// A process that is dying lets go of its files one by one.
	if time.Sleep(200 * time.Millisecond); replaced() {
		return errStillInUse
	}
	return nil
}

const rescuedSuffix = ".rescued"

// refuseIfLost keeps a start from making a new database, and selling the demo, where the hotel's own went missing.
func refuseIfLost(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	files, err := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, filepath.Base(path)+".") && strings.HasSuffix(name, rescuedSuffix) {
			return fmt.Errorf("it went missing while a server was using it. Put it back, or give its name to the copy %s; to start empty, delete that copy", name)
		}
	}
	return err
}

// Guard says whether a SQLite file has left its place. If so, it saves what would go with this process.
func (s *Store) Guard(ctx context.Context) error {
	f := s.file
	if f == nil {
		return nil
	}
	f.rescuing.Lock()
	defer f.rescuing.Unlock()
	err := f.inPlace()
	if !errors.Is(err, errMoved) {
		f.rescued = false
		return err
	}
	ctx = context.WithoutCancel(ctx)
	// The latest bookings are in the log, which stayed behind. It is written into the file, wherever that is now,
	// and once they are safe it is kept empty, or the next start would apply it to whatever file has the name.
	checkpoint := `PRAGMA wal_checkpoint(FULL)`
	if f.rescued = f.rescued || f.rescue(ctx) == nil; f.rescued {
		checkpoint = `PRAGMA wal_checkpoint(TRUNCATE)`
		err = fmt.Errorf("%w. The file in that folder whose name ends in .rescued has every booking up to then", err)
	}
	_, _ = f.anchor.ExecContext(ctx, checkpoint)
	return err
}

// rescue copies the database, since a deleted file ends with its last reader.
func (f *liveFile) rescue(ctx context.Context) error {
	var version int64
	if err := f.anchor.QueryRowContext(ctx, `SELECT version FROM hotel_state`).Scan(&version); err != nil {
		return err
	}
	// Every process of the server does this, and the version gives their copies one name.
	return copyDatabase(ctx, f.anchor, fmt.Sprintf("%s.%d%s", f.path, version, rescuedSuffix))
}

func (f *liveFile) space() (free, size uint64, known bool) {
	if f == nil {
		return 0, 0, false
	}
	return diskSpace(f.handle)
}

func (f *liveFile) close() error {
	if f == nil {
		return nil
	}
	err := f.anchor.Close()
	if f.handle != nil {
		_ = f.handle.Close()
	}
	return err
}
