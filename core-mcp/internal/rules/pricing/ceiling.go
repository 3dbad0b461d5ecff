package pricing

import (
	"cmp"
	"math"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// WithinCeiling reports whether no booking can cost more than hotel.MaxAmount. It prices the
// largest one, in a made-up room and package that have the highest price of everything. Being only a bound, it may use floats.
func WithinCeiling(h *hotel.Hotel) bool {
	const guests = hotel.MaxGuestsPerRoom
	nights := float64(h.LongestStay())
	// nightly is the most that a price comes to for a night.
	nightly := func(amount hotel.Money, per hotel.Per) float64 {
		if per.ByPerson() {
			return guests * float64(amount)
		}
		return float64(amount)
	}
	listed, shares := max(1, float64(highest(h.BaseRate))), 1.0
	var surcharges, amounts, guest, board float64
	modifier := hotel.One
	for i := range h.Kinds {
		listed, surcharges = max(listed, float64(highest(h.Kinds[i].Rate))), max(surcharges, float64(surchargesOf(h, &h.Kinds[i])))
	}
	var lifted bool
	for _, rate := range h.Rates {
		listed = max(listed, nightly(highest(rate.Price), rate.Per)/float64(max(1, rate.Per.Nights())))
		amounts += nightly(max(0, rate.Amount), rate.Per)
		lifted = lifted || rate.Change > 0 && len(rate.Of) > 0
	}
	for _, pkg := range h.Packages {
		modifier, board = max(modifier, pkg.Modifier), max(board, guests*float64(max(pkg.PerAdultNight, pkg.PerChildNight)))
	}
	for _, line := range h.GuestLines() {
		if guest = max(guest, guests*float64(line.Price)); line.Share != nil {
			shares = max(shares, guests*ratio(*line.Share))
		}
	}
	rise, others := steepestRise(h.Rates), guest+board*shares
	if lifted {
		others *= rise
	}
	total := nights * (math.Round((listed+surcharges+amounts)*shares*rise*ratio(modifier)) + others)

	charged := func(c *hotel.Charge, base float64) float64 {
		units := func(per hotel.Per) float64 {
			length := nights
			if c.NightOfStay != nil {
				length = min(length, float64(c.NightOfStay.Most))
			}
			return math.Ceil(length / cmp.Or(float64(per.Nights()), nights))
		}
		sum := nightly(c.Price, c.Per) * units(c.Per)
		for _, line := range c.Prices {
			per := cmp.Or(line.Per, c.Per)
			sum += nightly(highest(line.Price), per) * units(per)
		}
		return sum*steepestRise(c.Prices) + base*ratio(c.Share) + float64(c.TopUpTo)
	}
	for _, share := range []bool{false, true} {
		for _, extra := range h.Extras {
			if extra.IsShare() == share {
				total += charged(&extra.Charge, total) * float64(max(1, extra.MaxCount))
			}
		}
	}
	subtotal := total
	for _, tax := range h.Taxes {
		switch {
		case tax.Included:
		case len(tax.Of) > 0:
			total += charged(&tax.Charge, total)
		default:
			total += charged(&tax.Charge, subtotal)
		}
	}
	return total <= float64(hotel.MaxAmount/hotel.MaxRoomsPerStay)
}

func highest(price hotel.Price) (most hotel.Money) {
	for _, step := range price {
		most = max(most, step.Amount)
	}
	return most
}

func ratio(f hotel.Factor) float64 { return float64(f) / float64(hotel.One) }

// steepestRise is the most that percent lines multiply one night of one room by.
// It sweeps the calendar, since seasons that never meet do not multiply.
func steepestRise(rates []hotel.Rate) float64 {
	type edge struct {
		day   hotel.Day
		rise  float64
		scope *hotel.Scope
	}
	var edges []edge
	for i := range rates {
		if rate := &rates[i]; rate.Price == nil && rate.Change > 0 {
			rise := math.Log1p(ratio(rate.Change))
			edges = append(edges, edge{rate.From, rise, &rate.Scope})
			if rate.To != 0 {
				edges = append(edges, edge{rate.To + 1, -rise, &rate.Scope})
			}
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.rise, b.rise)) })

	var steepest float64
	for weekday := range time.Saturday + 1 {
		var everyRoom, anyRoom, peak float64
		byRoom := map[string]float64{}
		for _, e := range edges {
			if len(e.scope.Days) > 0 && !slices.Contains(e.scope.Days, weekday) {
				continue
			}
			if len(e.scope.Rooms) == 0 {
				everyRoom += e.rise
			}
			for _, id := range e.scope.Rooms {
				byRoom[id] += e.rise
				anyRoom = max(anyRoom, byRoom[id])
			}
			peak = max(peak, everyRoom)
		}
		steepest = max(steepest, peak+anyRoom)
	}
	return math.Exp(steepest)
}
