package staff

import (
	"cmp"
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

const (
	defaultOccupancyNights = 30
	// maxOccupancyNights is five years.
	maxOccupancyNights = 1827
)

// Occupancy is the figures of a span: in all, by day and by month.
type Occupancy struct {
	Currency     hotel.Currency
	Rooms        int
	Total        Period
	Days, Months []Period
}

// Period counts the room nights from First to Last.
type Period struct {
	First, Last           hotel.Day
	Sold, OnHold, Blocked int
	Revenue, Fees         hotel.Money
}

// AverageRate is the revenue of a night sold.
func (p Period) AverageRate() hotel.Money { return p.Revenue.Share(1, int64(max(1, p.Sold))) }

// Occupancy gives the nights sold and the revenue of a span, from tonight by default.
func (d *Desk) Occupancy(ctx context.Context, first, last hotel.Day) (report Occupancy, err error) {
	err = d.read(ctx, func(tx Tx, now hotel.Moment) error {
		first = cmp.Or(first, now.Today)
		window, err := nights(first, cmp.Or(last, first+defaultOccupancyNights-1), maxOccupancyNights)
		if err != nil {
			return err
		}
		report = Occupancy{Currency: tx.Hotel().Currency, Total: Period{First: first}}
		for _, kind := range tx.Hotel().Kinds {
			report.Rooms += len(kind.Numbers)
		}
		report.Days, err = nightlyFigures(tx, window, now)
		for i, day := range report.Days {
			if i == 0 || day.First.Time().Day() == 1 {
				report.Months = append(report.Months, Period{First: day.First})
			}
			report.Months[len(report.Months)-1].extend(day)
			report.Total.extend(day)
		}
		return err
	})
	return report, err
}

func (p *Period) extend(by Period) {
	*p = Period{p.First, by.Last, p.Sold + by.Sold, p.OnHold + by.OnHold, p.Blocked + by.Blocked, p.Revenue + by.Revenue, p.Fees + by.Fees}
}

func nightlyFigures(tx Tx, window hotel.Stay, now hotel.Moment) (nightly []Period, err error) {
	for night := range window.EachNight() {
		nightly = append(nightly, Period{First: night, Last: night})
	}
	stays, err := tx.Stays(window)
	if err != nil {
		return nil, err
	}
	for _, stay := range stays {
		for i, share := range pricing.Agreed(stay.Total, stay.Nights()).Nights {
			night := stay.Arrival + hotel.Day(i)
			if !window.Has(night) {
				continue
			}
			day := &nightly[night-window.Arrival]
			if i == 0 {
				day.Fees += stay.Fee
			}
			if stay.holds(now) && stay.Pending() {
				day.OnHold++
			} else if stay.holds(now) {
				day.Sold++
				day.Revenue += share
			}
		}
	}
	blocks, err := tx.BlocksDuring(window)
	for _, block := range blocks {
		for night := range block.Stay.EachNight() {
			if window.Has(night) && !block.StandsIn() {
				nightly[night-window.Arrival].Blocked++
			}
		}
	}
	return nightly, err
}
