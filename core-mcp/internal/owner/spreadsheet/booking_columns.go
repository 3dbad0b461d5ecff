package spreadsheet

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	bookedRoom = &column{name: "room", fillers: listOf("fillers", "number", "assigned"), fits: (*table).namesRooms}
	bookedKind = &column{name: "kind", fits: (*table).namesRooms}
	roomCount  = &column{name: "number of rooms", fillers: listOf("fillers", "number", "total"), summed: true}

	arrival    = &column{name: "arrival", required: true, holds: dateColumn, fillers: dateFillers}
	departure  = &column{name: "departure", holds: dateColumn, fillers: dateFillers}
	lastNight  = &column{name: "last night", holds: dateColumn, fillers: dateFillers, unless: departure}
	nightCount = &column{name: "nights", fillers: numberFillers, fits: (*table).isCount, summed: true}

	reference      = &column{name: "reference", fillers: listOf("fillers", "number", "code"), fits: func(*table, string) bool { return true }}
	confirmation   = &column{name: "confirmation number"}
	firstName      = &column{name: "first name"}
	lastName       = &column{name: "last name", fillers: listOf("fillers", "guest")}
	secondLastName = &column{name: "second last name"}
	wholeName      = &column{name: "guest"}
	booker         = &column{name: "booked by"}
	email          = &column{name: "email", fillers: listOf("fillers", "guest", "address"), fits: (*table).isEmail}
	phone          = &column{name: "phone", fillers: listOf("fillers", "guest", "number"), fits: (*table).isPhone}

	adults    = &column{name: "adults", fillers: numberFillers, summed: true}
	children  = &column{name: "children", fillers: numberFillers, summed: true}
	infants   = &column{name: "infants", fillers: numberFillers, summed: true}
	childAges = &column{name: "child ages", fits: (*table).isChildAges}
	// partySize counts children too.
	partySize = &column{name: "guests", fillers: listOf("fillers", "number", "total"), summed: true}

	total = &column{name: "total", holds: amountColumn, fillers: listOf("fillers", "booking"), units: unit{room: true, stay: true}, summed: true,
		advice: "a total is for the whole room and stay"}
	// earnings are what a portal pays out, which is all that some exports have.
	earnings     = &column{name: "earnings", holds: amountColumn, unless: total, summed: true}
	nightlyPrice = &column{name: "price per night", holds: amountColumn, units: unit{room: true, night: true}, unless: total, summed: true}
	paid         = &column{name: "paid", holds: amountColumn, fits: (*table).isAmount, summed: true}
	deposit      = &column{name: "deposit", holds: amountColumn, summed: true}
	depositPaid  = &column{name: "deposit paid", holds: amountColumn, summed: true}
	fee          = &column{name: "cancellation fee", holds: amountColumn, summed: true}

	status      = &column{name: "status", fits: (*table).isStatus}
	cancelled   = &column{name: "cancelled"}
	cancelledOn = &column{name: "cancelled on"}
	channel     = &column{name: "channel", fits: (*table).namesChannel}

	bookedPackage = &column{name: "package"}
	extraCodes    = &column{name: "extra codes"}
	promoCode     = &column{name: "promo code"}
	requests      = &column{name: "special requests"}
	// Remarks are the guest's own words only in a portal's export. Elsewhere they may hold anything, as notes may.
	remarks      = &column{name: "remarks", many: true}
	notes        = &column{name: "notes", many: true}
	privateNote  = &column{name: "private note"}
	language     = &column{name: "language"}
	pinned       = &column{name: "pinned"}
	createdAt    = &column{name: "created utc"}
	expiresAt    = &column{name: "expires utc"}
	notBefore    = &column{name: "not before utc"}
	maxTotal     = &column{name: "max total", holds: amountColumn}
	earlierRooms = &column{name: "earlier rooms"}
	// An import works out what is owed, and leaves it to the desk to say who has come.
	owed     = &column{name: "balance"}
	presence = &column{name: "presence"}

	exportedColumns = []*column{
		confirmation, reference, status, bookedRoom, bookedKind, arrival, departure, firstName, lastName, email, phone, adults, children, childAges,
		total, fee, currencyColumn, bookedPackage, extraCodes, requests, language, pinned, createdAt, expiresAt, notBefore, maxTotal, promoCode,
		privateNote, earlierRooms, channel, paid, owed, presence,
	}
	bookingsLayout = &layout{
		section: "bookings",
		years:   bookingYears,
		columns: append(slices.Clone(exportedColumns), wholeName, secondLastName, booker, partySize, infants, lastNight, nightCount, roomCount,
			earnings, nightlyPrice, deposit, depositPaid, cancelled, cancelledOn, remarks, notes),
		needs: []need{
			{"which room or kind of room is booked", []*column{bookedRoom, bookedKind}},
			{"the day of arrival", []*column{arrival}},
			{"the day of departure", []*column{departure, lastNight, nightCount}},
		},
		doubts: []doubt{
			{bookedRoom, roomCount, "which room is booked, or how many", (*table).roomOrCount},
			{departure, lastNight, "the day of departure, or the night before it", (*table).departureOrLastNight},
		},
		suspicions: []suspicion{(*table).suspectStatus, (*table).suspectRooms, (*table).suspectReference, (*table).suspectTotal},
		dateOrders: func(t *table) []string {
			if t.has(lastNight) {
				return t.ordersOfStays(t.index(arrival), t.index(lastNight), t.index(nightCount), 1)
			}
			return t.ordersOfStays(t.index(arrival), t.index(departure), t.index(nightCount), 0)
		},
	}
)

