package locale

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (p *PriceList) period(per hotel.Per) string {
	switch nights := per.Nights(); nights {
	case hotel.WholeStay:
		return p.text("period.stay")
	case 1:
		return p.text("period.night")
	case hotel.NightsPerWeek:
		return p.text("period.week")
	default:
		return p.Count(nights, "night")
	}
}

// Unit is "per room and night".
func (p *PriceList) Unit(per hotel.Per) string {
	return p.text("unit", "person", per.ByPerson(), "period", p.period(per))
}

// BriefUnit does not say "room".
func (p *PriceList) BriefUnit(per hotel.Per) string {
	return p.text("briefUnit", "person", per.ByPerson(), "period", p.period(per))
}

func (p *PriceList) countedUnit(per hotel.Per) string {
	switch once := per.Nights() == hotel.WholeStay; {
	case per.ByPerson() && once:
		return p.text("perPerson")
	case per.ByPerson():
		return p.BriefUnit(per)
	case once:
		return p.text("each")
	}
	return p.text("each") + " " + p.BriefUnit(per)
}

func (p *PriceList) price(price hotel.Price) string {
	return strings.Join(each(price, func(step hotel.PriceStep) string {
		return Joined(" ", p.Money(step.Amount), p.when(step.Adults > 0, "forUpTo", "n", step.Adults))
	}), " / ")
}

// charge says what an extra or a tax costs, and when.
func (p *PriceList) charge(c *hotel.Charge, unit func(hotel.Per) string) string {
	var cost string
	if c.TopUpTo > 0 {
		cost = p.text("topUp", "amount", p.Money(c.TopUpTo), "of", p.parts(c.Of))
	} else if c.IsShare() {
		cost = p.share(c.Share, p.parts(c.Of))
		if c.Per != "" {
			cost = Joined(", ", cost, p.when(c.Per.ByPerson(), "eachGuestsPart"), unit(c.Per))
		}
	} else if c.Price > 0 || len(c.Prices) == 0 {
		cost = p.Money(c.Price) + " " + unit(c.Per)
	}
	// Prices of one unit replace each other, and those of different units add up.
	units := []hotel.Per{c.Per}
	if cost == "" {
		units = nil
	}
	for _, line := range c.Prices {
		per, condition := cmp.Or(line.Per, c.Per), Bracketed(p.condition(&line.Scope, nightByNight))
		switch price := p.price(line.Price) + " " + unit(per) + condition; {
		case line.Price == nil:
			cost = Joined(", ", cost, p.text("changed", "percent", Percent(max(line.Change, -line.Change)).In(p.Language), "less", line.Change < 0)+condition)
		case slices.Contains(units, per):
			cost += ", " + p.text("or") + " " + price
		default:
			cost, units = Joined(", "+p.text("plus")+" ", cost, price), append(units, per)
		}
	}
	return Joined(", ", cost, p.when(c.MaxEach > 0, "maxEach", "amount", p.Money(c.MaxEach)),
		p.when(c.MaxTotal > 0, "maxTotal", "amount", p.Money(c.MaxTotal)), p.condition(&c.Scope, nightByNight), p.when(c.OnSite, "onSite"))
}

func (p *PriceList) share(share hotel.Factor, of string) string {
	return p.text("share", "percent", Percent(share).In(p.Language), "of", of)
}

// Tax names a tax and says what it costs.
func (p *PriceList) Tax(tax hotel.Tax) string {
	return Joined(", ", tax.Name+p.Colon()+p.charge(&tax.Charge, p.Unit), p.when(tax.Included, "included"), p.when(!tax.Included && tax.IsShare(), "added"))
}

// Extra says what an extra costs, when, and how many can be had.
func (p *PriceList) Extra(e *hotel.Extra, unit func(hotel.Per) string) string {
	if e.MaxCount > 1 {
		unit = p.countedUnit
	}
	features := each(e.Requires, nameOf(p, p.Hotel.Features, func(f hotel.Feature) (string, string) { return f.Code, f.Name }))
	return Joined(", ", p.charge(&e.Charge, unit), p.HowMany(e), p.when(len(features) > 0, "requires", "list", p.List(features)))
}

