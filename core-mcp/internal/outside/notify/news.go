package notify

import (
	"cmp"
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
	notBooked       Topic = "not_booked"
	notChanged      Topic = "not_changed"
	refunded        Topic = "refunded"
	askToSaveCard   Topic = "ask_to_save_card"
	askToTransfer   Topic = "ask_to_transfer"
	transferAwaited Topic = "transfer_awaited"
	paymentDue      Topic = "payment_due"
	paid            Topic = "paid"
	approveFee      Topic = "approve_fee"
	noShow          Topic = "no_show"
	reinstated      Topic = "reinstated"
	feeTaken        Topic = "fee_taken"
	feeWaived       Topic = "fee_waived"
	repaid          Topic = "repaid"
)

// leavesStay is true of news that changes nothing about the stay.
func (t Topic) leavesStay() bool {
	return t == refunded || t == paid || t == paymentDue || t == approveFee || t == feeTaken || t == feeWaived || t == repaid || t == notChanged
}

// overtaken reports whether the mail wants something of the guest that the booking, as it is now, does not.
func (d draft) overtaken() bool {
	switch b := d.current; d.Facts.Topic {
	case askToConfirm, askToTransfer, transferAwaited:
		return b.Status != booking.Pending
	case paymentDue:
		return b.Status != booking.Confirmed || d.asked() == 0
	case askToPay, askToPayAgain, askToSaveCard:
		// With no payment link yet, its own mail is still to come.
		return b.Status != booking.Pending || b.Payment.URL == ""
	case approveFee:
		return b.FeeDue() == 0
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
	// Received is what the event itself brought in, and UpTo the date of the last part that it asks for.
	Received hotel.Money `json:"received,omitempty"`
	UpTo     hotel.Day   `json:"upTo,omitzero"`
	// Undone is the fee that it waives, or the refund that staff have recorded.
	Undone hotel.Money `json:"undone,omitempty"`
	// Answer is why a change was not made.
	Answer booking.Answer `json:"answer,omitempty"`
	// NoWorker is true if no worker was alive, so that nobody was told to expect a message.
	NoWorker bool `json:"unpromised,omitempty"`
}

type roomFacts struct {
	Number    string       `json:"number,omitempty"`
	Stay      hotel.Stay   `json:"stay"`
	Party     hotel.Party  `json:"party"`
	Sold      booking.Sold `json:"sold"`
	Cancelled bool         `json:"cancelled,omitempty"`
	Fee       hotel.Money  `json:"fee,omitempty"`
}

func newsOf(topic Topic, event booking.Event) News {
	b := event.Booking
	news := News{ID: event.Receipt.ID, BookingID: b.ID, At: event.Receipt.At, Facts: Facts{
		Topic: topic, Status: b.Status, Paid: b.Kept(), Fee: event.Fee(), Refund: event.Refund, UpTo: event.UpTo, Answer: event.Answer,
	}}
	for _, room := range b.Rooms {
		news.Facts.Rooms = append(news.Facts.Rooms, roomFacts{room.Number, room.Stay, room.Party, room.Sold, room.Cancelled, room.Fee})
	}
	before := event.Before
	if before == nil {
		return news
	}
	news.Facts.Was, news.Facts.Received = before.Status, b.Sum(booking.Paid)-before.Sum(booking.Paid)
	if before.AwaitsRoom() && b.Schedule != nil {
		// Its guest has heard nothing since it was scheduled.
		news.Facts.Was = booking.Scheduled
	}
	switch topic {
	case feeWaived:
		news.Facts.Undone = event.Waived()
	case repaid:
		news.Facts.Undone = -event.Received()
	}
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
		// 1.0.0 stored no fee with the news, and never changed one.
		if room.Fee = cmp.Or(was.Fee, room.Fee); !was.Cancelled {
			room.Fee = 0
		}
		b.Rooms = append(b.Rooms, &room)
	}
	back := current.Sum(booking.Refunded)
	b.Entries = []booking.Entry{{Kind: booking.Charged, Amount: b.Cost()}, {Kind: booking.Paid, Amount: f.Paid + back}, {Kind: booking.Refunded, Amount: back}}
	return &b
}
