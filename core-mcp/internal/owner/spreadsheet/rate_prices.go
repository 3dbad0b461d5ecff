package spreadsheet

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	PerRoom   = "room"
	PerPerson = "person"

	EndLastNight = "last-night"
	EndDeparture = "departure"
)

var (
	priceUnits = unit{person: true, room: true, night: true, week: true}
	priceWords = listOf("rates", "price")
	forWords   = listOf("units", "per", "for")
)

// priceHeading is what a heading such as "Double Room, 2 guests" says of the prices under it.
type priceHeading struct {
	kinds  []*hotel.Kind
	guests int
}

// readPriceHeading is false for a heading that says anything but a kind of room, a number of guests, a unit and the word price.
func (t *table) readPriceHeading(heading string) (p priceHeading, ok bool) {
	if p.kinds = t.kindsCalled(heading); p.kinds != nil {
		return p, true
	}
	u, rest := cutUnit(heading)
	words := slices.DeleteFunc(wordsOf(rest), func(word string) bool { return slices.Contains(t.amounts.signs, word) })
	for i := 0; i+1 < len(words); i++ {
		if n := count(words[i]); hotel.Capacities.Has(n) && personWords.has(words[i+1]) {
			p.guests, words = n, slices.Delete(words, i, i+2)
			break
		}
	}
	bare := slices.DeleteFunc(slices.Clone(words), isPriceWord)
	for _, name := range [][]string{words, bare, smallWords.without(bare)} {
		if p.kinds = t.kindsCalled(strings.Join(name, " ")); p.kinds != nil {
			return p, true
		}
	}
	return p, len(priceFillers.without(smallWords.without(bare))) == 0 && (p.guests > 0 || u.person || u.week)
}

func (t *table) recognisePrice(heading string) *column {
	if _, ok := t.readPriceHeading(heading); ok {
		return gridPrice
	}
	return nil
}

// kindsCalled takes a room for its kind only if it is the kind's one room, and never a bare number, which may count guests.
func (t *table) kindsCalled(name string) []*hotel.Kind {
	number, kinds := t.names.find(name, true)
	if number != "" && (len(kinds[0].Numbers) > 1 || count(name) >= 0) {
		return nil
	}
	return kinds
}

type priceColumn struct {
	*column
	priceHeading
	unit unit
}

// priceColumns asks whom the prices are for, if only a title or a footnote speaks of persons or weeks.
func (t *table) priceColumns() (all []priceColumn) {
	columns := slices.Clone(t.copies[gridPrice])
	if t.has(ratePrice) {
		columns = append(columns, ratePrice)
	}
	if t.has(ratePrice) && t.has(gridPrice) && t.decisions[t.at[ratePrice]].Basis != ByOption && brackets.MatchString(t.header.cell(ratePrice)) {
		t.ask(t.at[ratePrice], locale.NewPhrase("table.whosePrice"), ratePrice.name, "ROOM TYPE", ignored.name)
	}
	slices.SortFunc(columns, func(a, b *column) int { return t.at[a] - t.at[b] })
	general := unit{person: t.options.Per == PerPerson, room: t.options.Per == PerRoom}
	for _, c := range columns {
		heading, _ := t.readPriceHeading(t.meaning(c))
		own, _ := t.readPriceHeading(t.header.cell(c))
		// "Single=1 person" beside a column of rooms says that the heading names no kind.
		if heading.kinds == nil && (heading.guests == 0 || !t.has(rateRooms)) {
			heading.kinds = own.kinds
		}
		heading.guests = cmp.Or(heading.guests, own.guests)
		all = append(all, priceColumn{c, heading, t.unitOf(c).or(general)})
		t.checkAside(all[len(all)-1])
	}
	// The order of a grid's columns must not matter.
	place := func(c priceColumn) int {
		return slices.IndexFunc(t.hotel.Kinds, func(k hotel.Kind) bool { return c.kinds != nil && k.ID == c.kinds[0].ID })
	}
	slices.SortStableFunc(all, func(a, b priceColumn) int { return place(a) - place(b) })
	for _, row := range t.around {
		text := strings.Join(row.Cells, " ")
		said := unitIn(text)
		for _, c := range all {
			switch {
			case t.has(ratePer):
			case said.person && !c.unit.person && !c.unit.room:
				record{t, row}.failAt(-1, locale.NewPhrase("table.maybePerGuest", "cell", quote(strings.TrimSpace(text))))
				t.offer(sayPer)
				return all
			case said.week && !c.unit.week && !c.unit.night && t.decisions[t.at[c.column]].Basis != Unsettled:
				t.ask(t.at[c.column], locale.NewPhrase("table.weeks", "row", rowList([]int{row.Number})), "price per week", "price per night")
			}
		}
	}
	return all
}

var sayPer = Remedy{Option: "per", flags: "; add --per person if so, or else --per room"}

// checkAside looks at what the brackets in the heading of the one column of prices say, beyond a unit and a currency.
func (t *table) checkAside(c priceColumn) {
	aside := wordsOf(brackets.FindString(t.meaning(c.column)))
	switch {
	case c.column != ratePrice, t.has(ratePer), t.decisions[t.at[ratePrice]].Basis == Unsettled:
	case countsNights(aside) && !c.unit.night && !c.unit.week:
		t.ask(t.at[ratePrice], locale.NewPhrase("table.nightOrAll"), "price per week", "price per night")
	case c.unit == unit{} && perWords.starts(aside):
		t.header.fail(ratePrice, locale.NewPhrase("table.perGuest"))
		t.offer(sayPer)
	case c.unit == unit{} && slices.ContainsFunc(aside, func(word string) bool { return !slices.Contains(t.amounts.signs, word) }):
		t.note(locale.NewPhrase("table.readPerRoom", "column", quote(t.meaning(c.column))))
	}
}

