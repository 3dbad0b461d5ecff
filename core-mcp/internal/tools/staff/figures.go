package staff

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

func getOccupancy(desk *staff.Desk) tools.Tool {
	return tools.Tool{
		Name: "get_occupancy", Title: "Occupancy and Revenue", Effect: tools.Reads, Output: wire.Occupancy{},
		Description: "Use this for nights sold, occupancy and revenue over a span, past or coming. Occupancy is confirmed nights out of all rooms' nights. " +
			"Revenue is the confirmed totals with taxes, each spread evenly over its nights; cancellation fees are given apart.",
		Input: tools.Object(nil, tools.Properties{
			"from": tools.Date("The first night; today by default."),
			"to":   tools.Date("The last night, at most five years on; 30 nights by default."),
			"by":   tools.OneOf("The size of a row: day by default, month for spans beyond three months.", "day", "month"),
		}),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.OccupancyInput) (tools.Reply, error) {
			report, err := desk.Occupancy(ctx, in)
			lines := []string{fmt.Sprintf("%d rooms; amounts in %s with all taxes.", report.Rooms, report.Currency), "In all, " + periodText(report.Total)}
			for _, period := range report.Periods {
				lines = append(lines, periodText(period))
			}
			return tools.Reply{Text: strings.Join(lines, "\n"), Data: report}, err
		}),
	}
}

func periodText(p wire.OccupancyPeriod) string {
	plain := func(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }
	span := p.From
	if p.To != p.From {
		span += " to " + p.To
	}
	return fmt.Sprintf("%s: %d nights sold (%g%%), %d on hold, %d blocked; revenue %s, %s a night sold; cancellation fees %s",
		span, p.NightsSold, p.OccupancyPercent, p.NightsOnHold, p.NightsBlocked, plain(p.Revenue), plain(p.AverageRate), plain(p.CancellationFees))
}

func getMissedSearches(counter *missedsearch.Counter, today func(context.Context) hotel.Day) tools.Tool {
	return tools.Tool{
		Name: "get_missed_searches", Title: "What Guests Did Not Find", Effect: tools.Reads, Output: wire.MissedSearches{},
		Description: "Use this to see demand that was turned away: counts of searches that found nothing, by reason, arrival date, party size and feature, " +
			"and wishes that this hotel has no feature for. The last few seconds may not be counted yet.",
		Input: tools.Object(nil, tools.Properties{"days": tools.Integer(1, missedsearch.KeptDays, "How many days back; 30 by default.")}),
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.MissedInput) (tools.Reply, error) {
			report, err := counter.Report(ctx, today(ctx), in.Days)
			report.Notice = notice
			text := fmt.Sprintf("%s\nSearches since %s that found nothing.\nBy reason: %s\nBy arrival: %s\nBy number of guests: %s\nBy feature wished for: %s\nWishes that mean nothing here, in any search: %s",
				notice, report.Since, countsText(report.Reasons), countsText(report.Arrivals), countsText(report.Parties), countsText(report.Features), ownWords(countsText(report.GuestsOwnWords)))
			return tools.Reply{Text: text, Data: report}, err
		}),
	}
}

func countsText(counts []wire.Count) string {
	if len(counts) == 0 {
		return "none"
	}
	parts := make([]string, len(counts))
	for i, count := range counts {
		parts[i] = fmt.Sprintf("%s (%d)", count.Value, count.Searches)
	}
	return strings.Join(parts, ", ")
}
