package spreadsheet

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func inn(t testing.TB) *hotel.Hotel {
	data, err := os.ReadFile("../../../../examples/inn-hotel.yaml")
	require.NoError(t, err)
	h, err := hoteltest.Parse(data)
	require.NoError(t, err)
	return h
}

// innWithoutRates can lose any of its kinds.
func innWithoutRates(t testing.TB) *hotel.Hotel {
	h := inn(t)
	h.Rates = nil
	return h
}

func revise(t *testing.T, read func(io.Reader, *hotel.Hotel, Options) (Revision, error), text string) Revision {
	revision, err := read(strings.NewReader(text), innWithoutRates(t), Options{})
	require.NoError(t, err)
	return revision
}

const cleanRooms = `number,capacity,name,floor,rate,features
11,2,Doble,1,120.50,"Balcón, Sauna"
12,2,Doble,2,120.50,"sauna, BALCONY"
31,4,Ático,3,1300,Vista al mar
`

func TestLikeRoomsBecomeOneKind(t *testing.T) {
	revision := revise(t, ReadRooms, cleanRooms)
	assert.Equal(t, []hotel.Kind{
		{ID: "double", Name: "Doble", Numbers: []string{"11", "12"}, Capacity: 2, Rate: hotel.Flat(12050), Features: []string{"BALCONY", "SAUNA"}},
		{ID: "atico", Name: "Ático", Numbers: []string{"31"}, Floor: new(3), Capacity: 4, Rate: hotel.Flat(130000), Features: []string{"SEA_VIEW"}},
	}, revision.Hotel.Kinds)
	assert.Equal(t, "Sauna", revision.Hotel.Feature("SAUNA").Name)
	assert.Contains(t, revision.Notes[0].Error(), "New features: Sauna.")

	messy := revise(t, ReadRooms, `Habitaciones 2027;;;
;;;
Precio (€);Tipo de habitación;Nº hab.;Plazas;Planta;Sauna;Vista al mar;Balcón;Baños;Notas
120,50 €;Doble;11.0;2 pax;1ª;x;;Sí;1;pintar

120,5;ＤＯＢＬＥ;12;2;2;✓;no;X;1;
1.300;Ático;31;4;3;-;yes;;1;
Total;;;8
`)
	assert.Equal(t, revision.Hotel.Kinds, messy.Hotel.Kinds)
	assert.Contains(t, locale.English.WordAll(messy.Notes), `Columns that were not read: "Baños", "Notas".`)
}

func TestFloorsAndEmptyLists(t *testing.T) {
	for text, want := range map[string]int{"2": 2, "2nd floor": 2, "Planta 3": 3, "1.ª planta": 1, "Planta baja": 0, "Ground floor": 0, "Primera": 1, "-1": -1} {
		kind := revise(t, ReadRooms, "number,capacity,floor,features\n1,2,"+text+",None").Hotel.Kinds[0]
		assert.Equal(t, &want, kind.Floor, text)
		assert.Empty(t, kind.Features)
	}
}

func TestExportsReadBack(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	for _, h := range []*hotel.Hotel{inn(t), demo} {
		var rooms, rates bytes.Buffer
		require.NoError(t, WriteRooms(&rooms, h))
		require.NoError(t, WriteRates(&rates, h))
		withRooms, err := ReadRooms(&rooms, h, Options{})
		require.NoError(t, err)
		withRates, err := ReadRates(&rates, withRooms.Hotel, Options{})
		require.NoError(t, err)
		assert.Equal(t, h.Kinds, withRates.Hotel.Kinds)
		assert.ElementsMatch(t, h.Features, withRates.Hotel.Features)
		assert.ElementsMatch(t, h.Rates, withRates.Hotel.Rates)
	}
}

