package booking

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

// Order is a booking to be made.
type Order struct {
	Guest     Guest
	Locale    string
	Source    Source
	Reference string
	Rooms     []OrderedRoom
	// IgnoreRules lets staff pass over restrictions and the booking horizon.
	IgnoreRules bool
}

// OrderedRoom is one room of an Order.
type OrderedRoom struct {
	pricing.Offer
	// Number, if set, is the very room to take.
	Number string
	Pinned bool
	// AgreedTotal, if set, replaces the hotel's prices.
	AgreedTotal *hotel.Money
}

// Order reads and checks a request's arguments.
func (l *Ledger) Order(request wire.BookingRequest) (Order, error) {
	stay, err := hotel.ParseStay(request.Arrival, request.Departure)
	if err != nil {
		return Order{}, err
	}
	if err := stay.Check(l.Now.Today); err != nil {
		return Order{}, err
	}
	if request.GuestDetails == nil {
		return Order{}, fault.Invalid("guestDetails", "guestDetails is required: firstName, lastName, email, phone and numberOfAdults")
	}
	if len(request.AdditionalRooms) >= hotel.MaxRoomsPerStay {
		return Order{}, fault.Invalid("additionalRooms", "A booking can hold at most %d rooms", hotel.MaxRoomsPerStay)
	}
	order := Order{Source: FromGuest, Locale: firstLocale(request.Locale, l.Actor.Locale, l.Hotel.Language)}
	if order.Guest, err = (Guest{}).with(request.GuestDetails, true, !l.byGuest()); err != nil {
		return Order{}, err
	}

	first, err := l.offer(request.Choice, request.GuestDetails.Party, stay, "", "guestDetails.")
	if err != nil {
		return Order{}, err
	}
	if first.Extras, err = l.Hotel.ChooseExtras(request.Extras); err != nil {
		return Order{}, err
	}
	order.Rooms = []OrderedRoom{{Offer: first}}
	for i, more := range request.AdditionalRooms {
		prefix := fmt.Sprintf("additionalRooms.%d.", i)
		offer, err := l.offer(more.Choice, more.Party, stay, prefix, prefix)
		if err != nil {
			return Order{}, err
		}
		offer.Extras = hotel.ExtrasOfRoom(first.Extras, false)
		order.Rooms = append(order.Rooms, OrderedRoom{Offer: offer})
	}
	return order, nil
}

func (l *Ledger) offer(choice wire.Choice, party wire.Party, stay hotel.Stay, choicePrefix, partyPrefix string) (offer pricing.Offer, err error) {
	offer = pricing.Offer{Stay: stay, Party: changedParty(hotel.Party{}, party)}
	if err := offer.Party.Check(1, partyPrefix); err != nil {
		return offer, err
	}
	if offer.Kind, offer.Package, err = choose(l.Hotel, choice, choicePrefix); err != nil {
		return offer, err
	}
	if refusal := pricing.CheckSize(l.Hotel, offer); refusal != nil {
		return offer, fault.Invalid(partyPrefix+"numberOfAdults", "%s", refusal.Message)
	}
	return offer, nil
}

// changedParty is the party with whatever was given in place of what it had.
func changedParty(party hotel.Party, given wire.Party) hotel.Party {
	if given.NumberOfAdults != nil {
		party.Adults = *given.NumberOfAdults
	}
	sameChildren := given.NumberOfChildren == nil || *given.NumberOfChildren == party.Children
	if len(given.ChildAges) == 0 && sameChildren {
		return party
	}
	return hotel.NewParty(party.Adults, given.NumberOfChildren, given.ChildAges)
}

// choose finds the kind and package that a choice names.
func choose(h *hotel.Hotel, choice wire.Choice, prefix string) (kind *hotel.Kind, pkg *hotel.Package, err error) {
	const searchAgain = "Use an id from find_stay_options."
	if choice.RecommendationID != "" {
		if kind, pkg = h.Recommendation(choice.RecommendationID); kind == nil {
			return nil, nil, fault.New(fault.NotFound, "There is no offer %.80q. %s", choice.RecommendationID, searchAgain).In(prefix + "recommendationId")
		}
		if (choice.RoomID != "" && choice.RoomID != kind.ID) || (choice.PackageID != "" && choice.PackageID != pkg.ID) {
			return nil, nil, fault.Invalid(prefix+"recommendationId",
				"recommendationId is room %s in package %s, but roomId or packageId says otherwise. Give recommendationId alone, or packageId with roomId.", kind.ID, pkg.ID)
		}
	} else {
		if choice.PackageID == "" && len(h.Offered()) == 1 {
			choice.PackageID = h.Offered()[0].ID
		}
		if choice.RoomID == "" || choice.PackageID == "" {
			return nil, nil, fault.Invalid(prefix+"recommendationId", "Give recommendationId, or packageId with roomId. %s", searchAgain)
		}
		if kind = h.Kind(choice.RoomID); kind == nil {
			return nil, nil, fault.New(fault.NotFound, "There is no room %.80q. %s", choice.RoomID, searchAgain).In(prefix + "roomId")
		}
		if pkg = h.Package(choice.PackageID); pkg == nil {
			return nil, nil, fault.New(fault.NotFound, "There is no package %.80q. %s", choice.PackageID, searchAgain).In(prefix + "packageId")
		}
	}
	if !pkg.Admits(kind) {
		return nil, nil, fault.Invalid(prefix+"packageId", "%s is not sold in the package %s. Its packages: %s", kind.Name, pkg.Name, packagesOf(h, kind))
	}
	return kind, pkg, nil
}

// packagesOf is for a guest who waits for a sold-out room, whose packages no search shows.
func packagesOf(h *hotel.Hotel, kind *hotel.Kind) string {
	var ids []string
	for _, pkg := range h.Offered() {
		if pkg.Admits(kind) {
			ids = append(ids, pkg.ID)
		}
	}
	return cmp.Or(strings.Join(ids, ", "), "none")
}

// firstLocale is the first well-formed language tag.
func firstLocale(tags ...string) string {
	const longestTag = 35
	for _, text := range tags {
		if tag, err := language.Parse(text); err == nil && len(text) <= longestTag && tag != language.Und {
			return tag.String()
		}
	}
	return "en"
}

// refused turns pricing's refusal into the fault of a booking.
func refused(refusal *pricing.Refusal) error {
	if refusal.Reason == pricing.TooSmall {
		return fault.Invalid("guestDetails.numberOfAdults", "%s", refusal.Message)
	}
	return fault.New(fault.NoAvailability, "%s", refusal.Message)
}
