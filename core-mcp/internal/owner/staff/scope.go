package staff

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

// Weekdays are the names of the days, in the order of time.Weekday.
var Weekdays = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

func readScope(h *hotel.Hotel, today hotel.Day, in wire.LineScope) (scope hotel.Scope, err error) {
	scope = hotel.Scope{Package: in.Package, MinNights: in.MinNights}
	if scope.From, err = dayOr(0, "from", in.From); err != nil {
		return scope, err
	}
	if scope.To, err = dayOr(0, "to", in.To); err != nil {
		return scope, err
	}
	switch {
	case scope.EndsBeforeStart():
		return scope, fault.Invalid("to", "to is the last date covered, so it cannot be before from")
	case scope.To != 0 && scope.To < today:
		return scope, fault.Invalid("to", "Those dates have passed: today is %s", today)
	case in.Package != "" && h.Package(in.Package) == nil:
		return scope, fault.New(fault.NotFound, "There is no package %.80q. get_hotel_info lists them.", in.Package).In("package")
	case !hotel.RuleNights.Has(in.MinNights):
		return scope, fault.Invalid("minNights", "minNights must be from 1 to %d", hotel.RuleNights.Most)
	}
	for _, name := range in.Days {
		day := slices.Index(Weekdays, strings.ToLower(name))
		if day < 0 {
			return scope, fault.Invalid("days", "%.20q is not a day. Use %s", name, strings.Join(Weekdays, ", "))
		}
		scope.Days = append(scope.Days, time.Weekday(day))
	}
	for _, id := range in.Rooms {
		kind := h.Kind(id)
		if kind == nil {
			return scope, unknownKind(h, id).In("rooms")
		}
		scope.Rooms = append(scope.Rooms, kind.ID)
	}
	slices.Sort(scope.Days)
	slices.Sort(scope.Rooms)
	scope.Days, scope.Rooms = slices.Compact(scope.Days), slices.Compact(scope.Rooms)
	return scope, nil
}

func unknownKind(h *hotel.Hotel, id string) *fault.Error {
	hint := "get_hotel_info lists their ids."
	if kind := h.KindOfRoom(id); kind != nil {
		hint = fmt.Sprintf("Room %s belongs to the kind %q, whose %d room(s) share their prices and rules.", id, kind.ID, len(kind.Numbers))
	}
	return fault.New(fault.NotFound, "There is no kind of room %.80q. %s", id, hint)
}

func showScope(scope hotel.Scope) wire.LineScope {
	shown := wire.LineScope{Rooms: scope.Rooms, Package: scope.Package, MinNights: scope.MinNights}
	if scope.From != 0 {
		shown.From = scope.From.String()
	}
	if scope.To != 0 {
		shown.To = scope.To.String()
	}
	for _, day := range scope.Days {
		shown.Days = append(shown.Days, Weekdays[day])
	}
	return shown
}

func showRate(h *hotel.Hotel, rate hotel.Rate) wire.RateLine {
	shown := wire.RateLine{LineScope: showScope(rate.Scope)}
	if rate.Price != nil {
		shown.Price = new(h.Currency.Major(rate.Price[0].Amount))
	} else {
		shown.Percent = new(100 * float64(rate.Change) / float64(hotel.One))
	}
	return shown
}

func showRestriction(h *hotel.Hotel, r hotel.Restriction) wire.RestrictionLine {
	shown := wire.RestrictionLine{
		LineScope: showScope(r.Scope), MinStay: r.MinStay, MaxStay: r.MaxStay,
		ClosedToArrival: r.ClosedToArrival, ClosedToDeparture: r.ClosedToDeparture, StopSell: r.StopSell,
	}
	if !r.OpensAt.IsZero() {
		shown.OpensAt = r.OpensAt.In(h.Zone()).Format(time.RFC3339)
	}
	return shown
}

func staffLines(h *hotel.Hotel) ([]wire.StaffRate, []wire.StaffRestriction) {
	rates, restrictions := []wire.StaffRate{}, []wire.StaffRestriction{}
	for _, rate := range h.Rates {
		if rate.StaffID != 0 {
			rates = append(rates, wire.StaffRate{ID: rate.StaffID, RateLine: showRate(h, rate)})
		}
	}
	for _, restriction := range h.Restrictions {
		if restriction.StaffID != 0 {
			restrictions = append(restrictions, wire.StaffRestriction{ID: restriction.StaffID, RestrictionLine: showRestriction(h, restriction)})
		}
	}
	return rates, restrictions
}

// DescribeScope puts a line's scope in words.
func DescribeScope(scope wire.LineScope) string {
	parts := []string{"all rooms"}
	if len(scope.Rooms) > 0 {
		parts[0] = strings.Join(scope.Rooms, " and ")
	}
	for _, part := range [][2]string{{"in package ", scope.Package}, {"from ", scope.From}, {"to ", scope.To}, {"on ", strings.Join(scope.Days, "/")}} {
		if part[1] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	if scope.To == "" {
		parts = append(parts, "with no end date")
	}
	if scope.MinNights > 0 {
		parts = append(parts, fmt.Sprintf("in stays of %d nights or more", scope.MinNights))
	}
	return strings.Join(parts, " ")
}

// DescribeRate puts a rate in words.
func DescribeRate(rate wire.RateLine) string {
	if rate.Price != nil {
		return fmt.Sprintf("price %s a night for %s", strconv.FormatFloat(*rate.Price, 'f', -1, 64), DescribeScope(rate.LineScope))
	}
	return fmt.Sprintf("%+g%% for %s", *rate.Percent, DescribeScope(rate.LineScope))
}

// DescribeRestriction puts a restriction in words.
func DescribeRestriction(r wire.RestrictionLine) string {
	var rules []string
	for _, rule := range []struct {
		applies bool
		words   string
	}{
		{r.MinStay > 0, fmt.Sprintf("at least %d nights", r.MinStay)}, {r.MaxStay > 0, fmt.Sprintf("at most %d nights", r.MaxStay)},
		{r.ClosedToArrival, "closed to arrival"}, {r.ClosedToDeparture, "closed to departure"},
		{r.StopSell, "closed for sale"}, {r.OpensAt != "", "on sale from " + r.OpensAt},
	} {
		if rule.applies {
			rules = append(rules, rule.words)
		}
	}
	return strings.Join(rules, ", ") + " for " + DescribeScope(r.LineScope)
}
