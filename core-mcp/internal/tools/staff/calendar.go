package staff

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

const (
	defaultNights, maxNights = 14, 93
	// maxStaysInText keeps a large hotel's calendar from filling a model's context twice.
	maxStaysInText = 300
)

func getCalendar(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_calendar", Title: "Calendar", For: tools.AnyStaff,
		Description: "Free rooms by room type and night, blocks, and staff's rates and restrictions with their ids. byRoom adds who is where.",
		Input: tools.Object(nil, tools.Properties{
			"from":   tools.Date("Today by default."),
			"nights": tools.Integer(1, maxNights, fmt.Sprintf("%d by default.", defaultNights)),
			"roomId": tools.Text(100, ""),
			"byRoom": tools.Flag(""),
		}),
	}, func(ctx context.Context, in wire.CalendarInput, text *report) (shown wire.Calendar, err error) {
		nights, nightsErr := staff.CountOr("nights", in.Nights, defaultNights, maxNights)
		first, err := optionalDay("from", in.From)
		if err := cmp.Or(nightsErr, err); err != nil {
			return shown, err
		}
		calendar, err := desk.Calendar(ctx, first, nights, in.RoomID)
		if !in.ByRoom {
			calendar.Stays = nil
		}
		return showCalendar(calendar, nights, text), err
	})
}

func showCalendar(c staff.Calendar, nights int, text *report) wire.Calendar {
	shown := wire.Calendar{Notice: notice, From: c.First.String(), Nights: nights, Today: c.Today.String()}
	text.add("%s\nToday is %s. Free rooms on each of %d nights from %s:", notice, c.Today, nights, c.First)
	shown.Kinds = present.Each(c.Kinds, func(k staff.FreeRooms) wire.CalendarKind {
		text.add("%s (roomId %s; rooms %s): %v", k.Name, k.ID, strings.Join(k.Numbers, " "), k.Free)
		return wire.CalendarKind{ID: k.ID, Name: k.Name, Numbers: k.Numbers, Free: k.Free, Packages: staff.PackagesOf(c.Hotel, k.Kind)}
	})
	for i, part := range c.Stays {
		s := part.Of
		stay := wire.CalendarStay{
			RoomNumber: part.Number, Arrival: part.Stay.Arrival.String(), Departure: part.Stay.Departure.String(),
			MovedIn: part.Stay.Arrival != s.Arrival, MovedOut: part.Stay.Departure != s.Departure,
			ConfirmationNumber: s.Number, Pending: s.Pending(), Pinned: s.Pinned, GuestsOwnWords: s.Guest.Name(),
		}
		if s.BookingRooms > 1 {
			stay.GroupRooms = s.BookingRooms
		}
		shown.Stays = append(shown.Stays, stay)
		if i < maxStaysInText {
			text.add("Room %s, %s: %s %s%s", part.Number, part.Stay, s.Number, ownWords(stay.GuestsOwnWords),
				present.When(part.Stay != s.Stay, " (changed rooms; the stay is %s)", s.Stay)+
					present.When(stay.Pending, " (pending)")+present.When(stay.GroupRooms > 0, " (one of %d rooms)", stay.GroupRooms)+present.When(s.Pinned, " (pinned)"))
		} else if i == maxStaysInText {
			text.add("%d more stays are left out. Narrow the calendar with roomId or fewer nights.", len(c.Stays)-i)
		}
	}
	shown.Blocks = present.Each(c.Blocks, func(b booking.Block) wire.CalendarBlock {
		block := showBlock(b)
		text.add("Block %d by %s: %s, %q", b.ID, present.Either(block.ByStaff, "staff", "another channel"), blockText(b), b.Reason)
		return block
	})
	shown.Rates = present.Each(c.Rates, func(r hotel.Rate) wire.StaffRate {
		rate, words := showRate(c.Hotel, r)
		text.add("Rate %d: %s", rate.ID, words)
		return rate
	})
	shown.Restrictions = present.Each(c.Restrictions, func(r hotel.Restriction) wire.StaffRestriction {
		restriction, words := showRestriction(c.Hotel, r)
		text.add("Restriction %d: %s", restriction.ID, words)
		return restriction
	})
	return shown
}

func showBlock(b booking.Block) wire.CalendarBlock {
	return wire.CalendarBlock{
		ID: b.ID, RoomNumber: b.Room, From: b.Stay.Arrival.String(), To: (b.Stay.Departure - 1).String(), ByStaff: b.Source == booking.StaffBlock, Reason: b.Reason,
	}
}

// blockText goes into receipts, so it leaves out the reason, which may name a person.
func blockText(b booking.Block) string {
	return fmt.Sprintf("room %s, nights of %s to %s", b.Room, b.Stay.Arrival, b.Stay.Departure-1)
}
