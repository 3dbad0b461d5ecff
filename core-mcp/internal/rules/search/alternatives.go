package search

import "gauvendi/core-mcp/internal/rules/hotel"

const (
	maxAlternatives = 3
	nearbyDays      = 14
	daysPerWeek     = 7
)

// Alternative is a nearby stay for which the same search finds offers, and the lowest total among them.
type Alternative struct {
	Stay  hotel.Stay
	Total hotel.Money
}

// alternatives tries the length that a rule asks for, then the same length on other
// dates, the nearest first.
func (q *query) alternatives(obstacle *Obstacle, lowest func(query) hotel.Money) []Alternative {
	var stays []hotel.Stay
	if obstacle.Refusal != nil && obstacle.Refusal.Nights > 0 {
		nights := hotel.Day(obstacle.Refusal.Nights)
		stays = append(stays,
			hotel.Stay{Arrival: q.stay.Arrival, Departure: q.stay.Arrival + nights},
			hotel.Stay{Arrival: q.stay.Departure - nights, Departure: q.stay.Departure})
	}
	reach := nearbyDays
	if obstacle.Reason == Budget {
		// Every room has to be priced for each date, and a week has all the cheaper weekdays.
		reach = daysPerWeek
	}
	for days := 1; days <= reach; days++ {
		stays = append(stays, q.stay.Shift(days), q.stay.Shift(-days))
	}

	var found []Alternative
	other := *q
	for _, other.stay = range stays {
		if other.stay.Check(q.now.Today) != nil {
			continue
		}
		if total := lowest(other); total != noBudget {
			if found = append(found, Alternative{Stay: other.stay, Total: total}); len(found) == maxAlternatives {
				break
			}
		}
	}
	return found
}

// lowestCard is noBudget if there is no card.
func (q query) lowestCard() hotel.Money {
	lowest := noBudget
	for _, c := range q.rank(q.tariff.Quoter(q.stay, q.party, q.extras, q.now)) {
		lowest = min(lowest, c.total)
	}
	return lowest
}

// lowestCombination is lowestCard for groups. Once the dates have used up their steps, it finds nothing more.
func lowestCombination() func(query) hotel.Money {
	steps := 0
	return func(q query) hotel.Money {
		lowest := noBudget
		if steps < maxStepsForDates {
			search := newGroupSearch(&q)
			for _, found := range search.run() {
				lowest = min(lowest, found.total)
			}
			steps += search.steps
		}
		return lowest
	}
}
