package booking

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Outlet is the hotel's channel manager, as the rules see it: nights are sold here only once they are ours there.
//
// No write waits for it. A new booking is held until the outlet calls Secure or Decline. Any other write that takes
// nights is rolled back, and run again when they have been taken there: in the same call or, for a guest's PendingChange, later.
type Outlet interface {
	// Note has the outlet bring a subject in step once the transaction has committed. A new one cannot be there already.
	Note(l *Ledger, subject Subject, isNew bool) error
	// Lacking lists the nights that a write adds to a booking, and that are not ours there.
	Lacking(l *Ledger, before, after *Booking) ([]KindNights, error)
	// Take takes nights there for a booking. Those that it does not have by the time of release are given back.
	Take(ctx context.Context, actor Actor, number string, nights []KindNights) (answer Answer, release func(), err error)
	// Await gives the outlet a few seconds to bring a subject in step.
	Await(ctx context.Context, subject Subject)
}

// Subject is a booking, by its number, or a block of staff.
type Subject struct {
	Booking string
	Block   int64
}

func (s Subject) String() string {
	if s.Booking == "" {
		return fmt.Sprint("block ", s.Block)
	}
	return "booking " + s.Booking
}

// KindNights is one room of a kind for some nights.
type KindNights struct {
	KindID string
	Stay   hotel.Stay
}

// Answer is what the outlet has said about some nights. It is empty if they are ours, or if there was no need to ask.
type Answer string

const (
	// Asked is Unanswered for as long as the call that made the booking waits, and will give the answer itself.
	Asked      Answer = "asked"
	Unanswered Answer = "unanswered"
	// Declined is a no for lack of a room, and Rejected a no for any other reason.
	Declined Answer = "declined"
	Rejected Answer = "rejected"
)

func (a Answer) isNo() bool { return a == Declined || a == Rejected }

const (
	// Patience is how long a call waits for the outlet. It leaves time for a payment link within a host's 15 seconds.
	Patience = 7 * time.Second
	// retryDeclined gives the stay that took a scheduled booking's room there the time to come in.
	retryDeclined = 15 * time.Minute
)

// AwaitsRoom is true of a hold whose rooms are not yet ours at the channel manager. Nothing is asked of its guest until they are.
func (b *Booking) AwaitsRoom() bool { return b.Status == Pending && b.Answer != "" }

// NotHad is true of a booking that ended because the channel manager said no, or never answered.
func (b *Booking) NotHad() bool { return b.Status == Expired && b.Answer != "" }

// dealings is what one write has to do with the outlet.
type dealings struct {
	// answer is about the nights that an earlier run of this write lacked.
	answer Answer
	// subject is what the caller has written to, and lacking the nights that it must have there first.
	subject Subject
	lacking []KindNights
}

func (l *Ledger) hasOutlet() bool {
	return l.Hotel.ChannelManager != nil && l.service.Outlet != nil && !l.rehearsing
}

// awaitRoom makes a new booking a hold if any of its rooms is sold through the outlet too.
func (l *Ledger) awaitRoom(b *Booking) {
	soldThere := func(r *Room) bool {
		return l.Hotel.ChannelManager.Rooms[r.KindID] != "" && r.Stay.Departure > l.Now.Today
	}
	if l.hasOutlet() && slices.ContainsFunc(b.Rooms, soldThere) {
		until := l.Now.Real.Add(l.holdTime())
		b.Status, b.Answer, b.HoldUntil, b.DueAt = Pending, Asked, until, until
	}
}

func (b *Booking) checkHasRoom() error {
	if b.AwaitsRoom() {
		return refusal.InvalidState.New("awaitsRoom", "number", b.Number)
	}
	return nil
}

// clearWithOutlet holds an event against what is ours there. Every event passes here, so no kind of write gets round it.
func (l *Ledger) clearWithOutlet(event Event) error {
	b := event.Booking
	if !l.hasOutlet() || event.Move != nil || b.Elsewhere {
		return nil
	}
	if event.Before != nil && event.Before.Status != Scheduled {
		lacking, err := l.service.Outlet.Lacking(l, event.Before, b)
		switch answer := l.dealings.answer; {
		case err != nil:
			return err
		case len(lacking) == 0:
		case b.AwaitsRoom():
			return b.checkHasRoom()
		case event.Before.ChangeWaits(l.Now):
			// Its nights would be asked for twice.
			return l.managerSilent()
		case answer == "":
			// The write goes on, so that nothing is taken there for one that fails for another reason, such as a lack of consent.
			l.dealings.subject, l.dealings.lacking = Subject{Booking: b.Number}, lacking
		case answer.isNo():
			return answer.refusal(l.Hotel, l.Actor.Role)
		case !l.Hotel.ChannelManager.SellWhileDown:
			return l.managerSilent()
		}
	}
	return l.noteForOutlet(Subject{Booking: b.Number}, b.AwaitsRoom())
}

