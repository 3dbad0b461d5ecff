package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// GetBooking is the tool get_booking.
func GetBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "get_booking",
		Title: "Get Booking",
		Description: "Use this when the guest asks about a booking that they have: its status, dates, total and what cancelling would cost. " +
			"It needs the confirmation number and the email address of the booking.",
		Input:   tools.Object(keyRequired, keyProperties),
		Output:  wire.BookingResult{},
		Effect:  tools.Reads,
		Failure: "Unable to look up the booking. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.BookingKey) (tools.Reply, error) {
			outcome, err := bookings.Get(ctx, in)
			if err != nil {
				return tools.Reply{}, err
			}
			return present.Booking(present.Get, outcome, call), nil
		}),
	}
}
