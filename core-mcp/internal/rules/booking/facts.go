package booking

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Fact is a booking made elsewhere. Nothing but a taken night refuses it.
//
// It comes in by steps, so that a table's stays can be seated in the order that
// fits them best: Enter or Restate, then Seat for each Unseated room, then Announce.
type Fact struct {
	// Number is the confirmation number to keep, if it has one of ours.
	Number    string
	Reference string
	Channel   string
	Status    Status
	Guest     Guest
	Note      string
	Locale    string
	CreatedAt time.Time
	// Schedule says when a pending booking runs out, and what a scheduled one waits for.
	Schedule Schedule
	Rooms    []FactRoom
	// Paid is what the guest has paid. It only ever adds to the entries, so an old table cannot undo what was recorded since.
	Paid hotel.Money
}

// FactRoom is one room of a Fact. Without an agreed total it gets the hotel's price, or zero if there is none.
type FactRoom struct {
	OrderedRoom
	Cancelled bool
	Fee       hotel.Money
	// Earlier is as in Room: its nights must be past.
	Earlier []Lodging
}

// Lodgings is where the guest sleeps, in order. The last has no number if the room is still to be chosen.
func (r FactRoom) Lodgings() []Lodging {
	return (&Room{Number: cmp.Or(r.Number, r.Kind.PromisedNumber()), Stay: r.Stay, Earlier: r.Earlier}).Lodgings(r.Stay)
}

// IsNumber reports whether text has the form of our confirmation numbers.
func IsNumber(text string) bool {
	code, ours := strings.CutPrefix(text, "BK")
	return ours && len(code) == numberLength && strings.Trim(code, codeAlphabet) == ""
}

// Enter stores a new booking, but for the rooms that need nights.
func (l *Ledger) Enter(fact Fact) (*Booking, error) {
	b := l.newBooking(Order{Source: FromImport, Reference: fact.Reference, Locale: fact.Locale})
	b.Number = cmp.Or(fact.Number, b.Number)
	if !fact.CreatedAt.IsZero() {
		b.CreatedAt = fact.CreatedAt
	}
	return b, l.Restate(b, fact)
}

// Restate makes a booking say what the fact says, and frees the nights that it no longer has.
// The fact has at least as many rooms as the booking, in the same order.
func (l *Ledger) Restate(b *Booking, fact Fact) error {
	b.Status, b.Guest, b.Note, b.Channel = fact.Status, fact.Guest, fact.Note, cmp.Or(fact.Channel, b.Channel)
	b.Answer, b.HoldUntil, b.DueAt = "", time.Time{}, time.Time{}
	if (b.Presence == NoShow) != (b.Status == Cancelled) {
		b.Presence = Expected
	}
	b.add(Entry{Kind: Paid, Amount: max(0, fact.Paid-b.Sum(Paid)), Method: Other}, l.Now)
	switch b.Status {
	case Pending:
		b.Guarantee, b.HoldUntil, b.DueAt = l.Hotel.Guarantee, fact.Schedule.ExpiresAt, fact.Schedule.ExpiresAt
	case Scheduled:
		b.Schedule, b.DueAt = &fact.Schedule, l.Now.Real
	}
	if err := l.Tx.SaveBooking(b); err != nil {
		return err
	}
	for i, stated := range fact.Rooms {
		if i == len(b.Rooms) {
			b.Rooms = append(b.Rooms, &Room{Position: i + 1})
		}
		if err := l.restateRoom(b, b.Rooms[i], stated); err != nil {
			return err
		}
	}
	return nil
}

