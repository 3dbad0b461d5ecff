package spreadsheet

import (
	"io"
	"strconv"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// WriteSales writes a row for each day and channel. No import reads it.
func WriteSales(to io.Writer, days []staff.DaySales, currency hotel.Currency) error {
	out := tabular.NewWriter(to, "day", "channel", "searches", "bookings", "nights", "revenue", "currency", "cancelled")
	for _, d := range days {
		out.Row(d.Day.String(), d.Channel, strconv.Itoa(d.Searches), strconv.Itoa(d.Bookings), strconv.Itoa(d.Nights),
			currency.Decimal(d.Revenue), currency.Code, strconv.Itoa(d.Cancelled))
	}
	return out.Close()
}
