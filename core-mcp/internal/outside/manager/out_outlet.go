package manager

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// spareLasts is how long nights are kept for a change whose process may have died.
	spareLasts = booking.Patience + 8*time.Second
	// courtesy is how long a call waits for what cannot change its answer, such as its cancellation going out.
	courtesy = 2 * time.Second
)

// A change that is declined writes nothing, so no other bound counts it. Each costs up to four credits.
var changesOfBooking = booking.Allowance{Name: "changes of a booking asked of the channel manager", Most: 12, Per: time.Hour}

func (s *Sender) Note(l *booking.Ledger, subject booking.Subject, isNew bool) error {
	return noteErrand(l, l.Tx.(LinkTx), subject, isNew)
}

func (s *Sender) Lacking(l *booking.Ledger, before, after *booking.Booking) (lacking []booking.KindNights, err error) {
	links, err := l.Tx.(LinkTx).LinksOf(booking.Subject{Booking: after.Number})
	if err != nil {
		return nil, err
	}
	type night struct {
		roomType string
		day      hotel.Day
	}
	types := l.Hotel.ChannelManager.Rooms
	had, wanted, ours := map[night]int{}, map[night]int{}, map[night]int{}
	count := func(counts map[night]int, place Place) {
		for day := range place.Stay.EachNight() {
			if place.RoomType != "" && day >= l.Now.Today {
				counts[night{place.RoomType, day}]++
			}
		}
	}
	for _, room := range roomsToSend(before) {
		count(had, Place{types[room.KindID], room.Stay})
	}
	for _, room := range roomsToSend(after) {
		count(wanted, Place{types[room.KindID], room.Stay})
	}
	for _, link := range links {
		count(ours, link.sure())
	}
	for _, room := range roomsToSend(after) {
		inRun := false
		for day := range room.Stay.EachNight() {
			n := night{types[room.KindID], day}
			lacks := wanted[n] > had[n] && wanted[n] > ours[n]
			if lacks && !inRun {
				lacking = append(lacking, booking.KindNights{KindID: room.KindID, Stay: hotel.Stay{Arrival: day}})
			}
			if inRun = lacks; lacks {
				lacking[len(lacking)-1].Stay.Departure = day + 1
				ours[n]++
			}
		}
	}
	return lacking, nil
}

// addSpares asks for nights as stays of their own, since only a new stay is checked there.
func addSpares(l *booking.Ledger, tx LinkTx, subject booking.Subject, nights []booking.KindNights, keepUntil time.Time) (spares []Link, err error) {
	links, err := tx.LinksOf(subject)
	if err != nil || l.Hotel.ChannelManager == nil {
		return nil, err
	}
	for _, some := range nights {
		spare := Link{
			Subject: subject, KindID: some.KindID, Mark: newMark(subject, slices.Concat(links, spares)), State: LinkWanted,
			Sent: Place{l.Hotel.ChannelManager.Rooms[some.KindID], some.Stay}, KeepUntil: keepUntil,
		}
		if err := tx.SaveLink(&spare); err != nil {
			return nil, err
		}
		spares = append(spares, spare)
	}
	return spares, nil
}

