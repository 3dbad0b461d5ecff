package hotel

import "math"

// The limits and rules here hold however a hotel is described: by its file, by a
// spreadsheet or by staff. Each of those says in its own words what it refuses.

// The longest texts, in characters.
const (
	MaxID          = 50
	MaxRoomNumber  = 30
	MaxRoomSize    = 30
	MaxName        = 200
	MaxDescription = 2000
)

// The longest lists that more than the hotel file can add to.
const (
	MaxRooms    = 10_000
	MaxFeatures = 2000
	MaxLines    = 50_000
)

// UsualMaxNights is the longest stay of a hotel that sets none, and MaxNights the longest that it can set.
const (
	UsualMaxNights = 30
	MaxNights      = 365
)

// MaxPrice is the most that a night can cost if the largest booking is to stay within MaxAmount.
const MaxPrice = MaxAmount / (UsualMaxNights * MaxRoomsPerStay)

// Range is the numbers from Least to Most, both included.
type Range struct{ Least, Most int }

var (
	Capacities = Range{1, 50}
	Floors     = Range{-20, 300}
	// RuleNights are the lengths of stay that a rule may name. 0 is no rule.
	RuleNights   = Range{0, MaxNights}
	RatePercents = Range{-100, 1000}
	// Years keeps dates clear of day 0, which means "no date" in a line, and of years that do not sort as text.
	Years = Range{1971, 2999}
)

func (r Range) Has(n int) bool { return r.Least <= n && n <= r.Most }

// HasDay reports whether day is in one of a range of years.
func (r Range) HasDay(day Day) bool { return r.Has(day.Time().Year()) }

// Percent is a number of percent as the nearest Factor. ok is false outside the range.
func (r Range) Percent(percent float64) (share Factor, ok bool) {
	if !(float64(r.Least) <= percent && percent <= float64(r.Most)) {
		return 0, false
	}
	return Factor(math.Round(percent * float64(One) / 100)), true
}

func (s *Scope) EndsBeforeStart() bool { return s.To != 0 && s.To < s.From }

// AllowsNoLength reports whether the longest stay is shorter than the shortest.
func (r *Restriction) AllowsNoLength() bool { return r.MaxStay > 0 && r.MaxStay < r.MinStay }

// AllowsNoWeek reports whether it asks for whole weeks, and has none between its shortest and its longest stay.
func (r *Restriction) AllowsNoWeek() bool {
	return r.WholeWeeks && r.MaxStay > 0 && r.MaxStay/NightsPerWeek*NightsPerWeek < max(1, r.MinStay)
}
