package booking

import (
	"errors"
	"maps"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Obstacle is the taken nights that stood in a scheduled booking's way. Freeing any other cannot help it.
type Obstacle struct {
	BookingID int64
	KindID    string
	Nights    hotel.Stay
	// Rooms is how many must be free on the one night that lacks them. It is 0 where every night has enough,
	// but they could not be had: then any of Nights may help.
	Rooms int
	// Costly is true when finding that out took a long search. Only the worker repeats one, so that no guest waits for it.
	Costly bool
}

// notNow undoes a try at a scheduled booking, and says what may help.
type notNow struct {
	retryAt  time.Time
	obstacle Obstacle
	// untried leaves the booking due.
	untried bool
}

func (notNow) Error() string { return "the booking cannot be made yet" }

// free notes nights that have come free, or that a short stay wants, for settle.
func (l *Ledger) free(kindID string, nights hotel.Stay) {
	if !slices.Contains(l.freed[kindID], nights) {
		l.freed[kindID] = append(l.freed[kindID], nights)
	}
}

// settle does what has fallen due: it ends holds, and offers what is free to
// scheduled bookings, the oldest first. Every write settles before it looks
// for a room and after it frees one, so nobody can step in front of them.
func (l *Ledger) settle() error {
	system := l.as(AsSystem)
	for {
		// A hold that yields frees more nights, which are for the next pass.
		pass, byKind := newRound(), maps.Clone(l.freed)
		clear(l.freed)
		for kindID, freed := range byKind {
			if err := system.reclaim(kindID, freed); err != nil {
				return err
			}
			if err := l.Tx.Reclaim(system, kindID); err != nil {
				return err
			}
			for _, nights := range freed {
				if err := l.wake(kindID, nights, pass); err != nil {
					return err
				}
			}
		}
		due, err := l.Tx.Due(l.Now.Real, false)
		if err != nil {
			return err
		}
		for _, id := range due {
			if err := system.settleOne(id, pass); err != nil {
				return err
			}
		}
		if len(l.freed) == 0 {
			return nil
		}
	}
}

func (l *Ledger) settleOne(id int64, pass *round) error {
	b, err := l.Tx.Booking(id)
	switch {
	case err != nil:
		return err
	case b.ranOut(l.Now):
		return l.expire(b)
	case b.Status != Scheduled || len(l.freed) > 0:
		// In the second case it stays due, and gets its turn once the ended holds have woken those before it.
		return nil
	}
	return l.tryScheduled(b, pass)
}

// wake makes due the scheduled bookings that these freed nights can help.
func (l *Ledger) wake(kindID string, nights hotel.Stay, pass *round) error {
	obstacles, err := l.Tx.Obstacles(kindID, nights)
	for _, obstacle := range obstacles {
		var free int
		if err == nil && obstacle.Rooms > 0 {
			free, err = pass.spareOn(l, kindID, obstacle.Nights.Arrival)
		}
		if err == nil && free >= obstacle.Rooms {
			err = l.Tx.Wake(obstacle.BookingID)
		}
	}
	return err
}

// tryScheduled makes a scheduled booking if it can, and otherwise notes when to try again.
func (l *Ledger) tryScheduled(b *Booking, pass *round) error {
	failure := notNow{retryAt: b.Schedule.NotBefore}
	if !l.Now.Real.Before(failure.retryAt) {
		err := l.Tx.Try(func() error { return l.fulfil(b.clone(), pass) })
		if !errors.As(err, &failure) {
			clear(pass.spare)
			return err
		}
	}
	// Midnight moves the booking horizon. Freed nights and new prices wake it sooner.
	b.DueAt = l.endOf(l.Now.Today)
	for _, sooner := range []time.Time{failure.retryAt, b.Schedule.ExpiresAt} {
		if sooner.After(l.Now.Real) && sooner.Before(b.DueAt) {
			b.DueAt = sooner
		}
	}
	if failure.untried {
		b.DueAt = l.Now.Real
	} else if failure.obstacle.Costly {
		pass.costlyFailures++
	}
	failure.obstacle.BookingID = b.ID
	if err := l.Tx.SaveObstacle(failure.obstacle); err != nil {
		return err
	}
	return l.Tx.SaveBooking(b)
}

// checkSpare fails with a notNow if a night lacks the rooms, however the others are arranged. It names the fullest, which is the last to clear.
func (l *Ledger) checkSpare(b *Booking, pass *round) error {
	var worst Obstacle
	lacking := 0
	for _, room := range b.Rooms {
		for night := range room.Stay.EachNight() {
			free, err := pass.spareOn(l, room.KindID, night)
			if err != nil {
				return err
			}
			nights := hotel.Stay{Arrival: night, Departure: night + 1}
			if wanted := b.wants(room.KindID, nights); wanted-free > lacking {
				worst, lacking = Obstacle{KindID: room.KindID, Nights: nights, Rooms: wanted}, wanted-free
			}
		}
	}
	if lacking > 0 {
		return notNow{obstacle: worst}
	}
	return nil
}

// round is what one pass over the scheduled bookings remembers.
type round struct {
	// spare has the free rooms of each kind and night, until more are taken.
	spare map[kindNight]int
	// costlyFailures counts the long searches that were in vain.
	costlyFailures int
}

func newRound() *round { return &round{spare: map[kindNight]int{}} }

// tired reports whether this booking's search is left to the worker, as one write has had its fill of them: of a group's after one, of any after two.
func (r *round) tired(b *Booking) bool { return r.costlyFailures*len(b.Rooms) >= 2 }

type kindNight struct {
	kindID string
	night  hotel.Day
}

func (r *round) spareOn(l *Ledger, kindID string, night hotel.Day) (int, error) {
	kind, key := l.Hotel.Kind(kindID), kindNight{kindID, night}
	if _, known := r.spare[key]; !known && kind != nil {
		taken, err := l.Tx.Taken(kindID, night)
		if err != nil {
			return 0, err
		}
		r.spare[key] = max(0, len(kind.Numbers)-taken)
	}
	return r.spare[key], nil
}
