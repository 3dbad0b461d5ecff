package staff

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// erasedAtOnce keeps the first pass over years of bookings from holding up a guest's write.
const erasedAtOnce = 50

// ErasePastGuests erases the bookings that have outlived the hotel's retention period, if it has one.
// Unlike Erase it goes by the booking: the same guest's later stays, chats and questions have their own time.
func (d *Desk) ErasePastGuests(ctx context.Context) error {
	for wrote := false; ; wrote = true {
		var due []*booking.Booking
		err := d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
			due, _, err = pastGuests(tx, now, 1)
			return err
		})
		if err != nil || len(due) == 0 {
			if wrote {
				d.Store.Scrub(ctx)
			}
			return err
		}
		if err := booking.RunIn(ctx, d.Bookings, d.Store.WriteStaff, booking.Actor{Role: booking.AsSystem}, true, d.eraseSomePastGuests); err != nil {
			return err
		}
	}
}

func pastGuests(tx Tx, now hotel.Moment, limit int) (due []*booking.Booking, leftBy hotel.Day, err error) {
	leftBy, erases := tx.Hotel().Legal.ErasesUpTo(now.Today)
	if erases {
		due, err = tx.PastGuests(leftBy, limit)
	}
	return due, leftBy, err
}

func (d *Desk) eraseSomePastGuests(l *booking.Ledger, tx Tx) error {
	due, leftBy, err := pastGuests(tx, l.Now, erasedAtOnce)
	if err != nil {
		return err
	}
	var all Erased
	for _, b := range due {
		all.List = append(all.List, Reached{Booking: b})
	}
	if err := all.reachNotes(tx, nil); err != nil {
		return err
	}
	// A later block may be held for that guest's next stay.
	all.Notes = slices.DeleteFunc(all.Notes, func(note ReachedNote) bool { return note.Stay.Departure > leftBy })
	return d.eraseReached(l, tx, &all)
}
