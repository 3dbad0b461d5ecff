package guest_test

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestBookingToolsMatchTheirSnapshots(t *testing.T) {
	tooltest.Snapshot(t, nil, guest.CreateBooking(nil), guest.GetBooking(nil), guest.ModifyBooking(nil),
		guest.CancelBooking(nil), guest.ScheduleBooking(nil), guest.ListMyBookings(nil), guest.AskHotel(nil), guest.ResendConfirmation(nil, nil))
}
