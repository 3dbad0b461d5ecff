package hotelfile

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var chargeKeys = []string{"price", "per", "prices", "percent", "of", "maxEach", "maxTotal", "onSite"}

// charge reads what extras and taxes share. bases are the parts that a percent may name, and unit is that of a price which names none.
func (o object) charge(scope hotel.Scope, unit hotel.Per, bases []string) hotel.Charge {
	o.noBlanks("of", "maxEach", "maxTotal", "onSite", "compulsory", "maxCount", "requires")
	c := hotel.Charge{
		Scope: scope, Price: o.get("price").money(), Per: o.get("per").per(unit),
		MaxEach: o.get("maxEach").money(), MaxTotal: o.get("maxTotal").money(), OnSite: o.get("onSite").flag(false),
	}
	if percent := o.get("percent"); percent.present() {
		c.Share, c.Per, c.Of = percent.percent(0, 100), o.get("per").per(""), o.get("of").parts(bases...)
		o.without("percentAndPrice", "price", "prices", "topUpTo")
		if c.Share == 0 {
			c.Per = ""
		}
	} else if o.has("topUpTo") {
		c.TopUpTo, c.Per, c.Of = o.get("topUpTo").money(), "", o.get("of").parts(bases...)
		o.without("topUpAlone", "price", "prices", "per", "maxEach")
	} else {
		o.without("needsPercent", "of")
	}
	c.Prices = each(o.get("prices").filled(), maxWords, func(item value) hotel.Rate { return item.chargePrice(c.Per) })
	if len(c.Prices) > 0 && c.Price == 0 && o.get("price").present() {
		// A price of nothing is otherwise no price at all.
		c.Prices = slices.Insert(c.Prices, 0, hotel.Rate{Price: hotel.Flat(0)})
	}
	if len(c.Prices) > 0 && c.Price == 0 && !slices.ContainsFunc(c.Prices, func(line hotel.Rate) bool { return line.Price != nil }) {
		o.get("prices").fault("percentsWithoutPrice")
	}
	if c.PicksGuests() && !c.Per.ByPerson() {
		o.without("onlyByPerson", "ages", "place", "child")
	}
	return c
}

func (v value) chargePrice(unit hotel.Per) hotel.Rate {
	o, scope := v.conditional(guestKeys, "price", "percent", "per")
	o.noBlanks("per")
	line := hotel.Rate{Scope: scope, Per: o.get("per").per("")}
	if key, size := o.oneOf("price", "percent"); key == "price" {
		line.Price = size.price()
	} else {
		line.Change = size.percent(hotel.RatePercents.Least, hotel.RatePercents.Most)
		o.without("percentHasNoUnit", "per")
	}
	if !cmp.Or(line.Per, unit).ByPerson() {
		o.without("onlyByPerson", "ages", "place", "child")
	}
	return line
}

func (r *reader) extras(section value) []hotel.Extra {
	// A line may name an extra that comes after it.
	bases := slices.Concat(nightParts, []string{hotel.PartExtras})
	if section.is(yaml.SequenceNode) {
		for _, item := range section.node.Content {
			item = cmp.Or(item.Alias, item)
			code := field(item, "code").Value
			if bases = append(bases, code); field(item, "compulsory").Value == "" || !section.child(field(item, "compulsory"), "").quiet().flag(false) {
				r.optionalExtras.declare(section.quiet(), "", code, code)
			}
		}
	}
	return each(section, maxExtras, func(item value) hotel.Extra {
		o, scope := item.conditional(guestKeys, slices.Concat([]string{"code", "name"}, chargeKeys,
			[]string{"topUpTo", "compulsory", "counted", "maxCount", "requires"})...)
		extra := hotel.Extra{
			Charge: o.charge(scope, hotel.PerStay, bases), Compulsory: o.get("compulsory").flag(false),
			MaxCount: o.get("maxCount").integer(0, 1, hotel.MaxExtraCount), Requires: r.featureList(o.get("requires").filled()),
		}
		extra.Code = o.need("code").id()
		extra.Name = o.nameOr(extra.Code)
		r.chargeCodes.declare(o.get("code"), "extraCode", extra.Code, hotel.Fold(extra.Code))
		if !o.get("prices").present() && !o.get("percent").present() && !o.has("topUpTo") {
			o.need("price")
		}
		if !extra.Compulsory {
			o.without("topUpOptional", "topUpTo")
		}
		if o.get("counted").flag(false) {
			extra.MaxCount = cmp.Or(extra.MaxCount, hotel.MaxExtraCount)
		}
		if extra.MaxCount == 1 {
			extra.MaxCount = 0
		}
		if extra.Compulsory {
			o.without("compulsoryNotChosen", "counted", "maxCount", "requires")
		}
		return extra
	})
}

var taxUnits = map[string]hotel.Per{"perStay": hotel.PerStay, "perNight": hotel.PerNight, "perPersonNight": hotel.PerPersonNight}

func (r *reader) tax(item value) hotel.Tax {
	o, scope := item.conditional(guestKeys,
		slices.Concat([]string{"name", "included", "perStay", "perNight", "perPersonNight", "exemptUnderAge", "maxNights", "code"}, chargeKeys)...)
	key := "prices"
	if !o.get(key).present() || o.get("price").present() || slices.ContainsFunc([]string{"perStay", "perNight", "perPersonNight"}, o.has) {
		key, _ = o.oneOf("percent", "perStay", "perNight", "perPersonNight", "price")
	}
	if unit := taxUnits[key]; unit != "" {
		if o.has("per") {
			o.get("per").fault("hasItsUnit", "key", key)
		}
		o.fields["price"] = o.get(key)
	} else if key != "percent" && key != "" {
		o.need("per")
	}
	tax := hotel.Tax{Charge: o.charge(scope, cmp.Or(taxUnits[key], hotel.PerStay), r.partsSoFar())}
	tax.Name, tax.Code, tax.Included = o.need("name").name(), o.get("code").id(), o.get("included").flag(false)
	r.chargeCodes.declare(o.get("code"), "code", tax.Code, hotel.Fold(tax.Code))
	underAge, afterNights := o.get("exemptUnderAge").integer(0, 0, hotel.GrownUp), o.get("maxNights").within(hotel.RuleNights)
	switch {
	case key == "":
	case tax.Included && tax.OnSite:
		o.get("onSite").fault("includedOnSite")
	case tax.Included && tax.Share > 0 && tax.Per != "":
		o.get("per").fault("includedHasNoUnit")
	case underAge > 0 && (!tax.Per.ByPerson() || tax.Ages != nil):
		o.get("exemptUnderAge").fault("exemptionByPerson")
	case afterNights > 0 && (tax.Per.Nights() == hotel.WholeStay || tax.NightOfStay != nil):
		o.get("maxNights").fault("maxNightsByNight")
	}
	tax.Exempt(underAge, afterNights)
	return tax
}

// partsSoFar is what a tax or a fee can be a share of: the nights, and the extras and taxes that have been read.
func (r *reader) partsSoFar() []string {
	return slices.Concat(nightParts, []string{hotel.PartExtras, hotel.PartTaxes}, r.chargeCodes.all)
}
