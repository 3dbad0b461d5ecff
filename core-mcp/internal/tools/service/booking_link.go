// Package service holds the tools that the adapter's routes call and no model sees.
package service

import (
	"context"

	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

var linkInput = tools.Object([]string{"token"}, tools.Properties{"token": tools.Text(links.MaxLength, "The token of a link in a mail.")})

func OpenBookingLink(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:        "open_booking_link",
		Title:       "Open Booking Link",
		Description: "Shows the booking that a link in a mail leads to, and changes nothing.",
		Input:       linkInput,
		Output:      wire.BookingResult{},
		Effect:      tools.Reads,
		Failure:     "Unable to look up the booking. Please try again.",
		Handle:      followLink(bookings, links.Open),
	}
}

func ConfirmBookingLink(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:        "confirm_booking_link",
		Title:       "Confirm Booking by Link",
		Description: "Confirms a booking that waits for its email guarantee, when the guest presses the button on the page that the mail links to.",
		Input:       linkInput,
		Output:      wire.BookingResult{},
		Effect:      tools.Destroys,
		OpenWorld:   true,
		Idempotent:  true,
		Failure:     "Unable to confirm the booking. Please try again.",
		Handle:      followLink(bookings, links.Confirm),
	}
}

func followLink(bookings *booking.Service, follow func(context.Context, *booking.Service, string) (booking.Outcome, error)) tools.Handler {
	return present.BookingHandler(present.Get, func(ctx context.Context, _ tools.Call, in wire.LinkInput) (booking.Outcome, error) {
		return follow(ctx, bookings, in.Token)
	})
}
