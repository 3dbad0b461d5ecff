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
		Handle: bookingHandler(present.Get, func(ctx context.Context, call tools.Call, in wire.BookingKey) (booking.Outcome, error) {
			return bookings.Get(ctx, booking.Key(in))
		}),
	}
}

// bookingHandler presents what a call to the booking service did.
func bookingHandler[In any](action present.Action, do func(context.Context, tools.Call, In) (booking.Outcome, error)) tools.Handler {
	return tools.Typed(func(ctx context.Context, call tools.Call, in In) (tools.Reply, error) {
		outcome, err := do(ctx, call, in)
		if err != nil {
			return tools.Reply{}, err
		}
		return present.Booking(action, outcome, call), nil
	})
}
