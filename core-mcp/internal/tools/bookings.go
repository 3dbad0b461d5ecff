package tools

import (
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// The arguments that guests' and staff's booking tools have in common.
var (
	ChoiceProperties = Properties{
		"recommendationId": Text(200, "The id of a recommendation from find_stay_options. It is enough alone."),
		"packageId":        Text(100, "With roomId, in place of recommendationId. Use it to buy a room in one of its otherPackages."),
		"roomId":           Text(100, "With packageId, in place of recommendationId."),
	}
	PartyProperties = Properties{
		"numberOfAdults":   Integer(1, hotel.MaxGuestsPerRoom, "Adults in this room."),
		"numberOfChildren": Integer(0, hotel.MaxGuestsPerRoom-1, "Children under 18 in this room."),
		"childAges":        List(Integer(0, hotel.AssumedChildAge, ""), hotel.MaxGuestsPerRoom-1, "Each child's age on arrival, as in the search."),
	}
	GuestProperties = Properties{
		"firstName":       Text(50, "As the guest gave it, in any script."),
		"lastName":        Text(50, "As the guest gave it, in any script."),
		"email":           Text(254, "The guest's own address. Never invent one."),
		"phone":           Text(40, "With its country code if known, such as +1 555 010 0123."),
		"specialRequests": Text(500, "Wishes for the hotel to read. No card, passport or health details."),
	}
	StayProperties = Properties{
		"arrival":   Date("Check-in date, YYYY-MM-DD."),
		"departure": Date("Check-out date, YYYY-MM-DD; at most 30 nights after arrival, unless get_hotel_info says otherwise."),
		"extras": List(Text(100, ""), hotel.MaxExtras, "Codes of the extras that the guest wants, as in the search. "+
			"In a group, those priced by the person are for every room, and the others go with the first."),
		"extraCounts": Counts(hotel.MaxExtraCount, hotel.MaxExtras, "How many of each extra that can be counted, by its code."),
		"promoCode":   Text(hotel.MaxID, "A promotion or company code that the guest gave. Never guess one."),
	}
	NewBookingProperties = Properties{
		"additionalRooms": List(Object([]string{"numberOfAdults"}, ChoiceProperties, PartyProperties), hotel.MaxRoomsPerStay-1,
			"Further rooms for the same dates, booked all or nothing. For a combination from the search, give its first room in recommendationId and "+
				"guestDetails, and the rest here."),
		"locale":         Text(35, "The guest's language, such as en or es, for mail from the hotel."),
		"idempotencyKey": Text(255, "A random string of 16 characters or more. Sending the same one again returns the same booking instead of making another."),
	}
	RoomProperty = Properties{
		"room": Integer(1, hotel.MaxRoomsPerStay, "For a booking of several rooms: the position of the one that is meant, from 1. Leave out for all of them."),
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
