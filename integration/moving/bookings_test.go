package moving

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestImportedBookingsAreFacts(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := newInn(t, db)
		const table = `Reservas 2027
Habitación;Entrada;Salida;Cliente;Correo;Adultos;Importe;Estado
Doble;24.07.2027;25.07.2027;José Núñez;jose@example.com;2;1.320,50 €;Confirmada
Doble;24.07.2027;25.07.2027;;;;;
21;01.09.2027;01.12.2027;Long Stay;;5;;
21;01.09.2027;03.09.2027;Gone;;2;400;anulada
11;01.01.2026;03.01.2026;Last Year;;1;90;
`
		assert.Contains(t, mustImport(t, h, table, "--dry-run"), "row 3: José Núñez, Doble 11, 2027-07-24 to 2027-07-25, 1320.50 EUR, confirmed")
		assert.Empty(t, exported(t, h))

		assert.Contains(t, mustImport(t, h, table), "Imported 5 new bookings")
		assert.Equal(t, []string{"11 1320.50 confirmed", "12 102.00 confirmed", "21 19110.00 confirmed", "21 400.00 cancelled", "11 90.00 confirmed"},
			exported(t, h, "room", "total", "status"))
		assert.Empty(t, stored(t, h, `SELECT kind FROM river_job`), "no mail follows")
		before := h.Must("export", "bookings")
		assert.Contains(t, mustImport(t, h, table), "No changes")
		assert.Equal(t, before, h.Must("export", "bookings"))

		core := h.Core()
		core.Refused(fault.RoomBooked, "create_booking", harness.Stay(double, "2027-07-23", "2027-07-26", emma))
		core.Confirm("cancel_booking", harness.Key(exported(t, h, "confirmation number")[0], "jose@example.com"))
		assert.Contains(t, mustImport(t, h, table), "made or changed here: row 3.")
		assert.Equal(t, "cancelled", exported(t, h, "status")[0], "an old file does not undo a cancellation")
		h.Must("check")
	})
}

func TestExportReadsBack(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := newInn(t, db)
		core := h.Core()
		guest := harness.Guest(emma).With(harness.Args{
			"lastName": "O'Neil", "specialRequests": "=HYPERLINK(\"x\");@y\nsecond, line", "numberOfAdults": 1, "childAges": []int{4},
		})
		group := core.Confirm("create_booking", harness.Stay(double, "2027-03-02", "2027-03-05", emma).With(harness.Args{
			"guestDetails": guest, "extras": []string{"DOG"}, "additionalRooms": []harness.Args{{"recommendationId": suite, "numberOfAdults": 3}},
		}))
		core.Confirm("cancel_booking", harness.Key(group.ConfirmationNumber, emma).With(harness.Args{"room": 2}))
		core.Confirm("create_booking", harness.Stay(suite, "2027-03-03", "2027-03-06", emma))
		mustImport(t, h, "room,arrival,departure\n12,2027-05-01,2027-05-03")
		assert.Equal(t, []string{"confirmed 348.00 ", "cancelled 618.00 206.00", "confirmed 612.00 ", "confirmed 204.00 "},
			exported(t, h, "status", "total", "cancellation fee"))

		export := h.Must("export", "bookings")
		assert.Contains(t, export, `'=HYPERLINK(""x"");'@y`)
		assert.Contains(t, export, ",'+1-555-0123,")
		assert.Contains(t, mustImport(t, h, export), "No changes: 3 bookings")
		assert.Equal(t, export, h.Must("export", "bookings"))

		copied := harness.NewHotel(t, "").Import(h.Must("export", "hotel"))
		mustImport(t, copied, export)
		assert.Equal(t, export, copied.Must("export", "bookings"))
		key := harness.Key(group.ConfirmationNumber, emma)
		assert.Equal(t, harness.Must[wire.BookingResult](core.Client, "get_booking", key), harness.Must[wire.BookingResult](copied.Core().Client, "get_booking", key))
		copied.Must("check")
	})
}

