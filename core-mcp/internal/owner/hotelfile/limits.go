package hotelfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// MaxBytes is the size of the largest hotel file.
const MaxBytes = 8 << 20

// maxSeparators bounds the memory for parsing, which takes some 200 bytes a value however short that is.
const maxSeparators = 1_000_000

// The longest texts, in characters.
const (
	maxID          = 50
	maxRoomNumber  = 30
	maxName        = 200
	maxDescription = 2000
	maxURL         = 2000
)

// The longest lists.
const (
	maxRooms    = 10_000
	maxFeatures = 2000
	maxKeywords = 2000
	maxPackages = 100
	maxExtras   = 100
	maxTaxes    = 20
	maxLines    = 50_000
	maxFeeds    = 2000
	maxPlaces   = 2000
	maxWords    = 100
	maxImages   = 20
)

const (
	maxCapacity = 50
	maxStay     = 365
	// maxPrice is in minor units. It leaves room for a suite priced in rupiah.
	maxPrice hotel.Money = 1e10
)

// CheckCeiling refuses a hotel whose prices, each within bounds, could combine
// into a booking of more than hotel.MaxAmount.
func CheckCeiling(h *hotel.Hotel) error {
	if dearestRoom(h)*hotel.MaxRoomsPerStay <= float64(hotel.MaxAmount) {
		return nil
	}
	return fmt.Errorf("with all percentages, extras and taxes, %d rooms for %d nights could cost more than %s. Look for a price with too many digits, or for many percent lines that cover the same night",
		hotel.MaxRoomsPerStay, hotel.MaxNights, h.Currency.Text(hotel.MaxAmount))
}

// dearestRoom is an upper bound on one room's total. Being only a bound, it may use floats.
func dearestRoom(h *hotel.Hotel) float64 {
	const guests, nights = hotel.MaxGuestsPerRoom, hotel.MaxNights
	highest := func(price hotel.Price) (most hotel.Money) {
		for _, step := range price {
			most = max(most, step.Amount)
		}
		return most
	}
	surcharge := map[string]hotel.Money{}
	for _, feature := range h.Features {
		surcharge[feature.Code] = feature.Surcharge
	}
	room, surcharges := max(1, highest(h.BaseRate)), hotel.Money(0)
	for _, kind := range h.Kinds {
		var sum hotel.Money
		for _, code := range kind.Features {
			sum += surcharge[code]
		}
		room, surcharges = max(room, highest(kind.Rate)), max(surcharges, sum)
	}
	for _, rate := range h.Rates {
		room = max(room, highest(rate.Price))
	}
	modifier, board, child := hotel.One, hotel.Money(0), hotel.Money(0)
	for _, pkg := range h.Packages {
		modifier, board = max(modifier, pkg.Modifier), max(board, pkg.PerAdultNight, pkg.PerChildNight)
	}
	for _, band := range h.Children {
		child = max(child, band.Price)
	}
	night := float64(room+surcharges)*steepestRise(h.Rates)*ratio(modifier) + float64(guests*(board+child)) + 1

	times := map[hotel.Per]float64{hotel.PerStay: 1, hotel.PerNight: nights, hotel.PerPersonNight: nights * guests}
	subtotal := night * nights
	for _, extra := range h.Extras {
		subtotal += float64(extra.Price) * times[extra.Per]
	}
	total := subtotal
	for _, tax := range h.Taxes {
		total += subtotal*ratio(tax.Share) + float64(tax.Amount)*times[tax.Per] + 1
	}
	return total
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
	for _, weekday := range weekdays {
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
