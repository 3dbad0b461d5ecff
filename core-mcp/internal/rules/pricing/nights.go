package pricing

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// listing is the price that a night, or the block that it is in, is listed at.
type listing struct {
	price hotel.Price
	// line is nil for a room's own rate and the base rate.
	line   *match
	tier   int
	nights int
}

// lifts reports whether the price has taken the place of an amount or a percentage on this part.
func (l *listing) lifts(m *match, p part) bool {
	return p == roomPart && l.line != nil && l.line.order > m.order && l.line.rate.TakesPlaceOf(m.rate)
}

// nightly is the price of a night on its own.
func (q *Quoter) nightly(night int) listing {
	listed := listing{price: q.tariff.hotel.BaseRate, nights: 1}
	if rate := q.room.kind.Rate; rate != nil {
		listed.price, listed.tier = rate, ownRateTier
	}
	for _, m := range q.matches[setsPrice] {
		if m.tier >= listed.tier && m.nights.has(night) {
			listed = listing{m.price, m, m.tier, m.block}
		}
	}
	return listed
}

// layBlocks covers the stay from its arrival on with the longest blocks that fit, and leaves the other nights without one.
func (q *Quoter) layBlocks() {
	q.blocks = slices.Grow(q.blocks[:0], q.nights)[:q.nights]
	for start := 0; start < q.nights; {
		longest := 0
		for _, m := range q.matches[setsBlockPrice] {
			if length := cmp.Or(m.block, q.nights); length > longest && start+length <= q.nights && q.fillBlock(start, length) {
				longest = length
			}
		}
		if q.blocks[start] = (listing{}); longest > 0 {
			q.fillBlock(start, longest)
		}
		start += max(1, longest)
	}
}

// fillBlock gives each night of a block the price of its own season, and reports whether all have one.
func (q *Quoter) fillBlock(start, length int) bool {
	for night := start; night < start+length; night++ {
		alone := q.nightly(night)
		listed := listing{tier: alone.tier}
		for _, m := range q.matches[setsBlockPrice] {
			dated := night
			if m.GoesBy == hotel.ByFirstNight {
				dated = start
			}
			if cmp.Or(m.block, q.nights) == length && m.tier >= listed.tier && m.nights.has(dated) && q.onItsDays(m, start, length) {
				listed = listing{m.price, m, m.tier, length}
			}
		}
		if listed.line == nil {
			return false
		}
		// What staff have set for a night is meant for every stay.
		if alone.line != nil && alone.line.rate.StaffID != 0 && alone.tier == listed.tier && alone.line.order > listed.line.order {
			listed = alone
		}
		q.blocks[night] = listed
	}
	return true
}

// onItsDays keeps a weekend's or a midweek's price from lending some of its nights to another block.
func (q *Quoter) onItsDays(m *match, start, length int) bool {
	for night := start; night < start+length && len(m.Days) > 0 && m.GoesBy == ""; night++ {
		if !slices.Contains(m.Days, (q.Stay.Arrival + hotel.Day(night)).Time().Weekday()) {
			return false
		}
	}
	return true
}

// brokenBlock is the shortest block that prices a night, if the stay's length is no whole number of them; otherwise 0.
func (q *Quoter) brokenBlock(night int) (length int) {
	for _, m := range q.matches[setsBlockPrice] {
		if m.block > 0 && m.nights.has(night) && q.nights%m.block != 0 && len(m.Days) == 0 {
			length = min(m.block, cmp.Or(length, m.block))
		}
	}
	return length
}

const millionths = int64(hotel.One)

// spread is a night's share of an amount for several nights: whole minor units, and millionths of one.
type spread struct {
	whole hotel.Money
	rest  int64
}

func spreadOver(amount hotel.Money, nights int) spread {
	if nights == 1 {
		return spread{whole: amount}
	}
	// Rounding up keeps three sixths from falling just short of a half.
	n := int64(nights)
	return spread{amount / hotel.Money(n), (int64(amount)%n*millionths + n - 1) / n}
}

