package staff

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// How many nights the calendar shows.
const (
	DefaultCalendarNights = 14
	MaxCalendarNights     = 93
)

// Stay is a booked room, with just what the calendar and the figures need of its booking.
type Stay struct {
	hotel.Stay
	Number      string
	Room        string
	Guest       booking.Guest
	Pinned      bool
	HoldsNights bool
	// BookingRooms is how many rooms its booking holds.
	BookingRooms int
	// HoldUntil is zero unless the booking is pending.
	HoldUntil  time.Time
	Total, Fee hotel.Money
}

func (s *Stay) pending() bool { return !s.HoldUntil.IsZero() }

func (s *Stay) holds(now hotel.Moment) bool {
	return s.HoldsNights && (!s.pending() || now.Real.Before(s.HoldUntil))
}

func (s *Stay) show() wire.CalendarStay {
	shown := wire.CalendarStay{
		RoomNumber: s.Room, Arrival: s.Arrival.String(), Departure: s.Departure.String(),
		ConfirmationNumber: s.Number, Pending: s.pending(), Pinned: s.Pinned, GuestsOwnWords: s.Guest.Name(),
	}
	if s.BookingRooms > 1 {
		shown.GroupRooms = s.BookingRooms
	}
	return shown
}

// Calendar shows what is free and what takes the rooms, and the lines that staff have set.
func (d *Desk) Calendar(ctx context.Context, in wire.CalendarInput) (calendar wire.Calendar, err error) {
	count := cmp.Or(in.Nights, DefaultCalendarNights)
	if count < 1 || count > MaxCalendarNights {
		return calendar, refusal.Invalid("nights", "fromOneTo", "max", MaxCalendarNights)
	}
	err = d.read(ctx, func(tx Tx, now hotel.Moment) error {
		h := tx.Hotel()
		first, err := dayOr(now.Today, "from", in.From)
		if err != nil {
			return err
		}
		if in.RoomID != "" && h.Kind(in.RoomID) == nil {
			return refusal.NotFound.New("unknownCalendarKind", "given", in.RoomID).In("roomId")
		}
		window := hotel.Stay{Arrival: first, Departure: first + hotel.Day(count)}
		calendar = wire.Calendar{From: first.String(), Nights: count, Today: now.Today.String(), Blocks: []wire.CalendarBlock{}}
		calendar.Rates, calendar.Restrictions = staffLines(h)

		freeIn := map[string][]int{}
		for _, kind := range h.Kinds {
			if in.RoomID == "" || in.RoomID == kind.ID {
				free := slices.Repeat([]int{len(kind.Numbers)}, count)
				calendar.Kinds = append(calendar.Kinds, wire.CalendarKind{ID: kind.ID, Name: kind.Name, Numbers: kind.Numbers, Free: free, Packages: packagesOf(h, &kind)})
				for _, number := range kind.Numbers {
					freeIn[number] = free
				}
			}
		}
		take := func(room string, stay hotel.Stay) (shown bool) {
			free := freeIn[room]
			for i := range free {
				if stay.Has(first + hotel.Day(i)) {
					free[i]--
				}
			}
			return free != nil
		}

		stays, err := tx.Stays(window)
		if err != nil {
			return err
		}
		for _, stay := range stays {
			if stay.holds(now) && take(stay.Room, stay.Stay) && in.ByRoom {
				calendar.Stays = append(calendar.Stays, stay.show())
			}
		}
		blocks, err := tx.BlocksDuring(window)
		for _, block := range blocks {
			if take(block.Room, block.Stay) {
				calendar.Blocks = append(calendar.Blocks, wire.CalendarBlock{
					ID: block.ID, RoomNumber: block.Room, From: block.Stay.Arrival.String(), To: (block.Stay.Departure - 1).String(),
					ByStaff: block.Source == booking.StaffBlock, Reason: block.Reason,
				})
			}
		}
		return err
	})
	return calendar, err
}
