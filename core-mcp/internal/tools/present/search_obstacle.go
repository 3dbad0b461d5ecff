package present

import (
	"cmp"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

// obstacle says why the rooms that were asked for cannot be offered.
func (r Search) obstacle(w locale.Writer) string {
	o, filters, who := r.Obstacle, r.filters(w.Language), *cmp.Or(r.Obstacle.Party, &r.Party)
	party, rooms := describeParty(w.Language, who), 0
	if asked := r.roomsAsked(); asked > 1 {
		rooms = asked
	}
	switch {
	case o.Cancelling:
		return w.Say("search.notOnOffer", "filters", filters)
	case o.Reason == search.Features:
		return w.Say("search.noSuchRoom", "filters", filters)
	case o.Reason == search.Budget:
		return w.Say("search.overBudget", "limit", w.Money(o.Limit), "lowest", w.Money(o.Lowest))
	case o.OnlyFree != nil:
		return w.Refusal(o.Refusal.Cause) + " " + w.Say("search.onlyFree", "room", o.OnlyFree.Name)
	case o.Refusal != nil:
		return w.Refusal(o.Refusal.Cause)
	case o.Reason == search.SoldOut && o.Group:
		return w.Say("search.tooFewLeft", "rooms", rooms, "filters", filters, "party", party)
	case o.Reason == search.SoldOut:
		return w.Say("search.soldOut", "filters", filters, "party", party)
	case o.Group:
		return w.Say("search.groupTooLarge", "rooms", rooms, "filters", filters, "party", party, "divided", r.Parties != nil)
	case o.Limited != nil:
		return w.Say("search.notForParty", "filters", filters, "party", party) + " " + w.Refusal(o.Limited.Cause)
	}
	return w.Say("search.tooSmall", "filters", filters, "party", party, "largest", o.Largest, "alone", who.Adults == 1)
}

func (r Search) roomsAsked() int {
	return max(len(r.Parties), *cmp.Or(r.Input.NumberOfRooms, new(int)))
}

// filters describes the hard filters, to follow the word "room": " with Sea View and without Balcony".
func (r Search) filters(l *locale.Language) string {
	if len(r.Obstacle.With)+len(r.Obstacle.Without) == 0 {
		return ""
	}
	return " " + l.Say("search.filters", "with", l.List(r.Obstacle.With), "without", l.List(r.Obstacle.Without))
}

// wayOut is the next step where there is no offer. otherDates says how to find some, and is given only if they could help.
func (r Search) wayOut(otherDates string) string {
	o := r.Obstacle
	var steps []string
	step := func(condition bool, text string) {
		if condition && text != "" {
			steps = append(steps, text)
		}
	}
	step(o.GoesByDates(), otherDates)
	step(o.Reason == search.SoldOut || r.WaitFor != nil, r.waitingList())
	step(o.Refusal != nil && o.Refusal.Reason == pricing.NotYetOpen && !r.reach.noWaiting,
		"Or schedule_booking can book a room as soon as these dates go on sale.")
	step(o.Reason == search.Budget, "If the guest can spend more, raise maxTotalPrice.")
	step(r.filters(english) != "" && o.Reason != search.NotForSale,
		"Only rooms that meet every required feature were tried: if the guest can do without one, search again without it.")
	divisible := o.Reason == search.TooSmall && r.roomsAsked() > 1 && r.Party.Adults > 1
	step(divisible || o.Reason == search.SoldOut && r.Parties != nil,
		"Search again without "+Either(r.Parties == nil, "numberOfRooms", "parties")+" for other ways to share rooms.")
	step(len(steps) == 0 || o.Reason == search.TooSmall && !divisible,
		"The guest can ask the hotel"+When(r.Hotel.Contact() != "", " at %s", r.Hotel.Contact())+".")
	return locale.Joined(" ", steps...)
}

func (r Search) waitingList() string {
	if r.reach.noWaiting {
		if r.site.PublicURL == "" || r.WaitFor == nil {
			return ""
		}
		return "Or the guest can join the waiting list on the hotel's own page (" + r.bookingURL(r.WaitFor.Rooms...) + ")."
	}
	const offer = "Or the guest can join the waiting list with schedule_booking"
	if r.WaitFor == nil {
		return offer + ", for a room that find_stay_options names for those dates."
	}
	rooms := Each(r.WaitFor.Rooms, func(room search.Room) string {
		return "recommendationId " + room.ID() + When(len(r.WaitFor.Rooms) > 1, " for %s", DescribeParty(room.Party))
	})
	rest := When(len(rooms) > 1, ", and in additionalRooms %s", strings.Join(rooms[1:], "; "))
	return fmt.Sprintf("%s: %s is %s at today's prices (%s%s).", offer, r.WaitFor.Name(), r.Hotel.Currency.Text(r.WaitFor.Total), rooms[0], rest)
}