func TestRates(t *testing.T) {
	revision := revise(t, ReadRates, `Desde;Hasta;Precio;Días;Habitaciones;Régimen;Estancia mínima
01/07/2027;31/08/2027;1: 150 | 2: 205,50;vie, sáb;Doble, 1, 2;Media pensión;4
`)
	scope := hotel.Scope{
		From: hotel.Date(2027, 7, 1), To: hotel.Date(2027, 8, 31), Days: []time.Weekday{time.Friday, time.Saturday},
		Rooms: []string{"double", "single"}, Packages: []string{"half"},
	}
	assert.Equal(t, []hotel.Rate{{Scope: scope, Price: hotel.Price{{Adults: 1, Amount: 15000}, {Adults: 2, Amount: 20550}}}}, revision.Hotel.Rates)
	assert.Equal(t, []hotel.Restriction{{Scope: scope, MinStay: 4}, inn(t).Restrictions[1]}, revision.Hotel.Restrictions, "the stop-sell stays")

	assert.Contains(t, revise(t, ReadRates, "from,to,price\n2027-01-01,2027-01-31,90").Notes[0].Error(), "names no room")
}

func TestDayAndMonth(t *testing.T) {
	const unclear = "from,to,price\n01/02/2027,03/04/2027,90\n"
	_, err := ReadRates(strings.NewReader(unclear), inn(t), Options{})
	assert.ErrorContains(t, err, `1 fault, so nothing was imported:
  row 2, column A (from): "01/02/2027" could have the day or the month first; add --date-order dmy`)

	told, err := ReadRates(strings.NewReader(unclear), inn(t), Options{DateOrder: MonthFirst})
	require.NoError(t, err)
	assert.Equal(t, "2027-01-02", told.Hotel.Rates[0].From.String())
	assert.Equal(t, "2027-01-02", revise(t, ReadRates, unclear+"12/01/2027,12/24/2027,90").Hotel.Rates[0].From.String())
	assert.Equal(t, "2027-02-01", revise(t, ReadRates, unclear+"01/12/2027,24/12/2027,90").Hotel.Rates[0].From.String())
	assert.Equal(t, "2027-02-01", revise(t, ReadRates, strings.ReplaceAll(unclear, "/", ".")).Hotel.Rates[0].From.String())

	_, err = ReadRates(strings.NewReader(unclear+"24/12/2027,12/25/2027,90"), inn(t), Options{})
	assert.ErrorContains(t, err, "the other way round")
}

func TestFaultsNameRowAndColumn(t *testing.T) {
	for text, want := range map[string]string{
		"number,capacity\n1,two\n\n1,2": "row 2, column B (capacity): \"two\" is not a whole number from 1 to 50\n" +
			"  row 4, column A (number): room 1 is in row 2 too",
		"number,capacity,rate\n1,2,1,320.50":              "row 2: it has more cells than the header",
		"number,capacity,rate\n1,2,1.320\n2,2,99.50":      "--decimal",
		"number,capacity,Rate (USD)\n1,2,90":              "row 1, column C (Rate (USD)): the hotel's currency is EUR",
		"number,capacity,rate,Rate\n1,2,90,95":            "row 1, column D (Rate): this or column C could be the rate",
		"number,capacity,Balcón\n1,2,maybe":               `"maybe" is neither yes nor no`,
		"number,capacity,name\n1,2,#REF!":                 "a spreadsheet's error",
		"number,capacity,kind id\n1,2,a\n2,3,a":           "row 2 has this room type's id too",
		"Our rooms\nnumber,beds\n1,2":                     "row 2: no column says how many guests a room sleeps",
		"number,capacity\n99,6":                           `no rooms of the type "double", which the hotel file names under "rates"`,
		"number,capacity,rate\n1,2,0":                     "would give the room away",
		"number,capacity,Rate (per person)\n1,2,45":       "a room's own rate is for the whole room",
		"number,capacity,Rate (low),Rate (high)\n1,2,4,5": `this or column C could be the rate; add --column "Rate (high)=rate" or`,
		"number,capacity\n":                               "no rooms",
		"":                                                "the file is empty",
		"from,to,price\n2027-02-01,2027-01-01,90":         "before the first night",
		"from,to,price\n,2027-01-01,":                     "column A (from): it is empty\n  row 2, column C (price): the price is empty",
		"from,to,price,rooms\n2027-01-01,2027-01-09,9,11": "room 12 is not listed",
		"from,to,price,rooms\n2027-01-01,2027-01-09,9,X":  `"X" is neither a room's number nor a room type`,
	} {
		read := ReadRooms
		if strings.HasPrefix(text, "from") {
			read = ReadRates
		}
		_, err := read(strings.NewReader(text), inn(t), Options{})
		assert.ErrorContains(t, err, want, text)
	}
}

