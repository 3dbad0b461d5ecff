// Package sqlstore keeps the hotel in SQLite or PostgreSQL. It is the only
// package with SQL, and one text serves both databases wherever it can.
package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/store/riverjobs"
)

// DefaultConnections is the size of a process's pool unless Options says otherwise.
const DefaultConnections = 6

// Options tune a Store.
type Options struct {
	// Connections bounds the pool.
	Connections int
	// Scratch gives up durability for speed, on a SQLite file that is thrown away.
	Scratch bool
	// ReadOnly is for a process that takes no bookings, so that a database which cannot be written is no fault.
	ReadOnly bool
	// SSLMode is PGSSLMODE, which the driver applies by itself.
	SSLMode   string
	Listeners []Listener
	// Reclaim, if set, does the work of Tx.Reclaim. It must free nothing: nobody would be woken for those nights.
	Reclaim func(l *booking.Ledger, tx *Tx, kindID string) error
}

// Listener enqueues the jobs that follow a booking's event, in the event's own transaction.
type Listener func(*Tx, booking.Event) error

// Store is an open database.
type Store struct {
	db       *sql.DB
	postgres bool
	name     string
	queue    *riverjobs.Queue
	secret   []byte
	options  Options
	// file is nil on PostgreSQL.
	file *liveFile
	// doubted is true from a write that the storage failed until a probe succeeds.
	doubted atomic.Bool

	// writing admits one writer of this process. The others wait here, in order,
	// instead of each holding a connection while the database makes them wait.
	writing    chan struct{}
	lanes      lanes
	statements sync.Map // SQL text → *sql.Stmt
	lastHotel  atomic.Pointer[loadedHotel]
}

// IsPostgres reports whether a database setting is a PostgreSQL URL and not a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open opens a SQLite file or a postgres:// URL, and brings its tables up to date.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	s := &Store{options: options, postgres: IsPostgres(location), writing: make(chan struct{}, 1), lanes: newLanes()}
	open := s.openSQLite
	if s.postgres {
		open = s.openPostgres
	}
	unlock, err := open(ctx, location)
	if err == nil {
		err = s.prepare(ctx)
		unlock()
	}
	if err != nil {
		if s.db != nil {
			_ = s.Close()
		}
		return nil, fmt.Errorf("cannot open the database %s: %w", s.name, err)
	}
	return s, nil
}

// prepare runs under the lock that keeps two starting processes apart.
func (s *Store) prepare(ctx context.Context) (err error) {
	if err := s.migrate(ctx); err != nil {
		return err
	}
	if err := s.loadSecret(ctx); err != nil {
		return err
	}
	connections := cmp.Or(s.options.Connections, DefaultConnections)
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	s.queue, err = riverjobs.New(s.db, s.postgres)
	return err
}

// Name says which database this is, without its password.
func (s *Store) Name() string { return s.name }

// Queue is the queue of jobs, which lives in the same database.
func (s *Store) Queue() *riverjobs.Queue { return s.queue }

// Secret is a random key that all processes on this database share.
func (s *Store) Secret() []byte { return s.secret }

func (s *Store) Close() error {
	err := s.db.Close()
	_ = s.Guard(context.Background())
	return errors.Join(err, s.file.close())
}
