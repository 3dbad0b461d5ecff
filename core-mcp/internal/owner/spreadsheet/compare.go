package spreadsheet

import (
	"slices"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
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
	// ComingImports gives the confirmation numbers, by id, of the imported bookings that hold a night from today on.
	ComingImports(today hotel.Day) (map[int64]string, error)
}

// repeats reports whether the rows are, cell for cell, what an export of the booking would be.
func (im *importer) repeats(listed *listedBooking, b *booking.Booking) bool {
	if len(listed.rows) != len(b.Rooms) {
		return false
	}
	for i, row := range listed.rows {
		cells := exportedCells(b, b.Rooms[i])
		for column, at := range im.at {
			if row.Cell(at) != tabular.Tidy(cells[column]) {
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
			return !slices.ContainsFunc(columns, func(c *column) bool { return listed.rows[i].cell(c) != "" })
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
