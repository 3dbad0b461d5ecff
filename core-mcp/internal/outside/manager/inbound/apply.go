package inbound

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// staysAtOnce is about how many are stored in one transaction, which guests' bookings wait for.
	staysAtOnce = 100
	// maxRooms bounds what a mistake in one stay's number of rooms can make us store.
	maxRooms = 200
)

// Closure is the action of a receipt for the nights that a stay of theirs blocks or frees.
const Closure booking.Action = "sync_channel"

// steps are the writes of a pass, in order. A pass that is cut off between two is made good by the next.
func (p *pass) steps() []func(ledger) error {
	groups := groupsOf(p.stays)
	if len(groups) == 0 && len(p.deleted) == 0 {
		return []func(ledger) error{p.finish}
	}
	// What frees or moves nights is stored in one go and first, or a stay that took its place would seem overbooked.
	var rest [][]manager.Stay
	steps := []func(ledger) error{func(l ledger) (err error) {
		rest, err = p.storeKnown(l, groups)
		return err
	}}
	for range len(groups)/staysAtOnce + 1 {
		steps = append(steps, func(l ledger) error {
			batch := rest[:min(len(rest), staysAtOnce)]
			rest = rest[len(batch):]
			for _, group := range batch {
				if err := p.storeGroup(l, group); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return append(steps, p.finish)
}

// groupsOf has each stay once, as it was listed last, and the groups by arrival: in that order they fit with the fewest moves.
func groupsOf(stays []manager.Stay) (groups [][]manager.Stay) {
	latest := map[string]manager.Stay{}
	for _, stay := range stays {
		if stay.Group = cmp.Or(stay.Group, stay.ID); !stay.ChangedAt.Before(latest[stay.ID].ChangedAt) {
			stay.Rooms = min(max(stay.Rooms, 1), maxRooms)
			if stay.Stay.Nights() < 1 && takesRoom(stay.Status) {
				stay.Status = manager.Inquiry // such as the use of a room for the day
			}
			latest[stay.ID] = stay
		}
	}
	byGroup := map[string][]manager.Stay{}
	for _, stay := range latest {
		byGroup[stay.Group] = append(byGroup[stay.Group], stay)
	}
	for _, group := range byGroup {
		slices.SortFunc(group, func(a, b manager.Stay) int { return compareIDs(a.ID, b.ID) })
		groups = append(groups, group)
	}
	slices.SortFunc(groups, func(a, b []manager.Stay) int {
		return cmp.Or(cmp.Compare(a[0].Stay.Arrival, b[0].Stay.Arrival), compareIDs(a[0].ID, b[0].ID))
	})
	return groups
}

// compareIDs puts the older first, if they are numbers.
func compareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// storeKnown stores what has changed of all that is on both sides. It returns the groups that can wait:
// those that are new here, and those whose nights are the same.
func (p *pass) storeKnown(l ledger, groups [][]manager.Stay) (rest [][]manager.Stay, err error) {
	var fresh, same [][]manager.Stay
	for _, id := range p.deleted {
		if err := p.storeDeleted(l, id); err != nil {
			return nil, err
		}
	}
	for _, group := range groups {
		var theirs []manager.Stay
		// After connecting again, even a stay that is the same has a booking to take back.
		known, moved := false, p.connecting()
		for _, stay := range group {
			ours, err := p.storeOurs(l, stay)
			if err != nil {
				return nil, err
			} else if ours {
				continue
			}
			old, stored, err := l.Tx.TheirStay(stay.ID)
			if err != nil {
				return nil, err
			}
			if known = known || stored; stored || stay.Stay.Departure >= l.Now.Today {
				theirs = append(theirs, stay)
				moved = moved || old.Status != stay.Status || old.Stay != stay.Stay || old.RoomType != stay.RoomType || old.Rooms != stay.Rooms
			}
		}
		switch {
		case known && moved:
			err = p.storeGroup(l, theirs)
		case known:
			same = append(same, theirs)
		case len(theirs) > 0:
			fresh = append(fresh, theirs)
		}
		if err != nil {
			return nil, err
		}
	}
	fresh, err = p.match(l, fresh)
	return append(fresh, same...), err
}

func (p *pass) storeDeleted(l ledger, id string) error {
	gone := manager.Stay{ID: id, Status: manager.Cancelled}
	if ours, err := p.storeOurs(l, gone); ours || err != nil {
		return err
	}
	r, stored, err := l.Tx.TheirStay(id)
	if err != nil || !stored {
		return err
	}
	gone.Group, gone.RoomType, gone.Stay, gone.Rooms, gone.ChangedAt = r.Group, r.RoomType, r.Stay, r.Rooms, r.ChangedAt
	return p.storeGroup(l, []manager.Stay{gone})
}

// storeGroup notes a group that the ledger refuses, so that it does not hold up the others.
func (p *pass) storeGroup(l ledger, group []manager.Stay) error {
	before := p.result
	err := l.Tx.Try(func() error { return p.copyGroup(l, group) })
	if _, refused := refusal.As(err); !refused {
		return err
	}
	p.result = before
	for _, stay := range group {
		r, stored, readErr := l.Tx.TheirStay(stay.ID)
		if readErr != nil {
			return readErr
		} else if !stored {
			r = p.recordOf(l.Hotel, stay, r)
		}
		r.Refusal = locale.Keep(err)
		if err := l.Tx.SaveTheirStay(r); err != nil {
			return err
		}
	}
	return nil
}

// copyGroup makes the bookings and blocks of some stays say what they say. A stay keeps to the booking that it first joined,
// however it is grouped later, since staff know it by that number.
func (p *pass) copyGroup(l ledger, group []manager.Stay) error {
	joined, err := l.Tx.BookingOfGroup(group[0].Group)
	if err != nil {
		return err
	}
	var bookingIDs []int64
	records, read := map[int64][]Record{}, map[string]manager.Stay{}
	for _, stay := range group {
		old, stored, err := l.Tx.TheirStay(stay.ID)
		if err != nil {
			return err
		}
		// Another process has stored a later reading.
		if p.now.Real.Before(old.ReadAt) && !old.ReadAt.After(l.Now.Real) && !stay.ChangedAt.After(old.ChangedAt) {
			continue
		}
		r := p.recordOf(l.Hotel, stay, old)
		if r.BookingID = cmp.Or(r.BookingID, p.matches[r.ID]); r.BookingID == 0 && r.isGuest() {
			r.BookingID = joined
		}
		if !stored && r.BookingID == 0 && !takesRoom(r.Status) {
			// It is noted all the same, or an older reading that is stored after this one would bring it to life.
			if err := l.Tx.SaveTheirStay(r); err != nil {
				return err
			}
			continue
		}
		if old.isBlock() || r.isBlock() {
			if err := p.block(l, r.ID, blocksOf(r, l.Now.Today)); err != nil {
				return err
			}
		}
		if err := l.Tx.SaveTheirStay(r); err != nil {
			return err
		}
		if read[r.ID] = stay; r.BookingID != 0 || r.isGuest() {
			if records[r.BookingID] == nil {
				bookingIDs = append(bookingIDs, r.BookingID)
			}
			records[r.BookingID] = append(records[r.BookingID], r)
		}
	}
	for _, id := range bookingIDs {
		if id == 0 {
			err = p.receive(l, records[id], read)
		} else {
			err = p.revise(l, id, read)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) recordOf(h *hotel.Hotel, stay manager.Stay, old Record) Record {
	kindID := kindOf(h, stay.RoomType)
	// Taking a kind out of the mapping sends none of its guests away.
	if kindID == "" && stay.RoomType == old.RoomType && h.Kind(old.KindID) != nil && h.ChannelManager.Rooms[old.KindID] == "" {
		kindID = old.KindID
	}
	return Record{ID: stay.ID, Group: stay.Group, BookingID: old.BookingID, Stay: stay.Stay, Details: Details{
		Status: stay.Status, RoomType: stay.RoomType, KindID: kindID, Rooms: stay.Rooms, Party: hotel.Party{Adults: stay.Adults, Children: stay.Children},
		Price: stay.Price, Channel: label(stay.Channel), ChangedAt: stay.ChangedAt, ReadAt: p.now.Real,
	}}
}

func blocksOf(r Record, today hotel.Day) []booking.KindStay {
	if !r.isBlock() {
		return nil
	}
	stay := booking.KindStay{KindID: r.KindID, Stay: r.Stay, Channel: "Closed in " + Name}
	// One that lasts for years is lengthened by each daily comparison.
	stay.Stay.Departure = min(stay.Stay.Departure, max(stay.Stay.Arrival, today)+booking.MaxSaleNights)
	switch r.Status {
	case manager.Requested:
		stay.Channel = "Requested in " + cmp.Or(r.Channel, Name)
	case manager.Booked:
		stay.Channel, stay.Guest = cmp.Or(r.Channel, Name), true
	}
	return slices.Repeat([]booking.KindStay{stay}, r.Rooms)
}

func (p *pass) block(l ledger, theirID string, stays []booking.KindStay) error {
	taken, freed, err := l.SetKindStays(source(theirID), stays)
	if err != nil || taken+freed == 0 {
		return err
	}
	p.result.Taken, p.result.Freed = p.result.Taken+taken, p.result.Freed+freed
	_, err = l.Record(Closure, "%s, number %s: %s blocked, %d freed", Name, theirID, locale.English.Count(taken, "night"), freed)
	return err
}

func (p *pass) receive(l ledger, records []Record, read map[string]manager.Stay) error {
	b, err := l.Receive(saleOf(l.Hotel, records, read, &booking.Booking{}))
	if err != nil {
		return err
	}
	p.result.New = append(p.result.New, b)
	for _, r := range records {
		r.BookingID = b.ID
		if err := l.Tx.SaveTheirStay(r); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) revise(l ledger, bookingID int64, read map[string]manager.Stay) error {
	b, err := l.Tx.Booking(bookingID)
	if err != nil {
		return err
	}
	records, err := l.Tx.TheirStaysOf(bookingID)
	if err != nil {
		return err
	}
	sale, matched := saleOf(l.Hotel, records, read, b), !b.Elsewhere
	if len(sale.Rooms) > 0 {
		changed, err := l.Revise(b, sale)
		if changed && !matched {
			p.result.Changed++
		}
		return err
	}
	if b.Status.Live() {
		p.result.Cancelled++
	}
	// Nobody is to hear of it as a cancellation of ours.
	b.Elsewhere = true
	return l.Withdraw(b)
}

// saleOf is the booking that records add up to. Its guest is that of the oldest, and stays as in was unless that one has just been read.
func saleOf(h *hotel.Hotel, records []Record, read map[string]manager.Stay, was *booking.Booking) booking.Sale {
	sale := booking.Sale{Channel: was.Channel, Reference: was.Reference}
	records = slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return !r.isGuest() || h.Kind(r.KindID) == nil })
	slices.SortFunc(records, func(a, b Record) int { return compareIDs(a.ID, b.ID) })
	for i, r := range records {
		if stay, fresh := read[r.ID]; i == 0 && fresh {
			sale.Channel, sale.Reference, sale.MadeAt = cmp.Or(stay.Channel, Name), cmp.Or(stay.Reference, was.Reference, stay.ID), stay.MadeAt
			sale.Guest = booking.Guest{FirstName: stay.FirstName, LastName: stay.LastName, Email: stay.Email, Phone: stay.Phone, SpecialRequests: stay.Remarks}
		}
		for room := range r.Rooms {
			sale.Rooms = append(sale.Rooms, booking.SaleRoom{
				Kind: h.Kind(r.KindID), Stay: r.Stay, Total: share(r.Price, room, r.Rooms),
				Party: hotel.Party{Adults: share(r.Party.Adults, room, r.Rooms), Children: share(r.Party.Children, room, r.Rooms)},
			})
		}
	}
	return sale
}

// share is one of some nearly equal parts, which add up to the whole.
func share[N ~int | ~int64](whole N, part, parts int) N {
	if N(part) < whole%N(parts) {
		return whole/N(parts) + 1
	}
	return whole / N(parts)
}
