package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// DayRules are what the restrictions say of one date: of its night, and of arriving and leaving on it.
type DayRules struct {
	// MinStay is the fewest nights for an arrival on the date. It is 1 where there is no minimum.
	MinStay                        int
	WholeWeeks                     bool
	Closed, NoArrival, NoDeparture bool
	TooLate, NotYetOpen            bool
	Sources                        []Source
}

// LengthFrom is the shortest stay of at least so many nights that the minimums allow.
func (r DayRules) LengthFrom(nights int) int {
	if nights = max(nights, r.MinStay); r.WholeWeeks {
		nights += (hotel.NightsPerWeek - nights%hotel.NightsPerWeek) % hotel.NightsPerWeek
	}
	return nights
}

// RulesOn goes by the shortest stay that may arrive on the day. Kind and package are positions, as for a Quoter.
func (t *Tariff) RulesOn(day hotel.Day, kind, pkg int, party hotel.Party, now hotel.Moment) DayRules {
	rules := DayRules{MinStay: 1, NotYetOpen: beyondHorizon(t.hotel, day, now)}
	note := func(m *match, rule *bool, holds bool) {
		if source := (Source{"restrictions", m.order}); holds && !slices.Contains(rules.Sources, source) {
			rules.Sources = append(rules.Sources, source)
		}
		*rule = *rule || holds
	}
	broken := func(arrival hotel.Day, nights int) []*match {
		q := t.Quoter(Offer{Stay: hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}, Party: party}, now)
		q.turnTo(kind, pkg)
		return q.matches[restricts]
	}
	// A longer stay can reach nights that ask for more still.
	var lines []*match
	for tried := 0; tried < rules.MinStay; {
		tried = rules.MinStay
		lines = broken(day, tried)
		for _, m := range slices.Backward(lines) {
			var short bool
			note(m, &rules.WholeWeeks, m.breaches.has(brokenWeek))
			if note(m, &short, m.breaches.has(tooShort)); short {
				rules.MinStay = max(rules.MinStay, m.restriction.MinStay)
			}
			if m.breaches.has(replacesMinimum) {
				note(m, &short, true)
				break
			}
		}
		if rules.MinStay = rules.LengthFrom(1); rules.MinStay > hotel.MaxNights {
			break
		}
	}
	for _, m := range lines {
		note(m, &rules.Closed, m.breaches.has(stopSell) && m.restriction.CoversDay(day))
		note(m, &rules.NotYetOpen, m.breaches.has(notYetOpen) && m.restriction.CoversDay(day))
		note(m, &rules.NoArrival, m.breaches.has(closedToArrival))
		note(m, &rules.TooLate, m.breaches.has(tooLate))
	}
	for _, m := range broken(day-1, 1) {
		note(m, &rules.NoDeparture, m.breaches.has(closedToDeparture))
	}
	return rules
}

func (b breaches) has(how breach) bool { return b&(1<<how) != 0 }
