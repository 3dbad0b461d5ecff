package staff

import (
	"cmp"
	"context"
	"math"
	"reflect"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

var lineProperties = tools.Properties{
	"from":      tools.Date("The first date covered. Leave out for no start."),
	"to":        tools.Date("The last date covered. Leave out for no end."),
	"days":      tools.List(tools.OneOf("", weekdays...), len(weekdays), "Only these weekdays."),
	"rooms":     tools.List(tools.Text(100, ""), hotel.MaxRooms, "Only these kinds of room, by roomId."),
	"package":   tools.Text(100, "Only this package, by its id."),
	"minNights": tools.Integer(1, hotel.RuleNights.Most, "Only stays of at least so many nights."),
	"removeId":  tools.Integer(1, math.MaxInt32, "In place of all the above: the id of a line to remove, from get_calendar."),
}

func lineWrites(desk *staff.Desk) []tools.Tool {
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "set_rate", Title: "Set a Rate", For: tools.OwnerOnly, Effect: tools.Writes,
			Description: "Use this to set or change prices for some dates, or to remove such a line. It applies after the hotel file's rates and survives imports. " +
				"Of two prices the later wins; amounts and percentages all apply. Existing bookings keep their price. " +
				"The result shows sample totals before and after, and has a caveat if no price changes.",
			Input: tools.Object(nil, lineProperties, tools.Properties{
				"price": tools.Amount("A price, for a night unless per says otherwise. With rooms it is those rooms' whole price. " +
					"Without, it replaces the base rate: feature surcharges go on top, and rooms with a price of their own keep that."),
				"percent": tools.Schema{"type": "number", "minimum": hotel.RatePercents.Least, "maximum": hotel.RatePercents.Most}.
					Described("In place of price: 15 raises prices by 15%, -10 lowers them by 10%."),
				"amount": tools.Schema{"type": "number"}.Described("In place of price: added to each night, or taken off if negative, before any percentage."),
				"per": tools.Text(40, `What the price is for: night (the room), personNight, week, personWeek, stay, person, or a block such as "3 nights". `+
					"An amount is per night or personNight. Required with a price where the hotel prices by the person: ask the user which they mean."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.SetRateInput) (staff.Written, error) {
			scope, err := readScope(in.LineScope)
			if err := cmp.Or(checkRemoval(in.RemoveID, in.RateLine), err); err != nil {
				return staff.Written{}, err
			}
			return desk.SetRate(ctx, staff.AskedRate{Scope: scope, Price: in.Price, Percent: in.Percent, Amount: in.Amount, Per: in.Per}, in.RemoveID, in.Confirm)
		}),

		writing(desk, tools.Tool{
			Name: "set_restriction", Title: "Set a Restriction", For: tools.OwnerOnly, Effect: tools.Writes,
			Description: "Use this to limit which stays are sold on some dates, or to remove such a line. " +
				"It adds to the hotel file's restrictions, and survives imports. Every rule must pass, so to lower a minimum stay give replaces: true; " +
				"without it, the result has a caveat if an earlier minimum still holds. No other rule can be lifted.",
			Input: tools.Object(nil, lineProperties, tools.Properties{
				"minStay":           tools.Integer(1, hotel.RuleNights.Most, "The fewest nights, for stays that arrive on a covered date."),
				"maxStay":           tools.Integer(1, hotel.RuleNights.Most, "The most nights, for stays that arrive on a covered date."),
				"closedToArrival":   tools.Flag("No stay may begin on a covered date."),
				"closedToDeparture": tools.Flag("No stay may end on a covered date."),
				"stopSell":          tools.Flag("The covered nights are not sold."),
				"opensAt":           tools.Text(40, "The covered nights go on sale at this time. RFC 3339."),
				"replaces":          tools.Flag("This minStay takes the place of earlier minimums and of whole weeks, for the stays that it covers."),
				"wholeWeeks":        tools.Flag("Only stays of 7, 14, 21… nights."),
				"noticeDays":        tools.Integer(1, hotel.RuleNights.Most, "A stay must be booked at least so many days before its arrival."),
				"lastHour":          tools.Text(5, "Like 20:00, in the hotel's time: booking ends then on the day of arrival or, with noticeDays, on the last day."),
				"goesBy": tools.OneOf("Which stays the rules on length and notice are for: those that arrive on a covered date (the default), "+
					"have any night on one, or have every night on one.", goesBy...),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.SetRestrictionInput) (staff.Written, error) {
			line, err := readRestriction(in.RestrictionLine)
			if err := cmp.Or(checkRemoval(in.RemoveID, in.RestrictionLine), err); err != nil {
				return staff.Written{}, err
			}
			return desk.SetRestriction(ctx, line, in.RemoveID, in.Confirm)
		}),
	}
}

func checkRemoval(removeID int64, line any) error {
	if removeID != 0 && !reflect.ValueOf(line).IsZero() {
		return refusal.Invalid("removeId", "removeAlone")
	}
	return nil
}
