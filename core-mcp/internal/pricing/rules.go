package pricing

import "gauvendi/core-mcp/internal/hotel"

// CheckRules applies the restrictions and the booking horizon. held is the stay
// that a booking being changed already has in this room: a rule made since then
// does not take those nights, that arrival or that departure away.
//
// A refusal that will pass by itself is given only when no other applies.
func CheckRules(h *hotel.Hotel, offer Offer, held hotel.Stay, now hotel.Moment) *Refusal {
	var notYet *Refusal
	for i := range h.Restrictions {
		line := &h.Restrictions[i]
		if !line.CoversOffer(offer.Kind.ID, offer.Package.ID, offer.Stay.Nights()) {
			continue
		}
		if refusal := checkLine(line, offer.Stay, held); refusal != nil {
			return refusal
		}
		if now.Real.Before(line.OpensAt) && (notYet == nil || line.OpensAt.After(notYet.OpensAt)) {
			if _, covered := firstNewNight(line, offer.Stay, held); covered {
				notYet = refuse(NotYetOpen, "These dates go on sale on %s, hotel time.", line.OpensAt.In(h.Zone()).Format("2006-01-02 at 15:04"))
				notYet.OpensAt = line.OpensAt
			}
		}
	}
	horizon := hotel.Day(h.BookingHorizonDays)
	if arrival := offer.Stay.Arrival; notYet == nil && arrival > now.Today+horizon && arrival != held.Arrival {
		return refuse(NotYetOpen, "The hotel takes bookings up to %d days ahead: an arrival on %s goes on sale on %s.", horizon, arrival, arrival-horizon)
	}
	return notYet
}

func checkLine(line *hotel.Restriction, stay, held hotel.Stay) *Refusal {
	if line.StopSell {
		if night, covered := firstNewNight(line, stay, held); covered {
			return refuse(Rule, "The night of %s is closed for sale.", night)
		}
	}
	if line.ClosedToDeparture && stay.Departure != held.Departure && line.CoversDay(stay.Departure) {
		return refuse(Rule, "%s is closed to departure: a stay cannot end on that day.", stay.Departure)
	}
	switch {
	case stay == held || !line.CoversDay(stay.Arrival):
		return nil
	case line.ClosedToArrival && stay.Arrival != held.Arrival:
		return refuse(Rule, "%s is closed to arrival: a stay cannot begin on that day.", stay.Arrival)
	case stay.Nights() < line.MinStay:
		return refuse(Rule, "The minimum stay is %d nights for an arrival on %s.", line.MinStay, stay.Arrival)
	case line.MaxStay > 0 && stay.Nights() > line.MaxStay:
		return refuse(Rule, "The maximum stay is %d night(s) for an arrival on %s.", line.MaxStay, stay.Arrival)
	}
	return nil
}

func firstNewNight(line *hotel.Restriction, stay, held hotel.Stay) (hotel.Day, bool) {
	for night := range stay.EachNight() {
		if line.CoversDay(night) && !held.Has(night) {
			return night, true
		}
	}
	return 0, false
}
