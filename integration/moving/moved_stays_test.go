package moving

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const remark = "=1+1; owes \"us\",\r\nfor a lamp\u202e"

func on(today string, h *harness.Hotel) *harness.Hotel {
	later := *h
	later.Env = append(slices.Clone(h.Env), "GAUVENDI_TODAY="+today)
	return &later
}

func atTheDesk(h *harness.Hotel, tool, number string, arguments harness.Args) {
	harness.Must[wire.StaffWrite](h.Core("--toolsets", "staff").Client, tool, arguments.With(harness.Args{"confirmationNumber": number, "confirm": true}))
}

// withoutLastColumns is an export as it was before it had notes and earlier rooms.
func withoutLastColumns(t *testing.T, export string) string {
	rows, err := csv.NewReader(strings.NewReader(export)).ReadAll()
	require.NoError(t, err)
	first := slices.Index(rows[0], "private note")
	require.Equal(t, "earlier rooms", rows[0][first+1])
	for i, row := range rows {
		rows[i] = row[:first]
	}
	var older strings.Builder
	require.NoError(t, csv.NewWriter(&older).WriteAll(rows))
	return older.String()
}

func TestANoteAndEarlierRoomsReadBack(t *testing.T) {
	const nights = `SELECT a.room_id || ' ' || a.date || ' ' || b.confirmation_number FROM availability a
		JOIN booking_rooms r ON r.id = a.booking_room_id JOIN bookings b ON b.id = r.booking_id ORDER BY a.room_id, a.date`
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		// The database under test is the one that reads the export.
		h := newInn(t, "")
		mustImport(t, h, "room,arrival,departure,guest\n11,2027-03-01,2027-03-09,Mover\n12,2027-03-01,2027-03-04,Leaver\n21,2027-03-02,2027-03-06,Upstairs")
		mover, beforeMoving := exported(t, h, "confirmation number")[0], h.Must("export", "bookings")
		atTheDesk(on("2027-03-04", h), "move_room", mover, harness.Args{"roomNumber": "12"})
		h = on("2027-03-06", h)
		atTheDesk(h, "move_room", mover, harness.Args{"roomNumber": "21"})
		atTheDesk(h, "set_note", mover, harness.Args{"note": remark})
		mustImport(t, h, "room,arrival,departure,guest\nDoble,2027-03-04,2027-03-07,Next")
		export := h.Must("export", "bookings")
		assert.Equal(t, "21 '=1+1; owes \"us\",\nfor a lamp 11 until 2027-03-04, 12 until 2027-03-06", exported(t, h, "room", "private note", "earlier rooms")[0])

		copied := on("2027-03-06", newInn(t, db))
		mustImport(t, copied, export)
		assert.Equal(t, stored(t, h, nights), stored(t, copied, nights))
		assert.Equal(t, []string{"=1+1; owes \"us\",\nfor a lamp"}, stored(t, copied, `SELECT staff_note FROM bookings WHERE staff_note <> ''`))
		for _, hotel := range []*harness.Hotel{h, copied} {
			for _, table := range []string{export, withoutLastColumns(t, export), beforeMoving} {
				report := mustImport(t, hotel, table)
				assert.Contains(t, report, "No changes")
				assert.NotContains(t, report, "Left as they are")
			}
			assert.Equal(t, export, hotel.Must("export", "bookings"))
			hotel.Must("check")
		}

		kept := exported(t, copied, "private note", "earlier rooms")
		assert.Contains(t, mustImport(t, copied, strings.Replace(withoutLastColumns(t, export), "2027-03-09", "2027-03-10", 1)), "1 changed")
		assert.Equal(t, kept, exported(t, copied, "private note", "earlier rooms"), "a longer stay in a table without the columns")
		assert.Contains(t, mustImport(t, copied, strings.Replace(export, "a lamp", "a vase", 1)), "1 changed")
		assert.Contains(t, exported(t, copied, "private note")[0], "a vase")
		copied.Must("check")

		atTheDesk(copied, "erase_guest", mover, harness.Args{})
		assert.Contains(t, mustImport(t, copied, export), "made or changed here: row 2.")
		assert.NotRegexp(t, "Mover|owes", copied.Must("export", "bookings"))
	})
}

