package channels

import (
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// The types of a BookingEvent.
const (
	eventCreated   = "booking.created"
	eventChanged   = "booking.changed"
	eventCancelled = "booking.cancelled"
)

// BookingEvent is the body of POST /api/v1/bookings.
type BookingEvent struct {
	// ID is the receipt's, and the same in every try. Sequence rises from event to event.
	ID         string       `json:"id"`
	Sequence   int64        `json:"sequence"`
	Type       string       `json:"type"`
	OccurredAt time.Time    `json:"occurredAt"`
	Booking    eventBooking `json:"booking"`
}

type eventBooking struct {
	ConfirmationNumber string      `json:"confirmationNumber"`
	Reference          string      `json:"reference,omitempty"`
	PMSNumber          string      `json:"pmsConfirmationNumber,omitempty"`
	PMSID              string      `json:"pmsBookingId,omitempty"`
	Status             string      `json:"status"`
	Currency           string      `json:"currency"`
	TotalPrice         float64     `json:"totalPrice"`
	AmountPaid         float64     `json:"amountPaid"`
	CancellationFee    float64     `json:"cancellationFee"`
	Guest              *eventGuest `json:"guest,omitempty"`
	Rooms              []eventRoom `json:"rooms"`
	// PaymentSchedule adds up to TotalPrice. A cancelled booking has none.
	PaymentSchedule []eventDue `json:"paymentSchedule,omitempty"`
}

type eventDue struct {
	DueOn  string  `json:"dueOn"`
	Amount float64 `json:"amount"`
}

type eventGuest struct {
	FirstName       string `json:"firstName"`
	LastName        string `json:"lastName"`
	Email           string `json:"email"`
	Phone           string `json:"phone"`
	SpecialRequests string `json:"specialRequests,omitempty"`
}

type eventRoom struct {
	Room             string   `json:"room"`
	RoomID           string   `json:"roomId"`
	PackageID        string   `json:"packageId"`
	Arrival          string   `json:"arrival"`
	Departure        string   `json:"departure"`
	NumberOfAdults   int      `json:"numberOfAdults"`
	NumberOfChildren int      `json:"numberOfChildren"`
	ChildAges        []int    `json:"childAges,omitempty"`
	Extras           []string `json:"extras,omitempty"`
	TotalPrice       float64  `json:"totalPrice"`
	Cancelled        bool     `json:"cancelled"`
	// ExtraCounts has those of Extras that were chosen more than once.
	ExtraCounts      map[string]int `json:"extraCounts,omitempty"`
	CompulsoryExtras []string       `json:"compulsoryExtras,omitempty"`
	// PromoCode is set only if it has lowered the price.
	PromoCode string       `json:"promoCode,omitempty"`
	Offers    []eventOffer `json:"offers,omitempty"`
	// PaidOnSite is the part of TotalPrice that no deposit or fee has.
	PaidOnSite float64 `json:"paidOnSite,omitempty"`
	// EarlierRooms have the nights before a move during the stay, and Room has the rest.
	EarlierRooms []eventLodging `json:"earlierRooms,omitempty"`
}

type eventLodging struct {
	Room      string `json:"room"`
	Arrival   string `json:"arrival"`
	Departure string `json:"departure"`
}

// eventOffer has the Amount that it saves.
type eventOffer struct {
	Name   string  `json:"name"`
	Amount float64 `json:"amount"`
}

// Listen queues for the hotel's own system whatever happens to a confirmed booking.
func Listen(tx Tx, event booking.Event) error {
	kind := eventType(event)
	if tx.Hotel().PMS == nil || kind == "" {
		return nil
	}
	if err := tx.AddPush(Push{BookingID: event.Booking.ID, Event: newEvent(kind, event, tx.Hotel().Zone())}); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: pushJob})
}

// eventType is empty for holds and scheduled bookings, which are not made yet, and for imports, which that system has already.
func eventType(event booking.Event) string {
	action, status := event.Receipt.Action, event.Booking.Status
	wasConfirmed := action == booking.ActionMove
	if event.Before != nil {
		wasConfirmed = event.Before.Status == booking.Confirmed
	}
	switch {
	case action == booking.ActionImport, action == booking.ActionPin, action == booking.ActionAskForPayment:
	case action == booking.ActionAwaitChange, action == booking.ActionDropChange:
	case status == booking.Confirmed && wasConfirmed:
		return eventChanged
	case status == booking.Confirmed:
		return eventCreated
	case status == booking.Cancelled && wasConfirmed:
		return eventCancelled
	}
	return ""
}

func newEvent(kind string, event booking.Event, zone *time.Location) BookingEvent {
	b := event.Booking
	major := b.Currency.Major
	told := eventBooking{
		ConfirmationNumber: b.Number, Reference: b.Reference, Status: string(b.Status), Currency: b.Currency.Code,
		TotalPrice: major(b.Total()), AmountPaid: major(b.Kept()), CancellationFee: major(b.Fees()),
	}
	for _, room := range b.Rooms {
		told.Rooms = append(told.Rooms, newEventRoom(room, b.Currency))
	}
	if b.Status.Live() {
		for _, due := range b.PaymentSchedule(b.Total(), hotel.Clock{Real: func() time.Time { return event.Receipt.At }}.At(zone)) {
			told.PaymentSchedule = append(told.PaymentSchedule, eventDue{due.On.String(), major(due.Amount)})
		}
	}
	return BookingEvent{ID: event.Receipt.ID, Type: kind, OccurredAt: event.Receipt.At.UTC().Truncate(time.Second), Booking: told}
}

func newEventRoom(room *booking.Room, currency hotel.Currency) eventRoom {
	sold, quote := room.Sold, &room.Sold.Quote
	told := eventRoom{
		Room: room.Number, RoomID: room.KindID, PackageID: room.PackageID, Arrival: room.Stay.Arrival.String(), Departure: room.Stay.Departure.String(),
		NumberOfAdults: room.Party.Adults, NumberOfChildren: room.Party.Children, ChildAges: room.Party.ChildAges,
		Extras: hotel.ExtraCodes(sold.Extras), ExtraCounts: hotel.ExtraCounts(sold.Extras), CompulsoryExtras: hotel.ExtraCodes(sold.Compulsory),
		TotalPrice: currency.Major(quote.Total), PaidOnSite: currency.Major(quote.Total - quote.Payable()), PromoCode: quote.UsedCode(), Cancelled: room.Cancelled,
	}
	for _, offer := range quote.Offers {
		told.Offers = append(told.Offers, eventOffer{offer.Name, currency.Major(offer.Amount)})
	}
	for _, earlier := range room.Earlier {
		told.EarlierRooms = append(told.EarlierRooms, eventLodging{earlier.Number, earlier.Stay.Arrival.String(), earlier.Stay.Departure.String()})
	}
	return told
}

// complete adds what is read only as an event is sent: the guest, who may have been erased since, and the other system's numbers.
func (p Push) complete(guest booking.Guest, known PMSNumber) BookingEvent {
	event := p.Event
	event.Sequence, event.Booking.PMSNumber, event.Booking.PMSID = p.ID, known.Number, known.ID
	event.Booking.Guest = &eventGuest{
		FirstName: guest.FirstName, LastName: guest.LastName, Email: guest.Email, Phone: guest.Phone, SpecialRequests: guest.SpecialRequests,
	}
	return event
}
