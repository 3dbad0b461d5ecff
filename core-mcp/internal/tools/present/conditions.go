package present

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// priceList puts a hotel's lines in words. It notes the seasons that it has named, so that their dates can be given once.
type priceList struct {
	*hotel.Hotel
	named []hotel.Season
}

// condition says when a line holds, or is empty if it always does. goesBy is what the dates of such a line go by unless it says.
func (p *priceList) condition(s *hotel.Scope, goesBy hotel.GoesBy) string {
	length := hotel.Range{Least: s.MinNights, Most: hotel.NoLimit}
	if s.LongestStay > 0 {
		length.Most = s.LongestStay
	}
	if s.GoesBy != "" {
		goesBy = s.GoesBy
	}
	dates := p.dates(s)
	return joinFilled(", ",
		ages(s.Ages), When(s.Place != nil, "guest no. %s counted from the oldest", span(s.Place)),
		When(s.Child != nil, "child no. %s counted from the oldest", span(s.Child)),
		When(len(s.Rooms) > 0, "in room %s", strings.Join(s.Rooms, " or ")), When(len(s.Packages) > 0, "in package %s", strings.Join(s.Packages, " or ")),
		When(dates != "", "%s %s", heldAgainst[goesBy], dates),
		When(s.MinNights > 1 || s.LongestStay > 0, "for stays of %s nights", span(&length)), nightsOfStay(s.NightOfStay),
		When(s.Guests != nil, "for %s guests", span(s.Guests)), When(s.Adults != nil, "for %s adults", span(s.Adults)),
		When(s.DaysAhead != nil, "if booked %s days ahead", span(s.DaysAhead)),
		When(s.BookedFrom != 0, "if booked from %s", s.BookedFrom), When(s.BookedBy != 0, "if booked by %s", s.BookedBy),
		When(s.With != "", "with the extra %s", s.With))
}

const nightByNight hotel.GoesBy = ""

var heldAgainst = map[hotel.GoesBy]string{
	nightByNight: "for nights", hotel.ByFirstNight: "for nights", hotel.ByArrival: "for arrivals",
	hotel.ByAnyNight: "for stays with a night", hotel.ByEveryNight: "for stays with every night",
}

func (p *priceList) dates(s *hotel.Scope) string {
	ids := Each(s.Seasons, func(season hotel.Season) string {
		if !slices.ContainsFunc(p.named, func(named hotel.Season) bool { return named.ID == season.ID }) {
			p.named = append(p.named, season)
		}
		return season.ID
	})
	return joinFilled(" ", When(len(ids) > 0, "in season %s", strings.Join(ids, " or ")), When(s.From != 0, "from %s", s.From), When(s.To != 0, "to %s", s.To),
		When(len(s.Days) > 0, "on a %s", strings.Join(Each(s.Days, time.Weekday.String), " or ")))
}

func seasonDates(season hotel.Season) string {
	periods := Each(season.Periods, func(p hotel.Period) string {
		layout := Either(p.Yearly, "2 January", time.DateOnly)
		return p.From.Time().Format(layout) + When(p.To != p.From, " to %s", p.To.Time().Format(layout))
	})
	return season.ID + ": " + strings.Join(append(periods, Each(season.Days, time.Weekday.String)...), ", ")
}

func span(r *hotel.Range) string {
	switch {
	case r == nil:
		return ""
	case r.Least == r.Most:
		return fmt.Sprint(r.Least)
	case r.Most == hotel.NoLimit:
		return fmt.Sprint(r.Least, " or more")
	case r.Least == 0:
		return fmt.Sprint("up to ", r.Most)
	}
	return fmt.Sprint(r.Least, " to ", r.Most)
}

func ages(r *hotel.Range) string {
	if r != nil && r.Most == hotel.NoLimit {
		return Either(r.Least == 0, "at any age", fmt.Sprint("from age ", r.Least))
	}
	return When(r != nil, "aged %s", span(r))
}

func nightsOfStay(r *hotel.Range) string {
	if r != nil && r.Least == 1 && r.Most != hotel.NoLimit {
		return fmt.Sprintf("for at most %d nights", r.Most)
	}
	return When(r != nil, "for night no. %s of the stay", span(r))
}

func limits(l *hotel.PartyLimits) string {
	limit := func(bound string, n *int, one, many string) string {
		if n == nil {
			return ""
		}
		return fmt.Sprint(bound, " ", *n, " ", Either(*n == 1, one, many))
	}
	return joinFilled(", ", limit("at least", l.MinGuests, "guest", "guests"), limit("at most", l.MaxGuests, "guest", "guests"),
		limit("at least", l.MinAdults, "adult", "adults"), limit("at most", l.MaxAdults, "adult", "adults"),
		limit("at least", l.MinChildren, "child", "children"), limit("at most", l.MaxChildren, "child", "children"),
		limit("at most", l.MaxCots, "child without a bed", "children without a bed"))
}

var partNames = map[string]string{
	hotel.PartRoom: "the room price", hotel.PartGuests: "further guests' prices", hotel.PartBoard: "the board", hotel.PartNights: "the nights' price",
	hotel.PartExtras: "the extras", hotel.PartTaxes: "the taxes", hotel.PartTotal: "the total", hotel.PartDeposit: "the deposit",
}

// parts names what a percentage is of.
func (p *priceList) parts(names []string, otherwise string) string {
	if len(names) == 0 {
		return otherwise
	}
	charges := slices.Concat(hotel.ChargesOf(p.Extras), hotel.ChargesOf(p.Taxes))
	return english.List(Each(names, func(name string) string {
		if at := slices.IndexFunc(charges, func(c *hotel.Charge) bool { return c.Code == name }); at >= 0 {
			return charges[at].Name
		}
		return partNames[name]
	}))
}

// ifAny puts a condition in brackets after what it narrows.
func ifAny(condition string) string { return When(condition != "", " (%s)", condition) }
