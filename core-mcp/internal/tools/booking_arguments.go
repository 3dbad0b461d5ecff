package tools

import (
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/shared/wire"
)

func Request(in wire.BookingRequest) booking.Request {
	request := booking.Request{
		Choice: booking.Choice(in.Choice), Arrival: in.Arrival, Departure: in.Departure, GuestDetails: guestDetails(in.GuestDetails),
		Extras: in.Extras, Locale: in.Locale, IdempotencyKey: in.IdempotencyKey,
	}
	for _, more := range in.AdditionalRooms {
		request.AdditionalRooms = append(request.AdditionalRooms, booking.AdditionalRoom{Choice: booking.Choice(more.Choice), Party: booking.Party(more.Party)})
	}
	return request
}

func Change(in wire.BookingChange) booking.Change {
	return booking.Change{
		Room: in.Room, Choice: booking.Choice(in.Choice), Arrival: in.Arrival, Departure: in.Departure,
		GuestDetails: guestDetails(in.GuestDetails), Extras: in.Extras,
	}
}

func Consent(in wire.Consent, expected *float64) booking.Consent {
	return booking.Consent{Confirm: in.Confirm, Token: in.ConfirmationToken, Expected: expected}
}

func guestDetails(in *wire.GuestDetails) *booking.GuestDetails {
	if in == nil {
		return nil
	}
	return &booking.GuestDetails{
		FirstName: in.FirstName, LastName: in.LastName, Email: in.Email, Phone: in.Phone, Party: booking.Party(in.Party), SpecialRequests: in.SpecialRequests,
	}
}