func (l *Ledger) restateRoom(b *Booking, room *Room, stated FactRoom) error {
	needsNights := !stated.Cancelled && b.Status.holdsNights()
	stays := needsNights && room.KindID == stated.Kind.ID && room.Stay == stated.Stay && (stated.Number == "" || stated.Number == room.Number) &&
		slices.Equal(room.Earlier, stated.Earlier)
	if room.HoldsNights && !stays {
		if err := l.unseat(b, room); err != nil {
			return err
		}
	}
	if !room.HoldsNights {
		room.Number = stated.Number
	}
	stated.BookedOn = min(cmp.Or(room.Sold.BookedOn, hotel.DayOf(b.CreatedAt.In(l.Hotel.Zone()))), stated.Stay.Arrival, l.Now.Today)
	quote, unsold := pricing.Price(l.Hotel, stated.Offer)
	// A total that the hotel's own prices add up to keeps its lines of taxes.
	if agreed := stated.AgreedTotal; unsold != nil || (agreed != nil && *agreed != quote.Total) {
		quote = pricing.Agreed(*cmp.Or(agreed, new(hotel.Money)), stated.Stay.Nights())
	}
	room.KindID, room.PackageID, room.Stay, room.Party = stated.Kind.ID, stated.Package.ID, stated.Stay, stated.Party
	room.Sold, room.Pinned, room.Cancelled, room.Fee = sell(l.Hotel, stated.Offer, quote), stated.Pinned, stated.Cancelled, stated.Fee
	room.NoShow = room.NoShow && b.Presence == NoShow
	if needsNights && !room.HoldsNights {
		room.Earlier = stated.Earlier
		return nil
	}
	return l.Tx.SaveRoom(b.ID, room)
}

// Unseated lists the rooms that should hold nights and do not yet.
func (b *Booking) Unseated() []*Room {
	return slices.DeleteFunc(slices.Clone(b.Rooms), func(r *Room) bool {
		return r.HoldsNights || r.Cancelled || !b.Status.holdsNights()
	})
}

// Seating gives many rooms their nights, as the ledger would one by one, but reads each
// kind's claims only once. Nothing else may take or free a night while it is in use.
type Seating struct {
	// Moves counts the times that a booking had to change rooms.
	Moves int

	ledger *Ledger
	// from is the earliest arrival to be seated, or today if that is earlier.
	from   hotel.Day
	boards map[string]*allot.Board
}

// NewSeating prepares for stays that arrive on earliest or later.
func (l *Ledger) NewSeating(earliest hotel.Day) *Seating {
	return &Seating{ledger: l, from: min(earliest, l.Now.Today), boards: map[string]*allot.Board{}}
}

func (s *Seating) board(kind *hotel.Kind) (*allot.Board, error) {
	if s.boards[kind.ID] == nil {
		claims, err := s.ledger.Tx.Claims(kind.ID, hotel.Stay{Arrival: s.from, Departure: math.MaxInt32})
		if err != nil {
			return nil, err
		}
		s.boards[kind.ID] = allot.NewBoard(s.ledger.Hotel, kind, claims)
	}
	return s.boards[kind.ID], nil
}

// checkFree refuses past nights that somebody else had. Nobody can be moved for those.
func (s *Seating) checkFree(past Lodging) error {
	kind, err := s.ledger.KindOfRoom(past.Number)
	if err != nil {
		return err
	}
	board, err := s.board(kind)
	if err != nil || len(board.InTheWay(past.Number, past.Stay)) == 0 {
		return err
	}
	return s.ledger.noRoom(kind, allot.Request{Stay: past.Stay, Room: past.Number, Only: true}, board)
}

// Seat gives an unseated room its nights: in the rooms that it names, or else in
// any of its kind. It fails with refusal.RoomBooked, having written nothing.
func (s *Seating) Seat(b *Booking, room *Room) error {
	l := s.ledger
	for _, past := range room.Earlier {
		if err := s.checkFree(past); err != nil {
			return err
		}
	}
	kind := l.Hotel.Kind(room.KindID)
	board, err := s.board(kind)
	if err != nil {
		return err
	}
	request := allot.Request{Stay: room.Lodging().Stay, Room: room.Number, Only: room.Number != ""}
	placement, found := board.Place(request, l.Now.Today)
	if !found {
		return l.noRoom(kind, request, board)
	}
	if err := l.makeMoves(placement.Moves, b); err != nil {
		return err
	}
	s.Moves += len(placement.Moves)
	room.Number, room.HoldsNights = placement.Room, true
	if err := l.Tx.SaveRoom(b.ID, room); err != nil {
		return err
	}
	id := allot.ID{Serial: room.ID}
	board.Apply(placement, allot.Claim{ID: id, Stay: request.Stay, Pinned: room.Pinned})
	for _, past := range room.Earlier {
		s.boards[l.Hotel.KindOfRoom(past.Number).ID].Add(allot.Claim{ID: id, Room: past.Number, Stay: past.Stay, Pinned: true})
	}
	return nil
}

// Announce stores the receipt of an entered or restated booking.
func (l *Ledger) Announce(b *Booking) error {
	_, err := l.publish(ActionImport, Event{Booking: b})
	return err
}
