package pricing

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// keptNights is what the nights that a change keeps cost in the new stay, before offers, and the offers that they were sold with.
type keptNights struct {
	nights set
	prices []parts
	offers []match
	first  [2]hotel.Money
}

// Reprice prices a changed stay, in the same room and package and for the same party. It gives the lists that it went by.
func Reprice(h *hotel.Hotel, offer Offer, sold []List) (hotel.Quote, []List, *Refusal) {
	kept, stay := &keptNights{prices: make([]parts, offer.Stay.Nights())}, offer.Stay
	var lists []List
	for _, list := range sold {
		list.Nights = list.Nights.Within(stay)
		if list.Nights.Nights() > 0 {
			kept.take(h, offer, &list)
			lists = append(lists, list)
		}
	}
	offer.chargedOn = PricedOn(lists, 0)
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

// PricedOn is the day of the oldest prices that a stay has, or else otherwise.
func PricedOn(lists []List, otherwise hotel.Day) hotel.Day {
	if len(lists) == 0 {
		return otherwise
	}
	return slices.MinFunc(lists, func(a, b List) int { return int(a.BookedOn - b.BookedOn) }).BookedOn
}

// take prices the whole stay by a list, and keeps the list's nights. One that has no price there in a stay like this costs today's.
func (k *keptNights) take(h *hotel.Hotel, offer Offer, list *List) {
	h, offer = list.pricesOf(h, offer)
	q, asSold := listedPrices(h, offer), (*Quoter)(nil)
	// A rate for long stays is not given afterwards to nights that were sold in a shorter one.
	forLonger := func(rate hotel.Rate) bool {
		return list.Length > 0 && rate.MinNights > list.Length && rate.Per == "" && rate.Amount == 0 && reflect.ValueOf(rate.Condition).IsZero()
	}
	if slices.ContainsFunc(h.Rates, forLonger) {
		shorter := *h
		shorter.Rates = slices.DeleteFunc(slices.Clone(h.Rates), forLonger)
		asSold = listedPrices(&shorter, offer)
	}
	var taken set
	for night := range list.Nights.EachNight() {
		at, from := int(night-q.Stay.Arrival), q
		if q.notes.unpriced.has(at) {
			continue
		}
		if asSold != nil && !asSold.notes.unpriced.has(at) && asSold.prices[at].sum() > q.prices[at].sum() {
			from = asSold
		}
		taken.add(at)
		k.nights.add(at)
		if k.prices[at] = from.prices[at]; at == 0 {
			k.first = from.first
		}
	}
	for _, m := range q.matches[discounts] {
		nights := m.nights.and(&taken)
		if !nights.empty() && m.offer.Amount > 0 && m.offer.Per.Nights() == hotel.WholeStay {
			// One sum for the stay is spread over all of it, as in a booking, since later groups go by what it leaves of each night.
			nights = m.nights
		}
		k.offers = append(k.offers, match{rule: m.rule, nights: nights})
	}
}

// listedPrices has priced those nights of an offer that have a price, before offers.
func listedPrices(h *hotel.Hotel, offer Offer) *Quoter {
	q := quoterOf(h, offer)
	q.notes = &notes{}
	q.priceNights(&q.every)
	return q
}

func (k *keptNights) pricedElsewhere() *set {
	if k == nil {
		return nil
	}
	return &k.nights
}

// replace gives the kept nights their prices and their offers, in place of today's. The offers then compete for
// the stay as a whole, so that a change adds up none that a booking would not.
func (k *keptNights) replace(q *Quoter) {
	if k == nil {
		return
	}
	var fresh set
	for night := range q.nights {
		if k.nights.has(night) {
			q.prices[night] = k.prices[night]
		} else {
			fresh.add(night)
		}
	}
	if k.nights.has(0) {
		q.first = k.first
	}
	offers := q.matches[discounts]
	for _, m := range offers {
		m.nights = m.nights.and(&fresh)
	}
	for _, old := range k.offers {
		at := slices.IndexFunc(offers, func(m *match) bool { return sameOffer(*m.offer, *old.offer) })
		if at < 0 {
			offers = append(offers, &old)
			continue
		}
		for night := range old.nights.all() {
			offers[at].nights.add(night)
		}
	}
	// Groups apply in the order of the file. An offer that it no longer has goes first, as it was there first.
	place := map[*match]int{}
	for _, m := range offers {
		place[m] = slices.IndexFunc(q.tariff.hotel.Offers, func(offer hotel.Discount) bool { return offer.Name == m.offer.Name && sameOffer(offer, *m.offer) })
	}
	slices.SortStableFunc(offers, func(a, b *match) int { return place[a] - place[b] })
	q.matches[discounts] = slices.DeleteFunc(offers, func(m *match) bool { return m.nights.empty() })
}

// sameOffer overlooks what a list leaves out of an offer.
func sameOffer(a, b hotel.Discount) bool {
	a.Rooms, a.Uses, b.Rooms, b.Uses = nil, 0, nil, 0
	ours, _ := json.Marshal(a)
	theirs, _ := json.Marshal(b)
	return bytes.Equal(ours, theirs)
}
