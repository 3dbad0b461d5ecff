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

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	bookedRoom = &column{required: true, or: bookedKind, fillers: numberFillers + ", assigned, asignada", names: `room, room number, room no,
		room nr, room num, unit, habitación, número habitación, no habitación, núm habitación, hab, no hab, cuarto, room id`}
	bookedKind = &column{names: `kind, room type, room name, room category, unit type, category, tipo habitación, categoría, type, tipo,
		accommodation, alojamiento, rooms, habitaciones`}
	arrival = &column{required: true, holds: dateColumn, fillers: dateFillerWords, names: `arrival, arrival date, date arrival, check in,
		check in date, arrive, arrives, llegada, fecha llegada, entrada, fecha entrada, día entrada, from, date from, start, start date, in, desde,
		inicio, fecha inicio`}
	departure = &column{required: true, or: nightCount, holds: dateColumn, fillers: dateFillerWords, names: `departure, departure date,
		date departure, check out, check out date, depart, departs, salida, fecha salida, día salida, to, date to, until, end, end date, out,
		hasta, fin, fecha fin`}
	nightCount = &column{fillers: numberFillers, names: "nights, noches"}
	reference  = &column{fillers: numberFillers + ", code, código", names: `reference, ref, booking reference, booking ref, booking id,
		booking number, book number, booking no, reservation id, reservation number, reservation no, referencia, localizador, número reserva,
		no reserva, código reserva, id reserva, booking, reservation, reserva, id, código`}
	confirmation   = &column{names: "confirmation number, confirmation code, confirmation no, confirmation, número confirmación, código confirmación"}
	firstName      = &column{names: "first name, given name, forename, guest first name, customer first name, first, nombre, nombre pila, nombres, name"}
	lastName       = &column{fillers: guestFillers, names: "last name, surname, family name, last, apellidos, apellido, primer apellido, apellido 1"}
	secondLastName = &column{names: "second last name, segundo apellido, apellido 2"}
	wholeName      = &column{names: `guest, guest name, guest names, full name, customer, customer name, client, client name, lead guest,
		booked by, huésped, nombre huésped, cliente, nombre cliente, nombre completo, nombre y apellidos, titular`}
	email = &column{fillers: guestFillers + ", address, dirección", names: "email, mail, correo, correo electrónico"}
	phone = &column{fillers: guestFillers + ", " + numberFillers, names: `phone, phone number, telephone, tel, mobile, mobile phone, cell,
		cell phone, teléfono móvil, telf, teléfono, tfno, tlf, móvil, celular`}
	adults   = &column{fillers: numberFillers, names: "adults, adult, adultos"}
	children = &column{fillers: numberFillers, names: "children, kids, child, niños, menores"}
	// partySize counts children too.
	partySize = &column{fillers: numberFillers + ", total", names: "guests, persons, people, pax, personas, huéspedes"}
	// roomCount is read so that a row for several rooms cannot hold just one.
	roomCount = &column{fillers: numberFillers, names: "rooms, habitaciones, units, unidades, quantity, cantidad"}
	childAges = &column{names: "child ages, children ages, edades niños, edades"}
	total     = &column{holds: amountColumn, fillers: "booking, reservation, stay, reserva, estancia", names: `total, total price, total amount,
		total cost, grand total, coste total, importe total, precio total, amount, importe, price, precio`}
	status    = &column{names: "status, booking status, reservation status, estado, estado reserva, situación, state"}
	cancelled = &column{names: "cancelled, canceled, is cancelled, is canceled, cancelada, anulada"}
	fee       = &column{holds: amountColumn, names: "cancellation fee, gastos cancelación, penalización"}

	bookedPackage = &column{names: "package, paquete"}
	extraCodes    = &column{names: "extra codes"}
	promoCode     = &column{names: "promo code, promotion code, código promocional"}
	requests      = &column{names: "special requests, requests, peticiones, peticiones especiales"}
	language      = &column{names: "language, locale, idioma"}
	pinned        = &column{names: "pinned, fija"}
	createdAt     = &column{names: "created utc"}
	expiresAt     = &column{names: "expires utc"}
	notBefore     = &column{names: "not before utc"}
	maxTotal      = &column{holds: amountColumn, names: "max total"}
	// A column that is only called "notes" may hold anything, a guest's wishes too.
	privateNote  = &column{names: "private note, private notes, staff note, staff notes, nota interna, notas internas"}
	earlierRooms = &column{names: "earlier rooms, habitaciones anteriores"}

	exportedColumns = []*column{
		confirmation, reference, status, bookedRoom, bookedKind, arrival, departure, firstName, lastName, email, phone, adults, children, childAges,
		total, fee, currencyColumn, bookedPackage, extraCodes, requests, language, pinned, createdAt, expiresAt, notBefore, maxTotal, promoCode,
		privateNote, earlierRooms,
	}
	bookingsLayout = &layout{
		years:   bookingYears,
		titles:  "bookings, reservations, reservas",
		columns: append(slices.Clone(exportedColumns), wholeName, secondLastName, partySize, nightCount, roomCount, cancelled),
	}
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
	// faults are kept apart, since rows that only repeat a stored booking may name what the hotel no longer has.
	faults Faults
}

// ReadBookings reads a table. The faults of its rows are reported by Import, together with those that only it can find.
func ReadBookings(from io.Reader, h *hotel.Hotel, options Options) (*Bookings, error) {
	t, err := open(from, bookingsLayout, h, options)
	if err != nil {
		return nil, err
	}
	// Beside a column for the room, "Rooms" is how many.
	if t.has(bookedRoom) && t.has(bookedKind) && slices.Contains(roomCount.nameKeys(), headerKey(t.header.cell(bookedKind))) {
		t.at[roomCount] = t.at[bookedKind]
		delete(t.at, bookedKind)
	}
	t.noteIgnored(t.spareColumns())
	reader := &stayReader{record: t.header, names: newRoomNames(h)}
	list := &Bookings{table: t}
	// Rows are one booking if they share a confirmation number, or a reference and a guest.
	type identity struct{ number, reference, guest string }
	groups, latest, alike := map[identity]*listedBooking{}, map[string]*listedBooking{}, map[string]int{}
	for _, row := range t.rows {
		sound := len(t.faults)
		fact := reader.fact(row)
		if fact.Number == "" && fact.Reference == "" {
			fact.Reference = madeUpReference(fact, alike)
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
			group = &listedBooking{Fact: fact}
			groups[id], latest[id.reference] = group, group
			list.listed = append(list.listed, group)
		} else {
			group.join(fact, row)
		}
		group.rows = append(group.rows, row)
		group.faults, t.faults = append(group.faults, t.faults[sound:]...), t.faults[:sound]
	}
	reader.noteDoubts()
	return list, nil
}

// join adds a further room. The booking stands as long as any of its rooms does.
func (listed *listedBooking) join(fact booking.Fact, row record) {
	listed.Rooms = append(listed.Rooms, fact.Rooms...)
	if listed.Status == booking.Cancelled {
		listed.Status, listed.Schedule = fact.Status, fact.Schedule
	}
	listed.Guest, listed.Note = filledIn(listed.Guest, fact.Guest), cmp.Or(listed.Note, fact.Note)
	if fact.Note != "" && fact.Note != listed.Note {
		row.fail(privateNote, "the booking that starts in row %d has another note; write it in one of its rows, or the same in each", listed.rows[0].Number)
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
	out := newWriter(to, exportedColumns...)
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
		privateNote: noteText(b.Note), earlierRooms: earlierText(room.Earlier),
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
