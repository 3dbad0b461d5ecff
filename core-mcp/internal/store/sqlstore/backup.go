package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// CanBackUp is false on PostgreSQL, which has its own tools for that.
func (s *Store) CanBackUp() bool { return !s.postgres }

// Backup copies one moment of a SQLite database to a file, while others go on
// writing. The file appears only when it is whole, and only its owner can read it.
func (s *Store) Backup(ctx context.Context, path string, replace bool) error {
	if s.postgres {
		return errors.New("backup copies SQLite files only. For PostgreSQL, run: pg_dump --format=custom --file=hotel.dump YOUR_DATABASE_URL")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := s.checkBackupTarget(path, replace); err != nil {
		return err
	}
	if err := s.checkBackupSpace(filepath.Dir(path)); err != nil {
		return err
	}
	return copyDatabase(ctx, s.db, path)
}

// checkBackupSpace keeps a copy from filling the disk that bookings are stored on. What cannot be told is left to the copying.
func (s *Store) checkBackupSpace(folder string) error {
	live, liveErr := os.Stat(s.name)
	target, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer target.Close()
	if free, _, known := diskSpace(target); known && liveErr == nil && free < uint64(live.Size())+4*fullBytes {
		return fmt.Errorf("the disk of the folder %s has too little space left for a copy of %d MB", folder, live.Size()>>20+1)
	}
	return nil
}

func copyDatabase(ctx context.Context, db *sql.DB, path string) error {
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, partial.Name()); err != nil {
		return fmt.Errorf("copying the database: %w", err)
	}
	if err := errors.Join(partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := verifyBackup(ctx, partial.Name()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}

func (s *Store) checkBackupTarget(path string, replace bool) error {
	target, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, suffix := range []string{"", "-wal", "-shm", ".lock"} {
		if live, err := os.Stat(s.name + suffix); err == nil && os.SameFile(live, target) {
			return fmt.Errorf("%s is part of the database itself; name another file", path)
		}
	}
	// SQLite would apply a leftover log to the copy, and ruin it.
	_, noLog := os.Stat(path + "-wal")
	switch {
	case noLog == nil:
		return fmt.Errorf("%s-wal is the log of a database that is in use, or was not closed; name another file", path)
	case target == nil:
	case target.IsDir():
		return fmt.Errorf("%s is a folder; name a file in it", path)
	case !replace:
		return fmt.Errorf("%s exists already; name another file, or add --overwrite", path)
	}
	return nil
}

func verifyBackup(ctx context.Context, path string) error {
	copied, err := openFile(path)
	if err != nil {
		return err
	}
	defer copied.Close()
	var verdict string
	if err := copied.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged, and was not kept: %s", verdict)
	}
	return nil
}
