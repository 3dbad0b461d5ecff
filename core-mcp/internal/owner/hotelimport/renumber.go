package hotelimport

import (
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// renumbering finds the new number of each room that is gone: the new room that has its feed, or else the only new one of a kind that lost only it.
func renumbering(before, after *hotel.Hotel) map[string]string {
	gone, added := before.RoomsNotIn(after), after.RoomsNotIn(before)
	renumbered := map[string]string{}
	pair := func(old, room string) {
		if from, to := slices.Index(gone, old), slices.Index(added, room); from >= 0 && to >= 0 {
			renumbered[old], gone, added = room, slices.Delete(gone, from, from+1), slices.Delete(added, to, to+1)
		}
	}
	moved := channels.MovedFeeds(before, after)
	for _, feed := range moved {
		pair(feed.From.Feed.Room, feed.To.Feed.Room)
	}
	// One whose feed went to a room that was there already has not become some other, new room.
	gone = slices.DeleteFunc(gone, func(room string) bool {
		return slices.ContainsFunc(moved, func(feed channels.MovedFeed) bool { return feed.From.Feed.Room == room })
	})
	for _, kind := range after.Kinds {
		lost := slices.DeleteFunc(slices.Clone(gone), func(room string) bool { return before.KindOfRoom(room).ID != kind.ID })
		gained := slices.DeleteFunc(slices.Clone(added), func(room string) bool { return !slices.Contains(kind.Numbers, room) })
		if len(lost) == 1 && len(gained) == 1 {
			pair(lost[0], gained[0])
		}
	}
	return renumbered
}

// carryBlocks takes the blocks of staff and the channels' stays along to their rooms' new numbers, and refuses to leave any behind.
// l has the new hotel.
func carryBlocks(l *booking.Ledger, tx Tx, before *hotel.Hotel, report *Report) error {
	renumbered := renumbering(before, l.Hotel)
	blocks, err := tx.BlocksFrom(booking.StaffBlock, l.Now.Today)
	if err != nil {
		return err
	}
	var lost []locale.Phrase
	for _, block := range blocks {
		if before.KindOfRoom(block.Room) == nil || l.Hotel.KindOfRoom(block.Room) != nil {
			continue
		}
		if renumbered[block.Room] == "" {
			lost = append(lost, locale.NewPhrase("file.import.blocked", "room", block.Room, "stay", block.Stay))
			continue
		}
		if err := l.Unblock(block); err != nil {
			return err
		}
		block.Room, block.Stay.Arrival = renumbered[block.Room], max(block.Stay.Arrival, l.Now.Today)
		if err := l.Block(&block); err != nil {
			return err
		}
	}
	stranded, err := channels.Carry(l, tx, before, renumbered)
	if err != nil {
		return err
	}
	for _, stay := range stranded {
		lost = append(lost, locale.NewPhrase("file.import.taken", "room", stay.Room, "channel", stay.Channel, "stay", stay.Stay))
	}
	unseated, err := l.Reseat()
	if err != nil {
		return err
	}
	for _, stay := range unseated {
		lost = append(lost, locale.NewPhrase("file.import.unseated", "kind", stay.KindID, "channel", stay.Channel, "stay", stay.Stay))
	}
	if lost != nil {
		return Objection{"rooms", locale.NewPhrase("file.import.takenRoomsRemoved", "lost", fewest(lost))}
	}
	for _, old := range slices.Sorted(maps.Keys(renumbered)) {
		report.Renumbered = append(report.Renumbered, locale.NewPhrase("file.import.renumbered", "from", old, "to", renumbered[old]))
	}
	for _, feed := range channels.MovedFeeds(before, l.Hotel) {
		if from, to := feed.From.Feed.Room, feed.To.Feed.Room; renumbered[from] != to {
			report.Renumbered = append(report.Renumbered, locale.NewPhrase("file.import.feedMoved", "channel", feed.To.Name, "from", from, "to", to))
		}
	}
	return nil
}
