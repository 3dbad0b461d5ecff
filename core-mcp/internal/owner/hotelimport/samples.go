package hotelimport

import (
	"cmp"
	"fmt"
	"maps"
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
}

// direction is 0 if the total stays. No sale counts as less than any total.
func (s Sample) direction() int { return cmp.Compare(orNone(s.After), orNone(s.Before)) }

// ranked is a sample that changes, and how little it adds beside the others.
type ranked struct {
	Sample
	// variant counts those before it that go the same way for its kind and stay. turn deals the kinds out over the stays.
	variant, turn int
}

const (
	maxCompared, leastCompared = 16, 4
	maxComparedArrivals        = 40
	// maxWork bounds the offers that are tried, each of which costs as much as reading the hotel's lines and leastWork more.
	maxWork, leastWork = 10_000_000, 1000
)

// Samples tries stays where a line or a season begins, and gives those whose total changes; then others, if these are few.
func (r Report) Samples() []Sample {
	h, before := r.Hotel, r.Before
	if r.ReplacedDemo {
		before = nil
	}
	var changed []ranked
	var same []Sample
	seen, tried, stays := map[string]bool{}, 0, 0
	maxTried := maxWork / (leastWork + len(h.Rates) + len(h.Restrictions) + len(h.Offers))
	compare := func(stay hotel.Stay) (found bool) {
		for i := 0; i < len(h.Kinds) && tried < maxTried; i++ {
			variants := map[int]int{}
			for _, offer := range offersIn(h, &h.Kinds[i], stay) {
				tried++
				sample := Sample{Offer: offer}
				sample.Before, _ = total(before, offer, r.Now)
				sample.After, sample.Unsold = total(h, offer, r.Now)
				way, key := sample.direction(), fmt.Sprintln(offer.Kind.ID, orNone(sample.Before), orNone(sample.After))
				switch found = found || way != 0; {
				case seen[key]:
				case way != 0:
					changed = append(changed, ranked{sample, variants[way], (i + stays) % len(h.Kinds)})
					variants[way]++
				case sample.After != nil && len(same) < leastCompared && !slices.ContainsFunc(same, func(s Sample) bool { return s.Kind == offer.Kind }):
					same = append(same, sample)
				}
				seen[key] = true
			}
		}
		stays++
		return found
	}
	for _, arrival := range turningDays(r.Now, h, before) {
		if tried >= maxTried {
			break
		}
		// A week meets every weekday, and the prices of longer stays.
		if !compare(stayNear(h, h.Kinds[:min(len(h.Kinds), maxSampleKinds)], arrival, r.Now)) && before != nil {
			compare(hotel.Stay{Arrival: arrival, Departure: arrival + hotel.NightsPerWeek})
		}
	}
	slices.SortStableFunc(changed, func(a, b ranked) int { return cmp.Or(a.variant-b.variant, a.turn-b.turn) })
	var shown []Sample
	for _, c := range changed[:min(len(changed), maxCompared)] {
		shown = append(shown, c.Sample)
	}
	slices.SortStableFunc(shown, func(a, b Sample) int {
		return cmp.Or(cmp.Compare(a.Stay.Arrival, b.Stay.Arrival), cmp.Compare(a.Kind.Name, b.Kind.Name))
	})
	return append(shown, same[:min(len(same), max(0, leastCompared-len(shown)))]...)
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

// turningDays are a day soon, and those on which a line or a season begins or has just ended. Those of what only one of the hotels has come first.
func turningDays(now hotel.Moment, h, before *hotel.Hotel) []hotel.Day {
	soon, last := now.Today+hotel.Day(min(sampleDaysAhead, h.BookingHorizonDays)), now.Today+hotel.Day(h.BookingHorizonDays)
	type turn struct {
		day  hotel.Day
		what string
	}
	turns := map[turn]int{}
	count := func(h *hotel.Hotel, by int) {
		for _, line := range h.Rates {
			turns[turn{line.From, fmt.Sprint(line.To, line.Rooms, line.Price, line.Amount, line.Change)}] += by
		}
		for _, line := range h.Offers {
			turns[turn{line.From, fmt.Sprint(line.To, line.Share, line.Amount)}] += by
		}
		for _, line := range h.Restrictions {
			turns[turn{line.From, fmt.Sprint(line.To, line.MinStay, line.StopSell)}] += by
		}
		for _, season := range h.Seasons {
			for day := now.Today + 1; day <= last; day++ {
				if len(season.Days) == 0 && season.Has(day) != season.Has(day-1) {
					turns[turn{day, season.ID}] += by
				}
			}
		}
	}
	if count(h, 1); before != nil {
		count(before, -1)
	}
	isNew := map[hotel.Day]bool{}
	for t, balance := range turns {
		if now.Today <= t.day && t.day <= last {
			isNew[t.day] = isNew[t.day] || balance != 0
		}
	}
	days, shared := []hotel.Day{}, []hotel.Day{soon}
	for _, day := range slices.Sorted(maps.Keys(isNew)) {
		if isNew[day] {
			days = append(days, day)
		} else {
			shared = append(shared, day)
		}
	}
	days = append(days[:min(len(days), maxComparedArrivals-1)], shared...)
	return days[:min(len(days), maxComparedArrivals)]
}
