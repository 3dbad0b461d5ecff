package hotel

import (
	"slices"
	"strings"

	"gauvendi/shared/fault"
)

// What a guest may ask for in one call.
const (
	MaxNights        = 30
	MaxGuestsPerRoom = 6
	MaxRoomsPerStay  = 10
	MaxExtras        = 20
)

// ParseDate reads a date argument.
func ParseDate(field, text string) (Day, error) {
	day, err := ParseDay(text)
	if err != nil {
		return 0, fault.Invalid(field, "Invalid date format. Use YYYY-MM-DD")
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
		return fault.Invalid("arrival", "Arrival date must be today or in the future")
	case s.Departure <= s.Arrival:
		return fault.Invalid("departure", "Departure must be after arrival")
	case s.Nights() > MaxNights:
		return fault.Invalid("departure", "Maximum stay duration is %d days", MaxNights)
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
		return fault.Invalid(prefix+"numberOfAdults", "At least 1 adult required")
	case p.Children < 0:
		return fault.Invalid(prefix+"numberOfChildren", "The number of children cannot be negative")
	case p.Adults > most || p.Children > most || p.Guests() > most:
		return fault.Invalid(prefix+"numberOfAdults", "Maximum %d guests per room", MaxGuestsPerRoom)
	case len(p.ChildAges) > p.Children:
		return fault.Invalid(prefix+"childAges", "childAges has %d ages, but numberOfChildren is %d", len(p.ChildAges), p.Children)
	case slices.ContainsFunc(p.ChildAges, func(age int) bool { return age < 0 || age > AssumedChildAge }):
		return fault.Invalid(prefix+"childAges", "A child's age must be from 0 to %d", AssumedChildAge)
	}
	return nil
}

// ChooseExtras finds the extras that a guest names by code or name, each once, in the hotel's order.
func (h *Hotel) ChooseExtras(names []string) ([]Extra, error) {
	if len(names) > MaxExtras {
		return nil, fault.Invalid("extras", "Too many extras (max %d)", MaxExtras)
	}
	wanted := make([]bool, len(h.Extras))
	for _, name := range names {
		at := slices.IndexFunc(h.Extras, func(e Extra) bool { return e.Code == name })
		if at < 0 {
			at = slices.IndexFunc(h.Extras, func(e Extra) bool { return Fold(e.Code) == Fold(name) || Fold(e.Name) == Fold(name) })
		}
		if at < 0 {
			return nil, h.unknownExtra(name)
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

func (h *Hotel) unknownExtra(name string) error {
	if len(h.Extras) == 0 {
		return fault.Invalid("extras", "Unknown extra %.50q: this hotel sells no extras", name)
	}
	codes := make([]string, len(h.Extras))
	for i, extra := range h.Extras {
		codes[i] = extra.Code
	}
	return fault.Invalid("extras", "Unknown extra %.50q. Choose from: %s", name, strings.Join(codes, ", "))
}
