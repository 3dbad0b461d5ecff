package spreadsheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Bookings is a table of bookings that has been read, and not yet compared with what is stored.
type Bookings struct {
	*table
	listed []*listedBooking
}

// listedBooking is the rows of one booking, a row for each of its Rooms.
type listedBooking struct {
	booking.Fact
	rows []record
	// former is the reference that an earlier import may have given it: a made-up one, or its own as it was formatted.
	former string
	// faults are kept apart, since rows that only repeat a stored booking may name what the hotel no longer has.
	faults Faults
}

// ReadBookings reads a table. The faults of its rows are reported by Import, together with those that only it can find.
func ReadBookings(from io.Reader, h *hotel.Hotel, options Options) (*Bookings, error) {
	t, err := open(from, bookingsLayout, h, options)
	if err != nil {
		return nil, err
	}
	t.finishHeader()
	reader := newStayReader(t)
	list := &Bookings{table: t}
	// Rows are one booking if they share a confirmation number, or a reference and a guest.
	type identity struct{ number, reference, guest string }
	groups, latest := map[identity]*listedBooking{}, map[string]*listedBooking{}
	alike, alikeNamed := map[string]int{}, map[string]int{}
	rooms := 0
	for _, row := range t.rows {
		sound := len(t.faults)
		fact := reader.fact(row)
		if rooms += len(fact.Rooms); rooms > tabular.MaxRows {
			return nil, locale.NewPhrase("table.tooManyBooked", "max", tabular.MaxRows)
		}
		var former string
		switch bare := bareNumber(fact.Reference); {
		case fact.Number != "":
		case fact.Reference == "":
			fact.Reference = madeUpReference(fact, alike)
		case bare != fact.Reference:
			fact.Reference, former = bare, fact.Reference
		default:
			former = madeUpReference(fact, alikeNamed)
		}
		id := identity{number: fact.Number}
		if fact.Number == "" {
			id = identity{reference: fact.Reference, guest: key(fact.Guest.Name())}
		}
		group := groups[id]
		if group == nil && id.number+id.guest == "" {
			group = latest[id.reference]
		}
		if group == nil {
			group = &listedBooking{Fact: fact, former: former}
			groups[id], latest[id.reference] = group, group
			list.listed = append(list.listed, group)
		} else {
			group.join(fact, row)
		}
		group.rows = append(group.rows, slices.Repeat([]record{row}, len(fact.Rooms))...)
		group.faults, t.faults = append(group.faults, t.faults[sound:]...), t.faults[:sound]
	}
	reader.noteDoubts()
	return list, nil
}

// Decisions say what each column was read as.
func (list *Bookings) Decisions() []Decision { return list.decisions }

// join adds a further row. The booking stands as long as any of its rooms does.
func (listed *listedBooking) join(fact booking.Fact, row record) {
	listed.Rooms, listed.Paid = append(listed.Rooms, fact.Rooms...), listed.Paid+fact.Paid
	if listed.Status == booking.Cancelled {
		listed.Status, listed.Schedule = fact.Status, fact.Schedule
	}
	listed.Guest, listed.Channel = filledIn(listed.Guest, fact.Guest), cmp.Or(listed.Channel, fact.Channel)
	if listed.Note != "" && fact.Note != listed.Note && row.cell(privateNote) != "" {
		row.fail(privateNote, locale.NewPhrase("table.otherNote", "row", listed.rows[0].Number))
	} else {
		listed.Note = row.addNote(listed.Note, fact.Note)
	}
}

// filledIn is the guest with each empty detail taken from other.
func filledIn(guest, other booking.Guest) booking.Guest {
	if guest.Name() == "" {
		guest.FirstName, guest.LastName = other.FirstName, other.LastName
	}
	guest.Email, guest.Phone = cmp.Or(guest.Email, other.Email), cmp.Or(guest.Phone, other.Phone)
	guest.SpecialRequests = cmp.Or(guest.SpecialRequests, other.SpecialRequests)
	return guest
}