// run is some nights in a row that the same lines cover.
type run struct {
	nights int
	// reason says why they have no price, if they have none.
	reason Reason
	// exact is each part in millionths of a minor unit, for so many nights as lengths says, and factors are its percentages.
	exact   parts
	lengths [partCount]int
	factors [partCount]fraction
	// listed is the exact room before surcharges and amounts.
	listed     hotel.Money
	surcharged bool
}

func (q *Quoter) layOut() {
	inBlocks := len(q.matches[setsBlockPrice]) > 0
	if q.runs, q.laidOut = q.runs[:0], true; inBlocks {
		q.layBlocks()
	}
	for night := range q.nights {
		if q.varies.has(night) || inBlocks && q.blocks[night].line != q.blocks[night-1].line || q.explaining() {
			var listed listing
			if inBlocks {
				listed = q.blocks[night]
			}
			if listed.line == nil {
				listed = q.nightly(night)
			}
			q.runs = append(q.runs, run{})
			q.startRun(&q.runs[len(q.runs)-1], night, &listed)
		}
		q.runs[len(q.runs)-1].nights++
	}
}

// priceNights fills in prices, before offers, or else gives the first night without a price and why. The nights in optional may have none.
// Each part is rounded once, for a night or for its block. What is left over of a block's night is carried to the next, so no cent is lost.
func (q *Quoter) priceNights(optional *set) (int, Reason) {
	if !q.laidOut || q.explaining() {
		q.layOut()
	}
	clear(q.prices)
	var carried [partCount]int64
	first := 0
	for i := range q.runs {
		r := &q.runs[i]
		prices, reason := q.prices[first:first+r.nights], r.reason
		for p := roomPart; p < partCount && reason == 0; p++ {
			if r.exact[p] <= 0 {
				continue
			}
			factor := r.factors[p]
			if p == roomPart {
				factor = factor.times(q.modifier)
			}
			amount := factor.of(r.exact[p])
			if amount > hotel.MaxAmount {
				reason = NoPrice
			}
			each := spreadOver(amount, r.lengths[p])
			for night := range prices {
				prices[night][p] = each.whole
				if carried[p] += each.rest; carried[p] >= millionths/2 {
					prices[night][p]++
					carried[p] -= millionths
				}
			}
		}
		for night := first; reason != 0 && night < first+r.nights; night++ {
			if optional == nil || !optional.has(night) {
				return night, reason
			}
			q.notes.unpriced.add(night)
		}
		first += r.nights
	}
	return 0, 0
}

// payer is what one guest pays of a night: shares of a person's price and board, or a price of their own.
type payer struct {
	room, board hotel.Factor
	// line is the one that set what they pay for the room, if any did.
	line *match
}

func (q *Quoter) findPayers(night int) {
	for i := range q.payers {
		q.payers[i] = payer{room: hotel.One, board: hotel.One}
	}
	for _, m := range q.matches[pricesGuests] {
		if !m.nights.has(night) {
			continue
		}
		for i := range q.payers {
			switch p := &q.payers[i]; {
			case !m.guests.has(i):
			case m.guest.Share == nil:
				p.room, p.line = 0, m
			default:
				if m.of[roomPart] {
					p.room, p.line = *m.guest.Share, m
				}
				if m.of[boardPart] {
					p.board = *m.guest.Share
					q.note(night, m.Source)
				}
			}
		}
	}
}

// staysFree reports whether a guest is a child at a hotel that does not price children, in a room that is priced as a whole.
func (q *Quoter) staysFree(guest int, byPerson bool) bool {
	return q.tariff.childrenFree && !byPerson && q.guests[guest].child > 0
}

// countPayers is the number of guests that a table of prices goes by.
func (q *Quoter) countPayers(byPerson bool) (n int) {
	for i, p := range q.payers {
		counts := q.guests[i].counted && !q.staysFree(i, byPerson)
		switch {
		case p.line == nil:
		case p.line.guest.Counts != nil:
			counts = *p.line.guest.Counts
		case p.line.guest.Share == nil || !byPerson:
			counts = false
		}
		if counts {
			n++
		}
	}
	return n
}

