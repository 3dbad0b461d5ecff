package channels

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Reclaim gives a kind's freed nights to the outside stays that lack them. It is the store's hook.
func Reclaim(l *booking.Ledger, tx Tx, kindID string) error {
	open, err := tx.OpenStays()
	if err != nil {
		return err
	}
	for _, stay := range open {
		if kind := l.Hotel.KindOfRoom(stay.Room); kind == nil || kind.ID != kindID {
			continue
		}
		taken, err := hold(ledger{l, tx}, stay, false)
		if err == nil && taken > 0 {
			_, err = l.Record(booking.ActionBlock, "room %s for %s, %s: %s came free", stay.Room, stay.Channel, stay.Stay, nights(taken))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hold blocks every coming night of a stay that can be had, moving our guests
// within their kind. It stores the stay if it is new or its state has changed,
// and returns the number of nights that it took.
func hold(l ledger, stay OutsideStay, unsaved bool) (taken int, err error) {
	h := &holder{Ledger: l.Ledger, stay: stay, coming: coming(stay.Stay, l.Now.Today)}
	if err := h.takeNights(); err != nil {
		return 0, err
	}
	after := stay
	if after.Open, err = h.lacksNights(); err != nil {
		return 0, err
	}
	clashing, err := clashingBookings(l.Tx, stay, l.Now)
	if err != nil {
		return 0, err
	}
	after.Told = len(clashing) > 0 && !stay.Echo
	if after.Told && !stay.Told {
		clash := Clash{Channel: stay.Channel, Room: stay.Room, Stay: stay.Stay, Bookings: clashing}
		if err := l.Tx.Enqueue(notify.HotelNotice("Room "+stay.Room+" is booked twice", clash.String())); err != nil {
			return 0, err
		}
	}
	if unsaved || after != stay {
		err = l.Tx.SaveOutsideStay(after)
	}
	return h.taken, err
}

type holder struct {
	*booking.Ledger
	stay   OutsideStay
	coming hotel.Stay
	taken  int
}

// takeNights tries for all at once, since moves that work together may fail one by one.
// Failing that it takes what is free before it moves anyone, so that no move can land there.
func (h *holder) takeNights() error {
	notBlocked := func(claims []allot.Claim) []hotel.Stay {
		return without(h.coming, staysOf(claims, func(c allot.Claim) bool { return c.ID.Block }))
	}
	free := func(claims []allot.Claim) []hotel.Stay {
		return without(h.coming, staysOf(claims, func(allot.Claim) bool { return true }))
	}
	booked := func(claims []allot.Claim) []hotel.Stay {
		stays := staysOf(claims, func(c allot.Claim) bool { return !c.ID.Block })
		for i, stay := range stays {
			stays[i] = hotel.Stay{Arrival: max(stay.Arrival, h.coming.Arrival), Departure: min(stay.Departure, h.coming.Departure)}
		}
		return stays
	}
	steps := []func([]allot.Claim) []hotel.Stay{notBlocked, free, booked, free}
	if h.stay.Echo {
		steps = steps[1:2]
	}
	for _, wanted := range steps {
		claims, err := claimsOn(h.Tx, h.stay.Room, h.coming)
		if err != nil || len(notBlocked(claims)) == 0 {
			return err
		}
		for _, run := range wanted(claims) {
			err := h.Block(&booking.Block{Room: h.stay.Room, Stay: run, Source: h.stay.Source, Reason: h.stay.Channel})
			if err == nil {
				h.taken += run.Nights()
			} else if !booking.NoRoom(err) {
				return err
			}
		}
	}
	return nil
}

func (h *holder) lacksNights() (bool, error) {
	claims, err := claimsOn(h.Tx, h.stay.Room, h.coming)
	if err != nil {
		return false, err
	}
	own, err := staysBlockedBy(h.Tx, claims, h.stay.Source)
	return len(without(h.coming, own)) > 0, err
}

// staysBlockedBy picks from claims the blocks of one source.
func staysBlockedBy(r booking.Reader, claims []allot.Claim, source string) (stays []hotel.Stay, err error) {
	for _, claim := range claims {
		if !claim.ID.Block {
			continue
		}
		block, _, err := r.Block(claim.ID.Serial)
		if err != nil {
			return nil, err
		}
		if block.Source == source {
			stays = append(stays, claim.Stay)
		}
	}
	return stays, nil
}

// clashingBookings lists the confirmation numbers of our guests who are in an outside stay's room.
func clashingBookings(r booking.Reader, stay OutsideStay, now hotel.Moment) (numbers []string, err error) {
	claims, err := claimsOn(r, stay.Room, coming(stay.Stay, now.Today))
	if err != nil {
		return nil, err
	}
	for _, claim := range claims {
		if claim.ID.Block {
			continue
		}
		b, err := r.BookingOfRoom(claim.ID.Serial)
		if err != nil {
			return nil, err
		}
		if b.AsOf(now).Status.Live() && !slices.Contains(numbers, b.Number) {
			numbers = append(numbers, b.Number)
		}
	}
	return numbers, nil
}

// Clash is nights that both a channel and we have sold, where our guest could not be moved.
type Clash struct {
	Channel string
	Room    string
	// Stay is the channel's.
	Stay hotel.Stay
	// Bookings are our confirmation numbers.
	Bookings []string
	// ProbableEcho is true if the channel seems only to repeat our own calendar.
	ProbableEcho bool
}

func (c Clash) String() string {
	ours := "booking " + strings.Join(c.Bookings, " and ")
	if c.ProbableEcho {
		return fmt.Sprintf("Room %s is closed in %s from %s, probably because of our own %s.", c.Room, c.Channel, c.Stay, ours)
	}
	return fmt.Sprintf("Room %s is taken in %s from %s, and also by our %s. That guest could not be moved to a like room. "+
		"Move one of the two guests to another room, or cancel one of the bookings.", c.Room, c.Channel, c.Stay, ours)
}
