package booking

import (
	"fmt"

	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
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

type OrderedRoom struct {
	pricing.Offer
	// Number, if set, is the very room to take.
	Number string
	Pinned bool
	// AgreedTotal, if set, replaces the hotel's prices.
	AgreedTotal *hotel.Money
}

// Order reads and checks a request's arguments.
func (l *Ledger) Order(request Request) (Order, error) {
	stay, err := hotel.ParseStay(request.Arrival, request.Departure)
	if err != nil {
		return Order{}, err
	}
	if err := stay.Check(l.earliestArrival(), l.longestStay(), l.Hotel.Contact()); err != nil {
		return Order{}, err
	}
	if request.GuestDetails == nil {
		return Order{}, refusal.Invalid("guestDetails", "guestRequired")
	}
	if len(request.AdditionalRooms) >= hotel.MaxRoomsPerStay {
		return Order{}, refusal.Invalid("additionalRooms", "tooManyRooms", "max", hotel.MaxRoomsPerStay)
	}
	order := Order{Source: FromGuest, Locale: firstLocale(request.Locale, l.Actor.Locale, l.Hotel.Language)}
	if order.Guest, err = (Guest{}).with(request.GuestDetails, true, !l.byGuest(), l.Hotel.PhoneOptional); err != nil {
		return Order{}, err
	}

	first, err := l.offer(request.Choice, request.GuestDetails.Party, stay, "", "guestDetails.")
	if err != nil {
		return Order{}, err
	}
	if first.Extras, err = l.Hotel.ChooseExtras(request.Extras, request.ExtraCounts); err != nil {
		return Order{}, err
	}
	first.Code = hotel.CodeKey(request.PromoCode)
	order.Rooms = []OrderedRoom{{Offer: first}}
	offers := []pricing.Offer{first}
	for i, more := range request.AdditionalRooms {
		prefix := fmt.Sprintf("additionalRooms.%d.", i)
		offer, err := l.offer(more.Choice, more.Party, stay, prefix, prefix)
		if err != nil {
			return Order{}, err
		}
		offer.Extras, offer.Code = hotel.ExtrasOfRoom(first.Extras, false), first.Code
		order.Rooms, offers = append(order.Rooms, OrderedRoom{Offer: offer}), append(offers, offer)
	}
	for _, offer := range offers {
		if unsold := pricing.CheckExtras(l.Hotel, offer); unsold != nil {
			return Order{}, unsold.Cause
		}
	}
	return order, l.checkCode(0, offers...)
}

// earliestArrival lets staff book a guest who walks in after midnight.
func (l *Ledger) earliestArrival() hotel.Day {
	if l.Actor.Role == AsStaff {
		return l.Now.Today - 1
	}
	return l.Now.Today
}

func (l *Ledger) longestStay() int {
	if l.Actor.Role == AsStaff {
		return hotel.MaxNights
	}
	return l.Hotel.LongestStay()
}

func (l *Ledger) offer(choice Choice, party Party, stay hotel.Stay, choicePrefix, partyPrefix string) (offer pricing.Offer, err error) {
	offer = pricing.Offer{Stay: stay, BookedOn: l.Now.Today, Party: changedParty(hotel.Party{}, party)}
	if err := offer.Party.Check(1, partyPrefix); err != nil {
		return offer, err
	}
	if offer.Kind, offer.Package, err = choose(l.Hotel, choice, choicePrefix); err != nil {
		return offer, err
	}
	if unsold := pricing.CheckSize(l.Hotel, offer); unsold != nil {
		return offer, unsold.Cause.In(partyPrefix + "numberOfAdults")
	}
	return offer, nil
}

// changedParty is the party with whatever was given in place of what it had.
func changedParty(party hotel.Party, given Party) hotel.Party {
	if given.NumberOfAdults != nil {
		party.Adults = *given.NumberOfAdults
	}
	sameChildren := given.NumberOfChildren == nil || *given.NumberOfChildren == party.Children
	if len(given.ChildAges) == 0 && sameChildren {
		return party
	}
	// One more child takes no age from those who were there.
	if len(given.ChildAges) == 0 && *given.NumberOfChildren > party.Children {
		given.ChildAges = party.ChildAges
	}
	return hotel.NewParty(party.Adults, given.NumberOfChildren, given.ChildAges)
}

func choose(h *hotel.Hotel, choice Choice, prefix string) (kind *hotel.Kind, pkg *hotel.Package, err error) {
	if choice.RecommendationID != "" {
		if kind, pkg = h.Recommendation(choice.RecommendationID); kind == nil {
			return nil, nil, refusal.NotFound.New("unknownOffer", "given", choice.RecommendationID).In(prefix + "recommendationId")
		}
		if (choice.RoomID != "" && choice.RoomID != kind.ID) || (choice.PackageID != "" && choice.PackageID != pkg.ID) {
			return nil, nil, refusal.Invalid(prefix+"recommendationId", "choiceConflict", "roomId", kind.ID, "packageId", pkg.ID)
		}
	} else {
		if choice.PackageID == "" && len(h.Offered()) == 1 {
			choice.PackageID = h.Offered()[0].ID
		}
		if choice.RoomID == "" || choice.PackageID == "" {
			return nil, nil, refusal.Invalid(prefix+"recommendationId", "choiceRequired")
		}
		if kind = h.Kind(choice.RoomID); kind == nil {
			return nil, nil, refusal.NotFound.New("unknownRoom", "given", choice.RoomID).In(prefix + "roomId")
		}
		if pkg = h.Package(choice.PackageID); pkg == nil {
			return nil, nil, refusal.NotFound.New("unknownPackage", "given", choice.PackageID).In(prefix + "packageId")
		}
	}
	if !pkg.Admits(kind) {
		return nil, nil, refusal.Invalid(prefix+"packageId", "notInPackage", "room", kind.Name, "package", pkg.Name, "choices", packagesOf(h, kind))
	}
	return kind, pkg, nil
}

// packagesOf is for a guest who waits for a sold-out room, whose packages no search shows.
func packagesOf(h *hotel.Hotel, kind *hotel.Kind) (ids []string) {
	for _, pkg := range h.Offered() {
		if pkg.Admits(kind) {
			ids = append(ids, pkg.ID)
		}
	}
	return ids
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

// numberLength gives a confirmation number 50 random bits.
const numberLength = 10

// Create makes a booking, all rooms or none. A guest's is under the hotel's
// guarantee; anyone else's is confirmed at once. Either waits first for a channel manager.
func (l *Ledger) Create(order Order) (Event, error) {
	b := l.newBooking(order)
	for i, ordered := range order.Rooms {
		ordered.BookedOn = l.Now.Today
		if !order.IgnoreRules {
			if unsold := pricing.CheckRules(l.Hotel, ordered.Offer, nil, l.Now); unsold != nil {
				return Event{}, unsold.Cause
			}
		}
		quote, unsold := l.quote(ordered)
		if unsold != nil {
			return Event{}, unsold.Cause
		}
		b.Rooms[i].Sold = sell(l.Hotel, ordered.Offer, quote)
		l.noteWords(b, b.Rooms[i], nil)
	}
	if l.byGuest() {
		if err := l.askGuarantee(b); err != nil {
			return Event{}, err
		}
	}
	l.awaitRoom(b)
	if err := l.insert(b, order); err != nil {
		return Event{}, err
	}
	return l.publish(ActionCreate, Event{Booking: b})
}

func (l *Ledger) quote(ordered OrderedRoom) (hotel.Quote, *pricing.Refusal) {
	if ordered.AgreedTotal != nil {
		return pricing.Agreed(*ordered.AgreedTotal, ordered.Stay.Nights()), nil
	}
	return pricing.Price(l.Hotel, ordered.Offer)
}

func (l *Ledger) newBooking(order Order) *Booking {
	b := &Booking{
		Number: newCode("BK", numberLength), Status: Confirmed, Source: order.Source, Channel: channelOf(order.Source, l.Actor), Reference: order.Reference,
		Guest: order.Guest, Locale: firstLocale(order.Locale, l.Hotel.Language), Currency: l.Hotel.Currency,
		Guarantee: hotel.GuaranteeNone, CreatedAt: l.Now.Real,
	}
	if terms := l.Hotel.In(b.Locale).Legal.Terms; l.byGuest() {
		b.Accepted = hotel.AcceptedTerms{Version: terms.Version(), URL: terms.URL}
	}
	if l.Actor.Caller.Verified {
		b.Owner = l.Actor.Caller.Subject
	}
	for i, ordered := range order.Rooms {
		b.Rooms = append(b.Rooms, &Room{
			Position: i + 1, KindID: ordered.Kind.ID, PackageID: ordered.Package.ID,
			Number: ordered.Number, Pinned: ordered.Pinned, Stay: ordered.Stay, Party: ordered.Party,
		})
	}
	return b
}

// insert stores a new booking and, if its status holds nights, seats its rooms in their order.
func (l *Ledger) insert(b *Booking, order Order) (err error) {
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	seats := l.seating(b)
	for i, room := range b.Rooms {
		if number := order.Rooms[i].Number; b.Status.holdsNights() {
			err = seats.seat(room, allot.Request{Room: number, Only: number != ""})
		} else {
			err = l.Tx.SaveRoom(b.ID, room)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
