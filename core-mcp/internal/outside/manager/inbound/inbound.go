// Package inbound brings the stays of the hotel's channel manager in: a guest as a booking that is kept there, and a closure as a block.
//
// A pass first reads all that it needs, and then stores it. What it cannot be sure of frees nothing.
package inbound

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Name is what staff call the channel manager.
const Name = "Beds24"

const (
	readJob      = "read_channel_manager"
	pollEvery    = time.Minute
	compareEvery = 24 * time.Hour
	// recheckAfter is when a list that was not believed is asked for again.
	recheckAfter = 10 * time.Minute
)

// Service reads the hotel's channel manager.
type Service struct {
	Store    Store
	Bookings *booking.Service
	Provider manager.Provider
	// PublicURL is where the adapter takes the webhook.
	PublicURL string
	Log       *slog.Logger

	// reading lets the cues that come during a pass share the next one.
	reading sync.Mutex
}

// Handlers has the job that reads, on a timer and on a cue.
func (s *Service) Handlers() []jobs.Handler {
	return []jobs.Handler{{Kind: readJob, Every: pollEvery, Do: func(ctx context.Context, _ json.RawMessage) error { return s.Poll(ctx) }}}
}

// ErrNotConnected is the answer for a hotel without a channel manager.
var ErrNotConnected = errors.New("the hotel has no channel manager. Connect one with `gauvendi-core connect`")

// Poll reads what has changed, or everything if that is due. A failure there is stored and left to the next pass.
func (s *Service) Poll(ctx context.Context) error {
	asked := s.Bookings.Clock.Now()
	s.reading.Lock()
	defer s.reading.Unlock()
	p, err := s.newPass(ctx, nil)
	if errors.Is(err, ErrNotConnected) {
		return nil
	} else if err != nil {
		return err
	}
	since := p.now.Real.Sub(p.state.ComparedAt)
	p.whole = p.connecting() || since >= compareEvery || since < 0 || p.state.Doubt != "" && since >= recheckAfter
	// A time in the future was stored by a clock that was wrong.
	if !p.whole && p.state.ReadAt.After(asked) && !p.state.ReadAt.After(p.now.Real) {
		return nil
	}
	result, err := s.carryOut(ctx, p)
	if result.Failure != "" {
		s.Log.Warn("the channel manager cannot be read", "reason", result.Failure)
	}
	return err
}

// Sync compares everything now. A failure there is in the Result, and no error.
// confirmEmpty is staff's word that what the channel manager no longer lists is really gone.
func (s *Service) Sync(ctx context.Context, confirmEmpty bool) (Result, error) {
	p, err := s.newPass(ctx, nil)
	if err != nil {
		return Result{}, err
	}
	p.whole, p.confirmEmpty = true, confirmEmpty
	return s.carryOut(ctx, p)
}

var system = booking.Actor{Role: booking.AsSystem}

func (s *Service) run(ctx context.Context, do func(ledger) error) error {
	return booking.RunIn(ctx, s.Bookings, s.Store.WriteInbound, system, true, func(l *booking.Ledger, tx Tx) error { return do(ledger{l, tx}) })
}

var errRolledBack = errors.New("the transaction is to be rolled back")

// tryOut runs some steps and rolls them back. With a section, they see the hotel as importing that would leave it.
func (s *Service) tryOut(ctx context.Context, proposed *hotel.ChannelManager, steps ...func(ledger) error) error {
	err := s.Store.WriteInbound(ctx, func(tx Tx) error {
		if before := tx.Hotel(); proposed != nil {
			if err := tx.SaveHotel(with(before, proposed)); err != nil {
				return err
			}
			steps = append([]func(ledger) error{func(l ledger) error {
				_, err := Follow(l.Ledger, tx, before)
				return err
			}}, steps...)
		}
		for _, step := range steps {
			if err := s.Bookings.Within(tx, system, func(l *booking.Ledger) error { return step(ledger{l, tx}) }); err != nil {
				return err
			}
		}
		return errRolledBack
	})
	if errors.Is(err, errRolledBack) {
		return nil
	}
	return err
}

// errSuperseded ends a pass whose section an import has changed meanwhile. That import has asked for a pass of its own.
var errSuperseded = errors.New("the hotel file changed while it was being read")

// wouldOverbook tries a pass out. If that fails, so will storing it, which reports why.
func (s *Service) wouldOverbook(ctx context.Context, trial pass) bool {
	if len(trial.stays) == 0 {
		return false
	}
	var before, after int
	count := func(short *int) []func(ledger) error {
		return []func(ledger) error{func(l ledger) error {
			stays, err := l.Tx.ShortStays(l.Now.Today)
			*short = len(stays)
			return err
		}}
	}
	return s.tryOut(ctx, nil, slices.Concat(count(&before), trial.steps(), count(&after))...) == nil && after > before
}

// widened is a full comparison in place of a poll, which does not list a deleted stay whose room has been sold again.
// If that cannot be read it is the poll, whose stays must not wait.
func (s *Service) widened(ctx context.Context, poll *pass) *pass {
	p, err := s.newPass(ctx, nil)
	if err != nil {
		return poll
	}
	if p.whole = true; s.tryOut(ctx, nil, p.expect) != nil || p.read(ctx, s.Provider) != nil {
		return poll
	}
	// The poll reaches further back, and is all that tells of its stays if the list is wrongly empty.
	listed := idsOf(p.stays)
	for _, stay := range poll.stays {
		if !listed[stay.ID] && !slices.Contains(p.deleted, stay.ID) {
			p.stays = append(p.stays, stay)
		}
	}
	return p
}

func (s *Service) carryOut(ctx context.Context, p *pass) (Result, error) {
	if p.whole {
		if err := s.tryOut(ctx, nil, p.expect); err != nil {
			return Result{}, err
		}
	}
	if failure := p.read(ctx, s.Provider); failure != nil {
		return s.fail(ctx, p, failure)
	}
	if !p.whole && s.wouldOverbook(ctx, *p) {
		p = s.widened(ctx, p)
	}
	for _, step := range p.steps() {
		err := s.run(ctx, func(l ledger) error {
			if fingerprint(l.Hotel) != fingerprint(p.hotel) {
				return errSuperseded
			}
			return step(l)
		})
		if errors.Is(err, errSuperseded) {
			return Result{Failure: locale.Keep(err)}, nil
		} else if err != nil {
			result, _ := s.fail(ctx, p, err)
			return result, err
		}
	}
	return p.result, nil
}
