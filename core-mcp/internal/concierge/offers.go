package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/pricing"
	"gauvendi/core-mcp/internal/search"
	"gauvendi/shared/wire"
)

// offer is one room or several, as search prices them.
type offer struct {
	rooms []search.Room
	total hotel.Money
	// others are the other packages of a single room.
	others []search.OtherPackage
}

func (o *offer) id() string {
	return (&search.Combination{Rooms: o.rooms}).ID()
}

func (t *turn) searchFor(stay hotel.Stay, party hotel.Party) wire.SearchInput {
	d := t.draft()
	// The hotel may have dropped an extra since the guest chose it.
	d.Extras = slices.DeleteFunc(d.Extras, func(code string) bool {
		return !slices.ContainsFunc(t.h.Extras, func(e hotel.Extra) bool { return e.Code == code })
	})
	in := wire.SearchInput{
		Arrival: stay.Arrival.String(), Departure: stay.Departure.String(),
		NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges,
		FeaturePriorities: d.Wishes, Extras: d.Extras,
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
	d := t.draft()
	in := t.searchFor(d.stay(), d.Party)
	rooms := d.roomsNeeded()
	if rooms > d.Party.Adults {
		t.sayObstacle(&search.Obstacle{Reason: search.TooSmall})
		t.askForOtherStay(nil)
		return nil, nil
	}
	if len(d.Kinds) > 0 && rooms == 1 {
		cards, err := t.Search.FindAmong(t.ctx, in, d.Kinds)
		switch {
		case err != nil:
			return nil, err
		case len(cards) == 1:
			d.Kinds = []string{cards[0].Kind.ID}
			return t.inPackage(cards[0]), nil
		case len(cards) > 1:
			t.listRooms(cards[:min(len(cards), len(positions))])
			return nil, nil
		}
		t.explainLostRoom()
	}
	return t.searchAll(in, rooms)
}

func (t *turn) searchAll(in wire.SearchInput, rooms int) (*offer, error) {
	d := t.draft()
	in.NumberOfRooms = &rooms
	result, err := t.Search.Find(t.ctx, in)
	// A party too large for one room may need more rooms than the fewest.
	for d.Rooms == 0 && err == nil && rooms > 1 && len(result.Combinations) == 0 && result.Obstacle.Reason == search.TooSmall && rooms < min(d.Party.Adults, hotel.MaxRoomsPerStay) {
		rooms++
		result, err = t.Search.Find(t.ctx, in)
	}
	if err != nil {
		return nil, err
	}
	for _, combination := range result.Combinations {
		if combination.ID() == d.Combination {
			return &offer{rooms: combination.Rooms, total: combination.Total}, nil
		}
	}
	if d.Combination != "" {
		t.say("Those rooms are not available for this stay.", "Esas habitaciones no están disponibles para esta estancia.")
	}
	d.Kinds, d.Combination, d.Quoted = nil, "", nil
	switch {
	case len(result.Cards) > 0 && t.wantsCheapest:
		d.Kinds = []string{result.Cards[0].Kind.ID}
		return t.inPackage(result.Cards[0]), nil
	case len(result.Cards) > 0:
		t.listRooms(result.Cards)
	case len(result.Combinations) > 0:
		t.listCombinations(result.Combinations)
	default:
		t.sayObstacle(result.Obstacle)
		t.askForOtherStay(result.Alternatives)
	}
	return nil, nil
}

// inPackage is a card in the package that the guest asked for, if the room is sold in it.
func (t *turn) inPackage(card search.Card) *offer {
	d := t.draft()
	chosen := &offer{rooms: []search.Room{card.Room}, total: card.Quote.Total, others: card.OtherPackages}
	pkg := t.h.Package(d.PackageID)
	if pkg == nil || pkg.ID == card.Package.ID {
		return chosen
	}
	if other, sold := t.repackaged(card); sold {
		chosen.rooms[0], chosen.total = other, other.Quote.Total
		chosen.others = append(slices.DeleteFunc(slices.Clone(card.OtherPackages), func(o search.OtherPackage) bool { return o.Package.ID == pkg.ID }),
			search.OtherPackage{Package: card.Package, Total: card.Quote.Total})
		return chosen
	}
	t.say("%s is not sold as %s for this stay.", "%s no se ofrece como %s para esta estancia.", card.Kind.Name, pkg.Name)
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
	quote, refusal := pricing.Sell(t.h, room.Offer, t.now)
	if refusal != nil {
		return card.Room, false
	}
	room.Quote, room.Terms = quote, pricing.Terms(t.h, room.Offer, quote, t.h.Policy())
	return room, true
}

// explainLostRoom says why the room that the guest named cannot be had.
func (t *turn) explainLostRoom() {
	d := t.draft()
	kind := t.h.Kind(d.Kinds[0])
	lacksEssential := kind != nil && slices.ContainsFunc(d.Wishes, func(code string) bool {
		feature := t.h.Feature(code)
		return feature != nil && feature.Essential && !kind.Has(code)
	})
	switch {
	case kind == nil || len(d.Kinds) > 1:
		t.say("I have no such room for this stay.", "No tengo una habitación así para esta estancia.")
	case pricing.CheckSize(t.h, pricing.Offer{Kind: kind, Party: d.Party}) != nil:
		t.say("%s sleeps only %d.", "%s solo tiene capacidad para %d.", kind.Name, kind.Capacity)
	case lacksEssential:
		t.say("%s lacks something that you need.", "%s no tiene algo que usted necesita.", kind.Name)
	default:
		t.say("%s is not available for these dates.", "%s no está disponible en esas fechas.", kind.Name)
	}
	t.wantsList = true
}

// settlePrice shows the chosen room's total, unless the summary is about to.
func (t *turn) settlePrice(chosen *offer) bool {
	d := t.draft()
	quoted := Quoted{Offer: chosen.id(), Serial: chosen.rooms[0].Kind.Serial, Stay: d.stay(), Total: chosen.total, Currency: t.h.Currency, Agreed: true}
	standing := d.Quoted != nil && *d.Quoted == quoted
	if d.Quoted != nil && d.Quoted.Offer == quoted.Offer && d.Quoted.Total != quoted.Total && !t.moved {
		t.say("The price has changed since I last gave it.", "El precio ha cambiado desde que se lo indiqué.")
	}
	d.Quoted = &quoted
	if len(t.missingDetails()) == 0 {
		t.sayLacks(chosen)
		return true
	}
	if standing && !t.wantsList && !t.echoParty {
		return true
	}
	t.sayLacks(chosen)
	t.add(t.describeOffer(chosen))
	if standing {
		return true
	}
	quoted.Agreed = false
	t.ask(askedPrice, "Do you agree with this price?", "¿Está de acuerdo con el precio?")
	t.suggest(t.pick("Yes, I agree", "Sí, estoy de acuerdo"), t.pick("Change the room", "Cambiar la habitación"), t.pick("Change the dates", "Cambiar las fechas"))
	return false
}

func (t *turn) sayLacks(chosen *offer) {
	if lacks := t.lacks(chosen.rooms[0]); lacks != "" && t.moved && len(chosen.rooms) == 1 {
		t.say("Please note that this room comes without %s.", "Tenga en cuenta que esta habitación no incluye: %s.", lacks)
	}
}

func (t *turn) lacks(room search.Room) string {
	return t.list(append(featureNames(room.Missing), room.MissingWords...))
}

func featureNames(features []*hotel.Feature) (names []string) {
	for _, feature := range features {
		names = append(names, feature.Name)
	}
	return names
}

func (t *turn) describeOffer(chosen *offer) string {
	d := t.draft()
	var names, others []string
	for _, room := range chosen.rooms {
		names = append(names, t.room(room.Kind.Name, room.Package.Name))
	}
	for _, other := range chosen.others[:min(len(chosen.others), 3)] {
		others = append(others, other.Package.Name+" ("+t.money(other.Total)+")")
	}
	first := chosen.rooms[0]
	text := t.format("%s for %s, %s: %s in total, with all taxes.", "%s para %s, %s: %s en total, con impuestos.",
		strings.Join(names, " + "), t.party(d.Party), t.stay(d.stay()), t.money(chosen.total))
	text = lines(text, t.includes(first.Package.Includes, first.Extras), t.agesAssumed())
	if len(chosen.rooms) == 1 {
		text = lines(text, t.terms(first.Terms))
	}
	if len(others) > 0 {
		text = lines(text, t.format("Also sold as %s.", "También disponible como %s.", t.list(others)))
	}
	return text
}

func (t *turn) includes(included []string, extras []hotel.Extra) string {
	included = slices.Clone(included)
	for _, extra := range extras {
		included = append(included, extra.Name)
	}
	if len(included) == 0 {
		return ""
	}
	return t.format("Includes: %s.", "Incluye: %s.", strings.Join(included, ", "))
}

func (t *turn) agesAssumed() string {
	if !t.draft().Party.LacksAges() || !t.h.ChildAgesMatter() {
		return ""
	}
	return t.format("A child whose age I lack is priced as %d; the ages may lower the price.",
		"Un niño cuya edad no conozco cuenta como de %d años; con las edades el precio puede bajar.", hotel.AssumedChildAge)
}
