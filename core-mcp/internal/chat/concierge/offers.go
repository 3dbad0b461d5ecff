package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

// offer is one room or several, as search prices them.
type offer struct {
	search.Combination
	// others are the other packages of a single room.
	others []search.OtherPackage
}

func (t *turn) searchFor(stay hotel.Stay, party hotel.Party) search.Input {
	d := t.draft()
	t.dropWithdrawnExtras()
	in := search.Input{
		Arrival: stay.Arrival.String(), Departure: stay.Departure.String(),
		NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges,
		FeaturePriorities: d.Wishes, Extras: d.Extras, ExtraCounts: d.ExtraCounts, PromoCode: d.Code,
	}
	if d.ListAll {
		in.Limit = new(search.MaxLimit)
	}
	if d.Cheapest {
		in.Sort = search.SortByPrice
	}
	return in
}

// roomsNeeded is what the guest asked for, or the fewest that any party of this size takes.
func (d *Draft) roomsNeeded() int {
	return max(d.Rooms, 1, (d.Party.Guests()+hotel.MaxGuestsPerRoom-1)/hotel.MaxGuestsPerRoom)
}

// settleRoom returns the chosen offer as it now stands, or else lists what there is.
func (t *turn) settleRoom() (*offer, error) {
	if err := t.recheckCode(); err != nil {
		return nil, err
	}
	d := t.draft()
	in := t.searchFor(d.stay(), d.Party)
	rooms := d.roomsNeeded()
	if rooms > d.Party.Adults {
		t.sayObstacle(&search.Obstacle{Reason: search.TooSmall})
		t.askForOtherStay(nil)
		return nil, nil
	}
	if d.Budget > 0 {
		in.MaxTotalPrice = new(t.h.Currency.Major(t.budget()))
	}
	if t.most != nil && rooms == 1 {
		if err := t.narrowToMost(in); err != nil {
			return nil, err
		}
	}
	if len(d.Kinds) > 0 && rooms == 1 {
		cards, err := t.Search.FindAmong(t.ctx, in, d.Kinds, t.admitCode)
		switch {
		case err != nil:
			return nil, err
		case len(cards) == 1:
			return t.inPackage(cards[0]), nil
		case len(cards) > 1:
			t.listRooms(atMost(len(positions), cards))
			return nil, nil
		case d.Budget > 0:
			return t.giveUpBudget()
		}
	}
	return t.searchAll(in, rooms)
}

func (t *turn) searchAll(in search.Input, rooms int) (*offer, error) {
	d := t.draft()
	if d.Rooms > 0 {
		in.NumberOfRooms = &rooms
	}
	result, err := t.Search.Find(t.ctx, in, t.admitCode)
	if err != nil {
		return nil, err
	}
	for _, combination := range result.Combinations {
		if combination.ID() == d.Combination {
			return &offer{Combination: combination}, nil
		}
	}
	switch {
	case len(result.Cards)+len(result.Combinations) > 0:
	case result.Obstacle.Reason == search.Budget:
		return t.giveUpBudget()
	case result.Obstacle.Reason == search.Features && t.giveUpLastNeed(),
		result.Obstacle.Refusal != nil && t.giveUpExtra(result.Obstacle.Refusal.Cause.Values["extra"]):
		return t.settleRoom()
	default:
		// The room that the guest named may well be free on other dates.
		t.sayObstacle(result.Obstacle)
		t.askForOtherStay(result.Alternatives)
		return nil, nil
	}
	if d.Combination != "" && !t.echoParty {
		t.say("roomsGone")
	} else if len(d.Kinds) > 0 && rooms == 1 {
		t.explainLostRoom()
	}
	t.putNamedFirst(result.Combinations)
	d.Kinds, d.Combination, d.Quoted = nil, "", nil
	switch {
	case len(result.Cards) > 0 && t.wantsCheapest:
		return t.inPackage(result.Cards[0]), nil
	case len(result.Cards) > 0:
		t.listRooms(result.Cards)
	default:
		t.listCombinations(result.Combinations)
	}
	return nil, nil
}

