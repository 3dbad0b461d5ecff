package staff

import (
	"context"
	"math"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

const (
	defaultOccupancyNights = 30
	// MaxOccupancyNights is five years.
	MaxOccupancyNights = 1827
	// monthlyBeyond is the longest span that is shown day by day unless asked.
	monthlyBeyond = 93
)

type figures struct {
	sold, onHold, blocked int
	revenue, fees         hotel.Money
}

// Occupancy gives the nights sold and the revenue of a span, by day or by month.
func (d *Desk) Occupancy(ctx context.Context, in wire.OccupancyInput) (report wire.Occupancy, err error) {
	if in.By != "" && in.By != "day" && in.By != "month" {
		return report, refusal.Invalid("by", "badPeriod")
	}
	err = d.read(ctx, func(tx Tx, now hotel.Moment) error {
		first, err := dayOr(now.Today, "from", in.From)
		if err != nil {
			return err
		}
		last, err := dayOr(first+defaultOccupancyNights-1, "to", in.To)
		if err != nil {
			return err
		}
		window, err := nights(first, last, MaxOccupancyNights)
		if err != nil {
			return err
		}
		nightly, err := nightlyFigures(tx, window, now)
		if err != nil {
			return err
		}
		h := tx.Hotel()
		report = wire.Occupancy{Currency: h.Currency.Code}
		for _, kind := range h.Kinds {
			report.Rooms += len(kind.Numbers)
		}
		report.Total = period(nightly, first, report.Rooms, h.Currency)
		monthly := in.By == "month" || (in.By == "" && len(nightly) > monthlyBeyond)
		for start, end := 0, 1; end <= len(nightly); end++ {
			if !monthly || end == len(nightly) || (first+hotel.Day(end)).Time().Day() == 1 {
				report.Periods = append(report.Periods, period(nightly[start:end], first+hotel.Day(start), report.Rooms, h.Currency))
				start = end
			}
		}
		return nil
	})
	return report, err
}

func nightlyFigures(tx Tx, window hotel.Stay, now hotel.Moment) ([]figures, error) {
	nightly := make([]figures, window.Nights())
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
				day.fees += stay.Fee
			}
			if stay.holds(now) && stay.pending() {
				day.onHold++
			} else if stay.holds(now) {
				day.sold++
				day.revenue += share
			}
		}
	}
	blocks, err := tx.BlocksDuring(window)
	for _, block := range blocks {
		for night := range block.Stay.EachNight() {
			if window.Has(night) {
				nightly[night-window.Arrival].blocked++
			}
		}
	}
	return nightly, err
}

func period(nightly []figures, first hotel.Day, rooms int, currency hotel.Currency) wire.OccupancyPeriod {
	var sum figures
	for _, night := range nightly {
		sum = figures{sum.sold + night.sold, sum.onHold + night.onHold, sum.blocked + night.blocked, sum.revenue + night.revenue, sum.fees + night.fees}
	}
	shown := wire.OccupancyPeriod{
		From: first.String(), To: (first + hotel.Day(len(nightly)-1)).String(),
		NightsSold: sum.sold, NightsOnHold: sum.onHold, NightsBlocked: sum.blocked,
		OccupancyPercent: math.Round(1000*float64(sum.sold)/float64(rooms*len(nightly))) / 10,
		Revenue:          currency.Major(sum.revenue), CancellationFees: currency.Major(sum.fees),
	}
	if sum.sold > 0 {
		shown.AverageRate = currency.Major(sum.revenue.Share(1, int64(sum.sold)))
	}
	return shown
}
