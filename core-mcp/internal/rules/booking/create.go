package booking

import (
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// numberLength gives a confirmation number 50 random bits.
const numberLength = 10

// Create makes a booking, all rooms or none. A guest's is under the hotel's
// guarantee; anyone else's is confirmed at once.
func (l *Ledger) Create(order Order) (Event, error) {
	b := l.newBooking(order)
	for i, ordered := range order.Rooms {
		if !order.IgnoreRules {
			if unsold := pricing.CheckRules(l.Hotel, ordered.Offer, hotel.Stay{}, l.Now); unsold != nil {
				return Event{}, unsold.Cause
			}
		}
		quote, unsold := l.quote(ordered)
		if unsold != nil {
			return Event{}, unsold.Cause
		}
		b.Rooms[i].Sold = sell(l.Hotel, ordered.Offer, quote)
	}
	if l.byGuest() {
		if err := l.askGuarantee(b); err != nil {
			return Event{}, err
		}
	}
	if err := l.insert(b, order); err != nil {
		return Event{}, err
	}
	return l.publish(ActionCreate, Event{Booking: b})
}

func (l *Ledger) quote(ordered OrderedRoom) (hotel.Quote, *pricing.Refusal) {
	if ordered.AgreedTotal != nil {
		return pricing.Agreed(*ordered.AgreedTotal, ordered.Stay.Nights()), nil
	}
	return pricing.Price(l.Hotel, ordered.Offer, nil)
}

func (l *Ledger) newBooking(order Order) *Booking {
	b := &Booking{
		Number: newCode("BK", numberLength), Status: Confirmed, Source: order.Source, Reference: order.Reference,
		Guest: order.Guest, Locale: firstLocale(order.Locale, l.Hotel.Language), Currency: l.Hotel.Currency,
		Guarantee: hotel.GuaranteeNone, CreatedAt: l.Now.Real,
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
	for i, room := range b.Rooms {
		if number := order.Rooms[i].Number; b.Status == Confirmed || b.Status == Pending {
			err = l.seat(b, room, allot.Request{Room: number, Only: number != ""})
		} else {
			err = l.Tx.SaveRoom(b.ID, room)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
