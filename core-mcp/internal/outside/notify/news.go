package notify

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Topic is what a piece of news is about. The values are stored.
type Topic string

const (
	confirmed       Topic = "confirmed"
	askToConfirm    Topic = "ask_to_confirm"
	askToPay        Topic = "ask_to_pay"
	askToPayAgain   Topic = "ask_to_pay_again"
	cannotPay       Topic = "cannot_pay"
	changed         Topic = "changed"
	cancelled       Topic = "cancelled"
	roomCancelled   Topic = "room_cancelled"
	scheduled       Topic = "scheduled"
	holdExpired     Topic = "hold_expired"
	scheduleExpired Topic = "wait_expired"
	refunded        Topic = "refunded"
)

// overtaken reports whether the mail wants something of the guest that the booking, as it is now, does not.
func (t Topic) overtaken(b *booking.Booking) bool {
	switch t {
	case askToConfirm:
		return b.Status != booking.Pending
	case askToPay, askToPayAgain:
		// With no payment link yet, its own mail is still to come.
		return b.Status != booking.Pending || b.Payment.URL == ""
	case cannotPay:
		return b.Status != booking.Pending || !b.Payment.NoLink
	default:
		return false
	}
}

// News is one event as it happened, kept for the messages that tell of it, however late they go out.
// The guest's details are not in it: they are read when a message is sent, so that erasing a guest stops it.
type News struct {
	// ID is the receipt's.
	ID        string
	BookingID int64
	At        time.Time
	// FormerEmail is the address that a change replaced, until it has been told.
	FormerEmail string
	Facts       Facts
}

// Facts are stored as JSON.
type Facts struct {
	Topic  Topic          `json:"topic"`
	Status booking.Status `json:"status"`
	Was    booking.Status `json:"was,omitempty"`
	Rooms  []roomFacts    `json:"rooms"`
	// Changes is what the guest is told of the account of a change, or of one room's cancellation.
	Changes []booking.Difference `json:"changes,omitempty"`
	// FormerStay and FormerTotal are what 1.0.0 stored in its place.
	FormerStay  hotel.Stay  `json:"formerStay,omitzero"`
	FormerTotal hotel.Money `json:"formerTotal,omitempty"`
	// Paid is what the hotel keeps of the payments so far.
	Paid   hotel.Money `json:"paid,omitempty"`
	Fee    hotel.Money `json:"fee,omitempty"`
	Refund hotel.Money `json:"refund,omitempty"`
	// NoWorker is true if no worker was alive, so that nobody was told to expect a message.
	NoWorker bool `json:"unpromised,omitempty"`
}

type roomFacts struct {
	Number    string       `json:"number,omitempty"`
	Stay      hotel.Stay   `json:"stay"`
	Party     hotel.Party  `json:"party"`
	Sold      booking.Sold `json:"sold"`
	Cancelled bool         `json:"cancelled,omitempty"`
}

func newsOf(topic Topic, event booking.Event) News {
	b := event.Booking
	news := News{ID: event.Receipt.ID, BookingID: b.ID, At: event.Receipt.At, Facts: Facts{
		Topic: topic, Status: b.Status, Paid: b.Payment.Paid - b.Payment.Refunded, Fee: event.Fee(), Refund: event.Refund,
	}}
	for _, room := range b.Rooms {
		news.Facts.Rooms = append(news.Facts.Rooms, roomFacts{room.Number, room.Stay, room.Party, room.Sold, room.Cancelled})
	}
	before := event.Before
	if before == nil {
		return news
	}
	news.Facts.Was = before.Status
	if event.Receipt.Action == booking.ActionModify || topic == roomCancelled {
		news.Facts.Changes = slices.DeleteFunc(slices.Clone(event.Receipt.Changes), func(d booking.Difference) bool {
			return !slices.Contains(ofSale, d.What) && !slices.Contains(ofGuest, d.What)
		})
	}
	if event.Receipt.Action == booking.ActionModify && booking.EmailKey(before.Guest.Email) != booking.EmailKey(b.Guest.Email) {
		news.FormerEmail = before.Guest.Email
	}
	return news
}

// Mail tells of these aspects and of no other, so that one which is for staff's eyes cannot reach a guest by being added.
var (
	ofPrice = []booking.Aspect{booking.OfOffers, booking.OfPrice, booking.OfTerms, booking.OfPayments, booking.OfTotal}
	ofSale  = append([]booking.Aspect{
		booking.RoomCancelled, booking.OfDates, booking.OfKind, booking.OfPackage, booking.OfParty, booking.OfExtras, booking.OfCode,
	}, ofPrice...)
	ofGuest = []booking.Aspect{booking.OfName, booking.OfEmail, booking.OfPhone, booking.OfRequests}
)

// altersSale reports whether a guest would see a difference other than in their own details.
func altersSale(differences []booking.Difference) bool {
	return slices.ContainsFunc(differences, func(d booking.Difference) bool { return d.What == booking.OfStatus || slices.Contains(ofSale, d.What) })
}

// account is a copy of the Changes, or what can be told of news that 1.0.0 left queued. b is the booking at the event.
func (f Facts) account(b *booking.Booking) []booking.Difference {
	account := slices.Clone(f.Changes)
	if f.FormerStay != (hotel.Stay{}) {
		account = append(account, booking.Difference{What: booking.OfDates, Before: booking.Facts{Stay: f.FormerStay}, After: booking.Facts{Stay: b.Stay()}})
	}
	if f.FormerTotal != 0 {
		account = append(account,
			booking.Difference{What: booking.OfTotal, Before: booking.Facts{Amount: &f.FormerTotal}, After: booking.Facts{Amount: new(b.Total())}})
	}
	return account
}

// atEvent is the booking as it stood at the event, with today's guest.
func (f Facts) atEvent(current *booking.Booking) *booking.Booking {
	b := *current
	b.Status, b.Rooms = f.Status, nil
	for i, was := range f.Rooms {
		room := *current.Rooms[i]
		room.Number, room.Stay, room.Party, room.Sold, room.Cancelled = was.Number, was.Stay, was.Party, was.Sold, was.Cancelled
		if !was.Cancelled {
			room.Fee = 0
		}
		b.Rooms = append(b.Rooms, &room)
	}
	return &b
}
