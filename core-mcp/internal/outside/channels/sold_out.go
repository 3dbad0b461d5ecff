package channels

import (
	"maps"
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// soldOut lists the runs of coming nights on which every room of a kind is taken, by whatever channel.
func soldOut(tx Tx, kind *hotel.Kind, now hotel.Moment) (runs []hotel.Stay, err error) {
	ahead := hotel.Stay{Arrival: now.Today, Departure: math.MaxInt32}
	claims, err := tx.Claims(kind.ID, ahead)
	if err != nil {
		return nil, err
	}
	uncounted, err := uncountedClaims(tx, kind, ahead, now)
	change := map[hotel.Day]int{}
	for _, claim := range claims {
		if nights := claim.Stay.From(now.Today); !uncounted[claim.ID] && slices.Contains(kind.Numbers, claim.Room) {
			change[nights.Arrival]++
			change[nights.Departure]--
		}
	}
	taken := 0
	for _, day := range slices.Sorted(maps.Keys(change)) {
		wasFull := taken == len(kind.Numbers)
		if taken += change[day]; wasFull {
			runs[len(runs)-1].Departure = day
		} else if taken == len(kind.Numbers) {
			runs = append(runs, hotel.Stay{Arrival: day})
		}
	}
	return runs, err
}

// uncountedClaims are the holds that have run out, and what our own calendars may have caused.
// If that counted, a kind would stay sold out for no other reason than that we once said so.
func uncountedClaims(tx Tx, kind *hotel.Kind, ahead hotel.Stay, now hotel.Moment) (map[allot.ID]bool, error) {
	uncounted := map[allot.ID]bool{}
	yielding, err := tx.Yielding(kind.ID, ahead)
	if err != nil {
		return nil, err
	}
	for _, claim := range slices.DeleteFunc(yielding, func(c allot.Claim) bool { return c.ID.Block }) {
		hold, err := tx.BookingOfRoom(claim.ID.Serial)
		if err != nil {
			return nil, err
		}
		uncounted[claim.ID] = !hold.AsOf(now).Status.Live()
	}
	reflected, err := tx.ReflectedBlocks(kind.ID, now.Today)
	for _, id := range reflected {
		uncounted[allot.ID{Serial: id, Block: true}] = true
	}
	return uncounted, err
}
