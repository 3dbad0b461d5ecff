package hotelfile

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (v value) rate() hotel.Rate {
	o, scope := v.conditional(guestKeys, "price", "percent", "amount", "per", "proRata", "of", "part")
	o.noBlanks("per", "proRata", "of", "part")
	rate := hotel.Rate{Scope: scope, Per: o.get("per").per("")}
	if rate.Per == hotel.PerNight {
		rate.Per = ""
	}
	if rate.ProRata = o.get("proRata").flag(false); rate.ProRata && (rate.Per.Nights() < 2 || !o.has("price") || scope.GoesBy == hotel.ByFirstNight) {
		o.get("proRata").fault("proRataAlone")
	}
	switch key, size := o.oneOf("price", "percent", "amount"); key {
	case "price":
		rate.Price = size.price()
		o.without("priceIsTheRooms", "of", "part")
		o.without("onlyAmountsPick", "ages", "place", "child")
	case "percent":
		rate.Change, rate.Of = size.percent(hotel.RatePercents.Least, hotel.RatePercents.Most), o.get("of").parts(nightParts...)
		o.without("percentNamesParts", "per", "part")
		o.without("onlyAmountsPick", "ages", "place", "child")
	case "amount":
		rate.Amount = size.signedMoney()
		if part := o.get("part").choice(hotel.PartRoom, hotel.PartRoom, hotel.PartBoard); part != hotel.PartRoom {
			rate.Of = []string{part}
		}
		o.without("amountHasOnePart", "of")
		if rate.Per.Nights() != 1 {
			o.get("per").fault("amountByNight")
		}
		if !rate.Per.ByPerson() {
			o.without("onlyAmountsPick", "ages", "place", "child")
		}
		if rate.Amount == 0 {
			rate.Per, rate.Of, rate.Ages, rate.Place, rate.Child = "", nil, nil, nil, nil
		}
	}
	return rate
}

func (v value) guestLine() hotel.GuestLine {
	o, scope := v.conditional(guestKeys, "price", "percent", "pays", "per", "of", "bed", "counts")
	o.noBlanks("per", "of", "bed", "counts")
	line := hotel.GuestLine{Scope: scope, NoBed: !o.get("bed").flag(true), Per: o.get("per").per("")}
	if counts := o.get("counts"); counts.present() {
		line.Counts = new(counts.flag(true))
	}
	// A guest's price is a person's anyway.
	if line.Per = hotel.Unit(false, line.Per.Nights()); line.Per == hotel.PerNight {
		line.Per = ""
	}
	key, size := "price", o.get("price")
	if !line.NoBed || o.get("percent").present() || o.get("pays").present() {
		key, size = o.oneOf("price", "percent", "pays")
	}
	switch key {
	case "price":
		line.Price = size.money()
		o.without("priceReplacesShare", "of")
	case "pays":
		if line.Share = new(size.percent(0, 200)); !size.isPercentage() {
			size.fault("shareNeedsSign")
		}
	case "percent":
		line.Share = new(hotel.One + size.percent(-100, 100))
	}
	if line.Share != nil {
		line.Of = o.get("of").parts(hotel.PartRoom, hotel.PartBoard, hotel.PartNights)
		o.without("percentHasNoUnit", "per")
	}
	if line.NoBed || line.Counts != nil && !*line.Counts {
		if line.Ages == nil || line.Ages.Has(hotel.GrownUp) {
			v.fault("bedlessAdults")
		}
		o.without("bedByAgeAlone", slices.DeleteFunc(slices.Clone(guestKeys), func(key string) bool { return key == "ages" })...)
	} else if !line.PicksGuests() && line.Guests == nil && line.Adults == nil && !o.broken {
		v.fault("forWhom")
	}
	return line
}

