package search

import (
	"math"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// How many offers a search returns.
const (
	DefaultLimit = 4
	MaxLimit     = 10
)

const (
	SortByMatch = "match"
	SortByPrice = "price"
)

const noBudget = hotel.Money(math.MaxInt64)

// Input is what a search asks for, before it is checked.
type Input struct {
	Arrival, Departure                         string
	NumberOfAdults                             int
	NumberOfChildren                           *int
	ChildAges                                  []int
	NumberOfRooms                              *int
	FeaturePriorities, MustHave, Avoid, Extras []string
	MaxTotalPrice                              *float64
	Sort                                       string
	Limit                                      *int
	ExtraCounts                                map[string]int
	PromoCode                                  string
	Parties                                    []RoomParty
}

// RoomParty is who sleeps in one room, before it is checked.
type RoomParty struct {
	NumberOfAdults   int
	NumberOfChildren *int
	ChildAges        []int
}

// query is checked arguments, and the snapshot of the hotel that answers them.
// It is passed by value, so a copy can try other dates or no budget.
type query struct {
	*snapshot
	now     hotel.Moment
	stay    hotel.Stay
	party   hotel.Party
	rooms   int
	wishes  *wishes
	extras  []hotel.Extra
	code    string
	budget  hotel.Money
	byPrice bool
	limit   int
}

func newQuery(s *snapshot, now hotel.Moment, in *Input) (q query, err error) {
	q = query{snapshot: s, now: now, rooms: 1, budget: noBudget, limit: DefaultLimit, byPrice: in.Sort == SortByPrice}
	if q.stay, err = hotel.ParseStay(in.Arrival, in.Departure); err != nil {
		return q, err
	}
	if err = q.stay.Check(now.Today, s.hotel.LongestStay()); err != nil {
		return q, err
	}
	if err = q.readParty(in); err != nil {
		return q, err
	}
	if q.wishes, err = readWishes(s.index, in); err != nil {
		return q, err
	}
	if q.extras, err = s.hotel.ChooseExtras(in.Extras, in.ExtraCounts); err != nil {
		return q, err
	}
	if in.MaxTotalPrice != nil {
		if *in.MaxTotalPrice < 0 {
			return q, refusal.Invalid("maxTotalPrice", "negativeBudget")
		}
		q.budget, _ = s.hotel.Currency.Minor(*in.MaxTotalPrice)
	}
	if in.Sort != "" && in.Sort != SortByMatch && in.Sort != SortByPrice {
		return q, refusal.Invalid("sort", "badSort")
	}
	if in.Limit != nil {
		if q.limit = *in.Limit; q.limit < 1 || q.limit > MaxLimit {
			return q, refusal.Invalid("limit", "fromOneTo", "max", MaxLimit)
		}
	}
	return q, nil
}

func (q *query) readParty(in *Input) error {
	if in.NumberOfRooms != nil {
		if q.rooms = *in.NumberOfRooms; q.rooms < 1 || q.rooms > hotel.MaxRoomsPerStay {
			return refusal.Invalid("numberOfRooms", "fromOneTo", "max", hotel.MaxRoomsPerStay)
		}
	}
	q.party = hotel.NewParty(in.NumberOfAdults, in.NumberOfChildren, in.ChildAges)
	if err := q.party.Check(q.rooms, ""); err != nil {
		return err
	}
	if q.party.Adults < q.rooms {
		return refusal.Invalid("numberOfRooms", "adultPerRoom", "rooms", q.rooms)
	}
	return nil
}

// offer is the stay for one room's party, in no room yet.
func (q *query) offer(party hotel.Party, extras []hotel.Extra) pricing.Offer {
	return pricing.Offer{Stay: q.stay, Party: party, Extras: extras, Code: q.code, BookedOn: q.now.Today}
}

func (q *query) quoter(party hotel.Party, extras []hotel.Extra) *pricing.Quoter {
	return q.tariff.Quoter(q.offer(party, extras), q.now)
}

// suits reports whether a kind has the required features and none to avoid.
func (q *query) suits(kind *kindFacts, required bitset) bool {
	return required.within(kind.features) && !q.wishes.avoided.meets(kind.features)
}
