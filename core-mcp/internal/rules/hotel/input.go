package hotel

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// What a guest may ask for in one call.
const (
	MaxGuestsPerRoom = 6
	MaxRoomsPerStay  = 10
	MaxExtras        = 20
	MaxExtraCount    = 999
)

func ParseDate(field, text string) (Day, error) {
	day, err := ParseDay(text)
	if err != nil {
		return 0, refusal.Invalid(field, "badDate")
	}
	return day, nil
}

// ParseStay reads the arrival and departure arguments, without judging them.
func ParseStay(arrival, departure string) (stay Stay, err error) {
	if stay.Arrival, err = ParseDate("arrival", arrival); err != nil {
		return Stay{}, err
	}
	stay.Departure, err = ParseDate("departure", departure)
	return stay, err
}

// Check refuses a stay that no guest may ask for. contact is whom to ask for a longer one.
func (s Stay) Check(today Day, longest int, contact string) error {
	switch {
	case s.Arrival < today:
		return refusal.Invalid("arrival", "arrivalPast")
	case s.Departure <= s.Arrival:
		return refusal.Invalid("departure", "noNights")
	case s.Nights() > longest:
		return refusal.Invalid("departure", "tooManyNights", "max", longest, "contact", contact)
	}
	return nil
}

// NewParty reads a party's arguments. Ages alone are enough to count the children.
func NewParty(adults int, children *int, ages []int) Party {
	if children == nil {
		return Party{Adults: adults, Children: len(ages), ChildAges: ages}
	}
	return Party{Adults: adults, Children: *children, ChildAges: ages}
}

// Check refuses a party that so many rooms cannot be asked to hold. prefix goes
// before the name of the field at fault.
func (p Party) Check(rooms int, prefix string) error {
	most := MaxGuestsPerRoom * rooms
	switch {
	case p.Adults < 1:
		return refusal.Invalid(prefix+"numberOfAdults", "noAdult")
	case p.Children < 0:
		return refusal.Invalid(prefix+"numberOfChildren", "negativeChildren")
	case p.Adults > most || p.Children > most || p.Guests() > most:
		return refusal.Invalid(prefix+"numberOfAdults", "tooManyGuests", "max", MaxGuestsPerRoom)
	case len(p.ChildAges) > p.Children:
		return refusal.Invalid(prefix+"childAges", "tooManyAges", "ages", len(p.ChildAges), "children", p.Children)
	case slices.ContainsFunc(p.ChildAges, func(age int) bool { return age < 0 || age > AssumedChildAge }):
		return refusal.Invalid(prefix+"childAges", "badAge", "max", AssumedChildAge)
	}
	return nil
}
