package staff

import (
	"cmp"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// A rate is tried while the database is locked, so the work has bounds.
const (
	kindsPriced = 200
	staysPriced = 100_000
	maxSamples  = 5
	maxTouched  = 100
	maxOnTop    = 10
	childAge    = 8
)

// Sample is an offer's total before and after a change of rates; nil while it is not for sale.
type Sample struct {
	pricing.Offer
	Before, After *hotel.Money
}

// Way is how a total moves, from what shows least of a change to what shows most.
type Way int

const (
	unpriced Way = iota
	Stands
	GoesOnSale
	GoesOffSale
	Rises
	Falls
)

func (s Sample) Way() Way {
	switch {
	case s.Before == nil && s.After == nil:
		return unpriced
	case s.Before == nil:
		return GoesOnSale
	case s.After == nil:
		return GoesOffSale
	case *s.After > *s.Before:
		return Rises
	case *s.After < *s.Before:
		return Falls
	}
	return Stands
}

// RateEffect is what adding or removing a rate does to what guests pay.
type RateEffect struct {
	// Samples have the usual party, in a few kinds.
	Samples []Sample
	// Touched has, for each kind and package, the first stay in which each party's total moves in each way. An entry is one stay, with all its parties.
	Touched [][]Sample
	// MoreTouched counts the entries that are left out, and UntriedKinds the kinds that were not priced.
	MoreTouched, UntriedKinds int
	// Ways has the first sample of each.
	Ways map[Way]Sample
	// OnTop are the amounts and percentages that a new price is still subject to.
	OnTop []pricing.Source
	// partial is true if some sort of stay was not tried.
	partial bool
}

// Changes reports whether any stay that was tried costs anything else.
func (e *RateEffect) Changes() bool { return len(e.Touched) > 0 }

// rateTrial prices stays at a hotel before and after a change of rates, whatever its restrictions.
type rateTrial struct {
	before, after *hotel.Hotel
	old, fresh    *pricing.Tariff
	scope         hotel.Scope
	now           hotel.Moment
	lengths       []int
	effect        RateEffect
}

func effectOf(before, after *hotel.Hotel, scope hotel.Scope, today hotel.Day) *RateEffect {
	least := max(1, scope.MinNights)
	r := rateTrial{
		before: before, after: after, old: pricing.NewTariff(underRules(before, nil)), fresh: pricing.NewTariff(underRules(after, nil)),
		scope: scope, now: hotel.Moment{Today: today}, effect: RateEffect{Ways: map[Way]Sample{}},
		lengths: slices.Compact(slices.Sorted(slices.Values(append(pricesheet.Lengths(before, least), pricesheet.Lengths(after, least)...)))),
	}
	e, trials := &r.effect, trialsOf(before, &scope, len(before.Kinds))
	e.UntriedKinds, trials = max(0, len(trials)-kindsPriced), trials[:min(len(trials), kindsPriced)]
	for _, t := range trials {
		r.try(t, staysPriced/len(trials))
	}
	e.partial = e.partial || e.UntriedKinds > 0
	if len(e.Samples) > maxSamples {
		slices.SortStableFunc(e.Samples, func(a, b Sample) int { return b.shows() - a.shows() })
		e.Samples = e.Samples[:maxSamples]
	}
	if len(e.Touched) > maxTouched {
		// What loses the hotel money is the last to be left out.
		losing := func(stay []Sample) int {
			return min(0, slices.IndexFunc(stay, func(s Sample) bool { return s.Way() == Falls || s.Way() == GoesOffSale }))
		}
		slices.SortStableFunc(e.Touched, func(a, b []Sample) int { return losing(b) - losing(a) })
		e.MoreTouched, e.Touched = len(e.Touched)-maxTouched, e.Touched[:maxTouched]
	}
	return e
}

// shows ranks samples: another price, a first or last one, the same one.
func (s Sample) shows() int {
	return [...]int{Stands: 1, GoesOnSale: 2, GoesOffSale: 2, Rises: 3, Falls: 3}[s.Way()]
}

// try prices one kind in at most about so many stays.
func (r *rateTrial) try(t trial, budget int) {
	kind, e := &r.before.Kinds[t.kind], &r.effect
	parties := partiesTried(r.before, kind)
	if len(parties) == 0 {
		return
	}
	minimums, _ := rulesOf(r.after, kind.ID)
	type move struct {
		pkg, party int
		way        Way
	}
	var best Sample
	seen, touched := map[move]bool{}, make([][][]Sample, len(t.packages))
	for _, arrival := range r.arrivals(kind, budget/(len(r.lengths)*len(parties)*len(t.packages))) {
		for _, nights := range r.lengths {
			stays, news := make([][]Sample, len(t.packages)), make([]bool, len(t.packages))
			for p, party := range parties {
				offer := pricing.Offer{Kind: kind, Stay: hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}, Party: party, BookedOn: r.now.Today}
				was, is := r.old.Quoter(offer, r.now), r.fresh.Quoter(offer, r.now)
				for at, pkg := range t.packages {
					offer.Package = &r.before.Offered()[pkg]
					s := Sample{offer, totalOf(was, t.kind, pkg), totalOf(is, t.kind, pkg)}
					way := s.Way()
					// A first price for a single night changes nothing where only weeks are sold.
					if (way == GoesOnSale || way == GoesOffSale) && pricing.CheckRules(minimums, offer, nil, r.now) != nil {
						e.partial = true
						continue
					}
					if p == 0 && (best.Kind == nil || s.shows() > best.shows()) {
						best = s
					}
					if way != unpriced {
						stays[at] = append(stays[at], s)
					}
					if _, known := e.Ways[way]; !known {
						e.Ways[way] = s
					}
					news[at], seen[move{at, p, way}] = news[at] || way > Stands && !seen[move{at, p, way}], true
				}
			}
			for at, stay := range stays {
				if news[at] {
					slices.SortStableFunc(stay, func(a, b Sample) int {
						return cmp.Or(a.Party.Children-b.Party.Children, a.Party.Adults-b.Party.Adults)
					})
					touched[at] = append(touched[at], stay)
				}
			}
		}
	}
	if e.Touched = append(e.Touched, slices.Concat(touched...)...); best.Kind != nil {
		e.Samples = append(e.Samples, best)
	}
}

