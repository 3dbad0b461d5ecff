package spreadsheet

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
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
		advice: locale.NewPhrase("table.totalUnit")}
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
	// Only a guest accepts terms, so no import reads them.
	acceptedTerms = &column{name: "accepted terms"}

	exportedColumns = []*column{
		confirmation, reference, status, bookedRoom, bookedKind, arrival, departure, firstName, lastName, email, phone, adults, children, childAges,
		total, fee, currencyColumn, bookedPackage, extraCodes, requests, language, pinned, createdAt, expiresAt, notBefore, maxTotal, promoCode,
		privateNote, earlierRooms, channel, paid, owed, presence, acceptedTerms,
	}
	bookingsLayout = &layout{
		section: "bookings",
		years:   bookingYears,
		columns: append(slices.Clone(exportedColumns), wholeName, secondLastName, booker, partySize, infants, lastNight, nightCount, roomCount,
			earnings, nightlyPrice, deposit, depositPaid, cancelled, cancelledOn, remarks, notes),
		needs: []need{
			{locale.NewPhrase("table.needRoom"), []*column{bookedRoom, bookedKind}},
			{locale.NewPhrase("table.needArrival"), []*column{arrival}},
			{locale.NewPhrase("table.needDeparture"), []*column{departure, lastNight, nightCount}},
		},
		doubts: []doubt{
			{bookedRoom, roomCount, locale.NewPhrase("table.roomOrCount"), (*table).roomOrCount},
			{departure, lastNight, locale.NewPhrase("table.departureOrNight"), (*table).departureOrLastNight},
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

var channelWords = listOf("cells", "channel")
