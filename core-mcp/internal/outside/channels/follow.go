package channels

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// MovedFeed is a feed whose address the hotel file now gives for another room, or that of a kind for another kind.
type MovedFeed struct{ From, To Source }

// MovedFeeds compares the hotel before an import with the one after it.
func MovedFeeds(before, after *hotel.Hotel) (moved []MovedFeed) {
	old, current := SourcesOf(before), SourcesOf(after)
	added := onlyIn(current, old)
	for _, from := range onlyIn(old, current) {
		if at := slices.IndexFunc(added, func(to Source) bool {
			return to.Feed.URL == from.Feed.URL && (to.Feed.Kind == "") == (from.Feed.Kind == "")
		}); at >= 0 {
			moved, added = append(moved, MovedFeed{from, added[at]}), slices.Delete(added, at, at+1)
		}
	}
	return moved
}

func onlyIn(sources, others []Source) []Source {
	ids := map[string]bool{}
	for _, other := range others {
		ids[other.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(sources), func(s Source) bool { return ids[s.ID] })
}

// Carry takes the channels' stays along to where an import has put their feed or their room, so that their nights
// are never on sale. l has the new hotel, and renumbered its rooms by their old numbers.
// It returns the coming stays whose room is gone, with none in its place.
func Carry(l *booking.Ledger, tx Tx, before *hotel.Hotel, renumbered map[string]string) (stranded []OutsideStay, err error) {
	states, err := tx.SourceStates()
	if err != nil {
		return nil, err
	}
	movedTo, renamedKinds := map[string]Source{}, map[string]string{}
	for _, feed := range MovedFeeds(before, l.Hotel) {
		movedTo[feed.From.ID] = feed.To
		if old, kind := feed.From.Feed.Kind, feed.To.Feed.Kind; old != "" && l.Hotel.Kind(old) == nil && before.Kind(kind) == nil {
			renamedKinds[old] = kind
		}
	}
	gone := before.RoomsNotIn(l.Hotel)
	// All are lifted before any is set down, since rooms may swap their feeds.
	var lifted []OutsideStay
	for _, id := range slices.Sorted(maps.Keys(states)) {
		to, moved := movedTo[id]
		if !moved && len(gone) == 0 {
			continue
		}
		stays, err := lift(ledger{l, tx}, id, func(room string) bool { return moved || slices.Contains(gone, room) })
		if err != nil {
			return nil, err
		}
		for _, stay := range stays {
			if room := cmp.Or(to.Feed.Room, renumbered[stay.Room]); room != "" {
				stay.Source, stay.Room = cmp.Or(to.ID, id), room
				lifted = append(lifted, stay)
			} else if !stay.Echo {
				stranded = append(stranded, stay)
			}
		}
		if to.Feed.Kind != "" {
			if err := carryKindStays(ledger{l, tx}, id, to); err != nil {
				return nil, err
			}
		}
		// A moved feed's state starts afresh but for when it was read, and its old one goes at the next sync.
		if state := states[id]; moved {
			err = tx.SaveSourceState(SourceState{Source: to.ID, CheckedAt: state.CheckedAt, SucceededAt: state.SucceededAt})
		} else if id == PMSSource {
			state.noteRenumbering(renumbered)
			err = tx.SaveSourceState(state)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, stay := range lifted {
		if _, err := hold(ledger{l, tx}, stay, true); err != nil {
			return nil, err
		}
	}
	if err := carryCalendars(tx.RoomCalendars, tx, renumbered); err != nil {
		return nil, err
	}
	return stranded, carryCalendars(tx.KindCalendars, tx, renamedKinds)
}

// carryKindStays follows a feed from one kind to another.
func carryKindStays(l ledger, from string, to Source) error {
	stays, err := l.Tx.KindStays(from)
	if err == nil {
		_, _, err = l.SetKindStays(from, nil)
	}
	for i := range stays {
		stays[i].KindID = to.Feed.Kind
	}
	if err == nil {
		_, _, err = l.SetKindStays(to.ID, stays)
	}
	return err
}

// lift removes a source's coming stays and blocks from some rooms, and returns the stays.
func lift(l ledger, source string, from func(room string) bool) ([]OutsideStay, error) {
	blocks, err := l.Tx.BlocksFrom(source, l.Now.Today)
	if err != nil {
		return nil, err
	}
	for _, block := range slices.DeleteFunc(blocks, func(b booking.Block) bool { return !from(b.Room) }) {
		if err := l.Unblock(block); err != nil {
			return nil, err
		}
	}
	stays, err := l.Tx.OutsideStays(source)
	stays = slices.DeleteFunc(stays, func(s OutsideStay) bool { return !from(s.Room) || s.Stay.Departure <= l.Now.Today })
	for _, stay := range stays {
		if err := l.Tx.RemoveOutsideStay(stay); err != nil {
			return nil, err
		}
	}
	return stays, err
}

// noteRenumbering is for the hotel's own system, which goes on listing a room by its old number until someone changes it there.
func (s *SourceState) noteRenumbering(renumbered map[string]string) {
	all := map[string]string{}
	for oldest, old := range s.Renumbered {
		all[oldest] = cmp.Or(renumbered[old], old)
	}
	maps.Copy(all, renumbered)
	s.Renumbered = all
}

// carryCalendars keeps the address working that the channels have for a room or a kind.
func carryCalendars(stored func() (map[string]RoomCalendar, error), tx Tx, renamed map[string]string) error {
	calendars, err := stored()
	for old, name := range renamed {
		if calendar, has := calendars[old]; has && err == nil {
			// No two calendars can have one token.
			left := RoomCalendar{Room: calendar.Room, Kind: calendar.Kind, Token: rand.Text()}
			if calendar.Kind == "" {
				calendar.Room = name
			} else {
				calendar.Kind = name
			}
			if err = tx.SaveRoomCalendar(left); err == nil {
				err = tx.SaveRoomCalendar(calendar)
			}
		}
	}
	return err
}

// SyncChanged has a worker read at once the sources that an import has added or changed, and drop those that it took out.
// before is nil for the first import.
func SyncChanged(tx Tx, before *hotel.Hotel) error {
	after := tx.Hotel()
	if before == nil {
		before = &hotel.Hotel{}
	}
	old, changed := SourcesOf(before), []string{}
	for _, source := range SourcesOf(after) {
		// A new room may be one that the hotel's own system has listed all along.
		if !slices.Contains(old, source) || source.ID == PMSSource && (*before.PMS != *after.PMS || len(after.RoomsNotIn(before)) > 0) {
			changed = append(changed, source.ID)
		}
	}
	if len(changed) == 0 && len(old) == len(SourcesOf(after)) {
		return nil
	}
	return tx.Enqueue(jobs.Job{Kind: syncJob, Args: syncArgs{Only: changed}})
}