// partiesTried is every number of adults, the usual one first, and a family where children have prices of their own.
func partiesTried(h *hotel.Hotel, kind *hotel.Kind) []hotel.Party {
	parties := pricesheet.Parties(kind)
	if len(h.GuestLines()) > 0 && parties[0].Children == 0 {
		parties = append(parties, hotel.NewParty(max(1, min(parties[0].Adults, kind.Capacity-1)), nil, []int{childAge}))
	}
	return pricesheet.Admitted(h, kind, parties)
}

// arrivals is the first covered day of each sort, days being of one sort if the same rates cover them. Of more than most, it gives some spread over all.
func (r *rateTrial) arrivals(kind *hotel.Kind, most int) (days []hotel.Day) {
	first := max(r.scope.From, r.now.Today)
	last := min(cmp.Or(r.scope.To, lastDay), first+daysTried-1)
	sorts := make([]uint64, max(0, last-first+1))
	for i := range r.after.Rates {
		rate := &r.after.Rates[i]
		if !rate.CoversKind(kind.ID) {
			continue
		}
		if last != r.scope.To && max(rate.From, rate.To) > last {
			r.effect.partial = true
		}
		for day := max(first, rate.From); day <= min(last, cmp.Or(rate.To, last)); day++ {
			if rate.CoversDay(day) {
				const prime = 1099511628211
				sorts[day-first] = (sorts[day-first] ^ uint64(i+1)) * prime
			}
		}
	}
	seen := map[uint64]bool{}
	for at, sort := range sorts {
		if day := first + hotel.Day(at); r.scope.CoversDay(day) && !seen[sort] {
			days, seen[sort] = append(days, day), true
		}
	}
	most = max(1, min(most, arrivalsTried))
	r.effect.partial = r.effect.partial || len(days) > most
	return spread(days, most)
}

func totalOf(q *pricing.Quoter, kind, pkg int) *hotel.Money {
	if total, unsold := q.Total(kind, pkg); unsold == 0 {
		return &total
	}
	return nil
}

// idle reports whether a new price is sure to change nothing. An amount or a percentage never is: it may be for prices that are yet to come.
func (e *RateEffect) idle(before *hotel.Hotel, rate *hotel.Rate) bool {
	// The trial leaves out stays that such a price is for, such as those booked at the last minute.
	untried := func(other hotel.Rate) bool {
		other.Seasons = nil
		return other.Price != nil && !reflect.ValueOf(other.Condition).IsZero() && hotelfile.Meet(&rate.Scope, &other.Scope)
	}
	return rate.Price != nil && !e.Changes() && !e.partial && !slices.ContainsFunc(before.Rates, untried)
}

// linesOnTop is the amounts and percentages that would change a new price for the room.
func linesOnTop(before *hotel.Hotel, rate hotel.Rate, today hotel.Day) (sources []pricing.Source) {
	rate.From = max(rate.From, today)
	for i := 0; i < len(before.Rates) && rate.Price != nil && len(sources) < maxOnTop; i++ {
		other := &before.Rates[i]
		ofRoom := len(other.Of) == 0 || slices.Contains(other.Of, hotel.PartRoom) || slices.Contains(other.Of, hotel.PartNights)
		if other.Price == nil && ofRoom && !rate.TakesPlaceOf(other) && hotelfile.Meet(&rate.Scope, &other.Scope) {
			sources = append(sources, pricing.Source{List: "rates", Index: i})
		}
	}
	return sources
}