// putNamedFirst moves up the combinations with the most rooms of a kind that the guest named.
func (t *turn) putNamedFirst(combinations []search.Combination) {
	others := func(c search.Combination) int {
		return len(slices.DeleteFunc(slices.Clone(c.Rooms), func(room search.Room) bool { return slices.Contains(t.draft().Kinds, room.Kind.ID) }))
	}
	if len(t.draft().Kinds) > 0 {
		slices.SortStableFunc(combinations, func(a, b search.Combination) int { return others(a) - others(b) })
	}
}

// needs are the wished-for features that search never trades away.
func (t *turn) needs() (needs []*hotel.Feature) {
	for _, code := range t.draft().Wishes {
		if feature := t.h.Feature(code); feature != nil && feature.Essential {
			needs = append(needs, feature)
		}
	}
	return needs
}

// giveUpLastNeed says that no room has all that is needed, and sets the latest need aside.
func (t *turn) giveUpLastNeed() bool {
	needs, d := t.needs(), t.draft()
	if len(needs) == 0 {
		return false
	}
	last := needs[len(needs)-1]
	t.say("unmet", "list", featureNames(needs), "wish", last.Name)
	d.Wishes = slices.DeleteFunc(d.Wishes, func(code string) bool { return code == last.Code })
	return true
}

// inPackage chooses a card, in the package that the guest asked for, if the room is sold in it.
func (t *turn) inPackage(card search.Card) *offer {
	d := t.draft()
	d.Kinds = []string{card.Kind.ID}
	chosen := &offer{search.Combination{Rooms: []search.Room{card.Room}, Total: card.Quote.Total}, card.OtherPackages}
	pkg := t.h.Package(d.PackageID)
	if pkg == nil || pkg.ID == card.Package.ID {
		return chosen
	}
	if other, sold := t.repackaged(card); sold {
		chosen.Rooms[0], chosen.Total = other, other.Quote.Total
		chosen.others = append(slices.DeleteFunc(slices.Clone(card.OtherPackages), func(o search.OtherPackage) bool { return o.Package.ID == pkg.ID }),
			search.OtherPackage{Package: card.Package, Total: card.Quote.Total})
		slices.SortFunc(chosen.others, func(a, b search.OtherPackage) int { return cmp.Compare(a.Total, b.Total) })
		return chosen
	}
	t.say("notSoldAs", "room", card.Kind.Name, "rate", pkg.Name)
	d.PackageID = ""
	return chosen
}

func (t *turn) repackaged(card search.Card) (room search.Room, sold bool) {
	at := slices.IndexFunc(card.OtherPackages, func(o search.OtherPackage) bool { return o.Package.ID == t.draft().PackageID })
	if at < 0 {
		return card.Room, false
	}
	room = card.Room
	room.Package, room.MissingWords = card.OtherPackages[at].Package, nil
	if room, unsold := t.sell(room); unsold == nil {
		return room, true
	}
	return card.Room, false
}

// sell gives a room the price and terms of its offer, as search would.
func (t *turn) sell(room search.Room) (search.Room, *pricing.Refusal) {
	quote, unsold := pricing.Sell(t.h, room.Offer, t.now)
	if unsold == nil {
		room.Quote, room.Terms = quote, pricing.Terms(t.h, room.Offer, quote, pricing.Policy(t.h, room.Offer))
	}
	return room, unsold
}

// explainLostRoom says why the room that the guest named cannot be had.
func (t *turn) explainLostRoom() {
	d := t.draft()
	kind := t.h.Kind(d.Kinds[0])
	unmet := slices.DeleteFunc(t.needs(), func(need *hotel.Feature) bool { return kind == nil || kind.Has(need.Code) })
	switch {
	case kind == nil || len(d.Kinds) > 1:
		t.say("noSuchRoom")
	case t.h.Occupancy(d.Party).Beds() > kind.Capacity:
		t.say("tooSmall", "name", kind.Name, "beds", kind.Capacity)
	case len(unmet) > 0:
		t.say("lacks", "name", kind.Name, "list", featureNames(unmet))
	default:
		t.add(cmp.Or(t.ruleAgainst(kind), t.text("roomGone", "name", kind.Name)))
	}
	t.wantsList = true
}

