package sqlstore

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	// HeartbeatEvery is how often a worker must say that it is alive.
	HeartbeatEvery = 5 * time.Second
	// heartbeatLasts lets a worker miss a few beats, as it does behind a long import.
	heartbeatLasts = 6 * HeartbeatEvery
)

// Heartbeat notes that a worker is alive, and forgets those long gone.
func (s *Store) Heartbeat(ctx context.Context, id string, abilities jobs.Abilities, now time.Time) error {
	return s.durably(func() error {
		if _, err := s.db.ExecContext(ctx, upsertSQL("workers", "id, abilities, seen_at"), id, asJSON{abilities}, now.UnixMilli()); err != nil {
			return err
		}
		_, err := s.db.ExecContext(ctx, `DELETE FROM workers WHERE seen_at < $1`, now.Add(-time.Hour).UnixMilli())
		return err
	})
}

// RemoveHeartbeat is for a worker that stops.
func (s *Store) RemoveHeartbeat(ctx context.Context, id string) error {
	return s.durably(func() error {
		_, err := s.db.ExecContext(ctx, `DELETE FROM workers WHERE id = $1`, id)
		return err
	})
}

// Workers says what the worker that was heard from last can do, if one is alive.
// All workers of a hotel are meant to have the same settings.
func (t *Tx) Workers(now time.Time) (abilities jobs.Abilities, err error) {
	if t.workers != nil {
		return *t.workers, nil
	}
	row := t.row(`SELECT abilities FROM workers WHERE seen_at > $1 ORDER BY seen_at DESC LIMIT 1`, now.Add(-heartbeatLasts).UnixMilli())
	if abilities.Alive, err = found(row.Scan(asJSON{&abilities})); err == nil {
		t.workers = &abilities
	}
	return abilities, err
}

func (s *Store) Workers(ctx context.Context, now time.Time) (abilities jobs.Abilities, err error) {
	err = s.Read(ctx, func(t *Tx) (err error) {
		abilities, err = t.Workers(now)
		return err
	})
	return abilities, err
}
