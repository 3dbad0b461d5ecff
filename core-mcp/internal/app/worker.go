package app

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// settleEvery is how late a hold's mail or a scheduled booking can be when no other write comes first.
const settleEvery = 500 * time.Millisecond

// worker is a process's work on jobs, holds and scheduled bookings.
type worker struct {
	stop  func()
	ended atomic.Bool
}

func (a *App) startWorker(ctx context.Context) (*worker, error) {
	id := rand.Text()
	beat := func(ctx context.Context) error { return a.Store.Heartbeat(ctx, id, a.Abilities, a.Clock.Now()) }
	if err := beat(ctx); err != nil {
		return nil, err
	}
	if err := a.Bookings.WakeScheduled(ctx); err != nil {
		return nil, err
	}
	var handlers []jobs.Handler
	for _, p := range a.parts {
		handlers = append(handlers, p.Jobs...)
	}

	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	w := &worker{stop: func() {
		cancel()
		running.Wait()
		resigning, done := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer done()
		// If this fails, the heartbeat runs out by itself.
		_ = a.Store.Resign(resigning, id)
	}}
	running.Go(func() { a.repeat(ctx, "heartbeat", sqlstore.HeartbeatEvery, beat) })
	running.Go(func() { a.repeat(ctx, "ending holds and making scheduled bookings", settleEvery, a.Bookings.Settle) })
	running.Go(func() {
		if err := a.Store.Queue().Work(ctx, handlers, a.Log); err != nil && ctx.Err() == nil {
			a.Log.Error("jobs are no longer worked", "error", err)
		}
		w.ended.Store(true)
	})
	return w, nil
}

// ready is nil for a process that is not meant to work jobs, too.
func (w *worker) ready() error {
	if w != nil && w.ended.Load() {
		return errors.New("jobs are not being worked")
	}
	return nil
}

// repeat logs a failure once, not at every turn while the database is away.
func (a *App) repeat(ctx context.Context, what string, every time.Duration, do func(context.Context) error) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		err := do(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			a.Log.Error(what+" failed, and is tried again", "error", err)
		}
		failing = err != nil
	}
}
