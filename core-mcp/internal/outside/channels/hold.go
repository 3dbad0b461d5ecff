package channels

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Reclaim gives a kind's freed nights to the outside stays that lack them, and tells the hotel of new overbookings. It is the store's hook.
func Reclaim(l *booking.Ledger, tx Tx, kindID string) error {
	if err := reclaimRooms(ledger{l, tx}, kindID); err != nil {
		return err
	}
	return tellOfOverbookings(ledger{l, tx}, kindID)
}

func reclaimRooms(l ledger, kindID string) error {
	open, err := l.Tx.OpenStays()
	if err != nil {
		return err
	}
	for _, stay := range open {
		if kind := l.Hotel.KindOfRoom(stay.Room); kind == nil || kind.ID != kindID {
			continue
		}
		taken, err := hold(l, stay, false)
		if err == nil && taken > 0 {
			_, err = l.Record(booking.ActionBlock, "room %s for %s, %s: %s came free", stay.Room, stay.Channel, stay.Stay, locale.English.Count(taken, "night"))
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
	nights := stay.Stay.From(l.Now.Today)
	if taken, err = takeNights(l, stay, nights); err != nil {
		return 0, err
	}
	claims, err := claimsOn(l.Tx, stay.Room, nights, l.Now)
	if err != nil {
		return 0, err
	}
	rivals, err := rivalsOf(l.Tx, stay, claims, l.Now.Today)
	if err != nil {
		return 0, err
	}
	after, clash := stay, clashOf(stay, claims)
	own := slices.DeleteFunc(claims, func(c claim) bool { return c.source != stay.Source })
	var held []hotel.Stay
	for _, claim := range own {
		held = append(held, claim.Stay)
	}
	if err := joinBlocks(l, stay, own); err != nil {
		return 0, err
	}
	after.Open = len(nights.Without(held)) > 0
	after.Notified = len(clash.Bookings) > 0 && !stay.Echo
	if after.Notified && !stay.Notified {
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.clashSubject", "room", stay.Room), clash.Phrase())); err != nil {
			return 0, err
		}
	}
	if after.Notified = after.Notified || len(rivals) > 0; !stay.Notified {
		if err := tellOfOverlaps(l.Tx, rivals, nil); err != nil {
			return 0, err
		}
	}
	if unsaved || after != stay {
		err = l.Tx.SaveOutsideStay(after)
	}
	return taken, err
}

// joinBlocks makes one block of those that follow each other within a stay. One that rolls on daily would gain a block a day.
func joinBlocks(l ledger, stay OutsideStay, blocks []claim) error {
	blocks = slices.DeleteFunc(blocks, func(c claim) bool { return len(c.Stay.From(l.Now.Today).Without([]hotel.Stay{stay.Stay})) > 0 })
	for len(blocks) > 0 {
		n := 1
		for n < len(blocks) && blocks[n].Stay.Arrival == blocks[n-1].Stay.Departure {
			n++
		}
		run := blocks[:n]
		if blocks = blocks[n:]; n == 1 {
			continue
		}
		// No night changes hands, so the ledger has nobody to move or to wake.
		for _, part := range run {
			if err := l.Tx.RemoveBlock(part.ID.Serial); err != nil {
				return err
			}
		}
		whole := hotel.Stay{Arrival: max(run[0].Stay.Arrival, stay.Stay.Arrival), Departure: run[n-1].Stay.Departure}
		if err := l.Tx.AddBlock(&booking.Block{Room: stay.Room, Stay: whole, Source: stay.Source, Reason: stay.Channel}); err != nil {
			return err
		}
	}
	return nil
}

// takeNights tries for all at once, since moves that work together may fail one by one.
// Failing that it takes what is free before it moves anyone, so that no move can land there.
func takeNights(l ledger, stay OutsideStay, nights hotel.Stay) (taken int, err error) {
	for step := range 4 {
		claims, err := claimsOn(l.Tx, stay.Room, nights, l.Now)
		var blocked, booked []hotel.Stay
		for _, claim := range claims {
			if claim.source != "" {
				blocked = append(blocked, claim.Stay)
			} else {
				booked = append(booked, claim.Stay.Within(nights))
			}
		}
		unblocked, free := nights.Without(blocked), nights.Without(append(blocked, booked...))
		if err != nil || len(unblocked) == 0 || (stay.Echo && step > 0) {
			return taken, err
		}
		runs := [][]hotel.Stay{unblocked, free, booked, free}[step]
		if stay.Echo {
			runs = free
		}
		for _, run := range runs {
			err := l.Block(&booking.Block{Room: stay.Room, Stay: run, Source: stay.Source, Reason: stay.Channel})
			if err == nil {
				taken += run.Nights()
			} else if !booking.NoRoom(err) {
				return 0, err
			}
		}
	}
	return taken, nil
}

// Clash is nights that both a channel and we have sold, where our guest could not be moved.
type Clash struct {
	OutsideStay
	// Bookings are the confirmation numbers of our guests who are in its room.
	Bookings []string
}

func clashOf(stay OutsideStay, claims []claim) Clash {
	clash := Clash{OutsideStay: stay}
	for _, claim := range claims {
		if claim.booking != "" && !slices.Contains(clash.Bookings, claim.booking) {
			clash.Bookings = append(clash.Bookings, claim.booking)
		}
	}
	return clash
}

func (c Clash) String() string { return c.Phrase().Error() }

func (c Clash) Phrase() locale.Phrase {
	if c.Echo {
		return locale.NewPhrase("notice.echo", "room", c.Room, "channel", Named(c.Channel), "stay", c.Stay, "numbers", c.Bookings)
	}
	return locale.NewPhrase("notice.clash", "room", c.Room, "channel", Named(c.Channel), "stay", c.Stay, "numbers", c.Bookings)
}
