package beds24

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"time"

	"gauvendi/core-mcp/internal/outside/manager"
)

const (
	creditWindow = 5 * time.Minute
	// forBookings is the credits that a list must leave in order to begin. Once begun it may go down to
	// lastCredits, since giving up would waste what its first pages cost.
	forBookings = 30
	lastCredits = 10
	// blindPause follows a 429 that does not say how long it lasts.
	blindPause = 30 * time.Second
)

// afford goes by the last answer that any process got, which counts the hotel's other apps too.
func (c *Client) afford(account manager.Account, leave float64) error {
	if account.Credits < leave+1 && c.clock.Now().Before(account.CreditsEnd) {
		return &manager.NotDone{Cause: manager.ErrNoCredits, RetryAt: account.CreditsEnd}
	}
	return nil
}

// noteCredits stores what an answer says of the allowance, and returns when that is renewed.
// The headers were seen under the first of their names, and are documented under the second.
func (c *Client) noteCredits(ctx context.Context, header http.Header, spent bool) time.Time {
	left, counted := number(header, "X-Five-Min-Limit-Remaining", "X-FiveMinCreditLimit-Remaining")
	seconds, timed := number(header, "X-Five-Min-Limit-Resets-In", "X-FiveMinCreditLimit-ResetsIn", "Retry-After")
	if !spent && (!counted || !timed) {
		return time.Time{}
	}
	if spent {
		left = 0
	}
	if !timed {
		seconds = blindPause.Seconds()
	}
	end := c.clock.Now().Add(time.Duration(min(max(seconds, 0), creditWindow.Seconds()) * float64(time.Second)))
	c.note(ctx, func(a *manager.Account) { a.Credits, a.CreditsEnd = left, end })
	return end
}

func number(header http.Header, names ...string) (float64, bool) {
	for _, name := range names {
		if n, err := strconv.ParseFloat(header.Get(name), 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
			return n, true
		}
	}
	return 0, false
}
