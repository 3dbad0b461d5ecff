package tools

import (
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// The arguments that guests' and staff's booking tools have in common.
var (
	ChoiceProperties = Properties{
		"recommendationId": Text(200, "From a search; enough alone."),
		"packageId":        Text(100, "With roomId, in place of recommendationId: any package of that room."),
		"roomId":           Text(100, ""),
	}
	PartyProperties = Properties{
		"numberOfAdults":   Integer(1, hotel.MaxGuestsPerRoom, "In this room."),
		"numberOfChildren": Integer(0, hotel.MaxGuestsPerRoom-1, "Under 18."),
		"childAges":        List(Integer(0, hotel.AssumedChildAge, ""), hotel.MaxGuestsPerRoom-1, "On arrival."),
	}
	GuestProperties = Properties{
		"firstName":       Text(50, ""),
		"lastName":        Text(50, ""),
		"email":           Text(254, ""),
		"phone":           Text(40, "With its country code if known."),
		"specialRequests": Text(500, "Wishes, such as a cot. No card, passport or health details."),
	}
	StayProperties = Properties{
		"arrival":     Date("Check-in, YYYY-MM-DD."),
		"departure":   Date("Check-out; at most 30 nights later, unless the hotel says otherwise."),
		"extras":      List(Text(100, ""), hotel.MaxExtras, "Codes. In a group, those priced by the person go with every room, the others with the first."),
		"extraCounts": Counts(hotel.MaxExtraCount, hotel.MaxExtras, "How many of an extra, by its code."),
		"promoCode":   Text(hotel.MaxID, "Only one that the guest gave."),
	}
	NewBookingProperties = Properties{
		"additionalRooms": List(Object([]string{"numberOfAdults"}, ChoiceProperties.Bare(), PartyProperties.Bare()), hotel.MaxRoomsPerStay-1,
			"The rooms after the first, such as a combination's, each with its own party. All are booked or none."),
		"locale":         Text(35, "The guest's language, such as de; their mail is in it."),
		"idempotencyKey": Text(255, "16 or more random characters, so that a retry cannot book twice."),
	}
	LocaleProperty = Properties{"locale": Text(35, "The guest's language, such as de.")}
	RoomProperty   = Properties{
		"room": Integer(1, hotel.MaxRoomsPerStay, "One room of several, by its position from 1. Default: all."),
	}
)

func Request(in wire.BookingRequest) booking.Request {
	request := booking.Request{
		Choice: booking.Choice(in.Choice), Arrival: in.Arrival, Departure: in.Departure, GuestDetails: guestDetails(in.GuestDetails),
		Extras: in.Extras, ExtraCounts: in.ExtraCounts, PromoCode: in.PromoCode, Locale: in.Locale, IdempotencyKey: in.IdempotencyKey,
	}
	for _, more := range in.AdditionalRooms {
		request.AdditionalRooms = append(request.AdditionalRooms, booking.AdditionalRoom{Choice: booking.Choice(more.Choice), Party: booking.Party(more.Party)})
	}
	return request
}

func Change(in wire.BookingChange) booking.Change {
	return booking.Change{
		Room: in.Room, Choice: booking.Choice(in.Choice), Arrival: in.Arrival, Departure: in.Departure,
		GuestDetails: guestDetails(in.GuestDetails), Extras: in.Extras, ExtraCounts: in.ExtraCounts, PromoCode: in.PromoCode,
	}
}

func Consent(in wire.Consent, expected *float64) booking.Consent {
	return booking.Consent{Confirm: in.Confirm, Token: in.ConfirmationToken, Expected: expected}
}

func TermsConsent(in wire.TermsConsent, expected *float64) booking.Consent {
	consent := Consent(in.Consent, expected)
	consent.Terms = in.ExpectedTerms
	return consent
}

func guestDetails(in *wire.GuestDetails) *booking.GuestDetails {
	if in == nil {
		return nil
	}
	return &booking.GuestDetails{
		FirstName: in.FirstName, LastName: in.LastName, Email: in.Email, Phone: in.Phone, Party: booking.Party(in.Party), SpecialRequests: in.SpecialRequests,
	}
}
