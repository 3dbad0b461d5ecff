package spreadsheet

import (
	"errors"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// pairing says which stored booking each listed one stands for. It reads a reference's bookings
// once, since a column of references may well say "direct" in thousands of rows.
type pairing struct {
	// waiting holds the listed bookings of each reference that has not been looked up yet.
	waiting map[string][]*listedBooking
	pairs   map[*listedBooking]*booking.Booking
}

func newPairing(all []*listedBooking) pairing {
	p := pairing{waiting: map[string][]*listedBooking{}, pairs: map[*listedBooking]*booking.Booking{}}
	for _, listed := range all {
		if listed.Reference != "" {
			p.waiting[listed.Reference] = append(p.waiting[listed.Reference], listed)
		}
	}
	return p
}

// stored finds the booking that rows stand for, or nil if it is new.
func (im *importer) stored(listed *listedBooking) (*booking.Booking, error) {
	if listed.Number != "" {
		b, err := im.ledger.Tx.BookingByNumber(listed.Number)
		if !errors.Is(err, booking.ErrNoSuchBooking) {
			return b, err
		}
	}
	if group := im.waiting[listed.Reference]; group != nil {
		delete(im.waiting, listed.Reference)
		named, err := im.archive.BookingsByReference(listed.Reference)
		if err != nil {
			return nil, err
		}
		im.pair(group, named)
	}
	b := im.pairs[listed]
	delete(im.pairs, listed)
	return b, nil
}

// traits are what may show, besides a reference, that rows are a stored booking, the surest first.
// Two lists can both count from 1, so a reference alone must not overwrite one. An empty trait shows nothing.
type traits [5]string

func traitsOf(number string, guest booking.Guest, stay hotel.Stay, room, kindID string) traits {
	return traits{number, "called " + key(guest.Name()), booking.EmailKey(guest.Email), stay.String() + " in room " + room, stay.String() + " in " + kindID}
}

// pair gives the listed bookings of one reference the stored ones that they stand for.
func (im *importer) pair(group []*listedBooking, named []*booking.Booking) {
	if len(named) == 0 {
		return
	}
	taken := map[*booking.Booking]bool{}
	for trait := range len(traits{}) {
		having := map[string][]*booking.Booking{}
		for _, b := range named {
			if !taken[b] {
				value := traitsOf(b.Number, b.Guest, b.Rooms[0].Stay, b.Rooms[0].Number, b.Rooms[0].KindID)[trait]
				having[value] = append(having[value], b)
			}
		}
		for _, listed := range group {
			if value := listed.traits()[trait]; im.pairs[listed] == nil && value != "" && len(having[value]) > 0 {
				im.pairs[listed], having[value] = having[value][0], having[value][1:]
				taken[im.pairs[listed]] = true
			}
		}
	}
	named = slices.DeleteFunc(named, func(b *booking.Booking) bool { return taken[b] })
	for _, listed := range group {
		switch {
		case im.pairs[listed] != nil || len(named) == 0:
		case named[0].Erased:
			im.pairs[listed], named = named[0], named[1:]
		case len(listed.faults) == 0:
			listed.faults.add(listed.rows[0].Number, -1, "", "the reference "+quote(listed.Reference)+" is already that of booking "+named[0].Number+
				", with another guest and another stay; give this row another")
		}
	}
}

func (listed *listedBooking) traits() traits {
	first, kindID := listed.Rooms[0], ""
	if first.Kind != nil && first.Number == "" {
		kindID = first.Kind.ID
	}
	return traitsOf(listed.Number, listed.Guest, first.Stay, first.Number, kindID)
}
