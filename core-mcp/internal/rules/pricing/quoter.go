package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Quoter prices one stay and party, doing only once what is the same for every room and package.
// Those go by their positions in the hotel's Kinds and Offered. It is not safe for concurrent use.
type Quoter struct {
	ask
	tariff *Tariff
	bill   bill
	now    hotel.Moment
	// cancelling is nil until it is needed.
	cancelling []cancellingLine

	// general has what bears on the stay of the lines that name no room, and own of those that name the room last priced.
	general, own []match
	room         *roomTariff
	// byPackage is true if any of those names a package. Otherwise the room's packages differ only by their modifiers.
	byPackage bool

	// What follows belongs to the offer last priced.
	pkg      *hotel.Package
	modifier fraction
	matches  [effectCount][]*match
	prices   []parts
	// varies has the nights whose lines are not those of the night before.
	varies set
	blocks []listing
	// runs are the nights under those lines, before the package's modifier, once they are laidOut.
	runs    []run
	laidOut bool
	payers  []payer
	// unlisted is the number of guests that a table had no price for.
	unlisted int
	taxes    []charge
	scratch  []int
	// first is the first night's price before percentages, and the surcharges on it.
	first [2]hotel.Money
	notes *notes
}

// match is a rule with the nights and guests of this stay that it covers.
type match struct {
	*rule
	nights, guests set
	breaches       breaches
}

// Quoter takes an offer without its kind and package. It is booked today unless it says otherwise.
func (t *Tariff) Quoter(offer Offer, now hotel.Moment) *Quoter {
	if offer.BookedOn == 0 {
		offer.BookedOn = now.Today
	}
	q := &Quoter{ask: newAsk(t.hotel, offer), tariff: t, now: now}
	q.prices, q.payers = make([]parts, q.nights), make([]payer, len(q.guests))
	q.general, q.bill = q.matching(nil, t.general), newBill(t.hotel, &q.ask)
	return q
}

func (q *Quoter) matching(matches []match, rules []datedRule) []match {
	for i := range rules {
		if !rules[i].touches(q.Stay) {
			continue
		}
		m := match{rule: rules[i].rule}
		switch {
		case m.effect == restricts:
			if m.breaches = q.breachesOf(m.restriction, hotel.Stay{}, q.now); m.breaches != 0 {
				matches = append(matches, m)
			}
			continue
		case m.effect == discounts && m.offer.Code != "" && hotel.CodeKey(m.offer.Code) != q.Code:
			continue
		case m.effect == pricesGuests && m.With != "":
			// One cot is for one child.
			m.guests = q.guestsOf(m.Scope, false, q.chosen(m.With))
		case m.effect == pricesGuests || m.effect == addsAmount:
			m.guests = q.guestsOf(m.Scope, m.needBed, len(q.guests))
		}
		if m.datesOnly {
			for night := max(rules[i].from, q.Stay.Arrival); night <= min(rules[i].to, q.Stay.Departure-1); night++ {
				m.nights.add(int(night - q.Stay.Arrival))
			}
		} else {
			m.nights = q.nightsOf(m.Scope)
		}
		if m.nights.empty() || m.effect == pricesGuests && m.guests.empty() {
			continue
		}
		matches = append(matches, m)
	}
	return matches
}

// turnTo gathers the lines of one room in one package.
func (q *Quoter) turnTo(kind, pkg int) {
	q.pkg, q.modifier = &q.tariff.packages[pkg], q.tariff.modifiers[pkg]
	if room := &q.tariff.rooms[kind]; room != q.room {
		q.room, q.own = room, q.matching(q.own[:0], room.rules)
	} else if !q.byPackage {
		return
	}
	q.varies, q.byPackage, q.laidOut = set{1}, false, false
	for i := range q.matches {
		q.matches[i] = q.matches[i][:0]
	}
	q.gather(q.general)
	q.gather(q.own)
}

func (q *Quoter) gather(matches []match) {
	for i := range matches {
		m := &matches[i]
		if q.byPackage = q.byPackage || m.namesPackage; m.namesPackage && !m.CoversPackage(q.pkg.ID) {
			continue
		}
		list := append(q.matches[m.effect], m)
		for at := len(list) - 1; at > 0 && list[at-1].order > m.order; at-- {
			list[at], list[at-1] = list[at-1], m
		}
		q.matches[m.effect] = list
		q.varies.addEdges(&m.nights, q.nights)
	}
}

