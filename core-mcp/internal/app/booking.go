package app

import (
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
)

func (a *App) bookingPart() (part, error) {
	return part{Guest: []tools.Tool{
		guest.CreateBooking(a.Bookings), guest.GetBooking(a.Bookings), guest.ModifyBooking(a.Bookings),
		guest.CancelBooking(a.Bookings), guest.ScheduleBooking(a.Bookings),
	}}, nil
}
