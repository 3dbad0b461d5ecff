package search

import "gauvendi/core-mcp/internal/hotel"

const (
	maxAlternatives = 3
	nearbyDays      = 14
)

// Alternative is a nearby stay for which the same search finds offers, and the lowest total among them.
type Alternative struct {
	Stay  hotel.Stay
	Total hotel.Money
}

// nearby tries the length that a rule asks for, then the same length on other
// dates, the nearest first.
func (q *query) nearby(obstacle *Obstacle, lowest func(query) hotel.Money) []Alternative {
	var stays []hotel.Stay
	if obstacle.Refusal != nil && obstacle.Refusal.Nights > 0 {
		nights := hotel.Day(obstacle.Refusal.Nights)
		stays = append(stays,
			hotel.Stay{Arrival: q.stay.Arrival, Departure: q.stay.Arrival + nights},
			hotel.Stay{Arrival: q.stay.Departure - nights, Departure: q.stay.Departure})
	}
	for days := 1; days <= nearbyDays; days++ {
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
	for _, c := range q.rank(q.tariff.Sheet(q.stay, q.party, q.extras, q.now)) {
		lowest = min(lowest, c.total)
	}
	return lowest
}

// lowestCombination is noBudget if there is no combination.
func (q query) lowestCombination() hotel.Money {
	lowest := noBudget
	for _, found := range newGroupSearch(&q).run() {
		lowest = min(lowest, found.total)
	}
	return lowest
}
