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
func (r Search) obstacle() string {
	o, filters, who := r.Obstacle, r.filters(), *cmp.Or(r.Obstacle.Party, &r.Party)
	party, rooms := DescribeParty(who), "rooms"
	if asked := r.roomsAsked(); asked > 1 {
		rooms = english.Count(asked, "room")
	}
	switch {
	case o.Cancelling:
		return "No room" + filters + " is on offer for these dates."
	case o.Reason == search.Features:
		return Either(filters == "", "The hotel has no rooms on offer.", "The hotel has no room"+filters+", on any date.")
	case o.Reason == search.Budget:
		return fmt.Sprintf("Nothing is within the budget of %s. The lowest total for these dates is %s, with all taxes.",
			r.Hotel.Currency.Text(o.Limit), r.Hotel.Currency.Text(o.Lowest))
	case o.OnlyFree != nil:
		return english.Refusal(o.Refusal.Cause) + " That goes for " + o.OnlyFree.Name + "; other rooms are sold out."
	case o.Refusal != nil:
		return english.Refusal(o.Refusal.Cause)
	case o.Reason == search.SoldOut && o.Group:
		return "Too many are sold out to leave " + rooms + filters + " for " + party + "."
	case o.Reason == search.SoldOut:
		return "Every room" + filters + " for " + party + " is sold out."
	case o.Group:
		return "The rooms are too small or too few: the hotel has no " + rooms + filters + " that hold " + party +
			Either(r.Parties == nil, ", with an adult in each.", " in these parties.")
	case o.Limited != nil:
		return "No room" + filters + " takes " + party + ". " + english.Refusal(o.Limited.Cause)
	}
	return "Every room" + filters + " is too small for " + party + When(o.Largest > 0, ": the largest sleeps %d", o.Largest) +
		When(who.Adults == 1, ", and a second room would need an adult of its own") + "."
}

func (r Search) roomsAsked() int {
	return max(len(r.Parties), *cmp.Or(r.Input.NumberOfRooms, new(int)))
}

// filters describes the hard filters, to follow the word "room": " with Sea View and without Balcony".
func (r Search) filters() string {
	with, without := english.List(r.Obstacle.With), english.List(r.Obstacle.Without)
	return When(with != "", " with %s", with) + When(with != "" && without != "", " and") + When(without != "", " without %s", without)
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
	step(r.filters() != "" && o.Reason != search.NotForSale,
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