// ruleAgainst says what keeps a kind from being sold for the stay in any package, or is empty if no rule does.
func (t *turn) ruleAgainst(kind *hotel.Kind) (text string) {
	d := t.draft()
	// searchFor has dropped any that would be refused.
	extras, _ := t.h.ChooseExtras(d.Extras, d.ExtraCounts)
	for _, pkg := range t.h.Offered() {
		if !pkg.Admits(kind) {
			continue
		}
		_, unsold := pricing.Sell(t.h, pricing.Offer{Kind: kind, Package: &pkg, Stay: d.stay(), Party: d.Party, Extras: extras}, t.now)
		if unsold == nil {
			return ""
		}
		text = cmp.Or(text, t.rule(unsold, kind.Name))
	}
	return text
}

// settlePrice shows the chosen room's total, unless the summary is about to.
func (t *turn) settlePrice(chosen *offer) bool {
	d, first := t.draft(), chosen.Rooms[0]
	before := *cmp.Or(d.Quoted, &Quoted{})
	d.Quoted = &Quoted{
		Offer: chosen.ID(), Kind: first.Kind.ID, Package: first.Package.ID, Serial: first.Kind.Serial,
		Stay: d.stay(), Total: chosen.Total, Currency: t.h.Currency, Agreed: before.Agreed,
	}
	unchanged := *d.Quoted == before
	d.Quoted.Agreed = unchanged && before.Agreed || t.agreedTo == chosen.Total

	if lacks := lacking(first); len(lacks) > 0 && len(chosen.Rooms) == 1 && (before.Offer != chosen.ID() || t.wished) {
		t.say("without", "list", lacks)
	}
	if before.Offer == chosen.ID() && before.Total != chosen.Total && !t.moved {
		t.say("newPrice")
	}
	if !unchanged || hotel.CodeKey(t.code) == d.Code {
		t.explainIdleCode(chosen.Rooms)
	}
	if len(t.missingDetails()) == 0 {
		return true
	}
	repeats := unchanged && !t.wantsList && !t.echoParty && !t.echoExtras && (before.Agreed || t.asked == askedPrice && !t.moved)
	if !repeats {
		t.add(t.describeOffer(chosen))
	}
	switch {
	case d.Quoted.Agreed:
		return true
	case repeats:
		t.ask(askedPrice, "askTotal", "total", chosen.Total)
	default:
		t.ask(askedPrice, "askPrice")
	}
	t.suggest("agree", "room", "dates")
	return false
}

func lacking(room search.Room) []string {
	return append(featureNames(room.Missing), room.MissingWords...)
}

func featureNames(features []*hotel.Feature) []string {
	return mapped(features, func(f *hotel.Feature) string { return f.Name })
}

func (t *turn) describeOffer(chosen *offer) string {
	d := t.draft()
	var names, others []string
	for _, room := range chosen.Rooms {
		names = append(names, t.room(room.Kind.Name, room.Package.Name))
	}
	for _, other := range atMost(3, chosen.others) {
		others = append(others, other.Package.Name+" ("+t.money(other.Total)+")")
	}
	first := chosen.Rooms[0]
	text := t.text("quote", "room", strings.Join(names, " + "), "party", d.Party, "stay", d.stay(), "total", chosen.Total)
	if nights := hotel.Money(d.stay().Nights()); nights > 1 && t.words.Has(perNightWords) {
		text += " " + t.text("average", "price", (chosen.Total+nights/2)/nights)
	}
	text = lines(text, t.includes(first.Package.Includes, first.Extras), t.agesAssumed())
	if len(chosen.Rooms) == 1 {
		text = lines(text, t.writer().PriceNotes(&first.Quote), t.writer().Terms(first.Terms))
		if len(t.h.Terms) > 0 {
			text = lines(text, t.due(first))
		}
	}
	if len(others) > 0 {
		text = lines(text, t.text("alsoSold", "list", others))
	}
	return text
}

func (t *turn) includes(included []string, extras []hotel.Extra) string {
	included = slices.Clone(included)
	for _, extra := range extras {
		included = append(included, locale.Counted(extra.Name, extra.Count))
	}
	if len(included) == 0 {
		return ""
	}
	return t.text("includes", "list", strings.Join(included, ", "))
}

func (t *turn) agesAssumed() string {
	if !t.draft().Party.LacksAges() || !t.h.ChildAgesMatter() {
		return ""
	}
	return t.text("ageAssumed", "age", hotel.AssumedChildAge)
}
