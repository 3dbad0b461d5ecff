package staff

import (
	"context"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// maxStaysInText keeps a large hotel's calendar from filling a model's context twice.
const maxStaysInText = 300

func getCalendar(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "get_calendar", Title: "Calendar", Effect: tools.Reads, Output: wire.Calendar{},
		Description: "Use this to see how many rooms of each kind are free night by night, the blocks, and the rates and restrictions that staff have set, with their ids. " +
			"With byRoom it also says who is in which room; in a large hotel, narrow that with roomId or fewer nights.",
		Input: tools.Object(nil, tools.Properties{
			"from":   tools.Date("The first night; today by default."),
			"nights": tools.Integer(1, staff.MaxCalendarNights, fmt.Sprintf("How many nights; %d by default.", staff.DefaultCalendarNights)),
			"roomId": tools.Text(100, "Only this kind of room."),
			"byRoom": tools.Flag("Also list each stay with its room."),
		}),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.CalendarInput) (tools.Reply, error) {
			calendar, err := desk.Calendar(ctx, in)
			calendar.Notice = notice
			return tools.Reply{Text: calendarText(calendar), Data: calendar}, err
		}),
	}
}

func calendarText(calendar wire.Calendar) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nToday is %s. Free rooms on each of %d nights from %s:", notice, calendar.Today, calendar.Nights, calendar.From)
	for _, kind := range calendar.Kinds {
		fmt.Fprintf(&text, "\n%s (roomId %s; rooms %s): %v", kind.Name, kind.ID, strings.Join(kind.Numbers, " "), kind.Free)
	}
	for i, stay := range calendar.Stays {
		if i == maxStaysInText {
			fmt.Fprintf(&text, "\n%d more stays are left out. Narrow the calendar with roomId or fewer nights.", len(calendar.Stays)-i)
			break
		}
		fmt.Fprintf(&text, "\nRoom %s, %s to %s: %s %s", stay.RoomNumber, stay.Arrival, stay.Departure, stay.ConfirmationNumber, ownWords(stay.GuestsOwnWords))
		if stay.Pending {
			text.WriteString(" (pending)")
		}
		if stay.GroupRooms > 0 {
			fmt.Fprintf(&text, " (one of %d rooms)", stay.GroupRooms)
		}
		if stay.Pinned {
			text.WriteString(" (pinned)")
		}
	}
	for _, block := range calendar.Blocks {
		by := "another channel"
		if block.ByStaff {
			by = "staff"
		}
		fmt.Fprintf(&text, "\nBlock %d by %s: room %s, nights of %s to %s, %q", block.ID, by, block.RoomNumber, block.From, block.To, block.Reason)
	}
	for _, rate := range calendar.Rates {
		fmt.Fprintf(&text, "\nRate %d: %s", rate.ID, staff.DescribeRate(rate.RateLine))
	}
	for _, restriction := range calendar.Restrictions {
		fmt.Fprintf(&text, "\nRestriction %d: %s", restriction.ID, staff.DescribeRestriction(restriction.RestrictionLine))
	}
	return text.String()
}
