package manager

import (
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (n Night) forSale() bool { return n.Price > 0 && !n.Closed }

// linesOf has a line for each run of equal nights, which come in order. What lies beyond them is closed.
func linesOf(roomType RoomType, nights []Night, currency hotel.Currency) (lines hotel.TypeLines) {
	eachRun(nights, func(n Night) hotel.Money { return n.Price }, func(scope hotel.Scope, price hotel.Money) {
		rate := hotel.Rate{Scope: scope, Price: roomType.price(price, currency)}
		if roomType.ByPerson {
			rate.Per = hotel.PerPersonNight
		}
		lines.Rates = append(lines.Rates, rate)
	})

	type rules struct {
		minStay, maxStay               int
		closed, noArrival, noDeparture bool
	}
	eachRun(nights, func(n Night) rules {
		r := rules{closed: !n.forSale(), noArrival: n.NoArrival, noDeparture: n.NoDeparture}
		if n.MinStay > 1 {
			r.minStay = min(n.MinStay, hotel.MaxNights)
		}
		// Their longest stay is 364 nights where the hotel has set none.
		if 0 < n.MaxStay && n.MaxStay < hotel.MaxNights-1 {
			r.maxStay = n.MaxStay
		}
		return r
	}, func(scope hotel.Scope, r rules) {
		if roomType.StayThrough && r.minStay+r.maxStay > 0 {
			scope.GoesBy = hotel.ByAnyNight
		}
		lines.Restrictions = append(lines.Restrictions, hotel.Restriction{
			Scope: scope, MinStay: r.minStay, MaxStay: r.maxStay, StopSell: r.closed, ClosedToArrival: r.noArrival, ClosedToDeparture: r.noDeparture,
		})
	})
	lines.Restrictions = append(lines.Restrictions, hotel.Restriction{Scope: hotel.Scope{From: nights[len(nights)-1].Day + 1}, StopSell: true})
	return lines
}

// eachRun visits the runs of nights that have the same value, unless that is zero.
func eachRun[T comparable](nights []Night, of func(Night) T, visit func(hotel.Scope, T)) {
	var zero T
	for first, next := 0, 1; first < len(nights); next++ {
		if value := of(nights[first]); next == len(nights) || of(nights[next]) != value {
			if value != zero {
				visit(hotel.Scope{From: nights[first].Day, To: nights[next-1].Day}, value)
			}
			first = next
		}
	}
}

// price is a table if further guests pay extra.
func (t RoomType) price(amount hotel.Money, currency hotel.Currency) hotel.Price {
	extra, _ := currency.Minor(t.ExtraGuest)
	most := min(t.MaxGuests, hotel.Capacities.Most)
	if t.ByPerson || t.PricedGuests <= 0 || extra <= 0 || most <= t.PricedGuests {
		return hotel.Flat(amount)
	}
	var table hotel.Price
	for guests := t.PricedGuests; guests <= most; guests, amount = guests+1, amount+extra {
		table = append(table, hotel.PriceStep{Adults: guests, Amount: amount})
	}
	return table
}
