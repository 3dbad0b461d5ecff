package channels

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// window is the nights that sources can take: all that could be sold, and a year or
// more besides. It ends at a new year, so that an endless event is not cut anew each day.
func window(h *hotel.Hotel, today hotel.Day) hotel.Stay {
	lastSold := today + hotel.Day(h.BookingHorizonDays+h.LongestStay())
	return hotel.Stay{Arrival: today, Departure: hotel.Date(lastSold.Time().Year()+2, 1, 1)}
}

func byArrival(a, b hotel.Stay) int { return int(a.Arrival - b.Arrival) }

// claim has its block's source, or the channel of a block by kind, or its booking's number while that is live.
type claim struct {
	allot.Claim
	source, channel, booking string
}

// claimsOn lists what takes one room on any night of a stay, by arrival.
func claimsOn(r booking.Reader, room string, stay hotel.Stay, now hotel.Moment) (claims []claim, err error) {
	kind := r.Hotel().KindOfRoom(room)
	if kind == nil || stay.Nights() < 1 {
		return nil, nil
	}
	ofKind, err := r.Claims(kind.ID, stay)
	for _, found := range ofKind {
		c := claim{Claim: found}
		if c.Room != room {
			continue
		}
		if c.ID.Block {
			block, _, err := r.Block(c.ID.Serial)
			if err != nil {
				return nil, err
			}
			if block.KindStayID == 0 {
				c.source = block.Source
			} else {
				c.channel = block.Reason
			}
		} else if b, err := r.BookingOfRoom(c.ID.Serial); err != nil {
			return nil, err
		} else if b.AsOf(now).Status.Live() {
			c.booking = b.Number
		}
		claims = append(claims, c)
	}
	slices.SortFunc(claims, func(a, b claim) int { return byArrival(a.Stay, b.Stay) })
	return claims, err
}
