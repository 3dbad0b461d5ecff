// Package guest holds the tools that a guest's assistant may call, a file a topic.
package guest

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// Some hosts show a model no instructions, so each tool that writes says this itself.
const rehearseFirst = "Call it first WITHOUT confirm, which only rehearses. "

var (
	keyProperties = tools.Properties{
		"confirmationNumber": tools.Text(40, "Starts with BK."),
		"email":              tools.Text(254, "The booking's."),
	}
	keyRequired = []string{"confirmationNumber", "email"}

	consentProperties = tools.Properties{
		"confirm":           tools.Flag("True only once the guest has said yes."),
		"confirmationToken": tools.Text(200, "The widget's. Leave out."),
	}

	termsProperty = tools.Properties{"expectedTerms": tools.Text(40, "The rehearsal's termsVersion.")}

	newGuestProperty   = newGuest("firstName", "lastName", "email", "phone", "numberOfAdults")
	phonelessProperty  = newGuest("firstName", "lastName", "email", "numberOfAdults")
	newBookingRequired = []string{"arrival", "departure", "guestDetails"}
)

func newGuest(required ...string) tools.Properties {
	return tools.Properties{
		"guestDetails": tools.Object(required, tools.GuestProperties, tools.PartyProperties).
			Described("Who books, and the party of the first room. Ask; never invent."),
	}
}

// withOptionalPhone keeps a model from asking for a phone number at a hotel that needs none.
func withOptionalPhone(guest tools.Properties, tool tools.Tool) tools.Tool {
	input := tool.Input.With(guest)
	tool.InputFor = func(h *hotel.Hotel) tools.Schema {
		if !h.PhoneOptional {
			return nil
		}
		return input
	}
	return tool
}

