package concierge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

const maxCatalogue = 12

func (t *turn) listRooms(cards []search.Card) {
	var listed []Listed
	var entries, names []string
	for _, card := range cards {
		room, _ := t.repackaged(card)
		listed = append(listed, Listed{Kind: room.Kind.ID, Stay: room.Stay, Total: room.Quote.Total})
		entry := t.format("%s: %s. Sleeps %d.", "%s: %s. Hasta %d pers.", t.room(room.Kind.Name, room.Package.Name), t.money(room.Quote.Total), room.Kind.Capacity)
		if has := featureNames(room.Matching); len(has) > 0 {
			entry += t.format(" With %s.", " Con %s.", t.list(has))
		} else if len(room.Kind.Features) > 0 {
			entry += " " + strings.Join(t.featuresOf(room.Kind)[:min(len(room.Kind.Features), 3)], ", ") + "."
		}
		if lacks := t.lacks(room); lacks != "" {
			entry += t.format(" Without %s.", " Sin %s.", lacks)
		}
		entries = append(entries, entry)
		if slices.Contains(names, room.Kind.Name) {
			names = append(names, t.option(len(names)))
		} else {
			names = append(names, room.Kind.Name)
		}
	}
	t.offerList(listed, entries, names)
}

func (t *turn) featuresOf(kind *hotel.Kind) (names []string) {
	for _, code := range kind.Features {
		// The hotel may have changed between reading it and searching.
		if feature := t.h.Feature(code); feature != nil {
			names = append(names, feature.Name)
		} else {
			names = append(names, code)
		}
	}
	return names
}

func (t *turn) option(at int) string { return t.pick("Option ", "Opción ") + strconv.Itoa(at+1) }

func (t *turn) listCombinations(combinations []search.Combination) {
	var listed []Listed
	var entries, names []string
	for i, combination := range combinations {
		listed = append(listed, Listed{Combination: combination.ID(), Stay: t.draft().stay(), Total: combination.Total})
		entries = append(entries, combination.Name()+": "+t.money(combination.Total)+".")
		names = append(names, t.option(i))
	}
	if t.draft().Rooms < 2 && !slices.Equal(listed, t.draft().Listed) {
		t.say("No single room that is free holds you all, but several together do.", "No hay una sola habitación libre para todos, pero sí varias juntas.")
	}
	t.offerList(listed, entries, names)
}

// offerList does not repeat a list that the guest has just seen.
func (t *turn) offerList(listed []Listed, entries, replies []string) {
	d := t.draft()
	if t.asked != askedRoom || t.moved || t.wantsList || !slices.Equal(listed, d.Listed) {
		t.add(lines(t.format("For %s, %s, I can offer (totals with all taxes):", "Para %s, %s, puedo ofrecerle (totales con impuestos):", t.party(d.Party), t.stay(d.stay())),
			numbered(entries), t.agesAssumed()))
	}
	d.Listed, d.Quoted = listed, nil
	if len(listed) == 1 {
		t.ask(askedRoom, "Would you like it?", "¿Le interesa?")
	} else {
		t.ask(askedRoom, "Which room would you like?", "¿Qué habitación prefiere?")
	}
	t.suggest(replies...)
}

func numbered(entries []string) string {
	var text strings.Builder
	for i, entry := range entries {
		fmt.Fprintf(&text, "%d. %s\n", i+1, entry)
	}
	return strings.TrimSpace(text.String())
}

func (t *turn) sayObstacle(obstacle *search.Obstacle) {
	d := t.draft()
	stay, refusal := t.stay(d.stay()), obstacle.Refusal
	switch {
	case obstacle.Reason == search.TooSmall:
		t.say("I am sorry, I have no rooms that hold %s with an adult in each. %s", "Lo siento, no tengo habitaciones para %s con un adulto en cada una. %s", t.party(d.Party), t.contact())
	case obstacle.Reason == search.Features:
		t.say("I am sorry, no room has all that you need. %s", "Lo siento, ninguna habitación tiene todo lo que necesita. %s", t.contact())
	case refusal != nil && refusal.Nights > d.stay().Nights():
		t.say("For an arrival on %s the minimum stay is %s.", "Con llegada el %s, la estancia mínima es de %s.", t.day(d.Arrival), t.nights(refusal.Nights))
	case refusal != nil && refusal.Nights > 0:
		t.say("For an arrival on %s the maximum stay is %s.", "Con llegada el %s, la estancia máxima es de %s.", t.day(d.Arrival), t.nights(refusal.Nights))
	case refusal != nil && refusal.Reason == pricing.NotYetOpen:
		t.say("The stay of %s is not on sale yet.", "La estancia %s todavía no está a la venta.", stay)
	case refusal != nil:
		t.say("I am sorry, the hotel does not sell the stay of %s.", "Lo siento, el hotel no ofrece la estancia %s.", stay)
	default:
		t.say("I am sorry, no room that suits %s is free from %s.", "Lo siento, no queda ninguna habitación adecuada para %s %s.", t.party(d.Party), stay)
	}
}

