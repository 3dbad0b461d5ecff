package staff

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

const (
	// monthlyBeyond is the longest span that is shown day by day unless asked.
	monthlyBeyond = 93
	topMisses     = 15
)

func getOccupancy(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_occupancy", Title: "Occupancy and Revenue", For: tools.AnyStaff,
		Description: "Confirmed nights, occupancy and revenue with taxes, for past or coming nights.",
		Input: tools.Object(nil, tools.Properties{
			"from": tools.Date("Today by default."),
			"to":   tools.Date("The last night; 30 nights by default."),
			"by":   tools.OneOf("", "day", "month"),
		}),
	}, func(ctx context.Context, in wire.OccupancyInput, text *report) (shown wire.Occupancy, err error) {
		first, last, err := optionalDays(in.From, in.To)
		if in.By != "" && in.By != "day" && in.By != "month" {
			err = refusal.Invalid("by", "badPeriod")
		}
		if err != nil {
			return shown, err
		}
		o, err := desk.Occupancy(ctx, first, last)
		if err != nil {
			return shown, err
		}
		text.add("%d rooms; amounts in %s with all taxes.", o.Rooms, o.Currency.Code)
		show := func(label string, p staff.Period) wire.OccupancyPeriod {
			row := wire.OccupancyPeriod{
				From: p.First.String(), To: p.Last.String(), NightsSold: p.Sold, NightsOnHold: p.OnHold, NightsBlocked: p.Blocked,
				OccupancyPercent: math.Round(1000*float64(p.Sold)/float64(o.Rooms*int(p.Last-p.First+1))) / 10,
				Revenue:          o.Currency.Major(p.Revenue), AverageRate: o.Currency.Major(p.AverageRate()), CancellationFees: o.Currency.Major(p.Fees),
			}
			text.add("%s%s%s: %d nights sold (%g%%), %d on hold, %d blocked; revenue %s, %s a night sold; cancellation fees %s",
				label, p.First, present.When(p.Last != p.First, " to %s", p.Last), p.Sold, row.OccupancyPercent, p.OnHold, p.Blocked,
				plain(row.Revenue), plain(row.AverageRate), plain(row.CancellationFees))
			return row
		}
		shown = wire.Occupancy{Currency: o.Currency.Code, Rooms: o.Rooms, Total: show("In all, ", o.Total)}
		periods := o.Days
		if in.By == "month" || (in.By == "" && len(o.Days) > monthlyBeyond) {
			periods = o.Months
		}
		shown.Periods = present.Each(periods, func(p staff.Period) wire.OccupancyPeriod { return show("", p) })
		return shown, nil
	})
}

func getMissedSearches(misses missedsearch.Store, today func(context.Context) hotel.Day) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_missed_searches", Title: "What Guests Did Not Find", For: tools.AnyStaff,
		Description: "Searches that found nothing, by reason, date, party and feature.",
		Input:       tools.Object(nil, tools.Properties{"days": tools.Integer(1, missedsearch.KeptDays, "Back; 30 by default.")}),
	}, func(ctx context.Context, in wire.MissedInput, text *report) (shown wire.MissedSearches, err error) {
		days, err := staff.CountOr("days", in.Days, 30, missedsearch.KeptDays)
		if err != nil {
			return shown, err
		}
		since := today(ctx) - hotel.Day(days) + 1
		text.add("%s\nSearches since %s that found nothing.", notice, since)
		show := func(label string, topic missedsearch.Topic) []wire.Count {
			counts, failure := misses.TopMisses(ctx, topic, since, topMisses)
			err = cmp.Or(err, failure)
			var parts []string
			listed := present.Each(counts, func(c missedsearch.Count) wire.Count {
				parts = append(parts, fmt.Sprintf("%s (%d)", c.Value, c.Searches))
				return wire.Count(c)
			})
			list := cmp.Or(strings.Join(parts, ", "), "none")
			text.add("%s: %s", label, present.Either(topic == missedsearch.ByWish, ownWords(list), list))
			return listed
		}
		shown = wire.MissedSearches{
			Notice: notice, Since: since.String(), Reasons: show("By reason", missedsearch.ByReason), Arrivals: show("By arrival", missedsearch.ByArrival),
			Parties: show("By number of guests", missedsearch.ByParty), Features: show("By feature wished for", missedsearch.ByFeature),
			GuestsOwnWords: show("Wishes that mean nothing here, in any search", missedsearch.ByWish),
		}
		return shown, err
	})
}
