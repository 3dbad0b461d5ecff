package guest

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// ListMyBookings is the tool list_my_bookings.
func ListMyBookings(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "list_my_bookings",
		Title: "List My Bookings",
		Description: "Use this when the signed-in guest asks about their bookings and has no confirmation number at hand. " +
			"It lists the latest 50 that they made while signed in, each with the number and email that the other booking tools need.",
		Input:   tools.Object(nil),
		Output:  wire.BookingList{},
		Effect:  tools.Reads,
		Failure: "Unable to list your bookings. Please try again.",
		Handle: func(ctx context.Context, call tools.Call) (tools.Reply, error) {
			outcomes, err := bookings.List(ctx, call.Actor(booking.AsGuest))
			if err != nil {
				return tools.Reply{}, err
			}
			list := wire.BookingList{Bookings: []wire.ListedBooking{}}
			text := fmt.Sprintf("You have %d booking(s).", len(outcomes))
			for _, o := range outcomes {
				b, details := o.Booking, present.Details(o.Booking, o.Now)
				list.Bookings = append(list.Bookings, wire.ListedBooking{
					BookingKey: wire.BookingKey{ConfirmationNumber: b.Number, Email: b.Guest.Email}, Status: string(b.Status), Details: details,
				})
				text += fmt.Sprintf("\n%s (%s): %s, %s, %s, total %s", b.Number, b.Guest.Email, b.Status, details.RoomName, b.Stay(), b.Currency.Text(b.Total()))
			}
			return tools.Reply{Text: text, Data: list}, nil
		},
	}
}
