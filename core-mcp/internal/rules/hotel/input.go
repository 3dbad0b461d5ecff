package hotel

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// What a guest may ask for in one call.
const (
	MaxNights        = 30
	MaxGuestsPerRoom = 6
	MaxRoomsPerStay  = 10
	MaxExtras        = 20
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

// Check refuses a stay that no guest may ask for.
func (s Stay) Check(today Day) error {
	switch {
	case s.Arrival < today:
		return refusal.Invalid("arrival", "arrivalPast")
	case s.Departure <= s.Arrival:
		return refusal.Invalid("departure", "noNights")
	case s.Nights() > MaxNights:
		return refusal.Invalid("departure", "tooManyNights", "max", MaxNights)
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

// ChooseExtras finds the extras that a guest names by code or name, each once, in the hotel's order.
func (h *Hotel) ChooseExtras(names []string) ([]Extra, error) {
	if len(names) > MaxExtras {
		return nil, refusal.Invalid("extras", "tooManyExtras", "max", MaxExtras)
	}
	wanted := make([]bool, len(h.Extras))
	for _, name := range names {
		at := slices.IndexFunc(h.Extras, func(e Extra) bool { return e.Code == name })
		if at < 0 {
			at = slices.IndexFunc(h.Extras, func(e Extra) bool { return Fold(e.Code) == Fold(name) || Fold(e.Name) == Fold(name) })
		}
		if len(h.Extras) == 0 {
			return nil, refusal.Invalid("extras", "noExtras", "given", name)
		} else if at < 0 {
			return nil, refusal.Invalid("extras", "unknownExtra", "given", name, "choices", ExtraCodes(h.Extras))
		}
		wanted[at] = true
	}
	var chosen []Extra
	for i, extra := range h.Extras {
		if wanted[i] {
			chosen = append(chosen, extra)
		}
	}
	return chosen, nil
}
