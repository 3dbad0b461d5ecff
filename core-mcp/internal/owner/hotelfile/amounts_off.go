package hotelfile

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// MaxAmountsOff is how many lines may take an amount off, since each is held against all others.
const MaxAmountsOff = mostCompared

// AmountsOff lists the positions of those lines among the hotel's rates.
func AmountsOff(h *hotel.Hotel) (off []int) {
	for i, rate := range h.Rates {
		if rate.Amount < 0 {
			off = append(off, i)
		}
	}
	return off
}

// Overdraft is an amount off that, with the earlier ones that can meet it, is more than a price that they can meet.
type Overdraft struct {
	// Line is its position among the rates.
	Line int
	// Price is zero for an amount off the board.
	Price pricing.Source
}

// Overdrafts finds the lines that could make a price negative.
func Overdrafts(h *hotel.Hotel) (found []Overdraft) {
	off := AmountsOff(h)
	for _, i := range off {
		line := &h.Rates[i]
		// taken is what comes off a night's price, for so many who pay it.
		taken := func(scope *hotel.Scope, payers int) (sum hotel.Money) {
			for _, j := range off {
				if other := &h.Rates[j]; j <= i && slices.Equal(other.Of, line.Of) && Meet(&other.Scope, &line.Scope) && Meet(&other.Scope, scope) {
					sum -= other.Amount * perHead(other.Per, payers)
				}
			}
			return sum
		}
		if price, beaten := lowestBeaten(h, line, taken); beaten {
			found = append(found, Overdraft{i, price})
		}
	}
	return found
}

func (r *reader) checkAmounts() {
	entries := r.entries["rates"]
	if off := AmountsOff(&r.hotel); len(off) > MaxAmountsOff {
		entries[off[MaxAmountsOff]].fault("tooManyAmountsOff", "most", MaxAmountsOff)
		return
	}
	for _, overdraft := range Overdrafts(&r.hotel) {
		price := locale.NewPhrase("file.beaten.board")
		switch at := overdraft.Price.Index; overdraft.Price.List {
		case "rooms":
			price = locale.NewPhrase("file.beaten.room", "room", r.hotel.Kinds[at].ID)
		case "rates":
			price = locale.NewPhrase("file.beaten.rate", "line", entries[at].line)
		case "hotel.baseRate":
			price = locale.NewPhrase("file.beaten.baseRate")
		}
		entries[overdraft.Line].fault("overdraft", "price", price)
	}
}

func perHead(per hotel.Per, payers int) hotel.Money {
	if per.ByPerson() {
		return hotel.Money(payers)
	}
	return 1
}

// lowestBeaten finds a price that is less than what can be taken off it.
func lowestBeaten(h *hotel.Hotel, line *hotel.Rate, taken func(*hotel.Scope, int) hotel.Money) (price pricing.Source, found bool) {
	beds := 1
	for _, kind := range h.Kinds {
		if line.CoversKind(kind.ID) {
			beds = max(beds, min(kind.Capacity, hotel.MaxGuestsPerRoom))
		}
	}
	beaten := func(scope *hotel.Scope, price hotel.Price, per hotel.Per) bool {
		nights := hotel.Money(cmp.Or(per.Nights(), scope.LongestStay, h.LongestStay()))
		for payers := 1; payers <= beds; payers++ {
			if each, priced := price.For(payers); priced && line.Guests.Admits(payers) && each*perHead(per, payers) < nights*taken(scope, payers) {
				return true
			}
		}
		return false
	}
	if slices.Contains(line.Of, hotel.PartBoard) {
		covered := slices.ContainsFunc(h.Rates, func(other hotel.Rate) bool {
			return other.Amount > 0 && slices.Equal(other.Of, line.Of) && includes(&other.Scope, &line.Scope) &&
				!beaten(&other.Scope, hotel.Flat(other.Amount), other.Per)
		})
		return pricing.Source{}, !covered
	}
	for i, kind := range h.Kinds {
		if line.CoversKind(kind.ID) && beaten(&hotel.Scope{Rooms: []string{kind.ID}}, kind.Rate, "") {
			return pricing.Source{List: "rooms", Index: i}, true
		}
	}
	for i := range h.Rates {
		if other := &h.Rates[i]; other.Price != nil && Meet(&other.Scope, &line.Scope) && beaten(&other.Scope, other.Price, other.Per) {
			return pricing.Source{List: "rates", Index: i}, true
		}
	}
	return pricing.Source{List: "hotel.baseRate"}, beaten(&hotel.Scope{}, h.BaseRate, "")
}
