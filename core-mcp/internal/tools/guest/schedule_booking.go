package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// ScheduleBooking is the tool schedule_booking.
func ScheduleBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "schedule_booking",
		Title: "Schedule Booking",
		Description: "Use this when the guest wants a room that cannot be booked yet: it is sold out, its dates are not on sale, or they want it booked at a later time. " +
			"The hotel's server then books it by itself as soon as it can, first come first served and never above maxTotalPrice, also after this chat has ended. " +
			"For a sold-out room, take roomId and packageId from get_hotel_info. " + rehearseFirst +
			"Only when the guest agrees to owe up to maxTotalPrice, call it again with confirm: true.",
		Input: tools.Object(append([]string{"maxTotalPrice"}, newBookingRequired...), tools.ChoiceProperties, tools.StayProperties, newGuestProperty, tools.NewBookingProperties, consentProperties, tools.Properties{
			"maxTotalPrice": tools.Amount("The most that the guest agrees to pay, with all taxes and for all rooms."),
			"notBefore":     tools.Text(40, "Do not book before this time. RFC 3339, such as 2027-03-01T09:00:00+01:00."),
			"expiresAt":     tools.Text(40, "Stop trying at this time. RFC 3339. By default, the end of the arrival day."),
		}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to schedule the booking. Please try again or contact support.",
		Handle: bookingHandler(present.Schedule, func(ctx context.Context, call tools.Call, in wire.ScheduleBookingInput) (booking.Outcome, error) {
			return bookings.Schedule(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.Consent(in.Consent, nil),
				booking.ScheduleRequest{MaxTotalPrice: in.MaxTotalPrice, NotBefore: in.NotBefore, ExpiresAt: in.ExpiresAt})
		}),
	}
}
