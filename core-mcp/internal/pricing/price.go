package pricing

import (
	"math/big"

	"gauvendi/core-mcp/internal/hotel"
)

// Price works out an offer's quote. A night in kept costs what it says there,
// which is how a changed booking keeps the prices that it was sold at.
func Price(h *hotel.Hotel, offer Offer, kept map[hotel.Day]hotel.Money) (hotel.Quote, *Refusal) {
	occupancy := h.Occupancy(offer.Party)
	perGuest := occupancy.ChildPrice +
		offer.Package.PerAdultNight*hotel.Money(occupancy.Adults) +
		offer.Package.PerChildNight*hotel.Money(occupancy.ChildBeds)

	var lines []*hotel.Rate
	for i := range h.Rates {
		if line := &h.Rates[i]; line.CoversOffer(offer.Kind.ID, offer.Package.ID, offer.Stay.Nights()) {
			lines = append(lines, line)
		}
	}

	quote := hotel.Quote{Nights: make([]hotel.Money, 0, offer.Stay.Nights())}
	for night := range offer.Stay.EachNight() {
		listed, surcharges := roomPrice(h, offer.Kind, lines, night)
		base, priced := listed.For(occupancy.Adults)
		if night == offer.Stay.Arrival {
			quote.Base, quote.Surcharges = base, surcharges
		}
		price, isKept := kept[night]
		if !isKept {
			if listed != nil && !priced {
				return hotel.Quote{}, refuse(TooSmall, "%s is not offered to %d adults.", offer.Kind.Name, occupancy.Adults)
			}
			price = adjusted(base+surcharges, offer.Package.Modifier, lines, night) + perGuest
			if !priced || price > hotel.MaxAmount {
				return hotel.Quote{}, refuse(NoPrice, "The night of %s has no price yet, so it is not for sale.", night)
			}
		}
		quote.Nights = append(quote.Nights, price)
		quote.Subtotal += price
	}

	for _, extra := range offer.Extras {
		amount := extra.Price * units(extra.Per, offer.Stay.Nights(), occupancy.Beds())
		quote.Extras = append(quote.Extras, hotel.Line{Code: extra.Code, Name: extra.Name, Amount: amount})
		quote.Subtotal += amount
	}
	quote.Taxes = taxLines(h.Taxes, quote.Subtotal, offer.Stay.Nights(), offer.Party)
	quote.Total = quote.Subtotal + added(quote.Taxes)
	return quote, nil
}

// roomPrice finds the price list that applies to a night. Surcharges go only on
// top of a price that names no room.
func roomPrice(h *hotel.Hotel, kind *hotel.Kind, lines []*hotel.Rate, night hotel.Day) (listed hotel.Price, surcharges hotel.Money) {
	own, general := kind.Rate, h.BaseRate
	for _, line := range lines {
		switch {
		case line.Price == nil || !line.CoversDay(night):
		case len(line.Rooms) > 0:
			own = line.Price
		default:
			general = line.Price
		}
	}
	if own != nil {
		return own, 0
	}
	for _, code := range kind.Features {
		surcharges += h.Feature(code).Surcharge
	}
	return general, surcharges
}

// adjusted applies the night's percent lines and the package's modifier, and rounds once.
func adjusted(room hotel.Money, modifier hotel.Factor, lines []*hotel.Rate, night hotel.Day) hotel.Money {
	var product, scale *big.Int
	for _, line := range lines {
		if line.Price != nil || !line.CoversDay(night) {
			continue
		}
		if product == nil {
			product, scale = big.NewInt(int64(modifier)), big.NewInt(int64(hotel.One))
		}
		product.Mul(product, big.NewInt(int64(hotel.One+line.Change)))
		scale.Mul(scale, big.NewInt(int64(hotel.One)))
	}
	if product == nil {
		return modifier.Of(room)
	}
	product.Mul(product, big.NewInt(int64(room)))
	product.Add(product, new(big.Int).Rsh(scale, 1)).Quo(product, scale)
	if product.Cmp(big.NewInt(int64(hotel.MaxAmount))) > 0 {
		return hotel.MaxAmount + 1
	}
	return hotel.Money(product.Int64())
}

func units(per hotel.Per, nights, persons int) hotel.Money {
	switch per {
	case hotel.PerNight:
		return hotel.Money(nights)
	case hotel.PerPersonNight:
		return hotel.Money(nights * persons)
	default:
		return 1
	}
}

// Agreed is the quote for a total that staff set or that was imported, spread evenly over the nights.
func Agreed(total hotel.Money, nights int) hotel.Quote {
	quote := hotel.Quote{Nights: make([]hotel.Money, nights), Subtotal: total, Total: total, Agreed: true}
	for i := range quote.Nights {
		quote.Nights[i] = total / hotel.Money(nights)
		if hotel.Money(i) < total%hotel.Money(nights) {
			quote.Nights[i]++
		}
	}
	quote.Base = quote.Nights[0]
	return quote
}
