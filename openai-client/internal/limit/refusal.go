package limit

import (
	"time"

	"gauvendi/shared/fault"
)

// Seconds rounds a wait up, so that a client who obeys it is not refused again.
func Seconds(wait time.Duration) int { return int((wait + time.Second - 1) / time.Second) }

// Refusal is the error for too many of what, with the wait in its text.
func Refusal(what string, wait time.Duration) *fault.Error {
	seconds := Seconds(wait)
	amount, unit := seconds, "seconds"
	switch {
	case seconds == 1:
		unit = "second"
	case seconds > 120:
		amount, unit = (seconds+59)/60, "minutes"
	}
	refusal := fault.New(fault.RateLimited, "Too many %s. Please try again in %d %s.", what, amount, unit)
	refusal.RetryAfterSeconds = seconds
	return refusal
}