// countsNights is true of "7 nights" and "for 7 nights", but not of "from 7 nights" or "min. 7 nights".
func countsNights(words []string) bool {
	at := slices.IndexFunc(words, nightsWords.has) - 1
	return at >= 0 && count(words[at]) > 1 && (at == 0 || forWords.has(words[at-1]) || isPriceWord(words[at-1]))
}

// prices gives a line for each kind and unit that a row has a price for. Columns by the number of guests make one price together.
func (r record) prices(columns []priceColumn, scope hotel.Scope) (rates []hotel.Rate) {
	per := unitIn("/" + strings.TrimPrefix(r.filled(ratePer), "/"))
	if named, known := tableUnits[hotel.Per(r.cell(ratePer))]; known {
		per = named
	} else if per = per.or(unitIn(r.cell(ratePer))); r.filled(ratePer) != "" && (per == unit{} || !per.within(priceUnits)) {
		r.fail(ratePer, locale.NewPhrase("table.noUnit", "cell", quote(r.cell(ratePer))))
	}
	var firstAt []int
	for _, c := range columns {
		rate := hotel.Rate{Scope: scope, Price: r.price(c.column), Per: unitIn(r.cell(c.column)).or(per).or(c.unit).per()}
		if rate.Price == nil {
			continue
		}
		if isFree(rate.Price) && !slices.ContainsFunc(r.hotel.Rates, func(r hotel.Rate) bool { return isFree(r.Price) }) {
			r.fail(c.column, locale.NewPhrase("table.zeroPrice"))
		}
		if c.kinds != nil {
			if rate.Rooms = mapped(c.kinds, func(k *hotel.Kind) string { return k.ID }); scope.Rooms != nil && !slices.Equal(scope.Rooms, rate.Rooms) {
				r.fail(c.column, locale.NewPhrase("table.differentRooms"))
				r.offerFields(". If it is the price for so many guests, add the likes of ", r.at[c.column], "1 person")
			}
		}
		if c.guests > 0 && rate.Price[0].Adults == 0 {
			rate.Price[0].Adults = c.guests
		}
		same := slices.IndexFunc(rates, func(o hotel.Rate) bool { return slices.Equal(o.Rooms, rate.Rooms) && o.Block() == rate.Block() })
		if same < 0 {
			rates, firstAt = append(rates, rate), append(firstAt, r.at[c.column])
		} else if !addSteps(&rates[same], rate) {
			r.fail(c.column, locale.NewPhrase("table.sameNights", "column", tabular.ColumnName(firstAt[same])))
			r.offerFields(", as with ", r.at[c.column], ignored.name)
		}
	}
	return rates
}

// addSteps is false unless both prices are by the number of guests, and for different numbers.
func addSteps(to *hotel.Rate, more hotel.Rate) bool {
	steps := slices.SortedFunc(slices.Values(slices.Concat(to.Price, more.Price)), func(a, b hotel.PriceStep) int { return a.Adults - b.Adults })
	to.Price = slices.CompactFunc(slices.Clone(steps), func(a, b hotel.PriceStep) bool { return a.Adults == b.Adults })
	return to.Per == more.Per && steps[0].Adults > 0 && len(to.Price) == len(steps)
}

// tableUnits are the units that a table can hold, by their names in the hotel file.
var tableUnits = map[hotel.Per]unit{
	hotel.PerNight: {room: true, night: true}, hotel.PerPersonNight: {person: true, night: true},
	hotel.PerWeek: {room: true, week: true}, hotel.PerPersonWeek: {person: true, week: true},
}

func (u unit) per() hotel.Per {
	switch {
	case u.week:
		return hotel.Unit(u.person, hotel.NightsPerWeek)
	case u.person:
		return hotel.PerPersonNight
	}
	return ""
}

func (t *table) suspectPrice(u unread) (fields []string, why error) {
	_, weekday := anyWeekday()[key(u.Heading)]
	switch {
	case closedSigns.occursIn(u.words) && t.someCell(u.Column, func(cell string) bool { return isTicked(cell) || closedSigns.has(cell) }):
		return nil, locale.NewPhrase("table.unreadClosed")
	case !t.holdsAmounts(u) && (referenceSigns.occursIn(u.words) || nightsWords.has(u.Heading) || !t.holdsSums(u)):
		if unitIn(u.Heading).person || t.someCell(u.Column, func(cell string) bool { return unitIn(cell).person }) {
			return []string{ratePer.name}, locale.NewPhrase("table.unreadPerson")
		}
		return nil, nil
	case weekday, otherUnits.occursIn(u.words):
		return nil, locale.NewPhrase("table.unreadSomeNights")
	case weekWords.occursIn(u.words), countsNights(u.words):
		fields = []string{"price per week", "price per night"}
	case !t.has(ratePrice) && t.copies[gridPrice] == nil:
		fields = []string{ratePrice.name}
	}
	return append(fields, "ROOM TYPE"), locale.NewPhrase("table.unreadKindPrice", "kind", t.hotel.Kinds[0].Name)
}
