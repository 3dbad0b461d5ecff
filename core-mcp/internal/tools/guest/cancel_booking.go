package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// CancelBooking is the tool cancel_booking.
func CancelBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "cancel_booking",
		Title: "Cancel Booking",
		Description: "Use this when the guest wants to cancel a booking, one room of it, or a scheduled booking. " + rehearseFirst +
			"Show the guest the fee that it returns. Only when they agree, call it again with confirm: true and expectedFee. A cancellation cannot be undone.",
		Input: tools.Object(keyRequired, keyProperties, tools.RoomProperty, consentProperties, tools.Properties{
			"expectedFee": tools.Amount("Required with confirm if there is a fee: the fee that the guest agreed to."),
		}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to cancel the booking. Please look it up before you try again.",
		Handle: bookingHandler(present.Cancel, func(ctx context.Context, call tools.Call, in wire.CancelBookingInput) (booking.Outcome, error) {
			return bookings.Cancel(ctx, call.Actor(booking.AsGuest), booking.Key(in.BookingKey), in.Room, tools.Consent(in.Consent, in.ExpectedFee))
		}),
	}
}
