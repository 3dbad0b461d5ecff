package staff

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Stay is a booked room, with just what the calendar and the figures need of its booking.
type Stay struct {
	hotel.Stay
	// ID is the booked room's.
	ID     int64
	Number string
	Room   string
	// MovedOn and Earlier are as in booking.Room.
	MovedOn     hotel.Day
	Earlier     []booking.Lodging
	Guest       booking.Guest
	Pinned      bool
	HoldsNights bool
	// Roomless is true of another channel's overbooking: it is sold, and blocks hold what nights it has.
	Roomless bool
	// BookingRooms is how many rooms its booking holds.
	BookingRooms int
	// HoldUntil is zero unless the booking is pending.
	HoldUntil  time.Time
	Total, Fee hotel.Money
}

// Pending reports whether its booking waits for a guarantee.
func (s *Stay) Pending() bool { return !s.HoldUntil.IsZero() }

func (s *Stay) holds(now hotel.Moment) bool {
	return s.Roomless || s.HoldsNights && (!s.Pending() || now.Real.Before(s.HoldUntil))
}

// Lodging is the part of a Stay that is spent in one room.
type Lodging struct {
	booking.Lodging
	Of *Stay
}

// Calendar is what takes the rooms on some nights, and all the lines that staff have set.
type Calendar struct {
	Hotel        *hotel.Hotel
	Today, First hotel.Day
	Kinds        []FreeRooms
	Stays        []Lodging
	Blocks       []booking.Block
	Lines
}

// FreeRooms counts a kind's free rooms, night by night.
type FreeRooms struct {
	*hotel.Kind
	Free []int
}

// Calendar covers count nights, from tonight by default, and all kinds unless one is named.
func (d *Desk) Calendar(ctx context.Context, first hotel.Day, count int, kindID string) (calendar Calendar, err error) {
	err = d.read(ctx, func(tx Tx, now hotel.Moment) error {
		h, first := tx.Hotel(), cmp.Or(first, now.Today)
		if kindID != "" && h.Kind(kindID) == nil {
			return refusal.NotFound.New("unknownCalendarKind", "given", kindID).In("roomId")
		}
		window := hotel.Stay{Arrival: first, Departure: first + hotel.Day(count)}
		calendar = Calendar{Hotel: h, Today: now.Today, First: first, Lines: LinesOf(h)}

		freeIn := map[string][]int{}
		for _, kind := range h.Kinds {
			if kindID == "" || kindID == kind.ID {
				free := slices.Repeat([]int{len(kind.Numbers)}, count)
				calendar.Kinds = append(calendar.Kinds, FreeRooms{&kind, free})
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
			room := booking.Room{Number: stay.Room, Stay: stay.Stay, Earlier: stay.Earlier}
			for _, lodging := range room.Lodgings(stay.Stay) {
				if stay.holds(now) && !stay.Roomless && lodging.Stay.Overlaps(window) && take(lodging.Number, lodging.Stay) {
					calendar.Stays = append(calendar.Stays, Lodging{lodging, &stay})
				}
			}
		}
		blocks, err := tx.BlocksDuring(window)
		for _, block := range blocks {
			if take(block.Room, block.Stay) {
				calendar.Blocks = append(calendar.Blocks, block)
			}
		}
		return err
	})
	return calendar, err
}
