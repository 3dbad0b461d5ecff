package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

type Reason string

// Why a search found nothing.
const (
	SoldOut  Reason = "soldOut"
	TooSmall Reason = "tooSmall"
	Features Reason = "features"
	Rule     Reason = "rule"
	// NotForSale is a night with no price, or dates that go on sale later.
	NotForSale Reason = "notForSale"
	Budget     Reason = "budget"
)

// Obstacle is what stands between the guest and an offer.
type Obstacle struct {
	Reason Reason
	// With and Without name the hard filters.
	With, Without []string
	// Group is true when several rooms were looked for.
	Group bool
	// Party is set if the obstacle is that of one of the parties.
	Party *hotel.Party
	// Cancelling, with Features, is true if it is the wish for free cancellation, or against it, that these dates cannot meet.
	Cancelling bool
	// Largest is the most that a room sleeps, with TooSmall, if the party needs more beds.
	Largest int
	// Limited, with TooSmall, is the limit of a room that has the beds, if one has.
	Limited *pricing.Refusal
	// Refusal is set with Rule and NotForSale.
	Refusal *pricing.Refusal
	// OnlyFree is the kind that was refused, if the others are sold out.
	OnlyFree *hotel.Kind
	// Lowest is the lowest total that could be had, with Budget, which is over the Limit.
	Lowest, Limit hotel.Money
}

// GoesByDates reports whether other dates could do.
func (o *Obstacle) GoesByDates() bool {
	return o.Cancelling || o.Reason != Features && o.Reason != TooSmall
}

// hurdles are in the order in which they are worth telling of, where several dates have each their own.
var hurdles = []Reason{Budget, Features, Rule, SoldOut, NotForSale, TooSmall}

func (o *Obstacle) compare(other *Obstacle) int {
	// A rule that names a length is one that the guest can meet.
	length := func(o *Obstacle) int {
		if o.Refusal == nil || o.Refusal.Nights == 0 {
			return hotel.MaxNights + 1
		}
		return o.Refusal.Nights
	}
	return cmp.Or(slices.Index(hurdles, o.Reason)-slices.Index(hurdles, other.Reason), cmp.Compare(o.Lowest, other.Lowest), length(o)-length(other))
}

// survey is how far the hotel's kinds get for one party.
type survey struct {
	// suiting counts the kinds that pass the filters, and largest is the most that one of them sleeps.
	suiting, largest int
	soldOut          int
	// otherTerms counts the kinds that are for sale, but not with the cancellation that was asked for.
	otherTerms int
	// lowest is the lowest total of a free room, or noBudget.
	lowest hotel.Money
	// refused are free rooms that are not for sale.
	refused []pricing.Offer
	// limited is why a room with enough beds does not take the party.
	limited *pricing.Refusal
}

func (q *query) survey(quoter *pricing.Quoter, required bitset) survey {
	s := survey{lowest: noBudget}
	for at := range q.kinds {
		kind := &q.kinds[at]
		if !q.suits(kind, required) || !q.wishes.allowsAny(kind) {
			continue
		}
		s.suiting++
		s.largest = max(s.largest, kind.Capacity)
		lowest, refused, otherTerms := noBudget, (*hotel.Package)(nil), false
		for _, pkg := range kind.packages {
			if !q.wishes.packages[pkg].allowed {
				continue
			}
			switch total, reason := quoter.Total(at, pkg); {
			case reason == 0 && q.takesTerms(at, pkg, quoter):
				lowest = min(lowest, total)
			case reason == 0:
				otherTerms = true
			case reason != pricing.TooSmall && refused == nil:
				refused = q.packages[pkg].Package
			}
		}
		switch {
		case lowest == noBudget && refused == nil && otherTerms:
			s.otherTerms++
		case lowest == noBudget && refused == nil: // too small
			if s.limited == nil && kind.PartyLimits != (hotel.PartyLimits{}) && kind.Capacity >= q.hotel.Occupancy(quoter.Party).Beds() {
				s.limited = pricing.CheckSize(q.hotel, pricing.Offer{Kind: kind.Kind, Party: quoter.Party})
			}
		case q.hasFullNight(at) || !q.isFree(at):
			s.soldOut++
		case lowest == noBudget:
			offer := quoter.Offer
			offer.Kind, offer.Package = kind.Kind, refused
			s.refused = append(s.refused, offer)
		default:
			s.lowest = min(s.lowest, lowest)
		}
	}
	return s
}

// roomObstacle names the last hurdle that any kind reached, since that is the one worth changing.
func (q *query) roomObstacle(s survey, party hotel.Party) *Obstacle {
	switch {
	case s.suiting == 0:
		return &Obstacle{Reason: Features}
	case s.lowest != noBudget:
		return q.budgetObstacle(s.lowest)
	case len(s.refused) > 0:
		return q.ruleObstacle(s)
	case s.soldOut > 0:
		return &Obstacle{Reason: SoldOut}
	case s.otherTerms > 0:
		return &Obstacle{Reason: Features, Cancelling: true}
	case s.largest < q.hotel.Occupancy(party).Beds():
		return &Obstacle{Reason: TooSmall, Largest: s.largest}
	}
	return &Obstacle{Reason: TooSmall, Limited: s.limited}
}

