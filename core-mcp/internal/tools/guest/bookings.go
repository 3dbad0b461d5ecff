// Package guest holds the tools that a guest's assistant may call, a file a topic.
package guest

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

const Instructions = "These tools sell the rooms of one hotel. Search with find_stay_options, and quote totalPrice, which has all taxes. " +
	"Tools that write take two calls: first without confirm, which only rehearses; then, once the guest has seen the amount and agreed, with confirm: true. " +
	"Never invent a guest's details, a price or a confirmation."

const rehearseFirst = "Call it first WITHOUT confirm: that is a rehearsal, which checks everything and writes nothing. "

var (
	keyProperties = tools.Properties{
		"confirmationNumber": tools.Text(40, "The booking's confirmation number, which starts with BK."),
		"email":              tools.Text(254, "The email address that the booking has now."),
	}
	keyRequired = []string{"confirmationNumber", "email"}

	consentProperties = tools.Properties{
		"confirm":           tools.Flag("Set true only after the guest has seen the rehearsal and said yes."),
		"confirmationToken": tools.Text(200, "Set by the booking widget only. Leave it out."),
	}

	termsProperty = tools.Properties{"expectedTerms": tools.Text(40, "With confirm: the rehearsal's termsVersion.")}

	newGuestProperty = tools.Properties{
		"guestDetails": tools.Object([]string{"firstName", "lastName", "email", "phone", "numberOfAdults"}, tools.GuestProperties, tools.PartyProperties).
			Described("The guest who books, and who sleeps in the (first) room. Ask the guest for anything you do not know."),
	}
	newBookingRequired = []string{"arrival", "departure", "guestDetails"}
)

func CreateBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "create_booking",
		Title: "Create Booking",
		Description: "Use this when the guest has chosen a stay from find_stay_options and wants to book it. " + rehearseFirst +
			"Show the guest the total and the cancellation terms that it returns. Only when they agree, call it again with the same arguments, " +
			"confirm: true and expectedTotal. The guest then owes that total. Use the same dates, party and extras as in the search. " +
			"A room is booked only if the result's status is confirmed; pending means that the guest must still act as the message says.",
		Input: tools.Object(newBookingRequired, tools.ChoiceProperties, tools.StayProperties, newGuestProperty, tools.NewBookingProperties, consentProperties,
			termsProperty, tools.Properties{
				"expectedTotal": tools.Amount("Required with confirm: the totalPrice, with all taxes and for all rooms, that the guest agreed to."),
			}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to complete booking. Please try again or contact support. Sending the same request again cannot book twice.",
		Handle: present.BookingHandler(present.Create, func(ctx context.Context, call tools.Call, in wire.CreateBookingInput) (booking.Outcome, error) {
			return bookings.Create(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.TermsConsent(in.TermsConsent, in.ExpectedTotal))
		}),
	}
}

func ScheduleBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "schedule_booking",
		Title: "Schedule Booking",
		Description: "Use this when the guest wants a room that cannot be booked yet: " +
			"it is sold out, its dates are not on sale, or they want it booked at a later time. " +
			"The hotel's server then books it by itself as soon as it can, first come first served and never above maxTotalPrice, also after this chat has ended. " +
			"For a sold-out room, take roomId and packageId from get_hotel_info. " + rehearseFirst +
			"Only when the guest agrees to owe up to maxTotalPrice, call it again with confirm: true.",
		Input: tools.Object(append([]string{"maxTotalPrice"}, newBookingRequired...), tools.ChoiceProperties, tools.StayProperties, newGuestProperty,
			tools.NewBookingProperties, consentProperties, termsProperty, tools.Properties{
				"maxTotalPrice": tools.Amount("The most that the guest agrees to pay, with all taxes and for all rooms."),
				"notBefore":     tools.Text(40, "Do not book before this time. RFC 3339, such as 2027-03-01T09:00:00+01:00."),
				"expiresAt":     tools.Text(40, "Stop trying at this time. RFC 3339. By default, the end of the arrival day."),
			}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to schedule the booking. Please try again or contact support.",
		Handle: present.BookingHandler(present.Schedule, func(ctx context.Context, call tools.Call, in wire.ScheduleBookingInput) (booking.Outcome, error) {
			return bookings.Schedule(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.TermsConsent(in.TermsConsent, nil),
				booking.ScheduleRequest{MaxTotalPrice: in.MaxTotalPrice, NotBefore: in.NotBefore, ExpiresAt: in.ExpiresAt})
		}),
	}
}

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
		Handle: present.BookingHandler(present.Get, func(ctx context.Context, call tools.Call, in wire.BookingKey) (booking.Outcome, error) {
			return bookings.Get(ctx, booking.Key(in))
		}),
	}
}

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

func ModifyBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:  "modify_booking",
		Title: "Change Booking",
		Description: "Use this when the guest wants other dates, another room or package, other extras, another party or corrected details on a booking " +
			"that they have. Give only what changes. " + rehearseFirst +
			"Show the guest the new total. Only when they agree, call it again with the same arguments, confirm: true and expectedTotal. " +
			"If a change fails, the booking stands as it was.",
		Input: tools.Object(keyRequired, keyProperties, tools.RoomProperty, tools.ChoiceProperties, tools.StayProperties, consentProperties,
			termsProperty, tools.Properties{
				"extras":        tools.StayProperties["extras"].Described("The whole new list of extras. An empty list removes them all."),
				"guestDetails":  tools.Object(nil, tools.GuestProperties, tools.PartyProperties).Described("Only the details that change."),
				"addRequest":    tools.Text(500, "A wish to add. guestDetails.specialRequests would replace the earlier ones."),
				"expectedTotal": tools.Amount("Required with confirm: the whole new total that the guest agreed to, not the difference."),
			}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to change the booking. Please look it up before you try again.",
		Handle: present.BookingHandler(present.Modify, func(ctx context.Context, call tools.Call, in wire.ModifyBookingInput) (booking.Outcome, error) {
			change := tools.Change(in.BookingChange)
			change.AddRequest = in.AddRequest
			return bookings.Modify(ctx, call.Actor(booking.AsGuest), booking.Key(in.BookingKey), change, tools.TermsConsent(in.TermsConsent, in.ExpectedTotal))
		}),
	}
}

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
		Handle: present.BookingHandler(present.Cancel, func(ctx context.Context, call tools.Call, in wire.CancelBookingInput) (booking.Outcome, error) {
			return bookings.Cancel(ctx, call.Actor(booking.AsGuest), booking.Key(in.BookingKey), in.Room, tools.Consent(in.Consent, in.ExpectedFee))
		}),
	}
}
