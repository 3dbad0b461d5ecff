package booking

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// KindStay is nights that another channel has taken of any one room of a kind. Blocks hold what can be had of them.
type KindStay struct {
	ID     int64
	Source string
	// Channel is what staff call the source.
	Channel string
	KindID  string
	Stay    hotel.Stay
	// Guest is true if it is known to be a guest, who needs the same room for all the nights.
	Guest bool
	// Reflected marks a closure that came on nights which our calendar called sold out, and so may be caused by it.
	// An Echo is one that matches them exactly. Nobody is moved, turned away or told for an echo.
	Reflected, Echo bool
	// RoomID is the booked room that it stands in for while that has no room of its own, or zero.
	RoomID int64
	// Short is true while it lacks a night or, if it is a guest, one room for them all.
	Short bool
	// Told is true once the hotel has heard that it is short.
	Told bool
}

// SetKindStays makes a source's stays those listed, one for each room, and writes only what differs.
// It counts the nights that the source has gained and lost. The caller records the receipt.
func (l *Ledger) SetKindStays(source string, listed []KindStay) (taken, freed int, err error) {
	stored, err := l.Tx.KindStays(source)
	if err != nil {
		return 0, 0, err
	}
	added, dropped, err := l.keepKindStays(stored, listed)
	if err != nil {
		return 0, 0, err
	}
	gained := map[kindNight]int{}
	count := func(stay KindStay, blocks []Block, sign int) {
		for _, block := range blocks {
			for night := range block.Stay.From(l.Now.Today).EachNight() {
				gained[kindNight{stay.KindID, night}] += sign
			}
		}
	}
	// A guest who is in the house and stays longer is listed anew, and should keep the room.
	inHouse := map[string][]string{}
	for _, stay := range dropped {
		blocks, err := l.dropKindStay(stay)
		if err != nil {
			return 0, 0, err
		}
		if count(stay, blocks, -1); len(blocks) > 0 && blocks[0].Stay.Has(l.Now.Today) {
			inHouse[stay.KindID] = append(inHouse[stay.KindID], blocks[0].Room)
		}
	}
	// In the order of arrival, stays fit with the fewest moves. An echo gets what is left.
	slices.SortStableFunc(added, func(a, b KindStay) int {
		return cmp.Or(compareBools(a.Echo, b.Echo), cmp.Compare(a.Stay.Arrival, b.Stay.Arrival))
	})
	for _, stay := range added {
		stay.ID, stay.Source = 0, source
		// A closure that rolls on by a day is the same one, and its lack of a room is no news.
		stay.Told = !stay.Guest && slices.ContainsFunc(dropped, func(old KindStay) bool {
			return old.Told && old.KindID == stay.KindID && old.Stay.Overlaps(stay.Stay)
		})
		var room string
		if rooms := inHouse[stay.KindID]; len(rooms) > 0 && stay.Stay.Has(l.Now.Today) {
			room, inHouse[stay.KindID] = rooms[0], rooms[1:]
		}
		if err := l.addKindStay(&stay, room); err != nil {
			return 0, 0, err
		}
		blocks, err := l.Tx.BlocksOf(stay.ID)
		if err != nil {
			return 0, 0, err
		}
		count(stay, blocks, 1)
	}
	for _, nights := range gained {
		taken, freed = taken+max(nights, 0), freed+max(-nights, 0)
	}
	return taken, freed, nil
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// keepKindStays pairs the stays that are both stored and listed, and returns the others.
func (l *Ledger) keepKindStays(stored, listed []KindStay) (added, dropped []KindStay, err error) {
	// Some channels move the start of a running stay to today, every day.
	key := func(s KindStay) KindStay {
		return KindStay{KindID: s.KindID, Stay: s.Stay.From(l.Now.Today), Guest: s.Guest, Reflected: s.Reflected, Echo: s.Echo}
	}
	unpaired := map[KindStay][]KindStay{}
	for _, stay := range stored {
		unpaired[key(stay)] = append(unpaired[key(stay)], stay)
	}
	kept := map[int64]bool{}
	for _, stay := range listed {
		switch same := unpaired[key(stay)]; {
		case stay.Stay.Nights() < 1 || stay.Stay.Departure <= l.Now.Today:
		case l.Hotel.Kind(stay.KindID) == nil:
			return nil, nil, refusal.NotFound.New("kindWithdrawn", "room", stay.KindID)
		case len(same) == 0:
			added = append(added, stay)
		default:
			old := same[0]
			kept[old.ID], unpaired[key(stay)] = true, same[1:]
			if old.Channel != stay.Channel {
				old.Channel = stay.Channel
				if err := l.Tx.SaveKindStay(&old); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	return added, slices.DeleteFunc(stored, func(s KindStay) bool { return kept[s.ID] }), nil
}

// addKindStay stores a stay and takes what is free for it. If that is not all, the rest is seen to as the write ends,
// by when a stay that is in the way may have gone.
func (l *Ledger) addKindStay(stay *KindStay, preferredRoom string) error {
	if err := l.Tx.SaveKindStay(stay); err != nil {
		return err
	}
	if _, err := l.fill(stay, preferredRoom); err != nil || !stay.Short {
		return err
	}
	l.free(stay.KindID, stay.Stay)
	return nil
}

// dropKindStay forgets a stay, and returns the blocks that it has lifted. Those that are over stay on the calendar.
func (l *Ledger) dropKindStay(stay KindStay) ([]Block, error) {
	blocks, err := l.Tx.BlocksOf(stay.ID)
	blocks = slices.DeleteFunc(blocks, func(b Block) bool { return b.Stay.Departure <= l.Now.Today && stay.RoomID == 0 })
	for _, block := range blocks {
		if err == nil {
			err = l.Tx.RemoveBlock(block.ID)
			l.free(stay.KindID, block.Stay)
		}
	}
	return blocks, cmp.Or(err, l.Tx.RemoveKindStay(stay.ID))
}

// Reseat finds other rooms for the stays by kind whose rooms an import has taken from their kind, and offers the short ones any new rooms.
// It returns those that have lost a night by it.
func (l *Ledger) Reseat() (stranded []KindStay, err error) {
	stays, err := l.Tx.ComingKindStays(l.Now.Today)
	if err != nil {
		return nil, err
	}
	// All are lifted before any is seated, since kinds may swap rooms.
	lifted := map[int64][]hotel.Stay{}
	for _, stay := range stays {
		blocks, err := l.Tx.BlocksOf(stay.ID)
		for _, block := range blocks {
			if home := l.Hotel.KindOfRoom(block.Room); err == nil && block.Stay.Departure > l.Now.Today && (home == nil || home.ID != stay.KindID) {
				lifted[stay.ID], err = append(lifted[stay.ID], block.Stay), l.Unblock(block)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	for _, stay := range stays {
		var lacks []hotel.Stay
		switch kindGone := l.Hotel.Kind(stay.KindID) == nil; {
		case kindGone && stay.Echo:
			_, err = l.dropKindStay(stay)
		case kindGone:
			stranded = append(stranded, stay)
		case lifted[stay.ID] != nil:
			lacks, err = l.fill(&stay, "")
		}
		if err != nil {
			return nil, err
		}
		if !stay.Echo && slices.ContainsFunc(lacks, func(nights hotel.Stay) bool { return slices.ContainsFunc(lifted[stay.ID], nights.Overlaps) }) {
			stranded = append(stranded, stay)
		}
		if stay.Short {
			l.free(stay.KindID, stay.Stay)
		}
	}
	return stranded, nil
}
