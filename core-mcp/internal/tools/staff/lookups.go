package staff

import (
	"context"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func getArrivals(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "get_arrivals", Title: "Arrivals and Departures", Effect: tools.Reads, Output: wire.DayResult{},
		Description: "Use this to see who arrives and who leaves today, or on another date, with their rooms and requests.",
		Input:       tools.Object(nil, tools.Properties{"date": tools.Date("Today at the hotel by default.")}),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.DayInput) (tools.Reply, error) {
			day, err := desk.Day(ctx, in.Date)
			if err != nil {
				return tools.Reply{}, err
			}
			arrivals, arrivalsText := showBookings(day.Arrivals, day.Now)
			departures, departuresText := showBookings(day.Departures, day.Now)
			return tools.Reply{
				Text: fmt.Sprintf("%s\n%s: %d room(s) stay on.\nArrivals: %d%s\nDepartures: %d%s", notice, day.Date, day.StayingOn, len(arrivals), arrivalsText, len(departures), departuresText),
				Data: wire.DayResult{Notice: notice, Date: day.Date.String(), Arrivals: arrivals, Departures: departures, StayingOn: day.StayingOn},
			}, nil
		}),
	}
}

func findBookings(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "find_bookings", Title: "Find Bookings", Effect: tools.Reads, Output: wire.FoundBookings{},
		Description: "Use this to look up bookings and see all their details. With no arguments it lists the latest made. For a booking's history, use list_receipts.",
		Input: tools.Object(nil, pageProperties, tools.Properties{
			"query":  tools.Text(staff.MaxQuery, "Part of a name, email, phone, confirmation number or imported reference; or a room's number."),
			"status": tools.OneOf("Only bookings in this status.", staff.Statuses...),
			"from":   tools.Date("Only stays with a night on or after this date."),
			"to":     tools.Date("Only stays with a night on or before this date."),
		}),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.FindBookingsInput) (tools.Reply, error) {
			found, err := desk.Find(ctx, in)
			if err != nil {
				return tools.Reply{}, err
			}
			bookings, text := showBookings(found.Bookings, found.Now)
			return tools.Reply{
				Text: fmt.Sprintf("%s\n%d booking(s), the latest made first.%s%s", notice, len(bookings), text, more(found.Next)),
				Data: wire.FoundBookings{Notice: notice, Bookings: bookings, NextCursor: found.Next},
			}, nil
		}),
	}
}

func listReceipts(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "list_receipts", Title: "List Receipts", Effect: tools.Reads, Output: wire.Receipts{},
		Description: "Use this to see what was written and by whom, the latest first: for the whole hotel, or the history of one booking.",
		Input:       tools.Object(nil, numberProperty, pageProperties),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.ReceiptsInput) (tools.Reply, error) {
			receipts, next, err := desk.Receipts(ctx, in)
			if err != nil {
				return tools.Reply{}, err
			}
			result := wire.Receipts{Receipts: []wire.StaffReceipt{}, NextCursor: next}
			var text strings.Builder
			fmt.Fprintf(&text, "%d receipt(s), the latest first.", len(receipts))
			for _, r := range receipts {
				shown := wire.StaffReceipt{Receipt: *present.Receipt(r.Receipt), By: string(r.Role), ConfirmationNumber: r.Number, Summary: r.Summary}
				result.Receipts = append(result.Receipts, shown)
				fmt.Fprintf(&text, "\n%s %s, by %s: %s: %s", shown.At, shown.ID, shown.By, strings.TrimSpace(shown.Action+" "+r.Number), r.Summary)
			}
			return tools.Reply{Text: text.String() + more(next), Data: result}, nil
		}),
	}
}

func more(cursor string) string {
	if cursor == "" {
		return ""
	}
	return fmt.Sprintf("\nThere are more: call again with cursor %q.", cursor)
}

func getAttention(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "get_attention", Title: "What Needs Attention", Effect: tools.Reads, Output: wire.Attention{},
		Description: "Use this to see what a person must look at: nights sold both here and on another channel, calendars that cannot be read, and mail, refunds or other jobs that gave up.",
		Input:       tools.Object(nil),
		Handle: func(ctx context.Context, _ tools.Call) (tools.Reply, error) {
			attention, err := desk.Attention(ctx)
			text := "Nothing needs attention."
			if len(attention.Items) > 0 {
				text = fmt.Sprintf("%d thing(s) need attention:", len(attention.Items))
			}
			for _, item := range attention.Items {
				text += "\n- " + item.Message
			}
			return tools.Reply{Text: text, Data: attention}, err
		},
	}
}
