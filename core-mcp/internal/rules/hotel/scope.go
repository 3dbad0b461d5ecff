package hotel

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// Scope is the one condition that every line of prices, rules and terms has. A zero field does not narrow it.
type Scope struct {
	From Day `json:"from,omitzero"`
	// To is the last date covered.
	To   Day            `json:"to,omitzero"`
	Days []time.Weekday `json:"days,omitempty"`
	// Rooms are ids of kinds.
	Rooms     []string `json:"rooms,omitempty"`
	Packages  []string `json:"packages,omitempty"`
	MinNights int      `json:"minNights,omitempty"`
	Condition
}

// Condition is the part of a Scope that is stored as JSON everywhere.
type Condition struct {
	// Seasons are copies, so that a line means the same in a booking that outlives them.
	Seasons     []Season `json:"seasons,omitempty"`
	GoesBy      GoesBy   `json:"goesBy,omitempty"`
	LongestStay int      `json:"longestStay,omitempty"`
	// NightOfStay counts from 1.
	NightOfStay *Range `json:"nightOfStay,omitempty"`
	// DaysAhead is from the day of booking to the arrival.
	DaysAhead  *Range `json:"daysAhead,omitempty"`
	BookedFrom Day    `json:"bookedFrom,omitzero"`
	BookedBy   Day    `json:"bookedBy,omitzero"`
	Guests     *Range `json:"guests,omitempty"`
	Adults     *Range `json:"adults,omitempty"`
	// With is the code of an extra that must be chosen.
	With string `json:"with,omitempty"`
	// Ages, Place and Child pick guests: by age, and by their place among all or among the children, the oldest first.
	Ages  *Range `json:"ages,omitempty"`
	Place *Range `json:"place,omitempty"`
	Child *Range `json:"child,omitempty"`
}

// GoesBy says which nights of a stay a line's dates are held against. Empty is what suits the kind of line.
type GoesBy string

const (
	ByArrival    GoesBy = "arrival"
	ByAnyNight   GoesBy = "anyNight"
	ByEveryNight GoesBy = "everyNight"
	// ByFirstNight prices a block of nights by its first.
	ByFirstNight GoesBy = "firstNight"
)

func (s *Scope) CoversDay(day Day) bool {
	return (s.From == 0 || s.From <= day) && (s.To == 0 || day <= s.To) &&
		(len(s.Days) == 0 || slices.Contains(s.Days, day.Weekday())) &&
		(len(s.Seasons) == 0 || slices.ContainsFunc(s.Seasons, func(season Season) bool { return season.Has(day) }))
}

// CoversStay holds the dates against a stay as a whole; by its arrival unless the line says otherwise.
func (s *Scope) CoversStay(stay Stay) bool {
	if s.GoesBy != ByAnyNight && s.GoesBy != ByEveryNight {
		return s.CoversDay(stay.Arrival)
	}
	for night := range stay.EachNight() {
		if covered := s.CoversDay(night); covered == (s.GoesBy == ByAnyNight) {
			return covered
		}
	}
	return s.GoesBy == ByEveryNight
}

func (s *Scope) CoversKind(id string) bool { return len(s.Rooms) == 0 || slices.Contains(s.Rooms, id) }

func (s *Scope) CoversPackage(id string) bool {
	return len(s.Packages) == 0 || slices.Contains(s.Packages, id)
}

func (s *Scope) CoversLength(nights int) bool {
	return nights >= s.MinNights && (s.LongestStay == 0 || nights <= s.LongestStay)
}

// CoversOffer reports whether the line is about this kind and package, for a stay of so many nights.
func (s *Scope) CoversOffer(kindID, packageID string, nights int) bool {
	return s.CoversLength(nights) && s.CoversPackage(packageID) && s.CoversKind(kindID)
}

// CoversBookingDay reports whether a stay from arrival that is booked on this day meets the line's deadlines.
func (s *Scope) CoversBookingDay(day, arrival Day) bool {
	return s.BookedFrom <= day && (s.BookedBy == 0 || day <= s.BookedBy) && s.DaysAhead.Admits(int(arrival-day))
}

func (s *Scope) PicksGuests() bool { return s.Ages != nil || s.Place != nil || s.Child != nil }

// Season is a name for some nights. A night may be in several.
type Season struct {
	ID      string         `json:"id"`
	Periods []Period       `json:"periods,omitempty"`
	Days    []time.Weekday `json:"days,omitempty"`
}

func (s Season) Has(night Day) bool {
	var inAnyYear Day
	for _, p := range s.Periods {
		day := night
		if p.Yearly {
			if inAnyYear == 0 {
				_, month, number := night.Time().Date()
				inAnyYear = Date(AnyYear, month, number)
			}
			day = inAnyYear
		}
		if p.From <= day && day <= p.To || p.To < p.From && (p.From <= day || day <= p.To) {
			return true
		}
	}
	return slices.Contains(s.Days, night.Weekday())
}

// Period is the nights from From to To, both included. A Yearly one has its dates in AnyYear, and may run over New Year.
type Period struct {
	From   Day  `json:"from"`
	To     Day  `json:"to"`
	Yearly bool `json:"yearly,omitempty"`
}

// AnyYear is a leap year, so that it has every date.
const AnyYear = 2000

// NoLimit is the Most of a Range that is open at the top.
const NoLimit = math.MaxInt32

// Admits is Has for a condition, which nil leaves open.
func (r *Range) Admits(n int) bool { return r == nil || r.Has(n) }

// Meets reports whether two conditions have a number in common.
func (r *Range) Meets(o *Range) bool {
	return r == nil || o == nil || r.Least <= o.Most && o.Least <= r.Most
}

// String is "2", "1-3" or "4+".
func (r Range) String() string {
	switch r.Most {
	case r.Least:
		return strconv.Itoa(r.Least)
	case NoLimit:
		return fmt.Sprintf("%d+", r.Least)
	}
	return fmt.Sprintf("%d-%d", r.Least, r.Most)
}

func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

var rangeForm = regexp.MustCompile(`^(\d{1,6}) ?(?:(\+)|(?:-|–|to) ?(\d{1,6}))?$`)

func (r *Range) UnmarshalText(text []byte) error {
	parts := rangeForm.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%.50q is not a range", text)
	}
	r.Least, _ = strconv.Atoi(parts[1])
	switch r.Most = r.Least; {
	case parts[2] != "":
		r.Most = NoLimit
	case parts[3] != "":
		r.Most, _ = strconv.Atoi(parts[3])
	}
	return nil
}
