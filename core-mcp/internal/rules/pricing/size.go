package pricing

import "gauvendi/core-mcp/internal/rules/hotel"

// CheckSize refuses a party that the room does not hold, or is not sold to.
func CheckSize(h *hotel.Hotel, offer Offer) *Refusal {
	party := h.Occupancy(offer.Party)
	switch fault, reason := sizeFault(offer.Kind, party); {
	case reason == 0:
		return nil
	case party.Beds() > offer.Kind.Capacity:
		return refuse(TooSmall, "tooSmall", "room", offer.Kind.Name, "sleeps", offer.Kind.Capacity, "beds", party.Beds())
	default:
		return fault.refusal(h, offer.Kind)
	}
}

func sizeFault(kind *hotel.Kind, party hotel.Occupancy) (limitFault, Reason) {
	if party.Beds() > kind.Capacity {
		return limitFault{}, TooSmall
	}
	fault := brokenLimit(&kind.PartyLimits, party)
	return fault, fault.reason
}

// limitFault is a limit of the party that is not kept. Too many is TooSmall, which more rooms can solve; too few is a Rule.
type limitFault struct {
	reason Reason
	noun   string
	limit  int
}

// Exceeds reports whether a party, or the beginning of one, is more than a kind allows.
func Exceeds(kind *hotel.Kind, party hotel.Occupancy) bool {
	_, reason := sizeFault(kind, party)
	return reason == TooSmall
}

func brokenLimit(limits *hotel.PartyLimits, party hotel.Occupancy) (fault limitFault) {
	if *limits == (hotel.PartyLimits{}) {
		return fault
	}
	for _, check := range [...]struct {
		noun        string
		least, most *int
		given       int
	}{
		{"guest", limits.MinGuests, limits.MaxGuests, party.Counted}, {"adult", limits.MinAdults, limits.MaxAdults, party.Adults},
		{"child", limits.MinChildren, limits.MaxChildren, party.Children()}, {"cot", nil, limits.MaxCots, party.Cots},
	} {
		switch {
		case check.most != nil && check.given > *check.most:
			return limitFault{TooSmall, check.noun, *check.most}
		case check.least != nil && check.given < *check.least && fault.reason == 0:
			fault = limitFault{Rule, check.noun, *check.least}
		}
	}
	return fault
}

func (f limitFault) refusal(h *hotel.Hotel, kind *hotel.Kind) *Refusal {
	if f.reason == Rule {
		return refuse(Rule, "tooFewFor", "room", kind.Name, "min", f.limit, "who", f.noun)
	}
	return refuse(TooSmall, "tooManyFor", "room", kind.Name, "max", f.limit, "who", f.noun, "adultAge", h.AdultFrom())
}
