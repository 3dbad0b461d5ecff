package pricing

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// List is the hotel's prices for some nights of one room in one package, as they stood when those were sold. A changed
// stay is priced by it again, so its nights keep their rate, and keep an offer only while its condition holds.
type List struct {
	Nights   hotel.Stay `json:"nights"`
	BookedOn hotel.Day  `json:"bookedOn"`
	// KindID and PackageID are what they were sold as, which a move or a change during the stay leaves behind.
	KindID    string `json:"kindId,omitempty"`
	PackageID string `json:"packageId,omitempty"`
	// Length is that of the stay which they were sold in.
	Length int `json:"length,omitempty"`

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
		Nights: nights, BookedOn: offer.BookedOn, KindID: kind.ID, PackageID: pkg.ID, Length: offer.Stay.Nights(),
		Rate: kind.Rate, Guests: h.GuestLines(), AdultAge: h.AdultFrom() % hotel.GrownUp,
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

// FixedLists keeps each night at its price, whatever becomes of the stay.
func FixedLists(stay hotel.Stay, nights []hotel.Money, bookedOn hotel.Day) []List {
	list := List{Nights: stay, BookedOn: bookedOn, Modifier: hotel.One, Fixed: true}
	for i, price := range nights {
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
	offer.Kind = &hotel.Kind{ID: cmp.Or(l.KindID, offer.Kind.ID), Rate: l.Rate, Features: []string{""}}
	offer.Package = &hotel.Package{
		ID: cmp.Or(l.PackageID, offer.Package.ID), Modifier: l.Modifier, PerAdultNight: l.PerAdultNight, PerChildNight: l.PerChildNight,
	}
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
	sold.Rates = append(blocksAround(h.Rates, l.Nights), sold.Rates...)
	return sold, asSold
}

// blocksAround is the prices by the block of the nights before and after these. A week that reaches out of a list needs them.
func blocksAround(rates []hotel.Rate, nights hotel.Stay) (around []hotel.Rate) {
	for _, rate := range rates {
		if rate.Price == nil || rate.Block() == 1 || rate.GoesBy != "" {
			continue
		}
		before, after := rate, rate
		before.To, after.From = min(cmp.Or(rate.To, nights.Arrival), nights.Arrival-1), max(rate.From, nights.Departure)
		around = append(around, before, after)
	}
	return around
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
