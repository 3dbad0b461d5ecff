package search

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Reason is the kind of an Obstacle.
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

const noRooms = "No rooms available for selected dates."

// Obstacle is what stands between the guest and an offer.
type Obstacle struct {
	Reason Reason
	// Message says it in English.
	Message string
	// Refusal is set with Rule and NotForSale.
	Refusal *pricing.Refusal
	// Lowest is the lowest total that could be had, with Budget.
	Lowest hotel.Money
}

// survey is how far the hotel's kinds get for one party.
type survey struct {
	// suiting counts the kinds that pass the filters, and largest is the most that one of them sleeps.
	suiting, largest int
	soldOut          int
	// lowest is the lowest total of a free room, or noBudget.
	lowest hotel.Money
	// refused are free rooms that are not for sale.
	refused []pricing.Offer
}

func (q *query) survey(quoter *pricing.Quoter, party hotel.Party, required bitset) survey {
	s := survey{lowest: noBudget}
	for at := range q.kinds {
		kind := &q.kinds[at]
		if !q.suits(kind, required) || !q.wishes.allowsAny(kind) {
			continue
		}
		s.suiting++
		s.largest = max(s.largest, kind.Capacity)
		lowest, refused := noBudget, (*hotel.Package)(nil)
		for _, pkg := range kind.packages {
			if !q.wishes.packages[pkg].allowed {
				continue
			}
			if total, reason := quoter.Total(at, pkg); reason == 0 {
				lowest = min(lowest, total)
			} else if reason != pricing.TooSmall && refused == nil {
				refused = q.packages[pkg].Package
			}
		}
		switch {
		case lowest == noBudget && refused == nil: // too small
		case q.hasFullNight(at, q.stay) || !q.isFree(at, q.stay, q.now.Today):
			s.soldOut++
		case lowest == noBudget:
			s.refused = append(s.refused, pricing.Offer{Kind: kind.Kind, Package: refused, Stay: q.stay, Party: party})
		default:
			s.lowest = min(s.lowest, lowest)
		}
	}
	return s
}

// roomObstacle names the last hurdle that any kind reached, since that is the one worth changing.
func (q *query) roomObstacle(quoter *pricing.Quoter) *Obstacle {
	s := q.survey(quoter, q.party, q.wishes.required)
	switch {
	case s.suiting == 0:
		return q.featuresObstacle()
	case s.lowest != noBudget:
		return q.budgetObstacle(s.lowest)
	case len(s.refused) > 0:
		return q.ruleObstacle(s)
	case s.soldOut > 0:
		return &Obstacle{Reason: SoldOut, Message: noRooms + " Every room" + q.filters() + " for " + describeParty(q.party) + " is sold out."}
	}
	message := fmt.Sprintf("Every room%s is too small for %s", q.filters(), describeParty(q.party))
	if s.largest < q.hotel.Occupancy(q.party).Beds() {
		message += fmt.Sprintf(": the largest sleeps %d", s.largest)
	}
	if q.party.Adults == 1 {
		message += ", and a second room would need an adult of its own"
	}
	return &Obstacle{Reason: TooSmall, Message: message + "."}
}

func (q *query) groupObstacle() *Obstacle {
	alone := hotel.Party{Adults: 1}
	quoter := q.tariff.Quoter(q.stay, alone, nil, q.now)
	if q.survey(quoter, alone, q.wishes.required).suiting == 0 {
		return q.featuresObstacle()
	}
	rooms := "rooms"
	if q.rooms > 1 {
		rooms = fmt.Sprintf("%d rooms", q.rooms)
	}
	if !q.emptyHotelHolds() {
		return &Obstacle{Reason: TooSmall, Message: fmt.Sprintf(
			"The rooms are too small or too few: the hotel has no %s%s that hold %s, with an adult in each.", rooms, q.filters(), describeParty(q.party))}
	}
	if s := q.survey(quoter, alone, q.requiredOfEveryRoom()); len(s.refused) > 0 && (s.lowest == noBudget || s.soldOut == 0) {
		return q.ruleObstacle(s)
	}
	return &Obstacle{Reason: SoldOut, Message: fmt.Sprintf(
		"%s Too many are sold out to leave %s%s for %s.", noRooms, rooms, q.filters(), describeParty(q.party))}
}

// emptyHotelHolds reports whether the largest rooms would hold the party if nothing were booked.
func (q *query) emptyHotelHolds() bool {
	var capacities []int
	required := q.requiredOfEveryRoom()
	_, most := q.roomCounts()
	for at := range q.kinds {
		if kind := &q.kinds[at]; q.suits(kind, required) && q.wishes.allowsAny(kind) {
			capacities = append(capacities, slices.Repeat([]int{min(kind.Capacity, hotel.MaxGuestsPerRoom)}, min(len(kind.Numbers), most))...)
		}
	}
	slices.Sort(capacities)
	beds := 0
	for _, capacity := range capacities[max(0, len(capacities)-most):] {
		beds += capacity
	}
	return len(capacities) >= max(2, q.rooms) && beds >= q.hotel.Occupancy(q.party).Beds()
}

func (q *query) featuresObstacle() *Obstacle {
	if q.filters() == "" {
		return &Obstacle{Reason: Features, Message: "The hotel has no rooms on offer."}
	}
	return &Obstacle{Reason: Features, Message: "The hotel has no room" + q.filters() + ", on any date."}
}

func (q *query) budgetObstacle(lowest hotel.Money) *Obstacle {
	return &Obstacle{Reason: Budget, Lowest: lowest, Message: fmt.Sprintf(
		"Nothing is within the budget of %s. The lowest total for these dates is %s, with all taxes.",
		q.hotel.Currency.Text(q.budget), q.hotel.Currency.Text(lowest))}
}

// ruleObstacle prefers a rule that a change of length would meet.
func (q *query) ruleObstacle(s survey) *Obstacle {
	const mostExamined = 8
	var refusal *pricing.Refusal
	var room string
	for _, offer := range s.refused[:min(len(s.refused), mostExamined)] {
		if _, next := pricing.Sell(q.hotel, offer, q.now); refusal == nil || refusal.Nights == 0 && next.Nights > 0 {
			refusal, room = next, offer.Kind.Name
		}
	}
	obstacle := &Obstacle{Reason: NotForSale, Refusal: refusal, Message: noRooms + " " + locale.English.Refusal(refusal.Cause)}
	if refusal.Reason == pricing.Rule {
		obstacle.Reason = Rule
	}
	if s.soldOut > 0 {
		obstacle.Message += " That goes for " + room + "; other rooms are sold out."
	}
	return obstacle
}

// filters describes the hard filters, to follow the word "room": " with Sea View and without Balcony".
func (q *query) filters() string {
	var with, without, parts []string
	for at, feature := range q.hotel.Features {
		if q.wishes.required.has(at) {
			with = append(with, feature.Name)
		}
		if q.wishes.avoided.has(at) {
			without = append(without, feature.Name)
		}
	}
	if with = append(with, textsOf(q.wishes.requiredWords)...); len(with) > 0 {
		parts = append(parts, " with "+listOf(with))
	}
	if without = append(without, textsOf(q.wishes.avoidedWords)...); len(without) > 0 {
		parts = append(parts, " without "+listOf(without))
	}
	return strings.Join(parts, " and")
}
