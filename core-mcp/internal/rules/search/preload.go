package search

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// KindSource is the database, for a search that comes before the first snapshot.
type KindSource interface {
	Hotel(ctx context.Context) (*hotel.Hotel, error)
	// ComingClaims lists what takes the kind's rooms from that night on.
	ComingClaims(ctx context.Context, kindID string, from hotel.Day) ([]Claim, error)
}

type preload struct {
	// source is set while the first snapshot is loading.
	source atomic.Pointer[KindSource]
	// searching admits one early search at a time. The others wait for the snapshot, which they would only delay.
	searching sync.Mutex
}

// Preload reads the first snapshot, which takes seconds for thousands of rooms. Meanwhile, Find reads just the kinds that it looks at.
// If it fails, the next search tries again and reports why.
func (e *Engine) Preload(ctx context.Context, source KindSource) {
	e.preload.source.Store(&source)
	defer e.preload.source.Store(nil)
	_, _, _ = e.calendar.current(ctx)
}

func (e *Engine) findEarly(ctx context.Context, source KindSource, in Input, gate CodeGate) (*Result, error) {
	h, failure := source.Hotel(ctx)
	if failure != nil {
		return nil, fmt.Errorf("read the hotel: %w", failure)
	}
	s := &snapshot{index: newIndex(h), from: e.calendar.firstNight(), calendars: make([]*kindCalendar, len(h.Kinds))}
	s.readKind = func(at int) *kindCalendar {
		var stored []Claim
		if failure == nil {
			stored, failure = source.ComingClaims(ctx, h.Kinds[at].ID, s.from)
		}
		var claims []allot.Claim
		for _, claim := range stored {
			if claim.HoldUntil.IsZero() || e.calendar.clock.Now().Before(claim.HoldUntil) {
				claims = append(claims, claim.Claim)
			}
		}
		return newKindCalendar(allot.NewBoard(h, &h.Kinds[at], claims), len(h.Kinds[at].Numbers), s.from)
	}
	q := e.queryOn(ctx, s, false)
	result, err := e.find(ctx, &q, in, gate)
	if failure != nil {
		// A kind that was not read has passed for empty.
		return nil, fmt.Errorf("read the calendar: %w", failure)
	}
	if err == nil {
		e.finish(&q, result)
	}
	return result, err
}
