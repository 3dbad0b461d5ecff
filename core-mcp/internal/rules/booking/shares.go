package booking

import (
	"math"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Unconfirmed is one room of a pending or scheduled booking.
type Unconfirmed struct {
	BookingID int64
	Stay      hotel.Stay
	EmailKey  string
	// Origin is keyed.
	Origin Origin
}

// share is how much someone's unconfirmed bookings may come to together.
type share struct{ bookings, roomsANight, roomNights int }

// shares divide the holds, or the waiting list, so that whoever has used up theirs leaves some of every night to the others.
// An address has a wide one, since all the users of a host come from a few.
type shares struct{ hotel, email, caller, address share }

// roomNightsABooking is what a share allows for each of an email's bookings: a week for a party of seven rooms.
const roomNightsABooking = 50

func divide(roomsANight, ofEmail int) shares {
	part := func(quarters int) int { return max(roomsANight*quarters/4, hotel.MaxRoomsPerStay) }
	roomNights := ofEmail * roomNightsABooking
	return shares{
		hotel:   share{math.MaxInt, roomsANight, math.MaxInt},
		email:   share{ofEmail, part(2), roomNights},
		caller:  share{2 * ofEmail, part(2), roomNights},
		address: share{20 * ofEmail, part(3), 5 * roomNights},
	}
}

// excess says which share a booking would exceed, and how many other bookings are in it.
type excess struct {
	whose    owner
	bookings int
}

type owner int

const (
	// ofEmailByCount is an email with too many bookings; ofGuest is an email or a caller with too much of anything else.
	ofEmailByCount owner = iota + 1
	ofGuest
	ofAddress
	ofHotel
)

// exceeds holds a booking against the others in a status. After a change, only what grew is held against it,
// so that a guest can always take less.
func (l *Ledger) exceeds(all shares, status Status, b, before *Booking) (excess, error) {
	origin, email := l.Actor.Origin.keyed(l.Tx), EmailKey(b.Guest.Email)
	if b.ID != 0 {
		// A booking stays on the account of whoever made it, wherever a change comes from.
		var err error
		if origin, err = l.Tx.Origin(b.ID); err != nil {
			return excess{}, err
		}
	}
	others, err := l.Tx.Unconfirmed(status, b.Stay(), email, origin)
	if err != nil {
		return excess{}, err
	}
	wanted, had, emailHad := roomsByNight(b), roomsByNight(before), roomsByNight(before)
	if before != nil && EmailKey(before.Guest.Email) != email {
		emailHad = nil
	}
	for _, bound := range []struct {
		share
		whose, byCount owner
		had            map[hotel.Day]int
		counts         func(Unconfirmed) bool
	}{
		{all.email, ofGuest, ofEmailByCount, emailHad, func(u Unconfirmed) bool { return u.EmailKey == email }},
		{all.caller, ofGuest, ofGuest, had, func(u Unconfirmed) bool { return origin.Caller != "" && u.Origin.Caller == origin.Caller }},
		{all.address, ofAddress, ofAddress, had, func(u Unconfirmed) bool { return origin.Address != "" && u.Origin.Address == origin.Address }},
		{all.hotel, ofHotel, ofHotel, had, func(Unconfirmed) bool { return true }},
	} {
		theirs := slices.DeleteFunc(slices.Clone(others), func(u Unconfirmed) bool { return u.BookingID == b.ID || !bound.counts(u) })
		sizes := map[int64]int{}
		for _, room := range theirs {
			sizes[room.BookingID] += room.Stay.Nights()
		}
		switch {
		case len(bound.had) == 0 && len(sizes) >= bound.bookings:
			return excess{bound.byCount, len(sizes)}, nil
		case bound.crowds(theirs, wanted, bound.had) || bound.outgrows(sizes, sum(wanted), sum(bound.had), all.email.roomNights):
			return excess{bound.whose, len(sizes)}, nil
		}
	}
	return excess{}, nil
}

// crowds reports whether a night on which the booking wants more rooms than it had has too many.
func (s share) crowds(others []Unconfirmed, wanted, had map[hotel.Day]int) bool {
	for night, rooms := range wanted {
		if rooms <= had[night] {
			continue
		}
		for _, other := range others {
			if other.Stay.Has(night) {
				rooms++
			}
		}
		if rooms > s.roomsANight {
			return true
		}
	}
	return false
}

// outgrows reports whether the bookings have too many nights together. One booking alone may be of any size,
// and counts for no more than an email's share, so that it cannot use up that of its address.
func (s share) outgrows(others map[int64]int, wanted, had, largest int) bool {
	total := min(wanted, largest)
	for _, size := range others {
		total += min(size, largest)
	}
	return wanted > had && total > s.roomNights
}

func roomsByNight(b *Booking) map[hotel.Day]int {
	if b == nil {
		return nil
	}
	rooms := map[hotel.Day]int{}
	for _, room := range b.Standing() {
		for night := range room.Stay.EachNight() {
			rooms[night]++
		}
	}
	return rooms
}

func sum(roomsByNight map[hotel.Day]int) (total int) {
	for _, rooms := range roomsByNight {
		total += rooms
	}
	return total
}
