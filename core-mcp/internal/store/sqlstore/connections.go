package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/outside/connections"
	"gauvendi/core-mcp/internal/owner/backups"
)

const selectConnections = `SELECT settings FROM connections`

func (s *Store) Connections(ctx context.Context) (settings connections.Settings, err error) {
	// Every process asks all the time, so a server that has gone silent must not hold up their exit. SQLite is never interrupted.
	if !s.postgres {
		ctx = context.WithoutCancel(ctx)
	}
	err = s.db.QueryRowContext(ctx, selectConnections).Scan(asJSON{&settings})
	return settings, err
}

func (s *Store) ChangeConnections(ctx context.Context, change func(*connections.Settings)) error {
	return s.Write(ctx, func(t *Tx) error {
		var settings connections.Settings
		if err := t.row(selectConnections).Scan(asJSON{&settings}); err != nil {
			return err
		}
		change(&settings)
		return t.exec(`UPDATE connections SET settings = $1`, asJSON{settings})
	})
}

func (s *Store) BackupRecord(ctx context.Context) (record backups.Record, err error) {
	err = s.db.QueryRowContext(context.WithoutCancel(ctx), `SELECT record FROM nightly_backups`).Scan(asJSON{&record})
	return record, err
}

func (s *Store) SaveBackupRecord(ctx context.Context, record backups.Record) error {
	return s.durably(func() error {
		_, err := s.db.ExecContext(ctx, `UPDATE nightly_backups SET record = $1`, asJSON{record})
		return err
	})
}
