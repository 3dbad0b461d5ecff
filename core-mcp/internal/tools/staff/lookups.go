package staff

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func getArrivals(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_arrivals", Title: "Arrivals and Departures",
		Description: "Use this to see who arrives and who leaves today, or on another date, with their rooms and requests.",
		Input:       tools.Object(nil, tools.Properties{"date": tools.Date("Today at the hotel by default.")}),
	}, func(ctx context.Context, in wire.DayInput, text *report) (shown wire.DayResult, err error) {
		date, err := optionalDay("date", in.Date)
		if err != nil {
			return shown, err
		}
		day, err := desk.Day(ctx, date)
		shown = wire.DayResult{Notice: notice, Date: day.Date.String(), StayingOn: day.StayingOn}
		text.add("%s\n%s: %d room(s) stay on.\nArrivals: %d", notice, day.Date, day.StayingOn, len(day.Arrivals))
		shown.Arrivals = text.bookings(day.Arrivals, day.Now)
		text.add("Departures: %d", len(day.Departures))
		shown.Departures = text.bookings(day.Departures, day.Now)
		return shown, err
	})
}

const maxQuery = 254

var statuses = []string{string(booking.Confirmed), string(booking.Pending), string(booking.Scheduled), string(booking.Cancelled), string(booking.Expired)}

func findBookings(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "find_bookings", Title: "Find Bookings",
		Description: "Use this to look up bookings and see all their details. With no arguments it lists the latest made. " +
			"For a booking's history, use list_receipts.",
		Input: tools.Object(nil, pageProperties, tools.Properties{
			"query":  tools.Text(maxQuery, "Part of a name, email, phone, confirmation number or imported reference; or a room's number."),
			"status": tools.OneOf("Only bookings in this status.", statuses...),
			"from":   tools.Date("Only stays with a night on or after this date."),
			"to":     tools.Date("Only stays with a night on or before this date."),
		}),
	}, func(ctx context.Context, in wire.FindBookingsInput, text *report) (shown wire.FoundBookings, err error) {
		first, last, err := optionalDays(in.From, in.To)
		if utf8.RuneCountInString(in.Query) > maxQuery {
			err = refusal.Invalid("query", "tooLong", "max", maxQuery)
		} else if in.Status != "" && !slices.Contains(statuses, in.Status) {
			err = refusal.Invalid("status", "oneOf", "choices", statuses)
		}
		if err != nil {
			return shown, err
		}
		found, err := desk.Find(ctx, in.Query, booking.Status(in.Status), first, last, staff.Page(in.Page))
		if err != nil {
			return shown, err
		}
		text.add("%s\n%d booking(s), the latest made first.", notice, len(found.Bookings))
		return wire.FoundBookings{Notice: notice, Bookings: text.bookings(found.Bookings, found.Now), NextCursor: text.cursor(found.Next)}, nil
	})
}

func listReceipts(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "list_receipts", Title: "List Receipts",
		Description: "Use this to see what was written and by whom, the latest first: for the whole hotel, or the history of one booking.",
		Input:       tools.Object(nil, numberProperty, pageProperties),
	}, func(ctx context.Context, in wire.ReceiptsInput, text *report) (shown wire.Receipts, err error) {
		receipts, next, err := desk.Receipts(ctx, in.ConfirmationNumber, staff.Page(in.Page))
		text.add("%d receipt(s), the latest first.", len(receipts))
		shown.Receipts = present.Each(receipts, func(r staff.ListedReceipt) wire.StaffReceipt {
			receipt := *present.Receipt(r.Receipt)
			text.add("%s %s, by %s: %s%s: %s", receipt.At, r.ID, r.Role, r.Action, labelled(" ", r.Number), r.Summary)
			return wire.StaffReceipt{Receipt: receipt, By: string(r.Role), ConfirmationNumber: r.Number, Summary: r.Summary}
		})
		shown.NextCursor = text.cursor(next)
		return shown, err
	})
}

func (r *report) cursor(next string) string {
	if next != "" {
		r.add("There are more: call again with cursor %q.", next)
	}
	return next
}

// maxFailedJobs keeps a mail server's long outage from burying everything else.
const maxFailedJobs = 20

func getAttention(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_attention", Title: "What Needs Attention",
		Description: "Use this to see what a person must look at: nights sold both here and on another channel, calendars that cannot be read, " +
			"and mail, refunds or other jobs that gave up.",
		Input: tools.Object(nil),
	}, func(ctx context.Context, _ struct{}, text *report) (shown wire.Attention, err error) {
		found, err := desk.Attention(ctx)
		shown.Items = attentionItems(found)
		if len(shown.Items) == 0 {
			text.add("Nothing needs attention.")
		} else {
			text.add("%d thing(s) need attention:", len(shown.Items))
		}
		for _, item := range shown.Items {
			text.add("- %s", item.Message)
		}
		return shown, err
	})
}

// attentionItems has the gravest first.
func attentionItems(found staff.Attention) []wire.AttentionItem {
	items := []wire.AttentionItem{}
	add := func(item wire.AttentionItem, format string, args ...any) {
		item.Message = fmt.Sprintf(format, args...)
		items = append(items, item)
	}
	for _, c := range found.Clashes {
		add(wire.AttentionItem{
			Kind: present.Either(c.Echo, "echo", "clash"), Name: c.Channel, RoomNumber: c.Room, ConfirmationNumbers: c.Bookings,
			Arrival: c.Stay.Arrival.String(), Departure: c.Stay.Departure.String(),
		}, "%s has room %s taken from %s, and so has booking %s. %s", c.Channel, c.Room, c.Stay, strings.Join(c.Bookings, ", "), present.Either(c.Echo,
			"The dates are the same, so it is probably that very booking coming back; check in the channel.", "Move or cancel one of the two."))
	}
	slices.SortStableFunc(items, func(a, b wire.AttentionItem) int { return strings.Compare(a.Kind, b.Kind) })
	if found.NoWorker {
		add(wire.AttentionItem{Kind: "worker"},
			"The hotel's server is not running, so no mail is sent, no calendar is read, and guests cannot give a guarantee. Start gauvendi-adapter.")
	}
	for _, s := range found.Failing {
		add(wire.AttentionItem{Kind: "feed", Name: s.Name, RoomNumber: s.Feed.Room, Cause: s.State.Failure, Since: present.Instant(s.State.SucceededAt, found.Now)},
			"%s cannot be read: %s. The nights it last listed stay blocked.", s.Source, s.State.Failure)
	}
	if push := found.Oldest; push.Failure != "" {
		add(wire.AttentionItem{Kind: "pms", Cause: push.Failure, Since: present.Instant(push.Event.OccurredAt, found.Now)},
			"%d event(s) are waiting to reach the hotel's own system: %s", found.Backlog, push.Failure)
	}
	items = append(items, paymentItems(found.Payments)...)
	for i, job := range found.FailedJobs {
		if i == maxFailedJobs {
			add(wire.AttentionItem{Kind: "job"}, "%d more jobs gave up. `gauvendi-core check` lists them all.", len(found.FailedJobs)-i)
			break
		}
		add(wire.AttentionItem{Kind: "job", Name: job.Kind, Cause: job.Error, Since: present.Instant(job.At, found.Now)},
			"Job %d (%s) gave up: %q. Once the cause is mended, `gauvendi-core check --retry-jobs` tries it again.", job.ID, job.Kind, job.Error)
	}
	return items
}
