package channels

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// failuresBeforeNotice lets one bad minute at a channel pass without a mail.
const failuresBeforeNotice = 2

// apply stores one reading, whole, in the ledger's transaction.
func apply(l ledger, read reading, reallyEmpty bool) (Result, error) {
	result := Result{Source: read.Phrase().Keep()}
	state, err := l.Tx.SourceState(read.ID)
	if err != nil {
		return result, err
	}
	stored, err := staysFrom(l.Tx, read.ID)
	if err != nil {
		return result, err
	}
	overtaken := state.CheckedAt.After(read.startedAt) && !state.CheckedAt.After(l.Now.Real) && !reallyEmpty
	if overtaken || !read.isIn(l.Hotel) {
		// Another process has stored a later reading meanwhile, or an import has changed the source.
		result.Stays, result.Failure = len(stored), state.Failure
		return result, nil
	}
	state.Source, state.CheckedAt = read.ID, read.startedAt

	if read.empty && state.SucceededAt.IsZero() && read.ID != PMSSource {
		// It may be a feed's new address, and the wrong one.
		replaced, err := staysOfRemovedFeeds(l.Tx, read.Source)
		if stored = append(stored, replaced...); err != nil {
			return result, err
		}
	}
	stored = slices.DeleteFunc(stored, func(stay listedStay) bool { return stay.echo || stay.stay.Departure <= l.Now.Today })
	if read.failure == nil && read.empty && len(stored) > 0 && !reallyEmpty {
		read.failure = locale.NewPhrase("cause.suddenlyEmpty", "stays", locale.NewPhrase("cause.comingStays", "stays", len(stored)), "target", read.target())
	}
	if read.failure != nil {
		result.Failure = locale.Keep(read.failure)
		return result, recordFailure(l, state, result)
	}

	entries := read.entries
	if read.ID == PMSSource {
		if entries, result.UnknownRooms, err = othersStays(l, entries, state.Renumbered); err != nil {
			return result, err
		}
	}
	if err := replaceStays(l, read.Source, entries, &result); err != nil {
		return result, err
	}
	overlaps := overlapsIn(read.Name, entries, l.Now.Today)
	if err := tellOfOverlaps(l.Tx, overlaps, state.Overlaps); err != nil {
		return result, err
	}
	state.SucceededAt, state.Failure, state.Failures, state.Overlaps = read.startedAt, "", 0, overlaps
	return result, l.Tx.SaveSourceState(state)
}

// listedStay is a stored stay of a room or of a kind.
type listedStay struct {
	entry
	echo bool
}

func staysFrom(tx Tx, source string) (all []listedStay, err error) {
	ofRooms, err := tx.OutsideStays(source)
	if err != nil {
		return nil, err
	}
	for _, stay := range ofRooms {
		all = append(all, listedStay{entry{room: stay.Room, stay: stay.Stay}, stay.Echo})
	}
	ofKinds, err := tx.KindStays(source)
	for _, stay := range ofKinds {
		all = append(all, listedStay{entry{kind: stay.KindID, stay: stay.Stay}, stay.Echo})
	}
	return all, err
}

func recordFailure(l ledger, state SourceState, result Result) error {
	state.Failure = result.Failure
	if state.Failures++; state.Failures == failuresBeforeNotice {
		body := locale.NewPhrase("notice.unread", "source", result.Source, "why", result.Failure)
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.unreadSubject", "source", result.Source), body)); err != nil {
			return err
		}
	}
	return l.Tx.SaveSourceState(state)
}

// replaceStays makes a source's stays and blocks those of entries, and writes only what differs.
// Stays are compared by room or kind and dates, since channels keep a UID as dates move and change it as they stay.
func replaceStays(l ledger, from Source, entries []entry, result *Result) error {
	ofKinds, known, err := kindStaysOf(l, from, entries)
	if err != nil {
		return err
	}
	ofRooms := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.kind != "" })
	if len(ofRooms) > 0 {
		// A stay that the source has now given a room must not stand in its own way.
		if _, result.Freed, err = l.SetKindStays(from.ID, known); err != nil {
			return err
		}
	}
	if err := replaceRoomStays(l, from, ofRooms, result); err != nil {
		return err
	}
	taken, freed, err := l.SetKindStays(from.ID, ofKinds)
	result.Stays, result.Taken, result.Freed = result.Stays+len(ofKinds), result.Taken+taken, result.Freed+freed
	switch {
	case err != nil:
	case result.Taken > 0:
		_, err = l.Record(booking.ActionBlock, "%s", result)
	case result.Freed > 0:
		_, err = l.Record(booking.ActionUnblock, "%s", result)
	}
	return err
}

func replaceRoomStays(l ledger, from Source, entries []entry, result *Result) error {
	stays, unsaved, err := mergeStays(l, from, entries)
	if err != nil {
		return err
	}
	before, err := l.Tx.BlocksFrom(from.ID, l.Now.Today)
	if err != nil {
		return err
	}
	if err := releaseBlocks(l, before, stays); err != nil {
		return err
	}
	// Releasing keeps every night that is still needed, so these are held now too.
	held := byRoom(before)
	for i, stay := range stays {
		// Guests wait for the write lock meanwhile, and most stays are as they were.
		if !unsaved[i] && !stay.Open && len(stay.Stay.From(l.Now.Today).Without(held[stay.Room])) == 0 {
			continue
		}
		if _, err := hold(l, stay, unsaved[i]); err != nil {
			return err
		}
	}
	after, err := l.Tx.BlocksFrom(from.ID, l.Now.Today)
	if err != nil {
		return err
	}
	result.Stays, result.Taken = len(stays), nightsOnlyIn(after, before, l.Now.Today)
	result.Freed += nightsOnlyIn(before, after, l.Now.Today)
	return nil
}

