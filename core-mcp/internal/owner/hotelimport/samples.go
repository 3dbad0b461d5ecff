package hotelimport

import (
	"cmp"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Sample is what a guest would pay before and after. A total is nil where the stay is not sold.
type Sample struct {
	pricing.Offer
	Before, After *hotel.Money
	// Unsold is why there is no After, unless the kind does not qualify for the package.
	Unsold *refusal.Error
	// rank is higher for a sample that says less beside those before it.
	rank int
}

func (s Sample) differs() bool {
	return (s.Before == nil) != (s.After == nil) || s.Before != nil && *s.Before != *s.After
}

const (
	maxCompared, leastCompared = 16, 4
	// maxTried bounds the work for a large hotel.
	maxTried, maxComparedArrivals = 30_000, 40
)

// Samples tries stays where a line or a season begins, and gives those whose total changes; then others, if these are few.
func (r Report) Samples() []Sample {
	h, before := r.Hotel, r.Before
	if r.ReplacedDemo {
		before = nil
	}
	var changed, same []Sample
	seen, tried := map[string]bool{}, 0
	compare := func(stay hotel.Stay) (found bool) {
		for i := 0; i < len(h.Kinds) && tried < maxTried; i++ {
			rank := 0
			for _, offer := range offersIn(h, &h.Kinds[i], stay) {
				tried++
				sample := Sample{Offer: offer, rank: rank}
				sample.Before, _ = total(before, offer, r.Now)
				sample.After, sample.Unsold = total(h, offer, r.Now)
				found = found || sample.differs()
				key := fmt.Sprint(offer.Kind.ID, offer.Package.ID, offer.Party, orNone(sample.Before), orNone(sample.After))
				switch {
				case seen[key]:
				case sample.differs():
					changed, rank = append(changed, sample), rank+1
				case sample.After != nil && len(same) < leastCompared && !slices.ContainsFunc(same, func(s Sample) bool { return s.Kind == offer.Kind }):
					same = append(same, sample)
				}
				seen[key] = true
			}
		}
		return found
	}
	for _, arrival := range turningDays(r.Now, h, before) {
		// A week meets every weekday, and the prices of longer stays.
		if !compare(stayNear(h, h.Kinds[:min(len(h.Kinds), maxSampleKinds)], arrival, r.Now)) && before != nil {
			compare(hotel.Stay{Arrival: arrival, Departure: arrival + hotel.NightsPerWeek})
		}
	}
	slices.SortStableFunc(changed, func(a, b Sample) int { return a.rank - b.rank })
	changed = changed[:min(len(changed), maxCompared)]
	slices.SortStableFunc(changed, func(a, b Sample) int { return cmp.Compare(a.Stay.Arrival, b.Stay.Arrival) })
	return append(changed, same[:min(len(same), max(0, leastCompared-len(changed)))]...)
}

func orNone(total *hotel.Money) hotel.Money { return *cmp.Or(total, new(hotel.Money(-1))) }

// offersIn is a kind in each package, for its usual party first.
func offersIn(h *hotel.Hotel, kind *hotel.Kind, stay hotel.Stay) (offers []pricing.Offer) {
	parties := append(pricesheet.Parties(kind), hotel.NewParty(pricesheet.UsualAdults(kind, 1), nil, []int{sampleChildAge}))
	for i, party := range parties {
		if i > 0 && h.Occupancy(party).Beds() > kind.Capacity {
			continue
		}
		for _, pkg := range h.Offered() {
			if pkg.Admits(kind) {
				offers = append(offers, pricing.Offer{Kind: kind, Package: &pkg, Stay: stay, Party: party})
			}
		}
	}
	return offers
}

// total prices the offer with h's own kind and package of those ids. h may be nil.
func total(h *hotel.Hotel, offer pricing.Offer, now hotel.Moment) (*hotel.Money, *refusal.Error) {
	if h == nil {
		return nil, nil
	}
	packages := h.Offered()
	at := slices.IndexFunc(packages, func(p hotel.Package) bool { return p.ID == offer.Package.ID })
	if offer.Kind = h.Kind(offer.Kind.ID); offer.Kind == nil || at < 0 || !packages[at].Admits(offer.Kind) {
		return nil, nil
	}
	offer.Package, offer.BookedOn = &packages[at], now.Today
	quote, unsold := pricing.Sell(h, offer, now)
	if unsold != nil {
		return nil, unsold.Cause
	}
	return &quote.Total, nil
}

// turningDays are a day soon, and those on which a line or a season begins or has just ended. Those that only one of the hotels has come first.
func turningDays(now hotel.Moment, h, before *hotel.Hotel) []hotel.Day {
	soon, last := now.Today+hotel.Day(min(sampleDaysAhead, h.BookingHorizonDays)), now.Today+hotel.Day(h.BookingHorizonDays)
	of := func(h *hotel.Hotel) (days []hotel.Day) {
		if h == nil {
			return nil
		}
		for _, line := range h.Rates {
			days = append(days, line.From)
		}
		for _, line := range h.Offers {
			days = append(days, line.From)
		}
		for _, line := range h.Restrictions {
			days = append(days, line.From)
		}
		for _, season := range h.Seasons {
			for day := now.Today + 1; day <= last; day++ {
				if len(season.Days) == 0 && season.Has(day) != season.Has(day-1) {
					days = append(days, day)
				}
			}
		}
		slices.Sort(days)
		return slices.DeleteFunc(slices.Compact(days), func(day hotel.Day) bool { return day < now.Today || day > last || day == soon })
	}
	old, fresh := of(before), of(h)
	days, shared := []hotel.Day{soon}, []hotel.Day{}
	for _, day := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(old, fresh)))) {
		if slices.Contains(old, day) && slices.Contains(fresh, day) {
			shared = append(shared, day)
		} else {
			days = append(days, day)
		}
	}
	days = append(days, shared...)
	return days[:min(len(days), maxComparedArrivals)]
}
