package hotelimport_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

func TestATablesFaultsSayWhichArgumentSettlesThem(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse)
	c := owner(h)
	args := harness.Args{"as": "bookings", "text": "Guest,Xyzzy,Arrival,Departure,Total\nAnn Lee,Garden,03/04/2027,05/04/2027,200\n"}
	reading := func() wire.TableReading {
		refusal := c.Refused(fault.InvalidInput, "import_table", args)
		assert.NotContains(t, refusal.Message, "--")
		return valueOf[wire.TableReading](t, refusal, "table")
	}
	table := reading()
	assert.Equal(t, wire.TableColumn{Letter: "B", Heading: "Xyzzy", Basis: "unknown", Examples: []string{"Garden"}}, table.Columns[1])
	assert.Equal(t, "columns", table.Faults[0].Asks)
	assert.Contains(t, table.Fields, "room")

	args["columns"] = harness.Args{"B": "room"}
	asked := map[string]wire.TableFault{}
	for _, f := range reading().Faults {
		asked[f.Asks] = f
	}
	assert.Equal(t, "Garden", asked["rooms"].Name)
	assert.Equal(t, 2, asked["rooms"].Row)

	args["rooms"], args["dateOrder"] = harness.Args{"Garden": "double"}, "dmy"
	assert.Equal(t, "rehearsal", harness.Must[wire.TableImport](c, "import_table", args).Status)
	assert.NotContains(t, h.Must("export", "bookings"), "Lee")
	args["confirm"] = true
	assert.Equal(t, &wire.ImportedBookings{New: 1}, harness.Must[wire.TableImport](c, "import_table", args).Bookings)
	assert.Contains(t, h.Must("export", "bookings"), "2027-04-03")
	assert.Equal(t, "unchanged", harness.Must[wire.TableImport](c, "import_table", args).Status)
}

func TestATableOfRatesDoesWhatTheCommandDoes(t *testing.T) {
	t.Parallel()
	const rates = "From,To,Room,Price\n2027-08-01,2027-08-31,double,130\n"
	h, byCommand := harness.NewHotel(t, "").Import(guesthouse), harness.NewHotel(t, "").Import(guesthouse)
	byCommand.Must("import", "--as", "rates", byCommand.File("rates.csv", rates))
	c, args := owner(h), harness.Args{"as": "rates", "data": []byte(rates)}
	rehearsal := harness.Must[wire.TableImport](c, "import_table", args)
	require.NotEmpty(t, rehearsal.Samples)
	assert.Equal(t, [2]float64{200, 260}, [2]float64{*rehearsal.Samples[0].Before, *rehearsal.Samples[0].After})

	assert.Equal(t, "expectedVersion", c.Refused(fault.InvalidInput, "import_table", args.With(harness.Args{"confirm": true})).Field)
	_ = c.Refused(fault.InvalidState, "import_table", args.With(harness.Args{"confirm": true, "expectedVersion": "other"}))
	harness.Must[wire.TableImport](c, "import_table", args.With(harness.Args{"confirm": true, "expectedVersion": rehearsal.Version}))
	assert.Equal(t, byCommand.Must("export", "hotel"), h.Must("export", "hotel"))

	for _, bad := range []harness.Args{{"data": []byte("%PDF-1.4")}, {"data": ""}, {"text": rates}, {"per": "bed"}, {"as": "guests"}, {"encoding": "x"}} {
		_ = c.Refused(fault.InvalidInput, "import_table", args.With(bad))
	}
}
