package moving

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// sample is a table with the headings of a real export or price list, and invented people and amounts.
func sample(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "exports", name))
	require.NoError(t, err)
	return string(data)
}

func testInn(t *testing.T, db string) *harness.Hotel {
	return harness.NewHotel(t, db, "GAUVENDI_TODAY=2026-12-25").Import(sample(t, "hotel.yaml"))
}

func importTwice(t *testing.T, h *harness.Hotel, what, name string, flags ...string) {
	command := append([]string{"import", "--as", what, h.File(name, sample(t, name))}, flags...)
	h.Must(command...)
	before := h.Must("export", what)
	assert.Contains(t, h.Must(command...), "No changes")
	assert.Contains(t, h.Must("import", "--as", what, h.File("export.csv", before)), "No changes")
	assert.Equal(t, before, h.Must("export", what))
}

func TestPortalsExportsImportAsTheyAre(t *testing.T) {
	for name, tc := range map[string]struct {
		columns string
		want    []string
	}{
		"booking-com-es.csv":          {"kind,total,child ages,channel", []string{"loft 210.00  Booking.com", "double 330.50 7 Booking.com"}},
		"booking-com-booker-only.csv": {"first name,last name", []string{"Cy Dummy"}},
		"booking-com-two-rooms.csv": {"reference,room,adults,total",
			[]string{"4000000002 1 1 240.00", "4000000002 3 2 240.00", "4000000006 3 2 200.00", "4000000006 4 2 200.00"}},
		"airbnb-en.csv": {"status,arrival,total",
			[]string{"confirmed 2027-03-20 436.50", "confirmed 2026-12-24 1020.00", "confirmed 2026-12-01 290.00", "cancelled 2027-03-21 0.00"}},
		"airbnb-es.csv":          {"status,total,channel", []string{"confirmed 436.50 Airbnb", "confirmed 1020.00 Airbnb", "cancelled 0.00 Airbnb"}},
		"cloudbeds-template.csv": {"reference,kind,channel", []string{"R-1001 double Direct"}},
		"beds24.csv":             {"arrival,departure", []string{"2027-03-10 2027-03-12"}},
		"ledger-de.csv":          {"room,arrival,departure,total,private note", []string{"3 2027-03-14 2027-03-17 330.00 kommt spät"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := testInn(t, "")
			importTwice(t, h, "bookings", name)
			assert.Equal(t, tc.want, exported(t, h, strings.Split(tc.columns, ",")...))
			h.Must("check")
		})
	}
}

func TestACountOfRoomsIsNeverARoom(t *testing.T) {
	h := testInn(t, "")
	refused := importBookings(h, sample(t, "booking-com-no-unit-type.csv"))
	assert.Equal(t, 1, refused.ExitCode)
	assert.Contains(t, refused.Stderr, `no column says which room or room type is booked ("Rooms" is the number of rooms)`)
	assert.Empty(t, exported(t, h))
}

func TestALaterExportChangesTheSameBookings(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := testInn(t, db)
		table := sample(t, "cloudbeds-template.csv")
		assert.Contains(t, mustImport(t, h, table, "--dry-run"), `P "External Reference ID" as reference`)
		mustImport(t, h, table, "--column", "External Reference ID=ignore")
		assert.Contains(t, mustImport(t, h, table), "0 new bookings, 1 changed")
		mustImport(t, h, strings.ReplaceAll(table, "-03-", "-05-"))
		assert.Equal(t, []string{"R-1001 2027-05-10"}, exported(t, h, "reference", "arrival"))

		groups := sample(t, "booking-com-two-rooms.csv")
		mustImport(t, h, groups)
		mustImport(t, h, strings.Replace(groups, ",ok,", ",cancelled_by_guest,", 1))
		assert.Equal(t, []string{"confirmed", "cancelled", "cancelled", "confirmed", "confirmed"}, exported(t, h, "status"))
		h.Must("check")
	})
}

func TestWhatWasPaidIsEnteredOnce(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h, ledger := testInn(t, db), sample(t, "ledger-de.csv")
		owed := func() float64 {
			key := harness.Args{"confirmationNumber": exported(t, h, "confirmation number")[0], "email": emma}
			return harness.Must[wire.BookingResult](h.Core().Client, "get_booking", key).Balance
		}
		ledger = strings.NewReplacer("Notiz", "E-Mail", "kommt spät", emma).Replace(ledger)
		assert.Contains(t, mustImport(t, h, ledger), "330.00 EUR (100.00 paid)")
		assert.Contains(t, mustImport(t, h, ledger), "No changes")
		assert.EqualValues(t, 230, owed())

		mustImport(t, h, strings.Replace(ledger, "100,00", "300,00", 1))
		assert.Contains(t, mustImport(t, h, ledger), "No changes", "an older table takes back no payment")
		assert.EqualValues(t, 30, owed())
		h.Must("check")
	})
}

func TestPriceSheetsImportAsTheyAre(t *testing.T) {
	for name, tc := range map[string]struct {
		flags  []string
		quotes map[string]string
	}{
		"daily-rates.csv": {nil, map[string]string{"double 2027-03-10 2027-03-11": "120", "double 2027-03-11 2027-03-13": "235"}},
		"price-grid.csv": {nil,
			map[string]string{"single 2027-05-31 2027-06-02": "145", "double 2027-03-01 2027-03-02": "110", "loft 2027-08-31 2027-09-01": "210"}},
		"per-person.csv": {nil, map[string]string{"double 2027-12-01 2027-12-02": "198"}},
		"changeover.csv": {[]string{"--end-date", "departure"},
			map[string]string{"double 2027-12-24 2027-12-26": "484", "double 2028-01-28 2028-01-30": "324"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := testInn(t, "")
			if tc.flags != nil {
				assert.Regexp(t, "2027-12-25.*--end-date departure", h.Run("import", "--as", "rates", h.File(name, sample(t, name))).Stderr)
			}
			importTwice(t, h, "rates", name, tc.flags...)
			for stay, total := range tc.quotes {
				assert.Regexp(t, `Total +`+total+`\.00 EUR`, h.Must(strings.Fields("quote "+stay)...))
			}
		})
	}
}

func TestARoomListsViewsPartItsKinds(t *testing.T) {
	h := testInn(t, "")
	importTwice(t, h, "rooms", "rooms-view.csv")
	assert.Regexp(t, `(?s)GARDEN_VIEW",,standard\n.*SEA_VIEW",,standard_2\n`, h.Must("export", "rooms"))
}