// placement is some nights of a room, or of a kind.
type placement struct {
	of   string
	stay hotel.Stay
}

// mergeStays removes the stored stays that entries lack, and lists the others with what is known of them.
func mergeStays(l ledger, from Source, entries []entry) (stays []OutsideStay, unsaved []bool, err error) {
	stored, err := l.Tx.OutsideStays(from.ID)
	if err != nil {
		return nil, nil, err
	}
	calendars, err := l.Tx.RoomCalendars()
	if err != nil {
		return nil, nil, err
	}
	// Some channels move the start of a running stay to today, every day.
	placed := func(room string, stay hotel.Stay) placement { return placement{room, stay.From(l.Now.Today)} }
	onlyClosed := map[placement]bool{}
	for _, e := range entries {
		closed, repeated := onlyClosed[placed(e.room, e.stay)]
		onlyClosed[placed(e.room, e.stay)] = e.closed && (closed || !repeated)
	}
	var dropped []OutsideStay
	for _, stay := range stored {
		at := placed(stay.Room, stay.Stay)
		closed, listed := onlyClosed[at]
		if !listed {
			if err := l.Tx.RemoveOutsideStay(stay); err != nil {
				return nil, nil, err
			}
			dropped = append(dropped, stay)
			continue
		}
		current := stay
		current.Channel, current.Echo, current.Guest = from.Name, stay.Echo && closed, !closed
		stays, unsaved = append(stays, current), append(unsaved, current != stay)
		delete(onlyClosed, at)
	}
	for _, e := range entries {
		at := placed(e.room, e.stay)
		if closed, isNew := onlyClosed[at]; isNew && at.stay.Nights() > 0 {
			echo := closed && mirrors(at.stay, calendars[e.room].Published, l.Now.Today)
			stay := OutsideStay{Source: from.ID, Channel: from.Name, Room: e.room, Stay: e.stay, Echo: echo, Guest: !closed, SeenAt: l.Now.Real}
			// A closure that rolls on by a day is the same one, and its clash is no news.
			stay.Notified = e.noGuest && slices.ContainsFunc(dropped, func(old OutsideStay) bool { return old.Notified && old.Stay.Overlaps(e.stay) })
			stays, unsaved = append(stays, stay), append(unsaved, true)
			delete(onlyClosed, at)
		}
	}
	return stays, unsaved, nil
}

// mirrors reports whether a stay is one that we published, or several that follow each other.
// Just a part of one is more likely a guest whom the channel took before it read our calendar.
func mirrors(stay hotel.Stay, published []hotel.Stay, today hotel.Day) bool {
	return len(stay.Without(published)) == 0 &&
		slices.ContainsFunc(published, func(ours hotel.Stay) bool { return ours.From(today).Arrival == stay.Arrival }) &&
		slices.ContainsFunc(published, func(ours hotel.Stay) bool { return ours.Departure == stay.Departure })
}

// releaseBlocks removes the blocks that have a coming night which no stay needs.
func releaseBlocks(l ledger, blocks []booking.Block, stays []OutsideStay) error {
	needed := map[string][]hotel.Stay{}
	for _, stay := range stays {
		needed[stay.Room] = append(needed[stay.Room], stay.Stay)
	}
	kinds := map[string]bool{}
	for _, block := range blocks {
		if len(block.Stay.From(l.Now.Today).Without(needed[block.Room])) == 0 {
			continue
		}
		if err := l.Unblock(block); err != nil {
			return err
		}
		if kind := l.Hotel.KindOfRoom(block.Room); kind != nil {
			kinds[kind.ID] = true
		}
		// What is still needed is taken again at once, before a guest can be moved there.
		for _, run := range block.Stay.From(l.Now.Today).Without(block.Stay.Without(needed[block.Room])) {
			if err := l.Block(&booking.Block{Room: block.Room, Stay: run, Source: block.Source, Reason: block.Reason}); err != nil {
				return err
			}
		}
	}
	for kindID := range kinds {
		if err := reclaimRooms(l, kindID); err != nil {
			return err
		}
	}
	return nil
}

func byRoom(blocks []booking.Block) map[string][]hotel.Stay {
	stays := map[string][]hotel.Stay{}
	for _, block := range blocks {
		stays[block.Room] = append(stays[block.Room], block.Stay)
	}
	return stays
}

// nightsOnlyIn counts the coming nights that blocks have and others lack.
func nightsOnlyIn(blocks, others []booking.Block, today hotel.Day) (count int) {
	otherStays := byRoom(others)
	for _, block := range blocks {
		for _, run := range block.Stay.From(today).Without(otherStays[block.Room]) {
			count += run.Nights()
		}
	}
	return count
}
