package hotelfile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// mostCompared is the longest list whose lines are each held against all others. A longer one, which
// a program wrote, is held against its neighbours.
const mostCompared = 300

// findConflicts looks for lines that are sound one by one, but cannot be meant in this hotel or beside each other.
func (r *reader) findConflicts() {
	h := &r.hotel
	r.checkRates("rates", h.Rates)
	r.checkAmounts()
	r.checkRestrictions()
	r.checkOffers()
	r.checkTerms()
	r.checkGuests()
	r.findLikelyMistakes()
	for name, charges := range map[string][]*hotel.Charge{"extras": hotel.ChargesOf(h.Extras), "taxes": hotel.ChargesOf(h.Taxes)} {
		for i, c := range charges {
			// 1.0.0 took a tax's maxNights, whatever its size.
			scope := c.Scope
			scope.NightOfStay = nil
			r.checkMatches(r.entries[name][i], &scope, false, 1)
			r.checkRates(fmt.Sprintf("%s.%d.prices", name, i), c.Prices)
		}
	}
}

func (r *reader) checkGuests() {
	lines, entries := r.hotel.Guests, r.entries["guests"]
	for i := range lines {
		line, at := &lines[i], entries[i]
		r.checkMatches(at, &line.Scope, false, 1)
		for j := i + 1; j < len(lines); j++ {
			later := &lines[j]
			if !slices.Equal(later.Of, line.Of) {
				continue
			}
			if night, shared := sharedChangeover(&line.Scope, &later.Scope); shared {
				at.fault("sharedNight", "night", night, "line", entries[j].line)
			} else if (later.Ages != nil || line.Ages == nil) && includes(&later.Scope, &line.Scope) && !line.NoBed && line.Counts == nil {
				at.fault("guestsOverruled", "line", entries[j].line)
			}
		}
	}
}

// released reports whether 1.0.0 could have read a line's condition.
func released(s *hotel.Scope) bool {
	return reflect.ValueOf(s.Condition).IsZero() && len(s.Packages) < 2
}

// checkMatches tells of a line that no stay can meet. It needs a stay of so many nights.
func (r *reader) checkMatches(at value, s *hotel.Scope, wasTaken bool, nights int) {
	if why := r.neverMatches(s, nights); why.Key != "" {
		at.doubt(wasTaken, "neverMatches", "why", why)
	}
}

func (r *reader) neverMatches(s *hotel.Scope, nights int) locale.Phrase {
	h := &r.hotel
	least := func(r *hotel.Range) int { return cmp.Or(r, &hotel.Range{}).Least }
	nights = max(nights, s.MinNights, least(s.NightOfStay))
	beds, sold := 0, len(s.Packages) == 0
	if !sold || s.Guests != nil || s.Adults != nil || s.Place != nil {
		for i := range h.Kinds {
			if kind := &h.Kinds[i]; s.CoversKind(kind.ID) {
				beds = max(beds, kind.Capacity)
				sold = sold || slices.ContainsFunc(s.Packages, func(id string) bool { return h.Package(id).Admits(kind) })
			}
		}
	}
	switch guests := max(least(s.Guests), least(s.Adults), least(s.Place), least(s.Child)+1); {
	case !datesMeet(s, s):
		return locale.NewPhrase("file.never.dates")
	case nights > h.LongestStay():
		return locale.NewPhrase("file.never.longerThanSold", "nights", nights, "most", h.LongestStay())
	case s.LongestStay > 0 && nights > s.LongestStay:
		return locale.NewPhrase("file.never.longerThanItself", "nights", nights, "most", s.LongestStay)
	case !sold:
		return locale.NewPhrase("file.never.sold")
	case guests > hotel.MaxGuestsPerRoom:
		return locale.NewPhrase("file.never.bookedFor", "guests", guests, "most", hotel.MaxGuestsPerRoom)
	case least(s.Adults) > beds || max(least(s.Guests), least(s.Place)) > beds && h.OccupancyOf(0).Cots == 0:
		return locale.NewPhrase("file.never.sleeps", "guests", guests, "most", beds)
	case s.Guests != nil && least(s.Adults) > s.Guests.Most:
		return locale.NewPhrase("file.never.moreAdults")
	case s.BookedBy != 0 && s.BookedBy < s.BookedFrom:
		return locale.NewPhrase("file.never.bookedBackwards")
	case s.To != 0 && s.BookedFrom+hotel.Day(least(s.DaysAhead)) > s.To && s.BookedFrom != 0:
		return locale.NewPhrase("file.never.overBeforeBooked")
	case least(s.DaysAhead) > h.BookingHorizonDays:
		return locale.NewPhrase("file.never.beyondHorizon", "days", h.BookingHorizonDays)
	}
	return locale.Phrase{}
}

