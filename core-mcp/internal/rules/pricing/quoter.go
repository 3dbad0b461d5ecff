package pricing

import "gauvendi/core-mcp/internal/rules/hotel"

// Tariff is a hotel's rates and restrictions sorted by the kind they name, for
// pricing many offers at once. It is never changed, so calls can share it.
type Tariff struct {
	hotel *hotel.Hotel
	// rates and rules are the lines that name no room.
	rates []rateLine
	rules []ruleLine
	rooms []roomTariff
}

type ruleLine struct {
	span
	*hotel.Restriction
}

func NewTariff(h *hotel.Hotel) *Tariff {
	tariff := &Tariff{hotel: h, rooms: make([]roomTariff, len(h.Kinds))}
	byID := make(map[string]*roomTariff, len(h.Kinds))
	for i := range h.Kinds {
		tariff.rooms[i] = newRoomTariff(h, &h.Kinds[i])
		byID[h.Kinds[i].ID] = &tariff.rooms[i]
	}
	for i := range h.Rates {
		line := newRateLine(&h.Rates[i])
		if len(line.Rooms) == 0 {
			tariff.rates = append(tariff.rates, line)
		}
		for _, id := range line.Rooms {
			// A percent applies once, even if its line names the room twice.
			if room := byID[id]; room != nil && (len(room.rates) == 0 || room.rates[len(room.rates)-1].Rate != line.Rate) {
				room.rates = append(room.rates, line)
			}
		}
	}
	for i := range h.Restrictions {
		line := ruleLine{spanOf(&h.Restrictions[i].Scope), &h.Restrictions[i]}
		if len(line.Rooms) == 0 {
			tariff.rules = append(tariff.rules, line)
		}
		for _, id := range line.Rooms {
			if room := byID[id]; room != nil {
				room.rules = append(room.rules, line)
			}
		}
	}
	return tariff
}

// Quoter gives the answers of Sell for one stay and party, doing only once what
// is the same for every offer. Kinds and packages go by their positions in the
// hotel's Kinds and Offered. It is not safe for concurrent use.
type Quoter struct {
	bill
	tariff   *Tariff
	now      hotel.Moment
	packages []packageRates

	// room is the kind that was priced last, with only the lines that bear on the stay.
	room   roomTariff
	nights []nightRate
}

// packageRates is a package under the lines that name no room.
type packageRates struct {
	*hotel.Package
	nights []nightRate
	closed bool
}

func (t *Tariff) Quoter(stay hotel.Stay, party hotel.Party, extras []hotel.Extra, now hotel.Moment) *Quoter {
	offered := t.hotel.Offered()
	q := &Quoter{bill: newBill(t.hotel, stay, party, extras), tariff: t, now: now, packages: make([]packageRates, len(offered))}
	rates, broken := q.touching(nil, t.rates), q.broken(nil, t.rules)
	for i := range offered {
		pkg := &offered[i]
		q.packages[i] = packageRates{
			Package: pkg,
			nights:  generalRates(t.hotel, rates, pkg, stay),
			closed:  beyondHorizon(t.hotel, stay.Arrival, now) || q.closes(broken, pkg),
		}
	}
	return q
}

// Total is the offer's total, or else why it is not for sale. Every rule counts as Rule.
func (q *Quoter) Total(kind, pkg int) (hotel.Money, Reason) {
	rates := &q.packages[pkg]
	q.turnTo(kind)
	if q.occupancy.Beds() > q.room.kind.Capacity {
		return 0, TooSmall
	}
	if rates.closed || q.closes(q.room.rules, rates.Package) {
		return 0, Rule
	}
	subtotal, _, reason := q.subtotal(&q.room, rates.Package, q.nightsOf(rates), nil)
	if reason != 0 {
		return 0, reason
	}
	return q.taxes.total(subtotal), 0
}

// Quote has the lines of an offer that Total found to be for sale.
func (q *Quoter) Quote(kind, pkg int) hotel.Quote {
	q.turnTo(kind)
	quote, _ := q.quote(&q.room, q.packages[pkg].Package, q.nightsOf(&q.packages[pkg]))
	return quote
}

func (q *Quoter) turnTo(kind int) {
	if room := &q.tariff.rooms[kind]; room.kind != q.room.kind {
		q.room.kind, q.room.surcharges = room.kind, room.surcharges
		q.room.rates = q.touching(q.room.rates[:0], room.rates)
		q.room.rules = q.broken(q.room.rules[:0], room.rules)
	}
}

func (q *Quoter) nightsOf(pkg *packageRates) []nightRate {
	if len(q.room.rates) == 0 {
		return pkg.nights
	}
	q.nights = append(q.nights[:0], pkg.nights...)
	applyRates(q.nights, q.room.rates, pkg.Package, q.stay)
	return q.nights
}

func (q *Quoter) touching(kept, lines []rateLine) []rateLine {
	for i := range lines {
		if lines[i].touches(q.stay) {
			kept = append(kept, lines[i])
		}
	}
	return kept
}

func (q *Quoter) broken(kept, lines []ruleLine) []ruleLine {
	for _, line := range lines {
		if line.touches(q.stay) && breachOf(line.Restriction, q.stay, hotel.Stay{}, q.now) != none {
			kept = append(kept, line)
		}
	}
	return kept
}

func (q *Quoter) closes(broken []ruleLine, pkg *hotel.Package) bool {
	for _, line := range broken {
		if coversPackage(&line.Scope, pkg, q.stay) {
			return true
		}
	}
	return false
}
