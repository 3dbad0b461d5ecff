package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

// Dates presents the answer of find_dates.
type Dates struct {
	found *search.Dates
	asked wire.DatesInput
	// search words what the two kinds of answer have in common.
	search Search
}

func NewDates(found *search.Dates, asked wire.DatesInput, site Site) Dates {
	return Dates{found, asked, Search{Result: &found.Result, site: site}}
}

func (d Dates) Structured() wire.DatesResult {
	r := d.search
	out := wire.DatesResult{
		Stays: Each(r.Combinations, d.stay), EarliestArrival: d.found.Window.Arrival.String(), LatestDeparture: d.found.Window.Departure.String(),
		Nights: d.asked.Nights, Currency: r.Hotel.Currency.Code, PossibleArrivals: d.found.Possible,
		Message: d.message(r.forGuest()), UnknownFeatures: r.Unknown, Stale: r.Stale, NextStep: d.nextStep(),
	}
	if d.found.Unsearched != nil {
		out.NextArrival = d.found.Unsearched.String()
	}
	// A picker has no offers to judge a code by, but can tell of one that is refused outright.
	if !d.asked.Calendar || r.CodeRefused != nil {
		out.PromoCodeApplied, out.PromoCodeReason, out.PromoCodeKind = r.codeVerdict()
	}
	if r.Obstacle != nil {
		out.Reason = string(r.Obstacle.Reason)
	}
	return out
}

func (d Dates) stay(c search.Combination) wire.DatedStay {
	r, first := d.search, &c.Rooms[0]
	out := wire.DatedStay{
		Arrival: first.Stay.Arrival.String(), Departure: first.Stay.Departure.String(), TotalPrice: r.Hotel.Currency.Major(c.Total),
		RecommendationID: first.ID(), Name: c.Name(), MissingFeatures: missingCodes(first), BookingURL: r.bookingURL(c.Rooms...),
		FreeCancellation: !slices.ContainsFunc(c.Rooms, func(room search.Room) bool { return !room.Terms.CancelsFree(r.Now) }),
	}
	if len(c.Rooms) == 1 {
		out.Name, out.Cancellation = roomName(first), r.forGuest().Terms(first.Terms)
	} else {
		out.Rooms = Each(c.Rooms, r.combinationRoom)
	}
	return out
}

// Details is what only the widget is told.
func (d Dates) Details() wire.DatesMeta {
	out := wire.DatesMeta{DatesInput: d.asked}
	for _, day := range d.found.Days {
		shown := wire.CalendarDay{Date: day.Date.String(), SoldOut: day.SoldOut, MinNights: day.Nights}
		if day.Nights > 0 {
			shown.TotalPrice = new(d.search.Hotel.Currency.Major(day.Total))
		}
		out.Days = append(out.Days, shown)
	}
	return out
}

// Text is the whole answer for a model that sees nothing else.
func (d Dates) Text() string {
	r, window := d.search, d.found.Window
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %s between %s and %s, %s.",
		r.Hotel.Name, english.Count(d.asked.Nights, "night"), window.Arrival, window.Departure, DescribeParty(r.Party))
	if len(r.Combinations) > 0 {
		fmt.Fprintf(&text, " The cheapest offer for each arrival (%d of %d possible). %s", len(r.Combinations), d.found.Possible, r.totalsNote())
		text.WriteString(When(len(r.Combinations) < d.found.Possible, " Of all %d, %d have the lowest total, and the most expensive costs %s.",
			d.found.Possible, d.found.AtLowest, r.Hotel.Currency.Text(d.found.Highest)))
	}
	if message := d.message(locale.ForModels(r.Hotel.Currency, r.Now)); message != "" {
		text.WriteString("\n" + message)
	}
	for i, c := range r.Combinations {
		stay := c.Rooms[0].Stay
		fmt.Fprintf(&text, "\n%d. %s: %.3s %s to %.3s %s,",
			i+1, r.Hotel.Currency.Text(c.Total), stay.Arrival.Weekday(), stay.Arrival, stay.Departure.Weekday(), stay.Departure)
		for _, room := range c.Rooms {
			missing := strings.Join(append(namesOf(room.Missing), room.MissingWords...), ", ")
			fmt.Fprintf(&text, " %s%s, id %s.%s %s", roomName(&room), When(len(c.Rooms) > 1, " for %s", DescribeParty(room.Party)), room.ID(),
				When(missing != "", " Lacks %s.", missing), r.conditions(&room, r.terms(&room)))
		}
		writeLinks(&text, r.bookingURL(c.Rooms...))
	}
	return text.String() + "\n" + d.nextStep()
}

func (d Dates) message(w locale.Writer) string {
	r := d.search
	var cut, obstacle string
	if next := d.found.Unsearched; next != nil {
		cut = w.Say("search.partOfWindow", "day", w.Day(*next))
	}
	if r.Obstacle != nil {
		obstacle = w.Say("search.noneInWindow", "dated", r.Obstacle.GoesByDates(), "dates", w.Dates(r.Stay), "why", r.obstacle(w))
	}
	return r.notes(w.Language, locale.Joined(" ", obstacle, cut))
}

func (d Dates) nextStep() string {
	r, rest := d.search, ""
	if next := d.found.Unsearched; next != nil {
		rest = fmt.Sprintf("For the rest of the window, call again with earliestArrival %s.", *next)
	}
	switch {
	case d.asked.Calendar:
		return "Only the date picker can read these days. For stays and their prices, call again without calendar."
	case r.Obstacle != nil:
		return r.wayOut(cmp.Or(rest, "Try a wider window, other arrivalDays or another number of nights."))
	}
	several := slices.ContainsFunc(r.Combinations, func(c search.Combination) bool { return len(c.Rooms) > 1 })
	return locale.Joined(" ", rest, "For the other rooms and packages of a stay, call find_stay_options with its dates.", r.howToBook(several))
}
