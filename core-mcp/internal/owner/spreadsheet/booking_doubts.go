package spreadsheet

import (
	"slices"
	"strconv"
	"sync"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var portalHeadings = sync.OnceValue(func() map[string]wordList {
	lists := map[string]wordList{}
	for _, g := range glossaries() {
		for name := range g.Sections["portals"] {
			lists[name] = listOf("portals", name)
		}
	}
	return lists
})

// portal is whose export the table is, or "". signs counts the headings that point to some portal, even if they are too few.
func (t *table) portal() (name string, signs int) {
	const enough = 3
	for portal, headings := range portalHeadings() {
		found := len(slices.DeleteFunc(slices.Clone(t.header.Cells), func(heading string) bool { return !headings.has(heading) }))
		if found >= enough && (found > signs || found == signs && portal < name) {
			name = portal
		}
		signs = max(signs, found)
	}
	return name, signs
}

// placeOf is where the best claim for a column is, or -1.
func (t *table) placeOf(claims []claim, c *column) int {
	for _, o := range claims {
		if o.column == c && t.someCell(o.at, func(cell string) bool { return !o.weak || c.fits(t, cell) }) {
			return o.at
		}
	}
	return -1
}

// roomOrCount settles "Rooms" and "Zimmer". The claim for the room is weak where the heading can only be a plural.
func (t *table) roomOrCount(heading claim, others []claim) *column {
	portal, portalSigns := t.portal()
	switch {
	case len(t.rows) == 0, !t.everyCell(heading.at, t.isCount), t.placeOf(others, roomCount) >= 0:
		return bookedRoom
	case portal != "", t.placeOf(others, bookedRoom) >= 0, t.everyCell(heading.at, isBlank):
		return roomCount
	}
	kindAt := t.placeOf(others, bookedKind)
	counts, numbers := t.couldBeCounts(heading.at, others), t.couldBeRooms(heading.at, kindAt)
	allOnes := t.everyCell(heading.at, func(cell string) bool { return count(cell) == 1 })
	switch {
	case !counts && (numbers || !heading.weak):
		return bookedRoom
	case !numbers, kindAt >= 0 && (allOnes || heading.weak):
		return roomCount
	case len(t.names.numbers) == 1:
		return bookedRoom
	case kindAt >= 0, heading.weak, portalSigns > 0, allOnes && len(t.rows) > 1, t.overfills(heading.at, others):
		return nil
	}
	return bookedRoom
}

// someParty reports whether the test holds for some row and its number of guests, which is below 1 if the row has none.
func (t *table) someParty(claims []claim, test func(r record, guests int) bool) bool {
	adultsAt, childrenAt, partyAt := t.placeOf(claims, adults), t.placeOf(claims, children), t.placeOf(claims, partySize)
	return slices.ContainsFunc(t.rows, func(r record) bool {
		if grown := count(r.Cell(adultsAt)); grown > 0 {
			return test(r, grown+max(0, count(r.Cell(childrenAt))))
		}
		return test(r, count(r.Cell(partyAt)))
	})
}

func (t *table) couldBeCounts(at int, others []claim) bool {
	return !t.someParty(others, func(r record, guests int) bool {
		rooms := count(r.Cell(at))
		return rooms > min(likelyRoomsInRow, len(t.names.numbers)) || guests > 0 && rooms > guests
	})
}

// overfills reports whether some party is too large for the room that its cell would name.
func (t *table) overfills(at int, others []claim) bool {
	return t.someParty(others, func(r record, guests int) bool {
		_, home := t.names.find(strconv.Itoa(count(r.Cell(at))), false)
		return home != nil && guests > home[0].Capacity
	})
}

func (t *table) couldBeRooms(at, kindAt int) bool {
	return !slices.ContainsFunc(t.rows, func(r record) bool {
		if isBlank(r.Cell(at)) {
			return false
		}
		number, home := t.names.find(strconv.Itoa(count(r.Cell(at))), false)
		if number == "" {
			return true
		}
		named := t.names.places(r.Cell(kindAt), true)
		return len(named) > 1 || len(named) == 1 && named[0].kinds != nil && !slices.Contains(named[0].kinds, home[0])
	})
}

// departureOrLastNight settles "To" and "End", which are the departure unless the table counts by nights.
func (t *table) departureOrLastNight(heading claim, others []claim) *column {
	arrivalAt, nightsAt := t.placeOf(others, arrival), t.placeOf(others, nightCount)
	switch {
	case t.ordersOfStays(arrivalAt, heading.at, nightsAt, 0) != nil:
		return departure
	case t.ordersOfStays(arrivalAt, heading.at, nightsAt, 1) != nil:
		return lastNight
	case nightWords.occursIn(wordsOf(t.header.Cell(arrivalAt))) && !dateFillers.occursIn(wordsOf(t.header.Cell(arrivalAt))):
		return nil
	}
	return departure
}

// ordersOfStays lists the orders of day and month in which each row that counts its nights has so many more than lie between its dates.
func (t *table) ordersOfStays(fromAt, toAt, nightsAt, more int) (orders []string) {
	for _, order := range []string{DayFirst, MonthFirst} {
		style, agree, differ := t.dates, false, false
		style.order = order
		for _, r := range t.rows {
			if nights := count(r.Cell(nightsAt)); nights > 0 && !differ {
				from, fromErr := style.parse(r.Cell(fromAt))
				to, toErr := style.parse(r.Cell(toAt))
				agree, differ = true, fromErr != nil || toErr != nil || to-from != hotel.Day(nights-more)
			}
		}
		if agree && !differ {
			orders = append(orders, order)
		}
	}
	return orders
}
