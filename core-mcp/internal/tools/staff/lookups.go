package staff

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func getArrivals(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_arrivals", Title: "Arrivals and Departures", For: tools.AnyStaff,
		Description: "Who arrives and leaves on a date, by default today.",
		Input:       tools.Object(nil, tools.Properties{"date": tools.Date("")}),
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
		Name: "find_bookings", Title: "Find Bookings", For: tools.AnyStaff,
		Description: "Look up bookings in full, the latest first. from and to select by night.",
		Input: tools.Object(nil, pageProperties, tools.Properties{
			"query":  tools.Text(maxQuery, "Part of a name, email, phone or reference; or a room's number."),
			"status": tools.OneOf("", statuses...),
			"unpaid": tools.Flag("The guest still owes something."),
			"from":   tools.Date(""),
			"to":     tools.Date(""),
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
		found, err := desk.Find(ctx, in.Query, staff.Filter{Status: booking.Status(in.Status), Unpaid: in.Unpaid}, first, last, staff.Page(in.Page))
		if err != nil {
			return shown, err
		}
		text.add("%s\n%d booking(s), the latest made first.", notice, len(found.Bookings))
		return wire.FoundBookings{Notice: notice, Bookings: text.bookings(found.Bookings, found.Now), NextCursor: text.cursor(found.Next)}, nil
	})
}

func listReceipts(desk *staff.Desk) tools.Tool {
	return wording(tools.Tool{
		Name: "list_receipts", Title: "List Receipts", For: tools.AnyStaff,
		Description: "What was written and by whom, for the hotel or one booking.",
		Input:       tools.Object(nil, numberProperty, pageProperties),
	}, desk, func(ctx context.Context, l *locale.Language, in wire.ReceiptsInput, text *report) (shown wire.Receipts, err error) {
		history, err := desk.Receipts(ctx, in.ConfirmationNumber, staff.Page(in.Page))
		if err != nil {
			return shown, err
		}
		zone := history.Now.Local.Location()
		text.add("%d receipt(s), the latest first, in hotel time (%s).", len(history.Receipts), zone)
		shown.Receipts = present.Each(history.Receipts, func(r staff.ListedReceipt) wire.StaffReceipt {
			account := present.Account{Differences: r.Changes, Currency: r.Currency, Now: history.Now, Group: r.Group}
			by := string(r.Role) + present.When(r.Account != "", " (%q)", r.Account)
			text.add("%s %s, by %s: %s%s: %s", r.At.In(zone).Format(time.DateTime), r.ID, by, r.Action, labelled(" ", r.Number), locale.Kept(r.Summary))
			// The summary of a change is its account.
			if len(r.Changes) > 1 && r.Action != booking.ActionModify {
				text.add("  %s", strings.Join(account.Lines(), "; "))
			}
			return wire.StaffReceipt{
				Receipt: *present.Receipt(r.Receipt), By: string(r.Role), Account: r.Account, ConfirmationNumber: r.Number, Summary: l.Recall(locale.Kept(r.Summary)),
				Changes: account.Changes(), Currency: r.Currency.Code, Group: r.Group,
			}
		})
		shown.TimeZone, shown.NextCursor = zone.String(), text.cursor(history.Next)
		return shown, err
	})
}

func (r *report) cursor(next string) string {
	if next != "" {
		r.add("There are more: call again with cursor %q.", next)
	}
	return next
}
