package booking

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type Service struct {
	Store Store
	Clock hotel.Clock
	// Summarize words an event for its receipt.
	Summarize func(Event, hotel.Moment) string
	// WaysToPay knows the hotel's address, which the rules do not.
	WaysToPay func(Reader, *Booking, hotel.Moment) Ways
	// Firm, if set, says that a hold has its room at the channel manager too, and so need not yield to a stay that was sold there.
	Firm func(Reader, *Booking) (bool, error)
	// Outlet is asked only at a hotel that has a channel manager.
	Outlet Outlet
	// FixedRooms turns rearranging off, so that a replay can show what it is worth.
	FixedRooms bool

	shown shownTerms
}

// Within runs do on a ledger in a transaction that the caller opened.
func (s *Service) Within(tx Tx, actor Actor, do func(*Ledger) error) error {
	return s.within(tx, actor, false, &dealings{}, do)
}

func (s *Service) within(tx Tx, actor Actor, rehearsing bool, d *dealings, do func(*Ledger) error) error {
	h := tx.Hotel()
	actor.account = tx.ActingAccount()
	ledger := &Ledger{
		Tx: tx, Hotel: h, Now: s.Clock.At(h.Zone()), Actor: actor,
		service: s, freed: map[string][]hotel.Stay{}, moves: new([]Move), rehearsing: rehearsing, dealings: d,
	}
	if err := ledger.settle(); err != nil {
		return err
	}
	*ledger.moves = nil
	if err := do(ledger); err != nil || rehearsing || len(ledger.freed) == 0 {
		return err
	}
	return ledger.settle()
}

var errRehearsed = errors.New("the rehearsal is over")

// Run runs do on a ledger in a transaction of its own. Unless confirm is true it
// is a rehearsal: the very same code runs, and what it wrote is rolled back.
func (s *Service) Run(ctx context.Context, actor Actor, confirm bool, do func(*Ledger) error) error {
	return RunIn(ctx, s, s.Store.WriteBookings, actor, confirm, func(l *Ledger, _ Tx) error { return do(l) })
}

// RunIn is Run for a package that needs more of the transaction than a ledger does. With a channel manager, do may be rolled back and run again.
func RunIn[T Tx](ctx context.Context, s *Service, write func(context.Context, func(T) error) error, actor Actor, confirm bool,
	do func(*Ledger, T) error) error {
	err := s.withOutlet(ctx, actor, func(d *dealings) error {
		return write(inLane(ctx, actor, confirm), func(tx T) error {
			switch err := s.within(tx, actor, !confirm, d, func(l *Ledger) error { return do(l, tx) }); {
			case err != nil && actor.Role == AsGuest:
				return tx.Hotel().Reword(err, hotel.LocaleIn(ctx))
			case err != nil:
				return err
			case !confirm:
				return errRehearsed
			case len(d.lacking) > 0:
				return errLacksNights
			}
			return nil
		})
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// Lane is the queue in which a write waits before it joins all the others, one of each lane at a time. So however many
// rehearsals there are, or calls from one address that are bound to be refused, another write waits for one of them.
type Lane struct {
	Rehearsal bool
	Address   string
}

type laneKey struct{}

func inLane(ctx context.Context, actor Actor, confirm bool) context.Context {
	if !confirm {
		return context.WithValue(ctx, laneKey{}, Lane{Rehearsal: true})
	}
	return context.WithValue(ctx, laneKey{}, Lane{Address: actor.Origin.Address})
}

// LaneOf is for a store. It is zero for a write that goes straight to the common queue.
func LaneOf(ctx context.Context) Lane {
	lane, _ := ctx.Value(laneKey{}).(Lane)
	return lane
}

// Settle ends the holds and makes the scheduled bookings that have fallen due.
// It takes the write lock only if there are any.
func (s *Service) Settle(ctx context.Context) error {
	var due, costly []int64
	err := s.Store.ReadBookings(ctx, func(r Reader) (err error) {
		if due, err = r.Due(s.Clock.Now(), false); err == nil {
			costly, err = r.Due(s.Clock.Now(), true)
		}
		return err
	})
	if err == nil && len(due) > 0 {
		err = s.Run(ctx, Actor{Role: AsSystem}, true, func(*Ledger) error { return nil })
	}
	for _, id := range costly {
		if err == nil {
			err = s.settleCostly(ctx, id)
		}
	}
	return err
}

// settleCostly tries one scheduled booking, and then leaves the write lock to others for nine times as long.
func (s *Service) settleCostly(ctx context.Context, id int64) error {
	const restFactor, longestRest = 9, time.Second
	var took time.Duration
	err := s.Run(ctx, Actor{Role: AsSystem}, true, func(l *Ledger) error {
		began := time.Now()
		defer func() { took = time.Since(began) }()
		return l.settleOne(id, newRound())
	})
	select {
	case <-time.After(min(restFactor*took, longestRest)):
	case <-ctx.Done():
	}
	return cmp.Or(err, ctx.Err())
}

// WakeScheduled has every scheduled booking tried again. A worker calls it as it
// starts, since it may have a new date or new abilities.
func (s *Service) WakeScheduled(ctx context.Context) error {
	return s.Store.WriteBookings(ctx, func(tx Tx) error { return tx.WakeScheduled() })
}

// Outcome is what a call did, or would do.
type Outcome struct {
	Event
	Hotel *hotel.Hotel
	Now   hotel.Moment
	Ways  Ways
	// Rehearsal is true when nothing was written because the call was not confirmed.
	Rehearsal bool
	// Replayed is true when an earlier call had made the booking.
	Replayed bool
	// ChangePending is true when the change that was asked for waits for the channel manager, and Booking is as it was.
	ChangePending bool
	// Token is what confirming this rehearsal needs, where the hotel confirms in the widget.
	Token string
	// Mailed is true when a worker that can send mail will write to the guest.
	Mailed bool
	// stored is the Event in the hotel's own words, if this one is ForGuest.
	stored *Event
}

// Wrote reports whether this very call wrote something.
func (o Outcome) Wrote() bool { return !o.Rehearsal && !o.Replayed && o.Receipt.ID != "" }

func (l *Ledger) Outcome(event Event) (Outcome, error) {
	outcome := Outcome{Event: event, Hotel: l.Hotel, Now: l.Now, Rehearsal: l.rehearsing, Ways: l.service.ways(l.Tx, event.Booking, l.Now)}
	if l.rehearsing {
		outcome.Ways.URL = ""
	}
	if !outcome.Wrote() || event.Booking.Guest.Email == "" || event.Booking.Elsewhere {
		return outcome, nil
	}
	workers, err := l.Tx.Workers(l.Now.Real)
	outcome.Mailed = workers.Mail && !event.Withdrawn()
	return outcome, err
}

func (l *Ledger) Replay(earlier Event) Outcome {
	return Outcome{Event: earlier, Hotel: l.Hotel, Now: l.Now, Replayed: true, Ways: l.service.ways(l.Tx, earlier.Booking, l.Now)}
}

func (s *Service) ways(r Reader, b *Booking, now hotel.Moment) Ways {
	if s.WaysToPay == nil {
		return Ways{URL: b.Payment.URL, BankDetails: r.Hotel().BankDetails}
	}
	return s.WaysToPay(r, b, now)
}
