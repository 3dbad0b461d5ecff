// Package searchcount counts how many searches each channel makes on a day, and keeps nothing else of them.
// A search only bumps a counter in memory, which is stored now and then.
package searchcount

import (
	"context"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Key names one counter. Callers cannot invent a channel, so there are at most five a day.
type Key struct {
	Day     hotel.Day
	Channel string
}

// Store keeps the counts.
type Store interface {
	AddSearches(ctx context.Context, key Key, searches int) error
}

// Counter is safe for concurrent use. A nil one counts nothing.
type Counter struct {
	Store Store

	mu     sync.Mutex
	counts map[Key]int
}

// Count counts a search. Its day is that of at, which must be in the hotel's zone.
func (c *Counter) Count(channel string, at time.Time) {
	if c != nil {
		c.add(Key{hotel.DayOf(at), channel}, 1)
	}
}

func (c *Counter) add(key Key, searches int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[Key]int{}
	}
	c.counts[key] += searches
}

// Flush stores what has been counted, and keeps what it cannot for the next try. No search waits for the store.
func (c *Counter) Flush(ctx context.Context) (err error) {
	c.mu.Lock()
	counts := c.counts
	c.counts = nil
	c.mu.Unlock()
	for key, searches := range counts {
		if err == nil {
			err = c.Store.AddSearches(ctx, key, searches)
		}
		if err != nil {
			c.add(key, searches)
		}
	}
	return err
}