func (t *table) isCount(cell string) bool { return count(cell) >= 0 }

func (t *table) isAmount(cell string) bool { return isAmount(cell) }

func (t *table) isChildAges(cell string) bool {
	return !slices.ContainsFunc(ageList(cell), func(age int) bool { return age < 0 || age > hotel.AssumedChildAge })
}

func (t *table) isEmail(cell string) bool { return strings.Contains(cell, "@") }

func (t *table) isPhone(cell string) bool { return hasDigit(cell) && !t.isEmail(cell) }

func (t *table) namesChannel(cell string) bool { return channelWords.occursIn(wordsOf(cell)) }

var (
	channelWords = listOf("cells", "channel")

	portalHeadings = sync.OnceValue(func() map[string]wordList {
		lists := map[string]wordList{}
		for _, g := range glossaries() {
			for name := range g.Sections["portals"] {
				lists[name] = listOf("portals", name)
			}
		}
		return lists
	})
)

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
	case !t.everyCell(heading.at, t.isCount), t.placeOf(others, roomCount) >= 0:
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
	const likelyAtMost = 9
	return !t.someParty(others, func(r record, guests int) bool {
		rooms := count(r.Cell(at))
		return rooms > min(likelyAtMost, len(t.names.numbers)) || guests > 0 && rooms > guests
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

func (t *table) suspectStatus(u unread) (why string, fields []string) {
	ticks := t.everyCell(u.Column, func(cell string) bool { return isMark(cell) || t.isDate(cell) })
	switch {
	case u.harmless() && (t.has(status) || !t.someCell(u.Column, saysCancelled)):
		return "", nil
	case slices.ContainsFunc(t.rows, func(r record) bool { return saysCancelled(r.Cell(u.Column)) && !r.isCancelled() }):
		return "this is not read, but says of a stay that it is cancelled", []string{status.name}
	case u.Basis == Needless || u.harmless():
		return "", nil
	case t.has(status) && (ticks || t.everyCell(u.Column, func(cell string) bool { return t.isStatus(cell) || housekeepingWords.has(cell) })):
	case ticks && cancelledSigns.occursIn(u.words):
		return "this is not read, but may say which stays are cancelled", []string{cancelled.name}
	case ticks && confirmedSigns.occursIn(u.words) && t.everyCell(u.Column, func(cell string) bool { return isTicked(cell) || t.isDate(cell) }):
	case statusSigns.occursIn(u.words), !t.has(status) && t.someCell(u.Column, saysConfirmed):
		return "this is not read, but looks like a status, and a cancelled stay would count as confirmed", []string{status.name}
	}
	return "", nil
}

// suspectRooms finds the likes of "Second room" beside the room, and of "Count" beside the kind.
func (t *table) suspectRooms(u unread) (why string, fields []string) {
	switch {
	case u.familiar, !roomSigns.occursIn(u.words), len(roomSigns.without(furtherSigns.without(numberFillers.without(u.words)))) > 0:
	case roomWords.occursIn(u.words) && t.has(bookedRoom) && t.someCell(u.Column, t.namesRooms):
		return "this is not read, but names rooms, which would stay on sale. Write all of a row's rooms in one cell, like 3, 4", nil
	case !t.has(bookedRoom) && !t.has(roomCount) && t.someCell(u.Column, func(cell string) bool { return count(cell) > 1 }):
		return "this is not read, but may say how many rooms are booked", []string{roomCount.name, partySize.name}
	}
	return "", nil
}

func (t *table) suspectReference(u unread) (why string, fields []string) {
	const shortestCode = 5
	if t.has(reference) || t.has(confirmation) || u.harmless() || u.familiar || t.countsRows(u.Column) {
		return "", nil
	}
	isCode := func(cell string) bool {
		return len(cell) >= shortestCode && codeShape.MatchString(cell) && hasDigit(cell) && !t.isDate(cell)
	}
	if referenceSigns.occursIn(u.words) && t.someCell(u.Column, hasDigit) || t.everyCell(u.Column, isCode) && !amountSigns.occursIn(u.words) {
		return "this is not read, but looks like a reference, without which a stay that has changed would be imported twice", []string{reference.name}
	}
	return "", nil
}

// countsRows is true of 1, 2, 3 and so on, which another sorting would give to other stays.
func (t *table) countsRows(at int) bool {
	for i, r := range t.rows {
		if count(r.Cell(at)) != i+1 {
			return false
		}
	}
	return true
}

func (t *table) suspectTotal(u unread) (why string, fields []string) {
	priced, side := t.has(total) || t.has(earnings) || t.has(nightlyPrice), sideAmounts.occursIn(u.words)
	switch {
	case u.Basis == Needless, inPercent.MatchString(u.Heading), t.has(total) && priceWords.has(u.Heading):
		return "", nil
	case (side || u.harmless()) && (priced || !amountSigns.occursIn(u.words)):
		return "", nil
	case !t.holdsAmounts(u) && (priced || referenceSigns.occursIn(u.words) || !t.holdsSums(u)):
		return "", nil
	case unitIn(u.Heading).person:
		return "this is a price by the person, and a booking needs the total of its stay, in a column of its own", nil
	case priced && t.has(paid):
		fields = []string{total.name}
	case priced:
		fields = []string{total.name, paid.name}
	default:
		fields = []string{total.name, nightlyPrice.name, paid.name}
	}
	return "this is not read, but looks like an amount", fields
}
