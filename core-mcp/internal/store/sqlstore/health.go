package sqlstore

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/lib/pq"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"gauvendi/core-mcp/internal/locale"
)

// These reach /readyz, so they name no path.
var (
	errDiskFull   = locale.NewPhrase("cause.diskFull")
	errUnwritable = locale.NewPhrase("cause.unwritable")
)

const (
	// probeBytes is more than a booking writes. A disk that is all but full takes a small write, and refuses the booking.
	probeBytes = 128 << 10
	probeWait  = 2 * time.Second
	// A disk is full below fullBytes, and nearly so below both lowBytes and a tenth of its size.
	fullBytes = 2 * probeBytes
	lowBytes  = 100 << 20
)

// durably makes a write, and calls it done only if the next start will find it.
func (s *Store) durably(write func() error) error {
	if err := s.file.inPlace(); err != nil {
		return err
	}
	if err := write(); err != nil {
		return s.noteFailure(err)
	}
	return s.file.inPlace()
}

// noteFailure passes err on. If the storage caused it, Writable tries a write of its own from then on, until one succeeds.
func (s *Store) noteFailure(err error) error {
	if storageFault(err) != nil {
		s.doubted.Store(true)
	}
	return err
}

// storageFault is nil unless err says that the database can store nothing.
func storageFault(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & primaryCode {
		case sqlite3.SQLITE_FULL:
			return errDiskFull
		case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return errUnwritable
		}
	}
	if failure, ok := errors.AsType[*pq.Error](err); ok {
		const diskFull, readOnly, ioClass, damageClass = "53100", "25006", "58", "XX"
		switch code := string(failure.Code); {
		case code == diskFull:
			return errDiskFull
		case code == readOnly || strings.HasPrefix(code, ioClass) || strings.HasPrefix(code, damageClass):
			return errUnwritable
		}
	}
	return nil
}

// Writable says why no booking can be stored, and what to do. It writes only after a write of this process has failed.
func (s *Store) Writable(ctx context.Context) error {
	if err := s.Guard(ctx); err != nil || s.options.ReadOnly {
		return err
	}
	if free, _, known := s.file.space(); known && free < fullBytes {
		return errDiskFull
	}
	if !s.doubted.Load() {
		return nil
	}
	return s.probe(ctx)
}

// TryWriting is Writable for a process that makes few writes of its own. It cannot learn of
// the others' failures through the database, so it finds out by writing.
func (s *Store) TryWriting(ctx context.Context) error {
	if err := s.Writable(ctx); err != nil || s.options.ReadOnly {
		return err
	}
	return s.probe(ctx)
}

// probe takes no verdict from a database that is only busy, as it is during an import.
func (s *Store) probe(ctx context.Context) error {
	// What can be compressed, or is there already, would not be written.
	padding := make([]byte, probeBytes)
	_, _ = rand.Read(padding)
	var err error
	if s.postgres {
		err = s.probePostgres(ctx, padding)
	} else {
		// An interrupted statement would cost the connection. This one gives up on a lock by itself.
		_, err = s.file.anchor.ExecContext(context.WithoutCancel(ctx), `UPDATE write_probe SET padding = $1`, padding)
	}
	if err == nil {
		s.doubted.Store(false)
	}
	return storageFault(s.noteFailure(err))
}

// probePostgres truncates first, which makes it take new space on the disk and not what a vacuum has freed. It keeps nothing.
func (s *Store) probePostgres(ctx context.Context, padding []byte) error {
	ctx, cancel := context.WithTimeout(ctx, probeWait)
	defer cancel()
	// The driver's transactions override default_transaction_read_only. Heartbeats and jobs, like this, do not.
	if _, err := s.db.ExecContext(ctx, `UPDATE write_probe SET padding = NULL`); err != nil {
		return err
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if _, err = tx.ExecContext(ctx, `TRUNCATE write_probe`); err == nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO write_probe (id, padding) VALUES (1, $1)`, padding)
	}
	return err
}

// LowSpace gives the megabytes that are left on a SQLite file's disk, and whether that is little.
func (s *Store) LowSpace() (megabytes int, low bool) {
	free, size, known := s.file.space()
	return int(free >> 20), known && free < min(lowBytes, size/10)
}
