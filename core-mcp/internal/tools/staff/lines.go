package staff

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// weekdays are as arguments spell them, in the order of time.Weekday.
var weekdays = present.Each([]time.Weekday{0, 1, 2, 3, 4, 5, 6}, weekday)

var goesBy = []string{string(hotel.ByArrival), string(hotel.ByAnyNight), string(hotel.ByEveryNight)}

func weekday(day time.Weekday) string { return strings.ToLower(day.String()[:3]) }

func readScope(in wire.LineScope) (scope hotel.Scope, err error) {
	scope = hotel.Scope{Rooms: in.Rooms, MinNights: in.MinNights}
	if in.Package != "" {
		scope.Packages = []string{in.Package}
	}
	scope.From, scope.To, err = optionalDays(in.From, in.To)
	for _, name := range in.Days {
		day := slices.Index(weekdays, strings.ToLower(name))
		if day < 0 && err == nil {
			err = refusal.Invalid("days", "unknownWeekday", "given", name, "choices", weekdays)
		}
		scope.Days = append(scope.Days, time.Weekday(day))
	}
	return scope, err
}

func readRestriction(in wire.RestrictionLine) (r hotel.Restriction, err error) {
	r = hotel.Restriction{
		MinStay: in.MinStay, MaxStay: in.MaxStay, ClosedToArrival: in.ClosedToArrival, ClosedToDeparture: in.ClosedToDeparture, StopSell: in.StopSell,
		StayRules: hotel.StayRules{Replaces: in.Replaces, WholeWeeks: in.WholeWeeks, NoticeDays: in.NoticeDays},
	}
	if r.OpensAt, err = time.Parse(time.RFC3339, in.OpensAt); err != nil && in.OpensAt != "" {
		return r, refusal.Invalid("opensAt", "badInstant")
	}
	if hour, err := time.Parse("15:04", in.LastHour); err == nil {
		r.LastHour = new(hotel.TimeOfDay(hour.Hour()*60 + hour.Minute()))
	} else if in.LastHour != "" {
		return r, refusal.Invalid("lastHour", "badHour")
	}
	if in.GoesBy != "" && !slices.Contains(goesBy, in.GoesBy) {
		return r, refusal.Invalid("goesBy", "badGoesBy", "choices", goesBy)
	}
	// The default is left empty, so that a line is known again whether or not it was spelled out.
	if r.Scope, err = readScope(in.LineScope); in.GoesBy != string(hotel.ByArrival) {
		r.GoesBy = hotel.GoesBy(in.GoesBy)
	}
	return r, err
}

func showScope(scope hotel.Scope) (wire.LineScope, string) {
	shown := wire.LineScope{
		From: present.When(scope.From != 0, "%s", scope.From), To: present.When(scope.To != 0, "%s", scope.To),
		Days: present.Each(scope.Days, weekday), Rooms: scope.Rooms, Package: strings.Join(scope.Packages, ", "), MinNights: scope.MinNights,
	}
	return shown, " for " + cmp.Or(strings.Join(scope.Rooms, " and "), "all rooms") +
		labelled(" in package ", shown.Package) + labelled(" from ", shown.From) + labelled(" to ", shown.To) + labelled(" on ", strings.Join(shown.Days, "/")) +
		present.When(scope.To == 0, " with no end date") + present.When(scope.MinNights > 0, " in stays of %d nights or more", scope.MinNights)
}

func showRate(h *hotel.Hotel, rate hotel.Rate) (wire.StaffRate, string) {
	scope, text := showScope(rate.Scope)
	shown := wire.StaffRate{ID: rate.StaffID, RateLine: wire.RateLine{
		LineScope: scope, Per: string(rate.Per), Prices: map[string]float64{}, Replaces: rate.Replaces,
	}}
	if rate.Price != nil {
		steps := present.Each(rate.Price, func(step hotel.PriceStep) string {
			amount := h.Currency.Major(step.Amount)
			if step.Adults == 0 {
				shown.Price = &amount
				return plain(amount)
			}
			shown.Prices[strconv.Itoa(step.Adults)] = amount
			return fmt.Sprintf("%s for %s", plain(amount), locale.English.Count(step.Adults, "guest"))
		})
		return shown, "price " + strings.Join(steps, ", ") + unitText(rate.Per) + text + present.When(rate.Replaces, ", in place of earlier seasonal changes")
	}
	if rate.Amount != 0 {
		shown.Amount = new(h.Currency.Major(rate.Amount))
		return shown, present.When(rate.Amount > 0, "+") + plain(*shown.Amount) + unitText(rate.Per) + text
	}
	shown.Percent = new(100 * float64(rate.Change) / float64(hotel.One))
	return shown, fmt.Sprintf("%+g%%%s", *shown.Percent, text)
}