// HowMany is empty for an extra that cannot be counted.
func (p *PriceList) HowMany(e *hotel.Extra) string {
	limited := e.MaxCount < hotel.MaxExtraCount
	switch {
	case e.MaxCount <= 1:
		return ""
	case p.ByID:
		return cmp.Or(p.when(limited, "upTo", "n", e.MaxCount), "several") + " by extraCounts"
	}
	return p.when(limited, "upTo", "n", e.MaxCount)
}

// CompulsoryExtras names each, and says what it costs.
func (p *PriceList) CompulsoryExtras() (rules []string) {
	for _, e := range p.Hotel.Extras {
		if e.Compulsory {
			rules = append(rules, e.Name+p.Colon()+p.Extra(&e, p.Unit))
		}
	}
	return rules
}

// OpenOffers leaves out those that need a code, and those that can no longer be booked.
func (p *PriceList) OpenOffers(today hotel.Day) (rules []string) {
	for _, offer := range p.Hotel.Offers {
		if offer.Code != "" || offer.BookedBy != 0 && offer.BookedBy < today || offer.To != 0 && offer.To < today {
			continue
		}
		var gain, per string
		if offer.Per != "" {
			per = p.Unit(offer.Per)
		}
		switch {
		case offer.Stay > 0:
			gain = p.text("freeNights", "stay", offer.Stay, "pay", offer.Pay, "of", p.parts(offer.Of))
		case offer.Share > 0:
			gain = p.text("percentOff", "percent", Percent(offer.Share).In(p.Language), "of", p.parts(offer.Of, hotel.PartNights))
		case offer.Price != nil:
			gain = Joined(" ", p.price(offer.Price), per)
		default:
			gain = Joined(" ", p.text("amountOff", "amount", p.Money(offer.Amount)), per)
		}
		rules = append(rules, offer.Name+p.Colon()+Joined(", ", gain, p.condition(&offer.Scope, nightByNight)))
	}
	return rules
}

// GuestPrice says who pays what under one line.
func (p *PriceList) GuestPrice(line hotel.GuestLine) string {
	pays := p.text("noCharge")
	if line.Share != nil {
		pays = p.text("ofOnePerson", "share", p.share(*line.Share, p.parts(line.Of, "price")))
	} else if line.Price > 0 {
		pays = p.Money(line.Price) + " " + p.text("briefUnit", "person", false, "period", p.period(line.Per))
	}
	return cmp.Or(p.condition(&line.Scope, nightByNight), p.text("everyGuest")) + p.Colon() + pays + Bracketed(p.when(line.NoBed, "noBed"))
}

// Children says what holds for a child whom no GuestPrice is about.
func (p *PriceList) Children() string {
	h := p.Hotel
	rules := each(h.Children, func(band hotel.ChildBand) string {
		price := cmp.Or(p.when(band.Price == 0, "noCharge"), p.text("aNight", "amount", p.Money(band.Price)))
		return p.text("band", "age", band.MaxAge, "price", price) + Bracketed(p.when(!band.Bed, "noBed"))
	})
	switch {
	case len(rules) > 0:
	case slices.ContainsFunc(h.Rates, func(r hotel.Rate) bool { return r.Per.ByPerson() || r.Guests != nil }):
		rules = append(rules, p.text("childAsAdult"))
	case len(h.Guests) > 0:
		rules = append(rules, p.text("childInPrice"))
	default:
		rules = append(rules, p.text("childFree"))
	}
	rules[len(rules)-1] = Joined(", ", rules[len(rules)-1], p.when(len(h.Guests) > 0, "unlessGuests"))
	if h.AdultAge == 0 && len(h.Children) > 0 {
		rules = append(rules, p.text("olderAreAdults"))
	} else if h.AdultFrom() < hotel.GrownUp {
		rules = append(rules, p.text("adultFrom", "age", h.AdultFrom()))
	}
	return strings.Join(rules, p.Semicolon()) + "."
}