func (t *turn) askForOtherStay(alternatives []search.Alternative) {
	d := t.draft()
	d.Step, d.Listed, d.Quoted = stepDates, nil, nil
	if len(alternatives) == 0 {
		t.ask(askedRoom, "Would you like to try other dates, or another number of guests?", "¿Quiere probar con otras fechas u otro número de personas?")
		t.suggest(t.pick("Change the dates", "Cambiar las fechas"), t.pick("Change the guests", "Cambiar las personas"))
		return
	}
	var entries, replies []string
	for _, other := range alternatives {
		d.Listed = append(d.Listed, Listed{Stay: other.Stay, Total: other.Total})
		entries = append(entries, t.format("%s, from %s in total", "%s, desde %s en total", t.shortStay(other.Stay), t.money(other.Total)))
		replies = append(replies, t.shortStay(other.Stay))
	}
	t.add(lines(t.pick("These dates would work:", "Estas fechas sí son posibles:"), numbered(entries)))
	t.ask(askedRoom, "Which would you like? You can also give me others.", "¿Cuáles prefiere? También puede indicarme otras.")
	t.suggest(replies...)
}

// canList reports whether enough is known for the booking's own list of rooms.
func (t *turn) canList() bool {
	d := t.state.Draft
	return d != nil && !d.booked() && d.hasStay() && d.Party.Adults > 0
}

// catalogue describes the kinds, or all if none is given. Where the guest has not
// yet given dates or a party, it prices an example and says which.
func (t *turn) catalogue(kindIDs []string) (string, error) {
	// Looking at the rooms starts no booking.
	defer func(d *Draft) { t.state.Draft = d }(t.state.Draft)
	if t.state.Draft.booked() {
		t.state.Draft = nil
	}
	d := t.draft()
	stay, party := d.stay(), d.Party
	if !d.hasStay() || stay.Check(t.now.Today) != nil {
		stay.Arrival = max(d.Arrival, t.now.Today+1)
		stay.Departure = stay.Arrival + 1
	}
	if party.Check(1, "") != nil {
		party = hotel.Party{Adults: 2}
	}
	if len(kindIDs) == 0 {
		for _, kind := range t.h.Kinds[:min(len(t.h.Kinds), maxCatalogue)] {
			kindIDs = append(kindIDs, kind.ID)
		}
	}
	t.drewOn("tools")
	cards, err := t.Search.FindAmong(t.ctx, t.searchFor(stay, party), kindIDs)
	if err != nil {
		return "", err
	}
	var entries []string
	for _, id := range kindIDs[:min(len(kindIDs), maxCatalogue)] {
		if kind := t.h.Kind(id); kind != nil {
			entry := t.format("• %s, sleeps %d", "• %s, hasta %d pers.", kind.Name, kind.Capacity)
			if at := slices.IndexFunc(cards, func(c search.Card) bool { return c.Kind.ID == id }); at >= 0 {
				entry += ": " + t.money(cards[at].Quote.Total)
			}
			entries = append(entries, entry)
		}
	}
	if len(cards) == 0 {
		return lines(entries...), nil
	}
	heading := t.format("Prices depend on dates and guests. For %s, %s, with all taxes:", "El precio depende de las fechas y las personas. Para %s, %s, con impuestos:", t.party(party), t.stay(stay))
	if len(cards) < len(entries) {
		entries = append(entries, t.pick("A room without a price is not available for that stay.", "Las que no tienen precio no están disponibles para esa estancia."))
	}
	return lines(heading, lines(entries...)), nil
}
