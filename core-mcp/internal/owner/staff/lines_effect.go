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
	maxSamples    = 5
	kindsTried    = 20
	arrivalsTried = 40
	daysTried     = 2 * 366
)

// Sample is an offer's total before and after a change of rates; nil while it is not for sale.
type Sample struct {
	pricing.Offer
	Before, After *hotel.Money
}

// How much a sample shows of a change, from least to most.
const (
	unpriced = iota
	samePrice
	pricedOnce
	otherPrice
)

func (s Sample) shows() int {
	switch {
	case s.Before == nil && s.After == nil:
		return unpriced
	case s.Before == nil || s.After == nil:
		return pricedOnce
	case *s.Before == *s.After:
		return samePrice
	}
	return otherPrice
}

// Caveat says why a new line does less than staff may expect. That of a rate is empty: no stay that was tried costs anything else.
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

func trialsOf(h *hotel.Hotel, scope *hotel.Scope) (trials []trial) {
	for i := 0; i < len(h.Kinds) && len(trials) < kindsTried; i++ {
		if !scope.CoversKind(h.Kinds[i].ID) {
			continue
		}
		t := trial{kind: i}
		for _, id := range PackagesOf(h, &h.Kinds[i]) {
			if scope.CoversPackage(id) {
				t.packages = append(t.packages, slices.IndexFunc(h.Offered(), func(p hotel.Package) bool { return p.ID == id }))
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
	if len(days) <= arrivalsTried {
		return days
	}
	const early = 2 * hotel.NightsPerWeek
	picked, rest := slices.Clone(days[:early]), days[early:]
	for i := range arrivalsTried - early {
		picked = append(picked, rest[(i+1)*len(rest)/(arrivalsTried-early)-1])
	}
	return picked
}

// underRules is the hotel with other restrictions, and with no horizon, since a line may be for dates that go on sale later.
func underRules(h *hotel.Hotel, restrictions []hotel.Restriction) *hotel.Hotel {
	tried := *h
	tried.Restrictions, tried.BookingHorizonDays = restrictions, int(lastDay)
	return &tried
}

// samples prices, in a few kinds, the first short stay that shows what a line does. changes is false if none costs anything else.
func samples(before, after *hotel.Hotel, scope hotel.Scope, today hotel.Day) (priced []Sample, changes bool) {
	old, fresh := pricing.NewTariff(underRules(before, nil)), pricing.NewTariff(underRules(after, nil))
	least := max(1, scope.MinNights)
	lengths := slices.Compact(slices.Sorted(slices.Values(append(pricesheet.Lengths(before, least), pricesheet.Lengths(after, least)...))))
	arrivals, now := arrivalsIn(&scope, today), hotel.Moment{Today: today}
	bestOf := func(t trial) (best Sample) {
		minimums, _ := rulesOf(after, after.Kinds[t.kind].ID)
		for _, arrival := range arrivals {
			for _, nights := range lengths {
				stay := hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}
				offer := t.offer(before, t.packages[0], stay, today)
				was, is := old.Quoter(offer, now), fresh.Quoter(offer, now)
				for _, pkg := range t.packages {
					offer.Package = &before.Offered()[pkg]
					s := Sample{offer, totalOf(was, t.kind, pkg), totalOf(is, t.kind, pkg)}
					// A first price for a single night changes nothing where only weeks are sold.
					if best.Kind != nil && s.shows() <= best.shows() || s.shows() == pricedOnce && pricing.CheckRules(minimums, offer, nil, now) != nil {
						continue
					}
					if best = s; best.shows() == otherPrice {
						return best
					}
				}
			}
		}
		return best
	}
	for _, t := range trialsOf(before, &scope) {
		if best := bestOf(t); best.Kind != nil {
			priced, changes = append(priced, best), changes || best.shows() > samePrice
		}
	}
	if len(priced) > maxSamples {
		slices.SortStableFunc(priced, func(a, b Sample) int { return b.shows() - a.shows() })
	}
	return priced[:min(len(priced), maxSamples)], changes
}

func totalOf(q *pricing.Quoter, kind, pkg int) *hotel.Money {
	if total, unsold := q.Total(kind, pkg); unsold == 0 {
		return &total
	}
	return nil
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
	for _, t := range trialsOf(h, &line.Scope) {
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
