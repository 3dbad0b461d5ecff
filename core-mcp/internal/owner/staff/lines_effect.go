package staff

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// A line is tried while the database is locked, so only on some of the stays that it covers.
const (
	kindsTried    = 20
	arrivalsTried = 40
	daysTried     = 2 * 366
)

// Caveat says why a new minimum does less than staff may expect.
type Caveat struct {
	// Refused is why the Offer, a stay as short as the new minimum, is still not sold.
	Refused *pricing.Refusal
	pricing.Offer
}

// trial is a kind with the packages that a line covers in it, the plainest first.
type trial struct {
	kind     int
	packages []int
}

func trialsOf(h *hotel.Hotel, scope *hotel.Scope, most int) (trials []trial) {
	for i := 0; i < len(h.Kinds) && len(trials) < most; i++ {
		if !scope.CoversKind(h.Kinds[i].ID) {
			continue
		}
		t := trial{kind: i}
		for _, id := range PackagesOf(h, &h.Kinds[i]) {
			if scope.CoversPackage(id) {
				t.packages = append(t.packages, packageAt(h, id))
			}
		}
		if t.packages != nil {
			trials = append(trials, t)
		}
	}
	return trials
}

func (t trial) offer(h *hotel.Hotel, pkg int, stay hotel.Stay, today hotel.Day) pricing.Offer {
	kind := &h.Kinds[t.kind]
	return pricing.Offer{Kind: kind, Package: &h.Offered()[pkg], Stay: stay, Party: pricesheet.Parties(kind)[0], BookedOn: today}
}

// arrivalsIn is the first two weeks' worth of the days that a line covers, and others spread over the rest.
func arrivalsIn(scope *hotel.Scope, today hotel.Day) []hotel.Day {
	var days []hotel.Day
	first := max(scope.From, today)
	for day := first; day < first+daysTried; day++ {
		if scope.CoversDay(day) {
			days = append(days, day)
		}
	}
	return spread(days, arrivalsTried)
}

// spread picks at most so many days: the first third of them from the start, and the others evenly from the rest.
func spread(days []hotel.Day, most int) []hotel.Day {
	if len(days) <= most {
		return days
	}
	early := (most + 2) / 3
	picked, rest := slices.Clone(days[:early]), days[early:]
	for i := range most - early {
		picked = append(picked, rest[(i+1)*len(rest)/(most-early)-1])
	}
	return picked
}

// underRules is the hotel with other restrictions, and with no horizon, since a line may be for dates that go on sale later.
func underRules(h *hotel.Hotel, restrictions []hotel.Restriction) *hotel.Hotel {
	tried := *h
	tried.Restrictions, tried.BookingHorizonDays = restrictions, int(lastDay)
	return &tried
}

// shortestStayRefused tries stays as short as a new minimum at the hotel that has it. It gives the first that an
// earlier minimum refuses or, if none of them is sold for other reasons, the first of all.
func shortestStayRefused(h *hotel.Hotel, line *hotel.Restriction, now hotel.Moment) (caveat *Caveat) {
	if line.MinStay == 0 || line.StopSell {
		return nil
	}
	nights := max(line.MinStay, line.MinNights)
	if line.WholeWeeks {
		nights += (hotel.NightsPerWeek - nights%hotel.NightsPerWeek) % hotel.NightsPerWeek
	}
	var anySold bool
	for _, t := range trialsOf(h, &line.Scope, kindsTried) {
		minimums, all := rulesOf(h, h.Kinds[t.kind].ID)
		for _, pkg := range t.packages {
			offerOn := func(arrival hotel.Day) pricing.Offer {
				return t.offer(h, pkg, hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}, now.Today)
			}
			// A minimum may be for a single day, so every day is tried against those.
			first := max(line.From, now.Today)
			for day := first; day < first+daysTried; day++ {
				if line.CoversStay(hotel.Stay{Arrival: day, Departure: day + hotel.Day(nights)}) {
					if refused := pricing.CheckRules(minimums, offerOn(day), nil, now); refused != nil {
						return &Caveat{refused, offerOn(day)}
					}
				}
			}
			for _, day := range arrivalsIn(&line.Scope, now.Today) {
				if !anySold {
					_, refused := pricing.Sell(all, offerOn(day), now)
					anySold, caveat = refused == nil, cmp.Or(caveat, &Caveat{refused, offerOn(day)})
				}
			}
		}
	}
	if anySold || line.ClosedToArrival {
		return nil
	}
	return caveat
}

// rulesOf is the hotel with only a kind's minimums, and with all of its rules but those that time lifts or brings.
func rulesOf(h *hotel.Hotel, kindID string) (minimums, all *hotel.Hotel) {
	minimums, all = underRules(h, nil), underRules(h, nil)
	for _, r := range h.Restrictions {
		if !r.CoversKind(kindID) {
			continue
		}
		r.OpensAt, r.NoticeDays, r.LastHour = time.Time{}, 0, nil
		if all.Restrictions = append(all.Restrictions, r); setsMinimum(&r) {
			rules := hotel.StayRules{WholeWeeks: r.WholeWeeks, Replaces: r.Replaces}
			minimums.Restrictions = append(minimums.Restrictions, hotel.Restriction{Scope: r.Scope, MinStay: r.MinStay, StayRules: rules})
		}
	}
	return minimums, all
}
