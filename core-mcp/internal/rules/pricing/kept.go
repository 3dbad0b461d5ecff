package pricing

import (
	"bytes"
	"encoding/json"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// List is the hotel's prices for some nights of one room in one package, as they stood when those were sold. A changed
// stay is priced by it again, so its nights keep their rate, and keep an offer only while its condition holds.
type List struct {
	Nights   hotel.Stay `json:"nights"`
	BookedOn hotel.Day  `json:"bookedOn"`

	Rate          hotel.Price  `json:"rate,omitempty"`
	BaseRate      hotel.Price  `json:"baseRate,omitempty"`
	Surcharges    hotel.Money  `json:"surcharges,omitempty"`
	Modifier      hotel.Factor `json:"modifier"`
	PerAdultNight hotel.Money  `json:"perAdultNight,omitempty"`
	PerChildNight hotel.Money  `json:"perChildNight,omitempty"`
	AdultAge      int          `json:"adultAge,omitempty"`

	// Fixed marks a list that has only the price of each night, not the lines that made it.
	Fixed bool `json:"fixed,omitempty"`

	Rates  []ListedRate      `json:"rates,omitempty"`
	Guests []hotel.GuestLine `json:"guests,omitempty"`
	Offers []hotel.Discount  `json:"offers,omitempty"`
}

type ListedRate struct {
	hotel.Rate
	ByStaff bool `json:"byStaff,omitempty"`
}

// ListOf takes down the prices of some nights of an offer.
func ListOf(h *hotel.Hotel, offer Offer, nights hotel.Stay) List {
	kind, pkg := offer.Kind, offer.Package
	list := List{
		Nights: nights, BookedOn: offer.BookedOn, Rate: kind.Rate, Guests: h.GuestLines(), AdultAge: h.AdultFrom() % hotel.GrownUp,
		Modifier: pkg.Modifier, PerAdultNight: pkg.PerAdultNight, PerChildNight: pkg.PerChildNight,
	}
	if kind.Rate == nil {
		list.BaseRate, list.Surcharges = h.BaseRate, surchargesOf(h, kind)
	}
	// narrow reports whether a line can bear on the nights, and cuts it down to this room.
	narrow := func(s *hotel.Scope) bool {
		// A line that goes by another night of the stay can price these without touching them.
		if s.GoesBy == "" && !spanOf(s).touches(hotel.Stay{Arrival: nights.Arrival, Departure: nights.Departure - 1}) ||
			!s.CoversKind(kind.ID) || !s.CoversPackage(pkg.ID) {
			return false
		}
		if len(s.Rooms) > 0 {
			s.Rooms = []string{kind.ID}
		}
		return len(s.Seasons) == 0 || s.GoesBy != "" || slices.ContainsFunc(slices.Collect(nights.EachNight()), s.CoversDay)
	}
	for _, rate := range h.Rates {
		if narrow(&rate.Scope) {
			byStaff := rate.StaffID != 0
			rate.StaffID = 0
			list.Rates = append(list.Rates, ListedRate{rate, byStaff})
		}
	}
	for _, discount := range h.Offers {
		if (discount.Code == "" || hotel.CodeKey(discount.Code) == offer.Code) && narrow(&discount.Scope) {
			discount.Uses = 0
			list.Offers = append(list.Offers, discount)
		}
	}
	return list
}

// FixedLists keeps each night of a quote at its price, whatever becomes of the stay.
func FixedLists(stay hotel.Stay, quote *hotel.Quote, bookedOn hotel.Day) []List {
	list := List{Nights: stay, BookedOn: bookedOn, Modifier: hotel.One, Fixed: true}
	for i, price := range quote.Nights {
		rate := hotel.Rate{Price: hotel.Flat(price)}
		rate.From, rate.To = stay.Arrival+hotel.Day(i), stay.Arrival+hotel.Day(i)
		list.Rates = append(list.Rates, ListedRate{Rate: rate})
	}
	return []List{list}
}

// hotel is a hotel that has nothing but the list, and the offer as it is there.
func (l *List) hotel(offer Offer) (*hotel.Hotel, Offer) {
	h := &hotel.Hotel{Guests: l.Guests, Offers: l.Offers, Features: []hotel.Feature{{Surcharge: l.Surcharges}}}
	h.BaseRate, h.AdultAge = l.BaseRate, l.AdultAge
	for _, listed := range l.Rates {
		if listed.ByStaff {
			listed.StaffID = 1
		}
		h.Rates = append(h.Rates, listed.Rate)
	}
	_ = h.Prepare() // only a time zone can fail, and it has none
	offer.Kind = &hotel.Kind{ID: offer.Kind.ID, Rate: l.Rate, Features: []string{""}}
	offer.Package = &hotel.Package{ID: offer.Package.ID, Modifier: l.Modifier, PerAdultNight: l.PerAdultNight, PerChildNight: l.PerChildNight}
	offer.BookedOn = l.BookedOn
	return h, offer
}

// pricesOf is where the list's nights are priced: at the hotel itself while its prices for them have not changed.
// The hotel also knows the nights around them, which a week or a free night may need.
func (l *List) pricesOf(h *hotel.Hotel, offer Offer) (*hotel.Hotel, Offer) {
	sold, asSold := l.hotel(offer)
	offer.BookedOn = l.BookedOn
	// Stored and fresh lines differ in how they hold nothing, which their JSON does not show.
	then, _ := json.Marshal(ListOf(sold, asSold, l.Nights))
	now, _ := json.Marshal(ListOf(h, offer, l.Nights))
	if bytes.Equal(then, now) {
		return h, offer
	}
	return sold, asSold
}

// keptNights is what the nights that a change keeps cost in the new stay.
type keptNights struct {
	nights  set
	prices  []parts
	savings []saving
	first   [2]hotel.Money
}

// Reprice prices a changed stay, in the same room and package and for the same party. It gives the lists that it went by.
func Reprice(h *hotel.Hotel, offer Offer, sold []List) (hotel.Quote, []List, *Refusal) {
	kept, stay := &keptNights{prices: make([]parts, offer.Stay.Nights())}, offer.Stay
	var lists []List
	for _, list := range sold {
		list.Nights = hotel.Stay{Arrival: max(list.Nights.Arrival, stay.Arrival), Departure: min(list.Nights.Departure, stay.Departure)}
		if list.Nights.Nights() > 0 {
			kept.take(quoterOf(list.pricesOf(h, offer)), list.Nights)
			lists = append(lists, list)
		}
	}
	quote, unsold := quoterOf(h, offer).quote(kept)
	for from := stay.Arrival; from < stay.Departure; from++ {
		fresh := hotel.Stay{Arrival: from, Departure: from}
		for stay.Has(fresh.Departure) && !slices.ContainsFunc(lists, func(l List) bool { return l.Nights.Has(fresh.Departure) }) {
			fresh.Departure++
		}
		if from = fresh.Departure; fresh.Nights() > 0 {
			lists = append(lists, ListOf(h, offer, fresh))
		}
	}
	return quote, lists, unsold
}

// take prices the whole stay with q, and keeps some of its nights. One that has no price there in a stay like this costs today's.
func (k *keptNights) take(q *Quoter, nights hotel.Stay) {
	q.notes = &notes{}
	q.priceNights(&q.every)
	q.takeOffers()
	var taken set
	for night := range nights.EachNight() {
		if at := int(night - q.Stay.Arrival); !q.notes.unpriced.has(at) {
			taken.add(at)
			k.nights.add(at)
			k.prices[at] = q.prices[at]
		}
	}
	if taken.has(0) {
		k.first = q.first
	}
	k.savings = append(k.savings, slices.DeleteFunc(q.notes.savings, func(s saving) bool { return !taken.has(s.night) })...)
}

func (k *keptNights) pricedElsewhere() *set {
	if k == nil {
		return nil
	}
	return &k.nights
}

func (k *keptNights) replace(q *Quoter) {
	if k == nil {
		return
	}
	for night := range k.nights.all() {
		q.prices[night] = k.prices[night]
	}
	if k.nights.has(0) {
		q.first = k.first
	}
	q.notes.savings = append(k.savings, slices.DeleteFunc(q.notes.savings, func(s saving) bool { return k.nights.has(s.night) })...)
}

// Withdrawn stands in for the package of was, which the hotel no longer sells, so that its bookings can still be changed: it gives
// the package as it was sold, and the hotel with the lines that named it.
func Withdrawn(h *hotel.Hotel, was Offer, sold []List) (*hotel.Hotel, *hotel.Package) {
	latest, pkg := sold[len(sold)-1], *was.Package
	pkg.Modifier, pkg.PerAdultNight, pkg.PerChildNight = latest.Modifier, latest.PerAdultNight, latest.PerChildNight
	if latest.Fixed {
		// All that is known of the package is how its first night compares with the plain room's.
		was.Package, was.Extras, was.Stay = &pkg, nil, hotel.Stay{Arrival: latest.Rates[0].From, Departure: latest.Rates[0].From + hotel.Day(len(latest.Rates))}
		if plain, _ := Price(h, was); len(plain.Nights) > 0 && plain.Nights[0] > 0 {
			pkg.Modifier = hotel.Factor(min(latest.Rates[0].Price[0].Amount, 10*plain.Nights[0]).Share(int64(hotel.One), int64(plain.Nights[0])))
		}
		return h, &pkg
	}
	withLines := *h
	withLines.Rates = slices.Clone(h.Rates)
	for _, listed := range latest.Rates {
		if len(listed.Packages) > 0 && !listed.ByStaff {
			withLines.Rates = append(withLines.Rates, listed.Rate)
		}
	}
	return &withLines, &pkg
}
