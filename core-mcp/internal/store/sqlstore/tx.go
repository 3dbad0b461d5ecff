package sqlstore

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Tx is a transaction. It sees one version of the hotel throughout.
type Tx struct {
	store *Store
	tx    *sql.Tx
	// caller is checked between statements. The statements themselves run on ctx,
	// which is never cancelled: interrupting one costs the connection, and leaves a commit's fate unknown.
	caller context.Context
	ctx    context.Context
	// version is this write's own, or the latest that a read sees.
	version      int64
	hotelVersion int64
	hotel        *hotel.Hotel
	statements   map[string]*sql.Stmt
	unsent       []newRows
	// heartbeat comes with a write's lock, which saves a booking one round trip. A read asks for it if it needs it.
	heartbeat *heartbeat
}

// Write runs do in a transaction, and commits it durably if do returns nil.
// Writes of all processes run one at a time, so do must not wait on the network.
func (s *Store) Write(ctx context.Context, do func(*Tx) error) error {
	lane := s.lanes.of(booking.LaneOf(ctx))
	if lane != nil {
		if err := enter(ctx, lane); err != nil {
			return err
		}
	}
	if err := enter(ctx, s.writing); err != nil {
		leaveAfter(lane, 0)
		return err
	}
	var rest time.Duration
	admitNext := sync.OnceFunc(func() {
		<-s.writing
		leaveAfter(lane, rest)
	})
	defer admitNext()
	err := s.durably(func() error {
		return s.transact(ctx, nil, (*Tx).lock, func(t *Tx) error {
			began := time.Now()
			err := do(t)
			switch {
			case err == nil && s.postgres && s.db.Stats().MaxOpenConnections > 2:
				// While this one commits, the next begins and waits at the lock. That must leave a connection for searches.
				admitNext()
			case err != nil && !s.postgres:
				// SQLite keeps no queue: another process gets the lock only if it is free when it looks.
				rest = time.Since(began)
			}
			return err
		})
	})
	if sqliteIsBusy(err) || postgresIsBusy(err) {
		return refusal.Busy.New("databaseBusy")
	}
	return err
}

// Read runs do on one moment's data.
func (s *Store) Read(ctx context.Context, do func(*Tx) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if s.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return s.transact(ctx, options, (*Tx).readVersions, do)
}

const selectVersions = `SELECT version, catalog_version FROM hotel_state`

func (t *Tx) readVersions() error { return t.row(selectVersions).Scan(&t.version, &t.hotelVersion) }

func (t *Tx) lock() error {
	var latest heartbeat
	asked := time.Now()
	locked := t.row(`UPDATE hotel_state SET version = version + 1 RETURNING version, catalog_version, ` + latestHeartbeat)
	err := locked.Scan(append([]any{&t.version, &t.hotelVersion}, latest.fields()...)...)
	// PostgreSQL reads the heartbeat before it waits for the lock.
	if time.Since(asked) < HeartbeatEvery {
		t.heartbeat = &latest
	}
	return err
}

func (s *Store) transact(caller context.Context, options *sql.TxOptions, first, do func(*Tx) error) (err error) {
	t := &Tx{store: s, caller: caller, ctx: context.WithoutCancel(caller), statements: map[string]*sql.Stmt{}}
	if t.tx, err = s.db.BeginTx(t.ctx, options); err != nil {
		return err
	}
	defer t.end()
	if err := first(t); err != nil {
		return err
	}
	if t.hotel, err = t.currentHotel(); err != nil {
		return err
	}
	if err := do(t); err != nil {
		return err
	}
	if err := t.send(); err != nil {
		return err
	}
	if err := caller.Err(); err != nil {
		return err
	}
	return t.tx.Commit()
}

// end rolls back what was not committed, and only then prepares new statements
// for later transactions: that takes a connection, which a full pool would never give while this one is held.
func (t *Tx) end() {
	_ = t.tx.Rollback()
	for query := range t.statements {
		if _, err := t.store.prepared(t.ctx, query); err != nil {
			return
		}
	}
}

// prepared is a statement for use outside a transaction. It is kept for good, so
// a query may have only a bounded number of texts.
func (s *Store) prepared(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := s.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := s.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := s.statements.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (t *Tx) statement(query string) (statement *sql.Stmt, err error) {
	if err := t.caller.Err(); err != nil {
		return nil, err
	}
	if err := t.send(); err != nil {
		return nil, err
	}
	if statement = t.statements[query]; statement != nil {
		return statement, nil
	}
	if known, ok := t.store.statements.Load(query); ok {
		statement = t.tx.StmtContext(t.ctx, known.(*sql.Stmt))
	} else if statement, err = t.tx.PrepareContext(t.ctx, query); err != nil {
		return nil, err
	}
	t.statements[query] = statement
	return statement, nil
}

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.execCount(query, args...)
	return err
}

// execCount also says how many rows the statement changed.
func (t *Tx) execCount(query string, args ...any) (int64, error) {
	statement, err := t.statement(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.ExecContext(t.ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// scanner is one row of a result.
type scanner interface{ Scan(into ...any) error }

type failedRow struct{ err error }

func (r failedRow) Scan(...any) error { return r.err }

func (t *Tx) row(query string, args ...any) scanner {
	statement, err := t.statement(query)
	if err != nil {
		return failedRow{err}
	}
	return statement.QueryRowContext(t.ctx, args...)
}

// each calls visit for every row. visit must not run a statement: PostgreSQL allows one at a time.
func (t *Tx) each(visit func(scanner) error, query string, args ...any) error {
	statement, err := t.statement(query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(t.ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Try undoes what do wrote if it fails, and leaves the transaction usable.
func (t *Tx) Try(do func() error) error {
	if err := t.exec(`SAVEPOINT attempt`); err != nil {
		return err
	}
	failure := do()
	if failure == nil {
		failure = t.send()
	}
	if failure != nil {
		t.unsent = nil
		if err := t.exec(`ROLLBACK TO SAVEPOINT attempt`); err != nil {
			return err
		}
	}
	if err := t.exec(`RELEASE SAVEPOINT attempt`); err != nil {
		return err
	}
	return failure
}

// Enqueue stores a job that exists only if this transaction commits.
func (t *Tx) Enqueue(job jobs.Job) error { return t.store.queue.Enqueue(t.ctx, t.tx, job) }

// Secret is a random key that all processes on this database share.
func (t *Tx) Secret() []byte { return t.store.secret }
