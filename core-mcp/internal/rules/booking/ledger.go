package booking

import (
	"fmt"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Ledger applies the rules inside one transaction. After any error the
// transaction must be rolled back, or the step must have run inside Tx.Try.
//
// Placing one stay can move others, so load a booking just before passing it in.
type Ledger struct {
	Tx    Tx
	Hotel *hotel.Hotel
	Now   hotel.Moment
	Actor Actor

	service *Service
	// freed holds, for each kind, the nights that may now help a scheduled booking.
	freed map[string][]hotel.Stay
	moves *[]Move
	// rehearsing is true when the transaction is going to be rolled back.
	rehearsing bool
	dealings   *dealings
}

// Move is a booking that was moved within its kind to make room.
type Move struct{ Number, From, To string }

// Moves lists the moves that this ledger's writes have caused so far.
func (l *Ledger) Moves() []Move { return *l.moves }

// Record stores the receipt of a write that concerns no booking. It may quote others, whose text must not pass for the facts of a locale.Kept.
func (l *Ledger) Record(action Action, format string, args ...any) (Receipt, error) {
	return l.receipt(Receipt{Action: action, Summary: hotel.Legible(fmt.Sprintf(format, args...))})
}

// RecordFor stores the receipt of a write to a booking that no listener needs to hear of.
func (l *Ledger) RecordFor(b *Booking, action Action, summary string) (Receipt, error) {
	return l.receipt(Receipt{Action: action, BookingID: b.ID, Summary: summary})
}

func (l *Ledger) receipt(receipt Receipt) (Receipt, error) {
	receipt.ID, receipt.At, receipt.Role, receipt.Account = newCode("RC", 14), l.Now.Real, l.Actor.Role, l.Actor.account
	return receipt, l.Tx.AddReceipt(receipt)
}

// publish stores an event's receipt and tells the listeners.
func (l *Ledger) publish(action Action, event Event) (Event, error) {
	if err := l.bound(action, event); err != nil {
		return Event{}, err
	}
	if err := l.clearWithOutlet(event); err != nil {
		return Event{}, err
	}
	event, err := l.account(action, event)
	if err != nil || l.rehearsing || event.Booking.Elsewhere {
		return event, err
	}
	return event, l.Tx.Publish(event)
}

// account stores an event's money, and its receipt with what it changes.
func (l *Ledger) account(action Action, event Event) (_ Event, err error) {
	// A move costs nothing, and may be of a booking that is still being written.
	if event.Move == nil {
		if err := l.post(event.Booking); err != nil {
			return Event{}, err
		}
	}
	event.Origin = l.Actor.Origin
	event.Receipt = Receipt{Action: action, Role: l.Actor.Role, BookingID: event.Booking.ID, Changes: Differences(event.Before, event.Booking, l.Now)}
	if summarize := l.service.Summarize; summarize != nil {
		event.Receipt.Summary = summarize(event, l.Now)
	}
	event.Receipt, err = l.receipt(event.Receipt)
	return event, err
}

// as is the same ledger under another role, for what the hotel does on the side of a caller's write.
func (l *Ledger) as(role Role) *Ledger {
	other := *l
	other.Actor = Actor{Role: role}
	return &other
}

func (l *Ledger) byGuest() bool { return l.Actor.Role == AsGuest }

// Room finds a standing room by its position, or the only one if position is nil.
func (b *Booking) Room(position *int) (*Room, error) {
	if position == nil {
		if rooms := b.Standing(); len(rooms) == 1 {
			return rooms[0], nil
		}
		return nil, refusal.Invalid("room", "whichRoom", "rooms", len(b.Rooms))
	}
	if *position < 1 || *position > len(b.Rooms) {
		return nil, refusal.Invalid("room", "noSuchPosition", "room", *position, "rooms", len(b.Rooms))
	}
	room := b.Rooms[*position-1]
	if room.Cancelled {
		return nil, refusal.InvalidState.New("roomCancelled", "room", *position, "number", b.Number)
	}
	return room, nil
}

// chosenRooms is one room by its position, or all the standing ones.
func (b *Booking) chosenRooms(position *int) ([]*Room, error) {
	if position == nil {
		return b.Standing(), nil
	}
	room, err := b.Room(position)
	return []*Room{room}, err
}

// checkOpen refuses to touch a booking that is over and, for a guest, rooms whose stay has begun.
func (l *Ledger) checkOpen(b *Booking, rooms []*Room) error {
	switch b.Status {
	case Cancelled:
		return refusal.InvalidState.New("alreadyCancelled", "number", b.Number)
	case Expired:
		return refusal.InvalidState.New("expired", "number", b.Number)
	}
	for _, room := range rooms {
		switch {
		case !l.byGuest() || room.Stay.Arrival > l.Now.Today || room.Stay.Arrival == l.Now.Today && b.Presence == Expected:
		case b.Stay().Departure <= l.Now.Today:
			return refusal.InvalidState.New("stayOver")
		default:
			return refusal.InvalidState.New("stayBegun", "contact", l.Hotel.Contact())
		}
	}
	return nil
}
