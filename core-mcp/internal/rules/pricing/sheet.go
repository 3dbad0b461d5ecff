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

// NewTariff indexes the hotel's lines.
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

// Sheet gives the answers of Sell for one stay and party, doing only once what
// is the same for every offer. Kinds and packages go by their positions in the
// hotel's Kinds and Offered. It is not safe for concurrent use.
type Sheet struct {
	bill
	tariff   *Tariff
	now      hotel.Moment
	packages []packageRates
	// extrasTotal and fixedTaxes do not depend on the room's price.
	extrasTotal, fixedTaxes hotel.Money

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

// Sheet starts pricing a stay.
func (t *Tariff) Sheet(stay hotel.Stay, party hotel.Party, extras []hotel.Extra, now hotel.Moment) *Sheet {
	offered := t.hotel.Offered()
	s := &Sheet{bill: newBill(t.hotel, stay, party, extras), tariff: t, now: now, packages: make([]packageRates, len(offered))}
	s.extrasTotal = added(s.extras)
	s.fixedTaxes = added(taxLines(t.hotel.Taxes, 0, stay.Nights(), party))
	rates, broken := s.touching(nil, t.rates), s.broken(nil, t.rules)
	for i := range offered {
		pkg := &offered[i]
		s.packages[i] = packageRates{
			Package: pkg,
			nights:  generalRates(t.hotel, rates, pkg, stay),
			closed:  beyondHorizon(t.hotel, stay.Arrival, now) || s.closes(broken, pkg),
		}
	}
	return s
}

// Total is the offer's total, or else why it is not for sale. Every rule counts as Rule.
func (s *Sheet) Total(kind, pkg int) (hotel.Money, Reason) {
	rates := &s.packages[pkg]
	s.turnTo(kind)
	if s.occupancy.Beds() > s.room.kind.Capacity {
		return 0, TooSmall
	}
	if rates.closed || s.closes(s.room.rules, rates.Package) {
		return 0, Rule
	}
	subtotal := s.extrasTotal
	nights := s.nightsOf(rates)
	for i := range nights {
		price, reason := s.night(&s.room, rates.Package, &nights[i])
		if reason != 0 {
			return 0, reason
		}
		subtotal += price
	}
	total := subtotal + s.fixedTaxes
	for i := range s.hotel.Taxes {
		if tax := &s.hotel.Taxes[i]; tax.Per == "" && !tax.Included {
			total += tax.Share.Of(subtotal)
		}
	}
	return total, 0
}

// Quote has the lines of an offer that Total found to be for sale.
func (s *Sheet) Quote(kind, pkg int) hotel.Quote {
	s.turnTo(kind)
	quote, _ := s.quote(&s.room, s.packages[pkg].Package, s.nightsOf(&s.packages[pkg]), nil)
	return quote
}

func (s *Sheet) turnTo(kind int) {
	if room := &s.tariff.rooms[kind]; room.kind != s.room.kind {
		s.room.kind, s.room.surcharges = room.kind, room.surcharges
		s.room.rates = s.touching(s.room.rates[:0], room.rates)
		s.room.rules = s.broken(s.room.rules[:0], room.rules)
	}
}

func (s *Sheet) nightsOf(pkg *packageRates) []nightRate {
	if len(s.room.rates) == 0 {
		return pkg.nights
	}
	s.nights = append(s.nights[:0], pkg.nights...)
	applyRates(s.nights, s.room.rates, pkg.Package, s.stay)
	return s.nights
}

func (s *Sheet) touching(kept, lines []rateLine) []rateLine {
	for i := range lines {
		if lines[i].touches(s.stay) {
			kept = append(kept, lines[i])
		}
	}
	return kept
}

func (s *Sheet) broken(kept, lines []ruleLine) []ruleLine {
	for _, line := range lines {
		if line.touches(s.stay) && breachOf(line.Restriction, s.stay, hotel.Stay{}, s.now) != none {
			kept = append(kept, line)
		}
	}
	return kept
}

func (s *Sheet) closes(broken []ruleLine, pkg *hotel.Package) bool {
	for _, line := range broken {
		if coversPackage(&line.Scope, pkg, s.stay) {
			return true
		}
	}
	return false
}
