package beds24

import (
	"cmp"
	"context"
	"math"
	"net/url"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type calendar struct {
	RoomID, PropertyID int64
	Calendar           []days
}

// days is a run of equal days, from its first to its last.
type days struct {
	From, To                   hotel.Day
	NumAvail, MinStay, MaxStay int
	Override                   string
	Price1, Multiplier         float64
}

// Nights has the prices of each room type's first price rule. A night that the calendar leaves out has no price and no room.
func (p property) Nights(ctx context.Context, within hotel.Stay) (nights []manager.Night, err error) {
	// One day more at each end, in case a bound is not inclusive.
	query := url.Values{"propertyId": {p.id}, "startDate": {(within.Arrival - 1).String()}, "endDate": {within.Departure.String()}}
	for _, part := range []string{"NumAvail", "Prices", "LinkedPrices", "MinStay", "MaxStay", "Override", "Multiplier"} {
		query.Set("include"+part, "true")
	}
	calendars, err := list(ctx, p.Client, "/inventory/rooms/calendar", query, func(c calendar) int64 { return c.RoomID })
	for _, room := range calendars {
		if room.PropertyID != 0 && idText(room.PropertyID) != p.id {
			continue
		}
		if len(room.Calendar) == 0 {
			return nil, notDone(errMissingPage)
		}
		byDay := map[hotel.Day]days{}
		for _, run := range room.Calendar {
			if run.To = cmp.Or(run.To, run.From); run.From == 0 || run.To < run.From {
				return nil, notDone(errGarbled)
			}
			// If a run's end is not meant to be part of it, the run that begins there has the say.
			for day := max(run.From, within.Arrival); day <= run.To && day < within.Departure; day++ {
				if run.From >= byDay[day].From {
					byDay[day] = run
				}
			}
		}
		for day := range within.EachNight() {
			run := byDay[day]
			nights = append(nights, manager.Night{
				RoomType: idText(room.RoomID), Day: day, Free: run.NumAvail, Price: p.money(run.Price1 * cmp.Or(run.Multiplier, 1)),
				MinStay: run.MinStay, MaxStay: run.MaxStay, Closed: run.Override == "blackout",
				NoArrival:   run.Override == "noCheckIn" || run.Override == "noCheckInOrCheckOut",
				NoDeparture: run.Override == "noCheckOut" || run.Override == "noCheckInOrCheckOut",
			})
		}
	}
	return nights, err
}

// money is the nearest amount that we can hold.
func (p property) money(major float64) hotel.Money {
	return hotel.Money(min(max(math.Round(major*math.Pow10(p.currency.Digits)), 0), float64(hotel.MaxAmount)))
}
