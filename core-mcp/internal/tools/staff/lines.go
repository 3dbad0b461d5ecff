package staff

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// weekdays are as arguments spell them, in the order of time.Weekday.
var weekdays = present.Each([]time.Weekday{0, 1, 2, 3, 4, 5, 6}, weekday)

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
	}
	if r.OpensAt, err = time.Parse(time.RFC3339, in.OpensAt); err != nil && in.OpensAt != "" {
		return r, refusal.Invalid("opensAt", "badInstant")
	}
	r.Scope, err = readScope(in.LineScope)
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
	shown := wire.StaffRate{ID: rate.StaffID, RateLine: wire.RateLine{LineScope: scope}}
	if rate.Price != nil {
		shown.Price = new(h.Currency.Major(rate.Price[0].Amount))
		return shown, "price " + plain(*shown.Price) + " a night" + text
	}
	shown.Percent = new(100 * float64(rate.Change) / float64(hotel.One))
	return shown, fmt.Sprintf("%+g%%%s", *shown.Percent, text)
}

func showRestriction(h *hotel.Hotel, r hotel.Restriction) (wire.StaffRestriction, string) {
	scope, text := showScope(r.Scope)
	line := wire.RestrictionLine{
		LineScope: scope, MinStay: r.MinStay, MaxStay: r.MaxStay, ClosedToArrival: r.ClosedToArrival, ClosedToDeparture: r.ClosedToDeparture,
		StopSell: r.StopSell, OpensAt: present.When(!r.OpensAt.IsZero(), "%s", r.OpensAt.In(h.Zone()).Format(time.RFC3339)),
	}
	rules := slices.DeleteFunc([]string{
		present.When(r.MinStay > 0, "at least %d nights", r.MinStay), present.When(r.MaxStay > 0, "at most %d nights", r.MaxStay),
		present.When(r.ClosedToArrival, "closed to arrival"), present.When(r.ClosedToDeparture, "closed to departure"),
		present.When(r.StopSell, "closed for sale"), labelled("on sale from ", line.OpensAt),
	}, func(rule string) bool { return rule == "" })
	return wire.StaffRestriction{ID: r.StaffID, RestrictionLine: line}, strings.Join(rules, ", ") + text
}

func plain(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }
