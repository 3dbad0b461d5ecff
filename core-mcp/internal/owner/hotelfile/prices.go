package hotelfile

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var taxUnits = map[string]hotel.Per{"perStay": hotel.PerStay, "perNight": hotel.PerNight, "perPersonNight": hotel.PerPersonNight}

func (r *reader) tax(item value) hotel.Tax {
	o := r.object(item, "name", "percent", "included", "perStay", "perNight", "perPersonNight", "exemptUnderAge", "maxNights")
	key, size := o.oneOf("percent", "perStay", "perNight", "perPersonNight")
	tax := hotel.Tax{
		Name: o.need("name").text(hotel.MaxName), Per: taxUnits[key], Included: o.get("included").flag(false),
		ExemptUnderAge: o.get("exemptUnderAge").integer(0, 0, hotel.AssumedChildAge+1),
		MaxNights:      o.get("maxNights").within(hotel.RuleNights),
	}
	if key == "percent" {
		tax.Share = size.percent(0, 100)
	} else {
		tax.Amount = size.money()
	}
	if key == "" {
		return tax
	}
	if tax.Included && key != "percent" {
		o.get("included").fault("only a tax in percent can be included in the price")
	}
	if tax.ExemptUnderAge > 0 && tax.Per != hotel.PerPersonNight {
		o.get("exemptUnderAge").fault("this goes only with perPersonNight")
	}
	if tax.MaxNights > 0 && tax.Per != hotel.PerPersonNight && tax.Per != hotel.PerNight {
		o.get("maxNights").fault("this goes only with perNight or perPersonNight")
	}
	return tax
}

func (r *reader) packages(section value) []hotel.Package {
	var codes names
	packages := each(section, maxPackages, func(item value) hotel.Package {
		o := r.object(item, "id", "name", "modifier", "code", "description", "requires", "includes", "words",
			"perAdultNight", "perChildNight", "refundable", "luxury")
		id, code := o.need("id").id(), o.get("code").id()
		before := len(r.faults)
		r.packageIDs.declare(o.get("id"), "package id", id, strings.ToLower(id))
		if code != "" {
			codes.declare(o.get("code"), "package code", code, code)
		} else if code = strings.ToUpper(id); len(r.faults) == before {
			codes.declare(o.get("id"), "package code", code, code)
		}
		return hotel.Package{
			ID: id, Code: code,
			Name:          o.nameOr(id),
			Description:   o.description(),
			Modifier:      o.get("modifier").modifier(),
			Requires:      each(o.get("requires"), maxWords, func(oneOf value) []string { return r.featureList(oneOf.filled()) }),
			Includes:      o.get("includes").words(),
			Words:         o.get("words").words(),
			PerAdultNight: o.get("perAdultNight").money(),
			PerChildNight: o.get("perChildNight").money(),
			Refundable:    o.get("refundable").flag(true),
			Luxury:        o.get("luxury").flag(false),
		}
	})
	if len(packages) == 0 {
		r.packageIDs.declare(section, "package id", hotel.StandardPackageID, hotel.StandardPackageID)
	}
	return packages
}

func (r *reader) extras(section value) []hotel.Extra {
	var codes names
	return each(section, maxExtras, func(item value) hotel.Extra {
		o := r.object(item, "code", "name", "price", "per")
		code := o.need("code").id()
		codes.declare(o.get("code"), "extra's code", code, hotel.Fold(code))
		per := o.get("per").choice(string(hotel.PerStay), string(hotel.PerStay), string(hotel.PerNight), string(hotel.PerPersonNight))
		return hotel.Extra{Code: code, Name: o.nameOr(code), Price: o.need("price").money(), Per: hotel.Per(per)}
	})
}

var (
	scopeKeys       = []string{"from", "to", "days", "rooms", "package", "minNights"}
	rateKeys        = slices.Concat(scopeKeys, []string{"price", "percent"})
	ruleKeys        = []string{"minStay", "maxStay", "closedToArrival", "closedToDeparture", "stopSell", "opensAt"}
	restrictionKeys = slices.Concat(scopeKeys, ruleKeys)
)

func (r *reader) scope(o object) hotel.Scope {
	// A blank left by mistake would widen the line to every date or room.
	for _, key := range scopeKeys {
		if field := o.get(key); field.node != nil && !field.present() && field.node.Value == "" && field.node.Column > 0 {
			field.fault("this has no value. Fill it in, or remove the key")
		}
	}
	scope := hotel.Scope{
		From: o.get("from").day(), To: o.get("to").day(),
		Days:      each(o.get("days").filled(), 7, value.weekday),
		Rooms:     r.kindIDs.referAll(o.get("rooms").filled(), hotel.MaxRooms, "room id", "rooms"),
		Package:   r.packageIDs.refer(o.get("package"), "package id", "packages"),
		MinNights: o.get("minNights").within(hotel.RuleNights),
	}
	if scope.EndsBeforeStart() {
		o.get("to").fault("%s is before the line's first date, %s", scope.To, scope.From)
	}
	return scope
}

func (r *reader) rate(item value) hotel.Rate {
	o := r.object(item, rateKeys...)
	rate := hotel.Rate{Scope: r.scope(o)}
	if key, size := o.oneOf("price", "percent"); key == "price" {
		rate.Price = size.price()
	} else {
		rate.Change = size.percent(hotel.RatePercents.Least, hotel.RatePercents.Most)
	}
	return rate
}

func (r *reader) restriction(item value) hotel.Restriction {
	before := len(r.faults)
	o := r.object(item, restrictionKeys...)
	rule := hotel.Restriction{
		Scope:             r.scope(o),
		MinStay:           o.get("minStay").within(hotel.RuleNights),
		MaxStay:           o.get("maxStay").within(hotel.RuleNights),
		ClosedToArrival:   o.get("closedToArrival").flag(false),
		ClosedToDeparture: o.get("closedToDeparture").flag(false),
		StopSell:          o.get("stopSell").flag(false),
		OpensAt:           o.get("opensAt").instant(),
	}
	if rule.AllowsNoLength() {
		o.get("maxStay").fault("%d is less than minStay, %d, so no stay would be possible", rule.MaxStay, rule.MinStay)
	}
	if len(r.faults) == before && !slices.ContainsFunc(ruleKeys, func(key string) bool { return o.get(key).present() }) {
		item.fault("this line restricts nothing. Add one of: %s", strings.Join(ruleKeys, ", "))
	}
	return rule
}
