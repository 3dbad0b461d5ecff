package inbound

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// matches has, by their ID, the bookings that were here already and are kept there from now on.
type matches map[string]int64

// Match is a stay that was on both sides.
type Match struct {
	TheirID string
	// Subject is our booking or block.
	Subject booking.Subject
	Stay    hotel.Stay
	// Theirs is true if it is changed there from now on, and false if here.
	Theirs bool
}

// match finds which of the groups that were never read are here already, stores those, and returns the others.
func (p *pass) match(l ledger, groups [][]manager.Stay) (fresh [][]manager.Stay, err error) {
	if len(groups) == 0 {
		return nil, nil
	}
	unsent, err := manager.Unsent(l.Ledger, l.Tx)
	// Once all is matched, what is made here is sent there. A stay that is like it is then a second sale, and must take a second room.
	if !p.connecting() && p.state.Doubt == "" {
		unsent = slices.DeleteFunc(unsent, func(o manager.Outgoing) bool { return o.Booking == nil || o.Booking.Source != booking.FromImport })
	}
	unsent = slices.DeleteFunc(unsent, func(o manager.Outgoing) bool { return o.Booking != nil && o.Booking.Status != booking.Confirmed })
	if err != nil || len(unsent) == 0 {
		return groups, err
	}
	m := &matcher{pass: p, l: l, open: slices.Concat(groups...), linked: map[string]bool{}, replaced: map[string]int{}}
	p.matches = matches{}
	// The surer sign goes first, over all bookings, so that a namesake cannot take a stay that has its number.
	subjects := bySubject(unsent)
	for _, try := range []func([]manager.Outgoing) (bool, error){m.byReference, m.byNights} {
		subjects = slices.DeleteFunc(subjects, func(rooms []manager.Outgoing) (matched bool) {
			if err == nil {
				matched, err = try(rooms)
			}
			return matched
		})
	}
	if err != nil {
		return nil, err
	}
	// All the stays of a booking are stored at once: with only some, it would lose its other rooms.
	adopted := map[int64][]manager.Stay{}
	var order []int64
	for _, group := range groups {
		group = slices.DeleteFunc(group, func(stay manager.Stay) bool {
			if id := p.matches[stay.ID]; id != 0 {
				if adopted[id] == nil {
					order = append(order, id)
				}
				adopted[id] = append(adopted[id], stay)
			}
			return m.linked[stay.ID] || p.matches[stay.ID] != 0
		})
		if len(group) > 0 {
			fresh = append(fresh, group)
		}
	}
	for _, id := range order {
		if err := p.storeGroup(l, adopted[id]); err != nil {
			return nil, err
		}
	}
	return fresh, nil
}

func bySubject(unsent []manager.Outgoing) (subjects [][]manager.Outgoing) {
	at := map[booking.Subject]int{}
	for _, outgoing := range unsent {
		if _, seen := at[outgoing.Subject]; !seen {
			at[outgoing.Subject], subjects = len(subjects), append(subjects, nil)
		}
		subjects[at[outgoing.Subject]] = append(subjects[at[outgoing.Subject]], outgoing)
	}
	return subjects
}

type matcher struct {
	*pass
	l ledger
	// open are their stays that have no match yet.
	open   []manager.Stay
	linked map[string]bool
	// replaced counts the blocks that each closure of several rooms has taken the place of.
	replaced map[string]int
}

// byReference hands over an imported booking that has their number, also if it has been changed or cancelled there since.
func (m *matcher) byReference(rooms []manager.Outgoing) (bool, error) {
	b := rooms[0].Booking
	if b == nil || b.Source != booking.FromImport || b.Reference == "" || !isWhole(rooms) {
		return false, nil
	}
	var same []manager.Stay
	for _, stay := range m.open {
		// Short numbers recur from one system to another, so something else must agree too.
		if slices.Contains([]string{stay.Reference, stay.ID, stay.Group}, b.Reference) && (stay.Status == manager.Booked || stay.Status == manager.Cancelled) &&
			(stay.Stay == b.Stay() || sameGuest(b, stay)) {
			if kindOf(m.l.Hotel, stay.RoomType) == "" {
				return false, nil
			}
			same = append(same, stay)
		}
	}
	m.handOver(rooms, same)
	return len(same) > 0, nil
}

