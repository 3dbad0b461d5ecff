package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ownerOnly keeps guests' details from other users of the machine. SQLite gives its side files the same mode.
const ownerOnly = 0o600

// openSQLite takes the start-up lock before the first open, since even turning on WAL fails if two processes try at once.
func (s *Store) openSQLite(ctx context.Context, location string) (unlock func(), err error) {
	s.name = location
	if scheme, _, isURL := strings.Cut(location, "://"); isURL {
		s.name = scheme + "://…"
		return nil, errors.New("--db must be a file path or a postgres:// URL")
	}
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	s.name = path
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("that is a folder; --db must name a file")
	}
	if err := cmp.Or(refuseIfReplaced(path), refuseIfLost(path)); err != nil {
		return nil, err
	}
	for _, file := range []string{path, path + ".lock"} {
		// An existing file is never opened here: closing it would drop the locks that SQLite holds on it in this process.
		created, err := os.OpenFile(file, os.O_CREATE|os.O_EXCL, ownerOnly)
		if err == nil {
			err = created.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}

	lock, err := openFile(path+".lock", "busy_timeout(120000)", "journal_mode(OFF)")
	if err != nil {
		return nil, err
	}
	held, err := lock.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	unlock = func() { _, _ = held.Rollback(), lock.Close() }

	durability := "synchronous(FULL)"
	if s.options.Scratch {
		durability = "synchronous(OFF)"
	}
	pragmas := []string{"busy_timeout(20000)", "journal_mode(WAL)", durability, "foreign_keys(1)", "secure_delete(ON)"}
	if s.file, err = openLiveFile(ctx, path, pragmas); err != nil {
		unlock()
		return nil, err
	}
	s.db = sql.OpenDB(fileConnector{s.file, fileAddress(path, pragmas)})
	return unlock, nil
}

// fileConnector opens no connection once the file has left its place. That would make a new database, and delete the old one's log.
type fileConnector struct {
	file    *liveFile
	address string
}

func (c fileConnector) Driver() driver.Driver { return c.file.anchor.Driver() }

func (c fileConnector) Connect(context.Context) (driver.Conn, error) {
	if err := c.file.inPlace(); err != nil {
		return nil, err
	}
	return c.Driver().Open(c.address)
}

func openFile(path string, pragmas ...string) (*sql.DB, error) {
	return sql.Open("sqlite", fileAddress(path, pragmas))
}

func fileAddress(path string, pragmas []string) string {
	// A Windows path needs a slash before its drive letter.
	slashed := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	query := url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}
	return (&url.URL{Scheme: "file", Path: slashed, RawQuery: query.Encode()}).String()
}

// primaryCode masks the details out of an error's code.
const primaryCode = 0xff

func sqliteIsBusy(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&primaryCode == sqlite3.SQLITE_BUSY
}
