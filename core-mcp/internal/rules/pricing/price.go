package pricing

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Price works out an offer's quote. A night in kept costs what it says there,
// which is how a changed booking keeps the prices that it was sold at.
func Price(h *hotel.Hotel, offer Offer, kept map[hotel.Day]hotel.Money) (hotel.Quote, *Refusal) {
	room := newRoomTariff(h, offer.Kind)
	var general []rateLine
	for i := range h.Rates {
		switch line := &h.Rates[i]; {
		case len(line.Rooms) == 0:
			general = append(general, newRateLine(line))
		case slices.Contains(line.Rooms, offer.Kind.ID):
			room.rates = append(room.rates, newRateLine(line))
		}
	}
	bill := newBill(h, offer.Stay, offer.Party, offer.Extras)
	bill.kept = kept
	nights := generalRates(h, general, offer.Package, offer.Stay)
	applyRates(nights, room.rates, offer.Package, offer.Stay)
	return bill.quote(&room, offer.Package, nights)
}

// bill is the part of a price that is the same for every room and package.
type bill struct {
	stay        hotel.Stay
	occupancy   hotel.Occupancy
	extras      []hotel.Line
	extrasTotal hotel.Money
	taxes       levies
	kept        map[hotel.Day]hotel.Money
}

func newBill(h *hotel.Hotel, stay hotel.Stay, party hotel.Party, extras []hotel.Extra) bill {
	b := bill{stay: stay, occupancy: h.Occupancy(party), taxes: newLevies(h.Taxes, stay.Nights(), party)}
	for _, extra := range extras {
		amount := extra.Price * units(extra.Per, stay.Nights(), b.occupancy.Beds())
		b.extras = append(b.extras, hotel.Line{Code: extra.Code, Name: extra.Name, Amount: amount})
		b.extrasTotal += amount
	}
	return b
}

// subtotal is the nights and the extras, or else the first night without a price and why.
// It writes each night's price to prices, unless that is nil.
func (b *bill) subtotal(room *roomTariff, pkg *hotel.Package, nights []nightRate, prices []hotel.Money) (hotel.Money, hotel.Day, Reason) {
	sum := b.extrasTotal
	for i := range nights {
		night := b.stay.Arrival + hotel.Day(i)
		price, reason := b.night(room, pkg, &nights[i])
		// A search keeps no nights, and even a look into a nil map would slow it.
		if b.kept != nil {
			if sold, isKept := b.kept[night]; isKept {
				price, reason = sold, 0
			}
		}
		if reason != 0 {
			return 0, night, reason
		}
		if sum += price; prices != nil {
			prices[i] = price
		}
	}
	return sum, 0, 0
}

func (b *bill) quote(room *roomTariff, pkg *hotel.Package, nights []nightRate) (hotel.Quote, *Refusal) {
	prices := make([]hotel.Money, len(nights))
	subtotal, night, reason := b.subtotal(room, pkg, nights, prices)
	switch reason {
	case TooSmall:
		return hotel.Quote{}, refuse(TooSmall, "notForAdults", "room", room.kind.Name, "adults", b.occupancy.Adults)
	case NoPrice:
		return hotel.Quote{}, refuse(NoPrice, "noPrice", "date", night)
	}
	quote := hotel.Quote{Nights: prices, Extras: b.extras, Subtotal: subtotal, Total: b.taxes.total(subtotal)}
	if len(nights) > 0 {
		listed, surcharges := room.listed(&nights[0])
		quote.Base, _ = listed.For(b.occupancy.Adults)
		quote.Surcharges = surcharges
	}
	for _, tax := range b.taxes {
		quote.Taxes = append(quote.Taxes, hotel.Line{Name: tax.Name, Included: tax.Included, Amount: tax.on(subtotal)})
	}
	return quote, nil
}

// night is the price of one night, or the reason why it has none.
func (b *bill) night(room *roomTariff, pkg *hotel.Package, rate *nightRate) (hotel.Money, Reason) {
	listed, surcharges := room.listed(rate)
	if listed == nil {
		return 0, NoPrice
	}
	base, priced := listed.For(b.occupancy.Adults)
	if !priced {
		return 0, TooSmall
	}
	price := rate.factor.of(base+surcharges) + b.occupancy.ChildPrice +
		pkg.PerAdultNight*hotel.Money(b.occupancy.Adults) + pkg.PerChildNight*hotel.Money(b.occupancy.ChildBeds)
	if price > hotel.MaxAmount {
		return 0, NoPrice
	}
	return price, 0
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

// levy is a tax as it falls on one stay and party: a fixed amount, or its Share of whole.
type levy struct {
	*hotel.Tax
	fixed hotel.Money
	whole hotel.Factor
}

type levies []levy

func newLevies(taxes []hotel.Tax, nights int, party hotel.Party) levies {
	// Included taxes are all shares of one net amount: at 10%, 110.00 includes 10.00.
	gross := hotel.One
	for _, tax := range taxes {
		if tax.Included {
			gross += tax.Share
		}
	}
	all := make(levies, len(taxes))
	for i, tax := range taxes {
		all[i] = levy{Tax: &taxes[i], whole: hotel.One}
		if tax.Per != "" {
			all[i].fixed = tax.Amount * units(tax.Per, min(nights, cmp.Or(tax.MaxNights, nights)), taxpayers(tax, party))
		} else if tax.Included {
			all[i].whole = gross
		}
	}
	return all
}

func (l levy) on(subtotal hotel.Money) hotel.Money {
	if l.Per != "" {
		return l.fixed
	}
	return subtotal.Share(int64(l.Share), int64(l.whole))
}

// total is subtotal with the taxes that come on top of it.
func (all levies) total(subtotal hotel.Money) hotel.Money {
	total := subtotal
	for _, tax := range all {
		if !tax.Included {
			total += tax.on(subtotal)
		}
	}
	return total
}

// taxpayers goes by real ages, whatever the hotel's child bands make of them.
func taxpayers(tax hotel.Tax, party hotel.Party) int {
	persons := party.Adults
	for _, age := range party.Ages() {
		if age >= tax.ExemptUnderAge {
			persons++
		}
	}
	return persons
}

// Terms are the cancellation terms of an offer sold at quote under policy.
func Terms(h *hotel.Hotel, offer Offer, quote hotel.Quote, policy hotel.Policy) hotel.Terms {
	if !offer.Package.Refundable {
		return hotel.Terms{Fee: quote.Total, Policy: policy}
	}
	// The notice is in elapsed hours, so across a clock change the deadline's
	// wall-clock time differs from the check-in's by one.
	checkIn := offer.Stay.Arrival.At(policy.CheckIn, h.Zone())
	return hotel.Terms{
		Refundable: true,
		FreeUntil:  checkIn.Add(-time.Duration(policy.FreeHours) * time.Hour),
		Fee:        min(lateFee(h, offer, quote, policy.Fee), quote.Total),
		Policy:     policy,
	}
}

func lateFee(h *hotel.Hotel, offer Offer, quote hotel.Quote, rule hotel.CancellationFee) (fee hotel.Money) {
	if rule.Nights == 0 {
		return rule.Share.Of(quote.Total)
	}
	nights := quote.Nights[:min(rule.Nights, len(quote.Nights))]
	for _, price := range nights {
		fee += price
	}
	if quote.Agreed {
		return fee
	}
	// A tax on the stay as a whole belongs to no night.
	nightly := slices.DeleteFunc(slices.Clone(h.Taxes), func(tax hotel.Tax) bool { return tax.Per == hotel.PerStay })
	return newLevies(nightly, len(nights), offer.Party).total(fee)
}
