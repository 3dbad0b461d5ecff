package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// PriceList words a hotel's lines as they hold for any stay. It notes the seasons that it has named, so that their dates can be given once.
type PriceList struct {
	Writer
	Hotel *hotel.Hotel
	// ByID names rooms, packages, extras and features as tools take them.
	ByID  bool
	named []hotel.Season
}

func (p *PriceList) text(key string, pairs ...any) string { return p.Say("prices."+key, pairs...) }

// when is a part of a text that is there only under a condition.
func (p *PriceList) when(condition bool, key string, pairs ...any) string {
	if !condition {
		return ""
	}
	return p.text(key, pairs...)
}

func (p *PriceList) anyOf(items []string) string { return strings.Join(items, " "+p.text("or")+" ") }

// nameOf is what a guest knows the item with this id by.
func nameOf[T any](p *PriceList, items []T, names func(T) (id, name string)) func(string) string {
	return func(wanted string) string {
		for _, item := range items {
			if id, name := names(item); id == wanted && !p.ByID {
				return name
			}
		}
		return wanted
	}
}

// condition says when a line holds, or is empty if it always does. goesBy is what the dates of such a line go by unless it says.
func (p *PriceList) condition(s *hotel.Scope, goesBy hotel.GoesBy) string {
	length := hotel.Range{Least: s.MinNights, Most: cmp.Or(s.LongestStay, hotel.NoLimit)}
	dates := p.dates(s)
	rooms := each(s.Rooms, nameOf(p, p.Hotel.Kinds, func(k hotel.Kind) (string, string) { return k.ID, k.Name }))
	packages := each(s.Packages, nameOf(p, p.Hotel.Packages, func(k hotel.Package) (string, string) { return k.ID, k.Name }))
	extra := nameOf(p, p.Hotel.Extras, func(e hotel.Extra) (string, string) { return e.Code, e.Name })
	return Joined(", ",
		p.ages(s.Ages), p.when(s.Place != nil, "place", "range", p.span(s.Place)), p.when(s.Child != nil, "child", "range", p.span(s.Child)),
		p.when(len(rooms) > 0, "inRoom", "list", p.anyOf(rooms)), p.when(len(packages) > 0, "inPackage", "list", p.anyOf(packages)),
		p.when(dates != "", heldAgainst[cmp.Or(s.GoesBy, goesBy)], "dates", dates),
		p.when(s.MinNights > 1 || s.LongestStay > 0, "length", "range", p.span(&length)), p.nightsOfStay(s.NightOfStay),
		p.when(s.Guests != nil, "forGuests", "range", p.span(s.Guests)), p.when(s.Adults != nil, "forAdults", "range", p.span(s.Adults)),
		p.when(s.DaysAhead != nil, "daysAhead", "range", p.span(s.DaysAhead)),
		p.when(s.BookedFrom != 0, "bookedFrom", "day", p.Day(s.BookedFrom)), p.when(s.BookedBy != 0, "bookedBy", "day", p.Day(s.BookedBy)),
		p.when(s.With != "", "with", "name", extra(s.With)))
}

const nightByNight hotel.GoesBy = ""

var heldAgainst = map[hotel.GoesBy]string{
	nightByNight: "forNights", hotel.ByFirstNight: "forNights", hotel.ByArrival: "forArrivals",
	hotel.ByAnyNight: "forAnyNight", hotel.ByEveryNight: "forEveryNight",
}

func (p *PriceList) dates(s *hotel.Scope) string {
	ids := each(s.Seasons, func(season hotel.Season) string {
		if !slices.ContainsFunc(p.named, func(named hotel.Season) bool { return named.ID == season.ID }) {
			p.named = append(p.named, season)
		}
		return season.ID
	})
	return Joined(" ", p.when(len(ids) > 0, "inSeason", "list", p.anyOf(ids)), p.when(s.From != 0, "from", "day", p.Day(s.From)),
		p.when(s.To != 0, "to", "day", p.Day(s.To)), p.when(len(s.Days) > 0, "onDays", "list", p.anyOf(each(s.Days, p.Weekday))))
}

// Seasons gives the nights of each season that has been named so far.
func (p *PriceList) Seasons() []string {
	return each(p.named, func(season hotel.Season) string {
		periods := each(season.Periods, func(period hotel.Period) string {
			day := p.Day
			if period.Yearly {
				day = func(day hotel.Day) string { return p.Date("yearly", day) }
			}
			return Joined(" ", day(period.From), p.when(period.To != period.From, "to", "day", day(period.To)))
		})
		return season.ID + p.Colon() + strings.Join(append(periods, each(season.Days, p.Weekday)...), ", ")
	})
}

func (p *PriceList) span(r *hotel.Range) string {
	switch {
	case r == nil:
		return ""
	case r.Least == r.Most:
		return fmt.Sprint(r.Least)
	case r.Most == hotel.NoLimit:
		return p.text("orMore", "n", r.Least)
	case r.Least == 0:
		return p.text("upTo", "n", r.Most)
	}
	return p.text("between", "least", r.Least, "most", r.Most)
}

func (p *PriceList) ages(r *hotel.Range) string {
	if r != nil && r.Most == hotel.NoLimit {
		return p.text("fromAge", "age", r.Least)
	}
	return p.when(r != nil, "aged", "range", p.span(r))
}

func (p *PriceList) nightsOfStay(r *hotel.Range) string {
	if r != nil && r.Least == 1 && r.Most != hotel.NoLimit {
		return p.text("firstNights", "nights", r.Most)
	}
	return p.when(r != nil, "nightOfStay", "range", p.span(r))
}

// Limits says who may share a room, or is empty.
func (p *PriceList) Limits(l *hotel.PartyLimits) string {
	limit := func(bound string, n *int, noun string) string {
		if n == nil {
			return ""
		}
		return p.text(bound, "what", p.Count(*n, noun))
	}
	return Joined(", ", limit("atLeast", l.MinGuests, "guest"), limit("atMost", l.MaxGuests, "guest"),
		limit("atLeast", l.MinAdults, "adult"), limit("atMost", l.MaxAdults, "adult"),
		limit("atLeast", l.MinChildren, "child"), limit("atMost", l.MaxChildren, "child"), limit("atMost", l.MaxCots, "childWithoutBed"))
}

// PartyRules are the limits that hold for some packages or dates, and not for a room as such.
func (p *PriceList) PartyRules() (rules []string) {
	for _, rule := range p.Hotel.Restrictions {
		if limits := p.Limits(&rule.PartyLimits); limits != "" {
			rules = append(rules, p.text("roomTakes", "limits", limits)+Bracketed(p.condition(&rule.Scope, hotel.ByArrival)))
		}
	}
	return rules
}

// parts names what a percentage is of: these, or else the usual part, if there is one.
func (p *PriceList) parts(names []string, usual ...string) string {
	if len(names) == 0 {
		names = usual
	}
	charges := p.charges()
	return p.List(each(names, func(name string) string {
		if at := slices.IndexFunc(charges, func(c *hotel.Charge) bool { return c.Code == name }); at >= 0 {
			return charges[at].Name
		}
		// A part may name a charge that the hotel has since removed.
		known, _ := p.word("prices.part."+name, nil)
		return cmp.Or(known, name)
	}))
}

func (p *PriceList) charges() []*hotel.Charge {
	return slices.Concat(hotel.ChargesOf(p.Hotel.Extras), hotel.ChargesOf(p.Hotel.Taxes))
}

// Bracketed puts a condition, if there is one, in brackets after what it narrows.
func Bracketed(condition string) string {
	if condition == "" {
		return ""
	}
	return " (" + condition + ")"
}
