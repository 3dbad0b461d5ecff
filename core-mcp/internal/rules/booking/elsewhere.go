package booking

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// MaxSaleNights is the longest stay that another channel can have sold.
	MaxSaleNights = 1000
	// maxSaleLabel is the most characters that are kept of a sale's channel and reference.
	maxSaleLabel = 100
)

// Sale is a booking as another channel, which keeps it, has it now.
type Sale struct {
	Channel, Reference string
	Guest              Guest
	MadeAt             time.Time
	Rooms              []SaleRoom
}

// SaleRoom is one physical room of a Sale.
type SaleRoom struct {
	Kind  *hotel.Kind
	Stay  hotel.Stay
	Party hotel.Party
	Total hotel.Money
}

// Receive stores another channel's booking. It is sold already, so no rule and no lack of a room refuses it.
func (l *Ledger) Receive(sale Sale) (*Booking, error) {
	b := l.newBooking(Order{Source: FromImport})
	if !sale.MadeAt.IsZero() && sale.MadeAt.Before(b.CreatedAt) {
		b.CreatedAt = sale.MadeAt
	}
	if _, err := l.copySale(b, sale); err != nil {
		return nil, err
	}
	_, err := l.publish(ActionReceive, Event{Booking: b})
	return b, err
}

// Revise makes a booking say what its channel says now, and one of ours a booking that is kept there. What staff have added stays.
func (l *Ledger) Revise(b *Booking, sale Sale) (changed bool, err error) {
	before := b.clone()
	if changed, err = l.copySale(b, sale); err != nil || !changed {
		return false, err
	}
	_, err = l.publish(ActionRevise, Event{Booking: b, Before: before})
	return true, err
}

// Withdraw cancels a booking that its channel has cancelled or deleted. Any fee is the channel's to charge.
func (l *Ledger) Withdraw(b *Booking) error {
	if !b.Status.Live() {
		return nil
	}
	event := Event{Booking: b, Before: b.clone(), Rooms: b.Standing()}
	for _, room := range event.Rooms {
		room.Cancelled = true
		if err := l.release(b, room); err != nil {
			return err
		}
	}
	b.Status, b.HoldUntil, b.DueAt = Cancelled, time.Time{}, time.Time{}
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	_, err := l.publish(ActionWithdraw, event)
	return err
}

// checkOurs refuses what only the channel that keeps a booking can do to it.
func (b *Booking) checkOurs() error {
	if b.Elsewhere {
		return refusal.InvalidState.New("keptElsewhere", "number", b.Number, "channel", b.Channel, "reference", b.Reference)
	}
	return nil
}

func (s Sale) check() error {
	if len(s.Rooms) == 0 {
		return refusal.InvalidInput.New("badSale", "max", MaxSaleNights)
	}
	for _, room := range s.Rooms {
		if nights := room.Stay.Nights(); room.Kind == nil || nights < 1 || nights > MaxSaleNights {
			return refusal.InvalidInput.New("badSale", "max", MaxSaleNights)
		}
	}
	return nil
}

// copySale writes nothing if the booking says the same already.
func (l *Ledger) copySale(b *Booking, sale Sale) (changed bool, err error) {
	if err := sale.check(); err != nil {
		return false, err
	}
	before := b.clone()
	b.Elsewhere, b.Source, b.Status, b.Owner, b.HoldUntil, b.DueAt = true, FromImport, Confirmed, "", time.Time{}, time.Time{}
	b.Channel, b.Reference = cmp.Or(oneLine(sale.Channel, maxSaleLabel), b.Channel), oneLine(sale.Reference, maxSaleLabel)
	// A key that may not read names gives none, which is no reason to forget them.
	if guest := sale.Guest.cut(); !b.Erased && !b.Forgotten && guest != (Guest{}) {
		b.Guest = guest
	}
	if b.Presence == NoShow {
		b.Presence = Expected
	}
	sold := pairRooms(b, sale.Rooms)
	for i, room := range b.Rooms {
		l.copyRoom(b, room, sold[i])
	}
	if b.ID != 0 && reflect.DeepEqual(b, before) {
		return false, nil
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return false, err
	}
	// All let go before any is seated, since they may swap their nights.
	var waiting []*Room
	for i, room := range b.Rooms {
		old := &Room{Cancelled: true}
		if i < len(before.Rooms) {
			old = before.Rooms[i]
		}
		if room.KindID == old.KindID && room.Stay == old.Stay && room.Cancelled == old.Cancelled && (old.HoldsNights || before.Elsewhere) {
			err = l.Tx.SaveRoom(b.ID, room)
		} else if err = l.relet(b, room, old); !room.Cancelled {
			waiting = append(waiting, room)
		}
		if err != nil {
			return false, err
		}
	}
	for _, room := range waiting {
		if err := l.seatOrStandIn(b, room); err != nil {
			return false, err
		}
	}
	if len(waiting) > 0 {
		// A stand-in writes to the stored booking.
		stored, err := l.Tx.Booking(b.ID)
		if err != nil {
			return false, err
		}
		b.Rooms, b.Entries = stored.Rooms, stored.Entries
	}
	return true, nil
}

