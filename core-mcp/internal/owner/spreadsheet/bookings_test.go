package spreadsheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
)

// readStays gives a table's bookings and every fault that needs no database to be found.
func readStays(t *testing.T, text string) (*Bookings, error) {
	return readStaysWith(t, text, Options{})
}

func readStaysWith(t *testing.T, text string, options Options) (*Bookings, error) {
	list, err := ReadBookings(strings.NewReader(text), inn(t), options)
	require.NoError(t, err)
	faults := list.faults
	for _, listed := range list.listed {
		faults = append(faults, listed.faults...)
	}
	return list, faults.err()
}

// stayWith is a table of one stay with further columns.
func stayWith(header, cells string) string {
	return "room,arrival,departure," + header + "\n11,2027-04-01,2027-04-03," + cells
}

func TestNoPartOfANameIsLost(t *testing.T) {
	for header, cells := range map[string]string{
		"Nombre,Primer apellido,Segundo apellido": "Ana,Ruiz,Gil",
		"Nombre del huésped,Apellidos":            "Ana,Ruiz Gil",
		"Full name,Surname":                       "Ana Ruiz Gil,Ruiz",
		"Guest":                                   "Ana Ruiz Gil",
	} {
		list, err := readStays(t, stayWith(header, cells))
		require.NoError(t, err, header)
		assert.Equal(t, "Ana Ruiz Gil", list.listed[0].Guest.Name(), header)
	}
}

func TestStatuses(t *testing.T) {
	for text, want := range map[string]booking.Status{
		"Checked-in": booking.Confirmed, "Confirmed - deposit paid": booking.Confirmed,
		"Cancelled (late)": booking.Cancelled, "Anulada por el cliente": booking.Cancelled,
		"no_show": booking.Cancelled, "Cancellation requested": "", "Confirmed then cancelled": "",
	} {
		if list, err := readStays(t, stayWith("status", text)); want == "" {
			assert.ErrorContains(t, err, "is not a status", text)
		} else if assert.NoError(t, err, text) {
			assert.Equal(t, want, list.listed[0].Status, text)
		}
	}
}

func TestNightsStandInForADeparture(t *testing.T) {
	list, err := readStays(t, "Habitación,Entrada,Nº noches\n11,2027-04-01,3")
	require.NoError(t, err)
	assert.Equal(t, "2027-04-04", list.listed[0].Rooms[0].Stay.Departure.String())

	list, err = readStays(t, stayWith("nights", "3"))
	require.NoError(t, err)
	assert.Equal(t, "2027-04-03", list.listed[0].Rooms[0].Stay.Departure.String())
	assert.Contains(t, locale.English.WordAll(list.notes), "The number of nights does not fit the dates, which were followed: row 2.")
}

func TestRowsThatWouldBeMisreadAreRefused(t *testing.T) {
	merged := excelize.NewFile()
	for cell, row := range map[string][]any{"A1": {"room", "arrival", "departure", "total"}, "A2": {11, 46478, 46480, 640}, "A3": {12, 46478, 46480}} {
		require.NoError(t, merged.SetSheetRow("Sheet1", cell, &row))
	}
	require.NoError(t, merged.MergeCell("Sheet1", "D2", "D3"))
	for text, want := range map[string]string{
		saved(t, merged):                         "row 3, column D (total): the cell is merged",
		stayWith("Price (per person)", "90"):     "row 1, column D (Price (per person)): a total is for the whole room and stay",
		stayWith("total", "90 / night"):          "a total is for the whole room and stay",
		stayWith("Rooms", "2"):                   "the row counts 2 rooms, but names 1",
		"room,arrival,departure\n11,2027-04-01,": "row 2, column C (departure): it is empty",
		"room,arrival,nights\n11,2027-04-01,":    "row 2, column C (nights): it is empty",
	} {
		_, err := readStays(t, text)
		assert.ErrorContains(t, err, want)
	}
	_, err := readStays(t, stayWith("Total (all taxes),Rooms", "90,1"))
	assert.NoError(t, err)
}
