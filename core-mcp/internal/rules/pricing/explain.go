package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Working is a quote with the lines of the hotel file behind each of its amounts.
type Working struct {
	hotel.Quote
	// Nights are before offers, so that all of a Working adds up.
	Nights []WorkedNight
	// Offers, Extras and Taxes have the sources of the quote's lines, in their order.
	Offers, Extras, Taxes [][]Source
	Clauses               ClauseLines
}

type WorkedNight struct {
	Room, Guests, Board hotel.Money
	// Sources begin with the one that lists the price.
	Sources []Source
}

// Explain is Price with its working.
func Explain(h *hotel.Hotel, offer Offer) (Working, *Refusal) {
	q := quoterOf(h, offer)
	w, unsold := q.Explain(0, 0)
	if unsold == nil {
		_, w.Clauses = q.choosePolicy(h, offer)
	}
	return w, unsold
}

// Explain gives the working without its Clauses, whatever the rules say.
func (q *Quoter) Explain(kind, pkg int) (Working, *Refusal) {
	q.turnTo(kind, pkg)
	defer func() { q.notes = nil }()
	q.notes = &notes{sources: make([][]Source, q.nights)}
	quote, unsold := q.quote(nil)
	if unsold != nil {
		return Working{}, unsold
	}
	w := Working{Quote: quote, Offers: make([][]Source, len(quote.Offers))}
	for _, s := range q.notes.savings {
		if at := lineOf(quote.Offers, s.offer); !slices.Contains(w.Offers[at], s.Source) {
			w.Offers[at] = append(w.Offers[at], s.Source)
		}
	}
	for i := range q.bill.charges {
		switch c := &q.bill.charges[i]; {
		case !c.shown():
		case c.extra != nil:
			w.Extras = append(w.Extras, c.sources())
		default:
			w.Taxes = append(w.Taxes, c.sources())
		}
	}
	clear(q.notes.sources)
	q.priceNights(nil)
	for i, price := range q.prices {
		w.Nights = append(w.Nights, WorkedNight{price[roomPart], price[guestsPart], price[boardPart], q.notes.sources[i]})
	}
	return w, nil
}
