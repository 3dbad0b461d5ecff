package staff

import (
	"context"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
)

// All is the tools that only staff have.
func All(desk *staff.Desk, misses *missedsearch.Counter, today func(context.Context) hotel.Day) []tools.Tool {
	return []tools.Tool{
		getAttention(desk), getArrivals(desk), findBookings(desk), getCalendar(desk),
		bookForGuest(desk), confirmForGuest(desk), changeForGuest(desk), cancelForGuest(desk), moveRoom(desk),
		setRate(desk), setRestriction(desk), blockRoom(desk), unblockRoom(desk),
		getOccupancy(desk), getMissedSearches(misses, today), listReceipts(desk), eraseGuest(desk),
	}
}
