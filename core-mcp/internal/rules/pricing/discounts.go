package pricing

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// takeOffers takes the best offer of each group off the nights, each from what those before it have left.
func (q *Quoter) takeOffers() {
	offers := q.matches[discounts]
	for i, first := range offers {
		inGroup := func(m *match) bool { return m.offer.Group == first.offer.Group }
		if slices.ContainsFunc(offers[:i], inGroup) {
			continue
		}
		var best *match
		var most hotel.Money
		for _, m := range offers[i:] {
			if !inGroup(m) {
				continue
			}
			// A code that saves no more than an open offer keeps its use.
			if saved := q.discount(m, false); saved > most || saved == most && best != nil && best.offer.Code != "" && m.offer.Code == "" {
				best, most = m, saved
			}
		}
		if best != nil {
			q.discount(best, true)
		}
	}
}

// discount is what an offer saves. With take, it is taken off too.
func (q *Quoter) discount(m *match, take bool) (saved hotel.Money) {
	offer, nights := m.offer, q.scratch[:0]
	for night := range m.nights.all() {
		nights = append(nights, night)
	}
	q.scratch = nights
	// An offer goes by whole units: a week off needs seven nights.
	unit, heads := len(nights), hotel.Money(1)
	if offer.Per != "" {
		unit = cmp.Or(offer.Per.Nights(), unit)
	}
	if offer.Per.ByPerson() {
		heads = hotel.Money(q.occupancy.Beds())
	}
	if offer.Stay > 0 {
		nights, unit = q.freeNights(m, nights), 1
	}
	for ; len(nights) >= unit; nights = nights[unit:] {
		var base, off hotel.Money
		for _, night := range nights[:unit] {
			base += q.prices[night].of(m.of)
		}
		switch price, priced := offer.Price.For(q.occupancy.Sharing); {
		case offer.Stay > 0:
			off = base
		case offer.Share > 0:
			off = base - (hotel.One - offer.Share).Of(base)
		case priced:
			off = max(0, base-price*heads)
		default:
			off = min(base, offer.Amount*heads)
		}
		if saved += off; take && off > 0 {
			q.takeOff(m, nights[:unit], off, base)
		}
	}
	return saved
}

// freeNights picks those of "stay 4, pay 3" from the nights that the offer covers, in place.
func (q *Quoter) freeNights(m *match, nights []int) []int {
	offer := m.offer
	free := len(nights) / offer.Stay * (offer.Stay - offer.Pay)
	if !offer.LastFree {
		slices.SortFunc(nights, func(a, b int) int { return cmp.Or(cmp.Compare(q.prices[a].of(m.of), q.prices[b].of(m.of)), b-a) })
		return nights[:free]
	}
	for i := range free {
		nights[i] = nights[i/(offer.Stay-offer.Pay)*offer.Stay+offer.Pay+i%(offer.Stay-offer.Pay)]
	}
	return nights[:free]
}

// takeOff spreads a saving over nights and their parts in proportion, to the cent.
func (q *Quoter) takeOff(m *match, nights []int, off, base hotel.Money) {
	var passed, taken hotel.Money
	for _, night := range nights {
		before := taken
		for p, amount := range q.prices[night] {
			if m.of[p] && amount > 0 {
				passed += amount
				due := off.Share(int64(passed), int64(base))
				q.prices[night][p], taken = amount-(due-taken), due
			}
		}
		if q.notes != nil && taken > before {
			q.notes.savings = append(q.notes.savings, saving{m.Source, m.offer, night, taken - before})
		}
	}
}

func offerLines(savings []saving) (lines []hotel.Line) {
	for _, s := range savings {
		at := lineOf(lines, s.offer)
		if at < 0 {
			at, lines = len(lines), append(lines, hotel.Line{Code: hotel.CodeKey(s.offer.Code), Name: s.offer.Name})
		}
		lines[at].Amount += s.amount
	}
	return lines
}

// lineOf finds an offer's line. An offer that the file writes as several lines, one a season, is one to a guest.
func lineOf(lines []hotel.Line, offer *hotel.Discount) int {
	return slices.IndexFunc(lines, func(line hotel.Line) bool { return line.Name == offer.Name && line.Code == hotel.CodeKey(offer.Code) })
}