func CreateBooking(bookings *booking.Service) tools.Tool {
	return withOptionalPhone(phonelessProperty, tools.Tool{
		Name:  "create_booking",
		Title: "Create Booking",
		Description: "Use this to book a stay from a search, with the same dates, party, extras and code. " + rehearseFirst +
			"Show the guest the total and the cancellation terms. Only if they agree to owe it, repeat the call with confirm: true and expectedTotal. " +
			"It is booked only if status is confirmed; if pending, the guest must do as the message says.",
		Input: tools.Object(newBookingRequired, tools.ChoiceProperties, tools.StayProperties, newGuestProperty, tools.NewBookingProperties, consentProperties,
			termsProperty, tools.Properties{"expectedTotal": tools.Amount("Required with confirm: the rehearsal's totalPrice.")}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to complete booking. Please try again or contact support. Sending the same request again cannot book twice.",
		Handle: present.BookingHandler(present.Create, func(ctx context.Context, call tools.Call, in wire.CreateBookingInput) (booking.Outcome, error) {
			return bookings.Create(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.TermsConsent(in.TermsConsent, in.ExpectedTotal))
		}),
	})
}

func ScheduleBooking(bookings *booking.Service) tools.Tool {
	return withOptionalPhone(phonelessProperty.Bare(), tools.Tool{
		Name:  "schedule_booking",
		Title: "Schedule Booking",
		Description: "Use this for the waiting list: a room is sold out or not yet on sale, or is to be booked later. " +
			"The hotel books it by itself when it can, first come first served, never above maxTotalPrice. " +
			"Arguments are as in create_booking; take roomId and packageId from get_hotel_info. " + rehearseFirst +
			"Only if the guest agrees to owe up to maxTotalPrice, repeat the call with confirm: true.",
		Input: tools.Object(append([]string{"maxTotalPrice"}, newBookingRequired...), tools.ChoiceProperties.Bare(), tools.StayProperties.Bare(),
			newGuestProperty.Bare(), tools.NewBookingProperties.Bare(), consentProperties, termsProperty.Bare(), tools.Properties{
				"maxTotalPrice": tools.Amount("For the whole stay and all rooms, with taxes."),
				"notBefore":     tools.Text(40, "When to start trying, as 2027-03-01T09:00:00+01:00."),
				"expiresAt":     tools.Text(40, "When to stop, likewise. Default: the end of the arrival day."),
			}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to schedule the booking. Please try again or contact support.",
		Handle: present.BookingHandler(present.Schedule, func(ctx context.Context, call tools.Call, in wire.ScheduleBookingInput) (booking.Outcome, error) {
			return bookings.Schedule(ctx, call.Actor(booking.AsGuest), tools.Request(in.BookingRequest), tools.TermsConsent(in.TermsConsent, nil),
				booking.ScheduleRequest{MaxTotalPrice: in.MaxTotalPrice, NotBefore: in.NotBefore, ExpiresAt: in.ExpiresAt})
		}),
	})
}

func GetBooking(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:        "get_booking",
		Title:       "Get Booking",
		Description: "Use this for a booking's status, dates, total, requests and cancellation terms. If the number is lost, use resend_confirmation.",
		Input:       tools.Object(keyRequired, keyProperties, tools.LocaleProperty.Bare()),
		Output:      wire.BookingResult{},
		Effect:      tools.Reads,
		Failure:     "Unable to look up the booking. Please try again.",
		Handle: present.BookingHandler(present.Get, func(ctx context.Context, call tools.Call, in wire.BookingKey) (booking.Outcome, error) {
			return bookings.Get(ctx, booking.Key(in))
		}),
	}
}

func ListMyBookings(bookings *booking.Service) tools.Tool {
	return tools.Tool{
		Name:        "list_my_bookings",
		Title:       "List My Bookings",
		Description: "Use this for the signed-in guest's latest 50 bookings, each with the number and email that the other tools need.",
		Input:       tools.Object(nil, tools.LocaleProperty.Bare()),
		Output:      wire.BookingList{},
		Effect:      tools.Reads,
		Failure:     "Unable to list your bookings. Please try again.",
		Handle: func(ctx context.Context, call tools.Call) (tools.Reply, error) {
			outcomes, err := bookings.List(ctx, call.Actor(booking.AsGuest))
			if err != nil {
				return tools.Reply{}, err
			}
			list := wire.BookingList{Bookings: []wire.ListedBooking{}}
			text := fmt.Sprintf("You have %d booking(s).", len(outcomes))
			for _, o := range outcomes {
				o = o.ForGuest(call.Locale)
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
		Description: "Use this to change a booking's dates, room, package, extras, party or details, or to add a request. " +
			"Give only what changes, as in create_booking. " + rehearseFirst +
			"Show the guest the new total. Only if they agree, repeat the call with confirm: true and expectedTotal. If it fails, the booking stands.",
		Input: tools.Object(keyRequired, keyProperties, tools.LocaleProperty.Bare(), tools.RoomProperty, tools.ChoiceProperties.Bare(), tools.StayProperties.Bare(),
			consentProperties, termsProperty.Bare(), tools.Properties{
				"extras":        tools.StayProperties["extras"].Described("The whole new list; [] removes all."),
				"guestDetails":  tools.Object(nil, tools.GuestProperties.Bare(), tools.PartyProperties.Bare()).Described("The guest and the party."),
				"addRequest":    tools.Text(500, "A wish to add; specialRequests would replace the earlier ones."),
				"expectedTotal": tools.Amount("Required with confirm: the whole new total, even if unchanged."),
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
		Description: "Use this to cancel a booking, one room of it, or a place on the waiting list, for good. " + rehearseFirst +
			"Show the guest the fee. Only if they agree, repeat the call with confirm: true and expectedFee.",
		Input: tools.Object(keyRequired, keyProperties, tools.LocaleProperty.Bare(), tools.RoomProperty, consentProperties, tools.Properties{
			"expectedFee": tools.Amount("The rehearsal's fee."),
		}),
		Output: wire.BookingResult{},
		Effect: tools.Destroys, OpenWorld: true, Idempotent: true,
		Failure: "Unable to cancel the booking. Please look it up before you try again.",
		Handle: present.BookingHandler(present.Cancel, func(ctx context.Context, call tools.Call, in wire.CancelBookingInput) (booking.Outcome, error) {
			return bookings.Cancel(ctx, call.Actor(booking.AsGuest), booking.Key(in.BookingKey), in.Room, tools.Consent(in.Consent, in.ExpectedFee))
		}),
	}
}