func TestHoldsAndWaitsReadBack(t *testing.T) {
	h := newInn(t, "")
	later := time.Now().Add(time.Hour).UTC().Format(time.RFC3339)
	mustImport(t, h, "reference,room,arrival,departure,status,expires utc,not before utc,max total\n"+
		"A,21,2027-04-01,2027-04-03,pending,"+later+",,\nB,Suite,2027-04-01,2027-04-03,scheduled,"+later+",,500\n"+
		"C,21,2027-04-01,2027-04-03,expired,,,\nD,11,2027-04-01,2027-04-03,pending,,,")
	assert.Equal(t, []string{"pending", "scheduled", "expired", "confirmed"}, exported(t, h, "status"))
	export, copied := h.Must("export", "bookings"), newInn(t, "")
	assert.Contains(t, mustImport(t, h, export), "No changes")
	mustImport(t, copied, export)
	assert.Equal(t, export, copied.Must("export", "bookings"))
	copied.Must("check")
}

func TestFaultsAreListedAndNothingIsWritten(t *testing.T) {
	h := newInn(t, "")
	made := h.Core().Confirm("create_booking", harness.Stay(suite, "2027-06-01", "2027-06-03", emma))
	before := h.Must("export", "bookings")
	output := importBookings(h, `room,arrival,departure,email,status
11,2027-04-01,2027-04-05,,
11,2027-04-04,2027-04-06,,
12,2027-04-01,2027-04-05,,
Doble,2027-04-02,2027-04-03,,
99,2027-02-30,2027-04-01,nobody,perhaps
21,2027-06-02,2027-06-04,,
21,2027-06-09,2027-06-09,,
`)
	assert.Equal(t, 1, output.ExitCode)
	for _, want := range []string{
		"8 faults, so nothing was imported",
		"row 3, column A (room): this stay in room 11 (2027-04-04 to 2027-04-06) overlaps that of row 2",
		`row 5, column A (room): no room of the type "Doble" is left from 2027-04-02 to 2027-04-03; it overlaps rows 2, 4`,
		"row 6, column A (room)", "row 6, column B (arrival)", "row 6, column D (email)", "row 6, column E (status)",
		"row 7, column A (room): Room 21 is taken by booking " + made.ConfirmationNumber, "row 8, column C (departure)",
	} {
		assert.Contains(t, output.Stderr, want)
	}
	assert.Equal(t, before, h.Must("export", "bookings"))
}

func TestALaterTableUpdatesAndMoves(t *testing.T) {
	h := newInn(t, "")
	h.Core().Confirm("create_booking", harness.Stay(double, "2027-04-01", "2027-04-03", emma))
	const header = "reference,room,arrival,departure,guest,status\n"
	first := header + "A,11,2027-04-02,2027-04-04,Ann,\nB,21,2027-04-01,2027-04-03,Bo,\nC,21,2027-04-03,2027-04-05,Cy,\nC,12,2027-04-03,2027-04-05,,\n"
	assert.Contains(t, mustImport(t, h, first), "1 booking changed to another room")
	assert.Equal(t, []string{" 12", "A 11", "B 21", "C 21", "C 12"}, exported(t, h, "reference", "room"))

	second := header + "C,12,2027-04-03,2027-04-05,Cy,cancelled\nC,21,2027-04-01,2027-04-03,Cy,\nB,21,2027-04-03,2027-04-05,Bo,\nA,11,2027-04-02,2027-04-04,Ann,\n"
	assert.Contains(t, mustImport(t, h, second), "0 new bookings, 2 changed, 1 already stored")
	assert.Equal(t, []string{"B 21 2027-04-03 confirmed", "C 21 2027-04-01 confirmed", "C 12 2027-04-03 cancelled"},
		exported(t, h, "reference", "room", "arrival", "status")[2:])
	assert.Contains(t, mustImport(t, h, second), "No changes")

	assert.Contains(t, importBookings(h, header+"A,21,2027-09-01,2027-09-02,Zed,\n").Stderr, `the reference "A" is already that of booking`)
	h.Must("check")
}

