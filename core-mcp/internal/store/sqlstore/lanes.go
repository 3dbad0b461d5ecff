package sqlstore

import (
	"context"
	"hash/maphash"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
)

// lanes each admit one write to the common queue. The first is the rehearsals'; addresses share the rest by their hash, so that memory is fixed.
type lanes struct {
	seed  maphash.Seed
	turns [257]chan struct{}
}

func newLanes() lanes {
	l := lanes{seed: maphash.MakeSeed()}
	for i := range l.turns {
		l.turns[i] = make(chan struct{}, 1)
	}
	return l
}

// of is nil for a write that has no lane.
func (l *lanes) of(lane booking.Lane) chan struct{} {
	switch {
	case lane.Rehearsal:
		return l.turns[0]
	case lane.Address != "":
		return l.turns[1+maphash.String(l.seed, lane.Address)%uint64(len(l.turns)-1)]
	}
	return nil
}

func enter(ctx context.Context, turn chan struct{}) error {
	select {
	case turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// leaveAfter lets the next write into a lane after a rest, which the one that leaves does not wait for.
func leaveAfter(turn chan struct{}, rest time.Duration) {
	switch {
	case turn == nil:
	case rest == 0:
		<-turn
	default:
		time.AfterFunc(rest, func() { <-turn })
	}
}
