package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// ModifyBooking is the tool modify_booking.
func ModifyBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "modify_booking",
		Title: "Change Booking",
		Description: "Use this when the guest wants other dates, another room or package, other extras, another party or corrected details on a booking that they have. " +
			"Give only what changes. " + rehearseFirst +
			"Show the guest the new total. Only when they agree, call it again with the same arguments, confirm: true and expectedTotal. If a change fails, the booking stands as it was.",
		Input: tools.Object(keyRequired, keyProperties, tools.RoomProperty, tools.ChoiceProperties, tools.StayProperties, consentProperties, tools.Properties{
			"extras":        tools.StayProperties["extras"].Described("The whole new list of extras. An empty list removes them all."),
			"guestDetails":  tools.Object(nil, tools.GuestProperties, tools.PartyProperties).Described("Only the details that change."),
			"expectedTotal": tools.Amount("Required with confirm: the whole new total that the guest agreed to, not the difference."),
		}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to change the booking. Please look it up before you try again.",
		Handle: bookingHandler(present.Modify, func(ctx context.Context, call tools.Call, in wire.ModifyBookingInput) (booking.Outcome, error) {
			return bookings.Modify(ctx, call.Actor(booking.AsGuest), booking.Key(in.BookingKey),
				tools.Change(in.BookingChange), tools.Consent(in.Consent, in.ExpectedTotal))
		}),
	}
}
