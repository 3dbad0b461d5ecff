package apps

import (
	"slices"
	"time"

	"gauvendi/openai-client/internal/limit"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
)

// Limits holds the counters of a manifest's limits, by name.
type Limits map[string]*quota

type quota struct {
	name                string
	counts              manifest.Counts
	perUser, perAddress *limit.Counter
}

// NewLimits starts every count at zero.
func NewLimits(specs map[string]manifest.Limit, now func() time.Time) Limits {
	limits := Limits{}
	for name, spec := range specs {
		limits[name] = &quota{name, spec.Counts, limit.New(spec.PerUser, spec.Every, now), limit.New(spec.PerAddress, spec.Every, now)}
	}
	return limits
}

// keptByChild reports whether the child keeps bounds of its own on a tool with these limits. No other learns a caller's address.
func (l Limits) keptByChild(child manifest.Child, names []string) bool {
	return l != nil && (child.ChecksCaller || slices.ContainsFunc(names, func(name string) bool { return l[name].counts == manifest.Spent }))
}

// reservation is what one call holds. It is taken before the call, so that calls
// made at the same moment cannot all pass on the last use.
type reservation struct {
	permits []permit
	// waits has the seconds for each used-up limit that the child enforces.
	waits map[string]int
}

type permit struct {
	*quota
	user, address limit.Use
}

func (p permit) giveBack() {
	p.user.GiveBack()
	p.address.GiveBack()
}

func (l Limits) reserve(names []string, who identity) (reservation, *fault.Error) {
	var r reservation
	if l == nil {
		return r, nil
	}
	for _, name := range names {
		held, wait := l[name].take(who)
		switch {
		case wait == 0:
			r.permits = append(r.permits, held)
		case held.counts == manifest.Spent:
			if r.waits == nil {
				r.waits = map[string]int{}
			}
			r.waits[name] = limit.Seconds(wait)
		default:
			for _, earlier := range r.permits {
				earlier.giveBack()
			}
			if held.counts == manifest.NotFound {
				return reservation{}, limit.Refusal("failed attempts", wait)
			}
			return reservation{}, limit.Refusal("requests", wait)
		}
	}
	return r, nil
}

func (q *quota) take(who identity) (permit, time.Duration) {
	held := permit{quota: q}
	var userWait, addressWait time.Duration
	if user := who.user(); user != "" {
		held.user, userWait = q.perUser.Take(user)
	}
	if who.Address != "" {
		held.address, addressWait = q.perAddress.Take(who.Address)
	}
	wait := max(userWait, addressWait)
	if wait > 0 {
		held.giveBack()
	}
	return held, wait
}

// settle gives back whatever the result shows not to count.
func (r reservation) settle(result *Result) {
	for _, held := range r.permits {
		if !held.isUsedBy(result) {
			held.giveBack()
		}
	}
}

func (q *quota) isUsedBy(result *Result) bool {
	code := result.code()
	switch q.counts {
	case manifest.Spent:
		// An abandoned call may have taken effect. If it were free, hanging up would beat the limit.
		return slices.Contains(result.spent, q.name) || result.ownFault && code == fault.Timeout
	case manifest.NotFound:
		return code == fault.NotFound
	default:
		return code != fault.InvalidInput && code != fault.InvalidEmail && code != fault.Busy
	}
}
