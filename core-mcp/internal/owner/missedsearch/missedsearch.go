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
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

const (
	// KeptDays is how long counts are kept, and so the longest span of a report.
	KeptDays    = 365
	defaultDays = 30
	// maxKeys bounds the counters between two flushes, whatever callers invent.
	maxKeys = 500
	// KeptPerDay bounds the stored counters of one day. The smallest go first.
	KeptPerDay = 2000
	maxWishLen = 30
	topValues  = 15
)

// Topic is what a counter counts by.
type Topic string

const (
	byReason  Topic = "reason"
	byArrival Topic = "arrival"
	byParty   Topic = "party"
	byFeature Topic = "feature"
	// ByWish is the one topic whose values guests type.
	ByWish Topic = "wish"
)

// Key names one counter.
type Key struct {
	Day   hotel.Day
	Topic Topic
	Value string
}

// Store keeps the counts.
type Store interface {
	// AddMisses adds to the counts, and forgets those beyond KeptDays and KeptPerDay.
	AddMisses(ctx context.Context, counts map[Key]int, today hotel.Day) error
	// TopMisses lists a topic's largest counts from a day on.
	TopMisses(ctx context.Context, topic Topic, since hotel.Day, limit int) ([]wire.Count, error)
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
	if !nothing && len(result.Unknown) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.today = result.Now.Today
	for _, wish := range result.Unknown {
		// A wish is a word or two. Anything longer, or with digits or an @, may be about a person.
		if folded := hotel.Fold(wish); folded != "" && len(folded) <= maxWishLen && !strings.Contains(wish, "@") && !strings.ContainsFunc(wish, unicode.IsDigit) {
			c.count(ByWish, folded)
		}
	}
	if nothing {
		c.count(byReason, string(result.Obstacle.Reason))
		c.count(byArrival, result.Stay.Arrival.String())
		c.count(byParty, strconv.Itoa(result.Party.Guests()))
		for _, wanted := range result.Wanted {
			c.count(byFeature, wanted)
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

// Report sums the counts of the last days, today included.
func (c *Counter) Report(ctx context.Context, today hotel.Day, days int) (report wire.MissedSearches, err error) {
	if days == 0 {
		days = defaultDays
	}
	if days < 1 || days > KeptDays {
		return report, refusal.Invalid("days", "fromOneTo", "max", KeptDays)
	}
	since := today - hotel.Day(days) + 1
	report.Since = since.String()
	for topic, into := range map[Topic]*[]wire.Count{
		byReason: &report.Reasons, byArrival: &report.Arrivals, byParty: &report.Parties, byFeature: &report.Features, ByWish: &report.GuestsOwnWords,
	} {
		counts, err := c.Store.TopMisses(ctx, topic, since, topValues)
		if err != nil {
			return report, err
		}
		*into = append([]wire.Count{}, counts...)
	}
	return report, nil
}
