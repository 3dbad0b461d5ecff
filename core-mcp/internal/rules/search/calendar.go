package search

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// patience is how long a search waits for the database when it has an older snapshot to fall back on.
	patience = 2 * time.Second
	// stuckAfter is when a read that has not returned stops holding up new ones:
	// a connection can hang long after the database is back.
	stuckAfter  = 5 * time.Second
	readTimeout = time.Minute
)

// Everything, as the version to start from, asks a Source for every claim.
const Everything int64 = -1

// Source is the database, as far as search needs it.
type Source interface {
	// Changes reads, in one snapshot, what was written after the version since.
	// It may leave out unchanged claims that end on or before from.
	Changes(ctx context.Context, since int64, from hotel.Day) (Changes, error)
}

// Changes brings a snapshot of the hotel up to Version.
type Changes struct {
	Version int64
	// Hotel is the same pointer for as long as the hotel is the same.
	Hotel  *hotel.Hotel
	Claims []Claim
	// Complete is true when Claims is all that there is, not only what changed.
	Complete bool
}

// Claim is a booked room or a block as it now stands.
type Claim struct {
	allot.Claim
	// Released is true when it takes no nights any more.
	Released bool
	// HoldUntil, if set, is when it lets go of its nights without any write.
	HoldUntil time.Time
}

// calendar keeps the snapshot current. Searches that arrive together share one
// read, but never one that began before they did: it could miss a booking.
type calendar struct {
	source   Source
	clock    hotel.Clock
	log      *slog.Logger
	snapshot atomic.Pointer[snapshot]
	down     atomic.Bool

	mu sync.Mutex
	// next is the read that new searches wait for, and reading the one under way. They are the same until it asks the database.
	next, reading *read

	building sync.Mutex
	builder  builder
}

type read struct {
	began time.Time
	done  chan struct{}
	err   error
}

var errSlow = errors.New("the database did not answer in time")

// current is the snapshot as of now or, if stale, the last one that could be had.
func (c *calendar) current(ctx context.Context) (s *snapshot, stale bool, err error) {
	mine := c.join()
	var tired <-chan time.Time
	if c.snapshot.Load() != nil {
		tired = time.After(patience)
	}
	select {
	case <-mine.done:
		err = mine.err
	case <-tired:
		err = errSlow
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
	if s = c.snapshot.Load(); s == nil {
		return nil, false, fmt.Errorf("read the calendar: %w", err)
	}
	if stale = err != nil; c.down.CompareAndSwap(!stale, stale) {
		if stale {
			c.log.Warn("searches are answered from memory until the database is back", "error", err)
		} else {
			c.log.Info("searches are current again")
		}
	}
	return s, stale, nil
}

func (c *calendar) join() *read {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.next == nil {
		c.next = &read{done: make(chan struct{})}
	}
	mine := c.next
	if c.reading == nil || c.reading != mine && time.Since(c.reading.began) > stuckAfter {
		go c.work(c.takeNext())
	}
	return mine
}

// takeNext needs mu. Searches may still join the read that it returns.
func (c *calendar) takeNext() *read {
	if c.reading = c.next; c.reading != nil {
		c.reading.began = time.Now()
	}
	return c.reading
}

// work does reads until no search waits, or another goroutine has taken over.
func (c *calendar) work(r *read) {
	for r != nil {
		runtime.Gosched() // lets the searches that have already arrived join
		c.mu.Lock()
		c.next = nil // a later search could miss a booking by this read
		c.mu.Unlock()
		r.err = c.catchUp()
		close(r.done)
		c.mu.Lock()
		if c.reading == r {
			r = c.takeNext()
		} else {
			r = nil
		}
		c.mu.Unlock()
	}
}

func (c *calendar) catchUp() (err error) {
	// No tool's error boundary is above this goroutine.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	from := c.firstNight()
	for {
		base, since := c.snapshot.Load(), Everything
		if base != nil && base.from <= from {
			since = base.version
		}
		changes, err := c.source.Changes(ctx, since, from)
		if err != nil {
			return err
		}
		if c.apply(base, changes, from) {
			return nil
		}
	}
}

// firstNight is yesterday in UTC, which is not after today in any hotel.
func (c *calendar) firstNight() hotel.Day { return c.clock.At(time.UTC).Today - 1 }

// apply reports false if another read has replaced base in the meantime.
func (c *calendar) apply(base *snapshot, changes Changes, from hotel.Day) bool {
	c.building.Lock()
	defer c.building.Unlock()
	if c.snapshot.Load() != base {
		return false
	}
	c.snapshot.Store(c.builder.apply(changes, from, c.clock.Now()))
	return true
}