func workbook(t testing.TB) *excelize.File {
	book := excelize.NewFile()
	for name, rows := range map[string][][]any{
		"Sheet1":       {{"Notes"}},
		"Habitaciones": {{"Hotel"}, {"number", "capacity", "name", "rate"}, {7, 2, "Doble", 93.456}, {8, 2, nil, 93.456}},
		"Tarifas":      {{"from", "to", "percent"}, {time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC), "03.04.2027", 0.15}},
	} {
		_, err := book.NewSheet(name)
		require.NoError(t, err)
		for i, row := range rows {
			cell, _ := excelize.CoordinatesToCellName(2, i+1)
			require.NoError(t, book.SetSheetRow(name, cell, &row))
		}
	}
	padded, _ := book.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
	percent, _ := book.NewStyle(&excelize.Style{NumFmt: 9})
	require.NoError(t, book.SetCellStyle("Habitaciones", "B3", "B4", padded))
	require.NoError(t, book.SetCellStyle("Tarifas", "D2", "D2", percent))
	require.NoError(t, book.MergeCell("Habitaciones", "D3", "D4"))
	return book
}

func saved(t testing.TB, book *excelize.File) string {
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	return file.String()
}

func TestWorkbookIsReadAsItIsShown(t *testing.T) {
	book := workbook(t)
	assert.Equal(t, []hotel.Kind{{ID: "double", Name: "Doble", Numbers: []string{"007", "008"}, Capacity: 2, Rate: hotel.Flat(9346)}},
		revise(t, ReadRooms, saved(t, book)).Hotel.Kinds)
	assert.Equal(t, []hotel.Rate{{Scope: hotel.Scope{From: hotel.Date(2027, 2, 1), To: hotel.Date(2027, 4, 3)}, Change: 150000}},
		revise(t, ReadRates, saved(t, book)).Hotel.Rates)

	require.NoError(t, book.SetSheetName("Tarifas", "2027"))
	require.NoError(t, book.SetSheetRow("Sheet1", "A2", &[]any{"from", "to", "price"}))
	_, err := ReadRates(strings.NewReader(saved(t, book)), inn(t), Options{})
	assert.ErrorContains(t, err, "--sheet")
	chosen, err := ReadRates(strings.NewReader(saved(t, book)), inn(t), Options{Sheet: "2027"})
	require.NoError(t, err)
	assert.Len(t, chosen.Hotel.Rates, 1)
}

// FuzzTables checks that no file crashes a reader, and that rooms and rates which are accepted survive an export.
func FuzzTables(f *testing.F) {
	f.Add(cleanRooms)
	f.Add("from;to;price;days;rooms;percent\n1.7.2027;31.8.2027;1: 150 | 2: 205,50;fri-sun;Doble;\nany;any;;;;-10%")
	f.Add("ref,room,arrival,departure,guest,email,total,status,child ages\nA,11,24/12/2027,46748,Ann,a@example.com,\"1,320.50\",no show,3")
	f.Add(saved(f, workbook(f)))
	h := innWithoutRates(f)
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = ReadBookings(strings.NewReader(text), h, Options{})
		var exported bytes.Buffer
		if first, err := ReadRooms(strings.NewReader(text), h, Options{}); err == nil {
			require.NoError(t, WriteRooms(&exported, first.Hotel))
			again, err := ReadRooms(&exported, first.Hotel, Options{})
			require.NoError(t, err)
			require.Equal(t, first.Hotel.Kinds, again.Hotel.Kinds)
		}
		if first, err := ReadRates(strings.NewReader(text), h, Options{}); err == nil {
			require.NoError(t, WriteRates(&exported, first.Hotel))
			again, err := ReadRates(&exported, first.Hotel, Options{})
			require.NoError(t, err)
			require.Equal(t, first.Hotel.Rates, again.Hotel.Rates)
		}
	})
}