// Total is the offer's total, or else why it is not for sale. Every rule counts as Rule.
func (q *Quoter) Total(kind, pkg int) (hotel.Money, Reason) {
	if _, reason := sizeFault(q.tariff.rooms[kind].kind, q.occupancy); reason != 0 {
		return 0, reason
	}
	q.turnTo(kind, pkg)
	if worst, _ := worstBreach(q.matches[restricts]); worst != none {
		return 0, worst.reason()
	}
	if beyondHorizon(q.tariff.hotel, q.Stay.Arrival, q.now) || lackingFeature(q.Extras, q.room.kind) != nil {
		return 0, Rule
	}
	if _, reason := q.priceNights(nil); reason != 0 {
		return 0, reason
	}
	q.takeOffers()
	total, missing := q.bill.settle(q.room.kind, q.pkg, q.prices)
	if missing != nil {
		return 0, Rule
	}
	return total, 0
}

// Quote has the lines of an offer that Total found to be for sale.
func (q *Quoter) Quote(kind, pkg int) hotel.Quote {
	q.turnTo(kind, pkg)
	quote, _ := q.quote(nil)
	return quote
}

// notes are what a Quote tells besides its total.
type notes struct {
	savings  []saving
	unpriced set
	// sources, unless nil, gathers the lines behind each night.
	sources [][]Source
}

// saving is what an offer took off one night.
type saving struct {
	Source
	offer  *hotel.Discount
	night  int
	amount hotel.Money
}

func (q *Quoter) note(night int, source Source) {
	if q.explaining() && !slices.Contains(q.notes.sources[night], source) {
		q.notes.sources[night] = append(q.notes.sources[night], source)
	}
}

func (q *Quoter) explaining() bool { return q.notes != nil && q.notes.sources != nil }

// quote prices the offer that the quoter was turned to. Nights that are kept cost what those say.
func (q *Quoter) quote(kept *keptNights) (hotel.Quote, *Refusal) {
	if q.notes == nil {
		q.notes = new(notes)
		defer func() { q.notes = nil }()
	}
	switch night, reason := q.priceNights(kept.pricedElsewhere()); reason {
	case TooSmall:
		return hotel.Quote{}, refuse(TooSmall, "notForAdults", "room", q.room.kind.Name, "adults", q.unlisted)
	case NoPrice:
		if block := q.brokenBlock(night); block > 0 {
			return hotel.Quote{}, refuse(NoPrice, "onlyBlocks", "room", q.room.kind.Name, "nights", block)
		}
		return hotel.Quote{}, refuse(NoPrice, "noPrice", "date", q.Stay.Arrival+hotel.Day(night))
	}
	kept.replace(q)
	q.takeOffers()
	total, missing := q.bill.settle(q.room.kind, q.pkg, q.prices)
	if missing != nil {
		cause := refusal.Invalid("extras", "extraNotOffered", "extra", missing.Name, "room", q.room.kind.Name, "stay", q.Stay)
		return hotel.Quote{}, &Refusal{Reason: Rule, Cause: cause}
	}
	quote := hotel.Quote{
		Nights: make([]hotel.Money, q.nights), Guests: column(q.prices, guestsPart), Board: column(q.prices, boardPart),
		Offers: offerLines(q.notes.savings), Total: total, Base: q.first[0], Surcharges: q.first[1],
	}
	for i := range q.prices {
		quote.Nights[i] = q.prices[i].sum()
		quote.Subtotal += quote.Nights[i]
	}
	quote.Extras, quote.Taxes = q.bill.lines()
	for _, extra := range quote.Extras {
		quote.Subtotal += extra.Amount
	}
	return quote, nil
}

// column is one part of every night, or nil if it is nothing throughout.
func column(prices []parts, p part) (amounts []hotel.Money) {
	for i := range prices {
		if prices[i][p] != 0 {
			if amounts == nil {
				amounts = make([]hotel.Money, len(prices))
			}
			amounts[i] = prices[i][p]
		}
	}
	return amounts
}

// partsOf undoes column.
func partsOf(quote *hotel.Quote) []parts {
	prices := make([]parts, len(quote.Nights))
	for i, amount := range quote.Guests {
		prices[i][guestsPart] = amount
	}
	for i, amount := range quote.Board {
		prices[i][boardPart] = amount
	}
	for i, amount := range quote.Nights {
		prices[i][roomPart] = amount - prices[i].sum()
	}
	return prices
}
