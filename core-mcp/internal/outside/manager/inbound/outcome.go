package inbound

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Result is what one pass did.
type Result struct {
	// Failure is why it did not get through.
	Failure locale.Kept
	// Doubt is why a list that was read was not believed.
	Doubt locale.Kept
	New   []*booking.Booking
	// Changed and Cancelled count bookings.
	Changed, Cancelled int
	// Taken and Freed are the nights of closures and requests.
	Taken, Freed int
	Matches      []Match
}

func (r Result) String() string {
	if r.Failure != "" {
		return fmt.Sprintf("%s FAILED, and nothing was freed: %s.", Name, r.Failure)
	}
	var parts []string
	if len(r.New)+r.Changed+r.Cancelled > 0 {
		parts = append(parts, fmt.Sprintf("%s came in, %d changed, %d cancelled", locale.English.Count(len(r.New), "booking"), r.Changed, r.Cancelled))
	}
	if len(r.Matches) > 0 {
		parts = append(parts, fmt.Sprintf("%d matched with what was here", len(r.Matches)))
	}
	if r.Taken+r.Freed > 0 {
		parts = append(parts, fmt.Sprintf("%s blocked, %d freed", locale.English.Count(r.Taken, "night"), r.Freed))
	}
	if r.Doubt != "" {
		parts = append(parts, "its list was not believed")
	}
	if parts == nil {
		return Name + ": no change."
	}
	return Name + ": " + strings.Join(parts, "; ") + "."
}

// finish moves the mark from which the next poll reads. It comes last, so that nothing is skipped after a crash.
func (p *pass) finish(l ledger) error {
	state, err := l.Tx.Reading()
	if err != nil {
		return err
	}
	if state.ReadAt.Before(p.now.Real) || state.ReadAt.After(l.Now.Real) {
		state.ReadAt = p.now.Real
	}
	state.Failure, state.Cause, state.FailingSince, state.Told = "", "", time.Time{}, false
	if !p.whole {
		return l.Tx.SaveReading(state)
	}
	if p.result.Doubt != "" && state.Doubt == "" {
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.doubtedSubject",
			"manager", Name), doubt(p.result.Doubt).Message, "\n")); err != nil {
			return err
		}
	}
	state.ComparedAt, state.Section, state.Property, state.Doubt = p.now.Real, fingerprint(p.hotel), p.property, p.result.Doubt
	if err := l.Tx.SaveReading(state); err != nil || state.Doubt != "" {
		return err
	}
	return manager.SendTheRest(l.Ledger, l.Tx)
}

// fail stores why a pass failed. The hotel is mailed once: at once if only it can help, and otherwise when the failure has lasted.
func (s *Service) fail(ctx context.Context, p *pass, failure error) (Result, error) {
	result := Result{Failure: locale.Keep(failure)}
	if errors.Is(ctx.Err(), context.Canceled) {
		return result, ctx.Err()
	}
	return result, s.run(context.WithoutCancel(ctx), func(l ledger) error {
		state, err := l.Tx.Reading()
		if err != nil || account(l.Hotel) != account(p.hotel) {
			return err
		}
		if state.Failure == "" {
			state.FailingSince = p.now.Real
		}
		state.Failure, state.Cause = result.Failure, causeOf(failure)
		if !state.Told && (state.Cause == DeadKey || l.Now.Real.Sub(state.FailingSince) >= staleAfter) {
			state.Told = true
			if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.outOfStepSubject",
				"manager", Name), failing(state).Message, "\n")); err != nil {
				return err
			}
		}
		return l.Tx.SaveReading(state)
	})
}

func causeOf(failure error) Kind {
	switch {
	case errors.Is(failure, manager.ErrNoKey):
		return DeadKey
	case errors.Is(failure, manager.ErrNoCredits):
		return NoCredits
	}
	return Stale
}

// label makes a name of theirs fit a line of ours.
func label(text string) string {
	return fmt.Sprintf("%.100s", strings.Join(strings.Fields(hotel.Legible(text)), " "))
}
