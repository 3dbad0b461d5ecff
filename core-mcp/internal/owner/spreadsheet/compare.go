package spreadsheet

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/locale"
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
			if column.name != ignored.name && row.Cell(at) != tabular.Tidy(cells[column]) {
				return false
			}
		}
	}
	return true
}

// matches are the ways in which a row can be a stored room, the surest first.
func matches(r booking.FactRoom, old *booking.Room) [3]bool {
	kind, stay := r.Kind.ID == old.KindID, r.Stay == old.Stay && r.Cancelled == old.Cancelled
	return [3]bool{stay && r.Number == old.Number, stay && kind && r.Party.Same(old.Party), kind}
}

// align puts the rows in the order of the stored rooms, whichever way the table was sorted.
func (listed *listedBooking) align(b *booking.Booking) {
	settled := make([]bool, len(listed.Rooms))
	for way := range 3 {
		for i, old := range b.Rooms {
			for j := 0; !settled[i] && j < len(listed.Rooms); j++ {
				if !settled[j] && matches(listed.Rooms[j], old)[way] {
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
	if listed.Note == "" || listed.Note == noteText(b.Note) {
		listed.Note = b.Note
	}
	listed.Channel = cmp.Or(listed.Channel, b.Channel)
	differs = listed.namesAnew(b) || listed.Guest != b.Guest || listed.Channel != b.Channel || listed.Note != b.Note ||
		listed.Paid > b.Sum(booking.Paid) || listed.Status != b.Status || len(listed.Rooms) != len(b.Rooms)
	for i, old := range b.Rooms {
		room := &listed.Rooms[i]
		unsaid := func(columns ...*column) bool {
			return !slices.ContainsFunc(columns, func(c *column) bool { return !isBlank(listed.rows[i].cell(c)) })
		}
		sameStay := room.Kind.ID == old.KindID && room.Stay == old.Stay
		if unsaid(adults, children, infants, partySize, childAges) {
			room.Party = old.Party
		}
		if kept := im.hotel.Package(old.PackageID); kept != nil && unsaid(bookedPackage) {
			room.Package = kept
		}
		if unsaid(extraCodes) {
			room.Extras = old.Sold.Extras
		}
		room.Code = cmp.Or(room.Code, old.Sold.Code)
		if room.AgreedTotal == nil && sameStay {
			room.AgreedTotal = new(old.Sold.Quote.Total)
		}
		if unsaid(fee) && room.Cancelled {
			room.Fee = old.Fee
		}
		if !im.has(pinned) {
			room.Pinned = old.Pinned
		}
		// The table cannot know that we have since moved the guest within the kind.
		sameEarlier := slices.Equal(room.Earlier, old.Earlier)
		if history.Moved && sameStay && sameEarlier && !room.Pinned {
			room.Number = ""
		}
		differs = differs || !sameStay || !sameEarlier || (room.Number != "" && room.Number != old.Number) || !room.Party.Same(old.Party) ||
			(room.Package.ID != old.PackageID && !unsaid(bookedPackage)) || len(room.Extras) != len(old.Sold.Extras) ||
			!maps.Equal(hotel.ExtraCounts(room.Extras), hotel.ExtraCounts(old.Sold.Extras)) || room.Code != old.Sold.Code ||
			orZero(room.AgreedTotal) != old.Sold.Quote.Total || room.Cancelled != old.Cancelled || room.Fee != old.Fee || room.Pinned != old.Pinned
	}
	return differs
}

func (listed *listedBooking) namesAnew(b *booking.Booking) bool {
	return listed.former != "" && b.Reference == listed.former
}

// stored finds the booking that rows stand for, or nil if it is new. It reads a reference's bookings
// once, since a column of references may well say "direct" in thousands of rows.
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
	if b != nil || listed.former == "" || im.waiting[listed.former] != nil {
		return b, nil
	}
	earlier, err := im.archive.BookingsByReference(listed.former)
	if err != nil || len(earlier) == 0 || im.met[earlier[0].ID] || key(earlier[0].Guest.Name()) != key(listed.Guest.Name()) {
		return nil, err
	}
	return earlier[0], nil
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
			listed.faults = Faults{{Row: listed.rows[0].Number, Column: -1, Cause: locale.NewPhrase("table.referenceTaken", "reference", quote(listed.Reference),
				"number", named[0].Number)}}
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
