package concierge

import (
	"cmp"
	"slices"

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

func (s seller) searchFor(stay hotel.Stay, party hotel.Party) search.Input {
	d := s.draft()
	s.dropWithdrawnExtras()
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

// dropWithdrawnExtras drops those that the hotel no longer sells, or not so often, since the guest chose them.
func (s seller) dropWithdrawnExtras() {
	d, optional := s.draft(), s.h.Optional()
	for _, code := range slices.Clone(d.Extras) {
		if !slices.ContainsFunc(optional, func(e hotel.Extra) bool { return e.Code == code && d.ExtraCounts[code] <= max(1, e.MaxCount) }) {
			d.dropExtra(code)
		}
	}
}

// settleRoom returns the chosen offer as it now stands, or else lists what there is.
func (s seller) settleRoom() (*offer, error) {
	if err := s.recheckCode(); err != nil {
		return nil, err
	}
	d := s.draft()
	in := s.searchFor(d.stay(), d.Party)
	rooms := d.roomsNeeded()
	if rooms > d.Party.Adults {
		s.sayObstacle(&search.Obstacle{Reason: search.TooSmall})
		s.askForOtherStay(nil)
		return nil, nil
	}
	if d.Budget > 0 {
		in.MaxTotalPrice = new(s.h.Currency.Major(s.budget()))
	}
	if s.m.step.most != "" && rooms == 1 {
		if err := s.narrowToMost(in); err != nil {
			return nil, err
		}
	}
	if len(d.Kinds) > 0 && rooms == 1 {
		cards, err := s.Search.FindAmong(s.ctx, in, d.Kinds, s.admitCode)
		switch {
		case err != nil:
			return nil, err
		case len(cards) == 1:
			return s.inPackage(cards[0]), nil
		case len(cards) > 1:
			s.listRooms(atMost(len(places), cards))
			return nil, nil
		case d.Budget > 0:
			return s.giveUpBudget()
		}
	}
	return s.searchAll(in, rooms)
}

func (s seller) searchAll(in search.Input, rooms int) (*offer, error) {
	d := s.draft()
	if d.Rooms > 0 {
		in.NumberOfRooms = &rooms
	}
	result, err := s.Search.Find(s.ctx, in, s.admitCode)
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
		return s.giveUpBudget()
	case result.Obstacle.Reason == search.Features && s.giveUpLastNeed(),
		result.Obstacle.Refusal != nil && s.giveUpExtra(result.Obstacle.Refusal.Cause.Values["extra"]):
		return s.settleRoom()
	default:
		// The room that the guest named may well be free on other dates.
		s.sayObstacle(result.Obstacle)
		s.askForOtherStay(result.Alternatives)
		return nil, nil
	}
	if d.Combination != "" && !s.echoParty {
		s.say("roomsGone")
	} else if len(d.Kinds) > 0 && rooms == 1 {
		s.explainLostRoom()
	}
	s.putNamedFirst(result.Combinations)
	d.Kinds, d.Combination, d.Quoted = nil, "", nil
	switch {
	case len(result.Cards) > 0 && s.wantsCheapest:
		return s.inPackage(result.Cards[0]), nil
	case len(result.Cards) > 0:
		s.listRooms(result.Cards)
	default:
		s.listCombinations(result.Combinations)
	}
	return nil, nil
}

// putNamedFirst moves up the combinations with the most rooms of a kind that the guest named.
func (s seller) putNamedFirst(combinations []search.Combination) {
	others := func(c search.Combination) int {
		return len(slices.DeleteFunc(slices.Clone(c.Rooms), func(room search.Room) bool { return slices.Contains(s.draft().Kinds, room.Kind.ID) }))
	}
	if len(s.draft().Kinds) > 0 {
		slices.SortStableFunc(combinations, func(a, b search.Combination) int { return others(a) - others(b) })
	}
}

// needs are the wished-for features that search never trades away.
func (s seller) needs() (needs []*hotel.Feature) {
	for _, code := range s.draft().Wishes {
		if feature := s.h.Feature(code); feature != nil && feature.Essential {
			needs = append(needs, feature)
		}
	}
	return needs
}

// giveUpLastNeed says that no room has all that is needed, and sets the latest need aside.
func (s seller) giveUpLastNeed() bool {
	needs, d := s.needs(), s.draft()
	if len(needs) == 0 {
		return false
	}
	last := needs[len(needs)-1]
	s.say("unmet", "list", featureNames(needs), "wish", last.Name)
	d.Wishes = slices.DeleteFunc(d.Wishes, func(code string) bool { return code == last.Code })
	return true
}

// giveUpExtra says that no room can have the extra which a refusal names, and sets it aside.
func (s seller) giveUpExtra(name any) bool {
	d := s.draft()
	for _, extra := range s.h.Extras {
		if extra.Name == name && slices.Contains(d.Extras, extra.Code) {
			d.dropExtra(extra.Code)
			s.say("extraGone", "name", extra.Name)
			return true
		}
	}
	return false
}

// budget is the most that the guest would pay for the stay, or 0.
func (s seller) budget() hotel.Money {
	d := s.draft()
	limit := float64(d.Budget)
	if d.BudgetPerNight {
		limit *= float64(d.stay().Nights())
	}
	money, _ := s.h.Currency.Minor(limit)
	return money
}

// giveUpBudget says that nothing is that cheap, and goes on from the cheapest.
func (s seller) giveUpBudget() (*offer, error) {
	d := s.draft()
	if len(d.Kinds) > 0 {
		s.say("overBudget", "total", s.budget())
	} else {
		s.say("noneInBudget", "total", s.budget())
		d.Cheapest = true
	}
	d.Budget = 0
	return s.settleRoom()
}

// narrowToMost leaves the guest the free kinds that have the most of what they asked for.
func (s seller) narrowToMost(in search.Input) error {
	cards, err := s.Search.FindAmong(s.ctx, in, s.allKinds(), s.admitCode)
	if len(cards) == 0 {
		return err
	}
	measure := func(card search.Card) int64 {
		if s.m.step.most == "biggest" {
			return int64(card.Kind.Capacity)
		}
		return int64(card.Quote.Total)
	}
	most := measure(slices.MaxFunc(cards, func(a, b search.Card) int { return cmp.Compare(measure(a), measure(b)) }))
	d := s.draft()
	d.Kinds = nil
	for _, card := range cards {
		if measure(card) == most {
			d.Kinds = append(d.Kinds, card.Kind.ID)
		}
	}
	return nil
}

// inPackage chooses a card, in the package that the guest asked for, if the room is sold in it.
func (s seller) inPackage(card search.Card) *offer {
	d := s.draft()
	d.Kinds = []string{card.Kind.ID}
	chosen := &offer{search.Combination{Rooms: []search.Room{card.Room}, Total: card.Quote.Total}, card.OtherPackages}
	pkg := s.h.Package(d.PackageID)
	if pkg == nil || pkg.ID == card.Package.ID {
		return chosen
	}
	if other, sold := s.repackaged(card); sold {
		chosen.Rooms[0], chosen.Total = other, other.Quote.Total
		chosen.others = append(slices.DeleteFunc(slices.Clone(card.OtherPackages), func(o search.OtherPackage) bool { return o.Package.ID == pkg.ID }),
			search.OtherPackage{Package: card.Package, Total: card.Quote.Total})
		slices.SortFunc(chosen.others, func(a, b search.OtherPackage) int { return cmp.Compare(a.Total, b.Total) })
		return chosen
	}
	s.say("notSoldAs", "room", card.Kind.Name, "rate", pkg.Name)
	d.PackageID = ""
	return chosen
}

func (s seller) repackaged(card search.Card) (room search.Room, sold bool) {
	at := slices.IndexFunc(card.OtherPackages, func(o search.OtherPackage) bool { return o.Package.ID == s.draft().PackageID })
	if at < 0 {
		return card.Room, false
	}
	room = card.Room
	room.Package, room.MissingWords = card.OtherPackages[at].Package, nil
	if room, unsold := s.sell(room); unsold == nil {
		return room, true
	}
	return card.Room, false
}

// sell gives a room the price and terms of its offer, as search would.
func (s seller) sell(room search.Room) (search.Room, *pricing.Refusal) {
	quote, unsold := pricing.Sell(s.h, room.Offer, s.now)
	if unsold == nil {
		room.Quote, room.Terms = quote, pricing.Terms(s.h, room.Offer, quote, pricing.Policy(s.h, room.Offer))
	}
	return room, unsold
}

func lacking(room search.Room) []string {
	return append(featureNames(room.Missing), room.MissingWords...)
}

func featureNames(features []*hotel.Feature) []string {
	return mapped(features, func(f *hotel.Feature) string { return f.Name })
}
