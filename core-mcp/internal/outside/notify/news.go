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
	// FormerStay and FormerTotal are set by a change that alters them.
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
	if event.Receipt.Action == booking.ActionModify {
		if booking.EmailKey(before.Guest.Email) != booking.EmailKey(b.Guest.Email) {
			news.FormerEmail = before.Guest.Email
		}
		if before.Stay() != b.Stay() {
			news.Facts.FormerStay = before.Stay()
		}
		if before.Total() != b.Total() {
			news.Facts.FormerTotal = before.Total()
		}
	}
	return news
}

// atEvent is the booking as it stood at the event, with today's guest.
func (f Facts) atEvent(current *booking.Booking) *booking.Booking {
	b := *current
	b.Status, b.Rooms = f.Status, nil
	for i, room := range f.Rooms {
		b.Rooms = append(b.Rooms, &booking.Room{
			Position: i + 1, Number: room.Number, Stay: room.Stay, Party: room.Party, Sold: room.Sold, Cancelled: room.Cancelled,
		})
	}
	return &b
}

// sameSale reports whether a guest would see no difference between the two but in their own details.
func sameSale(a, b *booking.Booking) bool {
	return a.Status == b.Status && slices.EqualFunc(a.Rooms, b.Rooms, func(x, y *booking.Room) bool {
		return x.Stay == y.Stay && x.Party.Same(y.Party) && x.Cancelled == y.Cancelled &&
			x.Sold.KindName == y.Sold.KindName && x.Sold.PackageName == y.Sold.PackageName && x.Sold.Quote.Total == y.Sold.Quote.Total
	})
}
