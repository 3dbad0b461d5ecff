package staff

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
)

// All is the tools that only staff have.
func All(desk *staff.Desk, misses missedsearch.Store, today func(context.Context) hotel.Day) []tools.Tool {
	return slices.Concat(
		[]tools.Tool{getAttention(desk), getArrivals(desk), findBookings(desk), getCalendar(desk)}, bookingWrites(desk), moneyWrites(desk),
		[]tools.Tool{chargeFee(desk), getPrices(desk), quoteStay(desk)}, lineWrites(desk), sellingWrites(desk),
		[]tools.Tool{getQuestions(desk), closeQuestions(desk)},
		[]tools.Tool{getOccupancy(desk), getSales(desk), getMissedSearches(misses, today), listReceipts(desk), eraseGuest(desk)})
}
