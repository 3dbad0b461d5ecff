package manager

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// leaseLasts is how long a killed process holds up the others. One that is alive renews its lease.
	leaseLasts = 6 * time.Second
	// lookAgain is how soon a process that waits for another, or for an answer, looks at the database again.
	lookAgain    = 25 * time.Millisecond
	longestPause = 30 * time.Second
	// failuresUntilDown lets one lost call, and a second, pass without anyone noticing.
	failuresUntilDown = 3
)

// Sender brings our stays there to what they are here, one call at a time over all processes. It is the bookings' Outlet.
type Sender struct {
	Store    SendStore
	Bookings *booking.Service
	// Manager is the hotel's channel manager.
	Manager func(*hotel.Hotel) Manager
	// Refused, if set, is told that they lack a room which is free here, so that a stay of theirs has yet to come in.
	Refused func(context.Context)
	Log     *slog.Logger

	background struct {
		sync.Mutex
		running bool
		// waiting counts this process's callers. hurry is true until a try has been made for the latest.
		waiting int
		hurry   bool
	}
}

// SendState is what all processes share about sending.
type SendState struct {
	// Holder is the one turn that may call, until HeldUntil.
	Holder    string    `json:"holder,omitempty"`
	HeldUntil time.Time `json:"heldUntil,omitzero"`
	// Failure is why the last call failed, and Failures how many have since a write was answered.
	Failure  locale.Kept `json:"failure,omitempty"`
	Failures int         `json:"failures,omitempty"`
	FailedAt time.Time   `json:"failedAt,omitzero"`
	// PauseUntil gives way to a guest who waits. BarredUntil does not: no call can succeed before then.
	PauseUntil  time.Time `json:"pauseUntil,omitzero"`
	BarredUntil time.Time `json:"barredUntil,omitzero"`
	// Told is true once the hotel has been mailed about these failures.
	Told bool `json:"told,omitempty"`
	// Matched is the property for which SendTheRest was called.
	Matched string `json:"matched,omitempty"`
	// Rejection is the latest, until they take a checked stay again.
	Rejection Rejection `json:"rejection,omitzero"`
}

// downSince reports whether waiting any longer for a call that began at an instant is in vain.
func (s SendState) downSince(began time.Time) bool {
	return s.BarredUntil.After(began.Add(booking.Patience)) || s.Failures >= failuresUntilDown && !s.FailedAt.Before(began)
}

func (s *Sender) write(ctx context.Context, do func(*booking.Ledger, LinkTx) error) error {
	return booking.RunIn(ctx, s.Bookings, s.Store.WriteLinks, booking.Actor{Role: booking.AsSystem}, true, do)
}

// Work sends all that is due.
func (s *Sender) Work(ctx context.Context) error {
	for {
		if idle, wait, err := s.turn(ctx, false); err != nil || idle || wait > 0 {
			return err
		}
	}
}

// Flush sends now all that waits, whatever pauses failures have earned. It fails if the channel manager does.
// What that refuses, or what must wait for credits, is left for SendTroubles.
func (s *Sender) Flush(ctx context.Context) error {
	var errands []Errand
	err := s.Store.ReadLinks(ctx, func(tx LinkTx) (err error) {
		errands, err = tx.Errands()
		return err
	})
	if err != nil || len(errands) == 0 {
		return err
	}
	began := s.Bookings.Clock.Now()
	err = s.write(ctx, func(l *booking.Ledger, tx LinkTx) (err error) {
		for _, errand := range errands {
			err = cmp.Or(err, noteErrand(l, tx, errand.Subject, false))
		}
		return err
	})
	for hurry := true; err == nil; hurry = false {
		idle, wait, err := s.turn(ctx, hurry)
		if err != nil || idle {
			return err
		}
		var state SendState
		if err := s.Store.ReadLinks(ctx, func(tx LinkTx) (err error) {
			state, err = tx.SendState()
			return err
		}); err != nil {
			return err
		}
		if state.downSince(began) || state.Failure != "" && wait > spareLasts {
			return locale.Concat(state.Failure)
		}
		if wait > spareLasts || !nap(ctx, wait) {
			return ctx.Err()
		}
	}
	return err
}

