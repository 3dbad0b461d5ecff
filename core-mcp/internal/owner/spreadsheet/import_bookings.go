package spreadsheet

import (
	"cmp"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

type Progress func(step string, done, of int)

type importer struct {
	*Bookings
	ledger  *booking.Ledger
	archive Archive

	// waiting holds the listed bookings of each reference that has not been looked up yet.
	waiting map[string][]*listedBooking
	pairs   map[*listedBooking]*booking.Booking
	// met holds the stored bookings that some rows stand for.
	met     map[int64]bool
	written []written
	// occupants holds whom the table puts in each room, by its number.
	occupants map[string][]occupant
	// leftAlone holds the rows that differ from a booking which is no longer the table's to change.
	leftAlone []int
	unchanged int
}

type written struct {
	*booking.Booking
	rows  []record
	isNew bool
}

// Import stores the bookings that are new or have changed in the table. After an error, the transaction must be rolled back.
func (list *Bookings) Import(ledger *booking.Ledger, archive Archive, progress Progress) (Report, error) {
	if ledger.Hotel != list.hotel {
		return Report{}, refusal.InvalidState.New("hotelChanged")
	}
	im := &importer{
		Bookings: list, ledger: ledger, archive: archive,
		waiting: map[string][]*listedBooking{}, pairs: map[*listedBooking]*booking.Booking{}, met: map[int64]bool{},
		occupants: map[string][]occupant{},
	}
	for _, listed := range list.listed {
		if listed.Reference != "" {
			im.waiting[listed.Reference] = append(im.waiting[listed.Reference], listed)
		}
	}
	for i, listed := range list.listed {
		if err := im.enter(listed); err != nil {
			return Report{}, err
		}
		progress("reading bookings", i+1, len(list.listed))
	}
	lookalikes, err := im.findLookalikes()
	if err != nil {
		return Report{}, err
	}
	if err := im.seat(im.findOverlaps(), progress); err != nil {
		return Report{}, err
	}
	if err := im.faults.err(); err != nil {
		return Report{}, err
	}
	im.noteIf(len(im.leftAlone) > 0, locale.NewPhrase("table.leftAlone", "rows", rowList(im.leftAlone)))
	if err := im.noteUnlisted(); err != nil {
		return Report{}, err
	}
	report := Report{Unchanged: im.unchanged, Notes: im.notes, Lookalikes: lookalikes}
	for i, b := range im.written {
		if err := ledger.Announce(b.Booking); err != nil {
			return Report{}, err
		}
		if b.isNew {
			report.Added = append(report.Added, b.phrase())
		} else {
			report.Changed = append(report.Changed, b.phrase())
		}
		progress("writing receipts", i+1, len(im.written))
	}
	return report, nil
}

// noteUnlisted names what a new version of an earlier table has lost: a deleted row cancels nothing, and would keep its room unseen.
func (im *importer) noteUnlisted() error {
	if im.unchanged == 0 {
		return nil
	}
	coming, err := im.archive.ComingImports(im.ledger.Now.Today)
	maps.DeleteFunc(coming, func(id int64, _ string) bool { return im.met[id] })
	if len(coming) > 0 {
		im.note(locale.NewPhrase("table.unlisted", "numbers", shortList(slices.Sorted(maps.Values(coming)))))
	}
	return err
}

func (w written) phrase() locale.Phrase {
	room := w.Standing()[0]
	place := room.Sold.KindName
	if room.Number != "" {
		place += " " + room.Number
	}
	var paid any
	if w.Kept() > 0 {
		paid = w.Currency.Decimal(w.Kept())
	}
	return locale.NewPhrase("table.written", "row", w.rows[0].Number, "guest", w.Guest.Name(), "place", place, "more", len(w.Standing())-1,
		"stay", w.Stay(), "total", w.Currency.Amount(w.Total()), "paid", paid, "status", w.Status)
}

func (im *importer) enter(listed *listedBooking) error {
	b, err := im.stored(listed)
	if err != nil {
		return err
	}
	repeats := b != nil && im.repeats(listed, b)
	if !repeats {
		listed.checkMovesArePast(im.ledger.Now.Today)
	}
	if b != nil {
		im.met[b.ID] = true
		fits := !repeats && len(listed.faults) == 0 && len(listed.Rooms) >= len(b.Rooms)
		if fits {
			listed.align(b)
		}
		if repeats || fits {
			im.keepMoves(listed, b)
		}
	}
	im.noteOccupants(listed)
	if repeats {
		im.unchanged++
		return nil
	}
	if len(listed.faults) > 0 {
		im.faults = append(im.faults, listed.faults...)
		return nil
	}
	if b != nil {
		return im.update(listed, b)
	}
	if b, err = im.ledger.Enter(listed.Fact); err == nil {
		im.met[b.ID], im.written = true, append(im.written, written{b, listed.rows, true})
	}
	return err
}

// update follows the table only for a booking that came from a table and that nobody has
// touched since, so that an old file cannot undo a guest's cancellation.
func (im *importer) update(listed *listedBooking, b *booking.Booking) error {
	history, err := im.archive.History(b.ID)
	if err != nil {
		return err
	}
	fewer := len(listed.Rooms) < len(b.Rooms)
	switch {
	case !fewer && !im.complete(listed, b, history):
		im.unchanged++
	case b.Source != booking.FromImport || b.Erased || history.Edited:
		im.leftAlone = append(im.leftAlone, listed.rows[0].Number)
	case fewer:
		listed.rows[0].failAt(-1, locale.NewPhrase("table.fewerRooms", "number", b.Number, "has", len(b.Rooms), "listed", len(listed.Rooms)))
	default:
		if listed.namesAnew(b) {
			b.Reference = listed.Reference
		}
		im.written = append(im.written, written{b, listed.rows, false})
		return im.ledger.Restate(b, listed.Fact)
	}
	return nil
}

// occupant is the nights for which a row's column names a room.
type occupant struct {
	row    record
	column *column
	stay   hotel.Stay
}

func (im *importer) roomColumn() *column {
	if im.has(bookedRoom) {
		return bookedRoom
	}
	return bookedKind
}

func (im *importer) noteOccupants(listed *listedBooking) {
	for i, room := range listed.Rooms {
		holds := !room.Cancelled && (listed.Status == booking.Confirmed || listed.Status == booking.Pending)
		if !holds || room.Kind == nil {
			continue
		}
		for at, lodging := range room.Lodgings() {
			named := im.roomColumn()
			if at < len(room.Earlier) {
				named = earlierRooms
			}
			if lodging.Number != "" {
				im.occupants[lodging.Number] = append(im.occupants[lodging.Number], occupant{listed.rows[i], named, lodging.Stay})
			}
		}
	}
}

// findOverlaps refuses rows that put two guests in one room. It comes before seating, which would move one of them.
func (im *importer) findOverlaps() (rows map[int]bool) {
	rows = map[int]bool{}
	for number, inRoom := range im.occupants {
		slices.SortFunc(inRoom, func(a, b occupant) int { return cmp.Or(int(a.stay.Arrival-b.stay.Arrival), a.row.Number-b.row.Number) })
		last := inRoom[0]
		for _, next := range inRoom[1:] {
			if next.stay.Overlaps(last.stay) {
				rows[next.row.Number] = true
				next.row.fail(next.column, locale.NewPhrase("table.overlap", "room", number, "stay", next.stay, "row", last.row.Number, "other", last.stay))
			}
			if next.stay.Departure > last.stay.Departure {
				last = next
			}
		}
	}
	return rows
}

// seat places the stays that name their room, then the others by arrival: in that order
// the first free room always does, unless named rooms are in the way.
func (im *importer) seat(overlapping map[int]bool, progress Progress) error {
	type stay struct {
		b    *booking.Booking
		room *booking.Room
		row  record
	}
	var named, open []stay
	earliest := im.ledger.Now.Today
	for _, b := range im.written {
		for _, room := range b.Unseated() {
			earliest = min(earliest, room.Stay.Arrival)
			switch next := (stay{b.Booking, room, b.rows[room.Position-1]}); {
			case overlapping[next.row.Number]:
			case room.Number != "":
				named = append(named, next)
			default:
				open = append(open, next)
			}
		}
	}
	slices.SortStableFunc(open, func(a, b stay) int { return int(a.room.Stay.Arrival - b.room.Stay.Arrival) })
	seating, rowOf := im.ledger.NewSeating(earliest), map[int64]int{}
	for i, next := range append(named, open...) {
		err := seating.Seat(next.b, next.room)
		if booking.NoRoom(err) {
			err = im.failFull(next.row, next.room, err, rowOf)
		}
		if err != nil {
			return err
		}
		rowOf[next.room.ID] = next.row.Number
		progress("giving rooms", i+1, len(named)+len(open))
	}
	if seating.Moves > 0 {
		im.note(locale.NewPhrase("table.moved", "moves", seating.Moves))
	}
	return nil
}

// failFull adds to the ledger's reason the rows that are in the way.
func (im *importer) failFull(row record, room *booking.Room, reason error, rowOf map[int64]int) error {
	if refused, _ := refusal.As(reason); len(room.Earlier) > 0 && refused.Values["roomNumber"] != room.Number {
		row.fail(earlierRooms, reason)
		return nil
	}
	stay := room.Lodging().Stay
	claims, err := im.ledger.Tx.Claims(room.KindID, stay)
	var rows []int
	for _, claim := range claims {
		if other := rowOf[claim.ID.Serial]; other != 0 && !claim.ID.Block && (room.Number == "" || room.Number == claim.Room) {
			rows = append(rows, other)
		}
	}
	if slices.Sort(rows); len(rows) > 0 {
		row.fail(im.roomColumn(), locale.NewPhrase("table.kindFull", "kind", quote(room.Sold.KindName), "stay", stay, "rows", rowList(rows)))
	} else {
		row.fail(im.roomColumn(), reason)
	}
	return err
}
