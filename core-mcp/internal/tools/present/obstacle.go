package present

import (
	"fmt"

	"gauvendi/core-mcp/internal/rules/search"
)

// obstacle says why there is no single room to offer.
func (r Search) obstacle() string {
	o, filters, party := r.Obstacle, r.filters(), describeParty(r.Party)
	none := When(len(r.Combinations) == 0, "No rooms available for selected dates. ")
	rooms := "rooms"
	if asked := r.Input.NumberOfRooms; asked != nil && *asked > 1 {
		rooms = english.Count(*asked, "room")
	}
	switch {
	case o.Reason == search.Features:
		return Either(filters == "", "The hotel has no rooms on offer.", "The hotel has no room"+filters+", on any date.")
	case o.Reason == search.Budget:
		return fmt.Sprintf("Nothing is within the budget of %s. The lowest total for these dates is %s, with all taxes.",
			r.Hotel.Currency.Text(o.Limit), r.Hotel.Currency.Text(o.Lowest))
	case o.OnlyFree != nil:
		return none + english.Refusal(o.Refusal.Cause) + " That goes for " + o.OnlyFree.Name + "; other rooms are sold out."
	case o.Refusal != nil:
		return none + english.Refusal(o.Refusal.Cause)
	case o.Reason == search.SoldOut && o.Group:
		return none + "Too many are sold out to leave " + rooms + filters + " for " + party + "."
	case o.Reason == search.SoldOut:
		return none + "Every room" + filters + " for " + party + " is sold out."
	case o.Group:
		return "The rooms are too small or too few: the hotel has no " + rooms + filters + " that hold " + party + ", with an adult in each."
	}
	return "Every room" + filters + " is too small for " + party + When(o.Largest > 0, ": the largest sleeps %d", o.Largest) +
		When(r.Party.Adults == 1, ", and a second room would need an adult of its own") + "."
}

// filters describes the hard filters, to follow the word "room": " with Sea View and without Balcony".
func (r Search) filters() string {
	with, without := english.List(r.Obstacle.With), english.List(r.Obstacle.Without)
	return When(with != "", " with %s", with) + When(with != "" && without != "", " and") + When(without != "", " without %s", without)
}
