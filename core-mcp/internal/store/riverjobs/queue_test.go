package riverjobs

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const patience, tick = 30 * time.Second, 10 * time.Millisecond

func newDatabase(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "jobs.db")
	for range 2 {
		require.NoError(t, Migrate(t.Context(), open(t, path).db, false))
	}
	return path
}

// open gives each queue its own connections, as another process would have.
func open(t *testing.T, path string) *Queue {
	db, err := sql.Open("sqlite", "file:"+path+"?_txlock=immediate&_pragma=busy_timeout(20000)&_pragma=journal_mode(WAL)")
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	queue, err := New(db, false)
	require.NoError(t, err)
	return queue
}

func work(t *testing.T, queue *Queue, handlers ...jobs.Handler) {
	done := make(chan error)
	go func() { done <- queue.Work(t.Context(), handlers, slog.New(slog.DiscardHandler)) }()
	t.Cleanup(func() { require.NoError(t, <-done) })
}

func enqueue(t *testing.T, queue *Queue, end func(*sql.Tx) error, all ...jobs.Job) {
	tx, err := queue.db.Begin()
	require.NoError(t, err)
	for _, job := range all {
		require.NoError(t, queue.Enqueue(t.Context(), tx, job))
	}
	require.NoError(t, end(tx))
}

func TestEachCommittedJobIsDoneOnce(t *testing.T) {
	t.Parallel()
	path := newDatabase(t)
	var mu sync.Mutex
	var done, want []int
	count := jobs.Handler{Kind: "count", Do: func(_ context.Context, raw json.RawMessage) error {
		var args struct{ N int }
		err := json.Unmarshal(raw, &args)
		mu.Lock()
		defer mu.Unlock()
		done = append(done, args.N)
		return err
	}}
	work(t, open(t, path), count)
	work(t, open(t, path), count)

	queue := open(t, path)
	enqueue(t, queue, (*sql.Tx).Rollback, jobs.Job{Kind: "count", Args: map[string]int{"n": -1}})
	enqueue(t, queue, (*sql.Tx).Commit, jobs.Job{Kind: "count", Args: map[string]int{"n": -2}, RunAt: time.Now().Add(time.Hour)})
	for n := range 40 {
		want = append(want, n)
		enqueue(t, queue, (*sql.Tx).Commit, jobs.Job{Kind: "count", Args: map[string]int{"n": n}, RunAt: time.Now().Add(time.Duration(n%2) * time.Second)})
	}
	require.Eventually(t, func() bool { mu.Lock(); defer mu.Unlock(); return len(done) >= len(want) }, patience, tick)
	mu.Lock()
	defer mu.Unlock()
	require.ElementsMatch(t, want, done)
}

func TestAJobIsRetriedThenGivenUpThenRunByHand(t *testing.T) {
	t.Parallel()
	queue := open(t, newDatabase(t))
	var attempts atomic.Int32
	work(t, queue, jobs.Handler{Kind: "send_card", Do: func(context.Context, json.RawMessage) error {
		return []error{errors.New("busy"), jobs.GiveUp(errors.New("no such address")), nil}[attempts.Add(1)-1]
	}})
	enqueue(t, queue, (*sql.Tx).Commit, jobs.Job{Kind: "send_card"})

	var failures []jobs.Failure
	require.Eventually(t, func() bool { failures, _ = queue.Failures(t.Context()); return len(failures) == 1 }, patience, tick)
	require.Equal(t, "no such address", failures[0].Error)
	require.EqualValues(t, 2, attempts.Load())

	require.NoError(t, queue.Retry(t.Context(), failures[0].ID))
	require.Eventually(t, func() bool { return attempts.Load() == 3 }, patience, tick)
	require.Contains(t, locale.English.Explain(queue.Retry(t.Context(), failures[0].ID)), "no failed job")
}

func TestAJobCutOffByAStopKeepsItsAttempt(t *testing.T) {
	t.Parallel()
	queue := open(t, newDatabase(t))
	enqueue(t, queue, (*sql.Tx).Commit, jobs.Job{Kind: "hang"})
	ctx, stop := context.WithCancel(t.Context())
	hang := jobs.Handler{Kind: "hang", Do: func(ctx context.Context, _ json.RawMessage) error {
		stop()
		<-ctx.Done()
		return ctx.Err()
	}}
	require.NoError(t, queue.Work(ctx, []jobs.Handler{hang}, slog.New(slog.DiscardHandler)))

	var attempt int
	require.Eventually(t, func() bool {
		return queue.db.QueryRow(`SELECT attempt FROM river_job WHERE state <> 'running'`).Scan(&attempt) == nil
	}, patience, tick)
	require.Zero(t, attempt)
}

func TestATimedJobRunsAtTheStartAndOnceATurn(t *testing.T) {
	t.Parallel()
	path := newDatabase(t)
	var daily, often atomic.Int32
	counting := func(kind string, every time.Duration, runs *atomic.Int32) jobs.Handler {
		return jobs.Handler{Kind: kind, Every: every, Do: func(context.Context, json.RawMessage) error { runs.Add(1); return nil }}
	}
	const processes = 3
	start := time.Now().Truncate(time.Second)
	for range processes {
		work(t, open(t, path), counting("daily", 24*time.Hour, &daily), counting("often", time.Second, &often))
	}
	require.Eventually(t, func() bool { return daily.Load() > 0 && often.Load() >= processes+2 }, patience, tick)
	require.LessOrEqual(t, int(often.Load()), processes+int(time.Since(start)/time.Second))
}

func TestRetriesOutlastADayWithoutAMailServer(t *testing.T) {
	var total time.Duration
	for attempt := 1; attempt < maxAttempts; attempt++ {
		total += waitAfter(attempt)
	}
	require.Equal(t, time.Second, waitAfter(1))
	require.Greater(t, total, 48*time.Hour)
}