// madeUpReference names a row that has no reference by its room, dates and guest, so that the
// next import knows it again. alike counts the rows that agree in all three.
func madeUpReference(fact booking.Fact, alike map[string]int) string {
	room := fact.Rooms[0]
	place := room.Number
	if place == "" && room.Kind != nil {
		place = room.Kind.ID
	}
	likeness := fmt.Sprintf("%q %s %q", place, room.Stay, key(cmp.Or(fact.Guest.Name(), fact.Guest.Email)))
	alike[likeness]++
	sum := sha256.Sum256(fmt.Append(nil, likeness, alike[likeness]))
	return "ROW-" + base32.StdEncoding.EncodeToString(sum[:])[:12]
}

// WriteBookings writes a row for each booked room, as ReadBookings reads it.
func WriteBookings(to io.Writer, bookings iter.Seq2[*booking.Booking, error], now hotel.Moment) error {
	out := tabular.NewWriter(to, namesOf(exportedColumns...)...)
	for b, err := range bookings {
		if err != nil {
			return err
		}
		b = b.AsOf(now)
		for _, room := range b.Rooms {
			cells := exportedCells(b, room)
			out.Row(mapped(exportedColumns, func(c *column) string { return cells[c] })...)
		}
	}
	return out.Close()
}

func exportedCells(b *booking.Booking, room *booking.Room) map[*column]string {
	extras := commaList(room.Sold.Extras, func(extra hotel.Extra) string {
		if extra.Count > 1 {
			return extra.Code + "=" + strconv.Itoa(extra.Count)
		}
		return extra.Code
	})
	cells := map[*column]string{
		confirmation: b.Number, reference: b.Reference, status: string(b.Status), createdAt: utc(b.CreatedAt), language: b.Locale,
		firstName: b.Guest.FirstName, lastName: b.Guest.LastName, email: b.Guest.Email, phone: b.Guest.Phone, requests: b.Guest.SpecialRequests,
		bookedRoom: room.Number, bookedKind: room.KindID, bookedPackage: room.PackageID, extraCodes: extras, promoCode: room.Sold.Code,
		arrival: room.Stay.Arrival.String(), departure: room.Stay.Departure.String(),
		adults: strconv.Itoa(room.Party.Adults), children: strconv.Itoa(room.Party.Children), childAges: commaList(room.Party.ChildAges, strconv.Itoa),
		total: b.Currency.Decimal(room.Sold.Quote.Total), currencyColumn: b.Currency.Code,
		privateNote: noteText(b.Note), earlierRooms: earlierText(room.Earlier), channel: b.Channel,
	}
	// They are the booking's, and stand once so that a column's sum is right.
	if b.Accepted.Version != "" {
		cells[acceptedTerms] = b.Accepted.Address("")
	}
	if cells[presence] = string(b.Presence); room == b.Rooms[0] {
		cells[paid], cells[owed] = b.Currency.Decimal(b.Kept()), b.Currency.Decimal(b.Balance())
	}
	if b.Elsewhere {
		// What was paid there is not known here.
		delete(cells, owed)
		if !room.HoldsNights {
			delete(cells, bookedRoom)
		}
	}
	if room.Pinned {
		cells[pinned] = "yes"
	}
	switch {
	case room.Cancelled:
		cells[status], cells[fee] = string(booking.Cancelled), b.Currency.Decimal(room.Fee)
	case b.Status == booking.Pending:
		cells[expiresAt] = utc(b.HoldUntil)
	case b.Status == booking.Scheduled:
		cells[expiresAt], cells[notBefore], cells[maxTotal] = utc(b.Schedule.ExpiresAt), utc(b.Schedule.NotBefore), b.Currency.Decimal(b.Schedule.MaxTotal)
	}
	return cells
}

// noteText is a note as it comes back from a table.
func noteText(note string) string {
	return tabular.Tidy(strings.ReplaceAll(hotel.Legible(note), "\r\n", "\n"))
}

func utc(instant time.Time) string {
	if instant.IsZero() {
		return ""
	}
	return instant.UTC().Format(time.RFC3339)
}
