package search

import (
	"math"

	"gauvendi/core-mcp/internal/rules/allot"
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

// query is checked arguments, and the snapshot of the hotel that answers them.
// It is passed by value, so a copy can try other dates or no budget.
type query struct {
	*snapshot
	// index is the snapshot's, in the language of the call.
	*index
	stale bool
	now   hotel.Moment
	stay  hotel.Stay
	// party is everybody. parties is set if they have said who shares which of several rooms.
	party   hotel.Party
	parties []hotel.Party
	rooms   int
	wishes  *wishes
	extras  []hotel.Extra
	code    string
	budget  hotel.Money
	byPrice bool
	limit   int

	// thrifty takes each room in its cheapest package.
	thrifty bool
	// moreRooms looks for more than were asked for.
	moreRooms bool
	// asIfEmpty takes no notice of bookings and blocks.
	asIfEmpty bool
	// spent, if set, sums the steps of the group searches of this query and its copies.
	spent *int
}

func (q *query) read(in *Input) (err error) {
	if q.stay, err = hotel.ParseStay(in.Arrival, in.Departure); err != nil {
		return err
	}
	if err = q.checkStay(); err != nil {
		return err
	}
	if err = q.readNeeds(in); err != nil {
		return err
	}
	if q.byPrice = in.Sort == SortByPrice; in.Sort != "" && in.Sort != SortByMatch && !q.byPrice {
		return refusal.Invalid("sort", "badSort")
	}
	q.limit, err = readLimit(in.Limit, DefaultLimit, MaxLimit)
	return err
}

func (q *query) checkStay() error {
	return q.stay.Check(q.now.Today, q.hotel.LongestStay(), q.hotel.Contact())
}

// readNeeds reads what holds whatever the dates.
func (q *query) readNeeds(in *Input) (err error) {
	if err = q.readParty(in); err != nil {
		return err
	}
	if q.wishes, err = readWishes(q.index, in); err != nil {
		return err
	}
	if q.extras, err = q.hotel.ChooseExtras(in.Extras, in.ExtraCounts); err != nil {
		return err
	}
	if in.MaxTotalPrice != nil {
		if *in.MaxTotalPrice < 0 {
			return refusal.Invalid("maxTotalPrice", "negativeBudget")
		}
		q.budget, _ = q.hotel.Currency.Minor(*in.MaxTotalPrice)
	}
	return nil
}

func readLimit(given *int, usual, most int) (int, error) {
	if given == nil {
		return usual, nil
	}
	if *given < 1 || *given > most {
		return 0, refusal.Invalid("limit", "fromOneTo", "max", most)
	}
	return *given, nil
}

// on is the same query for other dates.
func (q query) on(stay hotel.Stay) *query {
	q.stay = stay
	return &q
}

// hasFullNight rules a kind out cheaply. If it does not, isFree still may.
func (q *query) hasFullNight(kind int) bool {
	return !q.asIfEmpty && q.calendarOf(kind).hasFullNight(q.stay, q.from)
}

func (q *query) isFree(kind int) bool {
	return q.asIfEmpty || q.calendarOf(kind).board.Fits(allot.Request{Stay: q.stay}, q.now.Today)
}

// freeRooms may stop counting at enough.
func (q *query) freeRooms(kind, enough int) int {
	if q.asIfEmpty {
		return len(q.kinds[kind].Numbers)
	}
	return q.calendarOf(kind).board.Count(q.stay, q.now.Today, enough)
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