func unitText(per hotel.Per) string {
	length := map[int]string{hotel.WholeStay: " a stay", 1: " a night", hotel.NightsPerWeek: " a week"}[per.Nights()]
	return present.When(per.ByPerson(), " a person") + cmp.Or(length, fmt.Sprintf(" for %d nights", per.Nights()))
}

func showRestriction(h *hotel.Hotel, r hotel.Restriction) (wire.StaffRestriction, string) {
	scope, text := showScope(r.Scope)
	line := wire.RestrictionLine{
		LineScope: scope, MinStay: r.MinStay, MaxStay: r.MaxStay, ClosedToArrival: r.ClosedToArrival, ClosedToDeparture: r.ClosedToDeparture,
		StopSell: r.StopSell, OpensAt: present.When(!r.OpensAt.IsZero(), "%s", r.OpensAt.In(h.Zone()).Format(time.RFC3339)),
		Replaces: r.Replaces, WholeWeeks: r.WholeWeeks, NoticeDays: r.NoticeDays, GoesBy: string(r.GoesBy),
	}
	if r.LastHour != nil {
		line.LastHour = r.LastHour.String()
	}
	text += map[hotel.GoesBy]string{
		hotel.ByAnyNight: ", for stays with any night on those dates", hotel.ByEveryNight: ", for stays with every night on those dates",
	}[r.GoesBy]
	rules := slices.DeleteFunc([]string{
		present.When(r.MinStay > 0, "at least %s", locale.English.Count(r.MinStay, "night")) +
			present.When(r.Replaces, " in place of earlier minimums"),
		present.When(r.MaxStay > 0, "at most %d nights", r.MaxStay), present.When(r.WholeWeeks, "whole weeks only"),
		present.When(r.NoticeDays > 0, "booked at least %s ahead", locale.English.Count(r.NoticeDays, "day")),
		present.When(r.LastHour != nil, "booked before %s on the %s", line.LastHour, present.Either(r.NoticeDays > 0, "last day", "day of arrival")),
		present.When(r.ClosedToArrival, "closed to arrival"), present.When(r.ClosedToDeparture, "closed to departure"),
		present.When(r.StopSell, "closed for sale"), labelled("on sale from ", line.OpensAt),
	}, func(rule string) bool { return rule == "" })
	return wire.StaffRestriction{ID: r.StaffID, RestrictionLine: line}, strings.Join(rules, ", ") + text
}

// showCaveat has only words for a minimum that took effect, but whose stays something else keeps off sale.
func showCaveat(c *staff.Caveat) (*wire.LineCaveat, string) {
	stay := fmt.Sprintf("a stay of %s in %s from %s", locale.English.Count(c.Stay.Nights(), "night"), c.Kind.Name, c.Stay.Arrival)
	shown := &wire.LineCaveat{Kind: "minimumHolds", RoomName: c.Kind.Name, Arrival: c.Stay.Arrival.String()}
	var rule string
	switch c.Refused.Cause.Kind {
	case "minStay":
		shown.MinStay, rule = c.Refused.Nights, fmt.Sprintf("minimum of %d nights", c.Refused.Nights)
	case "wholeWeeks":
		shown.WholeWeeks, rule = true, "rule of whole weeks"
	default:
		return nil, fmt.Sprintf("But no stay of that length that was tried is for sale, such as %s. %s", stay, locale.English.Refusal(c.Refused.Cause))
	}
	return shown, fmt.Sprintf("But an earlier %s still holds, so %s is still refused. To lower the minimum, send this line with replaces: true.", rule, stay)
}

func plain(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }
