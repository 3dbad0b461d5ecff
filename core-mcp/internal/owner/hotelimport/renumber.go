package hotelimport

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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
	var lost []string
	for _, block := range blocks {
		if before.KindOfRoom(block.Room) == nil || l.Hotel.KindOfRoom(block.Room) != nil {
			continue
		}
		if renumbered[block.Room] == "" {
			lost = append(lost, fmt.Sprintf("room %s is blocked by staff, %s", block.Room, block.Stay))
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
		lost = append(lost, fmt.Sprintf("room %s is taken in %s, %s", stay.Room, stay.Channel, stay.Stay))
	}
	unseated, err := l.Reseat()
	if err != nil {
		return err
	}
	for _, stay := range unseated {
		lost = append(lost, fmt.Sprintf("a room of the kind %s is taken in %s, %s, and no other would be left for it", stay.KindID, stay.Channel, stay.Stay))
	}
	if lost != nil {
		return Objection{"rooms", "rooms would be removed that are blocked, or taken in other channels. Keep them, or renumber one room of a kind at a time. " +
			"To remove one, first lift its blocks, move those guests, take its feeds out of the hotel file and run `gauvendi-core sync`:\n  " +
			strings.Join(shortened(lost, maxNamedBookings), "\n  ")}
	}
	for _, old := range slices.Sorted(maps.Keys(renumbered)) {
		report.Renumbered = append(report.Renumbered,
			fmt.Sprintf("Room %s becomes room %s, with its blocks, its stays from other channels and its calendar's address.", old, renumbered[old]))
	}
	for _, feed := range channels.MovedFeeds(before, l.Hotel) {
		if from, to := feed.From.Feed.Room, feed.To.Feed.Room; renumbered[from] != to {
			report.Renumbered = append(report.Renumbered, fmt.Sprintf(
				"Warning: the stays of %s go from room %s to room %s, but bookings and the blocks of staff do not. "+
					"Give %[1]s the calendar of room %[3]s (`gauvendi-core calendars`), or it will sell nights that are taken.", feed.To.Name, from, to))
		}
	}
	return nil
}
