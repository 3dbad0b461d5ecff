package search

import (
	"cmp"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// MaxGuests is the largest party that one booking can hold.
const MaxGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay

// RoomParty is who sleeps in one room, before it is checked.
type RoomParty struct {
	NumberOfAdults   int
	NumberOfChildren *int
	ChildAges        []int
}

func (q *query) readParty(in *Input) error {
	if len(in.Parties) > 0 {
		return q.readParties(in)
	}
	q.party = hotel.NewParty(in.NumberOfAdults, in.NumberOfChildren, in.ChildAges)
	if in.NumberOfRooms == nil {
		if q.party.Guests() > MaxGuests {
			return refusal.Invalid("numberOfAdults", "partyTooLarge", "max", MaxGuests, "rooms", hotel.MaxRoomsPerStay, "contact", q.hotel.Contact())
		}
		return q.party.Check(hotel.MaxRoomsPerStay, "")
	}
	if q.rooms = *in.NumberOfRooms; q.rooms < 1 || q.rooms > hotel.MaxRoomsPerStay {
		return refusal.Invalid("numberOfRooms", "fromOneTo", "max", hotel.MaxRoomsPerStay)
	}
	if err := q.party.Check(q.rooms, ""); err != nil {
		return err
	}
	if q.party.Adults < q.rooms {
		return refusal.Invalid("numberOfRooms", "adultPerRoom", "rooms", q.rooms)
	}
	return nil
}

func (q *query) readParties(in *Input) error {
	if q.rooms = len(in.Parties); q.rooms > hotel.MaxRoomsPerStay {
		return refusal.Invalid("parties", "partyTooLarge", "max", MaxGuests, "rooms", hotel.MaxRoomsPerStay, "contact", q.hotel.Contact())
	}
	for i, given := range in.Parties {
		party := hotel.NewParty(given.NumberOfAdults, given.NumberOfChildren, given.ChildAges)
		if err := party.Check(1, fmt.Sprintf("parties.%d.", i)); err != nil {
			return err
		}
		q.party = hotel.Party{
			Adults: q.party.Adults + party.Adults, Children: q.party.Children + party.Children, ChildAges: slices.Concat(q.party.ChildAges, party.ChildAges),
		}
		if q.rooms > 1 {
			q.parties = append(q.parties, party)
		}
	}
	var field string
	switch sorted := func(ages []int) []int { return slices.Sorted(slices.Values(ages)) }; {
	case cmp.Or(in.NumberOfAdults, q.party.Adults) != q.party.Adults:
		field = "numberOfAdults"
	case in.NumberOfChildren != nil && *in.NumberOfChildren != q.party.Children:
		field = "numberOfChildren"
	case len(in.ChildAges) > 0 && !slices.Equal(sorted(in.ChildAges), sorted(q.party.ChildAges)):
		field = "childAges"
	case in.NumberOfRooms != nil && *in.NumberOfRooms != q.rooms:
		field = "numberOfRooms"
	default:
		return nil
	}
	return refusal.Invalid(field, "disagreesWithParties")
}

// oneRoom is true if a single room is to be tried first.
func (q *query) oneRoom() bool { return q.rooms == 1 && q.party.Guests() <= hotel.MaxGuestsPerRoom }

// roomCounts is the number of rooms asked for or, unasked or with moreRooms, as many as there are adults to fill.
func (q *query) roomCounts() (fewest, most int) {
	if q.rooms > 1 && !q.moreRooms {
		return q.rooms, q.rooms
	}
	return max(q.rooms+1, (q.party.Guests()+hotel.MaxGuestsPerRoom-1)/hotel.MaxGuestsPerRoom), min(q.party.Adults, hotel.MaxRoomsPerStay)
}
