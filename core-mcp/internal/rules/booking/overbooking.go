package booking

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Overbooking is another channel's stay that no one room is left for.
type Overbooking struct {
	KindStay
	// Booking is its confirmation number here, unless it is only a block.
	Booking string
	// Lacks are the coming nights on which every room is taken. With none, the guest would have to change rooms.
	Lacks []hotel.Stay
}

// Overbookings lists those that are not over, the oldest first. Echoes are among them.
func Overbookings(r Reader, today hotel.Day) (all []Overbooking, err error) {
	short, err := r.ShortStays(today)
	for _, stay := range short {
		blocks, err := r.BlocksOf(stay.ID)
		if err != nil {
			return nil, err
		}
		found := Overbooking{KindStay: stay, Lacks: stay.lacks(blocks, today)}
		if !stay.isShort(blocks, today) {
			continue // the nights that it lacked are past
		}
		if stay.RoomID != 0 {
			b, err := r.BookingOfRoom(stay.RoomID)
			if err != nil {
				return nil, err
			}
			found.Booking = b.Number
		}
		all = append(all, found)
	}
	return all, err
}

func (s KindStay) lacks(blocks []Block, today hotel.Day) []hotel.Stay {
	held := make([]hotel.Stay, len(blocks))
	for i, block := range blocks {
		held[i] = block.Stay
	}
	return s.Stay.From(today).Without(held)
}

func (s KindStay) isShort(blocks []Block, today hotel.Day) bool {
	changesRooms := slices.ContainsFunc(blocks, func(b Block) bool { return b.Stay.Departure > today && b.Room != blocks[len(blocks)-1].Room })
	return len(s.lacks(blocks, today)) > 0 || s.Guest && changesRooms
}

// reclaim offers a kind's freed nights to its short stays, the oldest first, and echoes last.
func (l *Ledger) reclaim(kindID string, freed []hotel.Stay) error {
	short, err := l.Tx.ShortStays(l.Now.Today)
	if err != nil {
		return err
	}
	slices.SortStableFunc(short, func(a, b KindStay) int { return compareBools(a.Echo, b.Echo) })
	for _, stay := range short {
		if stay.KindID != kindID || !slices.ContainsFunc(freed, stay.Stay.Overlaps) {
			continue
		}
		for again := true; again; {
			lacks, err := l.fill(&stay, "")
			if err != nil {
				return err
			}
			if again, err = l.makeWay(stay, lacks); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeWay takes some of the nights that a stay lacks from an echo or else from the newest hold, and reports whether there was either.
func (l *Ledger) makeWay(stay KindStay, lacks []hotel.Stay) (bool, error) {
	if stay.Echo || len(lacks) == 0 {
		return false, nil
	}
	claims, err := l.Tx.Yielding(stay.KindID, lacks[0].Span(lacks[len(lacks)-1]))
	for _, claim := range claims {
		if !slices.ContainsFunc(lacks, claim.Stay.Overlaps) {
			continue
		}
		if claim.ID.Block {
			l.free(stay.KindID, claim.Stay)
			return true, l.Tx.LiftEcho(claim.ID.Serial)
		}
		hold, err := l.Tx.BookingOfRoom(claim.ID.Serial)
		firm := false
		if err == nil && l.service.Firm != nil {
			firm, err = l.service.Firm(l.Tx, hold)
		}
		if err != nil {
			return false, err
		}
		if !firm {
			hold.HoldUntil, hold.Yielded = l.Now.Real, true
			return true, l.expire(hold)
		}
	}
	return false, err
}

// fill gives a stay one room for all its coming nights or, failing that, every night that any room has free. It returns those that are left.
func (l *Ledger) fill(stay *KindStay, preferredRoom string) (lacks []hotel.Stay, err error) {
	blocks, err := l.Tx.BlocksOf(stay.ID)
	kind := l.Hotel.Kind(stay.KindID)
	if err != nil || kind == nil {
		return nil, err
	}
	if len(blocks) > 0 {
		preferredRoom = blocks[0].Room
	}
	was := *stay
	switch err = l.Tx.Try(func() error { return l.seatWhole(kind, *stay, blocks, preferredRoom) }); {
	case err == nil && stay.RoomID != 0:
		stay.Short = false
		return nil, l.Tx.RemoveKindStay(stay.ID)
	case err == nil:
		stay.Short = false
	case NoRoom(err):
		for _, nights := range stay.lacks(blocks, l.Now.Today) {
			if err := l.takeFree(kind, *stay, nights, preferredRoom); err != nil {
				return nil, err
			}
		}
		if blocks, err = l.Tx.BlocksOf(stay.ID); err != nil {
			return nil, err
		}
		// A booked room goes on waiting for a room of its own.
		lacks, stay.Short = stay.lacks(blocks, l.Now.Today), stay.RoomID != 0 || stay.isShort(blocks, l.Now.Today)
	default:
		return nil, err
	}
	if stay.Told = stay.Told && stay.Short; *stay != was {
		err = l.Tx.SaveKindStay(stay)
	}
	return lacks, err
}

// seatWhole gives up a stay's blocks for one room.
func (l *Ledger) seatWhole(kind *hotel.Kind, stay KindStay, blocks []Block, preferredRoom string) error {
	for _, block := range blocks {
		if err := l.Tx.RemoveBlock(block.ID); err != nil {
			return err
		}
	}
	if stay.RoomID == 0 {
		return l.blockByKind(kind, stay, stay.Stay.From(l.Now.Today), preferredRoom)
	}
	b, err := l.Tx.BookingOfRoom(stay.RoomID)
	if err != nil {
		return err
	}
	before := b.clone()
	room := b.Rooms[slices.IndexFunc(b.Rooms, func(r *Room) bool { return r.ID == stay.RoomID })]
	if err := l.seatSold(b, room); err != nil {
		return err
	}
	_, err = l.as(AsSystem).publish(ActionSeat, Event{Booking: b, Before: before, Rooms: []*Room{room}})
	return err
}

func (l *Ledger) blockByKind(kind *hotel.Kind, stay KindStay, nights hotel.Stay, preferredRoom string) error {
	placement, err := l.seating(nil).makeRoom(kind, allot.Request{Stay: nights, Room: preferredRoom}, !stay.Echo && !l.service.FixedRooms)
	if err != nil {
		return err
	}
	return l.Tx.AddBlock(&Block{Room: placement.Room, Stay: nights, Source: stay.Source, Reason: stay.Channel, KindStayID: stay.ID})
}

// takeFree blocks each of these nights on which a room is free, in few pieces. It moves nobody, since no move frees a night.
func (l *Ledger) takeFree(kind *hotel.Kind, stay KindStay, nights hotel.Stay, preferredRoom string) error {
	claims, err := l.Tx.Claims(kind.ID, nights)
	board := allot.NewBoard(l.Hotel, kind, claims)
	for err == nil && nights.Nights() > 0 {
		room, free := board.LongestFree(nights, preferredRoom)
		if nights.Arrival = max(free.Departure, nights.Arrival+1); free.Nights() > 0 {
			err = l.Tx.AddBlock(&Block{Room: room, Stay: free, Source: stay.Source, Reason: stay.Channel, KindStayID: stay.ID})
		}
	}
	return err
}
