package pricesheet

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Night is one night of a kind in a package: its rules, and its price for each party that has one.
type Night struct {
	Day hotel.Day
	pricing.DayRules
	Prices []NightPrice
}

// NightPrice is a night's price in the shortest stay that has one, booked today.
type NightPrice struct {
	Party hotel.Party
	// Price is before offers. Total is the night's share of all that the stay costs.
	Price, Total hotel.Money
	StayNights   int
	Sources      []pricing.Source
}

// Calendar prices a hotel night by night.
type Calendar struct {
	hotel   *hotel.Hotel
	tariff  *pricing.Tariff
	now     hotel.Moment
	least   int
	lengths []int
}

// NewCalendar goes by stays of at least so many nights.
func NewCalendar(h *hotel.Hotel, least int, now hotel.Moment) Calendar {
	return Calendar{h, pricing.NewTariff(h), now, least, Lengths(h, least)}
}

// Nights takes a kind and a package by their positions. The rules are those for the first party.
func (c Calendar) Nights(window hotel.Stay, kind, pkg int, parties []hotel.Party) (nights []Night) {
	bySize := slices.SortedFunc(slices.Values(parties), func(a, b hotel.Party) int { return a.Adults - b.Adults })
	for day := range window.EachNight() {
		night := Night{Day: day}
		if len(parties) > 0 {
			night.DayRules = c.tariff.RulesOn(day, kind, pkg, parties[0], c.now)
		}
		stays := c.staysWith(day, night.LengthFrom(c.least))
		for _, party := range bySize {
			if price, priced := c.price(day, stays, kind, pkg, party); priced {
				night.Prices = append(night.Prices, price)
			}
		}
		nights = append(nights, night)
	}
	return nights
}

// staysWith lists stays that have the night, the shortest first. Those that began earlier are for the end of a season, or of a weekend break.
func (c Calendar) staysWith(night hotel.Day, least int) (stays []hotel.Stay) {
	const lengthsTried = 6
	lengths := append([]int{least}, slices.DeleteFunc(slices.Clone(c.lengths), func(nights int) bool { return nights <= least })...)
	for _, nights := range lengths[:min(len(lengths), lengthsTried)] {
		for before := 0; before < nights && nights <= c.hotel.LongestStay(); before++ {
			arrival := night - hotel.Day(before)
			if before == 0 || arrival >= c.now.Today && (before < hotel.NightsPerWeek || before == nights-1) {
				stays = append(stays, hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)})
			}
		}
	}
	return stays
}

func (c Calendar) price(night hotel.Day, stays []hotel.Stay, kind, pkg int, party hotel.Party) (NightPrice, bool) {
	for _, stay := range stays {
		w, unsold := c.tariff.Quoter(pricing.Offer{Stay: stay, Party: party, BookedOn: min(c.now.Today, stay.Arrival)}, c.now).Explain(kind, pkg)
		if unsold != nil {
			continue
		}
		var listed hotel.Money
		for _, each := range w.Nights {
			listed += priceOf(each)
		}
		worked := w.Nights[night-stay.Arrival]
		price := NightPrice{Party: party, Price: priceOf(worked), Total: w.Total.Share(1, int64(stay.Nights())), StayNights: stay.Nights()}
		if listed > 0 {
			price.Total = w.Total.Share(int64(price.Price), int64(listed))
		}
		price.Sources = slices.Concat(worked.Sources, slices.Concat(w.Offers...))
		// A charge's own entry stands for the prices under it.
		for _, sources := range slices.Concat(w.Extras, w.Taxes) {
			price.Sources = append(price.Sources, sources[0])
		}
		return price, true
	}
	return NightPrice{}, false
}

// Admitted is the parties that fit in the kind, in their order.
func Admitted(h *hotel.Hotel, kind *hotel.Kind, parties []hotel.Party) []hotel.Party {
	return slices.DeleteFunc(parties, func(party hotel.Party) bool {
		return party.Guests() > hotel.MaxGuestsPerRoom || pricing.CheckSize(h, pricing.Offer{Kind: kind, Party: party}) != nil
	})
}
