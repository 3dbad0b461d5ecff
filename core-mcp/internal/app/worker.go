package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

const (
	// settleEvery is how late a hold's mail or a scheduled booking can be when no other write comes first.
	settleEvery      = 500 * time.Millisecond
	flushCountsEvery = 5 * time.Second
	// lastFlushWait keeps a database that is down from holding up the exit.
	lastFlushWait = 2 * time.Second
)

// worker is a process's work on jobs, holds and scheduled bookings.
type worker struct {
	stop  func()
	ended atomic.Bool
	// mailDown and mailProbedAt are kept by checkMail.
	mailDown     atomic.Bool
	mailProbedAt time.Time
}

func (a *App) startWorker(ctx context.Context) (*worker, error) {
	id := rand.Text()
	var beatAt time.Time
	var told jobs.Abilities
	beat := func(ctx context.Context) (err error) {
		// A new connection is told at once, since the other processes promise only what a worker can do.
		if can := a.latest.Load().abilities; can != told || time.Since(beatAt) >= sqlstore.HeartbeatEvery {
			if err = a.Store.Heartbeat(ctx, id, can, a.Clock.Now()); err == nil {
				beatAt, told = time.Now(), can
			}
		}
		return err
	}
	if err := beat(ctx); err != nil {
		return nil, err
	}
	if err := a.Bookings.WakeScheduled(ctx); err != nil {
		return nil, err
	}

	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	w := &worker{stop: func() {
		cancel()
		running.Wait()
		stopping, done := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer done()
		// If this fails, the heartbeat runs out by itself.
		_ = a.Store.RemoveHeartbeat(stopping, id)
	}}
	running.Go(func() { a.repeat(ctx, "heartbeat", rewireEvery, beat) })
	running.Go(func() {
		a.repeat(ctx, "ending holds and making scheduled bookings", settleEvery, func(ctx context.Context) error { return a.latest.Load().Bookings.Settle(ctx) })
	})
	running.Go(func() {
		a.repeat(ctx, "sending to the channel manager", settleEvery, func(ctx context.Context) error { return a.latest.Load().Sender.Work(ctx) })
	})
	running.Go(func() {
		a.repeat(ctx, "looking for late mail", checkMailEvery, func(ctx context.Context) error { return a.latest.Load().checkMail(ctx, w) })
	})
	running.Go(func() {
		if err := a.Store.Queue().Work(ctx, a.latestHandlers(), a.log); err != nil && ctx.Err() == nil {
			a.log.Error("jobs are no longer worked", "error", err)
		}
		w.ended.Store(true)
	})
	return w, nil
}

// storeCounts stores the counts of searches, and of those that found nothing, until stop is called.
func (a *App) storeCounts(ctx context.Context) (stop func()) {
	flush := func(ctx context.Context) error { return cmp.Or(a.misses.Flush(ctx), a.searches.Flush(ctx)) }
	stopFlushing := a.inBackground(ctx, "storing the counts of searches", flushCountsEvery, flush)
	return func() {
		stopFlushing()
		last, done := context.WithTimeout(context.WithoutCancel(ctx), lastFlushWait)
		defer done()
		_ = flush(last)
	}
}

// inBackground repeats do until stop is called.
func (a *App) inBackground(ctx context.Context, what string, every time.Duration, do func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { a.repeat(ctx, what, every, do) })
	return func() {
		cancel()
		running.Wait()
	}
}

// repeat logs a failure once, not at every turn while the database is away.
func (a *App) repeat(ctx context.Context, what string, every time.Duration, do func(context.Context) error) {
	ticks, failing := time.Tick(every), false
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		err := do(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			a.log.Error(what+" failed, and is tried again", "error", err)
		}
		failing = err != nil
	}
}
