package booking

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Lodging is the nights of a stay that are spent in one room.
type Lodging struct {
	Number string
	Stay   hotel.Stay
}

// MovedOn is the first night in Number if the guest moved there during the stay, and otherwise zero.
func (r *Room) MovedOn() hotel.Day {
	if len(r.Earlier) == 0 {
		return 0
	}
	return r.Earlier[len(r.Earlier)-1].Stay.Departure
}

// Lodging is the nights in the room Number.
func (r *Room) Lodging() Lodging {
	return Lodging{r.Number, hotel.Stay{Arrival: max(r.Stay.Arrival, r.MovedOn()), Departure: r.Stay.Departure}}
}

// Lodgings is where the guest sleeps on these nights, in order.
func (r *Room) Lodgings(nights hotel.Stay) (all []Lodging) {
	for _, lodging := range append(slices.Clone(r.Earlier), r.Lodging()) {
		lodging.Stay = lodging.Stay.Within(nights)
		if lodging.Stay.Nights() > 0 {
			all = append(all, lodging)
		}
	}
	return all
}

// lodge gives the room a number from a night on. The nights before stay where they were in old.
func (r *Room) lodge(old *Room, number string, from hotel.Day) {
	r.Earlier = old.Lodgings(hotel.Stay{Arrival: r.Stay.Arrival, Departure: from})
	r.setNumber(number)
}

// setNumber makes no move of a return to the room of the night before.
func (r *Room) setNumber(number string) {
	r.Number = number
	if last := len(r.Earlier) - 1; last >= 0 && r.Earlier[last].Number == number {
		r.Earlier = r.Earlier[:last]
	}
}

// setKind says that the guest has a room of this kind, at the price and terms that they have.
func (r *Room) setKind(kind *hotel.Kind) {
	if kind.ID != r.KindID {
		r.KindID, r.Sold.KindName, r.Sold.PromisedNumber = kind.ID, kind.Name, kind.PromisedNumber()
	}
}

// Move puts a booked room in the room with this number, at the price and terms that it has. The room may be of
// another kind, and must be free: nobody else is moved for it. With the number that it already has, only the pin changes.
// from is the first night there; zero means tonight during a stay, and otherwise all the nights in the present room.
func (l *Ledger) Move(b *Booking, room *Room, number string, from hotel.Day, pinned bool) (Event, error) {
	before := b.clone()
	if err := l.checkOpen(b, nil); err != nil {
		return Event{}, err
	}
	if !room.HoldsNights && b.Elsewhere {
		return Event{}, refusal.InvalidState.New("overbooked", "number", b.Number, "channel", b.Channel)
	}
	if !room.HoldsNights {
		return Event{}, refusal.InvalidState.New("noRoomYet", "number", b.Number)
	}
	old, moved := before.Rooms[room.Position-1], *room
	switch latest := max(room.Stay.Arrival, min(l.Now.Today, room.Stay.Departure-1)); {
	case from == 0 && room.Stay.Has(l.Now.Today):
		from = l.Now.Today
	case from == 0:
		from = room.Lodging().Stay.Arrival
	case from < room.Stay.Arrival || from > latest:
		return Event{}, refusal.Invalid("from", "moveFrom", "min", room.Stay.Arrival, "max", latest)
	}
	moved.lodge(old, number, from)
	action := ActionMove
	if moved.Lodging() == old.Lodging() {
		if action = ActionPin; pinned == room.Pinned {
			return Event{Booking: b, Before: before}, nil
		}
	}
	kind, err := l.kindToMoveTo(room, number)
	if err != nil {
		return Event{}, err
	}
	if kind.ID != room.KindID && b.Elsewhere {
		return Event{}, b.checkOurs()
	}
	if err := l.unseat(b, room); err != nil {
		return Event{}, err
	}
	if _, err := l.seating(b).makeRoom(kind, allot.Request{Stay: moved.Lodging().Stay, Room: number, Only: true}, false); err != nil {
		return Event{}, err
	}
	*room = moved
	room.setKind(kind)
	l.noteWords(b, room, room.Sold.Words)
	room.Pinned = pinned
	if err := l.Tx.SaveRoom(b.ID, room); err != nil {
		return Event{}, err
	}
	return l.publish(action, Event{Booking: b, Before: before, Rooms: []*Room{room}})
}

// kindToMoveTo refuses a room of another kind that cannot take the party or its extras.
func (l *Ledger) kindToMoveTo(room *Room, number string) (*hotel.Kind, error) {
	kind, err := l.KindOfRoom(number)
	if err != nil || kind.ID == room.KindID {
		return kind, err
	}
	offer := pricing.Offer{Kind: kind, Party: room.Party, Extras: room.Sold.Extras}
	if unsold := pricing.CheckSize(l.Hotel, offer); unsold != nil && unsold.Reason == pricing.TooSmall {
		return nil, unsold.Cause.In("roomNumber")
	}
	if unsold := pricing.CheckExtras(l.Hotel, offer); unsold != nil {
		return nil, unsold.Cause.In("roomNumber")
	}
	return kind, nil
}

// inMidStay reports whether a change finds its guest in the house. One to a stay that is over corrects all of it.
func (l *Ledger) inMidStay(old, changed hotel.Stay) bool {
	today := l.Now.Today
	return max(old.Arrival, changed.Arrival) < today && old.Departure >= today && max(old.Departure, changed.Departure) > today
}

// keepPastNights leaves the slept nights of a changed room where they were slept.
func (l *Ledger) keepPastNights(room, old *Room) error {
	from := old.MovedOn()
	switch {
	case room.Stay.Arrival < old.Stay.Arrival:
		return nil
	case room.KindID != old.KindID && l.inMidStay(old.Stay, room.Stay):
		from = l.Now.Today
	}
	room.Earlier = old.Lodgings(hotel.Stay{Arrival: room.Stay.Arrival, Departure: min(from, room.Stay.Departure)})
	if room.MovedOn() < room.Stay.Departure {
		return nil
	}
	// Cut short to before its move, the stay ends in the room that it had then.
	last := room.Earlier[len(room.Earlier)-1]
	kind, err := l.KindOfRoom(last.Number)
	if err == nil {
		room.lodge(old, last.Number, last.Stay.Departure)
		room.setKind(kind)
	}
	return err
}