func TestATableCorrectsAndCancelsAMovedStay(t *testing.T) {
	h := on("2027-03-06", newInn(t, ""))
	for _, step := range []struct{ status, cell, want string }{
		{"", "Room 11 hasta 2027-03-03", "11 until 2027-03-03"}, {"", "11 until 2027-03-02; 21 until 2027-03-06", "11 until 2027-03-02, 21 until 2027-03-06"},
		{"", "none", ""}, {"", "21 until 2027-03-04", "21 until 2027-03-04"}, {"cancelled", "21 until 2027-03-04", ""},
	} {
		mustImport(t, h, "reference,room,arrival,departure,guest,status,earlier rooms\nA,12,2027-03-01,2027-03-09,Ann,"+step.status+","+step.cell)
		assert.Equal(t, []string{step.want}, exported(t, h, "earlier rooms"))
		h.Must("check")
	}
}

func TestBadNotesAndEarlierRoomsAreFaults(t *testing.T) {
	h := on("2027-03-06", newInn(t, ""))
	mustImport(t, h, "room,arrival,departure\n21,2027-03-01,2027-03-02")
	before := h.Must("export", "bookings")
	const header, stay = "reference,arrival,departure,room,earlier rooms,private note\n", "A,2027-03-01,2027-03-09,"
	const inEarlier, inNote = "column E (earlier rooms): ", "column F (private note): "
	for rest, want := range map[string]string{
		"12,11,":                                                inEarlier + `"11" is not a room and the day on which the guest left it`,
		"12,99 until 2027-03-03,":                               inEarlier + `"99" is not a room's number`,
		"12,Doble until 2027-03-03,":                            inEarlier + `"Doble" is not a room's number`,
		"12,11 until 2027-02-30,":                               inEarlier + `"2027-02-30" is not a day of the calendar`,
		"12,11 until 2027-03-01,":                               inEarlier + "the day of leaving room 11 must be after 2027-03-01",
		"12,11 until 2027-03-09,":                               "and before the departure, 2027-03-09",
		"12,11 until 2027-03-07,":                               inEarlier + "2027-03-07 is still to come",
		"12,12 until 2027-03-03,":                               inEarlier + "room 12 is the row's own",
		"Doble,11 until 2027-03-03,":                            inEarlier + "a guest who has changed rooms needs the number of the present one",
		"12,21 until 2027-03-03,":                               inEarlier + "Room 21 is taken by booking",
		"12,," + strings.Repeat("é", 2001):                      inNote + "it is longer than 2000 characters",
		"12,,Tall\n" + stay + "11,,Short":                       inNote + "the booking that starts in row 2 has another note",
		"12,11 until 2027-03-03; 11 until 2027-03-04,":          inEarlier + "room 11 follows itself",
		"12,11 until 2027-03-03,\nB,2027-02-27,2027-03-02,11,,": inEarlier + "this stay in room 11 (2027-03-01 to 2027-03-03) overlaps that of row 3",
	} {
		assert.Contains(t, importBookings(h, header+stay+rest).Stderr, want)
	}
	assert.Equal(t, before, h.Must("export", "bookings"))
}

func TestTheHotelsSystemHearsOfEarlierRoomsAndOfNoNote(t *testing.T) {
	p, h := newPMS(t, "")
	number := h.Core().Confirm("create_booking", harness.Stay(double, "2027-03-02", "2027-03-06", emma)).ConfirmationNumber
	atTheDesk(h, "set_note", number, harness.Args{"note": remark})
	atTheDesk(on("2027-03-04", h), "move_room", number, harness.Args{"roomNumber": "12"})
	h.Must("sync")
	var rooms []string
	for _, event := range p.Events() {
		rooms = append(rooms, fmt.Sprint(event.Booking.Rooms[0].Room, event.Booking.Rooms[0].EarlierRooms))
	}
	assert.Equal(t, []string{"11[]", "12[{11 2027-03-02 2027-03-04}]"}, rooms)
	var sent strings.Builder
	for _, request := range p.Requests() {
		sent.Write([]byte(request.Body))
	}
	assert.Contains(t, sent.String(), number)
	assert.NotContains(t, sent.String(), "owes")
}
