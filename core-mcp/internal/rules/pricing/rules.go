package pricing

import (
	"cmp"
	"math/bits"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type breach int

// A later breach is the less telling one to give a guest.
const (
	stopSell breach = iota
	tooManyGuests
	tooFewGuests
	tooLate
	closedToArrival
	closedToDeparture
	tooShort
	brokenWeek
	tooLong
	notYetOpen
	none
	// replacesMinimum is no breach: it marks a line that lifts the earlier minimums.
	replacesMinimum
)

type breaches uint16

func (b breach) reason() Reason {
	if b == tooManyGuests {
		return TooSmall
	}
	return Rule
}

// CheckRules applies the restrictions and the booking horizon. was is what a booking that is being changed
// already has in this room, or nil: a rule made since then does not take those nights, that arrival or that departure away.
//
// A refusal that will pass by itself is given only when no other applies.
func CheckRules(h *hotel.Hotel, offer Offer, was *Offer, now hotel.Moment) *Refusal {
	offer.BookedOn = now.Today
	a, before := newAsk(h, offer), ask{}
	if was != nil {
		before = newAsk(h, *was)
	}
	var broken []*match
	for i := range h.Restrictions {
		line := &h.Restrictions[i]
		if !spanOf(&line.Scope).touches(offer.Stay) || !line.CoversKind(offer.Kind.ID) || !line.CoversPackage(offer.Package.ID) {
			continue
		}
		// A rule that only the new party comes under has not been met yet.
		held := before.Stay
		if !before.fitsParty(&line.Scope) {
			held = hotel.Stay{}
		}
		found := a.breachesOf(line, held, now)
		if held == offer.Stay && before.occupancy == a.occupancy {
			found &^= 1<<tooManyGuests | 1<<tooFewGuests
		}
		if found != 0 {
			broken = append(broken, &match{rule: &rule{restriction: line}, breaches: found})
		}
	}
	if worst, line := worstBreach(broken); worst != none {
		return a.explain(h, worst, line, before.Stay)
	}
	if arrival := offer.Stay.Arrival; beyondHorizon(h, arrival, now) && arrival != before.Stay.Arrival {
		return refuse(NotYetOpen, "beyondHorizon", "days", h.BookingHorizonDays, "arrival", arrival, "onSale", arrival-hotel.Day(h.BookingHorizonDays))
	}
	return nil
}

func beyondHorizon(h *hotel.Hotel, arrival hotel.Day, now hotel.Moment) bool {
	return arrival > now.Today+hotel.Day(h.BookingHorizonDays)
}

// worstBreach is the one to tell of, among lines in their order.
func worstBreach(lines []*match) (worst breach, broken *hotel.Restriction) {
	worst = none
	var lifted breaches
	for _, m := range slices.Backward(lines) {
		how := min(none, breach(bits.TrailingZeros16(uint16(m.breaches&^lifted))))
		if how < worst || how == worst && how != none && !stricter(how, broken, m.restriction) {
			worst, broken = how, m.restriction
		}
		if m.breaches&(1<<replacesMinimum) != 0 {
			lifted = 1<<tooShort | 1<<brokenWeek
		}
	}
	return worst, broken
}

func (a *ask) breachesOf(line *hotel.Restriction, held hotel.Stay, now hotel.Moment) (found breaches) {
	if !a.holds(&line.Scope) {
		return 0
	}
	stay, covered := a.Stay, line.CoversStay(a.Stay)
	newLength, newArrival := covered && stay != held, stay.Arrival != held.Arrival && line.CoversDay(stay.Arrival)
	limit := brokenLimit(&line.PartyLimits, a.occupancy).reason
	for how, broken := range [...]bool{
		stopSell:          line.StopSell && firstNewNight(line, stay, held) != 0,
		tooManyGuests:     covered && limit == TooSmall,
		tooFewGuests:      covered && limit == Rule,
		tooLate:           covered && stay.Arrival != held.Arrival && pastNotice(line, stay.Arrival, now),
		closedToArrival:   newArrival && line.ClosedToArrival,
		closedToDeparture: line.ClosedToDeparture && stay.Departure != held.Departure && line.CoversDay(stay.Departure),
		tooShort:          newLength && a.nights < line.MinStay,
		brokenWeek:        newLength && line.WholeWeeks && a.nights%hotel.NightsPerWeek != 0,
		tooLong:           newLength && line.MaxStay > 0 && a.nights > line.MaxStay,
		notYetOpen:        now.Real.Before(line.OpensAt) && firstNewNight(line, stay, held) != 0,
		replacesMinimum:   covered && line.Replaces,
	} {
		if broken {
			found |= 1 << how
		}
	}
	return found
}

func pastNotice(line *hotel.Restriction, arrival hotel.Day, now hotel.Moment) bool {
	if line.NoticeDays == 0 && line.LastHour == nil {
		return false
	}
	last := arrival - hotel.Day(line.NoticeDays)
	return now.Today > last || now.Today == last && line.LastHour != nil && hotel.TimeOfDay(now.Local.Hour()*60+now.Local.Minute()) >= *line.LastHour
}

// stricter picks the line to name, so that a guest who meets it meets the other too.
func stricter(how breach, line, than *hotel.Restriction) bool {
	return how == tooShort && line.MinStay > than.MinStay ||
		how == tooLong && line.MaxStay < than.MaxStay ||
		how == tooLate && line.NoticeDays > than.NoticeDays ||
		how == notYetOpen && line.OpensAt.After(than.OpensAt)
}

func (a *ask) explain(h *hotel.Hotel, how breach, line *hotel.Restriction, held hotel.Stay) (unsold *Refusal) {
	stay := a.Stay
	switch how {
	case stopSell:
		// The line may be one that only the new party comes under.
		return refuse(Rule, "stopSell", "date", cmp.Or(firstNewNight(line, stay, held), firstNewNight(line, stay, hotel.Stay{})))
	case tooManyGuests, tooFewGuests:
		return brokenLimit(&line.PartyLimits, a.occupancy).refusal(h, a.Kind)
	case tooLate:
		var hour string
		if line.LastHour != nil {
			hour = line.LastHour.String()
		}
		return refuse(Rule, "tooLate", "arrival", stay.Arrival, "days", line.NoticeDays, "hour", hour, "contact", h.Contact())
	case closedToArrival:
		return refuse(Rule, "closedToArrival", "date", stay.Arrival)
	case closedToDeparture:
		return refuse(Rule, "closedToDeparture", "date", stay.Departure)
	case tooShort:
		unsold = refuse(Rule, "minStay", "nights", line.MinStay, "arrival", stay.Arrival)
		unsold.Nights = line.MinStay
	case brokenWeek:
		unsold = refuse(Rule, "wholeWeeks", "arrival", stay.Arrival)
		unsold.Nights = max(1, (a.nights+hotel.NightsPerWeek/2)/hotel.NightsPerWeek) * hotel.NightsPerWeek
	case tooLong:
		unsold = refuse(Rule, "maxStay", "nights", line.MaxStay, "arrival", stay.Arrival)
		unsold.Nights = line.MaxStay
	default:
		unsold = refuse(NotYetOpen, "notYetOpen", "opensAt", line.OpensAt.In(h.Zone()))
		unsold.OpensAt = line.OpensAt
	}
	return unsold
}

// firstNewNight is the first night that the line covers and that is not held, or 0.
func firstNewNight(line *hotel.Restriction, stay, held hotel.Stay) hotel.Day {
	for night := range stay.EachNight() {
		if line.CoversDay(night) && !held.Has(night) {
			return night
		}
	}
	return 0
}
