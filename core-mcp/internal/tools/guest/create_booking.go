package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// CreateBooking is the tool create_booking.
func CreateBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "create_booking",
		Title: "Create Booking",
		Description: "Use this when the guest has chosen a stay from find_stay_options and wants to book it. " + rehearseFirst +
			"Show the guest the total and the cancellation terms that it returns. Only when they agree, call it again with the same arguments, confirm: true and expectedTotal. " +
			"The guest then owes that total. Use the same dates, party and extras as in the search. A room is booked only if the result's status is confirmed; " +
			"pending means that the guest must still act as the message says.",
		Input: tools.Object(newBookingRequired, tools.ChoiceProperties, tools.StayProperties, newGuestProperty, tools.NewBookingProperties, consentProperties, tools.Properties{
			"expectedTotal": tools.Amount("Required with confirm: the totalPrice, with all taxes and for all rooms, that the guest agreed to."),
		}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to complete booking. Please try again or contact support. Sending the same request again cannot book twice.",
		Handle: bookingHandler(present.Create, func(ctx context.Context, call tools.Call, in wire.CreateBookingInput) (booking.Outcome, error) {
			return bookings.Create(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.Consent(in.Consent, in.ExpectedTotal))
		}),
	}
}
