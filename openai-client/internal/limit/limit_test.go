package limit

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func counterWithClock(allowed int) (*Counter, *time.Time) {
	now := time.Unix(0, 0)
	return New(allowed, time.Hour, func() time.Time { return now }), &now
}

func waitOf(c *Counter, key string) time.Duration {
	_, wait := c.Take(key)
	return wait
}

func TestAPeriodStartsWithItsFirstUse(t *testing.T) {
	c, now := counterWithClock(2)
	*now = now.Add(50 * time.Minute)
	assert.Zero(t, waitOf(c, "ana"))
	*now = now.Add(20 * time.Minute)
	assert.Zero(t, waitOf(c, "ana"))
	assert.Equal(t, 40*time.Minute, waitOf(c, "ana"))
	assert.Equal(t, 40*time.Minute, c.Wait("ana"))
	assert.Zero(t, waitOf(c, "ben"))

	*now = now.Add(40 * time.Minute)
	assert.Zero(t, c.Wait("ana"))
	assert.Zero(t, waitOf(c, "ana"))
}

func TestAUseGoesBackOnlyToItsOwnPeriod(t *testing.T) {
	c, now := counterWithClock(1)
	use, _ := c.Take("ana")
	use.GiveBack()
	late, wait := c.Take("ana")
	assert.Zero(t, wait)

	*now = now.Add(time.Hour)
	assert.Zero(t, waitOf(c, "ana"))
	late.GiveBack()
	assert.Equal(t, time.Hour, waitOf(c, "ana"))
}

func TestInventedKeysNeitherGrowMemoryNorFreeAPersistentCaller(t *testing.T) {
	c, _ := counterWithClock(1)
	c.Take("persistent")
	for i := range 5 * generationSize {
		c.Take(strconv.Itoa(i))
		if i%1000 == 0 {
			assert.Positive(t, waitOf(c, "persistent"))
		}
	}
	assert.LessOrEqual(t, len(c.recent)+len(c.older), 2*generationSize)
}

func TestRefusalRoundsTheWaitUp(t *testing.T) {
	for wait, want := range map[time.Duration]string{
		time.Millisecond:             "1 second.",
		59500 * time.Millisecond:     "60 seconds.",
		10*time.Minute + time.Second: "11 minutes.",
	} {
		assert.Equal(t, "Too many calls. Please try again in "+want, Refusal("calls", wait).Message)
	}
}