func (v value) offer() hotel.Discount {
	o, scope := v.conditional(nightKeys, "name", "percentOff", "amountOff", "price", "stay", "pay", "freeNight", "per", "of", "promoCode", "uses", "group")
	o.noBlanks("per", "of", "promoCode", "uses", "group")
	offer := hotel.Discount{
		Name: o.need("name").name(), Scope: scope, Code: o.get("promoCode").id(), Uses: o.get("uses").integer(0, 1, maxUses),
		Group: o.get("group").optionalText(hotel.MaxID), Of: o.get("of").parts(nightParts...),
	}
	if offer.Code == "" {
		o.without("usesNeedCode", "uses")
	}
	key, size := o.oneOf("percentOff", "amountOff", "price", "stay")
	switch key {
	case "percentOff":
		offer.Share = size.percent(0, 100)
	case "amountOff":
		offer.Amount, offer.Per = size.money(), o.get("per").per(hotel.PerStay)
	case "price":
		offer.Price, offer.Per = size.price(), o.get("per").per(hotel.PerNight)
	case "stay":
		offer.Stay = size.integer(2, 2, hotel.MaxNights)
		offer.Pay, offer.LastFree = o.need("pay").integer(1, 1, offer.Stay-1), o.get("freeNight").choice("cheapest", "cheapest", "last") == "last"
	}
	if key != "stay" {
		o.without("needsStay", "pay", "freeNight")
	}
	if offer.Per == "" {
		o.without("offerHasNoUnit", "per")
	}
	if (key == "percentOff" || key == "amountOff") && size.node.Value == "0" {
		size.fault("nothingOff")
	}
	return offer
}

var (
	limitKeys = []string{"minGuests", "maxGuests", "minAdults", "maxAdults", "minChildren", "maxChildren", "maxCots"}
	ruleKeys  = slices.Concat([]string{
		"minStay", "maxStay", "closedToArrival", "closedToDeparture", "stopSell", "opensAt", "wholeWeeks", "replaces", "noticeDays", "lastHour",
	}, limitKeys)
)

// limitFields are in the order of limitKeys.
func limitFields(l *hotel.PartyLimits) []**int {
	return []**int{&l.MinGuests, &l.MaxGuests, &l.MinAdults, &l.MaxAdults, &l.MinChildren, &l.MaxChildren, &l.MaxCots}
}

// partyLimits reads those of a room with so many beds, or of a line if that is 0.
func (o object) partyLimits(beds int) (limits hotel.PartyLimits) {
	o.noBlanks(limitKeys...)
	fields := limitFields(&limits)
	for i, key := range limitKeys {
		field := o.get(key)
		if !field.present() {
			continue
		}
		// There is always an adult.
		least := 1
		if i >= slices.Index(limitKeys, "minChildren") {
			least = 0
		}
		*fields[i] = new(field.integer(least, least, hotel.Capacities.Most))
		if most := min(cmp.Or(beds, hotel.MaxGuestsPerRoom), hotel.MaxGuestsPerRoom); strings.HasPrefix(key, "min") && **fields[i] > most {
			field.fault("noPartyFits", "most", most)
		}
		if i%2 == 1 && *fields[i-1] != nil && **fields[i] < **fields[i-1] {
			field.fault("limitsCross", "most", **fields[i], "key", limitKeys[i-1], "least", **fields[i-1])
		}
	}
	return limits
}

func (v value) restriction() hotel.Restriction {
	before := len(v.r.faults)
	o, scope := v.conditional(stayKeys, ruleKeys...)
	o.noBlanks("wholeWeeks", "replaces", "noticeDays", "lastHour")
	rule := hotel.Restriction{
		Scope:             scope,
		MinStay:           o.get("minStay").within(hotel.RuleNights),
		MaxStay:           o.get("maxStay").within(hotel.RuleNights),
		ClosedToArrival:   o.get("closedToArrival").flag(false),
		ClosedToDeparture: o.get("closedToDeparture").flag(false),
		StopSell:          o.get("stopSell").flag(false),
		OpensAt:           o.get("opensAt").instant(),
		StayRules: hotel.StayRules{
			WholeWeeks: o.get("wholeWeeks").flag(false), Replaces: o.get("replaces").flag(false),
			NoticeDays: o.get("noticeDays").within(hotel.RuleNights), PartyLimits: o.partyLimits(0),
		},
	}
	if hour := o.get("lastHour"); hour.present() {
		rule.LastHour = new(hour.timeOfDay(0))
	}
	switch {
	case rule.AllowsNoLength():
		o.get("maxStay").fault("lengthsCross", "most", rule.MaxStay, "least", rule.MinStay)
	case rule.AllowsNoWeek():
		o.get("maxStay").fault("noWholeWeek", "most", rule.MaxStay)
	case rule.Replaces && rule.MinStay == 0:
		o.get("replaces").fault("replacesNothing")
	}
	if len(v.r.faults) == before && !slices.ContainsFunc(ruleKeys, func(key string) bool { return o.get(key).present() }) {
		v.fault("restrictsNothing", "keys", ruleKeys)
	}
	return rule
}
