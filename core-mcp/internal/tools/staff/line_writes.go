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
	"from":      tools.Date(""),
	"to":        tools.Date("Inclusive."),
	"days":      tools.List(tools.OneOf("", weekdays...), len(weekdays), ""),
	"rooms":     tools.List(tools.Text(100, ""), hotel.MaxRooms, "By roomId."),
	"package":   tools.Text(100, "By id."),
	"minNights": tools.Integer(1, hotel.RuleNights.Most, "Only stays at least this long."),
	"removeId":  tools.Integer(1, math.MaxInt32, "Alone: a line to remove, from get_calendar."),
}

func lineWrites(desk *staff.Desk) []tools.Tool {
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "set_rate", Title: "Set a Rate", For: tools.OwnerOnly, Effect: tools.Writes,
			Description: "Use this to set or change prices for some dates, or to remove such a line; look at get_prices first. " +
				"It applies after the hotel's rates and survives imports. Of two prices the later wins; amounts and percentages all apply. " +
				"Existing bookings keep their price. The result has totals before and after for every party and package.",
			Input: tools.Object(nil, lineProperties, tools.Properties{
				"price": tools.Amount("One price for every party. Without rooms it replaces only the base rate, and feature surcharges go on top."),
				"prices": tools.Schema{"type": "object", "additionalProperties": tools.Amount(""), "maxProperties": hotel.MaxGuestsPerRoom}.
					Described(`Or by party, like {"1": 90, "2": 110, "4": 160}. A party pays its entry or the next higher; with none it cannot book.`),
				"replaces": tools.Flag("The price also replaces earlier amounts and percentages that go by dates alone, such as a season's."),
				"percent": tools.Schema{"type": "number", "minimum": hotel.RatePercents.Least, "maximum": hotel.RatePercents.Most}.
					Described("Or a change: 15 raises prices by 15%, -10 lowers them."),
				"amount": tools.Schema{"type": "number"}.Described("Or added to each night (negative: taken off), before any percentage."),
				"per": tools.Text(40, `night (the room; default), personNight, week, personWeek, stay, person, or like "3 nights". `+
					"Required with a price where the hotel prices by the person: ask the user."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.SetRateInput) (staff.Written, error) {
			scope, err := readScope(in.LineScope)
			if err := cmp.Or(checkRemoval(in.RemoveID, in.RateLine), err); err != nil {
				return staff.Written{}, err
			}
			asked := staff.AskedRate{Scope: scope, Price: in.Price, Prices: in.Prices, Percent: in.Percent, Amount: in.Amount, Per: in.Per, Replaces: in.Replaces}
			return desk.SetRate(ctx, asked, in.RemoveID, in.Confirm)
		}),

		writing(desk, tools.Tool{
			Name: "set_restriction", Title: "Set a Restriction", For: tools.OwnerOnly, Effect: tools.Writes,
			Description: "Limit which stays are sold on some dates, or remove such a line. " +
				"All rules must pass: only a minimum stay can be lowered, with replaces.",
			Input: tools.Object(nil, lineProperties, tools.Properties{
				"minStay":           tools.Integer(1, hotel.RuleNights.Most, "For stays that arrive on these dates."),
				"maxStay":           tools.Integer(1, hotel.RuleNights.Most, ""),
				"closedToArrival":   tools.Flag(""),
				"closedToDeparture": tools.Flag(""),
				"stopSell":          tools.Flag("These nights are not sold."),
				"opensAt":           tools.Text(40, "On sale from then. RFC 3339."),
				"replaces":          tools.Flag(""),
				"wholeWeeks":        tools.Flag(""),
				"noticeDays":        tools.Integer(1, hotel.RuleNights.Most, "Before arrival."),
				"lastHour":          tools.Text(5, "Like 20:00: booking ends then on its last day."),
				"goesBy":            tools.OneOf("What of a stay must fall on the dates; arrival by default.", goesBy...),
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
