package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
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
	if s.db, err = openFile(path, "busy_timeout(20000)", "journal_mode(WAL)", durability, "foreign_keys(1)", "secure_delete(ON)"); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func openFile(path string, pragmas ...string) (*sql.DB, error) {
	// A Windows path needs a slash before its drive letter.
	slashed := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	query := url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}
	return sql.Open("sqlite", (&url.URL{Scheme: "file", Path: slashed, RawQuery: query.Encode()}).String())
}

func sqliteIsBusy(err error) bool {
	const busy, primaryCode = 5, 0xff
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&primaryCode == busy
}
