package pricing

import "gauvendi/core-mcp/internal/rules/hotel"

// Makeup is what all the nights cost before offers, by cause, for a room that is priced by its features.
type Makeup struct {
	Base hotel.Money
	// EvenBase is true if every night has the same share of Base.
	EvenBase bool
	// SurchargedNights is how many nights pay each feature's surcharge. The others have a price of the room's own.
	SurchargedNights int
	// Dates is what the other lines of rates add to the room, and Package what its modifier does. Either can be below zero.
	Dates, Package hotel.Money
	Guests, Board  hotel.Money
}

// Makeup takes an offer that is for sale. It is nil if no night has a surcharge.
func (q *Quoter) Makeup(kind, pkg int) *Makeup {
	if q.tariff.rooms[kind].surcharges == 0 {
		return nil
	}
	q.turnTo(kind, pkg)
	sums := func() (all parts) {
		q.priceNights(nil)
		for _, night := range q.prices {
			for p := range night {
				all[p] += night[p]
			}
		}
		return all
	}
	sold := sums()
	m := Makeup{EvenBase: true, Guests: sold[guestsPart], Board: sold[boardPart]}
	for i := range q.runs {
		r := &q.runs[i]
		m.Base += r.listed.Share(int64(r.nights), millionths*int64(r.lengths[roomPart]))
		m.EvenBase = m.EvenBase && r.listed == q.runs[0].listed && r.lengths[roomPart] == 1
		if r.surcharged {
			m.SurchargedNights += r.nights
		}
	}
	if m.SurchargedNights == 0 {
		return nil
	}
	q.modifier = fractionOf(hotel.One)
	plain := sums()[roomPart]
	q.modifier = q.tariff.modifiers[pkg]
	m.EvenBase = m.EvenBase && m.Base%hotel.Money(q.nights) == 0
	m.Dates, m.Package = plain-m.Base-q.room.surcharges*hotel.Money(m.SurchargedNights), sold[roomPart]-plain
	return &m
}
