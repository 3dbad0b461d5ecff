package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// settlePrice shows the chosen room's total, unless the summary is about to.
func (t *turn) settlePrice(chosen *offer) bool {
	d, first := t.draft(), chosen.Rooms[0]
	var before Quoted
	if d.Quoted != nil {
		before = *d.Quoted
	}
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
	if len(t.missingDetails()) == 0 {
		return true
	}
	repeats := unchanged && !t.wantsList && !t.echoParty && (before.Agreed || t.asked == askedPrice && !t.moved)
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
		text = lines(text, t.lang.Terms(t.h, first.Terms, t.now))
	}
	if len(others) > 0 {
		text = lines(text, t.text("alsoSold", "list", others))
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
	return t.text("includes", "list", strings.Join(included, ", "))
}

func (t *turn) agesAssumed() string {
	if !t.draft().Party.LacksAges() || !t.h.ChildAgesMatter() {
		return ""
	}
	return t.text("ageAssumed", "age", hotel.AssumedChildAge)
}
