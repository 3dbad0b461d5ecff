// Package riverjobs keeps jobs in the hotel's own database, with River.
package riverjobs

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Kinds that start with messagePrefix have a queue to themselves, so that a mail
// server that hangs cannot keep a guest waiting for a payment link.
const (
	messagePrefix = "send_"
	messageQueue  = "messages"
)

const mostFailures = 1000

type Queue struct {
	db       *sql.DB
	postgres bool
	client   *river.Client[*sql.Tx] // never started: it only inserts and reads
}

// Migrate brings River's tables up to date. The caller holds the migration lock.
func Migrate(ctx context.Context, db *sql.DB, postgres bool) error {
	migrator, err := rivermigrate.New(driver(db, postgres), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	if err != nil {
		return fmt.Errorf("migrate the job tables: %w", err)
	}
	return nil
}

// New returns the queue of a migrated database. It works no jobs until Work is called.
func New(db *sql.DB, postgres bool) (*Queue, error) {
	client, err := river.NewClient(driver(db, postgres), &river.Config{
		// River's own logger writes to stdout, which carries the protocol.
		Logger:      slog.New(slog.DiscardHandler),
		MaxAttempts: maxAttempts,
		// An insert within the cooldown of another wakes no worker.
		FetchCooldown: river.FetchCooldownMin,
		Hooks:         []rivertype.Hook{river.HookInsertBeginFunc(skipScheduler)},
	})
	if err != nil {
		return nil, fmt.Errorf("open the job queue: %w", err)
	}
	return &Queue{db: db, postgres: postgres, client: client}, nil
}

// skipScheduler lets workers take a delayed job as soon as its time has come. Otherwise it
// waits for River's leader, and after a crash there is none for a quarter of a minute.
func skipScheduler(_ context.Context, params *rivertype.JobInsertParams) error {
	params.State = rivertype.JobStateAvailable
	return nil
}

func driver(db *sql.DB, postgres bool) riverdriver.Driver[*sql.Tx] {
	if postgres {
		return riverdatabasesql.New(db)
	}
	return riversqlite.New(db)
}

// Enqueue stores a job in tx: it runs only if tx commits.
func (q *Queue) Enqueue(ctx context.Context, tx *sql.Tx, job jobs.Job) error {
	if _, err := q.client.InsertTx(ctx, tx, arguments{job.Kind, job.Args}, &river.InsertOpts{Queue: queueOf(job.Kind), ScheduledAt: job.RunAt}); err != nil {
		return fmt.Errorf("store a %s job: %w", job.Kind, err)
	}
	return nil
}

func queueOf(kind string) string {
	if strings.HasPrefix(kind, messagePrefix) {
		return messageQueue
	}
	return river.QueueDefault
}

// Failures lists the jobs that were given up, the latest first.
func (q *Queue) Failures(ctx context.Context) ([]jobs.Failure, error) {
	list, err := q.client.JobList(ctx, givenUp().OrderBy(river.JobListOrderByID, river.SortOrderDesc).First(mostFailures))
	if err != nil {
		return nil, fmt.Errorf("list failed jobs: %w", err)
	}
	failures := make([]jobs.Failure, len(list.Jobs))
	for i, row := range list.Jobs {
		failures[i] = jobs.Failure{ID: row.ID, Kind: row.Kind, Args: row.EncodedArgs, At: *row.FinalizedAt}
		if n := len(row.Errors); n > 0 {
			kept := strings.TrimPrefix(row.Errors[n-1].Error, "JobCancelError: ")
			failures[i].Error, failures[i].Kept = locale.Kept(kept).String(), kept
		}
	}
	return failures, nil
}

// Retry runs a job that was given up once more. Any other id is not found, so
// that a message that went out cannot be sent again by mistake.
func (q *Queue) Retry(ctx context.Context, id int64) error {
	list, err := q.client.JobList(ctx, givenUp().IDs(id))
	if err == nil && len(list.Jobs) == 0 {
		err = river.ErrNotFound
	}
	if err == nil {
		_, err = q.client.JobRetry(ctx, id)
	}
	if errors.Is(err, river.ErrNotFound) {
		return refusal.NotFound.New("unknownJob", "id", id)
	}
	return err
}

func givenUp() *river.JobListParams {
	return river.NewJobListParams().States(rivertype.JobStateCancelled, rivertype.JobStateDiscarded)
}

// arguments carries any kind of job through River, which expects a Go type for each.
type arguments struct {
	kind   string
	values any
}

func (a arguments) Kind() string { return a.kind }

func (a arguments) MarshalJSON() ([]byte, error) {
	if a.values == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(a.values)
}

// UnmarshalJSON does nothing: handlers get the stored JSON as it is.
func (*arguments) UnmarshalJSON([]byte) error { return nil }

// backoff waits a second after the first failure, and twice as long after each further one.
type backoff struct{}

// Ten minutes apart at most, these attempts last two days.
const (
	longestWait = 10 * time.Minute
	maxAttempts = 300
)

func (backoff) NextRetry(job *rivertype.JobRow) time.Time {
	return time.Now().Add(waitAfter(job.Attempt))
}

func waitAfter(attempt int) time.Duration {
	return min(time.Second<<min(max(attempt-1, 0), 10), longestWait)
}
