package search

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Bounds on a search for dates.
const (
	DefaultDatesLimit = 10
	MaxDatesLimit     = 100
	MaxWindowNights   = 366
	// MaxPickerNights is the window of a date picker, which may try each day with stays of up to longestPickerStay.
	MaxPickerNights   = 93
	longestPickerStay = 31
)

// DatesInput is a search whose Arrival and Departure are the ends of a window, within which a stay of Nights may lie anywhere.
type DatesInput struct {
	Input
	Nights int
	// ArrivalDays is empty for any day.
	ArrivalDays []time.Weekday
}

// Dates is the answer to a search for dates. Its Combinations are the cheapest offer for each possible arrival, be that
// one room or several: the cheapest first, then the earliest. Its Stay is the one that the Obstacle is about, or the first.
type Dates struct {
	Result
	// Window is what was searched. It begins today at the earliest.
	Window hotel.Stay
	// Unsearched is set if the party took so much work that the Window ends early. It is the first arrival that was left out.
	Unsearched *hotel.Day
	// Possible counts the arrivals that have an offer, before the limit.
	Possible int
	// AtLowest counts those that have the lowest total, and Highest is the most expensive one's.
	AtLowest int
	Highest  hotel.Money
	// Days is a date picker's answer, in place of Combinations.
	Days []PickerDay
}

// PickerDay is one date of a date picker.
type PickerDay struct {
	Date hotel.Day
	// SoldOut is true if too few rooms are left for the party that night.
	SoldOut bool
	// Nights is the shortest stay that can begin that day, or 0, and Total the lowest for it.
	Nights int
	Total  hotel.Money
}

// FindDates finds the cheapest offer, in any package, for each arrival in a window. To observers it is one search.
func (e *Engine) FindDates(ctx context.Context, in DatesInput, gate CodeGate) (*Dates, error) {
	q, dates, err := e.datesQuery(ctx, &in, MaxWindowNights, gate)
	if err != nil {
		e.observeRefused(&q, &in.Input, err)
		return nil, err
	}
	limit, err := readLimit(in.Limit, DefaultDatesLimit, MaxDatesLimit)
	if err != nil {
		return nil, err
	}
	type arrival struct {
		stay hotel.Stay
		finding
	}
	var possible, impossible []arrival
	for stay := q.stay; stay.Departure <= dates.Window.Departure; stay = stay.Shift(1) {
		if len(in.ArrivalDays) > 0 && !slices.Contains(in.ArrivalDays, stay.Arrival.Weekday()) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if *q.spent > maxStepsForWindow {
			dates.Unsearched, dates.Window.Departure = &stay.Arrival, stay.Departure-1
			break
		}
		if found := q.on(stay).look(); found.lowest() != noBudget {
			possible = append(possible, arrival{stay, found})
		} else {
			impossible = append(impossible, arrival{stay, finding{obstacle: found.obstacle}})
		}
	}
	if len(possible)+len(impossible) == 0 {
		return nil, refusal.Invalid("arrivalDays", "noSuchArrival", "nights", in.Nights, "from", q.stay.Arrival, "to", dates.Window.Departure-hotel.Day(in.Nights))
	}
	slices.SortStableFunc(possible, func(a, b arrival) int { return cmp.Compare(a.lowest(), b.lowest()) })
	for _, a := range possible[:min(len(possible), limit)] {
		dates.Combinations = append(dates.Combinations, q.on(a.stay).first(a.finding))
	}
	for _, a := range possible {
		if dates.Highest = a.lowest(); a.lowest() == possible[0].lowest() {
			dates.AtLowest++
		}
	}
	if dates.Possible = len(possible); dates.Possible == 0 {
		nearest := slices.MinFunc(impossible, func(a, b arrival) int { return a.obstacle.compare(b.obstacle) })
		dates.Stay, dates.Obstacle = nearest.stay, nearest.obstacle
	}
	e.finish(&q, &dates.Result)
	return dates, nil
}

