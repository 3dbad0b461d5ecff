package pricing

import (
	"math"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// span is the first and last date of a line, kept beside the pointer to it so
// that passing over other seasons touches little memory.
type span struct{ from, to hotel.Day }

func spanOf(scope *hotel.Scope) span {
	if scope.To == 0 {
		return span{scope.From, math.MaxInt32}
	}
	return span{scope.From, scope.To}
}

// touches includes the day of departure, which a restriction can close.
func (s span) touches(stay hotel.Stay) bool { return s.from <= stay.Departure && stay.Arrival <= s.to }

func coversPackage(scope *hotel.Scope, pkg *hotel.Package, stay hotel.Stay) bool {
	return stay.Nights() >= scope.MinNights && (scope.Package == "" || scope.Package == pkg.ID)
}

type rateLine struct {
	span
	*hotel.Rate
	factor fraction
}

func newRateLine(rate *hotel.Rate) rateLine {
	return rateLine{span: spanOf(&rate.Scope), Rate: rate, factor: fractionOf(hotel.One + rate.Change)}
}

// nightRate is what the matching lines make of one night.
type nightRate struct {
	price hotel.Price
	// named is true when price comes from a line that names the room.
	named bool
	// factor is the percent lines and the package's modifier together.
	factor fraction
}

// generalRates is each night of a stay under the lines that name no room.
func generalRates(h *hotel.Hotel, lines []rateLine, pkg *hotel.Package, stay hotel.Stay) []nightRate {
	nights := make([]nightRate, stay.Nights())
	unchanged := nightRate{price: h.BaseRate, factor: fractionOf(pkg.Modifier)}
	for i := range nights {
		nights[i] = unchanged
	}
	applyRates(nights, lines, pkg, stay)
	return nights
}

// applyRates lets later prices win. A room's own lines go after the general ones.
func applyRates(nights []nightRate, lines []rateLine, pkg *hotel.Package, stay hotel.Stay) {
	for i := range lines {
		line := &lines[i]
		if !line.touches(stay) || !coversPackage(&line.Scope, pkg, stay) {
			continue
		}
		for day := max(line.from, stay.Arrival); day <= min(line.to, stay.Departure-1); day++ {
			switch night := &nights[day-stay.Arrival]; {
			case !line.CoversDay(day):
			case line.Price == nil:
				night.factor = night.factor.times(line.factor)
			default:
				night.price, night.named = line.Price, len(line.Rooms) > 0
			}
		}
	}
}

// roomTariff is a kind with the lines that name it.
type roomTariff struct {
	kind       *hotel.Kind
	surcharges hotel.Money
	rates      []rateLine
	rules      []ruleLine
}

func newRoomTariff(h *hotel.Hotel, kind *hotel.Kind) roomTariff {
	room := roomTariff{kind: kind}
	for _, code := range kind.Features {
		room.surcharges += h.Feature(code).Surcharge
	}
	return room
}

// listed is the price list that applies to a night. Surcharges go only on top
// of a price that names no room.
func (r *roomTariff) listed(night *nightRate) (price hotel.Price, surcharges hotel.Money) {
	switch {
	case night.named:
		return night.price, 0
	case r.kind.Rate != nil:
		return r.kind.Rate, 0
	default:
		return night.price, r.surcharges
	}
}
