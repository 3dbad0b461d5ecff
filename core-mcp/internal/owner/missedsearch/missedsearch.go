// Package missedsearch counts what guests searched for and did not find. A search only
// bumps counters in memory, which are stored now and then.
package missedsearch

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	// KeptDays is how long counts are kept, and so the longest span of a report.
	KeptDays = 365
	// maxKeys bounds the counters between two flushes, whatever callers invent.
	maxKeys = 500
	// KeptPerDay bounds the stored counters of one day. The smallest go first.
	KeptPerDay = 2000
	maxWishLen = 30
)

// Topic is what a counter counts by.
type Topic string

const (
	ByReason  Topic = "reason"
	ByArrival Topic = "arrival"
	ByParty   Topic = "party"
	ByFeature Topic = "feature"
	// ByWish is the one topic whose values guests type.
	ByWish Topic = "wish"
)

// Key names one counter.
type Key struct {
	Day   hotel.Day
	Topic Topic
	Value string
}

// Count is how many searches had a value.
type Count struct {
	Value    string
	Searches int
}

// Store keeps the counts.
type Store interface {
	// AddMisses adds to the counts, and forgets those beyond KeptDays and KeptPerDay.
	AddMisses(ctx context.Context, counts map[Key]int, today hotel.Day) error
	// TopMisses lists a topic's largest counts from a day on.
	TopMisses(ctx context.Context, topic Topic, since hotel.Day, limit int) ([]Count, error)
}

// Counter is safe for concurrent use.
type Counter struct {
	Store Store

	mu     sync.Mutex
	counts map[Key]int
	today  hotel.Day
}

// Observe counts what a search did not find.
func (c *Counter) Observe(result *search.Result) {
	nothing := len(result.Cards) == 0 && len(result.Combinations) == 0 && result.Obstacle != nil
	if !nothing && len(result.Unknown)+len(result.UnknownAvoided) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.today = result.Now.Today
	c.countWishes("", result.Unknown)
	c.countWishes("no ", result.UnknownAvoided)
	if nothing {
		c.count(ByReason, string(result.Obstacle.Reason))
		c.count(ByArrival, result.Stay.Arrival.String())
		c.count(ByParty, strconv.Itoa(result.Party.Guests()))
		for _, wanted := range result.Wanted {
			c.count(ByFeature, wanted)
		}
	}
}

func (c *Counter) countWishes(prefix string, wishes []string) {
	for _, wish := range wishes {
		// A wish is a word or two. Anything longer, or with digits or an @, may be about a person.
		folded := hotel.Fold(wish)
		if folded != "" && len(folded) <= maxWishLen && !strings.Contains(wish, "@") && !strings.ContainsFunc(wish, unicode.IsDigit) {
			c.count(ByWish, prefix+folded)
		}
	}
}

func (c *Counter) count(topic Topic, value string) { c.add(Key{c.today, topic, value}, 1) }

func (c *Counter) add(key Key, searches int) {
	if c.counts == nil {
		c.counts = map[Key]int{}
	}
	if c.counts[key] > 0 || len(c.counts) < maxKeys {
		c.counts[key] += searches
	}
}

// Flush stores what has been counted, or keeps it for the next try. No search waits for the store.
func (c *Counter) Flush(ctx context.Context) error {
	c.mu.Lock()
	counts, today := c.counts, c.today
	c.counts = nil
	c.mu.Unlock()
	if len(counts) == 0 {
		return nil
	}
	err := c.Store.AddMisses(ctx, counts, today)
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		for key, searches := range counts {
			c.add(key, searches)
		}
	}
	return err
}