// PickerDays says of each day in a window whether a stay can begin on it, and at what price. Observers are not told:
// paging through a calendar is no search that failed. A budget is for a whole stay, so it does not apply.
func (e *Engine) PickerDays(ctx context.Context, in DatesInput, gate CodeGate) (*Dates, error) {
	q, dates, err := e.datesQuery(ctx, &in, MaxPickerNights, gate)
	if err != nil {
		return nil, err
	}
	q.budget = noBudget
	empty := q
	empty.asIfEmpty = true
	everHolds, longest := empty.hasBeds(), max(in.Nights, min(longestPickerStay, q.hotel.LongestStay()))
	for date := range dates.Window.EachNight() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		day := PickerDay{Date: date, SoldOut: everHolds && !q.on(hotel.Stay{Arrival: date, Departure: date + 1}).hasBeds()}
		onSale := date <= q.now.Today+hotel.Day(q.hotel.BookingHorizonDays) && (len(in.ArrivalDays) == 0 || slices.Contains(in.ArrivalDays, date.Weekday()))
		for nights := in.Nights; onSale && nights <= longest && day.Nights == 0; nights++ {
			stay := q.on(hotel.Stay{Arrival: date, Departure: date + hotel.Day(nights)})
			if !stay.hasBeds() {
				break
			}
			if *q.spent > maxStepsForWindow {
				dates.Unsearched, dates.Window.Departure = &date, date
				return dates, nil
			}
			if total := stay.look().lowest(); total != noBudget {
				day.Nights, day.Total = nights, total
				dates.Possible++
			}
		}
		dates.Days = append(dates.Days, day)
	}
	return dates, nil
}

// datesQuery gives the query for the first stay of the window, set to find the one cheapest offer.
func (e *Engine) datesQuery(ctx context.Context, in *DatesInput, widest int, gate CodeGate) (q query, dates *Dates, err error) {
	if q, err = e.newQuery(ctx); err != nil {
		return q, nil, err
	}
	window, err := q.readWindow(in, widest)
	if err != nil {
		return q, nil, err
	}
	if err = q.readNeeds(&in.Input); err != nil {
		return q, nil, err
	}
	q.stay = hotel.Stay{Arrival: window.Arrival, Departure: window.Arrival + hotel.Day(in.Nights)}
	q.thrifty, q.byPrice, q.limit, q.spent = true, true, 1, new(int)
	return q, &Dates{Result: *e.begin(ctx, &q, in.Input, gate), Window: window}, nil
}

// readWindow drops the days that are past, since "some time in May" is still asked in the middle of May.
func (q *query) readWindow(in *DatesInput, widest int) (window hotel.Stay, err error) {
	if window.Arrival, err = hotel.ParseDate("earliestArrival", in.Arrival); err != nil {
		return window, err
	}
	if window.Departure, err = hotel.ParseDate("latestDeparture", in.Departure); err != nil {
		return window, err
	}
	switch {
	case window.Nights() < 1:
		return window, refusal.Invalid("latestDeparture", "noNights")
	case window.Departure <= q.now.Today:
		return window, refusal.Invalid("earliestArrival", "arrivalPast")
	case window.Nights() > widest:
		return window, refusal.Invalid("latestDeparture", "windowTooWide", "max", widest, "nights", window.Nights())
	case in.Nights < 1:
		return window, refusal.Invalid("nights", "fromOneTo", "max", q.hotel.LongestStay())
	case in.Nights > q.hotel.LongestStay():
		return window, refusal.Invalid("nights", "tooManyNights", "max", q.hotel.LongestStay(), "contact", q.hotel.Contact())
	}
	if window.Arrival = max(window.Arrival, q.now.Today); window.Nights() < in.Nights {
		return window, refusal.Invalid("nights", "nightsOutsideWindow", "nights", in.Nights, "from", window.Arrival, "to", window.Departure, "max", window.Nights())
	}
	return window, nil
}

// hasBeds is false if the free rooms that pass the filters cannot hold the party, whatever the prices and rules.
func (q *query) hasBeds() bool {
	beds := q.hotel.Occupancy(q.party).Beds()
	for at := 0; at < len(q.kinds) && q.oneRoom(); at++ {
		if kind := &q.kinds[at]; kind.capacity >= beds && q.suits(kind, q.wishes.required) && q.wishes.allowsAny(kind) && !q.hasFullNight(at) && q.isFree(at) {
			return true
		}
	}
	more := *q
	more.moreRooms = q.parties == nil
	return q.roomsHold() || more.roomsHold()
}
