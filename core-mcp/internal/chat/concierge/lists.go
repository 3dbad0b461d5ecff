package concierge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

const maxPriceList = 12

func (t *turn) listRooms(cards []search.Card) {
	var listed []Listed
	var entries, names []string
	var rooms []search.Room
	for _, card := range cards {
		room, _ := t.repackaged(card)
		rooms = append(rooms, room)
		listed = append(listed, Listed{Kind: room.Kind.ID, Stay: room.Stay, Total: room.Quote.Total})
		entries = append(entries, t.text("listed", "room", t.room(room.Kind.Name, room.Package.Name), "total", room.Quote.Total, "beds", room.Kind.Capacity,
			"has", featureNames(room.Matching), "features", strings.Join(atMost(3, t.featuresOf(room.Kind)), ", "), "lacks", lacking(room),
			"offers", t.savings(room)))
		name := room.Kind.Name
		if slices.Contains(names, name) {
			name = t.text("option", "n", len(names)+1)
		}
		names = append(names, name)
	}
	t.offerList(listed, entries, names, rooms)
}

// savings names the offers that the rooms have, and what each saves on all of them.
func (t *turn) savings(rooms ...search.Room) []string {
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
	return mapped(names, func(name string) string { return t.text("saves", "name", name, "amount", saved[name]) })
}

func (t *turn) featuresOf(kind *hotel.Kind) []string {
	// The hotel may have changed between reading it and searching.
	return mapped(kind.Features, func(code string) string { return cmp.Or(t.h.Feature(code), &hotel.Feature{Name: code}).Name })
}

func (t *turn) listCombinations(combinations []search.Combination) {
	var listed []Listed
	var entries, names []string
	var rooms []search.Room
	for i, combination := range combinations {
		rooms = append(rooms, combination.Rooms...)
		listed = append(listed, Listed{Combination: combination.ID(), Stay: t.draft().stay(), Total: combination.Total})
		entries = append(entries, t.text("combined", "rooms", combination.Name(), "total", combination.Total, "offers", t.savings(combination.Rooms...)))
		names = append(names, t.text("option", "n", i+1))
	}
	if t.draft().Rooms < 2 && !slices.Equal(listed, t.draft().Listed) {
		t.say("split")
	}
	t.offerList(listed, entries, names, rooms)
}

// offerList does not repeat a list that the guest has just seen.
func (t *turn) offerList(listed []Listed, entries, replies []string, rooms []search.Room) {
	d := t.draft()
	if t.asked != askedRoom || t.moved || t.wantsList || !slices.Equal(listed, d.Listed) {
		t.explainIdleCode(rooms)
		t.add(t.text("offers", "party", d.Party, "stay", d.stay()), numbered(entries), t.agesAssumed())
	}
	d.Listed, d.Quoted = listed, nil
	if len(listed) == 1 {
		t.ask(askedRoom, "askThis")
	} else {
		t.ask(askedRoom, "askRoom")
	}
	t.state.Suggestions = replies
}

func numbered(entries []string) (text string) {
	for i, entry := range entries {
		text = lines(text, fmt.Sprint(i+1, ". ", entry))
	}
	return text
}

func (t *turn) sayObstacle(obstacle *search.Obstacle) {
	d := t.draft()
	stay, refusal := d.stay(), obstacle.Refusal
	// Search names the rule of whichever room came first.
	var ofNamedRoom string
	if len(d.Kinds) == 1 && t.h.Kind(d.Kinds[0]) != nil && refusal != nil && refusal.Cause.Values["room"] != nil && d.roomsNeeded() == 1 {
		ofNamedRoom = t.ruleAgainst(t.h.Kind(d.Kinds[0]))
	}
	switch {
	case obstacle.Reason == search.TooSmall:
		t.add(sentences(t.rule(obstacle.Limited, ""), t.text("tooMany", "party", d.Party)))
	case obstacle.Reason == search.Features:
		t.say("noMatch")
	case refusal == nil:
		t.say("soldOut", "party", d.Party, "stay", stay)
	case refusal.Reason == pricing.NotYetOpen:
		t.say("notYet", "stay", stay)
	default:
		t.add(cmp.Or(ofNamedRoom, t.rule(refusal, ""), t.text("closed", "stay", stay)))
	}
}