// nap is false if ctx has ended.
func nap(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// due is the next errand, and how long until a turn can be taken for it.
func (s *Sender) due(tx LinkTx, hurry bool) (errand Errand, state SendState, wait time.Duration, err error) {
	now := s.Bookings.Clock.Now()
	if errand, err = tx.NextErrand(now); err != nil || errand.ID == 0 {
		return errand, state, 0, err
	}
	if state, err = tx.SendState(); state.HeldUntil.After(now) {
		return errand, state, lookAgain, err
	}
	wait = max(0, errand.NotBefore.Sub(now), state.BarredUntil.Sub(now))
	if !hurry {
		wait = max(wait, state.PauseUntil.Sub(now))
	}
	return errand, state, wait, err
}

// turn takes one step of the next errand, unless it must wait. It takes the write lock only if there is one to take.
func (s *Sender) turn(ctx context.Context, hurry bool) (idle bool, wait time.Duration, err error) {
	var errand Errand
	err = s.Store.ReadLinks(ctx, func(tx LinkTx) (err error) {
		errand, _, wait, err = s.due(tx, hurry)
		return err
	})
	if err != nil || errand.ID == 0 || wait > 0 {
		return errand.ID == 0, wait, err
	}
	var call *sendCall
	holder := rand.Text()
	err = s.write(ctx, func(l *booking.Ledger, tx LinkTx) error {
		errand, state, wait, err := s.due(tx, hurry)
		if err != nil || errand.ID == 0 || wait > 0 {
			return err
		}
		if call, err = prepareCall(l, tx, errand.Subject); err != nil || call == nil {
			return err
		}
		state.Holder, state.HeldUntil = holder, l.Now.Real.Add(leaseLasts)
		return tx.SaveSendState(state)
	})
	if err != nil || call == nil {
		return false, 0, err
	}

	s.holding(ctx, holder, func(ctx context.Context) { call.make(ctx, s.Manager(call.hotel), s.Bookings.Clock) })
	if call.failure != nil && ctx.Err() == nil {
		s.Log.Warn("a call to the channel manager failed, and is tried again", "about", call.subject.String(), "reason", call.failure)
	}
	// The outcome is stored even while shutting down, so that the next start need not wait for the lease to end.
	err = s.write(context.WithoutCancel(ctx), func(l *booking.Ledger, tx LinkTx) error {
		state, err := tx.SendState()
		if err != nil || state.Holder != holder {
			// Whoever has taken over finds out for themselves what came of it.
			return err
		}
		state.Holder, state.HeldUntil = "", time.Time{}
		if err := call.settle(l, tx, &state); err != nil {
			return err
		}
		return tx.SaveSendState(state)
	})
	if call.answer == booking.Declined && s.Refused != nil {
		s.Refused(ctx)
	}
	return false, 0, err
}

// holding renews a lease for as long as do runs, and ends do's context if another has taken over.
func (s *Sender) holding(ctx context.Context, holder string, do func(context.Context)) {
	ctx, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for nap(ctx, leaseLasts/3) {
			// If this fails the lease ends, which is safe.
			_ = s.Store.WriteLinks(ctx, func(tx LinkTx) error {
				state, err := tx.SendState()
				if err != nil {
					return err
				}
				if state.Holder != holder {
					stop()
					return nil
				}
				state.HeldUntil = s.Bookings.Clock.Now().Add(leaseLasts)
				return tx.SaveSendState(state)
			})
		}
	})
	do(ctx)
	stop()
	renewing.Wait()
}

// sendFor has this process send for a caller who waits, until done is called. The process goes on if no worker would.
func (s *Sender) sendFor(ctx context.Context) (done func()) {
	b := &s.background
	b.Lock()
	defer b.Unlock()
	if b.waiting, b.hurry = b.waiting+1, true; !b.running {
		b.running = true
		// A caller who hangs up must not cut off a call, whose fate would then be in doubt.
		go s.sendInBackground(context.WithoutCancel(ctx))
	}
	return func() {
		b.Lock()
		defer b.Unlock()
		b.waiting--
	}
}

func (s *Sender) sendInBackground(ctx context.Context) {
	b := &s.background
	for running := true; running; {
		b.Lock()
		hurry := b.hurry
		b.hurry = false
		b.Unlock()

		idle, wait, err := s.turn(ctx, hurry)
		needless := idle || err != nil
		if wait > 0 && !needless {
			needless = s.workerIsAlive(ctx)
		}

		b.Lock()
		running = b.waiting > 0 || !needless
		b.running = running
		pause := min(wait, lookAgain*10)
		if b.waiting > 0 && (needless || wait > 0) {
			pause = lookAgain
		}
		b.Unlock()
		time.Sleep(pause)
	}
}

func (s *Sender) workerIsAlive(ctx context.Context) (alive bool) {
	_ = s.Store.ReadLinks(ctx, func(tx LinkTx) error {
		workers, err := tx.Workers(s.Bookings.Clock.Now())
		alive = workers.Alive
		return err
	})
	return alive
}