// managerSilent is not Busy, which tells a page that the write may have gone through.
func (l *Ledger) managerSilent() error {
	return refusal.InvalidState.New("managerSilent", "contact", l.Hotel.Contact()).After(time.Minute)
}

func (a Answer) refusal(h *hotel.Hotel, role Role) error {
	if a == Rejected {
		return refusal.InvalidState.New("managerRejected", "contact", h.Contact())
	}
	if role == AsStaff {
		return refusal.RoomBooked.New("managerDeclined")
	}
	return refusal.RoomBooked.New("roomGone")
}

func (l *Ledger) noteForOutlet(subject Subject, isNew bool) error {
	if !l.hasOutlet() {
		return nil
	}
	if l.Actor.Role != AsSystem {
		l.dealings.subject = subject
	}
	return l.service.Outlet.Note(l, subject, isNew)
}

func (l *Ledger) noteBlock(block Block, isNew bool) error {
	if block.Source != StaffBlock {
		return nil
	}
	return l.noteForOutlet(Subject{Block: block.ID}, isNew)
}

var errLacksNights = errors.New("the write needs nights that are not ours at the channel manager")

// withOutlet runs a write, and again after taking there the nights that it lacked.
func (s *Service) withOutlet(ctx context.Context, actor Actor, write func(*dealings) error) error {
	// Nights can be given back there between two runs, but not again and again.
	const mostTakes = 2
	var releases []func()
	var d dealings
	err := write(&d)
	for errors.Is(err, errLacksNights) {
		answer, release := Unanswered, func() {}
		if len(releases) < mostTakes {
			if answer, release, err = s.Outlet.Take(ctx, actor, d.subject.Booking, d.lacking); err != nil {
				break
			}
		}
		d, releases = dealings{answer: answer}, append(releases, release)
		err = write(&d)
	}
	for _, release := range releases {
		release()
	}
	if d.subject != (Subject{}) && err == nil {
		s.Outlet.Await(ctx, d.subject)
	}
	return err
}

// Answered completes the outcome of making a booking with what the outlet has said since, and refuses if that is no.
func (s *Service) Answered(ctx context.Context, role Role, o *Outcome) error {
	if o.Booking.AwaitsRoom() {
		if o.Replayed && s.Outlet != nil {
			s.Outlet.Await(ctx, Subject{Booking: o.Booking.Number})
		}
		if s.refresh(ctx, o); o.Booking.Answer == Asked {
			s.stopAsking(context.WithoutCancel(ctx), o)
		}
	}
	if o.Booking.NotHad() && o.Booking.Answer.isNo() {
		return o.Booking.Answer.refusal(o.Hotel, role)
	}
	return nil
}

// stopAsking leaves the answer to a mail. If that cannot be stored, the booking's age says the same a little later.
func (s *Service) stopAsking(ctx context.Context, o *Outcome) {
	_ = s.Store.WriteBookings(ctx, func(tx Tx) error {
		b, err := tx.Booking(o.Booking.ID)
		if err != nil || b.Answer != Asked {
			return err
		}
		b.Answer = Unanswered
		return tx.SaveBooking(b)
	})
	s.refresh(ctx, o)
}

// AnsweredInCall reports whether the call that made a booking is still waiting to tell its guest of this event.
func (e Event) AnsweredInCall() bool {
	return e.Before != nil && e.Before.Answer == Asked && e.Receipt.At.Sub(e.Booking.CreatedAt) < Patience
}

// Secure ends a hold's wait for its rooms. It is confirmed or, if it has a guarantee to give, gets the whole time for that.
func (l *Ledger) Secure(b *Booking) error {
	origin, err := l.Tx.Origin(b.ID)
	if err != nil {
		return err
	}
	// What follows is bounded as if the guest's own call had caused it.
	onBehalf := l.as(AsSystem)
	onBehalf.Actor.Origin = origin
	before, until, action := b.clone(), l.Now.Real.Add(l.holdTime()), ActionSecure
	if b.Answer = ""; !b.Guarantee.Waits() {
		b.Status, until, action = Confirmed, time.Time{}, ActionConfirm
	}
	if err := l.holdUntil(b, until); err != nil {
		return err
	}
	_, err = onBehalf.publish(action, Event{Booking: b, Before: before})
	return err
}

// Decline ends a hold whose rooms the outlet does not have.
func (l *Ledger) Decline(b *Booking, no Answer) error {
	before := b.clone()
	b.Answer, b.HoldUntil = no, time.Time{}
	return l.end(b, before)
}

// waitAgain puts a scheduled booking that got no room there back on the list, in its old place.
func (l *Ledger) waitAgain(b *Booking) error {
	b.Status, b.Answer, b.Guarantee, b.Payment.Due = Scheduled, "", hotel.GuaranteeNone, 0
	b.HoldUntil, b.DueAt, b.Yielded = time.Time{}, l.Now.Real.Add(retryDeclined), false
	// With its old obstacle, the nights that it now frees would wake it at once.
	return l.Tx.SaveObstacle(Obstacle{BookingID: b.ID})
}
