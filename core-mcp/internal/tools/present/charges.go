package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

func period(per hotel.Per) string {
	switch nights := per.Nights(); nights {
	case hotel.WholeStay:
		return "stay"
	case 1:
		return "night"
	case hotel.NightsPerWeek:
		return "week"
	default:
		return fmt.Sprint(nights, " nights")
	}
}

func unit(per hotel.Per) string {
	return "per " + Either(per.ByPerson(), "person", "room") + " and " + period(per)
}

// briefUnit does not say "room", and so is also true of what is counted.
func briefUnit(per hotel.Per) string {
	return "per " + When(per.ByPerson(), "person and ") + period(per)
}

func (p *priceList) price(price hotel.Price) string {
	return strings.Join(Each(price, func(step hotel.PriceStep) string {
		return p.Currency.Text(step.Amount) + When(step.Adults > 0, " for up to %d", step.Adults)
	}), " / ")
}

// charge says what an extra or a tax costs, and when.
func (p *priceList) charge(c *hotel.Charge, unit func(hotel.Per) string) string {
	var cost string
	if c.IsShare() {
		cost = c.Share.Percent() + "%" + When(len(c.Of) > 0, " of %s", p.parts(c.Of, "")) +
			When(c.Per.ByPerson(), ", on each guest's part") + When(c.Per != "", ", %s", unit(c.Per))
	} else if c.Price > 0 || len(c.Prices) == 0 {
		cost = p.Currency.Text(c.Price) + " " + unit(c.Per)
	}
	// Prices of one unit replace each other, and those of different units add up.
	units := []hotel.Per{c.Per}
	if cost == "" {
		units = nil
	}
	for _, line := range c.Prices {
		per, condition := cmp.Or(line.Per, c.Per), ifAny(p.condition(&line.Scope, nightByNight))
		switch {
		case line.Price == nil:
			cost = joinFilled(", ", cost, percentChange(line.Change)+condition)
		case slices.Contains(units, per):
			cost += ", or " + p.price(line.Price) + " " + unit(per) + condition
		default:
			cost, units = joinFilled(", plus ", cost, p.price(line.Price)+" "+unit(per)+condition), append(units, per)
		}
	}
	return joinFilled(", ", cost, When(c.MaxEach > 0, "at most %s each", p.Currency.Text(c.MaxEach)),
		When(c.MaxTotal > 0, "at most %s a stay", p.Currency.Text(c.MaxTotal)), p.condition(&c.Scope, nightByNight), When(c.OnSite, "paid on site"))
}

func percentChange(change hotel.Factor) string {
	return max(change, -change).Percent() + Either(change < 0, "% less", "% more")
}

func (p *priceList) tax(tax hotel.Tax) string {
	return tax.Name + ": " + p.charge(&tax.Charge, unit) + Either(tax.Included, ", included in the prices", When(tax.IsShare(), ", added to the prices"))
}

func (p *priceList) extra(e *hotel.Extra, unit func(hotel.Per) string) string {
	if e.MaxCount > 1 {
		unit = func(per hotel.Per) string {
			if per.Nights() == hotel.WholeStay {
				return Either(per.ByPerson(), "per person", "each")
			}
			return When(!per.ByPerson(), "each ") + briefUnit(per)
		}
	}
	return p.charge(&e.Charge, unit) + howMany(e) + When(len(e.Requires) > 0, ", only in a room with %s", english.List(e.Requires))
}

func howMany(e *hotel.Extra) string {
	return When(e.MaxCount > 1, ", %s by extraCounts", Either(e.MaxCount < hotel.MaxExtraCount, fmt.Sprint("up to ", e.MaxCount), "several"))
}

func (p *priceList) extraInfo(e hotel.Extra) wire.ExtraInfo {
	info := wire.ExtraInfo{
		Code: e.Code, Name: e.Name, Price: p.Currency.Major(e.Price), Per: string(e.Per), PriceVaries: e.IsShare() || len(e.Prices) > 0,
		MaxCount: e.MaxCount, Rooms: e.Rooms, Packages: e.Packages, Requires: e.Requires,
	}
	if rule := p.extra(&e, unit); rule != p.Currency.Text(e.Price)+" "+unit(e.Per) {
		info.Rule = rule
	}
	return info
}

func (p *priceList) compulsoryExtras() (rules []string) {
	for _, e := range p.Extras {
		if e.Compulsory {
			rules = append(rules, e.Name+": "+p.extra(&e, unit))
		}
	}
	return rules
}

// openOffers leaves out those that need a code, and those that can no longer be booked.
func (p *priceList) openOffers(today hotel.Day) (rules []string) {
	for _, offer := range p.Offers {
		if offer.Code != "" || offer.BookedBy != 0 && offer.BookedBy < today || offer.To != 0 && offer.To < today {
			continue
		}
		of, per := p.parts(offer.Of, "the nights' price"), When(offer.Per != "", " %s", unit(offer.Per))
		gain := p.Currency.Text(offer.Amount) + " off" + per
		switch {
		case offer.Stay > 0:
			gain = fmt.Sprintf("stay %d nights, pay %d", offer.Stay, offer.Pay) + When(len(offer.Of) > 0, " of %s", of)
		case offer.Share > 0:
			gain = offer.Share.Percent() + "% off " + of
		case offer.Price != nil:
			gain = p.price(offer.Price) + per
		}
		rules = append(rules, offer.Name+": "+joinFilled(", ", gain, p.condition(&offer.Scope, nightByNight)))
	}
	return rules
}

func (p *priceList) guestPrice(line hotel.GuestLine) string {
	pays := Either(line.Price == 0, "free", p.Currency.Text(line.Price)+" per "+period(line.Per))
	if line.Share != nil {
		pays = line.Share.Percent() + "% of " + p.parts(line.Of, "the price") + " for one person"
	}
	return cmp.Or(p.condition(&line.Scope, nightByNight), "every guest") + ": " + pays + When(line.NoBed, " (needs no bed)")
}

// partyRules are the limits that hold for some packages or dates, and not for a room as such.
func (p *priceList) partyRules() (rules []string) {
	for _, rule := range p.Restrictions {
		if text := limits(&rule.PartyLimits); text != "" {
			rules = append(rules, "A room takes "+text+ifAny(p.condition(&rule.Scope, hotel.ByArrival)))
		}
	}
	return rules
}

func (p *priceList) children() string {
	rules := Each(p.Children, func(band hotel.ChildBand) string {
		price := Either(band.Price == 0, "free", p.Currency.Text(band.Price)+" a night before any added tax")
		return fmt.Sprintf("up to age %d, %s", band.MaxAge, price) + When(!band.Bed, " (needs no bed)")
	})
	byPerson := slices.ContainsFunc(p.Rates, func(r hotel.Rate) bool { return r.Per.ByPerson() || r.Guests != nil })
	switch {
	case len(rules) > 0:
	case byPerson:
		rules = append(rules, "each takes a bed, and is priced as an adult is")
	case len(p.Guests) > 0:
		rules = append(rules, "each takes a bed, and is in the room's price")
	default:
		rules = append(rules, "no charge for the room; each counts towards its capacity")
	}
	if len(p.Guests) > 0 {
		rules[len(rules)-1] += ", unless the prices for children and further guests say otherwise"
	}
	if p.AdultAge == 0 && len(p.Children) > 0 {
		rules = append(rules, "older children count as adults")
	} else if p.AdultFrom() < hotel.GrownUp {
		rules = append(rules, fmt.Sprintf("from age %d they count as adults", p.AdultFrom()))
	}
	return strings.Join(rules, "; ") + "."
}
