package spreadsheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"gauvendi/core-mcp/internal/locale"
)

func TestHeadersAsPeopleWriteThem(t *testing.T) {
	for _, tc := range []struct {
		layout *layout
		// Each pair is a header and the column that it is, or nothing.
		pairs string
	}{
		{roomsLayout, "N° de habitación=number;Capacidad máx.=capacity;Nº de planta=floor;Precio habitación=rate;Room amenities=features"},
		{roomsLayout, "No. of beds=;Habitación Nro.=number;Max. no. of guests=capacity;Price (weekend)=;Price=rate"},
		{ratesLayout, "Season=;Season start=from;Fecha de fin de temporada=last night;Precio / Price=price;Weekend price="},
		{bookingsLayout, "Booking date=;Fecha de check-in=arrival;Arrival time=;Salida / Departure=departure;Hab. asignada=room;Reservation code=reference"},
		{bookingsLayout, "Guest's surname=last name;Teléfono de contacto=phone;Customer e-mail=email;" +
			"N.º de adultos=adults;Total guests=guests;Booking total=total;Total paid=paid"},
	} {
		var cells, want []string
		for pair := range strings.SplitSeq(tc.pairs, ";") {
			cell, name, _ := strings.Cut(pair, "=")
			cells, want = append(cells, cell), append(want, name)
		}
		got := make([]string, len(cells))
		table, err := open(strings.NewReader(strings.Join(cells, ";")), tc.layout, inn(t), Options{})
		require.NoError(t, err)
		for at, decision := range table.decisions {
			got[at] = decision.Field
		}
		assert.Equal(t, want, got, tc.pairs)
	}
}

func TestHeadingsAndFootnotesAreLeftOut(t *testing.T) {
	revision := revise(t, ReadRooms, "number,capacity\nPlanta 1,\n11,2\nSecond floor,\n21,2\n\nPrices include VAT,\nPrinted 1 March,")
	assert.Equal(t, []string{"11", "21"}, revision.Hotel.Kinds[0].Numbers)
	assert.Contains(t, locale.English.WordAll(revision.Notes), "Passed over 4 rows with a title or a remark: rows 2, 4, 7, 8.")
	assert.Len(t, revise(t, ReadRates, "from,to,price\nJulio 2027\n2027-07-01,2027-07-31,90").Hotel.Rates, 1)

	for _, unfinished := range []string{"Garden Suite,", "\n12,", "\nGarden Suite;2"} {
		_, err := ReadRooms(strings.NewReader("number,capacity\n11,2\n"+unfinished), innWithoutRates(t), Options{})
		assert.ErrorContains(t, err, "(capacity): it is empty")
	}
}

func TestAHeaderOfTwoRows(t *testing.T) {
	book := excelize.NewFile()
	for cell, row := range map[string][]any{
		"A1": {"Room", "Sleeps", "Rate", "Extras", nil},
		"A2": {nil, nil, "EUR", "Sauna", "Balcón"},
		"A3": {1, 2, 90, "x", nil},
	} {
		require.NoError(t, book.SetSheetRow("Sheet1", cell, &row))
	}
	for from, to := range map[string]string{"A1": "A2", "B1": "B2", "D1": "E1"} {
		require.NoError(t, book.MergeCell("Sheet1", from, to))
	}
	assert.Equal(t, revise(t, ReadRooms, "number,capacity,rate,features\n1,2,90,Sauna").Hotel.Kinds, revise(t, ReadRooms, saved(t, book)).Hotel.Kinds)
}
