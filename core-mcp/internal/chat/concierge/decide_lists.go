package concierge

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"

	"gauvendi/core-mcp/internal/rules/search"
)

const maxPriceList = 12

func (s seller) listRooms(cards []search.Card) {
	var listed []Listed
	var entries, replies []saying
	var rooms []search.Room
	for i, card := range cards {
		room, _ := s.repackaged(card)
		reply := saying(verbatim(room.Kind.Name))
		if slices.ContainsFunc(rooms, func(other search.Room) bool { return other.Kind.Name == room.Kind.Name }) {
			reply = text("option", "n", i+1)
		}
		listed = append(listed, Listed{Kind: room.Kind.ID, Stay: room.Stay, Total: room.Quote.Total})
		rooms, entries, replies = append(rooms, room), append(entries, listedRoom(room)), append(replies, reply)
	}
	s.offerList(listed, entries, replies, rooms)
}

// savings names the offers that the rooms have, and what each saves on all of them.
func savings(rooms ...search.Room) []saying {
	var names []string
	saved := map[string]hotel.Money{}
	for _, room := range rooms {
		for _, offer := range room.Quote.Offers {
			if _, seen := saved[offer.Name]; !seen {
				names = append(names, offer.Name)
			}
			saved[offer.Name] += offer.Amount
		}
	}
	return mapped(names, func(name string) saying { return text("saves", "name", name, "amount", saved[name]) })
}

func (s seller) listCombinations(combinations []search.Combination) {
	var listed []Listed
	var entries, names []saying
	var rooms []search.Room
	for i, combination := range combinations {
		rooms = append(rooms, combination.Rooms...)
		listed = append(listed, Listed{Combination: combination.ID(), Stay: s.draft().stay(), Total: combination.Total})
		entries = append(entries, text("combined", "rooms", combination.Name(), "total", combination.Total, "offers", savings(combination.Rooms...)))
		names = append(names, text("option", "n", i+1))
	}
	if s.draft().Rooms < 2 && !slices.Equal(listed, s.draft().Listed) {
		s.say("split")
	}
	s.offerList(listed, entries, names, rooms)
}

// offerList does not repeat a list that the guest has just seen.
func (s seller) offerList(listed []Listed, entries, replies []saying, rooms []search.Room) {
	d := s.draft()
	if s.asked != askedRoom || s.moved || s.wantsList || !slices.Equal(listed, d.Listed) {
		s.explainIdleCode(rooms)
		s.add(text("offers", "party", d.Party, "stay", d.stay()), numbered(entries), agesAssumed(d.Party))
	}
	d.Listed, d.Quoted = listed, nil
	if len(listed) == 1 {
		s.ask(askedRoom, "askThis")
	} else {
		s.ask(askedRoom, "askRoom")
	}
	s.buttons = replies
}

func (s seller) sayObstacle(obstacle *search.Obstacle) {
	d := s.draft()
	stay, refusal := d.stay(), obstacle.Refusal
	// Search names the rule of whichever room came first.
	var ofNamedRoom saying
	if len(d.Kinds) == 1 && s.h.Kind(d.Kinds[0]) != nil && refusal != nil && refusal.Cause.Values["room"] != nil && d.roomsNeeded() == 1 {
		ofNamedRoom = s.ruleAgainst(s.h.Kind(d.Kinds[0]))
	}
	switch {
	case obstacle.Reason == search.TooSmall:
		s.add(prose(s.rule(obstacle.Limited, ""), text("tooMany", "party", d.Party)))
	case obstacle.Reason == search.Features:
		s.say("noMatch")
	case refusal == nil:
		s.say("soldOut", "party", d.Party, "stay", stay)
	case refusal.Reason == pricing.NotYetOpen:
		s.say("notYet", "stay", stay)
	default:
		s.add(cmp.Or(ofNamedRoom, s.rule(refusal, ""), text("closed", "stay", stay)))
	}
}

// rule words a refusal that the guest can do something about, or is nil. room is set if the rule is known to hold only for that one.
func (s seller) rule(unsold *pricing.Refusal, room string) saying {
	if unsold == nil {
		return nil
	}
	d, values := s.draft(), unsold.Cause.Values
	switch unsold.Cause.Kind {
	case "minStay", "maxStay":
		return text("length", "day", d.Arrival, "short", unsold.Nights > d.stay().Nights(), "nights", nights(unsold.Nights), "room", room)
	case "wholeWeeks":
		return text("wholeWeeks", "day", d.Arrival, "room", room)
	case "tooLate":
		return text("shortNotice", "day", d.Arrival)
	case "tooFewFor":
		return text("tooFewFor", "room", values["room"], "min", values["min"], "who", values["who"])
	case "tooManyFor":
		return text("tooManyFor", "room", values["room"], "max", values["max"], "who", values["who"], "adultAge", values["adultAge"])
	case "extraNotOffered", "extraNeedsFeature":
		return text("extraNotWith", "name", values["extra"], "room", values["room"])
	}
	return nil
}

