package spreadsheet

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxRoomsInRow, likelyRoomsInRow = 50, 9

// rooms gives one or more, each with a number and a kind, or only a kind, whose room is then ours to choose. At a fault it gives one with neither.
func (r *stayReader) rooms() []booking.FactRoom {
	from := bookedRoom
	if r.has(bookedKind) && (!r.has(bookedRoom) || r.namesNoRoom(bookedRoom) && !r.namesNoRoom(bookedKind)) {
		from = bookedKind
	}
	if r.spareKind != nil && r.namesNoRoom(from) {
		from = r.spareKind
	}
	places := r.names.places(r.label(from, maxListCell), from != bookedRoom)
	if from == bookedRoom {
		places = withUnassigned(places, r.names.places(r.cell(bookedKind), true))
	}
	wanted := orZero(r.integer(roomCount, 0, maxRoomsInRow))
	if len(places) == 1 && places[0].number == "" {
		places = slices.Repeat(places, max(1, wanted))
	}
	unclear := slices.IndexFunc(places, func(p place) bool { return len(p.kinds) != 1 })
	switch {
	case len(places) == 0:
		r.fail(from, locale.NewPhrase("table.noRoom"))
	case unclear >= 0 && places[unclear].kinds == nil:
		r.unknownRoom(from, places[unclear].text)
	case unclear >= 0:
		p := places[unclear]
		r.fail(from, locale.NewPhrase("table.ambiguousKind", "kinds", len(p.kinds), "cell", quote(p.text), "example", p.kinds[0].ID))
	case len(places) > maxRoomsInRow:
		r.fail(from, locale.NewPhrase("table.tooManyInRow", "max", maxRoomsInRow))
	case wanted > len(places):
		r.fail(from, locale.NewPhrase("table.countedOtherwise", "counted", wanted, "named", len(places)))
	default:
		return mapped(places, func(p place) (room booking.FactRoom) {
			room.Number, room.Kind = p.number, p.kinds[0]
			return room
		})
	}
	return make([]booking.FactRoom, 1)
}

func (r record) namesNoRoom(c *column) bool { return isNone(r.cell(c)) && !r.names.known(r.cell(c)) }

// withUnassigned adds the kinds that a row lists beyond the rooms that it has been given so far.
func withUnassigned(rooms, kinds []place) []place {
	if len(kinds) <= len(rooms) || slices.ContainsFunc(slices.Concat(rooms, kinds), func(p place) bool { return p.kinds == nil }) {
		return rooms
	}
	for _, room := range rooms {
		at := max(0, slices.IndexFunc(kinds, func(p place) bool { return slices.Contains(p.kinds, room.kinds[0]) }))
		kinds = slices.Delete(kinds, at, at+1)
	}
	return append(rooms, kinds...)
}

// shareParty gives each room an adult, and each further guest to the room with the most free beds.
func shareParty(party hotel.Party, rooms []booking.FactRoom) {
	if len(rooms) == 1 {
		rooms[0].Party = party
		return
	}
	roomiest := func() *hotel.Party {
		best := &rooms[0]
		for i := range rooms {
			if room := &rooms[i]; room.Kind.Capacity-room.Party.Guests() > best.Kind.Capacity-best.Party.Guests() {
				best = room
			}
		}
		return &best.Party
	}
	for i := range rooms {
		rooms[i].Party.Adults = 1
	}
	for range party.Adults - len(rooms) {
		roomiest().Adults++
	}
	for child := range party.Children {
		in := roomiest()
		if in.Children++; child < len(party.ChildAges) {
			in.ChildAges = append(in.ChildAges, party.ChildAges[child])
		}
	}
}

// share is one of so many even parts of an amount, which add up to it.
func share(amount hotel.Money, part, of int) hotel.Money {
	each, left := amount/hotel.Money(of), amount%hotel.Money(of)
	if hotel.Money(part) < left {
		each++
	}
	return each
}
