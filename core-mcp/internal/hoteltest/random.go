// Package hoteltest makes up hotels and guests for property tests.
package hoteltest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Days is how many days from today a random hotel's seasons and stays fall in.
const Days = 20

// Dice makes the same things from the same seed.
type Dice struct {
	*rand.Rand
	Today hotel.Day
}

// NewDice starts a sequence.
func NewDice(seed uint64, today hotel.Day) Dice { return Dice{rand.New(rand.NewPCG(seed, 1)), today} }

// OneIn is true once in n times.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Some is up to most different items, in random order.
func Some[T any](d Dice, items []T, most int) (some []T) {
	for _, at := range d.Perm(len(items))[:min(len(items), d.IntN(most+1))] {
		some = append(some, items[at])
	}
	return some
}

// Words are the package words of random hotels.
var Words = []string{"breakfast", "dinner", "massage"}

// Hotel uses every key of prices that 1.0.0 had. It has more than 64 features,
// and its rooms have them from both ends of the list.
func (d Dice) Hotel() *hotel.Hotel {
	h := &hotel.Hotel{Profile: hotel.DefaultProfile()}
	h.Name, h.Timezone, h.Currency = "Random", "UTC", hotel.Currency{Code: "EUR", Digits: 2}
	if !d.OneIn(6) {
		h.BaseRate = d.price()
	}
	if d.OneIn(2) {
		h.Children = []hotel.ChildBand{{MaxAge: 2}, {MaxAge: 11, Price: 1550, Bed: true}}
	}
	for i := range 140 {
		feature := hotel.Feature{Code: fmt.Sprint("F", i), Name: fmt.Sprint("Feature ", i), Type: "amenity", Base: d.OneIn(6), Essential: d.OneIn(10)}
		feature.ID, feature.Surcharge, feature.Accessibility = feature.Code, hotel.Money(d.IntN(2)*1000), feature.Essential && d.OneIn(2)
		if d.OneIn(2) {
			feature.Group = fmt.Sprint("group", d.IntN(2))
		}
		h.Features = append(h.Features, feature)
	}
	var ids []string
	for _, i := range d.Perm(2 + d.IntN(10)) {
		kind := hotel.Kind{ID: fmt.Sprint("kind_", i), Name: fmt.Sprint("Kind ", i), Capacity: 1 + d.IntN(5), Features: Some(d, UsedFeatures, 7)}
		for room := range 1 + d.IntN(3) {
			kind.Numbers = append(kind.Numbers, fmt.Sprint(i, "-", room))
		}
		if d.OneIn(3) {
			kind.Rate = d.price()
		}
		h.Kinds, ids = append(h.Kinds, kind), append(ids, kind.ID)
	}
	for _, i := range d.Perm(d.IntN(5)) {
		h.Packages = append(h.Packages, d.pack(i))
	}
	for range d.IntN(8) {
		rate := hotel.Rate{Scope: d.scope(h, ids), Change: hotel.Factor(d.IntN(600_000) - 300_000)}
		if d.OneIn(2) {
			rate.Price, rate.Change = d.price(), 0
		}
		h.Rates = append(h.Rates, rate)
	}
	for range d.IntN(3) {
		h.Restrictions = append(h.Restrictions, d.restriction(d.scope(h, ids)))
	}
	h.Extras = []hotel.Extra{
		{Charge: hotel.Charge{Code: "DOG", Name: "Dog", Price: 1200, Per: hotel.PerNight}},
		{Charge: hotel.Charge{Code: "TAXI", Name: "Taxi", Price: 4501, Per: hotel.PerStay}},
		{Charge: hotel.Charge{Code: "SPA", Name: "Spa", Price: 999, Per: hotel.PerPersonNight}},
	}
	city := hotel.Tax{Charge: hotel.Charge{Name: "City", Price: 250, Per: hotel.PerPersonNight}}
	city.Exempt(13, 3)
	h.Taxes = Some(d, []hotel.Tax{
		{Charge: hotel.Charge{Name: "Sales", Share: 88_750}}, {Charge: hotel.Charge{Name: "State", Share: 35_000}},
		{Charge: hotel.Charge{Name: "VAT", Share: 100_000, Included: true}}, city, {Charge: hotel.Charge{Name: "Cleaning", Price: 2000, Per: hotel.PerStay}},
	}, 4)
	if err := h.Prepare(); err != nil {
		panic(err)
	}
	return h
}

// UsedFeatures are the codes that the rooms and packages of random hotels have.
var UsedFeatures = []string{"F0", "F1", "F2", "F63", "F64", "F65", "F128", "F139"}

// price has few values, so that rooms often tie.
func (d Dice) price() hotel.Price {
	amount := hotel.Money(9999 + 5000*d.IntN(3))
	if d.OneIn(4) {
		return hotel.Price{{Adults: 1, Amount: amount}, {Adults: 2 + d.IntN(3), Amount: amount + 4001}}
	}
	return hotel.Flat(amount)
}

func (d Dice) pack(i int) hotel.Package {
	id := fmt.Sprint("pkg", i)
	pkg := hotel.Package{
		ID: id, Code: id, Name: id, Modifier: hotel.One + hotel.Factor(d.IntN(3)-1)*125_000,
		Words: Some(d, Words, 2), Refundable: !d.OneIn(4), Luxury: d.OneIn(3),
	}
	if d.OneIn(4) {
		pkg.PerAdultNight, pkg.PerChildNight = 3500, 1800
	}
	for range d.IntN(4) {
		if oneOf := Some(d, UsedFeatures, 4); len(oneOf) > 0 {
			pkg.Requires = append(pkg.Requires, oneOf)
		}
	}
	return pkg
}

func (d Dice) scope(h *hotel.Hotel, ids []string) hotel.Scope {
	var scope hotel.Scope
	from := d.Today + hotel.Day(d.IntN(Days))
	if !d.OneIn(4) {
		scope.From = from
	}
	if !d.OneIn(4) {
		scope.To = from + hotel.Day(d.IntN(8))
	}
	if d.OneIn(4) {
		scope.Days = []time.Weekday{time.Friday, time.Saturday}
	}
	if d.OneIn(2) {
		scope.Rooms = Some(d, ids, 3)
	}
	if d.OneIn(4) {
		scope.Packages = []string{h.Offered()[d.IntN(len(h.Offered()))].ID}
	}
	if d.OneIn(5) {
		scope.MinNights = 3
	}
	return scope
}

func (d Dice) restriction(scope hotel.Scope) hotel.Restriction {
	lines := []hotel.Restriction{
		{MinStay: 3}, {MaxStay: 2}, {ClosedToArrival: true}, {ClosedToDeparture: true}, {StopSell: true}, {OpensAt: (d.Today + 2).Time()},
	}
	line := lines[d.IntN(len(lines))]
	line.Scope = scope
	return line
}

// Stay is up to five nights, from today or later.
func (d Dice) Stay() hotel.Stay {
	arrival := d.Today + hotel.Day(d.IntN(Days))
	return hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(1+d.IntN(5))}
}

// Party has up to so many adults and two children, whose ages may be missing.
func (d Dice) Party(adults int) hotel.Party {
	party := hotel.Party{Adults: 1 + d.IntN(adults), Children: max(0, d.IntN(4)-1)}
	party.ChildAges = slices.Clone(Some(d, []int{1, 5, 12, 15}, party.Children))
	return party
}
