package sqlstore

import (
	"context"
	"database/sql"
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

// heartbeat is that of the worker that was heard from last. Without any, both parts are NULL.
type heartbeat struct {
	abilities sql.NullString
	seenAt    time.Time
}

const latestHeartbeat = `(SELECT abilities FROM workers ORDER BY seen_at DESC LIMIT 1), (SELECT MAX(seen_at) FROM workers)`

func (h *heartbeat) fields() []any { return []any{&h.abilities, asInstant{&h.seenAt}} }

// Workers says what the worker that was heard from last can do, if one is alive.
// All workers of a hotel are meant to have the same settings.
func (t *Tx) Workers(now time.Time) (abilities jobs.Abilities, err error) {
	if t.heartbeat == nil {
		var read heartbeat
		if err := t.row(`SELECT ` + latestHeartbeat).Scan(read.fields()...); err != nil {
			return abilities, err
		}
		t.heartbeat = &read
	}
	if t.heartbeat.seenAt.UnixMilli() > now.Add(-heartbeatLasts).UnixMilli() {
		err = asJSON{&abilities}.Scan(t.heartbeat.abilities.String)
		abilities.Alive = true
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