func TestASharedReferenceOverwritesNoBooking(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := newInn(t, db)
		const header, ann = "reference,room,arrival,departure,guest\n", "direct,11,2027-04-01,2027-04-03,Ann\n"
		mustImport(t, h, header+ann)
		const bo = "direct,12,2027-04-01,2027-04-03,Bo\n"
		assert.Contains(t, importBookings(h, header+bo).Stderr, "is already that of booking", "the same dates in another room")
		assert.Contains(t, mustImport(t, h, header+bo+ann), "1 new booking, 0 changed, 1 already stored")
		assert.Contains(t, mustImport(t, h, header+ann+strings.Replace(bo, "Bo", "Bob", 1)), "0 new bookings, 1 changed")
		assert.Equal(t, []string{"11 Ann", "12 Bob"}, exported(t, h, "room", "first name"))

		assert.Contains(t, mustImport(t, h, header+ann), "not in this table, and still holding a room: "+exported(t, h, "confirmation number")[1]+".")
	})
}

func TestRoomsAndRatesReachTheGuest(t *testing.T) {
	h := newInn(t, "")
	rooms := h.File("rooms.csv", "Nº;Tipo;Plazas;Precio;Terraza\n11;Doble;2;100;\n12;Doble;2;100;\n31;Ático;3;180,50;x\n")
	rates := h.File("rates.csv", "from,to,price,rooms\n01/04/2027,02/04/2027,250,Ático\n")
	h.Must("import", "--as", "rooms", rooms)
	assert.Contains(t, h.Run("import", "--as", "rates", rates).Stderr, "--date-order")
	h.Must("import", "--as", "rates", "--date-order", "dmy", rates)

	made := h.Core().Confirm("create_booking", harness.Stay("standard_atico", "2027-04-02", "2027-04-04", emma))
	assert.Equal(t, 250+180.50+8, made.Details.TotalPrice)
	assert.Contains(t, h.Must("import", "--as", "rooms", rooms), "No changes")
	for _, what := range []string{"rooms", "rates"} {
		assert.Contains(t, h.Must("import", "--as", what, h.File("export.csv", h.Must("export", what))), "No changes")
	}
	assert.Contains(t, h.Run("import", "--as", "rooms", h.File("rooms.csv", "number,capacity,name\n32,3,Ático\n")).Stderr, made.ConfirmationNumber)
}

// manyBookings is a hotel of 200 rooms, and bookings that fill it from 2027 on. Half name their room, and half only its kind.
func manyBookings(rows int) (hotelFile, table string) {
	const kinds, roomsOfKind = 4, 50
	hotelFile = "hotel: { name: Resort, timezone: UTC, currency: EUR }\nrooms:\n"
	for kind := range kinds {
		var numbers []string
		for room := range roomsOfKind {
			numbers = append(numbers, fmt.Sprint(100*(kind+1)+room))
		}
		hotelFile += fmt.Sprintf("  - { id: kind%d, capacity: 2, rate: 100, numbers: [%s] }\n", kind, strings.Join(numbers, ", "))
	}
	var text strings.Builder
	text.WriteString("reference,room,arrival,departure,first name,last name,email,phone,adults,total\n")
	free := make([]int, kinds*roomsOfKind)
	for row := range rows {
		at, nights := row%len(free), 1+row*7919%13%6
		room := fmt.Sprint(100*(at/roomsOfKind+1) + at%roomsOfKind)
		if at%2 == 1 {
			room = fmt.Sprint("kind", at/roomsOfKind)
		}
		arrival := time.Date(2027, 3, 2+free[at], 0, 0, 0, 0, time.UTC)
		free[at] += nights + row%3
		fmt.Fprintf(&text, "R%d,%s,%s,%s,Guest,Number %[1]d,guest%[1]d@example.com,+34 600 000 000,2,%[5]d\n",
			row, room, arrival.Format(time.DateOnly), arrival.AddDate(0, 0, nights).Format(time.DateOnly), nights*95)
	}
	return hotelFile, text.String()
}

func TestALongImportShowsProgress(t *testing.T) {
	hotelFile, table := manyBookings(2000)
	h := harness.NewHotel(t, "").Import(hotelFile)
	output := importBookings(h, table)
	require.Zero(t, output.ExitCode, output.Stderr)
	assert.Contains(t, output.Stderr, "giving rooms: 1000 of 2000 (50%)")
	assert.Contains(t, h.Must("check"), "2000 bookings")
	assert.Len(t, exported(t, h), 2000)
}
