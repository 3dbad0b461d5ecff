package riverjobs

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	jobTimeout = time.Minute
	// A job that has run for longer than it may belongs to a process that died.
	rescueAfter  = jobTimeout + 10*time.Second
	stopGrace    = 3 * time.Second
	keepFailures = 30 * 24 * time.Hour
	keepDone     = 10 * time.Minute
	timerTag     = "timer"
)

// Work does jobs until ctx ends, then gives those that are running a few seconds to finish.
// It waits for a database that is away. A job of a kind that no handler knows is left for another process.
func (q *Queue) Work(ctx context.Context, handlers []jobs.Handler, log *slog.Logger) error {
	if len(handlers) == 0 {
		<-ctx.Done()
		return nil
	}
	client, err := q.worker(handlers, log)
	if err != nil {
		return fmt.Errorf("set up the job worker: %w", err)
	}
	quiet := quieted(log)
	for err := client.Start(ctx); err != nil; err = client.Start(ctx) {
		if ctx.Err() == nil {
			quiet.Warn("jobs wait for the database", "error", err)
		}
		if !sleep(ctx, time.Second) {
			return nil
		}
	}
	var timers sync.WaitGroup
	for _, handler := range handlers {
		if handler.Every > 0 {
			timers.Go(func() { q.repeat(ctx, handler, quiet) })
		}
	}
	<-ctx.Done()
	timers.Wait()
	select {
	case <-client.Stopped():
	case <-time.After(stopGrace + time.Second):
		log.Warn("stopped before every job was recorded; those jobs will run again")
	}
	return nil
}

func (q *Queue) worker(handlers []jobs.Handler, log *slog.Logger) (*river.Client[*sql.Tx], error) {
	workers, known := river.NewWorkers(), map[string]bool{}
	for _, handler := range handlers {
		if known[handler.Kind] {
			return nil, fmt.Errorf("two handlers do %q jobs", handler.Kind)
		}
		known[handler.Kind] = true
		river.AddWorkerArgs(workers, arguments{kind: handler.Kind}, river.WorkFunc(func(ctx context.Context, job *river.Job[arguments]) error {
			return settle(job, handler.Do(ctx, job.EncodedArgs), log)
		}))
	}
	// On SQLite a fetch takes the write lock, so it is rare; River learns of new jobs by a cheap read.
	// Through lib/pq it cannot listen, but there a fetch that finds nothing locks and writes nothing.
	poll := time.Second
	if q.postgres {
		poll = 200 * time.Millisecond
	}
	return river.NewClient(driver(q.db, q.postgres), &river.Config{
		Logger:                      quieted(log),
		Workers:                     workers,
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 8}, messageQueue: {MaxWorkers: 4}},
		FetchOnlyKnownKinds:         true,
		FetchCooldown:               50 * time.Millisecond,
		FetchPollInterval:           poll,
		JobTimeout:                  jobTimeout,
		RescueStuckJobsAfter:        rescueAfter,
		SoftStopTimeout:             stopGrace,
		RetryPolicy:                 backoff{},
		CancelledJobRetentionPeriod: keepFailures,
		DiscardedJobRetentionPeriod: keepFailures,
		CompletedJobRetentionPeriod: keepDone,
	})
}

// repeat stores a handler's job now and at every turn of its interval. All processes do so at the
// same moments and one job is kept. River's periodic jobs would wait for a dead leader's lease to end.
func (q *Queue) repeat(ctx context.Context, handler jobs.Handler, log *slog.Logger) {
	options := river.InsertOpts{Queue: queueOf(handler.Kind), Tags: []string{timerTag}}
	for {
		_, err := q.client.Insert(ctx, arguments{kind: handler.Kind}, &options)
		wait := time.Second
		if err == nil {
			options.ScheduledAt = time.Now().Truncate(handler.Every).Add(handler.Every)
			options.UniqueOpts.ByPeriod = max(handler.Every, time.Second)
			wait = time.Until(options.ScheduledAt)
		} else if ctx.Err() == nil {
			log.Warn("a timed job could not be stored", "kind", handler.Kind, "error", err)
		}
		if !sleep(ctx, wait) {
			return
		}
	}
}

func sleep(ctx context.Context, d time.Duration) (awoke bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// explained is a failure as a locale.Kept, since the owner reads what is stored of it.
// It keeps its cause, by which River knows a job that a stop cut off.
type explained struct{ cause error }

func (e explained) Error() string { return string(locale.Keep(e.cause)) }
func (e explained) Unwrap() error { return e.cause }

func settle(job *river.Job[arguments], err error, log *slog.Logger) error {
	if err == nil {
		return nil
	}
	log = log.With("job", job.ID, "kind", job.Kind, "error", locale.English.Explain(err))
	err = explained{err}
	switch {
	case slices.Contains(job.Tags, timerTag):
		log.Warn("a timed job failed; it runs again at its next turn")
		return nil
	case jobs.GaveUp(err) || job.Attempt >= job.MaxAttempts:
		log.Error("a job was given up; `gauvendi-core check` lists it")
		return river.JobCancel(err)
	default:
		log.Warn("a job failed and will be tried again", "attempt", job.Attempt, "wait", waitAfter(job.Attempt))
		return err
	}
}

// quietHandler passes on warnings and errors, each message once a minute.
// While the database is away River reports every failed poll, ten a second.
type quietHandler struct {
	slog.Handler
	said *sync.Map // message to the time it was last logged
}

func quieted(log *slog.Logger) *slog.Logger {
	return slog.New(quietHandler{log.Handler(), &sync.Map{}})
}

func (h quietHandler) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

func (h quietHandler) Handle(ctx context.Context, record slog.Record) error {
	if last, ok := h.said.Load(record.Message); ok && record.Time.Sub(last.(time.Time)) < time.Minute {
		return nil
	}
	h.said.Store(record.Message, record.Time)
	return h.Handler.Handle(ctx, record)
}

func (h quietHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return quietHandler{h.Handler.WithAttrs(attrs), h.said}
}

func (h quietHandler) WithGroup(name string) slog.Handler {
	return quietHandler{h.Handler.WithGroup(name), h.said}
}
