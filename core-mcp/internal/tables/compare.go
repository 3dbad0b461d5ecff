package tables

import (
	"errors"
	"slices"

	"gauvendi/core-mcp/internal/booking"
	"gauvendi/core-mcp/internal/tables/sheet"
)

// History is what has happened to a booking here, besides imports.
type History struct {
	// Edited is true if a guest or staff made or changed it, and Moved if it changed rooms to make room.
	Edited, Moved bool
}

// Archive is what an import asks of the store besides the ledger, in the ledger's transaction.
type Archive interface {
	BookingsByReference(reference string) ([]*booking.Booking, error)
	History(bookingID int64) (History, error)
}

// stored finds the booking that rows stand for, or nil if it is new.
func (im *importer) stored(listed *listedBooking) (*booking.Booking, error) {
	if listed.Number != "" {
		b, err := im.ledger.Tx.BookingByNumber(listed.Number)
		if !errors.Is(err, booking.ErrNoSuchBooking) {
			return b, err
		}
	}
	if listed.Reference == "" {
		return nil, nil
	}
	named, err := im.archive.BookingsByReference(listed.Reference)
	if err != nil {
		return nil, err
	}
	named = slices.DeleteFunc(named, func(b *booking.Booking) bool { return im.met[b.ID] })
	// Two lists can both count from 1, so a reference alone must not overwrite a booking.
	for _, same := range []func(*booking.Booking) bool{
		func(b *booking.Booking) bool { return key(b.Guest.Name()) == key(listed.Guest.Name()) },
		func(b *booking.Booking) bool {
			return b.Erased || (b.Guest.Email != "" && booking.EmailKey(b.Guest.Email) == booking.EmailKey(listed.Guest.Email))
		},
		func(b *booking.Booking) bool { return b.Rooms[0].Stay == listed.Rooms[0].Stay },
	} {
		if at := slices.IndexFunc(named, same); at >= 0 {
			return named[at], nil
		}
	}
	if len(named) > 0 && len(listed.faults) == 0 {
		listed.faults.add(listed.rows[0].Number, -1, "", "the reference "+quote(listed.Reference)+" is already that of booking "+named[0].Number+
			", with another guest and other dates; give this row another")
	}
	return nil, nil
}

// repeats reports whether the rows are, cell for cell, what an export of the booking would be.
func (im *importer) repeats(listed *listedBooking, b *booking.Booking) bool {
	if len(listed.rows) != len(b.Rooms) {
		return false
	}
	for i, row := range listed.rows {
		cells := exportedCells(b, b.Rooms[i])
		for column, at := range im.at {
			if row.Cell(at) != sheet.Tidy(cells[column]) {
				return false
			}
		}
	}
	return true
}

// align puts the rows in the order of the stored rooms, whichever way the table was sorted.
func (listed *listedBooking) align(b *booking.Booking) {
	settled := make([]bool, len(listed.Rooms))
	for _, same := range []func(booking.FactRoom, *booking.Room) bool{
		func(r booking.FactRoom, old *booking.Room) bool {
			return r.Number == old.Number && r.Stay == old.Stay && r.Cancelled == old.Cancelled
		},
		func(r booking.FactRoom, old *booking.Room) bool {
			return r.Kind.ID == old.KindID && r.Stay == old.Stay && r.Cancelled == old.Cancelled && r.Party.Same(old.Party)
		},
		func(r booking.FactRoom, old *booking.Room) bool { return r.Kind.ID == old.KindID },
	} {
		for i, old := range b.Rooms {
			for j := 0; !settled[i] && j < len(listed.Rooms); j++ {
				if !settled[j] && same(listed.Rooms[j], old) {
					listed.Rooms[i], listed.Rooms[j] = listed.Rooms[j], listed.Rooms[i]
					listed.rows[i], listed.rows[j] = listed.rows[j], listed.rows[i]
					settled[i] = true
				}
			}
		}
	}
}

// complete fills in from the stored booking what the rows leave unsaid, and reports whether they differ from it.
func (im *importer) complete(listed *listedBooking, b *booking.Booking, history History) (differs bool) {
	listed.Guest = filledIn(listed.Guest, b.Guest)
	listed.Guest.Document, listed.Guest.Gender = b.Guest.Document, b.Guest.Gender
	differs = listed.Guest != b.Guest || listed.Status != b.Status || len(listed.Rooms) != len(b.Rooms)
	for i, old := range b.Rooms {
		room := &listed.Rooms[i]
		unsaid := func(columns ...*column) bool {
			return !slices.ContainsFunc(columns, func(c *column) bool { return im.cell(listed.rows[i], c) != "" })
		}
		sameStay := room.Kind.ID == old.KindID && room.Stay == old.Stay
		if unsaid(adults, children, partySize, childAges) {
			room.Party = old.Party
		}
		if kept := im.hotel.Package(old.PackageID); kept != nil && unsaid(bookedPackage) {
			room.Package = kept
		}
		if unsaid(extraCodes) {
			room.Extras = old.Sold.Extras
		}
		if unsaid(total) && sameStay {
			room.AgreedTotal = new(old.Sold.Quote.Total)
		}
		if unsaid(fee) && room.Cancelled {
			room.Fee = old.Fee
		}
		if !im.has(pinned) {
			room.Pinned = old.Pinned
		}
		// The table cannot know that we have since moved the guest within the kind.
		if history.Moved && sameStay && !room.Pinned {
			room.Number = ""
		}
		differs = differs || !sameStay || (room.Number != "" && room.Number != old.Number) || !room.Party.Same(old.Party) ||
			(room.Package.ID != old.PackageID && !unsaid(bookedPackage)) || len(room.Extras) != len(old.Sold.Extras) ||
			orElse(room.AgreedTotal, 0) != old.Sold.Quote.Total || room.Cancelled != old.Cancelled || room.Fee != old.Fee || room.Pinned != old.Pinned
	}
	return differs
}
