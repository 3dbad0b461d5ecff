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
		o.get("proRata").fault("this goes with a price for a week or another block, each of whose nights goes by its own date")
	}
	const onlyAmounts = "only an amount by the person can pick guests here. What a child or a further guest pays goes under guests"
	switch key, size := o.oneOf("price", "percent", "amount"); key {
	case "price":
		rate.Price = size.price()
		o.without("a price is always the room's. Write meals as an amount with part: board", "of", "part")
		o.without(onlyAmounts, "ages", "place", "child")
	case "percent":
		rate.Change, rate.Of = size.percent(hotel.RatePercents.Least, hotel.RatePercents.Most), o.get("of").parts(nightParts...)
		o.without("a percent has no unit; name what it changes with of", "per", "part")
		o.without(onlyAmounts, "ages", "place", "child")
	case "amount":
		rate.Amount = size.signedMoney()
		if part := o.get("part").choice(hotel.PartRoom, hotel.PartRoom, hotel.PartBoard); part != hotel.PartRoom {
			rate.Of = []string{part}
		}
		o.without("an amount goes to one part: write part: room or part: board", "of")
		if rate.Per.Nights() != 1 {
			o.get("per").fault("an amount here is per night or personNight. What is paid once or by the week is a compulsory extra, and what is taken off an offer")
		}
		if !rate.Per.ByPerson() {
			o.without(onlyAmounts, "ages", "place", "child")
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
		o.without("a price takes the place of the guest's share of the room. For a child's meals, give ages to an amount under rates", "of")
	case "pays":
		if line.Share = new(size.percent(0, 200)); !size.isPercentage() {
			size.fault("write a share with its sign, like pays: 70%%, or an amount as price")
		}
	case "percent":
		line.Share = new(hotel.One + size.percent(-100, 100))
	}
	if line.Share != nil {
		line.Of = o.get("of").parts(hotel.PartRoom, hotel.PartBoard, hotel.PartNights)
		o.without("a percent has no unit", "per")
	}
	if line.NoBed || line.Counts != nil && !*line.Counts {
		if line.Ages == nil || line.Ages.Has(hotel.GrownUp) {
			v.fault("bed: false and counts: false are for children: give their ages, such as ages: 0-2")
		}
		o.without("who takes a bed or is counted goes by age alone. Put bed: false or counts: false on a line of its own, before this one",
			slices.DeleteFunc(slices.Clone(guestKeys), func(key string) bool { return key == "ages" })...)
	} else if !line.PicksGuests() && line.Guests == nil && line.Adults == nil && !o.broken {
		v.fault("say whom this line is for, with ages, place or child")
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
		o.without("uses counts the bookings made with a promoCode, so give one", "uses")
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
		o.without("this goes with stay, as in stay: 4, pay: 3", "pay", "freeNight")
	}
	if offer.Per == "" {
		o.without("only amountOff and price have a unit", "per")
	}
	if (key == "percentOff" || key == "amountOff") && size.node.Value == "0" {
		size.fault("this offer takes nothing off")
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
			field.fault("no party could book this: the room takes at most %d", most)
		}
		if i%2 == 1 && *fields[i-1] != nil && **fields[i] < **fields[i-1] {
			field.fault("%d is less than %s, %d, so no party could book this", **fields[i], limitKeys[i-1], **fields[i-1])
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
		o.get("maxStay").fault("%d is less than minStay, %d, so no stay would be possible", rule.MaxStay, rule.MinStay)
	case rule.AllowsNoWeek():
		o.get("maxStay").fault("%d allows no whole number of weeks, so no stay would be possible", rule.MaxStay)
	case rule.Replaces && rule.MinStay == 0:
		o.get("replaces").fault("give the minStay that replaces the earlier one")
	}
	if len(v.r.faults) == before && !slices.ContainsFunc(ruleKeys, func(key string) bool { return o.get(key).present() }) {
		v.fault("this line restricts nothing. Add one of: %s", strings.Join(ruleKeys, ", "))
	}
	return rule
}
