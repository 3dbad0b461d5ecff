package guest

import (
	"context"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

var weekdays = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

func FindDates(engine *search.Engine, bookings *booking.Service, shop Shop) tools.Tool {
	// They are described once, where a model reads them first.
	needs := needsProperties.Bare()
	return tools.Tool{
		Name:  "find_dates",
		For:   tools.AnyStaff,
		Title: "Find Dates",
		Description: "Use this when the dates are flexible (\"a weekend in May, whichever is cheapest\", \"when is the suite free?\"). " +
			"One call gives the cheapest offer for each possible arrival, cheapest first. Party, wishes, extras, code and budget are as in " +
			"find_stay_options, but featurePriorities only break ties: put what the room should have in mustHave.",
		// Its widget goes on to show the rooms of a stay.
		ForHotel: func(h *hotel.Hotel) (string, tools.Origins) {
			return "It searches only " + present.NameAndTown(h) + ".", widgetOrigins(h)
		},
		Input: tools.Object([]string{"earliestArrival", "latestDeparture", "nights"}, needs, tools.LocaleProperty.Bare(), tools.Properties{
			"earliestArrival": tools.Date(""),
			"latestDeparture": tools.Date("At most a year after earliestArrival."),
			"nights":          tools.Integer(1, hotel.MaxNights, ""),
			"arrivalDays":     tools.List(tools.OneOf("", weekdays...), len(weekdays), "Default any. A weekend is fri, with 2 nights."),
			"limit":           tools.Integer(1, search.MaxDatesLimit, "Default 10."),
			"calendar":        tools.Flag("For the widget only."),
		}),
		Output:  wire.DatesResult{},
		Effect:  tools.Reads,
		Failure: "Unable to search for dates. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.DatesInput) (tools.Reply, error) {
			input, err := datesInput(in)
			if err != nil {
				return tools.Reply{}, err
			}
			find := engine.FindDates
			if in.Calendar {
				find = engine.PickerDays
			}
			dates, err := find(ctx, input, codeGate(bookings, call))
			if err != nil {
				return tools.Reply{}, err
			}
			if !in.Calendar {
				shop.Searches.Count(call.Channel, dates.Now.Real.In(dates.Hotel.Zone()))
			}
			found := present.NewDates(dates, in, shop.site(call)).Within(present.ReachOf(call))
			return tools.Reply{Text: found.Text(), Data: found.Structured(), Details: found.Details()}, nil
		}),
	}
}

func datesInput(in wire.DatesInput) (search.DatesInput, error) {
	input := search.DatesInput{Nights: in.Nights, Input: searchInput(wire.SearchInput{
		Arrival: in.EarliestArrival, Departure: in.LatestDeparture,
		NumberOfAdults: in.NumberOfAdults, NumberOfChildren: in.NumberOfChildren, ChildAges: in.ChildAges, NumberOfRooms: in.NumberOfRooms, Parties: in.Parties,
		FeaturePriorities: in.FeaturePriorities, MustHave: in.MustHave, Avoid: in.Avoid, Extras: in.Extras, ExtraCounts: in.ExtraCounts,
		MaxTotalPrice: in.MaxTotalPrice, PromoCode: in.PromoCode, Limit: in.Limit,
	})}
	if len(in.ArrivalDays) > len(weekdays) {
		return input, refusal.Invalid("arrivalDays", "tooManyDays", "max", len(weekdays))
	}
	for _, name := range in.ArrivalDays {
		day, known := locale.ParseWeekday(name)
		if !known {
			return input, refusal.Invalid("arrivalDays", "unknownWeekday", "given", name, "choices", weekdays)
		}
		input.ArrivalDays = append(input.ArrivalDays, day)
	}
	return input, nil
}