// rule words a refusal that the guest can do something about, or is empty. room is set if the rule is known to hold only for that one.
func (t *turn) rule(unsold *pricing.Refusal, room string) string {
	if unsold == nil {
		return ""
	}
	d, values := t.draft(), unsold.Cause.Values
	switch unsold.Cause.Kind {
	case "minStay", "maxStay":
		return t.text("length", "day", d.Arrival, "short", unsold.Nights > d.stay().Nights(), "nights", t.nights(unsold.Nights), "room", room)
	case "wholeWeeks":
		return t.text("wholeWeeks", "day", d.Arrival, "room", room)
	case "tooLate":
		return t.text("shortNotice", "day", d.Arrival)
	case "tooFewFor":
		return t.text("tooFewFor", "room", values["room"], "min", values["min"], "who", values["who"])
	case "tooManyFor":
		return t.text("tooManyFor", "room", values["room"], "max", values["max"], "who", values["who"], "adultAge", values["adultAge"])
	case "extraNotOffered", "extraNeedsFeature":
		return t.text("extraNotWith", "name", values["extra"], "room", values["room"])
	}
	return ""
}

func (t *turn) askForOtherStay(alternatives []search.Alternative) {
	d := t.draft()
	d.Step, d.Listed, d.Quoted = stepDates, nil, nil
	if len(alternatives) == 0 {
		t.ask(askedRoom, "askOther")
		t.suggest("dates", "guests")
		return
	}
	var entries, replies []string
	for _, other := range alternatives {
		d.Listed = append(d.Listed, Listed{Stay: other.Stay, Total: other.Total})
		// A guest can send these dates back as a message.
		dates := t.text("span", "from", t.lang.Date("dayMonth", other.Stay.Arrival), "to", t.lang.Date("long", other.Stay.Departure))
		entries, replies = append(entries, t.text("priceFrom", "dates", dates, "total", other.Total)), append(replies, dates)
	}
	t.add(t.text("otherDates"), numbered(entries))
	t.ask(askedRoom, "askWhich")
	t.state.Suggestions = replies
}

// canList reports whether enough is known for the booking's own list of rooms.
func (t *turn) canList() bool {
	d := t.state.Draft
	return d.underWay() && d.hasStay() && d.Party.Adults > 0
}

// priceList describes the kinds, or all if none is given. Where the guest has not
// yet given dates or a party, it prices an example and says which.
func (t *turn) priceList(kindIDs []string) (string, error) {
	// Looking at the rooms starts no booking.
	defer func(d *Draft) { t.state.Draft = d }(t.state.Draft)
	if t.state.Draft.booked() {
		t.state.Draft = nil
	}
	d := t.draft()
	stay, party := d.stay(), d.Party
	if !d.hasStay() || stay.Check(t.now.Today, t.h.LongestStay(), t.h.Contact()) != nil {
		stay.Arrival = max(d.Arrival, t.now.Today+1)
		stay.Departure = stay.Arrival + 1
	}
	if party.Check(1, "") != nil {
		party = hotel.Party{Adults: 2}
	}
	if len(kindIDs) == 0 {
		kindIDs = atMost(maxPriceList, t.allKinds())
	}
	t.drewOn("tools")
	cards, err := t.Search.FindAmong(t.ctx, t.searchFor(stay, party), kindIDs, t.admitCode)
	if err != nil {
		return "", err
	}
	var entries []string
	for _, id := range atMost(maxPriceList, kindIDs) {
		if kind := t.h.Kind(id); kind != nil {
			entry := t.text("kind", "name", kind.Name, "beds", kind.Capacity)
			if at := slices.IndexFunc(cards, func(c search.Card) bool { return c.Kind.ID == id }); at >= 0 {
				entry += ": " + t.money(cards[at].Quote.Total)
			}
			entries = append(entries, entry)
		}
	}
	if len(cards) == 0 {
		return lines(entries...), nil
	}
	if len(cards) < len(entries) {
		entries = append(entries, t.text("unpriced"))
	}
	return lines(t.text("example", "party", party, "stay", stay), lines(entries...)), nil
}
