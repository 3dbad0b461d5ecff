package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// settlePrice shows the chosen room's total, unless the summary is about to.
func (t *turn) settlePrice(chosen *offer) bool {
	d, first := t.draft(), chosen.rooms[0]
	var before Quoted
	if d.Quoted != nil {
		before = *d.Quoted
	}
	d.Quoted = &Quoted{
		Offer: chosen.id(), Kind: first.Kind.ID, Package: first.Package.ID, Serial: first.Kind.Serial,
		Stay: d.stay(), Total: chosen.total, Currency: t.h.Currency, Agreed: before.Agreed,
	}
	unchanged := *d.Quoted == before
	d.Quoted.Agreed = unchanged && before.Agreed || t.agreedTo == chosen.total

	if lacks := t.lacks(first); lacks != "" && len(chosen.rooms) == 1 && (before.Offer != chosen.id() || t.wished) {
		t.say("Please note that this room comes without %s.", "Tenga en cuenta que esta habitación no incluye: %s.", lacks)
	}
	if before.Offer == chosen.id() && before.Total != chosen.total && !t.moved {
		t.say("The price has changed since I last gave it.", "El precio ha cambiado desde que se lo indiqué.")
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
		t.ask(askedPrice, "Do you agree with the price of %s?", "¿Está de acuerdo con el precio de %s?", t.money(chosen.total))
	default:
		t.ask(askedPrice, "Do you agree with this price?", "¿Está de acuerdo con el precio?")
	}
	t.suggest(t.pick("Yes, I agree", "Sí, estoy de acuerdo"), t.pick("Change the room", "Cambiar la habitación"), t.pick("Change the dates", "Cambiar las fechas"))
	return false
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
	if nights := hotel.Money(d.stay().Nights()); nights > 1 && t.words.Has(perNightWords) {
		text += t.format(" That averages %s a night.", " Son %s por noche, en promedio.", t.money((chosen.total+nights/2)/nights))
	}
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