func (s seller) askForOtherStay(alternatives []search.Alternative) {
	d := s.draft()
	d.Step, d.Listed, d.Quoted = stepDates, nil, nil
	if len(alternatives) == 0 {
		s.ask(askedRoom, "askOther")
		s.suggest("dates", "guests")
		return
	}
	var entries, replies []saying
	for _, other := range alternatives {
		d.Listed = append(d.Listed, Listed{Stay: other.Stay, Total: other.Total})
		// A guest can send these dates back as a message.
		dates := text("span", "from", date("dayMonth", other.Stay.Arrival), "to", date("long", other.Stay.Departure))
		entries, replies = append(entries, text("priceFrom", "dates", dates, "total", other.Total)), append(replies, dates)
	}
	s.add(text("otherDates"), numbered(entries))
	s.ask(askedRoom, "askWhich")
	s.buttons = replies
}

// explainLostRoom says why the room that the guest named cannot be had.
func (s seller) explainLostRoom() {
	d := s.draft()
	kind := s.h.Kind(d.Kinds[0])
	most, named := 0, []string{}
	for _, other := range s.h.Kinds {
		if slices.Contains(d.Kinds, other.ID) {
			most, named = max(most, other.Capacity), append(named, other.Name)
		}
	}
	unmet := slices.DeleteFunc(s.needs(), func(need *hotel.Feature) bool { return kind == nil || kind.Has(need.Code) })
	switch {
	case kind != nil && len(d.Kinds) > 1 && most < s.h.Occupancy(d.Party).Beds():
		s.say("allTooSmall", "list", named, "beds", most)
	case kind == nil || len(d.Kinds) > 1:
		s.say("noSuchRoom")
	case s.h.Occupancy(d.Party).Beds() > kind.Capacity:
		s.say("tooSmall", "name", kind.Name, "beds", kind.Capacity)
	case len(unmet) > 0:
		s.say("lacks", "name", kind.Name, "list", featureNames(unmet))
	default:
		s.add(cmp.Or(s.ruleAgainst(kind), text("roomGone", "name", kind.Name)))
	}
	s.wantsList = true
}

// ruleAgainst says what keeps a kind from being sold for the stay in any package, or is nil if no rule does.
func (s seller) ruleAgainst(kind *hotel.Kind) (against saying) {
	d := s.draft()
	// searchFor has dropped any that would be refused.
	extras, _ := s.h.ChooseExtras(d.Extras, d.ExtraCounts)
	for _, pkg := range s.h.Offered() {
		if !pkg.Admits(kind) {
			continue
		}
		_, unsold := pricing.Sell(s.h, pricing.Offer{Kind: kind, Package: &pkg, Stay: d.stay(), Party: d.Party, Extras: extras}, s.now)
		if unsold == nil {
			return nil
		}
		against = cmp.Or(against, s.rule(unsold, kind.Name))
	}
	return against
}

// canList reports whether enough is known for the booking's own list of rooms.
func (s seller) canList() bool {
	d := s.state.Draft
	return d.underWay() && d.hasStay() && d.Party.Adults > 0
}

// priceList describes the kinds, or all if none is given. Where the guest has not
// yet given dates or a party, it prices an example and says which.
func (s seller) priceList(kindIDs []string) (saying, error) {
	// Looking at the rooms starts no booking.
	defer func(d *Draft) { s.state.Draft = d }(s.state.Draft)
	if s.state.Draft.booked() {
		s.state.Draft = nil
	}
	d := s.draft()
	stay, party := d.stay(), d.Party
	if !d.hasStay() || stay.Check(s.now.Today, s.h.LongestStay(), s.h.Contact()) != nil {
		stay.Arrival = max(d.Arrival, s.now.Today+1)
		stay.Departure = stay.Arrival + 1
	}
	if party.Check(1, "") != nil {
		party = hotel.Party{Adults: 2}
	}
	if len(kindIDs) == 0 {
		kindIDs = atMost(maxPriceList, s.allKinds())
	}
	s.drewOn("tools")
	cards, err := s.Search.FindAmong(s.ctx, s.searchFor(stay, party), kindIDs, s.admitCode)
	if err != nil {
		return nil, err
	}
	var entries []saying
	for _, id := range atMost(maxPriceList, kindIDs) {
		if kind := s.h.Kind(id); kind != nil {
			entry := text("kind", "name", kind.Name, "beds", kind.Capacity)
			if at := slices.IndexFunc(cards, func(c search.Card) bool { return c.Kind.ID == id }); at >= 0 {
				entry = text("kindPriced", "kind", entry, "total", cards[at].Quote.Total)
			}
			entries = append(entries, entry)
		}
	}
	if len(cards) == 0 {
		return paragraph(entries...), nil
	}
	if len(cards) < len(entries) {
		entries = append(entries, text("unpriced"))
	}
	return paragraph(text("example", "party", party, "stay", stay), paragraph(entries...)), nil
}