// startRun works out a run from its first night.
func (q *Quoter) startRun(r *run, night int, listed *listing) {
	if listed.price == nil {
		r.reason = NoPrice
		return
	}
	q.findPayers(night)
	byPerson := listed.line != nil && listed.line.byPerson
	payers := q.countPayers(byPerson)
	each, priced := listed.price.For(payers)
	if !priced {
		r.reason, q.unlisted = TooSmall, payers
		return
	}
	var shares hotel.Factor
	exact, lengths := &r.exact, &r.lengths
	*lengths = [partCount]int{listed.nights, 1, 1}
	for i, p := range q.payers {
		if !q.staysFree(i, byPerson) {
			shares += p.room
		}
		if p.line != nil && p.line.block != 1 {
			lengths[guestsPart] = q.nights
		}
	}
	for _, p := range q.payers {
		if p.line != nil {
			q.note(night, p.line.Source)
			exact[guestsPart] += p.line.guest.Price.Share(millionths*int64(lengths[guestsPart]), int64(cmp.Or(p.line.block, q.nights)))
		}
	}
	if byPerson {
		payers = 1
	}
	exact[roomPart] = each.Share(int64(shares), int64(max(1, payers)))
	var surcharges hotel.Money
	if listed.tier == generalTier {
		surcharges = q.room.surcharges
	}
	r.listed, r.surcharged = exact[roomPart], surcharges > 0
	if night == 0 {
		q.first = [2]hotel.Money{exact[roomPart].Share(1, millionths*int64(listed.nights)), surcharges}
	}
	exact[roomPart] += surcharges * hotel.Money(millionths*int64(listed.nights))
	if q.explaining() {
		q.noteListing(night, listed, surcharges)
	}

	for _, m := range q.matches[addsAmount] {
		if m.nights.has(night) {
			p, heads := q.headsOf(m)
			if listed.lifts(m, p) {
				continue
			}
			if exact[p] += m.rate.Amount * hotel.Money(heads) * hotel.Money(lengths[p]); heads > 0 {
				q.note(night, m.Source)
			}
		}
	}
	r.factors = [partCount]fraction{millionth, millionth, millionth}
	for _, m := range q.matches[addsPercent] {
		for p := range partCount {
			if m.of[p] && exact[p] > 0 && m.nights.has(night) && !listed.lifts(m, p) {
				r.factors[p] = r.factors[p].times(m.factor)
				q.note(night, m.Source)
			}
		}
	}
}

var millionth = fraction{top: 1, bottom: uint64(hotel.One)}

// headsOf is the part that an amount goes to, and how often it is paid.
func (q *Quoter) headsOf(m *match) (p part, heads hotel.Factor) {
	if m.of[boardPart] {
		p = boardPart
	}
	if !m.byPerson {
		return p, hotel.One
	}
	for i, payer := range q.payers {
		switch {
		case !m.guests.has(i):
		case p == boardPart:
			heads += payer.board
		default:
			heads += payer.room
		}
	}
	return p, heads
}

func (q *Quoter) noteListing(night int, listed *listing, surcharges hotel.Money) {
	h, kind := q.tariff.hotel, q.room.kind
	source := Source{List: "hotel.baseRate"}
	if listed.line != nil {
		source = listed.line.Source
	} else if listed.tier == ownRateTier {
		source = Source{"rooms", slices.IndexFunc(h.Kinds, func(k hotel.Kind) bool { return k.ID == kind.ID })}
	}
	q.notes.sources[night] = slices.Insert(q.notes.sources[night], 0, source)
	for i, feature := range h.Features {
		if surcharges > 0 && feature.Surcharge > 0 && kind.Has(feature.Code) {
			q.note(night, Source{"features", i})
		}
	}
	if q.pkg.Modifier != hotel.One {
		q.note(night, packageSource(h, q.pkg))
	}
}