// checkRates is for the rates, and for the prices of an extra or a tax.
func (r *reader) checkRates(path string, rates []hotel.Rate) {
	h, entries := &r.hotel, r.entries[path]
	ownRates := !slices.ContainsFunc(h.Kinds, func(k hotel.Kind) bool { return k.Rate == nil })
	wasTaken := func(rate *hotel.Rate) bool {
		return path == "rates" && released(&rate.Scope) && rate.Per == "" && rate.Amount == 0 && rate.Of == nil
	}
	for i := range rates {
		rate, at := &rates[i], entries[i]
		if path == "rates" {
			r.checkMatches(at, &rate.Scope, wasTaken(rate), rate.Block())
		} else {
			r.checkMatches(at, &rate.Scope, false, 1)
		}
		if path == "rates" && ownRates && rate.Price != nil && len(rate.Rooms) == 0 {
			at.doubt(wasTaken(rate), "priceWithoutRoom")
		}
		for j := i + 1; j < min(len(rates), i+1+reach(len(rates))); j++ {
			later, other := &rates[j], entries[j].line
			if (rate.Price == nil) != (later.Price == nil) || rate.Block() != later.Block() || path != "rates" && rate.Per != later.Per {
				continue
			}
			both, sameRank := wasTaken(rate) && wasTaken(later), (len(later.Rooms) > 0 || len(rate.Rooms) == 0)
			if path != "rates" {
				sameRank = later.Ages != nil || rate.Ages == nil
			}
			if night, shared := sharedChangeover(&rate.Scope, &later.Scope); shared {
				at.doubt(both, "sharedNight", "night", night, "line", other)
			} else if rate.Price != nil && sameRank && includes(&later.Scope, &rate.Scope) {
				at.doubt(both, "priceOverruled", "line", other)
				break
			}
		}
	}
}

func reach(lines int) int {
	if lines > mostCompared {
		return 3
	}
	return lines
}

func sharedChangeover(a, b *hotel.Scope) (locale.Phrase, bool) {
	night, shared := changeover(hotel.Period{From: a.From, To: a.To}, hotel.Period{From: b.From, To: b.To})
	return night, shared && Meet(a, b)
}

func (r *reader) checkRestrictions() {
	h, entries := &r.hotel, r.entries["restrictions"]
	wasTaken := func(line *hotel.Restriction) bool {
		return released(&line.Scope) && line.StayRules == hotel.StayRules{}
	}
	for i := range h.Restrictions {
		line, at := &h.Restrictions[i], entries[i]
		r.checkMatches(at, &line.Scope, wasTaken(line), 1)
		if line.MinStay > h.LongestStay() {
			at.doubt(wasTaken(line), "minimumAboveLongest", "least", line.MinStay, "most", h.LongestStay())
		}
		for j := max(0, i-reach(len(entries))); j < i; j++ {
			earlier, other := &h.Restrictions[j], entries[j].line
			both, lifted := wasTaken(line) && wasTaken(earlier), slices.ContainsFunc(h.Restrictions[j+1:i+1], func(r hotel.Restriction) bool { return r.Replaces })
			night, shared := sharedChangeover(&line.Scope, &earlier.Scope)
			switch {
			case shared && line.MinStay > 0 && earlier.MinStay > 0 && line.MinStay != earlier.MinStay:
				at.doubt(both, "sharedNight", "night", night, "line", other)
			case (line.MaxStay > 0 && line.MaxStay < earlier.MinStay && !lifted || earlier.MaxStay > 0 && earlier.MaxStay < line.MinStay) &&
				Meet(&line.Scope, &earlier.Scope):
				at.doubt(both, "lengthsClash", "line", other)
			case line.MinStay > 0 && line.MinStay < earlier.MinStay && !lifted && line.GoesBy == earlier.GoesBy && includes(&earlier.Scope, &line.Scope):
				at.doubt(both, "minimumIdle", "least", earlier.MinStay, "line", other)
			}
		}
	}
}

func (r *reader) checkOffers() {
	firstLimit := map[string]int{}
	for i, offer := range r.hotel.Offers {
		at, code := r.entries["offers"][i], hotel.CodeKey(offer.Code)
		r.checkMatches(at, &offer.Scope, false, max(offer.Stay, offer.Per.Nights()))
		if first, limited := firstLimit[code]; limited && offer.Uses > 0 && offer.Uses != r.hotel.Offers[first].Uses {
			at.fault("usesDiffer", "code", offer.Code, "line", r.entries["offers"][first].line)
		} else if offer.Uses > 0 {
			firstLimit[code] = i
		}
	}
}

func (r *reader) checkTerms() {
	h, entries := &r.hotel, r.entries["terms"]
	if h.Policy().Deposit == nil && !slices.ContainsFunc(h.Terms, func(line hotel.TermsLine) bool { return line.Deposit != nil }) {
		for _, at := range r.feesOfDeposit {
			at.fault("noDeposit")
		}
	}
	for i := range h.Terms {
		line, at := &h.Terms[i], entries[i]
		r.checkMatches(at, &line.Scope, false, 1)
		for _, id := range line.Packages {
			if line.Cancellation != nil && !h.Package(id).Refundable {
				at.fault("notRefundable", "package", id)
			}
		}
		for j := i + 1; j < len(h.Terms); j++ {
			later := &h.Terms[j]
			for clause, key := range clauseKeys {
				if reflect.ValueOf(line.Clauses).Field(clause).IsZero() || reflect.ValueOf(later.Clauses).Field(clause).IsZero() {
					continue
				}
				if includes(&later.Scope, &line.Scope) {
					at.fault("clauseOverruled", "key", key, "line", entries[j].line)
				} else if night, shared := sharedChangeover(&line.Scope, &later.Scope); shared {
					at.fault("sharedNight", "night", night, "line", entries[j].line)
					break
				}
			}
		}
	}
}