func (q *query) groupObstacle() *Obstacle {
	// The fewest who share a room stand for any party.
	quoter := q.quoter(hotel.Party{Adults: q.fewestAdults}, nil)
	if q.survey(quoter, q.wishes.required).suiting == 0 {
		return &Obstacle{Reason: Features}
	}
	empty := *q
	if empty.asIfEmpty = true; !empty.roomsHold() {
		return &Obstacle{Reason: TooSmall, Group: true}
	}
	switch s := q.survey(quoter, q.requiredOfEveryRoom()); {
	case len(s.refused) > 0 && (s.lowest == noBudget || s.soldOut == 0):
		return q.ruleObstacle(s)
	case s.otherTerms > 0 && s.soldOut == 0:
		return &Obstacle{Reason: Features, Cancelling: true}
	}
	return &Obstacle{Reason: SoldOut, Group: true}
}

// roomsHold reports whether the largest of the free rooms, as many as the party could take, have its beds.
func (q *query) roomsHold() bool {
	var capacities []int
	required := q.requiredOfEveryRoom()
	fewest, most := q.roomCounts()
	for at := range q.kinds {
		if kind := &q.kinds[at]; q.suits(kind, required) && q.wishes.allowsAny(kind) && !q.hasFullNight(at) {
			capacities = append(capacities, slices.Repeat([]int{min(kind.Capacity, hotel.MaxGuestsPerRoom)}, min(q.freeRooms(at, most), most))...)
		}
	}
	slices.Sort(capacities)
	beds := 0
	for _, capacity := range capacities[max(0, len(capacities)-most):] {
		beds += capacity
	}
	return min(len(capacities), most) >= fewest && beds >= q.hotel.Occupancy(q.party).Beds()
}

func (q *query) budgetObstacle(lowest hotel.Money) *Obstacle {
	return &Obstacle{Reason: Budget, Lowest: lowest, Limit: q.budget}
}

// ruleObstacle prefers a rule that a change of length would meet.
func (q *query) ruleObstacle(s survey) *Obstacle {
	const mostExamined = 8
	var refusal *pricing.Refusal
	var kind *hotel.Kind
	for _, offer := range s.refused[:min(len(s.refused), mostExamined)] {
		if _, next := pricing.Sell(q.hotel, offer, q.now); refusal == nil || refusal.Nights == 0 && next.Nights > 0 {
			refusal, kind = next, offer.Kind
		}
	}
	obstacle := &Obstacle{Reason: NotForSale, Refusal: refusal}
	if refusal.Reason == pricing.Rule {
		obstacle.Reason = Rule
	}
	if s.soldOut > 0 {
		obstacle.OnlyFree = kind
	}
	return obstacle
}

func (q *query) filters() (with, without []string) {
	for at, feature := range q.hotel.Features {
		if q.wishes.required.has(at) {
			with = append(with, feature.Name)
		}
		if q.wishes.avoided.has(at) {
			without = append(without, feature.Name)
		}
	}
	return append(with, textsOf(q.wishes.requiredWords)...), append(without, textsOf(q.wishes.avoidedWords)...)
}

const (
	maxAlternatives = 3
	nearbyDays      = 14
	daysPerWeek     = 7
)

// Alternative is a nearby stay for which the same search finds offers, and the lowest total among them.
type Alternative struct {
	Stay  hotel.Stay
	Total hotel.Money
}

// alternatives tries the length that a rule asks for, then the same length on other
// dates, the nearest first.
func (q *query) alternatives(obstacle *Obstacle, severalRooms bool) []Alternative {
	var stays []hotel.Stay
	if obstacle.Refusal != nil && obstacle.Refusal.Nights > 0 {
		nights := hotel.Day(obstacle.Refusal.Nights)
		stays = append(stays,
			hotel.Stay{Arrival: q.stay.Arrival, Departure: q.stay.Arrival + nights},
			hotel.Stay{Arrival: q.stay.Departure - nights, Departure: q.stay.Departure})
	}
	reach := nearbyDays
	if obstacle.Reason == Budget {
		// Every room has to be priced for each date, and a week has all the cheaper weekdays.
		reach = daysPerWeek
	}
	for days := 1; days <= reach; days++ {
		stays = append(stays, q.stay.Shift(days), q.stay.Shift(-days))
	}

	lowest := query.lowestCard
	if severalRooms {
		lowest = lowestCombination()
	}
	var found []Alternative
	other := *q
	for _, other.stay = range stays {
		if other.checkStay() != nil {
			continue
		}
		if total := lowest(other); total != noBudget {
			if found = append(found, Alternative{Stay: other.stay, Total: total}); len(found) == maxAlternatives {
				break
			}
		}
	}
	return found
}

// lowestCard is noBudget if there is no card.
func (q query) lowestCard() hotel.Money {
	return finding{cards: q.rank(q.quoter(q.party, q.extras))}.lowest()
}

// lowestCombination is lowestCard for groups. Once the dates have used up their steps, it finds nothing more.
func lowestCombination() func(query) hotel.Money {
	steps := 0
	return func(q query) hotel.Money {
		lowest := noBudget
		if steps < maxStepsForDates {
			search := newGroupSearch(&q)
			lowest = finding{sets: search.run()}.lowest()
			steps += search.steps
		}
		return lowest
	}
}