// pairRooms finds what the sale says of each of the booking's rooms, to which it adds any that are missing. It is nil for one that is gone.
func pairRooms(b *Booking, listed []SaleRoom) []*SaleRoom {
	sold, paired := make([]*SaleRoom, len(b.Rooms)), make([]bool, len(listed))
	for _, fits := range []func(*Room, SaleRoom) bool{
		func(r *Room, s SaleRoom) bool { return !r.Cancelled && r.KindID == s.Kind.ID && r.Stay == s.Stay },
		func(r *Room, s SaleRoom) bool { return !r.Cancelled && r.KindID == s.Kind.ID },
		func(r *Room, _ SaleRoom) bool { return !r.Cancelled },
		func(*Room, SaleRoom) bool { return true },
	} {
		for i := range listed {
			for at, room := range b.Rooms {
				if !paired[i] && sold[at] == nil && fits(room, listed[i]) {
					sold[at], paired[i] = &listed[i], true
				}
			}
		}
	}
	for i := range listed {
		if !paired[i] {
			b.Rooms, sold = append(b.Rooms, &Room{Position: len(b.Rooms) + 1}), append(sold, &listed[i])
		}
	}
	return sold
}

func (l *Ledger) copyRoom(b *Booking, room *Room, sold *SaleRoom) {
	if room.Cancelled = sold == nil; room.Cancelled {
		return
	}
	room.PackageID, room.Stay, room.NoShow, room.Fee = "", sold.Stay, false, 0
	room.Party = hotel.Party{Adults: max(1, sold.Party.Adults), Children: max(0, sold.Party.Children)}
	room.Sold = Sold{
		KindName: room.Sold.KindName, PromisedNumber: room.Sold.PromisedNumber, BookedOn: b.BookedOn(room, l.Now),
		Quote: pricing.Agreed(min(max(0, sold.Total), hotel.MaxAmount), sold.Stay.Nights()),
	}
	room.setKind(sold.Kind)
}

// relet frees the nights of a room whose kind or dates have changed. It keeps its number, and where its past nights were slept, if its kind is the same.
func (l *Ledger) relet(b *Booking, room, old *Room) error {
	if old.HoldsNights {
		l.free(old.KindID, old.Stay)
	}
	room.HoldsNights = false
	if err := l.release(b, room); err != nil || room.Cancelled {
		return err
	}
	if room.KindID != old.KindID {
		room.Number, room.Pinned = "", false
	} else if room.Stay.Arrival >= old.Stay.Arrival && old.MovedOn() < room.Stay.Departure {
		room.Earlier = old.Lodgings(hotel.Stay{Arrival: room.Stay.Arrival, Departure: old.MovedOn()})
	}
	return nil
}

// standIn is the source of the blocks that hold a booked room's nights while it has no room.
func standIn(room *Room) string { return standInPrefix + strconv.FormatInt(room.ID, 10) }

const standInPrefix = "room:"

// StandsIn is true of a block whose nights are those of a booking, and count as sold.
func (b Block) StandsIn() bool { return strings.HasPrefix(b.Source, standInPrefix) }

// release frees all that a room holds, itself or through blocks, and stores it.
func (l *Ledger) release(b *Booking, room *Room) error {
	if room.ID != 0 && !room.HoldsNights {
		if _, _, err := l.SetKindStays(standIn(room), nil); err != nil {
			return err
		}
	}
	return l.unseat(b, room)
}

func (l *Ledger) seatOrStandIn(b *Booking, room *Room) error {
	if err := l.seatSold(b, room); !NoRoom(err) {
		return err
	}
	preferred := room.Number
	if room.Earlier, room.Pinned = nil, false; !l.inHouse(b, room) {
		room.Number = ""
	}
	if err := l.Tx.SaveRoom(b.ID, room); err != nil || room.Stay.Departure <= l.Now.Today {
		return err
	}
	stay := KindStay{Source: standIn(room), Channel: b.Channel, KindID: room.KindID, Stay: room.Stay, Guest: true, RoomID: room.ID}
	return l.addKindStay(&stay, preferred)
}

func (l *Ledger) inHouse(b *Booking, room *Room) bool {
	return room.Number != "" && room.Stay.Has(l.Now.Today) && (room.Stay.Arrival < l.Now.Today || b.Presence == Arrived)
}

// seatSold keeps a guest who is in the house in their room, and one whom staff have pinned if it can.
func (l *Ledger) seatSold(b *Booking, room *Room) error {
	// Each room is seated by itself: that its fellows cannot follow is no reason to refuse it.
	seat := func(request allot.Request) error {
		seats := l.seating(b)
		seats.alone = true
		return seats.seat(room, request)
	}
	if inHouse := l.inHouse(b, room); inHouse || room.Pinned {
		if err := seat(allot.Request{Room: room.Number, Only: true}); inHouse || !NoRoom(err) {
			return err
		}
		room.Pinned = false
	}
	return seat(allot.Request{Room: room.Number})
}

// cut makes another system's guest fit our limits.
func (g Guest) cut() Guest {
	return Guest{
		FirstName: oneLine(g.FirstName, maxName), LastName: oneLine(g.LastName, maxName), Email: oneLine(g.Email, maxEmail),
		Phone: oneLine(g.Phone, maxPhone), SpecialRequests: oneLine(g.SpecialRequests, maxRequests),
	}
}

func oneLine(text string, most int) string {
	letters := []rune(strings.Join(strings.Fields(hotel.Legible(strings.ToValidUTF8(text, ""))), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), most)]))
}
