// Package limit counts uses by key, in bounded memory.
package limit

import (
	"hash/maphash"
	"sync"
	"time"
)

// generationSize bounds memory, since callers can invent keys. A key is forgotten
// once between one and two times this many others have been seen after it.
const generationSize = 1 << 14

// Counter allows each key a number of uses in a period that begins with its first use.
// Unlike a token bucket, it can take a use back. A nil Counter allows everything.
type Counter struct {
	allowed int
	period  time.Duration
	now     func() time.Time
	epoch   time.Time
	seed    maphash.Seed

	mu            sync.Mutex
	recent, older map[uint64]window
}

type window struct {
	ends time.Duration // since epoch
	used int
}

// New returns nil when allowed is 0.
func New(allowed int, period time.Duration, now func() time.Time) *Counter {
	if allowed == 0 {
		return nil
	}
	return &Counter{
		allowed: allowed, period: period, now: now, epoch: now(), seed: maphash.MakeSeed(),
		recent: map[uint64]window{}, older: map[uint64]window{},
	}
}

// Use is one counted use. The zero Use counted nothing.
type Use struct {
	counter *Counter
	key     uint64
	ends    time.Duration
}

// Take counts one use of key. If none is left it returns how long until there is.
func (c *Counter) Take(key string) (Use, time.Duration) {
	if c == nil {
		return Use{}, 0
	}
	hashed, now := maphash.String(c.seed, key), c.now().Sub(c.epoch)
	c.mu.Lock()
	defer c.mu.Unlock()
	w := c.load(hashed)
	if w.ends <= now || w.used == 0 {
		w = window{ends: now + c.period}
	}
	if w.used >= c.allowed {
		c.store(hashed, w)
		return Use{}, w.ends - now
	}
	w.used++
	c.store(hashed, w)
	return Use{c, hashed, w.ends}, 0
}

// Wait is how long until key has a use left. It counts nothing.
func (c *Counter) Wait(key string) time.Duration {
	if c == nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if w := c.load(maphash.String(c.seed, key)); w.used >= c.allowed {
		return max(0, w.ends-c.now().Sub(c.epoch))
	}
	return 0
}

// GiveBack uncounts the use, unless its period is over.
func (u Use) GiveBack() {
	c := u.counter
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if w := c.load(u.key); w.ends == u.ends && w.used > 0 {
		w.used--
		c.store(u.key, w)
	}
}

func (c *Counter) load(key uint64) window {
	if w, ok := c.recent[key]; ok {
		return w
	}
	return c.older[key]
}

func (c *Counter) store(key uint64, w window) {
	if len(c.recent) >= generationSize {
		clear(c.older)
		c.recent, c.older = c.older, c.recent
	}
	c.recent[key] = w
}
