package staff

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	defaultSalesDays = 30
	// maxNamedChannels bounds a report, whatever an imported table calls a channel. The smaller ones count as import.
	maxNamedChannels = 30
)

// SalesTx reads what the channels have done.
type SalesTx interface {
	// SearchesMade lists the counts of the days from first to last.
	SearchesMade(first, last hotel.Day) ([]DaySales, error)
	// BookingsMade lists the confirmed and the cancelled bookings that were made from one instant until before another.
	BookingsMade(from, until time.Time) ([]Sale, error)
}

// Sale is a booking as it stands now, without its cancelled rooms.
type Sale struct {
	MadeAt  time.Time
	Channel string
	Status  booking.Status
	Nights  int
	Revenue hotel.Money
}

// ChannelSales is what one channel did. Bookings, Nights and Revenue leave out the Cancelled.
type ChannelSales struct {
	Channel                               string
	Searches, Bookings, Cancelled, Nights int
	Revenue                               hotel.Money
}

func (s *ChannelSales) add(more ChannelSales) {
	*s = ChannelSales{s.Channel, s.Searches + more.Searches, s.Bookings + more.Bookings, s.Cancelled + more.Cancelled, s.Nights + more.Nights,
		s.Revenue + more.Revenue}
}

// DaySales is a channel's searches of one day, and the bookings that it made on that day.
type DaySales struct {
	Day hotel.Day
	ChannelSales
}

// Sales is what was searched and booked from First to Last, whenever the stays are. The channel with most revenue comes first.
type Sales struct {
	Currency    hotel.Currency
	First, Last hotel.Day
	Total       ChannelSales
	Channels    []ChannelSales
}

// Sales reports on a span of days, the last 30 by default.
func (d *Desk) Sales(ctx context.Context, first, last hotel.Day) (report Sales, err error) {
	var days []DaySales
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		// Not now.Today, which can be pinned while bookings are stamped by the real clock.
		last = cmp.Or(last, max(first, hotel.DayOf(now.Real.In(tx.Hotel().Zone()))))
		if first = cmp.Or(first, last-defaultSalesDays+1); last < first {
			return refusal.Invalid("to", "lastDayFirst")
		}
		report = Sales{Currency: tx.Hotel().Currency, First: first, Last: last}
		days, err = salesByDay(tx, first, last)
		return err
	})
	for _, day := range days {
		report.Total.add(day.ChannelSales)
	}
	report.Channels = byChannel(days)
	return report, err
}

// DailySales is every day's figures, the earliest first.
func (d *Desk) DailySales(ctx context.Context) (days []DaySales, err error) {
	err = d.read(ctx, func(tx Tx, _ hotel.Moment) (err error) {
		days, err = salesByDay(tx, hotel.DayOf(time.Date(1000, 1, 1, 0, 0, 0, 0, time.UTC)), hotel.DayOf(time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)))
		return err
	})
	return days, err
}

func salesByDay(tx Tx, first, last hotel.Day) ([]DaySales, error) {
	counted, err := tx.SearchesMade(first, last)
	if err != nil {
		return nil, err
	}
	// A day more on each side covers every time zone.
	sales, err := tx.BookingsMade((first - 1).Time(), (last + 2).Time())
	if err != nil {
		return nil, err
	}
	zone := tx.Hotel().Zone()
	for _, sale := range sales {
		figures := ChannelSales{Channel: sale.Channel, Cancelled: 1}
		if sale.Status == booking.Confirmed {
			figures = ChannelSales{Channel: sale.Channel, Bookings: 1, Nights: sale.Nights, Revenue: sale.Revenue}
		}
		if day := hotel.DayOf(sale.MadeAt.In(zone)); first <= day && day <= last {
			counted = append(counted, DaySales{day, figures})
		}
	}
	spellAlike(counted)
	order := func(a, b DaySales) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Channel, b.Channel)) }
	slices.SortFunc(counted, order)
	var days []DaySales
	for _, figures := range counted {
		if at := len(days) - 1; at >= 0 && order(days[at], figures) == 0 {
			days[at].add(figures.ChannelSales)
		} else {
			days = append(days, figures)
		}
	}
	return days, nil
}

// spellAlike makes one channel of a table's "Airbnb" and "AIRBNB", and of its "ChatGPT" and ours.
func spellAlike(counted []DaySales) {
	spellings := map[string]string{}
	for i := range counted {
		key := strings.ToLower(counted[i].Channel)
		if booking.IsOwnChannel(key) {
			spellings[key] = key
		}
		spellings[key] = cmp.Or(spellings[key], counted[i].Channel)
		counted[i].Channel = spellings[key]
	}
}

func byChannel(days []DaySales) []ChannelSales {
	sums := map[string]ChannelSales{}
	add := func(channel string, figures ChannelSales) {
		sum := sums[channel]
		sum.Channel = channel
		sum.add(figures)
		sums[channel] = sum
	}
	ranked := func() []ChannelSales {
		return slices.SortedFunc(maps.Values(sums), func(a, b ChannelSales) int {
			return cmp.Or(cmp.Compare(b.Revenue, a.Revenue), cmp.Compare(b.Searches, a.Searches), cmp.Compare(a.Channel, b.Channel))
		})
	}
	for _, day := range days {
		add(day.Channel, day.ChannelSales)
	}
	named := slices.DeleteFunc(ranked(), func(s ChannelSales) bool { return booking.IsOwnChannel(s.Channel) })
	for _, small := range named[min(len(named), maxNamedChannels):] {
		delete(sums, small.Channel)
		add(booking.ByImport, small)
	}
	return ranked()
}
