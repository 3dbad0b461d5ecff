package pricing

import "gauvendi/core-mcp/internal/rules/hotel"

type breach int

// A later breach is the less telling one to give a guest.
const (
	stopSell breach = iota
	closedToArrival
	closedToDeparture
	tooShort
	tooLong
	notYetOpen
	none
)

// CheckRules applies the restrictions and the booking horizon. held is the stay
// that a booking being changed already has in this room: a rule made since then
// does not take those nights, that arrival or that departure away.
//
// A refusal that will pass by itself is given only when no other applies.
func CheckRules(h *hotel.Hotel, offer Offer, held hotel.Stay, now hotel.Moment) *Refusal {
	worst, broken := none, (*hotel.Restriction)(nil)
	for i := range h.Restrictions {
		line := &h.Restrictions[i]
		how := breachOf(line, offer.Stay, held, now)
		if how == none || !line.CoversOffer(offer.Kind.ID, offer.Package.ID, offer.Stay.Nights()) {
			continue
		}
		if how < worst || how == worst && stricter(how, line, broken) {
			worst, broken = how, line
		}
	}
	if worst != none {
		return explain(h, worst, broken, offer.Stay, held)
	}
	if arrival := offer.Stay.Arrival; beyondHorizon(h, arrival, now) && arrival != held.Arrival {
		return refuse(NotYetOpen, "beyondHorizon", "days", h.BookingHorizonDays, "arrival", arrival, "onSale", arrival-hotel.Day(h.BookingHorizonDays))
	}
	return nil
}

func beyondHorizon(h *hotel.Hotel, arrival hotel.Day, now hotel.Moment) bool {
	return arrival > now.Today+hotel.Day(h.BookingHorizonDays)
}

func breachOf(line *hotel.Restriction, stay, held hotel.Stay, now hotel.Moment) breach {
	arrives := stay != held && line.CoversDay(stay.Arrival)
	switch {
	case line.StopSell && firstNewNight(line, stay, held) != 0:
		return stopSell
	case arrives && line.ClosedToArrival && stay.Arrival != held.Arrival:
		return closedToArrival
	case line.ClosedToDeparture && stay.Departure != held.Departure && line.CoversDay(stay.Departure):
		return closedToDeparture
	case arrives && stay.Nights() < line.MinStay:
		return tooShort
	case arrives && line.MaxStay > 0 && stay.Nights() > line.MaxStay:
		return tooLong
	case now.Real.Before(line.OpensAt) && firstNewNight(line, stay, held) != 0:
		return notYetOpen
	}
	return none
}

// stricter picks the line to name, so that a guest who meets it meets the other too.
func stricter(how breach, line, than *hotel.Restriction) bool {
	return how == tooShort && line.MinStay > than.MinStay ||
		how == tooLong && line.MaxStay < than.MaxStay ||
		how == notYetOpen && line.OpensAt.After(than.OpensAt)
}

func explain(h *hotel.Hotel, how breach, line *hotel.Restriction, stay, held hotel.Stay) (unsold *Refusal) {
	switch how {
	case stopSell:
		unsold = refuse(Rule, "stopSell", "date", firstNewNight(line, stay, held))
	case closedToArrival:
		unsold = refuse(Rule, "closedToArrival", "date", stay.Arrival)
	case closedToDeparture:
		unsold = refuse(Rule, "closedToDeparture", "date", stay.Departure)
	case tooShort:
		unsold = refuse(Rule, "minStay", "nights", line.MinStay, "arrival", stay.Arrival)
		unsold.Nights = line.MinStay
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
