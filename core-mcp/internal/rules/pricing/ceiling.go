package pricing

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// WithinCeiling reports whether no booking can cost more than hotel.MaxAmount. It prices the
// largest one, in a made-up room and package that have the dearest of everything. Being only a bound, it may use floats.
func WithinCeiling(h *hotel.Hotel) bool {
	const guests = hotel.MaxGuestsPerRoom
	b := newBill(h, hotel.Stay{Departure: hotel.MaxNights}, hotel.Party{Adults: guests}, h.Extras)
	room, board, modifier, listed := roomTariff{kind: &hotel.Kind{}}, hotel.Package{}, hotel.One, hotel.Money(1)
	raise := func(price hotel.Price) {
		for _, step := range price {
			listed = max(listed, step.Amount)
		}
	}
	raise(h.BaseRate)
	for i := range h.Kinds {
		raise(h.Kinds[i].Rate)
		room.surcharges = max(room.surcharges, newRoomTariff(h, &h.Kinds[i]).surcharges)
	}
	for _, rate := range h.Rates {
		raise(rate.Price)
	}
	for _, pkg := range h.Packages {
		modifier, board.PerAdultNight = max(modifier, pkg.Modifier), max(board.PerAdultNight, pkg.PerAdultNight, pkg.PerChildNight)
	}
	for _, band := range h.Children {
		b.occupancy.ChildPrice = max(b.occupancy.ChildPrice, guests*band.Price)
	}
	rise := new(big.Rat).SetFloat64(min(steepestRise(h.Rates)*ratio(modifier), float64(hotel.MaxAmount)))
	nights := slices.Repeat([]nightRate{{price: hotel.Flat(listed), factor: fraction{large: rise}}}, hotel.MaxNights)
	subtotal, _, reason := b.subtotal(&room, &board, nights, nil)
	return reason == 0 && b.taxes.total(subtotal) <= hotel.MaxAmount/hotel.MaxRoomsPerStay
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