// byNights matches each room with a stay of the same guest, room type and dates.
func (m *matcher) byNights(rooms []manager.Outgoing) (bool, error) {
	b := rooms[0].Booking
	if b == nil {
		return m.withClosure(rooms[0])
	}
	found, used := make([]manager.Stay, len(rooms)), map[string]int{}
	var stays []manager.Stay
	for i, room := range rooms {
		at := slices.IndexFunc(m.open, func(stay manager.Stay) bool {
			// What a guest booked here was not sold by a portal, though staff may have typed in what was.
			return m.samePlace(room, stay) && used[stay.ID] < stay.Rooms && stay.Status == manager.Booked && sameGuest(b, stay) &&
				(!fromPortal(stay) || b.Source == booking.FromImport || b.Source == booking.FromStaff)
		})
		if at >= 0 {
			found[i] = m.open[at]
			if used[found[i].ID]++; used[found[i].ID] == 1 {
				stays = append(stays, found[i])
			}
		}
	}
	// A portal's stay is changed by the portal. A link stands for one room, so a stay of several can only be kept there too.
	theirs := slices.ContainsFunc(stays, func(stay manager.Stay) bool { return stay.Rooms > 1 || fromPortal(stay) })
	complete := !slices.ContainsFunc(found, func(stay manager.Stay) bool { return stay.ID == "" })
	if complete && isWhole(rooms) && (b.Source == booking.FromImport || theirs) {
		m.handOver(rooms, stays)
		return true, nil
	}
	for i, stay := range found {
		if stay.Rooms != 1 {
			continue
		}
		if err := m.link(rooms[i], stay); err != nil {
			return false, err
		}
	}
	return len(stays) > 0, nil
}

// withClosure links a block of staff to a closure of one room. A closure of several comes in, and takes the block's place.
func (m *matcher) withClosure(ours manager.Outgoing) (bool, error) {
	at := slices.IndexFunc(m.open, func(stay manager.Stay) bool {
		return stay.Status == manager.Closed && m.samePlace(ours, stay) && m.replaced[stay.ID] < stay.Rooms
	})
	if at < 0 {
		return false, nil
	}
	closure := m.open[at]
	if closure.Rooms == 1 {
		return true, m.link(ours, closure)
	}
	block, _, err := m.l.Tx.Block(ours.Subject.Block)
	if err != nil {
		return false, err
	}
	m.replaced[closure.ID]++
	m.result.Matches = append(m.result.Matches, Match{TheirID: closure.ID, Subject: ours.Subject, Stay: closure.Stay, Theirs: true})
	if err := m.l.Unblock(block); err != nil {
		return false, err
	}
	// It is stored in this write, so that the nights are never on sale.
	return true, m.storeGroup(m.l, []manager.Stay{closure})
}

func (m *matcher) samePlace(ours manager.Outgoing, theirs manager.Stay) bool {
	return theirs.RoomType == ours.Stay.RoomType && theirs.Stay.From(m.now.Today) == ours.Stay.Stay.From(m.now.Today)
}

func fromPortal(stay manager.Stay) bool { return stay.Channel != "" && stay.Channel != Name }

func (m *matcher) link(ours manager.Outgoing, theirs manager.Stay) error {
	m.linked[theirs.ID] = true
	m.note(ours, theirs, false)
	// Their past nights may differ from ours, which is no change by the hotel.
	ours.Stay.Stay = theirs.Stay
	return manager.MatchLink(m.l.Ledger, m.l.Tx, ours, theirs)
}

func (m *matcher) handOver(rooms []manager.Outgoing, stays []manager.Stay) {
	for _, stay := range stays {
		m.matches[stay.ID] = rooms[0].Booking.ID
		m.note(rooms[0], stay, true)
	}
}

func (m *matcher) note(room manager.Outgoing, stay manager.Stay, theirs bool) {
	m.open = slices.DeleteFunc(m.open, func(other manager.Stay) bool { return other.ID == stay.ID })
	m.result.Matches = append(m.result.Matches, Match{TheirID: stay.ID, Subject: room.Subject, Stay: stay.Stay, Theirs: theirs})
}

// isWhole is false if the booking has further rooms: of a kind that is not mapped, in the past, or sent already.
func isWhole(rooms []manager.Outgoing) bool { return len(rooms) == len(rooms[0].Booking.Standing()) }

func sameGuest(b *booking.Booking, stay manager.Stay) bool {
	if strings.Contains(strings.ToUpper(stay.Reference+" "+stay.Remarks), b.Number) {
		return true
	}
	if email := booking.EmailKey(stay.Email); email != "" && email == booking.EmailKey(b.Guest.Email) {
		return true
	}
	// Names are split and ordered in many ways, and one side may have only the last name.
	shorter, longer := strings.Fields(hotel.Fold(b.Guest.Name())), strings.Fields(hotel.Fold(stay.FirstName+" "+stay.LastName))
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	if len(shorter) == 1 && hotel.Fold(b.Guest.LastName) != shorter[0] && hotel.Fold(stay.LastName) != shorter[0] {
		return false
	}
	return len(shorter) > 0 && !slices.ContainsFunc(shorter, func(word string) bool { return !slices.Contains(longer, word) })
}