func (s *Sender) Take(ctx context.Context, actor booking.Actor, number string, nights []booking.KindNights) (booking.Answer, func(), error) {
	subject := booking.Subject{Booking: number}
	var spares []Link
	began := s.Bookings.Clock.Now()
	err := s.write(ctx, func(l *booking.Ledger, tx LinkTx) error {
		if actor.Role == booking.AsGuest {
			if wait, err := booking.Spend(tx, l.Now.Real, 0, changesOfBooking.By(number)); err != nil || wait > 0 {
				return cmp.Or[error](err,
					refusal.RateLimited.New("tooManyChanges", "hours", int(math.Ceil(wait.Hours())), "contact", l.Hotel.Contact()).After(wait))
			}
		}
		var err error
		if spares, err = addSpares(l, tx, subject, nights, l.Now.Real.Add(spareLasts)); err != nil {
			return err
		}
		return noteErrand(l, tx, subject, false)
	})
	if err != nil {
		return "", nil, err
	}
	ownOf := func(tx LinkTx) ([]Link, error) {
		links, err := tx.LinksOf(subject)
		return slices.DeleteFunc(links, func(l Link) bool {
			return !slices.ContainsFunc(spares, func(spare Link) bool {
				return spare.ID == l.ID && spare.KeepUntil.UnixMilli() == l.KeepUntil.UnixMilli()
			})
		}), err
	}
	answer := booking.Unanswered
	s.await(ctx, func(tx LinkTx) (bool, error) {
		own, err := ownOf(tx)
		switch {
		case err != nil:
			return false, err
		case len(own) < len(spares):
			state, err := tx.SendState()
			if answer = booking.Declined; state.Rejection.Booking == number && !state.Rejection.At.Before(began) {
				answer = booking.Rejected
			}
			return true, err
		case slices.ContainsFunc(own, func(l Link) bool { return l.State == LinkWanted || l.State == LinkInDoubt }):
			return false, nil
		default:
			// One that was lost on the way is found lacking again.
			answer = ""
		}
		return true, nil
	})
	return answer, func() {
		// If this fails, they are given back when their time is up.
		_ = s.write(context.WithoutCancel(ctx), func(l *booking.Ledger, tx LinkTx) error {
			own, err := ownOf(tx)
			for _, link := range own {
				link.KeepUntil = time.Time{}
				err = cmp.Or(err, tx.SaveLink(&link))
			}
			return cmp.Or(err, noteErrand(l, tx, subject, false))
		})
		s.sendFor(ctx)()
	}, nil
}

func (s *Sender) Await(ctx context.Context, subject booking.Subject) {
	began, awaited, blind := time.Now(), false, false
	s.await(ctx, func(tx LinkTx) (bool, error) {
		errand, err := tx.ErrandOf(subject)
		if awaited = false; err != nil || errand.ID == 0 {
			return true, err
		}
		if b, err := tx.BookingByNumber(subject.Booking); err == nil {
			awaited, blind = b.AwaitsRoom(), sellsBlind(tx.Hotel())
		}
		putOff := errand.NotBefore.After(s.Bookings.Clock.Now().Add(booking.Patience))
		return putOff || !awaited && time.Since(began) > courtesy, nil
	})
	if awaited && blind {
		// If this fails, the next failure of a call does it.
		_ = s.write(context.WithoutCancel(ctx), sellBlind)
	}
}

// await sends until done says so, the channel manager turns out to be down, or patience ends.
func (s *Sender) await(ctx context.Context, done func(LinkTx) (bool, error)) {
	began := s.Bookings.Clock.Now()
	defer s.sendFor(ctx)()
	ctx, cancel := context.WithTimeout(ctx, booking.Patience)
	defer cancel()
	for over, pause := false, lookAgain/8; !over && nap(ctx, pause); pause = min(2*pause, lookAgain) {
		// What is written stands, so a failed read is only a reason to look again.
		_ = s.Store.ReadLinks(ctx, func(tx LinkTx) error {
			finished, err := done(tx)
			if err != nil {
				return err
			}
			state, err := tx.SendState()
			over = finished || state.downSince(began)
			return err
		})
	}
}

func sellsBlind(h *hotel.Hotel) bool {
	return h.ChannelManager != nil && h.ChannelManager.SellWhileDown
}

// sellBlind ends the wait of every hold, if the hotel has chosen to sell while the channel manager is down.
func sellBlind(l *booking.Ledger, tx LinkTx) error {
	if !sellsBlind(l.Hotel) {
		return nil
	}
	errands, err := tx.Errands()
	for _, errand := range errands {
		if !errand.IsNew {
			continue
		}
		c, err := loadCase(l, tx, errand.Subject)
		if err == nil && c.awaited() {
			err = l.Secure(c.booking)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// Firm reports whether all of a hold's rooms are ours there, so that no stay which was sold there has a better claim to them.
func Firm(r booking.Reader, b *booking.Booking) (bool, error) {
	links, err := r.(LinkTx).LinksOf(booking.Subject{Booking: b.Number})
	return !b.AwaitsRoom() && slices.ContainsFunc(links, func(l Link) bool { return l.sure() != Place{} }), err
}
